"""Validation points on the two sides of a threshold, and their confusion matrix."""

from typing import Any

import numpy as np

from kernellab.course.figures import Figure, roc
from kernellab.course.figures.common import grid_values
from kernellab.lab.formats import percent
from kernellab.lab.jobs import Job
from kernellab.lab.readouts import Readout, Value
from kernellab.lab.runs import Run, Trained
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.layout import row
from kernellab.scene.pen import Pen, cell_centres

NAMES = ("TP", "FN", "FP", "TN")
TONES = ("green", "red", "red", "green")


def _draw_plane(scene: Scene, trained: Trained[Any], threshold: float) -> Job[Pen]:
    points = trained.points
    X, y = points.data.X_test, points.data.y_test
    plot = scene.panel(points.box, points.axes)
    if scene.shows("boundary"):
        values, box = yield from grid_values(trained.fit.f, points, 96, points.box)
        plot.part("boundary").decision(values - threshold, box)
    plot.part("missed").crosses(X, (trained.test_values > threshold) != (y > 0), size=0.42)
    plot.points(X, y, size=0.24)
    return plot


def _draw_matrix(scene: Scene, counts: roc.Confusion) -> Pen:
    """Draw the counts, with a row for each true class and a column for each prediction."""
    box = -1.15, 1.6, -1.6, 1.1
    pen = scene.panel(box, framed=False, aspect=(0.95, 1.25), part="matrix")
    for (x, y), name, tone, count in zip(cell_centres(2, 2), NAMES, TONES, counts, strict=True):
        pen.coloured(tone).squares((x, y), 0.94, 0.13)
        pen.coloured(tone).text((x, y + 0.22), name, bold=True)
        pen.text((x, y - 0.1), str(count), size=1.6, bold=True)
    pen.soft.text((0.5, 0.95), "Predicted class")
    pen.soft.text((-1.02, -0.5), "True class", angle=90)
    for k, name in enumerate(("Positive", "Negative")):
        pen.text((k, 0.68), name, bold=True)
        pen.text((-0.7, -k), name, bold=True, angle=90)
    pen.part("precision").rectangles((-0.44, 0.44, -1.53, 0.53), 0, 1.8)
    pen.part("recall").rectangles((-0.53, 1.53, -0.44, 0.44), 0, 1.8, dashed=True)
    return pen


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    trained, y, values = yield from roc.validated(settings, session)
    threshold = settings["threshold"]
    counts = roc.count_outcomes(y, values, threshold)
    if scene.shows("threshold"):
        picture = roc.draw_values(scene, y, values, threshold)
    else:
        picture = yield from _draw_plane(scene, trained, threshold)
    if scene.shows("matrix"):
        scene.arrange(row(picture, _draw_matrix(scene, counts), shares=(1.5, 1)))
    scene.key(
        ("classes", f"{np.sum(y < 0)} negative", 0), ("classes", f"{np.sum(y > 0)} positive", 1)
    )
    scene.reading("accuracy", "Accuracy", counts.accuracy, percent)
    scene.reading("precision", "Precision", counts.precision, percent)
    scene.reading("recall", "Recall", counts.recall, percent)


def _negative_share(run: Run) -> Value:
    y = run.points.data.y_test
    return float(np.mean(y < 0)) if len(y) and run.points.has_classes else None


FIGURE = Figure(
    "Validation points of a common class and a rare one, and their confusion matrix",
    draw,
    {"classes": "ink", "boundary": "ink", "missed": "red", "threshold": "ink", "matrix": "ink",
     "accuracy": "ink", "precision": "purple", "recall": "green"},
    needs=roc.SVM,
    run_measures={
        "always_negative_accuracy": Readout(
            "Accuracy of always answering negative", "The share of held-out points in class −1.",
            percent, _negative_share),
    },
)  # fmt: skip
