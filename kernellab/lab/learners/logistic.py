"""Kernel logistic regression, as the lab shows it: a boundary, and probabilities on each side."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

import kernellab
from kernellab.core.kernels import Kernel
from kernellab.core.lifts import VIEWS, Lift
from kernellab.core.support.arrays import Array
from kernellab.lab.formats import number
from kernellab.lab.jobs import Job
from kernellab.lab.learners import svm
from kernellab.lab.learners.base import PAIR, THRESHOLD, Learner
from kernellab.lab.readouts import ACCURACIES, SIZES, Readout, Value, no_test_score
from kernellab.lab.regions import log_probabilities_from
from kernellab.lab.runs import Fit, Notice, Trained
from kernellab.lab.wire import Settings

if TYPE_CHECKING:
    from kernellab.core.logistic import KernelLogisticRegression as Model


def _test_log_loss(trained: Trained[Any]) -> Value:
    """None if no test point is of a class that training saw."""
    fit, actual = trained.fit, trained.test_classes
    if fit.regions:
        classes, log_odds = fit.regions.classes, fit.regions.values(trained.points.X_test)
    else:
        classes, log_odds = [0, 1], trained.test_values[None] + fit.threshold
    is_own = actual[:, None] == np.array(classes)
    losses = -log_probabilities_from(log_odds, len(classes))[is_own]
    return float(losses.mean()) if len(losses) else None


# fmt: off
READOUTS = {
    **ACCURACIES,
    "log_loss": Readout(
        "Test log loss", "The mean of −ln P(its own class) over the test points. Lower is better: "
        "always saying 50% scores 0.693.", number, _test_log_loss,
        short="log loss", headline=True, absent=no_test_score),
    "converged": svm.READOUTS["converged"]._replace(help="Whether the solver reached the optimum."),
    **SIZES,
}
# fmt: on


class Logistic(Learner["Model"]):
    label, estimator_name = "Kernel logistic regression", "KernelLogisticRegression"
    target, gives_log_odds = "classes", True
    settings, readouts, views = (svm.PENALTY, PAIR, THRESHOLD), READOUTS, VIEWS
    tabs, sweep = ("why", "compare", "roc"), svm.SWEEP

    def make(self, kernel: Kernel, settings: Settings) -> "Model":
        return kernellab.KernelLogisticRegression(kernel, svm.finite_penalty(settings))

    def train(self, model: "Model", X: Array, y: Array, start: Fit["Model"] | None) -> Job[None]:
        yield from svm.reporting(model.fit_steps(X, y))

    def read(self, model: "Model") -> Fit["Model"]:
        roles = np.zeros(len(model.y_), dtype=np.intp)
        fit = Fit(model, model.f_, model.training_values_, model.weights_, roles)
        return fit if model.converged_ else replace(fit, convergence="near")

    def read_members(self, model: "Model", settings: Settings) -> list[Fit["Model"]]:
        """A pair's f is f_j − f_i, in which the points of the other classes have weights too."""
        fits = super().read_members(model, settings)
        if len(fits) == 1:
            return fits
        # A point's weight in each class's f, less its weight in that of its own class.
        relative = np.zeros((len(model.y_), len(model.classes_)))
        for (i, j), member in zip(model.pairs_, model.estimators_, strict=True):
            relative[member.rows_, np.where(member.y_ > 0, i or 0, j)] = (
                -member.y_ * member.weights_
            )
        return [
            replace(fit, all_weights=relative[:, j] - relative[:, i])
            for fit, (i, j) in zip(fits, model.pairs_, strict=True)
        ]

    def notices(self, trained: Trained["Model"]) -> list[Notice]:
        if trained.fit.convergence == "finished":
            return []
        cure = "Standardise the inputs, or lower C or the degree."
        return [{"text": f"Not converged, so these may not be the model's probabilities. {cure}"}]

    def lift(
        self, trained: Trained["Model"], view: str, axes: Sequence[str] | None, last: Lift | None
    ) -> Lift:
        return svm.lift_to_boundary(trained, view, axes, last)
