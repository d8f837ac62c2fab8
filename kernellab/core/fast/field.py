"""A function of two inputs on a grid: the plain way, and the short cuts that a grid allows."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from kernellab.core.expansion import Expansion
from kernellab.core.support.arrays import Array, product, spans
from kernellab.core.support.contract import Kernel
from kernellab.core.views.monomials import Series, monomials

Function = Callable[[Array], Array]

BAND = 16  # rows of a grid
NEGLIGIBLE = 1e-13  # a term of f as a share of its bias, which decides the sign far from the points


class Grid(NamedTuple):
    """Evenly spaced values of x₁ and of x₂. A field on it is indexed [x₂, x₁].

    For a function of one input `ys` is empty, and the field is a single row.
    """

    xs: Array
    ys: Array


FastField = Callable[[Expansion, Grid], Array]


class GridFunction(ABC):
    """A function that is no expansion, but has its own short cut to a field."""

    @abstractmethod
    def __call__(self, X: Array) -> Array: ...

    @abstractmethod
    def on_grid(self, grid: Grid) -> Array: ...


def plain_field(f: Function, grid: Grid) -> Array:
    """Evaluate f at every node: for an SVM, one kernel value per node and support vector."""
    if not len(grid.ys):
        return f(grid.xs[:, None])[None]
    nodes = np.empty((len(grid.ys), len(grid.xs), 2))
    nodes[..., 0], nodes[..., 1] = grid.xs, grid.ys[:, None]
    values = f(nodes.reshape(-1, 2))
    return values.reshape(*nodes.shape[:2], *values.shape[1:])


def has_fast_field(f: Function) -> bool:
    """Whether `field` knows a short cut for f."""
    return isinstance(f, GridFunction) or (isinstance(f, Expansion) and bool(f.kernel.fast_field))


def field(f: Function, grid: Grid) -> Array:
    """The same values as `plain_field`, by the quickest route that the kernel allows."""
    if isinstance(f, GridFunction):
        return f.on_grid(grid)
    if len(grid.ys) and isinstance(f, Expansion) and (short_cut := f.kernel.fast_field):
        return short_cut(f, grid)
    return plain_field(f, grid)


def polynomial_field(series: Series, f: Expansion, grid: Grid) -> Array:
    """f = Σ c[b, a] x₁ᵃ x₂ᵇ: a small matrix between two tables of powers."""
    size = series.degrees.stop

    def powers(values: Array) -> Array:
        return np.vander(values, size, increasing=True)

    c = np.zeros((size, size))
    for monomial in monomials(series.degrees, 2):
        c[monomial.count(1), monomial.count(0)] = series.coefficient(monomial)
    c *= product(powers(f.centres[:, 1]).T * f.weights, powers(f.centres[:, 0]))
    c[0, 0] += f.bias
    return product(product(powers(grid.ys), c), powers(grid.xs).T)


def factored_field(f: Expansion, grid: Grid) -> Array:
    """exp(−γ(a + b)) = exp(−γa) · exp(−γb): one table per axis, and one product."""
    across = f.kernel.values(f.centres[:, :1], grid.xs[:, None])
    up = f.kernel.values(grid.ys[:, None], f.centres[:, 1:]) * f.weights
    if len(up) <= 4 * BAND:
        return product(up, across) + f.bias
    # A narrow kernel reaches each band of rows from only a few of the centres.
    values = np.full((len(grid.ys), len(grid.xs)), f.bias, dtype=np.float64)
    for rows in spans(len(up), 1, BAND):
        is_near = np.abs(up[rows]).max(axis=0) > NEGLIGIBLE * abs(f.bias)
        values[rows] += product(up[rows].compress(is_near, axis=1), across[is_near])
    return values


def gaussian_field(gamma: float, f: Expansion, grid: Grid) -> Array:
    """A sum of Gaussians is so smooth that a few dozen nodes a side fix it to within 1e-8.

    On a half-width L, interpolating at m Chebyshev nodes errs by about exp(−m² / 4γL²) per unit
    of weight.
    """
    digits = math.log(1e9 * (1 + np.abs(f.weights).sum()))
    halves = [(axis[-1] - axis[0]) / 2 for axis in grid]
    counts = [2 * abs(half) * math.sqrt(gamma * digits) + 6 for half in halves]
    if not max(counts) < min(1.5 * len(f.weights), len(grid.xs) / 2, len(grid.ys) / 2):
        return factored_field(f, grid)
    across = _chebyshev(4 * math.ceil(counts[0] / 4), len(grid.xs))
    up = _chebyshev(4 * math.ceil(counts[1] / 4), len(grid.ys))
    xs, ys = grid.xs[0] + halves[0] * (across.nodes + 1), grid.ys[0] + halves[1] * (up.nodes + 1)
    return up(across(factored_field(f, Grid(xs, ys)).T).T)


def sum_field(parts: list[Kernel], f: Expansion, grid: Grid) -> Array:
    """Each part of a sum takes its own short cut."""
    first, second = (field(replace(f, kernel=part, bias=0.0), grid) for part in parts)
    return first + second + f.bias


def scaled_field(kernel: Kernel, factor: float, f: Expansion, grid: Grid) -> Array:
    """The factor moves from the kernel to the weights."""
    return field(replace(f, kernel=kernel, weights=factor * f.weights), grid)


def normalized_field(kernel: Kernel, inverse_lengths: Function, f: Expansion, grid: Grid) -> Array:
    """One length moves to the weights, and the other out of the sum."""
    inner = Expansion(kernel, f.centres, f.weights * inverse_lengths(f.centres))
    return field(inner, grid) * plain_field(inverse_lengths, grid) + f.bias


class _Interpolation(NamedTuple):
    """From values at some nodes to an even grid. Both are symmetric about 0, which halves the work.

    `even` and `odd` take those parts of a function to the first half of the grid.
    """

    nodes: Array
    even: Array
    odd: Array
    size: int

    def __call__(self, values: Array) -> Array:
        """A row for each line of the grid, from a row for each node."""
        half = len(values) // 2
        first, mirrored = values[:half], values[::-1][:half]
        even, odd = product(self.even, first + mirrored), product(self.odd, first - mirrored)
        rows = np.empty((self.size, values.shape[1]))
        np.add(even, odd, out=rows[: len(even)])
        np.subtract(even, odd, out=rows[::-1][: len(even)])
        return rows


@lru_cache(maxsize=32)
def _chebyshev(m: int, size: int) -> _Interpolation:
    """From an even number m of nodes in [−1, 1], by the barycentric formula."""
    angles = np.pi * (np.arange(m) + 0.5) / m
    nodes = np.cos(angles)
    offsets = np.linspace(-1, 1, size)[: (size + 1) // 2, None] - nodes
    offsets[offsets == 0] = 1e-100  # a grid line on a node takes that node's value
    weights = np.sin(angles) * (-1.0) ** np.arange(m) / offsets
    weights /= 2 * weights.sum(axis=1, keepdims=True)
    first, mirrored = weights[:, : m // 2], weights[:, ::-1][:, : m // 2]
    return _Interpolation(nodes, first + mirrored, first - mirrored, size)
