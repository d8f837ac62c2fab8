"""From a machine's statement of the problem in `dual` to a certified solution.

The solver is given a tidier problem with the same answer: without the points of weight 0, and in
units in which its fixed tolerances make sense.
"""

import math
from collections.abc import Generator, Iterator
from dataclasses import replace

import numpy as np

from kernellab.core.dual import Dual
from kernellab.core.fast.matrix import FEW_POINTS, Matrix, matrix_of
from kernellab.core.fast.solver import fast
from kernellab.core.gram import lowest_eigenvalue
from kernellab.core.safeguards.bounds import land_on_bounds
from kernellab.core.safeguards.centring import centred
from kernellab.core.safeguards.errors import NotSeparableError
from kernellab.core.safeguards.rounding import is_hard
from kernellab.core.safeguards.solution import Solution, read_solution
from kernellab.core.smo import PAUSE, Jump, PairStep, Step, simplified
from kernellab.core.support.arrays import Array, Indices
from kernellab.core.support.contract import Kernel


def solve(
    kernel: Kernel,
    X: Array,
    y: Array,
    C: Array,
    p: Array | None = None,
    total: float = 0.0,
    *,
    start: Array | None = None,
    solver: str = "fast",
    seed: int = 0,
    K: Matrix | None = None,
) -> Generator[Step, None, Solution]:
    """Yield the solver's steps, and return the solution. Without `p`, this is classification.

    X has n points, and C a bound for each. Regression has two unknowns for each point: then y and
    p have length 2n, and unknowns i and n + i belong to point i. `start` is an earlier α, and `K`
    holds kernel values on X that several problems share.
    """
    if C.all():
        return (yield from _solve(kernel, X, y, C, p, total, start, solver, seed, K))
    # Leave out the points of weight 0, and put them back afterwards.
    kept, unknowns = np.flatnonzero(C), np.flatnonzero(np.resize(C, len(y)))
    p, start = (None if given is None else given[unknowns] for given in (p, start))
    steps = _solve(
        kernel, X[kept], y[unknowns], C[kept], p, total, start, solver, seed, K and K.part(kept)
    )
    while True:
        try:
            yield _renumbered(next(steps), unknowns)
        except StopIteration as end:
            found: Solution = end.value
            break
    beta, values = np.zeros(len(y)), np.zeros(len(X))
    beta[unknowns], values[kept], values[C == 0] = found.beta, found.values, found.f(X[C == 0])
    return found._replace(beta=beta, values=values)


def _solve(
    kernel: Kernel,
    X: Array,
    y: Array,
    C: Array,
    p: Array | None,
    total: float,
    start: Array | None,
    solver: str,
    seed: int,
    K: Matrix | None,
) -> Generator[Step, None, Solution]:
    """`solve`, for points that all have some weight."""
    n = len(X)
    lowest = 0.0 if kernel.always_psd else lowest_eigenvalue(kernel, X, y[:n])
    moved = X if total else centred(kernel, X)
    K = K or matrix_of(kernel, moved, is_reused=len(y) > n)
    if len(y) > n:
        rows = np.arange(len(y)) % n
        X, moved, C, K = X[rows], moved[rows], C[rows], K.part(rows)
    shift, unit = (0.0, 1.0) if p is None else _units(kernel, X, p, total)
    bounds = float(C[0]) / unit if (C == C[0]).all() else C / unit
    dual = Dual(
        kernel, moved, y, bounds, None if p is None else (p - shift) / unit, total / unit, K
    )
    if start is not None:
        if len(y) <= FEW_POINTS and np.count_nonzero(start) > len(y) / 2:
            dual.K = K.held(len(y))  # this move needs most of K, and the solver all of it
        dual.move(np.arange(len(y)), dual.balanced(start / unit))

    steps = _steps(dual, solver, seed)
    yield from steps if unit == 1 else (_rescaled(step, unit) for step in steps)
    found = read_solution(dual, X, lowest)
    if p is None:
        return found
    return found._replace(
        beta=found.beta * unit,
        f=replace(found.f.scaled(unit), bias=found.f.bias * unit + shift),
        values=found.values[:n] * unit + shift,
        squared_norm=found.squared_norm * unit * unit,
        dual_objective=found.dual_objective * unit * unit,
    )


def _units(kernel: Kernel, X: Array, p: Array, total: float) -> tuple[float, float]:
    """The origin and the unit in which f is about 1. The unit is a power of 2, and so is exact.

    Medians keep one wild point from deciding them.
    """
    shift = 0.0 if total else _median(p)
    sizes = total * np.abs(kernel.diagonal(X)) if total else np.abs(p - shift)
    size = _median(kernel.require_finite(sizes)) or float(sizes.max()) or 1.0
    return shift, math.ldexp(0.5, math.frexp(size)[1])


def _median(values: Array) -> float:
    return float(np.sort(values)[len(values) // 2])


def _steps(dual: Dual, solver: str, seed: int) -> Iterator[Step]:
    """Run the solver. Refuse a hard margin that leaves a point on the wrong side."""
    yield from fast(dual) if solver == "fast" else simplified(dual, seed)
    if len(moved := land_on_bounds(dual, solver)) and solver == "fast":
        yield Jump("newton", moved, dual.beta[moved])
    if is_hard(dual.C) and dual.objectives()[0] == math.inf:
        if solver == "fast":
            raise NotSeparableError
        # That the simplified solver failed to separate proves nothing, so ask the fast one.
        for _ in _steps(dual.restarted(), "fast", seed):
            yield PAUSE


def _renumbered(step: Step, numbers: Indices) -> Step:
    if isinstance(step, Jump):
        return step._replace(points=numbers[step.points])
    return step._replace(i=numbers.item(step.i), j=numbers.item(step.j))


def _rescaled(step: Step, unit: float) -> Step:
    if isinstance(step, Jump):
        return step._replace(beta=step.beta * unit)
    i, j, beta_i, beta_j, t, slope, curvature = step
    return PairStep(i, j, beta_i * unit, beta_j * unit, t * unit, slope * unit, curvature)
