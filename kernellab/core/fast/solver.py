"""The fast solver. It uses the pair step of `smo`, and adds eight ideas.

1. Choose the pair that gains most, as LIBSVM does (Fan, Chen and Lin, JMLR 6, 2005).
2. Every few dozen steps, move all the free points at once with Newton's method. Pair steps find
   out quickly which points are free, and are then slow to settle their values.
3. Work on a block of a few hundred points at a time, so that K is never held whole.
4. Start a large problem from the answer to a sample of it.
5. When progress is slow and K has low rank, jump close to the optimum (see `interior`).
6. When progress is slow and most points are free, make each block a neighbourhood.
7. Where many points will have weight, first guess which are free (see `pivoting`).
8. In one class with few support vectors, free one point at a time (see `active_set`).

The first two are in `block`.
"""

import math
from collections.abc import Generator, Iterator

import numpy as np

from kernellab.core.dual import Dual
from kernellab.core.expansion import Expansion
from kernellab.core.fast.active_set import active_set, suits_active_set
from kernellab.core.fast.block import Block, Work, inverse_cost, tolerance
from kernellab.core.fast.interior import interior_point, low_rank_factor
from kernellab.core.fast.pivoting import FIRST_FREE, pivot
from kernellab.core.safeguards.certificate import CONVERGED_GAP
from kernellab.core.safeguards.rounding import fill, is_hard
from kernellab.core.smo import PAUSE, Jump, Step
from kernellab.core.support.arrays import Array, Indices, is_wide, width
from kernellab.core.support.draws import Draws
from kernellab.core.support.splits import stratified_sample

BLOCK = 256
MAX_FREE = 768  # free points in one block
NEWCOMERS = BLOCK // 3  # points at a bound that join a block, in each direction
NEIGHBOURS = 3 * BLOCK // 4
POINTS_PER_ROUND = 12  # a block gets a round of steps for each so many of its points
BLOCK_ACCURACY = 100  # a block's error is made this many times smaller than the whole problem's

# Work is counted in pair steps (see `block.Work`).
BASE_BUDGET, BUDGET_PER_POINT = 30_000, 100
LARGE = 2000  # points; beyond this the budget grows as n²
# Pair steps before the first interior jump:
BASE_PATIENCE, PATIENCE_PER_POINT = 80, 1 / 4
MORE_PATIENCE = 10  # times as many, where a jump would cost more than the steps that it saves
BASE_FEW_FREE, FEW_FREE_PER_POINT = 20, 1 / 10  # free points, below which Newton steps are cheap
JUMP_CREDIT = 1000  # for the Newton steps that finish a jump
ROUND_OVERHEAD = 10
VALUES_PER_STEP = 1000  # kernel values that take as long as a pair step

# The solver changes its ways as it spends its budget. Each *_AFTER is a share of that budget.
# Pairs of (share spent, a duality gap that is then small enough to stop at):
ACCEPTABLE_GAPS = ((1 / 20, 1e-6), (1 / 4, 3e-5))
NEIGHBOURS_AFTER = 1 / 10
THOROUGH_JUMP_AFTER = 1 / 3
# A solve whose gap is below MAX_GAP_TO_EXTEND may go on to this many times its budget.
EXTENDED_BUDGET, MAX_GAP_TO_EXTEND = 3, 1e-2

REFRESH_SHRINK = 100  # β has shrunk by this factor since the residual was last worked out afresh
# The ranks of K up to which an interior jump is made at once, when progress is slow, and at last.
VERY_LOW_RANK, LOW_RANK, THOROUGH_RANK = 40, 128, 640
MOSTLY_FREE, MIN_TO_PIVOT = 0.6, 64  # a share of the points, and their number, in a warm start
SAMPLE_ONE_IN = 10
MAX_COLD = 5000  # unknowns of a regression; with more, pivoting starts from a sample's answer
CLEAR_SLACK = 0.1  # a point with this much slack under a sample's model starts at its bound


