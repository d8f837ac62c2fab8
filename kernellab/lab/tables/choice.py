"""Settle which columns and classes to use: what the user asked for, and otherwise all of them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from kernellab.lab.tables.cells import is_text
from kernellab.lab.tables.columns import MAX_CATEGORIES, describe
from kernellab.lab.tables.inputs import Inputs, first_text_column, usable_inputs
from kernellab.lab.tables.labels import Class, class_key, find_classes
from kernellab.lab.tables.names import fold
from kernellab.lab.tables.table import (
    MAX_CELLS,
    Table,
    TableError,
    TooManyClassesError,
    WrongTargetError,
    listing,
    quote,
)
from kernellab.lab.tables.target import guess_label, guess_number

Target = Literal["classes", "numbers", "none"]  # as a learner's. With "none", labels are optional.
ColumnKey = str | int  # a column's name, or its number from 1

MAX_INPUTS = 10_000  # counting each category's column
MAX_CLASSES = 50  # which one-vs-one makes into 1,225 models
MAX_UNIQUE_NUMBERS = 10  # that pass for classes although each occurs only about once


@dataclass(frozen=True)
class Choice:
    inputs: tuple[str, ...]
    label: str  # the column to predict; empty if there is none
    # A number has none. Of two the first is negative, and may be None for all the rest.
    classes: tuple[str | None, ...]
    is_text: bool = False  # whether the one input is a column of strings
    notes: tuple[str, ...] = field(default=(), compare=False)  # what was guessed, and why

    @property
    def target(self) -> Target:
        return "classes" if self.classes else "numbers" if self.label else "none"


def choose(
    table: Table,
    x: ColumnKey | None = None,
    y: ColumnKey | None = None,
    label: ColumnKey | None = None,
    classes: Sequence[str | None] | None = None,
    columns: Sequence[ColumnKey] | Literal["all"] = (),
    target: Target = "classes",
    strings: bool = False,
    max_classes: int = MAX_CLASSES,
) -> Choice:
    """Check what is given and fill in the rest.

    The inputs are `columns`, or else `x` and `y`, or else every usable column. With
    `columns="all"`, `x` and `y` only come first. `classes` are those to keep, or one class to set
    against the rest. For the target "none", an empty label means none. The input is a column of
    strings if nothing else is usable, or if `strings` asks for it.
    """
    is_unlabelled = label == "" and target == "none"
    x, y, label = (None if key is None or key == "" else _find(table, key) for key in (x, y, label))
    listed = [] if columns == "all" else [_find(table, key) for key in columns]
    if target == "numbers" and label is None and columns != "all":  # y is drawn upwards
        y, label = None, y
    given = listed or [name for name in (x, y) if name]
    if len(table.names) < 2 and target != "none":
        raise TableError(
            "The table needs an input and a column to predict, but has only "
            f"{listing(table.names)}. Separate the columns by commas, semicolons or tabs."
        )
    if twice := [name for name, count in Counter([*given, label]).items() if count > 1]:
        raise TableError(f"Column {quote(twice[0] or '')} is chosen twice. Choose another.")
    is_whole = columns == "all" or not given
    require_within_limits(table, len(table.names) - 1 if is_whole else len(given))

    notes: list[str] = []
    kept: tuple[str | None, ...] = ()
    if target == "none" and not (label or classes):
        label, kept, unused = _optional_label(table, given, max_classes, is_unlabelled, notes)
    else:
        if not label:
            guess = (
                guess_number(table, given)
                if target == "numbers"
                else guess_label(table, given, [*filter(None, classes or ())])
            )
            label = guess.name
            notes.append(guess.note)
        if target == "numbers":
            _require_number_to_predict(table, label)
        else:
            kept = _choose_classes(find_classes(table, label), label, classes, max_classes)
        unused = label

    first_kind = describe(table, given[0]).kind if given else None
    if len(given) == 1 and (first_kind == "text" or (strings and first_kind == "category")):
        return Choice(tuple(given), label, kept, True, tuple(notes))
    for name in given:
        _require_usable(table, name)
    needs_partner = not listed and len(given) == 1 and target != "numbers"
    if not (is_whole or needs_partner):
        return Choice(tuple(given), label, kept, False, tuple(notes))

    usable = usable_inputs(table, [*given, unused], target == "numbers")
    if not given and (strings or not usable.names) and (text := first_text_column(table, unused)):
        return Choice((text,), label, kept, True, tuple(notes))
    if not (given or usable.names):
        cause = f"No column can serve as an input. {' '.join(usable.notes)}"
        raise TableError(f"{cause.strip()} Correct one of them, or choose the inputs yourself.")
    if not is_whole:
        usable = Inputs(usable.names[:1], [])
    inputs = [*usable.names, *given] if y and not x else [*given, *usable.names]
    return Choice(tuple(inputs), label, kept, False, (*notes, *usable.notes))


def _optional_label(
    table: Table, given: list[str], max_classes: int, is_unwanted: bool, notes: list[str]
) -> tuple[str, tuple[str, ...], str]:
    """With nothing to predict: the label that colours the points, its classes, and the column
    that is no input. A plain label is never an input, even where it colours nothing."""
    try:
        name = guess_label(table, given, is_predicted=False).name
        classes = tuple(one.name for one in find_classes(table, name))
    except TableError:  # no column is plainly a label
        return "", (), table.label
    is_complete = describe(table, name).filled == len(table.row_numbers)
    if is_unwanted or not is_complete or not 2 <= len(classes) <= max_classes:
        notes.append(f"Left out: {quote(name)}, which looks like a label.")
        return "", (), name
    notes.append(f"{quote(name)} looks like a label, so it is no input and only marks the points.")
    return name, classes, name


def require_within_limits(table: Table, inputs: int) -> None:
    """Refuse more inputs, or more values in all, than the limits allow."""
    if inputs > MAX_INPUTS:
        raise TableError(f"{inputs:,} inputs are over the limit of {MAX_INPUTS:,}. Choose fewer.")
    if inputs * len(table.row_numbers) > MAX_CELLS:
        raise TableError(
            f"{inputs:,} inputs in {len(table.row_numbers):,} rows are over the limit of "
            f"{MAX_CELLS:,} values. Choose fewer columns, or keep fewer rows."
        )


def _require_number_to_predict(table: Table, name: str) -> None:
    if describe(table, name).kind == "number":
        return
    if word := next(filter(is_text, table.cells(name)), ""):
        raise WrongTargetError(
            f"Column {quote(name)} holds labels, such as {quote(word)}, and a regression predicts "
            "a number. Choose a column of numbers to predict, or a classifier such as the SVM."
        )


def _require_usable(table: Table, name: str) -> None:
    """Refuse a column that the user chose, if it cannot be turned into numbers."""
    column = describe(table, name)
    if column.kind in ("empty", "text"):
        raise TableError(
            f"Column {quote(name)} {column.unusable}. Choose numbers, dates or categories; "
            "text can only be the one input."
        )
    if column.kind == "category" and column.distinct > MAX_CATEGORIES:
        raise TableError(
            f"Column {quote(name)} {column.unusable}. Merge the rare ones, or leave it out."
        )


def _find(table: Table, key: ColumnKey) -> str:
    """The name of the column with this name, in any case, or with this number from 1."""
    if isinstance(key, str):
        if key in table.positions:
            return key
        if alike := [name for name in table.names if fold(name) == fold(key)]:
            if len(alike) > 1:
                raise TableError(f"{quote(key)} could be {listing(alike)}. Give the exact name.")
            return alike[0]
    number = str(key).strip()
    if number.isdecimal() and len(number) < 10 and 1 <= int(number) <= len(table.names):
        return table.names[int(number) - 1]
    raise TableError(
        f"There is no column {quote(str(key))}. The columns are {listing(table.names)}."
    )


def _choose_classes(
    found: list[Class], label: str, given: Sequence[str | None] | None, limit: int
) -> tuple[str | None, ...]:
    """The names of the classes that are given, as the table spells them, or else of all."""
    names = [one.name for one in found]
    if len(found) < 2:
        has = f"only one class, {listing(names)}" if found else "no values"
        raise TableError(
            f"Column {quote(label)} has {has}. Add rows of two classes, or choose another label."
        )
    numbers = sum(isinstance(one.key, float) for one in found)
    max_codes = min(MAX_CLASSES, max(MAX_UNIQUE_NUMBERS, sum(one.count for one in found) / 2))
    if not given and numbers > max_codes:
        raise WrongTargetError.for_numbers(label, numbers)

    def look_up(wanted: str) -> str:
        exact = [one.name for one in found if one.key == class_key(wanted.strip())]
        alike = exact or [name for name in names if fold(name) == fold(wanted)]
        if len(alike) != 1:
            raise TableError(
                f"Column {quote(label)} has no class {quote(wanted)}. "
                f"Its classes are {listing(names)}."
            )
        return alike[0]

    wanted = [given] if isinstance(given, str) else given or ()
    chosen = [look_up(name) for name in wanted if name is not None] or names
    if len(chosen) > limit:
        raise TooManyClassesError(label, len(chosen), limit)
    if twice := [name for name, count in Counter(chosen).items() if count > 1]:
        raise TableError(f"Class {quote(twice[0])} is chosen twice. Choose different classes.")
    return (None, *chosen) if len(chosen) == 1 else tuple(chosen)
