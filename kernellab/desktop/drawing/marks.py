"""What every picture of a model has: its points and support vectors, notices and a legend."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.path import Path
from matplotlib.patheffects import withStroke

from kernellab.core.datasets import class_numbers
from kernellab.core.support.arrays import Array, Indices
from kernellab.desktop.drawing import style
from kernellab.lab.picture.captions import notices
from kernellab.lab.readouts import name_held_out
from kernellab.lab.runs import Run, Trained
from kernellab.lab.session import learner_of
from kernellab.scene.palette import CLASS_COLOURS, CLASS_SHAPES, LIGHT

Entries = list[tuple[Artist, str]]  # of a legend

MAX_NAME_LENGTH = 32
RINGS: tuple[Any, ...] = ("solid", (0, (2.2, 1.6)))  # of a learner's first mark, and of its second


def class_colour(number: int) -> str:
    return LIGHT[CLASS_COLOURS[number]]


def side_colours(run: Run) -> list[str]:
    """The colours of f < 0 and of f > 0. Grey is for "the rest", and for a one-class outside."""
    if (target := learner_of(run.settings).target) != "classes":
        return [style.MUTED, style.GREEN] if target == "none" else [style.BLUE, style.BLUE]
    return [style.MUTED if k is None else class_colour(k) for k in run.points.pair or (0, 1)]


def side_tints(run: Run) -> list[Any]:
    """The tints from f < −1 up to f > 1, paler inside the margin."""
    below, above = side_colours(run)
    return [to_rgba(*tint) for tint in ((below, 0.2), (below, 0.08), (above, 0.08), (above, 0.2))]


def _marker(number: int) -> tuple[Any, float]:
    """A class's marker, and its area beside that of a circle which looks as large."""
    if number < 2:
        return (("o", 1.0), ("^", 1.2))[number]
    corners = [*CLASS_SHAPES.values()][number]
    return Path([*corners, corners[0]], closed=True), float(np.abs(corners).max()) ** 2


def ring_names(run: Run) -> list[str]:
    return [mark.printed for mark in learner_of(run.settings).marks]


def mark_area(count: int, scale: float = 1.0) -> float:
    """The area of one mark among `count`, in square points. Marks shrink in a crowd."""
    return scale * float(np.clip(22 * (150 / max(count, 1)) ** 0.5, 7, 26))


def draw_points(
    ax: Any, X: Array, y: Array, names: Sequence[str], area: float, **options: Any
) -> Entries:
    """Each class in its own shape and colour, in two or three dimensions. With none, dots."""
    options = {"edgecolors": "white", "linewidths": 0.3, "zorder": 4} | options
    if len(names) < 2:
        look = {"s": area, "color": style.INK, "gid": "points"}
        return [(ax.scatter(*X.T, **look | options), "Training point")]
    entries: Entries = []
    for number, name in enumerate(names):
        own, (marker, size) = X[class_numbers(y) == number], _marker(number)
        look = {"s": size * area, "marker": marker, "color": class_colour(number), "gid": "points"}
        if len(own) or len(names) == 2:
            entries.append((ax.scatter(*own.T, **look | options), name))
    return entries


def draw_rings(
    ax: Any, X: Array, roles: Indices, names: Sequence[str], area: float, **options: Any
) -> Entries:
    look = {"s": 3.7 * area, "facecolors": "none", "edgecolors": style.INK, "zorder": 5} | options
    look["linewidths"] = min(0.75, 0.17 * area**0.5)
    return [
        (ax.scatter(*X[roles == role].T, linestyles=[line], gid=name, **look), name)
        for role, (name, line) in enumerate(zip(names, RINGS, strict=False), 1)
        if (roles == role).any()
    ]


def draw_ringed_points(
    ax: Any, X: Array, run: Trained[Any], area: float, rows: Any = ..., zorder: int = 4
) -> Entries:
    """These rows of the run's training points, with their rings. X has a place for each."""
    data, look = run.points.data, {"depthshade": False} if ax.name == "3d" else {}
    points = draw_points(ax, X, data.y[rows], data.classes, area, zorder=zorder, **look)
    rings = draw_rings(ax, X, run.fit.roles[rows], ring_names(run), area, zorder=zorder + 1, **look)
    return points + rings


def draw_test_points(ax: Axes, X: Array, run: Run, area: float) -> Entries:
    """The run's test points at the places X, pale and beneath the others."""
    data, look = run.points.data, {"alpha": 0.3, "linewidths": 0, "zorder": 2, "gid": "test points"}
    first, _ = draw_points(ax, X, data.y_test, data.classes, area, **look)[0]
    return [(first, name_held_out("Test point (lighter)", run.settings))]


def draw_tallies(ax: Axes, X: Array, counts: Array, area: float) -> None:
    """Each count that is not 0, over its point's ring."""
    halo = [withStroke(linewidth=1.8, foreground="white")]
    size = max(style.SMALLEST, 1.5 * area**0.5)
    look = style.literal(size, weight="bold", ha="center", va="bottom")
    place: dict[str, Any] = {"xytext": (0, area**0.5), "textcoords": "offset points", "zorder": 6}
    for (x, y), count in zip(X[counts > 0], counts[counts > 0], strict=True):
        ax.annotate(f"{count:.0f}", (x, y), path_effects=halo, gid="tally", **place, **look)


def draw_notices(ax: Axes, run: Trained[Any]) -> None:
    """Write what went wrong with a fit on the axes, for a picture that has no caption."""
    inches = max(2, 0.9 * ax.bbox.width / ax.figure.dpi)
    text = "\n".join(style.wrap([notice["text"] for notice in notices(run)], inches, 8))
    backing = {"facecolor": "white", "edgecolor": style.RULE, "alpha": 0.9}
    look = style.literal(8, ha="center", va="top", bbox=backing, zorder=10, gid="notice")
    Axes.text(ax, 0.5, 0.97, text, transform=ax.transAxes, **look)  # flat, on 3-D axes too


def _names(entries: Entries) -> list[str]:
    return style.told_apart([name for _, name in entries], MAX_NAME_LENGTH)


def legend_columns(entries: Entries, inches: float) -> int:
    """The most columns that fit the width, with rows of nearly equal length."""
    widths = [0.45 + style.text_width(name, 8) for name in _names(entries)]
    for rows in range(1, len(widths)):
        columns = -(-len(widths) // rows)
        if sum(column.max() for column in np.array_split(widths, columns)) <= inches:
            return columns
    return 1


def add_legend(owner: Axes | Figure, entries: Entries, **placement: Any) -> None:
    # The names go in afterwards, because a legend drops a label that starts with an underscore.
    handles = [handle for handle, _ in entries]
    options: dict[str, Any] = {"frameon": False, "columnspacing": 1.5, "handletextpad": 0.5}
    legend = owner.legend(handles, ["name"] * len(entries), fontsize=8, **options | placement)
    for text, name in zip(legend.get_texts(), _names(entries), strict=True):
        text.set(text=name, **style.literal(8))
