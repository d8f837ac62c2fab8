"""The cross-validation accuracy for each C and γ, beside the model of one cell."""

import numpy as np

from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure, selection
from kernellab.course.figures.selection import CANDIDATES, FOLDS, MEMORY, fit_scaled, make_folds
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import count, percent
from kernellab.lab.jobs import Job, staged
from kernellab.lab.readouts import Readout, Value
from kernellab.lab.runs import Run
from kernellab.lab.session import Session
from kernellab.lab.settings import fingerprint
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.pen import cell_centres

OPEN = Setting(
    "open_test_set", "Open the test set", "switch", False, "figure",
    "Classifies the test points with the model that cross-validation chose.",
)  # fmt: skip


def search(settings: Settings) -> Job[Array]:
    """Return the cross-validation accuracy of each candidate."""

    def work() -> Job[Array]:
        folds, means = make_folds(settings), np.zeros(len(CANDIDATES))
        for k, (C, gamma) in enumerate(CANDIDATES):
            job = folds.accuracies(C, gamma)
            found = yield from staged(job, {"stage": "Training", "share": k / len(means)})
            means[k] = found.mean()
        return means

    return MEMORY.remember("grid", fingerprint(settings, "data"), work)


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points, chosen = make_folds(settings).points, selection.chosen_candidate(settings)
    data, title = points.data, "Cross-validation accuracy (%)"
    grid = selection.add_grid(scene, title, "grid")
    if not scene.shows("accuracies"):
        centres = cell_centres(*selection.GRID_SHAPE)
        grid.soft.rectangles(centres.repeat(2, axis=1) + np.tile([-0.5, 0.5], 2), 0, 0.5)
        grid.soft.text(centres, ["?"] * len(centres))
        return

    means = yield from search(settings)
    best = selection.best_candidate(means)
    chosen = best if scene.shows("best") else chosen  # so the test set judges no other model
    C, gamma = CANDIDATES[chosen]
    model = yield from fit_scaled(data.X, data.y, C, gamma)
    selection.draw_accuracies(grid.part("accuracies"), means, (min(0.8, means.max() - 0.1), 1))
    is_fixed = scene.shows("best")
    selection.outline_cell(grid.part("best") if is_fixed else grid, chosen, movable=not is_fixed)
    scene.reading("accuracies", "Cross-validation accuracy", means[chosen], percent)
    if means[chosen].round(10) == means[best].round(10):
        scene.remark("verdict", "No cell of the grid has a higher accuracy than this one.")

    plot = scene.panel(points.box, points.axes, selection.candidate_name(chosen), part="boundary")
    selection.draw_boundary(plot, model, gamma)
    if is_fixed and settings["open_test_set"] and len(data.y_test) and scene.shows("test"):
        pen, wrong = plot.part("test"), model.predict(data.X_test) != data.y_test
        plot.points(data.X, data.y, size=0.36, opacity=0.4)
        pen.coloured("red").crosses(data.X_test, wrong, size=0.44)
        pen.points(data.X_test, data.y_test, size=0.22)
        scene.reading("test", "Test accuracy", 1 - wrong.mean(), percent)
    else:
        plot.points(data.X, data.y, size=0.36)
        scene.reading("test", "Test accuracy", "not yet known")


def _best_accuracy(run: Run) -> Job[Value]:
    return float((yield from search(run.settings)).max())


def _test_accuracy(run: Run) -> Job[Value]:
    best, data = selection.best_candidate((yield from search(run.settings))), run.points.data
    model = yield from fit_scaled(data.X, data.y, *CANDIDATES[best])
    return model.accuracy(data.X_test, data.y_test) if len(data.y_test) else None


FIGURE = Figure(
    "A grid of values of C and γ with their cross-validation accuracies, and one cell's model",
    draw,
    {"grid": "ink", "accuracies": "purple", "boundary": "ink", "best": "ink", "test": "ink",
     "verdict": "ink"},
    needs=selection.RBF_SVM,
    settings=(selection.GRID_CELL, OPEN),
    run_measures={
        "grid_fits": Readout(
            "SVMs trained", "One for each fold of each cell of the grid.", count,
            lambda run: FOLDS * len(CANDIDATES)),
        "grid_best_accuracy": Readout(
            "Best cross-validation accuracy", "The highest in the grid.", percent, _best_accuracy),
        "grid_test_accuracy": Readout(
            "Test accuracy of the best cell", "Of its SVM, trained again on all five folds.",
            percent, _test_accuracy),
    },
)  # fmt: skip
