"""Points on a line mapped to (x, x²), and the thresholds that a straight line there makes below."""

import math

import numpy as np

from kernellab.course.figures import Figure, lines
from kernellab.course.figures.lift import RISE, intervals, points_on_line
from kernellab.lab.formats import number
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene


def sign_changes(a: float, b: float, c: float) -> list[float]:
    """Return where ax² + bx + c changes sign. This form keeps its digits when a is nearly 0."""
    if (discriminant := b * b - 4 * a * c) <= 0:
        return []
    q = -(b + math.copysign(math.sqrt(discriminant), b)) / 2
    return sorted([c / q, q / a] if a else [c / q])


def _describe_cuts(cuts: list[float]) -> str:
    places = " and ".join(f"x = {number(round(cut, 2))}" for cut in cuts)
    if len(cuts) == 2:
        return f"Two thresholds, at {places}."
    return f"One threshold in the picture, at {places}." if cuts else "No threshold in the picture."


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    points, x, reach = points_on_line(settings)
    rise, ends = settings["rise"], lines.read_ends(settings)
    X, y = np.column_stack([x, rise * x**2]), points.y
    line = lines.line_through(ends, 1, X, y)
    wrong, (w1, w2) = y * line(X) <= 0, line.w.tolist()
    cuts = [cut for cut in sign_changes(w2 * rise, w1, line.b) if abs(cut) < reach]

    plot = scene.panel((-reach, reach, -0.14 * reach**2, 0.86 * reach**2), ("x", "Height"))
    lines.draw_sides(plot.part("line"), line)
    lines.draw_line(plot.part("line"), line)
    for start, end, label in intervals(lambda t: w1 * t + w2 * rise * t * t + line.b, cuts, reach):
        plot.part("cuts").of_class(label).line([(start, 0), (end, 0)], 11, opacity=0.3)
    plot.part("ground").soft.horizontal(0, 1)
    plot.part("ground").points(X * [1, 0], y, opacity=0.4)
    along = np.linspace(-reach, reach, 61)
    plot.part("heights").curve(along, rise * along**2)
    plot.part("heights").segments(X, X * [1, 0], 0.35)
    pen, crossings = plot.part("cuts"), np.column_stack([cuts, rise * np.square(cuts)])
    feet = crossings * [1, 0]
    pen.segments(crossings, feet, dashed=True)
    pen.dots(crossings, 0.29)
    pen.segments(feet, feet, 2.4, by=[(0, -0.8), (0, 0.8)])
    pen.label(feet, ["threshold"] * len(cuts), (0, -1))
    plot.part("wrong").crosses(X, wrong)
    plot.points(X, y)
    lines.line_handles(plot, ends)

    scene.reading("wrong", "Misclassified", wrong.sum())
    if rise == 1:
        scene.remark("risen", "Every point is now at the height x², on a parabola.")
    if not wrong.any():
        scene.remark("parted", "Well done. One straight line separates the classes.")
    scene.remark("cuts", _describe_cuts(cuts))


FIGURE = Figure(
    "Points on a line, lifted to a parabola",
    draw,
    {"ground": "ink", "heights": "green", "risen": "ink", "line": "ink", "wrong": "red",
     "parted": "ink", "cuts": "purple"},
    settings=(RISE, lines.LINE),
)  # fmt: skip
