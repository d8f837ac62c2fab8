"""A user's table on its way into the page: a preview to choose from, then a `table` setting."""

from typing import NotRequired, TypedDict

from kernellab.core.support.splits import stratified_sample
from kernellab.lab.jobs import Job, as_job
from kernellab.lab.points import MOST_POINTS
from kernellab.lab.session import Session
from kernellab.lab.sources import pack_table
from kernellab.lab.tables import Selection, Table, TableError, choose, preview, read_table, select
from kernellab.lab.tables.previews import Preview


class Columns(TypedDict, total=False):
    x: str
    y: str
    label: str
    classes: list[str | None]  # the negative and the positive; None stands for all the rest


class Proposal(TypedDict):
    preview: Preview
    choice: NotRequired[Columns]
    note: NotRequired[str]
    table: NotRequired[str]
    problem: NotRequired[str]


def summarise(selection: Selection) -> str:
    """What became of the file's rows."""
    parts = [f"{len(selection.y):,} usable rows"]
    if selection.dropped:
        parts.append(f"{selection.dropped:,} dropped for missing values")
    if selection.other:
        parts.append(f"{selection.other:,} in other classes")
    return "; ".join(parts) + "."


def propose(table: Table, wanted: Columns) -> Proposal:
    """Fill in the user's choices. A choice that fails still gets a preview, to mend it from."""
    try:
        choice = choose(table, **wanted)
    except TableError as error:
        return {"preview": preview(table, None), "problem": str(error)}
    columns: Columns = {"x": choice.x, "y": choice.y, "label": choice.label}
    result: Proposal = {
        "preview": preview(table, choice),
        "choice": columns | {"classes": [*choice.classes]},
    }
    try:
        selection = select(table, choice)
    except TableError as error:
        return result | {"problem": str(error)}
    rows, note = stratified_sample(selection.y, MOST_POINTS), summarise(selection)
    if len(rows) < len(selection.y):
        note += f" Showing a seeded, stratified sample of {len(rows):,}."
    packed = pack_table(
        selection.X[rows], selection.y[rows], selection.axes, selection.classes, note
    )
    return result | {"note": note, "table": packed}


def table(session: Session, files: list[bytes], choice: Columns) -> Job[Proposal]:
    read = yield from session.remember("table", files[0], lambda: as_job(read_table(files[0])))
    return propose(read, choice)
