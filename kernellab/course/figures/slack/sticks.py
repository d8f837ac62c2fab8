"""The student's own line: each point's slack, and the cost against its minimum."""

import numpy as np

from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure, lines, slack
from kernellab.course.figures.common import few_points
from kernellab.lab.formats import number
from kernellab.lab.jobs import Job
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene

NEARLY = 1.05  # times the least cost: about what a hand can do
SMALL_SLACK = 3  # total slack
CLOSE = 0.05  # in y f, to count as on the boundary or on an edge


def _position_remark(margin: float) -> str:
    if margin >= 1:
        return "On its own side, and outside the margin: no slack, however far it goes."
    if abs(margin) < CLOSE:
        return "On the boundary, in the middle of the margin: ξ is about 1."
    if abs(margin + 1) < CLOSE:
        return "On the other class’s edge of the margin: ξ is about 2."
    if margin > 0:
        return "Inside the margin, but still on its own side: ξ is under 1."
    return "On the wrong side of the boundary: ξ is over 1."


def _total_remark(slacks: Array, width: float) -> str:
    if slacks.sum() >= SMALL_SLACK:
        return f"Points with slack: {np.count_nonzero(slacks)}."
    return f"That is under {SMALL_SLACK}, with a margin only {number(width)} wide."


def _cost_remark(cost: float, least: float | None) -> str:
    if least is None or cost == np.inf:
        return "With C infinite, any slack has an infinite cost."
    if cost <= NEARLY * least:
        return f"Well done. No line costs less than {number(least)}."
    return f"Your line costs {number(100 * (cost / least - 1))}% more than the minimum."


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points, C = few_points(settings, slack.MAX_POINTS), settings["C"]
    ends = lines.read_ends(settings)
    line = lines.line_through(ends, settings["w_length"], points.X, points.y)
    best = slack.best_line((yield from session.attempt(settings)))
    costs = slack.costs_of(line, points, C)
    least = slack.costs_of(best, points, C).total if best else None
    marked = least if scene.shows("least") else None
    plot = slack.draw_soft_margin(scene, settings, points, line, marked)
    lines.line_handles(plot, ends)
    scene.remark("where", _position_remark(costs.margins[-1]))
    scene.remark("tidy", _total_remark(costs.slacks, line.width))
    scene.remark("bargain", _cost_remark(costs.total, least))


FIGURE = Figure(
    "A line of your own, with each point's slack as a red segment",
    draw,
    {**slack.SHARED_PARTS, "street": "purple", "least": "green", "where": "ink", "tidy": "ink",
     "bargain": "ink"},
    needs=slack.SOFT_MARGIN,
    settings=(lines.LINE, lines.W_LENGTH),
)  # fmt: skip
