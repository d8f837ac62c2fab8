"""From an estimator that a user fitted to the run that the pictures are drawn from."""

import math
from typing import Any

import numpy as np

from kernellab.core.datasets import Dataset
from kernellab.core.interop.adapter import pair_position
from kernellab.core.interop.inputs import numbered_names
from kernellab.core.kernels import Kernel
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array, require_number, width
from kernellab.core.support.given import require_coordinates
from kernellab.lab.data.edits import MAX_CLASSES
from kernellab.lab.data.pairs import Pair
from kernellab.lab.data.points import UNLABELLED, Points, prepare
from kernellab.lab.learners import LEARNERS, pca
from kernellab.lab.runs import Fit, Trained
from kernellab.lab.session import read_many_classes
from kernellab.lab.settings import DEFAULTS
from kernellab.lab.wire import Settings


def class_names(model: Any) -> tuple[str, ...]:
    labels = model.classes_.tolist()
    if labels == [-1, 1]:
        return "Class −1", "Class +1"
    return tuple(label if isinstance(label, str) else f"Class {label}" for label in labels)


def require_few_classes(model: Any) -> None:
    if (count := len(model.classes_)) > MAX_CLASSES:
        cause = f"A picture can tell at most {MAX_CLASSES} classes apart, and this has {count}."
        raise InputError(f"{cause} Fit the model to some of them.", "model")


def _many_class_run(
    model: Any, settings: Settings, data: Dataset | None, images: bool, pair: object
) -> Trained[Any]:
    require_few_classes(model)
    count = len(model.classes_)
    if data and len(data.classes) != count:
        cause = f"These data have {len(data.classes)} classes, and the model has {count}."
        raise InputError(f"{cause} Give those that it was fitted to.", "data")
    shown = Pair(*model.pairs_[0 if pair is None else pair_position(model, pair)])
    _require_inputs(model.kernel_, model.X_, images)
    labelled = _dataset(model, "classes", model.X_, model.y_.astype(np.float64), data)
    points = prepare(labelled, False, images=images)._replace(pair=shown)
    fit = read_many_classes(model, list(range(count)), settings)
    return Trained(settings, points, fit.showing(points))


def _learner_name(model: object) -> str:
    for name, learner in LEARNERS.items():
        if isinstance(model, learner.estimator):
            return name
    kinds = ", ".join(learner.estimator.__name__ for learner in LEARNERS.values())
    raise InputError(f"This needs a fitted model of one of these kinds: {kinds}.", "model")


def _dataset(model: Any, target: str, X: Array, y: Array, given: Dataset | None) -> Dataset:
    """The model's own points, with whatever names and test points were given."""
    if given and bool(given.classes) == (target == "numbers"):
        has = "have classes" if given.classes else "have a number to predict"
        raise InputError(f"These data {has}. Give those that the model was fitted to.", "data")
    if given and target == "none":  # the model has no labels, so the colours come from the data
        if len(given.y) != len(X):
            counts = f"{len(given.y):,} labels for the model's {len(X):,} points"
            raise InputError(f"There are {counts}. Give the data that it was fitted to.", "data")
        return given._replace(X=X)
    if given:
        return given._replace(X=X, y=y)
    bare = Dataset(X, y, X[:0], y[:0])
    names = tuple(map(str, getattr(model, "feature_names_in_", ())))
    if target == "numbers":
        unnamed = numbered_names("x", width(X)) if width(X) > 1 else ["x"]
        return bare._replace(axes=(*(names or unnamed), "y"), classes=())
    classes = class_names(model) if target == "classes" else UNLABELLED
    return bare._replace(axes=names or bare.axes, classes=classes)


def framed(points: Points, name: str, model: Any) -> Points:
    """The points with a box that is as tall as the learner `name` needs, in the user's units."""
    if points.has_classes or not points.on_line:
        return points
    heights = [points.data.y, points.data.y_test]
    if name in ("ridge", "gp"):  # the bumps and the prior start from 0
        heights.append(np.zeros(1))
    if name == "gp":
        mean, deviation = model.predict(points.across(64), return_std=True)
        heights += [mean - 2.4 * deviation, mean + 2.4 * deviation]
    if name == "svr":
        heights += [model.training_values_ + side * model.epsilon for side in (-1, 1)]
    low, high = np.concatenate(heights).min(), np.concatenate(heights).max()
    room = 0.12 * (high - low) or 1.0
    return points._replace(box=(*points.box[:2], float(low - room), float(high + room)))


def _require_inputs(kernel: Kernel, X: Array, images: bool = False) -> None:
    if images and (X.ndim != 2 or X.shape[1] < 4 or math.isqrt(X.shape[1]) ** 2 != X.shape[1]):
        raise InputError("For images, each row must hold the pixels of a square.", "images")
    if X.dtype != object:  # strings can be listed
        require_coordinates(kernel, X)


def check_component(model: Any, number: int, name: str) -> int:
    require_number(name, number, 1, len(model.eigenvalues_), whole=True)
    return int(number)


def run_of(
    model: Any,
    data: Dataset | None = None,
    needs_points: bool = True,
    component: int = 1,
    images: bool = False,
    pair: object = None,
) -> Trained[Any]:
    """The lab's run for one of kernellab's fitted models. `data` adds test points and names.

    Unless it `needs_points`, support vectors alone will do, and so will a Gaussian process's prior.
    """
    name = _learner_name(model)
    learner, settings = LEARNERS[name], DEFAULTS | {"learner": name}
    has_points = hasattr(model, "X_")
    if has_points and len(getattr(model, "classes_", ())) > 2:
        return _many_class_run(model, settings, data, images, pair)
    if has_points and name == "pca":
        settings["component"] = number = check_component(model, component, "component")
        _require_inputs(model.kernel_, model.X_)
        X, y, fit = model.X_, -np.ones(len(model.X_)), pca.component(model, number, steady=False)
    elif has_points:
        X, fit = model.X_, learner.read(model)
        y = -np.ones(len(X)) if learner.target == "none" else model.y_
    elif needs_points:
        kind = type(model).__name__
        raise InputError(f"This needs a {kind} that was fitted to training points.", "model")
    elif name == "gp":
        X, y, fit = np.zeros((0, 1)), np.zeros(0), learner.read(model)
    elif hasattr(model, "f_"):
        X, weights = model.support_vectors_, model.dual_coef_[0]
        y, ringed = np.sign(weights), np.ones(len(X), dtype=np.intp)
        fit = Fit(model, model.f_, model.f_(X), weights, ringed, has_margin=True)
    else:
        raise InputError(f"This needs a fitted {type(model).__name__}. Call fit first.", "model")
    _require_inputs(fit.expansion.kernel, X, images)
    points = prepare(_dataset(model, learner.target, X, y, data), False, images=images)
    return Trained(settings, framed(points, name, model), fit)
