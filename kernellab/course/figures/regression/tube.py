"""Support vector regression's tube, beside each point's loss or its coefficient."""

from collections.abc import Callable
from typing import Any

import numpy as np

from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure
from kernellab.course.figures.common import point_handles, steady_box
from kernellab.course.figures.drawings import draw_support
from kernellab.course.figures.regression import graph_points, inputs_across
from kernellab.lab.formats import count
from kernellab.lab.jobs import Job
from kernellab.lab.readouts import Readout, Value
from kernellab.lab.runs import Trained
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.layout import row
from kernellab.scene.pen import Pen

TOLERANCE = 1e-5  # a point this near to an edge of the tube is on it
USUAL_RESIDUAL = 1.2  # the second panel reaches this far each way, unless a point is further


def excesses(trained: Trained[Any]) -> Array:
    """Return |y − f(x)| − ε for each point: negative inside the tube, and positive outside."""
    excess = np.abs(trained.points.data.y - trained.fit.values) - trained.settings["epsilon"]
    return np.where(np.abs(excess) < TOLERANCE, 0.0, excess)


def _residual_panel(
    scene: Scene, reach: float, epsilon: float, span: tuple[float, float], name: str, **look: Any
) -> Pen:
    """Add a panel with the residual across it, on which the tube is a vertical band."""
    plot = scene.panel((-reach, reach, *span), ("Residual y − f(x)", name), **look)
    pen = plot.part("tube")
    pen.rectangles((-epsilon, epsilon, *span), 0.13)
    if epsilon:
        corners = [(-epsilon, span[1]), (epsilon, span[1])]
        pen.label(corners, ["−ε", "ε"], [(-0.3, -0.3), (0.3, -0.3)])
    return plot


def _draw_loss(scene: Scene, residuals: Array, reach: float, epsilon: float) -> Pen:
    plot = _residual_panel(scene, reach, epsilon, (-reach / 10, reach), "Loss", part="loss")
    end = reach - epsilon
    plot.coloured("ink").line([(-reach, end), (-epsilon, 0), (epsilon, 0), (reach, end)], 1.5)
    places = np.column_stack([residuals, np.maximum(np.abs(residuals) - epsilon, 0)])
    plot.part("excess").segments(places * [1, 0], places, 2)
    plot.coloured("ink").dots(places)
    return plot


def _draw_coefficients(scene: Scene, svr: Trained[Any], residuals: Array, reach: float) -> Pen:
    C, epsilon = svr.settings["C"], svr.settings["epsilon"]
    span, ticks = (-1.3 * C, 1.3 * C), {-C: "−C", 0.0: "0", C: "C"}
    plot = _residual_panel(scene, reach, epsilon, span, "Coefficient α", y_ticks=ticks)
    across = [-reach, -epsilon, -epsilon, epsilon, epsilon, reach]
    plot.part("coefficients").curve(across, [-C, -C, 0, 0, C, C], 1.2)
    plot.dots(np.column_stack([residuals, svr.fit.weights]))
    return plot


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points, places = graph_points(settings)
    svr = yield from session.trained(settings)
    box, epsilon, alpha = steady_box(settings), settings["epsilon"], svr.fit.weights
    xs, residuals, excess = inputs_across(box), points.y - svr.fit.values, excesses(svr)
    f = svr.fit.f(xs)

    plot = scene.panel(box, points.axes)
    plot.part("tube").band(xs[:, 0], f - epsilon, f + epsilon)
    plot.part("tube").curve(xs[:, 0], [f - epsilon, f + epsilon], 0.7, dashed=True)
    plot.part("curve").curve(xs[:, 0], f, 1.8)
    edges = places - np.outer(np.sign(residuals) * excess, [0, 1])
    plot.part("excess").segments(edges[excess > 0], places[excess > 0], 2)
    draw_support(plot.part("support"), places, svr.fit.roles)
    plot.dots(places)
    point_handles(plot, points, settings)

    reach = max(USUAL_RESIDUAL, 1.1 * np.abs(residuals).max(), 1.3 * epsilon)
    beside = [_draw_loss(scene, residuals, reach, epsilon)] if scene.shows("loss") else []
    if scene.shows("coefficients"):
        beside.append(_draw_coefficients(scene, svr, residuals, reach))
    scene.arrange(row(plot, *beside, shares=(1.5,)))
    scene.reading("excess", "Total loss", np.maximum(excess, 0).sum())
    scene.reading("support", "Support vectors", f"{np.count_nonzero(alpha)} of {len(alpha)}")
    if not alpha.any():
        scene.remark("support", "A flat tube holds every point, so f is a constant.")


def _support_count(is_counted: Callable[[Array], Any]) -> Callable[[Trained[Any]], Value]:
    """Return a measure that counts the support vectors whose excess passes a test."""

    def measure(trained: Trained[Any]) -> Value:
        if trained.settings["learner"] != "svr":
            return None
        return int(np.count_nonzero(trained.fit.weights[is_counted(excesses(trained))]))

    return measure


FIGURE = Figure(
    "A fitted curve with a tube round it",
    draw,
    {"curve": "ink", "tube": "green", "excess": "red", "loss": "ink", "support": "ink",
     "coefficients": "purple"},
    needs={"learner": "svr"},
    fit_measures={
        "support_in_tube": Readout(
            "Support vectors inside the tube", "Strictly inside it.", count,
            _support_count(lambda excess: excess < 0)),
        "support_off_tube": Readout(
            "Support vectors outside the tube", "Strictly outside it.", count,
            _support_count(lambda excess: excess > 0)),
    },
)  # fmt: skip
