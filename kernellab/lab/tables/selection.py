"""Turn the chosen columns of a table into points."""

import unicodedata
from collections import Counter
from dataclasses import dataclass
from itertools import islice, repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kernellab.core.datasets import Dataset, labels_for
from kernellab.core.support.arrays import Array, Indices
from kernellab.lab.data.points import UNLABELLED
from kernellab.lab.learners.svr import usual_epsilon
from kernellab.lab.tables.cells import is_infinity, is_missing
from kernellab.lab.tables.choice import Choice, require_within_limits
from kernellab.lab.tables.columns import date_problem, describe
from kernellab.lab.tables.dates import date_readings
from kernellab.lab.tables.labels import class_spelling_notes, find_classes
from kernellab.lab.tables.numbers import find_number_format, number_format_notes
from kernellab.lab.tables.table import EXERCISE_ROWS, Table, TableError, listing, quote
from kernellab.lab.wire import Settings

MAX_STRING_LENGTH = 10_000
MAX_UNSCALED_TARGET = 20  # a prior of deviation 1 cannot reach a number past this
_FORMULA_ERRORS = {"#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"}

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Selection:
    """The usable rows. `X`, `y`, `axes`, `classes`, `dates` and `indicators` are a `Dataset`'s."""

    X: NDArray[Any]
    y: Array
    axes: tuple[str, ...]
    classes: tuple[str, ...]
    dates: tuple[int, ...]
    indicators: tuple[int, ...]
    rows: Indices  # each point's place among the table's rows, from 1
    dropped: int  # rows without a label, or of the chosen classes with a missing value
    other: int  # rows of other classes
    notes: tuple[str, ...]  # on how cells were read, and on classes that need care

    def dataset(self, rows: Indices | slice = slice(None)) -> Dataset:
        """These of its points, with none held out yet."""
        X, y = self.X[rows], self.y[rows]
        data = Dataset(X, y, X[:0], y[:0], self.axes, self.classes)
        return data._replace(dates=self.dates, indicators=self.indicators, own_units=True)

    def summary(self) -> str:
        """What became of the file's rows."""
        parts = [f"{len(self.y):,} usable {'rows' if self.X.ndim == 2 else 'strings'}"]
        if self.dropped:
            parts.append(f"{self.dropped:,} dropped for missing values")
        if self.other:
            parts.append(f"{self.other:,} in other classes")
        return "; ".join(parts) + "."

    def suited_settings(self) -> Settings:
        """The settings to start these points with, where the lab's usual ones do not suit."""
        found: Settings = {"kernel": "spectrum"} if self.X.ndim == 1 else {}
        if self.X.ndim == 2 and self.X.shape[1] > 2:
            # Standardised points are about 2p apart, squared. So γ = 1/p, as in LIBSVM.
            found["gamma"] = 1 / self.X.shape[1]
        if len(self.y) <= EXERCISE_ROWS:
            is_large = not self.classes and np.abs(self.y).max() > MAX_UNSCALED_TARGET
            found |= {"test_share": 0.0, "standardize": bool(is_large or self.dates)}
        if not self.classes and found.get("standardize", True):
            found["epsilon"] = usual_epsilon(self.y)
        return found


def select(table: Table, choice: Choice) -> Selection:
    """The points for a choice that `choose` made from this table. A bad cell is an error."""
    everything = np.ones(len(table.row_numbers), dtype=bool)
    if choice.classes:
        numbers = _class_numbers(table, choice)
        chosen, other = numbers >= 0, int((numbers == -1).sum())
        y = labels_for(np.maximum(numbers, 0), len(choice.classes))
    else:
        y = _numbers(table, choice.label, everything) if choice.label else -1.0 * everything
        chosen, other = ~np.isnan(y), 0

    if choice.is_text:
        X = _strings(table, choice.inputs[0], chosen)
        kept = chosen & (X != "")
        X, axes, dates, indicators = X[kept], [*choice.inputs], list[int](), list[int]()
    else:
        values = {name: _values(table, name, chosen) for name in choice.inputs}
        kept = chosen.copy()
        for column in values.values():
            kept &= ~np.isnan(column)
        X, axes, dates, indicators = _encode(table, values, kept)

    classes = _class_names(choice)
    notes = _cell_notes(table, choice)
    if choice.classes:
        counts = np.bincount(numbers[kept], minlength=len(classes)).tolist()
        _require_every_class(table, choice, counts, numbers)
        single = [name for name, count in zip(classes, counts, strict=True) if count == 1]
        if single and max(counts) > 2:
            notes.append(
                f"Only one row has the class {listing(single, 4)}, so it cannot be tested. "
                "Correct it if it is a slip, or add rows, or leave the class out."
            )
    if not kept.any():
        raise TableError(f"No row has values for {listing(choice.inputs, 4)}. Choose others.")
    if choice.target == "numbers":
        axes.append(choice.label)
    rows = np.flatnonzero(kept) + 1
    dropped = len(y) - other - len(rows)
    return Selection(
        X, y[kept], (*axes,), classes, (*dates,), (*indicators,), rows, dropped, other, (*notes,)
    )


