"""scikit-learn's kernel machines as kernellab's own, with the same f(x). Nothing is trained."""

import math
from collections.abc import Callable
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kernellab.core.algebra import Scaled
from kernellab.core.expansion import Expansion, Expansions
from kernellab.core.gram import lowest_eigenvalue
from kernellab.core.interop.inputs import dense
from kernellab.core.interop.pipelines import sklearn_name
from kernellab.core.kernels import RBF, Kernel, Laplacian, Linear, Polynomial, Sigmoid
from kernellab.core.multiclass import two_class_problems
from kernellab.core.one_class import OneClassSVM
from kernellab.core.ridge import KernelRidge
from kernellab.core.safeguards.solution import Solution
from kernellab.core.support.arrays import EPSILON, Array
from kernellab.core.support.classifier import TrainingSet
from kernellab.core.support.given import Function
from kernellab.core.svm import KernelSVM
from kernellab.core.svr import KernelSVR

LIBSVM = ("SVC", "NuSVC", "SVR", "OneClassSVM")
MARGIN_TOLERANCE = 1e-3  # LIBSVM's default: a point this close to the margin counts as on it


class Converted(NamedTuple):
    """One of kernellab's models. Unless its rows are the training rows, each has the weight 0."""

    model: Any
    is_training: bool


def resolved_gamma(estimator: Any) -> float:
    """γ as a number, where it was given as "scale", "auto" or None."""
    if sklearn_name(estimator) == "KernelRidge":
        return float(1 / estimator.n_features_in_ if estimator.gamma is None else estimator.gamma)
    return float(estimator._gamma)  # it depends on the training rows, and has no public name


def _kernel_of(estimator: Any) -> Kernel | None:
    """The estimator's kernel as one of ours, or None if kernellab does not have it."""
    name = estimator.kernel
    if name == "linear":
        return Linear()
    if callable(name):  # KernelRidge calls its function on single points, and SVC on matrices
        return None if sklearn_name(estimator) == "KernelRidge" else Function(name)
    gamma, coef0, degree = resolved_gamma(estimator), float(estimator.coef0), estimator.degree
    if gamma <= 0:
        return None
    if name in ("poly", "polynomial") and degree >= 1 and degree % 1 == 0:
        # (γ x·z + c)^d = γ^d (x·z + c/γ)^d
        plain = Polynomial(int(degree), coef0 / gamma)
        return plain if gamma == 1 else Scaled(plain, gamma**degree)
    kernels = {"rbf": RBF(gamma), "laplacian": Laplacian(gamma), "sigmoid": Sigmoid(gamma, coef0)}
    return kernels.get(name)


def are_same_rows(A: Array, B: Array) -> bool:
    """Whether these are equal, but for the rounding of single precision."""
    if A.shape != B.shape or A.dtype == object:
        return np.array_equal(A, B)
    return bool(np.all(np.abs(A - B) <= 1e-5 * np.abs(B).max(axis=0, initial=0)))


def support_classes(estimator: Any) -> NDArray[np.intp]:
    """For each support vector of an SVC, the position of its class."""
    return np.repeat(np.arange(len(estimator.classes_)), estimator.n_support_)


def _squared_norm(f: Expansion) -> float:
    """‖w‖² = Σᵢⱼ weightᵢ weightⱼ k(centreᵢ, centreⱼ)."""
    return float(f.weights @ Expansion(f.kernel, f.centres, f.weights)(f.centres))


