"""What a readout is, and those that learners share."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from kernellab.core.gram import PSD_SAMPLE, eigenvalues
from kernellab.core.support.arrays import Array, Indices
from kernellab.core.support.splits import stratified_sample
from kernellab.lab.formats import count, percent
from kernellab.lab.jobs import Job
from kernellab.lab.kernels.string_kernel import Spelling
from kernellab.lab.runs import Trained
from kernellab.lab.wire import Settings

# None means that there is no such number, as for the margin of a function that is not a kernel.
Value = int | float | None


class Readout(NamedTuple):
    label: str
    help: str  # says what it is, and not how it behaves: that may be a lesson's question
    style: Callable[[float], str]
    measure: Callable[[Trained[Any]], Value | Job[Value]]
    short: str = ""  # its name under the picture on a phone, if it is repeated there
    headline: bool = False  # whether captions, comparisons and screen readers quote it
    beside: str = ""  # another readout, in whose place on the page it stands in small type
    absent: Callable[[Trained[Any]], str] = lambda trained: "none"  # what None is called
    detail: Callable[[Trained[Any]], str] = lambda trained: ""  # in small type after the value

    @property
    def unit(self) -> str:
        """A share is asked for, and answered, as a percentage."""
        return "%" * (self.style is percent)

    def write(self, value: Value, trained: Trained[Any] | None = None) -> str:
        if value is None:
            return self.absent(trained) if trained else "none"
        return "infinite" if value == math.inf else self.style(value)


def name_held_out(text: str, settings: Settings) -> str:
    """Return a label that starts with "Test", with the name that `held_out` gives those points."""
    return text.replace("Test", settings["held_out"].capitalize())


def sample_matrix(trained: Trained[Any]) -> Array:
    """K on the sample on which training tests it."""
    return trained.kernel(trained.points.X[stratified_sample(trained.points.strata, PSD_SAMPLE)])


def no_test_score(trained: Trained[Any]) -> str:
    """What stands in for a score when the run has no test points."""
    return "hidden" if trained.is_test_hidden else "none"


def _accuracy(predicted: Indices, actual: Indices) -> Value:
    return int(np.count_nonzero(predicted == actual)) / len(actual) if len(actual) else None


def marked(*roles: int) -> Callable[[Trained[Any]], int]:
    """A measure: how many points have one of these marks, in any of the two-class models."""

    def measure(trained: Trained[Any]) -> int:
        if not trained.fit.members:
            return sum(int(np.count_nonzero(trained.fit.roles == role)) for role in roles)
        ids = [one.points.ids[one.fit.roles == role] for one in trained.members for role in roles]
        return len(set(np.concatenate(ids).tolist()))

    return measure


def in_the_pair(measure: Callable[[Trained[Any]], int]) -> Callable[[Trained[Any]], str]:
    """The detail of a count over many classes: what it is for the pair that is shown."""
    return lambda run: f"{measure(run.two_class):,} in this pair" if run.points.pair else ""


def best_cut(height: Array, y: Array) -> tuple[float, float]:
    """The best accuracy of one threshold on the heights, and that threshold."""
    # Cutting after the k lowest points gets right the −1s below and the +1s above, or the reverse.
    order = np.argsort(height)
    right = np.count_nonzero(y > 0) - np.cumsum(y[order])
    height = height[order]
    right = np.maximum(right, len(y) - right) * (np.diff(height, append=np.inf) > 0)
    k = int(right.argmax())
    return float(right[k] / len(y)), float(height[k : k + 2].mean())


def confusion(trained: Trained[Any]) -> list[int]:
    """Row by row, how often each class is predicted as each: on the test points, if any."""
    size = len(trained.points.data.classes)
    if len(trained.test_classes):
        cells = size * trained.test_classes + trained.test_predicted
    else:
        cells = size * trained.points.class_numbers + trained.predicted
    return np.bincount(cells, minlength=size * size).tolist()


def feature_dimension(trained: Trained[Any], inputs: int) -> Value:
    """Of a formula or a sigmoid the lab sees only values, which cannot tell it the dimension."""
    kernel = trained.kernel
    if isinstance(kernel, Spelling):
        return _countable(kernel.letters(trained.points.X) ** kernel.length)
    return _countable(kernel.feature_dimension(inputs)) if kernel.always_psd else None


def _countable(dimension: int | float) -> int | float:
    """The page's whole numbers end at 2⁵³."""
    return dimension if dimension < 2**53 else float(dimension)


def _rank(trained: Trained[Any]) -> str:
    """φ has at least as many coordinates as K has rank."""
    if trained.kernel.always_psd or not trained.fit.psd or not len(trained.points.ids):
        return ""
    return f"rank {np.count_nonzero(eigenvalues(sample_matrix(trained)))} here"


ACCURACIES = {
    "train_accuracy": Readout(
        "Training accuracy",
        "The share of training points that are predicted as their own class.",
        percent,
        lambda trained: _accuracy(trained.predicted, trained.points.class_numbers),
        short="training",
        headline=True,
    ),
    "test_accuracy": Readout(
        "Test accuracy",
        "The same share for points that training never saw.",
        percent,
        lambda trained: _accuracy(trained.test_predicted, trained.test_classes),
        short="test",
        headline=True,
        absent=no_test_score,
    ),
}
SIZES = {
    "feature_dimension": Readout(
        "Feature dimension",
        "How many coordinates φ(x) has. Where that is unknown, it is at least the rank of K.",
        count,
        lambda trained: feature_dimension(trained, trained.points.inputs),
        short="features",
        absent=lambda trained: "unknown" if trained.fit.psd else "none",
        detail=_rank,
    ),
    "kernel_cost": Readout(
        "Kernel matrix",
        "How many numbers K holds. K is the table of k(x, z) that training draws on.",
        count,
        lambda trained: len(trained.points.ids) ** 2,
        detail=lambda trained: "values",
    ),
}
