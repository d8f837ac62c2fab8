"""The kernel support vector machine: f(x) = Σ αᵢ yᵢ k(xᵢ, x) + b."""

import math
from collections.abc import Iterator
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from kernellab.core.expansion import Expansion
from kernellab.core.fast.solver import fast
from kernellab.core.gram import lowest_eigenvalue
from kernellab.core.kernels import RBF
from kernellab.core.safeguards.advice import refusing_kernel_parameters
from kernellab.core.safeguards.arguments import (
    borrowed_coefficients,
    check_parameters,
    feasible_start,
)
from kernellab.core.safeguards.cautions import warn_if_nearly_identity, warn_of_no_convergence
from kernellab.core.safeguards.certificate import CONVERGED_GAP
from kernellab.core.safeguards.labels import two_classes
from kernellab.core.safeguards.rounding import is_hard
from kernellab.core.safeguards.solution import centred, read_solution
from kernellab.core.safeguards.weights import ClassWeight, Weighting
from kernellab.core.smo import PAUSE, Dual, NotSeparableError, Step, simplified
from kernellab.core.support.arrays import Array
from kernellab.core.support.classifier import Classifier
from kernellab.core.support.given import KernelLike, as_kernel, kernel_and_points


class KernelSVM(Classifier):
    """A two-class SVM. `C=math.inf` is the hard margin; `solver` is "fast" or "simplified".

    A point's slack costs C × the weight of its class × its own `sample_weight`.

    After `fit`:

    alpha_        one weight per training point, from 0 to its bound
    bounds_       each point's own C
    intercept_    b
    support_      the indices of the points with α > 0
    classes_      the two labels; f > 0 means classes_[1]
    margin_       2/‖w‖; infinite when w = 0, and NaN when the function is not a kernel
    gap_          a bound on (primal − dual)/primal, rounding included; infinite when there is none
    converged_    whether the gap is at most 1e-4
    psd_          False when a negative eigenvalue showed that the function is not a kernel
    """

    _parameters = ("kernel", "C", "solver", "seed", "class_weight")

    @refusing_kernel_parameters
    def __init__(
        self,
        kernel: KernelLike = RBF(),
        C: float = 1.0,
        solver: str = "fast",
        seed: int = 0,
        class_weight: ClassWeight = None,
    ) -> None:
        self.kernel, self.C, self.solver, self.seed = kernel, C, solver, seed
        self.class_weight = class_weight

    def fit_steps(
        self,
        X: ArrayLike,
        y: ArrayLike,
        alpha: ArrayLike | None = None,
        sample_weight: ArrayLike | None = None,
    ) -> Iterator[Step]:
        """Train, yielding each step of the solver. The model is fitted once the steps run out."""
        check_parameters(self.C, self.solver, self.seed)
        kernel, points = kernel_and_points(self.kernel, X)
        classes, signs = two_classes(y, len(points))
        weighting = Weighting(float(self.C), classes, signs, self.class_weight, sample_weight)
        rows = weighting.rows  # a point of weight 0 takes no part
        used = points[rows] if len(rows) < len(points) else points
        lowest = 0.0 if kernel.always_psd else lowest_eigenvalue(kernel, used, signs[rows])

        # Maximise the dual over β, where βᵢ = αᵢ yᵢ.
        dual = Dual(kernel, centred(kernel, used), signs[rows], weighting.C)
        if alpha is not None:
            dual.move(np.arange(len(dual.y)), feasible_start(alpha, signs, weighting.bounds)[rows])
        steps = fast(dual) if self.solver == "fast" else simplified(dual, self.seed)
        yield from weighting.renumbered(steps)
        yield from self._require_a_margin(dual)
        solution = weighting.widened(read_solution(dual, used, is_psd=lowest >= 0), points)

        # f(x) = Σ αᵢ yᵢ k(xᵢ, x) + b. Only the support vectors, which have α > 0, take part.
        self.f_ = solution.f
        self.alpha_, self.intercept_ = np.abs(solution.beta), solution.f.bias
        self.support_ = np.flatnonzero(self.alpha_)
        self.support_vectors_ = points[self.support_]
        self.dual_coef_ = solution.beta[None, self.support_]

        # The margin is 2/‖w‖, where ‖w‖² = Σᵢⱼ αᵢ αⱼ yᵢ yⱼ Kᵢⱼ needs no features.
        self.psd_, self.lowest_eigenvalue_ = lowest >= 0 and solution.squared_norm >= 0, lowest
        norm = math.sqrt(solution.squared_norm) if self.psd_ else math.nan
        self.margin_ = 2 / norm if norm else math.inf

        # The optimum lies between the dual and the primal, so a small gap proves that this is it.
        self.dual_objective_, self.gap_ = dual.value(), solution.gap
        self.converged_ = self.gap_ <= CONVERGED_GAP

        self.classes_, self.X_, self.y_ = classes, points, signs
        self.training_values_ = solution.values
        self.bounds_, self.class_weight_ = weighting.bounds, weighting.of_classes
        self._remember_inputs(X, points, kernel)

    def fit(
        self,
        X: ArrayLike,
        y: ArrayLike,
        alpha: ArrayLike | None = None,
        sample_weight: ArrayLike | None = None,
    ) -> Self:
        """Train on the points X with labels y, optionally starting from an earlier `alpha`."""
        with np.errstate(all="ignore"):
            for _ in self.fit_steps(X, y, alpha, sample_weight):
                pass
            warn_if_nearly_identity(self.kernel_, self.X_)
            if self.solver == "fast" and self.lowest_eigenvalue_ >= 0 and not self.converged_:
                warn_of_no_convergence(self.kernel_, self.X_, self.gap_)
        return self

    def decision_function(self, X: ArrayLike) -> Array:
        """f(x) for each point: 0 on the boundary, and ±1 on the edges of the margin."""
        return self._f_at(X)

    @property
    def coef_(self) -> Array:
        """w = Σ αᵢ yᵢ xᵢ, as one row. Only the linear kernel has its w among the inputs."""
        if not self.f_.kernel.is_linear:
            raise AttributeError("coef_ needs kernel=Linear(). Otherwise use dual_coef_.")
        return self.f_.weights[None, :] @ self.f_.centres

    def set_fit_request(self, *, sample_weight: bool | str | None) -> Self:
        """For scikit-learn's metadata routing."""
        return self._request_weights("fit", sample_weight)

    @classmethod
    def from_support_vectors(
        cls,
        kernel: KernelLike,
        support_vectors: ArrayLike,
        dual_coef: ArrayLike,
        intercept: ArrayLike,
        classes: ArrayLike = (-1, 1),
    ) -> Self:
        """A model for prediction alone, from the like-named attributes of a two-class `SVC`."""
        model, kernel = cls(kernel), as_kernel(kernel)
        centres = kernel.inputs(support_vectors, "support_vectors")
        beta, b = borrowed_coefficients(dual_coef, intercept, classes, len(centres))
        model.f_ = Expansion(kernel, centres, beta, b)
        model.support_vectors_, model.dual_coef_, model.intercept_ = centres, beta[None, :], b
        model.classes_ = np.asarray(classes)
        model._remember_inputs(support_vectors, centres)
        return model

    def _require_a_margin(self, dual: Dual) -> Iterator[Step]:
        """Refuse a hard margin that leaves a point on the wrong side."""
        if is_hard(dual.C) and dual.objectives()[0] == math.inf:
            if self.solver == "fast":
                raise NotSeparableError
            # Failing to separate proves nothing of the simplified solver, so ask the fast one.
            second = Dual(dual.kernel, dual.X, dual.y, dual.C)
            for _ in fast(second):
                yield PAUSE
            if second.objectives()[0] == math.inf:
                raise NotSeparableError
