"""What the page shows of a table while the user chooses from it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypedDict

from kernellab.lab.data.edits import MAX_CLASSES
from kernellab.lab.tables.columns import describe
from kernellab.lab.tables.labels import find_classes
from kernellab.lab.tables.table import Kind, Table, TableError, shorten

_COLUMNS, _ROWS, _CLASSES = 100, 6, 50


class ColumnPreview(TypedDict):
    name: str
    kind: Kind


class ClassCount(TypedDict):
    name: str
    count: int


class Preview(TypedDict):
    columns: list[ColumnPreview]
    rows: list[list[str]]
    row_count: int
    classes: list[ClassCount]
    max_classes: int  # that may be chosen
    notes: list[str]
    has_header: bool | None  # None where the format leaves no doubt


def preview(
    table: Table, columns: Sequence[str] = (), label: str = "", chosen: Sequence[str | None] = ()
) -> Preview:
    """Plain JSON data of bounded size, with the classes of `label` if that is given.

    However large the table, it includes these `columns` and the `chosen` classes.
    """
    notes = list(table.notes)
    wanted = [name for name in (*columns, label) if name in table.positions]
    names = list(dict.fromkeys([*table.names[:_COLUMNS], *wanted]))
    found = []
    if label in table.positions:
        with suppress(TableError):  # too many to list, which `choose` has said
            found = find_classes(table, label)
    others = [one.name for one in found if one.name not in chosen]
    hidden = set(others[max(0, _CLASSES - (len(found) - len(others))) :])
    classes = [one for one in found if one.name not in hidden]
    if hidden:
        notes.append(f"{len(classes)} of the {len(found):,} classes are shown.")
    if len(names) < len(table.names):
        notes.append(f"{len(names)} of the {len(table.names):,} columns are shown.")
    cells = [table.cells(name, _ROWS) for name in names]
    return {
        "columns": [{"name": name, "kind": describe(table, name).kind} for name in names],
        "rows": [list(map(shorten, row)) for row in zip(*cells, strict=True)],
        "row_count": len(table.row_numbers),
        "classes": [{"name": one.name, "count": one.count} for one in classes],
        "max_classes": MAX_CLASSES,
        "notes": notes,
        "has_header": table.has_header,
    }
