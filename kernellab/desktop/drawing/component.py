"""Kernel PCA: a component over the inputs, and the points along two components."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from kernellab.core.lifts import Lift
from kernellab.core.support.arrays import Array
from kernellab.desktop.drawing import marks, style
from kernellab.desktop.drawing.marks import Entries
from kernellab.lab.runs import Trained
from kernellab.lab.wire import Box

STEPS = 6  # tints on each side of 0
DEEPEST = 0.42
ZERO: dict[str, Any] = style.BOUNDARY | {"linewidth": 1.0}


def draw_component(ax: Axes, f: Array, box: Box, number: int) -> Entries:
    """Its sign is no class, so it has colours of its own: purple below 0 and green above."""
    xs, name = np.linspace(*box[:2], f.shape[1]), f"Component {number}"
    if len(f) == 1:
        return [(ax.plot(xs, f[0], zorder=3, gid="curve", **style.BOUNDARY)[0], name)]
    if not (reach := float(np.abs(f).max())):
        return []
    ys, depths = np.linspace(*box[2:], len(f)), DEEPEST * (np.arange(STEPS) + 0.5) / STEPS
    tints = [to_rgba(style.PURPLE, depth) for depth in depths[::-1]]
    tints += [to_rgba(style.GREEN, depth) for depth in depths]
    levels = reach * np.arange(-STEPS, STEPS + 1) / STEPS
    ax.contourf(xs, ys, f, levels, colors=tints, zorder=1).set_gid("raster")
    entries: Entries = [(Patch(facecolor=tints[1]), f"{name} below 0")]
    if f.min() < 0 < f.max():
        lines: dict[str, Any] = {f"{key}s": [value] for key, value in ZERO.items()}
        ax.contour(xs, ys, f, [0.0], zorder=3, **lines).set_gid("zero")
        entries.append((Line2D([], [], **ZERO), "At 0"))
    return [*entries, (Patch(facecolor=tints[-2]), "Above 0")]


def draw_component_space(ax: Axes, view: Lift, run: Trained[Any]) -> Entries:
    data = run.points.data
    for rule in ax.axhline, ax.axvline:
        rule(0, color=style.RULE, linewidth=0.6, zorder=1)
    area = marks.mark_area(len(data.y))
    entries = marks.draw_points(ax, view.points[:, :2], data.y, data.classes, area)
    ax.locator_params(nbins=6, steps=[1, 2, 5, 10])
    style.name_axes(ax, view.axes[:2])
    style.quieten(ax)
    return entries
