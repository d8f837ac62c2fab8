"""Cross-validation: score each part of the data with a model that was trained on the rest."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from kernellab.core.safeguards.errors import InputError
from kernellab.core.safeguards.labels import as_targets, two_classes
from kernellab.core.support.arrays import Array, require_number
from kernellab.core.support.classifier import Classifier
from kernellab.core.support.given import as_kernel, as_square, is_precomputed
from kernellab.core.support.regressor import Regressor
from kernellab.core.support.splits import stratified_folds


def cross_validate(model: Any, X: ArrayLike, y: ArrayLike, folds: int = 5, seed: int = 0) -> Array:
    """The model's `score` on each fold. Classes keep their proportions. `model` is unchanged."""
    if not isinstance(model, Classifier | Regressor):
        raise InputError("Cross-validation needs a classifier or a regression to score.", "model")
    is_matrix = is_precomputed(model.kernel)
    points = as_square(X) if is_matrix else as_kernel(model.kernel).inputs(X)
    if isinstance(model, Classifier):
        classes, sides = two_classes(y, len(points))
        targets, most = classes[(sides > 0).astype(np.intp)], len(points)
        if min(np.count_nonzero(sides > 0), np.count_nonzero(sides < 0)) < 2:
            raise InputError("Cross-validation needs at least two points of each class.", "y")
    else:  # R² means nothing on a single point
        targets, sides, most = as_targets(y, len(points)), np.ones(len(points)), len(points) // 2
        if most < 2:
            raise InputError("Cross-validation of a regression needs at least four points.", "X")
    require_number("folds", folds, 2, most, whole=True)
    require_number("seed", seed, 0, whole=True)

    scores, numbers = [], stratified_folds(sides, int(folds), seed)
    for fold in range(int(folds)):
        train, test = numbers != fold, numbers == fold
        # A matrix has a column for each point too, and the model may see only the training ones.
        seen = points[:, train] if is_matrix else points
        fresh: Any = type(model)(**model.get_params(deep=False))
        scores.append(fresh.fit(seen[train], targets[train]).score(seen[test], targets[test]))
    return np.array(scores)
