"""A short cut when many points have weight: guess which are free, solve for them, and guess again.

Many inputs leave hundreds of points free, and a regression puts thousands at their bounds. Pair
steps settle them two at a time. But once it is known which points are free and which at a bound,
the optimum is one linear system, and a wrong guess shows what to change: a point leaves if its α is
outside the box, and joins if it is on the wrong side of its margin. This is block pivoting.

Where K is nearly singular, a wrong guess throws β far outside the box, and the guesses go round in
circles. So a ridge damps each step, in proportion to the errors that are left, and ends at 0.

It need not converge. The answer is only a start, which the fast solver checks and finishes.
"""

import math
from collections.abc import Generator
from typing import TypeVar

import numpy as np

from kernellab.core.dual import Dual
from kernellab.core.fast.block import MIN_TOLERANCE, RIDGE
from kernellab.core.fast.matrix import WholeMatrix
from kernellab.core.smo import PAUSE, Step
from kernellab.core.support.arrays import Array, Indices, is_wide
from kernellab.core.support.splits import stratified_sample

T = TypeVar("T")
Steps = Generator[Step, None, T]

FIRST_FREE = 128
# The points that may join in one round: this share of all, within limits, or of the free ones.
NEWCOMER_SHARE, MIN_NEWCOMERS, MAX_NEWCOMERS, GROWTH = 1 / 8, 32, 128, 0.5
MAX_FREE = 2500  # their square of K is then 50 MB
WORTH_DROPPING = 1 / 50  # the share of the free points whose rows cost more than solving again
MAX_ROUNDS, MAX_SETBACKS = 60, 8
FIRST_ERROR = 0.1  # in f; it sets the first round's damping
DAMPING_DECAY = 0.6  # the least share of the damping that is left after a round
FIRST_CAUTION, MORE_CAUTION = 0.6, 1.5
FIRST_ROUNDS = 4  # in which the number of wrong guesses is expected to grow
FEW_WRONG = 8  # guesses; on many inputs the damping can then end
NEARLY_RIGHT = 30  # wrong guesses; while there are more, a rough solution will do
# The share of the error that it leaves. A regression is the more easily thrown off.
ROUGH_CLASSIFIER, ROUGH_OTHER = 0.03, 0.003
# Up to so many free points, elimination is quicker than conjugate gradients.
FACTORED_ROUGH, FACTORED_EXACT = 150, 600
MIN_GRADIENTS = 40


def pivot(dual: Dual, is_close: bool = False) -> Steps[Array]:
    """A feasible β, which is usually the optimum. The search starts from the dual's own.

    If that `is_close` to the optimum, its free points are the first guess, and no step is damped.
    """
    y, lower, upper, K = dual.y, dual.lower, dual.upper, dual.K
    beta, residual, pace = dual.beta.copy(), dual.residual.copy(), _Pace(dual, is_close)
    best, free = dual.beta, dual.free() if is_close else _first_guess(dual)
    while 0 < len(free) <= MAX_FREE and pace.should_go_on():
        # The others are at their bounds. Put every free point on its margin.
        if not isinstance(K, WholeMatrix):
            free = free[K.kept_first(free)]
        square = K.among(free)
        diagonal = square.reshape(-1)[:: len(free) + 1]
        diagonal += RIDGE * diagonal + pace.damping  # RIDGE makes equal points share their weight
        step, b = yield from _solve(square, residual[free], dual.total - beta.sum(), pace.roughness)
        if pace.rows_are_slow and pace.roughness:
            # A newcomer that would leave at once need never have its row of K worked out.
            stays = (beta[free] + step) * y[free] >= 0
            if 0 < np.count_nonzero(stays) < (1 - WORTH_DROPPING) * len(free):
                dropped, free = free[~stays & (beta[free] != 0)], free[stays]
                residual += K.combine(dropped, beta[dropped])
                beta[dropped], square = 0, square.compress(stays, axis=0).compress(stays, axis=1)
                missing = dual.total - beta.sum()
                step, b = yield from _solve(square, residual[free], missing, pace.roughness)
        del square, diagonal  # so that the next round's can have the same memory
        if not math.isfinite(b):
            break
        residual -= K.combine(free, step)
        yield PAUSE

        # Guess again. Points on the wrong side of their margins join.
        errors = residual - b
        np.negative(errors, out=errors, where=beta >= upper)
        errors[free] = 0
        joining = (errors > MIN_TOLERANCE).nonzero()[0]
        # Those that overshot go back to their bounds, and leave.
        wanted = beta[free] + step
        beta[free] = allowed = np.minimum(np.maximum(wanted, lower[free]), upper[free])
        leaves = allowed != wanted
        if len(leaving := free[leaves]):
            residual += K.combine(leaving, (wanted - allowed)[leaves])
            free = free[~leaves]
        if pace.record(len(joining) + len(leaving)):
            best = beta.copy()
        if len(joining) > pace.newcomers:
            size = np.count_nonzero(beta) if dual.is_classification else len(free)
            room = max(pace.newcomers, int(GROWTH * size))
            # The worst are often alike, so where there are plenty every second one will do.
            worst = joining[(-errors[joining]).argsort(kind="stable")]
            joining = worst[:: 2 if len(worst) > 2 * room else 1][:room]
        pace.adjust_damping(errors[joining])
        free = np.concatenate([free, joining])
    return dual.balanced(best * y)


