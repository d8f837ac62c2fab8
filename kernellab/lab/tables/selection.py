"""The points that a choice picks out of a table."""

from dataclasses import dataclass
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from .cells import is_infinity
from .choice import Choice, choose
from .labels import find_classes
from .numbers import find_spelling
from .table import Table, TableError, quote

_FORMULA_ERRORS = {"#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"}


@dataclass(frozen=True)
class Selection:
    X: NDArray[np.float64]  # (n, 2)
    y: NDArray[np.float64]  # (n,), each -1 or +1
    axes: tuple[str, str]
    classes: tuple[str, str]  # negative, positive
    dropped: int  # rows without a label, or of the chosen classes with a missing value
    other: int  # rows of other classes


def select(table: Table, choice: Choice) -> Selection:
    # The choice may have been made for another table.
    choice = choose(table, choice.x, choice.y, choice.label, choice.classes)
    signs = _signs(table, choice)
    chosen = np.abs(signs) == 1
    X = np.column_stack([_axis(table, name, chosen) for name in (choice.x, choice.y)])
    kept = chosen & ~np.isnan(X).any(axis=1)

    negative, positive = choice.classes
    classes = (f"not {positive}" if negative is None else negative, positive)
    for sign, name in zip((-1, 1), classes, strict=True):
        if not (signs[kept] == sign).any():
            raise TableError(
                f"No row of class {quote(name)} has values for both {quote(choice.x)} and "
                f"{quote(choice.y)}. Choose other columns or classes."
            )
    other = int((signs == 0).sum())
    dropped = len(signs) - other - int(kept.sum())
    return Selection(X[kept], signs[kept], (choice.x, choice.y), classes, dropped, other)


def _signs(table: Table, choice: Choice) -> NDArray[np.float64]:
    """For each row: -1 or +1, 0 for another class, NaN for a missing label."""
    negative, positive = choice.classes
    cells = table.cells(choice.label)
    sign_of: dict[str, int] = {}
    for one in find_classes(table, choice.label):
        if one.name in _FORMULA_ERRORS or (is_infinity(one.name) and one.count == 1):
            problem = "is not a class. Correct it, or empty the cell to drop the row."
            raise table.cell_error(choice.label, cells.index(one.name), problem)
        sign = 1 if one.name == positive else -1 if negative in (None, one.name) else 0
        sign_of.update(dict.fromkeys(one.spellings, sign))
    return np.fromiter(map(sign_of.get, cells, repeat(np.nan)), np.float64, len(cells))


def _axis(table: Table, name: str, chosen: NDArray[np.bool_]) -> NDArray[np.float64]:
    cells = table.cells(name)
    spelling = find_spelling(table, cells)
    values = spelling.read_all(cells)
    bad = np.isinf(values) & chosen
    if bad.any():
        index = int(bad.argmax())
        raise table.cell_error(name, index, spelling.problem(cells[index]))
    return values
