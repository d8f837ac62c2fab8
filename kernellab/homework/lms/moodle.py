"""A question bank as Moodle XML, with a category for each kind of problem."""

from base64 import b64encode
from collections.abc import Iterator
from html import escape
from xml.etree.ElementTree import Element

from kernellab.homework.lms.files import as_xml, tag
from kernellab.homework.lms.markup import as_html, decimal, question_html
from kernellab.homework.problems import KINDS
from kernellab.homework.problems.answers import tolerance, wrong_answers
from kernellab.homework.problems.base import Problem
from kernellab.homework.problems.diagrams import as_svg
from kernellab.homework.problems.slips import SLIPS
from kernellab.homework.problems.variants import Bank, Variant

DIAGRAM = "diagram.svg"


def _maths(tex: str) -> str:
    """Return the TeX for the MathJax filter, which is on by default."""
    return rf"\({escape(tex)}\)"


def _prose(name: str, text: str, *more: Element, **attributes: str) -> Element:
    return tag(name, tag("text", as_html(text, _maths)), *more, format="html", **attributes)


def _answers(problem: Problem) -> Iterator[Element]:
    """Yield the answers with their feedback. Moodle takes the first match: the right one leads."""
    replies = {
        value: problem.notation.markdown(SLIPS[slip].reply)
        for slip, value in wrong_answers(problem).items()
    }
    if problem.options:
        yield from (tag("single", "true"), tag("shuffleanswers", "false"))
        for name, text in problem.options.items():
            fraction = str(100 * (name == problem.answer))
            feedback = _prose("feedback", replies.get(name, ""))
            yield _prose("answer", text, feedback, fraction=fraction)
        return
    for value, reply in {problem.answer: "", **replies}.items():
        assert not isinstance(value, str)
        yield tag(
            "answer",
            tag("text", decimal(value)),
            tag("tolerance", decimal(tolerance(value))),
            _prose("feedback", reply),
            fraction="0" if reply else "100",
        )


def _question(variant: Variant) -> Element:
    problem, files = variant.problem, []
    if problem.diagram:
        data = b64encode(as_svg(problem.diagram).encode()).decode()
        files.append(tag("file", data, name=DIAGRAM, path="/", encoding="base64"))
    text = question_html(problem, _maths, f"@@PLUGINFILE@@/{DIAGRAM}")
    return tag(
        "question",
        tag("name", tag("text", variant.name)),
        tag("questiontext", tag("text", text), *files, format="html"),
        _prose("generalfeedback", problem.solution),
        tag("defaultgrade", "1"),
        *_answers(problem),
        type="multichoice" if problem.options else "numerical",
    )


def write_moodle(bank: Bank) -> bytes:
    quiz = tag("quiz")
    for kind, variants in bank.items():
        path = f"$course$/top/kernellab/{KINDS[kind].title}"
        quiz.append(tag("question", tag("category", tag("text", path)), type="category"))
        quiz.extend([*map(_question, variants)])
    return as_xml(quiz)
