"""A lab on the kernel trick. `kernellab.core` holds the mathematics, written to be read."""

from kernellab.core import textbook
from kernellab.core.datasets import Dataset, make_dataset
from kernellab.core.formula import Formula, FormulaError
from kernellab.core.gram import check_psd
from kernellab.core.kernels import RBF, Kernel, Laplacian, Linear, Polynomial, Sigmoid
from kernellab.core.lifts import Lift, lift
from kernellab.core.safeguards.cautions import ConvergenceWarning, NearIdentityWarning
from kernellab.core.safeguards.errors import InputError
from kernellab.core.smo import NotSeparableError
from kernellab.core.svm import KernelSVM

__all__ = [
    "RBF",
    "ConvergenceWarning",
    "Dataset",
    "Formula",
    "FormulaError",
    "InputError",
    "Kernel",
    "KernelSVM",
    "Laplacian",
    "Lift",
    "Linear",
    "NearIdentityWarning",
    "NotSeparableError",
    "Polynomial",
    "Sigmoid",
    "check_psd",
    "lift",
    "make_dataset",
    "textbook",
]
