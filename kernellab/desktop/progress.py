"""A line on the terminal that shows how long work is getting on."""

import shutil
import sys
import time

from kernellab.lab.jobs import Job, T, finish
from kernellab.lab.wire import Progress

QUIET_SECONDS = 1.0  # work that ends sooner shows nothing
REFRESH_SECONDS = 0.2
_CLEAR_LINE = "\r\x1b[K"


def finish_with_progress(job: Job[T]) -> T:
    """Run a job to its end. If standard error is a terminal, its progress is shown there."""
    return finish(_shown(job) if sys.stderr.isatty() else job)


def _shown(job: Job[T]) -> Job[T]:
    """The same job, which keeps one line up to date and clears it at the end."""
    start = time.monotonic()
    due, is_drawn = start + QUIET_SECONDS, False
    latest: Progress = {}
    try:
        while True:
            try:
                latest = next(job) or latest
            except StopIteration as stop:
                return stop.value
            if (now := time.monotonic()) >= due:
                due, is_drawn = now + REFRESH_SECONDS, True
                line = _describe(latest, now - start)[: shutil.get_terminal_size().columns - 1]
                print(_CLEAR_LINE + line, end="", file=sys.stderr, flush=True)
            yield None
    finally:
        if is_drawn:
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)


def _describe(progress: Progress, seconds: float) -> str:
    """Return a line such as "Training: 40%, 1,200 steps, 3 s"."""
    parts = [f"{progress['share']:.0%}"] if "share" in progress else []
    parts += [f"{progress['steps']:,} steps"] if "steps" in progress else []
    return f"{progress.get('stage', 'Working')}: {', '.join([*parts, f'{seconds:.0f} s'])}"
