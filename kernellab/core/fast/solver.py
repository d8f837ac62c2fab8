"""The fast solver. It uses the pair step of `smo`, and adds six ideas.

1. Choose the pair that gains most, as LIBSVM does (Fan, Chen and Lin, JMLR 6, 2005).
2. Every few dozen steps, move all the free points at once with Newton's method. Pair steps find
   out quickly which points are free, and are then slow to settle their values.
3. Work on a block of a few hundred points at a time, so that K is never held whole.
4. Start a large problem from the answer to a sample of it.
5. When all that is slow going and K has low rank, jump close to the optimum (see `interior`).
6. When it is slow going and most points are free, make each block a neighbourhood.

The first two are in `block`.
"""

import math
from collections.abc import Generator, Iterator

import numpy as np

from kernellab.core.expansion import Expansion
from kernellab.core.fast.block import Block, Work, tolerance
from kernellab.core.fast.interior import MOST_RANK, interior_point, low_rank_factor
from kernellab.core.smo import Dual, Jump, Step
from kernellab.core.support.arrays import Array, Indices
from kernellab.core.support.draws import Draws
from kernellab.core.support.splits import stratified_sample

BLOCK = 256
MOST_FREE = 768  # free points in one block
PAUSE = Jump("pause", np.zeros(0, dtype=np.intp), np.zeros(0))


