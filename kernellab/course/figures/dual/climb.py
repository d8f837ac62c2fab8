"""The student's own multipliers, kept in balance: the w that they give, and the dual D(α)."""

import math
from itertools import pairwise
from typing import Any

import numpy as np

from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure, dual
from kernellab.course.figures.common import ORIGIN, replaced, steady_box, turned_left, unit
from kernellab.course.figures.lines import Hyperplane, draw_classifier, draw_slacks, draw_vectors
from kernellab.course.figures.slack import Costs, linear_measure
from kernellab.lab.data.points import Points
from kernellab.lab.formats import number, percent
from kernellab.lab.jobs import Job
from kernellab.lab.runs import Trained
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.layout import row
from kernellab.scene.pen import Pen

NEARLY = 0.998  # of the maximum: about what a hand can do
TOUCHING = 0.06  # in y f, to count as on an edge


def shares(alpha: Array, y: Array) -> Array:
    """Return each α as a share of its class's total. If that is 0, the shares are equal."""
    found = np.zeros(len(y))
    for own in y < 0, y > 0:
        found[own] = alpha[own] / alpha[own].sum() if alpha[own].any() else 1 / own.sum()
    return found


def _constraint_remark(margins: Array) -> str:
    if margins.min() < 1 - TOUCHING:
        return f"Point {margins.argmin() + 1} violates its constraint."
    if margins.max() > 1 + TOUCHING:
        return f"Point {margins.argmax() + 1} is outside the margin."
    return "Well done. Every point is on its edge of the margin."


def _advice(points: Points, alpha: Array, line: Hyperplane, best: Hyperplane) -> str:
    """Say which α to change to raise D most, when the other class's follow it in proportion."""
    X, y = points.X, points.y
    # An α that is 0 at the optimum makes a narrow ridge, which single drags climb slowly.
    needless = (alpha > 0) & (np.minimum(y * line(X), y * best(X)) > 1 + TOUCHING)
    if needless.any():
        return f"To raise D, set α to 0 at point {needless.argmax() + 1}."
    moves = np.eye(len(y)) + (y[:, None] != y) * shares(alpha, y)
    turns = (moves * y) @ X  # what each does to w
    slope, curvature = 2 - turns @ line.w, (turns**2).sum(axis=1)
    step = np.maximum(slope / curvature, -alpha)
    k = int(np.argmax(step * slope - step**2 * curvature / 2))
    return f"To raise D, try a {'larger' if step[k] > 0 else 'smaller'} α at point {k + 1}."


def _draw_chain(scene: Scene, points: Points, alpha: Array, typical: float) -> Pen:
    """Draw w = Σαyx with its terms tip to tail. The box is steady while ‖w‖ is near `typical`."""
    chain = np.cumsum([ORIGIN, *((alpha * points.y)[:, None] * points.X)], axis=0)
    low, high = chain.min(axis=0) - 0.2 * typical, np.maximum(chain.max(axis=0), 0.75 * typical)
    box = low[0], high[0] + 0.15 * typical, low[1], high[1] + 0.15 * typical
    plot, w = scene.panel(box, title="The sum for w", equal=True), chain[-1]
    plot.part("w").arrows(ORIGIN, w, 2.4)
    plot.part("w").label(w, "w", 0.2 * unit(w), size=1.2)
    for k, (start, end) in enumerate(pairwise(chain)):
        plot.part("chain").of_class(points.y[k]).arrows(start, end, 1.8)
        if math.dist(start, end) > typical / 15:
            side = 0.5 if (start + end) @ turned_left(w) > 0 else -0.5  # away from w
            by = side * turned_left(unit(end - start))
            plot.part("chain").label((start + end) / 2, f"point {k + 1}", by)
    draw_vectors(plot, np.zeros((0, 2)))
    return plot


