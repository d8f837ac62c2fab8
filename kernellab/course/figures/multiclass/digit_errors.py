"""The confusion matrix of the ten digits, and the pictures behind one of its cells."""

import numpy as np

from kernellab.course.figures import Figure
from kernellab.course.figures.common import read_numbers
from kernellab.course.figures.drawings import draw_digit
from kernellab.course.figures.multiclass import DIGITS, TEN_DIGITS, ten_digits
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import percent
from kernellab.lab.jobs import Job
from kernellab.lab.session import Session
from kernellab.lab.settings import run_key
from kernellab.lab.wire import Settings
from kernellab.scene.builder import SQUARE, Scene
from kernellab.scene.layout import row
from kernellab.scene.pen import cell_box

CELL = Setting("digit_cell", "Cell", "text", "8,1", "figure", high=20, control="")
SIDE = 3  # pictures along each side of the gallery


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    def classified() -> Job[tuple[np.ndarray, ...]]:
        trained = yield from ten_digits(settings, session)
        return trained.points.X_test, trained.test_classes, trained.test_predicted

    key = run_key(settings)
    X, actual, predicted = yield from session.remember("digit errors", key, classified)
    counts = np.bincount(10 * actual + predicted, minlength=100).reshape(10, 10)
    i, j = np.clip(read_numbers(settings, "digit_cell", 2), 0, 9).astype(int).tolist()

    table = scene.panel(
        cell_box(10, 10), ("Predicted class", "True class"), aspect=SQUARE,
        x_ticks=dict(enumerate(DIGITS)), y_ticks={-d: DIGITS[d] for d in range(10)}, part="matrix",
    )  # fmt: skip
    # Errors are red, and are shaded on a scale of their own, since they are so much fewer.
    errors = counts - np.diag(counts.diagonal())
    shades = 0.5 * np.eye(10) - errors / max(errors.max(), 1)
    table.cells(shades, [str(n) if n else "" for n in counts.ravel().tolist()], (0, 1))
    says = f"true class {i}, predicted {j}: {counts[i, j]}"
    table.part("cell").cell_handle(CELL.key, counts, (i, j), "Cell of the matrix", says, first=0)

    box, title = (0, SIDE, -SIDE, 0), f"Pictures of {i}, classified as {j}"
    gallery = scene.panel(box, title=title, aspect=SQUARE, framed=False, part="cell")
    for k, pixels in enumerate(X[(actual == i) & (predicted == j)][: SIDE**2]):
        down, across = divmod(k, SIDE)
        draw_digit(gallery.soft, pixels, (across + 0.06, across + 0.94, -down - 0.94, -down - 0.06))
    scene.arrange(row(table, gallery, shares=(1.7, 1)))
    scene.paper = (6.5, 3.5)
    scene.reading("accuracy", "Validation accuracy", np.mean(actual == predicted), percent)


FIGURE = Figure(
    "The confusion matrix of ten handwritten digits, with pictures from one of its cells",
    draw,
    {"matrix": "ink", "cell": "ink", "accuracy": "ink"},
    needs=TEN_DIGITS,
    settings=(CELL,),
)
