"""From an estimator that a user fitted to the run that the pictures are drawn from."""

from typing import Any

import numpy as np

from kernellab.core.datasets import Dataset
from kernellab.core.safeguards.errors import InputError
from kernellab.lab.learners import LEARNERS
from kernellab.lab.points import prepare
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
    data = data or Dataset(X, y, X[:0], y[:0], classes=_class_names(model))
    points = prepare(data._replace(X=X, y=y), standardize=False)
    return Trained(DEFAULTS | {"learner": name}, points, fit)
