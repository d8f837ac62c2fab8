"""K as a sum of rank-one terms, one for each eigenvector, and the features that they give."""

import math

import numpy as np

from kernellab.core.gram import TOLERANCE, eigenvalues
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure
from kernellab.course.figures.common import numerals, read_numbers
from kernellab.course.figures.mercer import MAX_ROWS, draw_weights, eigenvectors, small_matrix
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import count, number
from kernellab.lab.readouts import Readout
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.layout import column, row
from kernellab.scene.numbers import largest
from kernellab.scene.pen import Pen, cell_box

TERMS = Setting(
    "layers", "Terms", "integer", 1, "figure",
    "How many rank-one terms are added up, largest eigenvalue first.", 1, MAX_ROWS, 1,
)  # fmt: skip
CELL = Setting("layer_cell", "Cell", "text", "1,2", "figure", high=20, control="")


def _chosen(settings: Settings, n: int) -> tuple[int, int]:
    i, j = read_numbers(settings, "layer_cell", 2)
    if not {i, j} <= {*range(1, n + 1)}:
        raise InputError(f"layer_cell must be a row and a column, from 1 to {n}.", "layer_cell")
    return int(i) - 1, int(j) - 1


def _written_product(a: Array, b: Array) -> str:
    def factor(value: float) -> str:
        text = number(round(value, 2))
        return f"({text})" if text.startswith("−") else text

    products = [f"{factor(p)} × {factor(q)}" for p, q in zip(a, b, strict=True)]
    return f"{' + '.join(products)} ≈ {number(round(float(a @ b), 1))}"


def _rank_remark(rank: int, used: int) -> str:
    if used < rank:
        return "The sum is not yet K."
    return "The sum is exactly K." + (" A term with λ = 0 adds nothing." if used > rank else "")


def _draw_terms(scene: Scene, K: Array, values: Array, vectors: Array) -> list[Pen]:
    """Draw each rank-one term λvvᵀ under its eigenvector, with the same shades as K."""
    n, panels = len(K), []
    for k in range(n):
        box, pad = (-0.5, n - 0.5, 0.5 - n, 0.5 + n / 2), (0.3, 0.3, 1.6, 0)
        pen = scene.panel(box, title=f"Term {k + 1}", aspect=(2 / 3, 2 / 3), framed=False, pad=pad)
        if k < len(vectors):
            draw_weights(pen.part("eigenvectors"), vectors[k], 0.5 + n / 4, n / 4)
            pen.cells(values[k] * np.outer(vectors[k], vectors[k]), (), (0, largest(K)))
            text = f"λ = {number(values[k])}"
            pen.part("eigenvalues").text(((n - 1) / 2, 0.5 - n), text, (0, -1), bold=True)
        else:
            pen.soft.rectangles((*box[:3], 0.5), 0, 0.4, dashed=True)
        panels.append(pen)
    return panels


def _draw_features(
    scene: Scene, values: Array, features: Array, cell: tuple[int, int]
) -> list[Pen]:
    """Draw a row of features for each term, beside its eigenvalue. A column is one point."""
    (rows, n), bottom = features.shape, 0.5 - len(features)
    box, pad = (-largest(values), 0.0, bottom, 0.5), (3.0, 0.0, 0.2, 1.2)
    bars = scene.panel(box, title="Eigenvalue λ", framed=False, pad=pad, part="eigenvalues")
    bars.rectangles([(-value, 0, -k - 0.35, -k + 0.35) for k, value in enumerate(values)], 0.6)
    ends = np.column_stack([-values, -np.arange(rows)])
    bars.text(ends, [*map(number, values)], (-0.35, 0), align="end", bold=True)
    title, pad = "Features √λ v of each point", (1.3, 0.2, 0.2, 1.2)
    table = scene.panel(cell_box(rows, n), title=title, framed=False, pad=pad, part="features")
    table.soft.text([(j, 0.5) for j in range(n)], numerals(n), (0, 0.7), bold=True)
    table.cells(features)
    table.part("cell").rectangles([(j - 0.5, j + 0.5, bottom, 0.5) for j in cell], 0, 1.8)
    return [bars, table]


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    K = small_matrix(settings)[1]
    values, used = eigenvalues(K), min(settings["layers"], len(K))
    if values[-1] < 0:
        raise InputError("This K has a negative eigenvalue, so no features give it.", "kernel")
    vectors = eigenvectors(K)[:used]
    features = np.sqrt(values[:used, None]) * vectors
    rebuilt, (i, j) = features.T @ features, _chosen(settings, len(K))

    matrix, total = scene.matrix(K, "K", "matrix"), scene.matrix(K, "Sum of the terms", "rebuilt")
    matrix.cells(K)
    total.cells(rebuilt, shades=(0, largest(K)))
    total.part("cell").cell_handle("layer_cell", rebuilt, (i, j), "The chosen cell")
    tables = row(matrix, total, stacks=False)
    if scene.shows("features"):
        upper = _draw_features(scene, values[:used], features, (i, j))
        narrow = column(row(*upper, shares=(2, 5), stacks=False), tables, shares=(2, 3))
    else:
        upper, half = _draw_terms(scene, K, values, vectors), math.ceil(len(K) / 2)
        halves = row(*upper[:half], stacks=False), row(*upper[half:], stacks=False)
        narrow = column(*halves, tables, shares=(3, 3, 4))
    scene.arrange(column(row(*upper, stacks=False), tables, shares=(2, 3)), narrow)
    scene.paper, scene.is_compact = (6.5, 3.4), scene.shows("features")

    residual = float(np.abs(K - rebuilt).max())
    scene.reading("miss", "Largest difference", residual if residual > TOLERANCE * values[0] else 0)
    scene.remark("exact", _rank_remark(int(np.count_nonzero(values)), used))
    scene.remark("cell", _written_product(features[:, i], features[:, j]))


FIGURE = Figure(
    "The matrix K, rebuilt from its eigenvectors",
    draw,
    {"matrix": "ink", "eigenvectors": "purple", "eigenvalues": "green", "features": "purple",
     "rebuilt": "ink", "miss": "red", "cell": "purple", "exact": "ink"},
    settings=(TERMS, CELL),
    run_measures={
        "layers_needed": Readout(
            "Rank of K",
            f"On at most {MAX_ROWS} points: how many of the eigenvalues of K are not 0.",
            count,
            lambda run: int(np.count_nonzero(eigenvalues(small_matrix(run.settings)[1]))),
        ),
    },
)  # fmt: skip
