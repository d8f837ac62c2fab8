"""A scenario, run on one seed. Every answer and every number in its text comes from here."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from kernellab.course.measures import MEASURES
from kernellab.course.prose import Prose, filled, literal
from kernellab.course.questions.base import Question, Verdict, lettered
from kernellab.course.results import Results
from kernellab.course.scenario import Scenario
from kernellab.course.setups import Case
from kernellab.course.strokes import read_sketch
from kernellab.course.texts import placeholders
from kernellab.lab.jobs import Job
from kernellab.lab.runs import Refused
from kernellab.lab.session import Outcome, train
from kernellab.lab.settings import SETTINGS
from kernellab.lab.wire import Settings


class Experiment(Results):
    """Trains a scenario's cases as they are needed, on its own seed unless another is given."""

    def __init__(self, scenario: Scenario, seed: int | None = None) -> None:
        super().__init__({})
        self.scenario = scenario
        self._settings = scenario.settings | ({} if seed is None else {"seed": seed})

    def train(self, cases: Iterable[str]) -> Job[None]:
        """Add these cases to `runs`, unless they are already there."""
        for name in cases:
            if name not in self.runs:
                self.runs[name] = yield from run_case(self.scenario.cases[name], self._settings)

    def prepare_question(self, question: Question) -> Job[None]:
        """Train and measure what is needed to judge an answer to the question."""
        yield from self.train(question.cases)
        yield from self.measure(question.quantities)

    def prepare_texts(self, *texts: str) -> Job[None]:
        """Train and measure what is needed to fill the placeholders of these texts."""
        quoted = [(match[1], match[2]) for text in texts for match in placeholders(text)]
        yield from self.train(case for case, _ in quoted)
        yield from self.measure(
            (case, name) for case, name in quoted if name not in SETTINGS and name in MEASURES
        )

    def read(self, text: str) -> Prose:
        """Return an author's text with its placeholders filled. Only a chapter's has markup."""
        return filled(text, self.write) if self.scenario.chapter else literal(self.fill(text))

    def verdict(self, question: Question, answer: Any, sketch: Any) -> Verdict:
        """Judge the answer. With none, as when a teacher reveals to a class, name the right one."""
        read_sketch(sketch)  # refuses a malformed one
        if answer is not None or sketch:
            return question.judge(self, answer, sketch)
        if not question.choices:
            return Verdict(None, "", question.expected(self), question.model_reply)
        lines = lettered(question.key(self, {}))
        right = (f"{letter}. {line.text}" for letter, line in lines if line.correct)
        return Verdict(None, "", "; ".join(right), "")

    def claims(self) -> dict[str, bool]:
        """Whether each of the scenario's claims holds here, its questions' own included."""
        found = {str(claim): claim.holds(self.value) for claim in self.scenario.claims}
        for step, question in self.scenario.asked.items():
            where = f" in the step {step}" if step else ""
            found |= {claim + where: holds for claim, holds in question.claims(self).items()}
        return found

    def failures(self) -> list[str]:
        """The claims that are false here, in the page's words."""
        return [
            self.scenario.in_words(claim) for claim, holds in self.claims().items() if not holds
        ]


def run_case(case: Case, base: Settings) -> Job[Outcome]:
    """Train one case. If it removes points, train again without them."""
    run = yield from train(base | case.changes)
    if not case.remove or isinstance(run, Refused):
        return run
    alpha = run.largest_weights
    rows = {"non-support": alpha == 0, "support": alpha > 0, "strongest": [np.argmax(alpha)]}
    deletions = [f"{point}:" for point in run.points.ids[rows[case.remove]]]
    edits = ";".join(filter(None, [run.settings["edits"], *deletions]))
    return (yield from train(run.settings | {"edits": edits}))


def run(scenario: Scenario, seed: int | None = None) -> Job[Experiment]:
    """Train every case, on the scenario's own seed unless another is given."""
    experiment = Experiment(scenario, seed)
    yield from experiment.train(scenario.cases)
    for claim in scenario.claims:
        yield from experiment.measure(claim.quantities)
    for question in scenario.questions:
        yield from experiment.measure(question.quantities)
    return experiment
