"""A problem as the HTML of a course system. Each system has its own way to write maths."""

from collections.abc import Callable

from kernellab.course import html
from kernellab.course.prose import parse
from kernellab.homework.markup import tag
from kernellab.homework.problems.algebra import Exact
from kernellab.homework.problems.answers import HOW_TO_ROUND
from kernellab.homework.problems.base import Problem
from kernellab.homework.problems.diagrams import in_words

Maths = Callable[[str], str]  # HTML for some TeX
# Moodle in English drops a comma, so 1,25 is 125, and stops at a slash, so -3/7 is -3.
HOW_TO_TYPE = "Type a decimal with a point, such as -1.25. Do not type a comma or a fraction."


def decimal(value: Exact | float) -> str:
    """Return the value to at most four decimal places, which is all that Canvas keeps."""
    return f"{float(value):.4f}".rstrip("0").rstrip(".")


def as_html(text: str, maths: Maths) -> str:
    """Return a problem's Markdown as HTML, with each formula written by `maths`."""

    def formula(tex: str, is_displayed: bool) -> str:
        if not is_displayed:
            return maths(tex)
        displayed = maths(r"\displaystyle " + tex)
        return f'<p style="margin-left: 2em">{displayed}</p>'

    return html.as_html(parse(text), formula)


def question_html(problem: Problem, maths: Maths, diagram_url: str) -> str:
    picture = ""
    if problem.diagram:
        picture = tag("p", tag("img", src=diagram_url, alt=in_words(problem.diagram)))
    how = "" if problem.options else f"{HOW_TO_TYPE} {HOW_TO_ROUND}"
    notes = f"**Convention.** {problem.convention}\n\n{how}"
    return as_html(problem.statement, maths) + picture + as_html(notes, maths)
