"""Reading what a student types, and judging it. Every route uses the one tolerance."""

import re
from fractions import Fraction

from kernellab.core.safeguards.errors import InputError
from kernellab.course.plain import as_plain
from kernellab.course.questions.base import Verdict
from kernellab.homework.problems import are_distinct
from kernellab.homework.problems.algebra import Exact
from kernellab.homework.problems.arithmetic import evaluate
from kernellab.homework.problems.base import Answer, Problem
from kernellab.homework.problems.slips import SLIPS

MAX_TYPED = 60
HOW_TO_ROUND = "If it is not exact, give two decimal places."
_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}([,.][0-9]{3})+")


def tolerance(answer: Exact | float) -> float:
    """Return the error that is allowed. Two decimal places are enough, rounded or truncated."""
    return 0.001 if Fraction(answer) * 100 % 1 == 0 else 0.01


def is_near(value: Exact | float, answer: Exact | float) -> bool:
    return abs(float(value - answer)) <= tolerance(answer) + 1e-12


def readings(typed: str) -> list[float]:
    """Return the values that the text may mean, or raise an `InputError` if it is not a number.

    "1,500" has two: 1.5 and 1500. Both are tried, since no slip is a thousand times the answer.
    """
    if len(typed) > MAX_TYPED or (value := evaluate(typed)) is None:
        wrong = f"“{typed.strip()[:MAX_TYPED]}” is not" if typed.strip() else "Type"
        raise InputError(f"{wrong} a number such as 0.5, 1/2, 2/√5 or exp(-1).", "answer")
    text = "".join(re.sub("[−–]", "-", typed).split())
    return [value, float(re.sub("[,.]", "", text))] if _THOUSANDS.fullmatch(text) else [value]


def expected(problem: Problem) -> str:
    """Return the right answer, as plain text."""
    answer = problem.answer
    if isinstance(answer, str):
        return as_plain(problem.options[answer])
    if isinstance(answer, float):
        return f"{answer:.3f}"
    sign = "=" if answer * 1000 % 1 == 0 else "≈"
    decimal = f" {sign} {round(float(answer), 3):g}" * (answer % 1 != 0)
    return f"{answer}{decimal}".replace("-", "−")


def _matches(typed: str, answer: Answer) -> bool:
    if isinstance(answer, str):
        return typed == answer
    return any(is_near(value, answer) for value in readings(typed))


def wrong_answers(problem: Problem) -> dict[str, Answer]:
    """Return each slip's answer by id, except where an unfair seed makes it the right answer."""
    return {
        slip: value for slip, value in problem.slips.items() if are_distinct(value, problem.answer)
    }


def find_slip(problem: Problem, typed: str) -> str:
    """Return the id in `SLIPS` of the slip that leads to this answer, or "" if none does."""
    slips = (slip for slip, value in wrong_answers(problem).items() if _matches(typed, value))
    return "" if _matches(typed, problem.answer) else next(slips, "")


def judge(problem: Problem, typed: object) -> Verdict:
    """Return the verdict on what a student typed or chose. Its reply explains a known slip."""
    if not isinstance(typed, str):
        raise InputError("The answer to a problem must be text, as it was typed.", "answer")
    if problem.options and typed not in problem.options:
        raise InputError("Choose one of the options.", "answer")
    given = as_plain(problem.options[typed]) if problem.options else typed.strip().replace("-", "−")
    slip = find_slip(problem, typed)
    reply = problem.notation.markdown(SLIPS[slip].reply) if slip else ""
    return Verdict(_matches(typed, problem.answer), given, expected(problem), reply)
