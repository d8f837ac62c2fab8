"""The first few random waves, and φ(x)·φ(0) from all of them beside the bump k(x, 0)."""

import numpy as np

from kernellab.core.fast.field import Grid
from kernellab.core.support.arrays import Array
from kernellab.core.views.approximations import fourier_waves
from kernellab.course.figures import Figure, infinite
from kernellab.course.figures.common import ORIGIN, square_box
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import SQUARE, Scene
from kernellab.scene.layout import column, row
from kernellab.scene.pen import Pen

SHOWN = 4
NODES = 49


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    phi = infinite.fourier_map(settings)
    reach = infinite.SPREAD * infinite.width_of(phi.kernel)
    axis, box = np.linspace(-reach, reach, NODES), square_box(reach)

    def tile(part: str, title: str, values: Array) -> Pen:
        pen = scene.panel(box, title=title, aspect=SQUARE, part=part)
        pen.coloured("purple").raster(values, box, "heat")
        return pen

    omega, phase = fourier_waves(phi.kernel, 2, min(phi.waves, SHOWN), phi.seed)
    waves = [
        tile("waves", f"Wave {k + 1}", np.cos(across * axis + up * axis[:, None] + phase[k]))
        for k, (across, up) in enumerate(omega)
    ]
    waves += [scene.panel(box, framed=False) for _ in range(SHOWN - len(waves))]
    total = phi.field(phi.features(ORIGIN[None])[0], Grid(axis, axis))
    bump = infinite.bump_on(phi.kernel, axis)
    pair = tile("sum", f"φ(x)·φ(z), D = {phi.waves}", total), tile("bump", "k(x, z)", bump)
    for pen in pair:
        pen.coloured("ink").dots(ORIGIN, 0.25)
        pen.coloured("ink").label(ORIGIN, "z", (-0.5, 0))
    scene.arrange(column(row(*waves, stacks=False), row(*pair, stacks=False), shares=(1, 2)))
    scene.paper, scene.is_compact = (3.3, 2.9), True
    scene.reading("gap", "Mean difference", round(float(np.abs(total - bump).mean()), 3))


FIGURE = Figure(
    "Random waves, and the bump that they add up to",
    draw,
    {"waves": "ink", "bump": "purple", "sum": "purple", "gap": "red"},
    needs=infinite.RBF_SVM,
    settings=(infinite.WAVE_COUNT,),
)
