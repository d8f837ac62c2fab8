"""The SVM's margin, beside the curve of ½‖w‖² against the total slack for every C."""

from typing import Any

import numpy as np

from kernellab.course.figures import Figure, lines, slack
from kernellab.course.figures.common import few_points, point_handles, steady_box, sweep
from kernellab.lab.formats import number
from kernellab.lab.jobs import Job
from kernellab.lab.runs import Trained
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene

C_VALUES = (10.0 ** (np.arange(-18, 19) / 6)).tolist()  # from 0.001 to 1000


def _terms(trained: Trained[Any]) -> tuple[float, float]:
    """Return Σξ and ½‖w‖² at the optimum."""
    costs = slack.costs_of(slack.optimal_line(trained), trained.points, trained.settings["C"])
    return costs.slacks.sum(), costs.objective


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points, C = few_points(settings, slack.MAX_POINTS), settings["C"]
    line = slack.best_line((yield from session.attempt(settings)))
    curve = yield from sweep(session, settings, points, "C", C_VALUES, _terms)
    costs = slack.costs_of(line, points, C) if line else None
    x, y = (costs.slacks.sum(), costs.objective) if costs else (0, 0)

    plot = scene.panel(steady_box(settings), equal=True)
    right, top = np.max([*curve, (x, y), (1, 0.1)], axis=0)
    box, axes = (-right / 15, 1.07 * right, -top / 15, 1.1 * top), ("Total slack Σξ", "½‖w‖²")
    graph = scene.panel(box, axes, "The optimum for each C")
    lines.draw_classifier(plot, line)
    graph.part("curve").line(curve, 1.3)
    if line and costs:
        lines.draw_slacks(plot.part("sticks"), points, line, costs.slacks)
        for part, foot, text, down in (
            ("width_cost", (x, 0), f"½‖w‖² = {number(y)}", 1.2),
            ("slack_sum", (0, y), f"Σξ = {number(x)}", 2.6),
        ):
            graph.part(part).line([foot, (x, y)], 2)
            graph.part(part).text((box[1], box[3]), text, (-0.6, -down), align="end", bold=True)
        graph.dots((x, y), 0.45)
        graph.label((x, y), f"C = {number(C)}".replace("inf", "∞"), (0.5, 0.5))
        scene.remark("verdict", slack.verdict(costs) if line.norm else "")
    plot.points(points.X, points.y)
    point_handles(plot, points, settings)
    slack.report_margin(scene, line)


FIGURE = Figure(
    "The SVM's margin, beside the curve on which it trades width against slack",
    draw,
    {"line": "ink", "street": "green", "sticks": "red", "curve": "ink", "slack_sum": "red",
     "width_cost": "purple", "verdict": "ink"},
    needs=slack.SOFT_MARGIN,
)  # fmt: skip
