"""A one-class SVM's region, with a new point to try, or with each training point's α."""

from typing import Any

import numpy as np

from kernellab.course.figures import Figure, unsupervised
from kernellab.course.figures.common import PROBE, point_handles, read_numbers, steady_box
from kernellab.course.figures.drawings import draw_probe, draw_support
from kernellab.lab.formats import number, percent
from kernellab.lab.jobs import Job
from kernellab.lab.picture.rasters import WIDEST
from kernellab.lab.runs import Trained
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene


def _draw_alphas(scene: Scene, trained: Trained[Any]) -> None:
    """Draw each positive α as a bar, the largest first, against the ν n that they add up to."""
    alpha, total = trained.fit.weights, trained.settings["nu"] * len(trained.fit.weights)
    order = np.lexsort((trained.fit.values, -alpha))[: np.count_nonzero(alpha)]
    places, is_outside = np.arange(len(order)) + 0.5, unsupervised.outside(trained)[order]
    box = 0, min(len(alpha), 10 * (len(order) // 10 + 1)), 0, 1.25
    ticks = {0.0: "0", 0.5: "0.5", 1.0: "1"}
    plot = scene.panel(box, ("Points, sorted by α", "α"), y_ticks=ticks, aspect=(0.8, 3))
    plot.part("outside").bars(places[is_outside], alpha[order][is_outside], 0.8)
    plot.part("support").bars(places[~is_outside], alpha[order][~is_outside], 0.8)
    plot.part("alphas").vertical(total, 1.3, dashed=True)
    plot.part("alphas").label((total, 1.25), f"νn = {number(total)}", (0.4, -0.3))


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points, x = unsupervised.unlabelled_points(settings), read_numbers(settings, "probe", 2)
    trained = yield from session.trained(settings)
    f, outside, n = trained.fit.f, unsupervised.outside(trained), len(points.ids)

    plot = scene.panel(steady_box(settings), points.axes, equal=True, aspect=(1, WIDEST))
    yield from unsupervised.draw_region(plot.part("region"), trained)
    if scene.shows("new") and len(points.X_test):
        rejected = f(points.X_test) < 0
        plot.part("new").soft.dots(points.X_test[~rejected], 0.15)
        plot.part("new").crosses(points.X_test, rejected, size=0.25)
        scene.reading("new", "New points outside", rejected.mean(), percent)
    plot.part("outside").crosses(points.X, outside)
    draw_support(plot.part("support"), points.X, trained.fit.roles)
    plot.dots(points.X, 0.28)
    point_handles(plot, points, settings)
    draw_probe(plot.part("probe"), "probe", x)
    if scene.shows("alphas"):
        _draw_alphas(scene, trained)

    value = float(f(x[None])[0])
    scene.reading("probe", "f(x)", value)
    scene.remark("probe", "x is an outlier." if value < 0 else "x is like the training points.")
    scene.reading("outside", "Training points outside", f"{outside.sum()} of {n}")
    scene.reading("support", "Support vectors", f"{np.count_nonzero(trained.fit.weights)} of {n}")


FIGURE = Figure(
    "Points with no labels, and a region that holds most of them",
    draw,
    {"region": "purple", "probe": "green", "outside": "red", "support": "ink", "alphas": "purple",
     "new": "red"},
    needs=unsupervised.ONE_CLASS,
    settings=(PROBE,),
)  # fmt: skip
