"""Linear decision functions, and how their boundaries, margins and slacks are drawn."""

import math
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from kernellab.core.support.arrays import Array
from kernellab.course.figures.common import ORIGIN, read_numbers, replaced, turned_left, unit
from kernellab.lab.data.points import Points
from kernellab.lab.declarations import Setting
from kernellab.lab.runs import Fit, Trained
from kernellab.lab.wire import Settings
from kernellab.scene.pen import Pen

LINE = Setting("line", "Line", "text", "-1.7,-1.1,1.7,1.1", "figure", high=100, control="")
W_LENGTH = Setting(
    "w_length", "Length of w", "number", 1.0, "figure",
    "Multiplies w and b by one number. The line stays where it is.", 0.2, 5, 0.01,
)  # fmt: skip
NOT_SEPARABLE = "No straight line separates these points, so there is no hard margin."


class Hyperplane(NamedTuple):
    """f(x) = w·x + b."""

    w: Array
    b: float

    def __call__(self, X: Array) -> Array:
        return X @ self.w + self.b

    @property
    def norm(self) -> float:
        return math.hypot(*self.w)

    @property
    def width(self) -> float:
        """2/‖w‖, the width of the margin."""
        return 2 / self.norm if self.norm else math.inf

    @property
    def objective(self) -> float:
        """½‖w‖²."""
        return self.norm**2 / 2

    def nearest(self, place: Array, level: float = 0) -> Array:
        """Return the point of the line f = level that is nearest to a place."""
        return place + (level - self(place)) / self.norm * unit(self.w)


def linear_part(fit: Fit[Any], X: Array) -> Hyperplane:
    """Return w = Σ αᵢyᵢxᵢ and b = f(0), for a fit with the linear kernel on the rows of X."""
    return Hyperplane(fit.weights @ X, float(fit.f(np.zeros((1, X.shape[1])))[0]))


def line_of(trained: Trained[Any]) -> Hyperplane:
    return linear_part(trained.fit, trained.points.X)


def read_ends(settings: Settings) -> Array:
    """Return the two points through which the student's own line passes."""
    return read_numbers(settings, "line", 4).reshape(2, 2)


def line_through(ends: Array, length: float, X: Array, y: Array) -> Hyperplane:
    """Return the line whose w has this length, and points to the side that gets more right."""
    along = ends[1] - ends[0]
    w = length * unit(turned_left(along)) if along.any() else np.array([0.0, length])
    w *= 1 if np.sign((X - ends[0]) @ w) @ y >= 0 else -1
    return Hyperplane(w, float(-w @ ends[0]))


def line_handles(plot: Pen, ends: Array) -> None:
    for k, name in enumerate(("First", "Second")):
        rule = partial(lambda k, to: replaced(ends, k, to.round(3)), k)
        plot.handle("line", ends[k], f"{name} handle of the line", rule)


def _level_lines(pen: Pen, line: Hyperplane, *levels: float) -> Array:
    """Return the two ends of each line f = level, well outside the panel.

    A level that is far away, or infinite, is brought nearer but stays out of sight.
    """
    left, right, bottom, top = pen.box
    middle = np.array([left + right, bottom + top]) / 2
    reach, normal = 2 * math.hypot(right - left, top - bottom), line.w / line.norm
    distances = np.clip((np.array(levels) - line(middle)) / line.norm, -reach, reach)
    along = reach * np.array([[normal[1], -normal[0]], [-normal[1], normal[0]]])
    return middle + distances[:, None, None] * normal + along


def draw_line(pen: Pen, line: Hyperplane, weight: float = 1.5) -> None:
    if pen.is_shown:
        pen.line(_level_lines(pen, line, 0), weight)


def draw_sides(pen: Pen, line: Hyperplane) -> None:
    """Tint each side of the boundary in the colour of the class that is predicted there."""
    boundary, *beyond = _level_lines(pen, line, 0, -math.inf, math.inf)
    for label, far in enumerate(beyond):
        pen.of_class(label).area([*boundary, *far[::-1]], 0.09)


def draw_margin(pen: Pen, line: Hyperplane, level: float = 1, named: bool = False) -> None:
    """Shade the band where |f| is under `level`. If `named`, label its two edges."""
    if not pen.is_shown:
        return
    low, high = edges = _level_lines(pen, line, -level, level)
    pen.area([*low, *high[::-1]], 0.13)
    pen.line(edges, 0.7, dashed=True)
    left, right, bottom, top = pen.box
    for side, text in ((-1, "f = −1"), (1, "f = +1")) if named else ():
        # Towards one end of the edge, where there are few points, but inside the panel.
        start, end = edges[max(side, 0)][:: 1 if line.w[1] < 0 else -1]
        x, y = (places := np.linspace(start, end, 200)).T
        if len(inside := places[(left < x) & (x < right) & (bottom < y) & (y < top)]):
            pen.label(inside[len(inside) // 8], text, 0.4 * side * unit(line.w), bold=False)


def draw_classifier(plot: Pen, line: Hyperplane | None, named: bool = False) -> None:
    """Draw the two sides, the part "street" and the part "line", unless there is no boundary."""
    if line and line.norm:
        draw_sides(plot, line)
        draw_margin(plot.part("street"), line, named=named)
        draw_line(plot.part("line"), line)


def draw_slacks(
    pen: Pen, points: Points, line: Hyperplane, shortfalls: Array, aside: bool = False
) -> None:
    """Join each point whose shortfall, 1 − y f(x), is not 0 to its own edge of the margin.

    With `aside`, each segment stands beside its point, clear of an arrow there.
    """
    if not (pen.is_shown and line.norm):
        return
    rows, normal = shortfalls != 0, unit(line.w)
    X, y, along = points.X[rows], points.y[rows, None], turned_left(normal)
    ends = X + y * shortfalls[rows, None] / line.norm * normal
    shift = (1.25 * aside * (1 if normal[0] >= 0 else -1) * y * along)[:, None]
    pen.segments(X, ends, 2, by=shift)
    for feet in (X, ends) if aside else (ends,):
        pen.segments(feet, feet, 2, by=shift + 0.25 * np.array([-along, along]))


def draw_vectors(pen: Pen, X: Array) -> None:
    """Draw each point as a vector from the origin."""
    pen.soft.segments(ORIGIN, X, 0.6)
    pen.dots(ORIGIN, 0.2)
    pen.label(ORIGIN, "0", (-0.25, -0.2), size=0.9, bold=False)
