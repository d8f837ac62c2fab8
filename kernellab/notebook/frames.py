"""What the widget draws: one frame for each change, and the votes at a place."""

from dataclasses import replace
from typing import Any, NotRequired, TypedDict

import numpy as np

from kernellab.core.fast.field import GridFunction
from kernellab.core.interop.adapter import explaining_mismatch
from kernellab.core.interop.pipelines import sklearn_name
from kernellab.desktop.drawing.inspection import Inspection
from kernellab.desktop.drawing.views import (
    axis_count,
    can_project,
    lift_of,
    lift_views,
    model_inputs,
    points_on,
)
from kernellab.lab.data.points import PointsData
from kernellab.lab.formats import number, percent
from kernellab.lab.jobs import finish
from kernellab.lab.picture.captions import notices
from kernellab.lab.picture.lifting import LiftData, describe_lift
from kernellab.lab.picture.rasters import too_fine
from kernellab.lab.picture.snapshot import FitData, describe_fit, field_size, readings
from kernellab.lab.session import learner_of
from kernellab.lab.settings import SETTINGS
from kernellab.lab.wire import Numbers
from kernellab.notebook.explorer import DIFFERS, Explorer
from kernellab.notebook.parameters import Slider, values_of

# Nodes a side during a drag. There are fewer where each goes through the user's own steps.
DRAFT_FIELD, PIPELINE_DRAFT_FIELD = 96, 72
MAX_VOTERS = 40
MAX_CAPTION = 200  # characters
# Of a model whose training rows are not all here, only these readouts are known.
OF_THE_MODEL = ("margin", "feature_dimension")
ON_GIVEN_ROWS = {"train_accuracy": "Accuracy on these rows", "train_error": "Error on these rows"}
TITLES = {"plane": "Input space", "slice": "Slice", "projection": "Projection onto w"}


class Reading(TypedDict):
    label: str
    text: str
    help: str


class Feature(TypedDict):
    """The feature-space panel. The Lift slider carries the points from `floor` to `lift`."""

    lift: LiftData
    floor: PointsData
    roles: Numbers
    views: dict[str, str]


class Columns(TypedDict):
    """The choice of a slice, where X has more columns than the picture."""

    names: dict[int, str]
    shown: list[int]  # none for the projection
    count: int
    can_project: bool


class Frame(TypedDict):
    caption: str
    title: str
    points: PointsData
    model: FitData
    feature: NotRequired[Feature]
    columns: NotRequired[Columns]
    pairs: list[str]
    pair: int
    sliders: list[Slider]
    readouts: list[Reading]
    notes: list[str]
    can_drag: bool
    is_changed: bool
    is_brief: bool


class Votes(TypedDict):
    """The largest terms of f at a place, and what the model predicts there."""

    ids: list[int]
    contributions: list[float]
    text: str


def caption(found: Inspection) -> str:
    parts = found.adapted.parts
    names = [type(step).__name__ for step in parts.steps]
    text = " → ".join([*names, " ".join(repr(parts.estimator).split())])
    return text if len(text) <= MAX_CAPTION else f"{text[:MAX_CAPTION]}…"


def _scores(found: Inspection) -> list[Reading]:
    """The accuracies of a classifier that is no kernel machine."""
    if found.target != "classes":
        return []
    model, classes = found.adapted.parts.model, found.adapted.parts.estimator.classes_
    sets = [("Accuracy on these rows", found.inputs.given, found.data.y)]
    sets += [("Test accuracy", found.X_test, found.data.y_test)] * (found.X_test is not None)
    scores: list[Reading] = []
    for label, X, y in sets:
        with explaining_mismatch():
            right = model.predict(X) == classes[np.maximum(y, 0).astype(np.intp)]
        help_text = "The share of rows that are predicted as their own class."
        scores.append({"label": label, "text": percent(right.mean()), "help": help_text})
    return scores


def readouts(found: Inspection) -> list[Reading]:
    run, rows = found.run, found.adapted.rows
    if run is None:
        return _scores(found)
    declared, shown = learner_of(run.settings).readouts, []
    left_out = ["gap", "converged"]  # a note says if the solver stopped short
    if sklearn_name(estimator := found.adapted.parts.estimator) == "LinearSVC":  # it has no K
        left_out += ["kernel_cost", "at_bound"] if estimator.loss != "hinge" else ["kernel_cost"]
    for name, reading in finish(readings(run)).items():
        label, is_test = declared[name].label, declared[name].label.startswith("Test")
        if name in left_out or (is_test and not len(found.data.y_test)):
            continue
        if rows in ("other", "unknown") and name in ON_GIVEN_ROWS:
            label = ON_GIVEN_ROWS[name]
        elif rows != "training" and not (is_test or name in OF_THE_MODEL):
            continue
        text = reading["text"]
        if detail := reading["detail"]:
            text += f" {detail}" if detail == "values" else f" ({detail})"
        shown.append(Reading(label=label, text=text, help=declared[name].help))
    return shown