def _encode(
    table: Table, values: dict[str, Array], kept: Mask
) -> tuple[Array, list[str], list[int], list[int]]:
    """The kept rows as a matrix, its columns' names, and which of them are dates and indicators.

    Each category that occurs gets a column of 0 and 1. Of two, the second says it all.
    """
    sources: list[tuple[str, int | None]] = []  # each input's column, and its category if any
    axes: list[str] = []
    for name, column in values.items():
        if describe(table, name).kind != "category":
            sources.append((name, None))
            axes.append(name)
            continue
        categories, present = find_classes(table, name), sorted(set(column[kept].tolist()))
        for number in map(int, present[1:] if len(present) == 2 else present):
            sources.append((name, number))
            axes.append(f"{name} = {categories[number].name}")
    require_within_limits(table, len(sources))
    X = np.empty((int(kept.sum()), len(sources)))
    for j, (name, category) in enumerate(sources):
        X[:, j] = values[name][kept] if category is None else values[name][kept] == category
    dates = [j for j, (name, _) in enumerate(sources) if describe(table, name).kind == "date"]
    return X, axes, dates, [j for j, (_, category) in enumerate(sources) if category is not None]


def _require_every_class(table: Table, choice: Choice, counts: list[int], numbers: Indices) -> None:
    """Refuse to lose a whole class to missing values, and name the column that lacks them."""
    if all(counts):
        return
    lost = counts.index(0)
    rows = np.flatnonzero(numbers == lost).tolist()

    def gaps(name: str) -> int:
        cells = table.cells(name)
        return sum(is_missing(cells[row]) for row in rows)

    raise TableError(
        f"No row of class {quote(_class_names(choice)[lost])} has a value in every input. Fill in "
        f"or leave out the column {quote(max(choice.inputs, key=gaps))}, or leave out the class."
    )


def _cell_notes(table: Table, choice: Choice) -> list[str]:
    """What was assumed about spellings, in the columns that are used."""
    names = [] if choice.is_text else [*choice.inputs[:100]]
    numeric = [name for name in names if describe(table, name).kind == "number"]
    numeric += [choice.label] if choice.target == "numbers" else []
    worded = [choice.label] if choice.classes else []
    worded += [name for name in names if describe(table, name).kind == "category"]
    return [
        *islice((note for name in numeric for note in number_format_notes(table, name)), 2),
        *islice((note for name in worded for note in class_spelling_notes(table, name)), 5),
    ]


def _class_names(choice: Choice) -> tuple[str, ...]:
    if not choice.classes:
        return () if choice.label else UNLABELLED
    return tuple(f"not {choice.classes[1]}" if name is None else name for name in choice.classes)


def _class_numbers(table: Table, choice: Choice) -> Indices:
    """For each row, its place in `choice.classes`; −1 for another class, −2 for no label."""
    cells = table.cells(choice.label)
    places = {name: number for number, name in enumerate(choice.classes)}
    number_of: dict[str, int] = {}
    for one in find_classes(table, choice.label):
        if one.name in _FORMULA_ERRORS or (is_infinity(one.name) and one.count == 1):
            problem = "is not a class. Correct it, or empty the cell to drop the row."
            raise table.cell_error(choice.label, cells.index(one.spellings[0]), problem)
        number_of |= dict.fromkeys(one.spellings, places.get(one.name, places.get(None, -1)))
    return np.fromiter(map(number_of.get, cells, repeat(-2)), np.intp, len(cells))


def _values(table: Table, name: str, chosen: Mask) -> Array:
    """For each row a number, a decimal year or the number of a category; NaN if it is missing."""
    kind = describe(table, name).kind
    if kind == "number":
        return _numbers(table, name, chosen)
    cells = table.cells(name)
    value_of: dict[str, float]
    if kind == "category":
        categories = enumerate(find_classes(table, name))
        value_of = {cell: number for number, one in categories for cell in one.spellings}
    else:
        dates = [cell for cell in Counter(cells) if not is_missing(cell)]
        if problem := date_problem(dates):
            raise TableError(f"Column {quote(name)} {problem}.")
        value_of = date_readings(dates)[0]
        for index in np.flatnonzero(chosen).tolist():
            if cells[index] not in value_of and not is_missing(cells[index]):
                problem = "is not a date like the rest. Correct it, or empty it to drop the row."
                raise table.cell_error(name, index, problem)
    return np.fromiter(map(value_of.get, cells, repeat(np.nan)), np.float64, len(cells))


def _numbers(table: Table, name: str, chosen: Mask) -> Array:
    """The column's numbers, with NaN for a missing one. Only a `chosen` row must be readable."""
    cells = table.cells(name)
    number_format = find_number_format(table, cells)
    values = number_format.read_all(cells)
    bad = np.isinf(values) & chosen
    if bad.any():
        index = int(bad.argmax())
        raise table.cell_error(name, index, number_format.problem(cells[index]))
    return values


def _strings(table: Table, name: str, chosen: Mask) -> NDArray[Any]:
    """Only an empty cell is missing: Nan is a town. Accents are joined to their letters."""
    cells = table.cells(name)
    for index in np.flatnonzero(chosen).tolist():
        if len(cells[index]) > MAX_STRING_LENGTH:
            problem = f"is over {MAX_STRING_LENGTH:,} letters. Shorten it."
            raise table.cell_error(name, index, problem)
    return np.array([unicodedata.normalize("NFC", cell) for cell in cells], dtype=object)
