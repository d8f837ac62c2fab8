"""One input: the graph of f over a line of points, and the curve that the lift makes of it."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from kernellab.core.lifts import Lift
from kernellab.core.support.arrays import Array
from kernellab.desktop.drawing import contours, marks, style
from kernellab.desktop.drawing.marks import Entries
from kernellab.lab.jobs import finish
from kernellab.lab.picture.lifting import flat_axes, lifted_sheet
from kernellab.lab.picture.rasters import GRAPH, evaluate, grid_over
from kernellab.lab.runs import Trained
from kernellab.lab.wire import Box


def draw_curve(ax: Any, nodes: Array, f: Array, run: Trained[Any], zorder: int = 2) -> None:
    """A curve in two or three dimensions, in the colour of the class that f gives each part."""
    for positive, colour in enumerate(marks.side_colours(run)):
        here = (f > 0) == positive
        here[1:] |= here[:-1].copy()  # up to the next node, so that the parts meet
        part = np.where(here[:, None], nodes, np.nan)
        ax.plot(*part.T, color=colour, linewidth=1.3, gid="curve", zorder=zorder)


def draw_graph(ax: Axes, run: Trained[Any], f: Array, box: Box) -> Entries:
    """The graph of a classifier's f, with the margin across it and the boundary at each root."""
    xs, tints = np.linspace(*box[:2], len(f)), marks.side_tints(run)
    for side, tint in (f <= 0, tints[1]), (f > 0, tints[2]):
        ax.fill_between(xs, f, where=side, interpolate=True, color=tint, linewidth=0, gid="raster")
    draw_curve(ax, np.column_stack([xs, f]), f, run)
    lines = contours.crossed(f, [contours.boundary(run.fit), contours.margin(run.fit)])
    for name, levels, look in lines:
        if any(levels):
            for level in levels:
                ax.axhline(level, gid=name, zorder=1, **look)
            continue
        for k in np.flatnonzero((f[:-1] > 0) != (f[1:] > 0)):
            root = xs[k] + (xs[k + 1] - xs[k]) * f[k] / (f[k] - f[k + 1])
            ax.axvline(root, gid=name, zorder=3, **look)
    return [(Line2D([], [], **look), name) for name, _, look in lines]


def lifted_line(view: Lift, run: Trained[Any]) -> tuple[Array, Array]:
    """The curve's nodes, as (GRAPH, 3), and f at each."""
    points = run.points
    f = finish(evaluate(run.fit.f, grid_over(points, points.box, GRAPH)))
    return lifted_sheet(view, points, GRAPH)[0], f[0]


def draw_flat_lift(ax: Axes, view: Lift, run: Trained[Any]) -> Entries:
    """A view with two axes or one, in which the plane is a line."""
    used, points = flat_axes(view, run.points), run.points
    pair = [*used, *(axis for axis in range(3) if axis not in used)][:2]
    nodes, f = lifted_line(view, run)
    area = marks.mark_area(len(points.y))
    entries = marks.draw_ringed_points(ax, view.points[:, pair], run, area, points.pair_rows)
    draw_curve(ax, nodes[:, pair], f, run)
    box = *ax.get_xlim(), *ax.get_ylim()
    ax.set(xlim=box[:2], ylim=box[2:])
    if view.normal.any():
        (across, up), (xs, ys) = view.normal[pair], np.reshape(box, (2, 2))
        distance = across * xs + up * ys[:, None] + view.offset  # at the picture's corners
        levels, tints = contours.bands(distance, run.fit, marks.side_tints(run), view.slab)
        contours.draw_bands(ax, distance, box, levels, tints)
        lines = [contours.boundary(run.fit), contours.margin(run.fit, view.slab)]
        entries += contours.draw_contours(ax, distance, box, lines)
    style.finish_axes(ax, [view.axes[axis] if axis in used else "" for axis in pair])
    if len(used) == 1:
        ax.set_yticks([])
    return entries
