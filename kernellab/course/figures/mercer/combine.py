"""The lab's kernel and the linear kernel, combined entry by entry."""

import math

import numpy as np

from kernellab.core.gram import eigenvalues
from kernellab.core.kernels import Linear
from kernellab.course.figures import Figure
from kernellab.course.figures.mercer import report_lowest, small_matrix
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import number
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.layout import column, row
from kernellab.scene.pen import cell_box

COMBINATION = Setting(
    "combination", "Combine", "choice", "add", "figure",
    "What is done with the two kernels' values, entry by entry.",
    choices={"add": "Add", "multiply": "Multiply", "subtract": "Subtract"},
)  # fmt: skip
OPERATIONS = {"add": (np.add, "+"), "multiply": (np.multiply, "×"), "subtract": (np.subtract, "−")}


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    points, first = small_matrix(settings)
    operation, sign = OPERATIONS[settings["combination"]]
    second, n = Linear()(points.X), len(first)
    matrices = first, second, operation(first, second)
    spectra = np.array([eigenvalues(K) for K in matrices])
    low, high = min(spectra.min(), 0), max(spectra.max(), 0)  # the three share one scale

    pairs, xs = [], np.arange(n)
    parts, titles = ("first", "second", "combined"), ("k₁", "k₂", f"k₁ {sign} k₂")
    for k, (K, values) in enumerate(zip(matrices, spectra, strict=True)):
        box, pad, aspect = cell_box(n, n), (1.4, 0.1, 0.1, 0), (0.8, 1.5)
        table = scene.panel(box, (), titles[k], aspect=aspect, framed=False, pad=pad, part=parts[k])
        table.cells(K)
        table.text((-0.5, (1 - n) / 2), ("", sign, "=")[k], (-0.9, 0), size=1.6)
        box, pad = (-0.5, n - 0.5, low, high if high > low else 1), (0.4, 0, 1.6, 0)
        graph = scene.panel(box, title="Eigenvalues", framed=False, pad=pad, part="eigenvalues")
        graph.soft.horizontal(0)
        for pen, own in (graph, values >= 0), (graph.part("negative"), values < 0):
            pen.bars(xs[own], values[own])
            texts = [number(float(f"{value:.2g}")) for value in values[own]]
            pen.text([(x, low) for x in xs[own]], texts, (0, -0.9), fit=(1, math.inf), bold=True)
        pairs.append((table, graph))
    scene.arrange(
        row(*(column(*pair) for pair in pairs)),
        narrow=column(*(row(*pair, stacks=False) for pair in pairs)),
    )
    scene.paper = (6.5, 3)
    report_lowest(scene, spectra[2, -1])


FIGURE = Figure(
    "The matrices of two kernels and of their combination, with their eigenvalues",
    draw,
    {"first": "ink", "second": "ink", "combined": "ink", "eigenvalues": "green", "negative": "red",
     "verdict": "ink"},
    settings=(COMBINATION,),
)  # fmt: skip
