"""The kernel support vector machine: f(x) = Σ αᵢ yᵢ k(xᵢ, x) + b."""

import math
from collections.abc import Iterator
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from kernellab.core.expansion import Expansion
from kernellab.core.fast.solver import PAUSE, fast
from kernellab.core.gram import lowest_eigenvalue
from kernellab.core.kernels import RBF, Kernel
from kernellab.core.safeguards.advice import refusing_kernel_parameters, require_kernel
from kernellab.core.safeguards.arguments import (
    borrowed_coefficients,
    check_parameters,
    feasible_start,
)
from kernellab.core.safeguards.cautions import warn_if_nearly_identity, warn_of_no_convergence
from kernellab.core.safeguards.certificate import CONVERGED_GAP
from kernellab.core.safeguards.labels import two_classes
from kernellab.core.safeguards.solution import centred, read_solution
from kernellab.core.smo import Dual, NotSeparableError, Step, simplified
from kernellab.core.support.arrays import Array
from kernellab.core.support.classifier import Classifier


class KernelSVM(Classifier):
    """A two-class SVM. `C=math.inf` is the hard margin; `solver` is "fast" or "simplified".

    After `fit`:

    alpha_        one weight per training point, from 0 to C
    intercept_    b
    support_      the indices of the points with α > 0
    classes_      the two labels; f > 0 means classes_[1]
    margin_       2/‖w‖; infinite when w = 0, and NaN when the function is not a kernel
    gap_          a bound on (primal − dual)/primal, rounding included; infinite when there is none
    converged_    whether the gap is at most 1e-4
    psd_          False when a negative eigenvalue showed that the function is not a kernel
    """

    _parameters = ("kernel", "C", "solver", "seed")

    @refusing_kernel_parameters
    def __init__(
        self,
        kernel: Kernel = RBF(),  # noqa: B008 (kernels are immutable)
        C: float = 1.0,
        solver: str = "fast",
        seed: int = 0,
    ) -> None:
        self.kernel, self.C, self.solver, self.seed = kernel, C, solver, seed

    def fit_steps(
        self, X: ArrayLike, y: ArrayLike, alpha: ArrayLike | None = None
    ) -> Iterator[Step]:
        """Train, yielding each step of the solver. The model is fitted once the steps run out."""
        check_parameters(self.kernel, self.C, self.solver, self.seed)
        kernel, points = self.kernel, self.kernel.inputs(X).copy()
        classes, signs = two_classes(y, len(points))
        lowest = 0.0 if kernel.always_psd else lowest_eigenvalue(kernel, points, signs)

        # Maximise the dual over β, where βᵢ = αᵢ yᵢ.
        dual = Dual(kernel, centred(kernel, points), signs, float(self.C))
        if alpha is not None:
            dual.move(np.arange(len(points)), feasible_start(alpha, signs, dual.C))
        yield from fast(dual) if self.solver == "fast" else simplified(dual, self.seed)
        yield from self._require_a_margin(dual)
        solution = read_solution(dual, points, is_psd=lowest >= 0)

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
        self._remember_inputs(X, points)

    def fit(self, X: ArrayLike, y: ArrayLike, alpha: ArrayLike | None = None) -> Self:
        """Train on the points X with labels y, optionally starting from an earlier `alpha`."""
        with np.errstate(all="ignore"):
            for _ in self.fit_steps(X, y, alpha):
                pass
            warn_if_nearly_identity(self.kernel, self.X_)
            if self.solver == "fast" and self.lowest_eigenvalue_ >= 0 and not self.converged_:
                warn_of_no_convergence(self.kernel, self.X_, self.gap_)
        return self

    def decision_function(self, X: ArrayLike) -> Array:
        """f(x) for each point: 0 on the boundary, and ±1 on the edges of the margin."""
        points = self._new_inputs(X)
        with np.errstate(all="ignore"):
            return self.kernel.require_finite(self.f_(points))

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
        require_kernel(kernel)
        centres = kernel.inputs(support_vectors, "support_vectors")
        beta, b = borrowed_coefficients(dual_coef, intercept, classes, len(centres))
        model = cls(kernel)
        model.f_ = Expansion(kernel, centres, beta, b)
        model.support_vectors_, model.dual_coef_, model.intercept_ = centres, beta[None, :], b
        model.classes_ = np.asarray(classes)
        model._remember_inputs(support_vectors, centres)
        return model

    def _require_a_margin(self, dual: Dual) -> Iterator[Step]:
        """Refuse a hard margin that leaves a point on the wrong side."""
        if dual.C == math.inf and dual.objectives()[0] == math.inf:
            if self.solver == "fast":
                raise NotSeparableError
            # Failing to separate proves nothing of the simplified solver, so ask the fast one.
            for _ in KernelSVM(self.kernel, self.C).fit_steps(dual.X, dual.y):
                yield PAUSE
