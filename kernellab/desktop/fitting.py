"""`kernellab fit`: from a table on disk to the page's readouts."""

import csv
import json
import math
from argparse import Namespace

from kernellab.core.datasets import Dataset
from kernellab.core.safeguards.errors import InputError
from kernellab.desktop.flags import given_settings, warn_of_idle_flags
from kernellab.desktop.scenario_files import read_limited
from kernellab.desktop.terminal import say, warn
from kernellab.lab.importing import summarise
from kernellab.lab.jobs import finish
from kernellab.lab.points import prepare, split_table
from kernellab.lab.readouts import READOUTS, Value, notices, readouts
from kernellab.lab.session import Trained, train
from kernellab.lab.settings import DEFAULTS, SETTINGS, Settings, applies
from kernellab.lab.tables import MAX_BYTES, choose, read_table, select

MANY_ROWS = 30_000

# The settings that bear on a table's model, with their defaults here: nothing is held out.
FIT_SETTINGS: Settings = {
    key: setting.default
    for key, setting in SETTINGS.items()
    if setting.stage == "model" or ("table" in setting.datasets and key != "table")
} | {"test_share": 0.0}


def fit(arguments: Namespace) -> int:
    given = given_settings(arguments)
    settings: Settings = DEFAULTS | FIT_SETTINGS | given | {"dataset": "table"}
    warn_of_idle_flags(given, settings)
    remark = warn if arguments.json else say

    table = read_table(read_limited(arguments.file, MAX_BYTES))
    classes = _read_classes(arguments.classes or "")
    choice = choose(table, arguments.x, arguments.y, arguments.label, classes)
    selection = select(table, choice)
    for note in (*table.notes, summarise(selection)):
        remark(note)
    X, y = selection.X, selection.y
    data = split_table(Dataset(X, y, X[:0], y[:0], selection.axes, selection.classes), settings)
    if len(data.y) > MANY_ROWS:
        warn(f"Training on {len(data.y):,} rows can take minutes. Ctrl+C stops it.")
    trained = finish(train(settings, prepare(data, settings["standardize"])))

    say(_as_json(trained, choice.label) if arguments.json else _as_text(trained, choice.label))
    for notice in notices(trained):
        warn(notice["text"] + " Try without --no-standardize." * ("fix" in notice))
    return 0


def _read_classes(text: str) -> list[str]:
    """A row of CSV, so that a class with a comma in its name can be quoted."""
    try:
        return next(csv.reader([text], skipinitialspace=True))
    except csv.Error:
        raise InputError("Write --classes on one line, as in --classes A,B.") from None


def _strict(value: Value) -> Value | str:
    """JSON has no infinity and no NaN."""
    if value is None or math.isnan(value):
        return None
    return "Infinity" if value == math.inf else value


def _as_json(trained: Trained, label: str) -> str:
    model, data = trained.require_model(), trained.points.data
    values = readouts(trained) | {"dual_objective": model.dual_objective_}
    result = {
        "n": len(data.y),
        "n_test": len(data.y_test),
        **{name: _strict(value) for name, value in values.items()},
        "converged": bool(model.converged_),
        "x": data.axes[0],
        "y": data.axes[1],
        "label": label,
        "classes": data.classes,
    }
    return json.dumps(result, allow_nan=False)


def _as_text(trained: Trained, label: str) -> str:
    data, settings = trained.points.data, trained.settings
    model = (key for key, s in SETTINGS.items() if s.stage == "model" and applies(s, settings))
    rows = {
        "Inputs": " and ".join(data.axes) + ", standardised" * settings["standardize"],
        "Classes": f"{data.classes[0]} (−1) and {data.classes[1]} (+1), from {label}",
        "Model": ", ".join(f"{key} = {settings[key]}" for key in model),
        "Points": f"{len(data.y):,}"
        + f", and {len(data.y_test):,} held out" * bool(data.y_test.size),
    }
    for name, value in readouts(trained).items():
        rows[READOUTS[name].label] = READOUTS[name].write(value)
    width = max(map(len, rows))
    return "".join(f"\n{name:{width}}  {text}" for name, text in rows.items())
