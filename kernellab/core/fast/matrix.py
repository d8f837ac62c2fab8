"""The parts of K that a solver asks for.

With few inputs a kernel value is usually quicker to work out than to look up. With many, or with
strings, the rows that have been worked out are kept.
"""

import sys

import numpy as np

from kernellab.core.expansion import Expansion
from kernellab.core.fast.sums import BLOCK
from kernellab.core.support.arrays import Array, Indices, is_wide, product, spans, width
from kernellab.core.support.contract import Kernel

CACHE_BYTES = 200_000_000
BROWSER_BYTES = 8_000_000  # on few inputs
FEW_POINTS = 256  # the solver holds all of their K anyway
MAX_CLASS_HELD = 500  # points; of larger classes, most rows of K are never needed
SLOW_INPUTS = 256  # with so many, a kernel value takes several times as long as a look-up
BATCH = 1_000_000  # kernel values that are worked out at a time


class Matrix:
    """K on the points X, of which nothing is kept."""

    def __init__(self, kernel: Kernel, X: Array) -> None:
        self.kernel, self.X = kernel, X

    def row(self, i: int) -> Array:
        return self.kernel.values(self.X[i : i + 1], self.X)[0]

    def among(self, points: Indices) -> Array:
        """The square of K that belongs to these points."""
        X = self.X[points]
        return self.kernel.values(X, X.copy())  # NumPy treats X @ X.T apart, with other last digits

    def combine(self, points: Indices, weights: Array) -> Array:
        """Σ weightᵢ · (row i of K)."""
        return Expansion(self.kernel, self.X[points], weights)(self.X)

    def kept_first(self, points: Indices) -> Indices:
        """The order of these points in which they are quickest to ask about."""
        return np.arange(len(points))

    def part(self, points: Indices) -> "Matrix":
        """K on these points, which may repeat. It uses the rows that this matrix keeps."""
        is_whole = np.array_equal(points, np.arange(len(self.X)))
        return self if is_whole else MatrixPart(self, points)

    def held(self, n: int) -> "WholeMatrix":
        """K on all n points, with every value worked out now."""
        points = np.arange(n)
        return self if isinstance(self, WholeMatrix) else WholeMatrix(self.among(points), points)


class MatrixPart(Matrix):
    """K on some points of a larger matrix: two classes out of many, or each point twice."""

    def __init__(self, whole: Matrix, points: Indices) -> None:
        self.whole, self.points = whole, points

    def row(self, i: int) -> Array:
        return self.whole.row(self.points.item(i))[self.points]

    def among(self, points: Indices) -> Array:
        return self.whole.among(self.points[points])

    def combine(self, points: Indices, weights: Array) -> Array:
        merged = np.asarray(np.bincount(self.points[points], weights), dtype=np.float64)
        used = np.flatnonzero(merged)
        return self.whole.combine(used, merged[used])[self.points]

    def kept_first(self, points: Indices) -> Indices:
        return self.whole.kept_first(self.points[points])

    def part(self, points: Indices) -> Matrix:
        return self.whole.part(self.points[points])


