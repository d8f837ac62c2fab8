"""Which of a model's parameters get a slider, and how a clone is fitted with new values."""

import math
import warnings
from numbers import Real
from typing import Any, NamedTuple, TypedDict

from kernellab.core.interop import conversion
from kernellab.core.interop.pipelines import Parts, sklearn_name
from kernellab.core.kernels import Kernel
from kernellab.core.support.arrays import Array
from kernellab.core.support.estimator import Estimator
from kernellab.lab.kernels import keys_used, row_of

# LIBSVM cannot be interrupted, and a large C on unscaled inputs can keep it busy for hours.
MAX_ITERATIONS = 2_000_000


class Range(NamedTuple):
    label: str
    low: float
    high: float
    step: float = 0.0  # 0 for a logarithmic slider


RANGES = {
    "C": Range("C", 0.001, 10_000),
    "nu": Range("ν", 0.01, 1, 0.01),
    "epsilon": Range("ε", 0, 1, 0.01),
    "alpha": Range("α", 0.0001, 100),
    "penalty": Range("λ", 0.0001, 100),
    "noise_variance": Range("noise variance", 0.0001, 100),
    "gamma": Range("γ", 0.001, 1000),
    "degree": Range("degree", 1, 10, 1),
    "coef0": Range("coef0", -5, 5, 0.1),
    "period": Range("period", 0.01, 100),
    "factor": Range("factor", 0.001, 1000),
    "k": Range("length", 1, 8, 1),
    "n_neighbors": Range("neighbours", 1, 30, 1),
    "max_depth": Range("depth", 1, 20, 1),
}
OF_ANY_ESTIMATOR = ("C", "n_neighbors", "max_depth")
KERNEL_PARAMETERS = {
    "rbf": ("gamma",),
    "laplacian": ("gamma",),
    "poly": ("gamma", "degree", "coef0"),
    "polynomial": ("gamma", "degree", "coef0"),
    "sigmoid": ("gamma", "coef0"),
}


class Slider(TypedDict):
    name: str  # as `set_params` of the estimator takes it
    label: str
    value: float
    low: float
    high: float
    step: float


def _is_unused(estimator: Any, name: str) -> bool:
    kernel = getattr(estimator, "kernel", None)
    if isinstance(kernel, Kernel) and row_of(kernel).uses and name.startswith("kernel__"):
        return name.removeprefix("kernel__") not in keys_used(kernel)
    if isinstance(estimator, Estimator):
        return False
    if name in ("gamma", "degree", "coef0"):
        return name not in KERNEL_PARAMETERS.get(kernel if isinstance(kernel, str) else "", ())
    return not (conversion.is_kernel_machine(estimator) or name in OF_ANY_ESTIMATOR)


def values_of(estimator: Any) -> dict[str, float]:
    """The fitted estimator's parameters that a slider can change."""
    if members := conversion.svcs_within(estimator):
        return {f"estimator__{name}": value for name, value in values_of(members[0]).items()}
    given = estimator.get_params(deep=isinstance(estimator, Estimator))
    has_gamma = "gamma" in given and not _is_unused(estimator, "gamma")
    if has_gamma and conversion.is_kernel_machine(estimator):
        given["gamma"] = conversion.resolved_gamma(estimator)
    if given.get("max_depth", 0) is None and hasattr(estimator, "get_depth"):
        given["max_depth"] = estimator.get_depth()
    names = [name for last in RANGES for name in given if name.rpartition("__")[2] == last]
    usable = (name for name in names if isinstance(given[name], Real))
    return {name: float(given[name]) for name in usable if not _is_unused(estimator, name)}


def sliders(estimator: Any, y: Array) -> list[Slider]:
    """A slider for each parameter. It reaches well past the model's value, in any units."""
    found: list[Slider] = []
    values = values_of(estimator)
    for name, value in values.items():
        path, _, last = name.rpartition("__")
        label, low, high, step = RANGES[last]
        if sum(other.endswith(f"__{last}") for other in values) > 1:
            label = f"{label} of {path.removeprefix('kernel__').replace('__', '.')}"
        if last == "epsilon":
            step = 10.0 ** math.floor(math.log10(y.std() or 1) - 1.5)
            high = step * math.ceil((y.std() or 1) / step)
        if step:
            low, high = min(low, value), max(high, value)
        elif 0 < value < math.inf:
            decade = math.log10(value)
            low = min(low, 10.0 ** math.floor(decade - 2))
            high = max(high, 10.0 ** math.ceil(decade + 2))
        found.append(Slider(name=name, label=label, value=value, low=low, high=high, step=step))
    return found


def _clone(model: Any) -> Any:
    if isinstance(model, Estimator):  # which needs no scikit-learn
        return type(model)(**model.get_params(deep=False))
    from sklearn.base import clone

    return clone(model)


def refit(parts: Parts, changes: dict[str, float], X: Any, y: Any) -> Any:
    """A new model like this one, with these changes to its estimator, fitted to X and y."""
    settings: dict[str, Any] = {
        name: round(value) if RANGES[name.rpartition("__")[2]].step == 1 else value
        for name, value in changes.items()
    }
    solver = conversion.solver_of(parts.estimator)
    limit = "max_iter" if solver is parts.estimator else "estimator__max_iter"
    is_limited = sklearn_name(solver) in conversion.LIBSVM and solver.max_iter < 0
    settings |= {limit: MAX_ITERATIONS} if is_limited else {}
    model = _clone(parts.model).set_params(**{parts.prefix + k: v for k, v in settings.items()})
    with warnings.catch_warnings(action="ignore"):  # the widget says what matters
        model.fit(X, y)
    if is_limited and not conversion.has_stopped_short(estimator := Parts.of(model).estimator):
        estimator.set_params(**{limit: -1})  # the limit made no difference
    return model
