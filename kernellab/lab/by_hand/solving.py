"""From the lab's fit to the optimum in fractions, with what can be said of its uniqueness."""

import math
from fractions import Fraction
from typing import Literal, NamedTuple

import numpy as np

from kernellab.core.kernels import Kernel
from kernellab.core.safeguards.errors import InputError, NotSeparableError
from kernellab.core.support.arrays import EPSILON, Array
from kernellab.lab.by_hand.algebra import ZERO, Matrix, Vector, dot, is_psd
from kernellab.lab.by_hand.dual import ExactDual
from kernellab.lab.by_hand.values import as_typed, exact_value
from kernellab.lab.jobs import Job

Uniqueness = Literal["unique", "several", "unknown"]

ROUNDING = Fraction(64 * EPSILON)  # in a value of K that is not exact, as a share of it
NEGLIGIBLE = Fraction(1, 10**9)  # in f, when K is rounded
MAX_ERROR = Fraction(1, 10**5)  # in f; more would reach the digits that are shown
TOO_FEW_DIGITS = "This K needs more digits than there are, so no answer can be confirmed."
NOT_A_KERNEL = (
    "This function is not a kernel: K has a negative eigenvalue. There is no feature space, so "
    "no w and no margin, and where the solver stopped need not be an optimum."
)


class Exercise(NamedTuple):
    kernel: Kernel
    X: Matrix
    y: list[int]
    K: Matrix
    known: list[list[bool]]  # which values of K are exact

    @property
    def is_exact(self) -> bool:
        return all(map(all, self.known))


class Optimum(NamedTuple):
    C: Fraction | None
    alpha: Vector
    b_range: tuple[Fraction, Fraction]
    margins: Vector  # y f(x), with b in the middle of its range
    squared_norm: Fraction
    uniqueness: Uniqueness  # of α

    @property
    def b(self) -> Fraction:
        return sum(self.b_range, ZERO) / 2

    @property
    def slacks(self) -> Vector:
        return [max(1 - margin, ZERO) for margin in self.margins]


def pose(kernel: Kernel, X: Array, y: Array) -> Exercise:
    """The points and K in fractions: exact where they can be, and otherwise from the floats."""
    rounded, points = kernel(X).tolist(), [[*map(as_typed, x)] for x in X.tolist()]
    exact = [[exact_value(kernel, x, z) for z in points] for x in points]
    K = [
        [Fraction(rounded[i][j]) if value is None else value for j, value in enumerate(row)]
        for i, row in enumerate(exact)
    ]
    known = [[value is not None for value in row] for row in exact]
    return Exercise(kernel, points, [int(label) for label in y], K, known)


def optimum(exercise: Exercise, C: float, guess: Array) -> Job[Optimum]:
    """The exact optimum. It starts from the lab's α, `guess`, to keep its support vectors."""
    K, y, is_exact = exercise.K, exercise.y, exercise.is_exact
    if not is_exact:
        K = _stabilised(K)
    elif not exercise.kernel.always_psd and not is_psd(K):
        raise InputError(NOT_A_KERNEL, "kernel")
    dual = ExactDual(K, y, None if math.isinf(C) else as_typed(C))
    dual.start([as_typed(C) if alpha == C else _simplified(alpha) for alpha in guess.tolist()])
    if not (yield from dual.solve()):
        raise NotSeparableError
    r, error = dual.residuals(), ZERO if is_exact else _snap_to_bounds(dual)

    low, high = (r[i] for i in dual.tightest(r))
    b = (low + high) / 2
    b = b if abs(b) > error else ZERO
    gaps = [b - value if abs(b - value) > 2 * error else ZERO for value in r]
    margins = [1 + label * gap for label, gap in zip(y, gaps, strict=True)]
    on_margin = [i for i in dual.points if not gaps[i]]
    has_others = yield from dual.has_other_optima(on_margin)
    uniqueness: Uniqueness = "several" if has_others else "unique"
    if uniqueness == "unique" and not is_exact and _is_nearly_singular(K, on_margin):
        uniqueness = "unknown"
    alpha = [*map(abs, dual.beta)]
    scores = [label - value for label, value in zip(y, r, strict=True)]
    return Optimum(
        dual.C,
        alpha,
        (low, high) if high - low > 2 * error else (b, b),
        [margin if abs(margin) > error else ZERO for margin in margins],
        dot(dual.beta, scores) if max(scores) - min(scores) > error else ZERO,
        uniqueness,
    )


def _simplified(alpha: float) -> Fraction:
    """A short number near α. It is only a start, but it stays where any value would do."""
    simple = Fraction(alpha).limit_denominator(1000)
    return simple if math.isclose(simple, alpha, rel_tol=1e-6) else Fraction(f"{alpha:.4g}")


def _rounding_unit(K: Matrix) -> Fraction:
    """What a rounded K is cut to a multiple of, to keep the fractions short."""
    return Fraction(2) ** (math.frexp(max(abs(value) for row in K for value in row))[1] - 120)


def _stabilised(K: Matrix) -> Matrix:
    """A rounded K made symmetric, rid of values such as 1e-300, and PSD if only rounding is not."""
    unit, points = _rounding_unit(K), range(len(K))
    K = [[round((K[i][j] + K[j][i]) / 2 / unit) * unit for j in points] for i in points]
    if not is_psd(K):
        for i in points:
            K[i][i] += K[i][i] * ROUNDING + len(K) * unit
        if not is_psd(K):
            raise InputError(TOO_FEW_DIGITS, "kernel")
    return K


def _snap_to_bounds(dual: ExactDual) -> Fraction:
    """Put on its bound each α that only rounding in K keeps off it. Returns f's error bound."""
    alpha = [*map(abs, dual.beta)]
    error = NEGLIGIBLE + ROUNDING * max(dot(map(abs, row), alpha) for row in dual.K)
    error += (len(alpha) + 1) * _rounding_unit(dual.K) * sum(alpha)
    if error > MAX_ERROR:
        raise InputError(TOO_FEW_DIGITS, "C")
    for i in dual.points:
        reach = max(*map(abs, dual.K[i]), 1 / max(alpha))
        for bound in ZERO, dual.C:
            if bound is not None and abs(alpha[i] - bound) * reach < NEGLIGIBLE:
                dual.beta[i] = bound * dual.y[i]
    return error


def _is_nearly_singular(K: Matrix, rows: list[int]) -> bool:
    """Adding a constant to K lifts every direction but those that keep Σαy = 0."""
    if len(rows) < 2:
        return False
    block = np.array([[float(K[i][j]) for j in rows] for i in rows])
    spectrum = np.linalg.eigvalsh(block / (block.max() or 1) + 1)
    return bool(spectrum[0] <= 1e-11 * spectrum[-1])
