"""The numbers for the figure beside each exercise, from what the student's function returns.

The page makes the scene from them, since it accepts only plain numbers from a student's worker.
"""

import math
import timeit
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypedDict

import numpy as np

from kernellab.core.datasets import Dataset, make_dataset
from kernellab.core.support.splits import standardizer
from kernellab.core.svm import KernelSVM
from kernellab.homework.exercises.checking import Failed, Values
from kernellab.homework.exercises.comparing import Given, agree
from kernellab.homework.exercises.tasks import own_kernel

Function = Callable[..., Values]  # the student's, or the right one
Options = dict[str, str]
COARSEST, FINEST = 24, 160  # nodes a side
FIELD_SECONDS = 1.0
MAX_STEPS = 400


class Model(NamedTuple):
    f: Callable[[Values], Values]
    ringed: Values = np.zeros(0)  # the rows of the points that get a ring
    readings: dict[str, str] = {}  # noqa: RUF012
    reach: Callable[[Values], Values] | None = None  # of a band on each side of a graph


class Drawing(NamedTuple):
    """How one exercise's function becomes a model. `caption` says what the picture then shows."""

    dataset: Callable[[Options], Dataset]
    model: Callable[[Function, Dataset, Options], Model]
    caption: str
    rings: str = "Support vector"  # what a ring means, if the model has any
    has_margin: bool = True
    options: dict[str, list[str]] = {}  # noqa: RUF012


class Scenery(TypedDict):
    """The points and axes, shown before any code has run. With no `labels`, it is a graph of y."""

    xy: list[float]
    labels: list[float]
    box: list[float]
    axes: list[str]


class Plotted(TypedDict):
    """f on a grid over the box, from the bottom left; or along it, for a graph."""

    values: list[float]
    right: list[float]  # the same from a right answer, where that differs
    reach: list[float]  # of a band on each side of the graph, if it has one
    right_reach: list[float]
    ringed: list[int]
    readings: dict[str, str]
    note: str


def _shaped(values: Values, *shape: int) -> Values:
    if values.shape != shape:
        raise Failed(f"Your function gave the shape {values.shape}, where {shape} is needed.")
    if not np.isfinite(values).all():
        raise Failed("Your function gave NaN or infinity on these points.")
    return values


def _svm(kernel: Callable[[Values, Values], Values], X: Values, y: Values, C: float) -> Model:
    K = _shaped(kernel(X, X), len(X), len(X))
    if not agree(K, K.T):
        raise Failed("An SVM needs a symmetric function, but your k(x, z) differs from k(z, x).")
    svm = KernelSVM("precomputed", C).fit(K / 2 + K.T / 2, y)
    S, weights = X[svm.support_], svm.dual_coef_[0]

    def f(Z: Values) -> Values:
        return weights @ _shaped(kernel(S, Z), len(S), len(Z)) + svm.intercept_

    return Model(f, svm.support_)


def _rbf_kernel(kernel: Function, data: Dataset, options: Options) -> Model:
    return _svm(lambda X, Z: kernel(X=X, Z=Z, gamma=3.0), data.X, data.y, 10)


def _own_kernel(kernel: Function, data: Dataset, options: Options) -> Model:
    model = _svm(lambda X, Z: kernel(X=X, Z=Z), data.X, data.y, float(options["C"]))
    lowest = own_kernel.lowest(kernel(X=data.X, Z=data.X))
    return model._replace(readings={"Lowest eigenvalue": f"{lowest:.3g}"})


def _feature_map(features: Function, data: Dataset, options: Options) -> Model:
    def lifted(X: Values) -> Values:
        found = features(X=X)
        return _shaped(found, len(X), found.shape[-1] if found.ndim else 1)

    phi = lifted(data.X)
    svm = KernelSVM("precomputed", 0.1).fit(phi @ phi.T, data.y)
    w = svm.dual_coef_[0] @ phi[svm.support_]
    return Model(
        lambda X: _shaped(lifted(X), len(X), len(w)) @ w + svm.intercept_,
        svm.support_,
        {"Features": str(len(w))},
    )


def _decision(decision: Function, data: Dataset, options: Options) -> Model:
    kernel = Given(1.0)
    svm = KernelSVM("precomputed", 3).fit(kernel(data.X, data.X), data.y)
    rows = svm.support_
    given = {"S": data.X[rows], "y": data.y[rows], "alpha": svm.alpha_[rows], "b": svm.intercept_}
    return Model(lambda X: _shaped(decision(X=X, **given, kernel=kernel), len(X)), rows)


def _expansion(kernel: Given, data: Dataset, alpha: Values, b: float = 0) -> Model:
    rows = np.flatnonzero(np.abs(alpha) > 1e-9)
    return Model(lambda X: kernel(X, data.X[rows]) @ (alpha * data.y)[rows] + b, rows)


def _perceptron(train: Function, data: Dataset, options: Options) -> Model:
    kernel = Given(1.0)
    alpha = _shaped(train(K=kernel(data.X, data.X), y=data.y, passes=20), len(data.y))
    return _expansion(kernel, data, alpha)._replace(readings={"Σ α": f"{alpha.sum():g}"})


