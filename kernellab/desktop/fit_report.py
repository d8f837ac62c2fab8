"""What `kernellab fit` prints of a trained model: text for people, or JSON for programs."""

import json
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from kernellab.core.kernels import Linear
from kernellab.core.support.arrays import Array, Indices
from kernellab.desktop.tuning import Tuning
from kernellab.lab.formats import yes_or_no
from kernellab.lab.jobs import as_job, finish
from kernellab.lab.picture.snapshot import readings
from kernellab.lab.readouts import Value, confusion
from kernellab.lab.runs import Trained
from kernellab.lab.session import learner_of
from kernellab.lab.settings import SETTINGS, applies, applies_to
from kernellab.lab.tables.choice import Choice
from kernellab.lab.tables.table import listing, shorten

MAX_WEIGHTS_SHOWN = 30
MAX_PAIRS_SHOWN = 6
MAX_OUTLIERS_SHOWN = 20


class Plane(NamedTuple):
    """f(x) = w·x + b, with x in the file's units."""

    w: Array
    b: float


def _plane(trained: Trained[Any]) -> Plane:
    """The plane of a run with one function and the linear kernel."""
    scaling, f = trained.points.scaling, trained.fit.expansion
    w, bias = f.weights @ f.centres, f.bias + trained.fit.threshold
    if not scaling:
        return Plane(w, bias)
    w = w / scaling.deviation  # the model saw (x − mean) / deviation
    return Plane(w, float(bias - w @ scaling.mean))


def _planes(trained: Trained[Any]) -> dict[tuple[str, ...], Plane]:
    """With the linear kernel, the plane of each two-class model, under its two classes."""
    if type(trained.kernel) is not Linear or learner_of(trained.settings).target == "none":
        return {}
    return {member.points.data.classes: _plane(member) for member in trained.members}


def _confusion_matrix(trained: Trained[Any]) -> list[list[int]]:
    """A row for each actual class, and a column for each predicted one."""
    classes = len(trained.points.data.classes)
    return np.reshape(confusion(trained), (classes, -1)).tolist()


def _marked_per_class(trained: Trained[Any]) -> list[int]:
    """How many points of each class are support vectors, or so marked, in any two-class model."""
    points = trained.points
    marked = np.concatenate([one.points.ids[one.fit.roles > 0] for one in trained.members])
    numbers = points.class_numbers[np.isin(points.ids, marked)]
    return [*map(int, np.bincount(numbers, minlength=len(points.data.classes)))]


def _outlier_rows(trained: Trained[Any], rows: Indices) -> list[int] | None:
    """For a one-class model, the training rows that are outside, furthest first."""
    if learner_of(trained.settings).picture != "enclosure":
        return None
    order = np.argsort(trained.fit.values, kind="stable")
    return [*map(int, rows[order[trained.fit.values[order] < 0]])]


def _input_names(trained: Trained[Any]) -> tuple[str, ...]:
    return trained.points.data.axes[: trained.points.inputs]


def _model_settings(trained: Trained[Any]) -> dict[str, Any]:
    """The settings that made a difference to this model."""
    return {
        key: trained.settings[key]
        for key, setting in SETTINGS.items()
        if (setting.stage == "model" or (key == "threshold" and trained.fit.threshold))
        and not (setting.is_fixed or key == "pair")  # every pair is reported
        and applies(setting, trained.settings)
        and applies_to(setting, trained.points)
    }


def _shown_readings(trained: Trained[Any]) -> dict[str, Any]:
    """The readouts. With many classes a margin is only one pair's, so it has no single value."""
    found = finish(readings(trained))
    if trained.points.has_many_classes and "margin" in found:
        found["margin"] = {"value": None, "text": "one for each pair", "detail": ""}
    return found


def _for_json(value: Value) -> Value | str:
    """JSON has no infinity and no NaN."""
    if value is None or math.isnan(value):
        return None
    return "Infinity" if value == math.inf else value


def json_report(trained: Trained[Any], choice: Choice, rows: Indices, tuning: Tuning | None) -> str:
    """One JSON object, whose keys docs/commands.md lists. `rows` number the training points."""
    learner, data = learner_of(trained.settings), trained.points.data
    values = {name: one["value"] for name, one in _shown_readings(trained).items()}
    particulars = learner.particulars(trained.members[0].model)
    values |= dict.fromkeys(particulars) if trained.points.has_many_classes else particulars
    switches = [name for name, one in learner.readouts.items() if one.style is yes_or_no]
    inputs = _input_names(trained)
    result: dict[str, Any] = {
        "n": len(data.y),
        "n_test": len(data.y_test),
        **{name: _for_json(value) for name, value in values.items()},
        **{name: bool(values[name]) for name in switches},
        "x": inputs[0],
        "y": inputs[1] if len(inputs) > 1 else None,
        "columns": inputs,
        "label": choice.label or None,
        "classes": data.classes if choice.classes else [],
    }
    if learner.target == "classes":
        result["confusion"] = _confusion_matrix(trained)
        if "support_vectors" in values:
            result["support_vectors_per_class"] = _marked_per_class(trained)
    planes = {pair: {"w": w.tolist(), "b": b} for pair, (w, b) in _planes(trained).items()}
    if trained.points.has_many_classes:
        result["pairs"] = [
            _pair_report(member) | planes.get(member.points.data.classes, {})
            for member in trained.members
        ]
    elif planes:
        result |= planes[data.classes]
    if (outliers := _outlier_rows(trained, rows)) is not None:
        result["outlier_rows"] = outliers
    if "epsilon" in learner.in_units_of_y:
        result["epsilon"] = trained.settings["epsilon"]
    if tuning:
        result["tuning"] = tuning.as_json()
    return json.dumps(result, allow_nan=False)


