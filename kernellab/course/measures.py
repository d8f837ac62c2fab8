"""What a scenario can claim or quote: the page's readouts, a few more, and the figures' own."""

from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from kernellab.core.gram import lowest_eigenvalue, similarity
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Indices
from kernellab.course.feature_probe import features_computed
from kernellab.course.figure_index import MEASURED_BY, Extended
from kernellab.lab.data.pairs import Pair
from kernellab.lab.data.points import placed
from kernellab.lab.formats import count, number, percent, yes_or_no
from kernellab.lab.jobs import Job, as_job
from kernellab.lab.kernels import KERNELS, make_kernel
from kernellab.lab.learners import LEARNERS
from kernellab.lab.learners.regression import GAP_TO_RIDGE
from kernellab.lab.picture.lifting import has_lift, lifted_heights
from kernellab.lab.picture.rasters import grid_over, predicted_classes
from kernellab.lab.ranking import ranking
from kernellab.lab.readouts import Readout, Value, best_cut, confusion, feature_dimension
from kernellab.lab.runs import Run, Trained
from kernellab.lab.session import Outcome, insist, learner_of, train
from kernellab.lab.tabs.cost import inputs_counted

GRID = 96


def _predictions(trained: Trained[Any]) -> Indices:
    """The class that the model predicts at each node of a grid over the picture."""
    return predicted_classes(trained, grid_over(trained.points, trained.points.box, GRID))


def _regions(trained: Trained[Any]) -> Value:
    """Connected patches of one colour, found by joining runs with the runs in the row below."""
    if not trained.points.in_sight:
        return None
    side = _predictions(trained)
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


def _closed(trained: Trained[Any]) -> Value:
    if not trained.points.in_sight:
        return None
    side = _predictions(trained)
    rim = np.concatenate([side[0], side[-1], side[:, 0], side[:, -1]])
    return int((rim == rim[0]).all() and (side != rim[0]).any())


def _axis_accuracy(trained: Trained[Any]) -> Value:
    points = trained.points.two_class
    if not has_lift(trained) or not points.has_classes or points.has_many_classes:
        return None
    return best_cut(lifted_heights(trained), points.y)[0]


def _shift(trained: Trained[Any]) -> Job[Value]:
    unedited = insist((yield from train(trained.settings | {"edits": ""})))
    change = trained.fit.f(unedited.points.X) - unedited.fit.f(unedited.points.X)
    return round(float(np.abs(change).max()), 6)  # finer than this is the solver's tolerance


def _distance_share(run: Run) -> Value:
    if not (len(run.points.ids) and run.points.in_sight):
        return None
    variance = placed(run.points.X).var(axis=0)
    return float(variance[1] / variance.sum()) if variance.any() else None


def _lowest_eigenvalue(run: Run) -> Value:
    if not len(run.points.ids) or run.points.form not in KERNELS[run.settings["kernel"]].forms:
        return None
    return lowest_eigenvalue(make_kernel(run.settings), run.points.X, run.points.strata)


def _dimension_at_inputs(trained: Trained[Any]) -> Value:
    return feature_dimension(trained, inputs_counted(trained.settings, trained.points))


def _cost_ratio(trained: Trained[Any]) -> Value:
    dimension = _dimension_at_inputs(trained)
    return None if dimension is None else dimension / len(trained.points.ids)


def _share_predicted_positive(side: int, trained: Trained[Any]) -> Value:
    """Of the points on one side of the pair, the share that is predicted as its positive class."""
    if learner_of(trained.settings).target != "classes":
        return None
    size, pair = len(trained.points.data.classes), trained.points.pair or Pair(0, 1)
    counts = np.reshape(confusion(trained), (size, size))[pair.sides(np.arange(size)) == side]
    return float(counts[:, pair.positive].sum() / counts.sum()) if counts.any() else None


def _precision(trained: Trained[Any]) -> Value:
    if learner_of(trained.settings).target != "classes":
        return None
    size, pair = len(trained.points.data.classes), trained.points.pair or Pair(0, 1)
    called = np.reshape(confusion(trained), (size, size))[:, pair.positive]
    return float(called[pair.positive] / called.sum()) if called.any() else None


