"""The dual: a few numbered points, each with its Lagrange multiplier α drawn as an arrow."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.course.figures import common
from kernellab.course.figures.lines import NOT_SEPARABLE, Hyperplane
from kernellab.course.figures.slack import SOFT_MARGIN, best_line
from kernellab.lab.data.points import Points
from kernellab.lab.declarations import Setting
from kernellab.lab.jobs import Job
from kernellab.lab.session import Session
from kernellab.lab.wire import Box, Settings
from kernellab.scene.builder import Scene
from kernellab.scene.numbers import brief
from kernellab.scene.pen import Pen

HARD_MARGIN = {**SOFT_MARGIN, "C": math.inf}
PUSHES = Setting("pushes", "Multipliers α", "text", "", "figure", high=200, control="")
MAX_POINTS = 8
MAX_ALPHA = 1000 / MAX_POINTS  # so that a class's total fits in the setting
GAP, HANDLE_GAP = 0.75, 1.2  # in ems: from a point to its arrow, and from there to the handle


class Arrows(NamedTuple):
    """The multipliers as arrows. Each lies along w, ends at its point, and is as long as its α."""

    points: Points
    alpha: Array
    normal: Array  # the unit vector along w
    scale: float  # the length of the arrow for α = 1

    @property
    def tails(self) -> Array:
        return self.points.X + self.scale * (self.alpha * self.points.y)[:, None] * self.normal

    def draw(self, scene: Scene, plot: Pen, has_handles: bool = False) -> None:
        """Draw the numbered points, and the part "forces"."""
        X, y = self.points.X, self.points.y
        outwards, pen = y[:, None] * self.normal, plot.part("forces")
        sideways = common.turned_left(outwards) * (-1 if self.normal[0] >= 0 else 1)
        plot.points(X, y)
        plot.label(X, common.numerals(len(y)), 0.95 * sideways)
        if len(self.alpha):
            pen.arrows(self.tails, X, 2.2, by=GAP * outwards[:, None])
            away = HANDLE_GAP + 0.9 if has_handles and scene.offers("pushes") else GAP + 0.3
            pen.label(self.tails, [*map(self.name, range(len(y)))], away * outwards)

    def name(self, row: int) -> str:
        return f"α{'₁₂₃₄₅₆₇₈'[row]} = {brief(self.alpha[row])}"

    def add_handles(self, plot: Pen, step: float, rule: Callable[[int, float], Array]) -> None:
        """Let each α be dragged in multiples of `step`. `rule` then gives them all."""

        def dragged(row: int, to: Array) -> Array:
            alpha = self.points.y[row] * (to - self.points.X[row]) @ self.normal / self.scale
            return rule(row, min(max(step * round(alpha / step), 0), MAX_ALPHA))

        for row, tail in enumerate(self.tails):
            plot.part("forces").handle(
                "pushes",
                tail,
                f"Multiplier of point {row + 1}",
                partial(dragged, row),
                step=step * self.scale / np.abs(self.normal).max(),
                says=self.name(row),
                by=HANDLE_GAP * self.points.y[row] * self.normal,
            )


def make_arrows(points: Points, alpha: Array, w: Array, box: Box, typical: float = 0) -> Arrows:
    """Scale the arrows so that a `typical` α, or else the largest, spans a quarter of the box."""
    typical = typical or max(1.0, float(alpha.max(initial=0)) / 1.3)
    normal = common.unit(w) if w.any() else np.array([0.0, 1.0])
    return Arrows(points, alpha, normal, (box[1] - box[0]) / 4.2 / typical)


def add_plot(scene: Scene, settings: Settings) -> Pen:
    """Add the panel for the points, with room round them for the arrows."""
    return scene.panel(common.padded(common.steady_box(settings), 1 / 12), equal=True)


def round_step(typical: float, steps: int) -> float:
    """Return a round number that goes into `typical` about `steps` times."""
    return 10 ** round(math.log10(typical)) / steps


def read_multipliers(
    session: Session, settings: Settings
) -> Job[tuple[Points, Array, Hyperplane, float]]:
    """Return the points and the student's α, with the SVM's line and its largest α."""
    points = common.few_points(settings, MAX_POINTS)
    alpha = common.read_numbers(settings, "pushes", len(points.ids))
    if (alpha < 0).any():
        raise InputError("A multiplier cannot be negative, so no number in pushes is.", "pushes")
    best = best_line((yield from session.attempt(settings)))
    if not best:
        raise InputError(NOT_SEPARABLE, "edits")
    trained = yield from session.trained(settings)
    return points, alpha, best, float(np.abs(trained.fit.weights).max())
