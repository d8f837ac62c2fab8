"""Any fitted model with its data, as one of kernellab's own models behind some steps."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kernellab.core.interop import conversion
from kernellab.core.interop.inputs import Inputs, dense
from kernellab.core.interop.pipelines import Parts, as_seen, ignoring_column_names, sklearn_name
from kernellab.core.safeguards.errors import InputError
from kernellab.core.safeguards.labels import as_targets
from kernellab.core.support.arrays import Array
from kernellab.core.support.estimator import Estimator
from kernellab.core.support.given import is_precomputed

Target = Literal["classes", "numbers", "none"]
# Whether the rows are those of training. Most estimators keep too little for that to be known.
Rows = Literal["training", "support", "other", "unknown"]

CHECKED_ROWS = 32
NEEDS_DATA = "Give the data that it was fitted to, as X=X, y=y."


class Adapted(NamedTuple):
    parts: Parts
    machine: Any  # one of kernellab's models on Z; None if the estimator is no kernel machine
    inputs: Inputs | None  # None without X, if the steps cannot be undone
    Z: Array | None  # the rows as the machine sees them
    y: Array  # positions in `classes_`, or numbers; 0 where the model has no target
    rows: Rows


def target_of(estimator: Any) -> Target:
    """What the estimator predicts. Those that find outliers or components have no target."""
    if isinstance(estimator, Estimator):
        kind = estimator._estimator_type
    elif hasattr(estimator, "__sklearn_tags__"):
        kind = estimator.__sklearn_tags__().estimator_type
    else:
        kind = getattr(estimator, "_estimator_type", None)
    if hasattr(estimator, "classes_"):
        if not isinstance(estimator.classes_, np.ndarray):
            raise InputError("This model predicts several labels at once. Fit one y.", "model")
        return "classes"
    if kind == "regressor":
        return "numbers"
    if isinstance(estimator, Estimator) or kind == "outlier_detector":
        return "none"
    cure = "Give a classifier, a regressor or an outlier detector."
    raise InputError(f"{type(estimator).__name__} has no prediction to draw. {cure}", "model")


@contextmanager
def explaining_mismatch(name: str = "X") -> Iterator[None]:
    """Turn a model's complaint about its input into one of ours."""
    try:
        with ignoring_column_names():
            yield
    except (ValueError, KeyError, IndexError, TypeError) as error:
        cause = " ".join(str(error).split())[:400]
        raise InputError(f"{name} does not match the model. {cause}", name) from error


def read_target(estimator: Any, y: Any, count: int, name: str = "y") -> Array:
    """y for this many rows: positions in `classes_`, or numbers."""
    target = target_of(estimator)
    if target == "none":
        return np.zeros(count)
    labels = np.asarray(y)
    if labels.shape not in ((count,), (count, 1)):
        cause = "is missing" if y is None else f"has the shape {labels.shape}"
        raise InputError(f"{name} {cause}. Give one value for each of the {count:,} rows.", name)
    if target == "numbers":
        return as_targets(labels.ravel(), count)
    known = {label: k for k, label in enumerate(estimator.classes_.tolist())}
    try:
        return np.array([known[label] for label in labels.ravel().tolist()], dtype=np.intp)
    except KeyError as error:
        cause = f"{name} has the label {error}, but the model's classes are {[*known]}."
        raise InputError(f"{cause} Give the labels that it was fitted to.", name) from None


def _own_target(model: Any) -> NDArray[Any]:
    """The y that one of kernellab's models keeps, as `read_target` gives it."""
    if hasattr(model, "classes_"):
        return np.maximum(model.y_, 0).astype(np.intp)
    return getattr(model, "y_", np.zeros(len(model.X_)))


def pair_position(model: Any, pair: object) -> int:
    """Which of `estimators_` tells apart two of the model's labels, or one from the rest."""
    labels = model.classes_.tolist()
    wanted = set(pair) if isinstance(pair, tuple | list) else {pair}
    for position, classes in enumerate(model.pairs_):
        if wanted == {labels[k] for k in classes if k is not None}:
            return position
    needed = "one class" if model.pairs_[0][0] is None else "two classes"
    cause = f"With {len(labels)} classes there are {len(model.pairs_)} planes."
    raise InputError(f"{cause} To choose one, give as pair {needed} of {labels}.", "pair")


def _predicted_target(parts: Parts, X: Any, count: int) -> Array:
    """Predictions in place of a missing y. An SVC has the labels of its support vectors."""
    estimator = parts.estimator
    if target_of(estimator) == "none":
        return np.zeros(count)
    y = read_target(estimator, parts.model.predict(X), count)
    if sklearn_name(estimator) in ("SVC", "NuSVC") and count == estimator.shape_fit_[0]:
        y[estimator.support_] = conversion.support_classes(estimator)
    return y


