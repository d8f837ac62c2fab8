"""The spectrum kernel through an index, so that the work grows with the matches that there are."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from kernellab.core.support.arrays import Array, Indices

# A solver asks again and again about the same training points.
KEPT_INDEXES = 6


def substrings(text: str, k: int) -> list[str]:
    """Each run of k letters, from the left."""
    return [text[start : start + k] for start in range(len(text) - k + 1)]


class _Index:
    """For each substring, the texts that have it and how often."""

    def __init__(self, texts: Iterable[str], k: int) -> None:
        self.counts = [Counter(substrings(text, k)) for text in texts]
        self.squares = np.array([sum(c * c for c in one.values()) for one in self.counts], float)
        self._rows: dict[str, list[int]] = {}
        self._found: dict[str, tuple[Indices, Array]] = {}
        for row, counts in enumerate(self.counts):
            for substring in counts:
                self._rows.setdefault(substring, []).append(row)

    def shared(self, counts: Counter[str]) -> set[str]:
        return counts.keys() & self._rows.keys()

    def find(self, substring: str) -> tuple[Indices, Array]:
        if substring not in self._found:
            rows = self._rows[substring]
            counts = [self.counts[row][substring] for row in rows]
            self._found[substring] = np.array(rows, np.intp), np.array(counts, float)
        return self._found[substring]


_index = lru_cache(maxsize=KEPT_INDEXES)(_Index)


def matches(X: Array, Z: Array, k: int) -> Array:
    """Σ count(s in x) · count(s in z) for each pair. Whole numbers add up exactly in any order."""
    if len(X) > len(Z):
        return np.ascontiguousarray(matches(Z, X, k).T)
    K, index = np.zeros((len(X), len(Z))), _index(tuple(Z), k)
    for row, counts in zip(K, _index(tuple(X), k).counts, strict=True):
        for substring in index.shared(counts):
            columns, theirs = index.find(substring)
            row[columns] += theirs if counts[substring] == 1 else counts[substring] * theirs
    return K


def self_matches(X: Array, k: int) -> Array:
    return _index(tuple(X), k).squares.copy()
