"""A short cut for ill-conditioned problems: an interior-point solve on a low-rank K.

A polynomial's K has low rank, and so, very nearly, has a smooth RBF's. Such problems have long
flat valleys, which pair steps cross by the tens of thousands. Approaching the optimum from inside
the box takes about twenty steps whatever the conditioning (Fine and Scheinberg, JMLR 2, 2001).
The answer is only a start: the fast solver finishes on the true kernel values.
"""

from collections.abc import Iterator

import numpy as np

from kernellab.core.smo import Dual, balance
from kernellab.core.support.arrays import Array, product

MOST_RANK = 128


def low_rank_factor(dual: Dual, most_rank: int = MOST_RANK) -> Array | None:
    """G, of shape (rank, n), with K ≈ GᵀG; or None if K is far from low rank.

    This is Cholesky's method, taking the largest pivot first. It needs one kernel row a step.
    """
    G = np.empty((most_rank, len(dual.y)))
    left = dual.diagonal.copy()  # the diagonal of K − GᵀG
    for rank in range(most_rank):
        i = int(left.argmax())
        if left[i] <= 1e-14 * dual.diagonal.max():
            return G[:rank]
        row = dual.kernel.values(dual.X[i : i + 1], dual.X)[0]
        G[rank] = (row - G[:rank, i] @ G[:rank]) / np.sqrt(left[i])
        left -= G[rank] ** 2
    return G if left.max() <= 1e-4 * dual.diagonal.max() else None


def interior_point(G: Array, y: Array, C: float, thorough: bool = False) -> Iterator[Array]:
    """Yield α after each of Mehrotra's steps, and last a feasible α that rests on its bounds.

    `thorough` goes further and rounds less to the bounds. That leaves more points free, but an
    answer that needs no finishing.
    """
    n = len(y)
    A = np.vstack([G * y, y])  # y·f(x) = (w, b) @ A
    A_T = np.ascontiguousarray(A.T)
    ridge = np.diag([1.0] * len(G) + [0.0])  # the primal charges for w, but not for b
    # Row 0 is for the bound α ≥ 0, and row 1 for α ≤ C. At the optimum, room · price = 0.
    room, price = np.full((2, n), C / 2), np.full((2, n), 2.0)
    side = np.array([[1.0], [-1.0]])
    wb = np.zeros(len(A))
    at_bound = np.zeros((2, n), dtype=bool)
    for _ in range(60):
        mean = float((room * price).sum()) / (2 * n)
        if not 2 * n * mean > (1e-11 if thorough else 1e-8) * room[0].sum():
            break
        margin_error = wb @ A - 1 - price[0] + price[1]
        w_error = A @ room[0] - ridge @ wb
        ratio = price / room
        weight = 1 / (ratio[0] + ratio[1])
        system = ridge + product(A * weight, A_T)
        target = -price  # the predictor aims straight at room · price = 0
        for corrected in (False, True):
            pull = weight * (target[0] - target[1] - margin_error)
            try:
                d_wb = np.linalg.solve(system, A @ pull + w_error)
            except np.linalg.LinAlgError:
                d_wb = wb * np.nan
            d_room = side * (pull - weight * (d_wb @ A))
            d_price = target - ratio * d_room
            shrink = -min((d_room / room).min(), (d_price / price).min())
            t = 0.995 / max(shrink, 0.995)
            if not corrected:
                reached = ((room + t * d_room) * (price + t * d_price)).sum() / (2 * n)
                target = (reached**3 / mean**2 - d_room * d_price) / room - price
        if not np.isfinite(d_wb).all():
            break
        # A point is heading for a bound if its room shrinks faster than the bound's price.
        heading = d_room / room < d_price / price - 0.2
        room, price, wb = room + t * d_room, price + t * d_price, wb + t * d_wb
        at_bound = room < price if thorough else heading
        yield room[0]
    alpha = np.where(at_bound[0] & (room[0] < room[1]), 0.0, np.minimum(room[0], C))
    alpha[at_bound[1] & (room[1] < room[0])] = C
    yield np.abs(balance(alpha, y, C))
