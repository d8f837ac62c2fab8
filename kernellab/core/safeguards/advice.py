"""For a kernel that was asked for in scikit-learn's way, the line to write here."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec

from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import NAMED_GAMMAS
from kernellab.core.support.contract import Kernel

P = ParamSpec("P")

SVC_DEFAULTS = {"gamma": "scale", "degree": 3, "coef0": 0}
SVC_KERNELS = {
    "linear": "Linear()",
    "poly": 'Formula("(gamma x·z + c)^d", gamma={gamma}, coef0={coef0}, degree={degree})',
    "rbf": "RBF(gamma={gamma})",
    "laplacian": "Laplacian(gamma={gamma})",
    "sigmoid": "Sigmoid(gamma={gamma}, coef0={coef0})",
}


def _line_to_write(name: str, given: dict[str, Any]) -> str:
    """The kernel that `SVC(kernel=name, **given)` uses."""
    values = SVC_DEFAULTS | given
    gamma = str(values["gamma"])
    line = SVC_KERNELS[name]
    if name == "poly" and gamma in ("1", "1.0"):
        line = "Polynomial(degree={degree}, coef0={coef0})"
    return "Write kernel=" + line.format(**values | {"gamma": NAMED_GAMMAS.get(gamma, gamma)})


def not_a_kernel(given: object) -> InputError:
    """The error for something that is neither a kernel nor a function."""
    advice = ""
    if isinstance(given, type) and issubclass(given, Kernel):
        advice = f" Write kernel={given.__name__}(), with the brackets."
    elif hasattr(given, "shape"):
        advice = ' For a matrix, write kernel="precomputed" and give the matrix to fit.'
    elif isinstance(given, str) and given in SVC_KERNELS:
        advice = f" {_line_to_write(given, {})}."
    elif isinstance(given, str) and given == "precomputed":
        advice = " Only a learner's fit takes a precomputed matrix."
    elif isinstance(given, str):
        advice = ' For one of your own, use Formula, a function of X and Z, or "precomputed".'
    found = f"a {type(given).__name__}" if hasattr(given, "shape") else repr(given)
    return InputError(f"kernel must be a kernel such as RBF(), not {found}.{advice}", "kernel")


def refusing_kernel_parameters(init: Callable[P, None]) -> Callable[P, None]:
    """Make an estimator's `__init__` say where gamma, degree and coef0 belong."""

    @wraps(init)
    def checked(*args: P.args, **kwargs: P.kwargs) -> None:
        given = {name: kwargs[name] for name in SVC_DEFAULTS if name in kwargs}
        if not given:
            return init(*args, **kwargs)
        kernel, first = kwargs.get("kernel", args[1] if len(args) > 1 else "rbf"), next(iter(given))
        if isinstance(kernel, str) and kernel in SVC_KERNELS:
            advice = _line_to_write(kernel, given)
        else:
            advice = "Put it inside, as in kernel=RBF(gamma=2) or kernel=Polynomial(degree=2)"
        raise InputError(f"{first} belongs to the kernel. {advice}.", first)

    return checked
