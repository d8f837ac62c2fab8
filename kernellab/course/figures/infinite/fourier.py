"""A linear SVM on random Fourier features of the RBF kernel."""

from kernellab.course.figures import Figure, infinite
from kernellab.lab.jobs import Job
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    return infinite.draw_approximation(scene, settings, session, infinite.fourier_map(settings))


FIGURE = Figure(
    "A linear SVM on random Fourier features, beside the RBF boundary",
    draw,
    infinite.APPROXIMATION_PARTS,
    needs=infinite.RBF_SVM,
    settings=(infinite.WAVE_COUNT,),
    fit_measures={
        "fourier_agreement": infinite.agreement_measure("Fourier features", infinite.fourier_map)
    },
)
