"""Many classes from two-class SVMs: their regions in a plane, and the ten digits."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.course.figures.common import point_handles, read_numbers
from kernellab.lab.data.points import Points
from kernellab.lab.data.sources import load_points
from kernellab.lab.declarations import Setting
from kernellab.lab.jobs import Job
from kernellab.lab.picture.rasters import evaluate, field_box, grid_over
from kernellab.lab.regions import Regions
from kernellab.lab.runs import Trained
from kernellab.lab.session import Session
from kernellab.lab.wire import Box, Settings
from kernellab.scene.builder import NEARLY_SQUARE, Scene
from kernellab.scene.layout import row
from kernellab.scene.pen import Pen

CLASSES, MAX_POINTS, NODES = 3, 200, 200
ONE_VS_ONE = {"learner": "svm", "multi_class": "ovo"}
ONE_VS_REST = {"learner": "svm", "multi_class": "ovr"}
TEN_DIGITS = {"learner": "svm", "dataset": "ten-digits"}
DIGITS = [*"0123456789"]
SHOWN_SVM = Setting(
    "shown_svm", "SVM", "integer", 1, "figure", "Which of the three SVMs is drawn.", 1, CLASSES, 1
)
NEW_POINT = Setting("point_to_classify", "Point x", "text", "0,0", "figure", high=50, control="")


class ThreeClasses(NamedTuple):
    """Three two-class SVMs, with the values of each on a grid over `box`."""

    trained: Trained[Any]
    regions: Regions
    values: Array
    box: Box

    @property
    def points(self) -> Points:
        return self.trained.points

    @property
    def names(self) -> list[str]:
        """The classes' own names, or A, B and C if they are only numbered."""
        given = self.points.data.classes
        return [*"ABC"] if given[0].startswith("Class ") else [*given]


def regions_of(trained: Trained[Any]) -> Regions:
    """Return the three SVMs, or refuse if the model is not of three classes in a plane."""
    points, regions = trained.points, trained.fit.regions
    if not (regions and points.in_sight and points.inputs == 2):
        raise InputError("This figure draws three classes of points with 2 inputs.", "dataset")
    if not len(regions.classes) == len(points.data.classes) == CLASSES:
        raise InputError("This figure draws exactly three classes.", "dataset")
    return regions


def three_classes(settings: Settings, session: Session) -> Job[ThreeClasses]:
    points = load_points(settings)
    if len(points.ids) > MAX_POINTS or len(points.data.classes) != CLASSES:
        raise InputError(f"This figure draws three classes, and up to {MAX_POINTS} points.", "n")
    trained = yield from session.trained(settings)
    regions, box, values = regions_of(trained), field_box(trained.points), []
    for f in regions.functions:
        values.append((yield from evaluate(f, grid_over(trained.points, box, NODES))))
    return ThreeClasses(trained, regions, np.array(values), box)


def add_plane(scene: Scene, model: ThreeClasses, title: str = "") -> Pen:
    points = model.points
    if points.unit == 1:
        return scene.panel(points.box, points.axes, title, equal=True, aspect=NEARLY_SQUARE)
    return scene.panel(points.box, points.axes, title)


def draw_one_svm(plot: Pen, model: ThreeClasses, k: int, sides: Sequence[int]) -> None:
    """Draw SVM k alone. `sides` has the class of its negative side, or −1, and of its positive."""
    plot.raster(np.where(model.values[k] > 0, sides[1], sides[0]), model.box, "classes")
    plot.contour(model.values[k], model.box, weight=1.8)


def draw_points(
    scene: Scene, plot: Pen, model: ThreeClasses, settings: Settings, faded: int = -1
) -> None:
    """Draw the training points and their key. Those of the class `faded` are faint."""
    X, classes = model.points.data.X, model.points.class_numbers
    size = 0.45 if len(X) < 40 else 0.28
    plot.points(X[classes == faded], classes[classes == faded], size, opacity=0.2)
    plot.points(X[classes != faded], classes[classes != faded], size)
    point_handles(plot, model.points, settings)
    scene.key(*(("classes", name, k) for k, name in enumerate(model.names)))


def new_point(trained: Trained[Any], settings: Settings) -> tuple[Array, Array]:
    """Return the point x, kept inside the picture, and the value of each SVM there."""
    points = trained.points
    x = np.clip(read_numbers(settings, "point_to_classify", 2), points.box[::2], points.box[1::2])
    return x, regions_of(trained).values(points.seen(x[None]))[:, 0]


def draw_class_bars(
    scene: Scene, plot: Pen, model: ThreeClasses, texts: Sequence[str], heights: Array, **panel: Any
) -> None:
    """Add a panel beside `plot`, with a labelled bar for each class."""
    bars = scene.panel(x_ticks=dict(enumerate(model.names)), part="bars", **panel)
    bars.soft.horizontal(0)
    for k, height in enumerate(np.clip(heights, 0.82 * bars.box[2], 0.82 * bars.box[3]).tolist()):
        bars.of_class(k).bars([k], [height], 0.6)
        bars.text((k, height), texts[k], (0, 0.8 if height >= 0 else -0.8), bold=True)
    scene.arrange(row(plot, bars, shares=(3, 2)))


def ten_digits(settings: Settings, session: Session) -> Job[Trained[Any]]:
    trained = yield from session.trained(settings)
    if len(trained.points.classes_present) < 10 or not len(trained.test_classes):
        raise InputError("This figure needs all ten digits, and some that are held out.", "n")
    return trained
