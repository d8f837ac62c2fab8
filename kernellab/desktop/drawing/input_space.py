"""The input panel: the raster, the boundary with its margin, and the points."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.patches import Patch
from matplotlib.ticker import FuncFormatter
from matplotlib.transforms import ScaledTranslation, Transform

from kernellab.core.datasets import Dataset
from kernellab.core.support.arrays import Array
from kernellab.core.support.estimator import Estimator
from kernellab.desktop.drawing import contours, marks, style
from kernellab.desktop.drawing.component import draw_component
from kernellab.desktop.drawing.contours import Contour, boundary, draw_bands, draw_contours, margin
from kernellab.desktop.drawing.curve import draw_fitted_curve
from kernellab.desktop.drawing.fitted import run_of
from kernellab.desktop.drawing.gallery import draw_gallery
from kernellab.desktop.drawing.inspection import inspect
from kernellab.desktop.drawing.line import draw_curve, draw_graph
from kernellab.desktop.drawing.marks import Entries
from kernellab.desktop.drawing.regions import draw_regions
from kernellab.desktop.drawing.views import view_of
from kernellab.lab.data.points import Points
from kernellab.lab.formats import date
from kernellab.lab.jobs import finish
from kernellab.lab.learners.base import Picture
from kernellab.lab.picture.rasters import GRAPH, PROBABILITY_LEVELS, evaluate, grid_over
from kernellab.lab.picture.snapshot import has_field
from kernellab.lab.runs import Run, Trained
from kernellab.lab.session import learner_of
from kernellab.lab.settings import check_value
from kernellab.lab.wire import Box

FIELD = 400  # nodes a side
SOLID = style.MARGIN | {"linestyle": "solid"}


def plot_input_space(
    model: Any,
    ax: Axes | None = None,
    *,
    X: Any = None,
    y: Any = None,
    features: Any = None,
    X_test: Any = None,
    y_test: Any = None,
    data: Dataset | None = None,
    legend: bool = True,
    component: int = 1,
    samples: int = 3,
    seed: int = 0,
    bumps: bool = True,
    images: bool = False,
    pair: object = None,
) -> Axes:
    """Draw a fitted model over its inputs: kernellab's, or scikit-learn's with its X and y.

    Past two columns it draws the projection onto w, or else a slice through `features`, given by
    name or position. `data` adds test points, and names of axes and classes.

    `component` is for PCA, `samples` and their `seed` for a Gaussian process, `bumps` for ridge.
    Strings are listed in order of f. So are `images`: rows of the pixels of a square, from 0 to 1.
    Of many classes, `pair` names the two whose margin is shown, or the one against the rest.
    """
    options: dict[str, Any] = {"component": component, "images": images, "pair": pair}
    is_plain = isinstance(model, Estimator) and X is None and features is None and X_test is None
    run = run_of(model, data, needs_points=False, **options) if is_plain else None
    notes: tuple[str, ...] = ()
    if run is None or run.points.form == "columns":
        found = inspect(model, X, y, X_test, y_test, data, **options)
        if found.run and found.run.points.is_gallery:
            run, notes = found.run, found.notes
        else:
            view = view_of(found, features)
            run, notes = view.run, view.notes
    asked = {"samples": samples, "sample_seed": seed, "bumps": bumps and run.settings["bumps"]}
    run = replace(run, settings=run.settings | {k: check_value(k, v) for k, v in asked.items()})
    axes: Axes = style.new_axes(ax, (5.6, 5.4 + 0.3 * len(notes)))
    draw_with_legend(axes, run, notes, legend)
    return axes


def draw_with_legend(ax: Axes, run: Trained[Any], notes: Sequence[str], legend: bool) -> None:
    """The input space, with its legend and then the notes beneath it."""
    entries = draw_input_space(ax, run)
    if run.fit.convergence != "finished":
        marks.draw_notices(ax, run)
    drop = 0.45 + 0.13 * ax.get_xlabel().count("\n")  # inches

    def below(inches: float) -> Transform:
        return ax.transAxes + ScaledTranslation(0, -inches, ax.figure.dpi_scale_trans)

    if legend:
        place: dict[str, Any] = {"loc": "upper center", "bbox_to_anchor": (0.5, 0)}
        marks.add_legend(ax, entries, ncols=3, bbox_transform=below(drop), **place)
        drop += 0.12 + 0.18 * math.ceil(len(entries) / 3)
    if notes:
        pixels = ax.get_position(original=True).width * ax.figure.bbox.width
        inches = max(2.5, 0.9 * pixels / ax.figure.dpi)
        text = "\n".join(line for note in notes for line in style.wrap(note, inches, 8))
        look = style.literal(8, style.MUTED, ha="center", va="top", gid="note")
        ax.text(0.5, 0, text, transform=below(drop), **look)


def frame(points: Points, shape: float) -> Box:
    """The points' box, grown until it is drawn `shape` times as wide as it is tall."""
    if points.on_line or not points.has_classes:
        return points.box
    left, right, bottom, top = points.box
    width, height = right - left, (top - bottom) / points.unit
    dx, dy = max(0, shape * height - width) / 2, max(0, width / shape - height) * points.unit / 2
    return left - dx, right + dx, bottom - dy, top + dy


