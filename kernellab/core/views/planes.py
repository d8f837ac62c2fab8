"""Any f(x) = w·φ(x) + b as a plane among its training points, which is all that a lift needs."""

import math
from typing import NamedTuple

import numpy as np

from kernellab.core.expansion import Expansion
from kernellab.core.support.arrays import Array
from kernellab.core.support.contract import Kernel


class Plane(NamedTuple):
    """Each field means what it does in a fitted `KernelSVM`."""

    kernel_: Kernel
    f_: Expansion
    X_: Array
    y_: Array
    alpha_: Array
    training_values_: Array
    psd_: bool
    margin_: float  # 2/‖w‖


def plane_of(f: Expansion, X: Array, y: Array, weights: Array, values: Array, psd: bool) -> Plane:
    """For w = Σ weightsᵢ φ(xᵢ), ‖w‖² = Σ weightsᵢ w·φ(xᵢ)."""
    squared_norm = float(weights @ (values - f.bias))
    margin = 2 / math.sqrt(squared_norm) if squared_norm > 0 else math.inf
    return Plane(f.kernel, f, X, y, np.abs(weights), values, psd, margin if psd else math.nan)