def fast(dual: Dual) -> Iterator[Step]:
    """Solve the dual from its current β, until it is optimal or the budget of work is spent."""
    n, schedule = len(dual.y), _Schedule(dual)
    guide = dual.residual  # says which points the next block should hold
    if not dual.beta.any():
        guide = yield from _start(dual, schedule)
    elif schedule.may_jump and MOSTLY_FREE * n < len(dual.free()) and MIN_TO_PIVOT < n <= BLOCK:
        yield from _restart_by_pivoting(dual, schedule)
    whole = None  # made when first needed, since a warm start may be optimal already
    while schedule.has_budget():
        violation = schedule.violation()
        if not violation or schedule.is_close_enough():
            return
        if schedule.take_first_jump():
            yield from _jump_through_interior(dual, LOW_RANK)
        if schedule.take_thorough_jump():
            yield from _jump_through_interior(dual, THOROUGH_RANK)
            continue
        if n <= BLOCK:
            whole = whole or Block(dual, np.arange(n), schedule.work)
            yield from _improve_whole(dual, whole)
        else:
            # Holding one block until the next is made lets the allocator reuse its pages.
            block = schedule.next_block(guide)
            yield from _improve_part(dual, block, violation)
            guide = dual.residual
        dual.require_bounded()
        yield PAUSE


class _Schedule:
    """The work done on one problem, and what it says to try next."""

    def __init__(self, dual: Dual) -> None:
        n = len(dual.y)
        self.dual, self.work, self.draws = dual, Work(), Draws(0, stream=21)
        self.budget = BASE_BUDGET + BUDGET_PER_POINT * n * max(1, n / LARGE)
        # A jump needs a concave problem, and a box with a middle to start from.
        self.may_jump = dual.kernel.always_psd and not is_hard(dual.C)
        self.patience = BASE_PATIENCE + PATIENCE_PER_POINT * n if self.may_jump else math.inf
        self.has_full_rank = _has_full_rank(dual)
        is_regression = not (dual.is_classification or dual.total)
        self.may_pivot = (
            dual.kernel.always_psd and n > FIRST_FREE and (self.has_full_rank or is_regression)
        )
        self.thorough_jump_after = THOROUGH_JUMP_AFTER if self.may_jump else math.inf
        self.peak = 0.0

    def _past(self, share: float) -> bool:
        return self.work.spent > share * self.budget

    def has_budget(self) -> bool:
        """Whether to go on. A solve that is nearly done when the budget runs out gets more."""
        if self.work.spent < self.budget:
            return True
        return not self._past(EXTENDED_BUDGET) and self.dual.gap() < MAX_GAP_TO_EXTEND

    def violation(self) -> float:
        """By how much the optimality conditions are missed; 0 if that is within the tolerance."""
        size = self.dual.magnitude()
        if size < self.peak / REFRESH_SHRINK:  # the old β's rounding error would swamp this one
            self.dual.beta[:] = self.dual.balanced(np.abs(self.dual.beta))
            self.dual.recompute()
            self.peak = 0.0
        self.peak = max(self.peak, size)
        low, high = self.dual.offset_range()
        return low - high if low - high > 2 * tolerance(size) else 0.0

    def is_close_enough(self) -> bool:
        """Very symmetric data has countless answers that are almost equally good. Take one."""
        return any(self._past(share) and self.dual.gap() < gap for share, gap in ACCEPTABLE_GAPS)

    def take_first_jump(self) -> bool:
        """True once, when pair steps have proved slow."""
        if self.work.steps <= self.patience:
            return False
        if self.work.steps <= MORE_PATIENCE * self.patience and self._is_jump_slower():
            return False
        self.patience = math.inf
        self.work.credit += JUMP_CREDIT
        return True

    def _is_jump_slower(self) -> bool:
        """A jump costs n · rank² a step. While few points are free, Newton steps cost far less."""
        dual = self.dual
        if self.may_pivot and self.has_full_rank:
            return True
        has_high_rank = dual.kernel.feature_dimension(width(dual.X)) > LOW_RANK
        has_few_free = len(dual.free()) < BASE_FEW_FREE + FEW_FREE_PER_POINT * len(dual.y)
        return dual.is_classification and has_high_rank and has_few_free

    def take_thorough_jump(self) -> bool:
        """True once, when all else has failed. A thorough jump costs too much to try sooner."""
        if not (self._past(self.thorough_jump_after) and self.dual.gap() > CONVERGED_GAP):
            return False
        self.thorough_jump_after = math.inf
        return True

    def next_block(self, guide: Array) -> Block:
        if self._past(NEIGHBOURS_AFTER) and len(self.dual.free()) > BLOCK:
            self.work.credit += inverse_cost(BLOCK)
            return Block(self.dual, _choose_neighbours(self.dual, self.draws), self.work)
        return Block(self.dual, _choose_block(self.dual, guide), self.work)


