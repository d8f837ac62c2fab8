"""Every learner, through one list of checks."""

import pytest

from kernellab.lab.learners import LEARNERS
from tests.lab.learner_checks import CHECKS


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("name", LEARNERS)
def test_of_every_learner(name, check):
    check(name)
