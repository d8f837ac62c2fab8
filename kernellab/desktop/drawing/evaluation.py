"""Pictures that judge a model: predicted against actual, and ROC and precision-recall curves."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from kernellab.core.datasets import Dataset
from kernellab.core.safeguards.errors import InputError
from kernellab.desktop.drawing import marks, style
from kernellab.desktop.drawing.inspection import run_for
from kernellab.desktop.drawing.marks import Entries
from kernellab.lab.formats import number
from kernellab.lab.ranking import ranking
from kernellab.lab.runs import Trained
from kernellab.lab.session import learner_of
from kernellab.lab.settings import check_value


def _require_regression(run: Trained[Any]) -> None:
    if (learner := learner_of(run.settings)).target != "numbers":
        cause = f"{learner.label} does not predict a number, so it has no such picture."
        raise InputError(f"{cause} Draw its input space.", "learner")


def draw_predictions(ax: Axes, run: Trained[Any], test_points: bool = True) -> Entries:
    """Each point at (its own y, f there). A perfect model puts them all on the diagonal."""
    _require_regression(run)
    data, area = run.points.data, marks.mark_area(len(run.points.ids))
    positions = np.column_stack([data.y, run.fit.values])
    entries: Entries = []
    if not np.array_equal(data.X, data.X_test):  # as they are if only test rows were given
        entries += marks.draw_ringed_points(ax, positions, run, area)
    if test_points and len(data.y_test):
        tests = np.column_stack([data.y_test, run.test_values])
        entries += marks.draw_test_points(ax, tests, run, area)
        positions = np.vstack([positions, tests])
    room = 0.05 * np.ptp(positions) or 1.0
    ends = np.array([positions.min() - room, positions.max() + room])
    (diagonal,) = ax.plot(ends, ends, color=style.BLUE, gid="diagonal")
    entries.append((diagonal, "Predicted = actual"))
    if "epsilon" in learner_of(run.settings).in_units_of_y:
        reach = run.model.epsilon * run.points.y_unit
        tube = ax.fill_between(ends, ends - reach, ends + reach, gid="tube", **style.BAND)
        entries.append((tube, "tube, ± ε"))
    ax.set(xlim=ends, ylim=ends, aspect=1)
    style.finish_axes(ax, [f"Actual {data.axes[-1]}", f"Predicted {data.axes[-1]}"], ticks=5)
    return entries


def draw_roc(ax: Axes, run: Trained[Any], threshold: float, precision: bool = False) -> Entries:
    """The ROC curve, or the precision-recall curve, with a dot where the threshold is."""
    ranked = ranking(run)
    false, true, lowest = ranked.counts()
    at, recall = int(np.sum(lowest > threshold)) - 1, true / true[-1]
    if precision:
        x, y = recall, np.append(true[1] / (true + false)[1], true[1:] / (true + false)[1:])
        names, chance_level = ["Recall", "Precision"], [y[-1], y[-1]]
        area = f"Average precision {number(ranked.average_precision)}"
    else:
        x, y = false / false[-1], recall
        names, chance_level = ["False positive rate", "True positive rate"], [0, 1]
        area = f"AUC {number(ranked.auc)}"
    (chance,) = ax.plot([0, 1], chance_level, zorder=1, **style.MARGIN)
    ax.plot(x, y, color=style.INK, drawstyle="steps-pre" if precision else "default", gid="curve")
    entries: Entries = [(chance, "Chance")]
    if at or not precision:  # with no point called positive, there is no precision
        (dot,) = ax.plot(x[at], y[at], "o", color=style.PURPLE, zorder=4, gid="threshold")
        entries.append((dot, f"Threshold {number(threshold)}"))
    points = f"{run.settings['held_out']} points" if ranked.are_test_points else "training points"
    ax.text(0.97, 0.03, f"{area}, on the {points}", **style.literal(8, ha="right"))
    ax.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.02), aspect=1)
    style.finish_axes(ax, names, ticks=None)
    return entries


def plot_predictions(
    model: Any, ax: Axes | None = None, *, X: Any = None, y: Any = None, data: Dataset | None = None
) -> Axes:
    """Draw a regression's predictions against the actual numbers. `data` adds its test points.

    A model of scikit-learn's needs X and y. Rows that it was not fitted to are test points.
    """
    run = run_for("picture of predictions", model, X, y, data)
    _require_regression(run)  # before a figure opens, which a notebook would show empty
    axes: Axes = style.new_axes(ax, (5.4, 5.4))
    marks.add_legend(axes, draw_predictions(axes, run), loc="upper left")
    return axes


def plot_roc(
    model: Any,
    ax: Axes | None = None,
    *,
    X: Any = None,
    y: Any = None,
    data: Dataset | None = None,
    threshold: float = 0.0,
    precision_recall: bool = False,
    pair: object = None,
) -> Axes:
    """Draw a classifier's ROC curve, or else its precision-recall curve, and mark a threshold.

    It is on the rows X and y, or the test points of `data`, or else the training points. Of many
    classes, `pair` names the two that are compared, or the one against the rest.
    """
    run = run_for("ROC curve", model, X, y, data, pair=pair)
    threshold = check_value("threshold", threshold)
    ranking(run)  # any refusal comes before a figure opens, which a notebook would show empty
    axes: Axes = style.new_axes(ax, (5.0, 5.0))
    if run.points.pair:
        negative, positive = run.points.pair.names(run.points.data.classes)
        title = style.one_line(f"{positive} (positive) against {negative}")
        axes.set_title(title, **style.literal(9))
    entries = draw_roc(axes, run, threshold, precision_recall)
    marks.add_legend(axes, entries, loc="lower right", bbox_to_anchor=(1, 0.08))
    return axes
