"""The SVM's own forces, and each point's KKT case. They are exact, as in the tab By hand."""

from typing import TypedDict

import numpy as np

from kernellab.core.support.arrays import Array
from kernellab.lab.by_hand.solving import optimum, pose
from kernellab.lab.figures.dual.scene import MOST_FORCES, ForceScene, force_scene, usual_force
from kernellab.lab.figures.lines import Straight
from kernellab.lab.figures.margin.widest import NO_STREET
from kernellab.lab.figures.replies import few_points
from kernellab.lab.figures.slack.costs import best_line
from kernellab.lab.figures.slack.scene import NO_LINE
from kernellab.lab.jobs import Job
from kernellab.lab.session import Session
from kernellab.lab.tabs.hand import Bound, Side, bound_of, side_of
from kernellab.lab.wire import Settings


class PointCase(TypedDict):
    margin: float  # y f(x)
    bound: Bound
    side: Side


class ForcesData(ForceScene):
    cases: list[PointCase]


def _listed(chosen: Array | list[bool]) -> str:
    """Such as "Points 1, 2 and 4"."""
    *others, last = (str(row + 1) for row in np.flatnonzero(chosen))
    return f"Points {', '.join(others)} and {last}" if others else f"Point {last}"


def draw(session: Session, settings: Settings) -> Job[ForcesData]:
    points = few_points(settings, MOST_FORCES)
    if not best_line((yield from session.attempt(settings))):
        scene = force_scene(settings, points, None, np.zeros(0), 1)
        return {**scene, "cases": [], "remarks": {"line": NO_STREET}}
    trained = yield from session.trained(settings)
    exercise = pose(trained.kernel, points.X, points.y)
    best = yield from optimum(exercise, settings["C"], np.abs(trained.fit.weights))
    alpha = np.array(best.alpha, dtype=float)
    w = (alpha * points.y) @ points.X if best.squared_norm else np.zeros(2)
    capped = [one == best.C for one in best.alpha]
    return {
        **force_scene(settings, points, Straight(w, float(best.b)), alpha, usual_force(alpha)),
        "cases": [
            {"margin": float(margin), "bound": bound_of(one, best.C), "side": side_of(margin)}
            for one, margin in zip(best.alpha, best.margins, strict=True)
        ],
        "remarks": {
            "pushing": f"{_listed(alpha)} push.",
            "line": "" if w.any() else NO_LINE,
            "limit": f"{_listed(capped)} can push no harder."
            if any(capped)
            else "No force has reached C.",
        },
    }
