"""How near a sketched boundary is to the real one."""

from itertools import pairwise
from typing import Any

import numpy as np

from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.lab.data.points import placed
from kernellab.lab.picture.rasters import grid_over, predicted_classes
from kernellab.lab.runs import Run, Trained
from kernellab.lab.wire import Box

NEAR = 0.08  # of the picture's width and height
TOUCH = 0.01  # about the radius of a mark
MAX_VERTICES = 600
GRID = 64


def read_sketch(value: Any) -> list[Array]:
    """Return a sketch's strokes as arrays. Each is a list of [x₁, x₂], in the user's units."""
    try:
        strokes = [np.array(stroke, dtype=np.float64) for stroke in value]
        well_formed = all(s.ndim == 2 and s.shape[1] == 2 and np.isfinite(s).all() for s in strokes)
    except (TypeError, ValueError, OverflowError):
        well_formed = False
    if not well_formed or sum(map(len, strokes)) > MAX_VERTICES:
        raise InputError(
            f"A sketch is a list of strokes of at most {MAX_VERTICES} points in all.", "sketch"
        )
    return strokes


def boundary(run: Run) -> Array:
    """Points along the boundary, as shares of the width and height of the data's box."""
    if not isinstance(run, Trained):
        return np.zeros((0, 2))
    side = predicted_classes(run, grid_over(run.points, run.points.box, GRID))
    side = np.broadcast_to(side, (GRID, GRID))  # on a line, a boundary is drawn upright
    crossed = (side[:-1, :-1] != side[:-1, 1:]) | (side[:-1, :-1] != side[1:, :-1])
    return (np.argwhere(crossed)[:, ::-1] + 0.5) / (GRID - 1)


def _shares(positions: Array, box: Box) -> Array:
    left, right, bottom, top = box
    return np.clip((positions - [left, bottom]) / [right - left, top - bottom], -1, 2)


def _extended(stroke: Array) -> Array:
    """Return an open stroke with each end extended in the direction of its last quarter."""
    along = np.cumsum([0, *np.linalg.norm(np.diff(stroke, axis=0), axis=1)])
    if np.linalg.norm(stroke[-1] - stroke[0]) <= along[-1] / 4:  # a loop, or a dot
        return stroke
    quarters = np.array([np.interp(along[-1] * np.array([0.25, 0.75]), along, x) for x in stroke.T])
    outward = stroke[[0, -1]] - quarters.T
    start, end = stroke[[0, -1]] + outward / (np.linalg.norm(outward, axis=1)[:, None] + 1e-12)
    return np.vstack([start, stroke, end])


def _trace(strokes: list[Array]) -> Array:
    """Closely spaced points along as much of the sketch as lies in the data's box."""
    drawn = [np.zeros((0, 2))]
    for stroke in strokes:
        for a, b in pairwise([*stroke, stroke[-1]]):
            drawn.append(np.linspace(a, b, 2 + int(np.linalg.norm(b - a) / TOUCH)))
    sketch = np.vstack(drawn)
    sketch = sketch[((sketch >= 0) & (sketch <= 1)).all(axis=1)]
    return sketch[:: len(sketch) // 2000 + 1]


def overlap(strokes: list[Array], run: Run, reach: float = NEAR) -> float:
    """The lesser of two shares: of the boundary near the sketch, and of the sketch near it."""
    real, sketch = boundary(run), _trace([_shares(one, run.points.box) for one in strokes])
    if not len(real) or not len(sketch):
        return 0.0
    near = ((real[:, None] - sketch) ** 2).sum(axis=2) <= reach**2
    return float(min(near.any(axis=1).mean(), near.any(axis=0).mean()))


def separates_classes(strokes: list[Array], trained: Trained[Any]) -> bool:
    """Whether the sketch runs between each support vector and the other class's nearest point.

    A line that touches a point's mark may count as either side of it. A line that stops short of
    a point is judged by where it was heading.
    """
    points = trained.points
    sketch = _trace([_extended(_shares(stroke, points.box)) for stroke in strokes])
    positions = _shares(placed(points.data.X), points.box)
    for row in np.flatnonzero(trained.largest_weights if points.pair else trained.fit.roles):
        distance = ((points.X - points.X[row]) ** 2).sum(axis=1)
        other = np.where(points.y == points.y[row], np.inf, distance).argmin()
        link = np.linspace(positions[row], positions[other], 200)
        if ((link[:, None] - sketch) ** 2).sum(axis=2).min() > TOUCH**2:
            return False
    return True
