"""f = Σ vᵢ k(xᵢ, ·) on four fixed points of a line, with its norm."""

import math

import numpy as np

from kernellab.core.kernels import RBF
from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure
from kernellab.course.figures.common import read_numbers
from kernellab.course.figures.drawings import draw_bumps
from kernellab.course.figures.infinite import RBF_SVM, curve_inputs
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import number
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene

HEIGHTS = Setting("bump_heights", "Heights v", "text", "", "figure", high=100, control="")
# A mirror swaps their classes, so the SVM's b is 0.
X, Y = np.array([[-1.5], [-0.5], [0.5], [1.5]]), np.array([1.0, -1.0, 1.0, -1.0])
REACH, MAX_HEIGHT = 3.0, 3
NEARLY = 0.9  # of the smallest norm: about what a hand can do


def smallest_norm(K: Array) -> float:
    """Return the least ‖f‖ with every y·f ≥ 1. The classes alternate, so all four have y·f = 1."""
    return math.sqrt(Y @ np.linalg.solve(K, Y))


def _remark(is_feasible: bool, norm: float, least: float) -> str:
    if not is_feasible:
        return "A cross marks a point where y f(x) is less than 1."
    if NEARLY * norm <= least:
        return f"Well done. The SVM's own f has the norm {number(least)}, and none has less."
    return "The curve meets every constraint. Can ‖f‖ be smaller?"


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    kernel, v = RBF(settings["gamma"]), read_numbers(settings, "bump_heights", len(X), MAX_HEIGHT)
    K, xs, targets = kernel(X), curve_inputs(kernel, REACH, X[:, 0]), np.column_stack([X, Y])
    violated = Y * (K @ v) < 1

    plot = scene.panel((-REACH, REACH, -1.1 * MAX_HEIGHT, 1.1 * MAX_HEIGHT), ("x", "f(x)"))
    draw_bumps(plot, "bump_heights", kernel, X, v, xs, MAX_HEIGHT)
    plot.part("broken").crosses(targets, violated)
    plot.points(targets, Y)

    norm = math.sqrt(max(float(v @ K @ v), 0))
    scene.reading("length", "Norm ‖f‖", norm)
    scene.remark("race", _remark(not violated.any(), norm, smallest_norm(K)))


FIGURE = Figure(
    "A function that is a sum of four bumps",
    draw,
    {"bumps": "purple", "sum": "ink", "broken": "red", "length": "green", "race": "ink"},
    needs=RBF_SVM,
    settings=(HEIGHTS,),
)
