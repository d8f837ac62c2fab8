"""A one-class SVM, beside its shares of points outside and of support vectors for every ν."""

from typing import Any

import numpy as np

from kernellab.course.figures import Figure, unsupervised
from kernellab.course.figures.common import steady_box, sweep
from kernellab.course.figures.drawings import draw_support
from kernellab.lab.formats import percent
from kernellab.lab.jobs import Job
from kernellab.lab.picture.rasters import WIDEST
from kernellab.lab.runs import Trained
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import NEARLY_SQUARE, Scene

NU_VALUES = [0.01, *(np.arange(1, 21) / 20).tolist()]
TICKS = {share: f"{share:.0%}" for share in (0.0, 0.25, 0.5, 0.75, 1.0)}


def shares(trained: Trained[Any]) -> tuple[float, float]:
    """Return the shares of the points that are strictly outside, and that are support vectors."""
    return float(unsupervised.outside(trained).mean()), float((trained.fit.weights > 0).mean())


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points, nu = unsupervised.unlabelled_points(settings), settings["nu"]
    trained = yield from session.trained(settings)
    curves = yield from sweep(session, settings, points, "nu", NU_VALUES, shares)

    plot = scene.panel(steady_box(settings), points.axes, equal=True, aspect=(1, WIDEST))
    yield from unsupervised.draw_region(plot.part("region"), trained)
    plot.part("outside").crosses(points.X, unsupervised.outside(trained))
    draw_support(plot.part("support").coloured("ink"), points.X, trained.fit.roles)
    plot.dots(points.X, 0.28)

    box, axes = (0, 1.03, -0.03, 1.03), ("ν", "Share of the points")
    graph = scene.panel(box, axes, y_ticks=TICKS, aspect=NEARLY_SQUARE)
    graph.part("bound").line([(0, 0), (1, 1)], 1.2, dashed=True)
    graph.part("bound").vertical(nu, 0.6)
    names = ("outside", "Outside", (0.9, -0.9)), ("support", "Support vectors", (-0.7, 0.9))
    for (part, name, by), curve, share in zip(names, curves.T, shares(trained), strict=True):
        graph.part(part).curve(NU_VALUES, curve, 1.6)
        graph.part(part).dots((nu, share), 0.4)
        graph.part(part).label((0.55, np.interp(0.55, NU_VALUES, curve)), name, by)
        scene.reading(part, name, share, percent)
    graph.part("bound").handle("nu", (nu, nu), "ν", lambda to: round(to.mean(), 2), step=0.04)
    scene.reading("bound", "ν", nu, percent)


FIGURE = Figure(
    "A one-class SVM, and how many points are outside it or are support vectors as ν changes",
    draw,
    {"region": "purple", "outside": "red", "support": "blue", "bound": "ink"},
    needs=unsupervised.ONE_CLASS,
)