class _Pace:
    """How boldly each round of pivoting moves, and when to stop."""

    def __init__(self, dual: Dual, is_close: bool) -> None:
        self.C = float((dual.upper - dual.lower).sum()) / len(dual.y)
        # Where rows of K are slow to work out, grow slowly, and use no damping until it is needed.
        self.rows_are_slow = dual.is_classification and not isinstance(dual.K, WholeMatrix)
        share = 0 if self.rows_are_slow else int(NEWCOMER_SHARE * len(dual.y))
        self.newcomers = min(MAX_NEWCOMERS, max(MIN_NEWCOMERS, share))
        self.caution = 0.0 if self.rows_are_slow else FIRST_CAUTION
        self.damping = 0.0 if self.rows_are_slow else FIRST_ERROR / self.C
        self.few_wrong = FEW_WRONG if is_wide(dual.X) else 0
        # The share of its error that a solution may leave, until the guess is nearly right.
        self.roughness = ROUGH_CLASSIFIER if dual.is_classification else ROUGH_OTHER
        if is_close:
            self.damping, self.roughness, self.few_wrong = 0.0, 0.0, len(dual.y)
        self.rounds = self.setbacks = 0
        self.wrong = self.fewest_wrong = math.inf
        self.is_finished = False

    def should_go_on(self) -> bool:
        return not self.is_finished and self.rounds < MAX_ROUNDS and self.setbacks < MAX_SETBACKS

    def record(self, wrong: int) -> bool:
        """Note how many of a round's guesses were wrong. True if that is the best round so far."""
        self.is_finished = not (wrong or self.roughness or self.damping)
        is_best = wrong < self.fewest_wrong or not wrong
        self.rounds, self.setbacks = self.rounds + 1, 0 if is_best else self.setbacks + 1
        self.wrong, self.fewest_wrong = wrong, min(wrong, self.fewest_wrong)
        if wrong <= NEARLY_RIGHT:
            self.roughness = 0.0
        return is_best

    def adjust_damping(self, errors: Array) -> None:
        """Aim to move newcomers with these errors by about C, and by less after each setback."""
        if self.setbacks and self.rounds > FIRST_ROUNDS:
            self.caution = max(FIRST_CAUTION, MORE_CAUTION * self.caution)
        if self.wrong <= self.few_wrong:
            self.damping = 0.0
            return
        needed = self.caution * float(errors.sum()) / max(1, len(errors)) / self.C
        self.damping = max(needed, DAMPING_DECAY * self.damping if self.rounds > 1 else 0)


def _first_guess(dual: Dual) -> Indices:
    """The points that are taken to be free at first."""
    if dual.beta.any():  # those nearest to their margins
        return np.argsort(np.abs(dual.slack()), kind="stable")[:FIRST_FREE]
    if isinstance(dual.K, WholeMatrix):  # those of each class that are most like the other class
        n, is_positive = len(dual.y), dual.y > 0
        count, positives = min(FIRST_FREE, n // 5) // 2, np.count_nonzero(is_positive)
        weights = np.where(is_positive, 1 / positives, -1 / (n - positives))
        order = dual.K.combine(np.arange(n), weights).argsort()  # the most negative comes first
        is_positive = is_positive[order]
        return np.concatenate([order[is_positive][:count], order[~is_positive][::-1][:count]])
    # A sample of those with slack. A regression's point has it on one at most.
    candidates = np.flatnonzero(dual.slack() >= 0)
    return candidates[stratified_sample(dual.y[candidates], FIRST_FREE)]


def _solve(K: Array, r: Array, total: float, share: float) -> Steps[tuple[Array, float]]:
    """d and b with Kd + b = r and Σd = total. This share of the error may be left."""
    if len(K) > (FACTORED_ROUGH if share else FACTORED_EXACT) and (
        found := (yield from _by_gradients(K, r, total, share))
    ):
        return found
    sides = np.empty((len(K), 2))
    sides[:, 0], sides[:, 1] = r, 1
    try:
        u, v = np.linalg.solve(K.T, sides).T  # K is symmetric, and LAPACK reads by columns
    except np.linalg.LinAlgError:
        return r, math.nan
    b = float((u.sum() - total) / v.sum())
    return u - b * v, b


def _by_gradients(
    K: Array, r: Array, total: float, share: float
) -> Steps[tuple[Array, float] | None]:
    """The same by conjugate gradients, or None if they take longer than elimination would."""
    m = len(K)
    d = np.full(m, total / m)
    r = r - K @ d
    direction = r - r.sum() / m
    size = float(direction @ direction)
    enough = max(share**2 * size, (MIN_TOLERANCE / 4) ** 2)
    for _ in range(max(MIN_GRADIENTS, m // 8)):
        bend = K @ direction
        if size <= enough or not (curvature := float(direction @ bend)) > 0:
            return d, float(r.mean())
        d += size / curvature * direction
        r -= size / curvature * bend
        error, before = r - r.sum() / m, size
        size = float(error @ error)
        direction = error + size / before * direction
        if m > FACTORED_EXACT:
            yield PAUSE
    return None
