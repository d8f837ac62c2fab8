"""The SVM's dual problem, and sequential minimal optimisation (Platt, 1998).

    maximise    Σ αᵢ − ½ Σᵢⱼ αᵢ αⱼ yᵢ yⱼ Kᵢⱼ
    subject to  0 ≤ αᵢ ≤ C  and  Σ αᵢ yᵢ = 0

The code works with βᵢ = αᵢ yᵢ, which takes the labels out of the formulas:

    maximise    y·β − ½ βᵀKβ
    subject to  lowerᵢ ≤ βᵢ ≤ upperᵢ  and  Σ βᵢ = 0

Its gradient is the residual r = y − Kβ. The model is f(x) = Σ βᵢ k(xᵢ, x) + b, so rᵢ is the value
of b that would put point i exactly on its margin. There are n unknowns however large the feature
space is, and the points are seen only through kernel values.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from kernellab.core.expansion import Expansion
from kernellab.core.kernels import OVERFLOW, Kernel
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import EPSILON, Array, Indices
from kernellab.core.support.draws import Draws


class NotSeparableError(InputError):
    """The hard margin was asked for, and there is none."""

    def __init__(self, *_: object) -> None:
        super().__init__(
            "This kernel cannot separate these points by any margin wide enough to compute, "
            "so there is no hard margin. Use a finite C, or a more flexible kernel.",
            "C",
        )


class Dual:
    """The problem, and the current β with its residual."""

    def __init__(self, kernel: Kernel, X: Array, y: Array, C: float) -> None:
        self.kernel, self.X, self.y, self.C = kernel, X, y, C
        self.lower = np.where(y > 0, 0.0, -C)
        self.upper = np.where(y > 0, C, 0.0)
        self.beta = np.zeros(len(y))
        self.residual = y.copy()
        self.diagonal = kernel.diagonal(X)
        if not np.abs(self.diagonal).max() < 1e290:
            raise InputError(OVERFLOW)
        self.lengths = np.sqrt(np.abs(self.diagonal))  # ‖φ(xᵢ)‖

    def move(self, points: Indices, beta: Array) -> None:
        """Give these points new values of β. Only those that change need their kernel row."""
        change = beta - self.beta[points]
        moved = np.flatnonzero(change)
        self.residual -= Expansion(self.kernel, self.X[points[moved]], change[moved])(self.X)
        self.beta[points] = beta

    def refresh(self) -> None:
        """Clear the rounding error that many moves leave in Σβ and in the residual."""
        self.beta[:] = balance(np.abs(self.beta), self.y, self.C)
        support = np.flatnonzero(self.beta)
        scores = Expansion(self.kernel, self.X[support], self.beta[support])(self.X)
        self.residual[:] = self.y - scores

    def free(self) -> Indices:
        """The points with 0 < α < C."""
        return np.flatnonzero((self.beta > self.lower) & (self.beta < self.upper))

    def offset_range(self) -> tuple[float, float]:
        """The optimality conditions ask for low ≤ b ≤ high. Until the optimum, low > high."""
        low = self.residual[self.beta < self.upper].max(initial=-math.inf)
        high = self.residual[self.beta > self.lower].min(initial=math.inf)
        return float(low), float(high)

    def offset(self) -> float:
        """b. Free points lie on the margin and so fix it; with none, take the middle."""
        free = self.free()
        return float(self.residual[free].mean()) if len(free) else sum(self.offset_range()) / 2

    def squared_norm(self) -> float:
        """‖w‖² = βᵀKβ."""
        return float(self.beta @ (self.y - self.residual))

    def magnitude(self) -> float:
        """A bound on the terms that add up to any (Kβ)ᵢ. Rounding error is relative to this."""
        return float(np.abs(self.beta) @ self.lengths * self.lengths.max())

    def slack(self) -> Array:
        """1 − yᵢ f(xᵢ): how far inside the margin each point lies."""
        return self.y * (self.residual - self.offset())

    def stretch(self) -> float:
        """The factor by which to scale β and b so that no slack is left; 1 if that does not pay.

        A solver leaves points a hair inside the margin. A hard margin allows not even that, and
        a large C can charge more for it than for a small w.
        """
        rounding = 8 * EPSILON * (1 + np.abs(self.beta) @ self.lengths * self.lengths)
        slack = self.slack() + rounding
        closest = 1 - float(slack.max())
        if not (0 < closest < 1 and np.abs(self.beta).max() < self.C * closest):
            return 1.0
        # A saving of under 1e-9 is not worth turning α = 0.5 into 0.500000000000002.
        cost = self.squared_norm() / 2 * (1 / closest**2 - 1 + 1e-9)
        return 1 / closest if 0 < cost < self.C * float(slack[slack > 0].sum()) else 1.0

    def objectives(self) -> tuple[float, float]:
        """(primal, dual). The optimum lies between them.

        The primal is ½‖w‖² + C Σ max(0, 1 − yᵢ f(xᵢ)), for f stretched where that lowers it.
        """
        half_norm, stretch = self.squared_norm() / 2, self.stretch()
        total = float(np.maximum(self.slack(), 0).sum()) if stretch == 1 else 0.0
        primal = stretch**2 * half_norm + (self.C * total if total else 0.0)
        return primal, float(self.y @ self.beta) - half_norm

    def gap(self) -> float:
        """The relative duality gap, (primal − dual) / primal."""
        primal, dual = self.objectives()
        return abs(primal - dual) / primal if 0 < primal < math.inf else math.inf

    def is_flat(self) -> bool:
        """Whether w = 0: Kβ varies by no more than rounding, or than the solver's last error."""
        spread = float(np.ptp(self.y - self.residual))
        if spread > 1e-3:
            return False
        (low, high), magnitude = self.offset_range(), self.magnitude()
        rounding = 1e-14 * magnitude + min(1e-10 * magnitude, 1e-7)  # in the sums, and in the data
        return spread <= rounding or spread <= 4 * (low - high) < 1e-2

    def refuse_if_unbounded(self) -> None:
        """With no upper bound, α grows for ever on classes that overlap.

        Any feasible α proves that the margin is at most 2‖w‖ / Σα. Give up once that is so small,
        beside the length of the points in feature space, that rounding would decide the answer.
        """
        if self.C == math.inf and self.beta.any():
            size = float(np.abs(self.beta) @ self.lengths)
            if not self.squared_norm() > 1e-13 * size * size:
                raise NotSeparableError