def what_is_unseen(points: Points) -> str:
    """Why a picture of two columns has no boundary, or one of a single column no curve."""
    if points.form != "columns":
        return ""
    return f"The model sees all {points.inputs:,} inputs, so f cannot be drawn over these axes."


def field_over(run: Run, box: Box) -> Array | None:
    """f on a grid over the box, or None if there is no model or its boundary would mislead."""
    if not isinstance(run, Trained) or not has_field(run):
        return None
    size = GRAPH if run.points.on_line else FIELD
    return finish(evaluate(run.fit.f, grid_over(run.points, box, size)))


def _draw_pair(ax: Axes, run: Trained[Any], f: Array, box: Box, scale: float) -> Entries:
    """Over the regions of many classes, the lines of the two-class model that is shown."""
    if not (pair := run.points.pair):  # the model is not made of two-class models
        return []
    if len(f) > 1:
        own = Contour(pair.title(run.points.data.classes), [0.0], SOLID)
        return draw_contours(ax, f, box, [own, margin(run.fit)], scale)
    draw_curve(ax, np.column_stack([np.linspace(*box[:2], f.shape[1]), f[0]]), f[0], run)
    lines = contours.crossed(f, [margin(run.fit)])
    return [(ax.hlines(levels, *box[:2], gid=name, **look), name) for name, levels, look in lines]


def _draw_boundary(ax: Axes, run: Trained[Any], f: Array, box: Box, scale: float) -> Entries:
    fit = run.fit
    if fit.regions:
        return draw_regions(ax, run, fit.regions, f, box) + _draw_pair(ax, run, f, box, scale)
    if len(f) == 1:
        return draw_graph(ax, run, f[0], box)
    if learner_of(run.settings).gives_log_odds:
        return _draw_probabilities(ax, run, f, box, scale)
    draw_bands(ax, f, box, *contours.bands(f, fit, marks.side_tints(run)))
    return draw_contours(ax, f, box, [boundary(fit), margin(fit)], scale)


def _draw_probabilities(ax: Axes, run: Trained[Any], f: Array, box: Box, scale: float) -> Entries:
    """Each side in its class's colour, which deepens at each line of equal probability."""
    fit, colours = run.fit, marks.side_colours(run)
    lines = [level - fit.threshold for level in PROBABILITY_LEVELS]
    end = max(float(np.abs(f).max()), *map(abs, lines)) + 1
    levels = sorted({-end, *lines, 0.0, end})
    middles = (np.array(levels[1:]) + levels[:-1]) / 2
    chances = (1 + np.tanh((middles + fit.threshold) / 2)) / 2  # of class +1
    tints = [
        to_rgba(colours[int(middle > 0)], 0.05 + 0.25 * (p if middle > 0 else 1 - p) ** 3)
        for middle, p in zip(middles, chances, strict=True)
    ]
    draw_bands(ax, f, box, levels, tints)
    thin = Contour("Probability 10, 30, 70, 90%", lines, SOLID | {"linewidth": 0.5})
    return draw_contours(ax, f, box, [boundary(fit), thin], scale)


