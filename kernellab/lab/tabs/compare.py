"""A map of cross-validated accuracy over C and one setting of the kernel."""

from typing import TypedDict

import numpy as np

from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.splits import standardizer, stratified_folds, stratified_sample
from kernellab.lab.jobs import Job, staged
from kernellab.lab.kernels import keys_used, make_kernel
from kernellab.lab.points import Points
from kernellab.lab.session import fit
from kernellab.lab.sources import load_points
from kernellab.lab.wire import Settings

FOLDS = 5
MOST_POINTS = 300
CS = [0.01, 0.1, 1.0, 10.0, 100.0, 1000.0]
ACROSS: dict[str, list[float]] = {
    "gamma": [0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0],
    "degree": [1, 2, 3, 4, 5, 6],
}


class AccuracyMap(TypedDict):
    key: str | None
    columns: list[float]
    rows: list[float]
    scores: list[float | None]  # row by row, as far as the work has got
    folds: int
    used: int
    total: int


def cross_validate(settings: Settings, points: Points) -> Job[float | None]:
    """The share of points that are right when their own fold is left out of training.

    A fold whose solver stops far from its optimum says nothing of these settings.
    """
    rows = stratified_sample(points.y, MOST_POINTS)
    X, y = points.data.X[rows], points.y[rows]
    folds, right = stratified_folds(y, FOLDS), 0
    for fold in range(min(FOLDS, len(y))):
        train = folds != fold
        seen = standardizer(X[train])(X) if points.scaling else X
        fitted = yield from staged(fit(settings | {"solver": "fast"}, seen[train], y[train]), None)
        if fitted.standing == "far":
            return None
        right += int(np.count_nonzero((fitted.f(seen[~train]) > 0) == (y[~train] > 0)))
    return right / len(y)


def search(settings: Settings) -> Job[AccuracyMap]:
    """Yields the map as it fills. A kernel with no gamma gets its degree across, or one column."""
    points = load_points(settings)
    if min(np.count_nonzero(points.y > 0), np.count_nonzero(points.y < 0)) < 2:
        raise InputError("Cross-validation needs at least two points of each class.", "edits")
    used = keys_used(make_kernel(settings))
    key = next((key for key in ACROSS if key in used), None)
    result: AccuracyMap = {
        "key": key,
        "columns": ACROSS[key] if key else [0],
        "rows": CS,
        "scores": [],
        "folds": FOLDS,
        "used": min(len(points.ids), MOST_POINTS),
        "total": len(points.ids),
    }
    cells = [{"C": C} | ({key: value} if key else {}) for C in CS for value in result["columns"]]
    for done, cell in enumerate(cells):
        yield {"partial": result, "share": done / len(cells)}
        try:
            result["scores"].append((yield from cross_validate(settings | cell, points)))
        except InputError:  # one cell's overflow need not spoil the map
            result["scores"].append(None)
    return result
