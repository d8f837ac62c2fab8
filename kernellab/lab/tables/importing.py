"""A user's table on its way into the page: a preview to choose from, then a `table` setting."""

from dataclasses import replace
from typing import Literal, NamedTuple, NotRequired, TypedDict, cast

import numpy as np

from kernellab.core.support.splits import stratified_sample
from kernellab.lab.data.edits import MAX_CLASSES
from kernellab.lab.data.packing import pack
from kernellab.lab.data.points import MAX_POINTS
from kernellab.lab.data.stored_table import MAX_TABLE_LENGTH, MAX_UNPACKED_SIZE, table_text
from kernellab.lab.jobs import Job
from kernellab.lab.session import Session
from kernellab.lab.settings import SETTINGS
from kernellab.lab.tables.choice import Choice, Target, choose
from kernellab.lab.tables.columns import describe
from kernellab.lab.tables.labels import find_classes
from kernellab.lab.tables.previews import Preview, preview
from kernellab.lab.tables.reading import SheetError, read_steps
from kernellab.lab.tables.selection import Selection, select
from kernellab.lab.tables.table import (
    AmbiguousTargetError,
    Table,
    TableError,
    TooManyClassesError,
    WrongTargetError,
)
from kernellab.lab.wire import Settings

TRIAL_ROWS = 40  # packed first, to estimate the size of the whole


class Columns(TypedDict, total=False):
    """What the user has chosen from a table. The reply fills in the rest."""

    inputs: list[str]
    every: bool  # whether every usable column follows the first two `inputs`
    label: str
    classes: list[str | None]  # as in a `Choice`
    target: Target
    header: bool
    sheet: str


class Candidate(TypedDict):
    label: str
    target: Target


class Proposal(TypedDict):
    preview: NotRequired[Preview]
    sheets: NotRequired[list[str]]
    choice: NotRequired[Columns]
    candidates: NotRequired[list[Candidate]]  # where the user must say what to predict
    note: NotRequired[str]
    table: NotRequired[str]
    axes: NotRequired[list[str]]  # the model's inputs, with one for each category
    settings: NotRequired[Settings]  # that suit this table, where the usual ones do not
    problem: NotRequired[str]


class Packed(NamedTuple):
    note: str  # on the rows
    table: str  # the setting
    size: float  # as a share of what a link holds


def _present_classes(table: Table, wanted: Columns) -> list[str | None] | None:
    """The chosen classes, unless the text has been edited since and one of them has gone."""
    label, classes = wanted.get("label", ""), wanted.get("classes")
    if not classes or label not in table.positions:
        return classes
    present = {None, *(one.name for one in find_classes(table, label))}
    return classes if present.issuperset(classes) else None


def _choose(table: Table, wanted: Columns, usual: Target) -> Choice:
    """Unless the user has said what to predict, the table decides, and then the learner in use."""
    inputs, label = wanted.get("inputs", []), wanted.get("label")
    x, y, *_ = [*inputs, None, None] if wanted.get("every") else [None, None]
    columns: list[str] | Literal["all"] = "all" if wanted.get("every") else inputs

    def attempt(target: Target) -> Choice:
        classes = _present_classes(table, wanted)
        return choose(table, x, y, label, classes, columns, target, max_classes=MAX_CLASSES)

    try:
        return attempt(wanted.get("target", usual))
    except (WrongTargetError, AmbiguousTargetError) as error:
        numbers = error.numbers if isinstance(error, AmbiguousTargetError) else None
        if "target" in wanted or (numbers is not None and usual != "numbers"):
            raise
        try:
            other = attempt("classes" if usual == "numbers" else "numbers")
        except (AmbiguousTargetError, TooManyClassesError):
            raise
        except TableError:
            raise error from None
        if numbers and other.label != table.names[-1]:  # too little reason to change the learner
            raise AmbiguousTargetError([other.label], numbers) from None
        return other


def _best_drawn_first(table: Table, choice: Choice) -> tuple[str, ...]:
    """The inputs, starting with what makes a picture: measurements, or the dates of a series."""

    def rank(name: str) -> int:
        column = describe(table, name)
        if column.kind == "date":
            return -1 if choice.target == "numbers" else 1
        return 0 if column.kind == "number" and column.distinct > 3 else 2

    return tuple(sorted(choice.inputs, key=rank))


