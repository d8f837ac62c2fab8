"""f(x) = Σ weightᵢ · k(centreᵢ, x) + bias: a trained SVM, or any direction in feature space."""

from dataclasses import dataclass, replace

import numpy as np

from kernellab.core.support.arrays import Array
from kernellab.core.support.contract import Kernel

BLOCK = 32_768  # kernel values held at a time; this many stay in the processor's cache


@dataclass(frozen=True)
class Expansion:
    """w·φ(x) + bias for w = Σ weightᵢ φ(centreᵢ), from kernel values alone."""

    kernel: Kernel
    centres: Array
    weights: Array
    bias: float = 0.0

    def __call__(self, X: Array) -> Array:
        f = np.full(len(X), self.bias)
        rows = max(1, BLOCK // max(1, len(X)))
        for start in range(0, len(self.weights), rows):
            block = slice(start, start + rows)
            f += self.weights[block] @ self.kernel.values(self.centres[block], X)
        return f

    def scaled(self, factor: float) -> "Expansion":
        """factor · f."""
        return replace(self, weights=self.weights * factor, bias=self.bias * factor)
