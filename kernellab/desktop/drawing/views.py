"""The flat picture of an inspected model, and its lift.

Each is an ordinary run of the lab on one or two columns, so the lab's own code draws it:

    plane        the model has no other inputs, and the picture is all of it
    slice        the other columns are held at typical values
    projection   feature space seen along the plane f(x) = 0, which needs no choice of columns
"""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np

from kernellab.core.datasets import Dataset, class_numbers
from kernellab.core.expansion import Expansion
from kernellab.core.fast.field import Function
from kernellab.core.interop.adapter import explaining_mismatch
from kernellab.core.kernels import RBF, Kernel, Laplacian, Linear
from kernellab.core.lifts import NO_AXIS, Lift, lift
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.core.support.notation import number
from kernellab.core.support.splits import Scaling
from kernellab.core.views.directions import named_directions
from kernellab.core.views.planes import plane_of_model
from kernellab.desktop.drawing.fitted import framed
from kernellab.desktop.drawing.inspection import Inspection
from kernellab.desktop.drawing.surfaces import Surfaces, predicted_values, sliced
from kernellab.lab.data.points import Points, prepare
from kernellab.lab.picture.rasters import field_box
from kernellab.lab.regions import Regions
from kernellab.lab.runs import Fit, Trained
from kernellab.lab.settings import DEFAULTS

MAX_LISTED = 6  # held columns that a note names
MAX_NAMED_DIMENSION = 6  # that of degree 2 on two inputs
LEARNER_FOR = {"classes": "svm", "numbers": "ridge", "none": "one-class"}


class Redrawn(Trained[Any]):
    """A run whose f has been moved onto other axes, where it may be no sum of kernel values."""

    @property
    def kernel(self) -> Kernel:
        return self.model.kernel_


@dataclass(frozen=True)
class View:
    kind: Literal["plane", "slice", "projection"]
    run: Trained[Any]
    columns: tuple[int, ...]  # of X, along the axes; none for a projection
    notes: tuple[str, ...]
    held: Array  # a row of X, for the columns that are not drawn


def _rows_at(places: Array, columns: tuple[int, ...], held: Array) -> Array:
    rows = np.tile(held, (len(places), 1))
    rows[:, list(columns)] = places
    return rows


def model_inputs(found: Inspection, places: Array, columns: tuple[int, ...], held: Array) -> Array:
    """Places in a plane or a slice, in the user's units, as the kernel sees them."""
    rows = _rows_at(places, columns, held)
    if scaling := found.adapted.parts.scaling(rows.shape[1]):
        return scaling(rows)
    return found.adapted.parts.transform(found.inputs.rebuilt(rows))


def points_on(found: Inspection, columns: tuple[int, ...], held: Array) -> Points:
    """The rows at their values in these columns. A missing value is drawn at the held one."""
    data, chosen = found.data, list(columns)
    X, X_test = (np.where(np.isfinite(V), V, held)[:, chosen] for V in (data.X, data.X_test))
    names = [data.axes[k] for k in columns] + [data.axes[-1]] * (not data.classes)
    has_own_scales = bool(found.adapted.parts.steps) or found.run is None
    points = prepare(data._replace(X=X, X_test=X_test, axes=tuple(names)), has_own_scales)
    pair = found.run.points.pair if found.run else None
    return points._replace(scaling=None, y_scale=None, pair=pair)


def _redrawn(run: Trained[Any], points: Points, functions: Sequence[Function]) -> Trained[Any]:
    """The machine's run on other axes, over which it has these functions."""
    fit, model = run.fit, copy(run.model)
    if fit.regions:
        shown = next(k for k, f in enumerate(fit.regions.functions) if f is fit.f)
        regions = fit.regions._replace(functions=functions, together=None, fields=None)
        fit = replace(fit, f=functions[shown], regions=regions)
    else:
        model.f_ = functions[0]  # the tube is drawn round this
        fit = replace(fit, model=model, f=functions[0])
    # Ridge's bumps and a process's band are drawn over the model's own input alone.
    learner = {"gp": "ridge"}.get(run.settings["learner"], run.settings["learner"])
    settings = run.settings | {"learner": learner, "bumps": False}
    return Redrawn(settings, framed(points, "svr" if learner == "svr" else "", run.model), fit)


def _machine_on(found: Inspection, columns: tuple[int, ...], held: Array) -> Trained[Any]:
    """A kernel machine's run over these columns, by the quickest route that its steps allow."""
    run, points = found.machine_run("picture"), points_on(found, columns, held)
    drawn, width, regions = list(columns), len(held), run.fit.regions
    functions = list(regions.functions) if regions else [run.fit.f]
    scaling = found.adapted.parts.scaling(width)
    if scaling and drawn == list(range(width)):
        points = framed(points._replace(scaling=scaling), run.settings["learner"], run.model)
        return replace(run, points=points)
    if scaling and type(run.kernel) in (RBF, Laplacian):
        own = Scaling(scaling.mean[drawn], scaling.deviation[drawn])
        slices = [sliced(f, drawn, scaling(held)) for f in functions if isinstance(f, Expansion)]
        return _redrawn(run, points._replace(scaling=own), slices)

    def values(places: Array) -> Array:
        Z = model_inputs(found, places, columns, held)
        return regions.values(Z).T if regions else run.fit.f(Z)[:, None]

    surfaces = Surfaces(values, len(functions), max(width, run.points.inputs))
    _require_defined(surfaces, points)
    return _redrawn(run, points, surfaces.functions)


