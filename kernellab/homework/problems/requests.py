"""What the page asks about generated problems."""

from itertools import count
from typing import TypedDict

from kernellab.course.notation import notation_of
from kernellab.course.prose import Prose, parse
from kernellab.course.questions.base import lettered
from kernellab.homework.problems import (
    first_fair_seed,
    is_fair,
    make_problem,
    original_seed,
    personal_seed,
)
from kernellab.homework.problems.answers import expected, judge
from kernellab.homework.problems.diagrams import as_svg, in_words
from kernellab.homework.problems.notation import in_notation
from kernellab.lab.settings import DEFAULTS, differences
from kernellab.lab.wire import Settings
from kernellab.scene.palette import DARK


class DiagramData(TypedDict):
    light: str  # an SVG, as is `dark`
    dark: str
    words: str


class PosedOption(TypedDict):
    id: str
    letter: str
    text: Prose


class Posed(TypedDict):
    seed: int
    is_fair: bool  # if not, practice draws another
    statement: Prose
    convention: Prose
    options: list[PosedOption]
    diagram: DiagramData | None


class Solved(TypedDict):
    correct: bool | None
    heading: str
    reply: Prose
    solution: Prose
    lab: Settings
    look: str


def pose(
    kind: str,
    seed: int | None = None,
    homework: str = "",
    student: str = "",
    original: bool = False,
    fair: bool = False,
    notation: dict[str, str] | None = None,
) -> Posed:
    """Return a question. With no seed it is this student's own, or in class the same for all.

    `original` is for a SCORM attempt that began in 22570c0, which keeps the numbers that it had.
    With `fair`, the seed counts up until no usual mistake gives the right answer.
    """
    if seed is None and homework:
        seed = (original_seed if original else personal_seed)(kind, homework, student)
    elif seed is None or fair:
        seed = first_fair_seed(kind, count(seed or 0))
    problem = in_notation(make_problem(kind, seed), notation_of(notation))
    drawn = problem.diagram
    return {
        "seed": seed,
        "is_fair": is_fair(problem),
        "statement": parse(problem.statement),
        "convention": parse(problem.convention),
        "options": [
            {"id": name, "letter": letter, "text": parse(text)}
            for letter, (name, text) in lettered(problem.options.items())
        ],
        "diagram": drawn
        and {"light": as_svg(drawn), "dark": as_svg(drawn, DARK), "words": in_words(drawn)},
    }


def solve(
    kind: str, seed: int, answer: str | None = None, notation: dict[str, str] | None = None
) -> Solved:
    """Return the worked solution, and the verdict on the answer if one is given."""
    problem = in_notation(make_problem(kind, seed), notation_of(notation))
    correct, heading, reply = None, f"The answer: {expected(problem)}", ""
    if answer is not None:
        correct, given, right, reply = judge(problem, answer)
        heading = f"✓ Right: {right}" if correct else f"✗ You said: {given}. {heading}"
    lab = {**problem.lab, **problem.view}
    return {
        "correct": correct,
        "heading": heading,
        "reply": parse(reply),
        "solution": parse(problem.solution),
        "lab": differences({"stage": lab.get("tab", "auto")} | lab, DEFAULTS),
        "look": problem.look,
    }
