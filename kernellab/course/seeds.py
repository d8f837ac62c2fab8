"""Each student's own data: a seed drawn from their identifier, on which the lesson is true."""

import hashlib
import json
import unicodedata
from collections.abc import Iterator
from itertools import takewhile

from kernellab.core.safeguards.errors import InputError
from kernellab.course.experiment import Experiment, run
from kernellab.course.scenario import Scenario
from kernellab.lab.jobs import Job

MAX_TRIES = 40
CONFIDENCES = ("low", "medium", "high")


def normal_form(identifier: str) -> str:
    """Return the identifier in a form that ignores case, spacing and the encoding of accents."""
    return " ".join(unicodedata.normalize("NFKC", identifier).casefold().split())


def seed_of(*key: object) -> int:
    return int.from_bytes(hashlib.sha256(json.dumps(key).encode()).digest()[:4], "big")


def _seeds(scenario: Scenario, homework: str, student: str) -> Iterator[int]:
    for attempt in range(MAX_TRIES):
        yield seed_of(homework.strip(), normal_form(student), scenario.id, attempt)


def is_given(scenario: Scenario, homework: str, student: str, seed: int) -> Job[bool]:
    """Whether it is one of this student's seeds, and some claim fails on each one before it."""
    seeds = _seeds(scenario, homework, student)
    earlier = [*takewhile(lambda other: other != seed, seeds)]
    if len(earlier) == MAX_TRIES:
        return False
    for other in earlier:
        if all((yield from run(scenario, other)).claims().values()):
            return False
    return True


def personal_experiment(scenario: Scenario, homework: str, student: str) -> Job[Experiment]:
    """The first of this student's seeds on which every claim holds."""
    for seed in _seeds(scenario, homework, student):
        experiment = yield from run(scenario, seed)
        if all(experiment.claims().values()):
            return experiment
    raise InputError(
        f"The claims of “{scenario.title}” failed on {MAX_TRIES} seeds in a row, so it cannot "
        "be set as homework. Its author should test it with kernellab check.",
        "homework",
    )
