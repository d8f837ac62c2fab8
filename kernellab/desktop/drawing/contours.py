"""Lines and tinted bands at levels of a field: f on an even grid over a box, from bottom left."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from kernellab.core.support.arrays import Array
from kernellab.desktop.drawing import style
from kernellab.desktop.drawing.marks import Entries
from kernellab.lab.runs import Fit
from kernellab.lab.wire import Box


class Contour(NamedTuple):
    """One kind of line, at one level of f or several."""

    name: str  # in the legend
    levels: list[float]
    look: dict[str, Any]


def boundary(fit: Fit[Any]) -> Contour:
    """The line f = 0, which is dotted if the solver stopped short."""
    if fit.convergence == "finished":
        return Contour("Boundary", [0.0], style.BOUNDARY)
    return Contour("Not converged", [0.0], style.UNFINISHED)


def margin(fit: Fit[Any], edge: float = 1.0) -> Contour:
    """The lines at ± `edge`. It has no levels unless the fit has converged and has a margin."""
    is_drawn = fit.has_margin and fit.convergence == "finished"
    return Contour("Margin", [-edge, edge] if is_drawn else [], style.MARGIN)


def crossed(f: Array, contours: Sequence[Contour]) -> list[Contour]:
    """The contours that f crosses, each with only the levels that it crosses."""
    low, high = f.min(), f.max()
    inside = (one._replace(levels=[v for v in one.levels if low < v < high]) for one in contours)
    return [one for one in inside if one.levels]


def bands(
    f: Array, fit: Fit[Any], tints: list[Any], edge: float = 1.0
) -> tuple[list[float], list[Any]]:
    """The levels between the four `side_tints`, and those tints. With no margin, two are left."""
    end = float(np.abs(f).max()) + 2 * edge
    if fit.has_margin:
        return [-end, -edge, 0, edge, end], tints
    return [-end, 0, end], [tints[0], tints[-1]]


def draw_bands(
    ax: Axes, f: Array, box: Box, levels: Any, tints: list[Any], gid: str = "raster"
) -> None:
    """Fill the space between each level and the next with its tint."""
    ax.contourf(f, levels, extent=box, colors=tints, zorder=1).set_gid(gid)


def draw_contours(
    ax: Axes, f: Array, box: Box, contours: Sequence[Contour], scale: float = 1.0
) -> Entries:
    """Draw those that f crosses. They are thinner where `scale` makes the points smaller."""
    entries: Entries = []
    for name, levels, look in crossed(f, contours):
        look = look | {"linewidth": look["linewidth"] * scale**0.5}
        lines: dict[str, Any] = {f"{key}s": [value] for key, value in look.items()}
        ax.contour(f, levels, extent=box, zorder=3, **lines).set_gid(name)
        entries.append((Line2D([], [], **look), name))
    return entries
