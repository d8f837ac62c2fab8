"""The SVM's own margin, hard or soft."""

from kernellab.course.figures import Figure, slack
from kernellab.course.figures.common import few_points
from kernellab.course.figures.slack import linear_measure
from kernellab.lab.jobs import Job
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points = few_points(settings, slack.MAX_POINTS)
    line = slack.best_line((yield from session.attempt(settings)))
    slack.draw_soft_margin(scene, settings, points, line)
    if line and line.norm:
        costs = slack.costs_of(line, points, settings["C"])
        scene.remark("verdict", slack.verdict(costs))
        if costs.margins[-1] > 1 + slack.TOLERANCE:
            scene.remark("squeeze", "The outlier is outside the margin, and changes nothing.")
        else:
            scene.remark("squeeze", "One point now moves the whole margin.")


FIGURE = Figure(
    "The SVM's margin, and the points that violate it",
    draw,
    {**slack.SHARED_PARTS, "street": "green", "squeeze": "ink", "verdict": "ink"},
    needs=slack.SOFT_MARGIN,
    fit_measures={
        "total_slack": linear_measure(
            "Total slack", "Σξ, over all points.", lambda _, costs: costs.slacks.sum()
        ),
        "stray_slack": linear_measure(
            "The outlier's slack", "ξ of the last point.", lambda _, costs: costs.slacks[-1]
        ),
        "width_cost": linear_measure("Regularisation term", "½‖w‖².", lambda _, c: c.objective),
        "primal_cost": linear_measure(
            "Cost", "½‖w‖² + C Σξ, at its minimum.", lambda _, costs: costs.total
        ),
    },
)
