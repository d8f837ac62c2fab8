"""Why this prediction: f(x) at one position, as the training points' contributions plus b."""

from typing import Any, Literal, NotRequired, TypedDict

import numpy as np

from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.core.support.extracts import LEVELS, read_pixels
from kernellab.lab.data.points import Items, Points, page_labels
from kernellab.lab.jobs import Job
from kernellab.lab.kernels.string_kernel import Spelling
from kernellab.lab.kernels.substring_matches import Matching, matching, shared_stretches
from kernellab.lab.picture.snapshot import Scores, describe_scores
from kernellab.lab.runs import Trained
from kernellab.lab.session import Session, require_points
from kernellab.lab.tabs.trick import feature_labels
from kernellab.lab.wire import Numbers, Settings

SHOWN = 3  # points whose part in w is written out
LISTED = 6  # voters that the page lists


class Assembly(TypedDict):
    """w, coordinate by coordinate, from the points' parts in it."""

    labels: list[str]
    parts: list[list[float]]
    rest: list[float]
    w: list[float]
    phi: list[float]
    score: float


class Decision(TypedDict):
    """How the two-class models together choose one of many classes."""

    scores: Scores
    winner: int  # its label


class Votes(TypedDict):
    """The contributions come largest first."""

    position: list[float]
    ids: Numbers
    weights: Numbers
    similarities: Numbers
    contributions: Numbers
    sum: float
    b: float
    f: float
    explicit: NotRequired[Assembly]
    decision: NotRequired[Decision]


class Ballot(TypedDict):
    """The votes on an x that no position in the picture can stand for."""

    votes: Votes
    source: Literal["given", "training", "test"]
    number: int  # its id, or its row among the test points
    label: float  # its own label or y, unless it was given
    item: NotRequired[Items]
    stretches: NotRequired[list[list[str]]]  # of the first voters: see `shared_stretches`
    matching: NotRequired[Matching]  # with the first voter


def why(session: Session, settings: Settings, position: list[float]) -> Job[Votes]:
    """`position` is in the user's units. On a line, its second number is not used."""
    trained = yield from session.trained(settings)
    points = trained.points
    if not points.in_sight:
        raise InputError("A position in the picture does not give all of these inputs.", "dataset")
    return _votes(trained, np.array([position[: points.inputs]], dtype=np.float64), position)


def _given(points: Points, text: str) -> Array:
    """A typed string, or a drawing, as one row of inputs."""
    if points.form == "strings":
        return np.array([text], dtype=object)
    if len(text) > points.inputs or set(text) - set(LEVELS):
        raise InputError("This drawing is damaged. Clear it, and draw again.", "drawing")
    return read_pixels(text.ljust(points.inputs, "0"))[None]


def vote(session: Session, settings: Settings, text: str, ids: list[int]) -> Job[Ballot]:
    """On what was typed or drawn; or else on the last point of `ids`, or on a test point."""
    trained = yield from session.trained(settings)
    points, data, kernel = trained.points, trained.points.data, trained.kernel
    require_points(points)
    rows = [row for row in map(points.row, ids) if row is not None]
    source: Literal["given", "training", "test"]
    if text and points.is_gallery:
        source, number, x, y = "given", 0, _given(points, text), np.zeros(1)
    elif rows or not len(data.y_test):
        row = rows[-1] if rows else 0
        source, number, x, y = "training", int(points.ids[row]), data.X[[row]], data.y[[row]]
    else:
        source, number, x, y = "test", 0, data.X_test[:1], data.y_test[:1]
    votes = _votes(trained, x, points.positions(x, y)[0].tolist())
    label = (page_labels(y) if points.has_classes else y).item()
    result: Ballot = {"votes": votes, "source": source, "number": number, "label": label}
    if points.is_gallery:
        result["item"] = points.items(x)
    if isinstance(kernel, Spelling):
        voters = data.X[np.searchsorted(points.ids, votes["ids"][:LISTED])]
        # With no voter, any training string will show why each k is 0.
        pairs = [np.array([x[0], z], dtype=object) for z in [*voters] or data.X[:1]]
        if len(voters):
            result["stretches"] = [shared_stretches(kernel, pair) for pair in pairs]
        result["matching"] = matching(kernel, data.X, pairs[0])
    return result


def _votes(trained: Trained[Any], x: Array, position: list[float]) -> Votes:
    """x is one row, in the user's units."""
    fit, points, kernel = trained.fit, trained.points, trained.kernel
    x = points.seen(x)
    voters = np.flatnonzero(fit.weights)
    k = kernel(points.X[voters], x)[:, 0]
    if points.is_gallery:  # which lights the first voters, and must not light those of 0
        voters, k = voters[k != 0], k[k != 0]
    order = np.argsort(-np.abs(fit.weights[voters] * k), kind="stable")
    voters, beta, k = voters[order], fit.weights[voters[order]], k[order]
    result: Votes = {
        "position": position,
        "ids": points.ids[voters].astype(np.int32),
        "weights": beta,
        "similarities": k,
        "contributions": beta * k,
        "sum": float(beta @ k),
        "b": fit.expansion.bias,
        "f": kernel.require_finite(fit.f(x)).item(),
    }
    if fit.regions:
        values = kernel.require_finite(fit.regions.values(x))
        winner = int(page_labels(fit.regions.winners(values)).item())
        result["decision"] = {"scores": describe_scores(fit.regions, values), "winner": winner}
    if points.in_sight and kernel.has_features(points.inputs) and len(voters):
        parts = beta[:, None] * kernel.features(points.X[voters])
        w, phi = parts.sum(axis=0), kernel.features(x)[0]
        w[np.abs(w) < 1e-12 * np.abs(parts).sum(axis=0)] = 0  # what cancels is zero, not 1e-16
        if not len(fit.expansion.weights):  # f is a constant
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
