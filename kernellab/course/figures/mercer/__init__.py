"""What makes a function a kernel: K on a few points, vᵀKv, and the eigenvectors of K."""

from itertools import combinations

import numpy as np

from kernellab.core.gram import eigenvalues
from kernellab.core.safeguards.errors import OVERFLOW, InputError
from kernellab.core.support.arrays import Array
from kernellab.course.figures.common import few_points, numerals, point_handles
from kernellab.lab.data.points import Points
from kernellab.lab.formats import number
from kernellab.lab.kernels import make_kernel
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.numbers import largest
from kernellab.scene.pen import Pen

MAX_ROWS = 6  # of a matrix whose cells can still be read
MAX_CELL = 1e100  # so that sums and products of cells stay finite


def small_matrix(settings: Settings) -> tuple[Points, Array]:
    """Return the points and their K. A function that is not symmetric is refused."""
    points, kernel = few_points(settings, MAX_ROWS), make_kernel(settings)
    K = kernel(points.X)
    if np.abs(K).max() > MAX_CELL:
        raise InputError(OVERFLOW, kernel.parameter_at_fault)
    eigenvalues(K, kernel.parameter_at_fault)
    return points, K


def eigenvectors(K: Array) -> Array:
    """Return one eigenvector in each row, largest eigenvalue first.

    Each could as well be its own negative. Facing them all one way keeps them steady under a drag.
    """
    rows = np.linalg.eigh(K)[1].T[::-1]
    return rows * np.where(rows @ np.exp(-np.arange(len(K))) < 0, -1, 1)[:, None]


def report_lowest(scene: Scene, lowest: float) -> None:
    """Give the part "verdict": the lowest eigenvalue, and what it proves."""
    scene.reading("verdict", "Lowest eigenvalue", lowest)
    if lowest < 0:
        text = f"An eigenvalue is {number(lowest)}, so this function is not a kernel."
    else:
        text = "No eigenvalue is negative on these points."
    scene.remark("verdict", text)


def draw_numbered(plot: Pen, points: Points, K: Array, settings: Settings) -> None:
    """Draw the numbered points, each pair joined by a line as thick as its cell of K."""
    X, peak = points.X, largest(K)
    for i, j in combinations(range(len(X)), 2):
        if K[i, j] > 0:
            plot.part("links").line(X[[i, j]], 2.5 * K[i, j] / peak, opacity=0.4)
    plot.part("points").points(X, points.y)
    plot.part("points").label(X, numerals(len(X)), (0.35, -0.6), size=1.1)
    point_handles(plot, points, settings)


def draw_weights(pen: Pen, values: Array, base: float, scale: float) -> None:
    """Draw a vector as bars at 0, 1, 2 and so on, up and down from the height `base`."""
    pen.bars(np.arange(len(values)), scale * values, base=base)
    pen.soft.line([(-0.5, base), (len(values) - 0.5, base)], 0.5)
