"""One press of Run, in the second worker. This is the only place that executes a student's code."""

import builtins
import io
import json
import linecache
import math
import sys
import time
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import partial
from typing import Any, TypedDict

import numpy as np

from kernellab.core.safeguards.errors import InputError
from kernellab.homework.exercises.checking import Failed, Program, Verdicts, judge, own_traceback
from kernellab.homework.exercises.pictures import DRAWINGS, Options, Plotted, draw
from kernellab.homework.exercises.tasks import exercise_called, module_of

FILENAME = "your code"
MAX_SHOWN = 10_000  # characters of output
MAX_PRINTED = 500_000
MAX_BURST = 20  # messages in half a second
SHARED = (builtins, math, np, np.linalg)  # the checks use these too


class OutputLimit(BaseException):
    """Not an `Exception`, so that a student's `except Exception` does not swallow it."""


STOPS: dict[type[BaseException], str] = {
    KeyboardInterrupt: "Your code ran for too long, and was stopped. Is there an endless loop?",
    OutputLimit: "Your code printed too much, and was stopped. Is a print inside an endless loop?",
    MemoryError: "Your code ran out of memory, and was stopped. Is an array or a list too large?",
    SystemExit: "Your code called exit. Return the answer instead.",
    SyntaxError: "Python cannot read your code.",
}


class RunReport(TypedDict, total=False):
    """One message to the page. Each has one field."""

    printed: str
    report: Verdicts
    picture: Plotted
    undrawn: str  # why there is no picture
    is_spent: bool  # the last message: whether this Python had better be replaced


class Output(io.TextIOBase):
    """Sends text at once, since the worker may be killed. Very frequent writes go in batches."""

    def __init__(self, show: Callable[[str], None]) -> None:
        self._show, self._count, self._held, self._shown_at = show, 0, "", [-math.inf] * MAX_BURST

    def write(self, text: str) -> int:
        room, self._count = MAX_SHOWN - self._count, self._count + len(text)
        if text and room >= 0:
            self._held += text if len(text) <= room else f"{text[:room]}\n… The rest is left out."
        if time.perf_counter() - self._shown_at[-MAX_BURST] > 0.5:
            self.send_held()
        if self._count > MAX_PRINTED:
            raise OutputLimit
        return len(text)

    def send_held(self) -> None:
        if self._held:
            self._show(self._held)
            self._shown_at.append(time.perf_counter())
        self._held = ""


class Discard(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


@contextmanager
def _restoring_state() -> Iterator[None]:
    """Undo changes to shared modules and settings, such as `np.sum = 0`, on leaving the block."""
    before, depth = [dict(vars(module)) for module in SHARED], sys.getrecursionlimit()
    with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"), np.printoptions():
        try:
            yield
        finally:
            for module, names in zip(SHARED, before, strict=True):
                module.__dict__.update(names)
            sys.setrecursionlimit(depth)


def _no_input(*prompt: object) -> str:
    raise RuntimeError("There is no input here. The checks call your function.")


def _define(code: str, name: str) -> Callable[..., Any]:
    linecache.cache[FILENAME] = (len(code), None, code.splitlines(keepends=True), FILENAME)
    names: dict[str, Any] = {"__name__": "__main__", "input": _no_input}
    with _restoring_state():
        exec(compile(code, FILENAME, "exec", dont_inherit=True), names)
    if not callable(names.get(name)):
        raise Failed(f"Your code must define a function called {name}.")
    return names[name]


def _as_failure(error: BaseException) -> Failed:
    """Explain an error that the checks did not catch."""
    traceback.clear_frames(error.__traceback__)
    text = next((text for kind, text in STOPS.items() if isinstance(error, kind)), "")
    if isinstance(error, ModuleNotFoundError):
        text = "Only NumPy, kernellab and Python's standard library can be imported here."
    trace, line = own_traceback(error, FILENAME)
    if isinstance(error, KeyboardInterrupt | OutputLimit):  # their names would only puzzle
        trace = trace.rpartition("\n")[0]
    return Failed(text or "Your code stopped with an error.", trace=trace, line=line)


def run(name: str, code: str, options: Options, send: Callable[[RunReport], None]) -> None:
    """Run the code. Send the page what it prints, then the report, and then the picture."""
    exercise, drawing = exercise_called(name), DRAWINGS[name]
    options = {key: options.get(key, values[0]) for key, values in drawing.options.items()}
    data, output = drawing.dataset(options), Output(lambda text: send({"printed": text}))
    try:
        with _restoring_state(), redirect_stdout(output), redirect_stderr(output):
            program = Program(_define(code, exercise.function), FILENAME, data.X)
            report = judge(exercise, program)
    except BaseException as error:
        failure = error if isinstance(error, Failed) else _as_failure(error)
        output.send_held()
        checks = dict.fromkeys(exercise.checks, False)
        send({"report": {"checks": checks, "finding": failure.finding}})
        return send({"is_spent": isinstance(error, MemoryError)})
    output.send_held()
    send({"report": report})

    # A program that passed may differ from ours by rounding, which is not worth a second line.
    worked = getattr(module_of(name), "worked", None) if report["finding"] else None
    is_spent = False
    try:
        with _restoring_state(), redirect_stdout(Discard()), redirect_stderr(Discard()):
            picture = draw(drawing, program, worked and partial(worked, ()), data, options)
        send({"picture": picture})
    except (Failed, InputError) as error:
        send({"undrawn": str(error)})
    except KeyboardInterrupt:
        send({"undrawn": "Your function is too slow to draw with. Try it with fewer loops."})
    except BaseException as error:
        send({"undrawn": str(_as_failure(error))})
        is_spent = isinstance(error, MemoryError)
    send({"is_spent": is_spent})


def run_for_page(request: str, post: Callable[[str], None]) -> None:
    """`run` with JSON in and out, so that the page gets no object that the code has made."""
    run(**json.loads(request), send=lambda message: post(json.dumps(message)))
