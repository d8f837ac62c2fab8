"""Kernels, each beside the feature map φ that it stands for: k(x, z) = φ(x)·φ(z).

Throughout, X is (n, p) and Z is (m, p): one row per point, one column per input.
"""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, fields
from itertools import combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array, as_points, product, require_number

OVERFLOW = "The kernel values overflow. Standardise the inputs, or lower the degree."
MOST_FEATURE_VALUES = 250_000_000  # 2 GB

# A monomial lists its inputs, with repeats: (0, 0, 1) is x₁²x₂, and () is 1.
Monomial = tuple[int, ...]


@dataclass(frozen=True)
class Kernel(ABC):
    """A similarity between two points. `kernel(X, Z)` is the (n, m) matrix of its values."""

    def __call__(self, X: ArrayLike, Z: ArrayLike | None = None) -> Array:
        left = self.inputs(X)
        right = left if Z is None else self.inputs(Z, "Z")
        if left.shape[1] != right.shape[1]:
            raise InputError(f"X has {left.shape[1]} columns, but Z has {right.shape[1]}.")
        with np.errstate(all="ignore"):
            K = self.values(left, right)
        if not np.isfinite(K).all():
            raise InputError(OVERFLOW)
        return K

    @abstractmethod
    def values(self, X: Array, Z: Array) -> Array:
        """The formula itself, on arrays that have been checked."""

    def inputs(self, X: ArrayLike, name: str = "X") -> Array:
        """X as `values` takes it, or an error that says what is wrong with it."""
        return as_points(X, name)

    def diagonal(self, X: Array) -> Array:
        """k(x, x) for each point, without the rest of the matrix."""
        blocks = (X[start : start + 32] for start in range(0, len(X), 32))
        return np.concatenate([self.values(block, block).diagonal() for block in blocks])

    @property
    def always_psd(self) -> bool:
        """Whether a theorem makes every Gram matrix positive semi-definite."""
        return False

    @property
    def is_local(self) -> bool:
        """Whether k(x, x) = 1, and k(x, z) fades to 0 with the distance between x and z."""
        return False

    def has_features(self, p: int) -> bool:
        """Whether `features` can write φ out, on p inputs."""
        return self.always_psd and self.feature_dimension(p) < math.inf

    def feature_dimension(self, p: int) -> int | float:
        """How many coordinates φ has on p inputs; infinite when no finite map is known."""
        return math.inf

    def features(self, X: ArrayLike) -> Array:
        """φ(x) for each point, where φ is finite."""
        raise InputError(f"{self!r} has no finite feature map.")

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """The kernel's parameters by name, as scikit-learn asks for them."""
        return {field.name: getattr(self, field.name) for field in fields(self)}


@dataclass(frozen=True)
class Linear(Kernel):
    """k(x, z) = x·z, and φ(x) = x."""

    always_psd = True

    def values(self, X: Array, Z: Array) -> Array:
        return product(X, Z.T)

    def feature_dimension(self, p: int) -> int:
        require_number("The number of inputs", p, 1, whole=True)
        return int(p)

    def features(self, X: ArrayLike) -> Array:
        return as_points(X).copy()


@dataclass(frozen=True)
class Polynomial(Kernel):
    """k(x, z) = (x·z + coef0)^degree, and φ(x) holds the monomials of x up to that degree."""

    degree: int = 3
    coef0: float = 1.0

    def __post_init__(self) -> None:
        require_number("degree", self.degree, 1, whole=True)
        require_number("coef0", self.coef0)
        object.__setattr__(self, "degree", int(self.degree))

    @property
    def always_psd(self) -> bool:
        return self.coef0 >= 0

    def values(self, X: Array, Z: Array) -> Array:
        return whole_power(product(X, Z.T) + self.coef0, self.degree)

    def feature_dimension(self, p: int) -> int:
        require_number("The number of inputs", p, 1, whole=True)
        return math.comb(self.degree + int(p) - (self.coef0 == 0), self.degree)

    def monomials(self, p: int) -> Iterator[Monomial]:
        """The monomials in φ, lowest degree first. With coef0 = 0 only the top degree is left."""
        for k in range(0 if self.coef0 else self.degree, self.degree + 1):
            yield from combinations_with_replacement(range(p), k)

    def coefficient(self, monomial: Monomial) -> float:
        """Multiplied out, k(x, z) = Σ coefficient(m) · m(x) · m(z) over the monomials m."""
        k = len(monomial)
        try:
            power = float(self.coef0) ** (self.degree - k)
            return math.comb(self.degree, k) * orderings(monomial) * power
        except OverflowError:
            raise InputError(OVERFLOW) from None

    def features(self, X: ArrayLike) -> Array:
        """One column per monomial m, holding √coefficient(m) · m(x)."""
        points = as_points(X)
        n, p = points.shape
        if self.coef0 < 0:
            raise InputError("With coef0 below 0 the polynomial has no real feature map.")
        if n * self.feature_dimension(p) > MOST_FEATURE_VALUES:
            raise InputError(f"{n:,} × {self.feature_dimension(p):,} features are too many.")
        with np.errstate(all="ignore"):
            columns = [self.coefficient(m) ** 0.5 * evaluate(m, points) for m in self.monomials(p)]
        if not np.isfinite(columns).all():
            raise InputError(OVERFLOW)
        return np.column_stack(columns)


