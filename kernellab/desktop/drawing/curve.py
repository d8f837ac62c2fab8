"""A number over one input: the fitted curve, and under it its bumps, band, tube or samples."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from kernellab.core.support.arrays import Array
from kernellab.desktop.drawing import style
from kernellab.desktop.drawing.marks import Entries
from kernellab.lab.runs import Trained
from kernellab.lab.session import learner_of
from kernellab.lab.wire import Box

SAMPLE_COLOURS = (style.PURPLE, style.GREEN, style.RED)
FLAT = 0.002  # of the picture's height: a bump no taller than this lies on the baseline
LOOKS: dict[str, dict[str, Any]] = {
    "bumps": {"color": style.ORANGE, "linewidth": 0.7, "alpha": 0.75, "zorder": 2},
    "samples": {"linewidth": 0.75, "alpha": 0.8, "zorder": 2},
    "twin": {"color": style.ORANGE, "linewidth": 1.8, "linestyle": (0, (2, 2)), "zorder": 3.5},
}


def _without_tails(bumps: Array, height: float) -> Array:
    """The bumps with NaN for their flat ends, which would pile up on the baseline."""
    rises = np.abs(bumps) > FLAT * height
    rises[:, 1:] |= rises[:, :-1].copy()
    rises[:, :-1] |= rises[:, 1:].copy()
    begun, unended = (np.cumsum(rises[:, ::way], axis=1)[:, ::way] > 0 for way in (1, -1))
    return np.where(begun & unended, bumps, np.nan)


def draw_fitted_curve(ax: Axes, run: Trained[Any], f: Array, box: Box, scale: float) -> Entries:
    """Draw f, given at evenly spaced inputs across the box, with the learner's other curves."""
    points, learner = run.points, learner_of(run.settings)
    width = 1.8 * scale**0.5 * (0.55 if len(points.ids) > 300 else 1)
    look: dict[str, Any] = {"color": style.BLUE, "linewidth": width, "zorder": 3, "gid": "curve"}
    (curve,) = ax.plot(np.linspace(*box[:2], len(f)), f, **look)
    entries: Entries = [(curve, learner.curve_name.capitalize())]
    for kind, name, rows, _ in learner.curves(run, points.seen(np.array(box[:2])[:, None])):
        xs, rows = np.linspace(*box[:2], rows.shape[1]), run.kernel.require_finite(rows)
        if kind == "bumps":
            rows = _without_tails(rows, (box[3] - box[2]) / points.y_unit)
        rows = points.in_units(rows)
        if kind == "tube":
            ax.plot(xs, rows.T, gid="tube edge", zorder=2, **style.MARGIN)
        if kind in ("band", "tube"):
            entries.append((ax.fill_between(xs, *rows, gid=kind, **style.BAND), name))
            continue
        lines = ax.plot(xs, rows.T, gid=kind, **LOOKS[kind])
        for k, line in enumerate(lines if kind == "samples" else []):
            line.set_color(SAMPLE_COLOURS[k % len(SAMPLE_COLOURS)])
        entries.append((lines[0], name.capitalize()))
    return entries
