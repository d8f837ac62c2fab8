"""Which classes each two-class SVM is trained on, under one-vs-rest and under one-vs-one."""

import numpy as np

from kernellab.core.multiclass import two_class_problems
from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import count
from kernellab.lab.readouts import Readout
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.layout import column
from kernellab.scene.pen import cell_centres

CLASS_COUNT = Setting(
    "class_count", "Classes m", "integer", 4, "figure", "How many classes there are.", 3, 10, 1
)
METHODS = {"ovr": "One-vs-rest", "ovo": "One-vs-one"}


def label_table(classes: int, method: str) -> Array:
    """Return each class's label in each SVM, a column for each. It is 0 if the class is unused."""
    problems = two_class_problems(np.arange(classes), classes, method)
    table = np.zeros((classes, len(problems)))
    for k, problem in enumerate(problems):
        table[problem.rows, k] = problem.y
    return table


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    classes, panels = settings["class_count"], []
    widest = max(label_table(classes, "ovo").shape[1], 6)
    for method, name in METHODS.items():
        table = label_table(classes, method)
        pen = scene.panel(
            (-0.6, widest - 0.4, 0.4 - classes, 0.6),
            ("", "Class"),
            f"{name}: a column for each SVM",
            x_ticks={},
            y_ticks={-k: str(k + 1) for k in {0, classes - 1}},
            part=method,
        )
        cells, labels = cell_centres(*table.shape), table.ravel()
        pen.soft.squares(cells[labels == 0], 0.84, 0.08)
        for label, sign, fill in ((-1, "−", 0.3), (1, "+", 0.75)):
            centres = cells[labels == label]
            pen.of_class(label).squares(centres, 0.84, fill)
            pen.text(centres, [sign] * len(centres), fit=(1.3, 1.3), bold=True)
        scene.reading(method, f"{name} SVMs", table.shape[1])
        panels.append(pen)
    scene.arrange(column(*panels))
    scene.paper = (5.0, 3.4)


FIGURE = Figure(
    "The label that each class has in each two-class SVM",
    draw,
    {"ovr": "ink", "ovo": "ink"},
    settings=(CLASS_COUNT,),
    run_measures={
        "pair_count": Readout(
            "One-vs-one SVMs",
            "The number of pairs among class_count classes.",
            count,
            lambda run: label_table(run.settings["class_count"], "ovo").shape[1],
        )
    },
    classes=10,
)
