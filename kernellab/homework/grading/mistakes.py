"""The name of the mistake that leads to a wrong answer, in words for a teacher.

The class report counts mistakes by name, so one that is made in several questions is counted once.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from kernellab.course.measures import MEASURES
from kernellab.course.offers import OFFERS
from kernellab.course.questions.base import Question, Verdict
from kernellab.course.questions.choice import Choice
from kernellab.course.questions.exercise import Exercise, reported_slips
from kernellab.course.questions.number import Number
from kernellab.course.questions.sketch import WRONG_SIDE, Sketch
from kernellab.course.results import Results
from kernellab.homework.grading.code_mistakes import CODE_MISTAKES

UNKNOWN = "No known mistake"


class Mistake(NamedTuple):
    name: str
    slip: str = ""  # its id within the question: a slip's, an option's, "low" or "high"


def authors_names(question: Question) -> dict[str, str]:
    """Return the names that a scenario gives to the mistakes in one question, by id."""
    names: Mapping[str, str] = {}
    if isinstance(question, Choice):
        names = {key: option.mistake for key, option in question.options.items()}
    elif isinstance(question, Number):
        names = question.mistakes
    return {key: name for key, name in names.items() if name}


def _in_code(exercise: str, answer: Any) -> tuple[Mistake, ...]:
    """Return the slips that the student's own page found, since grading never runs code."""
    names, title = CODE_MISTAKES.get(exercise, {}), OFFERS[exercise].title
    return tuple(
        Mistake(names.get(slip, f"Made the slip “{slip}” in “{title}”"), slip)
        for slip in reported_slips(answer)
    )


def _in_number(question: Number, results: Results, answer: Any) -> tuple[Mistake, ...]:
    """An estimate on one side of the truth is a known mistake if the author foresaw it."""
    side, reply, verb = "high", question.reply_high, "Overestimates"
    if question.is_low(results, float(answer)):
        side, reply, verb = "low", question.reply_low, "Underestimates"
    if not (reply or question.mistakes[side]):
        return ()
    return (Mistake(f"{verb} “{MEASURES[question.readout].label}”", side),)


def in_question(
    question: Question, title: str, results: Results, answer: Any, verdict: Verdict
) -> tuple[Mistake, ...]:
    """Return the known mistakes in a wrong answer. `authors_names` may have better names."""
    if isinstance(question, Choice):
        return (Mistake(f"Chose “{verdict.given}” in “{title}”", answer),)
    if isinstance(question, Exercise):
        return _in_code(question.name, answer)
    if isinstance(question, Number):
        return _in_number(question, results, answer)
    if isinstance(question, Sketch) and verdict.given.endswith(WRONG_SIDE):
        return (Mistake("Lets a hard margin leave a point on the wrong side"),)
    return ()
