"""One threshold through points on a line."""

import numpy as np

from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure
from kernellab.course.figures.lift import intervals, points_on_line
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import number
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene

CUT = Setting("cut_at", "Threshold", "number", 0.55, "figure", "", -200, 200, 0.01, control="")


def _classify(x: Array, y: Array, cut: float) -> tuple[int, Array]:
    """Return the better label for the right of the threshold, and which points are then wrong."""
    sides = np.where(x > cut, 1, -1)
    right = 1 if sides @ y >= 0 else -1
    return right, right * sides != y


def _remark(errors: int, fewest: int) -> str:
    if errors > fewest:
        return "Another threshold makes fewer errors."
    if errors:
        return f"No threshold does better: the fewest errors is {errors}."
    return "That threshold separates the classes."


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    points, x, reach = points_on_line(settings)
    cut, X = min(max(settings["cut_at"], -reach), reach), np.column_stack([x, 0 * x])
    right, wrong = _classify(x, points.y, cut)

    scene.paper = (6.5, 1.3)
    plot = scene.panel((-reach, reach, -1, 1), aspect=(2.5, 7), framed=False, pad=(0, 0, 1.8, 1))
    for start, end, label in intervals(lambda at: right * (at - cut), [cut], reach):
        plot.of_class(label).rectangles((start, end, -1, 1), 0.1)
        if end - start > reach / 2:
            text = "Predicts triangle" if label > 0 else "Predicts circle"
            plot.label(((start + end) / 2, -1), text, (0, -0.5), bold=False)
    plot.soft.horizontal(0, 1)
    step = 10 ** np.floor(np.log10(reach))
    ticks = step * np.arange(-(reach // step), reach // step + 1)
    plot.soft.text([(tick, 0) for tick in ticks], [*map(number, ticks)], (0, -1.9))
    plot.text((reach, 0), "x", (-0.7, 1), size=1.2, bold=True)
    pen = plot.part("cut")
    pen.vertical(cut, 2)
    says = f"at {number(cut)}"
    pen.handle("cut_at", (cut, 1), "The threshold", lambda to: to[0], step=reach / 25, says=says)
    plot.part("wrong").crosses(X, wrong)
    plot.points(X, points.y)

    fewest = min(int(_classify(x, points.y, other)[1].sum()) for other in x)
    scene.reading("wrong", "Misclassified", wrong.sum())
    scene.remark("fewest", _remark(int(wrong.sum()), fewest))


FIGURE = Figure(
    "Points on a line, and one threshold of your own",
    draw,
    {"cut": "purple", "wrong": "red", "fewest": "ink"},
    settings=(CUT,),
)
