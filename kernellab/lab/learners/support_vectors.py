"""What support vector regression and the one-class SVM have in common in the lab."""

from typing import TYPE_CHECKING, TypeVar

import numpy as np

from kernellab.core.smo import roles
from kernellab.core.support.arrays import Array
from kernellab.lab.jobs import Job
from kernellab.lab.learners import svm
from kernellab.lab.learners.base import Learner
from kernellab.lab.runs import Fit, Notice, Trained

if TYPE_CHECKING:
    from kernellab.core.one_class import OneClassSVM
    from kernellab.core.svr import KernelSVR

S = TypeVar("S", bound="KernelSVR | OneClassSVM")

CONVERGENCE = {name: svm.READOUTS[name] for name in ("converged", "gap")}


class SupportVectorLearner(Learner[S]):
    marked, tabs = "Support vector", ("why", "compare")

    def train(self, model: S, X: Array, y: Array, start: Fit[S] | None) -> Job[None]:
        yield from svm.reporting(model.fit_steps(X, y))

    def read(self, model: S) -> Fit[S]:
        marks = roles(np.abs(model.weights_), model.bounds_)
        values, status = model.training_values_, svm.convergence_status(model)
        return Fit(
            model, model.f_, values, model.weights_, marks, psd=model.psd_, convergence=status
        )

    def notices(self, trained: Trained[S]) -> list[Notice]:
        if trained.fit.psd and trained.fit.convergence != "finished":
            cure = "Standardise the inputs, or lower C or the degree."
            return [{"text": f"Not converged: this K needs more digits than there are. {cure}"}]
        return super().notices(trained)
