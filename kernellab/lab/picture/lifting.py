"""Which view of feature space the lab shows, and what the page needs in order to draw it."""

from typing import Any, TypedDict

import numpy as np

from kernellab.core.fast.field import field
from kernellab.core.kernels import Kernel
from kernellab.core.lifts import NO_AXIS, Lift
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.core.views.directions import coordinates, named_directions
from kernellab.lab.data.points import Points
from kernellab.lab.kernels import row_of
from kernellab.lab.learners.pca import COMPONENTS, share, signs
from kernellab.lab.picture.rasters import Field, grid_over
from kernellab.lab.runs import Trained
from kernellab.lab.session import learner_of
from kernellab.lab.settings import SETTINGS, applies
from kernellab.lab.wire import Numbers

SHEET = 41  # nodes a side
THUMBNAIL = 24
CURVE = 401  # nodes along a line


class Axis(TypedDict):
    key: str
    label: str
    clashes: list[str]  # the axes that it is not at right angles to


class Sheet(TypedDict):
    """Where the lift takes a grid over the points' box."""

    nodes: Numbers
    size: int


class Component(TypedDict):
    """One of PCA's, as a small picture."""

    field: Field | None
    share: float | None


class LiftData(TypedDict):
    view: str
    points: Numbers
    sheet: Sheet | None
    curve: Numbers | None  # where the lift takes evenly spaced values of a single input
    flat: list[int]  # the axes of a view that needs no third dimension; otherwise empty
    components: list[Component]
    axes: list[str]
    normal: list[float]
    offset: float
    slab: float
    across: list[float]
    exact: bool
    note: str
    keys: list[str]
    options: list[Axis]


def has_lift(trained: Trained[Any]) -> bool:
    """Without a kernel the only view of a plane is the height over a floor of all the inputs."""
    learner = learner_of(trained.settings)
    has_view = trained.fit.psd or trained.points.in_sight or "height" not in learner.views
    return has_view and learner.can_lift(trained.two_class) and trained.fit.convergence != "far"


def _is_at_most_cubic(kernel: Kernel) -> bool:
    """Whether φ of one input is no more than 1, x, x² and x³, so that all of it can be drawn."""
    return bool(coordinates(kernel, 1)) and kernel.feature_dimension(1) <= 4


def choose_lift(trained: Trained[Any], previous: Lift | None = None) -> Lift:
    """The view that the settings ask for, or the nearest that this kernel has, with the reason.

    With many classes it is the view of the chosen pair, and holds only that pair's points.
    """
    trained = trained.two_class
    settings, kernel, learner = trained.settings, trained.kernel, learner_of(trained.settings)
    view, axes = settings["view"], settings["axes"].split(",") if settings["axes"] else None
    if not trained.points.in_sight:
        view = "projection"
    elif view == "auto":
        fits = trained.points.on_line and _is_at_most_cubic(kernel)
        view = "named" if fits or row_of(kernel).opens_named(kernel) else "height"
    view = view if view in learner.views else learner.views[0]
    try:
        chosen = learner.lift(trained, view, axes, previous)
    except InputError as error:
        if not trained.points.in_sight:
            raise
        bad_axes = error.setting == "axes"
        chosen = learner.lift(trained, "named" if bad_axes else "height", None, None)
        unfit = f"The axes “{settings['axes']}” do not fit this kernel, and were replaced."
        reason = unfit if bad_axes else str(error)
        chosen = chosen._replace(note=f"{reason} {chosen.note}" if trained.fit.psd else chosen.note)
    if trained.fit.threshold:
        moved = (name.replace("f(x)", "(f(x) − threshold)") for name in chosen.axes)
        chosen = chosen._replace(axes=tuple(moved))
    if chosen.view == "height" and applies(SETTINGS["standardize"], settings):
        suffix = ", standardised" * settings["standardize"]
        floor = [f"{name}{suffix}" for name in trained.points.data.axes]
        chosen = chosen._replace(axes=(*floor, *chosen.axes[len(floor) :]))
    return chosen


def flat_axes(view: Lift, points: Points) -> list[int]:
    """The one or two axes that hold all of a lifted line, if so few do."""
    used = [axis for axis, name in enumerate(view.axes) if name != NO_AXIS]
    is_flat = view.view == "components" or (points.on_line and points.has_classes)
    return used if is_flat and len(used) < 3 else []


def top_axis(view: Lift, points: Points) -> int:
    """The axis that the points rise along: the third, or the last of a flat view."""
    return max(flat_axes(view, points), default=2)


def lifted_heights(trained: Trained[Any]) -> Array:
    view = choose_lift(trained)
    return view.points[:, top_axis(view, trained.points)].copy()


def edge_direction(view: Lift) -> Array:
    """The direction within the plane along which the points spread most: the edge-on x axis."""
    if abs(view.normal[2]) == 1 or not view.normal.any():
        return np.array([1.0, 0.0, 0.0])
    plane = np.linalg.svd(view.normal[None, :])[2][1:]  # two unit vectors at right angles to it
    within = (view.points - view.points.mean(axis=0)) @ plane.T
    direction = np.linalg.svd(within, full_matrices=False)[2][0] @ plane
    return direction * np.sign(direction[np.abs(direction).argmax()])


def lifted_sheet(view: Lift, points: Points, size: int = SHEET) -> Array:
    """Where the lift takes a grid over the input box, as (size, size, 3), or (1, size, 3)."""
    grid = grid_over(points, points.box, size)
    return np.stack([field(coordinate, grid) for coordinate in view.coordinates], axis=-1)


def describe_components(trained: Trained[Any]) -> list[Component]:
    model, points = trained.model, trained.points
    fields: list[Field | None] = [None] * COMPONENTS
    if points.in_sight:
        xs, ys = grid_over(points, points.box, THUMBNAIL)
        axes = np.meshgrid(xs, ys) if len(ys) else [xs]
        values = model.transform(np.column_stack([axis.ravel() for axis in axes])) * signs(model)
        for k, column in enumerate(values.T):
            fields[k] = {"values": column.copy(), "size": THUMBNAIL, "box": points.box}
    return [{"field": one, "share": share(model, k)} for k, one in enumerate(fields, 1)]


def describe_lift(view: Lift, trained: Trained[Any]) -> LiftData:
    points = trained.points
    options = named_directions(trained.kernel, points.inputs) if view.view == "named" else []
    options *= points.has_classes  # a graph's floor is all of φ
    sheet: Sheet | None = None
    if points.in_sight and points.inputs == 2 and view.view != "components":
        sheet = {"nodes": lifted_sheet(view, points).ravel(), "size": SHEET}
    return {
        "view": view.view,
        "points": view.points.ravel(),
        "sheet": sheet,
        "curve": lifted_sheet(view, points, CURVE).ravel() if points.on_line else None,
        "components": describe_components(trained) if view.view == "components" else [],
        "flat": flat_axes(view, points),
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
