"""Type the value of one measure."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, Self

from kernellab.core.safeguards.errors import InputError
from kernellab.course.fields import Fields
from kernellab.course.measures import MEASURES
from kernellab.course.questions.base import BASE, KeyLine, Question, Verdict
from kernellab.course.results import Quantity, Results
from kernellab.course.texts import plain_text, quoting_text
from kernellab.lab.formats import as_written, number

A_NUMBER = "the answer is a finite number"


@dataclass(frozen=True)
class Number(Question):
    reply_low: str
    reply_high: str
    case: str
    readout: str
    tolerance: float  # in the answer's own unit
    mistakes: Mapping[str, str]  # the author's names for a "low" and a "high" answer

    @classmethod
    def read(cls, text: str, fields: Fields, cases: Collection[str]) -> Self:
        low, high = (quoting_text(fields, key, cases) for key in ("reply_low", "reply_high"))
        case, readout = fields.choice("case", cases, BASE), fields.choice("readout", MEASURES)
        sides = "low", "high"
        names = {side: plain_text(fields, f"mistake_{side}", cases, "", 200) for side in sides}
        return cls(text, low, high, case, readout, fields.number("tolerance", 0, 0), names)

    @property
    def quantities(self) -> list[Quantity]:
        return [(self.case, self.readout)]

    @property
    def unit(self) -> str:
        return MEASURES[self.readout].unit

    @property
    def answered_by(self) -> str:
        return self.case

    def meaning(self) -> object:
        return self.quantities

    def claims(self, results: Results) -> dict[str, bool]:
        truth = results.value(self.case, self.readout)
        return {A_NUMBER: truth is not None and math.isfinite(truth)}

    def expected(self, results: Results) -> str:
        return results.write(self.case, self.readout)

    def _is_near(self, answer: float, truth: float) -> bool:
        """The page rounds its numbers, so the number as shown is as right as the exact one."""
        if math.inf in (answer, truth) or isinstance(truth, int):
            return answer == truth or abs(answer - truth) <= self.tolerance + 1e-9
        scale, style = 100 if self.unit else 1, MEASURES[self.readout].style
        near = (truth * scale, as_written(style(truth)))
        error = min(abs(answer - one) / (self.tolerance + 1e-9) for one in near)
        return error <= 1 or style(answer / scale) == style(truth)

    def is_low(self, results: Results, answer: float) -> bool:
        truth = results.value(self.case, self.readout)
        return truth is not None and answer < truth * (100 if self.unit else 1)

    def judge(self, results: Results, answer: Any, sketch: Any) -> Verdict:
        if answer == "inf":  # JSON has no infinity
            answer, given = math.inf, "infinity"
        elif type(answer) in (int, float) and abs(answer) < 1e300:
            given = f"{answer:,.10g}{self.unit}"
        else:
            raise InputError("The answer to this scenario must be a number.", "answer")
        truth, expected = results.value(self.case, self.readout), self.expected(results)
        if truth is None:
            return Verdict(None, given, expected, "")
        if given == expected or self._is_near(answer, truth):
            return Verdict(True, given, expected, "")
        reply = self.reply_low if self.is_low(results, answer) else self.reply_high
        return Verdict(False, given, expected, reply)

    def key(self, results: Results, labels: Mapping[str, str]) -> list[KeyLine]:
        unit = " percentage points" if self.unit else ""
        leeway = f", give or take {number(self.tolerance)}{unit}" if self.tolerance else ""
        wrong = KeyLine("Too low", self.reply_low), KeyLine("Too high", self.reply_high)
        right = KeyLine(self.expected(results) + leeway, correct=True)
        return [right, *(line for line in wrong if line.reply)]
