"""The student's own sum of bumps, with its residuals and kernel ridge regression's objective."""

import numpy as np

from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure
from kernellab.course.figures.common import read_numbers, steady_box
from kernellab.course.figures.drawings import draw_bumps, draw_objective
from kernellab.course.figures.regression import graph_points, inputs_across
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import number
from kernellab.lab.jobs import Job
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene

ALPHAS = Setting("hand_alphas", "Coefficients α", "text", "", "figure", high=100, control="")
MAX_POINTS, MAX_HEIGHT = 8, 2.8
SMALL = 0.05  # a sum of squared residuals that a hand can reach
NEARLY = 1.03  # times the least objective, likewise


def objective_terms(K: Array, y: Array, alpha: Array, penalty: float) -> tuple[float, float]:
    """Return Σ (yᵢ − f(xᵢ))² and λ‖f‖², for f = Σ αᵢ k(xᵢ, ·)."""
    f = K @ alpha
    return float((y - f) @ (y - f)), penalty * float(alpha @ f)


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points, places = graph_points(settings, MAX_POINTS)
    alpha = read_numbers(settings, "hand_alphas", len(places), MAX_HEIGHT)
    ridge = yield from session.trained(settings)
    box, K, penalty = steady_box(settings), ridge.kernel(points.X), settings["penalty"]

    plot = scene.panel(box, points.axes)
    xs = inputs_across(box)[:, 0]
    draw_bumps(plot, "hand_alphas", ridge.kernel, points.X, alpha, xs, MAX_HEIGHT)
    plot.part("residuals").segments(np.column_stack([points.X, K @ alpha]), places, 2)
    plot.dots(places, 0.4)

    squares, norm_term = objective_terms(K, points.y, alpha, penalty)
    if scene.shows("norm"):
        least = sum(objective_terms(K, points.y, ridge.fit.weights, penalty))
        first = "residuals", f"Σ r² = {squares:.2f}", squares
        second = "norm", f"λ‖f‖² = {norm_term:.2f}", np.array([norm_term])
        draw_objective(scene, first, second, least)
        scene.reading("norm", "Objective", squares + norm_term)
        if squares + norm_term <= NEARLY * least:
            scene.remark("least", f"Well done. No curve has an objective below {number(least)}.")
    else:
        scene.reading("residuals", "Sum of squared residuals", round(squares, 3))
    if squares < SMALL:
        scene.remark("close", "Well done. The curve passes close to every point.")


FIGURE = Figure(
    "A curve that is a sum of bumps, with each point's residual as a red segment",
    draw,
    {"bumps": "purple", "sum": "ink", "residuals": "red", "norm": "purple", "least": "green",
     "close": "ink"},
    needs={"learner": "ridge", "kernel": "rbf"},
    settings=(ALPHAS,),
)  # fmt: skip
