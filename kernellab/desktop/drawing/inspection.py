"""Any fitted model with its data, as the lab's own run on the rows that its kernel sees."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from kernellab.core.datasets import Dataset, class_numbers, labels_for
from kernellab.core.interop.adapter import (
    NEEDS_DATA,
    Adapted,
    Target,
    adapt,
    explaining_mismatch,
    read_target,
    require_machine,
    target_of,
)
from kernellab.core.interop.conversion import has_stopped_short
from kernellab.core.interop.inputs import Inputs, numbered_names
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.core.support.estimator import Estimator
from kernellab.desktop.drawing.fitted import class_names, require_few_classes, run_of
from kernellab.desktop.drawing.surfaces import TieBreakingRegions
from kernellab.lab.data.points import UNLABELLED
from kernellab.lab.runs import Trained

NOTES = {
    "support": "Only the support vectors are drawn. For every point, give X and y.",
    "other": "These are not the rows that the model was fitted to, in that order, so no support "
    "vectors are marked.",
    "unknown": "No support vectors are marked: a LinearSVC keeps none, and these rows do not add "
    "up to its w.",
}
AS_TEST_POINTS = "These are not the rows that the model was fitted to, so they are its test points."
STOPPED = "Not converged: the solver ran out of iterations. Scale the inputs, or lower C."


@dataclass(frozen=True)
class Inspection:
    adapted: Adapted
    data: Dataset  # the user's columns, coded as in `Inputs`; none if they are not known
    run: Trained[Any] | None  # of the kernel machine, if the estimator is one
    notes: tuple[str, ...]  # what every picture of it must say
    X_test: Any  # as it was given

    @property
    def target(self) -> Target:
        return target_of(self.adapted.parts.estimator)

    @property
    def inputs(self) -> Inputs:
        if self.adapted.inputs is None:
            cause = "The pipeline's steps cannot be undone, so the model has no points to draw."
            raise InputError(f"{cause} {NEEDS_DATA}", "X")
        return self.adapted.inputs

    def machine_run(self, what: str) -> Trained[Any]:
        """The machine's run. If there is none, the error says that the `what` needs one."""
        require_machine(self.adapted, what)
        assert self.run is not None
        return self.run


def _labels(estimator: Any, y: Array) -> Array:
    """From `read_target`'s form to a `Dataset`'s."""
    target = target_of(estimator)
    if target == "classes":
        return labels_for(y.astype(np.intp), len(estimator.classes_))
    return y if target == "numbers" else -np.ones(len(y))


def _require_data(adapted: Adapted, has_X: bool, has_y: bool) -> None:
    estimator = adapted.parts.estimator
    target = target_of(estimator)
    if (has_X and not has_y and target != "none") or np.isnan(adapted.y).any():
        raise InputError(f"A picture of this model needs y as well as X. {NEEDS_DATA}", "y")
    if target == "classes":
        require_few_classes(estimator)
        if len(set(adapted.y.tolist())) < 2:
            raise InputError(f"y has only one class. {NEEDS_DATA}", "y")


def _dataset(adapted: Adapted, y: Any, X_test: Any, y_test: Array, data: Dataset | None) -> Dataset:
    """The user's rows, with the names that they or `data` have."""
    inputs, estimator = adapted.inputs, adapted.parts.estimator
    values, names = (inputs.values, inputs.names) if inputs else (np.zeros((len(adapted.y), 0)), ())
    tests = np.zeros((len(y_test), len(names)))
    if inputs and X_test is not None:
        tests = Inputs.read(X_test).values
    target, y_name = target_of(estimator), getattr(y, "name", None)
    classes = class_names(estimator) if target == "classes" else UNLABELLED * (target == "none")
    if target == "numbers":
        names = (*names, y_name if isinstance(y_name, str) and y_name else "y")
    if data:
        names = data.axes if len(data.axes) == len(names) else names
        classes = data.classes if len(data.classes) == len(classes) else classes
    labels, test_labels = _labels(estimator, adapted.y), _labels(estimator, y_test)
    return Dataset(values, labels, tests, test_labels, names, classes)


def _machine_run(adapted: Adapted, data: Dataset, X_test: Any, **options: Any) -> Trained[Any]:
    parts, Z = adapted.parts, adapted.Z
    assert Z is not None
    seen = data._replace(X=Z, X_test=Z[:0] if X_test is None else parts.transform(X_test))
    if Z.ndim == 2 and parts.steps:
        names = numbered_names("z", Z.shape[1])
        if parts.scaling(Z.shape[1]):
            names = [f"{name}, scaled" for name in data.axes[: Z.shape[1]]]
        seen = seen._replace(axes=(*names, *data.axes[-1:] * (not data.classes)))
    run = run_of(adapted.machine, seen, **options)
    if run.fit.regions and getattr(parts.estimator, "break_ties", False):
        return replace(run, fit=replace(run.fit, regions=TieBreakingRegions(*run.fit.regions)))
    return run


def inspect(
    model: Any,
    X: Any = None,
    y: Any = None,
    X_test: Any = None,
    y_test: Any = None,
    data: Dataset | None = None,
    **options: Any,
) -> Inspection:
    """Read a model and its data, for which `data` can stand in. `options` go to `run_of`."""
    if data and X is None and not isinstance(model, Estimator):
        X, y = data.X, data.y
    adapted = adapt(model, X, y)
    _require_data(adapted, X is not None, y is not None)
    estimator, notes = adapted.parts.estimator, []
    if adapted.rows == "other" and adapted.machine is estimator:  # which keeps its own rows
        assert adapted.inputs is not None
        X_test, y_test, adapted = adapted.inputs.given, y, adapt(model)
        notes.append(AS_TEST_POINTS)
    elif adapted.machine is not None and adapted.rows in NOTES:
        notes.append(NOTES[adapted.rows])
    if has_stopped_short(estimator):
        notes.append(STOPPED)

    tests: Any = np.zeros(0)
    if X_test is not None:
        with explaining_mismatch("X_test"):
            count = len(Inputs.read(X_test).values)
            getattr(adapted.parts.model, "predict", adapted.parts.prepared)(X_test)
        tests = read_target(estimator, y_test, count, "y_test")
    elif data and len(data.y_test):
        X_test, tests = data.X_test, class_numbers(data.y_test) if data.classes else data.y_test
    dataset = _dataset(adapted, y, X_test, tests, data)
    run = None if adapted.machine is None else _machine_run(adapted, dataset, X_test, **options)
    return Inspection(adapted, dataset, run, tuple(notes), X_test)


def run_for(
    what: str, model: Any, X: Any, y: Any, data: Dataset | None, **options: Any
) -> Trained[Any]:
    """The run behind a picture that is the same whatever the inputs' units, such as K.

    Rows that are not the training rows are its test points.
    """
    if isinstance(model, Estimator) and X is None:
        return run_of(model, data, **options)
    if X is None and data is None:
        adapt(model)  # which says first if the model is at fault
        raise InputError(f"The {what} needs the model's rows. {NEEDS_DATA}", "X")
    found = inspect(model, X, y, data=data, **options)
    run, rows = found.machine_run(what), found.adapted.rows
    if rows in ("training", "support"):
        return run
    run = inspect(model, X, y, X, y, data, **options).machine_run(what)
    return replace(
        run, settings=run.settings | {"held_out": "test" if rows == "other" else "given"}
    )
