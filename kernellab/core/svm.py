"""The kernel support vector machine: f(x) = Σ αᵢ yᵢ k(xᵢ, x) + b."""

import math
from collections.abc import Iterator
from numbers import Real
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kernellab.core.expansion import Expansion
from kernellab.core.fast.solver import PAUSE, fast
from kernellab.core.gram import lowest_eigenvalue
from kernellab.core.kernels import OVERFLOW, RBF, Kernel, Linear
from kernellab.core.safeguards.errors import InputError
from kernellab.core.smo import Dual, NotSeparableError, Step, balance, simplified
from kernellab.core.support.arrays import Array, as_points, require_number
from kernellab.core.support.estimator import Estimator

CONVERGED_GAP = 1e-4


class KernelSVM(Estimator):
    """A two-class SVM. `C=math.inf` is the hard margin; `solver` is "fast" or "simplified".

    After `fit`:

    alpha_        one weight per training point, from 0 to C
    intercept_    b
    support_      the indices of the points with α > 0
    classes_      the two labels; f > 0 means classes_[1]
    margin_       2/‖w‖; infinite when w = 0, and NaN when the function is not a kernel
    gap_          (primal − dual)/primal; infinite when there is no such bound
    converged_    whether the gap is at most 1e-4
    psd_          False when a negative eigenvalue showed that the function is not a kernel
    """

    _parameters = ("kernel", "C", "solver", "seed")

    def __init__(
        self,
        kernel: Kernel = RBF(),  # noqa: B008 (kernels are immutable)
        C: float = 1.0,
        solver: str = "fast",
        seed: int = 0,
    ) -> None:
        self.kernel, self.C, self.solver, self.seed = kernel, C, solver, seed

    def fit(self, X: ArrayLike, y: ArrayLike, alpha: ArrayLike | None = None) -> Self:
        """Train on the points X with labels y, optionally starting from an earlier `alpha`."""
        with np.errstate(all="ignore"):
            for _ in self.fit_steps(X, y, alpha):
                pass
        return self

    def fit_steps(
        self, X: ArrayLike, y: ArrayLike, alpha: ArrayLike | None = None
    ) -> Iterator[Step]:
        """Train, yielding each step of the solver. The model is fitted once the steps run out."""
        self._check_parameters()
        points = as_points(X)
        classes, signs = _encode(y, len(points))
        lowest = 0.0 if self.kernel.always_psd else lowest_eigenvalue(self.kernel, points, signs)
        # Moving the origin leaves a linear SVM as it is, and keeps digits that x·z would lose.
        origin = points.mean(axis=0) * isinstance(self.kernel, Linear)
        dual = Dual(self.kernel, points - origin, signs, float(self.C))
        if alpha is not None:
            start = np.asarray(alpha, dtype=np.float64)
            if start.shape != signs.shape or not np.isfinite(start).all():
                raise InputError("alpha must have one finite number for each point.")
            dual.move(np.arange(len(points)), balance(start, signs, dual.C))
        if self.solver == "fast":
            yield from fast(dual)
        else:
            yield from simplified(dual, self.seed)
        if dual.C == math.inf and dual.objectives()[0] == math.inf:
            # Failing to separate proves nothing of the simplified solver, so ask the fast one.
            if self.solver == "fast":
                raise NotSeparableError
            for _ in KernelSVM(self.kernel, self.C).fit_steps(points, signs):
                yield PAUSE
        if not np.isfinite(dual.residual).all():
            raise InputError(OVERFLOW)
        self.classes_, self.X_, self.y_ = classes, points.copy(), signs
        self._read_solution(dual, origin, lowest)

    def _read_solution(self, dual: Dual, origin: Array, lowest: float) -> None:
        stretch = dual.stretch()
        if stretch > 1.02:  # the solver stopped well short, so show where it got to
            stretch = 1.0
        beta = stretch * dual.beta
        self.alpha_ = np.abs(beta)
        self.support_ = np.flatnonzero(beta)
        self.support_vectors_ = self.X_[self.support_]
        self.dual_coef_ = beta[None, self.support_]
        self.n_features_in_ = self.X_.shape[1]
        self.lowest_eigenvalue_ = lowest
        self.dual_objective_ = dual.objectives()[1]

        scores, b = stretch * (dual.y - dual.residual), stretch * dual.offset()  # f = scores + b
        squared_norm = stretch**2 * dual.squared_norm()
        centres, weights = self.support_vectors_, self.dual_coef_[0]
        if dual.is_flat():  # f is then a constant: the larger class, or 0 for a tie
            b, squared_norm = float(np.sign(dual.y.sum())), 0.0
            scores, centres, weights = np.zeros(len(scores)), centres[:0], weights[:0]
        elif isinstance(self.kernel, Linear):  # w can be written out, and then loses fewer digits
            w = weights @ (centres - origin)
            scores, squared_norm = dual.X @ w + w @ origin, float(w @ w)
            centres, weights, b = w[None, :], np.ones(1), b - float(w @ origin)
        elif self.kernel.always_psd:
            # Rounding can take βᵀKβ below zero, but |w·φ(x)| ≤ ‖w‖ ‖φ(x)‖ still holds.
            squared_norm = max(squared_norm, float(np.ptp(scores) / dual.lengths.max() / 2) ** 2)
        self.training_values_, self.intercept_ = scores + b, b
        self.f_ = Expansion(self.kernel, centres, weights, b)

        self.psd_ = lowest >= 0 and squared_norm >= 0
        self.margin_ = _margin(squared_norm) if self.psd_ else math.nan
        self.gap_ = dual.gap() if self.psd_ else math.inf
        self.converged_ = self.gap_ <= CONVERGED_GAP

    @classmethod
    def from_support_vectors(
        cls,
        kernel: Kernel,
        support_vectors: ArrayLike,
        dual_coef: ArrayLike,
        intercept: ArrayLike,
        classes: ArrayLike = (-1, 1),
    ) -> Self:
        """A model for prediction alone, from the like-named attributes of a two-class `SVC`."""
        model = cls(kernel)
        model._check_parameters()
        centres = as_points(support_vectors, "support_vectors")
        weights = as_points(np.reshape(dual_coef, (1, -1)), "dual_coef")
        bias = as_points(np.reshape(intercept, (1, -1)), "intercept")
        if weights.size != len(centres) or bias.size != 1 or np.shape(classes) != (2,):
            raise InputError("Give two classes, one intercept, and a coefficient for each vector.")
        model.support_vectors_, model.dual_coef_ = centres, weights
        model.classes_, model.intercept_ = np.asarray(classes), bias.item()
        model.n_features_in_ = centres.shape[1]
        model.f_ = Expansion(kernel, centres, weights[0], model.intercept_)
        return model

    def decision_function(self, X: ArrayLike) -> Array:
        """f(x) for each point: 0 on the boundary, and ±1 on the edges of the margin."""
        if not hasattr(self, "f_"):
            raise InputError("This model is not fitted yet. Call fit first.")
        points = as_points(X)
        if points.shape[1] != self.n_features_in_:
            raise InputError(
                f"X has {points.shape[1]} columns, but the model has {self.n_features_in_}."
            )
        with np.errstate(all="ignore"):
            f = self.f_(points)
        if not np.isfinite(f).all():
            raise InputError(OVERFLOW)
        return f

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """The label of each point, as it was given to `fit`."""
        positive = self.decision_function(X) > 0
        return self.classes_[positive.astype(np.intp)]

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """The share of points that get their own label."""
        predicted = self.predict(X)
        if not len(predicted):
            raise InputError("There are no points to score.")
        return float(np.mean(predicted == _labels(y, len(predicted))))

    def _check_parameters(self) -> None:
        if not isinstance(self.kernel, Kernel):
            raise InputError(f"kernel must be a kernel such as RBF(), not {self.kernel!r}.")
        if not (isinstance(self.C, Real) and self.C > 0):
            raise InputError(f"C must be above 0, or math.inf for a hard margin, not {self.C!r}.")
        if self.solver not in ("fast", "simplified"):
            raise InputError(f'solver must be "fast" or "simplified", not {self.solver!r}.')
        require_number("seed", self.seed, 0, whole=True)