def notes(explorer: Explorer) -> list[str]:
    """All that the picture leaves out, and anything that would puzzle a viewer."""
    run, texts = explorer.found.run, list(explorer.view.notes)
    if run is None:
        name = type(explorer.found.adapted.parts.estimator).__name__
        texts += [f"kernellab cannot look inside this {name}, so it draws only what it predicts."]
    else:  # as for a table that the lab has not scaled, so that it says if a column dominates
        is_raw = not explorer.found.adapted.parts.steps
        as_table = run.settings | {"dataset": "table", "standardize": not is_raw}
        texts += [notice["text"] for notice in notices(replace(run, settings=as_table))]
    return texts + [DIFFERS] * explorer.refit_differs


def _feature(explorer: Explorer) -> Feature | None:
    found, view = explorer.found, explorer.view
    if not (names := lift_views(found, view)):
        return None
    name = explorer.lift_view if explorer.lift_view in names else names[0]
    lifted, run = lift_of(found, view, name, last=explorer.last_lift)
    explorer.last_lift = lifted
    floor, roles = view.run.points, view.run.fit.roles
    if view.kind == "projection" and len(found.inputs.numeric) > 1:
        floor, roles = points_on(found, found.inputs.numeric[:2], view.held), run.fit.roles
    return {
        "lift": describe_lift(lifted, run),
        "floor": floor.describe(),
        "roles": roles.astype(np.int32),
        "views": {name: SETTINGS["view"].choices[name] for name in names},
    }


def frame(explorer: Explorer, is_draft: bool = False, is_brief: bool = False) -> Frame:
    """All that the widget draws. A draft, for the middle of a drag, has a coarser field.

    A brief one also leaves out the readouts and the feature space, which follow less often.
    """
    found, view, run = explorer.found, explorer.view, explorer.view.run
    size = field_size(run, is_draft)
    if is_draft:
        limit = PIPELINE_DRAFT_FIELD if isinstance(run.fit.f, GridFunction) else DRAFT_FIELD
        size = min(size, limit)
    model, texts = finish(describe_fit(run, size)), notes(explorer)
    if (field := model["field"]) and view.kind == "plane" and not is_draft:
        texts += [notice["text"] for notice in too_fine(field["values"], field["box"], run)]
    values = values_of(found.adapted.parts.estimator) if explorer.sliders else {}
    pairs = list(found.run.fit.members) if found.run else []
    result: Frame = {
        "caption": caption(found),
        "title": TITLES[view.kind],
        "points": run.points.describe(),
        "model": model,
        "pairs": [pair.title(found.data.classes) for pair in pairs],
        "pair": pairs.index(run.points.pair) if run.points.pair else 0,
        "sliders": [{**one, "value": values[one["name"]]} for one in explorer.sliders],
        "is_brief": is_brief,
        "readouts": [] if is_brief else readouts(found),
        "notes": texts + [explorer.why_read_only] * bool(explorer.why_read_only),
        "can_drag": bool(view.columns) and not explorer.why_read_only,
        "is_changed": explorer.is_changed,
    }
    if not is_brief and (feature := _feature(explorer)):
        result["feature"] = feature
    numeric, count = found.inputs.numeric, min(axis_count(found), len(found.inputs.numeric))
    if len(view.held) > count > 0:
        result["columns"] = {
            "names": {k: found.data.axes[k] for k in numeric},
            "shown": list(view.columns),
            "count": count,
            "can_project": can_project(found),
        }
    return result


def _prediction(found: Inspection, run: Any, x: Any) -> str:
    """The prediction in words, for one row x in the form that this run's f takes."""
    f = number(run.fit.f(x).item())
    if found.target == "numbers":
        return f"Predicted {found.data.axes[-1]}: {f}."
    if found.target == "none":
        return f"f(x) = {f}."
    text = f"Predicted: {found.data.classes[run.fit.predict(x).item()]}."
    pair = f" for {run.points.pair.title(found.data.classes)}" if run.points.pair else ""
    return f"{text} f(x) = {f}{pair}." if found.run else text


def votes(explorer: Explorer, place: list[float], row: int | None) -> Votes:
    """The votes at the point `row`, or without one, at a place in a plane or a slice."""
    found, view, run = explorer.found, explorer.view, explorer.found.run
    places = np.array([place[: len(view.columns)]])
    if run is None:
        return {"ids": [], "contributions": [], "text": _prediction(found, view.run, places)}
    z = model_inputs(found, places, view.columns, view.held) if row is None else run.points.X[[row]]
    voters = np.flatnonzero(run.fit.weights)
    terms = run.fit.weights[voters] * run.kernel.values(run.points.X[voters], z)[:, 0]
    order = np.argsort(-np.abs(terms), kind="stable")[:MAX_VOTERS]
    text = _prediction(found, run, z)
    if len(voters):
        up, down, bias = terms[terms > 0].sum(), terms[terms < 0].sum(), run.fit.expansion.bias
        sums = [f"+{number(up)}"] * bool(up) + [number(down)] * bool(down) or ["0"]
        text += f" The votes come to {' and '.join(sums)}, and b is {number(bias)}."
    return {"ids": voters[order].tolist(), "contributions": terms[order].tolist(), "text": text}
