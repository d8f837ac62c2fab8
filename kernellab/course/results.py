"""The runs of a scenario's cases, and the values that are measured on them."""

import math
import re
from collections.abc import Iterable

from kernellab.course.figure_index import EVERY_SETTING
from kernellab.course.measures import MEASURES, measure
from kernellab.course.texts import PLACEHOLDER, names_a_value
from kernellab.lab.formats import number
from kernellab.lab.jobs import Job, finish
from kernellab.lab.readouts import Value
from kernellab.lab.runs import Trained
from kernellab.lab.session import Outcome

Quantity = tuple[str, str]  # a case, and a measure


class Results:
    def __init__(self, runs: dict[str, Outcome]) -> None:
        self.runs = runs
        self._values: dict[Quantity, Value] = {}

    def measure(self, quantities: Iterable[Quantity]) -> Job[None]:
        """Compute these in advance, as a job, because some train a model of their own."""
        for case, name in quantities:
            if (case, name) not in self._values:
                self._values[case, name] = yield from measure(name, self.runs[case])
                yield None

    def value(self, case: str, name: str) -> Value:
        finish(self.measure([(case, name)]))
        return self._values[case, name]

    def write(self, case: str, name: str) -> str:
        """Return a readout or a setting of one case, as text."""
        run = self.runs[case]
        if name not in run.settings and name in MEASURES:
            trained = run if isinstance(run, Trained) else None
            return MEASURES[name].write(self.value(case, name), trained)
        value = run.settings.get(name, EVERY_SETTING[name].default)
        if value == math.inf:
            return "infinite"
        return number(value) if isinstance(value, float) else str(value)

    def fill(self, text: str) -> str:
        """Return the text with each {case.readout} replaced by its value."""

        def value(match: re.Match[str]) -> str:
            is_known = match[1] in self.runs and names_a_value(match[2])
            return self.write(match[1], match[2]) if is_known else match[0]

        return PLACEHOLDER.sub(value, text)
