"""A claim is a statement about readouts that running the model can prove false."""

import math
from collections.abc import Callable, Collection, Mapping
from itertools import pairwise
from typing import NamedTuple

from kernellab.course.fields import Fields
from kernellab.course.measures import MEASURES
from kernellab.lab.readouts import Value

COMPARISONS = {
    "rises": "rises through",
    "falls": "falls through",
    "same": "is the same in",
    "least": "is least in the first of",
    "most": "is greatest in the first of",
}
THRESHOLDS = {"above": "is above", "below": "is below", "equal": "equals"}


class Claim(NamedTuple):
    readout: str
    relation: str
    cases: tuple[str, ...]
    value: float | None  # for a threshold
    by: float  # the least ratio that counts as a difference

    def holds(self, lookup: Callable[[str, str], Value]) -> bool:
        """Test it on the values of `lookup(case, readout)`. If one is None, the claim is false."""
        values = [v for case in self.cases if (v := lookup(case, self.readout)) is not None]
        if len(values) < len(self.cases):
            return False
        first, *rest = values
        value = self.value or 0.0

        def less(a: float, b: float) -> bool:
            enough = self.by == 1 or 0 <= a * self.by <= b  # negative numbers have no useful ratio
            return a < b and enough and not _close(a, b)

        return all(
            {
                "rises": (less(a, b) for a, b in pairwise(values)),
                "falls": (less(b, a) for a, b in pairwise(values)),
                "same": (_close(first, other) for other in rest),
                "least": (less(first, other) for other in rest),
                "most": (less(other, first) for other in rest),
                "above": (v > value for v in values),
                "below": (v < value for v in values),
                "equal": (_close(v, value) for v in values),
            }[self.relation]
        )

    @property
    def quantities(self) -> list[tuple[str, str]]:
        return [(case, self.readout) for case in self.cases]

    def _words(self, readout: str, cases: str, value: str) -> str:
        if self.relation in THRESHOLDS:
            return f"{readout} {THRESHOLDS[self.relation]} {value} in {cases}"
        factor = f", by a factor of {self.by:.12g}" if self.by != 1 else ""
        return f"{readout} {COMPARISONS[self.relation]} {cases}{factor}"

    def __str__(self) -> str:
        """The claim in words, with the ids that the file uses."""
        return self._words(self.readout, ", ".join(self.cases), f"{self.value or 0:.12g}")

    def in_words(self, labels: Mapping[str, str]) -> str:
        """Return the claim with the page's labels. `labels` has the label of each case."""
        readout = MEASURES[self.readout]
        value = f"{(self.value or 0) * (100 if readout.unit else 1):.12g}{readout.unit}"
        cases = ", ".join(f"“{labels[case]}”" for case in self.cases)
        return self._words(f"“{readout.label}”", cases, value)


def _close(a: float, b: float) -> bool:
    return math.isclose(a, b, rel_tol=1e-6)


def read_claim(fields: Fields, cases: Collection[str]) -> Claim:
    readout = fields.choice("readout", MEASURES)
    relation = fields.choice("is", COMPARISONS | THRESHOLDS)
    named = fields.choices("cases", cases)
    is_threshold = relation in THRESHOLDS
    if len(named) < 2 - is_threshold:
        raise fields.error("cases", f"“{relation}” needs at least {2 - is_threshold}.")
    value = fields.number("value") if is_threshold else None
    by = 1 if is_threshold or relation == "same" else fields.number("by", 1, low=1)
    fields.finish()
    return Claim(readout, relation, named, value, by)
