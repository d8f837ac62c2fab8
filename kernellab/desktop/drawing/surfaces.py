"""A model's functions over one or two of the user's columns, for any steps and any estimator."""

from dataclasses import replace
from typing import Any

import numpy as np

from kernellab.core import multiclass
from kernellab.core.expansion import Expansion
from kernellab.core.fast.field import Function, Grid, GridFunction, plain_field
from kernellab.core.interop.adapter import target_of
from kernellab.core.support.arrays import Array, Indices
from kernellab.lab.regions import Regions

MAX_BLOCK_VALUES = 2_000_000  # of inputs, in one call of the model


class Surfaces:
    """Several functions that are worked out together, because each call of a pipeline is slow.

    `values` gives a column for each function. The model has `width` inputs.
    """

    def __init__(self, values: Function, count: int, width: int) -> None:
        self._values, self._count, self._block = values, count, MAX_BLOCK_VALUES // width + 1
        self._last: tuple[object, Array] = None, np.zeros(0)
        self.functions = [Surface(self, k) for k in range(count)]

    def __call__(self, X: Array) -> Array:
        blocks = [self._values(X[k : k + self._block]) for k in range(0, len(X), self._block)]
        return np.concatenate([np.zeros((0, self._count)), *blocks])

    def on_grid(self, grid: Grid) -> Array:
        key = grid.xs.tobytes(), grid.ys.tobytes()
        if key != self._last[0]:
            self._last = key, plain_field(self, grid)
        return self._last[1]


class Surface(GridFunction):
    """One of some `Surfaces`."""

    def __init__(self, surfaces: Surfaces, column: int) -> None:
        self._surfaces, self._column = surfaces, column

    def __call__(self, X: Array) -> Array:
        return self._surfaces(X)[:, self._column]

    def on_grid(self, grid: Grid) -> Array:
        return self._surfaces.on_grid(grid)[..., self._column]


class TieBreakingRegions(Regions):
    """Those of `SVC(break_ties=True)`, in which the decision values settle a tied vote."""

    def winners(self, values: Array) -> Indices:
        scores = multiclass.class_scores(np.moveaxis(values, 0, -1), self.pairs)
        return np.array(self.classes)[scores.argmax(axis=-1)]


def sliced(f: Expansion, columns: list[int], held: Array) -> Expansion:
    """f over some columns, with the others at `held`, for a kernel that is a product over columns.

    Each held column's factor is the same everywhere in the slice, so it joins the weights.
    """
    centres = np.tile(held, (len(f.centres), 1))
    others = np.setdiff1d(np.arange(len(held)), columns)
    centres[:, others] = f.centres[:, others]
    factors = f.kernel.values(centres, held[None])[:, 0] if len(centres) else 1.0
    return replace(f, centres=f.centres[:, columns], weights=f.weights * factors)


def _lead(estimator: Any, X: Any, classes: int) -> Array | float:
    """How far the best class's score is above the next, which is 0 on a smooth border."""
    for method in "decision_function", "predict_proba":
        if hasattr(estimator, method):
            scores = np.asarray(getattr(estimator, method)(X), dtype=np.float64)
            if scores.ndim == 1:
                return np.abs(scores) + 1e-12
            if scores.shape[1] == classes:
                ordered = np.sort(scores, axis=1)
                return np.nan_to_num(ordered[:, -1] - ordered[:, -2], posinf=1e6) + 1e-12
    return 1.0


def predicted_values(estimator: Any, X: Any) -> Array:
    """A column for each function by which any estimator is drawn.

    A classifier's functions take their signs from `predict`, so its regions are true whatever its
    scores mean. Two classes have one function, and more have one for each class.
    """
    target = target_of(estimator)
    if target != "classes":
        method = estimator.predict if target == "numbers" else estimator.decision_function
        values = np.asarray(method(X), dtype=np.float64)
        return values.reshape(len(values), -1)
    classes = estimator.classes_
    signs = np.where(np.asarray(estimator.predict(X)).reshape(-1, 1) == classes, 1.0, -1.0)
    values = signs * np.reshape(_lead(estimator, X, len(classes)), (-1, 1))
    return values[:, 1:] if len(classes) == 2 else values
