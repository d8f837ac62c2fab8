"""The trick as arithmetic: k(x, z) worked out directly, beside φ(x)·φ(z) term by term."""

import math
from typing import Any, Literal, NotRequired, TypedDict

import numpy as np

from kernellab.core.kernels import RBF, Kernel
from kernellab.core.support.arrays import Array
from kernellab.core.views.approximations import fourier_features, taylor_terms
from kernellab.core.views.directions import coordinates
from kernellab.lab.jobs import Job
from kernellab.lab.kernels import row_of
from kernellab.lab.session import Session
from kernellab.lab.wire import Numbers, Settings

MOST_DEGREE = 60
MOST_WAVES = 4096


class Term(TypedDict):
    label: str
    cells: list[float]


class Series(TypedDict):
    """The sum of the first so many terms, for each count."""

    counts: Numbers
    sums: Numbers


class Explicit(TypedDict):
    kind: Literal["finite", "taylor", "fourier"]
    terms: list[Term]
    sum: float
    work: str
    series: NotRequired[Series]


class Direct(TypedDict):
    lines: list[str]
    value: float
    work: str


class BothRoutes(TypedDict):
    ids: list[int]
    pair: list[list[float]]
    direct: Direct
    explicit: NotRequired[Explicit]
    psd: bool  # if not, there is no φ; if so, there may be one that the lab cannot write out


def _products(labels: list[str], phi: Array) -> list[Term]:
    rows = zip(labels, *phi.tolist(), strict=True)
    return [{"label": label, "cells": [a, b, a * b]} for label, a, b in rows]


def feature_labels(kernel: Kernel, p: int) -> list[str]:
    """The name of each coordinate of a finite φ, or its number if the kernel names none."""
    named = [direction.label for direction in coordinates(kernel, p)]
    return named + [f"φ{k + 1}" for k in range(len(named), int(kernel.feature_dimension(p)))]


def _finite(kernel: Kernel, pair: Array) -> Explicit:
    phi, labels = kernel.features(pair), feature_labels(kernel, pair.shape[1])
    # Each coordinate but the constant takes one multiplication from an earlier one.
    lifting = 0 if np.array_equal(phi, pair) else 2 * sum("x" in label for label in labels)
    return {
        "kind": "finite",
        "terms": _products(labels, phi),
        "sum": float(phi[0] @ phi[1]),
        "work": f"{len(labels)} coordinates a point, and {lifting + len(labels)} multiplications",
    }


def _taylor(kernel: RBF, pair: Array, degree: int) -> Explicit:
    terms, p = taylor_terms(kernel, pair[0], pair[1], MOST_DEGREE), pair.shape[1]
    sums, size = np.cumsum(terms), math.comb(degree + p, p)
    return {
        "kind": "taylor",
        "terms": [
            {
                "label": f"{k}",
                "cells": [float(math.comb(k + p - 1, k)), terms.item(k), sums.item(k)],
            }
            for k in range(degree + 1)
        ],
        "series": {"counts": np.arange(MOST_DEGREE + 1, dtype=np.int32), "sums": sums},
        "sum": sums.item(degree),
        "work": f"{size:,} coordinates a point, {3 * size:,} multiplications and 2 exponentials",
    }


def _fourier(kernel: RBF, pair: Array, waves: int) -> Explicit:
    phi = fourier_features(kernel, pair, MOST_WAVES)
    counts = np.arange(1, MOST_WAVES + 1, dtype=np.int32)
    sums = np.cumsum(phi[0] * phi[1]) * MOST_WAVES / counts  # the estimate from the first D waves
    first = phi[:, : min(waves, 50)] * math.sqrt(MOST_WAVES / waves)
    multiplications = (2 * pair.shape[1] + 3) * waves
    return {
        "kind": "fourier",
        "terms": _products([f"wave {k + 1}" for k in range(first.shape[1])], first),
        "series": {"counts": counts, "sums": sums},
        "sum": sums.item(waves - 1),
        "work": f"{waves:,} coordinates a point, {multiplications:,} multiplications "
        f"and {2 * waves:,} cosines",
    }


def default_pair(X: Array) -> list[int]:
    """Two points that are alike, but not so alike that there is nothing to work out."""
    first = int(np.argsort(((X - X.mean(axis=0)) ** 2).sum(axis=1))[len(X) // 4])
    return [first, int(np.argsort(((X - X[first]) ** 2).sum(axis=1))[max(1, len(X) // 8)])]


def trick(
    session: Session, settings: Settings, ids: list[int], series: str, terms: int
) -> Job[BothRoutes]:
    """Both routes for the chosen points. `terms` is RBF's top degree, or its number of waves."""
    trained = yield from session.trained(settings)
    kernel: Any = trained.kernel
    points, row = trained.points, row_of(kernel)
    rows = [found for found in map(points.row, ids) if found is not None][-2:]
    rows += [other for other in default_pair(points.X) if other not in rows][: 2 - len(rows)]
    rows += rows[: 2 - len(rows)]
    pair = points.X[rows]
    lines, work = row.working(kernel, pair[0], pair[1])
    result: BothRoutes = {
        "ids": points.ids[rows].tolist(),
        "pair": pair.tolist(),
        "direct": {"lines": lines, "value": kernel(pair).item(0, 1), "work": work},
        "psd": trained.fit.psd,
    }
    if row.has_series and series == "fourier":
        result["explicit"] = _fourier(kernel, pair, min(max(terms, 1), MOST_WAVES))
    elif row.has_series:
        result["explicit"] = _taylor(kernel, pair, min(max(terms, 0), MOST_DEGREE))
    elif kernel.has_features(points.inputs):
        result["explicit"] = _finite(kernel, pair)
    return result
