"""Platt's sigmoid, against the share of validation points that are positive at each f(x)."""

from typing import Any

import numpy as np

from kernellab.core.calibration import PlattScaling, platt_scaling
from kernellab.core.roc import roc_auc, roc_curve
from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure, roc
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import number, percent
from kernellab.lab.jobs import Job
from kernellab.lab.readouts import Readout
from kernellab.lab.runs import Trained
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.pen import Pen

FITTED_ON = Setting(
    "sigmoid_fitted_on", "Curve fitted on", "choice", "validation", "figure",
    "The points from whose values A and B are found.",
    choices={"validation": "Validation points", "training": "Training points"},
)  # fmt: skip
VALUE = Setting("sigmoid_at", "f(x)", "number", 0.0, "figure", "", -100, 100, 0.05, control="")
AS_PROBABILITY = Setting(
    "as_probability", "Rank by probability", "switch", False, "figure",
    "Whether the ROC curve is that of the sigmoid's probabilities, or that of f.",
)  # fmt: skip
BINS, MIN_IN_BIN = 10, 4


def fitted_points(trained: Trained[Any], settings: Settings) -> tuple[Array, Array]:
    """Return y and f at the points on which the sigmoid is fitted."""
    if settings["sigmoid_fitted_on"] == "training":
        return trained.points.y, trained.fit.values
    return roc.validation_labels(trained), trained.test_values


def _draw_shares(pen: Pen, y: Array, values: Array) -> None:
    """Draw a bar for each interval of f that holds enough points: the share that is positive."""
    totals, edges = np.histogram(values, BINS, roc.span_of(values))
    positives, full = np.histogram(values[y > 0], edges)[0], totals >= MIN_IN_BIN
    shares = positives[full] / totals[full]
    sides = [edges[:-1][full], edges[1:][full], 0 * shares, shares]
    pen.rectangles(np.column_stack(sides), 0.2, 0.7)


def _draw_roc(scene: Scene, y: Array, values: Array, sigmoid: PlattScaling) -> None:
    graph = roc.add_rates(scene, roc.ROC_AXES, "ROC curves")
    graph.part("before").curve(*roc_curve(y, values)[:2], 4.5, opacity=0.35)
    graph.part("after").curve(*roc_curve(y, sigmoid(values))[:2], 1.5)
    scene.key(("before", "From f", "line"), ("after", "From the probability", "line"))
    scene.reading("before", "AUC of f", roc_auc(y, values))
    scene.reading("after", "AUC of the probability", roc_auc(y, sigmoid(values)))


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    trained, y, values = yield from roc.validated(settings, session)
    fitted_y, fitted_values = fitted_points(trained, settings)
    sigmoid, (low, high) = platt_scaling(fitted_y, fitted_values), roc.span_of(values)
    axes = ("Decision function f(x)", "Probability of positive")
    graph = scene.panel((low, high, -0.16, 1.16), axes, y_ticks=roc.RATE_TICKS)
    _draw_shares(graph.part("shares"), y, values)
    spread = np.arange(len(fitted_y)) * roc.GOLDEN % 1
    heights = 0.5 + fitted_y * (0.54 + 0.08 * spread)
    graph.points(np.column_stack([fitted_values, heights]), fitted_y, size=0.18)
    xs = np.linspace(low, high, 200)
    graph.part("sigmoid").curve(xs, sigmoid(xs), 2)

    at = min(max(settings["sigmoid_at"], low), high)
    pen, probability = graph.part("probability"), float(sigmoid(at))
    pen.line([(at, 0), (at, probability), (low, probability)], 0.8, dashed=True)
    pen.dots((at, probability), 0.35)
    pen.label((at, probability), f"f = {number(at)}", (0.8, -0.6))
    says, place = f"{number(at)}, with probability {percent(probability)}", (at, probability)
    pen.handle("sigmoid_at", place, "The value of f", lambda to: to[0], step=0.05, says=says)
    scene.reading("probability", "Probability of positive", probability, percent)
    scene.reading("loss", "Mean logistic loss on validation points", _loss(y, values, sigmoid))
    if scene.shows("before", "after"):
        _draw_roc(scene, y, values, sigmoid)


def _loss(y: Array, values: Array, sigmoid: PlattScaling) -> float:
    """Return the mean of −log P(the true class)."""
    return float(np.logaddexp(0, y * (sigmoid.A * values + sigmoid.B)).mean())


def _sigmoid(trained: Trained[Any]) -> PlattScaling:
    return platt_scaling(*fitted_points(trained, trained.settings))


def _ranking_auc(trained: Trained[Any]) -> float:
    y, values = roc.validation_labels(trained), trained.test_values
    return roc_auc(y, _sigmoid(trained)(values) if trained.settings["as_probability"] else values)


FIGURE = Figure(
    "A sigmoid that turns the decision function into a probability",
    draw,
    {"shares": "orange", "sigmoid": "purple", "probability": "ink", "loss": "red",
     "before": "green", "after": "purple"},
    needs=roc.SVM,
    settings=(FITTED_ON, VALUE, AS_PROBABILITY),
    fit_measures={
        "sigmoid_slope": Readout(
            "Steepness of the sigmoid", "−A, in Platt's 1/(1 + exp(A f + B)).", number,
            lambda trained: -_sigmoid(trained).A),
        "sigmoid_loss": Readout(
            "Loss of the sigmoid", "Its mean logistic loss on the held-out points.", number,
            lambda trained: _loss(
                roc.validation_labels(trained), trained.test_values, _sigmoid(trained))),
        "ranking_auc": Readout(
            "AUC", "Of f, or with as_probability that of the sigmoid's probabilities.", number,
            _ranking_auc),
    },
)  # fmt: skip