def _margin(squared_norm: float) -> float:
    """2/‖w‖, where ‖w‖² = Σᵢⱼ αᵢ αⱼ yᵢ yⱼ Kᵢⱼ needs no features."""
    return 2 / math.sqrt(squared_norm) if squared_norm > 0 else math.inf


def _labels(y: ArrayLike, n: int) -> NDArray[Any]:
    labels = np.asarray(y)
    if labels.shape != (n,):
        raise InputError(f"y must have one label for each of {n} points, not shape {labels.shape}.")
    return labels


def _encode(y: ArrayLike, n: int) -> tuple[NDArray[Any], Array]:
    """The two labels in order, and −1 or +1 for each point."""
    labels = _labels(y, n)
    if n < 2:
        found = "is only one point" if n else "are no points"
        raise InputError(f"There {found}. Training needs at least one of each of two classes.")
    distinct = set(labels.tolist())
    if any(label is None or label != label for label in distinct):
        row = next(k for k, label in enumerate(labels.tolist()) if label is None or label != label)
        raise InputError(f"y has a missing label (NaN) at row {row} (counting from 0).")
    if len(distinct) == 1:
        raise InputError("All the points are in one class. Add a point of a second class.")
    if len(distinct) > 2:
        raise InputError(f"y has {len(distinct)} classes. An SVM separates two classes.")
    if len({isinstance(label, str) for label in distinct}) > 1:
        raise InputError("y mixes words with numbers. Use one kind of label.")
    classes = np.array(sorted(distinct), dtype=labels.dtype)
    return classes, np.where(labels == classes[1], 1.0, -1.0)
