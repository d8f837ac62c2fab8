"""A kernel as source code: by scikit-learn's name for it, written out, or else imported."""

from typing import NamedTuple

from kernellab.core.kernels import Kernel
from kernellab.lab.exports.points_source import import_of
from kernellab.lab.kernels import row_of

KNOWN_TO_SVC = ("linear", "poly", "rbf", "sigmoid")


class KernelCode(NamedTuple):
    imports: list[str]
    definition: str  # of `kernel(A, B)`
    arguments: str = "kernel=kernel"  # that give an estimator this kernel


def kernel_code(kernel: Kernel) -> KernelCode:
    row = row_of(kernel)
    if row.source:
        return KernelCode([], row.source(kernel))
    if not row.sklearn:
        return KernelCode([import_of(kernel)], f"kernel = {kernel!r}")
    function, values = f"{row.sklearn}_kernel", kernel.get_params()
    if row.sklearn == "poly":  # scikit-learn's is (gamma x·z + coef0)^degree
        function, values = "polynomial_kernel", values | {"gamma": 1.0}
    arguments = "".join(f", {key}={value!r}" for key, value in values.items())
    return KernelCode(
        [f"from sklearn.metrics.pairwise import {function}"],
        f"def kernel(A, B):\n    return {function}(A, B{arguments})",
        f'kernel="{row.sklearn}"{arguments}' if row.sklearn in KNOWN_TO_SVC else "kernel=kernel",
    )
