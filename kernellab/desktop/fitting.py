"""`kernellab fit`: read a table from disk, train on it, and print a report."""

import csv
from argparse import Namespace
from typing import Literal

from kernellab.core.safeguards.errors import InputError
from kernellab.desktop.fit_report import json_report, text_report
from kernellab.desktop.flags import flag, given_settings, warn_of_unused_flags
from kernellab.desktop.progress import finish_with_progress
from kernellab.desktop.scenario_files import read_limited
from kernellab.desktop.terminal import say, warn
from kernellab.desktop.tuning import TEST_SHARE, tune
from kernellab.lab.data.sources import points_from, split_rows, split_table
from kernellab.lab.picture.captions import notices
from kernellab.lab.session import insist, learner_of, train
from kernellab.lab.settings import DEFAULTS, SETTINGS, applies_to
from kernellab.lab.tables.choice import MAX_UNIQUE_NUMBERS, Choice, choose
from kernellab.lab.tables.columns import describe
from kernellab.lab.tables.reading import MAX_BYTES, read_steps
from kernellab.lab.tables.selection import select
from kernellab.lab.tables.table import (
    AmbiguousTargetError,
    Table,
    TooManyClassesError,
    WrongTargetError,
)
from kernellab.lab.wire import Settings

MANY_ROWS = 30_000

# The settings that bear on a table's model, with their defaults here: nothing is held out.
FIT_SETTINGS: Settings = {
    key: setting.default
    for key, setting in SETTINGS.items()
    if (
        setting.stage == "model" or key == "threshold" or "table" in setting.when.get("dataset", ())
    )
    and key not in ("table", "pair")
} | {"test_share": 0.0}


def fit(arguments: Namespace) -> int:
    """Run the command. A flag overrules what suits the table, which overrules the defaults."""
    given = given_settings(arguments)
    settings: Settings = DEFAULTS | FIT_SETTINGS | given | {"dataset": "table"}
    remark = warn if arguments.json else say

    content = read_limited(arguments.file, MAX_BYTES)
    table = finish_with_progress(read_steps(content, arguments.header, arguments.sheet))
    choice = _choose(table, arguments, settings)
    for note in (*table.notes, *choice.notes):
        remark(note)
    selection = select(table, choice)
    for note in (*selection.notes, selection.summary()):
        remark(note)
    settings |= selection.suited_settings() | ({"test_share": TEST_SHARE} if arguments.tune else {})
    settings |= given
    warn_of_unused_flags(given, settings)
    if len(choice.classes) > MAX_UNIQUE_NUMBERS and describe(table, choice.label).kind == "number":
        warn(f"{choice.label} looks like a number, and not like classes. Try --learner ridge.")

    table_data = selection.dataset()
    points = points_from(split_table(table_data, settings), settings)
    for key in given:
        if points.has_many_classes and not applies_to(SETTINGS[key], points):
            warn(f"{flag(key)} has no effect with more than two classes. Add --classes A,B.")
    if len(points.ids) > MANY_ROWS:
        warn(f"Training on {len(points.ids):,} rows can take minutes. Ctrl+C stops it.")
    if tuning := tune(settings, points, given) if arguments.tune else None:
        settings |= tuning.chosen
        if tuning.scores["caution"]:
            warn(tuning.scores["caution"])
    trained = insist(finish_with_progress(train(settings, points)))

    report = json_report if arguments.json else text_report
    say(report(trained, choice, selection.rows[split_rows(table_data, settings)[0]], tuning))
    for notice in notices(trained):
        fixes = notice["fix"]["set"] if "fix" in notice else {}
        warn(notice["text"] + "".join(_as_advice(key, value) for key, value in fixes.items()))
    return 0


def _as_advice(key: str, value: object) -> str:
    """Return a sentence that suggests the flag for this setting and value."""
    return f" Try {flag(key)}." if value is True else f" Try {flag(key)} {value}."


def _read_list(text: str | None, key: str) -> list[str]:
    """Split a flag's value as a row of CSV, so that a name with a comma can be quoted."""
    try:
        return next(csv.reader([text or ""], skipinitialspace=True))
    except csv.Error:
        raise InputError(f"Write --{key} on one line, as in --{key} A,B.", key) from None


def _choose(table: Table, arguments: Namespace, settings: Settings) -> Choice:
    """The columns and classes that the flags ask for. An error names the flag to change."""
    target = learner_of(settings).target
    classes, listed = (_read_list(getattr(arguments, key), key) for key in ("classes", "columns"))
    if arguments.columns is not None and (arguments.x or arguments.y or not listed):
        advice = "Write --columns all or --columns A,B,C, in place of --x and --y."
        raise InputError(
            f"The inputs are {'given twice' if listed else 'missing'}. {advice}", "columns"
        )
    if classes and target == "numbers":
        cause = "A regression predicts a number, which has no classes."
        raise InputError(f"{cause} Leave out --classes, or use --learner svm.", "classes")
    is_all = (arguments.columns or "").strip().lower() == "all"
    columns: list[str] | Literal["all"] = "all" if is_all else listed
    named = arguments.x, arguments.y, arguments.label
    try:
        return choose(table, *named, classes, columns, target, settings["kernel"] == "spectrum")
    except AmbiguousTargetError as error:
        needs_ridge = error.numbers and target != "numbers"
        also = ", and for a number add --learner ridge" if needs_ridge else ""
        raise InputError(f"{error} Choose one with --label COL{also}.", "label") from None
    except TooManyClassesError as error:
        raise InputError(f"{error} Use --classes A,B,C or --label COL.", "classes") from None
    except WrongTargetError as error:
        learner = "svm" if target == "numbers" else "ridge"
        raise InputError(f"{error} Try --label COL, or --learner {learner}.", "label") from None
