"""Warnings for a fit that gave a model, but probably not the one that was wanted."""

import warnings

from kernellab.core.gram import has_neighbours, is_nearly_identity
from kernellab.core.safeguards.certificate import CONVERGED_GAP
from kernellab.core.support.arrays import Array
from kernellab.core.support.contract import Kernel

CALLER_OF_FIT = 3  # frames up the stack


class FitWarning(UserWarning):
    """The message gives the cause and the cure."""

    def __init__(self, message: str = "") -> None:
        super().__init__(message)


class NearIdentityWarning(FitWarning):
    """K is nearly the identity, so the model knows its training points and little else."""


class ConvergenceWarning(FitWarning):
    """The SVM could not prove that it reached the optimum, or the perceptron did not finish."""


class SingularWarning(FitWarning):
    """K + λI is singular but for rounding, so a part of y was left unfitted."""


def warn_if_nearly_identity(kernel: Kernel, X: Array, band_will_do: bool = False) -> None:
    if is_nearly_identity(kernel, X) and not (band_will_do and has_neighbours(kernel, X)):
        message = (
            "K is nearly the identity: each point resembles little but itself, so the model may "
            "do badly on new points. Standardise the inputs, or lower gamma."
        )
        warnings.warn(message, NearIdentityWarning, stacklevel=CALLER_OF_FIT)


def warn_of_no_convergence(kernel: Kernel, X: Array, gap: float) -> None:
    message = (
        f"Not converged: the duality gap may be as much as {gap:.2g}, where {CONVERGED_GAP:g} is "
        "wanted, so this may not be the SVM's boundary. The problem is too ill-conditioned to "
        f"solve in 16 digits; its kernel values reach {kernel.diagonal(X).max():.2g}. "
        "Standardise the inputs, or lower C or the degree."
    )
    warnings.warn(message, ConvergenceWarning, stacklevel=CALLER_OF_FIT)


def warn_of_endless_mistakes(reason: str) -> None:
    warnings.warn(reason, ConvergenceWarning, stacklevel=CALLER_OF_FIT)


def warn_of_singularity(setting: str, enough: float) -> None:
    message = (
        f"K is singular to working precision, and {setting} is too small to make up for it. So "
        "this is a least-squares fit, in which rows with the same x get the mean of their y. "
        f"Raise {setting} to {enough:.0e} or more, or standardise the inputs."
    )
    warnings.warn(message, SingularWarning, stacklevel=CALLER_OF_FIT)
