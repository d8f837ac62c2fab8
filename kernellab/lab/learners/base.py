"""What the lab asks of a learner. Only `make` and `read` must be written."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from kernellab.core.kernels import Kernel
from kernellab.core.lifts import Lift
from kernellab.core.support.arrays import Array
from kernellab.lab.declarations import Setting
from kernellab.lab.jobs import Job
from kernellab.lab.readouts import SIZES, Readout
from kernellab.lab.runs import Fit, Notice, Trained
from kernellab.lab.wire import Settings


class Estimator(Protocol):
    def fit(self, X: Any, y: Any) -> Any: ...


M = TypeVar("M", bound=Estimator)


class Ring(NamedTuple):
    """The names of a ring round a point. A learner's first mark is solid, and its second dashed."""

    legend: str
    printed: str  # in a figure, which has more room
    listed: str  # in the table of points
    exported: str  # in the CSV


class Code(NamedTuple):
    """A program that rebuilds a model, and leaves it as `model`."""

    title: str
    sections: dict[str, str]  # under their headings


class Learner(ABC, Generic[M]):
    label: str
    estimator: type[M]
    target: Literal["classes", "numbers", "none"]  # what it predicts
    settings: Sequence[Setting] = ()
    readouts: Mapping[str, Readout] = SIZES  # in the page's order
    marked: str = ""  # what a point with any mark is called
    marks: Sequence[Ring] = ()
    views: Sequence[str] = ()  # of feature space, from `lift`
    tabs: Sequence[str] = ()  # besides those that are for all

    @abstractmethod
    def make(self, kernel: Kernel, settings: Settings) -> M:
        """The estimator for these settings, not yet fitted."""

    def train(self, model: M, X: Array, y: Array, start: Fit[M] | None) -> Job[None]:
        """`model.fit`, as a job. `start` is a fit to nearly the same points, during a drag."""
        yield {"stage": "Training"}
        model.fit(X, y)

    @abstractmethod
    def read(self, model: M) -> Fit[M]:
        """A fitted estimator, as the rest of the lab sees it."""

    def particulars(self, model: M) -> dict[str, float]:
        """Numbers that programs are given besides the readouts."""
        return {}

    def notices(self, trained: Trained[M]) -> list[Notice]:
        """A fit with no kernel, or not finished, needs one to explain what is not drawn."""
        if not trained.fit.psd:
            return [{"text": "Not a kernel: K has a negative eigenvalue."}]
        return [] if trained.fit.standing == "finished" else [{"text": "Not converged."}]

    def lift(self, model: M, view: str, axes: Sequence[str] | None, last: Lift | None) -> Lift:
        """One of `views`."""
        raise NotImplementedError

    def code(self, trained: Trained[M]) -> Code:
        """By default from the estimator's `repr`, so that the program needs kernellab."""
        from kernellab.lab.exports.own_estimator import estimator_code  # not for the first picture

        return estimator_code(self.label, trained)
