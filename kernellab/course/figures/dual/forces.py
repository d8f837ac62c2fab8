"""The SVM's own Lagrange multipliers, and each point's KKT case."""

import math

import numpy as np

from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure, dual, slack
from kernellab.course.figures.common import ORIGIN, few_points, point_handles, steady_box
from kernellab.course.figures.lines import NOT_SEPARABLE, draw_classifier, draw_slacks
from kernellab.lab.jobs import Job
from kernellab.lab.session import Session
from kernellab.lab.tabs.hand import bound_of, side_of
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.data import SceneRow
from kernellab.scene.numbers import brief

CASES = {
    "zero": ("idle", "α = 0"),
    "positive": ("free", "α > 0"),
    "free": ("free", "0 < α < C"),
    "C": ("capped", "α = C"),
}
PLACES = {
    "beyond": "outside margin",
    "margin": "on its edge",
    "inside": "inside margin",
    "boundary": "on the boundary",
    "wrong": "misclassified",
}


def _listed(chosen: Array) -> str:
    """Return a phrase such as "Points 1, 2 and 4 have"."""
    *others, last = (str(row + 1) for row in np.flatnonzero(chosen))
    return f"Points {', '.join(others)} and {last} have" if others else f"Point {last} has"


def _case(row: int, label: float, alpha: float, margin: float, C: float) -> SceneRow:
    part, bound = CASES[bound_of(alpha, None if math.isinf(C) else C)]
    written = brief(margin)
    if written == "1" and margin != 1:  # only a point on the margin reads as 1
        written = f"{margin:.6g}"
    cells = [str(row + 1), brief(alpha), written, f"{bound}\n{PLACES[side_of(margin)]}"]
    return {"part": part, "cells": cells, "label": int(label)}


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points, C = few_points(settings, dual.MAX_POINTS), settings["C"]
    X, y, alpha = points.X, points.y, np.zeros(0)
    line = slack.best_line((yield from session.attempt(settings)))
    plot = dual.add_plot(scene, settings)
    draw_classifier(plot, line)
    rows: list[SceneRow] = [
        {"part": "", "cells": [str(k + 1), "–", "–", "no solution"], "label": int(label)}
        for k, label in enumerate(y)
    ]
    if line:
        alpha = np.abs((yield from session.trained(settings)).fit.weights)
        margins, capped = np.round(y * line(X), 6), alpha == C  # to the solver's tolerance
        draw_slacks(plot.part("sticks"), points, line, np.maximum(1 - margins, 0), aside=True)
        plot.part("idle").frames(X, alpha == 0, only_lit=True)
        plot.part("free").rings(X, (alpha > 0) & ~capped)
        plot.part("capped").rings(X, capped, dashed=True)
        rows = [_case(k, y[k], alpha[k], margins[k], C) for k in range(len(y))]
        scene.remark("line", "" if line.norm else slack.NO_BOUNDARY)
        scene.remark("pushing", f"{_listed(alpha)} α > 0." if alpha.any() else "")
        at_limit = f"{_listed(capped)} α = C." if capped.any() else "No α has reached C."
        scene.remark("limit", at_limit)
    else:
        scene.remark("line", NOT_SEPARABLE)
    w = line.w if line else ORIGIN
    dual.make_arrows(points, alpha, w, steady_box(settings)).draw(scene, plot)
    point_handles(plot, points, settings)
    if scene.shows("table"):
        scene.table("Each point’s KKT case", ["Point", "α", "y f(x)", "Case"], rows)


FIGURE = Figure(
    "The SVM's margin, with each point's Lagrange multiplier as an arrow",
    draw,
    {"line": "ink", "street": "green", "forces": "purple", "sticks": "red", "pushing": "ink",
     "limit": "ink", "table": "ink", "idle": "ink", "free": "green", "capped": "red"},
    needs=slack.SOFT_MARGIN,
    fit_measures={
        "stray_force": slack.linear_measure(
            "The outlier's multiplier",
            "α of the last point.",
            lambda trained, _: abs(trained.fit.weights[-1]),
        ),
    },
)  # fmt: skip
