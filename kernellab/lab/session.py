"""Training for the lab: settings in, points and a model out, with the last few remembered."""

from typing import Any, NamedTuple

import numpy as np

from kernellab.core.lifts import Lift
from kernellab.core.safeguards.errors import InputError
from kernellab.core.smo import Jump
from kernellab.core.support.arrays import Array
from kernellab.core.svm import KernelSVM
from kernellab.lab.jobs import Job
from kernellab.lab.points import Points, load_points
from kernellab.lab.settings import Settings, fingerprint, make_model


class Trained(NamedTuple):
    """A model, or the problem that prevents one. The points are there either way."""

    settings: Settings
    points: Points
    model: KernelSVM | None
    problem: str = ""
    position: int | None = None  # where in the formula the problem is

    def require_model(self) -> KernelSVM:
        if self.model is None:
            raise InputError(self.problem)
        return self.model

    def failed(self, error: ValueError) -> "Trained":
        position = getattr(error, "position", None)
        return self._replace(model=None, problem=str(error), position=position)


def fit(model: KernelSVM, X: Array, y: Array, alpha: Array | None = None) -> Job[KernelSVM]:
    """`model.fit`, as a job."""
    for steps, step in enumerate(model.fit_steps(X, y, alpha), 1):
        if steps % 16 == 0 or isinstance(step, Jump):
            yield {"stage": "Training", "steps": steps}
    return model


def train(
    settings: Settings, points: Points | None = None, alpha: Array | None = None
) -> Job[Trained]:
    """Train with these settings, on their own points unless others are given."""
    points = points or load_points(settings)
    untrained = Trained(settings, points, None)
    try:
        model = yield from fit(make_model(settings), points.X, points.y, alpha)
    except ValueError as error:
        return untrained.failed(error)
    return untrained._replace(model=model)


class Session:
    """What the worker remembers. All of it can be rebuilt from the settings."""

    def __init__(self) -> None:
        self._latest: Trained | None = None
        self._key: tuple[Any, ...] = ()
        self.lift: Lift | None = None

    def train(self, settings: Settings, dragging: bool = False) -> Job[Trained]:
        """The model for these settings.

        Only during a drag does it start from the last α. Where several α are equally good, a warm
        start would otherwise make the readouts depend on history and not just on the link.
        """
        key = (fingerprint(settings, "data", "model"), dragging)
        latest = self._latest
        if latest and key == self._key:
            return latest._replace(settings=settings)
        points = load_points(settings)
        alpha = None
        if dragging and latest and latest.model and np.array_equal(latest.points.ids, points.ids):
            alpha = latest.model.alpha_
        trained = yield from train(settings, points, alpha)
        self._latest, self._key = trained, key
        return trained
