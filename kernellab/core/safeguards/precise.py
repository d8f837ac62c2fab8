"""Arithmetic to about 32 digits, with each number held as a sum of two floats (Dekker, 1971).

NumPy's `longdouble` would not do: on several platforms it is an ordinary float.
"""

import math
from typing import NamedTuple

import numpy as np

from kernellab.core.support.arrays import Array

SPLITTER = 2.0**27 + 1  # cuts a float into halves whose products are exact


class Precise(NamedTuple):
    """high + low, where low holds the digits that do not fit in high."""

    high: Array
    low: Array


def total(values: Array) -> float:
    """The sum, rounded only once. Most of a β is zeros, which are quicker to drop than to add."""
    return math.fsum(values[values != 0].tolist())


def exact_sum(a: Array, b: Array) -> Precise:
    """a + b, and what rounding took from it."""
    high = a + b
    from_b = high - a
    return Precise(high, (a - (high - from_b)) + (b - from_b))


def _halves(a: Array) -> tuple[Array, Array]:
    scaled = SPLITTER * a
    top = scaled - (scaled - a)
    return top, a - top


def exact_product(a: Array, b: Array) -> Precise:
    """a · b, and what rounding took from it."""
    (a1, a2), (b1, b2), high = _halves(a), _halves(b), a * b
    return Precise(high, ((a1 * b1 - high) + a1 * b2 + a2 * b1) + a2 * b2)


def plus(a: Precise, b: Precise) -> Precise:
    high, low = exact_sum(a.high, b.high)
    return Precise(high, low + (a.low + b.low))


def times(a: Precise, b: Precise) -> Precise:
    high, low = exact_product(a.high, b.high)
    return Precise(high, low + (a.high * b.low + a.low * b.high))


def _power(base: Precise, exponent: int) -> Precise:
    if exponent == 1:
        return base
    half = _power(times(base, base), exponent // 2)
    return times(half, base) if exponent % 2 else half


def precise_polynomial(X: Array, Z: Array, coef0: float, degree: int) -> Precise:
    """(x·z + coef0)^degree for each pair of points."""
    high, low = np.full((len(X), len(Z)), float(coef0)), np.zeros((len(X), len(Z)))
    for x, z in zip(X.T, Z.T, strict=True):
        term = exact_product(x[:, None], z)
        high, lost = exact_sum(high, term.high)
        low += lost + term.low
    return _power(exact_sum(high, low), degree)


def precise_scores(K: Precise, beta: Array, b: float) -> Array:
    """Kβ + b. Of m terms, cancellation costs at most 4m³ε² times the largest."""
    high, low = exact_product(K.high, beta)
    # Adding a large power of 2 rounds every term to one grid, on which sums are exact.
    exponents = np.frexp(len(beta) * np.abs(high).max(axis=1, keepdims=True, initial=0))[1]
    large = np.ldexp(2.0, exponents)
    coarse = (large + high) - large
    return (coarse.sum(axis=1) + b) + ((high - coarse) + (low + K.low * beta)).sum(axis=1)