# Where learners share a name, the first describes it.
READOUTS = {
    name: next(first.readouts[name] for first in LEARNERS.values() if name in first.readouts)
    for learner in LEARNERS.values()
    for name in learner.readouts
}
# These are measured even when training is refused.
OF_ANY_RUN = {
    "points": Readout(
        "Points", "The number of training points.", count, lambda run: len(run.points.ids)
    ),
    "solved": Readout(
        "Has a solution",
        "1 if training gave a model, 0 if it was refused.",
        yes_or_no,
        lambda run: int(isinstance(run, Trained)),
    ),
    "lowest_eigenvalue": Readout(
        "Lowest eigenvalue",
        "Of K on at most 200 points. Below 0 disproves that the function is a kernel.",
        number,
        _lowest_eigenvalue,
    ),
    "distance_share": Readout(
        "Vertical share of distance",
        "The second column's share of the mean squared distance between points.",
        percent,
        _distance_share,
    ),
}
OF_A_FIT = {
    "recall": Readout(
        "Triangles found",
        "The share of class +1 that is predicted as +1: of the test points, if there are any.",
        percent,
        partial(_share_predicted_positive, 1),
    ),
    "false_alarms": Readout(
        "False alarms",
        "The share of class −1 that is predicted as +1: of the test points, if there are any.",
        percent,
        partial(_share_predicted_positive, -1),
    ),
    "precision": Readout(
        "Precision",
        "The share of those predicted as +1 that are +1: of the test points, if there are any.",
        percent,
        _precision,
    ),
    "auc": Readout(
        "Area under the ROC curve",
        "How often a point of class +1 has a higher f than one of class −1, on the same points.",
        number,
        lambda trained: ranking(trained).auc,
    ),
    "average_precision": Readout(
        "Average precision",
        "The precision at which each point of class +1 is first found, averaged over those points.",
        number,
        lambda trained: ranking(trained).average_precision,
    ),
    "gap_to_ridge": GAP_TO_RIDGE,
    "similarity": Readout(
        "Mean similarity",
        "The mean of K off its diagonal, on at most 64 points. The identity has 0.",
        number,
        lambda trained: similarity(trained.kernel, trained.points.X),
    ),
    "regions": Readout(
        "Regions", "Connected patches of one colour within the data's box.", count, _regions
    ),
    "closed": Readout(
        "Closed loop",
        "1 if there is a boundary and it never leaves the data's box.",
        yes_or_no,
        _closed,
    ),
    "axis_accuracy": Readout(
        "Best cut",
        "The best training accuracy of one threshold on the lift's vertical axis.",
        percent,
        _axis_accuracy,
    ),
    "features_computed": Readout(
        "Coordinates computed",
        "How many coordinates of φ the kernel is seen to build in order to compare the training "
        "points. It is found by watching the arrays that the kernel makes, and its memory.",
        count,
        lambda trained: None if trained.points.form == "strings" else features_computed(trained),
    ),
    "dimension_at_inputs": Readout(
        "Features with p inputs",
        "The feature dimension if each point had as many numbers as the inputs setting says.",
        count,
        _dimension_at_inputs,
    ),
    "cost_ratio": Readout(
        "Features per kernel value",
        "n × D features over n × n kernel values, with p inputs. Above 1, K holds fewer.",
        number,
        _cost_ratio,
    ),
    "shift": Readout(
        "Largest change in f",
        "Over the training points, against the same model with no points edited or removed.",
        number,
        _shift,
    ),
}
_LAB_MEASURES = READOUTS | OF_ANY_RUN | OF_A_FIT
MEASURES = Extended(
    _LAB_MEASURES, lambda: {name: one.measures[name] for name, one in MEASURED_BY.items()}
)


def measure(name: str, run: Outcome) -> Job[Value]:
    """Return a measure of the run, or None if it needs a model or a learner that the run lacks."""
    if name in _LAB_MEASURES:
        readout = learner_of(run.settings).readouts.get(name) or (OF_ANY_RUN | OF_A_FIT).get(name)
        needs_fit = name not in OF_ANY_RUN
    else:
        figure = MEASURED_BY[name]
        readout = figure.measures[name] if len(run.points.data.classes) <= figure.classes else None
        needs_fit = name in figure.fit_measures
        run = replace(run, settings=figure.defaults | run.settings)
    if not readout or (needs_fit and not isinstance(run, Trained)):
        return None
    try:
        return (yield from as_job(readout.measure(run)))  # type: ignore[arg-type]
    except InputError:
        return None
