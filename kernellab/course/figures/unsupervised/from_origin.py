"""A one-class SVM with the linear kernel, for which input space is feature space."""

import numpy as np

from kernellab.course.figures import Figure, unsupervised
from kernellab.course.figures.common import ORIGIN, point_handles, turned_left, unit
from kernellab.course.figures.drawings import draw_support
from kernellab.lab.jobs import Job
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene

BOX = -0.6, 3.4, -0.6, 3.0
FAR = 100  # beyond the picture


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points = unsupervised.unlabelled_points(settings)
    trained = yield from session.trained(settings)
    w, rho = trained.fit.weights @ points.X, -trained.fit.expansion.bias

    plot = scene.panel(BOX, ("Feature 1", "Feature 2"), equal=True)
    if len(trained.fit.expansion.weights) and rho > 0 and w.any():
        normal, distance = unit(w), rho / np.hypot(*w)
        foot, along = distance * normal, turned_left(normal)
        ends = foot + np.outer([-FAR, FAR], along)
        plot.part("region").area([*ends, *(ends[::-1] + FAR * normal)], 0.12)
        plot.part("region").line(ends, 1.6)
        plot.part("distance").arrows(ORIGIN, foot)
        plot.part("distance").label(foot / 2, "ρ / ‖w‖", -0.9 * along)
        plot.part("outside").crosses(points.X, unsupervised.outside(trained))
        draw_support(plot.part("support"), points.X, trained.fit.roles)
        scene.reading("distance", "Distance from the origin", distance)
    else:
        scene.remark("region", "No line separates enough points from the origin, so w is 0.")
    plot.soft.dots(ORIGIN)
    plot.soft.label(ORIGIN, "origin", (0, -0.7))
    plot.dots(points.X, 0.36)
    point_handles(plot, points, settings)


FIGURE = Figure(
    "Points, and a line that separates most of them from the origin",
    draw,
    {"region": "purple", "distance": "green", "outside": "red", "support": "ink"},
    needs={**unsupervised.ONE_CLASS, "kernel": "linear"},
)