def _smo(step: Function, data: Dataset, options: Options) -> Model:
    """Run `textbook.fit`'s loop, with the student's step on the pair that is least optimal."""
    K, y, C = data.X @ data.X.T, data.y, 0.5
    alpha, steps = np.zeros(len(y)), 0
    while True:
        r, has_room, has_force = y - K @ (alpha * y), alpha < C - 1e-9, alpha > 1e-9
        i = int(np.where(np.where(y > 0, has_room, has_force), r, -math.inf).argmax())
        j = int(np.where(np.where(y > 0, has_force, has_room), r, math.inf).argmin())
        if r[i] - r[j] < 1e-4 or steps == MAX_STEPS:
            break
        alpha, steps = _shaped(step(K=K, y=y, alpha=alpha, i=i, j=j, C=C), len(y)), steps + 1
    readings = {
        "Steps": f"stopped at {steps}" if steps == MAX_STEPS else str(steps),
        "Σ αy": f"{round(float(alpha @ y), 6) + 0:.3g}",
        "αs out of range": str(np.sum((alpha < -1e-9) | (alpha > C + 1e-9))),
    }
    return _expansion(Given(), data, alpha, (r[i] + r[j]) / 2)._replace(readings=readings)


def _posterior(posterior: Function, data: Dataset, options: Options) -> Model:
    def at(Z: Values) -> Values:
        return _shaped(posterior(X=data.X, y=data.y, Z=Z, kernel=Given(1.5), noise=0.05), 2, len(Z))

    def reach(Z: Values) -> Values:
        if (variance := at(Z)[1]).min() < 0:
            raise Failed("Your function gave a negative variance on these points.")
        return 2 * np.sqrt(variance)

    return Model(lambda Z: at(Z)[0], reach=reach)


def _component(component: Function, data: Dataset, options: Options) -> Model:
    def at(Z: Values) -> Values:
        return _shaped(component(X=data.X, Z=Z, kernel=Given(8.0)), len(Z))

    sign = -1 if at(data.X) @ data.y < 0 else 1  # either is right, so match the points' colours
    return Model(lambda Z: sign * at(Z))


def _ridge(ridge: Function, data: Dataset, options: Options) -> Model:
    given = partial(ridge, X=data.X, y=data.y)
    return Model(lambda Z: _shaped(given(Z=Z, kernel=Given(1.5), penalty=0.1), len(Z)))


def _cross_validation(cross_validate: Function, data: Dataset, options: Options) -> Model:
    def classify(gamma: float, X_train: Any, y_train: Any, X_new: Any) -> Values:
        model = _svm(Given(gamma), np.asarray(X_train), np.asarray(y_train), 10)
        return np.where(model.f(np.asarray(X_new)) > 0, 1.0, -1.0)

    given = partial(cross_validate, X=data.X, y=data.y, k=5)
    means = {
        gamma: _shaped(given(classify=partial(classify, gamma)), 5).mean()
        for gamma in (0.01, 0.1, 1, 10, 100)
    }
    best, scaling = max(means, key=means.__getitem__), standardizer(data.X)
    model = _svm(Given(best), scaling(data.X), data.y, 10)
    readings = {"Chosen γ": f"{best:g}", "Its cross-validation accuracy": f"{means[best]:.1%}"}
    return Model(lambda X: model.f(scaling(X)), model.ringed, readings)


def _roc(roc: Function, data: Dataset, options: Options) -> Model:
    """Return an SVM that was trained on other points, with a threshold from the curve of these."""
    f = _svm(Given(0.1), data.X_test, data.y_test, 10).f
    values = f(data.X)
    thresholds = np.append(values.max() + 1, sorted({*values}, reverse=True))
    fpr, tpr = _shaped(roc(y=data.y, f=values), len(thresholds), 2).T
    best = int((tpr - fpr)[:-1].argmax())
    threshold = thresholds[best : best + 2].mean()  # between two points, so that none is on it
    readings = {
        "AUC": f"{np.diff(fpr) @ (tpr[1:] + tpr[:-1]) / 2:.3g}",
        "TPR": f"{tpr[best]:.3g}",
        "FPR": f"{fpr[best]:.3g}",
    }
    return Model(lambda X: f(X) - threshold, readings=readings)


def _data(name: str, n: int, noise: float) -> Callable[[Options], Dataset]:
    return lambda options: make_dataset(options.get("Points", name), n, noise)


def _off_centre(options: Options) -> Dataset:
    """Return shifted rings. Centred ones need only the squares, so a wrong map would not show."""
    data = make_dataset("circles", 50, 0.15)
    return data._replace(X=data.X + np.array([0.7, 0.4]))


