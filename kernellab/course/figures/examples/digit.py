"""A digit that the student draws, the SVM's prediction, and the most similar training digits."""

import numpy as np

from kernellab.core.datasets import DIGIT_SIDE
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.core.support.extracts import LEVELS, read_pixels
from kernellab.course.figures import Figure
from kernellab.course.figures.drawings import draw_digit
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import percent
from kernellab.lab.jobs import Job, as_job
from kernellab.lab.session import Session
from kernellab.lab.settings import run_key
from kernellab.lab.wire import Settings
from kernellab.scene.builder import SQUARE, Scene
from kernellab.scene.layout import column, row

DRAWN = Setting("drawn_digit", "Your digit", "text", "", "figure", high=DIGIT_SIDE**2, control="")
SIMILAR = 3  # how many training digits are shown
EXAMPLE = 0  # the test digit that is shown until the student draws
UNIT_BOX = 0, 1, 0, 1


def read_drawing(text: str) -> Array:
    """Return the pixels of a drawing, from 0 to 1. Pixels that the text leaves out are blank."""
    if set(text) - set(LEVELS):
        raise InputError("This drawing is damaged. Reset the figure, and draw again.", DRAWN.key)
    return read_pixels(text.ljust(DIGIT_SIDE**2, "0"))


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    trained = yield from session.trained(settings)
    points, model, text = trained.points, trained.fit.model, settings[DRAWN.key]
    if not len(points.X_test):
        raise InputError("This figure needs some digits that are held out.", "hide_test")
    example = points.X_test[EXAMPLE]
    x = read_drawing(text) if text else example

    panels = []
    scene.drawing_pad(DRAWN.key, example)
    if not scene.offers(DRAWN.key):
        panels.append(scene.panel(UNIT_BOX, title="A new digit", aspect=SQUARE, framed=False))
        draw_digit(panels[-1].soft, x, UNIT_BOX, 0.8)
    predicted = points.data.classes[int(model.predict(x[None])[0])] if x.any() else "?"
    panels.append(scene.panel(UNIT_BOX, title="Prediction", aspect=SQUARE, framed=False))
    panels[-1].part("prediction").text((0.5, 0.5), predicted, size=7, bold=True)
    layout = row(*panels)
    if scene.shows("similar"):
        values = trained.kernel(points.X, x[None])[:, 0]
        box, shape = (0, 1.15 * SIMILAR - 0.15, 0, 1), (1.15 * SIMILAR - 0.15,) * 2
        title = "The most similar examples"
        strip = scene.panel(box, title=title, aspect=shape, framed=False, pad=(0, 0, 2, 0))
        for k, index in enumerate(np.argsort(-values, kind="stable")[:SIMILAR]):
            pen = strip.part("similar")
            draw_digit(pen, points.X[index], (1.15 * k, 1.15 * k + 1, 0, 1), 0.8)
            pen.text((1.15 * k + 0.5, 0), f"{values[index]:.2f}", (0, -1), bold=True)
        layout = column(layout, strip)
    scene.arrange(layout)

    def accuracy() -> Job[float]:
        return as_job(float(np.mean(model.predict(points.X_test) == points.data.y_test)))

    scene.reading("prediction", "Prediction", predicted)
    if scene.shows("accuracy"):
        key = run_key(settings)
        share = yield from session.remember("digit", key, accuracy)
        scene.reading("accuracy", f"Correct on {len(points.X_test):,} new digits", share, percent)


FIGURE = Figure(
    "A handwritten digit, and the class that a classifier predicts for it",
    draw,
    {"prediction": "purple", "similar": "green", "accuracy": "ink"},
    needs={"learner": "svm", "dataset": "ten-digits", "kernel": "rbf"},
    settings=(DRAWN,),
)
