"""The one-class SVM, as the lab shows it: a boundary round most of the points."""

from typing import TYPE_CHECKING, Any

import numpy as np

import kernellab
from kernellab.core.kernels import Kernel
from kernellab.core.support.arrays import Array
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import percent
from kernellab.lab.learners import svm
from kernellab.lab.learners.base import Ring
from kernellab.lab.learners.support_vectors import CONVERGENCE, SupportVectorLearner
from kernellab.lab.readouts import SIZES, Readout, Value, no_test_score
from kernellab.lab.runs import Notice, Trained
from kernellab.lab.wire import Settings

if TYPE_CHECKING:
    from kernellab.core.one_class import OneClassSVM


def _share_outside(f: Array) -> Value:
    return float(np.mean(f < 0)) if len(f) else None


def _bound(words: str, trained: Trained[Any]) -> str:
    """What ν promises. It is a property of the optimum, which only a kernel is sure to have."""
    holds = trained.fit.psd and trained.fit.convergence == "finished"
    return f"{words} ν = {percent(trained.model.nu)}" if holds else ""


# fmt: off
NU = Setting(
    "nu", "Nu ν", "number", 0.1, "model",
    "The largest share of the training points that may be left outside the boundary. For 5%, "
    "write 0.05.", 0.001, 1, symbol="ν")
READOUTS = {
    "outside": Readout(
        "Outside", "The share of training points with f(x) < 0: the outliers.", percent,
        lambda t: _share_outside(t.fit.values), short="outside", headline=True,
        detail=lambda t: _bound("at most", t)),
    "support_share": Readout(
        "Share with α > 0", "The share of training points that are support vectors.", percent,
        lambda t: float(np.mean(t.fit.roles > 0)), short="with α > 0", headline=True,
        detail=lambda t: _bound("at least", t)),
    "support_vectors": svm.READOUTS["support_vectors"]._replace(short="", headline=False),
    "test_outside": Readout(
        "Test points outside", "The share of points that training never saw, with f(x) < 0.",
        percent, lambda t: _share_outside(t.test_values), short="test outside", headline=True,
        absent=no_test_score),
    **CONVERGENCE,
    **SIZES,
}
# fmt: on


class OneClass(SupportVectorLearner["OneClassSVM"]):
    label, estimator_name, target = "One-class SVM", "OneClassSVM", "none"
    picture, settings, readouts = "enclosure", (NU,), READOUTS
    marks = (
        Ring("support vector", "Free support vector", "yes", "free"),
        Ring("at α = 1", "Support vector at α = 1", "yes, at 1", "at 1"),
    )

    def make(self, kernel: Kernel, settings: Settings) -> "OneClassSVM":
        return kernellab.OneClassSVM(kernel, settings["nu"])

    def notices(self, trained: Trained["OneClassSVM"]) -> list[Notice]:
        if len(trained.fit.expansion.weights) or not trained.fit.psd:
            return super().notices(trained)
        text = (
            "w = 0: no hyperplane separates these points from the origin of feature space, so "
            "there is no boundary. Use a kernel such as RBF, or raise ν."
        )
        return [{"text": text, "fix": {"label": "Use RBF", "set": {"kernel": "rbf"}}}]
