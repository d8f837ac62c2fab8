"""One SVM for each class against the rest: where they agree, and how the highest value decides."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kernellab.course.figures import Figure, multiclass
from kernellab.course.figures.common import grid_nodes
from kernellab.course.figures.drawings import draw_probe
from kernellab.lab.formats import count, percent
from kernellab.lab.jobs import Job
from kernellab.lab.readouts import Readout, Value
from kernellab.lab.runs import Trained
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.numbers import signed

ANSWERS = ("No SVM", "Exactly one SVM", "Two SVMs", "All three SVMs")


def own_errors(trained: Trained[Any], k: int) -> NDArray[np.bool_]:
    """Return whether SVM k misclassifies each training point, in its own two-class problem."""
    return (trained.member_values[k] > 0) != (trained.points.class_numbers == k)


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    model = yield from multiclass.three_classes(settings, session)
    k, names, values = settings["shown_svm"] - 1, model.names, model.values
    title = f"{names[k]} against the rest" if scene.shows("one") else ""
    plot, positives = multiclass.add_plane(scene, model, title), (values > 0).sum(axis=0)

    multiclass.draw_one_svm(plot.part("one"), model, k, (-1, k))
    highest = values.argmax(axis=0)
    plot.part("claims").raster(np.where(positives == 1, highest, -1), model.box, "classes")
    plot.part("claims").raster(-0.6 * (positives > 1), model.box, "heat")
    plot.part("highest").raster(highest, model.box, "classes")
    for j, f in enumerate(values):
        plot.part("lines").of_class(j).contour(f, model.box, weight=1.1, dashed=True)
        if scene.shows("highest"):
            lead = f - np.delete(values, j, 0).max(axis=0)
            plot.part("highest").contour(lead, model.box, weight=1.5)
    wrong = own_errors(model.trained, k)
    plot.part("missed").crosses(model.points.data.X, wrong, size=0.46)
    multiclass.draw_points(scene, plot, model, settings)
    scene.reading("missed", "Training accuracy", (~wrong).mean(), percent)

    x, here = multiclass.new_point(model.trained, settings)
    draw_probe(plot.part("x"), "point_to_classify", x, step=0.05)
    if scene.shows("bars"):
        texts, box = [*map(signed, here)], (-0.6, 2.6, -4, 4)
        axes = ("", "Decision function at x")
        multiclass.draw_class_bars(scene, plot, model, texts, here, box=box, axes=axes)
    verb = "give" if (here > 0).sum() > 1 else "gives"
    scene.remark("claims", f"{ANSWERS[(here > 0).sum()]} {verb} x a positive value.")
    scene.remark("highest", f"The highest value is that of {names[here.argmax()]}.")


def _positives_at_x(trained: Trained[Any]) -> Value:
    return int((multiclass.new_point(trained, trained.settings)[1] > 0).sum())


def _most_positives(trained: Trained[Any]) -> Value:
    regions, points = multiclass.regions_of(trained), trained.points
    nodes = points.seen(grid_nodes(points.box, 32))
    return int((regions.values(nodes) > 0).sum(axis=0).max())


def _own_accuracy(trained: Trained[Any]) -> Value:
    if multiclass.regions_of(trained).by_vote:
        return None
    return float(np.mean(~own_errors(trained, trained.settings["shown_svm"] - 1)))


FIGURE = Figure(
    "Three classes, with an SVM for each class against the other two",
    draw,
    {"classes": "ink", "one": "ink", "missed": "red", "lines": "ink", "claims": "ink",
     "highest": "ink", "x": "purple", "bars": "ink"},
    needs=multiclass.ONE_VS_REST,
    settings=(multiclass.SHOWN_SVM, multiclass.NEW_POINT),
    fit_measures={
        "positive_svms": Readout(
            "Positive SVMs at x", "How many of the three SVMs give x a positive value.", count,
            _positives_at_x),
        "most_positive_svms": Readout(
            "Most positive SVMs", "The most that are positive at any one place in the picture.",
            count, _most_positives),
        "one_vs_rest_accuracy": Readout(
            "Accuracy against the rest", "The shown SVM's training accuracy on its own problem.",
            percent, _own_accuracy),
    },
    classes=multiclass.CLASSES,
)  # fmt: skip
