"""Points projected on a direction that the student turns, with the variance along each one."""

import numpy as np

from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure
from kernellab.course.figures.common import angle_of, directions, square_box, turned_left
from kernellab.course.figures.unsupervised import unlabelled_points
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import number
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import NEARLY_SQUARE, Scene
from kernellab.scene.numbers import largest

ANGLE = Setting("direction_angle", "Direction", "number", 30.0, "figure", "", 0, 360, control="")
ANGLES = np.linspace(0, 180, 91)
CLOSE = 0.005  # of the variance's range, to count as at its top or bottom


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    points, angle = unlabelled_points(settings), settings["direction_angle"]
    mean, u = points.X.mean(axis=0), directions(angle)
    centred = points.X - mean
    covariance, along = centred.T @ centred / len(centred), centred @ u
    (least, most), reach = np.linalg.eigvalsh(covariance), 1.1 * largest(np.hypot(*centred.T))
    variance, feet = float(along.var()), mean + np.outer(along, u)

    box = np.add(square_box(reach), mean.repeat(2))
    plot = scene.panel(box, points.axes, equal=True, aspect=NEARLY_SQUARE)
    plot.part("projections").segments(points.X, feet, 0.5, opacity=0.5)
    pen, tip = plot.part("direction"), mean + 0.85 * reach * u
    pen.line(mean + np.outer([-3, 3], reach * u), 1.1)
    plot.dots(points.X)
    plot.part("projections").dots(feet, 0.24)
    pen.label(tip, "u", 1.1 * turned_left(u), size=1.15)

    def turned(to: Array) -> Array:
        return angle_of(to - mean).round(1)

    says = f"{angle:.0f} degrees"
    pen.handle("direction_angle", tip, "The direction u", turned, step=0.04 * reach, says=says)

    ticks = {float(degrees): f"{degrees}°" for degrees in range(0, 181, 45)}
    box, axes = (0, 180, 0, 1.2 * largest(most)), ("Angle of u", "Variance")
    graph = scene.panel(box, axes, x_ticks=ticks, aspect=(0.8, 3), part="variances")
    graph.curve(ANGLES, (centred @ directions(ANGLES).T).var(axis=0), 1.3)
    graph.part("projections").line([(angle % 180, 0), (angle % 180, variance)], 2)
    graph.part("projections").dots((angle % 180, variance), 0.45)

    scene.reading("projections", "Variance along u", variance)
    if most - variance <= CLOSE * (most - least):
        text = f"This is the first principal component. No variance is above {number(most)}."
        scene.remark("found", text)
    elif variance - least <= CLOSE * (most - least):
        scene.remark("found", "This is the second principal component, with the least variance.")


FIGURE = Figure(
    "Points projected on a line through their mean, and the variance for each direction",
    draw,
    {"direction": "purple", "projections": "green", "variances": "ink", "found": "ink"},
    settings=(ANGLE,),
)
