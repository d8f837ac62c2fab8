"""Small vectors and matrices in exact numbers. Whole numbers stay whole, so they print as such."""

from collections.abc import Sequence
from fractions import Fraction

Exact = int | Fraction
Vector = Sequence[Exact]


def dot(u: Vector, v: Vector) -> Exact:
    return sum(a * b for a, b in zip(u, v, strict=True))


def minus(u: Vector, v: Vector) -> Vector:
    return tuple(a - b for a, b in zip(u, v, strict=True))


def scaled(factor: Exact, v: Vector) -> Vector:
    return tuple(factor * one for one in v)


def solve(A: Sequence[Vector], y: Vector) -> Vector:
    """Return the x for which A x = y, by Cramer's rule. A is 2 × 2, and is not singular."""
    (a, b), (c, d) = A
    determinant = a * d - b * c
    return Fraction(d * y[0] - b * y[1], determinant), Fraction(a * y[1] - c * y[0], determinant)
