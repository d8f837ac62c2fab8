"""Long work is a generator. Each yield lets the worker show progress, or drop it for newer work."""

from collections.abc import Generator
from typing import Any, TypeVar

import numpy as np

T = TypeVar("T")
Data = dict[str, Any]  # what crosses to the page: plain values, and flat arrays
Job = Generator[Data | None, None, T]


def finish(job: Job[T]) -> T:
    """Run a job to its end, for callers with no page to keep alive."""
    with np.errstate(all="ignore"):
        while True:
            try:
                next(job)
            except StopIteration as stop:
                return stop.value


def staged(job: Job[T], stage: str, share: float) -> Job[T]:
    """Run a job as one part of a larger one, reporting the larger one's progress."""
    while True:
        try:
            next(job)
        except StopIteration as stop:
            return stop.value
        yield {"stage": stage, "share": share}
