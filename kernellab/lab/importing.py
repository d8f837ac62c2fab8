"""A user's table on its way into the page: a preview to choose from, then a `table` setting."""

from dataclasses import asdict

from kernellab.core.support.splits import stratified_sample
from kernellab.lab.jobs import Data
from kernellab.lab.points import pack_table
from kernellab.lab.settings import MOST_POINTS
from kernellab.lab.tables import Selection, Table, TableError, choose, preview, select


def summarise(selection: Selection) -> str:
    """What became of the file's rows."""
    parts = [f"{len(selection.y):,} usable rows"]
    if selection.dropped:
        parts.append(f"{selection.dropped:,} dropped for missing values")
    if selection.other:
        parts.append(f"{selection.other:,} in other classes")
    return "; ".join(parts) + "."


def propose(table: Table, wanted: Data) -> Data:
    """Fill in the user's choices. A choice that fails still gets a preview, to mend it from."""
    choice = None
    result: Data = {}
    try:
        choice = choose(table, *map(wanted.get, ("x", "y", "label", "classes")))
        result["choice"] = asdict(choice) | {"classes": list(choice.classes)}
        selection = select(table, choice)
        rows = stratified_sample(selection.y, MOST_POINTS)
        note = summarise(selection)
        if len(rows) < len(selection.y):
            note += f" Showing a seeded, stratified sample of {len(rows):,}."
        X, y = selection.X[rows], selection.y[rows]
        result |= {"note": note, "table": pack_table(X, y, selection.axes, selection.classes, note)}
    except TableError as error:
        result["problem"] = str(error)
    return result | preview(table, choice)