def fast(dual: Dual) -> Iterator[Step]:
    """Solve the dual from its current β, until it is optimal or the budget of work is spent."""
    n, work = len(dual.y), Work()
    budget = 30_000 + 100 * n * max(1, n / 2000)
    convex_and_bounded = dual.kernel.always_psd and dual.C < math.inf
    patience = 80 + n / 4 if convex_and_bounded else math.inf
    last_resort = budget / 3 if convex_and_bounded else math.inf
    guide = dual.residual
    if n > 2 * BLOCK and convex_and_bounded and not dual.beta.any():
        guide = yield from _start_from_sample(dual)
    whole = Block(dual, np.arange(n), work) if n <= BLOCK else None
    peak, draws = 0.0, Draws(0, stream=21)
    # A solve that is nearly there when the budget runs out may go into overtime.
    while work.spent < budget or (work.spent < 3 * budget and dual.gap() < 1e-2):
        magnitude = dual.magnitude()
        if magnitude < peak / 100:  # the rounding error of a far larger β would swamp this one
            dual.refresh()
            peak = 0.0
        peak = max(peak, magnitude)
        low, high = dual.offset_range()
        if not low - high > 2 * tolerance(magnitude):
            return
        # Very symmetric data has countless answers that are almost equally good. Settle for one.
        if work.spent > budget / 20 and dual.gap() < (1e-6 if work.spent < budget / 4 else 3e-5):
            return
        if work.steps > patience:
            patience = math.inf
            yield from _jump_through_interior(dual, thorough=False)
            work.credit += 1000
        # A thorough jump costs so much more that it waits until all else has failed.
        if work.spent > last_resort and dual.gap() > 1e-4:
            last_resort = math.inf
            yield from _jump_through_interior(dual, thorough=True)
            continue
        if whole:
            whole.beta[:], whole.residual[:] = dual.beta, dual.residual
            yield from whole.improve(rounds=2, slack=0)
            dual.beta[:], dual.residual[:] = whole.beta, dual.y - whole.K @ whole.beta
            work.spent += 10
        else:
            if work.spent > budget / 10 and len(dual.free()) > BLOCK:
                block = Block(dual, _choose_neighbours(dual, draws), work)
                work.credit += BLOCK**3 / 20_000
            else:
                block = Block(dual, _choose_block(dual, guide), work)
            # Other points may still be far from optimal, so a block need not be solved exactly.
            yield from block.improve(len(block.beta) // 12, slack=min(low - high, 1) / 100)
            changed = np.count_nonzero(block.beta != dual.beta[block.points])
            dual.move(block.points, block.beta)
            work.spent += 10 + (block.K.size + n * changed) / 1000
            guide = dual.residual
        dual.refuse_if_unbounded()
        yield PAUSE


def _jump_through_interior(dual: Dual, thorough: bool) -> Iterator[Step]:
    G = low_rank_factor(dual, 5 * MOST_RANK if thorough else MOST_RANK)
    if G is None:
        return
    for alpha in interior_point(G, dual.y, dual.C, thorough):  # noqa: B007 (the last is wanted)
        yield PAUSE
    beta = alpha * dual.y
    trial = Dual(dual.kernel, dual.X, dual.y, dual.C)
    trial.move(np.arange(len(beta)), beta)
    if trial.objectives()[1] > dual.objectives()[1]:
        dual.beta[:], dual.residual[:] = trial.beta, trial.residual
        yield Jump("interior", np.arange(len(beta)), beta)


def _start_from_sample(dual: Dual) -> Generator[Step, None, Array]:
    """Put at the bound the points that a sample's model has inside its margin.

    Returns the residual that the sample's model predicts.
    """
    n = len(dual.y)
    rows = stratified_sample(dual.y, max(BLOCK // 2, n // 10))
    sample = Dual(dual.kernel, dual.X[rows], dual.y[rows], dual.C * n / len(rows))
    for _ in fast(sample):
        yield PAUSE
    support = np.flatnonzero(sample.beta)
    f = Expansion(dual.kernel, sample.X[support], sample.beta[support])(dual.X)
    margins = dual.y * (f + sample.offset())
    order = np.argsort(margins, kind="stable")
    order = order[margins[order] < 0.9]
    sides = order[dual.y[order] > 0], order[dual.y[order] < 0]
    count = min(map(len, sides))  # as many of each class, to keep Σβ = 0
    points = np.concatenate([side[:count] for side in sides])
    if len(sample.free()) > len(rows) / 2 or not count:
        return dual.residual  # the sample was learnt by heart, and says little about the rest
    dual.move(points, dual.y[points] * dual.C)
    yield Jump("sample", points, dual.beta[points])
    return dual.y - f


def _choose_block(dual: Dual, residual: Array) -> Indices:
    """The free points, and the others that most want to rise or fall, or nearly do."""
    order = np.argsort(residual, kind="stable")
    can_rise = order[dual.beta[order] < dual.upper[order]]
    can_fall = order[dual.beta[order] > dual.lower[order]]
    free = order[(dual.beta[order] < dual.upper[order]) & (dual.beta[order] > dual.lower[order])]
    chosen = np.zeros(len(order), dtype=bool)
    chosen[free[: MOST_FREE // 2]] = chosen[free[-MOST_FREE // 2 :]] = True
    chosen[can_rise[~chosen[can_rise]][-(BLOCK // 3) :]] = True
    chosen[can_fall[~chosen[can_fall]][: BLOCK // 3]] = True
    return np.flatnonzero(chosen)


def _choose_neighbours(dual: Dual, draws: Draws) -> Indices:
    """The worst point with those most like it, and a scatter of free points to hold the rest still.

    When most points are free, the slow errors are ripples among neighbours. One Newton step on a
    neighbourhood irons them out.
    """
    error = dual.residual - dual.offset()
    stuck = np.where(error > 0, dual.beta == dual.upper, dual.beta == dual.lower)
    worst = int(np.where(stuck, 0, np.abs(error)).argmax())
    similarity = dual.kernel.values(dual.X[worst : worst + 1], dual.X)[0]
    free = dual.free()
    chosen = np.zeros(len(error), dtype=bool)
    chosen[np.argsort(dual.diagonal - 2 * similarity, kind="stable")[: 3 * BLOCK // 4]] = True
    chosen[worst] = chosen[free[draws.permutation(len(free))[: BLOCK // 4]]] = True
    return np.flatnonzero(chosen)
