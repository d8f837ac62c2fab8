"""From an estimator that a user fitted to the run that the pictures are drawn from."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from kernellab.core.datasets import Dataset
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.given import require_coordinates
from kernellab.desktop.drawing import style
from kernellab.lab.learners import LEARNERS
from kernellab.lab.points import prepare
from kernellab.lab.remarks import notices
from kernellab.lab.runs import Fit, Trained
from kernellab.lab.settings import DEFAULTS


def _class_names(model: Any) -> tuple[str, str]:
    labels = model.classes_.tolist()
    if labels == [-1, 1]:
        return "Class −1", "Class +1"
    negative, positive = (label if isinstance(label, str) else f"Class {label}" for label in labels)
    return negative, positive


def has_training_points(model: object) -> bool:
    return hasattr(model, "X_")


def run_of(model: Any, data: Dataset | None = None, whole: bool = True) -> Trained[Any]:
    """`data` adds test points and names. Unless `whole`, support vectors alone will do."""
    name = next((name for name, one in LEARNERS.items() if isinstance(model, one.estimator)), None)
    if name and has_training_points(model):
        X, y, fit = model.X_, model.y_, LEARNERS[name].read(model)
    elif whole:
        raise InputError("This needs a KernelSVM that was fitted to training points.", "model")
    elif name and hasattr(model, "f_"):
        X, weights = model.support_vectors_, model.dual_coef_[0]
        y, ringed = np.sign(weights), np.ones(len(X), dtype=np.intp)
        fit = Fit(model, model.f_, model.f_(X), weights, ringed, has_margin=True)
    else:
        raise InputError("This needs a fitted KernelSVM. Call fit first.", "model")
    require_coordinates(fit.f.kernel, X)
    data = data or Dataset(X, y, X[:0], y[:0], classes=_class_names(model))
    points = prepare(data._replace(X=X, y=y), standardize=False)
    return Trained(DEFAULTS | {"learner": name}, points, fit)


def say_if_unfinished(ax: Axes, run: Trained[Any]) -> None:
    """These pictures have no caption, so the cause and the cure go on the axes."""
    if run.fit.standing != "finished":
        inches = max(2, 0.9 * ax.bbox.width / ax.figure.dpi)
        text = "\n".join(style.wrap([notice["text"] for notice in notices(run)], inches, 8))
        backing = {"facecolor": "white", "edgecolor": style.RULE, "alpha": 0.9}
        look = style.literal(8, ha="center", va="top", bbox=backing, zorder=10, gid="notice")
        Axes.text(ax, 0.5, 0.97, text, transform=ax.transAxes, **look)  # flat, on 3-D axes too
