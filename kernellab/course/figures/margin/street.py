"""The student's own line, measured against the points and against the widest margin."""

import math

import numpy as np

from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure, lines
from kernellab.course.figures.common import (
    ORIGIN,
    PROBE,
    coordinates,
    few_points,
    read_numbers,
    steady_box,
    unit,
)
from kernellab.course.figures.drawings import draw_probe
from kernellab.course.figures.margin import HARD_MARGIN
from kernellab.lab.formats import number, percent
from kernellab.lab.jobs import Job
from kernellab.lab.runs import Trained
from kernellab.lab.session import Session
from kernellab.lab.wire import Box, Settings
from kernellab.scene.builder import Scene
from kernellab.scene.numbers import signed

NEARLY = 0.97  # of the widest: about what a hand can do


def _clear_of(probe: Array, ends: Array, box: Box) -> Array:
    """Return the line's handles, slid along it if need be so that neither hides the point x."""
    gap, along = (box[1] - box[0]) / 9, unit(ends[1] - ends[0])
    moved = ends.copy()
    for k, inwards in enumerate((along, -along)):
        ahead, distance = float((probe - ends[k]) @ inwards), math.dist(probe, ends[k])
        if distance < gap:
            has_room = math.dist(*ends) > 3 * gap
            clearance = math.sqrt(gap**2 - distance**2 + ahead**2)
            moved[k] += inwards * (ahead + (clearance if has_room else -clearance))
    return moved


def _width_remark(width: float, widest: float | None) -> str:
    if not width or not widest:
        return "There is no margin while a point is on the wrong side."
    share = percent(min(np.floor(100 * width / widest + 1e-6), 100) / 100)
    praise = " Well done." if width >= NEARLY * widest else ""
    return f"Your margin is {share} as wide as the widest.{praise}"


def _primal_remark(violations: int, objective: float, least: float | None) -> str:
    if violations or not least:
        return "A point with a cross violates its constraint. Lengthen w, or move the line."
    if objective <= least / NEARLY**2:
        return f"Well done. No line that meets every constraint gets below {number(least)}."
    return "Every constraint is met. Can w be shorter?"


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points, box = few_points(settings, 200), steady_box(settings)
    outcome = yield from session.attempt(settings)
    best = lines.line_of(outcome) if isinstance(outcome, Trained) else None
    ends, probe = lines.read_ends(settings), read_numbers(settings, "probe", 2)
    line = lines.line_through(ends, settings["w_length"], points.X, points.y)
    margins, value = points.y * line(points.X), float(line(probe))
    wrong, violated, clearance = margins <= 0, margins < 1, float(margins.min())

    plot = scene.panel(box, points.axes, equal=True)
    lines.draw_sides(plot.part("sides"), line)
    if best:
        lines.draw_margin(plot.part("best"), best)
        lines.draw_line(plot.part("best"), best, 1)
    if clearance > 0:
        lines.draw_margin(plot.part("street"), line, clearance)
    lines.draw_margin(plot.part("edges"), line, named=True)
    lines.draw_line(plot.part("line"), line)
    plot.part("wrong").crosses(points.X, wrong)
    plot.part("broken").crosses(points.X, violated)
    plot.points(points.X, points.y, opacity=0.45 if scene.shows("probe") else 1)
    foot = line.nearest(ORIGIN)
    plot.part("w").arrows(foot, foot + line.w)
    plot.part("w").label(foot + line.w, "w", 0.2 * unit(line.w), size=1.2)
    plot.part("distance").line([probe, line.nearest(probe)], 1.8)
    draw_probe(plot.part("probe"), "probe", probe, f"x: f(x) = {signed(value)}")
    lines.line_handles(plot, _clear_of(probe, ends, box) if scene.shows("probe") else ends)

    width, widest = max(2 * clearance / line.norm, 0), best.width if best else None
    objective, least = line.objective, best.objective if best else None
    scene.reading("wrong", "Misclassified", wrong.sum())
    scene.reading("w", "w", coordinates(line.w))
    scene.reading("b", "b", round(line.b, 2) + 0)
    scene.reading("norm", "‖w‖", line.norm)
    scene.reading("probe", "f(x)", round(value, 2))
    scene.reading("distance", "Distance", round(abs(value) / line.norm, 2))
    scene.reading("street", "Width of this margin", width)
    scene.reading("edges", "Width 2/‖w‖", line.width)
    scene.reading("broken", "Constraints violated", violated.sum())
    scene.reading("objective", "½‖w‖²", objective)
    scene.reading("best", "The widest", widest)
    if not wrong.any():
        scene.remark("parted", "That line separates the classes. So do many others.")
    scene.remark("race", _width_remark(width, widest))
    scene.remark("primal", _primal_remark(int(violated.sum()), objective, least))


FIGURE = Figure(
    "Two classes of points, and a line of your own",
    draw,
    {"sides": "ink", "line": "ink", "wrong": "red", "w": "purple", "b": "ink", "probe": "ink",
     "norm": "purple", "distance": "green", "street": "purple", "edges": "purple",
     "broken": "red", "objective": "purple", "best": "green", "parted": "ink", "race": "ink",
     "primal": "ink"},
    needs=HARD_MARGIN,
    settings=(lines.LINE, PROBE, lines.W_LENGTH),
)  # fmt: skip
