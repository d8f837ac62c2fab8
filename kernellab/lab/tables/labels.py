"""Group a column's cells into classes."""

import math
import re
from collections import Counter
from dataclasses import dataclass

from .cells import is_missing, mostly_numbers, to_number
from .names import fold
from .table import Table, TableError, WrongTargetError, quote

MAX_CLASSES = 1000

_PADDED = re.compile(r"[-+]?\d+[.,](0+|\d+[eE][-+]?\d+)")
_NEGATIVE = re.compile(r"-|−|false|no|nein|neg|negative|none|control|(no|not|non)[-_ ].*")


@dataclass(frozen=True)
class Class:
    name: str  # its commonest spelling, without a program's padding
    key: float | str
    spellings: list[str]
    count: int


def class_key(cell: str) -> float | str:
    """The same for every spelling of a class: 1, 1.0 and +1, or Adelie and "adelie."."""
    for decimal in ".,":
        if (value := to_number(cell, decimal)) is not None:
            return value
    key = fold(cell).rstrip(".")
    # In short codes case has a meaning, as in the genotypes AA and Aa.
    return key if len(key) > 2 or key == "no" else cell


def find_classes(table: Table, name: str) -> list[Class]:
    """The classes in order, negative before positive. Cells in none of them are missing."""
    counts = Counter(table.cells(name))
    if len(counts) > MAX_CLASSES:
        cause = f"Column {quote(name)} has {len(counts):,} different values, too many for classes."
        if mostly_numbers(counts):
            cure = "Choose another label, or predict this number with ridge regression."
            raise WrongTargetError(f"{cause} {cure}")
        raise TableError(f"{cause} Choose another column as the label.")
    return group(counts)


def group(counts: Counter[str]) -> list[Class]:
    # "-" opposite "+", and "None" among other words, are classes and not gaps.
    words = any(isinstance(class_key(cell), str) and not is_missing(cell) for cell in counts)
    spellings: dict[float | str, list[str]] = {}
    for cell, _ in counts.most_common():
        meant = (cell == "-" and "+" in counts) or (cell.lower() == "none" and words)
        if meant or not is_missing(cell):
            spellings.setdefault(class_key(cell), []).append(cell)
    classes = [
        Class(_name(cells[0], key), key, cells, sum(counts[cell] for cell in cells))
        for key, cells in spellings.items()
    ]
    return sorted(classes, key=_order)


def _name(spelling: str, key: float | str) -> str:
    """A program writes the class 1 as 1.0, or as 1.000000000000000000e+00."""
    is_padded = isinstance(key, float) and math.isfinite(key) and _PADDED.fullmatch(spelling)
    return f"{key:.15g}" if is_padded else spelling


def _order(one: Class) -> tuple[int, float, str]:
    if isinstance(one.key, float):
        return 0, one.key, ""
    return (1 if _NEGATIVE.fullmatch(one.key) else 2), 0.0, fold(one.key)
