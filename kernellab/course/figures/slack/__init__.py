"""The soft margin: points that violate it, and what that costs. The outlier is the last point."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from kernellab.core.safeguards.errors import InputError, NotSeparableError
from kernellab.core.support.arrays import Array
from kernellab.course.figures import lines
from kernellab.course.figures.common import point_handles, steady_box
from kernellab.course.figures.drawings import draw_objective
from kernellab.course.figures.lines import Hyperplane
from kernellab.lab.data.points import Points
from kernellab.lab.formats import number
from kernellab.lab.readouts import Readout, Value
from kernellab.lab.runs import Refused, Trained
from kernellab.lab.session import Outcome, insist
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.palette import Tone
from kernellab.scene.pen import Pen

SOFT_MARGIN = {"learner": "svm", "kernel": "linear", "solver": "fast"}
SHARED_PARTS: dict[str, Tone] = {
    "line": "ink", "stray": "ink", "sticks": "red", "xi": "red", "hinge": "ink", "total": "red",
    "objective": "purple", "charge": "red", "cost": "ink",
}  # fmt: skip
MAX_POINTS = 60
TOLERANCE = 1e-6  # slack below this is the solver's rounding
USUAL_SLACK = 10  # the total that fills its bar, unless there is more
NO_BOUNDARY = "No boundary lowers the cost here, so w is 0."


class Costs(NamedTuple):
    """The terms of ½‖w‖² + C Σξ."""

    margins: Array  # y f(x)
    slacks: Array  # ξ = max(0, 1 − y f(x))
    penalties: Array  # C ξ
    objective: float  # ½‖w‖²

    @property
    def total(self) -> float:
        return self.objective + float(self.penalties.sum())


def costs_of(line: Hyperplane, points: Points, C: float) -> Costs:
    margins = points.y * line(points.X)
    slacks = np.where(margins < 1 - TOLERANCE, 1 - margins, 0.0)
    penalties = slacks * np.where(slacks > 0, C, 0.0)  # no slack costs nothing, even at C = ∞
    return Costs(margins, slacks, penalties, line.objective)


def best_line(outcome: Outcome) -> Hyperplane | None:
    """Return the SVM's line, or None if a hard margin has no solution."""
    if isinstance(outcome, Refused) and isinstance(outcome.error, NotSeparableError):
        return None
    return optimal_line(insist(outcome))


def optimal_line(trained: Trained[Any]) -> Hyperplane:
    """Return the SVM's line, or refuse if training stopped short of the optimum."""
    if trained.fit.convergence != "finished":
        raise InputError("Training stopped before the optimum. Try a lower C.", "C")
    line = lines.line_of(trained)
    return line if trained.fit.has_margin else Hyperplane(np.zeros(2), line.b)  # not rounding's w


def linear_measure(
    label: str,
    meaning: str,
    read: Callable[[Trained[Any], Costs], float],
    style: Callable[[float], str] = number,
) -> Readout:
    """Return a measure that exists only for a finished two-class SVM with the linear kernel."""

    def measure(trained: Trained[Any]) -> Value:
        is_linear = SOFT_MARGIN.items() <= trained.settings.items()
        if not (is_linear and trained.fit.convergence == "finished"):
            return None
        costs = costs_of(lines.line_of(trained), trained.points, trained.settings["C"])
        return float(read(trained, costs))

    return Readout(label, meaning, style, measure)


def report_margin(scene: Scene, line: Hyperplane | None) -> None:
    """Give the margin's width, or say why there is none."""
    scene.reading("street", "Margin", line.width if line else None)
    if not (line and line.norm):
        scene.remark("line", NO_BOUNDARY if line else lines.NOT_SEPARABLE)


def verdict(costs: Costs) -> str:
    short, wrong = int((costs.slacks > 0).sum()), int((costs.margins < 0).sum())
    if not short:
        return "No point has slack: this is the hard-margin solution."
    return f"Points with slack: {short}. Misclassified: {wrong}."


def _draw_hinge(scene: Scene, points: Points, costs: Costs) -> None:
    """Draw the hinge loss, with every point in its place on it."""
    margins, slacks = costs.margins, costs.slacks
    low, high = min(-1.7, margins.min()) - 0.3, max(2.2, margins.max()) + 0.3
    bottom, top = (low - 1) / 9, 1.3 - low
    axes = "y f(x)", "Slack ξ"
    plot = scene.panel((low, high, bottom, top), axes, "The hinge loss", aspect=(0.7, 3))
    pen = plot.part("street")
    pen.rectangles((-1, 1, bottom, top), 0.13)
    pen.vertical(1, 0.7, dashed=True)
    pen.label((1, top), "own edge", (0.3, -0.3), size=0.9, bold=False)
    plot.part("line").vertical(0, 0.7)
    plot.part("line").label((0, top), "boundary", (-0.25, -0.25), size=0.9, bold=False)
    plot.soft.line([(low, 0), (1, 0)], 0.5)
    plot.part("hinge").line([(low, 1 - low), (1, 0), (high, 0)], 1.5)
    placed = np.column_stack([margins, slacks])
    plot.part("sticks").segments(placed * [1, 0], placed, 2)
    plot.points(placed, points.y)
    plot.twins(placed, len(placed) - 1)


def _draw_sum(scene: Scene, costs: Costs, least: float | None) -> None:
    """Draw the two terms of the cost as one bar, or else the slacks end to end."""
    if not scene.shows("charge"):
        if scene.shows("total"):
            box = 0, max(costs.slacks.sum(), USUAL_SLACK), -0.7, 2
            pen = scene.strip(box, 2.7, pad=(1, 1, 0, 0)).part("total")
            pen.text((0, 1.25), "The slacks, end to end", align="start", bold=True)
            pen.stacked_bar((0, 0), costs.slacks)
    elif math.isfinite(costs.total):
        norm_term = "objective", f"½‖w‖² = {number(costs.objective)}", costs.objective
        slack_term = "charge", f"C Σξ = {number(costs.penalties.sum())}", costs.penalties
        draw_objective(scene, norm_term, slack_term, least)


def draw_soft_margin(
    scene: Scene,
    settings: Settings,
    points: Points,
    line: Hyperplane | None,
    least: float | None = None,
) -> Pen:
    """Draw a line with its slacks, and whichever of the hinge loss and the cost the step shows."""
    X, last = points.X, len(points.y) - 1
    axes = () if scene.shows("hinge") else points.axes
    plot = scene.panel(steady_box(settings), axes, equal=True)
    lines.draw_classifier(plot, line, named=scene.shows("xi"))
    costs = costs_of(line, points, settings["C"]) if line else None
    if line and costs:
        lines.draw_slacks(plot.part("sticks"), points, line, costs.slacks)
    plot.points(X, points.y)
    plot.part("stray").label(X[last], "outlier", (-1.1, 0))
    point_handles(plot, points, settings, [last] if scene.shows("stray") else None)
    if costs:
        slack = round(float(costs.slacks[last]), 2)
        plot.part("xi").label(X[last], f"ξ = {number(slack)}", (-0.9, -0.7), size=1.15)
        if scene.shows("hinge"):
            plot.twins(X, last)
            _draw_hinge(scene, points, costs)
        _draw_sum(scene, costs, least)

    report_margin(scene, line)
    scene.reading("xi", "The outlier’s ξ", slack if costs else None)
    scene.reading("total", "Total slack Σξ", costs.slacks.sum() if costs else None)
    scene.reading("cost", "Cost", costs.total if costs else None)
    return plot
