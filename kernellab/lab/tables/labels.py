"""Group a column's cells into classes."""

import math
import re
from collections import Counter
from dataclasses import dataclass

from kernellab.lab.tables.cells import is_missing, mostly_numbers, to_number
from kernellab.lab.tables.names import fold
from kernellab.lab.tables.table import Table, TableError, WrongTargetError, listing, quote

MAX_SPELLINGS = 1000  # different cells in a column of classes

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
    if len(counts) > MAX_SPELLINGS:
        if mostly_numbers(counts):
            raise WrongTargetError.for_numbers(name, len(counts))
        raise TableError(
            f"Column {quote(name)} has {len(counts):,} different values, too many for classes. "
            "Choose another column as the label."
        )
    return group(counts)


def class_spelling_notes(table: Table, name: str) -> list[str]:
    """Which spellings were merged into one class, and which were kept apart by their case alone."""
    classes = find_classes(table, name)
    merged = [one.spellings for one in classes if len(one.spellings) > 1]
    by_letters: dict[str, list[str]] = {}
    for one in classes:
        by_letters.setdefault(fold(one.name), []).append(one.name)
    return [f"{listing(spellings, 4)} are read as one class." for spellings in merged] + [
        f"In column {quote(name)}, {listing(alike)} differ only in case, and are kept apart. "
        "If they mean the same, write them alike."
        for alike in by_letters.values()
        if len(alike) > 1
    ]


def group(counts: Counter[str]) -> list[Class]:
    """The classes, in order, of a column in which each cell occurs this often."""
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
    """Numbers by value, then words that deny, which should be the negative class, then the rest."""
    if isinstance(one.key, float):
        return 0, one.key, ""
    return (1 if _NEGATIVE.fullmatch(one.key) else 2), 0.0, fold(one.key)
