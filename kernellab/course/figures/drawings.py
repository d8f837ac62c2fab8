"""Small drawings that several topics use, so that each looks the same throughout the course."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from kernellab.core.datasets import DIGIT_SIDE
from kernellab.core.kernels import Kernel
from kernellab.core.support.arrays import Array, Indices
from kernellab.course.figures.common import replaced
from kernellab.scene.builder import Scene
from kernellab.scene.numbers import signed
from kernellab.scene.pen import Pen


def draw_probe(pen: Pen, setting: str, x: Array, text: str = "x", step: float = 0) -> None:
    """Draw a new point x, which the student can drag if the step offers its setting."""
    pen.dots(x)
    pen.label(x, text, (0, 1.1), size=1.15)
    pen.handle(setting, x, "The point x", lambda to: to.round(3), step=step)


def draw_support(pen: Pen, X: Array, roles: Indices) -> None:
    """Ring the support vectors. The role 1 is free, and 2, at the bound, gets a dashed ring."""
    pen.rings(X, roles == 1)
    pen.rings(X, roles == 2, dashed=True)


def draw_digit(pen: Pen, pixels: Array, box: Sequence[float], weight: float = 0.5) -> None:
    """Draw a handwritten digit in ink, with an outline in the pen's colour."""
    pen.coloured("ink").image(pixels.reshape(DIGIT_SIDE, DIGIT_SIDE), box)
    pen.rectangles(box, 0, weight)


def draw_bumps(
    plot: Pen, setting: str, kernel: Kernel, X: Array, heights: Array, xs: Array, limit: float
) -> None:
    """Draw a bump on each row of X as the part "bumps", and their total as the part "sum".

    The curves pass through the inputs `xs`. Each height can be dragged from −limit to limit.
    """

    def moved(k: int, to: Array) -> Array:
        return replaced(heights, k, np.clip(round(to[1], 2), -limit, limit))

    pen, bumps = plot.part("bumps"), heights[:, None] * kernel.values(X, xs[:, None])
    plot.soft.horizontal(0, 0.4)
    pen.curve(xs, bumps, 0.8, opacity=0.7)
    plot.part("sum").curve(xs, bumps.sum(axis=0), 2)
    for k, height in enumerate(heights):
        at, name = (X[k, 0], height), f"Height of bump {k + 1}"
        pen.handle(setting, at, name, partial(moved, k), step=0.05, says=signed(height))


def draw_objective(
    scene: Scene,
    first: tuple[str, str, float],
    second: tuple[str, str, Array],
    least: float | None,
) -> None:
    """Draw an objective's two terms end to end, with the part "least" at its minimum, if given.

    Each term is its part, its text and its value. The second is a sum, given as its own terms.
    """
    (first_part, first_text, value), (second_part, second_text, terms) = first, second
    total, below = value + terms.sum(), 1.8 if least else 0.7
    right = max(total, 2.5 * (least or 0), 1e-100)
    strip = scene.strip((0, right, -below, 2), 2 + below, pad=(1, 1, 0, 0))
    pen = strip.part(first_part)
    pen.stacked_bar((0, 0), [value])
    pen.text((0, 1.25), first_text, align="start", bold=True)
    pen = strip.part(second_part)
    pen.stacked_bar((value, 0), terms)
    pen.text((max(total, 0.65 * right), 1.25), second_text, align="end", bold=True)
    if least:
        strip.part("least").line([(least, 0.6), (least, -1.5)], 1.5)
        strip.part("least").text((least, -1.15), "the minimum", (0.35, 0), align="start")
