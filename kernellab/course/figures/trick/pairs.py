"""The kernel matrix of a few points, with the pair that one of its cells stands for."""

import numpy as np

from kernellab.course.figures import Figure, common
from kernellab.course.figures.lift import SQUARE_KERNEL
from kernellab.course.figures.trick import QUADRATIC
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import number
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import NEARLY_SQUARE, Scene
from kernellab.scene.numbers import brief

CELL = Setting("chosen_cell", "Cell", "text", "1,2", "figure", high=20, control="")


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    points = common.near_points(settings, 8)
    X, K = points.X, QUADRATIC.values(points.X, points.X)
    cell = np.clip(common.read_numbers(settings, "chosen_cell", 2), 1, len(X))
    i, j = pair = (cell.astype(int) - 1).tolist()

    box = common.square_box(1.25 * max(map(abs, common.steady_box(settings))))
    plot, outwards = scene.panel(box, points.axes, equal=True, aspect=NEARLY_SQUARE), common.unit(X)
    short_of_the_point = outwards[pair, None] * [[0], [-0.5]]
    plot.part("pair").arrows(common.ORIGIN, X[pair], by=short_of_the_point)
    plot.part("pair").frames(X, pair)
    plot.points(X, points.y)
    plot.label(X, common.numerals(len(X)), 1.1 * outwards)
    common.point_handles(plot, points, settings)
    table = scene.matrix(K, "K", "matrix", square=True)
    table.cells(K, [*map(brief, K.ravel().tolist())])
    table.coloured("purple").cell_handle("chosen_cell", K, (i, j), "Cell of K")

    names = f"Point {i + 1} with itself has" if i == j else f"Points {i + 1} and {j + 1} have"
    dot, value = (number(round(float(one), 4)) for one in (X[i] @ X[j], K[i, j]))
    scene.remark("pair", f"{names} the inner product {dot}. Its square is {value}.")


FIGURE = Figure(
    "Numbered points, and the matrix of their kernel values",
    draw,
    {"matrix": "ink", "pair": "purple"},
    needs=SQUARE_KERNEL,
    settings=(CELL,),
)
