"""A user's table on its way into the page: a preview to choose from, then a `table` setting."""

from typing import NotRequired, TypedDict

import numpy as np

from kernellab.core.support.splits import stratified_sample
from kernellab.lab.jobs import Job, as_job
from kernellab.lab.points import MOST_POINTS
from kernellab.lab.session import Session
from kernellab.lab.stored import pack_table
from kernellab.lab.tables import (
    Choice,
    Selection,
    Table,
    TableError,
    Target,
    WrongTargetError,
    choose,
    preview,
    read_table,
    select,
)
from kernellab.lab.tables.previews import Preview
from kernellab.lab.wire import Settings

TEXTBOOK_ROWS = 20  # up to this many are an exercise, whose answer is for the rows as they stand
TEXTBOOK_NUMBERS = 20  # a prior of deviation 1 cannot reach past this


class Columns(TypedDict, total=False):
    inputs: list[str]
    label: str
    classes: list[str | None]  # the negative and the positive; None stands for all the rest
    target: Target


class Proposal(TypedDict):
    preview: Preview
    choice: NotRequired[Columns]
    note: NotRequired[str]
    table: NotRequired[str]
    settings: NotRequired[Settings]  # that suit this table, where the usual ones do not
    problem: NotRequired[str]


def summarise(selection: Selection) -> str:
    """What became of the file's rows."""
    parts = [f"{len(selection.y):,} usable rows"]
    if selection.dropped:
        parts.append(f"{selection.dropped:,} dropped for missing values")
    if selection.other:
        parts.append(f"{selection.other:,} in other classes")
    return "; ".join(parts) + "."


def _choose(table: Table, wanted: Columns, usual: Target) -> Choice:
    """Unless the user has said what to predict, the table decides, and then the learner in use."""

    def attempt(target: Target) -> Choice:
        label, classes, inputs = wanted.get("label"), wanted.get("classes"), wanted.get("inputs")
        return choose(table, label=label, classes=classes, columns=inputs or (), target=target)

    try:
        return attempt(wanted.get("target", usual))
    except WrongTargetError as error:
        if "target" in wanted:
            raise
        try:
            return attempt("classes" if usual == "numbers" else "numbers")
        except TableError:
            raise error from None


def _suited(selection: Selection) -> Settings:
    if len(selection.y) > TEXTBOOK_ROWS:
        return {}
    is_large = not selection.classes and np.abs(selection.y).max() > TEXTBOOK_NUMBERS
    return {"test_share": 0.0, "standardize": bool(is_large)}


def _packed(selection: Selection) -> tuple[str, str]:
    """A note on the rows, and the `table` setting."""
    X, y, note = selection.X, selection.y, summarise(selection)
    rows = stratified_sample(y if selection.classes else np.ones(len(y)), MOST_POINTS)
    if len(rows) < len(y):
        note += (
            f" Showing a seeded{', stratified' * bool(selection.classes)} sample of {len(rows):,}."
        )
    return note, pack_table(X[rows], y[rows], selection.axes, selection.classes, note)


def propose(table: Table, wanted: Columns, usual: Target = "classes") -> Proposal:
    """Fill in the user's choices. A choice that fails still gets a preview, to mend it from."""
    try:
        choice = _choose(table, wanted, usual)
    except TableError as error:
        hint = " “Predict” chooses between the two." * isinstance(error, WrongTargetError)
        return {"preview": preview(table, None), "problem": f"{error}{hint}"}
    columns: Columns = {"inputs": [*choice.inputs], "label": choice.label, "target": choice.target}
    result: Proposal = {
        "preview": preview(table, choice),
        "choice": columns | {"classes": [*choice.classes]},
    }
    try:
        selection = select(table, choice)
        note, packed = _packed(selection)
    except TableError as error:
        return result | {"problem": str(error)}
    return result | {"note": note, "table": packed, "settings": _suited(selection)}


def table(
    session: Session, files: list[bytes], choice: Columns, usual: Target = "classes"
) -> Job[Proposal]:
    """`usual` is what the learner in use predicts."""
    read = yield from session.remember("table", files[0], lambda: as_job(read_table(files[0])))
    return propose(read, choice, usual)
