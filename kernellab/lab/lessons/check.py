"""Lessons that cannot lie: every claim is tested on many seeds."""

from collections.abc import Iterable
from typing import NamedTuple

from kernellab.lab.jobs import Job, staged
from kernellab.lab.lessons.experiment import run
from kernellab.lab.lessons.scenario import Scenario

OTHER_SEEDS = 50
ENOUGH_SEEDS = 45


class ClaimReport(NamedTuple):
    claim: str
    on_own_seed: bool
    on_others: int

    @property
    def passes(self) -> bool:
        return self.on_own_seed and self.on_others >= ENOUGH_SEEDS


def other_seeds(scenario: Scenario) -> Iterable[int]:
    return [s for s in range(OTHER_SEEDS + 1) if s != scenario.settings["seed"]][:OTHER_SEEDS]


def check(scenario: Scenario) -> Job[list[ClaimReport]]:
    """Test every claim on the scenario's own seed, and count the other seeds where it holds."""
    own = (yield from run(scenario)).claims()
    counts = dict.fromkeys(own, 0)
    for done, seed in enumerate(other_seeds(scenario)):
        job = run(scenario, seed)
        experiment = yield from staged(job, {"stage": "Checking", "share": done / OTHER_SEEDS})
        for claim, holds in experiment.claims().items():
            counts[claim] += holds
    return [ClaimReport(claim, own[claim], counts[claim]) for claim in own]
