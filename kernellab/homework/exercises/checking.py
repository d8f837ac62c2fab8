"""Calls a student's function, and says what went wrong in words that they can act on."""

import copy
import io
import traceback
from collections.abc import Callable, Mapping
from contextlib import ExitStack, redirect_stdout
from typing import Any, NamedTuple, TypedDict

import numpy as np

Values = np.ndarray[Any, Any]
Case = dict[str, Any]  # one call's arguments, in order
Named = Mapping[str, Any]
EMPTY: Named = {}
SHAPE_WORDS = ("broadcast", "matmul", "not aligned", "dimension")


class Finding(TypedDict):
    """What is wrong. `case` has the arguments of one call that shows it, and `seen` its results."""

    text: str
    case: list[tuple[str, str]]
    seen: list[tuple[str, str]]
    traceback: str
    line: int  # in the student's code, or 0
    slips: list[str]  # the ids of the known slips that explain it


class Verdicts(TypedDict):
    checks: dict[str, bool]
    finding: Finding | None


def written(value: Any) -> str:
    """Return the value as text, to four significant digits, and shortened if it is large."""
    if not isinstance(value, np.ndarray | float):
        return repr(value)
    style: Any = {"all": lambda number: f"{number + 0:.4g}"}
    return np.array2string(
        np.asarray(value), 60, separator=", ", formatter=style, threshold=30, edgeitems=2
    )


class Failed(Exception):
    def __init__(
        self, text: str, case: Named = EMPTY, seen: Named = EMPTY, trace: str = "", line: int = 0
    ) -> None:
        super().__init__(text)
        given, found = ([(name, written(one[name])) for name in one] for one in (case, seen))
        self.finding = Finding(
            text=text, case=given, seen=found, traceback=trace, line=line, slips=[]
        )


def own_traceback(error: BaseException, filename: str) -> tuple[str, int]:
    """Return the traceback with only the lines of that file, and the number of the last line."""
    frames = [one for one in traceback.extract_tb(error.__traceback__) if one.filename == filename]
    lines = traceback.StackSummary.from_list(frames[-50:]).format()
    whole = traceback.TracebackException.from_exception(error, limit=0)
    text = "".join([*lines, *whole.format_exception_only()])
    line = frames[-1].lineno if frames else getattr(error, "lineno", 0)
    return text.replace(f'  File "{filename}", line', "Line").rstrip()[-4000:], line or 0


class Program:
    """The student's function. It is given copies, so that it may change its arguments."""

    def __init__(self, function: Callable[..., Any], filename: str, points: Any = None) -> None:
        self.function, self.filename = function, filename
        self.points = points  # those of the picture, for a check that has no cases of its own

    def __call__(self, **case: Any) -> Values:
        try:
            result = self.function(*map(copy.copy, case.values()))
        except MemoryError:
            raise
        except Exception as error:
            trace, line = own_traceback(error, self.filename)
            raise Failed(_explain_error(error, line, case), case, {}, trace, line) from None
        if result is None or result is ...:
            raise Failed(f"Your function returned {result}. It must end by returning its answer.")
        try:
            values = np.array(result)
        except ValueError:
            raise Failed("Your function returned parts of different lengths.", case) from None
        if values.dtype.kind not in "biuf":
            found = f"{result!r:.80}"
            raise Failed(f"Your function must return real numbers, but returned {found}.", case)
        return values.astype(float)


def _explain_error(error: Exception, line: int, case: Case) -> str:
    if isinstance(error, TypeError) and not line:
        return f"Your function must take these arguments, in this order: {', '.join(case)}."
    text = "Your function stopped with an error."
    if isinstance(error, ValueError) and any(word in str(error) for word in SHAPE_WORDS):
        shapes = [f"{name} is {one.shape}" for name, one in case.items() if hasattr(one, "shape")]
        return f"Two shapes do not fit together. In this case {', '.join(shapes)}."
    if (isinstance(error, TypeError) and "for ^" in str(error)) or "bitwise_xor" in str(error):
        return f"{text} In Python a power is written **, not ^."
    return text


Check = Callable[[Program], None]  # it raises `Failed`


class Exercise(NamedTuple):
    function: str  # the name of the one to write
    task: str  # in the prose of a chapter
    starter: str
    hints: tuple[str, ...]
    checks: dict[str, Check]
    praise: str


def judge(exercise: Exercise, program: Program) -> Verdicts:
    """Run every check. Printing stops at the first failure, so the last lines are about it."""
    report = Verdicts(checks={}, finding=None)
    with np.errstate(all="ignore"), ExitStack() as redirects:
        for name, check in exercise.checks.items():
            try:
                check(program)
                report["checks"][name] = True
            except Failed as failure:
                report["checks"][name] = False
                report["finding"] = report["finding"] or failure.finding
                redirects.enter_context(redirect_stdout(io.StringIO()))
    return report
