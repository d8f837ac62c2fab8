"""A few points that move together, with their linear kernel matrix before and after centring."""

import numpy as np

from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure
from kernellab.course.figures.common import ORIGIN, numerals, read_numbers, square_box, unit
from kernellab.course.figures.unsupervised import unlabelled_points
from kernellab.lab.declarations import Setting
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import NEARLY_SQUARE, Scene
from kernellab.scene.layout import column, row
from kernellab.scene.numbers import largest, number

MEAN = Setting("mean_at", "Mean", "text", "1,1", "figure", high=50, control="")
MAX_POINTS, MAX_MEAN = 5, 1.5


def centre(K: Array) -> Array:
    """Return K̃, the kernel matrix of the feature vectors with their mean subtracted."""
    return K - K.mean(axis=0) - K.mean(axis=1)[:, None] + K.mean()


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    points = unlabelled_points(settings, MAX_POINTS)
    mean = read_numbers(settings, "mean_at", 2, MAX_MEAN)
    offsets = points.X - points.X.mean(axis=0)
    X = mean + offsets
    K, short_of_the_point = X @ X.T, np.array([[0], [-0.45]])

    box = square_box(MAX_MEAN + 1.25 * largest(offsets))
    plot = scene.panel(box, points.axes, equal=True, aspect=NEARLY_SQUARE)
    plot.part("matrix").arrows(ORIGIN, X, 1, by=unit(X)[:, None] * short_of_the_point)
    plot.part("centred").arrows(mean, X, by=unit(offsets)[:, None] * short_of_the_point)
    plot.dots(X, 0.4)
    plot.label(X, numerals(len(X)), unit(offsets))

    def moved(to: Array) -> Array:
        return to.round(1).clip(-MAX_MEAN, MAX_MEAN)

    plot.part("centred").label(mean, "mean", (0.9, 0.9))
    plot.part("centred").handle("mean_at", mean, "The mean", moved, step=0.1)

    tables = []
    for part, title, values in ("matrix", "K", K), ("centred", "K centred", centre(K)):
        tables.append(scene.matrix(values, title, part, square=True))
        texts = [number(round(value, 2)) for value in values.ravel().tolist()]
        tables[-1].cells(values, texts, (0, largest(values)))
    narrow = column(plot, row(*tables, stacks=False), shares=(1.5,))
    scene.arrange(row(plot, column(*tables), shares=(1.7,)), narrow)
    scene.paper = 5.5, 3.2


FIGURE = Figure(
    "Points as arrows from the origin and from their mean, with their inner products",
    draw,
    {"matrix": "blue", "centred": "green"},
    needs={"kernel": "linear"},
    settings=(MEAN,),
)
