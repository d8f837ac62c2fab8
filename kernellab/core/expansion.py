"""f(x) = Σ weightᵢ · k(centreᵢ, x) + bias: a trained SVM, or any direction in feature space."""

from dataclasses import dataclass, replace

import numpy as np

from kernellab.core.support.arrays import Array, blend, is_wide, spans
from kernellab.core.support.contract import Kernel

BLOCK = 32_768  # kernel values held at a time; this many stay in the processor's cache
# On many inputs they come from a matrix product, which is quick only when neither side is thin.
WIDE_BLOCK, WIDE_RUN = 16 * BLOCK, 1024
ALL = slice(None)


@dataclass(frozen=True)
class Expansion:
    """w·φ(x) + bias for w = Σ weightᵢ φ(centreᵢ), from kernel values alone."""

    kernel: Kernel
    centres: Array
    weights: Array
    bias: float = 0.0

    def __call__(self, X: Array) -> Array:
        f = np.full(len(X), self.bias)
        runs, held = (spans(len(X), 1, WIDE_RUN), WIDE_BLOCK) if is_wide(X) else ([ALL], BLOCK)
        for run in runs:
            for block in spans(len(self.weights), len(f[run]), held):
                f[run] += blend(
                    self.weights[block], self.kernel.values(self.centres[block], X[run])
                )
        return f

    def scaled(self, factor: float) -> "Expansion":
        """factor · f."""
        return replace(self, weights=self.weights * factor, bias=self.bias * factor)
