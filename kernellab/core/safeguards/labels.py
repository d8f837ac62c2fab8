"""The checks on y."""

from numbers import Number
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array, as_points, is_missing


def as_labels(y: ArrayLike | None, n: int) -> NDArray[Any]:
    """One label for each of n points, from a list or from a single column. None may be missing."""
    if y is None:
        raise InputError("y should be a 1d array of labels, not None.", "y")
    try:
        labels = np.asarray(y)
    except ValueError:
        raise InputError("y must have one label for each point, not uneven rows.", "y") from None
    if labels.shape not in ((n,), (n, 1)):
        found = f"not shape {labels.shape}"
        raise InputError(f"y must have one label for each of {n} points, {found}.", "y")
    if labels.dtype.kind == "c":
        raise InputError("Complex data not supported in y. Use real numbers or words.", "y")
    labels = labels.ravel()
    if labels.dtype.kind in "OU":
        # Among words NumPy turns a NaN into the word "nan", so look at what was given.
        missing = np.array([is_missing(label) for label in np.asarray(y, dtype=object).flat])
    else:
        missing = labels != labels
    if missing.any():
        row = missing.argmax()
        raise InputError(f"y has a missing label (NaN) at row {row} (counting from 0).", "y")
    return labels


def as_targets(y: ArrayLike | None, n: int) -> Array:
    """One finite number for each of n points, for a regression."""
    given = as_labels(y, n)
    if given.dtype.kind not in "biuf":
        for value in given.tolist():
            if not isinstance(value, Number | np.bool_):
                raise InputError(
                    f"y has labels such as {value!r}, but a regression needs numbers. Convert "
                    "them, or for two classes use KernelSVM or KernelPerceptron.",
                    "y",
                )
    return as_points(given[:, None], "y")[:, 0].copy()


def two_classes(y: ArrayLike, n: int) -> tuple[NDArray[Any], Array]:
    """The two labels in order, and −1 or +1 for each point."""
    labels = as_labels(y, n)
    if n < 2:
        found = "is only one point, and so only one class" if n else "are no points"
        raise InputError(f"There {found}. Training needs at least one of each of two classes.", "X")
    distinct = set(labels.tolist())
    if len(distinct) == 1:
        raise InputError("All the points are in one class. Add a point of a second class.", "y")
    if len(distinct) > 2:
        found = f"{len(distinct)} classes"
        if any(isinstance(label, float) and label % 1 for label in distinct):
            found += ", and looks like a continuous quantity"
        raise InputError(f"y has {found}. Only binary classification is supported.", "y")
    if len({isinstance(label, str) for label in distinct}) > 1:
        raise InputError("y mixes words with numbers. Use one kind of label.", "y")
    classes = np.array(sorted(distinct), dtype=labels.dtype)
    return classes, np.where(labels == classes[1], 1.0, -1.0)
