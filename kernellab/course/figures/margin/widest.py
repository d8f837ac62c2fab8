"""The widest margin, and the one that its support vectors give by themselves."""

import numpy as np

from kernellab.course.figures import Figure
from kernellab.course.figures.common import few_points, point_handles, steady_box
from kernellab.course.figures.lines import NOT_SEPARABLE, draw_classifier, line_of, linear_part
from kernellab.course.figures.margin import HARD_MARGIN
from kernellab.lab.jobs import Job
from kernellab.lab.runs import Trained
from kernellab.lab.session import Session, fit
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.pen import point_radius


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points = few_points(settings, 200)
    X, y = points.X, points.y
    outcome = yield from session.attempt(settings)
    line, alone, support = None, None, np.zeros(len(y), dtype=bool)
    if isinstance(outcome, Trained):
        line, support = line_of(outcome), outcome.fit.weights != 0
    if line and scene.shows("deleted"):
        alone = linear_part((yield from fit(settings, X[support], y[support])), X[support])

    plot = scene.panel(steady_box(settings), points.axes, equal=True)
    draw_classifier(plot, alone or line)
    gone, size = ~support & scene.shows("deleted"), point_radius(len(y))
    plot.points(X[~gone], y[~gone], size)
    plot.part("deleted").points(X[gone], y[gone], size, opacity=0.15)
    plot.part("support").rings(X, support)
    point_handles(plot, points, settings)

    scene.reading("street", "Margin", line.width if line else None)
    scene.reading("support", "Support vectors", support.sum())
    scene.reading("deleted", "Margin after deleting", alone.width if alone else None)
    scene.remark("line", "" if line else NOT_SEPARABLE)


FIGURE = Figure(
    "The widest margin between two classes",
    draw,
    {"line": "ink", "street": "green", "support": "ink", "deleted": "ink"},
    needs=HARD_MARGIN,
)
