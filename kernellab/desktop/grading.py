"""`kernellab grade`: records, folders and zips in; marks, totals and a report out."""

import os
import shlex
import signal
from argparse import Namespace
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from pathlib import Path

from threadpoolctl import threadpool_limits

from kernellab.core.safeguards.errors import InputError
from kernellab.course.fields import error_prefix
from kernellab.course.scenario import Scenario
from kernellab.desktop.mark_files import MarkFiles, is_baseline
from kernellab.desktop.scenario_files import (
    has_site_file,
    load_folder,
    notations_of_problems,
    read_limited,
    sources_of,
)
from kernellab.desktop.server import LOCAL
from kernellab.desktop.terminal import report_written, warn
from kernellab.desktop.writing import is_stream, real
from kernellab.homework.grading.decisions import Decisions, GradingDecision, UndecidedError
from kernellab.homework.grading.gradebook import Examined, Gradebook, examine
from kernellab.homework.grading.layouts import MAX_SHEET_BYTES
from kernellab.homework.grading.report.anonymity import Anonymiser
from kernellab.homework.grading.report.links import Site
from kernellab.homework.grading.report.page import write_report
from kernellab.homework.grading.report.tallies import tally_answers
from kernellab.homework.grading.roster import MARKED, Filled, fill_in
from kernellab.homework.grading.sheet import CsvFile
from kernellab.homework.grading.submissions import ZIP_START, Submission, size_limit, unpack
from kernellab.homework.grading.totals import Policy, Totals, add_up, questions_in
from kernellab.lab.formats import plural
from kernellab.lab.jobs import finish

RECORDS_PER_CORE, MAX_CORES, BATCH = 30, 8, 240
ONLY_HERE = "while “kernellab serve” runs. For links that students can open, give --url."


def _read(path: Path, ours: Collection[Path], seen: set[Path]) -> Iterator[Submission]:
    """Yield the submissions in a file or a folder, but for `ours`, the command's other files."""
    try:
        if not path.is_dir():
            with path.open("rb") as file:
                start = file.read(len(ZIP_START))
                data = start + file.read(size_limit(start) + 1 - len(start))
            yield from unpack(path.as_posix(), data)
            return
        if real(path) in seen:  # by a link, or because it was named twice
            return
        seen.add(real(path))
        children = sorted(path.iterdir())
    except OSError as error:
        yield Submission(str(path), f"{error.strerror}.")
        return
    if not children:
        yield Submission(str(path), "This folder is empty.")
    for child in children:
        if real(child) in ours or is_baseline(child):
            continue
        if child.is_dir() and child.name.startswith("."):
            yield Submission(str(child), "It is a hidden folder. Name it, to grade it.")
        elif child.is_dir() or child.is_file():
            yield from _read(child, ours, seen)
        else:
            yield Submission(str(child), "It is a broken link, or no ordinary file.")


def _examine(submission: Submission) -> Examined:
    return finish(examine(submission))


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the first process to report
    threadpool_limits(1)  # or each one's BLAS would wait for cores that the others hold


