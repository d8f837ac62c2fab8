"""The `kernellab` command: its arguments, and how a failure is reported."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NoReturn, get_args

from kernellab.desktop.fitting import FIT_SETTINGS
from kernellab.desktop.flags import add_setting_flags, attach_values
from kernellab.desktop.quizzing import SUFFIXES
from kernellab.desktop.terminal import USER_ERRORS, explain, report_fault, warn
from kernellab.homework.grading.totals import Earning, Policy
from kernellab.homework.problems import KINDS
from kernellab.lab.settings import SETTINGS

SCENARIO = "the id of a shipped scenario, or a scenario file"
OF_SITE = "take the ids, and the notation, from the site in this folder"
FIGURE_SETTINGS = [
    key
    for key, s in SETTINGS.items()
    if s.stage not in ("figure", "page") and key not in ("table", "hide_test")
]


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        """Print one line, in place of the whole usage."""
        warn(f"{message.rstrip('.')}. See {self.prog} --help.")
        raise SystemExit(2)


def port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a whole number from 0 to 65535")
    return int(text)


def address(text: str) -> str:
    """Return the site's address from any link into it."""
    site = text.strip().partition("#")[0]
    if not re.fullmatch(r"https?://\S{1,200}", site, re.IGNORECASE):
        raise argparse.ArgumentTypeError("an address starts with https://, and has no spaces")
    return site


def ids(text: str) -> list[str]:
    return text.replace(",", " ").split()


