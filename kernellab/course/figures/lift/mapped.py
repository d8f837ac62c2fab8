"""The feature map φ(x) = (x₁², √2 x₁x₂, x₂²), and the SVM's hyperplane in its feature space."""

import numpy as np

from kernellab.core.kernels import Polynomial
from kernellab.course.figures import Figure, lift
from kernellab.course.figures.common import PROBE, coordinates, near_points, read_numbers
from kernellab.course.figures.turntable import CAMERA
from kernellab.lab.jobs import Job
from kernellab.lab.session import Session
from kernellab.lab.settings import run_key
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene

phi = Polynomial(degree=2, coef0=0).features


def surface_for(settings: Settings) -> Job[lift.Surface]:
    points = near_points(settings, lift.MAX_POINTS)
    ranges = lift.reach_of(points.X) ** 2 * np.array([[0, 1], [-(0.5**0.5), 0.5**0.5], [0, 1]])
    return lift.Surface((yield from lift.fit_plane(phi, points, settings)), points, ranges)


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    key = run_key(settings)
    surface = yield from session.remember("mapped", key, lambda: surface_for(settings))
    probe = read_numbers(settings, "probe", 2)
    probe *= surface.reach / max(np.hypot(*probe), surface.reach)  # to stay in the cube

    titles, names = ("Input space", "Feature space"), ("x₁²", "√2 x₁x₂", "x₂²")
    opacity = 0.6 if scene.shows("probe") else 1
    plot, view = surface.draw(scene, settings, titles, names, opacity=opacity)
    pen = plot.part("probe")
    pen.dots(probe, 0.5)
    pen.label(probe, "x", (0, 1 if probe[1] >= 0 else -1), size=1.2)
    pen.handle("probe", probe, "The point x", lambda to: to.round(2), step=0.1)
    pen, place = view.pen.part("features"), view.project(surface.lift(probe[None]))
    pen.dots(place, 0.5)
    pen.label(place, "φ(x)", (0, 0.9), size=1.2)
    scene.reading("probe", "x", coordinates(probe))
    scene.reading("features", "φ(x)", coordinates(phi(probe[None])[0]))


FIGURE = Figure(
    "Points in input space, and their three features in feature space",
    draw,
    {**lift.SHARED_PARTS, "probe": "ink", "features": "ink"},
    needs=lift.SQUARE_KERNEL,
    settings=(PROBE, CAMERA),
)
