"""A = L Lᵀ, and systems in L, by blocks. NumPy has no triangular solver of its own.

Nearly all the work is in matrix products, and it is done in A's own memory.
"""

import numpy as np

from kernellab.core.support.arrays import Array, product

BLOCK = 64


class Cholesky:
    """Overwrites A with L. Raises `LinAlgError` unless A is positive definite."""

    def __init__(self, A: Array) -> None:
        self.L = A
        self._blocks: list[tuple[int, int, Array]] = []  # start, end, and L's inverse between them
        for a in range(0, len(A), BLOCK):
            b = min(a + BLOCK, len(A))
            columns = A[a:, a:b] - product(A[a:, :a], A[a:b, :a].T)
            corner = np.linalg.cholesky(columns[: b - a]).astype(np.float64, copy=False)
            inverse = np.linalg.inv(corner).astype(np.float64, copy=False)
            A[a:b, a:b], A[a:b, b:] = corner, 0
            A[b:, a:b] = _divide(corner, inverse, columns[b - a :].T).T
            self._blocks.append((a, b, inverse))

    def forward(self, B: Array) -> Array:
        """L⁻¹ B, for a matrix B."""
        L, X = self.L, np.empty(B.shape)
        for a, b, inverse in self._blocks:
            X[a:b] = _divide(L[a:b, a:b], inverse, B[a:b] - product(L[a:b, :a], X[:a]))
        return X

    def backward(self, B: Array) -> Array:
        """L⁻ᵀ B."""
        L, X = self.L, B.copy()
        for a, b, inverse in reversed(self._blocks):
            X[a:b] = _divide(L[a:b, a:b].T, inverse.T, X[a:b])
            X[:a] -= product(X[a:b].T, L[a:b, :a]).T
        return X


def _divide(T: Array, inverse: Array, B: Array) -> Array:
    """T⁻¹ B. Multiplying by an inverse loses digits, and one correction wins them back."""
    X = product(inverse, B)
    return X + product(inverse, B - product(T, X))
