"""From the data settings to the points on screen: a dataset, hand edits, and a scaling."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from kernellab.core.datasets import Dataset, flip_labels, make_dataset
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import EPSILON, Array, Indices, as_points
from kernellab.core.support.splits import Scaling, standardizer, stratified_split
from kernellab.lab.jobs import Data
from kernellab.lab.packing import pack, unpack
from kernellab.lab.settings import DEFAULTS, MEASURED, MOST_POINTS, Settings, fingerprint

TABLE_VERSION = 1
LARGEST = 1e100  # coordinate; the square of any distance must stay finite
UNSCALED = Scaling(np.zeros(2), np.ones(2))

Box = tuple[float, float, float, float]  # left, right, bottom, top


class Points(NamedTuple):
    """`data` is in the user's units, as the page draws it. The model sees `X` and `X_test`."""

    data: Dataset
    ids: Indices  # a point keeps its id when others are deleted
    scaling: Scaling
    box: Box  # what every picture must include
    unit: float  # the length of x₂ that is drawn as long as one unit of x₁
    next_id: int

    @property
    def X(self) -> Array:
        return self.scaling(self.data.X)

    @property
    def X_test(self) -> Array:
        return self.scaling(self.data.X_test)

    @property
    def y(self) -> Array:
        return self.data.y

    @property
    def equal_scale(self) -> bool:
        """Whether the picture shows the distances that the kernel sees."""
        return self.unit == float(self.scaling.deviation[1] / self.scaling.deviation[0])

    def row(self, point_id: int) -> int | None:
        rows = np.flatnonzero(self.ids == point_id)
        return int(rows[0]) if len(rows) else None

    def describe(self) -> Data:
        data = self.data
        return {
            "ids": self.ids.astype(np.int32),
            "xy": data.X.ravel(),
            "labels": data.y,
            "test_xy": data.X_test.ravel(),
            "test_labels": data.y_test,
            "axes": list(data.axes),
            "classes": list(data.classes),
            "credit": data.credit,
            "box": list(self.box),
            "unit": self.unit,
            "equal_scale": self.equal_scale,
            "standardized": self.scaling is not UNSCALED,
            "next_id": self.next_id,
        }


def pack_table(
    X: Array, y: Array, axes: Iterable[str], classes: Iterable[str], note: str = ""
) -> str:
    """The value of the `table` setting: two columns with their labels and names."""
    table = {"version": TABLE_VERSION, "axes": [*axes], "classes": [*classes], "note": note}
    table |= {"x1": X[:, 0].tolist(), "x2": X[:, 1].tolist(), "y": y.astype(int).tolist()}
    return pack(json.dumps(table, separators=(",", ":")))


def unpack_table(packed: str) -> Dataset:
    if not packed:
        raise InputError("There is no table yet. Load one with “Your data”.")
    text = unpack(packed, 500_000, "table")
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
    raise InputError(f"The table in this link {cause}.")


def split_table(table: Dataset, settings: Settings) -> Dataset:
    """Hold out the test rows of a table."""
    train, test = stratified_split(table.y, settings["test_share"], settings["seed"])
    y = flip_labels(table.y[train], settings["label_noise"], settings["seed"])
    return table._replace(X=table.X[train], y=y, X_test=table.X[test], y_test=table.y[test])


def parse_edits(text: str) -> dict[int, tuple[float, float, float] | None]:
    """ "7:0.5,-1,1;9:" puts point 7 at (0.5, −1) in class +1, and deletes point 9."""
    edits: dict[int, tuple[float, float, float] | None] = {}
    for entry in filter(None, text.split(";")):
        try:
            name, value = entry.split(":")
            x1, x2, label = map(float, (value or "0,0,1").split(","))
            if not (0 <= int(name) < 10**6 and abs(label) == 1 and abs(x1) + abs(x2) < LARGEST):
                raise ValueError
        except ValueError:
            raise InputError(f"The edit “{entry[:40]}” is not like 7:0.5,-1,1 or 9:.") from None
        edits[int(name)] = (x1, x2, label) if value else None
    return edits


def prepare(data: Dataset, standardize: bool, edits: str = "") -> Points:
    """Scale and frame a dataset, then edit it. Edits never shift the other points."""
    everything = (
        np.vstack([data.X, data.X_test]) if len(data.X) else np.array([[-2.0], [2]]) * [1, 1]
    )
    if np.abs(everything).max() > LARGEST:
        raise InputError("These values are too large to draw. Use larger units.")
    scaling = standardizer(data.X) if standardize else UNSCALED
    low, high = everything.min(axis=0), everything.max(axis=0)
    centre, half = (low + high) / 2, 0.54 * (high - low)
    varies = half > 64 * EPSILON * np.abs(centre) + 1 / LARGEST
    half = np.where(varies, half, np.maximum(scaling.deviation, 1e-6 * np.abs(centre)))
    # At equal scale, grams against millimetres would be a thin line. Then each axis gets its own.
    extent = half / scaling.deviation
    proportions = scaling.deviation if extent.max() < 8 * extent.min() else half

    ids, rows = np.arange(len(data.y)), np.column_stack([data.X, data.y])
    changes = parse_edits(edits)
    if changes:
        keep = np.ones(len(ids), dtype=bool)
        keep[[k for k in changes if k < len(ids)]] = False
        placed = {k: row for k, row in changes.items() if row}
        new = np.array(list(placed.values())).reshape(-1, 3)
        half = np.maximum(half, 1.02 * np.abs(new[:, :2] - centre).max(axis=0, initial=0))
        ids = np.concatenate([ids[keep], np.array(list(placed), dtype=np.intp)])
        ids, rows = np.sort(ids), np.vstack([rows[keep], new])[np.argsort(ids)]
    (left, bottom), (right, top) = (centre - half).tolist(), (centre + half).tolist()
    return Points(
        data._replace(X=np.ascontiguousarray(rows[:, :2]), y=rows[:, 2].copy()),
        ids,
        scaling,
        (left, right, bottom, top),
        float(proportions[1] / proportions[0]),
        max(len(data.y), max(changes, default=-1) + 1),
    )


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
    standardize = settings["standardize"] and settings["dataset"] in MEASURED
    points = prepare(data, standardize, settings["edits"])
    if len(points.ids) > MOST_POINTS + 100:
        raise InputError(f"The lab holds at most {MOST_POINTS + 100:,} points, edits included.")
    return points
