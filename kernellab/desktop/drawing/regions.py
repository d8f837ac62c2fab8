"""Many classes: the region in which each is predicted."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba

from kernellab.core.support.arrays import Array
from kernellab.desktop.drawing import marks
from kernellab.desktop.drawing.contours import boundary, draw_bands, draw_contours
from kernellab.desktop.drawing.marks import Entries
from kernellab.lab.jobs import finish
from kernellab.lab.picture.rasters import evaluate_regions, grid_over
from kernellab.lab.regions import Regions
from kernellab.lab.runs import Trained
from kernellab.lab.wire import Box

TINT = 0.18


def draw_regions(ax: Axes, run: Trained[Any], regions: Regions, f: Array, box: Box) -> Entries:
    """Tints and borders. f is the pair's field, which gives the size of the grid."""
    winners, clearance = finish(evaluate_regions(regions, grid_over(run.points, box, f.shape[1])))
    if len(f) == 1:  # on a line, a region is a stretch of the whole height
        winners, clearance = winners.repeat(2, axis=0), clearance.repeat(2, axis=0)
    numbers = np.unique(winners).tolist()
    borders: Entries = []
    for number in numbers:
        # This height is above 0 just where the class wins, so its level 0 is the border.
        height = np.where(winners == number, clearance + 1e-30, -clearance - 1e-30)
        tint = to_rgba(marks.class_colour(number), TINT)
        draw_bands(ax, height, box, [0, height.max() + 1], [tint], "region")
        if number != numbers[-1]:
            borders = draw_contours(ax, height, box, [boundary(run.fit)])
    return borders
