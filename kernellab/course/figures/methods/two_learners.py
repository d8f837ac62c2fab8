"""The perceptron's decision boundary under the hard-margin SVM's, with the same kernel."""

import math
from typing import Any

from kernellab.course.figures import Figure
from kernellab.course.figures.common import few_points, grid_values, point_handles, steady_box
from kernellab.course.figures.methods import MAX_POINTS, NODES
from kernellab.lab.formats import number
from kernellab.lab.jobs import Job
from kernellab.lab.picture.rasters import WIDEST
from kernellab.lab.readouts import Readout, Value
from kernellab.lab.runs import Trained
from kernellab.lab.session import Session, learner_of, train
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene

HARD_MARGIN = {"learner": "svm", "C": math.inf, "solver": "fast"}


def nearest_distance(trained: Trained[Any]) -> Value:
    """Return the least y f(x) / ‖w‖, or None unless the classifier separates its points."""
    if learner_of(trained.settings).target != "classes" or trained.fit.convergence != "finished":
        return None
    fit = trained.fit
    squared_norm = float(fit.weights @ (fit.values - fit.expansion.bias))
    least = float((trained.points.y * fit.values).min())
    return least / math.sqrt(squared_norm) if least > 0 and squared_norm > 0 else None


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points = few_points(settings, MAX_POINTS)
    perceptron = yield from session.trained(settings)
    svm = yield from train(settings | HARD_MARGIN, points)

    plot = scene.panel(steady_box(settings), points.axes, equal=True, aspect=(1, WIDEST))
    values, box = yield from grid_values(perceptron.fit.f, points, NODES)
    plot.part("perceptron").decision(values, box)
    scene.reading("perceptron", "Perceptron’s nearest point", nearest_distance(perceptron))
    if isinstance(svm, Trained) and svm.fit.convergence == "finished":
        values, box = yield from grid_values(svm.fit.f, points, NODES)
        plot.part("svm").contour(values, box, weight=2.1, dashed=True)
        scene.reading("svm", "SVM’s nearest point", nearest_distance(svm))
    else:
        scene.remark("svm", "The SVM found no hard margin for these points.")
    if perceptron.fit.convergence != "finished":
        scene.remark("perceptron", "The perceptron was stopped before it separated the points.")
    plot.points(points.X, points.y)
    point_handles(plot, points, settings)
    scene.key(("perceptron", "Perceptron", "line"), ("svm", "SVM", "dashed"))


FIGURE = Figure(
    "The decision boundaries of a perceptron and of an SVM on the same points",
    draw,
    {"perceptron": "ink", "svm": "purple"},
    needs={"learner": "perceptron"},
    fit_measures={
        "nearest_distance": Readout(
            "Distance to the nearest point",
            "From the hyperplane of a classifier that separates its points, in feature space.",
            number,
            nearest_distance,
        )
    },
)
