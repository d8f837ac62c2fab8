"""What the lab asks of a learner. Only `make` and `read` must be written."""

import warnings
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

import kernellab
from kernellab.core.kernels import Kernel
from kernellab.core.lifts import Lift
from kernellab.core.safeguards.cautions import FitWarning
from kernellab.core.support.arrays import Array
from kernellab.lab.declarations import NONE, Setting
from kernellab.lab.jobs import Job
from kernellab.lab.readouts import SIZES, Readout
from kernellab.lab.runs import Fit, Notice, Trained
from kernellab.lab.wire import Settings


class Estimator(Protocol):
    def fit(self, X: Any, y: Any) -> Any: ...


M = TypeVar("M", bound=Estimator)

# How f is drawn over the inputs: as the sides of f = 0, as a fitted curve, as a signed height, or
# as the part in which f ≥ 0.
# Each has a row in PICTURES, in web/src/draw/input-space.js and in desktop/drawing/input_space.py.
Picture = Literal["boundary", "curve", "component", "enclosure"]

# A classifier that lists PAIR takes many classes. Its estimator then has `classes_`, `pairs_` and
# `estimators_`; `read` and `shown` are asked about each of those.
# fmt: off
MULTI_CLASS = Setting(
    "multi_class", "Classes", "choice", "ovo", "model",
    "One-vs-one trains a model for each pair of classes, and they vote. One-vs-rest trains one "
    "for each class against all the others, and the highest decision value wins.",
    choices={"ovo": "One-vs-one", "ovr": "One-vs-rest"}, control="many-classes")
PAIR = Setting(
    "pair", "Pair", "text", "", "model",
    "The two-class model whose margin, rings, lift and tabs are shown.",
    high=20, control="pair", follows=("dataset", "table"))
MANY_CLASS_SETTINGS = (MULTI_CLASS, PAIR)
THRESHOLD = Setting(
    "threshold", "Threshold", "number", 0.0, "lift",
    "With two classes, a point is predicted as positive where f(x) is above this. Training does "
    "not use it.", -10**12, 10**12, 0.01, control="threshold",
    follows=("dataset", "table", "learner"))
# fmt: on


class Ring(NamedTuple):
    """The names of a ring round a point. A learner's first mark is solid, and its second dashed."""

    legend: str
    printed: str  # in a figure, which has more room
    listed: str  # in the table of points
    exported: str  # in the CSV


class Curves(NamedTuple):
    """What is drawn under the graph of f: rows of values at evenly spaced inputs."""

    kind: Literal["bumps", "band", "tube", "samples", "twin"]
    name: str  # in a legend
    rows: Array  # in the model's units; a band or a tube has its lower edge and its upper
    ids: Sequence[int] = ()  # the point that each row belongs to


class Wording(NamedTuple):
    """A learner's own words for a setting that it shares with another."""

    label: str
    help: str


class Sweep(NamedTuple):
    """The learner's own setting that Compare searches, and the values that it tries."""

    key: str
    values: list[float]


class Learner(ABC, Generic[M]):
    label: str
    estimator_name: str  # in the package, which imports it only when it is first used
    target: Literal["classes", "numbers", "none"]  # what it needs of the data's y, and predicts
    picture: Picture = "boundary"
    settings: Sequence[Setting] = ()
    wording: Mapping[str, Wording] = NONE  # by the setting's key
    readouts: Mapping[str, Readout] = SIZES  # in the page's order
    marked: str = ""  # what a point with any mark is called
    marks: Sequence[Ring] = ()
    views: Sequence[str] = ()  # of feature space, from `lift`
    tabs: Sequence[str] = ()  # besides those that are for all
    sweep: Sweep | None = None
    in_units_of_y: Sequence[str] = ()  # the settings that are rescaled with y
    gives_log_odds = False  # whether f is the log of the odds, and so gives probabilities
    curve_name = "curve"  # what the graph of f is called, where y is a number

    @property
    def estimator(self) -> type[M]:
        return getattr(kernellab, self.estimator_name)

    @abstractmethod
    def make(self, kernel: Kernel, settings: Settings) -> M:
        """The estimator for these settings, not yet fitted."""

    def train(self, model: M, X: Array, y: Array, start: Fit[M] | None) -> Job[None]:
        """`model.fit`, as a job. `start` is a fit to nearly the same points, during a drag."""
        yield {"stage": "Training"}
        with warnings.catch_warnings(action="ignore", category=FitWarning):  # `notices` tells
            model.fit(X, y)

    @abstractmethod
    def read(self, model: M) -> Fit[M]:
        """A fitted estimator, as the rest of the lab sees it."""

    def shown(self, fit: Fit[M], settings: Settings) -> Fit[M]:
        """The part or the moment of a fit that the settings pick."""
        return fit

    def read_members(self, model: M, settings: Settings) -> list[Fit[M]]:
        """The two-class fits that a model of many classes is made of."""
        members: list[M] = model.estimators_  # type: ignore[attr-defined]
        return [self.shown(self.read(one), settings) for one in members]

    def curves(self, trained: Trained[M], span: Array) -> Iterable[Curves]:
        """For a graph between the two inputs in the rows of `span`."""
        return ()

    def describe(self, settings: Settings) -> list[str] | None:
        """Its own settings in a caption, where a list of their values will not do."""
        return None

    def particulars(self, model: M) -> dict[str, float]:
        """Numbers that programs are given besides the readouts."""
        return {}

    def notices(self, trained: Trained[M]) -> list[Notice]:
        """A fit with no kernel, or not finished, needs one to explain what is not drawn."""
        if not trained.fit.psd:
            return [{"text": "Not a kernel: K has a negative eigenvalue."}]
        return [] if trained.fit.convergence == "finished" else [{"text": "Not converged."}]

    def can_lift(self, trained: Trained[M]) -> bool:
        return bool(self.views)

    def lift(
        self, trained: Trained[M], view: str, axes: Sequence[str] | None, last: Lift | None
    ) -> Lift:
        """One of `views`."""
        raise NotImplementedError
