"""The hinge loss and the logistic loss of one point, against y f(x)."""

import numpy as np

from kernellab.course.figures import Figure
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import number
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene

LOW, HIGH = -2.5, 4.0
SIGNED_VALUE = Setting(
    "signed_value", "y f(x)", "number", -1.0, "figure", "", LOW, HIGH, 0.05, control=""
)


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    at = settings["signed_value"]
    xs = np.append(np.linspace(LOW, HIGH, 131), at)
    graph = scene.panel((LOW - 0.1, HIGH + 0.1, -0.45, 3.6), ("y f(x)", "Loss"))
    graph.soft.horizontal(0)
    graph.soft.vertical(0)
    graph.soft.text((0, 3.35), "Wrong side", (-0.6, 0), align="end")
    graph.soft.text((0, 3.35), "Correct side", (0.6, 0), align="start")
    graph.vertical(at, 0.8, dashed=True)
    for part, name, losses, by in (
        ("hinge", "Hinge loss", np.maximum(0, 1 - xs), (0.6, 0.6)),
        ("logistic", "Logistic loss", np.logaddexp(0, -xs), (-0.6, -0.6)),
    ):
        pen = graph.part(part)
        pen.curve(xs[:-1], losses[:-1], 2)
        pen.label((xs[30], losses[30]), name, by)
        pen.dots((at, losses[-1]), 0.42)
        scene.reading(part, name, losses[-1])
    pen, name = graph.part("point"), "The point's y f(x)"
    pen.handle("signed_value", (at, -0.25), name, lambda to: to[0], step=0.05, says=number(at))
    scene.reading("point", "y f(x)", at)


FIGURE = Figure(
    "The hinge loss and the logistic loss",
    draw,
    {"point": "ink", "hinge": "red", "logistic": "purple"},
    settings=(SIGNED_VALUE,),
)
