"""Printing lines that may quote other people's files."""

import sys
import traceback
from collections.abc import Iterable
from pathlib import Path

from kernellab.core.safeguards.errors import InputError
from kernellab.desktop.writing import is_standard_output

USER_ERRORS = (InputError, OSError)  # what a user can put right; anything else is our fault


def _escaped(line: str) -> str:
    """Return the line with its control characters escaped, so that a terminal ignores them."""
    return "".join(c if c.isprintable() or c == "\n" else repr(c)[1:-1] for c in line)


def say(line: str = "") -> None:
    print(_escaped(line), flush=True)


def warn(line: str) -> None:
    print(f"kernellab: {_escaped(line)}", file=sys.stderr)


def report_written(line: str, written: Iterable[Path]) -> None:
    """Print the line. It goes to standard error if a file was written to standard output."""
    (warn if any(map(is_standard_output, written)) else say)(line)


def explain(error: Exception) -> str:
    """The error's message, without the "[Errno 2]" that the system's own errors start with."""
    if isinstance(error, OSError) and error.strerror:
        cause = error.strerror.rstrip(".")
        return f"{error.filename}: {cause}." if error.filename else f"{cause}."
    return str(error)


def report_fault(error: Exception) -> None:
    print(_escaped("".join(traceback.format_exception(error))), end="", file=sys.stderr)
    warn(
        "This is a fault in kernellab, not a mistake of yours. "
        "Please report it, with the command and the lines above."
    )
