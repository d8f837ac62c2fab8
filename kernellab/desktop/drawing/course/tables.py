"""Numbers in rows and columns, and bars laid end to end."""

from collections.abc import Sequence

import numpy as np

from kernellab.desktop.drawing import style
from kernellab.desktop.drawing.course.kit import PURPLE, RED, Pen, Room, Sheet, Spots
from kernellab.lab.formats import number


def largest(values: Spots) -> float:
    return float(np.abs(values).max(initial=1e-100))


def rounded(value: float, most: float) -> str:
    """To the third figure of the largest number beside it, unless one more makes it exact."""
    unit = 10 ** (np.floor(np.log10(most * 1.000001)) - 2)
    unit /= 10 if abs(10 * value / unit - round(10 * value / unit)) < 1e-6 else 1
    return number(float(round(value / unit) * unit))


def grid(sheet: Sheet, room: Room, count: int, title: str, fit: str = "shrink") -> Pen:
    """The cell in row i and column j, from 0, is centred on (j, −i)."""
    return sheet.board(room, (-1.1, count - 0.45, 0.45 - count, 1.05), title, fit)


def frame_cell(pen: Pen, i: int, j: int, rows: int = 1) -> None:
    pen.block((j - 0.5, j + 0.5, 0.5 - i - rows, 0.5 - i), 0, linewidth=1.6, zorder=4)


def shade(pen: Pen, cells: Spots, most: float, depth: float = 0.35) -> None:
    for (i, j), value in np.ndenumerate(cells):
        alpha, cell = depth * min(abs(value) / most, 1), (j - 0.5, j + 0.5, -i - 0.5, 0.5 - i)
        ink = pen.inked(RED if value < 0 else PURPLE)
        ink.block(cell, alpha, linewidth=0.5, edgecolor=style.RULE)


def matrix(pen: Pen, cells: Spots, most: float = 0, shaded: bool = True) -> None:
    """Shaded by size, up to `most`. Unshaded, the numbers keep to a corner of their cells."""
    most = most or largest(cells)
    shade(pen, cells, most, 0.35 * shaded)
    texts = [[rounded(value, most) for value in row] for row in cells]
    letters = max(len(text) for row in texts for text in row)
    size = min(7.5, 1 / pen.point / (0.62 * letters + 0.3))
    for j in range(len(texts[0])):
        pen.soft.write((j, 0.8), str(j + 1), fontsize=6.5)
    for i, row in enumerate(texts):
        pen.soft.write((-0.8, -i), str(i + 1), fontsize=6.5)
        for j, text in enumerate(row):
            at, align = ((j, -i), "center") if shaded else ((j - 0.45, 0.33 - i), "left")
            pen.inked(style.INK).write(at, text, fontsize=size, ha=align)


def bars(pen: Pen, values: Spots, base: float = 0, unit: float = 1) -> None:
    """Up and down from a level line, at 0, 1, 2 and so on."""
    pen.soft.line([(-0.5, base), (len(values) - 0.5, base)], 0.5)
    for k, value in enumerate(values):
        pen.block((k - 0.25, k + 0.25, base, base + unit * value), 0.7)


def tally(pen: Pen, start: Spots, terms: Spots, alpha: float = 0.7) -> None:
    x, y = start
    for term in filter(None, terms):
        pen.block((x, x + term, y - 0.3, y + 0.3), alpha, linewidth=0.6, edgecolor="white")
        x += term


def listing(
    sheet: Sheet, room: Room, rows: Sequence[Sequence[str]], widths: Sequence[float], title: str
) -> None:
    """The first row is the heading."""
    edges = np.cumsum([0, *widths])
    pen = sheet.board(room, (0, edges[-1], 0.5 - max(len(rows), 7), 0.5), title)
    for i, row in enumerate(rows):
        pen.inked(style.RULE if i else style.MUTED).level(-i - 0.5)
        for x, text in zip(edges[:-1] + np.divide(widths, 2), row, strict=True):
            pen.write((x, -i), text, weight="normal" if i else "bold")
