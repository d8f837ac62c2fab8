"""Images or strings in a grid of cells, in order of f: down, and then across."""

import math
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PatchCollection
from matplotlib.colors import to_rgb, to_rgba
from matplotlib.lines import Line2D
from matplotlib.patches import FancyBboxPatch, Patch

from kernellab.core.support.arrays import Array, Indices
from kernellab.desktop.drawing import contours, marks, style
from kernellab.desktop.drawing.marks import Entries
from kernellab.lab.data.points import Points
from kernellab.lab.formats import number
from kernellab.lab.runs import Fit, Run, Trained
from kernellab.lab.session import learner_of

PICTURE, NAME = (0.2, 0.2), (0.98, 0.15)  # the least width and height of a cell, in inches
LETTERING = 6.5
EDGE = 1 + 1e-4  # a free support vector has |f| = 1 only to within the solver's tolerance
CROSS: dict[str, Any] = {"marker": "x", "color": style.RED, "s": 12, "linewidths": 1, "zorder": 7}


class Cells(NamedTuple):
    """The training rows that are shown, in order. Each has a cell of 1 by 1."""

    shown: Indices
    rows: int
    columns: int

    @property
    def corners(self) -> Array:
        return np.column_stack(np.divmod(np.arange(len(self.shown)), self.rows)).astype(float)