def _require_defined(surfaces: Surfaces, points: Points) -> None:
    """Raise if a step, such as a logarithm, fails in the part of the picture round the points."""
    low, high = np.reshape(field_box(points), (2, 2))[: points.inputs].T
    try:
        with np.errstate(all="ignore"):
            is_defined = bool(np.isfinite(surfaces(np.linspace(low, high, 7))).all())
    except ValueError:
        is_defined = False
    if not is_defined:
        names = " and ".join(points.data.axes[: points.inputs])
        cause = f"The model cannot predict for every value of {names} that the picture covers."
        raise InputError(cause, "features")


def _estimator_on(found: Inspection, columns: tuple[int, ...], held: Array) -> Trained[Any]:
    """The run of an estimator that is no kernel machine, made from its predictions alone."""
    parts, points = found.adapted.parts, points_on(found, columns, held)
    count = len(found.data.classes)

    def values(places: Array) -> Array:
        rows = found.inputs.rebuilt(_rows_at(places, columns, held))
        with explaining_mismatch():
            return predicted_values(parts.estimator, parts.prepared(rows))

    surfaces = Surfaces(values, count if count > 2 else 1, len(held))
    _require_defined(surfaces, points)
    fit = Fit.of_function(parts.estimator, surfaces.functions[0], points.X)
    if count > 2:
        pairs: list[tuple[int | None, int]] = [(None, k) for k in range(count)]
        fit = replace(fit, regions=Regions(range(count), surfaces.functions, pairs, surfaces))
    settings = DEFAULTS | {"learner": LEARNER_FOR[found.target], "bumps": False}
    return Redrawn(settings, framed(points, "", None), fit)


def _notes_on(found: Inspection, columns: tuple[int, ...], held: Array) -> list[str]:
    inputs, notes = found.inputs, []
    others = [k for k in range(len(held)) if k not in columns]
    if others:
        values = [
            f"{found.data.axes[k]} = "
            + (number(held[k]) if k in inputs.numeric else inputs.category(k, held[k]))
            for k in others[:MAX_LISTED]
        ]
        more = f", and {len(others) - MAX_LISTED:,} more" * (len(others) > MAX_LISTED)
        rule = "median" if set(others) <= set(inputs.numeric) else "median or most common value"
        notes.append(
            f"A slice, with each other column held at its {rule}: {', '.join(values)}{more}. "
            "The points have their own values in those columns, so a point’s own prediction may "
            "differ from the slice’s."
        )
    if missing := np.count_nonzero(~np.isfinite(inputs.values[:, list(columns)]).all(axis=1)):
        notes.append(
            f"A missing value is drawn at its column's median, in {missing:,} of the rows."
        )
    return notes


def _on_columns(found: Inspection, columns: tuple[int, ...], held: Array) -> View:
    run = (_machine_on if found.run else _estimator_on)(found, columns, held)
    notes = (*_notes_on(found, columns, held), *found.notes)
    return View("plane" if len(columns) == len(held) else "slice", run, columns, notes, held)


def _linear(w: list[float], bias: float = 0.0) -> Expansion:
    return Expansion(Linear(), np.array([w]), np.ones(1), bias)


def _against_predictions(found: Inspection, run: Trained[Any], held: Array) -> View:
    """Along w, a regression's feature space is its prediction, and f is a straight line."""
    name = found.data.axes[-1]
    X, X_test, axes = run.fit.values[:, None], run.test_values[:, None], (f"Predicted {name}", name)
    points = prepare(found.data._replace(X=X, X_test=X_test, axes=axes), False)
    note = (
        "A projection onto w: each point lies at its prediction f(x), which uses every column. "
        "A point on the line is predicted exactly."
    )
    return View("projection", _redrawn(run, points, [_linear([1])]), (), (note, *found.notes), held)


