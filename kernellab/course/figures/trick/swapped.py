"""The same SVM trained twice: on the points' features, and on kernel values alone."""

from typing import Any, cast

import numpy as np

from kernellab.core.kernels import Polynomial
from kernellab.core.support.arrays import Array, product
from kernellab.course.feature_probe import features_computed
from kernellab.course.figures import Figure, common, lift
from kernellab.course.figures.trick import POLYNOMIAL
from kernellab.lab.formats import number
from kernellab.lab.jobs import Job
from kernellab.lab.readouts import Readout, Value
from kernellab.lab.runs import Trained
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import NEARLY_SQUARE, Scene

MAX_POINTS = 60


def on_features(trained: Trained[Any]) -> Job[lift.Plane]:
    points = common.near_points(trained.settings, MAX_POINTS)
    return lift.fit_plane(trained.kernel.features, points, trained.settings)


def difference(trained: Trained[Any], plane: lift.Plane) -> float:
    """Return the most that the two f differ at a training point, to the solver's tolerance."""
    return round(float(np.abs(plane(trained.points.X) - trained.fit.values).max()), 4)


def plane_on_grid(kernel: Polynomial, plane: lift.Plane, reach: float) -> Array:
    """Return w·φ(x) + b on a square grid. It is a polynomial, with a term for each feature."""
    terms = np.zeros((kernel.degree + 1, kernel.degree + 1))
    for monomial, weight in zip(kernel.monomials(2), plane.w.tolist(), strict=True):
        terms[monomial.count(1), monomial.count(0)] = weight * kernel.coefficient(monomial) ** 0.5
    powers = np.vander(np.linspace(-reach, reach, lift.NODES), len(terms), increasing=True)
    return product(product(powers, terms), powers.T) + plane.b


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points = common.near_points(settings, MAX_POINTS)
    reach = max(map(abs, common.steady_box(settings)))
    trained = yield from session.trained(settings)
    plane, box = (yield from on_features(trained)), common.square_box(lift.GRID_FACTOR * reach)
    by_features = plane_on_grid(cast(Polynomial, trained.kernel), plane, box[1])
    by_kernel, _ = yield from common.grid_values(trained.fit.f, points, lift.NODES, box)
    wrong = (trained.fit.values > 0) != (points.y > 0)
    for part, title, values in (
        ("long", "Compute φ(x), then train", by_features),
        ("short", "Train on k(x, z) alone", by_kernel),
    ):
        plot = scene.panel(common.square_box(reach), title=title, equal=True, aspect=NEARLY_SQUARE)
        plot.part(part).decision(values, box, margin=True)
        if not scene.shows(part):
            plot.text(common.ORIGIN, "?", size=2)
        plot.part("wrong").crosses(points.X, wrong)
        plot.points(points.X, points.y)
        common.point_handles(plot, points, settings)

    scene.reading("long", "Features computed, with φ", len(points.y) * len(plane.w))
    scene.reading("short", "With the kernel", features_computed(trained))
    scene.reading("difference", "Difference in f", difference(trained, plane))
    scene.reading("wrong", "Misclassified", wrong.sum())
    if trained.fit.convergence != "finished":
        scene.remark("short", "Training stopped before the optimum, so the two may differ.")


def _difference(trained: Trained[Any]) -> Job[Value]:
    if not POLYNOMIAL.items() <= trained.settings.items():
        return None
    return difference(trained, (yield from on_features(trained)))


FIGURE = Figure(
    "One SVM trained on features, and one trained on kernel values",
    draw,
    {"long": "purple", "short": "green", "difference": "ink", "wrong": "red"},
    needs=POLYNOMIAL,
    fit_measures={
        "ways_differ": Readout(
            "Difference between the two ways",
            "The most that f at a point differs between training on features and on the kernel.",
            number,
            _difference,
        ),
    },
)
