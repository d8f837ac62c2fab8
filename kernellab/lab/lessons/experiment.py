"""A scenario, run on one seed. Every answer and every figure in its text comes from here."""

import math
import re
from typing import Any, NamedTuple

import numpy as np

from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.lab.jobs import Job
from kernellab.lab.lessons.measures import MEASURES, measure
from kernellab.lab.lessons.scenario import FIGURE, Case, Scenario
from kernellab.lab.lessons.sketch import ENOUGH, boundary, overlap, parts_the_classes, read_sketch
from kernellab.lab.readouts import Value, number, percent
from kernellab.lab.session import Trained, train
from kernellab.lab.settings import Settings

ONE_ANSWER = "exactly one option is right"
A_NUMBER = "the answer is a finite number"
A_BOUNDARY = "there is a boundary to sketch"


class Verdict(NamedTuple):
    correct: bool | None  # None when the scenario names no right answer
    given: str
    expected: str
    reply: str


class Experiment:
    def __init__(self, scenario: Scenario, runs: dict[str, Trained]) -> None:
        self.scenario, self.runs = scenario, runs
        self._values: dict[tuple[str, str], Value] = {}

    def value(self, case: str, readout: str) -> Value:
        if (case, readout) not in self._values:
            self._values[case, readout] = measure(readout, self.runs[case])
        return self._values[case, readout]

    def write(self, case: str, name: str) -> str:
        """A readout or a setting of one case, as text."""
        if name in MEASURES:
            return MEASURES[name].write(self.value(case, name))
        value = self.runs[case].settings[name]
        if value == math.inf:
            return "infinite"
        return number(value) if isinstance(value, float) else str(value)

    def fill(self, text: str) -> str:
        """The text with each {case.readout} replaced by its figure."""

        def figure(match: re.Match[str]) -> str:
            return self.write(match[1], match[2])

        return FIGURE.sub(figure, text)

    def right_options(self) -> list[str]:
        options = self.scenario.prompt.options
        return [o.id for o in options if o.when and all(c.holds(self.value) for c in o.when)]

    def claims(self) -> dict[str, bool]:
        """Whether each of the scenario's claims holds here."""
        results = {str(claim): claim.holds(self.value) for claim in self.scenario.claims}
        prompt = self.scenario.prompt
        if any(option.when for option in prompt.options):
            results[ONE_ANSWER] = len(self.right_options()) == 1
        elif prompt.kind == "number":
            truth = self.value(prompt.case, prompt.readout)
            results[A_NUMBER] = truth is not None and math.isfinite(truth)
        elif prompt.kind == "sketch":
            results[A_BOUNDARY] = len(boundary(self.runs[prompt.case])) > 0
        return results

    def expected(self) -> str:
        """The right answer, in words."""
        prompt, right = self.scenario.prompt, self.right_options()
        if prompt.kind == "number":
            return self.write(prompt.case, prompt.readout)
        if prompt.kind == "sketch":
            return f"a sketch that matches at least {percent(ENOUGH)} of the boundary"
        return "; ".join(option.text for option in prompt.options if option.id in right)

    def judge(self, answer: Any, sketch: Any = ()) -> Verdict:
        """Mark an option's id, a number or a sketch."""
        prompt, expected = self.scenario.prompt, self.expected()
        if prompt.kind == "choice":
            option = next((o for o in prompt.options if o.id == answer), None)
            if option is None:
                raise InputError(f"“{str(answer)[:40]}” is not one of this scenario's options.")
            right = self.right_options()
            correct = option.id in right if right else None
            return Verdict(correct, option.text, expected, self.fill(option.reply))
        if prompt.kind == "sketch":
            return self._judge_sketch(read_sketch(sketch))
        if answer == "inf":  # JSON has no infinity
            answer, given = math.inf, "infinity"
        elif type(answer) in (int, float) and abs(answer) < 1e300:
            given = f"{answer:,.10g}"
        else:
            raise InputError("The answer to this scenario must be a number.")
        truth = self.value(prompt.case, prompt.readout)
        if truth is None:
            return Verdict(None, given, expected, "")
        # A share is asked for, and answered, as a percentage.
        scale = 100 if MEASURES[prompt.readout].style is percent else 1
        correct = (
            answer == truth == math.inf or abs(answer - truth * scale) <= prompt.tolerance + 1e-9
        )
        reply = "" if correct else prompt.replies["low" if answer < truth * scale else "high"]
        return Verdict(correct, given + "%" * (scale == 100), expected, self.fill(reply))

    def _judge_sketch(self, strokes: list[Array]) -> Verdict:
        prompt = self.scenario.prompt
        trained = self.runs[prompt.case]
        share = overlap(strokes, trained, prompt.tolerance)
        # Rounded down, so that a miss never reads as the pass mark.
        given, correct = f"a sketch that matches {math.floor(100 * share + 1e-9)}%", share >= ENOUGH
        # A hard margin can be so thin that a sketch is near it and still misses its one rule.
        if (
            correct
            and trained.settings["C"] == math.inf
            and not parts_the_classes(strokes, trained)
        ):
            given, correct = f"{given}, but leaves a point on the wrong side", False
        reply = "" if correct else self.fill(prompt.replies["miss"])
        return Verdict(correct, given, self.expected(), reply)


def _run_case(case: Case, base: Settings) -> Job[Trained]:
    trained = yield from train(base | case.changes)
    if not case.remove or trained.model is None:
        return trained
    alpha = trained.model.alpha_
    rows = {"non-support": alpha == 0, "support": alpha > 0, "strongest": [np.argmax(alpha)]}
    deletions = [f"{point}:" for point in trained.points.ids[rows[case.remove]]]
    edits = ";".join(filter(None, [trained.settings["edits"], *deletions]))
    return (yield from train(trained.settings | {"edits": edits}))


def run(scenario: Scenario, seed: int | None = None) -> Job[Experiment]:
    """Train every case, on the scenario's own seed unless another is given."""
    base = scenario.settings | ({} if seed is None else {"seed": seed})
    runs = {}
    for name, case in scenario.cases.items():
        runs[name] = yield from _run_case(case, base)
    return Experiment(scenario, runs)
