"""Sequential minimal optimisation, one step at a time, in the notation of the chapter."""

import math
from typing import NamedTuple

import numpy as np

from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.course.figures.common import near_points, read_numbers
from kernellab.lab.data.points import Points
from kernellab.lab.declarations import Setting
from kernellab.lab.kernels import make_kernel
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.numbers import brief
from kernellab.scene.pen import Pen

LINEAR = {"learner": "svm", "kernel": "linear"}
MAX_NUMBERED = 6
START = Setting("smo_start", "Multipliers α", "text", "", "figure", high=200, control="")
PARTNER = Setting(
    "smo_partner", "Second point j", "integer", 2, "figure",
    "The point that forms the pair with point 1.", 2, MAX_NUMBERED, 1,
)  # fmt: skip
SUBSCRIPTS = "₁₂₃₄₅₆"
ROUNDING = 1e-9  # as a share of C: an α this near to a bound is on it


class PairProblem(NamedTuple):
    """The dual as a function of αⱼ, when αᵢ follows it and the other multipliers are fixed."""

    low: float  # L
    high: float  # H
    slope: float  # yⱼ(Eᵢ − Eⱼ), at the present αⱼ
    eta: float  # Kᵢᵢ + Kⱼⱼ − 2Kᵢⱼ
    start: float  # the present αⱼ

    @property
    def unclipped(self) -> float:
        """The maximum of the parabola. Two points at one place give a straight line instead."""
        if self.eta > 0:
            return self.start + self.slope / self.eta
        return math.copysign(math.inf, self.slope) if self.slope else self.start

    @property
    def clipped(self) -> float:
        return min(max(self.unclipped, self.low), self.high)


class Multipliers(NamedTuple):
    """One α for each training point, with the problem that they belong to."""

    K: Array
    y: Array
    C: float
    alpha: Array

    @property
    def offsets(self) -> Array:
        """For each point, the b that puts it exactly on its edge of the margin."""
        return self.y - self.K @ (self.alpha * self.y)

    @property
    def squared_norm(self) -> float:
        return float((self.alpha * self.y) @ (self.y - self.offsets))

    @property
    def dual(self) -> float:
        return float(self.alpha.sum()) - self.squared_norm / 2

    @property
    def bounds(self) -> tuple[Array, Array]:
        """The least and the greatest b with which each point meets its KKT condition."""
        above_zero, below_C, offsets = self.alpha > 0, self.alpha < self.C, self.offsets
        return (
            np.where(np.where(self.y > 0, below_C, above_zero), offsets, -np.inf),
            np.where(np.where(self.y > 0, above_zero, below_C), offsets, np.inf),
        )

    def worst_pair(self) -> tuple[int, int]:
        """Return the point that needs the highest b, and the point that needs the lowest."""
        # A step leaves its two points tied. Rounding error must not decide between them.
        least, greatest = np.round(self.bounds, 9)
        return int(least.argmax()), int(greatest.argmin())

    def pair_problem(self, i: int, j: int) -> PairProblem:
        K, y, C, alpha = self
        if y[i] == y[j]:
            low, high = alpha[i] + alpha[j] - C, alpha[i] + alpha[j]
        else:
            low, high = alpha[j] - alpha[i], C + alpha[j] - alpha[i]
        errors = K[[i, j]] @ (alpha * y) - y[[i, j]]  # b cancels in their difference
        slope, eta = y[j] * (errors[0] - errors[1]), K[i, i] + K[j, j] - 2 * K[i, j]
        return PairProblem(*map(float, (max(0, low), min(C, high), slope, eta, alpha[j])))

    def moved(self, i: int, j: int, value: float) -> "Multipliers":
        """Set αⱼ to `value`, and move αᵢ so that Σαy does not change."""
        alpha = self.alpha.copy()
        alpha[i] += self.y[i] * self.y[j] * (alpha[j] - value)
        alpha[j] = value
        for bound in 0, self.C:
            alpha[np.abs(alpha - bound) < ROUNDING * self.C] = bound
        return self._replace(alpha=alpha)

    def stepped(self, i: int, j: int) -> "Multipliers":
        """Take one step of SMO. If the pair cannot raise the dual, return this same object."""
        problem = self.pair_problem(i, j)
        is_stuck = abs(problem.clipped - problem.start) < ROUNDING * self.C
        return self if is_stuck else self.moved(i, j, problem.clipped)


def all_zero(points: Points, settings: Settings) -> Multipliers:
    """Return the multipliers from which SMO starts."""
    if settings["C"] == math.inf:
        raise InputError("This figure needs a finite C.", "C")
    if {*points.y.tolist()} != {-1, 1}:
        raise InputError("This figure needs points of both classes.", "edits")
    K = make_kernel(settings)(points.X)
    return Multipliers(K, points.y, settings["C"], np.zeros(len(K)))


def read_start(settings: Settings) -> tuple[Points, Multipliers, int]:
    """Return a few points, the multipliers that `smo_start` gives them, and the row of point j."""
    points = near_points(settings, MAX_NUMBERED)
    zero = all_zero(points, settings | LINEAR)
    alpha = read_numbers(settings, START.key, len(points.y))
    if alpha.min() < 0 or alpha.max() > zero.C or abs(alpha @ zero.y) > ROUNDING:
        raise InputError("smo_start must satisfy 0 ≤ α ≤ C and Σαy = 0.", START.key)
    if settings[PARTNER.key] > len(alpha):
        raise InputError(f"There are only {len(alpha)} points.", PARTNER.key)
    return points, zero._replace(alpha=alpha), settings[PARTNER.key] - 1


def add_points(scene: Scene, points: Points) -> Pen:
    """Add the panel for a few points, with room for their labels."""
    low, high = points.X.min(axis=0), points.X.max(axis=0)
    spare = 0.25 * (high - low).max() or 1
    box = low[0] - spare, high[0] + spare, low[1] - spare / 2, high[1] + spare
    return scene.panel(box, equal=True, aspect=(0.8, 1.6))


def draw_points(plot: Pen, points: Points, alpha: Array) -> None:
    """Draw the points, each with its number and its multiplier."""
    plot.points(points.X, points.y)
    names = [f"α{SUBSCRIPTS[k]} = {brief(value)}" for k, value in enumerate(alpha)]
    plot.label(points.X, names, (0, 1.05))