def _has_full_rank(dual: Dual) -> bool:
    """Whether K can be expected to have full rank, to working precision."""
    return is_wide(dual.X) and dual.kernel.feature_dimension(width(dual.X)) > len(dual.y)


def _start(dual: Dual, schedule: _Schedule) -> Generator[Step, None, Array]:
    """Take the short cuts that suit a problem with β = 0. Returns a guide for the first block."""
    n, guide = len(dual.y), dual.residual
    if schedule.may_jump and n > BLOCK and not is_wide(dual.X) and suits_active_set(dual):
        yield from _try_jump(dual, "active set", (yield from active_set(dual)))
        if dual.beta.any():
            return dual.residual
    if not dual.is_classification and schedule.may_jump and n > BLOCK and not is_wide(dual.X):
        yield from _jump_through_interior(dual, VERY_LOW_RANK)
        if dual.beta.any():
            return dual.residual
    pivot_alone = (
        schedule.may_pivot and not dual.total and (dual.is_classification or n <= MAX_COLD)
    )
    if n > 2 * BLOCK and schedule.may_jump and not pivot_alone:
        guide = yield from _start_from_sample(dual)
    if dual.total and not dual.beta.any():  # β = 0 does not meet the constraint
        dual.move(np.arange(n), dual.balanced(dual.beta))
        yield Jump("start", np.arange(n), dual.beta.copy())
    if schedule.may_pivot and (yield from _try_jump(dual, "pivot", (yield from pivot(dual)))):
        return dual.residual
    return guide


def _restart_by_pivoting(dual: Dual, schedule: _Schedule) -> Iterator[Step]:
    """From a warm start in which most points are free, this is twice as quick as Newton steps."""
    if schedule.violation():
        dual.K = dual.K.held(len(dual.y))
        yield from _try_jump(dual, "pivot", (yield from pivot(dual, is_close=True)))


def _try_jump(dual: Dual, kind: str, beta: Array) -> Generator[Step, None, bool]:
    """Move to this feasible β if the dual is higher there, and say whether it was."""
    before, residual, value = dual.beta.copy(), dual.residual.copy(), dual.value()
    if dual.total and not before.any():  # β = 0 does not meet the constraint
        value = -math.inf
    moved = (beta != before).nonzero()[0]
    dual.move(moved, beta[moved])
    if not dual.value() > value:
        dual.beta[:], dual.residual[:] = before, residual
        return False
    yield Jump(kind, moved, beta[moved])
    return True


def _improve_whole(dual: Dual, whole: Block) -> Iterator[Step]:
    whole.beta[:], whole.residual[:] = dual.beta, dual.residual
    yield from whole.improve(rounds=2, allowed_error=0)
    dual.beta[:], dual.residual[:] = whole.beta, dual.p - whole.K @ whole.beta
    whole.work.spent += ROUND_OVERHEAD


def _improve_part(dual: Dual, block: Block, violation: float) -> Iterator[Step]:
    """Other points may still be far from optimal, so a block need not be solved exactly."""
    rounds = len(block.beta) // POINTS_PER_ROUND
    yield from block.improve(rounds, allowed_error=min(violation, 1) / BLOCK_ACCURACY)
    changed = np.count_nonzero(block.beta != dual.beta[block.points])
    dual.move(block.points, block.beta)
    block.work.spent += ROUND_OVERHEAD + (block.K.size + len(dual.y) * changed) / VALUES_PER_STEP