class KeptMatrix(Matrix):
    """Keeps up to `max_bytes` of rows, and drops the least recently used when that is full."""

    def __init__(self, kernel: Kernel, X: Array, max_bytes: int | None = None) -> None:
        super().__init__(kernel, X)
        n = len(X)
        self.rows = np.empty((min(n, max(1, (max_bytes or CACHE_BYTES) // (8 * n))), n))
        self.slot_of = np.full(n, -1)
        self.point_in = np.full(len(self.rows), -1)
        self.last_used, self.clock = np.zeros(len(self.rows)), 0

    def _slots(self, points: Indices) -> Indices:
        """Where these points' rows are, once they have all been worked out."""
        self.clock += 1
        slots = self.slot_of[points]
        self.last_used[slots[slots >= 0]] = self.clock
        if len(new := points[slots < 0]):
            free = np.argsort(self.last_used, kind="stable")[: len(new)]
            leaving = self.point_in[free]
            self.slot_of[leaving[leaving >= 0]] = -1
            for part in spans(len(new), len(self.X), BATCH if is_wide(self.X) else BLOCK):
                self.rows[free[part]] = self._new_rows(new[part])
            self.slot_of[new], self.point_in[free], self.last_used[free] = free, new, self.clock
        return self.slot_of[points]

    def _new_rows(self, points: Indices) -> Array:
        """K is symmetric, so where values are slow, those in the kept rows are looked up."""
        is_kept = self.slot_of >= 0
        if width(self.X) < SLOW_INPUTS or np.count_nonzero(is_kept) < len(self.X) / 4:
            return self.kernel.values(self.X[points], self.X)
        columns = np.empty((len(self.X), len(points)))
        columns[~is_kept] = self.kernel.values(self.X[~is_kept], self.X[points])
        columns[is_kept] = self.rows.take(self.slot_of[is_kept, None] * len(self.X) + points)
        return columns.T

    def row(self, i: int) -> Array:
        return self.rows[self._slots(np.array([i]))[0]].copy()

    def among(self, points: Indices) -> Array:
        """It works out no whole row, since many of these points will never need theirs."""
        if not is_wide(self.X) and len(self.rows) < len(self.X):
            return super().among(points)
        order = self.kept_first(points)
        points, K = points[order], np.empty((len(points), len(points)))
        slots = self.slot_of[points]
        count = int(np.count_nonzero(slots >= 0))
        for part in spans(count, len(points), BLOCK):
            places = slots[:count][part, None] * len(self.X) + points
            self.rows.take(places, out=K[:count][part], mode="clip")
        if count < len(points):
            X = self.X[points[count:]]
            K[count:, :count], K[count:, count:] = K[:count, count:].T, self.kernel.values(X, X)
        if (np.diff(order) > 0).all():
            return K
        back = np.argsort(order)
        return K.take(back, axis=0).take(back, axis=1)

    def kept_first(self, points: Indices) -> Indices:
        # Within each group they rise, so that a row is read from one end to the other.
        return (points + len(self.X) * (self.slot_of[points] < 0)).argsort(kind="stable")

    def combine(self, points: Indices, weights: Array) -> Array:
        n, total = len(self.X), np.zeros(len(self.X))
        order = self.kept_first(points)
        points, weights = points[order], weights[order]
        spread = np.zeros(len(self.rows))
        for part in spans(len(points), n, min(BATCH, self.rows.size)):
            slots = self._slots(points[part])
            first, last = slots.min(), slots.max() + 1
            if last - first > 3 * len(slots):
                total += product(weights[part], self.rows[slots])
            else:  # to read a few more rows where they lie is quicker than to copy these
                spread[slots] = weights[part]
                total += product(spread[first:last], self.rows[first:last])
                spread[slots] = 0
        return total


class WholeMatrix(Matrix):
    """K held whole. Point i has the row and the column `places[i]` of the array."""

    def __init__(self, K: Array, places: Indices) -> None:
        self.K, self.places = K, places
        # The points of the last square and their rows, which pivoting asks to combine next.
        self.last_points, self.last_rows = places[:0], K[:0]

    def row(self, i: int) -> Array:
        return self.K[self.places[i]].take(self.places)

    def among(self, points: Indices) -> Array:
        places = self.places[points]
        self.last_points, self.last_rows = points, self.K.take(places, axis=0)
        return self.last_rows.take(places, axis=1)

    def combine(self, points: Indices, weights: Array) -> Array:
        if points is self.last_points:
            return product(weights, self.last_rows).take(self.places)
        if len(points) < len(self.K) / 3:
            return product(weights, self.K.take(self.places[points], axis=0)).take(self.places)
        spread = np.zeros(len(self.K))  # to read every row is quicker than to copy many
        spread[self.places[points]] = weights
        return product(spread, self.K).take(self.places)

    def part(self, points: Indices) -> Matrix:
        return WholeMatrix(self.K, self.places[points])


class SharedValues:
    """The kernel values that the two-class problems of one many-class problem have in common."""

    def __init__(self, kernel: Kernel, X: Array, y: Indices) -> None:
        self.kernel, self.X, self.y = kernel, X, y
        sizes = np.bincount(y)
        # For the linear kernel each problem moves its own origin, and so has its own values.
        self.may_share = len(sizes) > 2 and not kernel.is_linear
        self.may_hold_pairs = (
            self.may_share
            and is_wide(X)
            and sizes.max() <= MAX_CLASS_HELD
            and 8 * sizes @ sizes <= CACHE_BYTES / 2
        )
        self.whole: Matrix | None = None
        self.points: dict[int, Array] = {}  # of each class
        self.within: dict[int, Array] = {}  # K on each class by itself
        # Each pair's K overwrites the last, since fresh memory costs more than the values in it.
        self.space = np.empty((2 * sizes.max()) ** 2 if self.may_hold_pairs else 0)

    def matrix_for(self, i: int | None, j: int, rows: Indices) -> Matrix | None:
        """K on these rows, of classes i and j or of all. None if there is nothing to share."""
        if self.may_share and i is None:
            self.whole = self.whole or matrix_of(self.kernel, self.X)
            return self.whole
        if i is None or not self.may_hold_pairs:
            return None
        for c in {i, j} - self.within.keys():
            self.points[c] = self.X[self.y == c]
            self.within[c] = self.kernel.values(self.points[c], self.points[c])
        between, m = self.kernel.values(self.points[i], self.points[j]), len(self.points[i])
        K = self.space[: len(rows) ** 2].reshape(len(rows), -1)
        K[:m, :m], K[:m, m:], K[m:, :m], K[m:, m:] = (
            self.within[i],
            between,
            between.T,
            self.within[j],
        )
        places = np.empty(len(rows), dtype=np.intp)
        places[(self.y[rows] == j).argsort(kind="stable")] = np.arange(len(rows))
        return WholeMatrix(K, places)


def matrix_of(kernel: Kernel, X: Array, is_reused: bool = False) -> Matrix:
    """K on the points X, with its rows kept where that is quicker.

    `is_reused` says that the same rows will be asked for many times, as pivoting does.
    """
    if is_wide(X) or (is_reused and len(X) > FEW_POINTS):
        return KeptMatrix(kernel, X)
    # In the browser an exponential takes ten times as long as a look-up.
    if sys.platform == "emscripten" and kernel.is_local and len(X) > FEW_POINTS:
        return KeptMatrix(kernel, X, BROWSER_BYTES)
    return Matrix(kernel, X)
