"""The learners that the lab offers. Each is one file beside this, and one row here."""

from typing import Any

from kernellab.lab.learners.base import Learner
from kernellab.lab.learners.svm import SVM

LEARNERS: dict[str, Learner[Any]] = {
    "svm": SVM(),
}
