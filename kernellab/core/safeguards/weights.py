"""From the weights of an SVM's classes and points to a bound on each α."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kernellab.core.safeguards.errors import InputError
from kernellab.core.safeguards.solution import Solution
from kernellab.core.smo import Jump, Step
from kernellab.core.support.arrays import Array, Bounds, Indices, as_weights, require_number

ClassWeight = Mapping[Any, float] | str | None


class Weighting:
    """Each point's own C. Points of weight 0 are kept from the solver, and put back afterwards."""

    def __init__(
        self,
        C: float,
        classes: NDArray[Any],
        y: Array,
        class_weight: ClassWeight,
        sample_weight: ArrayLike | None,
    ) -> None:
        self.C: Bounds = C  # of the points in `rows`, as one number if they all agree
        self.rows: Indices = np.arange(len(y))
        self.bounds, self.of_classes = np.full(len(y), C), np.ones(2)
        if class_weight is not None or sample_weight is not None:
            self._weigh(C, classes.tolist(), y, class_weight, as_weights(sample_weight, len(y)))

    @np.errstate(all="ignore")
    def _weigh(
        self, C: float, labels: list[Any], y: Array, class_weight: ClassWeight, weights: Array
    ) -> None:
        totals = _by_class(weights, y)
        _require_both(labels, totals, "sample_weight")
        self.of_classes = _class_weights(class_weight, labels, totals)
        _require_both(labels, self.of_classes, "class_weight")
        weights = weights * self.of_classes[(y > 0).astype(np.intp)]
        self.bounds = np.where(weights > 0, C * weights, 0.0)
        if not np.isfinite(weights).all() or C < math.inf == self.bounds.max():
            raise InputError("C times the weights overflows. Scale them down.", "sample_weight")
        _require_both(labels, _by_class(self.bounds, y), "sample_weight")

        self.rows = np.flatnonzero(self.bounds)
        used = self.bounds[self.rows]
        self.C = float(used[0]) if used.min() == used.max() else used

    def renumbered(self, steps: Iterator[Step]) -> Iterator[Step]:
        """The solver's steps, with each point under its number in X."""
        if len(self.rows) == len(self.bounds):
            return steps
        return (
            step._replace(points=self.rows[step.points])
            if isinstance(step, Jump)
            else step._replace(i=self.rows.item(step.i), j=self.rows.item(step.j))
            for step in steps
        )

    def widened(self, solution: Solution, X: Array) -> Solution:
        """The solution on all of X."""
        if len(self.rows) == len(X):
            return solution
        beta, values, left_out = np.zeros(len(X)), np.zeros(len(X)), self.bounds == 0
        beta[self.rows], values[self.rows] = solution.beta, solution.values
        values[left_out] = solution.f(X[left_out])
        return solution._replace(beta=beta, values=values)


def _by_class(weights: Array, y: Array) -> Array:
    return np.array([weights[y < 0].sum(), weights[y > 0].sum()])


def _require_both(labels: list[Any], totals: Array, setting: str) -> None:
    if not totals.all():
        cause = f"{setting} is zero for the whole of class {labels[totals.argmin()]!r}"
        cure = "Give both classes some weight."
        raise InputError(f"{cause}, which leaves at most one class. {cure}", setting)


def _class_weights(given: ClassWeight, labels: list[Any], totals: Array) -> Array:
    """A weight for each of the two labels. "balanced" makes the classes weigh the same in all."""
    if given is None:
        return np.ones(2)
    if isinstance(given, str) and given == "balanced":
        return totals.sum() / (2 * totals)
    if not isinstance(given, Mapping):
        example = {labels[0]: 1, labels[1]: 5}
        wanted = f'"balanced" or a dict such as {example}'
        raise InputError(f"class_weight must be {wanted}, not {given!r}.", "class_weight")
    # As in scikit-learn, a dict that covers both classes may name others too.
    unknown = [label for label in given if label not in labels]
    if unknown and not all(label in given for label in labels):
        cause = f"class_weight names {unknown[0]!r}, but the classes are {labels}."
        raise InputError(f"{cause} Use those as its keys.", "class_weight")
    weights = [given.get(label, 1.0) for label in labels]
    for weight in weights:
        require_number("class_weight", weight, 0)
    return np.array(weights, dtype=np.float64)
