"""Nine values to drag, and the area under their ROC curve as a count of pairs."""

from functools import partial

import numpy as np

from kernellab.core.roc import roc_auc, roc_curve
from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure, roc
from kernellab.course.figures.common import read_numbers, replaced
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import number
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene

VALUES = Setting(
    "ranked_values", "Values", "text", "1.6,0.9,0.1,-0.8,0.5,-0.3,-1.1,-1.4,-1.8", "figure",
    high=100, control="",
)  # fmt: skip
POSITIVES, NEGATIVES, REACH = 4, 5, 2
Y = np.repeat([1.0, -1.0], [POSITIVES, NEGATIVES])


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    values = read_numbers(settings, "ranked_values", len(Y), REACH)

    def moved(k: int, to: Array) -> Array:
        return replaced(values, k, np.clip(to[0], -REACH, REACH).round(2))

    box, axes = (-REACH - 0.25, REACH + 0.25, 0, 1), ("Decision function f(x)", "")
    line = scene.panel(box, axes, y_ticks={}, aspect=(1, 2.5))
    places = np.column_stack([values, 0.5 + 0.18 * Y])
    line.soft.segments(places * (1, 0), places, 0.5, dashed=True)
    line.points(places, Y, size=0.55)
    line.text([(0, 0.87), (0, 0.13)], ["Positive points", "Negative points"], bold=True)
    for k, place in enumerate(places):
        name = f"{'Positive' if Y[k] > 0 else 'Negative'} point {k + 1}"
        says = number(values[k])
        line.handle(VALUES.key, place, name, partial(moved, k), step=0.1, says=says, look="bare")

    # Row i from the bottom is the i-th highest positive; column j is the j-th highest negative.
    positives, negatives = -np.sort(-values[Y > 0]), -np.sort(-values[Y < 0])
    order = np.sign(positives[:, None] - negatives)
    i, j = np.indices(order.shape)
    cells = np.stack([j / NEGATIVES, (j + 1) / NEGATIVES, i / POSITIVES, (i + 1) / POSITIVES], -1)
    false_rates, true_rates, _ = roc_curve(Y, values)
    graph = roc.add_rates(scene, roc.ROC_AXES, "One cell for each pair")
    graph.part("pairs").band(false_rates, 0, true_rates, 0.22)
    graph.soft.rectangles(cells, 0, 0.5)
    graph.part("curve").curve(false_rates, true_rates, 2)

    right = (order > 0).sum() + (order == 0).sum() / 2
    scene.reading("pairs", "Pairs in the correct order", f"{number(right)} of {order.size}")
    scene.reading("curve", "AUC", roc_auc(Y, values))
    if (order == 0).any():
        scene.remark("pairs", "A pair with equal values counts as one half.")


FIGURE = Figure(
    "The values of four positive and five negative points, and their ROC curve",
    draw,
    {"curve": "purple", "pairs": "green"},
    settings=(VALUES,),
)
