"""Seeded random numbers that are the same on every machine and in every release.

NumPy does not promise that its random streams stay the same, and a link must give the same points
for years. This is SplitMix64 (Steele, Lea and Flood, 2014): the k-th draw is a hash of k.
"""

import numpy as np

from kernellab.core.support.arrays import Array, Indices


class Draws:
    """A stream of random numbers. Streams with different seeds or numbers are independent."""

    def __init__(self, seed: int, stream: int = 0) -> None:
        self._start = np.uint64((int(seed) * 0xD1342543DE82EF95 + (stream << 48)) % 2**64)
        self._used = 0

    def uniform(self, count: int) -> Array:
        """`count` numbers strictly between 0 and 1."""
        k = np.arange(self._used + 1, self._used + count + 1, dtype=np.uint64)
        self._used += count
        z = self._start + k * np.uint64(0x9E3779B97F4A7C15)
        z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
        z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
        z = z ^ (z >> np.uint64(31))
        return ((z >> np.uint64(12)).astype(np.float64) + 0.5) / 2.0**52

    def normal(self, rows: int, columns: int) -> Array:
        """A table of standard normal numbers, by the Box–Muller transform."""
        u, v = self.uniform(2 * rows * columns).reshape(-1, 2).T
        return (np.sqrt(-2 * np.log(u)) * np.cos(2 * np.pi * v)).reshape(rows, columns)

    def permutation(self, count: int) -> Indices:
        """0 … count − 1 in a random order."""
        return np.argsort(self.uniform(count), kind="stable")