def _draw_enclosure(ax: Axes, run: Trained[Any], f: Array, box: Box, scale: float) -> Entries:
    """The part in which f ≥ 0, in a colour that is no class's."""
    xs, tint = np.linspace(*box[:2], f.shape[1]), to_rgba(style.GREEN, 0.18)
    inside: Entries = [(Patch(color=tint, linewidth=0), "Inside")]
    if len(f) == 1:
        where = (f[0] >= 0).tolist()
        ax.fill_between(xs, *box[2:], where=where, color=tint, linewidth=0, gid="raster")
        ax.plot(xs, f[0], color=style.INK, linewidth=1.3, gid="curve")
        return inside
    draw_bands(ax, f, box, [-1e-300, max(float(f.max()), 0) + 1], [tint])
    return inside + draw_contours(ax, f, box, [boundary(run.fit)], scale)


# What each kind of picture draws under the points, from f on a grid over the box.
PICTURES: dict[Picture, Callable[[Axes, Trained[Any], Array, Box, float], Entries]] = {
    "boundary": _draw_boundary,
    "enclosure": _draw_enclosure,
    "curve": lambda ax, run, f, box, scale: draw_fitted_curve(ax, run, f[0], box, scale),
    "component": lambda ax, run, f, box, _: draw_component(ax, f, box, run.settings["component"]),
}


def _write_dates(ax: Axes, points: Points) -> None:
    """Ticks on an axis of dates are whole years where they can be, and otherwise days."""
    for axis in ((ax.xaxis, ax.yaxis)[number] for number in points.date_axes):
        if (np.asarray(axis.get_majorticklocs()) % 1).any():
            axis.set_major_formatter(FuncFormatter(lambda year, _: date(year)))
            ax.locator_params(axis="x", nbins=4)


def draw_input_space(
    ax: Axes,
    run: Run,
    shape: float = 1.15,
    test_points: bool = True,
    scale: float = 1.0,
    f: Array | None = None,
) -> Entries:
    """The points in the user's units, and the model if there is one.

    `scale` sizes the marks. `f` is `field_over` the frame, if the caller has it already.
    """
    points = run.points
    if points.is_gallery:
        return draw_gallery(ax, run)
    data, box = points.data, frame(points, shape)
    is_line = points.on_line and points.has_classes  # the points lie along it, under a graph of f
    area, positions = marks.mark_area(len(data.y), scale), points.positions(data.X, data.y)
    if not points.has_classes and len(data.y) > 300:  # a long series must not hide its curve
        area /= 3
    entries = marks.draw_points(ax, positions, data.y, data.classes, area)
    if not len(data.y) and not points.has_classes:  # a prior has no points to explain
        entries = []
    f = field_over(run, box) if f is None else f
    if isinstance(run, Trained) and run.fit.convergence != "far":
        # From support vectors alone C is not known, so neither is which of them are at it.
        known = hasattr(run.model, "X_")
        names = marks.ring_names(run) if known else [learner_of(run.settings).marked]
        entries += marks.draw_rings(ax, positions, run.fit.roles, names, area)
        if run.fit.tallies:
            marks.draw_tallies(ax, positions, np.abs(run.fit.weights), area)
        if f is not None:
            entries += PICTURES[learner_of(run.settings).picture](ax, run, f, box, scale)
        elif not points.has_classes:  # f is no curve over one input of many
            x = positions[:, 0]
            ticks = ax.scatter(x, run.fit.values, area, style.BLUE, marker="_", gid="f")
            entries.append((ticks, "f at the point"))
    if test_points and len(data.y_test):
        positions = points.positions(data.X_test, data.y_test)
        if is_line:  # a row of their own at the foot, or the others would hide them
            positions[:, 1] = 0.96 * box[2]
        entries += marks.draw_test_points(ax, positions, run, max(0.6 * area, min(area, 4)))

    is_graph = points.on_line or not points.has_classes
    ax.set(xlim=box[:2], ylim=box[2:], aspect="auto" if is_graph else 1 / points.unit)
    is_moved = isinstance(run, Trained) and run.fit.threshold != 0
    up = ("" if f is None else "f(x)" + " − threshold" * is_moved) if is_line else points.axes[1]
    style.finish_axes(ax, [points.axes[0], up])
    _write_dates(ax, points)
    if points.on_line:
        ax.axhline(points.in_units(np.zeros(1))[0], color=style.MUTED, linewidth=0.6, zorder=1)
    if is_line:
        ax.tick_params(left=f is not None, labelleft=f is not None)
    return entries
