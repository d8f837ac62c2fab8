"""The nearest-neighbour classifier, with distances in input space and in feature space."""

import numpy as np

from kernellab.core.kernels import Kernel, Linear
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure
from kernellab.course.figures.common import PROBE, few_points, grid_nodes, read_numbers, steady_box
from kernellab.course.figures.drawings import draw_probe
from kernellab.course.figures.methods import MAX_POINTS, NODES
from kernellab.lab.data.points import Points
from kernellab.lab.formats import percent
from kernellab.lab.jobs import Job, as_job
from kernellab.lab.kernels import make_kernel, require_suited
from kernellab.lab.picture.rasters import WIDEST, field_box
from kernellab.lab.readouts import Readout, Value
from kernellab.lab.runs import Run
from kernellab.lab.session import Session
from kernellab.lab.settings import run_key
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene

SMALLEST = 1e-290  # not far below this, a number loses its digits


def closeness(kernel: Kernel, X: Array, Z: Array) -> Array:
    """Return −‖φ(z) − φ(x)‖² = 2k(x, z) − k(x, x) − k(z, z), plus a constant for each column z.

    The constant leaves the nearest x the same, and keeps a tiny RBF value from being rounded away.
    """
    lengths = kernel(X).diagonal()
    return kernel.require_finite(2 * kernel(X, Z) - (lengths - lengths.min())[:, None])


def sides(kernel: Kernel, points: Points) -> Array:
    """Return a grid over the field's box that has the sign of the nearest point's label."""
    values = closeness(kernel, points.X, grid_nodes(field_box(points), NODES))
    if np.abs(values).max(axis=0).min() < SMALLEST:
        text = "Far from the points, this kernel's values are too small to compare. Lower γ."
        raise InputError(text, "gamma")
    nearest = [values[points.y == label].max(axis=0, initial=values.min() - 1) for label in (-1, 1)]
    lead = (nearest[1] - nearest[0]).reshape(NODES, NODES)
    # Dividing by a positive number moves no boundary, and lets single precision hold the result.
    return lead / (np.abs(nearest).sum(axis=0).reshape(NODES, NODES) + 1e-300)


def changed_share(run: Run) -> Value:
    points = few_points(run.settings, MAX_POINTS)
    before, after = (sides(one, points) > 0 for one in (Linear(), make_kernel(run.settings)))
    return float((before != after).mean())


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points, x = few_points(settings, MAX_POINTS), read_numbers(settings, "probe", 2)
    require_suited(settings, points)
    kernel, box = make_kernel(settings), field_box(points)
    plain, lifted = yield from session.remember(
        "neighbours",
        run_key(settings),
        lambda: as_job((sides(Linear(), points), sides(kernel, points))),
    )

    plot = scene.panel(steady_box(settings), points.axes, equal=True, aspect=(1, WIDEST))
    plot.part("plain").decision(plain, box)
    plot.part("lifted").contour(lifted, box, weight=2.6, dashed=True)
    in_use = kernel if scene.shows("lifted") else Linear()
    row = int(closeness(in_use, points.X, x[None]).argmax())
    pen = plot.part("probe")
    pen.line([x, points.X[row]], 1.6)
    pen.frames(points.X, [row])
    plot.points(points.X, points.y)
    draw_probe(pen, "probe", x)

    if scene.shows("lifted"):
        scene.key(("plain", "Input space", "line"), ("lifted", "Feature space", "dashed"))
    scene.reading("probe", "Distance in input space", float(np.linalg.norm(x - points.X[row])))
    K = kernel(np.array([x, points.X[row]]))
    squared = K[0, 0] - 2 * K[0, 1] + K[1, 1]
    scene.reading("lifted", "Distance in feature space", squared**0.5 if squared >= 0 else None)


FIGURE = Figure(
    "The regions in which the nearest training point is a circle or a triangle",
    draw,
    {"plain": "ink", "lifted": "purple", "probe": "green"},
    settings=(PROBE,),
    run_measures={
        "neighbours_changed": Readout(
            "Share that changes class",
            "Of the picture, when the nearest neighbour is found in feature space instead.",
            percent,
            changed_share,
        )
    },
)
