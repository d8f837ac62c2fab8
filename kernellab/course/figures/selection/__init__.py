"""Model selection: an RBF SVM that standardises its own training points, and how it is judged."""

from typing import NamedTuple

import numpy as np

from kernellab.core.fast.field import Grid, field
from kernellab.core.kernels import RBF
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array, Indices
from kernellab.core.support.draws import Draws
from kernellab.core.support.splits import Scaling, standardizer, stratified_folds
from kernellab.core.svm import KernelSVM
from kernellab.course.figures.common import read_numbers, two_class_points
from kernellab.lab.data.points import Points
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import number
from kernellab.lab.jobs import Job
from kernellab.lab.learners.svm import reporting
from kernellab.lab.session import Session
from kernellab.lab.settings import fingerprint
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.pen import Pen

RBF_SVM = {"learner": "svm", "kernel": "rbf"}
FOLDS, MAX_POINTS = 5, 300
C_VALUES, GAMMAS = (0.1, 1.0, 10.0, 100.0), (0.01, 0.1, 1.0, 10.0, 100.0)
CANDIDATES = [(C, gamma) for C in C_VALUES for gamma in GAMMAS]  # the grid, row by row
GRID_SHAPE = len(C_VALUES), len(GAMMAS)
GRID_CELL = Setting("grid_cell", "Cell", "text", "1,1", "figure", high=20, control="")
TEST_SIZE = Setting(
    "test_size", "Test points", "integer", 20, "figure",
    "How many points are in the test set.", 10, 100, 2,
)  # fmt: skip
RANDOM_TRAINING_SIZE, MIN_NEW_POINTS, REPEATS = 60, 50, 200
MEMORY = Session()  # slow results that a figure shares with its measures, which have no session


class ScaledSVM(NamedTuple):
    """A model that takes points in their own units, as scikit-learn's pipeline does."""

    scaling: Scaling
    svm: KernelSVM

    def predict(self, X: Array) -> Array:
        return np.where(self.svm.f_(self.scaling(X)) > 0, 1.0, -1.0)

    def accuracy(self, X: Array, y: Array) -> float:
        return float(np.mean(self.predict(X) == y))


def fit_scaled(
    X: Array, y: Array, C: float, gamma: float, start: ScaledSVM | None = None
) -> Job[ScaledSVM]:
    """Standardise these points by their own mean and standard deviation, and train on them.

    `start` is an earlier model of the same points. It saves time, and leads to the same f.
    """
    scaling, alpha = (start.scaling, start.svm.alpha_) if start else (standardizer(X), None)
    svm = KernelSVM(RBF(gamma), C)
    yield from reporting(svm.fit_steps(scaling(X), y, alpha=alpha))
    return ScaledSVM(scaling, svm)


class Folds(NamedTuple):
    """The points that are not in the test set, with the fold of each, counting from 0."""

    points: Points
    numbers: Indices
    latest: dict[int, ScaledSVM]  # each round's last model, from which its next one starts

    def part(self, fold: int, inside: bool) -> tuple[Array, Array]:
        """Return X and y of the points inside a fold, or of all the others."""
        rows = (self.numbers == fold) == inside
        return self.points.data.X[rows], self.points.data.y[rows]

    def fit(self, fold: int, C: float, gamma: float) -> Job[ScaledSVM]:
        """Train on every fold but this one."""
        X, y = self.part(fold, inside=False)
        self.latest[fold] = yield from fit_scaled(X, y, C, gamma, self.latest.get(fold))
        return self.latest[fold]

    def rounds(self, C: float, gamma: float) -> Job[tuple[list[ScaledSVM], Array]]:
        """Return for each fold the model that was trained without it, and its accuracy on it."""
        models, accuracies = [], np.zeros(FOLDS)
        for fold in range(FOLDS):
            models.append((yield from self.fit(fold, C, gamma)))
            accuracies[fold] = models[fold].accuracy(*self.part(fold, inside=True))
        return models, accuracies

    def accuracies(self, C: float, gamma: float) -> Job[Array]:
        return (yield from self.rounds(C, gamma))[1]


def make_folds(settings: Settings) -> Folds:
    points = two_class_points(settings, MAX_POINTS, least_in_class=FOLDS)
    return Folds(points, stratified_folds(points.data.y, FOLDS, settings["seed"]), {})


def draw_boundary(pen: Pen, model: ScaledSVM, gamma: float) -> None:
    """Draw the model's decision boundary over the whole panel."""
    if pen.is_shown:
        low, high = model.scaling(np.reshape(pen.box, (2, 2)).T)
        nodes = min(max(96, round(22.4 * gamma**0.5)), 224)  # a kernel's width goes as 1/√γ
        xs, ys = np.linspace(low, high, nodes).T
        pen.decision(field(model.svm.f_, Grid(xs, ys)), pen.box)