class _Support(NamedTuple):
    """LIBSVM's support vectors, and where they are among some rows."""

    vectors: Array
    rows: NDArray[np.intp] | None  # None if they are not there
    row_count: int

    @classmethod
    def among(cls, estimator: Any, Z: Array, support_only: bool) -> "_Support":
        rows, is_whole = estimator.support_, len(Z) == estimator.shape_fit_[0]
        if callable(estimator.kernel):  # it keeps only their row numbers
            return cls(Z[rows], rows, len(Z)) if is_whole else cls(Z[:0], None, len(Z))
        vectors = dense(estimator.support_vectors_)
        if support_only:
            return cls(vectors, np.arange(len(Z)), len(Z))
        return cls(vectors, rows if is_whole and are_same_rows(Z[rows], vectors) else None, len(Z))

    def function(self, kernel: Kernel, coefficients: Array, bias: float) -> Expansion:
        used = np.flatnonzero(coefficients)
        centres, weights = self.vectors[used], coefficients[used]
        if kernel.is_linear:  # w can be written out
            f = Expansion(kernel, (weights @ centres)[None], np.ones(1), bias)
        else:
            f = Expansion(kernel, centres, weights, bias)
        # Where the terms cancel, w is 0, and what rounding leaves must not be drawn as a boundary.
        longest = np.abs(weights) @ np.sqrt(np.abs(kernel.diagonal(centres)))
        noise = EPSILON * longest**2 * (EPSILON * len(used) ** 2 if kernel.is_linear else 1)
        if kernel.always_psd and _squared_norm(f) <= noise:
            return Expansion(kernel, centres[:0], weights[:0], bias)
        return f

    def weights(self, coefficients: Array) -> Array:
        weights = np.zeros(self.row_count)
        if self.rows is not None:
            weights[self.rows] = coefficients
        return weights


def _solution(f: Expansion, weights: Array, Z: Array) -> Solution:
    """f as a solution on the rows Z. scikit-learn's solver is trusted, so the duality gap is 0."""
    lowest = 0.0 if f.kernel.always_psd else lowest_eigenvalue(f.kernel, Z)
    return Solution(weights, f, f(Z), _squared_norm(f), math.nan, 0.0, lowest)


def _bounds(weights: Array, C: Array | float, slack: Array, tolerance: float) -> Array:
    """|weight| where it is at its bound, and otherwise infinity.

    scikit-learn keeps neither the sample weights nor NuSVC's C. But only a weight at its bound
    allows any slack, so such a point gives its bound away.
    """
    sizes = np.abs(weights)
    revealed = set(sizes[slack > 2 * max(tolerance, MARGIN_TOLERANCE)].tolist())
    is_revealed = np.array([size in revealed for size in sizes.tolist()], dtype=bool)
    is_bound = np.isclose(sizes, C, rtol=1e-9, atol=0) | is_revealed
    return np.where(is_bound & (sizes > 0), sizes, math.inf)


class _Member(NamedTuple):
    """A two-class model. `weights` and `C` have a value for every row, in its pair or not."""

    f: Expansion
    weights: Array
    C: Array


def _classifier(
    data: TrainingSet, scheme: str, members: list[_Member], is_training: bool, tolerance: float
) -> Converted:
    """The SVM that is made of these members, which are in the order of `two_class_problems`."""
    model, models = KernelSVM(data.kernel, multi_class=scheme), []
    problems = two_class_problems(data.y, len(data.classes), scheme)
    for problem, (f, weights, C) in zip(problems, members, strict=True):
        rows = problem.rows
        solution = _solution(f, weights[rows] * is_training, data.points[rows])
        slack = 1 - problem.y * solution.values
        models.append(model._two_class_model(data, problem))
        models[-1]._keep(solution, _bounds(solution.beta, C[rows], slack, tolerance))
    model._combine(data, problems, models)
    if len(models) > 1 and not is_training:  # the support vectors are not among these rows
        model._all_f = _together([member.f for member in members])
    return Converted(model, is_training)


def _svc_members(
    svc: Any, kernel: Kernel, Z: Array, y: Any, support_only: bool
) -> tuple[list[_Member], bool]:
    """An SVC's model for each pair of classes, and whether Z and y are its training data."""
    support, owners = _Support.among(svc, Z, support_only), support_classes(svc)
    count, duals = len(svc.classes_), dense(svc.dual_coef_)
    C = (svc.C or math.inf) * svc.class_weight_[y]
    # With many classes LIBSVM's f is positive for the first of a pair, and ours for the second.
    sign, members = 1.0 if count == 2 else -1.0, []
    for (i, j), bias in zip(combinations(range(count), 2), svc.intercept_.tolist(), strict=True):
        coefficients = sign * (duals[j - 1] * (owners == i) + duals[i] * (owners == j))
        f = support.function(kernel, coefficients, sign * bias)
        members.append(_Member(f, support.weights(coefficients), C))
    return members, support.rows is not None and np.array_equal(y[support.rows], owners)


