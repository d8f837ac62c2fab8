"""What scikit-learn asks of an estimator, so that its tools accept one without being imported."""

import sys
from dataclasses import replace
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from kernellab.core.safeguards.columns import are_words, column_names, require_same_columns
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.core.support.contract import Kernel


class Estimator:
    """Any learner with a kernel: its parameters by name, and the inputs that it was fitted to.

    `kernel__gamma` reaches into the kernel, as in a grid search.
    """

    _parameters: tuple[str, ...]
    kernel: Kernel
    n_features_in_: int

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        params = {name: getattr(self, name) for name in self._parameters}
        if deep and isinstance(self.kernel, Kernel):
            params |= {f"kernel__{name}": v for name, v in self.kernel.get_params().items()}
        return params

    def set_params(self, **params: Any) -> Self:
        # The kernel comes before its own parameters.
        for name, value in sorted(params.items(), key=lambda item: "__" in item[0]):
            if name not in self.get_params():
                choices = ", ".join(self.get_params())
                raise InputError(f"No parameter {name!r}. Choose {choices}.", name)
            if name.startswith("kernel__"):
                self.kernel = replace(self.kernel, **{name.removeprefix("kernel__"): value})
            else:
                setattr(self, name, value)
        return self

    def __repr__(self) -> str:
        arguments = ", ".join(f"{name}={v!r}" for name, v in self.get_params(deep=False).items())
        return f"{type(self).__name__}({arguments})"

    def _remember_inputs(self, X: ArrayLike, points: Array) -> None:
        """Mark the model as fitted to X, which the kernel read as `points`."""
        self.n_features_in_, self._columns = points[0].size, column_names(X)
        vars(self).pop("feature_names_in_", None)
        if are_words(self._columns):
            self.feature_names_in_ = np.array(self._columns, dtype=object)

    def _new_inputs(self, X: ArrayLike) -> Array:
        """X as the kernel takes it, provided that it is like what the model was fitted to."""
        if not hasattr(self, "n_features_in_"):
            raise _not_fitted()
        require_same_columns(getattr(self, "_columns", []), X)
        points = self.kernel.inputs(X)
        if points.ndim == 2 and points.shape[1] != self.n_features_in_:
            raise InputError(
                f"X has {points.shape[1]} features, but {type(self).__name__} is expecting "
                f"{self.n_features_in_} features as input. Give it the same columns as in fit.",
                "X",
            )
        return points

    # Only scikit-learn calls the rest, so by then it has been imported.

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import Tags, TargetTags

        return Tags(estimator_type=None, target_tags=TargetTags(required=False))

    def get_metadata_routing(self) -> Any:
        from sklearn.utils.metadata_routing import MetadataRequest

        request = MetadataRequest(owner=type(self).__name__)
        # A pipeline's `score` passes on sample_weight=None, and fails if no step has heard of it.
        request.score.add_request(param="sample_weight", alias=None)
        return request


def _not_fitted() -> InputError:
    """Where scikit-learn is in use, this is its `NotFittedError` too, which its tools catch."""
    kind: Any = InputError
    if theirs := sys.modules.get("sklearn.exceptions"):
        # Pickle cannot find a class that was made on the spot, so tell it to make another.
        members = {"__reduce__": lambda _: (_not_fitted, ())}
        kind = type("NotFittedError", (InputError, theirs.NotFittedError), members)
    return kind("This model is not fitted yet. Call fit first.", "model")
