"""What the two routes cost: counted for every degree, and timed for one.

The count is of numbers computed and kept: n × D features against n × n kernel values.
"""

import time
from collections.abc import Callable
from functools import partial
from typing import NotRequired, TypedDict

import numpy as np

from kernellab.core.kernels import Polynomial
from kernellab.core.support.arrays import Array
from kernellab.core.support.draws import Draws
from kernellab.lab.jobs import Job
from kernellab.lab.settings import SETTINGS
from kernellab.lab.sources import load_points
from kernellab.lab.wire import Settings

MOST_BYTES = 256_000_000  # of features, well inside what a browser tab can hold
DEGREES = range(1, int(SETTINGS["degree"].high) + 1)


class Counts(TypedDict):
    n: int
    inputs: int
    degrees: list[int]
    dimensions: list[float]
    texts: list[str]
    pays_from: int | None


class Timed(TypedDict):
    bytes: float
    seconds: NotRequired[float]  # left out when the route is declined


class Race(TypedDict):
    kernel: Timed
    explicit: Timed
    limit: int
    difference: NotRequired[float]


def _size(settings: Settings) -> tuple[int, int]:
    return max(1, len(load_points(settings).ids)), settings["inputs"]


def cost(settings: Settings) -> Counts:
    """The trick pays from the first degree at which a point has more features than K has rows."""
    n, inputs = _size(settings)
    dimensions = [Polynomial(d, settings["coef0"]).feature_dimension(inputs) for d in DEGREES]
    return {
        "n": n,
        "inputs": inputs,
        "degrees": list(DEGREES),
        "dimensions": [float(size) for size in dimensions],
        "texts": [f"{size:,}" for size in dimensions],
        "pays_from": next((d for d in DEGREES if dimensions[d - 1] > n), None),
    }


def quick_features(kernel: Polynomial, X: Array) -> Array:
    """`kernel.features(X).T` up to the order of its rows, a block at a time for a fair race."""
    inputs = np.vstack([X.T, np.full((int(kernel.coef0 > 0), len(X)), abs(kernel.coef0) ** 0.5)])
    # The monomials of one degree, ordered by their last input; ends[j] of them use inputs 0 … j.
    rows, ends = inputs, np.arange(1, len(inputs) + 1)
    repeats = np.ones(len(inputs))  # of each monomial's last input
    for degree in range(2, kernel.degree + 1):
        grown, counts = np.empty((ends.sum(), len(X))), np.ones(ends.sum())
        start = previous = 0
        for x, end in zip(inputs, ends.tolist(), strict=True):
            block = slice(start, start + end)
            counts[block][previous:] += repeats[previous:end]
            np.multiply(rows[:end], x, out=grown[block])
            grown[block] *= np.sqrt(degree / counts[block])[:, None]
            start, previous = start + end, end
        rows, ends, repeats = grown, np.cumsum(ends), counts
    return rows


def _timed(work: Callable[[], Array]) -> Job[tuple[float, Array]]:
    """Seconds for one run. Browsers blur their clocks, so quick work is repeated."""
    spent, runs = 0.0, 0
    while True:
        yield {"stage": "Timing"}
        start = time.perf_counter()
        result = work()
        spent, runs = spent + time.perf_counter() - start, runs + 1
        if spent > 0.1 or runs == 2000:
            return spent / runs, result


def race(settings: Settings) -> Job[Race]:
    """Build Φ and build K for n random points, and check that they agree."""
    (n, inputs), kernel = _size(settings), Polynomial(settings["degree"], abs(settings["coef0"]))
    X = Draws(0).normal(n, inputs) / inputs**0.5
    seconds, K = yield from _timed(partial(kernel.values, X, X))
    result: Race = {
        "kernel": {"bytes": 8.0 * n * n, "seconds": seconds},
        "explicit": {"bytes": 8.0 * n * kernel.feature_dimension(inputs)},
        "limit": MOST_BYTES,
    }
    if result["explicit"]["bytes"] <= MOST_BYTES:
        result["explicit"]["seconds"], phi = yield from _timed(partial(quick_features, kernel, X))
        result["difference"] = float(np.abs(phi[:, 0] @ phi - K[0]).max() / np.abs(K[0]).max())
    return result
