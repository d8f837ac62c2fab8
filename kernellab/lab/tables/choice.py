"""Settle which columns and classes to use, from what the user asked for and the defaults."""

from collections.abc import Sequence
from dataclasses import dataclass

from .cells import is_text
from .defaults import default_axes, default_classes, default_label
from .labels import Class, class_key, find_classes
from .names import fold
from .numbers import is_numeric
from .table import Table, TableError, listing, quote


@dataclass(frozen=True)
class Choice:
    x: str
    y: str
    label: str
    classes: tuple[str | None, str]  # negative, positive; None stands for all the rest


def choose(
    table: Table,
    x: str | int | None = None,
    y: str | int | None = None,
    label: str | int | None = None,
    classes: Sequence[str | None] | None = None,
) -> Choice:
    """Check what is given and fill in the rest.

    A column is given by its name or its number from 1. `classes` is the negative and the
    positive class, or one class to set against the rest.
    """
    x, y, label = (None if given is None else _column(table, given) for given in (x, y, label))
    taken = [name for name in (x, y, label) if name is not None]
    if len(table.names) < 3:
        raise TableError(
            "The table needs three columns, two of numbers and one of labels, "
            f"but has only {listing(table.names)}."
        )
    if len(set(taken)) < len(taken):
        twice = max(taken, key=taken.count)
        raise TableError(f"Column {quote(twice)} is chosen twice. Choose three different columns.")
    for name in filter(None, (x, y)):
        _require_numbers(table, name)
    label = label or default_label(table, taken)
    pair = _classes(find_classes(table, label), label, classes)
    wanted = (x, y).count(None)
    spare = default_axes(table, [*taken, label], wanted) if wanted else []
    return Choice(x or spare[0], y or spare[-1], label, pair)


def _column(table: Table, given: str | int) -> str:
    if isinstance(given, str):
        if given in table.names:
            return given
        folded = fold(given)
        if alike := [name for name in table.names if fold(name) == folded]:
            if len(alike) > 1:
                raise TableError(f"{quote(given)} could be {listing(alike)}. Give the exact name.")
            return alike[0]
    number = str(given).strip()
    if number.isdecimal() and len(number) < 10 and 1 <= int(number) <= len(table.names):
        return table.names[int(number) - 1]
    raise TableError(
        f"There is no column {quote(str(given))}. The columns are {listing(table.names)}."
    )


def _require_numbers(table: Table, name: str) -> None:
    if is_numeric(table, name):
        return
    for index, cell in enumerate(table.cells(name)):
        if is_text(cell):
            raise table.cell_error(name, index, "is not a number. Choose a column of numbers.")
    raise TableError(f"Column {quote(name)} has no values. Choose a column of numbers.")


def _classes(
    found: list[Class], label: str, given: Sequence[str | None] | None
) -> tuple[str | None, str]:
    names = [one.name for one in found]
    if len(found) < 2:
        has = f"only one class, {listing(names)}" if found else "no values"
        raise TableError(
            f"Column {quote(label)} has {has}. Add rows of two classes, or choose another label."
        )
    if not given:
        return default_classes(found)

    def look_up(wanted: str) -> str:
        exact = [one.name for one in found if one.key == class_key(wanted.strip())]
        alike = exact or [name for name in names if fold(name) == fold(wanted)]
        if len(alike) != 1:
            raise TableError(
                f"Column {quote(label)} has no class {quote(wanted)}. "
                f"Its classes are {listing(names)}."
            )
        return alike[0]

    *rest, last = [given] if isinstance(given, str) else given
    if len(rest) > 1 or last is None:
        raise TableError(f"Choose two classes, or one against the rest, from {listing(names)}.")
    negative = look_up(rest[0]) if rest and rest[0] is not None else None
    positive = look_up(last)
    if negative == positive:
        raise TableError(f"Class {quote(positive)} is chosen twice. Choose two different classes.")
    return negative, positive
