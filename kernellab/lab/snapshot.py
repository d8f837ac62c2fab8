"""One update of the lab: everything that the two panels and the readouts draw."""

import math

import numpy as np

from kernellab.core.fast.field import Function, Grid, field, has_fast_field
from kernellab.core.kernels import OVERFLOW, Linear, Polynomial
from kernellab.core.lifts import Lift, lift
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.core.views.directions import named_directions
from kernellab.lab.jobs import Data, Job
from kernellab.lab.points import Box, Points
from kernellab.lab.readouts import READOUTS, notices, readouts, roles
from kernellab.lab.session import Session, Trained
from kernellab.lab.settings import Settings

FIELD = 256  # nodes a side
DRAFT_FIELD = 64  # during a drag, for kernels with no short cut
SHEET = 41
LARGEST_VALUE = 1e38  # single precision ends soon after
WIDEST = 1.6  # a panel is from 1 to this many times as wide as it is tall


def field_box(points: Points) -> Box:
    """A box that covers the picture at every shape that a panel can take."""
    left, right, bottom, top = points.box
    width, height = right - left, (top - bottom) / points.unit
    dx, dy = max(0, WIDEST * height - width) / 2, max(0, width - height) * points.unit / 2
    return left - dx, right + dx, bottom - dy, top + dy


def grid_over(points: Points, box: Box, size: int) -> Grid:
    """A grid over a box in the user's units, in the coordinates that the model sees."""
    low, high = points.scaling(np.array(box).reshape(2, 2).T)
    return Grid(np.linspace(low[0], high[0], size), np.linspace(low[1], high[1], size))


def evaluate(f: Function, grid: Grid) -> Job[Array]:
    """`field`, a few rows at a time where it is slow."""
    if has_fast_field(f) or len(grid.ys) <= SHEET:
        values = field(f, grid)
    else:
        values = np.empty((len(grid.ys), len(grid.xs)))
        for row in range(0, len(grid.ys), 2):
            values[row : row + 2] = field(f, Grid(grid.xs, grid.ys[row : row + 2]))
            yield {"stage": "Drawing", "share": row / len(grid.ys)}
    if not math.isfinite(values.sum()):
        raise InputError(OVERFLOW)
    return values


def describe_field(f: Function, points: Points, size: int = FIELD) -> Job[Data]:
    """f on a grid: `values` runs along x₁ first, from the bottom left of `box`."""
    box = field_box(points)
    values = yield from evaluate(f, grid_over(points, box, size))
    values = np.clip(values, -LARGEST_VALUE, LARGEST_VALUE, dtype=np.float32)
    return {"values": values.ravel(), "size": size, "box": list(box)}


def too_fine(values: Array, box: Box, trained: Trained) -> list[Data]:
    """A notice, if points have one sign of f while the four nodes round them have the other."""
    X, f = trained.points.data.X, trained.require_model().training_values_
    size, (low, high) = math.isqrt(values.size), np.array(box).reshape(2, 2).T
    cells = np.minimum((X - low) / (high - low) * (size - 1), size - 2).astype(int)
    corners = (cells[:, 0] + size * cells[:, 1]) + np.array([[0], [1], [size], [size + 1]])
    missed = int((np.sign(values.take(corners)) * f < 0).all(axis=0).sum())
    text = f"The boundary is too fine to draw next to {missed:,} of the points."
    return [{"text": text}] if missed else []


def choose_lift(trained: Trained, previous: Lift | None = None) -> Lift:
    """The view that the settings ask for, or the nearest that this kernel has, with the reason."""
    model, view = trained.require_model(), trained.settings["view"]
    axes = trained.settings["axes"].split(",") if trained.settings["axes"] else None
    if view == "auto":
        kernel = model.kernel
        small = isinstance(kernel, Polynomial) and kernel.degree <= 2 and kernel.always_psd
        view = "named" if small or isinstance(kernel, Linear) else "height"
    try:
        chosen = lift(model, view, axes, previous)
    except ValueError as error:
        bad_axes = view == "named" and model.psd_ and named_directions(model.kernel, 2)
        chosen = lift(model, "named" if bad_axes else "height")
        unfit = f"The axes “{trained.settings['axes']}” do not fit this kernel, and were replaced."
        reason = unfit if bad_axes else str(error)
        chosen = chosen._replace(note=f"{reason} {chosen.note}" if model.psd_ else chosen.note)
    if chosen.view == "height" and trained.settings["dataset"] in ("penguins", "table"):
        suffix = ", standardised" * trained.settings["standardize"]
        floor = (f"{name}{suffix}" for name in trained.points.data.axes)
        chosen = chosen._replace(axes=(*floor, chosen.axes[2]))
    return chosen


def edge_direction(view: Lift) -> Array:
    """The direction within the plane along which the points spread most: the edge-on x axis."""
    if abs(view.normal[2]) == 1 or not view.normal.any():
        return np.array([1.0, 0.0, 0.0])
    plane = np.linalg.svd(view.normal[None, :])[2][1:]  # two unit vectors at right angles to it
    within = (view.points - view.points.mean(axis=0)) @ plane.T
    direction = np.linalg.svd(within, full_matrices=False)[2][0] @ plane
    return direction * np.sign(direction[np.abs(direction).argmax()])


def lifted_sheet(view: Lift, points: Points, size: int = SHEET) -> Array:
    """Where the lift takes a grid over the input box, as (size, size, 3)."""
    grid = grid_over(points, points.box, size)
    return np.stack([field(coordinate, grid) for coordinate in view.coordinates], axis=-1)


def describe_lift(view: Lift, trained: Trained) -> Data:
    options = named_directions(trained.require_model().kernel, 2) if view.view == "named" else []
    return {
        "view": view.view,
        "points": view.points.ravel(),
        "sheet": lifted_sheet(view, trained.points).ravel(),
        "size": SHEET,
        "axes": list(view.axes),
        "normal": view.normal.tolist(),
        "offset": view.offset,
        "slab": view.slab,
        "across": edge_direction(view).tolist(),
        "exact": view.exact,
        "note": view.note,
        "keys": list(view.keys),
        "options": [
            {
                "key": d.key,
                "label": d.label,
                "clashes": [e.key for e in options if not d.is_orthogonal_to(e)],
            }
            for d in options
        ],
    }


def describe_model(trained: Trained, size: int = FIELD) -> Job[Data]:
    model = trained.require_model()
    raster = yield from describe_field(model.f_, trained.points, size)
    unseen = too_fine(raster["values"], raster["box"], trained) if size == FIELD else []
    return {
        "field": raster,
        "alpha": model.alpha_,
        "roles": roles(trained),
        "f": model.training_values_,
        "has_margin": model.psd_ and model.margin_ < math.inf,
        "psd": model.psd_,
        "readouts": {
            name: {"value": value, "text": READOUTS[name].write(value)}
            for name, value in readouts(trained).items()
        },
        "notices": notices(trained) + unseen,
    }


def snapshot(session: Session, settings: Settings, dragging: bool = False) -> Job[Data]:
    """The points always; the model and its lift, or else the problem that prevents them."""
    trained = yield from session.train(settings, dragging)
    result: Data = {"points": trained.points.describe()}
    if trained.model:
        size = DRAFT_FIELD if dragging and not has_fast_field(trained.model.f_) else FIELD
        try:
            model = yield from describe_model(trained, size)
            session.lift = choose_lift(trained, session.lift)
            return result | {"model": model, "lift": describe_lift(session.lift, trained)}
        except ValueError as error:  # a formula can be finite on the points and not between them
            trained = trained.failed(error)
    return result | {"problem": trained.problem, "position": trained.position}
