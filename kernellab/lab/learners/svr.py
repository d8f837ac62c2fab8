"""Support vector regression, as the lab shows it: a curve in its tube."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

import kernellab
from kernellab.core.kernels import Kernel
from kernellab.core.support.arrays import Array
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import number
from kernellab.lab.learners import svm
from kernellab.lab.learners.base import Curves, Ring
from kernellab.lab.learners.regression import ERRORS, NODES
from kernellab.lab.learners.support_vectors import CONVERGENCE, SupportVectorLearner
from kernellab.lab.readouts import SIZES
from kernellab.lab.runs import Notice, Trained
from kernellab.lab.wire import Settings

if TYPE_CHECKING:
    from kernellab.core.svr import KernelSVR

# fmt: off
EPSILON = Setting(
    "epsilon", "Tube ε", "number", 0.1, "model",
    "How far the tube reaches above and below the curve, in the units of y. A point inside it "
    "costs nothing.", 0, 10**12, 0.01, symbol="ε", control="epsilon",
    follows=("dataset", "table"))
READOUTS = {
    "support_vectors": svm.READOUTS["support_vectors"]._replace(
        help="The points whose weight α is not 0. Each has a ring."),
    "at_bound": svm.READOUTS["at_bound"]._replace(
        help="Support vectors whose weight is as large as C allows. Each has a dashed ring."),
    **ERRORS,
    **CONVERGENCE,
    **SIZES,
}
# fmt: on


def usual_epsilon(y: Array) -> float:
    """A tenth of the deviation of y, to two digits: the usual 0.1, for a y in any units."""
    return min(float(f"{0.1 * y.std():.2g}"), EPSILON.high)


class SVR(SupportVectorLearner["KernelSVR"]):
    label, estimator_name, target = "Support vector regression", "KernelSVR", "numbers"
    picture, settings, readouts = "curve", (svm.PENALTY, EPSILON), READOUTS
    in_units_of_y, sweep = ("epsilon",), svm.SWEEP
    marks = (
        Ring("support vector", "Free support vector", "yes", "free"),
        Ring("at C", "Support vector at C", "yes, at C", "at C"),
    )

    def make(self, kernel: Kernel, settings: Settings) -> "KernelSVR":
        return kernellab.KernelSVR(kernel, svm.finite_penalty(settings), settings["epsilon"])

    def curves(self, trained: Trained["KernelSVR"], span: Array) -> Iterator[Curves]:
        model = trained.model
        if model.epsilon:
            f = model.f_(np.linspace(span[0], span[1], 4 * NODES))
            yield Curves("tube", "tube, ± ε", f + model.epsilon * np.array([[-1], [1]]))

    def notices(self, trained: Trained["KernelSVR"]) -> list[Notice]:
        if trained.fit.roles.any() or not trained.fit.psd:
            return super().notices(trained)
        y = trained.points.data.y
        if not np.ptp(y):
            return [{"text": "Every y is the same, so the fit is flat. Give it a y that varies."}]
        text = (
            "The tube holds every point, so there are no support vectors and the fit is flat. "
            f"Lower ε to well below {number(np.ptp(y) / 2)}, which is half the range of y."
        )
        narrow = {"epsilon": usual_epsilon(y)}
        return [{"text": text, "fix": {"label": "Narrow the tube", "set": narrow}}]
