"""The kernel matrix, ordered by class."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap

from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array, Indices
from kernellab.core.support.splits import stratified_sample
from kernellab.core.svm import KernelSVM
from kernellab.desktop.drawing import marks, style

MOST_ROWS = 500

# Blue and orange stand for the classes, so similarity is grey, and red where it is negative.
POSITIVE = LinearSegmentedColormap.from_list("similarity", ["white", style.INK])
SIGNED = LinearSegmentedColormap.from_list("signed similarity", ["#b4233c", "white", style.INK])


def _order(X: Array, y: Array) -> Indices:
    """By class, then round the class's centre, so that neighbours stay neighbours."""
    offsets = X.copy()
    for label in (-1, 1):
        offsets[y == label] -= X[y == label].mean(axis=0)
    return np.lexsort((np.arctan2(offsets[:, 0], offsets[:, -1]), y))


def plot_kernel_matrix(model: KernelSVM, ax: Axes | None = None, *, colorbar: bool = True) -> Axes:
    """Draw K on the training points, or on a stratified sample of 500 of them."""
    if not hasattr(model, "X_"):
        raise InputError("This needs a KernelSVM that was fitted to training points.")
    rows = stratified_sample(model.y_, MOST_ROWS)
    X, y = model.X_[rows], model.y_[rows]
    K = model.kernel(X[_order(X, y)])
    top = float(np.abs(K).max()) or 1.0
    low, colours = (-top, SIGNED) if K.min() < 0 else (0, POSITIVE)

    axes: Axes = style.new_axes(ax, (6.0, 4.6))
    image = axes.imshow(K, cmap=colours, vmin=low, vmax=top, interpolation="nearest")
    edge = np.count_nonzero(y < 0) - 0.5
    axes.axhline(edge, color=style.MUTED, linewidth=0.6)
    axes.axvline(edge, color=style.MUTED, linewidth=0.6)
    style.quieten(axes)
    names = [style.one_line(name, 24) for name in marks.class_names(model)]
    centres = [(edge - 0.5) / 2, (edge + len(y) - 0.5) / 2]
    axes.set_xticks(centres, names, **style.literal())
    axes.set_yticks(centres, names, **style.literal(rotation=90, va="center"))
    for labels in axes.get_xticklabels(), axes.get_yticklabels():
        for label, colour in zip(labels, style.COLOURS, strict=True):
            label.set_color(colour)
    if len(rows) < len(model.y_):
        sample = f"A sample of {len(rows):,} of the {len(model.y_):,} points"
        axes.set_xlabel(sample, **style.literal(8, style.MUTED))
    if colorbar:
        bar = axes.figure.colorbar(image, ax=axes, fraction=0.046, pad=0.04)
        bar.set_label("k(x, z)", **style.literal())
        style.quieten(bar.ax)
    return axes