def _svc(estimator: Any, kernel: Kernel, Z: Array, y: Any, support_only: bool) -> Converted:
    members, is_training = _svc_members(estimator, kernel, Z, y, support_only)
    data = TrainingSet(Z, kernel, Z, estimator.classes_, y)
    return _classifier(data, "ovo", members, is_training, estimator.tol)


def _one_vs_rest(estimator: Any, kernel: Kernel, Z: Array, y: Any) -> Converted:
    """Convert a `OneVsRestClassifier`, whose SVCs each have the labels 0 and 1 on all the rows."""
    problems = two_class_problems(y, len(estimator.classes_), "ovr")
    members, is_training = [], True
    for svc, problem in zip(estimator.estimators_, problems, strict=True):
        own, is_own = _svc_members(svc, kernel, Z, (problem.y > 0).astype(np.intp), False)
        members += own
        is_training &= is_own
    data = TrainingSet(Z, kernel, Z, estimator.classes_, y)
    return _classifier(data, "ovr", members, is_training, svc.tol)


def _together(functions: list[Expansion]) -> Expansions:
    """Functions with one kernel, each on its own part of one list of centres."""
    owners = np.repeat(np.arange(len(functions)), [len(f.weights) for f in functions])
    weights = np.concatenate([f.weights for f in functions])
    rows = weights * (owners == np.arange(len(functions))[:, None])
    centres, biases = np.concatenate([f.centres for f in functions]), [f.bias for f in functions]
    return Expansions(functions[0].kernel, centres, rows, np.array(biases))


def _liblinear_weights(estimator: Any, f: Expansion, Z: Array, y: Array, C: Array) -> Array | None:
    """αy for each point of a LinearSVC, which keeps only w. None unless they add up to that w."""
    slack = 1 - y * f(Z)
    unit = estimator.intercept_scaling if estimator.fit_intercept else 0.0
    # LIBLINEAR treats b as the weight of one more input, which is the same for every point.
    signed = y[:, None] * np.column_stack([Z, np.full(len(Z), unit)])
    w = np.append(f.centres[0], f.bias / (unit or 1))
    if estimator.loss == "squared_hinge":
        alpha = 2 * C * np.maximum(slack, 0)
    else:
        alpha, is_free = C * (slack > MARGIN_TOLERANCE), np.abs(slack) <= MARGIN_TOLERANCE
        found = np.linalg.lstsq(signed[is_free].T, w - alpha @ signed)[0]
        alpha[is_free] = np.clip(found, 0, C[is_free])
    scale = float(np.linalg.norm(alpha @ np.abs(signed)))
    return alpha * y if np.linalg.norm(alpha @ signed - w) <= 5e-3 * scale else None


def _linear_svc(estimator: Any, Z: Array, y: Any) -> Converted | None:
    from sklearn.utils.class_weight import compute_class_weight

    classes, w = estimator.classes_, dense(estimator.coef_)
    if estimator.multi_class != "ovr":
        return None
    is_weighted = estimator.class_weight is not None and len(set(y.tolist())) == len(classes)
    costs = np.full(len(classes), float(estimator.C))
    if is_weighted:
        costs *= compute_class_weight(estimator.class_weight, classes=classes, y=classes[y])
    biases = np.broadcast_to(estimator.intercept_, len(w)).tolist()
    # The squared hinge puts no bound on α.
    is_bounded = estimator.loss == "hinge"
    bounds, tolerance = (costs[y], 0.0) if is_bounded else (np.full(len(Z), math.inf), math.inf)
    members, is_training = [], estimator.penalty == "l2"
    for k, problem in enumerate(two_class_problems(y, len(classes), "ovr")):
        f = Expansion(Linear(), w[[k]], np.ones(1), biases[k])
        # Against the rest, only the one class has its weight.
        C = np.where((problem.y > 0) | (len(classes) == 2), costs[y], estimator.C)
        weights = _liblinear_weights(estimator, f, Z, problem.y, C)
        is_training &= weights is not None
        members.append(_Member(f, np.zeros(len(Z)) if weights is None else weights, bounds))
    data = TrainingSet(Z, Linear(), Z, classes, y)
    return _classifier(data, "ovr", members, is_training, tolerance)