def draw_fold(scene: Scene, folds: Folds, fold: int, model: ScaledSVM, gamma: float) -> Pen:
    """Add a panel with large training points, small validation points and the boundary."""
    plot = scene.panel(folds.points.box, folds.points.axes)
    plot.part("training").points(*folds.part(fold, inside=False), size=0.36, opacity=0.4)
    draw_boundary(plot.part("boundary"), model, gamma)
    X, y = folds.part(fold, inside=True)
    plot.part("missed").crosses(X, model.predict(X) != y, size=0.44)
    plot.part("validation").points(X, y, size=0.22)
    return plot


def add_grid(scene: Scene, title: str, part: str) -> Pen:
    """Add a panel for `cells` that has a row for each C and a column for each γ."""
    rows, columns = GRID_SHAPE
    return scene.panel(
        (-0.5, columns - 0.5, 0.5 - rows, 0.5),
        ("γ", "C"),
        title,
        x_ticks={j: number(gamma) for j, gamma in enumerate(GAMMAS)},
        y_ticks={-i: number(C) for i, C in enumerate(C_VALUES)},
        part=part,
    )


def draw_accuracies(pen: Pen, accuracies: Array, shades: tuple[float, float]) -> None:
    """Fill the grid with one percentage for each candidate."""
    texts = [f"{100 * one:.1f}" for one in accuracies.tolist()]
    pen.cells(np.maximum(accuracies, shades[0]).reshape(GRID_SHAPE), texts, shades)


def chosen_candidate(settings: Settings) -> int:
    """Return the place in `CANDIDATES` of the cell that the student has chosen."""
    row, column = np.clip(read_numbers(settings, "grid_cell", 2), 1, GRID_SHAPE).astype(int) - 1
    return int(row * len(GAMMAS) + column)


def best_candidate(accuracies: Array) -> int:
    """Return the first of the best, as GridSearchCV does. Rounding error decides no tie."""
    return int(accuracies.round(10).argmax())


def candidate_name(candidate: int) -> str:
    return "C = {}, γ = {}".format(*map(number, CANDIDATES[candidate]))


def outline_cell(pen: Pen, candidate: int, movable: bool = True) -> None:
    """Outline a candidate's cell. If `movable`, the student may choose another."""
    i, j = divmod(candidate, len(GAMMAS))
    pen.rectangles((j - 0.5, j + 0.5, -i - 0.5, -i + 0.5), 0, 2.2)
    if movable:
        pen.handle(
            "grid_cell",
            (j, -i),
            "Cell of the grid",
            lambda to: np.clip(np.round([1 - to[1], 1 + to[0]]), 1, GRID_SHAPE),
            step=1,
            says=candidate_name(candidate),
            look="cells",
        )


def _random_labels(draws: Draws, repeats: int, count: int) -> Array:
    """Return rows of labels, half −1 and half +1, each in its own random order."""
    return 2.0 * (draws.uniform(repeats * count).reshape(repeats, -1).argsort(axis=1) % 2) - 1


def random_label_accuracies(settings: Settings) -> Job[tuple[Array, Array]]:
    """Train every candidate on random labels, and return its accuracy on test and on new points.

    Both results have a column for each candidate, and a row for each of `REPEATS` experiments in
    which the test points and the new points get fresh random labels.
    """
    data, size = two_class_points(settings, MAX_POINTS).data, settings["test_size"]
    X = np.vstack([data.X, data.X_test])
    if len(X) < RANDOM_TRAINING_SIZE + size + MIN_NEW_POINTS:
        raise InputError("This figure needs more points, or a smaller test set.", "test_size")

    def predictions() -> Job[Array]:
        draws, rows = Draws(settings["seed"], stream=60), []
        training, others = np.split(X[draws.permutation(len(X))], [RANDOM_TRAINING_SIZE])
        [y] = _random_labels(draws, 1, RANDOM_TRAINING_SIZE)
        for C, gamma in CANDIDATES:
            rows.append((yield from fit_scaled(training, y, C, gamma)).predict(others))
        return np.array(rows)

    key, draws = fingerprint(settings, "data"), Draws(settings["seed"], stream=61)
    predicted = yield from MEMORY.remember("random labels", key, predictions)
    test, new = (
        (1 + _random_labels(draws, REPEATS, len(part)) @ part / len(part)) / 2
        for part in np.split(predicted.T, [size])
    )
    return test, new
