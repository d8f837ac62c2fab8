"""Learning from points without their labels: principal components, and the one-class SVM."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kernellab.course.figures.common import few_points, grid_values
from kernellab.lab.data.points import UNLABELLED, Points
from kernellab.lab.jobs import Job
from kernellab.lab.runs import Trained
from kernellab.lab.wire import Settings
from kernellab.scene.pen import Pen

ONE_CLASS = {"learner": "one-class"}
MAX_POINTS = 100
NODES = 160  # along a side of the grid


def unlabelled_points(settings: Settings, limit: int = MAX_POINTS) -> Points:
    """Return the points, with their classes taken away."""
    points = few_points(settings, limit)
    data = points.data._replace(y=np.full(len(points.ids), -1.0), classes=UNLABELLED)
    return points._replace(data=data)


def outside(trained: Trained[Any]) -> NDArray[np.bool_]:
    """Return whether each training point is strictly outside a one-class SVM's region."""
    return trained.fit.values < 0


def draw_region(plot: Pen, trained: Trained[Any]) -> Job[None]:
    """Tint the region in which a one-class SVM's f is positive, and outline it."""
    values, box = yield from grid_values(trained.fit.f, trained.points, NODES)
    depths = np.where(values > 0, 0.12 + 0.3 * values / max(values.max(), 1e-30), 0)
    plot.raster(depths, box, "heat")
    plot.contour(values, box, weight=1.6)
