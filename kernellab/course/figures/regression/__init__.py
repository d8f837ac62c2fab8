"""Fitting a number: kernel ridge regression, and support vector regression."""

import numpy as np

from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.course.figures.common import few_points
from kernellab.lab.data.points import Points
from kernellab.lab.wire import Box, Settings

MAX_POINTS = 60
NODES = 241  # of a curve


def graph_points(settings: Settings, limit: int = MAX_POINTS) -> tuple[Points, Array]:
    """Return points that have one input and a number y, and their places (x, y)."""
    points = few_points(settings, limit, inputs=1)
    if points.has_classes:
        raise InputError("This figure draws points whose y is a number.", "dataset")
    return points, points.positions(points.X, points.y)


def inputs_across(box: Box) -> Array:
    """Return evenly spaced inputs from the left of the box to the right, one to a row."""
    return np.linspace(box[0], box[1], NODES)[:, None]
