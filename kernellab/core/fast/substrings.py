"""The spectrum kernel through an index, so that the work grows with the matches that there are."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kernellab.core.support.arrays import Array, Indices, product, spans

KEPT_INDEXES = 6  # a solver asks again and again about the same training points
LETTER_BITS = 21  # enough for any in Unicode
COMMON = 1 / 64  # a substring that this share of the pairs have is quicker in a matrix product


def substrings(text: str, k: int) -> list[str]:
    """Each run of k letters, from the left."""
    return [text[start : start + k] for start in range(len(text) - k + 1)]


def _ranges(starts: Indices, sizes: Indices) -> tuple[Indices, Indices]:
    """Every number in each of these ranges, and which range it is from."""
    owners = np.repeat(np.arange(len(sizes)), sizes)
    return np.arange(len(owners)) + (starts + sizes - np.cumsum(sizes))[owners], owners


def _keys(texts: tuple[str, ...], k: int) -> tuple[NDArray[Any], Indices]:
    """Each substring as something that sorts, and the text that it is from."""
    letters = np.array(["".join(texts)]).view(np.uint32)
    lengths = np.array([*map(len, texts)], dtype=np.intp)
    places, rows = _ranges(np.cumsum(lengths) - lengths, np.maximum(lengths - k + 1, 0))
    runs = letters[places[:, None] + np.arange(k)]
    if k * LETTER_BITS < 64:
        return runs @ (1 << LETTER_BITS * np.arange(k, dtype=np.int64)), rows
    return runs.view(f"S{4 * k}")[:, 0], rows


class _Index:
    """The substrings in order. Each has a range of entries: a text that has it, and how often."""

    def __init__(self, texts: tuple[str, ...], k: int) -> None:
        keys, rows = _keys(texts, k)
        order = np.argsort(keys, kind="stable")
        keys, rows = keys[order], rows[order]
        is_new = np.append(True, keys[1:] != keys[:-1])[: len(keys)]
        entries = np.flatnonzero(is_new | (np.diff(rows, prepend=-1) != 0))
        self.rows, self.counts = rows[entries], np.diff(entries, append=len(keys)).astype(float)
        self.keys, self.starts = keys[is_new], np.flatnonzero(is_new[entries])
        self.sizes, self.texts = np.diff(self.starts, append=len(entries)), len(texts)

    def table(self, chosen: Indices) -> Array:
        """The counts of these substrings, with a column for each text."""
        entries, owners = _ranges(self.starts[chosen], self.sizes[chosen])
        counts = np.zeros((len(chosen), self.texts))
        counts[owners, self.rows[entries]] = self.counts[entries]
        return counts


_index = lru_cache(maxsize=KEPT_INDEXES)(_Index)


def matches(X: Array, Z: Array, k: int) -> Array:
    """Σ count(s in x) · count(s in z) for each pair. Whole numbers add up exactly in any order."""
    a, b, K = _index(tuple(X), k), _index(tuple(Z), k), np.zeros((len(X), len(Z)))
    if not len(b.keys):
        return K
    in_b = np.minimum(np.searchsorted(b.keys, a.keys), len(b.keys) - 1)
    in_a = np.flatnonzero(b.keys[in_b] == a.keys)
    in_b = in_b[in_a]
    is_common = a.sizes[in_a] * b.sizes[in_b] > COMMON * K.size

    common_a, common_b = in_a[is_common], in_b[is_common]
    for part in spans(len(common_a), len(X) + len(Z)):
        K += product(a.table(common_a[part]).T, b.table(common_b[part]))

    ours, owners = _ranges(a.starts[in_a[~is_common]], a.sizes[in_a[~is_common]])
    rare = in_b[~is_common][owners]
    for part in spans(len(ours), int(b.sizes[rare].max(initial=0))):
        theirs, owners = _ranges(b.starts[rare[part]], b.sizes[rare[part]])
        mine = ours[part][owners]
        cells = a.rows[mine] * len(Z) + b.rows[theirs]
        K += np.bincount(cells, a.counts[mine] * b.counts[theirs], K.size).reshape(K.shape)
    return K


def self_matches(X: Array, k: int) -> Array:
    index = _index(tuple(X), k)
    return np.bincount(index.rows, index.counts**2, len(X)).astype(np.float64)