def _jump_through_interior(dual: Dual, max_rank: int) -> Iterator[Step]:
    G = low_rank_factor(dual, max_rank)
    if G is None:
        return
    thorough = max_rank == THOROUGH_RANK
    for alpha in interior_point(G, dual, thorough):  # noqa: B007 (the last is wanted)
        yield PAUSE
    yield from _try_jump(dual, "interior", alpha * dual.y)


def _start_from_sample(dual: Dual) -> Generator[Step, None, Array]:
    """Put at the bound the points that a sample's model has inside its margin.

    Returns the residual that the sample's model predicts.
    """
    n = len(dual.y)
    rows = stratified_sample(dual.y, max(BLOCK // 2, n // SAMPLE_ONE_IN))
    C = dual.upper - dual.lower
    p = None if dual.is_classification else dual.p[rows]
    bounds = C[rows] * (C.sum() / C[rows].sum())
    sample = Dual(dual.kernel, dual.X[rows], dual.y[rows], bounds, p, dual.total)
    for _ in fast(sample):
        yield PAUSE
    support = np.flatnonzero(sample.beta)
    f = Expansion(dual.kernel, sample.X[support], sample.beta[support])(dual.X)
    if len(sample.free()) > len(rows) / 2:
        return dual.residual  # the sample was learnt by heart, and says little about the rest
    slack = dual.y * (dual.p - f - sample.offset())
    order = np.argsort(-slack, kind="stable")
    positive, negative = order[dual.y[order] > 0], order[dual.y[order] < 0]
    # Both sides give as much as the poorer one can, and the positive side the total besides.
    most = min(C[side][slack[side] > CLEAR_SLACK].sum() for side in (positive, negative))
    alpha = np.zeros(n)
    alpha[positive], alpha[negative] = fill(C[positive], most + dual.total), fill(C[negative], most)
    if len(points := np.flatnonzero(alpha)):
        dual.move(points, dual.balanced(alpha)[points])
        yield Jump("sample", points, dual.beta[points])
    return dual.p - f if len(points) else dual.residual


def _choose_block(dual: Dual, residual: Array) -> Indices:
    """The free points, and the others that most want to rise or fall, or nearly do."""
    order = np.argsort(residual, kind="stable")
    is_below, is_above = (dual.beta < dual.upper)[order], (dual.beta > dual.lower)[order]
    can_rise, can_fall, free = order[is_below], order[is_above], order[is_below & is_above]
    chosen = np.zeros(len(order), dtype=bool)
    chosen[free[: MAX_FREE // 2]] = chosen[free[-MAX_FREE // 2 :]] = True
    chosen[can_rise[~chosen[can_rise]][-NEWCOMERS:]] = True
    chosen[can_fall[~chosen[can_fall]][:NEWCOMERS]] = True
    return np.flatnonzero(chosen)


def _choose_neighbours(dual: Dual, draws: Draws) -> Indices:
    """The worst point with those most like it, and a scatter of free points to hold the rest still.

    When most points are free, the slow errors are ripples among neighbours. One Newton step on a
    neighbourhood removes them.
    """
    error = dual.residual - dual.offset()
    stuck = np.where(error > 0, dual.beta == dual.upper, dual.beta == dual.lower)
    worst = int(np.where(stuck, 0, np.abs(error)).argmax())
    similarity = dual.K.row(worst)
    free = dual.free()
    chosen = np.zeros(len(error), dtype=bool)
    chosen[np.argsort(dual.diagonal - 2 * similarity, kind="stable")[:NEIGHBOURS]] = True
    chosen[worst] = chosen[free[draws.permutation(len(free))[: BLOCK - NEIGHBOURS]]] = True
    return np.flatnonzero(chosen)