def _pack_sample(selection: Selection, count: int) -> Packed:
    """At most `count` of the rows, with the classes in proportion."""
    y, note = selection.y, selection.summary()
    rows = stratified_sample(y if selection.classes else np.ones(len(y)), count)
    if len(rows) < len(y):
        kind = "seeded, stratified" if len(selection.classes) > 1 else "seeded"
        note += f" Showing a {kind} sample of {len(rows):,}"
        note += "." if count == MAX_POINTS else ": a link holds no more of such long rows."
    text = table_text(selection.dataset(rows)._replace(credit=note), selection.rows[rows])
    packed = pack(text)
    return Packed(note, packed, max(len(packed) / MAX_TABLE_LENGTH, len(text) / MAX_UNPACKED_SIZE))


def _pack(selection: Selection) -> Packed:
    """As many rows as the page and a link hold."""
    count, rows = MAX_POINTS, len(selection.y)
    if selection.X.size > 100 * rows and rows > TRIAL_ROWS:  # packing all could take a minute
        estimate = int(2 * TRIAL_ROWS / _pack_sample(selection, TRIAL_ROWS).size)
        count = min(count, max(TRIAL_ROWS, estimate))
    while (packed := _pack_sample(selection, count)).size > 1:
        count = int(0.97 * min(count, rows) / packed.size)
        if count < max(4, 2 * len(selection.classes)):
            raise TableError("These rows are too long for a link. Choose fewer columns.")
    return packed


def _refusal(table: Table, wanted: Columns, error: TableError) -> Proposal:
    """A choice that fails still gets a preview, so that the user can correct it."""
    if isinstance(error, TooManyClassesError):
        wanted = wanted | {"label": error.label, "target": "classes"}
    label = "" if wanted.get("target") == "numbers" else wanted.get("label", "")
    shown = preview(table, wanted.get("inputs", [])[:2], label, wanted.get("classes", []))
    if isinstance(error, AmbiguousTargetError):
        candidates: list[Candidate] = [{"label": one, "target": "classes"} for one in error.labels]
        candidates += [{"label": one, "target": "numbers"} for one in error.numbers]
        return {"preview": shown, "choice": wanted, "candidates": candidates, "problem": str(error)}
    hint = " “Predict” chooses between the two." if isinstance(error, WrongTargetError) else ""
    return {"preview": shown, "choice": wanted, "problem": f"{error}{hint}"}


def propose(table: Table, wanted: Columns, usual: Target = "classes") -> Proposal:
    """Fill in the user's choices, and pack the points. `usual` is what the learner predicts."""
    try:
        choice = _choose(table, wanted, usual)
    except TableError as error:
        return _refusal(table, wanted, error)
    if not wanted.get("inputs") and len(choice.inputs) > 2:
        choice = replace(choice, inputs=_best_drawn_first(table, choice))
    is_unsupervised = wanted.get("target", usual) == "none"
    is_whole = (wanted.get("every") or not wanted.get("inputs")) and not choice.is_text
    columns = [*choice.inputs[:2], choice.label]
    shown = preview(table, columns, choice.label if choice.classes else "", choice.classes)
    shown["notes"] += choice.notes
    result: Proposal = {
        "preview": shown,
        "choice": {
            "inputs": [*choice.inputs],
            "every": is_whole,
            "label": choice.label,
            "classes": [*choice.classes],
            "target": "none" if is_unsupervised else choice.target,
        },
    }
    try:
        selection = select(table, choice)
        packed = _pack(selection)
    except TableError as error:
        return result | {"problem": str(error)}
    shown["notes"] += selection.notes
    settings = selection.suited_settings()
    if "gamma" in settings:
        settings["gamma"] = max(float(f"{settings['gamma']:.2g}"), SETTINGS["gamma"].low)
    if is_unsupervised:  # with nothing to predict, there is nothing to test
        settings["test_share"] = 0.0
    axes = [*selection.axes[: -1 if choice.target == "numbers" else None]]
    return result | {"note": packed.note, "table": packed.table, "axes": axes, "settings": settings}


def table(
    session: Session, files: list[bytes], choice: Columns, usual: Target = "classes"
) -> Job[Proposal]:
    """The page's request: read the one file, and `propose` what to take from it."""
    key = files[0], choice.get("header"), choice.get("sheet")
    try:
        read = yield from session.remember("table", key, lambda: read_steps(*key))
    except SheetError as error:
        return {
            "sheets": error.sheets,
            "choice": choice | {"sheet": error.sheet},
            "problem": str(error),
        }
    proposal = propose(read, choice, usual)
    if read.sheet:
        choice = choice | {"sheet": read.sheet}
        proposal["sheets"] = [*read.sheets]
    reading = {name: value for name, value in choice.items() if name in ("header", "sheet")}
    proposal["choice"] = cast(Columns, {**proposal["choice"], **reading})
    return proposal