def _examine_all(submissions: Iterator[Submission]) -> Iterator[Examined]:
    """Mark them on every core, if the class is large enough. Only a batch is in memory at once."""
    batch = [*islice(submissions, BATCH)]
    cores = min(os.cpu_count() or 1, len(batch) // RECORDS_PER_CORE, MAX_CORES)
    if cores < 2:
        yield from map(_examine, batch)
        yield from map(_examine, submissions)
        return
    pool = ProcessPoolExecutor(cores, initializer=_prepare_worker)
    try:
        while batch:
            yield from pool.map(_examine, batch, chunksize=2)
            batch = [*islice(submissions, BATCH)]
    finally:
        pool.shutdown(cancel_futures=True)


def _chart_beside(marks: Path) -> Path | None:
    """Return where the chart goes. There is no place beside a device, such as /dev/stdout."""
    is_device = not marks.suffix and is_stream(marks)
    return None if is_device else marks.parent / f"{marks.stem}-chart.png"


def _require_own_names(arguments: Namespace, chart: Path | None) -> None:
    taken = set(map(real, arguments.records))
    if chart and real(chart) in taken:
        raise InputError(f"Give the chart a name of its own. {chart} is among the records.")
    taken |= {real(chart)} if chart else set()
    tables = [arguments.output, arguments.totals, arguments.roster]
    for what, example, path, others in (
        ("report", "report.html", arguments.report, tables),
        ("totals", "totals.csv", arguments.totals, []),
        ("CSV", "marks.csv", arguments.output, [arguments.totals, arguments.roster]),
    ):
        # With no name after a flag, the shell makes the first of *.json the output.
        if path and (
            path.suffix.lower() == ".json"
            or real(path) in {*taken, *map(real, filter(None, others))}
        ):
            raise InputError(f"Give the {what} a name of its own, such as {example}, not {path}.")


def _decisions(arguments: Namespace) -> Decisions:
    choices: dict[str, list[str]] = {}
    for key, choice in arguments.decide or []:
        choices.setdefault(key, []).append(choice)
    if arguments.column and arguments.roster:
        choices["column"] = [arguments.column]
    elif arguments.column:
        warn("--column has no effect without --roster.")
    return Decisions(choices)


def _describe(decision: GradingDecision) -> str:
    """Return the question, and under it the flag for each answer, ready to copy."""
    key, lines = decision["key"], [decision["question"]]
    flag = [f"--{key}"] if key in ("column", "homework") else ["--decide", key]
    for option in decision["options"]:
        remarks = [option["label"]] if option["label"] != option["value"] else []
        remarks += ["assumed"] if option["value"] in decision["chosen"] else []
        remark = f"  # {'; '.join(remarks)}" if remarks else ""
        lines.append(shlex.join([*flag, option["value"]]) + remark)
    if decision["takes_rows"]:
        lines.append("Any other row can be named in the same way. For a group, repeat the flag.")
    return "\n    ".join(lines)


def _report_decisions(decisions: Decisions) -> int:
    """Print those that the teacher has not settled, and return how many hold marks back."""
    for decision in decisions.asked.values():
        is_the_usual_column = decision["key"] == "column" and decision["state"] == "assumed"
        if decision["state"] != "settled" and not is_the_usual_column:
            warn(_describe(decision))
    return sum(decision["state"] == "open" for decision in decisions.asked.values())


def _fill(path: Path, data: bytes, totals: Totals, decisions: Decisions) -> Filled:
    try:
        return fill_in(data, totals, decisions, path.name)
    except UndecidedError:
        raise
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _read_roster(path: Path) -> bytes:
    data = read_limited(path, MAX_SHEET_BYTES)
    with error_prefix(f"{path}:"):
        CsvFile(data if len(data) <= MAX_SHEET_BYTES else b"")
    return data


def _check_displays(arguments: Namespace, chart: Path | None) -> None:
    report = arguments.report
    if chart:
        from kernellab.desktop.drawing.output import file_format

        file_format(chart)
    if report and report.suffix.lower() not in (".html", ".htm") and not is_stream(report):
        raise InputError(
            f"The report is a web page. Give it a name such as report.html, not {report}."
        )
    if not report and (arguments.url or arguments.names):
        warn("--url and --names have no effect without --report.")


def _chart(path: Path, totals: Totals) -> bytes:
    from kernellab.desktop.drawing.class_chart import draw_class_chart
    from kernellab.desktop.drawing.output import printing, render

    with printing():
        return render(draw_class_chart(tally_answers(totals.scripts)), path)


def _report(
    arguments: Namespace,
    published: Sequence[Scenario],
    book: Gradebook,
    totals: Totals,
    filled: Filled | None,
) -> bytes:
    """Return the report. Its links name a `published` scenario, and embed any other."""
    find = {one.id: one for one in published}.get
    address, note = (arguments.url, "") if arguments.url else (LOCAL, ONLY_HERE)
    site = Site(address, find, note, notations_of_problems(arguments.scenarios))
    anonymiser = (
        None if arguments.names else Anonymiser(book, filled.rows.values() if filled else ())
    )
    return write_report(totals.scripts, site, anonymiser)["file"].encode(errors="replace")


def grade(arguments: Namespace) -> int:
    """Turn answer records into marks, totals and a report. Return the exit status."""
    # Grading may take minutes, so what can be refused is refused first.
    output, roster, decisions = arguments.output, arguments.roster, _decisions(arguments)
    if roster and not arguments.totals:
        arguments.totals = output.parent / f"{roster.stem}{MARKED}.csv"
    chart: Path | None = arguments.chart or (None if arguments.report else _chart_beside(output))
    _check_displays(arguments, chart)
    _require_own_names(arguments, chart)
    shipped, folder = load_folder(), arguments.scenarios
    own = load_folder(folder) if folder else []
    known = sources_of(shipped + own)
    questions_in(arguments.lesson, known)
    sheet = _read_roster(roster) if roster else b""

    ours = {
        real(path) for path in (output, arguments.totals, roster, chart, arguments.report) if path
    }
    seen: set[Path] = set()
    submissions = (one for path in arguments.records for one in _read(path, ours, seen))
    book = Gradebook(_examine_all(submissions), known)
    for problem in book.problems:
        warn(problem)
    if not book.scripts:
        raise InputError("No record could be graded, so nothing was written.")

    policy = Policy(arguments.predictions, arguments.calculations)
    totals = add_up(book, policy, decisions, arguments.lesson, arguments.homework)
    try:
        if arguments.lesson and totals.homework is None:
            raise UndecidedError("Which homework set the lesson?")
        filled = _fill(roster, sheet, totals, decisions) if roster else None
    except UndecidedError:
        _report_decisions(decisions)
        raise InputError("Nothing was written. Run it again with one of those flags.") from None
    if not (roster or arguments.lesson):  # each homework has its own totals
        decisions.asked.pop("homework", None)
    for problem in totals.problems + (filled.problems if filled else []):
        warn(problem)
    waiting = _report_decisions(decisions)
    for key, choice in decisions.unused():
        warn(f"{shlex.join(['--decide', key, choice])} answers no question, and had no effect.")

    files = MarkFiles()
    files.add_answers(output, book)
    if filled:
        files.add_sheet(arguments.totals, filled, sheet)
    elif arguments.totals:
        files.add_totals(arguments.totals, totals)
    if chart:
        files.add_display(chart, _chart(chart, totals))
    if arguments.report:
        published = own if folder and has_site_file(folder) else shipped
        files.add_display(arguments.report, _report(arguments, published, book, totals, filled))
    files.write()
    if arguments.report and not arguments.url:
        warn(f"The report's links open {LOCAL}. Give --url for links that students can open.")

    records = plural(len({mark.file for mark in book.marks}), "record")
    summary = [f"Graded {plural(len(book.marks), 'answer')} from {records}."]
    if book.left_out:
        summary.append(f"Left out {plural(len(book.left_out), 'file')}.")
    if filled:
        summary.append(f"Entered {plural(filled.entered, 'grade')} under “{filled.column}”.")
    if waiting:
        summary.append(f"Some marks wait for {plural(waiting, 'decision')} of yours.")
    summary.append(f"Wrote {' and '.join(map(str, files.results))}.")
    report_written(" ".join(summary), files.results)
    return 0
