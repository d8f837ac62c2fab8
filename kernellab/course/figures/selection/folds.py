"""Five-fold cross-validation, one round at a time."""

from collections.abc import Callable
from functools import partial

import numpy as np

from kernellab.core.support.arrays import Array
from kernellab.core.support.splits import standardizer
from kernellab.course.figures import Figure
from kernellab.course.figures.selection import (
    FOLDS,
    MEMORY,
    RBF_SVM,
    Folds,
    ScaledSVM,
    draw_fold,
    make_folds,
)
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import count, number, percent
from kernellab.lab.jobs import Job, as_job
from kernellab.lab.readouts import Readout, Value
from kernellab.lab.runs import Run
from kernellab.lab.session import Session
from kernellab.lab.settings import fingerprint
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.layout import row
from kernellab.scene.pen import Pen

ROUND = Setting(
    "fold_round", "Round", "integer", 1, "figure",
    "The fold that is the validation set.", 1, FOLDS, 1,
)  # fmt: skip
RESULT_COLUMN = FOLDS + 0.45


def _rounds(settings: Settings) -> Job[tuple[Folds, list[ScaledSVM], Array]]:
    """Return the folds, with each round's model and accuracy."""
    C, gamma, data = settings["C"], settings["gamma"], fingerprint(settings, "data")
    folds = yield from MEMORY.remember("folds", data, lambda: as_job(make_folds(settings)))
    models, accuracies = yield from MEMORY.remember(
        "rounds", (data, C, gamma), lambda: folds.rounds(C, gamma)
    )
    return folds, models, accuracies


def _draw_rounds(table: Pen, now: int) -> None:
    """Draw a row of blocks for each round, with its validation fold filled in."""
    rounds, folds = np.divmod(np.arange(FOLDS**2), FOLDS)
    blocks = np.column_stack([folds - 0.45, folds + 0.45, -rounds - 0.3, -rounds + 0.3])
    table.part("training").rectangles(blocks[folds != rounds], 0.2)
    table.part("validation").rectangles(blocks[folds == rounds], 0.85)
    names = [str(k + 1) for k in range(FOLDS)]
    table.soft.text([(j, 0.75) for j in range(FOLDS)], names)
    table.soft.text(((FOLDS - 1) / 2, 1.3), "Fold")
    table.soft.text([(-1.05, -k) for k in range(FOLDS)], names)
    table.soft.text((-1.5, 1.3), "Round", align="start")
    table.rectangles((-1.5, RESULT_COLUMN + 0.85, -now - 0.45, -now + 0.45), 0, 1.2)


def _draw_results(pen: Pen, heading: str, texts: list[str]) -> None:
    pen.text((RESULT_COLUMN + 0.85, 1.3), heading, align="end")
    pen.text([(RESULT_COLUMN, -k) for k in range(len(texts))], texts, bold=True)


def _draw_scaling(plot: Pen, table: Pen, folds: Folds, now: int) -> None:
    """Draw this round's mean, in a rectangle that reaches one standard deviation to each side."""
    scalings = [standardizer(folds.part(k, inside=False)[0]) for k in range(FOLDS)]
    mean, deviation = scalings[now]
    plot.rectangles(np.column_stack([mean - deviation, mean + deviation]).ravel(), 0.12, 1.4)
    plot.dots(mean)
    plot.label(mean, "μ", (0.9, 0))
    plot.text(mean + deviation, "μ + σ", (0.2, 0.7), align="start", bold=True)
    _draw_results(table, "μ₂", [number(one.mean[1]) for one in scalings])


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    folds, models, accuracies = yield from _rounds(settings)
    now = settings["fold_round"] - 1

    plot = draw_fold(scene, folds, now, models[now], settings["gamma"])
    box = -1.7, RESULT_COLUMN + 0.95, -FOLDS - 0.4, 1.7
    table = scene.panel(box, framed=False, aspect=(0.9, 1.7))
    scene.arrange(row(plot, table, shares=(1.25, 1)))
    _draw_rounds(table, now)
    if scene.shows("scaling"):
        _draw_scaling(plot.part("scaling"), table.part("scaling"), folds, now)
    else:
        known = accuracies if scene.shows("mean") else accuracies[: now + 1]
        _draw_results(table.part("accuracies"), "Accuracy", [*map(percent, known.tolist())])
    pen = table.part("mean")
    pen.text((FOLDS - 0.55, -FOLDS), "Mean", align="end", bold=True)
    pen.text((RESULT_COLUMN, -FOLDS), percent(accuracies.mean()), bold=True)
    scene.reading("mean", "Cross-validation accuracy", accuracies.mean(), percent)


def _summary(summarise: Callable[[Array], float], run: Run) -> Job[Value]:
    *_, accuracies = yield from _rounds(run.settings)
    return float(summarise(accuracies))


def _times_trained_on(run: Run) -> Value:
    first = make_folds(run.settings).numbers[0]
    return sum(int(first != fold) for fold in range(FOLDS))


FIGURE = Figure(
    "The five rounds of cross-validation, and the points of one round",
    draw,
    {"training": "green", "validation": "purple", "boundary": "ink", "missed": "red",
     "accuracies": "purple", "mean": "ink", "scaling": "green"},
    needs=RBF_SVM,
    settings=(ROUND,),
    run_measures={
        "cv_accuracy": Readout(
            "Cross-validation accuracy", "The mean accuracy of an RBF SVM over five folds.",
            percent, partial(_summary, np.mean)),
        "fold_range": Readout(
            "Range of the folds", "The highest of the five folds' accuracies, minus the lowest.",
            percent, partial(_summary, np.ptp)),
        "times_trained_on": Readout(
            "Rounds in training", "In how many of the five rounds a point is a training point.",
            count, _times_trained_on),
    },
)  # fmt: skip
