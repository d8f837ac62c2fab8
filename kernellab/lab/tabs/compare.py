"""A map of cross-validated scores over one setting of the learner and one of the kernel.

Only the training points are used. The page's Compare tab and `kernellab fit --tune` both use this.
"""

from collections.abc import Collection
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.core.support.splits import standardizer, stratified_folds, stratified_sample
from kernellab.lab.data.points import Points
from kernellab.lab.data.sources import load_points, scaling_for
from kernellab.lab.jobs import Job, staged
from kernellab.lab.kernels import keys_used, make_kernel
from kernellab.lab.session import effective, fit, learner_of, require_target
from kernellab.lab.settings import SETTINGS, applies
from kernellab.lab.wire import Settings

FOLDS = 5
MAX_POINTS = 300  # in the page; more are sampled
KERNEL_GRIDS: dict[str, list[float]] = {
    "gamma": [0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0],
    "degree": [1, 2, 3, 4, 5, 6],
    "length": [1, 2, 3, 4, 5, 6],
}
# Squared distances grow with the number of inputs, so past this many the useful γ is smaller.
FEW_INPUTS, GAMMAS_FOR_MANY = 8, [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0]


class AccuracyMap(TypedDict):
    """For a number, each score is an error."""

    key: str | None
    columns: list[float]
    rows: list[float]
    scores: list[float | None]  # row by row, as far as the work has got
    best: int | None  # the place in `scores` of the first of the best, once all are known
    folds: int
    used: int
    total: int
    caution: str  # why the scores are less sure than they look, if they are


def _fold_score(
    settings: Settings, points: Points, X: Array, y: Array, is_left_out: NDArray[np.bool_]
) -> Job[float | None]:
    """Train on the other rows, scaled by them alone, and score those that are left out.

    X and y are in the user's units. None if the solver stops far from its optimum.
    """
    train, scaling = ~is_left_out, points.scaling
    unit, zero = points.y_scale or (1.0, 0.0)
    if points.scaling and applies(SETTINGS["standardize"], settings):
        scaling = scaling_for(points.data, X[train], settings)
        if points.y_scale:
            (zero,), (unit,) = standardizer(y[train, None])
    seen = scaling(X) if scaling else X
    targets, many = (y[train] - zero) / unit, points.has_many_classes
    job = fit(settings | {"solver": "fast"}, seen[train], targets, many=many, y_unit=unit)
    fitted = yield from staged(job, None)
    if fitted.convergence == "far":
        return None
    if points.has_classes:
        return float(np.mean(fitted.predict(seen[is_left_out]) == np.maximum(y[is_left_out], 0)))
    f = fitted.expansion.kernel.require_finite(fitted.f(seen[is_left_out]))
    return float(np.sqrt(np.mean((unit * f + zero - y[is_left_out]) ** 2)))


def cross_validate(
    settings: Settings, points: Points, limit: int = MAX_POINTS
) -> Job[float | None]:
    """The mean over the folds of the accuracy, or of the root mean squared error.

    It uses a sample of at most `limit` training points. None if any fold gives no model.
    """
    rows = stratified_sample(points.strata, limit)
    X, y = points.data.X[rows], points.data.y[rows]
    folds, scores = stratified_folds(points.strata[rows], FOLDS), []
    for fold in range(min(FOLDS, len(y))):
        score = yield from _fold_score(settings, points, X, y, folds == fold)
        if score is None:
            return None
        scores.append(score)
    return float(np.mean(scores))


def _check_sizes(points: Points, limit: int) -> str:
    """Refuse points that cannot be split into folds. Return a caution if a class is small."""
    if not points.has_classes:
        if len(points.ids) < 2:
            raise InputError("Cross-validation needs at least two points. Add some.", "edits")
        return ""
    if len(points.classes_present) < 2:
        raise InputError("Cross-validation needs two points of each class. Add some.", "edits")
    counts = np.bincount(points.class_numbers[stratified_sample(points.strata, limit)])
    smallest = min(points.classes_present, key=lambda number: counts[number])
    name, count = points.data.classes[smallest], counts[smallest]
    cure = "Add points to that class, or leave it out."
    if count < 2:
        cause = "Cross-validation needs at least two points of each class"
        raise InputError(f"{cause}, and “{name}” has one for training. {cure}", "edits")
    if count >= FOLDS:
        return ""
    return f"Only {count} of these points are of “{name}”, so some folds do not test it. {cure}"


def searched_key(settings: Settings) -> str | None:
    """The kernel's own setting that the map has across it, if it uses one that can be searched."""
    used = keys_used(make_kernel(settings))
    return next((key for key in KERNEL_GRIDS if key in used), None)


def cells_of(found: AccuracyMap, settings: Settings) -> list[Settings]:
    """The settings that each of a map's scores is for."""
    sweep, key = learner_of(settings).sweep, found["key"]
    return [
        ({sweep.key: down} if sweep else {}) | ({key: across} if key else {})
        for down in found["rows"]
        for across in found["columns"]
    ]


def search_grid(
    settings: Settings, points: Points, limit: int = MAX_POINTS, fixed: Collection[str] = ()
) -> Job[AccuracyMap]:
    """Score every cell, and yield the map as it fills. The `fixed` settings keep their values."""
    require_target(settings, points)
    learner = learner_of(settings)
    if not (sweep := learner.sweep):
        cure = "Choose the SVM, logistic regression or a regression."
        raise InputError(f"{learner.label} has no setting to tune. {cure}", "learner")
    settings, key = effective(settings, points), searched_key(settings)
    key = None if key in fixed else key
    is_wide = key == "gamma" and points.form == "columns" and points.inputs > FEW_INPUTS
    result: AccuracyMap = {
        "key": key,
        "columns": GAMMAS_FOR_MANY if is_wide else KERNEL_GRIDS[key] if key else [0],
        "rows": [settings[sweep.key]] if sweep.key in fixed else sweep.values,
        "scores": [],
        "best": None,
        "folds": min(FOLDS, len(points.ids)),
        "used": min(len(points.ids), limit),
        "total": len(points.ids),
        "caution": _check_sizes(points, limit),
    }
    cells, scores = cells_of(result, settings), result["scores"]
    for done, cell in enumerate(cells):
        yield {"stage": "Cross-validating", "partial": result, "share": done / len(cells)}
        try:
            scores.append((yield from cross_validate(settings | cell, points, limit)))
        except InputError:  # one cell's overflow need not spoil the map
            scores.append(None)
    # Equal accuracies can differ in their last digit, from the order in which folds are added.
    ranked = {
        place: round(score, 12) if points.has_classes else -score
        for place, score in enumerate(scores)
        if score is not None
    }
    result["best"] = max(ranked, key=ranked.__getitem__, default=None)
    return result


def search(settings: Settings) -> Job[AccuracyMap]:
    """The map for the lab's points. A kernel with no γ gets its degree across, or one column."""
    return (yield from search_grid(settings, load_points(settings)))
