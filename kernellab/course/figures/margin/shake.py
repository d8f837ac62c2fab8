"""How many noisy copies of the points cross a boundary with a narrow margin, and the widest's."""

from collections.abc import Callable
from typing import Any

import numpy as np

from kernellab.core.support.arrays import Array
from kernellab.core.support.draws import Draws
from kernellab.course.figures import Figure
from kernellab.course.figures.common import angle_of, directions, few_points
from kernellab.course.figures.lines import Hyperplane, draw_line, draw_margin, draw_sides, line_of
from kernellab.course.figures.margin import HARD_MARGIN
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import count
from kernellab.lab.jobs import Job
from kernellab.lab.readouts import Readout, Value
from kernellab.lab.runs import Trained
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene

SHAKE = Setting(
    "shake", "Shake", "number", 0.25, "figure",
    "The farthest that a copy lands from its point.", 0, 1, 0.01,
)  # fmt: skip
COPIES = 30  # of each point
NARROW = 0.12  # as a share of the widest margin


def shaken(trained: Trained[Any]) -> tuple[Array, Array]:
    """Return copies spread evenly over a disc round each point, and their labels."""
    X, y = (np.repeat(one, COPIES, axis=0) for one in (trained.points.X, trained.points.y))
    far, turn = Draws(trained.settings["seed"], stream=7).uniform(2 * len(y)).reshape(2, -1)
    return X + trained.settings["shake"] * np.sqrt(far)[:, None] * directions(360 * turn), y


def narrow_line(trained: Trained[Any]) -> Hyperplane:
    """Return the SVM's boundary, turned until little of its margin is left."""
    best, points = line_of(trained), trained.points
    normals = directions(angle_of(best.w) + np.linspace(0, 90, 720))
    along = points.X @ normals.T
    low, high = along[points.y < 0].max(axis=0), along[points.y > 0].min(axis=0)
    k = np.count_nonzero(high - low >= NARROW * (high - low)[0]) - 1
    return Hyperplane(normals[k], float(-(low[k] + high[k]) / 2))


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points = few_points(settings, 60)
    trained = yield from session.trained(settings)
    copies, labels = shaken(trained)
    for part, title, line in (
        ("narrow", "A narrow margin", narrow_line(trained)),
        ("widest", "The widest margin", line_of(trained)),
    ):
        plot, crossed = scene.panel(points.box, title=title, equal=True), labels * line(copies) <= 0
        draw_sides(plot, line)
        draw_margin(plot.part(part), line, float((points.y * line(points.X)).min()))
        draw_line(plot.part(part), line, 1.3)
        for label in -1, 1:
            plot.part("copies").of_class(label).dots(copies[labels == label], 0.12, opacity=0.55)
        plot.points(points.X, points.y)
        plot.part("crossed").crosses(copies, crossed, size=0.24)
        scene.reading(f"{part}_crossed", f"Errors, {part}", crossed.sum())


def _crossings(name: str, boundary: Callable[[Trained[Any]], Hyperplane]) -> Readout:
    def measure(trained: Trained[Any]) -> Value:
        if not (trained.points.inputs == 2 and HARD_MARGIN.items() <= trained.settings.items()):
            return None
        copies, labels = shaken(trained)
        return int((labels * boundary(trained)(copies) <= 0).sum())

    meaning = f"Of {COPIES} noisy copies of each point, those misclassified with {name} margin."
    return Readout(f"Errors with {name} margin", meaning, count, measure)


FIGURE = Figure(
    "A narrow margin and the widest, with noisy copies of the points",
    draw,
    {"narrow": "purple", "widest": "green", "copies": "ink", "crossed": "red",
     "narrow_crossed": "purple", "widest_crossed": "green"},
    needs=HARD_MARGIN,
    settings=(SHAKE,),
    fit_measures={"narrow_crossed": _crossings("a narrow", narrow_line),
                  "widest_crossed": _crossings("the widest", line_of)},
)  # fmt: skip