def _single(
    estimator: Any,
    model: KernelSVR | OneClassSVM,
    Z: Array,
    support_only: bool,
    slack_of: Callable[[Array], Array],
) -> Converted:
    """Fill in a model that is one sum over support vectors, with no classes."""
    support, duals = _Support.among(estimator, Z, support_only), dense(estimator.dual_coef_).ravel()
    f = support.function(model.kernel, duals, float(estimator.intercept_[0]))
    solution = _solution(f, support.weights(duals), Z)
    C = getattr(estimator, "C", 0) or 1.0
    bounds = _bounds(solution.beta, C, slack_of(solution.values), estimator.tol)
    model._keep(Z, model.kernel, Z, solution, bounds)
    return Converted(model, support.rows is not None)


def _svr(estimator: Any, kernel: Kernel, Z: Array, y: Array, support_only: bool) -> Converted:
    model = KernelSVR(kernel, estimator.C, estimator.epsilon)
    model.y_ = y
    return _single(estimator, model, Z, support_only, lambda f: np.abs(y - f) - model.epsilon)


def _ridge(estimator: Any, kernel: Kernel, Z: Array, y: Array) -> Converted | None:
    centres, alpha = dense(estimator.X_fit_), dense(estimator.dual_coef_).ravel()
    if len(alpha) != len(centres):  # it predicts several numbers at once
        return None
    model = KernelRidge(kernel, float(np.ravel(estimator.alpha)[0]))
    is_training = are_same_rows(Z, centres)
    model.f_, model.X_, model.y_ = Expansion(kernel, centres, alpha), Z, y
    model.dual_coef_ = alpha if is_training else np.zeros(len(Z))
    model.psd_ = kernel.always_psd or lowest_eigenvalue(kernel, Z) >= 0
    model._remember_inputs(Z, Z, kernel)
    return Converted(model, is_training)


def convert(estimator: Any, Z: Array, y: Any, support_only: bool = False) -> Converted | None:
    """One of kernellab's models on the rows Z, or None if this is no kernel machine that it knows.

    A classifier's y holds positions in `classes_`. With `support_only`, Z is the support vectors.
    """
    name = sklearn_name(estimator)
    if name == "LinearSVC":
        return _linear_svc(estimator, Z, y)
    if not is_kernel_machine(estimator) or (kernel := _kernel_of(solver_of(estimator))) is None:
        return None
    if svcs_within(estimator):
        return _one_vs_rest(estimator, kernel, Z, y)
    if name == "KernelRidge":
        return _ridge(estimator, kernel, Z, y)
    if name == "OneClassSVM":
        return _single(estimator, OneClassSVM(kernel, estimator.nu), Z, support_only, np.negative)
    return (_svr if name == "SVR" else _svc)(estimator, kernel, Z, y, support_only)


def svcs_within(estimator: Any) -> list[Any]:
    """The fitted members of a `OneVsRestClassifier` of SVCs, and none for anything else."""
    members = estimator.estimators_ if sklearn_name(estimator) == "OneVsRestClassifier" else []
    return members if all(sklearn_name(one) in ("SVC", "NuSVC") for one in members) else []


def solver_of(estimator: Any) -> Any:
    """What holds the kernel and the solver's settings: the estimator, or its first SVC."""
    return (svcs_within(estimator) or [estimator])[0]


def is_kernel_machine(estimator: Any) -> bool:
    """Whether `convert` knows this class."""
    known = (*LIBSVM, "LinearSVC", "KernelRidge")
    return sklearn_name(estimator) in known or bool(svcs_within(estimator))


def has_stopped_short(estimator: Any) -> bool:
    """Whether scikit-learn's solver ran out of iterations."""
    if sklearn_name(estimator) == "LinearSVC":
        return estimator.n_iter_ >= estimator.max_iter
    return any(getattr(one, "fit_status_", 0) for one in svcs_within(estimator) or [estimator])
