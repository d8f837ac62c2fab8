"""The quadratic form vᵀKv on the first two points, as v turns round the unit circle."""

import numpy as np

from kernellab.core.gram import eigenvalues
from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure
from kernellab.course.figures.common import ORIGIN, angle_of, directions, turned_left
from kernellab.course.figures.mercer import eigenvectors, small_matrix
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import number
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.layout import row
from kernellab.scene.numbers import largest

ANGLE = Setting(
    "v_angle", "Direction of v", "number", 80.0, "figure",
    "In degrees, anticlockwise from the first axis.", 0, 360, 1,
)  # fmt: skip
NEAR = 3  # degrees
NAMES = ("maximum", "minimum")


def _eigenvector_remark(angle: float, angles: Array, values: Array) -> str:
    if np.isclose(values[0], values[1], atol=0):
        return "Every direction gives the same value, so every one is an eigenvector."
    for name, own, value in zip(NAMES, angles, values, strict=True):
        if abs((angle - own + 90) % 180 - 90) <= NEAR:
            return f"The {name}: v is an eigenvector, with the eigenvalue {number(value)}."
    return ""


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    K, angle = small_matrix(settings)[1][:2, :2], settings["v_angle"]
    values, rows, v = eigenvalues(K), eigenvectors(K), directions(angle)
    angles = angle_of(rows) % 180
    # Rounding must not take the form past an eigenvalue, least of all one that is 0.
    form = float(np.clip(v @ K @ v, values[1], values[0]))

    plot = scene.panel((-1.2, 1.2, -1.25, 1.15), ("v₁", "v₂"), equal=True)
    spare = 0.2 * largest(values)
    box = 0, 360, min(values[1], 0) - spare, max(values[0], 0) + spare
    ticks = {float(degrees): str(degrees) for degrees in range(0, 361, 90)}
    graph = scene.panel(box, ("Direction of v, in degrees", "vᵀKv"), x_ticks=ticks)
    scene.arrange(row(plot, graph, shares=(1.15, 1)))
    plot.soft.circles(ORIGIN, 1, weight=0.6)
    pen, (first, second) = plot.part("eigenvectors"), directions(angles)
    pen.line(0.13 * np.array([first, first + second, second]), 0.6)
    for k, own in enumerate((first, second)):
        upright = (angles[k] + 90) % 180 - 90
        pen.line([-own, own], dashed=True)
        pen.text(-0.58 * own, NAMES[k], 0.9 * directions(upright - 90), angle=upright, bold=True)
    for k, value in enumerate(values):
        graph.part("eigenvectors").horizontal(value, 1, dashed=True)
        text = f"{NAMES[k]}: {number(value)}"
        graph.part("eigenvectors").label((180, value), text, (0, -0.4 if k else 0.4))
    around = directions(degrees := np.linspace(0, 360, 121))
    graph.part("total").curve(degrees, ((around @ K) * around).sum(axis=1), 1.3)
    graph.part("weights").dots((angle, form), 0.45)
    pen = plot.part("weights")
    pen.arrows(ORIGIN, 0.96 * v, 2)
    pen.label(0.7 * v, "v", 0.6 * turned_left(v), size=1.2)
    says = f"{number(angle)} degrees"
    pen.handle(
        "v_angle", v, "The tip of v", lambda to: angle_of(to).round() % 360, step=0.08, says=says
    )
    scene.reading("total", "vᵀKv", form)
    scene.remark("found", _eigenvector_remark(angle, angles, values))


FIGURE = Figure(
    "A vector v of length 1, and the quadratic form vᵀKv in each direction",
    draw,
    {"weights": "purple", "total": "ink", "eigenvectors": "green", "found": "ink"},
    settings=(ANGLE,),
)
