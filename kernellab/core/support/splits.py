"""Samples, test splits and folds that keep both classes in proportion, and standardising."""

from typing import NamedTuple

import numpy as np

from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import EPSILON, Array, Indices
from kernellab.core.support.draws import Draws


def _shuffled_classes(y: Array, draws: Draws) -> tuple[Indices, Indices]:
    order = draws.permutation(len(y))
    return order[y[order] < 0], order[y[order] > 0]


def stratified_sample(y: Array, size: int, seed: int = 0) -> Indices:
    """At most `size` rows, in their original order. A rare class keeps at least two."""
    if len(y) <= size:
        return np.arange(len(y))
    rare, common = sorted(_shuffled_classes(y, Draws(seed, stream=10)), key=len)
    count = min(len(rare), max(2, round(size * len(rare) / len(y))))
    return np.sort(np.concatenate([rare[:count], common[: size - count]]))


def stratified_split(y: Array, test_share: float, seed: int = 0) -> tuple[Indices, Indices]:
    """The training rows and the test rows. Every class keeps a row for training."""
    held_out = np.zeros(len(y), dtype=bool)
    for rows in _shuffled_classes(y, Draws(seed, stream=11)):
        held_out[rows[: min(round(test_share * len(rows)), len(rows) - 1)]] = True
    return np.flatnonzero(~held_out), np.flatnonzero(held_out)


def stratified_folds(y: Array, count: int, seed: int = 0) -> Indices:
    """A fold number for each row, dealt out class by class like cards."""
    folds = np.empty(len(y), dtype=np.intp)
    folds[np.concatenate(_shuffled_classes(y, Draws(seed, stream=12)))] = np.arange(len(y)) % count
    return folds


class Scaling(NamedTuple):
    """x ↦ (x − mean) / deviation, column by column."""

    mean: Array
    deviation: Array

    def __call__(self, X: Array) -> Array:
        return (X - self.mean) / self.deviation


def standardizer(X: Array) -> Scaling:
    """The scaling that gives each column of X mean 0 and population deviation 1."""
    with np.errstate(all="ignore"):
        mean, deviation = X.mean(axis=0), X.std(axis=0)
    if not np.isfinite(deviation).all():
        raise InputError(
            "These values are too large to standardise. Use larger units.", "standardize"
        )
    # A constant column has no spread beyond rounding, so it is only centred.
    return Scaling(mean, np.where(deviation > 64 * EPSILON * np.abs(mean), deviation, 1.0))
