"""The trick as arithmetic: k(x, z) worked out directly, beside φ(x)·φ(z) term by term."""

import math
from typing import Any, Literal, NotRequired, TypedDict

import numpy as np

import kernellab
from kernellab.core.fast.features import features_of
from kernellab.core.kernels import RBF, Kernel, Polynomial
from kernellab.core.support.arrays import Array
from kernellab.core.views.approximations import fourier_features, taylor_terms
from kernellab.core.views.directions import coordinates
from kernellab.lab.jobs import Job
from kernellab.lab.kernels import row_of
from kernellab.lab.kernels.substring_matches import Matching, matching
from kernellab.lab.session import Session, require_points
from kernellab.lab.wire import Numbers, Settings

MAX_DEGREE = 60
MAX_WAVES = 4096
MAX_WAVE_VALUES = 4_000_000
# Of a finite φ on many inputs: how many coordinates are listed, and how many are built.
LISTED, MAX_BUILT, MAX_BUILT_QUICKLY = 5, 10_000, 2_000_000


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
    rest: NotRequired[Term]  # what the coordinates that are not listed add


class Direct(TypedDict):
    lines: list[str]
    value: float
    work: str


class BothRoutes(TypedDict):
    ids: list[int]
    pair: list[list[float]]
    direct: Direct
    explicit: NotRequired[Explicit]
    too_many: NotRequired[str]  # coordinates, where a finite φ is not built
    matching: NotRequired[Matching]  # for strings, in place of the working and of `explicit`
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


def _finite_and_wide(kernel: Kernel, pair: Array) -> Explicit | None:
    """Every coordinate is built, and a few that are not 0 are listed."""
    p = pair.shape[1]
    size = int(kernel.feature_dimension(p))
    if isinstance(kernel, Polynomial) and size <= MAX_BUILT_QUICKLY:
        a, b = map(features_of(kernel, p), pair)
    elif size <= MAX_BUILT or kernel.is_linear:
        a, b = kernel.features(pair)
    else:
        return None
    named = [(one.label, one(pair)) for one in coordinates(kernel, p)]
    named = [(label, values) for label, values in named if values.all()][:LISTED]
    listed = np.array([values for _, values in named]).reshape(-1, 2).T
    total = float(kernel.require_finite(a @ b))
    return {
        "kind": "finite",
        "terms": _products([label for label, _ in named], listed),
        "rest": {
            "label": f"{size - len(named):,} {'others' if named else 'coordinates'}",
            "cells": [total - float(listed[0] @ listed[1])],
        },
        "sum": total,
        "work": f"{size:,} coordinates a point, and {size * (1 if kernel.is_linear else 3):,} "
        "multiplications" + " or so" * (not kernel.is_linear),
    }


def _taylor(kernel: RBF, pair: Array, degree: int) -> Explicit:
    terms, p = taylor_terms(kernel, pair[0], pair[1], MAX_DEGREE), pair.shape[1]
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
        "series": {"counts": np.arange(MAX_DEGREE + 1, dtype=np.int32), "sums": sums},
        "sum": sums.item(degree),
        "work": f"{size:,} coordinates a point, {3 * size:,} multiplications and 2 exponentials",
    }


def _fourier(kernel: RBF, pair: Array, waves: int) -> Explicit:
    limit = min(MAX_WAVES, MAX_WAVE_VALUES // pair.shape[1])
    phi, waves = fourier_features(kernel, pair, limit), min(max(waves, 1), limit)
    counts = np.arange(1, limit + 1, dtype=np.int32)
    sums = np.cumsum(phi[0] * phi[1]) * limit / counts  # the estimate from the first D waves
    first = phi[:, : min(waves, 50)] * math.sqrt(limit / waves)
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
    if len(X) == 1:
        return [0, 0]
    if X.ndim == 1:  # strings: the first, and the one with which it shares most pairs of letters
        return [0, int(np.argsort(-kernellab.Spectrum(2)(X[:1], X[1:])[0], kind="stable")[0]) + 1]
    first = int(np.argsort(((X - X.mean(axis=0)) ** 2).sum(axis=1))[len(X) // 4])
    return [first, int(np.argsort(((X - X[first]) ** 2).sum(axis=1))[max(1, len(X) // 8)])]


def trick(
    session: Session, settings: Settings, ids: list[int], series: str, terms: int
) -> Job[BothRoutes]:
    """Both routes for the chosen points. `terms` is RBF's top degree, or its number of waves."""
    trained = yield from session.trained(settings)
    kernel: Any = trained.kernel
    points, row = trained.points, row_of(kernel)
    require_points(points)
    rows = [found for found in map(points.row, ids) if found is not None][-2:]
    usual = points.pair_rows[default_pair(points.X[points.pair_rows])].tolist()
    rows += [other for other in usual if other not in rows][: 2 - len(rows)]
    rows += rows[: 2 - len(rows)]
    pair = points.X[rows]
    lines, work = row.working(kernel, pair[0], pair[1])
    result: BothRoutes = {
        "ids": points.ids[rows].tolist(),
        "pair": pair.tolist() if points.in_sight else [],
        "direct": {"lines": lines, "value": kernel(pair).item(0, 1), "work": work},
        "psd": trained.fit.psd,
    }
    if points.form == "strings":
        result["matching"] = matching(kernel, points.X, pair)
    elif row.has_series and series == "fourier":
        result["explicit"] = _fourier(kernel, pair, terms)
    elif row.has_series:
        result["explicit"] = _taylor(kernel, pair, min(max(terms, 0), MAX_DEGREE))
    elif kernel.has_features(points.inputs):
        if explicit := (_finite if points.in_sight else _finite_and_wide)(kernel, pair):
            result["explicit"] = explicit
        else:
            result["too_many"] = f"{kernel.feature_dimension(points.inputs):,}"
    return result
