"""The columns and classes to start from, where the user has chosen none."""

import re
from collections import Counter
from itertools import pairwise

from .cells import is_missing, is_text, mostly_numbers
from .labels import Class, group
from .names import fold, label_rank, names_coordinate, names_row_numbers
from .numbers import is_numeric
from .table import NoInputError, Table, TableError, WrongTargetError, listing

_HEAD = 2000  # rows that usually suffice to judge a column
_SEARCHED = 100  # columns, in a very wide table
_FEW = 50
_QUANTITY = re.compile(r"\W{0,2}\d")


def _free(table: Table, taken: list[str]) -> list[str]:
    used = {*taken, *table.aside}
    return [name for name in table.names if name not in used]


def default_label(table: Table, taken: list[str]) -> str:
    """A column named like a label, else the one that looks most like classes."""
    if table.label in (free := _free(table, taken)):
        return table.label
    ranks = {name: rank for name in free if (rank := label_rank(name)) is not None}
    if "x" in map(fold, table.names):  # then y is the other axis
        ranks = {name: rank for name, rank in ranks.items() if fold(name) != "y"}
    for name in sorted(ranks, key=ranks.__getitem__)[:_SEARCHED]:
        classes = _few_classes(table, name)
        # With a single class under a plain "label", asking for a second beats moving on.
        if len(classes) > 1 or (classes and ranks[name] == 0):
            return name

    scores = {}
    for name in reversed(dict.fromkeys(free[:_SEARCHED] + free[-_SEARCHED:])):
        classes = _few_classes(table, name)
        if len(classes) > 1 and 2 * sum(one.count for one in classes) > len(table.row_numbers):
            words = all(isinstance(one.key, str) for one in classes)
            codes = all(one.key in range(-1, _FEW) for one in classes)
            first, last, two = name == free[0], name == free[-1], len(classes) == 2
            scores[name] = (words or codes, last, first and words, words, two, first)
    if not scores:
        raise WrongTargetError(
            "No column looks like a label, with two or more classes that repeat. "
            f"Add one, choose it from {listing(table.names)}, "
            "or predict a number with ridge regression."
        )
    return max(scores, key=scores.__getitem__)


def default_number(table: Table, taken: list[str]) -> str:
    """A column named like what is predicted, else the last that holds anything."""
    if table.label in (free := _free(table, taken)):
        return table.label
    ranks = {name: rank for name in free if (rank := label_rank(name)) in (0, 1)}
    if ranks:
        return min(ranks, key=ranks.__getitem__)
    for name in reversed(free[-_SEARCHED:]):
        if 2 * sum(map(is_missing, head := table.cells(name, _HEAD))) <= len(head):
            return name
    raise TableError(f"No column is left to predict. The columns are {listing(table.names)}.")


def default_predictor(table: Table, taken: list[str]) -> str:
    """The first column of numbers that varies. It may count upwards, as years do."""
    free = _free(table, taken)[:_SEARCHED]
    usable = [name for name in free if is_numeric(table, name) and len(set(table.cells(name))) > 1]
    if not usable:
        raise NoInputError(
            "A column of numbers is needed to predict from, beside the one that is predicted. "
            f"The columns are {listing(table.names)}."
        )
    return next((name for name in usable if not _is_index(table, name)), usable[0])


def all_inputs(table: Table, label: str, is_series: bool) -> list[str]:
    """Every column of numbers but the label and an index, which would give away a sorted label.

    In a series, a column that counts upwards from elsewhere than 0 or 1 may well be the year.
    """
    usable = [name for name in _free(table, [label]) if is_numeric(table, name)]
    if not usable:
        raise NoInputError(
            f"No input is a column of numbers. The columns are {listing(table.names)}."
        )
    inputs = [name for name in usable if not _is_index(table, name)]
    return [name for name in inputs if is_series or not _is_serial(table, name)] or inputs or usable


def holds_strings(table: Table, name: str) -> bool:
    """Words that mostly differ, as names do and classes do not. Nor does "12 mm", or a date."""
    cells = [cell for cell in table.cells(name, _HEAD) if cell]
    words = {cell for cell in cells if is_text(cell) and not _QUANTITY.match(cell)}
    return 2 * len(words) > len(cells)


