"""An SVM on the petals of Fisher's irises, with a new flower to classify."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from kernellab.core.fast.field import Grid, field
from kernellab.core.safeguards.errors import InputError, NotSeparableError
from kernellab.core.support.arrays import Array
from kernellab.core.support.extracts import read_extract
from kernellab.course.figures import Figure
from kernellab.course.figures.common import coordinates, read_numbers
from kernellab.course.figures.lines import Hyperplane, draw_classifier
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import count, number
from kernellab.lab.jobs import Job
from kernellab.lab.readouts import Readout, Value
from kernellab.lab.runs import Fit, Run
from kernellab.lab.session import Session, fit
from kernellab.lab.settings import fingerprint
from kernellab.lab.wire import Box, Settings
from kernellab.scene.builder import Scene


class Task(NamedTuple):
    """Two classes made from the three species."""

    labels: tuple[int, int, int]  # of setosa, versicolor and virginica; 0 leaves a species out
    names: tuple[str, str]  # of the classes −1 and +1
    box: Box


TASKS = {
    "setosa-versicolor": Task((-1, 1, 0), ("Setosa", "Versicolor"), (0.7, 5.4, -0.2, 2.2)),
    "versicolor-virginica": Task((0, -1, 1), ("Versicolor", "Virginica"), (2.8, 7.1, 0.7, 2.8)),
    "versicolor-rest": Task((-1, 1, -1), ("Other species", "Versicolor"), (0.7, 7.2, -0.2, 2.8)),
}
CLASSES = Setting(
    "iris_classes",
    "Species",
    "choice",
    "setosa-versicolor",
    "figure",
    choices={key: " and ".join(task.names) for key, task in TASKS.items()},
)
FLOWER = Setting("new_flower", "New flower", "text", "2,1.4", "figure", high=50, control="")
AXES = "Petal length (cm)", "Petal width (cm)"
GRID_BOX, NODES = (-1.0, 9.0, -3.5, 6.5), 120  # larger than any panel shows


@cache
def flowers(task: str) -> tuple[Array, Array]:
    """Return the petal lengths and widths of a task's flowers, and their labels."""
    table = np.array(read_extract("iris"), dtype=float)
    y = np.take(TASKS[task].labels, table[:, -1].astype(np.intp)).astype(float)
    return table[y != 0, 2:4], y[y != 0]


class Model(NamedTuple):
    """An SVM that was trained on the measurements minus their means."""

    X: Array
    y: Array
    fit: Fit[Any]
    is_linear: bool

    def f(self, X: Array) -> Array:
        return self.fit.f(X - self.X.mean(axis=0))

    @property
    def line(self) -> Hyperplane:
        """For the linear kernel, w and b in terms of the measurements themselves."""
        return Hyperplane(self.fit.weights @ self.X, float(self.f(np.zeros((1, 2)))[0]))

    @property
    def wrong(self) -> Array:
        return np.asarray(self.y * self.fit.values <= 0)

    @property
    def support(self) -> Array:
        return self.fit.weights != 0

    @property
    def margin(self) -> float | None:
        """In centimetres, so only for the linear kernel."""
        return self.line.width if self.is_linear and self.line.norm else None


def trained_on_irises(settings: Settings) -> Job[Model]:
    if settings["kernel"] not in ("linear", "poly"):
        raise InputError("This figure needs the linear or the polynomial kernel.", "kernel")
    X, y = flowers(settings["iris_classes"])
    try:
        found = yield from fit(settings | {"learner": "svm"}, X - X.mean(axis=0), y)
    except NotSeparableError:
        text = "These species are not separable, so there is no hard margin. Use a finite C."
        raise InputError(text, "C") from None
    return Model(X, y, found, settings["kernel"] == "linear")


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    task = TASKS[settings["iris_classes"]]
    key = task, fingerprint(settings, "model")
    model = yield from session.remember("irises", key, lambda: trained_on_irises(settings))
    X, flower = model.X, read_numbers(settings, "new_flower", 2, 20)

    plot = scene.panel(task.box, AXES, equal=True, aspect=(1.3, 2.2))
    if model.is_linear:
        draw_classifier(plot, model.line)
        scene.reading("weights", "w and b", f"{coordinates(model.line.w)}, {number(model.line.b)}")
        scene.reading("street", "Margin (cm)", model.margin)
    else:
        low, high = np.reshape(GRID_BOX, (2, 2)).T - X.mean(axis=0)
        values = field(model.fit.f, Grid(*np.linspace(low, high, NODES).T))
        plot.part("line").decision(values, GRID_BOX, scene.shows("street"))
    plot.points(X, model.y)
    plot.part("support").rings(X, model.support)
    # The errors are where the flowers are most crowded, so anything drawn later would hide them.
    plot.part("wrong").crosses(X, model.wrong)
    value, pen = float(model.f(flower[None])[0]), plot.part("flower")
    pen.dots(flower)
    pen.label(flower, f"New flower: {task.names[value > 0].lower()}", (0, 1.1), size=1.1)
    pen.handle("new_flower", flower, "The new flower", lambda to: to.round(1), step=0.1)
    scene.key(("line", task.names[0], -1), ("line", task.names[1], 1))

    scene.reading("flower", "f(x)", round(value, 2))
    scene.reading("unknowns", "Unknowns in the dual", len(X))
    scene.reading("support", "Support vectors", model.support.sum())
    scene.reading("wrong", "Misclassified", model.wrong.sum())
    if model.fit.convergence != "finished":
        scene.remark("line", "Training stopped before it reached the optimum. Try a lower C.")
    elif not model.fit.has_margin:
        scene.remark("line", "No boundary lowers the cost, so every flower gets the same class.")


def _measure(read: Callable[[Model], Value]) -> Callable[[Run], Job[Value]]:
    def measure(run: Run) -> Job[Value]:
        return read((yield from trained_on_irises(run.settings)))

    return measure


FIGURE = Figure(
    "Iris flowers by the length and width of their petals, and an SVM's boundary between species",
    draw,
    {"line": "ink", "street": "green", "support": "ink", "wrong": "red", "flower": "purple",
     "weights": "ink", "unknowns": "ink"},
    needs={"learner": "svm"},
    settings=(CLASSES, FLOWER),
    run_measures={
        "iris_errors": Readout(
            "Irises misclassified", "The training errors on the irises.", count,
            _measure(lambda model: int(model.wrong.sum())),
        ),
        "iris_support": Readout(
            "Support vectors among the irises", "The flowers with α > 0.", count,
            _measure(lambda model: int(model.support.sum())),
        ),
        "iris_margin": Readout(
            "Margin between the irises", "2/‖w‖ in centimetres, for the linear kernel.", number,
            _measure(lambda model: model.margin),
        ),
    },
)  # fmt: skip
