"""What figures of any topic share: points, settings, boxes, grids and vectors."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from kernellab.core.fast.field import Function
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.core.views.directions import SUPERSCRIPTS
from kernellab.lab.data.edits import parse_edits
from kernellab.lab.data.points import Points
from kernellab.lab.data.sources import load_points
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import count, number
from kernellab.lab.jobs import Job
from kernellab.lab.picture.rasters import describe_field
from kernellab.lab.runs import Trained
from kernellab.lab.session import Session, insist, train
from kernellab.lab.settings import run_key
from kernellab.lab.wire import Box, Settings
from kernellab.scene.palette import CLASS_SHAPES
from kernellab.scene.pen import Pen

PROBE = Setting("probe", "Point x", "text", "-1.9,1", "figure", high=50, control="")
ORIGIN = np.zeros(2)
MAX_COORDINATE = 100
LARGE_NUMBERS = {6: "million", 9: "billion", 12: "trillion"}


def few_points(settings: Settings, limit: int, inputs: int = 2) -> Points:
    """Return the points, or refuse if there are too many or they cannot be drawn to scale."""
    points = load_points(settings)
    if not 2 <= len(points.ids) <= limit:
        raise InputError(f"This figure draws from 2 to {limit} points, not {len(points.ids)}.", "n")
    if not points.in_sight or points.inputs != inputs:
        wanted = "one input" if inputs == 1 else f"{inputs} inputs"
        raise InputError(f"This figure draws points with {wanted}.", "dataset")
    if points.has_many_classes:
        raise InputError("This figure draws at most 2 classes.", "dataset")
    if points.scaling or points.unit != 1:
        text = "This figure measures lengths, so it draws only points that need no rescaling."
        raise InputError(text, "dataset")
    return points


def two_class_points(settings: Settings, limit: int, least_in_class: int = 1) -> Points:
    """Return points of two classes in a plane. Unlike `few_points`, they may be in any units."""
    points = load_points(settings)
    if not points.in_sight or points.inputs != 2 or len(points.data.classes) != 2:
        raise InputError("This figure draws two classes of points with 2 inputs.", "dataset")
    if len(points.ids) > limit:
        raise InputError(f"This figure draws at most {limit} points, not {len(points.ids)}.", "n")
    if np.bincount(points.class_numbers, minlength=2).min() < least_in_class:
        raise InputError(f"This figure needs at least {least_in_class} of each class.", "n")
    return points


def near_points(settings: Settings, limit: int) -> Points:
    """Return `few_points`, if they are near enough to the origin for their powers to be drawn."""
    points = few_points(settings, limit)
    if np.abs(points.X).max() > MAX_COORDINATE:
        text = f"This figure draws coordinates from −{MAX_COORDINATE} to {MAX_COORDINATE}."
        raise InputError(text, "edits")
    return points


def point_handles(
    plot: Pen, points: Points, settings: Settings, rows: Iterable[int] | None = None
) -> None:
    """Let the student drag the points, or those in `rows`, if the step offers `edits`."""

    def edited(row: int, to: Array) -> str:
        edits = parse_edits(settings["edits"])
        label = points.data.y[row] if points.has_classes else 1  # a number y is in the place
        # Three or more classes are numbered from 0, but an edit always calls the first class −1.
        edits[int(points.ids[row])] = (*(float(f"{x:.5g}") for x in to), label or -1)
        return ";".join(
            f"{k}:{','.join(f'{x:.15g}' for x in edit or ())}" for k, edit in edits.items()
        )

    X, shapes = points.positions(points.data.X, points.data.y), [*CLASS_SHAPES]
    for row in range(len(X)) if rows is None else rows:
        name = f"Point {row + 1}"
        if len(points.data.classes) > 1:
            name += f", a {shapes[max(int(points.data.y[row]), 0)]}"
        plot.handle("edits", X[row], name, partial(edited, row), look="bare")


def read_numbers(settings: Settings, key: str, count: int, largest: float = 1000) -> Array:
    """Return a setting that holds a list of numbers, such as "0.5,-1". Empty means zeros."""
    with suppress(ValueError):
        values = np.array(settings[key].split(",") if settings[key] else [0] * count, dtype=float)
        if len(values) == count and (np.abs(values) <= largest).all():
            return values
    wanted = f"{count} numbers from −{largest:,} to {largest:,}, with commas between them"
    raise InputError(f"{key} must be {wanted}.", key)


def replaced(values: Array, index: int, value: float | Array) -> Array:
    """Return a copy of `values` with one entry changed, as a handle's rule often does."""
    values = values.copy()
    values[index] = value
    return values


