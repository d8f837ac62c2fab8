"""The three files that the page exports, for any learner."""

from collections.abc import Sequence
from itertools import repeat
from typing import Any

import numpy as np

from kernellab.core.datasets import class_numbers
from kernellab.core.support.arrays import Array, Indices
from kernellab.lab.data.edits import parse_edits
from kernellab.lab.data.sources import split_rows
from kernellab.lab.data.stored_table import source_rows, unpack_table
from kernellab.lab.exports.notebooks import Notebook
from kernellab.lab.exports.pictures import picture_code
from kernellab.lab.exports.programs import program_for
from kernellab.lab.exports.spreadsheet import write_csv
from kernellab.lab.exports.threshold import threshold_code
from kernellab.lab.jobs import Job
from kernellab.lab.learners.pca import component, drawn_components
from kernellab.lab.picture.snapshot import alphas
from kernellab.lab.regions import log_probabilities_from
from kernellab.lab.runs import Trained
from kernellab.lab.session import Session, learner_of
from kernellab.lab.wire import Settings

Columns = dict[str, Sequence[object]]  # by their headings


def _origins(trained: Trained[Any]) -> list[list[object]]:
    """For a table, each point's row in the user's file and what the lab has changed of it."""
    settings, points = trained.settings, trained.points
    packed = settings["dataset"] == "table" and settings["table"]
    if not (packed and (rows := source_rows(packed))):
        return []
    table, edits = unpack_table(packed), parse_edits(settings["edits"])
    train, test = split_rows(table, settings)

    def origin(point: int, y: float) -> list[object]:
        if point >= len(train):
            return ["", "added"]
        was = table.y[train[point]]  # an edit that adds a third class turns each −1 into 0
        flipped = "label flipped" * bool(table.classes and max(y, 0) != max(was, 0))
        return [rows[train[point]], "edited" if point in edits else flipped]

    held_out: list[list[object]] = [[rows[k], ""] for k in test]
    return [*map(origin, points.ids.tolist(), points.data.y.tolist()), *held_out]


def _whole_run(session: Session, settings: Settings) -> Job[Trained[Any]]:
    """A file holds the test points even while the page hides them."""
    return session.trained(settings | {"hide_test": False})


def csv(session: Session, settings: Settings) -> Job[str]:
    """Every point in the user's units. Test points have no id and no α."""
    trained, learner = (yield from _whole_run(session, settings)), learner_of(settings)
    fit, points, data = trained.fit, trained.points, trained.points.data

    # With many classes, f, α and the marks are those of the pair that is shown.
    of_pair = f" ({points.pair.title(data.classes)})" if points.pair else ""

    def names(numbers: Indices) -> list[str]:
        return [data.classes[number] for number in numbers.tolist()]

    def columns(X: Array, y: Array, f: Array) -> Columns:
        if not points.has_classes:
            found: Columns = {"predicted": f.tolist()}
            if hasattr(fit.model, "sample") and len(X):
                deviations = fit.model.predict(points.seen(X), return_std=True)[1]
                found["deviation"] = (points.y_unit * deviations).tolist()
            return found
        found = {"class": names(class_numbers(y)), "label": y.astype(int).tolist()}
        if learner.target == "none" and len(data.classes) == 1:
            found = {}
        if learner.picture == "component":
            across, up = drawn_components(settings)
            return found | {
                f"component_{across}": f.tolist(),
                f"component_{up}": component(fit.model, up).f(points.seen(X)).tolist(),
            }
        found[f"decision_value{of_pair}"] = (f + fit.threshold).tolist()
        if learner.picture == "enclosure":
            return found | {"predicted": np.where(f < 0, "outside", "inside").tolist()}
        if not (regions := fit.regions):
            if learner.gives_log_odds:
                chances = np.exp(log_probabilities_from(f[None] + fit.threshold, 2))
                found[f"probability ({data.classes[1]})"] = chances[:, 1].tolist()
            return found | {"predicted": names((f > 0).astype(np.intp))}
        values = regions.values(points.seen(X))
        otherwise = "probability" if regions.are_log_odds else "against_rest"
        kind = "votes" if regions.by_vote else otherwise
        for number, scores in zip(regions.classes, regions.scores(values).T, strict=True):
            found[f"{kind}_{number} ({data.classes[number]})"] = scores.tolist()
        return found | {"predicted": names(regions.winners(values))}

    train = columns(data.X, data.y, fit.values) | {f"alpha{of_pair}": alphas(trained).tolist()}
    if learner.marks:
        marks = ["no", *(mark.exported for mark in learner.marks)]
        heading = learner.marked.lower().replace(" ", "_") + of_pair
        train[heading] = [marks[role] for role in fit.roles]

    def rows_of(
        kind: str, ids: Sequence[object], X: Array, y: Array, found: Columns
    ) -> list[list[object]]:
        positions = np.column_stack([X] if points.has_classes else [X, y]).tolist()
        cells = zip(ids, positions, *(found.get(name, repeat("")) for name in train), strict=False)
        return [[kind, point, *x, *rest] for point, x, *rest in cells]

    test = columns(data.X_test, data.y_test, trained.test_values)
    rows = rows_of("train", points.ids.tolist(), data.X, data.y, train)
    rows += rows_of("test", [""] * len(data.y_test), data.X_test, data.y_test, test)
    header = ["set", "id", *data.axes, *train]
    if origins := _origins(trained):
        header += ["source_row", "changed"]
        rows = [row + origin for row, origin in zip(rows, origins, strict=True)]
    return write_csv(header, rows)


def script(session: Session, settings: Settings) -> Job[str]:
    """A Python file that rebuilds the model."""
    trained = yield from _whole_run(session, settings)
    code = program_for(trained)
    model, *rest = (code.sections | threshold_code(trained, code)[0]).items()
    parts = [f'"""{code.title}."""', model[1], *(f"# {heading}.\n{text}" for heading, text in rest)]
    return "\n\n".join(parts) + "\n"


def notebook(session: Session, settings: Settings) -> Job[str]:
    """The script's sections as cells, and then a picture."""
    trained = yield from _whole_run(session, settings)
    program = program_for(trained)
    counts, curves = threshold_code(trained, program)
    title, sections = program.title, program.sections | counts
    ours = "kernellab, " if "\nfrom kernellab" in next(iter(sections.values())) else ""
    book = Notebook()
    book.text(f"# {title}\n\nThis notebook needs {ours}scikit-learn and matplotlib.")
    for heading, code in (sections | picture_code(trained, program) | curves).items():
        book.text(f"## {heading}")
        book.code(code)
    return book.written()