def default_strings(table: Table, taken: list[str]) -> str | None:
    """The first column of strings, if there is one. A file may call it no input, as Orange does."""
    free = [name for name in table.names if name not in taken][:_SEARCHED]
    usable = (name for name in free if not names_row_numbers(name) and holds_strings(table, name))
    return next(usable, None)


def _is_index(table: Table, name: str) -> bool:
    """By its name, or as the first column if that counts the rows from 0 or 1."""
    if not (names_row_numbers(name) or name == table.names[0]):
        return False
    cells = [cell for cell in table.cells(name, _HEAD) if not is_missing(cell)]
    counts = cells[:1] in (["0"], ["1"]) and len(set(cells)) == len(cells)
    is_bare = name == "column 1" and cells[:1] != [] and len(set(cells)) == len(cells) > 20
    return (names_row_numbers(name) or counts or is_bare) and _is_row_number(name, cells)


def _is_serial(table: Table, name: str) -> bool:
    """Whole numbers that go up in ones, whatever their name, as those of samples do."""
    cells = table.cells(name, _FEW)
    is_distinct = len(set(cells)) == len(cells) > 20
    if not (is_distinct and all(cell.isdecimal() and len(cell) < 40 for cell in cells)):
        return False
    ones = sum(int(b) - int(a) == 1 for a, b in pairwise(cells))
    return ones >= 0.7 * len(cells) and not names_coordinate(name)


def default_axes(table: Table, taken: list[str], count: int, needed: bool) -> list[str]:
    """Up to `count` of the first measurements, and failing those, columns of a few numbers."""
    free = _free(table, taken)[:_SEARCHED]
    for limit in (_HEAD, None):
        measurements, codes = list[str](), list[str]()
        for name in free:
            cells = [cell for cell in table.cells(name, limit) if not is_missing(cell)]
            distinct = set(cells)
            if not is_numeric(table, name) or _is_row_number(name, cells[:_HEAD]):
                continue
            if len(distinct) > 10 or len(distinct) > max(2, len(cells) / 2):
                measurements.append(name)
            elif len(group(Counter(distinct))) > 1:
                codes.append(name)
            if len(measurements) == count:
                return measurements
        if len(found := (measurements + codes)[:count]) == count:
            return sorted(found, key=free.index)
    if found or not needed:
        return found
    raise NoInputError(
        "A column of measurements is needed beside the label; text, row numbers and "
        f"constants are not taken unless you choose them. The columns are {listing(table.names)}."
    )


def default_classes(classes: list[Class]) -> tuple[str, str]:
    """The first two, passing over those of a single row, which are often slips."""
    repeated = [one for one in classes if one.count > 1]
    negative, positive, *_ = repeated if len(repeated) > 1 else classes
    return negative.name, positive.name


def _few_classes(table: Table, name: str) -> list[Class]:
    """The column's classes, or none if it has too many to be a label."""
    if len(set(table.cells(name, _HEAD))) > 4 * _FEW:
        return []
    counts = Counter(table.cells(name))
    classes = group(counts) if len(counts) <= 4 * _FEW else []
    rows = len(table.row_numbers)
    most = max(2, rows // 2 if mostly_numbers(counts) and rows > 6 else rows - 1)
    return classes if len(classes) <= min(_FEW, most) else []


def _is_row_number(name: str, cells: list[str]) -> bool:
    whole = (cell.removesuffix(".0") for cell in cells)
    values = [int(cell) for cell in whole if cell.isdecimal() and len(cell) < 40]
    if len(values) < 0.9 * len(cells) or names_coordinate(name) or not values:
        return False
    if names_row_numbers(name):
        return True
    steps = [b - a for a, b in pairwise(values)]
    # Points typed by hand are small whole numbers too, so short columns need firmer proof.
    if len(values) < 6:
        return len(values) > 3 and values[0] <= 1 and set(steps) == {1}
    shuffled = len(set(values)) == len(values) == max(values) - min(values) + 1
    # Counting may restart with each class, and skips the rows that were deleted.
    counting = steps.count(1) >= 0.7 * len(steps)
    rising = len(values) >= 20 and sum(step > 0 for step in steps) >= 0.9 * len(steps)
    return counting or rising or (shuffled and len(values) >= 10)
