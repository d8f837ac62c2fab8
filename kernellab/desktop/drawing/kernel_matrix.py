"""The kernel matrix, ordered by class."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap

from kernellab.core.support.splits import stratified_sample
from kernellab.core.svm import KernelSVM
from kernellab.desktop.drawing import style
from kernellab.desktop.drawing.fitted import run_of
from kernellab.lab.tabs.matrix import by_class

MOST_ROWS = 500

# Blue and orange stand for the classes, so similarity is grey, and red where it is negative.
POSITIVE = LinearSegmentedColormap.from_list("similarity", ["white", style.INK])
SIGNED = LinearSegmentedColormap.from_list("signed similarity", ["#b4233c", "white", style.INK])


def plot_kernel_matrix(model: KernelSVM, ax: Axes | None = None, *, colorbar: bool = True) -> Axes:
    """Draw K on the training points, or on a stratified sample of 500 of them."""
    run = run_of(model)
    points = run.points
    rows = stratified_sample(points.y, MOST_ROWS)
    X, y = points.X[rows], points.y[rows]
    K = run.kernel(X[by_class(X, y)])
    top = float(np.abs(K).max()) or 1.0
    low, colours = (-top, SIGNED) if K.min() < 0 else (0, POSITIVE)

    axes: Axes = style.new_axes(ax, (6.0, 4.6))
    image = axes.imshow(K, cmap=colours, vmin=low, vmax=top, interpolation="nearest")
    edge = np.count_nonzero(y < 0) - 0.5
    axes.axhline(edge, color=style.MUTED, linewidth=0.6)
    axes.axvline(edge, color=style.MUTED, linewidth=0.6)
    style.quieten(axes)
    names = style.told_apart(points.data.classes, 24)
    centres = [(edge - 0.5) / 2, (edge + len(y) - 0.5) / 2]
    axes.set_xticks(centres, names, **style.literal())
    axes.set_yticks(centres, names, **style.literal(rotation=90, va="center"))
    for labels in axes.get_xticklabels(), axes.get_yticklabels():
        for label, colour in zip(labels, style.COLOURS, strict=True):
            label.set_color(colour)
    if len(rows) < len(points.y):
        sample = f"A sample of {len(rows):,} of the {len(points.y):,} points"
        axes.set_xlabel(sample, **style.literal(8, style.MUTED))
    if colorbar:
        bar = axes.figure.colorbar(image, ax=axes, fraction=0.046, pad=0.04)
        bar.set_label("k(x, z)", **style.literal())
        style.quieten(bar.ax)
    return axes
