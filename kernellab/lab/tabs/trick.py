"""The trick as arithmetic: k(x, z) worked out directly, beside φ(x)·φ(z) term by term."""

import math

import numpy as np

from kernellab.core.kernels import RBF, Kernel, Laplacian, Linear, Polynomial, Sigmoid
from kernellab.core.support.arrays import Array
from kernellab.core.views.approximations import fourier_features, taylor_terms
from kernellab.core.views.directions import SUPERSCRIPTS, coordinates
from kernellab.lab.jobs import Data
from kernellab.lab.session import Trained

MOST_DEGREE = 60
MOST_WAVES = 4096


def _show(value: float | Array) -> str:
    """A number as it would stand in a product: in brackets when negative."""
    return f"(−{-value:.4g})" if value < 0 else f"{value:.4g}"


def _direct(kernel: Kernel, x: Array, z: Array) -> tuple[list[str], str]:
    """The lines of working, and the work that they took."""
    dot = f"x·z = {_show(x[0])} × {_show(z[0])} + {_show(x[1])} × {_show(z[1])} = {_show(x @ z)}"
    d = np.abs(x - z)
    match kernel:
        case Linear():
            return [dot], "2 multiplications"
        case Polynomial(degree=degree, coef0=coef0):
            power = f"({_show(x @ z)} + {_show(coef0)}){str(degree).translate(SUPERSCRIPTS)}"
            return [dot, f"k = {power}"], f"{1 + degree} multiplications"
        case RBF(gamma=gamma):
            distance = f"‖x − z‖² = {_show(d[0])}² + {_show(d[1])}² = {_show(d @ d)}"
            return [distance, f"k = exp(−{gamma:g} × {_show(d @ d)})"], (
                "3 multiplications and 1 exponential"
            )
        case Laplacian(gamma=gamma):
            distance = f"‖x − z‖₁ = {_show(d[0])} + {_show(d[1])} = {_show(d.sum())}"
            return [distance, f"k = exp(−{gamma:g} × {_show(d.sum())})"], (
                "1 multiplication and 1 exponential"
            )
        case Sigmoid(gamma=gamma, coef0=coef0):
            return [dot, f"k = tanh({gamma:g} × {_show(x @ z)} + {_show(coef0)})"], (
                "3 multiplications and 1 tanh"
            )
    return [f"k = {kernel.get_params()['text']}"], "one pass through the formula"


def _finite(kernel: Kernel, pair: Array) -> Data:
    phi = kernel.features(pair)
    labels = [direction.label for direction in coordinates(kernel, 2)]
    # Each coordinate but the constant takes one multiplication from an earlier one.
    lifting = 0 if isinstance(kernel, Linear) else 2 * sum("x" in label for label in labels)
    return {
        "kind": "finite",
        "terms": [
            {"label": label, "x": a, "z": b, "product": a * b}
            for label, a, b in zip(labels, *phi.tolist(), strict=True)
        ],
        "sum": float(phi[0] @ phi[1]),
        "work": f"{len(labels)} coordinates a point, and {lifting + len(labels)} multiplications",
    }


def _taylor(kernel: RBF, pair: Array, degree: int) -> Data:
    terms = taylor_terms(kernel, pair[0], pair[1], MOST_DEGREE)
    sums, size = np.cumsum(terms), math.comb(degree + 2, 2)
    return {
        "kind": "taylor",
        "terms": [
            {"label": f"degree {k}", "count": k + 1, "product": terms.item(k), "sum": sums.item(k)}
            for k in range(degree + 1)
        ],
        "counts": list(range(MOST_DEGREE + 1)),
        "sums": sums,
        "sum": sums.item(degree),
        "work": f"{size:,} coordinates a point, {3 * size:,} multiplications and 2 exponentials",
    }


def _fourier(kernel: RBF, pair: Array, waves: int) -> Data:
    phi = fourier_features(kernel, pair, MOST_WAVES)
    counts = np.arange(1, MOST_WAVES + 1)
    sums = np.cumsum(phi[0] * phi[1]) * MOST_WAVES / counts  # the estimate from the first D waves
    first = phi[:, : min(waves, 50)] * math.sqrt(MOST_WAVES / waves)
    return {
        "kind": "fourier",
        "terms": [
            {"label": f"wave {k + 1}", "x": a, "z": b, "product": a * b}
            for k, (a, b) in enumerate(first.T.tolist())
        ],
        "counts": counts.astype(np.int32),
        "sums": sums,
        "sum": sums.item(waves - 1),
        "work": f"{waves:,} coordinates a point, {7 * waves:,} multiplications "
        f"and {2 * waves:,} cosines",
    }


def default_pair(trained: Trained) -> list[int]:
    """Two points that are alike, but not so alike that there is nothing to work out."""
    X = trained.points.X
    first = int(np.argsort(((X - X.mean(axis=0)) ** 2).sum(axis=1))[len(X) // 4])
    return [first, int(np.argsort(((X - X[first]) ** 2).sum(axis=1))[max(1, len(X) // 8)])]


def trick(trained: Trained, ids: list[int], series: str, terms: int) -> Data:
    """Both routes for the chosen points. `terms` is RBF's top degree, or its number of waves."""
    kernel, points = trained.require_model().kernel, trained.points
    rows = [row for row in map(points.row, ids) if row is not None][-2:]
    rows += [row for row in default_pair(trained) if row not in rows][: 2 - len(rows)]
    rows += rows[: 2 - len(rows)]
    pair = points.X[rows]
    lines, work = _direct(kernel, *pair)
    result: Data = {
        "ids": points.ids[rows].tolist(),
        "pair": pair.tolist(),
        "direct": {"lines": lines, "value": kernel(pair).item(0, 1), "work": work},
    }
    if isinstance(kernel, RBF) and series == "fourier":
        result["explicit"] = _fourier(kernel, pair, min(max(terms, 1), MOST_WAVES))
    elif isinstance(kernel, RBF):
        result["explicit"] = _taylor(kernel, pair, min(max(terms, 0), MOST_DEGREE))
    elif kernel.always_psd and kernel.feature_dimension(2) < math.inf:
        result["explicit"] = _finite(kernel, pair)
    return result
