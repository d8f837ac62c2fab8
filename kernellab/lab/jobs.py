"""Long work is a generator. Each yield lets the worker show progress, or drop it for newer work."""

from collections.abc import Generator
from typing import TypeVar

import numpy as np

from kernellab.lab.wire import Progress

T = TypeVar("T")
Job = Generator[Progress | None, None, T]


def as_job(outcome: T | Job[T]) -> Job[T]:
    """For callers of a function that is a job only if its work is long."""
    return (yield from outcome) if isinstance(outcome, Generator) else outcome


def finish(job: Job[T]) -> T:
    """Run a job to its end, for callers with no page to keep alive."""
    with np.errstate(all="ignore"):
        while True:
            try:
                next(job)
            except StopIteration as stop:
                return stop.value


def staged(job: Job[T], progress: Progress | None) -> Job[T]:
    """Run a job as one part of a larger one, reporting the larger one's progress."""
    while True:
        try:
            next(job)
        except StopIteration as stop:
            return stop.value
        yield progress
