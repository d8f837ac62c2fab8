"""From the data settings to the points: a built-in dataset, a blank page or a packed table."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np

from kernellab.core.datasets import Dataset, flip_labels, make_dataset
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.core.support.splits import Scaling, stratified_split
from kernellab.lab.packing import pack, unpack
from kernellab.lab.points import MOST_EDITED, MOST_POINTS, Points, prepare
from kernellab.lab.settings import DEFAULTS, SETTINGS, applies, fingerprint
from kernellab.lab.wire import Settings

TABLE_VERSION = 1
BLANKS = {"blank": 2, "blank-line": 1, "blank-graph": 1}  # how many inputs each has


def pack_table(
    X: Array, y: Array, axes: Iterable[str], classes: Iterable[str], note: str = ""
) -> str:
    """The value of the `table` setting: two columns with their labels and names."""
    table = {"version": TABLE_VERSION, "axes": [*axes], "classes": [*classes], "note": note}
    table |= {"x1": X[:, 0].tolist(), "x2": X[:, 1].tolist(), "y": y.astype(int).tolist()}
    return pack(json.dumps(table, separators=(",", ":")))


def unpack_table(packed: str) -> Dataset:
    if not packed:
        raise InputError("There is no table yet. Load one with “Your data”.", "dataset")
    text = unpack(packed, 500_000, "table", "table")
    damaged = InputError("The table in this link is damaged.", "table")
    try:
        table = json.loads(text)
        if not (newer := table["version"] > TABLE_VERSION):
            X, y = np.array([table["x1"], table["x2"]], float).T.copy(), np.array(table["y"], float)
            (x1, x2), (negative, positive) = map(str, table["axes"]), map(str, table["classes"])
            note = str(table["note"])
    except (ValueError, TypeError, KeyError, RecursionError, OverflowError):
        raise damaged from None
    if newer:
        raise InputError("The table in this link was saved by a newer kernellab.", "table")
    shaped = y.ndim == 1 and X.shape == (len(y), 2) and 0 < len(y) <= MOST_POINTS
    if not (shaped and np.isfinite(X).all() and (np.abs(y) == 1).all()):
        raise damaged
    return Dataset(X, y, X[:0], y[:0], (x1, x2), (negative, positive), note)


def split_table(table: Dataset, settings: Settings) -> Dataset:
    """Hold out the test rows of a table."""
    train, test = stratified_split(table.y, settings["test_share"], settings["seed"])
    y = flip_labels(table.y[train], settings["label_noise"], settings["seed"])
    return table._replace(X=table.X[train], y=y, X_test=table.X[test], y_test=table.y[test])


@lru_cache(maxsize=2)
def _dataset(key: tuple[Any, ...]) -> Dataset:
    s = DEFAULTS | dict(key)
    if s["dataset"] in BLANKS:
        X, y = np.zeros((0, BLANKS[s["dataset"]])), np.zeros(0)
        return (
            Dataset(X, y, X, y, ("x", "y"), ())
            if s["dataset"] == "blank-graph"
            else Dataset(X, y, X, y)
        )
    if s["dataset"] == "table":
        return split_table(unpack_table(s["table"]), s)
    drawn = {name: s[name] for name in ("n", "noise", "label_noise", "seed", "test_share")}
    return make_dataset(s["dataset"], **drawn, standardize=False)


def load_points(settings: Settings) -> Points:
    data = _dataset(fingerprint(settings | {"edits": ""}, "data"))
    standardize = settings["standardize"] and applies(SETTINGS["standardize"], settings)
    standardize = standardize or settings["dataset"] == "co2"
    points = prepare(data, standardize, settings["edits"], images=settings["dataset"] == "digits")
    if points.scaling and settings["dataset"] == "co2":  # a period of 1 must stay a year
        points = points._replace(scaling=Scaling(np.round(points.scaling.mean), np.ones(1)))
    if len(points.ids) > MOST_EDITED:
        raise InputError(f"The lab holds at most {MOST_EDITED:,} points, edits included.", "edits")
    return as_shown(points, settings)


def as_shown(points: Points, settings: Settings) -> Points:
    return points.showing(settings["across"] - 1, settings["up"] - 1)
