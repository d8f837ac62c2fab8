"""k(x, z) with one input, as a product of three factors and as a sum of Taylor terms."""

import numpy as np

from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure
from kernellab.course.figures.infinite import RBF_SVM, TAYLOR_DEGREE, curve_inputs, taylor_map
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import number
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene

CENTRE = Setting("bump_centre", "Point z", "number", 1.0, "figure", "", -2, 2, 0.01, control="")
REACH = 3.0
COVERED = 0.01  # a gap that the eye cannot see
MAX_EXPONENT = 5.0  # exp(5) is far above the picture


def _nearest(xs: Array, ys: Array, height: float, side: int) -> tuple[float, float]:
    """Return where a curve comes nearest to a height, on one side; if it is level, far out."""
    gaps = np.abs(ys - height) - np.abs(xs) / 1e6
    k = np.where((xs * side >= 0) & (np.abs(xs) < CENTRE.high), gaps, np.inf).argmin()
    return xs[k], ys[k]


def _peak(xs: Array, ys: Array) -> tuple[float, float]:
    """Return a curve's highest point, and of two such the one on the right."""
    k = len(ys) - 1 - ys[::-1].argmax()
    return xs[k], ys[k]


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    phi, z = taylor_map(settings), settings["bump_centre"]
    kernel, xs = phi.kernel, curve_inputs(phi.kernel, REACH, np.array([0, z]))
    bump = kernel.values(xs[:, None], np.array([[z]]))[:, 0]
    terms = (phi.of_one_input(xs) * phi.of_one_input(np.array([z]))).T
    total, has_sum = terms.sum(axis=0), scene.shows("sum")

    heights = (-0.2, 1.7) if scene.shows("middle") else (-0.4, 1.15)
    plot = scene.panel((-REACH, REACH, *heights), ("x", ""))
    plot.soft.horizontal(0, 0.4)
    plot.soft.line([(z, 0), (z, 1)], 0.4)
    plot.part("bump").curve(xs, bump, 4 if has_sum else 2.2, opacity=0.4 if has_sum else 1)
    plot.part("bump").label((z, 1), "k(x, z)", (0, 0.45), size=1.15)
    plot.label((z, 0), "z", (0, -1), size=1.2)
    plot.handle("bump_centre", (z, 0), "The point z", lambda to: to[0], step=0.05, says=number(z))

    away = 1 if z < 0 else -1  # the labels keep to the side that the bump has left
    of_x, of_z = kernel.envelope(xs[:, None]), float(np.exp(-kernel.gamma * z * z))
    middle = np.exp(np.minimum(2 * kernel.gamma * xs * z, MAX_EXPONENT))
    pen = plot.part("outer")
    pen.curve(xs, of_x)
    pen.label(_nearest(xs, of_x, 0.7, away), "exp(−γx²)", (away / 2, 0))
    pen.horizontal(of_z, 1, dashed=True)
    pen.label((away * REACH, of_z), "exp(−γz²)", (-0.3 * away, 0.3))
    plot.part("middle").curve(xs, middle, 1.4)
    plot.part("middle").label(_nearest(xs, middle, 1.45, -away), "exp(2γxz)", (away / 2, 0.2))

    pen = plot.part("terms")
    pen.curve(xs, terms[:-1], 0.7, opacity=0.4)
    pen.curve(xs, terms[-1], 0.7)
    pen.label(_peak(xs, terms[-1]), f"degree {len(terms) - 1}", (0, 0.3), bold=False)
    plot.part("sum").curve(xs, total, 1.8)
    plot.part("sum").label(_peak(xs, total), "sum", (-2.2, 0), size=1.15)

    gap = float(np.abs(total - bump).max())
    scene.reading("gap", "Largest error of the sum", round(gap, 3))
    scene.remark("gap", "The sum matches the kernel, for this z." if gap < COVERED else "")


FIGURE = Figure(
    "The RBF kernel along a line, as three factors and as a sum of terms",
    draw,
    {"bump": "purple", "outer": "ink", "middle": "green", "terms": "ink", "sum": "green",
     "gap": "red"},
    needs=RBF_SVM,
    settings=(CENTRE, TAYLOR_DEGREE),
)  # fmt: skip