DRAWINGS = {
    "smo-step": Drawing(
        _data("linear", 30, 0.7),
        _smo,
        "A linear SVM with C = 0.5, trained by your step on one pair after another.",
    ),
    "feature-map": Drawing(
        _off_centre,
        _feature_map,
        "A linear SVM with C = 0.1, trained on your features.",
    ),
    "decision-function": Drawing(
        _data("circles", 50, 0.25),
        _decision,
        "An RBF SVM that the lab has trained, with f(x) computed by your function.",
    ),
    "own-kernel": Drawing(
        _data("moons", 60, 0.2),
        _own_kernel,
        "An SVM trained with your function.",
        options={"Points": ["moons", "circles", "xor", "linear"], "C": ["1", "10", "100"]},
    ),
    "rbf-kernel": Drawing(
        _data("moons", 60, 0.2),
        _rbf_kernel,
        "An SVM with C = 10, trained with your kernel at γ = 3.",
    ),
    "cross-validation": Drawing(
        _data("moons", 60, 0.2),
        _cross_validation,
        "An RBF SVM with C = 10, and the γ from 0.01 to 100 that does best in your five rounds.",
    ),
    "roc-curve": Drawing(
        _data("unbalanced", 100, 0.1),
        _roc,
        "Validation points, and an SVM at the threshold where your curve has the most TPR − FPR.",
        has_margin=False,
    ),
    "perceptron": Drawing(
        _data("moons", 60, 0.2),
        _perceptron,
        "The boundary from your αs, after 20 passes with an RBF kernel.",
        rings="α is not 0",
        has_margin=False,
    ),
    "ridge": Drawing(
        _data("wave", 24, 0.3),
        _ridge,
        "Your predictions, with an RBF kernel and λ = 0.1.",
    ),
    "gp-posterior": Drawing(
        _data("wave", 8, 0.2),
        _posterior,
        "Your mean, and two standard deviations on each side, with an RBF kernel and λ = 0.05.",
    ),
    "kernel-pca": Drawing(
        _data("moons", 80, 0.05),
        _component,
        "Here f is your coordinate t, with an RBF kernel. Your function is not given the classes.",
        has_margin=False,
    ),
}


def scenery(data: Dataset) -> Scenery:
    positions = data.X if data.classes else np.column_stack([data.X, data.y])
    low, high = positions.min(axis=0) - 0.6, positions.max(axis=0) + 0.6
    if data.classes:  # a square, so that lengths are true in any square frame
        low, high = (low + high) / 2 + (high - low).max() * np.array([[-0.5], [0.5]])
    return {
        "xy": positions.round(4).ravel().tolist(),
        "labels": data.y.tolist() if data.classes else [],
        "box": np.column_stack([low, high]).ravel().tolist(),
        "axes": [*data.axes],
    }


def _nodes(data: Dataset, size: int) -> Values:
    left, right, bottom, top = scenery(data)["box"]
    if not data.classes:
        return np.linspace(left, right, 2 * size)[:, None]
    grid = np.meshgrid(np.linspace(left, right, size), np.linspace(bottom, top, size))
    return np.column_stack([axis.ravel() for axis in grid])


def _score(f: Values, data: Dataset) -> dict[str, str]:
    if data.classes:
        return {"On the wrong side": f"{np.sum(f * data.y <= 0)} of {len(f)}"}
    return {"Root mean square error": f"{np.sqrt(np.mean((f - data.y) ** 2)):.3g}"}


def _as_list(values: Values) -> Any:
    if not np.isfinite(values).all():
        raise Failed("The values of f are too large to draw.")
    return values.clip(-1e30, 1e30).round(6).tolist()


def _affordable_size(f: Callable[[Values], Values], X: Values) -> int:
    """Return the side of the finest grid that f fills in about a second, by the best of 3 runs."""
    seconds = min(timeit.repeat(lambda: f(X), number=1, repeat=3))
    return int(np.clip(math.sqrt(FIELD_SECONDS * len(X) / max(seconds, 1e-9)), COARSEST, FINEST))


def draw(
    drawing: Drawing, theirs: Function, right: Function | None, data: Dataset, options: Options
) -> Plotted:
    model = drawing.model(theirs, data, options)
    size = _affordable_size(model.f, data.X) if data.classes else FINEST
    nodes = _nodes(data, size)
    values = model.f(nodes)
    ours = drawing.model(right, data, options) if right else None
    right_values = ours.f(nodes) if ours else values
    reach = model.reach(nodes) if model.reach else np.zeros(0)
    right_reach = ours.reach(nodes) if ours and ours.reach else reach
    is_right = agree(right_values, values) and agree(right_reach, reach)
    readings = _score(model.f(data.X), data) | model.readings
    coarse = f"Your function is slow, so this is drawn from only {size} × {size} values."
    return {
        "values": _as_list(values),
        "right": [] if is_right else _as_list(right_values),
        "reach": _as_list(reach),
        "right_reach": [] if is_right else _as_list(right_reach),
        "ringed": model.ringed.tolist(),
        "readings": {name: text.replace("-", "−") for name, text in readings.items()},
        "note": coarse if size < FINEST / 3 else "",
    }
