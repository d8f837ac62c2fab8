"""From the data settings to the points: a built-in dataset, a blank page or a packed table."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np

from kernellab.core.datasets import Dataset, flip_labels, make_dataset
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array, as_points
from kernellab.core.support.splits import stratified_split
from kernellab.lab.packing import pack, unpack
from kernellab.lab.points import MOST_EDITED, MOST_POINTS, Points, prepare
from kernellab.lab.settings import DEFAULTS, SETTINGS, applies, fingerprint
from kernellab.lab.wire import Settings

TABLE_VERSION = 1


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
    try:
        table = json.loads(text)
        newer = table["version"] > TABLE_VERSION
        if not newer:
            X, y = as_points(np.transpose([table["x1"], table["x2"]])), np.array(table["y"], float)
            (x1, x2), (negative, positive) = map(str, table["axes"]), map(str, table["classes"])
            if y.shape == (len(X),) and 0 < len(X) <= MOST_POINTS and (np.abs(y) == 1).all():
                return Dataset(
                    X, y, X[:0], y[:0], (x1, x2), (negative, positive), f"{table['note']}"
                )
    except (ValueError, TypeError, KeyError, RecursionError, OverflowError):
        newer = False
    cause = "was saved by a newer kernellab" if newer else "is damaged"
    raise InputError(f"The table in this link {cause}.", "table")


def split_table(table: Dataset, settings: Settings) -> Dataset:
    """Hold out the test rows of a table."""
    train, test = stratified_split(table.y, settings["test_share"], settings["seed"])
    y = flip_labels(table.y[train], settings["label_noise"], settings["seed"])
    return table._replace(X=table.X[train], y=y, X_test=table.X[test], y_test=table.y[test])


@lru_cache(maxsize=2)
def _dataset(key: tuple[Any, ...]) -> Dataset:
    s = DEFAULTS | dict(key)
    if s["dataset"] == "blank":
        return Dataset(np.zeros((0, 2)), np.zeros(0), np.zeros((0, 2)), np.zeros(0))
    if s["dataset"] == "table":
        return split_table(unpack_table(s["table"]), s)
    drawn = {name: s[name] for name in ("n", "noise", "label_noise", "seed", "test_share")}
    return make_dataset(s["dataset"], **drawn, standardize=False)


def load_points(settings: Settings) -> Points:
    data = _dataset(fingerprint(settings | {"edits": ""}, "data"))
    standardize = settings["standardize"] and applies(SETTINGS["standardize"], settings)
    points = prepare(data, standardize, settings["edits"])
    if len(points.ids) > MOST_EDITED:
        raise InputError(f"The lab holds at most {MOST_EDITED:,} points, edits included.", "edits")
    return points
