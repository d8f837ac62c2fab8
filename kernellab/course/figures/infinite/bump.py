"""k(x, z) for a point z at the origin, as x moves: from above, and against the distance."""

import numpy as np

from kernellab.core.kernels import RBF
from kernellab.course.figures import Figure
from kernellab.course.figures.common import ORIGIN, read_numbers, square_box
from kernellab.course.figures.drawings import draw_probe
from kernellab.course.figures.infinite import RBF_SVM, SPREAD, bump_on, curve_inputs, width_of
from kernellab.lab.declarations import Setting
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import SQUARE, Scene
from kernellab.scene.layout import row

PROBE = Setting("bump_probe", "Point x", "text", "1.3,0.6", "figure", high=50, control="")
REACH, CORNER = 2.2, 3.2  # from z to a side of the picture, and past its corner


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    kernel, x = RBF(settings["gamma"]), read_numbers(settings, "bump_probe", 2)
    width, distance = width_of(kernel), float(np.hypot(*x))
    value, at_width = kernel.envelope(np.array([x, [width, 0]])).tolist()

    above = scene.panel(square_box(REACH), title="From above", aspect=SQUARE)
    shaded = min(SPREAD * width, REACH)
    heights = bump_on(kernel, np.linspace(-shaded, shaded, 65))
    above.part("bump").raster(heights, square_box(shaded), "heat")
    above.part("width").circles(ORIGIN, width, dashed=True)
    above.part("distance").line([ORIGIN, x])
    above.dots(ORIGIN)
    above.label(ORIGIN, "z", (-0.6, 0), size=1.15)
    draw_probe(above.part("probe"), "bump_probe", x)

    axes = "Distance ‖x − z‖", "k(x, z)"
    side = scene.panel((0, CORNER, -0.05, 1.05), axes, "From the side", aspect=(0.77, 3))
    scene.arrange(row(above, side, shares=(1.25, 1)))
    side.soft.horizontal(0, 0.4)
    if width < CORNER:
        side.part("width").line([(width, 0), (width, at_width)], dashed=True)
        side.part("width").label((width, 0), "σ", (0.35, 0.35), size=1.2)
    distances = curve_inputs(kernel, CORNER, np.zeros(1))
    side.part("bump").curve(distances, kernel.envelope(distances[:, None]), 1.8)
    side.part("distance").line([(0, 0), (distance, 0)], 1.4)
    side.part("probe").line([(distance, 0), (distance, value)], 0.5)
    side.part("probe").dots((distance, value), 0.4)

    scene.reading("probe", "k(x, z)", round(value, 3))
    scene.reading("width", "Width σ", width)
    if abs(value - 0.5) < 0.03:
        scene.remark("half", "k is about ½ here, and at every point at this distance.")


FIGURE = Figure(
    "The RBF kernel round one point, from above and from the side",
    draw,
    {"bump": "purple", "probe": "ink", "distance": "ink", "width": "green", "half": "ink"},
    needs=RBF_SVM,
    settings=(PROBE,),
)
