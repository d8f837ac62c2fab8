"""The coefficient of each training point, in the SVM and in kernel logistic regression."""

from functools import partial
from typing import Any

import numpy as np

from kernellab.course.figures import Figure, roc
from kernellab.course.figures.common import grid_values, two_class_points
from kernellab.lab.formats import count, percent
from kernellab.lab.jobs import Job
from kernellab.lab.readouts import Readout
from kernellab.lab.runs import Trained
from kernellab.lab.session import Session, insist, train
from kernellab.lab.settings import run_key
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene

TITLES = {"svm": "SVM", "logistic": "Kernel logistic regression"}
SIZES = 6  # of marks, from the smallest coefficient to the largest


def _used(trained: Trained[Any]) -> int:
    return int(np.count_nonzero(trained.fit.weights))


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points = two_class_points(settings, roc.MAX_POINTS)
    X, y = points.data.X, points.data.y
    for learner, title in TITLES.items():
        plot = scene.panel(points.box, points.axes, title, part=learner)
        if not scene.shows(learner):
            continue
        own = settings | {"learner": learner, "threshold": 0.0}
        key = run_key(own)
        trained = insist((yield from session.remember(learner, key, partial(train, own))))
        plot.decision(*(yield from grid_values(trained.fit.f, points, 96, points.box)))
        weights = np.abs(trained.fit.weights)
        sizes = np.ceil(SIZES * np.sqrt(weights / (weights.max() or 1)))
        plot.soft.dots(X[sizes == 0], 0.1, opacity=0.6)
        for size in range(1, SIZES + 1):
            plot.points(X[sizes == size], y[sizes == size], size=0.12 + 0.045 * size)
        label = f"{'SVM' if learner == 'svm' else 'Logistic'}: coefficients that are not 0"
        scene.reading(learner, label, f"{_used(trained)} of {len(y)}")


FIGURE = Figure(
    "Training points, drawn larger where their coefficient is larger, and grey where it is 0",
    draw,
    {"svm": "ink", "logistic": "ink"},
    fit_measures={
        "coefficients_used": Readout(
            "Coefficients that are not 0", "The training points on which f depends.", count, _used
        ),
        "coefficient_share": Readout(
            "Share of coefficients that are not 0",
            "The share of the training points on which f depends.",
            percent,
            lambda trained: _used(trained) / len(trained.points.ids),
        ),
    },
)
