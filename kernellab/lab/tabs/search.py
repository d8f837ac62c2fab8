"""A map of cross-validated accuracy over C and gamma."""

import numpy as np

from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.splits import standardizer, stratified_folds, stratified_sample
from kernellab.lab.jobs import Data, Job
from kernellab.lab.points import UNSCALED, Points
from kernellab.lab.session import fit
from kernellab.lab.settings import SETTINGS, Settings, applies, make_model

FOLDS = 5
MOST_POINTS = 300
CS = [0.01, 0.1, 1.0, 10.0, 100.0, 1000.0]
GAMMAS = [0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0]


def cross_validate(settings: Settings, points: Points) -> Job[float]:
    """The share of points that are right when their own fold is left out of training."""
    rows = stratified_sample(points.y, MOST_POINTS)
    X, y = points.data.X[rows], points.y[rows]
    folds, right = stratified_folds(y, FOLDS), 0
    for fold in range(min(FOLDS, len(y))):
        train = folds != fold
        scale = UNSCALED if points.scaling is UNSCALED else standardizer(X[train])
        model = make_model(settings | {"solver": "fast"})
        for _ in fit(model, scale(X[train]), y[train]):
            yield None
        right += int(np.count_nonzero(model.predict(scale(X[~train])) == y[~train]))
    return right / len(y)


def search(settings: Settings, points: Points) -> Job[Data]:
    """Yields the map as it fills. A kernel with no gamma gets its degree across, or one column."""
    if min(np.count_nonzero(points.y > 0), np.count_nonzero(points.y < 0)) < 2:
        raise InputError("Cross-validation needs at least two points of each class.")
    make_model(settings)  # a formula that cannot be read is an error, not an empty map
    across: tuple[str | None, list[float]] = (None, [0])
    if applies(SETTINGS["gamma"], settings):
        across = ("gamma", GAMMAS)
    elif applies(SETTINGS["degree"], settings):
        across = ("degree", [1, 2, 3, 4, 5, 6])
    key, columns = across
    scores: list[float | None] = []
    result: Data = {"key": key, "columns": columns, "rows": CS, "scores": scores, "folds": FOLDS}
    result |= {"used": min(len(points.ids), MOST_POINTS), "total": len(points.ids)}
    for C in CS:
        for value in columns:
            yield result
            cell = settings | {"C": C} | ({key: value} if key else {})
            try:
                scores.append((yield from cross_validate(cell, points)))
            except ValueError:  # one cell's overflow need not spoil the map
                scores.append(None)
    return result