def _projection(found: Inspection, run: Trained[Any], held: Array, last: Lift | None) -> View:
    if found.target == "numbers":
        return _against_predictions(found, run, held)
    member, rows, data = run.two_class, run.points.pair_rows, run.points.data
    lifted, plane = lift(member.model, "projection", previous=last), plane_of_model(member.model)
    pair = run.points.pair
    tests = pair.sides(class_numbers(data.y_test)) != 0 if pair else slice(None)
    X, X_test = lifted.points[:, ::2], lifted.transform(data.X_test[tests])[:, ::2]
    axes = lifted.axes[0], "distance to the plane, f(x)/‖w‖"
    points = prepare(
        Dataset(X, data.y[rows], X_test, data.y_test[tests], axes, data.classes), False
    )
    f = _linear([0, 1 / plane.inverse_norm], 0.0 if plane.exists else plane.f.bias)
    fit = replace(member.fit, f=f)
    title = f", for {pair.title(data.classes)}" if pair else ""
    note = (
        f"A true projection of feature space onto w{title}. It uses every column, and each "
        "point’s distance to the plane is exact."
    )
    projected = Redrawn(run.settings, points._replace(ids=run.points.ids[rows], pair=pair), fit)
    return View("projection", projected, (), (note, *found.notes), held)


def axis_count(found: Inspection) -> int:
    """How many columns a picture has room for. A regression needs one axis for y."""
    return 1 if found.target == "numbers" else 2


def can_project(found: Inspection) -> bool:
    run = found.run
    has_w = run is not None and run.settings["learner"] != "pca"
    return bool(run and has_w and (run.fit.psd or found.target == "numbers"))


def view_of(
    found: Inspection, features: Any = None, held: Array | None = None, last: Lift | None = None
) -> View:
    """The slice through `features`. By default it is the whole plane, or else the projection.

    `held` and `last` keep a slice and a projection steady from one fit to the next.
    """
    inputs, room = found.inputs, axis_count(found)
    held = inputs.typical_row() if held is None else held
    if features is not None:
        columns = replace(inputs, names=found.data.axes[: len(held)]).positions(features)
        if not 1 <= len(columns) <= room:
            needed = "one feature, since the other axis is y" if room == 1 else "two features"
            raise InputError(f"Give {needed}, not {len(columns)}.", "features")
        return _on_columns(found, columns, held)
    if 0 < len(inputs.numeric) == len(held) <= room:
        try:
            return _on_columns(found, inputs.numeric, held)
        except InputError as error:
            if not (error.setting == "features" and can_project(found)):
                raise
            found = replace(found, notes=(str(error), *found.notes))
    if found.run and can_project(found):
        return _projection(found, found.run, held, last)
    if not inputs.numeric:
        cause = "X has no column of numbers to draw, and this model has no w to project onto."
        raise InputError(cause, "X")
    return _on_columns(found, inputs.numeric[:room], held)


def lift_views(found: Inspection, view: View) -> list[str]:
    """The views of feature space that this model has, with the default first."""
    run = found.run
    if not run or not can_lift(found) or run.fit.convergence == "far":
        return []
    views = ["height"] * (view.kind == "plane") + ["projection"] * run.fit.psd
    if (
        not isinstance(view.run, Redrawn)
        and run.fit.psd
        and named_directions(run.kernel, run.points.inputs)
    ):
        is_small = run.kernel.feature_dimension(run.points.inputs) <= MAX_NAMED_DIMENSION
        views.insert(0 if is_small else len(views), "named")
    return views


def can_lift(found: Inspection) -> bool:
    """Whether the model's boundary is a plane in feature space."""
    run = found.run
    return run is not None and found.target != "numbers" and run.settings["learner"] != "pca"


def lift_of(
    found: Inspection, view: View, name: str, axes: Any = None, last: Lift | None = None
) -> tuple[Lift, Trained[Any]]:
    """A lift of the pair that is shown, and the run whose plane it bends, if that is in sight."""
    run = found.machine_run("feature space")
    lifted = lift(run.two_class.model, name, axes, last)
    if view.kind != "plane":
        return lifted, replace(run, points=run.points._replace(form="columns"))
    points = view.run.points
    scaling = points.scaling or Scaling(np.zeros(1), np.ones(1))

    def in_units(seen: Array) -> Array:
        return seen * scaling.deviation + scaling.mean

    def through_steps(coordinate: Function) -> Function:
        return lambda seen: coordinate(model_inputs(found, in_units(seen), view.columns, view.held))

    def column(k: int) -> Function:
        return lambda seen: in_units(seen)[:, k] if k < points.inputs else np.zeros(len(seen))

    if isinstance(view.run, Redrawn):
        lifted = lifted._replace(coordinates=tuple(map(through_steps, lifted.coordinates)))
    if name == "height":  # its floor is the user's own columns
        floor, seen = (column(0), column(1)), points.X[points.pair_rows]
        lifted = lifted._replace(
            points=np.column_stack([floor[0](seen), floor[1](seen), lifted.points[:, 2]]),
            coordinates=(*floor, lifted.coordinates[2]),
            axes=(*[*points.data.axes, NO_AXIS][:2], lifted.axes[2]),
        )
    elif name == "named" and run.points.data.axes not in (("x₁", "x₂"), ("x₁",), ("x",)):
        symbols = ("x₁", "x₂") if points.inputs == 2 else ("x",)
        meanings = map(" is ".join, zip(symbols, run.points.data.axes, strict=True))
        lifted = lifted._replace(note=f"{lifted.note} {'; '.join(meanings)}.")
    return lifted, view.run