def make_parser() -> Parser:
    parser = Parser(
        prog="kernellab",
        description="A lab on the kernel trick. With no command, it serves the lab and opens it.",
    )
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(run: str, summary: str, output: str = "") -> Parser:
        """Add a command. `run` is its "module:function", which is imported only if it is chosen."""
        sub = subparsers.add_parser(run.partition(":")[2], help=summary, description=summary)
        sub.set_defaults(run=run)
        if output:
            sub.add_argument(
                "-o", "--output", type=Path, required=True, metavar="FILE", help=output
            )
        return sub

    def scenarios(sub: Parser, text: str = "use the scenario files in this folder") -> None:
        sub.add_argument("--scenarios", type=Path, metavar="DIR", help=text)

    def homework(sub: Parser, lesson: str, name: str) -> None:
        sub.add_argument("--lesson", type=ids, default=[], metavar="ID,ID", help=lesson)
        sub.add_argument("--homework", metavar="NAME", help=f"the homework's name; {name}")
        for kind, rule in Policy()._asdict().items():
            text = f"whether {kind} earn a mark by being made, or right; default: {rule}"
            sub.add_argument(f"--{kind}", choices=get_args(Earning), default=rule, help=text)

    sub = command("commands:serve", "Serve the lab and open it.")
    sub.add_argument("--port", type=port, metavar="N", help="the port to listen on")
    sub.add_argument("--host", default="127.0.0.1", metavar="H", help="default: %(default)s")
    sub.add_argument("--no-browser", action="store_true", help="do not open a browser")
    scenarios(sub)

    sub = command("commands:build", "Write the lab as a static site, or a SCORM package.")
    sub.add_argument("target", type=Path, metavar="DIR", help="the folder, or the .zip file")
    scenarios(sub)
    text = "where it will be published, so that the downloads link to the live steps"
    sub.add_argument("--url", type=address, help=text)
    text = "leave out the book and the downloads, which take most of the time"
    sub.add_argument("--no-book", action="store_true", help=text)
    sub.add_argument("--scorm", action="store_true", help="write a SCORM 1.2 package")
    homework(sub, "what the package sets; default: the 20-minute lesson", "it picks the seeds")

    sub = command("checking:check", "Validate scenarios and test their claims.")
    text = "a scenario file, a folder of them, or an id; default: the shipped scenarios"
    sub.add_argument("names", nargs="*", metavar="FILE", help=text)

    sub = command("commands:figure", "Draw a scenario's two panels.", "a .png, .svg or .pdf file")
    sub.add_argument("name", metavar="SCENARIO", help=SCENARIO)
    text = "which of the scenario's cases to draw; default: base, its own settings"
    sub.add_argument("--case", default="base", metavar="ID", help=text)
    panels = ["input", "feature", "predictions", "roc"]
    sub.add_argument("--panel", choices=panels, help="draw this panel alone")
    sub.add_argument("--no-test-points", action="store_true", help="leave out the test points")
    add_setting_flags(sub, "settings, in place of the scenario's", FIGURE_SETTINGS)

    text = "a .pdf file, or .png or .svg for a single page"
    sub = command("printing:worksheet", "Make a printable worksheet, or its key.", text)
    sub.add_argument("names", nargs="+", metavar="SCENARIO", help=f"{SCENARIO}, or a folder")
    scenarios(sub, OF_SITE)
    sub.add_argument("--key", action="store_true", help="make the teacher's key")
    sub.add_argument("--url", type=address, help="where the lab is published, for the QR code")
    text = "the kind of calculation, as in quiz; default: one that suits the scenario"
    sub.add_argument("--problem", choices=KINDS, metavar="PROBLEM", help=text)
    sub.add_argument("--paper", choices=("a4", "letter"), default="a4", help="default: a4")

    sub = command("printing:slides", "Make a deck of slides.", "a .pptx file to edit, or a .pdf")
    sub.add_argument("names", nargs="+", metavar="SCENARIO", help=f"{SCENARIO}, or a folder")
    scenarios(sub, OF_SITE)
    sub.add_argument("--url", type=address, help="where the lab is published, for the links")

    sub = command("printing:book", "Set the course, or some chapters, as a book.", "a .pdf file")
    text = "a chapter's id, a chapter file, or a folder; default: the whole course"
    sub.add_argument("names", nargs="*", metavar="ID", help=text)
    scenarios(sub, OF_SITE)
    sub.add_argument("--url", type=address, help="where the lab is published, for the links")
    sub.add_argument("--paper", choices=("a4", "letter"), default="a4", help="default: a4")

    text = "a .xml file for Moodle, a .zip for Canvas, or a .pdf"
    summary = "Write generated problems as a question bank, or on paper."
    sub = command("quizzing:quiz", summary, text)
    text = f"default: all of {', '.join(KINDS)}"
    sub.add_argument("kinds", nargs="*", metavar="PROBLEM", help=text)
    scenarios(sub, "write the problems in the notation of the site in this folder")
    sub.add_argument("--format", choices=SUFFIXES, help="default: from the file's name")
    text = "how many of each kind; default: 20, or 1 on paper"
    sub.add_argument("--variants", type=int, metavar="N", help=text)
    sub.add_argument("--seed", type=int, default=0, metavar="S", help="picks them; default: 0")
    sub.add_argument("--key", action="store_true", help="on paper, make the teacher's key")
    sub.add_argument("--paper", choices=("a4", "letter"), default="a4", help="default: a4")

    summary = "Turn answer records into marks and a class report."
    sub = command("grading:grade", summary, "the CSV file")
    text = "an answer record, a folder of them, or the zip from Moodle or Canvas"
    sub.add_argument("records", nargs="+", type=Path, metavar="RECORD", help=text)
    text = "also write what the class got wrong, as a .html file"
    sub.add_argument("--report", type=Path, metavar="FILE", help=text)
    sub.add_argument("--url", type=address, help="where the lab is published, for the links")
    sub.add_argument("--names", action="store_true", help="name the students in the report")
    text = "a .png, .svg or .pdf file; default, with no report: NAME-chart.png beside the CSV"
    sub.add_argument("--chart", type=Path, metavar="FILE", help=text)
    scenarios(sub, "your own scenario files, to compare with the copies in the records")
    text = "also write a row for each student; with --roster, the sheet when it is filled in"
    sub.add_argument("--totals", type=Path, metavar="FILE", help=text)
    text = "the course's own grade sheet, as CSV"
    sub.add_argument("--roster", type=Path, metavar="FILE", help=text)
    sub.add_argument("--column", metavar="NAME", help="the sheet's column for the marks")
    text = "settle an uncertain match; the command prints the words to use"
    sub.add_argument("--decide", nargs=2, action="append", metavar=("KEY", "CHOICE"), help=text)
    homework(sub, "what was set; default: what most records say", "default: the commonest")

    sub = command("fitting:fit", "Train on a table and print the readouts.")
    sub.add_argument("file", type=Path, metavar="FILE", help="CSV, TSV, .xlsx, ARFF or LIBSVM")
    roles = {"x": "first input", "y": "second input", "label": "labels, or the number to predict"}
    for name, role in roles.items():
        text = f"the column of the {role}, by name or by number from 1"
        sub.add_argument(f"--{name}", metavar="COL", help=text)
    text = "the inputs, in place of --x and --y: by name or number; default: all usable"
    sub.add_argument("--columns", metavar="all|A,B,C", help=text)
    text = "the classes to keep, negative first, or one against the rest; default: all"
    sub.add_argument("--classes", metavar="A,B", help=text)
    text = "whether the first row holds the columns' names; default: as it looks"
    sub.add_argument("--header", action=argparse.BooleanOptionalAction, help=text)
    sub.add_argument("--sheet", metavar="NAME", help="a workbook's, by name or by number from 1")
    text = "choose C or λ and the kernel's parameter by cross-validation, then test once"
    sub.add_argument("--tune", action="store_true", help=text)
    sub.add_argument("--json", action="store_true", help="print one JSON object")
    add_setting_flags(sub, "settings", FIT_SETTINGS, FIT_SETTINGS)
    return parser


def _run(words: list[str]) -> int:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words = ["serve", *words]
    try:
        arguments = make_parser().parse_args(words)
    except SystemExit as stop:
        return int(stop.code or 0)
    return resolve_name(f"kernellab.desktop.{arguments.run}")(arguments)


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):  # not every console can show “γ”
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _run(attach_values(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except USER_ERRORS as error:
        warn(explain(error))
    except MemoryError:
        warn("There is not enough memory for this. Try something smaller.")
    except Exception as error:
        report_fault(error)
    except KeyboardInterrupt:
        return 130
    return 1
