"""The student's own weights v, and the terms of the quadratic form vᵀKv as discs on K."""

from functools import partial
from itertools import product

import numpy as np

from kernellab.core.gram import TOLERANCE, eigenvalues
from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure, common
from kernellab.course.figures.mercer import draw_numbered, draw_weights, small_matrix
from kernellab.lab.declarations import Setting
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.layout import column, row
from kernellab.scene.numbers import largest, signed, table_texts
from kernellab.scene.pen import Pen, cell_centres

WEIGHTS = Setting("v_weights", "Weights v", "text", "", "figure", high=100, control="")
NEARLY = 0.9  # of the maximum
SMALL = 0.02  # of the largest cell: a value that is nearly 0
STEP = 0.05  # of a weight, so that a hand can cancel them exactly


def _is_near_maximum(form: float, K: Array) -> bool:
    """With no negative eigenvalue the form is convex, so it is highest with every weight at ±1."""
    corners = np.array(list(product((-1.0, 1.0), repeat=len(K))))
    peak = ((corners @ K) * corners).sum(axis=1).max()
    return bool(eigenvalues(K)[-1] >= 0 and form >= NEARLY * peak > 0)


def _sign_remark(form: float, v: Array, K: Array) -> str:
    if form < 0:
        return "vᵀKv is negative, so it is not a squared norm. This function is not a kernel."
    if not v.any():
        return "With every weight at 0, vᵀKv is 0."
    if form <= SMALL * np.abs(K).max():
        return f"The terms {'almost ' if form else ''}cancel. Can vᵀKv go lower?"
    return "The positive terms outweigh the negative terms."


def _draw_terms(scene: Scene, K: Array, v: Array) -> Pen:
    """Draw the weights over the columns of K, and each term as a disc whose area is its size."""
    n, peak, names = len(K), largest(K), common.numerals(len(K))
    scale = 0.23 * n  # the height of a weight of 1
    base = 0.5 + 0.15 * n + scale
    box = -0.5, n - 0.5, 0.5 - n, base + scale
    shape = n / (box[3] - box[2])
    board = scene.panel(box, aspect=(shape, shape), framed=False, pad=(1.6, 0.2, 0.1, 0.9))

    def moved(k: int, to: Array) -> Array:
        return common.replaced(v, k, np.clip(STEP * round((to[1] - base) / scale / STEP), -1, 1))

    pen = board.part("weights")
    draw_weights(pen, v, base, scale)
    pen.text((-0.5, base), "v", (-0.8, 0), size=1.2, bold=True)
    sides = [(0, 1.5 if value < 0 else -1.5) for value in v]
    pen.text([(k, base) for k in range(n)], [*map(signed, v)], sides)
    for k, value in enumerate(v):
        at, name = (k, base + scale * value), f"Weight of point {k + 1}"
        pen.handle("v_weights", at, name, partial(moved, k), step=STEP * scale, says=signed(value))

    terms, centres = (np.outer(v, v) * K).ravel(), cell_centres(n, n)
    for part, own in ("gains", terms > 0), ("losses", terms < 0):
        pen, radii = board.part("total").part(part), 0.39 * np.sqrt(np.abs(terms[own]) / peak)
        pen.circles(centres[own] + [0.09, -0.09], radii, 0.4, 0.8, dashed=part == "losses")
    pen = board.part("matrix")
    pen.cells(0 * K, texts=())
    pen.text(centres + np.array([-0.25, 0.3]), table_texts(K, peak), fit=(0.5, 0.4), size=1.1)
    pen.text((-0.5, 0.5), "K", (-0.8, 0.75), size=1.2, bold=True)
    pen.soft.text([(k, 0.5) for k in range(n)], names, (0, 0.75), bold=True)
    pen.soft.text([(-0.5, -k) for k in range(n)], names, (-0.8, 0), bold=True)
    return board


def _draw_chain(plot: Pen, X: Array, chain: Array) -> None:
    """Draw u = Σ vᵢxᵢ with its terms laid tip to tail."""
    pen, steps = plot.part("chain"), np.diff(chain, axis=0)
    pen.soft.segments(common.ORIGIN, X, 0.4, dashed=True)
    pen.arrows(chain[:-1], chain[1:], 1.1)
    named = np.flatnonzero(np.hypot(*steps.T) > 0.1 * np.abs(X).max())
    middles, sides = (chain[1:] - steps / 2)[named], common.turned_left(common.unit(steps[named]))
    pen.label(middles, [str(k + 1) for k in named], 0.4 * sides)
    plot.part("resultant").arrows(common.ORIGIN, chain[-1], 2)
    plot.part("resultant").label(chain[-1], "u", 0.25 * common.unit(chain[-1]), size=1.2)


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    points, K = small_matrix(settings)
    v = common.read_numbers(settings, "v_weights", len(K), largest=1)
    terms, is_linear = np.outer(v, v) * K, settings["kernel"] == "linear"
    gains, losses = float(terms[terms > 0].sum()), float(terms[terms < 0].sum())
    form = gains + losses if abs(gains + losses) > TOLERANCE * gains else 0.0
    chain = np.cumsum(np.vstack([common.ORIGIN, v[:, None] * points.X]), axis=0)

    corners = np.reshape(common.steady_box(settings), (2, 2)).T
    if is_linear and scene.shows("chain"):  # the panel grows to hold it
        corners = np.vstack([corners, chain])
    box = np.column_stack([corners.min(axis=0), corners.max(axis=0)]).ravel().tolist()
    plot = scene.panel(common.padded(box, 1 / 12), points.axes, equal=True)
    draw_numbered(plot, points, K, settings)
    if is_linear:
        _draw_chain(plot, points.X, chain)
        scene.reading("resultant", "‖u‖²", round(float(chain[-1] @ chain[-1]), 12))
    board = _draw_terms(scene, K, v)
    scene.arrange(row(plot, board), narrow=column(plot, board, shares=(3, 5)))
    scene.paper = (6.5, 3)

    scene.reading("gains", "Positive terms", gains)
    scene.reading("losses", "Negative terms", losses)
    scene.reading("total", "vᵀKv", form)
    if scene.shows("highest") and _is_near_maximum(form, K):
        scene.remark("highest", "Well done. vᵀKv can hardly go higher.")
    scene.remark("lowest", _sign_remark(form, v, K))


FIGURE = Figure(
    "A few points, their matrix K, and a weight for each",
    draw,
    {"points": "ink", "links": "ink", "matrix": "ink", "weights": "purple", "gains": "green",
     "losses": "red", "total": "ink", "chain": "purple", "resultant": "green", "highest": "ink",
     "lowest": "ink"},
    settings=(WEIGHTS,),
)  # fmt: skip
