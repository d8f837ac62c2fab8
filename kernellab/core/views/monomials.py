"""Monomials, and a kernel multiplied out into them."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from kernellab.core.support.arrays import Array

# A monomial lists its inputs, with repeats: (0, 0, 1) is x₁²x₂, and () is 1.
Monomial = tuple[int, ...]


def monomials(degrees: Iterable[int], p: int) -> Iterator[Monomial]:
    """Every monomial in p inputs, of each degree in turn."""
    for k in degrees:
        yield from combinations_with_replacement(range(p), k)


def orderings(monomial: Monomial) -> int:
    """How often the monomial turns up when (x·z)ᵏ is multiplied out: x₁x₂ twice, x₁² once."""
    repeats = math.prod(math.factorial(count) for count in Counter(monomial).values())
    return math.factorial(len(monomial)) // repeats


def evaluate(monomial: Monomial, X: Array) -> Array:
    """The monomial's value at each point."""
    return math.prod((X[:, column] for column in monomial), start=np.ones(len(X)))


class Series(NamedTuple):
    """k(x, z) = envelope(x) · envelope(z) · Σ coefficient(m) · m(x) · m(z), over monomials m."""

    degrees: range  # of the monomials; only the first few, if the series has no end
    coefficient: Callable[[Monomial], float]
    envelope: Callable[[Array], Array] | None = None
    envelope_label: str = ""
