"""A scenario, run on one seed. Every answer and every figure in its text comes from here."""

import numpy as np

from kernellab.lab.jobs import Job
from kernellab.lab.lessons.results import Results
from kernellab.lab.lessons.scenario import Case, Scenario
from kernellab.lab.runs import Refused
from kernellab.lab.session import Outcome, train
from kernellab.lab.wire import Settings


class Experiment(Results):
    def __init__(self, scenario: Scenario, runs: dict[str, Outcome]) -> None:
        super().__init__(runs)
        self.scenario = scenario

    def claims(self) -> dict[str, bool]:
        """Whether each of the scenario's claims holds here, its questions' own included."""
        found = {str(claim): claim.holds(self.value) for claim in self.scenario.claims}
        for question in self.scenario.questions:
            found |= question.claims(self)
        return found

    def failures(self) -> list[str]:
        """The claims that are false here, in the page's words."""
        return [
            self.scenario.in_words(claim) for claim, holds in self.claims().items() if not holds
        ]


def run_case(case: Case, base: Settings) -> Job[Outcome]:
    run = yield from train(base | case.changes)
    if not case.remove or isinstance(run, Refused):
        return run
    alpha = np.abs(run.fit.weights)
    rows = {"non-support": alpha == 0, "support": alpha > 0, "strongest": [np.argmax(alpha)]}
    deletions = [f"{point}:" for point in run.points.ids[rows[case.remove]]]
    edits = ";".join(filter(None, [run.settings["edits"], *deletions]))
    return (yield from train(run.settings | {"edits": edits}))


def run(scenario: Scenario, seed: int | None = None) -> Job[Experiment]:
    """Train every case, on the scenario's own seed unless another is given."""
    base = scenario.settings | ({} if seed is None else {"seed": seed})
    experiment = Experiment(scenario, {})
    for name, case in scenario.cases.items():
        experiment.runs[name] = yield from run_case(case, base)
    yield from experiment.measure(one for claim in scenario.claims for one in claim.figures)
    yield from experiment.measure(one for asked in scenario.questions for one in asked.figures)
    return experiment
