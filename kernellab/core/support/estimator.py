"""What scikit-learn asks of a classifier, so that its tools accept one without being imported."""

from dataclasses import replace
from typing import Any, Self

from kernellab.core.kernels import Kernel
from kernellab.core.safeguards.errors import InputError


class Estimator:
    """Parameters by name. `kernel__gamma` reaches into the kernel, as in a grid search."""

    _estimator_type = "classifier"
    _parameters: tuple[str, ...]
    kernel: Kernel

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        params = {name: getattr(self, name) for name in self._parameters}
        if deep and isinstance(self.kernel, Kernel):
            params |= {f"kernel__{name}": v for name, v in self.kernel.get_params().items()}
        return params

    def set_params(self, **params: Any) -> Self:
        # The kernel comes before its own parameters.
        for name, value in sorted(params.items(), key=lambda item: "__" in item[0]):
            if name not in self.get_params():
                raise InputError(f"No parameter {name!r}. Choose {', '.join(self.get_params())}.")
            if name.startswith("kernel__"):
                self.kernel = replace(self.kernel, **{name.removeprefix("kernel__"): value})
            else:
                setattr(self, name, value)
        return self

    def __repr__(self) -> str:
        arguments = ", ".join(f"{name}={v!r}" for name, v in self.get_params(deep=False).items())
        return f"{type(self).__name__}({arguments})"

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import ClassifierTags, Tags, TargetTags  # only scikit-learn calls this

        return Tags(
            estimator_type="classifier",
            target_tags=TargetTags(required=True),
            classifier_tags=ClassifierTags(multi_class=False),
        )