def _arrange(order: Indices, is_wrong: Array, inches: Array, cell: tuple[float, float]) -> Cells:
    """Where not all fit, each cell stands for a run of them, and shows a mistake if it has one."""
    columns, rows = np.maximum(1, inches // cell).astype(int).tolist()
    count = min(len(order), rows * columns)
    runs = np.split(order, np.arange(1, count) * len(order) // count)
    shown = np.array([run[is_wrong[run].argmax()] for run in runs])
    return Cells(shown, rows, columns)


def _draw_pictures(ax: Axes, points: Points, cells: Cells) -> Entries:
    side = math.isqrt(points.inputs)
    pitch, count, numbers = side + 2, len(points.data.classes), points.class_numbers
    colours = [*map(marks.class_colour, range(count))] if count > 1 else [style.INK]
    image = np.zeros((cells.rows * pitch, cells.columns * pitch, 4))
    for row, (x, y) in zip(cells.shown, (cells.corners * pitch + 1).astype(int), strict=True):
        cell = image[y : y + side, x : x + side]
        cell[..., :3] = to_rgb(colours[numbers[row] if count > 1 else 0])
        cell[..., 3] = np.clip(points.data.X[row].reshape(side, side), 0, 1)
    extent = 0, cells.columns, cells.rows, 0
    ax.imshow(image, extent=extent, interpolation="none", zorder=2, gid="pictures")
    named = zip(colours, points.data.classes, strict=False)
    return [(Patch(color=colour), name) for colour, name in named]


def _draw_names(ax: Axes, points: Points, cells: Cells, roles: Indices, run: Run) -> Entries:
    positions, data = cells.corners + np.array([0.08, 0.5]), points.data
    for row, (x, y) in zip(cells.shown, positions, strict=True):
        text = style.one_line(data.X[row][:200], 16)
        while style.text_width(text, LETTERING) > 0.72 * NAME[0]:
            text = text[:-2] + "…"
        ax.text(x + 0.09, y, text, gid="name", **style.literal(LETTERING, va="center_baseline"))
    entries = marks.draw_points(ax, positions, data.y[cells.shown], data.classes, 11)
    return entries + marks.draw_rings(ax, positions, roles, marks.ring_names(run), 12)


def _frame_pictures(ax: Axes, cells: Cells, roles: Indices, run: Run) -> Entries:
    entries: Entries = []
    for role, (name, line) in enumerate(zip(marks.ring_names(run), marks.RINGS, strict=False), 1):
        look: dict[str, Any] = {"facecolor": "none", "edgecolor": style.INK, "linewidth": 0.5}
        corners = cells.corners[roles == role] + 0.2
        if boxes := [FancyBboxPatch((x, y), 0.6, 0.6, "round,pad=0.14") for x, y in corners]:
            ax.add_collection(PatchCollection(boxes, linestyles=[line], gid=name, zorder=3, **look))
            entries.append((Patch(linestyle=line, **look), name))
    return entries


def _draw_steps(ax: Axes, cells: Cells, count: int, name: str, look: dict[str, Any]) -> Line2D:
    """The line that parts the first `count` cells from the others."""
    x, y = divmod(count, cells.rows)
    steps = [x + bool(y), x + bool(y), x, x], [0, y, y, cells.rows]
    return ax.plot(*steps, gid=name, zorder=6, **look)[0]


def _draw_tints(ax: Axes, cells: Cells, tints: Array) -> None:
    """A colour behind each cell."""
    padded = np.zeros((cells.columns * cells.rows, 4))
    padded[: len(tints)] = tints
    grid = padded.reshape(cells.columns, cells.rows, 4).swapaxes(0, 1)
    ax.imshow(grid, extent=(0, cells.columns, cells.rows, 0), interpolation="none", zorder=1)


def _draw_regions(ax: Axes, cells: Cells, predicted: Indices) -> Entries:
    """Many classes: each predicted class's tint, and steps between them."""
    _draw_tints(ax, cells, np.array([to_rgba(marks.class_colour(k), 0.1) for k in predicted]))
    look = style.BOUNDARY | {"linewidth": 1.0}
    starts = (np.flatnonzero(np.diff(predicted)) + 1).tolist()
    lines = [_draw_steps(ax, cells, start, "Boundary", look) for start in starts]
    return [(line, "Boundary") for line in lines[:1]]


def _draw_sides(ax: Axes, cells: Cells, fit: Fit[Any], tints: Array) -> Entries:
    """The raster's tints behind the cells, and steps where f passes 0 and ±1."""
    f, edge = fit.values[cells.shown], EDGE * fit.has_margin
    _draw_tints(ax, cells, tints[np.searchsorted([-edge, 0, edge], f)] * [1, 1, 1, 0.55])
    drawn: dict[str, Line2D] = {}
    for name, levels, look in contours.boundary(fit), contours.margin(fit, EDGE):
        for level in levels:
            if 0 < (count := int(np.count_nonzero(f <= level))) < len(f):
                drawn[name] = _draw_steps(ax, cells, count, name, look)
    return [(line, name) for name, line in drawn.items()]


def _label(ax: Axes, points: Points, cells: Cells, f: Array | None, inches: float) -> None:
    total, count = len(points.ids), len(cells.shown)
    some = f"{count:,} of the " * (count < total)
    noun = "strings" if points.form == "strings" else "pictures"
    order = "by f(x), down and then across"
    if f is None:
        order = "by class" if points.has_classes else f"by {points.data.axes[-1]}"
    elif points.pair:
        order, f = "by predicted class, down and then across", None
    ax.set(xticks=[], yticks=[], xlim=(0, cells.columns), ylim=(cells.rows, 0), aspect="auto")
    if f is not None:
        every = math.ceil(0.5 * cells.columns / inches)
        tops = f[cells.shown[:: every * cells.rows]].round(9) + 0.0
        ax.set_xticks(every * np.arange(len(tops)), [number(float(f"{v:.2g}")) for v in tops])
    style.name_axis(ax.xaxis, f"{some}{total:,} {noun} {order}", inches, 8)
    style.quieten(ax)


def draw_gallery(ax: Axes, run: Run) -> Entries:
    """Draw the points in order of f, or of their class if there is no model."""
    points, inches = run.points, np.array(ax.bbox.size) / ax.figure.dpi
    if not len(points.ids):
        ax.set_axis_off()
        return []
    fit = run.fit if isinstance(run, Trained) and run.fit.convergence != "far" else None
    f, y = fit.values if fit else None, points.data.y
    classifier = fit if learner_of(run.settings).picture == "boundary" else None
    predicted = run.predicted if classifier and isinstance(run, Trained) else None
    is_wrong = (
        np.zeros(len(y), dtype=bool) if predicted is None else predicted != points.class_numbers
    )
    order = np.argsort(y if f is None else f, kind="stable")
    if predicted is not None:
        order = order[np.argsort(predicted[order], kind="stable")]
    cells = _arrange(order, is_wrong, inches, NAME if points.form == "strings" else PICTURE)
    roles = fit.roles[cells.shown] if fit else np.zeros(len(cells.shown), dtype=np.intp)
    if points.form == "strings":
        entries, cross = _draw_names(ax, points, cells, roles, run), [0.94, 0.5]
    else:
        entries = _draw_pictures(ax, points, cells) + _frame_pictures(ax, cells, roles, run)
        cross = [0.8, 0.2]
    if points.pair and predicted is not None:
        entries += _draw_regions(ax, cells, predicted[cells.shown])
    elif classifier:
        entries += _draw_sides(ax, cells, classifier, np.array(marks.side_tints(run)))
    if len(wrong := cells.corners[is_wrong[cells.shown]] + cross):
        name = "Mistake" + " (shown first)" * (len(cells.shown) < len(y))
        entries.append((ax.scatter(*wrong.T, gid="mistakes", **CROSS), name))
    _label(ax, points, cells, fit.values + fit.threshold if fit else None, inches[0])
    return entries
