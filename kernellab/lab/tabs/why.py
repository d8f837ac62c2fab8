"""Why this prediction: f(x) at one spot, as the training points' contributions plus b."""

from typing import NotRequired, TypedDict

import numpy as np

from kernellab.lab.jobs import Job
from kernellab.lab.session import Session
from kernellab.lab.tabs.trick import feature_labels
from kernellab.lab.wire import Numbers, Settings

SHOWN = 3  # points whose part in w is written out


class Assembly(TypedDict):
    """w, coordinate by coordinate, from the points' parts in it."""

    labels: list[str]
    parts: list[list[float]]
    rest: list[float]
    w: list[float]
    phi: list[float]
    score: float


class Votes(TypedDict):
    """The contributions come largest first."""

    spot: list[float]
    ids: Numbers
    weights: Numbers
    similarities: Numbers
    contributions: Numbers
    sum: float
    b: float
    f: float
    explicit: NotRequired[Assembly]


def why(session: Session, settings: Settings, spot: list[float]) -> Job[Votes]:
    """`spot` is in the user's units. On a line, its second number is not used."""
    trained = yield from session.trained(settings)
    fit, points, kernel = trained.fit, trained.points, trained.kernel
    x = points.seen(np.array([spot[: points.inputs]], dtype=np.float64))
    voters = np.flatnonzero(fit.weights)
    k = kernel(points.X[voters], x)[:, 0]
    order = np.argsort(-np.abs(fit.weights[voters] * k), kind="stable")
    voters, beta, k = voters[order], fit.weights[voters[order]], k[order]
    result: Votes = {
        "spot": spot,
        "ids": points.ids[voters].astype(np.int32),
        "weights": beta,
        "similarities": k,
        "contributions": beta * k,
        "sum": float(beta @ k),
        "b": fit.f.bias,
        "f": kernel.require_finite(fit.f(x)).item(),
    }
    if kernel.has_features(points.inputs) and len(voters):
        parts = beta[:, None] * kernel.features(points.X[voters])
        w, phi = parts.sum(axis=0), kernel.features(x)[0]
        w[np.abs(w) < 1e-12 * np.abs(parts).sum(axis=0)] = 0  # what cancels is zero, not 1e-16
        if not len(fit.f.weights):  # f is a constant
            w[:] = 0
        result["explicit"] = {
            "labels": feature_labels(kernel, points.inputs),
            "parts": parts[:SHOWN].tolist(),
            "rest": parts[SHOWN:].sum(axis=0).tolist(),
            "w": w.tolist(),
            "phi": phi.tolist(),
            "score": float(w @ phi),
        }
    return result
