"""The points rotated about the origin and trained afresh, with their inner products."""

import numpy as np

from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure, common, dual, slack
from kernellab.course.figures.common import ORIGIN
from kernellab.course.figures.lines import NOT_SEPARABLE, draw_classifier, draw_vectors
from kernellab.lab.declarations import Setting
from kernellab.lab.jobs import Job
from kernellab.lab.session import Session, insist, train
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.data import SceneRow
from kernellab.scene.numbers import brief

TURN = Setting(
    "turn_points", "Turn", "number", 0.0, "figure",
    "Rotates all the points about 0, by this angle in degrees.", 0, 360, 1,
)  # fmt: skip
UNCHANGED = "A rotation changes no length and no angle, and so no inner product."


def _products(part: str, name: str, x: Array, X: Array) -> SceneRow:
    """Return the table's row for x: its inner product with each of the points X."""
    return {"part": part, "cells": [name, *map(brief, np.round(X @ x, 9))]}


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points, angle = common.few_points(settings, dual.MAX_POINTS), settings["turn_points"]
    first_axis = common.directions(angle)
    turn = np.array([first_axis, common.turned_left(first_axis)])
    X, probe = points.X @ turn, common.read_numbers(settings, "probe", 2) @ turn
    points = points._replace(data=points.data._replace(X=X))
    outcome = yield from train(settings, points)
    line = slack.best_line(outcome)
    weights = insist(outcome).fit.weights if line else np.zeros(0)

    box = common.square_box(1.5 * float(np.linalg.norm(X, axis=1).max()) or 1.0)
    plot = scene.panel(box, ("", ""), equal=True)
    draw_classifier(plot, line)
    draw_vectors(plot.part("spokes"), X)
    dual.make_arrows(points, np.abs(weights), line.w if line else ORIGIN, box).draw(scene, plot)
    pen = plot.part("probe")
    pen.line([ORIGIN, probe], 0.6)
    pen.dots(probe)
    pen.label(probe, "x", (1, 0), size=1.15)
    # The setting holds where the point was before the rotation.
    pen.handle("probe", probe, "The point x", lambda to: (turn @ to).round(3))

    if scene.shows("products"):
        names = common.numerals(len(X))
        rows = [_products("products", name, x, X) for name, x in zip(names, X, strict=True)]
        if scene.shows("probe"):
            rows.append(_products("probe", "x", probe, X))
        scene.table("Inner products", ["Point", *names], rows)
    value = round(float(weights @ (X @ probe)) + line.b, 2) if line else None
    scene.reading("probe", "f(x)", value)
    scene.remark("line", "" if line else NOT_SEPARABLE)
    scene.remark("products", UNCHANGED if angle else "")


FIGURE = Figure(
    "Points that rotate about the origin, and their inner products",
    draw,
    {"line": "ink", "street": "green", "forces": "purple", "spokes": "ink", "products": "ink",
     "probe": "red"},
    needs=slack.SOFT_MARGIN,
    settings=(TURN, common.PROBE),
)  # fmt: skip
