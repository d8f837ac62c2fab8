"""Points that span only a line, and the SVM's w with a component added at right angles to it."""

import math
from functools import cache

import numpy as np

from kernellab.core.kernels import Linear
from kernellab.core.support.arrays import Array
from kernellab.core.svm import KernelSVM
from kernellab.course.figures import Figure
from kernellab.course.figures.common import ORIGIN
from kernellab.course.figures.lines import Hyperplane, draw_line, draw_margin, draw_sides
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import number
from kernellab.lab.readouts import Readout
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.numbers import signed

OUTSIDE = Setting(
    "outside_span", "Outside the span", "number", 0.0, "figure",
    "The component of w that is at right angles to the points' span.", -2, 2, 0.01,
)  # fmt: skip
ALONG, ACROSS = np.array([0.96, 0.28]), np.array([-0.28, 0.96])
X = np.outer([-2.6, -1.6, -0.6, 1.4, 2.2, 3.0], ALONG)
Y = np.repeat([-1.0, 1.0], 3)


@cache
def best_line() -> Hyperplane:
    model = KernelSVM(Linear(), math.inf).fit(X, Y)
    return Hyperplane((model.alpha_ * Y) @ X, float(model.intercept_))


def own_line(settings: Settings) -> Hyperplane:
    return Hyperplane(best_line().w + settings["outside_span"] * ACROSS, best_line().b)


def change_in_f(settings: Settings) -> float:
    return round(float(np.abs(own_line(settings)(X) - best_line()(X)).max()), 9)


def _component(tip: Array) -> float:
    """Return how far the tip of w is outside the span, to the nearest 0.05."""
    return round(20 * tip @ ACROSS) / 20


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    line, best, outside = own_line(settings), best_line(), settings["outside_span"]
    plot = scene.panel((-3.1, 3.5, -2.1, 2.7), ("First feature", "Second feature"), equal=True)
    draw_sides(plot, line)
    draw_margin(plot.part("street"), line)
    draw_line(plot, line, 1)
    draw_line(plot.part("span"), Hyperplane(ACROSS, 0), 1.3)
    plot.part("span").label(X[0], "span", ACROSS, size=1.1)
    plot.points(X, Y)
    values = [*map(signed, line(X))]
    plot.part("scores").label(X, [f"f = {values[0]}", *values[1:]], (0, -0.9), bold=False)
    plot.part("outside").line([best.w, line.w], 2)
    if abs(outside) > 0.7:
        plot.part("outside").label(line.w, "outside the span", (1.3, 0))
    pen = plot.part("w")
    pen.dots(ORIGIN, 0.2)
    pen.arrows(ORIGIN, line.w, 2)
    pen.label(line.w, "w", -ACROSS if outside < 0 else ACROSS, size=1.2)
    says = f"{number(outside)} outside the span"
    pen.handle(OUTSIDE.key, line.w, "The tip of w", _component, step=0.1, says=says, look="bare")

    scene.reading("change", "Change in f at the points", change_in_f(settings))
    scene.reading("objective", "½‖w‖²", line.objective)
    scene.reading("street", "Margin", line.width)
    if waste := round(line.objective - best.objective, 9):
        scene.remark("waste", f"That component adds {number(waste)} to ½‖w‖², and gains nothing.")
    else:
        scene.remark("waste", "Now w lies in the span, and ½‖w‖² is at its minimum.")


FIGURE = Figure(
    "Points along one line through the origin, and a w that can leave it",
    draw,
    {"span": "green", "w": "purple", "outside": "red", "street": "purple", "scores": "ink",
     "change": "ink", "objective": "purple", "waste": "ink"},
    settings=(OUTSIDE,),
    run_measures={
        "span_score_change": Readout(
            "Change in f",
            "The most that the component of w outside the span changes f at a training point.",
            number,
            lambda run: change_in_f(run.settings),
        ),
        "span_objective": Readout(
            "½‖w‖² with an outside component",
            "With the component of w that is outside the points' span.",
            number,
            lambda run: own_line(run.settings).objective,
        ),
    },
)  # fmt: skip