def steady_box(settings: Settings) -> Box:
    """Return the box round the points before any edit, so that a drag does not move the picture."""
    return load_points(settings | {"edits": ""}).box


def square_box(reach: float) -> Box:
    return -reach, reach, -reach, reach


def padded(box: Sequence[float], share: float) -> Box:
    """Return the box with a share of its width and of its height added on each side."""
    left, right, bottom, top = box
    dx, dy = share * (right - left), share * (top - bottom)
    return left - dx, right + dx, bottom - dy, top + dy


def grid_nodes(box: Box, size: int) -> Array:
    """Return the nodes of a `size` × `size` grid over a box, row by row from the bottom."""
    across, up = np.linspace(box[0], box[1], size), np.linspace(box[2], box[3], size)
    return np.column_stack([np.tile(across, size), np.repeat(up, size)])


def grid_values(
    f: Function, points: Points, size: int, box: Box | None = None
) -> Job[tuple[Array, Box]]:
    """Return f on a square grid, and the grid's box. By default it covers the points' panel."""
    field = yield from describe_field(f, points, size, box)
    return field["values"].reshape(size, -1), field["box"]


def sweep(
    session: Session,
    settings: Settings,
    points: Points,
    key: str,
    values: Sequence[float],
    measure: Callable[[Trained[Any]], Sequence[float]],
) -> Job[Array]:
    """Train with each value of the setting `key`, and return a row of `measure` for each.

    The rows are remembered, so moving that setting's slider does not compute them again.
    """

    def train_all() -> Job[Array]:
        rows = []
        for value in values:
            rows.append(measure(insist((yield from train(settings | {key: value}, points)))))
            yield None
        return np.array(rows)

    others = run_key(settings | {key: values[0]})
    return session.remember(f"sweep of {key}", others, train_all)


def directions(degrees: ArrayLike) -> Array:
    """Return the unit vector at each angle, measured anticlockwise from the first axis."""
    return np.stack([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))], axis=-1)


def angle_of(vectors: Array) -> Array:
    """Return each vector's angle from the first axis, in degrees from 0 to 360."""
    return np.degrees(np.arctan2(vectors[..., 1], vectors[..., 0])) % 360


def unit(vectors: Array) -> Array:
    """Return each vector scaled to length 1. The zero vector stays as it is."""
    return vectors / np.maximum(np.hypot(vectors[..., :1], vectors[..., 1:]), 1e-300)


def turned_left(vectors: Array) -> Array:
    """Return each vector turned anticlockwise through a right angle."""
    return vectors[..., ::-1] * [-1, 1]


def numerals(count: int) -> list[str]:
    return [str(k + 1) for k in range(count)]


def coordinates(values: Array) -> str:
    """Return a vector as text, such as "(0.25, −1.00)"."""
    text = ", ".join(f"{round(value, 2) + 0:.2f}" for value in values.tolist())
    return f"({text.replace('-', '−')})"


def roughly(value: float) -> str:
    """Return a count that may be too long to read in full, such as "15.9 billion"."""
    if value < 1e6:
        return count(round(value))
    digits, exponent = f"{value:.2e}".split("e")
    lead, power = float(digits), int(exponent)
    if word := LARGE_NUMBERS.get(power - power % 3):
        return f"{number(lead * 10 ** (power % 3))} {word}"
    return f"{number(lead)} × 10{str(power).translate(SUPERSCRIPTS)}"