class PairStep(NamedTuple):
    """βᵢ rises by t and βⱼ falls by t. The dual gains slope · t − ½ curvature · t²."""

    i: int
    j: int
    beta_i: float
    beta_j: float
    t: float
    slope: float
    curvature: float


class Jump(NamedTuple):
    """Many points take new values of β at once. Only the fast solver does this.

    A jump of no points is a pause in a long computation, so that a caller can break off.
    """

    kind: str
    points: Indices
    beta: Array


Step = PairStep | Jump


def pair_step(
    i: int,
    j: int,
    beta_i: float,
    beta_j: float,
    upper_i: float,
    lower_j: float,
    slope: float,
    curvature: float,
) -> PairStep:
    """Climb to the top of the pair's parabola, or as far as the box allows.

    slope = rᵢ − rⱼ is positive, and curvature = Kᵢᵢ + Kⱼⱼ − 2Kᵢⱼ = ‖φ(xᵢ) − φ(xⱼ)‖².
    """
    room_i, room_j = upper_i - beta_i, beta_j - lower_j
    # Coincident points, or a function that is not a kernel, give a parabola with no top.
    top = slope / curvature if curvature > 0 else math.inf
    t = min(top, room_i, room_j)
    if t == math.inf:
        raise NotSeparableError
    # Land exactly on a bound, so that "α = 0" and "α = C" need no threshold.
    reach = t * (1 + 64 * EPSILON)
    new_i = upper_i if room_i <= reach else beta_i + t
    new_j = lower_j if room_j <= reach else beta_j - t
    return PairStep(i, j, new_i, new_j, t, slope, curvature)


def simplified(dual: Dual, seed: int = 0, tolerance: float = 1e-6) -> Iterator[Step]:
    """SMO as courses teach it: each point that breaks the conditions gets a random partner.

    This is the cut of Platt's algorithm in Stanford's CS229 notes. It has neither his heuristics
    nor his guarantee of convergence, so it also stops after a fixed number of tries.
    """
    n, draws = len(dual.y), Draws(seed, stream=20)
    beta, r, lower, upper = dual.beta, dual.residual, dual.lower, dual.upper

    @lru_cache(maxsize=2_000_000 // n)
    def row(i: int) -> Array:
        return dual.kernel.values(dual.X[i : i + 1], dual.X)[0]

    for _ in range(min(3000, max(20, 300_000 // n))):
        b = dual.offset()
        partners = (np.arange(n) + 1 + (draws.uniform(n) * (n - 1)).astype(np.intp)) % n
        for point, partner in enumerate(partners.tolist()):
            should_rise = r[point] > b + tolerance and beta[point] < upper[point]
            should_fall = r[point] < b - tolerance and beta[point] > lower[point]
            if not (should_rise or should_fall):
                continue
            i, j = (point, partner) if r[point] > r[partner] else (partner, point)
            if r[i] == r[j] or beta[i] == upper[i] or beta[j] == lower[j]:
                continue
            curvature = row(i)[i] + row(j)[j] - 2 * row(i)[j]
            step = pair_step(i, j, beta[i], beta[j], upper[i], lower[j], r[i] - r[j], curvature)
            r -= step.t * (row(i) - row(j))
            beta[i], beta[j] = step.beta_i, step.beta_j
            yield step
        dual.refuse_if_unbounded()
        low, high = dual.offset_range()
        if low - high <= 2 * tolerance:
            return


def roles(alpha: Array, C: float) -> Indices:
    """For each point: 0 if α = 0, 1 for a free support vector, and 2 for one at the bound C."""
    return (alpha > 0).astype(np.intp) + (alpha == C)


def balance(alpha: Array, y: Array, C: float) -> Array:
    """A feasible β near this α. The heavier class gives up the excess, its free points first."""
    alpha = np.clip(alpha, 0, C)
    excess = float(alpha @ y)
    if abs(excess) > 4 * EPSILON * alpha.sum():
        heavy = y * excess > 0
        free = heavy & (alpha < C)
        payers = free if alpha[free].sum() >= abs(excess) else heavy
        alpha[payers] *= max(0.0, 1 - abs(excess) / alpha[payers].sum())
    return alpha * y
