"""Array types, the checks on what callers pass in, and one matrix product."""

import math
import sys
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kernellab.core.safeguards.errors import InputError

Array = NDArray[np.float64]
Indices = NDArray[np.intp]

EPSILON = sys.float_info.epsilon


def as_points(values: ArrayLike, name: str = "X") -> Array:
    """Return `values` as an (n, p) array of finite numbers, or say what is wrong with them."""
    try:
        X = np.asarray(values, dtype=np.float64)
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError(f"{name} must be a table of numbers: {error}") from None
    if X.shape == (0,):
        raise InputError("There are no points. Add at least one of each class.")
    if X.ndim != 2 or X.shape[1] == 0:
        raise InputError(f"{name} must have one row per point, not the shape {X.shape}.")
    if not np.isfinite(X).all():
        row, column = np.argwhere(~np.isfinite(X))[0]
        found = "NaN" if np.isnan(X[row, column]) else "infinity"
        raise InputError(f"{name} has {found} at row {row}, column {column} (counting from 0).")
    return X


def require_number(
    name: str, value: Any, low: float = -math.inf, high: float = math.inf, whole: bool = False
) -> None:
    """Refuse anything but a finite number from `low` to `high`."""
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if not is_number or not abs(value) <= sys.float_info.max:
        raise InputError(f"{name} must be a finite number, not {value!r}.")
    if whole and value != int(value):
        raise InputError(f"{name} must be a whole number, not {value}.")
    if not low <= value <= high:
        allowed = f"at least {low}" if high == math.inf else f"from {low} to {high}"
        raise InputError(f"{name} must be {allowed}, not {value}.")


def product(A: Array, B: Array) -> Array:
    """A @ B for two matrices. In the browser NumPy has no BLAS, and einsum is twice as fast."""
    if sys.platform == "emscripten":
        return np.einsum("ik,kj->ij", A, np.ascontiguousarray(B))
    return A @ B
