"""The Lagrangian of the student's own line, for fixed multipliers, against its minimum."""

import numpy as np

from kernellab.course.figures import Figure, dual, lines
from kernellab.course.figures.common import steady_box
from kernellab.lab.formats import number
from kernellab.lab.jobs import Job
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene

NEAR = 0.1  # the distance from the best w, as a share of its length, that a hand can reach


def _hint(w: float, best: float, distance: float, lowest: float) -> str:
    """Say how to lower L, given the norms of w, of the best w, and of their difference."""
    if distance <= NEAR * best:
        return f"Well done. The minimum is {number(lowest)}, whatever b is."
    if abs(w - best) > distance / 2:
        return f"To lower L, make w {'shorter' if w > best else 'longer'}."
    return "To lower L, turn the line."


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points, alpha, _, typical = yield from dual.read_multipliers(session, settings)
    ends = lines.read_ends(settings)
    line = lines.line_through(ends, settings["w_length"], points.X, points.y)
    shortfalls = 1 - points.y * line(points.X)
    objective, terms = line.objective, float(alpha @ shortfalls)

    plot = dual.add_plot(scene, settings)
    lines.draw_classifier(plot, line)
    lines.draw_slacks(plot.part("sticks"), points, line, np.maximum(shortfalls, 0), aside=True)
    lines.draw_slacks(plot.part("spare"), points, line, np.minimum(shortfalls, 0), aside=True)
    dual.make_arrows(points, alpha, line.w, steady_box(settings), typical).draw(scene, plot)
    lines.line_handles(plot, ends)

    scene.reading("objective", "½‖w‖²", objective)
    scene.reading("fines", "Σα(1 − y f)", round(terms, 6))
    scene.reading("value", "The Lagrangian L", round(objective + terms, 6))
    if abs(alpha @ points.y) > 1e-9 * alpha.sum():
        scene.remark("lowest", "Σαy is not 0, so changing b lowers L without limit.")
    else:
        best = (alpha * points.y) @ points.X
        length, distance = float(np.linalg.norm(best)), float(np.linalg.norm(line.w - best))
        lowest = float(alpha.sum()) - length**2 / 2
        scene.remark("lowest", _hint(line.norm, length, distance, lowest))


FIGURE = Figure(
    "A line of your own among points with fixed multipliers, and its Lagrangian",
    draw,
    {"line": "ink", "street": "purple", "forces": "purple", "sticks": "red", "spare": "green",
     "objective": "purple", "fines": "red", "value": "ink", "lowest": "ink"},
    needs=dual.HARD_MARGIN,
    settings=(dual.PUSHES, lines.LINE, lines.W_LENGTH),
)  # fmt: skip