def _draw_dual(scene: Scene, direction: Array, total: float, least: float, name: str) -> Pen:
    """Draw D as all the αs grow in proportion. w is `direction` times each class's total α."""
    totals = np.append(np.linspace(0, 2.5 * least, 61), total)
    heights = 2 * totals - totals**2 * (direction @ direction) / 2
    right, bottom = totals[-2], -0.45 * least
    plot = scene.panel((0, right, bottom, 1.3 * least), (name, "The dual D(α)"))
    plot.soft.horizontal(0)
    plot.part("hill").curve(totals[:-1], heights[:-1], 1.5)
    plot.part("least").horizontal(least, 1.5)
    plot.part("least").label((right / 2, least), f"Primal optimum: {number(least)}", (0, 0.4))
    if total > right or heights[-1] < bottom:
        plot.part("height").label((min(total, right), max(heights[-1], bottom)), "off the chart")
    else:
        plot.part("height").dots((total, heights[-1]), 0.5)
    return plot


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points, asked, best, typical = yield from dual.read_multipliers(session, settings)
    X, y = points.X, points.y
    # A drag keeps Σαy = 0, but a link may not. Both classes get the mean of their totals.
    total, share = float(asked.sum()) / 2, shares(asked, y)
    alpha, direction = total * share, (share * y) @ X
    # The dual leaves b open. This b is midway between the classes, and right at the optimum.
    line = Hyperplane(total * direction, float(-total * direction @ (share @ X) / 2))
    margins, objective, least = y * line(X), line.objective, best.objective
    height = 2 * total - objective

    def balanced(k: int, value: float) -> Array:
        changed, own = replaced(alpha, k, value), y == y[k]
        return np.where(own, changed, changed[own].sum() * share)

    plot = dual.add_plot(scene, settings)
    draw_classifier(plot, line)
    draw_vectors(plot.part("chain"), X)
    draw_slacks(plot.part("sticks"), points, line, np.maximum(1 - margins, 0), aside=True)
    draw_slacks(plot.part("spare"), points, line, np.minimum(1 - margins, 0), aside=True)
    arrows = dual.make_arrows(points, alpha, direction, steady_box(settings), typical)
    arrows.draw(scene, plot, has_handles=True)
    arrows.add_handles(plot, dual.round_step(typical, 50), balanced)
    beside = [_draw_chain(scene, points, alpha, best.norm)] if scene.shows("chain") else []
    if scene.shows("hill"):
        name = "Each point’s α" if len(y) == 2 else "Each class’s total α"
        beside.append(_draw_dual(scene, direction, total, least, name))
    scene.arrange(row(plot, *beside, shares=(4, 3, 3)))

    scene.reading("w", "‖w‖", line.norm)
    scene.reading("objective", "½‖w‖²", objective)
    scene.reading("fines", "Σα(1 − y f)", round(float(alpha @ (1 - margins)), 6))
    scene.reading("height", "The dual D(α)", round(height, 6))
    scene.remark("line", "" if line.norm else "Here w is 0, so there is no boundary.")
    scene.remark("fit", _constraint_remark(margins) if line.norm else "")
    if height >= NEARLY * least:
        scene.remark("advice", "Well done. At the maximum of D, your margin is the widest.")
    elif scene.shows("advice"):
        scene.remark("advice", _advice(points, alpha, line, best))


def _maximum(trained: Trained[Any], costs: Costs) -> float:
    return float(np.abs(trained.fit.weights).sum()) - costs.objective


FIGURE = Figure(
    "Balanced Lagrange multipliers of your own, the margin that they give, and the dual",
    draw,
    {"line": "ink", "street": "purple", "forces": "purple", "chain": "ink", "w": "purple",
     "hill": "ink", "height": "purple", "least": "green", "sticks": "red", "spare": "green",
     "objective": "purple", "fines": "red", "fit": "ink", "advice": "ink"},
    needs=dual.HARD_MARGIN,
    settings=(dual.PUSHES,),
    fit_measures={
        "dual_top": linear_measure("Dual optimum", "Σα − ½‖w‖², at its maximum.", _maximum),
        "dual_share": linear_measure(
            "Dual over primal",
            "The dual optimum, as a share of the primal optimum.",
            lambda trained, costs: round(_maximum(trained, costs) / costs.total, 6),
            percent,
        ),
    },
)  # fmt: skip
