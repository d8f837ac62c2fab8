"""The numbers under the panels, how they are written, and what the model needs saying about it."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from kernellab.core.kernels import DistanceKernel
from kernellab.core.support.arrays import Array
from kernellab.lab.jobs import Data
from kernellab.lab.session import Trained
from kernellab.lab.settings import MEASURED

# None means that there is no such number, as for the margin of a function that is not a kernel.
Value = int | float | None


def count(value: float) -> str:
    return f"{value:,}"


def percent(value: float) -> str:
    """Rounding never hides a last mistake: only all is 100%, and only none is 0%."""
    shown = min(max(value, 0.001), 0.999) if 0 < value < 1 else value
    return f"{shown:.1%}".replace(".0%", "%")


def number(value: float) -> str:
    text = f"{value:,.0f}" if 999.5 <= abs(value) < 1e7 else f"{value:.3g}"
    return text.replace("-", "−")


def _gap(value: float) -> str:
    text = f"{value:.2g}" if value >= 0.01 or not value else f"{value:.1e}"
    return text.replace(".0e", "e").replace("e-0", "e-").replace("-", "−")


class Readout(NamedTuple):
    label: str
    help: str
    style: Callable[[float], str]
    measure: Callable[[Trained], Value]

    def write(self, value: Value) -> str:
        return "none" if value is None else "infinite" if value == math.inf else self.style(value)


def _margin(trained: Trained) -> Value:
    model = trained.require_model()
    return model.margin_ if model.psd_ else None


def _train_accuracy(trained: Trained) -> Value:
    model = trained.require_model()
    return float(np.mean((model.training_values_ > 0) == (model.y_ > 0)))


def _test_accuracy(trained: Trained) -> Value:
    points = trained.points
    if not len(points.data.y_test):
        return None
    return trained.require_model().score(points.X_test, points.data.y_test)


def _feature_dimension(trained: Trained) -> Value:
    model = trained.require_model()
    # Of a formula or a sigmoid the lab sees only values, which cannot tell it the dimension.
    return model.kernel.feature_dimension(2) if model.kernel.always_psd else None


READOUTS = {
    "support_vectors": Readout(
        "Support vectors",
        "The points with α > 0. Only they have a say in the boundary.",
        count,
        lambda trained: len(trained.require_model().support_),
    ),
    "at_bound": Readout(
        "At the bound C",
        "Support vectors with α = C: on or inside the margin, or on the wrong side.",
        count,
        lambda trained: int(np.count_nonzero(roles(trained) == 2)),
    ),
    "margin": Readout(
        "Margin",
        "2/‖w‖, a width in feature space. Margins under different kernels cannot be compared.",
        number,
        _margin,
    ),
    "train_accuracy": Readout(
        "Training accuracy",
        "The share of training points on their own side of the boundary.",
        percent,
        _train_accuracy,
    ),
    "test_accuracy": Readout(
        "Test accuracy",
        "The same share for points that training never saw.",
        percent,
        _test_accuracy,
    ),
    "feature_dimension": Readout(
        "Feature dimension",
        "How many coordinates φ(x) would have, if anyone wrote them out.",
        count,
        _feature_dimension,
    ),
    "kernel_cost": Readout(
        "Kernel matrix",
        "n × n kernel values: the most that training can need, whatever the feature dimension.",
        count,
        lambda trained: len(trained.points.ids) ** 2,
    ),
    "gap": Readout(
        "Duality gap",
        "(primal − dual)/primal, which is 0 at the optimum. Converged means at most 0.0001.",
        _gap,
        lambda trained: trained.require_model().gap_ if trained.require_model().psd_ else None,
    ),
    "converged": Readout(
        "Converged",
        "Whether the duality gap proves that the solver reached the optimum.",
        lambda value: "yes" if value else "no",
        lambda trained: int(trained.require_model().converged_),
    ),
}


def readouts(trained: Trained) -> dict[str, Value]:
    return {name: readout.measure(trained) for name, readout in READOUTS.items()}


def roles(trained: Trained) -> Array:
    """For each point: 0 if α = 0, 1 for a free support vector, 2 for one at the bound C."""
    model = trained.require_model()
    return (model.alpha_ > 0) * 1.0 + (model.alpha_ == model.C)


def similarity(trained: Trained) -> float:
    """The mean of K off its diagonal, on at most 64 evenly spaced points."""
    model = trained.require_model()
    K = model.kernel(model.X_[:: (len(model.X_) - 1) // 64 + 1])
    return float(K.sum() - K.trace()) / (K.size - len(K))


def notices(trained: Trained) -> list[Data]:
    """What would puzzle someone who saw only the picture. `fix` is a change that may help."""
    model = trained.require_model()
    found: list[Data] = []
    if not model.psd_:
        lowest = model.lowest_eigenvalue_
        proof = f"K has the eigenvalue {number(lowest)}" if lowest < 0 else "‖w‖² came out negative"
        found.append({"text": f"Not a kernel: {proof}. There is no feature space and no margin."})
    elif not model.converged_:
        cure = "Try the fast solver" if model.solver != "fast" else "Try a lower C or degree"
        found.append({"text": f"Not converged: the solver stopped short of the optimum. {cure}."})
    if model.margin_ == math.inf and model.converged_:
        found.append({"text": "w = 0: the best fit is no boundary at all. The margin is infinite."})

    spread = model.X_.std(axis=0)
    unscaled = trained.settings["dataset"] in MEASURED and not trained.settings["standardize"]
    isolated = isinstance(model.kernel, DistanceKernel) and len(model.X_) > 4
    isolated = isolated and similarity(trained) < 0.015
    identity = "K is nearly the identity: each point resembles little but itself."
    if unscaled and (isolated or spread.max() > 10 * spread.min() > 0):
        text = identity if isolated else "One column's units swamp the other's."
        found.append({"text": text, "fix": {"label": "Standardise", "set": {"standardize": True}}})
    elif isolated:
        found.append({"text": identity})
    return found
