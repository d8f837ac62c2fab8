"""What the two routes cost: counted for every degree, and timed for one.

The count is of numbers computed and kept: n × D features against n × n kernel values.
"""

import time
from collections.abc import Callable
from functools import partial
from typing import NotRequired, TypedDict

import numpy as np

from kernellab.core.fast.features import features_of, quick_features
from kernellab.core.kernels import Polynomial
from kernellab.core.support.arrays import Array
from kernellab.core.support.draws import Draws
from kernellab.lab.data.points import Points
from kernellab.lab.data.sources import load_points
from kernellab.lab.jobs import Job
from kernellab.lab.session import require_form
from kernellab.lab.settings import SETTINGS
from kernellab.lab.wire import Settings

MAX_BYTES = 256_000_000  # of features, well inside what a browser tab can hold
# Real points' features are built one point at a time, and dropped. This many take a few seconds.
MAX_STREAMED = 1_000_000_000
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
    streamed: bool  # whether each point's features were dropped before the next's were built


def inputs_counted(settings: Settings, points: Points) -> int:
    """The points' own number of inputs, unless they are drawn and `inputs` asks for more."""
    is_raised = points.in_sight and settings["inputs"] != SETTINGS["inputs"].default
    return settings["inputs"] if is_raised else points.inputs


def _problem(settings: Settings) -> tuple[Points, int, int]:
    """The points, and how many points and inputs to count. With many classes, the chosen pair's."""
    points = load_points(settings).two_class
    require_form(points, "cost")
    return points, max(1, len(points.ids)), inputs_counted(settings, points)


def cost(settings: Settings) -> Counts:
    """The trick pays from the first degree at which a point has more features than K has rows."""
    _, n, inputs = _problem(settings)
    dimensions = [Polynomial(d, settings["coef0"]).feature_dimension(inputs) for d in DEGREES]
    return {
        "n": n,
        "inputs": inputs,
        "degrees": list(DEGREES),
        "dimensions": [float(size) for size in dimensions],
        "texts": [f"{size:,}" for size in dimensions],
        "pays_from": next((d for d in DEGREES if dimensions[d - 1] > n), None),
    }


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


def _streamed(kernel: Polynomial, X: Array) -> Job[tuple[float, Array]]:
    """Seconds to build every point's features, and their inner products with the first point's."""
    phi, spent, products = features_of(kernel, X.shape[1]), 0.0, np.empty(len(X))
    first = phi(X[0])
    for row, x in enumerate(X):
        yield {"stage": "Building the features", "share": row / len(X)}
        start = time.perf_counter()
        features = phi(x)
        spent += time.perf_counter() - start
        products[row] = features @ first
    return spent, products


def race(settings: Settings) -> Job[Race]:
    """Build Φ and build K, and check that they agree. The points are the data's own if those are
    wide, and otherwise random."""
    points, n, inputs = _problem(settings)
    kernel = Polynomial(settings["degree"], abs(settings["coef0"]))
    is_real = len(points.ids) > 0 and not points.in_sight
    X = points.X if is_real else Draws(0).normal(n, inputs) / inputs**0.5
    seconds, K = yield from _timed(partial(kernel.values, X, X))
    result: Race = {
        "kernel": {"bytes": 8.0 * n * n, "seconds": seconds},
        "explicit": {"bytes": 8.0 * n * kernel.feature_dimension(inputs)},
        "limit": MAX_BYTES,
        "streamed": False,
    }
    kernel.require_finite(K)
    explicit = result["explicit"]
    if explicit["bytes"] <= MAX_BYTES:
        explicit["seconds"], phi = yield from _timed(partial(quick_features, kernel, X))
        products = phi[:, 0] @ phi
    elif is_real and explicit["bytes"] <= min(8 * MAX_STREAMED, n * MAX_BYTES / 8):
        explicit["seconds"], products = yield from _streamed(kernel, X)
        result["streamed"] = True
    else:
        return result
    result["difference"] = float(np.abs(products - K[0]).max() / (np.abs(K[0]).max() or 1))
    return result
