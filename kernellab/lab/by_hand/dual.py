"""The SVM's dual, solved in fractions. As in the core, the unknowns are βᵢ = αᵢ yᵢ."""

from collections.abc import Sequence
from fractions import Fraction

from kernellab.lab.by_hand.algebra import ONE, ZERO, Matrix, Vector, dot, eliminate
from kernellab.lab.jobs import Job

Direction = dict[int, Fraction]  # how fast each β changes, by point


class ExactDual:
    """K must be positive semidefinite. A C of None is the hard margin."""

    def __init__(self, K: Matrix, y: Sequence[int], C: Fraction | None) -> None:
        self.K, self.y, self.C = K, y, C
        self.beta: Vector = [ZERO] * len(y)
        self.points = range(len(y))

    def max_step(self, i: int, way: Fraction | int) -> Fraction | None:
        """How far βᵢ can go, up or down, before αᵢ leaves [0, C]. None if there is no limit."""
        alpha = abs(self.beta[i])
        if way * self.y[i] < 0:
            return alpha
        return None if self.C is None else self.C - alpha

    def is_free(self, i: int) -> bool:
        return abs(self.beta[i]) not in (0, self.C)

    def residuals(self) -> Vector:
        """For each point, the b that would put it exactly on its margin."""
        return [label - dot(row, self.beta) for label, row in zip(self.y, self.K, strict=True)]

    def tightest(self, r: Vector) -> tuple[int, int]:
        """The i and j for which the KKT conditions come to rᵢ ≤ b ≤ rⱼ."""
        up, down = ([i for i in self.points if self.max_step(i, way) != 0] for way in (1, -1))
        return max(up, key=r.__getitem__), min(down, key=r.__getitem__)

    def start(self, alpha: Vector) -> None:
        """Begin from a guess, moved as little as it takes to make it feasible."""
        held = alpha if self.C is None else [min(value, self.C) for value in alpha]
        self.beta = [value * label for value, label in zip(held, self.y, strict=True)]
        for i in sorted(self.points, key=lambda i: not self.is_free(i)):
            excess = sum(self.beta, ZERO)
            if excess * self.y[i] > 0:
                self.beta[i] -= self.y[i] * min(abs(excess), abs(self.beta[i]))

    def solve(self) -> Job[bool]:
        """Maximise the dual until the KKT conditions hold exactly. False if it is unbounded.

        Each round reaches the maximum on one face of the box, and one step of SMO then raises the
        dual further. So no face comes twice, and the rounds end.
        """
        while True:
            r, free = self.residuals(), [i for i in self.points if self.is_free(i)]
            if len({r[i] for i in free}) > 1:
                direction = yield from self._direction_on_face(free, r)
            else:
                i, j = self.tightest(r)
                if r[i] <= r[j]:
                    return True
                direction = {i: ONE, j: -ONE}
            if not self._line_search(direction, r):
                return False
            yield None

    def _direction_on_face(self, free: list[int], r: Vector) -> Job[Direction]:
        """Towards the β that puts every free point on its margin, or else an unbounded ascent."""
        size = len(free) + 1  # b is the last unknown
        system = [[*(self.K[i][j] for j in free), ONE, r[i]] for i in free]
        rows, pivots = yield from eliminate([*system, [ONE] * len(free) + [ZERO, ZERO]], size)

        def column(k: int) -> Direction:
            return {free[p]: rows[row][k] for row, p in enumerate(pivots) if p < len(free)}

        for k in sorted(set(range(len(free))) - set(pivots)):
            flat = column(k) | {free[k]: -ONE}
            if slope := sum(r[i] * rate for i, rate in flat.items()):
                return {i: rate / slope for i, rate in flat.items()}
        return column(size)

    def _line_search(self, direction: Direction, r: Vector) -> bool:
        """Move to the maximum along `direction`, within the box. False if it is unbounded."""
        moving = [(i, rate) for i, rate in direction.items() if rate]
        limits = [(self.max_step(i, rate), abs(rate)) for i, rate in moving]
        stops = [limit / speed for limit, speed in limits if limit is not None]
        rates = [direction.get(i, ZERO) for i in self.points]
        if curvature := dot(rates, (dot(row, rates) for row in self.K)):
            stops.append(dot(r, rates) / curvature)
        if stops:
            step = min(stops)
            self.beta = [value + step * rate for value, rate in zip(self.beta, rates, strict=True)]
        return bool(stops)

    def has_other_optima(self, on_margin: list[int]) -> Job[bool]:
        """Whether another α is as good as this optimum.

        It must differ only at points on the margin, by a change that alters neither w nor Σβ, and
        that takes no α out of the box.
        """
        free = [i for i in on_margin if self.is_free(i)]
        held = {i: 1 if self.max_step(i, 1) != 0 else -1 for i in on_margin if i not in free}
        effects = [
            [row[i] for i in free] + [way * row[i] for i, way in held.items()]
            for row in [*(self.K[i] for i in on_margin), [ONE] * len(self.y)]
        ]
        rows, pivots = yield from eliminate(effects, len(free))
        if len(pivots) < len(free):
            return True
        if not held:
            return False
        # What the free points cannot make up for must cancel among the held ones, which each move
        # one way only. It can exactly when no hard margin parts their effects from the origin.
        left = [[row[k] for row in rows[len(free) :]] for k in range(len(free), len(on_margin))]
        left.append([ZERO] * len(left[0]))
        gram = [[dot(u, v) for v in left] for u in left]
        return not (yield from ExactDual(gram, [1] * len(held) + [-1], None).solve())
