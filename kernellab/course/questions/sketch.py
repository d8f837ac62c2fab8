"""Draw the boundary of one case."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, Self

from kernellab.course.fields import Fields
from kernellab.course.questions.base import BASE, KeyLine, Question, Verdict
from kernellab.course.results import Results
from kernellab.course.strokes import NEAR, boundary, overlap, read_sketch, separates_classes
from kernellab.course.texts import quoting_text
from kernellab.lab.formats import percent
from kernellab.lab.runs import Trained
from kernellab.lab.settings import SETTINGS, applies

A_BOUNDARY = "there is a boundary to sketch"
PASS_SHARE = 0.7
WRONG_SIDE = "leaves a point on the wrong side"


@dataclass(frozen=True)
class Sketch(Question):
    reply_miss: str
    case: str
    tolerance: float

    answer_field = "sketch"

    @classmethod
    def read(cls, text: str, fields: Fields, cases: Collection[str]) -> Self:
        reply, case = quoting_text(fields, "reply_miss", cases), fields.choice("case", cases, BASE)
        return cls(text, reply, case, fields.number("tolerance", NEAR, low=0.02))

    @property
    def sketched_case(self) -> str:
        return self.case

    def meaning(self) -> object:
        return self.case

    def claims(self, results: Results) -> dict[str, bool]:
        return {A_BOUNDARY: len(boundary(results.runs[self.case])) > 0}

    def expected(self, results: Results) -> str:
        return f"a sketch that matches at least {percent(PASS_SHARE)} of the boundary"

    def judge(self, results: Results, answer: Any, sketch: Any) -> Verdict:
        strokes, run = read_sketch(sketch), results.runs[self.case]
        share = overlap(strokes, run, self.tolerance)
        # Rounded down, so that a miss never reads as the pass mark.
        given = f"a sketch that matches {math.floor(100 * share + 1e-9)}%"
        correct = share >= PASS_SHARE
        # A hard margin can be so thin that a sketch is near it and still misses its one rule.
        is_hard = correct and run.settings["C"] == math.inf and applies(SETTINGS["C"], run.settings)
        if is_hard and isinstance(run, Trained) and not separates_classes(strokes, run):
            given, correct = f"{given}, but {WRONG_SIDE}", False
        reply = "" if correct else self.reply_miss
        return Verdict(correct, given, self.expected(results), reply)

    def key(self, results: Results, labels: Mapping[str, str]) -> list[KeyLine]:
        right = KeyLine(
            f"A sketch close to the boundary in “{labels[self.case]}”, below", correct=True
        )
        return [right, *[KeyLine("Not close", self.reply_miss)] * bool(self.reply_miss)]

    def heading(self, verdict: Verdict) -> str:
        if not verdict.given:
            return "Here is what happens"
        return f"{'✓ Close' if verdict.correct else '✗ Not quite'}: {verdict.given}"