def _agrees(parts: Parts, machine: Any, prepared: Any, Z: Array) -> bool:
    """Whether the conversion has the estimator's own f. A subclass may have changed that."""
    estimator = parts.estimator
    method = "decision_function" if hasattr(estimator, "decision_function") else "predict"
    theirs = np.asarray(getattr(estimator, method)(prepared[:CHECKED_ROWS]), dtype=np.float64)
    Z = Z[:CHECKED_ROWS]
    if len(getattr(machine, "pairs_", ())) > 1:
        values = machine.two_class_values(Z)
        if getattr(estimator, "decision_function_shape", "") == "ovo":
            return np.allclose(-values, theirs, 1e-3, 1e-3 * np.abs(values).max())
        # A vote jumps where an f is 0, so a point on a boundary may differ.
        is_clear = np.abs(values).min(axis=1) > 1e-4
        ours, theirs = machine.decision_function(Z)[is_clear], theirs[is_clear]
    else:
        ours, theirs = machine.f_(Z), theirs.ravel()
    return np.allclose(ours, theirs, 1e-3, 1e-3 * np.abs(theirs).max(initial=1e-3))


def _without_data(parts: Parts) -> Adapted:
    """From the rows that the model keeps: all of them for ours, and an SVM's support vectors."""
    estimator, name = parts.estimator, sklearn_name(parts.estimator)
    rows: Rows = "training"
    machine: Any = None
    if isinstance(estimator, Estimator) and hasattr(estimator, "X_"):
        machine, Z, y = estimator, estimator.X_, _own_target(estimator)
    elif name in conversion.LIBSVM and np.prod(estimator.support_vectors_.shape):
        Z, rows = dense(estimator.support_vectors_), "support"
        unknown = np.full(len(Z), np.nan if name == "SVR" else 0.0)  # a one-class SVM needs no y
        y = conversion.support_classes(estimator) if "SVC" in name else unknown
        converted = conversion.convert(estimator, Z, y, support_only=True)
        machine = converted and converted.model
    if machine is None:
        kind = type(estimator).__name__
        raise InputError(f"This {kind} does not keep its training rows. {NEEDS_DATA}", "X")
    if Z.ndim == 1:  # strings
        return Adapted(parts, machine, None if parts.steps else Inputs.read(Z), Z, y, rows)
    scaling = parts.scaling(Z.shape[1])
    inputs = scaling and Inputs.read(Z * scaling.deviation + scaling.mean, parts.column_names)
    return Adapted(parts, machine, inputs, Z, y, rows)


def adapt(model: Any, X: Any = None, y: Any = None) -> Adapted:
    """Read a fitted model, pipeline or search. Nothing that is given is changed."""
    parts = Parts.of(model)
    estimator = parts.estimator
    if is_precomputed(getattr(conversion.solver_of(estimator), "kernel", None)):
        cause = "A model that was fitted to a precomputed K has no inputs to draw."
        cure = "Fit it to rows of numbers, with a kernel or a function."
        raise InputError(f"{cause} {cure}", "model")
    target_of(estimator)
    if X is None:
        return _without_data(parts)

    inputs = X if isinstance(X, Inputs) else Inputs.read(X, parts.column_names)
    count, is_ours = len(inputs.values), isinstance(estimator, Estimator)
    with explaining_mismatch():
        prepared = parts.prepared(inputs.given)
        apply = estimator.predict if hasattr(estimator, "predict") else estimator.transform
        apply(prepared[:1])  # so that it checks the columns
        is_machine = is_ours or conversion.is_kernel_machine(estimator)
        Z = as_seen(prepared) if is_machine else None
        if Z is not None and Z.dtype != object and not np.isfinite(Z).all():
            cause = "It has missing or infinite values. Drop or fill them, as in fit."
            raise InputError(cause, "X")
        guessed = _predicted_target(parts, inputs.given, count) if y is None else None
    target = read_target(estimator, y, count) if guessed is None else guessed

    if Z is not None and is_ours and hasattr(estimator, "X_"):
        is_same = conversion.are_same_rows(Z, estimator.X_)
        is_same = is_same and (y is None or np.allclose(target, _own_target(estimator)))
        return Adapted(parts, estimator, inputs, Z, target, "training" if is_same else "other")
    if Z is not None and (converted := conversion.convert(estimator, Z, target)):
        doubt: Rows = "unknown" if sklearn_name(estimator) == "LinearSVC" else "other"
        rows: Rows = "training" if converted.is_training else doubt
        with ignoring_column_names():
            if _agrees(parts, converted.model, prepared, Z):
                return Adapted(parts, converted.model, inputs, Z, target, rows)
    return Adapted(parts, None, inputs, None, target, "unknown")


def require_machine(adapted: Adapted, what: str) -> Any:
    if adapted.machine is None:
        name = type(adapted.parts.estimator).__name__
        cause = f"The {what} is only for kernel machines that kernellab can look inside"
        raise InputError(f"{cause}, and not for {name}. Use plot_input_space or show.", "model")
    return adapted.machine
