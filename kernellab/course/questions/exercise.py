"""Write the Python for one of the exercises. The code is only ever text here, and is never run."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, Self

from kernellab.core.safeguards.errors import InputError
from kernellab.course.fields import Fields
from kernellab.course.offers import MARKED, MAX_CODE, OFFERS
from kernellab.course.questions.base import KeyLine, Question, Verdict
from kernellab.course.results import Results

MAX_CHECKS = 20
SLIP_ID = re.compile(r"[A-Za-z0-9 -]{1,30}")
MALFORMED = (
    f"The answer to an exercise must hold its code, of at most {MAX_CODE:,} characters, and "
    "true or false for each of its checks."
)


def _read(answer: Any) -> tuple[str, dict[str, bool]]:
    code, checks = (answer.get("code"), answer.get("checks")) if type(answer) is dict else (0, 0)
    if not (isinstance(code, str) and len(code) <= MAX_CODE and isinstance(checks, dict)):
        raise InputError(MALFORMED, "answer")
    if not 0 < len(checks) <= MAX_CHECKS or any(type(one) is not bool for one in checks.values()):
        raise InputError(MALFORMED, "answer")
    return code, checks


def reported_slips(answer: dict[str, Any]) -> list[str]:
    """The ids of the slips that the page found. They earn no mark, so bad ones are passed over."""
    slips = answer.get("slips")
    named = slips[:2] if isinstance(slips, list) else []
    return [slip for slip in named if isinstance(slip, str) and SLIP_ID.fullmatch(slip)]


def failed_checks(answer: Any) -> list[str]:
    return [name[:60] for name, passed in _read(answer)[1].items() if not passed]


@dataclass(frozen=True)
class Exercise(Question):
    name: str

    @classmethod
    def read(cls, text: str, fields: Fields, cases: Collection[str]) -> Self:
        if fields.path != "prompt":
            raise fields.error("kind", "an exercise is a scenario of its own, and not a step.")
        return cls(text, fields.choice("exercise", MARKED))

    @property
    def exercise(self) -> str:
        return self.name

    def meaning(self) -> object:
        return self.name

    def expected(self, results: Results) -> str:
        return "code that passes every check"

    def judge(self, results: Results, answer: Any, sketch: Any) -> Verdict:
        """Judge by the results of the checks, as the student's page reported them."""
        code, checks = _read(answer)
        failed = failed_checks(answer)
        given = f"passed {len(checks) - len(failed)} of {len(checks)} checks"
        given += f" (failed: {'; '.join(failed)})" * bool(failed) + f"\n\n{code}"
        # JSON can carry half of an emoji, which no file can be written with.
        return Verdict(
            not failed, given.encode(errors="replace").decode(), self.expected(results), ""
        )

    def key(self, results: Results, labels: Mapping[str, str]) -> list[KeyLine]:
        return [KeyLine(f"Code that passes “{OFFERS[self.name].title}” in the lab", correct=True)]

    def heading(self, verdict: Verdict) -> str:
        return verdict.given.partition("\n")[0].capitalize()
