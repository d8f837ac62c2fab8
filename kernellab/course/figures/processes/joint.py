"""Random functions, beside the Gaussian distribution of their values at one input or at two.

The first input is x = 0. A measurement there has no noise.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from kernellab.core.gaussian_process import GaussianProcess
from kernellab.core.kernels import RBF
from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure
from kernellab.course.figures.common import square_box
from kernellab.course.figures.processes import RBF_PROCESS
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import number, percent
from kernellab.lab.readouts import Readout
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import SQUARE, Scene
from kernellab.scene.layout import row
from kernellab.scene.pen import CIRCLE, Pen

SECOND = Setting("second_input", "Input z", "number", 1.0, "figure", "", -2.9, 2.9, control="")
MEASURED = Setting(
    "measured_value", "Measured f(x)", "number", 1.5, "figure", "", -2.5, 2.5, control=""
)
STEP, REACH = 0.05, 3.4
INPUTS = STEP * np.arange(-60, 61)
X_NODE = len(INPUTS) // 2
SAMPLES, DRAWN = 400, 7
BIN_EDGES = np.linspace(-REACH, REACH, 18)
VALUES = np.linspace(-4, 4, 81)  # of a Gaussian, in standard deviations from its mean
BELL = np.exp(-(VALUES**2) / 2)


class Conditional(NamedTuple):
    """The distribution of f(z) once f(x) is measured, and the covariance that it comes from."""

    covariance: float
    mean: float
    deviation: float


def node_of(z: float) -> int:
    return X_NODE + round(z / STEP)


def conditional(settings: Settings) -> Conditional:
    """Both values have variance 1, so the mean is k y and the variance is 1 − k²."""
    k = math.exp(-settings["gamma"] * INPUTS[node_of(settings["second_input"])] ** 2)
    return Conditional(k, k * settings["measured_value"], math.sqrt(1 - k * k))


@lru_cache(maxsize=2)
def prior_samples(gamma: float, seed: int) -> Array:
    """Return random functions at `INPUTS`, one to a row."""
    return GaussianProcess(RBF(gamma)).sample(INPUTS[:, None], SAMPLES, seed).T


def _nearest_input(place: Array) -> float:
    return STEP * round(place[0] / STEP)


def _mark_input(pen: Pen, x: float, name: str, values: Array) -> None:
    pen.vertical(x, 0.9, dashed=True)
    pen.label((x, REACH), name, (0.4, -0.3), size=1.15)
    pen.dots(np.column_stack([np.full(len(values), x), values]), 0.28)


def _draw_histogram(scene: Scene, values: Array) -> Pen:
    """Draw the values' histogram on its side, so that it shares the curves' vertical axis."""
    density = np.histogram(values, BIN_EDGES)[0] / (len(values) * np.diff(BIN_EDGES))
    title = f"{SAMPLES} samples"
    plot = scene.panel((0, 0.55, -REACH, REACH), ("Density", "f(z)"), title, part="histogram")
    bars = np.column_stack([0 * density, density, BIN_EDGES[:-1], BIN_EDGES[1:]])
    plot.rectangles(bars, 0.3, 0.5)
    plot.coloured("ink").curve(BELL / math.sqrt(2 * math.pi), VALUES, 1.6)
    scene.reading("histogram", "Between −2 and 2", (np.abs(values) <= 2).mean(), percent)
    return plot


def _draw_pairs(scene: Scene, pairs: Array, measured: float, given: Conditional) -> Pen:
    """Draw each sample as the point (f(x), f(z)), and what a measurement leaves of them."""
    title = f"{SAMPLES} samples"
    plot = scene.panel(square_box(REACH), ("f(x)", "f(z)"), title, equal=True, aspect=SQUARE)
    pen = plot.part("pairs")
    pen.soft.dots(pairs[DRAWN:], 0.15, opacity=0.55)
    root = np.array([[1, given.covariance], [0, given.deviation]])  # rootᵀ root is the covariance
    pen.line([CIRCLE @ root, 2 * CIRCLE @ root], 1.1)
    if not scene.shows("conditional"):
        pen.dots(pairs[:DRAWN], 0.28)
    plot.part("measured").vertical(measured, 1.3)
    pen, heights = plot.part("conditional"), given.mean + given.deviation * VALUES
    pen.area(np.column_stack([measured - 1.1 * BELL, heights]), 0.25, 1.5)
    pen.dots((measured, given.mean), 0.4)
    return plot


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    samples = prior_samples(settings["gamma"], settings["sample_seed"])
    node, y = node_of(settings["second_input"]), settings["measured_value"]
    z, given, curves = INPUTS[node], conditional(settings), samples[:DRAWN]
    if scene.shows("conditional"):
        # Adding this bump to a sample of the prior makes it a sample of the posterior.
        curves = curves + np.outer(y - curves[:, X_NODE], np.exp(-settings["gamma"] * INPUTS**2))

    plot = scene.panel((INPUTS[0], INPUTS[-1], -REACH, REACH), ("Input", "f"))
    plot.soft.curve(INPUTS, curves, 0.9)
    _mark_input(plot.part("first"), 0, "x", curves[:, X_NODE])
    _mark_input(plot.part("second"), z, "z", curves[:, node])
    pen, ends = plot.part("spread"), given.mean + given.deviation * np.array([-2, 2])
    pen.curve(z, ends, 7, opacity=0.3)
    pen = plot.part("measured")
    pen.dots((0, y), 0.5)
    pen.handle(MEASURED.key, (0, y), "The measured value", lambda to: round(to[1], 1), step=0.1)
    pen, at = plot.part("second"), (z, 0.5 - REACH)
    pen.handle(SECOND.key, at, "The input z", _nearest_input, step=STEP, says=number(z))

    beside = [_draw_histogram(scene, samples[:, node])] if scene.shows("histogram") else []
    if scene.shows("pairs"):
        beside.append(_draw_pairs(scene, samples[:, [X_NODE, node]], y, given))
    scene.arrange(row(plot, *beside, shares=(1.2 if scene.shows("pairs") else 2,)))
    scene.reading("pairs", "Covariance k(x, z)", round(given.covariance, 3))
    scene.reading("measured", "Measured f(x)", y)
    scene.reading("conditional", "Mean of f(z)", round(given.mean, 3))
    scene.reading("spread", "Its standard deviation", given.deviation)


FIGURE = Figure(
    "Random functions, and the distribution of their values",
    draw,
    {"first": "orange", "second": "blue", "histogram": "blue", "pairs": "purple",
     "measured": "orange", "conditional": "green", "spread": "green"},
    needs=RBF_PROCESS,
    settings=(SECOND, MEASURED),
    run_measures={
        "pair_covariance": Readout(
            "Covariance", "Of f(x) and f(z), under the RBF kernel.", number,
            lambda run: conditional(run.settings).covariance),
        "conditional_mean": Readout(
            "Mean of f(z)", "Once f(x) is measured.", number,
            lambda run: conditional(run.settings).mean),
        "conditional_deviation": Readout(
            "Standard deviation of f(z)", "Once f(x) is measured.", number,
            lambda run: conditional(run.settings).deviation),
    },
)  # fmt: skip
