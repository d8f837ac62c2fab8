"""The input panel: the raster, the boundary with its margin, and the points."""

import math
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.transforms import ScaledTranslation

from kernellab.core.datasets import Dataset
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.core.svm import KernelSVM
from kernellab.desktop.drawing import marks, style
from kernellab.desktop.drawing.marks import Entries
from kernellab.lab.jobs import finish
from kernellab.lab.points import Box, Points, prepare
from kernellab.lab.snapshot import evaluate, grid_over

FIELD = 400  # nodes a side


def plot_input_space(
    model: KernelSVM, ax: Axes | None = None, *, data: Dataset | None = None, legend: bool = True
) -> Axes:
    """Draw a model of two inputs. `data` adds test points, and names for axes and classes."""
    points = points_of(model, data)
    axes: Axes = style.new_axes(ax, (5.6, 5.4))
    entries = draw_input_space(axes, points, model)
    if legend:
        below = axes.transAxes + ScaledTranslation(0, -0.45, axes.figure.dpi_scale_trans)
        place = {"loc": "upper center", "bbox_to_anchor": (0.5, 0), "bbox_transform": below}
        marks.add_legend(axes, entries, ncols=3, **place)
    return axes


def points_of(model: KernelSVM, data: Dataset | None = None) -> Points:
    """What the model knows of its points: its training set, or else just its support vectors."""
    if not hasattr(model, "f_"):
        raise InputError("This needs a fitted KernelSVM. Call fit first.")
    if model.n_features_in_ != 2:
        raise InputError(
            f"Only two inputs can be drawn, and this model has {model.n_features_in_}."
        )
    if hasattr(model, "X_"):
        X, y = model.X_, model.y_
    else:
        X, y = model.support_vectors_, np.sign(model.dual_coef_[0])
    if data is None:
        data = Dataset(X, y, X[:0], y[:0], classes=marks.class_names(model))
    return prepare(data._replace(X=X, y=y), standardize=False)


def frame(points: Points, shape: float) -> Box:
    """The points' box, grown until it is drawn `shape` times as wide as it is tall."""
    left, right, bottom, top = points.box
    width, height = right - left, (top - bottom) / points.unit
    dx, dy = max(0, shape * height - width) / 2, max(0, width / shape - height) * points.unit / 2
    return left - dx, right + dx, bottom - dy, top + dy


def has_margin(model: KernelSVM) -> bool:
    """A model made from support vectors has no `margin_`, but f = ±1 marks it all the same."""
    return math.isfinite(getattr(model, "margin_", 1.0))


def bands(f: Array, margin: bool) -> tuple[list[float], list[Any]]:
    """The levels of f that part the raster's tints, and those tints. f = 0 counts as class −1."""
    end = float(np.abs(f).max()) + 2
    if margin:
        return [-end, -1, 0, 1, end], style.TINTS
    return [-end, 0, end], [style.TINTS[0], style.TINTS[-1]]


def contours(f: Array, margin: bool) -> list[tuple[str, list[float], dict[str, Any]]]:
    """The name, levels and look of each kind of line that f crosses. A constant f has none."""
    kinds = [("Boundary", [0.0], style.BOUNDARY), ("Margin", [-1.0, 1.0] * margin, style.MARGIN)]
    crossed = [(n, [v for v in levels if f.min() < v < f.max()], look) for n, levels, look in kinds]
    return [kind for kind in crossed if kind[1]]


def field_over(points: Points, model: KernelSVM, box: Box) -> Array:
    return finish(evaluate(model.f_, grid_over(points, box, FIELD)))


def _draw_field(ax: Axes, f: Array, model: KernelSVM, box: Box, scale: float) -> Entries:
    xs, ys = np.linspace(*box[:2], FIELD), np.linspace(*box[2:], FIELD)
    levels, tints = bands(f, has_margin(model))
    ax.contourf(xs, ys, f, levels, colors=tints, zorder=1).set_gid("raster")
    entries: Entries = []
    for name, levels, look in contours(f, has_margin(model)):
        look = look | {"linewidth": look["linewidth"] * scale**0.5}
        lines: dict[str, Any] = {f"{key}s": [value] for key, value in look.items()}
        ax.contour(xs, ys, f, levels, zorder=3, **lines).set_gid(name)
        entries.append((Line2D([], [], **look), name))
    return entries


def draw_input_space(
    ax: Axes,
    points: Points,
    model: KernelSVM | None,
    shape: float = 1.15,
    test_points: bool = True,
    scale: float = 1.0,
    f: Array | None = None,
) -> Entries:
    """The points in the user's units, and the model if there is one.

    `scale` sizes the marks. `f` is `field_over` the frame, if the caller has it already.
    """
    data, box = points.data, frame(points, shape)
    area = marks.mark_area(len(data.y), scale)
    entries = marks.draw_points(ax, data.X, data.y, data.classes, area)
    if model is not None:
        if hasattr(model, "alpha_"):
            entries += marks.draw_rings(ax, data.X, marks.support_roles(model), area)
        else:  # C is not known, so neither is which of them are at it
            ((rings, _),) = marks.draw_rings(ax, data.X, np.ones(len(data.y)), area)
            entries.append((rings, "Support vector"))
        f = field_over(points, model, box) if f is None else f
        entries += _draw_field(ax, f, model, box, scale)
    if test_points and len(data.y_test):
        look: dict[str, Any] = {"alpha": 0.3, "linewidths": 0, "zorder": 2, "gid": "test points"}
        test = marks.draw_points(ax, data.X_test, data.y_test, data.classes, 0.6 * area, **look)
        entries.append((test[0][0], "Test point (lighter)"))

    ax.set(xlim=box[:2], ylim=box[2:], aspect=1 / points.unit)
    ax.set_xlabel(style.one_line(data.axes[0], 50), **style.literal())
    ax.set_ylabel(style.one_line(data.axes[1], 50), **style.literal())
    ax.locator_params(nbins=6, steps=[1, 2, 5, 10])
    style.quieten(ax)
    return entries
