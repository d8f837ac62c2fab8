"""What a scenario can claim or quote: the page's readouts, and a few more."""

from dataclasses import fields
from itertools import pairwise
from typing import Any

import numpy as np

from kernellab.core.fast.field import field
from kernellab.core.gram import lowest_eigenvalue
from kernellab.core.support.arrays import Array
from kernellab.core.svm import KernelSVM
from kernellab.lab.jobs import finish
from kernellab.lab.readouts import READOUTS, Readout, Value, count, number, percent, similarity
from kernellab.lab.session import Trained, train
from kernellab.lab.settings import make_kernel
from kernellab.lab.snapshot import choose_lift, grid_over

GRID = 96


def _positive(trained: Trained) -> Any:
    """Where in the picture the model says +1."""
    grid = grid_over(trained.points, trained.points.box, GRID)
    return field(trained.require_model().f_, grid) > 0


def _regions(trained: Trained) -> Value:
    """Connected patches of one colour, found by joining runs with the runs in the row below."""
    side = _positive(trained)
    starts = np.ones(side.shape, dtype=bool)
    starts[:, 1:] = side[:, 1:] != side[:, :-1]
    runs = np.cumsum(starts).reshape(side.shape) - 1
    parent = list(range(runs.max() + 1))

    def root(run: int) -> int:
        while parent[run] != run:
            run = parent[run]
        return run

    for (above, upper), (below, lower) in pairwise(zip(side, runs, strict=True)):
        touching = above == below
        for a, b in set(zip(upper[touching].tolist(), lower[touching].tolist(), strict=True)):
            parent[root(b)] = root(a)
    return sum(run == top for run, top in enumerate(parent))


def _closed(trained: Trained) -> Value:
    side = _positive(trained)
    rim = np.concatenate([side[0], side[-1], side[:, 0], side[:, -1]])
    return int((rim == rim[0]).all() and (side != rim[0]).any())


def best_cut(height: Array, y: Array) -> tuple[float, float]:
    """The best accuracy of one threshold on the heights, and that threshold."""
    # Cutting after the k lowest points gets right the −1s below and the +1s above, or the reverse.
    order = np.argsort(height)
    right = np.count_nonzero(y > 0) - np.cumsum(y[order])
    height = height[order]
    right = np.maximum(right, len(y) - right) * (np.diff(height, append=np.inf) > 0)
    k = int(right.argmax())
    return float(right[k] / len(y)), float(height[k : k + 2].mean())


def _features_computed(trained: Trained) -> Value:
    """Train and predict again with a kernel that counts the coordinates that it is asked for."""
    model, tally = trained.require_model(), []
    kind: Any = type(model.kernel)

    def features(self: Any, X: Any) -> Any:
        phi = kind.features(self, X)
        tally.append(phi.size)
        return phi

    parameters = [getattr(model.kernel, f.name) for f in fields(model.kernel)]
    counting = type(kind.__name__, (kind,), {"features": features})(*parameters)
    KernelSVM(counting, model.C, model.solver).fit(model.X_, model.y_).predict(model.X_)
    return sum(tally)


def _shift(trained: Trained) -> Value:
    unedited = finish(train(trained.settings | {"edits": ""}))
    X = unedited.points.X
    change = trained.require_model().decision_function(X) - unedited.require_model().f_(X)
    return round(float(np.abs(change).max()), 6)  # finer than this is the solver's tolerance


def _distance_share(trained: Trained) -> Value:
    if not len(trained.points.ids):
        return None
    variance = trained.points.X.var(axis=0)
    return float(variance[1] / variance.sum()) if variance.any() else None


def _dimension_at_inputs(trained: Trained) -> Value:
    kernel = trained.require_model().kernel
    return kernel.feature_dimension(trained.settings["inputs"]) if kernel.always_psd else None


def _cost_ratio(trained: Trained) -> Value:
    dimension = _dimension_at_inputs(trained)
    return None if dimension is None else dimension / len(trained.points.ids)


def _yes(value: float) -> str:
    return "yes" if value else "no"


MEASURES = READOUTS | {
    "points": Readout(
        "Points", "The number of training points.", count, lambda trained: len(trained.points.ids)
    ),
    "solved": Readout(
        "Has a solution",
        "1 if training gave a model, 0 if it was refused.",
        _yes,
        lambda trained: int(trained.model is not None),
    ),
    "lowest_eigenvalue": Readout(
        "Lowest eigenvalue",
        "Of K on at most 200 points. Below 0 disproves that the function is a kernel.",
        number,
        lambda t: lowest_eigenvalue(make_kernel(t.settings), t.points.X, t.points.y),
    ),
    "similarity": Readout(
        "Mean similarity",
        "The mean of K off its diagonal, on at most 64 points. The identity has 0.",
        number,
        similarity,
    ),
    "regions": Readout(
        "Regions", "Connected patches of one colour within the data's box.", count, _regions
    ),
    "closed": Readout(
        "Closed loop", "1 if there is a boundary and it never leaves the data's box.", _yes, _closed
    ),
    "axis_accuracy": Readout(
        "Best cut",
        "The best training accuracy of one threshold on the lift's vertical axis.",
        percent,
        lambda trained: best_cut(choose_lift(trained).points[:, 2], trained.points.y)[0],
    ),
    "features_computed": Readout(
        "Coordinates computed",
        "How many coordinates of φ training and prediction ask the kernel for.",
        count,
        _features_computed,
    ),
    "dimension_at_inputs": Readout(
        "Features with p inputs",
        "The feature dimension if each point had as many numbers as the inputs setting says.",
        count,
        _dimension_at_inputs,
    ),
    "cost_ratio": Readout(
        "Features per kernel value",
        "n × D features over n × n kernel values, with p inputs. Above 1, the trick pays.",
        number,
        _cost_ratio,
    ),
    "shift": Readout(
        "Largest change in f",
        "Over the training points, against the same model with no points edited or removed.",
        number,
        _shift,
    ),
    "distance_share": Readout(
        "Vertical share of distance",
        "The second column's share of the mean squared distance between points.",
        percent,
        _distance_share,
    ),
}


def measure(name: str, trained: Trained) -> Value:
    """None where there is no such number, as for most measures when training was refused."""
    try:
        return MEASURES[name].measure(trained)
    except ValueError:
        return None