def _pair_report(member: Trained[Any]) -> dict[str, Any]:
    """The numbers that only one of the two-class models has, and not the whole."""
    learner = learner_of(member.settings)
    values: dict[str, Value] = {**learner.particulars(member.model)}
    if margin := learner.readouts.get("margin"):
        values["margin"] = finish(as_job(margin.measure(member)))
    numbers = {name: _for_json(value) for name, value in values.items()}
    return {"classes": member.points.data.classes, **numbers}


def text_report(trained: Trained[Any], choice: Choice, rows: Indices, tuning: Tuning | None) -> str:
    """The data, the model and its readouts, then its classes and its weights where it has them."""
    sections = [_summary(trained, choice), _class_table(trained), _weight_table(trained)]
    if tuning:
        sections.insert(0, [tuning.heading(), *_aligned(tuning.table()), tuning.conclusion()])
    if outliers := _outlier_rows(trained, rows):
        listed = ", ".join(map(str, outliers[:MAX_OUTLIERS_SHOWN]))
        more = ", … (--json lists all)" if len(outliers) > MAX_OUTLIERS_SHOWN else ""
        sections.append(["Rows outside, furthest first; the first row of data is 1", listed + more])
    return "".join("\n" + "\n".join(lines) + "\n" for lines in sections if lines).rstrip()


def _summary(trained: Trained[Any], choice: Choice) -> list[str]:
    data, inputs = trained.points.data, _input_names(trained)
    scaled = ", standardised" if trained.points.scaling else ""
    names = " and ".join(inputs) if len(inputs) < 3 else f"{len(inputs):,}: {listing(inputs, 6)}"
    rows = {"Inputs": names + (", as strings" if choice.is_text else scaled)}
    if len(choice.classes) > 2:
        rows["Classes"] = f"{len(data.classes)}: {listing(data.classes, 10)}, from {choice.label}"
    elif choice.classes:
        rows["Classes"] = f"{data.classes[0]} (−1) and {data.classes[1]} (+1), from {choice.label}"
    elif choice.label:
        rows["Predicts"] = choice.label + (scaled and f"{scaled}; errors are in its own units")
    if learner_of(trained.settings).target == "none" and "Classes" in rows:
        rows["Classes"] += "; the model does not see them"
    rows["Model"] = ", ".join(
        f"{key} = {value:.6g}" if isinstance(value, float) else f"{key} = {value}"
        for key, value in _model_settings(trained).items()
    )
    held_out = f", and {len(data.y_test):,} held out" if len(data.y_test) else ""
    rows["Points"] = f"{len(data.y):,}{held_out}"
    for name, reading in _shown_readings(trained).items():
        rows[learner_of(trained.settings).readouts[name].label] = reading["text"]
    width = max(map(len, rows))
    return [f"{name:{width}}  {text}" for name, text in rows.items()]


def _class_table(trained: Trained[Any]) -> list[str]:
    """The confusion matrix, with each class's support vectors beside it."""
    learner, data = learner_of(trained.settings), trained.points.data
    if learner.target != "classes":
        return []
    rows: list[list[object]] = [["", *(name[:10] for name in data.classes)]]
    matrix = _confusion_matrix(trained)
    rows += [[name, *counts] for name, counts in zip(data.classes, matrix, strict=True)]
    if "support_vectors" in learner.readouts:
        for row, cell in zip(rows, ["Support vectors", *_marked_per_class(trained)], strict=True):
            row.append(cell)
    points = "Held-out" if len(data.y_test) else "Training"
    return [
        f"{points} points, by actual class (down) and predicted class (across)",
        *_aligned(rows),
    ]


def _weight_table(trained: Trained[Any]) -> list[str]:
    """w and b, with a column for each two-class model."""
    if not (planes := _planes(trained)):
        return []
    title = "f(x) = w·x + b, in the file's units"
    if len(planes) > MAX_PAIRS_SHOWN or trained.points.inputs > MAX_WEIGHTS_SHOWN:
        return [f"{title}: --json lists w and b."]
    rows: list[list[object]] = []
    if len(planes) > 1:
        rows += [["f < 0", *(pair[0] for pair in planes)], ["f > 0", *(pair[1] for pair in planes)]]
    for j, name in enumerate(_input_names(trained)):
        rows.append([f"w: {name}", *(f"{plane.w[j] + 0:.6g}" for plane in planes.values())])
    rows.append(["b", *(f"{plane.b + 0:.6g}" for plane in planes.values())])
    return [title, *_aligned(rows)]


def _aligned(rows: Sequence[Sequence[object]]) -> list[str]:
    """The lines of a table whose first column is set to the left, and the others to the right."""
    cells = [[" ".join(shorten(str(cell)).split()) for cell in row] for row in rows]
    first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    return ["  ".join([name.ljust(first), *map(str.rjust, rest, widths)]) for name, *rest in cells]
