"""What the page shows of a table while the user chooses from it."""

from itertools import islice
from typing import TypedDict

from .choice import Choice
from .labels import find_classes
from .numbers import is_numeric, spelling_notes
from .table import Table, listing, shorten

_COLUMNS, _ROWS, _CLASSES = 100, 6, 50


class Column(TypedDict):
    name: str
    numeric: bool


class ClassCount(TypedDict):
    name: str
    count: int


class Preview(TypedDict):
    columns: list[Column]
    rows: list[list[str]]
    row_count: int
    classes: list[ClassCount]
    notes: list[str]
    has_header: bool | None  # None where the format leaves no doubt


def preview(table: Table, choice: Choice | None) -> Preview:
    """Plain JSON data of bounded size, which always includes what is chosen."""
    notes = list(table.notes)
    names = table.names[:_COLUMNS]
    classes = []
    if choice:
        names = list(dict.fromkeys([*names, *choice.inputs[:2], *filter(None, [choice.label])]))
        numbers = [] if choice.is_text else [*choice.inputs[:_COLUMNS]]
        numbers += [choice.label] * (choice.target == "numbers")
        notes += islice((note for name in numbers for note in spelling_notes(table, name)), 2)
    if choice and choice.classes:
        found = find_classes(table, choice.label)
        others = [one.name for one in found if one.name not in choice.classes]
        hidden = set(others[_CLASSES - (len(found) - len(others)) :])
        classes = [one for one in found if one.name not in hidden]
        merged = [one.spellings for one in classes if len(one.spellings) > 1]
        notes += [f"{listing(spellings, 4)} are read as one class." for spellings in merged[:5]]
        if hidden:
            notes.append(f"{len(classes)} of the {len(found):,} classes are shown.")
    if len(names) < len(table.names):
        notes.append(f"{len(names)} of the {len(table.names):,} columns are shown.")
    columns = [table.cells(name, _ROWS) for name in names]
    return {
        "columns": [{"name": name, "numeric": is_numeric(table, name)} for name in names],
        "rows": [list(map(shorten, row)) for row in zip(*columns, strict=True)],
        "row_count": len(table.row_numbers),
        "classes": [{"name": one.name, "count": one.count} for one in classes],
        "notes": notes,
        "has_header": table.has_header,
    }
