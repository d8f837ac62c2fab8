"""Each student's own data: a seed drawn from their identifier, on which the lesson is true."""

import hashlib
import json
import unicodedata

from kernellab.core.safeguards.errors import InputError
from kernellab.lab.jobs import Job
from kernellab.lab.lessons.experiment import Experiment, run
from kernellab.lab.lessons.scenario import Scenario

MOST_TRIES = 40


def normal_form(identifier: str) -> str:
    """The same however the student types it: case, spacing and accent encoding do not matter."""
    return " ".join(unicodedata.normalize("NFKC", identifier).casefold().split())


def personal_experiment(scenario: Scenario, homework: str, student: str) -> Job[Experiment]:
    """The first of this student's seeds on which every claim holds."""
    for attempt in range(MOST_TRIES):
        key = json.dumps([homework.strip(), normal_form(student), scenario.id, attempt])
        seed = int.from_bytes(hashlib.sha256(key.encode()).digest()[:4], "big")
        experiment = yield from run(scenario, seed)
        if all(experiment.claims().values()):
            return experiment
    raise InputError(
        f"The claims of “{scenario.title}” failed on {MOST_TRIES} seeds in a row, so it cannot "
        "be set as homework. Its author should test it with kernellab check.",
        "homework",
    )
