"""What one widget holds: its own copy of a model and its data, and the changes made to them."""

import time
from copy import deepcopy
from dataclasses import replace
from typing import Any, TypedDict

import numpy as np

from kernellab.core.interop.inputs import Inputs
from kernellab.core.interop.pipelines import Parts, ignoring_column_names
from kernellab.core.lifts import Lift
from kernellab.core.safeguards.errors import InputError
from kernellab.desktop.drawing.inspection import Inspection, inspect
from kernellab.desktop.drawing.views import View, view_of
from kernellab.lab.data.points import MAX_POINTS, Points
from kernellab.notebook.parameters import refit, sliders

MAX_REFIT_SECONDS = 3.0
DIFFERS = (
    "Fitting again to these rows gives another model. Yours may have had other rows, sample "
    "weights or a random start. The sliders and dragging show the new fit."
)


class Changes(TypedDict, total=False):
    """What a user does in the widget. Anything left out stays as it is."""

    reset: bool  # back to the model and data that were given; it comes before the rest
    parameters: dict[str, float]
    moves: dict[str, list[float]]  # by row, a new place in the picture
    features: list[int] | None  # None for the default picture
    pair: int  # a position among the model's two-class models
    lift_view: str


class Explorer:
    """`found` and `view` are of the current model. `why_read_only` says what stops a refit."""

    def __init__(
        self, model: Any, X: Any, y: Any, features: Any, pair: object, X_test: Any, y_test: Any
    ) -> None:
        self._tests = deepcopy((X_test, y_test))
        # The arguments of `inspect`, as they were given and as they are after the last refit.
        self._given = (*deepcopy((Parts.of(model).model, X, y)), *self._tests)
        self._current: tuple[Any, ...] = self._given
        self._pair, self.lift_view = pair, ""
        self.last_lift: Lift | None = None
        self._changes: dict[str, float] = {}
        self._first_points: dict[tuple[int, ...], Points] = {}
        self.found = self._first = inspect(*self._given, pair=pair)
        self._held = self.found.inputs.typical_row()
        self.view = self._view_of(self.found, features)
        self.features = None if features is None else list(self.view.columns)
        self.refit_differs = False
        self.why_read_only = self._try_refit()
        adapted = self.found.adapted
        self.sliders = [] if self.why_read_only else sliders(adapted.parts.estimator, adapted.y)

    @property
    def is_changed(self) -> bool:
        return self._current is not self._given

    @property
    def y(self) -> Any:
        """The current labels or numbers, as `fit` takes them."""
        return self._target(self.found.adapted.y)

    def _target(self, y: Any) -> Any:
        if self.found.target == "classes":
            return self._first.adapted.parts.estimator.classes_[y]
        return y.copy() if self.found.target == "numbers" else None

    def _try_refit(self) -> str:
        """Return why the model cannot be refitted live, or "". A trial fit shows if it differs."""
        found, count = self.found, len(self.found.adapted.y)
        if found.adapted.rows == "support":
            return "For sliders and dragging, give the training rows as X and y."
        if found.adapted.rows == "other" or (found.X_test is not None and self._tests[0] is None):
            return "For sliders and dragging, give the training rows, and these as X_test, y_test."
        if count > MAX_POINTS:
            cause = f"{count:,} rows are too many to refit live, so this is a still view."
            return f"{cause} For sliders and dragging, fit to at most {MAX_POINTS:,}."
        X, start = found.inputs.given, time.process_time()
        try:
            again = refit(found.adapted.parts, {}, deepcopy(X), self.y)
        except (ValueError, TypeError) as error:
            return f"This is a still view, because a clone could not be fitted: {error}"
        if (seconds := time.process_time() - start) > MAX_REFIT_SECONDS:
            cause = f"One fit takes {seconds:.0f} s, too long to refit live"
            return f"{cause}, so this is a still view."
        self.refit_differs = not _are_alike(found.adapted.parts.model, again, X)
        return ""

    def _view_of(self, found: Inspection, features: Any) -> View:
        """The flat picture. Over the same columns it keeps its box, so a drag does not shift it."""
        view = view_of(found, features, self._held, self.last_lift)
        if not view.columns:
            return view
        first = self._first_points.setdefault(view.columns, view.run.points)
        points, ends = view.run.points, np.reshape(first.box, (2, 2))
        # The panel shows more than the box. For a point dropped there, it grows about its middle.
        positions, middle = points.positions(points.data.X, points.data.y), ends.mean(axis=1)
        reach = np.maximum(ends[:, 1] - middle, np.abs(positions - middle).max(axis=0))
        (left, bottom), (right, top) = (middle - reach).tolist(), (middle + reach).tolist()
        points = points._replace(box=(left, right, bottom, top), unit=first.unit)
        return replace(view, run=replace(view.run, points=points))

    def _moved(self, found: Inspection, moves: dict[str, list[float]]) -> tuple[Inputs, Any]:
        """The rows and their y, as `fit` takes them, with these points in their new places."""
        inputs, y, columns = found.inputs, found.adapted.y.copy(), list(self.view.columns)
        if not (moves and columns):
            return inputs, self._target(y)
        values = inputs.values.copy()
        for row, place in moves.items():
            values[int(row), columns] = place[: len(columns)]
            if found.target == "numbers":
                y[int(row)] = place[1]
        return inputs.with_values(values), self._target(y)

    def _pair_labels(self, position: int) -> list[Any]:
        machine = self.found.adapted.machine
        return [machine.classes_.tolist()[k] for k in machine.pairs_[position] if k is not None]

    def apply(self, changes: Changes) -> None:
        """Make all of these changes, or else raise `InputError` and make none."""
        pair = self._pair_labels(changes["pair"]) if "pair" in changes else self._pair
        features = changes.get("features", self.features)
        found, current, parameters = self.found, self._current, self._changes
        if changes.get("reset"):
            found, current, parameters = self._first, self._given, {}
        parameters = parameters | changes.get("parameters", {})

        if not self.why_read_only and (changes.get("parameters") or changes.get("moves")):
            inputs, y = self._moved(found, changes.get("moves", {}))
            try:
                model = refit(self._first.adapted.parts, parameters, deepcopy(inputs.given), y)
            except ValueError as error:
                raise InputError(f"That model cannot be fitted: {error}") from error
            names = self._first.data._replace(y_test=np.zeros(0))
            current = model, inputs, y, *self._tests, names
        is_new = current is not self._current or "pair" in changes
        found = inspect(*current, pair=pair) if is_new else self.found
        if is_new or features != self.features:
            self.view = self._view_of(found, features)
        self.found, self.features, self._pair = found, features, pair
        self._changes, self._current = parameters, current
        self.lift_view = changes.get("lift_view", self.lift_view)


def _are_alike(first: Any, second: Any, X: Any) -> bool:
    """Whether two models give nearly the same values on X."""
    methods = "decision_function", "predict_proba", "predict", "transform"
    method = next(name for name in methods if hasattr(first, name))
    with ignoring_column_names():
        before, after = (np.asarray(getattr(model, method)(X)) for model in (first, second))
    if before.shape != after.shape or before.dtype.kind != "f":
        return np.array_equal(before, after)
    return bool(np.mean(np.abs(before - after) > 0.01 * np.abs(before).max()) < 0.02)
