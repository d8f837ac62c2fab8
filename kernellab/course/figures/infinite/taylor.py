"""A linear SVM on the first Taylor features of the RBF kernel."""

from kernellab.course.figures import Figure, infinite
from kernellab.lab.formats import count
from kernellab.lab.jobs import Job
from kernellab.lab.readouts import Readout
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    return infinite.draw_approximation(scene, settings, session, infinite.taylor_map(settings))


FIGURE = Figure(
    "A linear SVM on Taylor features, beside the RBF boundary",
    draw,
    infinite.APPROXIMATION_PARTS,
    needs=infinite.RBF_SVM,
    settings=(infinite.TAYLOR_DEGREE,),
    fit_measures={
        "taylor_agreement": infinite.agreement_measure("Taylor features", infinite.taylor_map)
    },
    run_measures={
        "taylor_features": Readout(
            "Taylor features",
            "How many features of two inputs the series has, up to its highest degree.",
            count,
            lambda run: len(infinite.taylor_map(run.settings).powers[0]),
        ),
    },
)