@dataclass(frozen=True)
class DistanceKernel(Kernel):
    """k(x, z) = exp(−gamma · distance), for a distance that adds up column by column.

    The differences are taken first. Expanding ‖x − z‖² as x·x − 2x·z + z·z would be quicker, but
    it cancels to nothing for points far from the origin.
    """

    gamma: float = 1.0
    always_psd = is_local = True

    def __post_init__(self) -> None:
        require_number("gamma", self.gamma)
        if self.gamma <= 0:
            raise InputError(f"gamma must be above 0, not {self.gamma}.")

    @abstractmethod
    def distance(self, difference: Array) -> Array:
        """One column's part of the distance. It may overwrite `difference`."""

    def values(self, X: Array, Z: Array) -> Array:
        columns = zip(X.T, np.ascontiguousarray(Z.T), strict=True)
        parts = (self.distance(x[:, None] - z) for x, z in columns)
        total = next(parts)
        for part in parts:
            total += part
        total *= -self.gamma
        return np.exp(total, out=total)

    def diagonal(self, X: Array) -> Array:
        return np.ones(len(X))


@dataclass(frozen=True)
class RBF(DistanceKernel):
    """k(x, z) = exp(−gamma · ‖x − z‖²).

    This is exp(−γ‖x‖²) · exp(2γ x·z) · exp(−γ‖z‖²), and the Taylor series of the middle factor has
    every power of x·z. So φ has a coordinate for every monomial, and is never computed.
    """

    def distance(self, difference: Array) -> Array:
        return np.square(difference, out=difference)

    def coefficient(self, monomial: Monomial) -> float:
        """exp(2γ x·z) = Σ coefficient(m) · m(x) · m(z) over all monomials m."""
        k = len(monomial)
        return (2 * self.gamma) ** k * orderings(monomial) / math.factorial(k)


@dataclass(frozen=True)
class Laplacian(DistanceKernel):
    """k(x, z) = exp(−gamma · Σ|xᵢ − zᵢ|). Its φ is infinite too."""

    def distance(self, difference: Array) -> Array:
        return np.abs(difference, out=difference)


@dataclass(frozen=True)
class Sigmoid(Kernel):
    """k(x, z) = tanh(gamma · x·z + coef0). A similarity, but in general no φ gives it."""

    gamma: float = 1.0
    coef0: float = 0.0

    def __post_init__(self) -> None:
        require_number("gamma", self.gamma, 0)
        require_number("coef0", self.coef0)

    def values(self, X: Array, Z: Array) -> Array:
        return np.tanh(self.gamma * product(X, Z.T) + self.coef0)


def orderings(monomial: Monomial) -> int:
    """How often the monomial turns up when (x·z)ᵏ is multiplied out: x₁x₂ twice, x₁² once."""
    repeats = math.prod(math.factorial(count) for count in Counter(monomial).values())
    return math.factorial(len(monomial)) // repeats


def evaluate(monomial: Monomial, X: Array) -> Array:
    """The monomial's value at each point."""
    return math.prod((X[:, column] for column in monomial), start=np.ones(len(X)))


def whole_power(base: Array, exponent: int) -> Array:
    """base ** exponent by repeated squaring, which is ten times quicker than NumPy's `power`."""
    if exponent == 1:
        return base
    half = whole_power(base * base, exponent // 2)
    return half * base if exponent % 2 else half
