"""Kernel PCA: a component over the inputs, and the points along two components."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.patches import Patch

from kernellab.core.lifts import Lift
from kernellab.core.support.arrays import Array
from kernellab.desktop.drawing import marks, style
from kernellab.desktop.drawing.contours import Contour, draw_bands, draw_contours
from kernellab.desktop.drawing.marks import Entries
from kernellab.lab.runs import Trained
from kernellab.lab.wire import Box

STEPS = 6  # tints on each side of 0
DEEPEST = 0.42
ZERO = Contour("zero", [0.0], style.BOUNDARY | {"linewidth": 1.0})


def draw_component(ax: Axes, f: Array, box: Box, number: int) -> Entries:
    """Draw a component's field, purple below 0 and green above, since its sign is not a class."""
    xs, name = np.linspace(*box[:2], f.shape[1]), f"Component {number}"
    if len(f) == 1:
        return [(ax.plot(xs, f[0], zorder=3, gid="curve", **style.BOUNDARY)[0], name)]
    if not (reach := float(np.abs(f).max())):
        return []
    depths = DEEPEST * (np.arange(STEPS) + 0.5) / STEPS
    tints = [to_rgba(style.PURPLE, depth) for depth in depths[::-1]]
    tints += [to_rgba(style.GREEN, depth) for depth in depths]
    draw_bands(ax, f, box, reach * np.arange(-STEPS, STEPS + 1) / STEPS, tints)
    zero = [(line, "At 0") for line, _ in draw_contours(ax, f, box, [ZERO])]
    below, above = Patch(facecolor=tints[1]), Patch(facecolor=tints[-2])
    return [(below, f"{name} below 0"), *zero, (above, "Above 0")]


def draw_component_space(ax: Axes, view: Lift, run: Trained[Any]) -> Entries:
    for rule in ax.axhline, ax.axvline:
        rule(0, color=style.RULE, linewidth=0.6, zorder=1)
    X = view.points[:, :2]
    entries = marks.draw_ringed_points(ax, X, run, marks.mark_area(len(X)))
    style.finish_axes(ax, view.axes[:2])
    return entries
