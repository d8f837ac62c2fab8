"""One run of the lab: its settings and points, with a fit or the reason why there is none."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic, Literal, NotRequired, TypedDict, TypeVar

import numpy as np

from kernellab.core.datasets import class_numbers
from kernellab.core.expansion import Expansion
from kernellab.core.fast.field import Function
from kernellab.core.kernels import Kernel
from kernellab.core.safeguards.errors import OVERFLOW, InputError
from kernellab.core.support.arrays import Array, Indices
from kernellab.lab.data.pairs import Pair
from kernellab.lab.data.points import Points
from kernellab.lab.regions import Regions
from kernellab.lab.wire import Settings

M = TypeVar("M")

# A solver that stops short is "near" if its answer is worth a dotted line, and otherwise "far".
ConvergenceStatus = Literal["finished", "near", "far"]


def _finite(values: Array) -> Array:
    if not np.isfinite(values).all():
        raise InputError(OVERFLOW, "kernel")
    return values


@dataclass(frozen=True)
class Fit(Generic[M]):
    """What any learner gives: a function f that can be evaluated anywhere, and so drawn.

    For a kernel machine f is an `Expansion`, Σ weightsᵢ k(xᵢ, x) + bias over the training points.
    Only what looks inside f asks for that, through `expansion`.

    With many classes, `regions` gives the prediction, and f is that of one of the `members`.
    """

    model: M  # the estimator, which only its own learner looks into
    f: Function
    values: Array  # f at the training points
    weights: Array  # each training point's weight in f; all 0 if f is not an expansion
    roles: Indices  # for each point, 0 or the number of one of the learner's marks
    has_margin: bool = False  # whether f = ±1 is worth drawing
    psd: bool = True  # False if training found that the function is not a kernel
    convergence: ConvergenceStatus = "finished"
    tallies: bool = False  # whether each |weight| is a count, to be written beside its point
    regions: Regions | None = None
    members: Mapping[Pair, "Fit[M]"] = field(default_factory=dict)  # each on its own points
    all_weights: Array | None = None  # of a member, if points outside its pair have weights too
    threshold: float = 0.0  # what has been taken from the model's own f, to move its boundary

    @classmethod
    def of_function(cls, model: M, f: Function, X: Array) -> "Fit[M]":
        """For a model of which only the values are known. X holds its training points."""
        return cls(model, f, f(X), np.zeros(len(X)), np.zeros(len(X), dtype=np.intp))

    @property
    def expansion(self) -> Expansion:
        if not isinstance(self.f, Expansion):
            raise InputError("This model is not a sum of kernel values.", "learner")
        return self.f

    def predict(self, X: Array) -> Indices:
        """The number of the class that a classifier gives each point."""
        if self.regions:
            return self.regions.winners(_finite(self.regions.values(X)))
        return (_finite(self.f(X)) > 0).astype(np.intp)

    def showing(self, points: Points) -> "Fit[M]":
        """The same model of many classes, with the f, weights and marks of the points' pair."""
        if points.pair is None or points.pair not in self.members:
            return self
        member, rows = self.members[points.pair], points.pair_rows
        values = _finite(member.f(points.X))
        weights, roles = np.zeros(len(values)), np.zeros(len(values), dtype=np.intp)
        values[rows], weights[rows], roles[rows] = member.values, member.weights, member.roles
        weights = weights if member.all_weights is None else member.all_weights
        shown = replace(self, f=member.f, values=values, weights=weights, roles=roles)
        return replace(shown, has_margin=member.has_margin)

    def thresholded(self, threshold: float) -> "Fit[M]":
        """f − threshold, whose sign is the prediction. The margin is not about that boundary."""
        return replace(self.rescaled(1, -threshold), threshold=threshold, has_margin=False)

    def rescaled(self, factor: float, shift: float) -> "Fit[M]":
        """factor · f + shift."""
        f = replace(self.expansion.scaled(factor), bias=factor * self.expansion.bias + shift)
        values, weights = factor * self.values + shift, factor * self.weights
        return replace(self, f=f, values=values, weights=weights)


@dataclass(frozen=True)
class Run:
    settings: Settings
    points: Points


@dataclass(frozen=True)
class Trained(Run, Generic[M]):
    fit: Fit[M]
    is_test_hidden: bool = False  # whether `points` have had their test points taken away

    @property
    def model(self) -> M:
        return self.fit.model

    @property
    def kernel(self) -> Kernel:
        return self.fit.expansion.kernel

    @cached_property
    def test_values(self) -> Array:
        """f at the test points."""
        return _finite(self.fit.f(self.points.X_test))

    @cached_property
    def member_values(self) -> Array:
        """The values of each function of the `regions`, a row each, at the training points."""
        regions = self.fit.regions
        return _finite(regions.values(self.points.X)) if regions else self.fit.values[None]

    @cached_property
    def predicted(self) -> Indices:
        """The number of the class that a classifier gives each training point."""
        if self.fit.regions:
            return self.fit.regions.winners(self.member_values)
        return (self.fit.values > 0).astype(np.intp)

    @cached_property
    def test_predicted(self) -> Indices:
        if self.fit.regions:
            return self.fit.predict(self.points.X_test)
        return (self.test_values > 0).astype(np.intp)

    @property
    def test_classes(self) -> Indices:
        return class_numbers(self.points.data.y_test)

    @property
    def largest_weights(self) -> Array:
        """For each training point, the largest |weight| that it has in any two-class model."""
        largest = np.zeros(len(self.points.ids))
        for member in self.members:
            rows = np.searchsorted(self.points.ids, member.points.ids)
            largest[rows] = np.maximum(largest[rows], np.abs(member.fit.weights))
        return largest

    def of_pair(self, pair: Pair) -> "Trained[M]":
        """One of the two-class models, as an ordinary run on its own points."""
        points = self.points._replace(pair=pair).two_class
        return Trained(self.settings, points, self.fit.members[pair])

    @cached_property
    def _pair_runs(self) -> "dict[Pair, Trained[M]]":
        return {pair: self.of_pair(pair) for pair in self.fit.members}

    @property
    def two_class(self) -> "Trained[M]":
        """The run of the chosen pair. Without many classes that is this run itself."""
        return self._pair_runs[self.points.pair] if self.points.pair else self

    @property
    def members(self) -> list["Trained[M]"]:
        """The run of every pair. Without many classes there is only this run itself."""
        return [*self._pair_runs.values()] or [self]


@dataclass(frozen=True)
class Refused(Run):
    error: InputError


class Fix(TypedDict):
    label: str
    set: Settings


class Notice(TypedDict):
    """What would puzzle someone who saw only the picture. `fix` is a change that may help."""

    text: str
    fix: NotRequired[Fix]
