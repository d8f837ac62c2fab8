"""One split into training and validation points, and the accuracy on both for every γ."""

from functools import partial

import numpy as np

from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure
from kernellab.course.figures.selection import RBF_SVM, Folds, ScaledSVM, draw_fold, make_folds
from kernellab.lab.formats import number, percent
from kernellab.lab.jobs import Job
from kernellab.lab.readouts import Readout, Value
from kernellab.lab.runs import Run
from kernellab.lab.session import Session
from kernellab.lab.settings import SETTINGS, fingerprint
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene

LOW, HIGH = SETTINGS["gamma"].low, SETTINGS["gamma"].high
GAMMAS = np.geomspace(LOW, HIGH, 25).tolist()
SETS = ("training", "validation")
POOR, LARGE_GAP = 0.85, 0.1  # a training accuracy, and its lead over the validation accuracy


def accuracies_of(model: ScaledSVM, folds: Folds) -> list[float]:
    """Return the accuracy on the training points, and on the first fold, which is left out."""
    return [model.accuracy(*folds.part(0, inside)) for inside in (False, True)]


def _curves(folds: Folds, C: float) -> Job[Array]:
    rows = []
    for gamma in GAMMAS:
        rows.append(accuracies_of((yield from folds.fit(0, C, gamma)), folds))
    return np.transpose(rows)


def _draw_sizes(scene: Scene, folds: Folds) -> None:
    """Draw the three sets as one bar, each as long as it has points."""
    sizes = [len(folds.part(0, inside)[1]) for inside in (False, True)]
    ends = np.cumsum([0, *sizes, len(folds.points.data.y_test)]).tolist()
    bar = scene.strip((0, ends[-1], -1, 1), 3.4, pad=(0.5, 0.5, 0, 0)).part("sizes")
    for part, start, end in zip((*SETS, "test"), ends, ends[1:], strict=False):
        if end > start:
            bar.part(part).rectangles((start, end, -0.1, 0.8), 0.18, 1)
            bar.part(part).text(((start + end) / 2, 0.35), str(end - start), bold=True)
            bar.part(part).text(((start + end) / 2, -0.55), part.capitalize(), bold=True)


def _verdict(training: float, validation: float) -> str:
    if training - validation > LARGE_GAP:
        return "Overfitting: the model does much better on its own training points."
    return "Underfitting: the model is poor even on its training points." * (training < POOR)


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    folds, C, gamma = make_folds(settings), settings["C"], settings["gamma"]
    model = yield from folds.fit(0, C, gamma)
    draw_fold(scene, folds, 0, model, gamma)
    if scene.shows("sizes"):
        _draw_sizes(scene, folds)
    if not scene.shows("curves"):
        return

    key, now = (fingerprint(settings, "data"), C), accuracies_of(model, folds)
    curves = yield from session.remember("accuracy curves", key, lambda: _curves(folds, C))
    bottom = min(0.6, curves.min() - 0.03, min(now) - 0.03)
    ticks = {k / 10: f"{10 * k}%" for k in range(11) if k / 10 >= bottom}
    graph = scene.panel(
        (LOW / 3, HIGH * 1.5, bottom, 1.04),
        ("γ", "Accuracy"),
        log="x",
        x_ticks={value: number(value) for value in (0.001, 0.1, 10, 1000)},
        y_ticks=ticks,
    ).part("curves")
    graph.vertical(gamma, 0.8, dashed=True)
    for part, curve, value in zip(SETS, curves, now, strict=True):
        graph.part(part).curve(GAMMAS, curve, 1.6, dashed=part == "training")
        graph.part(part).dots((gamma, value), 0.4)
        scene.reading(part, f"{part.capitalize()} accuracy", value, percent)
    graph.handle(
        "gamma", (gamma, bottom), "γ", lambda to: float(f"{to[0]:.2g}"),
        step=0.1, says=number(gamma), by=(0, 0.8),
    )  # fmt: skip
    scene.key(("training", "Training", "dashed"), ("validation", "Validation", "line"))
    scene.remark("verdict", _verdict(*now))


def _measure(index: int, run: Run) -> Job[Value]:
    folds = make_folds(run.settings)
    model = yield from folds.fit(0, run.settings["C"], run.settings["gamma"])
    return accuracies_of(model, folds)[index]


FIGURE = Figure(
    "Training and validation points, and the accuracy on each as γ changes",
    draw,
    {"training": "green", "validation": "purple", "test": "ink", "sizes": "ink", "boundary": "ink",
     "missed": "red", "curves": "ink", "verdict": "ink"},
    needs=RBF_SVM,
    run_measures={
        f"split_{name}_accuracy": Readout(
            f"Accuracy on the {name} points",
            "Of an RBF SVM that is trained with the first of five folds left out.",
            percent,
            partial(_measure, index),
        )
        for index, name in enumerate(SETS)
    },
)  # fmt: skip
