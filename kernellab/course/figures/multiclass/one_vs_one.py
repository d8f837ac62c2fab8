"""One SVM for each pair of classes: their votes, and the places where the vote is tied."""

from typing import Any

import numpy as np

from kernellab.core.multiclass import class_scores, count_votes
from kernellab.core.support.arrays import Array, Indices
from kernellab.course.figures import Figure, multiclass
from kernellab.course.figures.drawings import draw_probe
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import count
from kernellab.lab.jobs import Job
from kernellab.lab.readouts import Readout, Value
from kernellab.lab.regions import Regions
from kernellab.lab.runs import Trained
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene

TIE_RULE = Setting(
    "tie_rule", "A tie goes to", "choice", "none", "figure",
    "What is predicted where the classes have equal votes.",
    choices={"none": "No class", "first": "The first class", "values": "The largest sum of values"},
)  # fmt: skip


def winners(values: Array, regions: Regions, rule: str) -> Indices:
    """Return the predicted class, or −1 for an unbroken tie. The last axis has the SVMs' values."""
    if rule == "values":
        return class_scores(values, regions.pairs).argmax(axis=-1)
    votes = count_votes(values, regions.pairs)
    return np.where((votes.max(axis=-1) == 1) & (rule == "none"), -1, votes.argmax(axis=-1))


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    model, rule = (yield from multiclass.three_classes(settings, session)), settings["tie_rule"]
    names, pairs = model.names, [(i or 0, j) for i, j in model.regions.pairs]
    titles, k = [f"{names[i]} against {names[j]}" for i, j in pairs], settings["shown_svm"] - 1
    plot = multiclass.add_plane(scene, model, titles[k] if scene.shows("one") else "")

    multiclass.draw_one_svm(plot.part("one"), model, k, pairs[k])
    if scene.shows("regions"):
        classes = winners(np.moveaxis(model.values, 0, -1), model.regions, rule)
        plot.part("regions").raster(classes, model.box, "classes")
    for f in model.values:
        plot.part("lines").contour(f, model.box, weight=1.1)
    [unused] = {*range(multiclass.CLASSES)} - {*pairs[k]}
    multiclass.draw_points(scene, plot, model, settings, unused if scene.shows("one") else -1)

    x, here = multiclass.new_point(model.trained, settings)
    votes, winner = count_votes(here, model.regions.pairs), int(winners(here, model.regions, rule))
    draw_probe(plot.part("x"), "point_to_classify", x, step=0.05)
    if scene.shows("bars"):
        multiclass.draw_class_bars(
            scene, plot, model, [*map(str, votes)], votes.astype(float),
            box=(-0.6, 2.6, 0, 2.5), axes=("", "Votes at x"), y_ticks={n: str(n) for n in range(3)},
        )  # fmt: skip
    outcome = f"x is classified as {names[winner]}." if winner >= 0 else ""
    scene.remark("bars", f"The vote is tied. {outcome}".strip() if votes.max() == 1 else outcome)


def _most_votes(trained: Trained[Any]) -> Value:
    regions = multiclass.regions_of(trained)
    _, here = multiclass.new_point(trained, trained.settings)
    return int(count_votes(here, regions.pairs).max()) if regions.by_vote else None


FIGURE = Figure(
    "Three classes, with an SVM for each pair of them",
    draw,
    {
        "classes": "ink",
        "one": "ink",
        "lines": "ink",
        "regions": "ink",
        "x": "purple",
        "bars": "ink",
    },
    needs=multiclass.ONE_VS_ONE,
    settings=(multiclass.SHOWN_SVM, multiclass.NEW_POINT, TIE_RULE),
    fit_measures={
        "most_votes": Readout(
            "Most votes at x",
            "The most votes that any of three classes has at x.",
            count,
            _most_votes,
        )
    },
    classes=multiclass.CLASSES,
)
