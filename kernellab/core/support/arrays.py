"""Array types, the checks on what callers pass in, and one matrix product."""

import math
import sys
from contextlib import suppress
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kernellab.core.safeguards.errors import InputError

Array = NDArray[np.float64]
Indices = NDArray[np.intp]

EPSILON = sys.float_info.epsilon

# scikit-learn works these out from the data. A kernel here is fixed before it sees any.
NAMED_GAMMAS = {"scale": "1 / (X.shape[1] * X.var())", "auto": "1 / X.shape[1]"}


def as_points(values: ArrayLike, name: str = "X") -> Array:
    """Return `values` as an (n, p) array of finite numbers, or say what is wrong with them.

    Some messages have scikit-learn's wording, which its checks ask for and its users know.
    """
    X = _as_floats(values, name)
    if X.shape == (0,):
        raise InputError("There are no points. Add at least one of each class.", name)
    if X.ndim != 2:
        cure = f" Reshape your data: {name}.reshape(-1, 1) is one input, and [{name}] one point."
        shape = f"{name} must have one row per point, not the shape {X.shape}."
        raise InputError(shape + cure * (X.ndim == 1), name)
    if not X.shape[1]:
        found = f"0 feature(s) (shape={X.shape})"
        raise InputError(f"{name} has {found} while a minimum of 1 is required.", name)
    if not np.isfinite(X).all():
        row, column = np.argwhere(~np.isfinite(X))[0]
        found = "NaN" if np.isnan(X[row, column]) else "infinity"
        place = f"row {row}, column {column} (counting from 0)"
        raise InputError(f"{name} has {found} at {place}.", name)
    return X


def _as_floats(values: ArrayLike, name: str) -> Array:
    if hasattr(type(values), "toarray"):
        raise InputError(f"{name} is a sparse matrix. Make it dense with {name}.toarray().", name)
    try:
        given = np.asarray(values)
        if given.dtype == object:
            with suppress(TypeError):  # from pandas's NA, or from a complex number
                return given.astype(np.float64)
            cells = [math.nan if is_missing(cell) else cell for cell in given.flat]
            given = np.array(cells).reshape(given.shape)
        if given.dtype.kind != "c":
            return given.astype(np.float64, copy=False)
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError(f"{name} must be a table of numbers: {error}", name) from None
    cure = "Give the real and imaginary parts as separate columns."
    raise InputError(f"Complex data not supported in {name}. {cure}", name)


def is_missing(value: object) -> bool:
    """Whether this is None, NaN, or pandas's NA."""
    try:
        return value is None or bool(value != value)
    except TypeError:  # NA is neither equal nor unequal to itself
        return True


def require_number(
    name: str, value: Any, low: float = -math.inf, high: float = math.inf, whole: bool = False
) -> None:
    """Refuse anything but a finite number from `low` to `high`, as the setting `name`."""
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if not is_number or not abs(value) <= sys.float_info.max:
        line = NAMED_GAMMAS.get(value) if name == "gamma" and isinstance(value, str) else None
        cure = f" Write gamma={line}." if line else ""
        raise InputError(f"{name} must be a finite number, not {value!r}.{cure}", name)
    if whole and value != int(value):
        raise InputError(f"{name} must be a whole number, not {value}.", name)
    if not low <= value <= high:
        allowed = f"at least {low}" if high == math.inf else f"from {low} to {high}"
        raise InputError(f"{name} must be {allowed}, not {value}.", name)


def product(A: Array, B: Array) -> Array:
    """A @ B for two matrices. In the browser NumPy has no BLAS, and einsum is twice as fast."""
    if sys.platform == "emscripten":
        return np.einsum("ik,kj->ij", A, np.ascontiguousarray(B))
    return A @ B
