"""One step of SMO: the box of a pair of multipliers, the line through it, and the dual along it."""

from collections.abc import Callable
from typing import Any

import numpy as np

from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure, smo
from kernellab.course.figures.common import read_numbers
from kernellab.course.figures.smo import SUBSCRIPTS, Multipliers, PairProblem
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import number
from kernellab.lab.readouts import Readout
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import SQUARE, Scene
from kernellab.scene.layout import column, row
from kernellab.scene.numbers import brief
from kernellab.scene.pen import Pen

# Both are changes from `smo_start`, as shares of C. Only the second keeps Σαy = 0.
FREE_MOVE = Setting(
    "smo_free_move", "Change in αⱼ and α₁", "text", "", "figure", high=50, control=""
)
MOVE = Setting("smo_move", "Change in αⱼ", "number", 0.0, "figure", "", -1, 1, 0.01, control="")
LEFT, RIGHT = -0.35, 1.45  # of the axis for αⱼ, as shares of C
STEP = 0.01  # of a handle, as a share of C


def _ticks(C: float) -> dict[float, str]:
    return {0: "0", C / 2: number(C / 2), C: f"C = {number(C)}"}


def _draw_box(scene: Scene, start: Multipliers, j: int, problem: PairProblem) -> Pen:
    """Draw the box with αⱼ across and α₁ up, and the line on which Σαy = 0."""
    C, is_alone = start.C, not scene.shows("parabola")
    box = C * np.array([-0.15, 1.15, -0.15, 1.15] if is_alone else [LEFT, RIGHT, -0.2, 1.35])
    axes, ticks = (f"α{SUBSCRIPTS[j]}", "α₁"), _ticks(C)
    up, shape = (ticks, SQUARE) if is_alone else ({0: "0", C: "C"}, None)
    plot = scene.panel(box.tolist(), axes, aspect=shape, x_ticks=ticks, y_ticks=up)

    def on_line(*values: float) -> Array:
        return np.array([start.moved(0, j, value).alpha[[j, 0]] for value in values])

    plot.part("box").rectangles((0, C, 0, C), 0.08, 0.8)
    pen = plot.part("constraint")
    pen.line(on_line(-C, 2 * C), 0.8, dashed=True)
    pen.line(ends := on_line(problem.low, problem.high), 2.2)
    if is_alone:
        pen.label(0.25 * ends[0] + 0.75 * ends[1], "Σαy = 0", (1, 0.6 * start.y[0] * start.y[j]))
    feet = np.array([(problem.low, box[2]), (problem.high, box[2])])
    plot.part("limits").segments(ends, feet, 0.8, dashed=True)
    if is_alone:
        plot.part("limits").label(feet, ["L", "H"], [(-0.4, 0.4), (0.4, 0.4)], size=1.15)
    if LEFT * C < problem.unclipped < RIGHT * C:
        plot.part("maximum").dots(on_line(problem.unclipped), 0.3)
    plot.soft.dots(start.alpha[[j, 0]], 0.25)
    plot.soft.label(start.alpha[[j, 0]], "start", (-1, 0.7), bold=False)
    return plot


def _draw_parabola(scene: Scene, start: Multipliers, j: int, problem: PairProblem) -> Pen:
    """Draw D along the line, on the same horizontal axis as the box."""
    C, middle = start.C, np.clip(problem.unclipped, LEFT * start.C, RIGHT * start.C)

    def dual(value: Any) -> Any:
        change = value - problem.start
        return start.dual + problem.slope * change - problem.eta * change**2 / 2

    xs, allowed = np.linspace(LEFT * C, RIGHT * C, 73), np.linspace(problem.low, problem.high, 37)
    top, bottom = dual(middle), dual(allowed).min()
    spare = 0.3 * (top - bottom) or 1
    box = xs[0], xs[-1], bottom - spare, top + spare
    axes = f"α{SUBSCRIPTS[j]}", "D on the line"
    plot = scene.panel(box, axes, x_ticks=_ticks(C), part="parabola")
    plot.curve(xs, dual(xs), 0.8, dashed=True)
    plot.curve(allowed, dual(allowed), 2.2)
    for name, value, side in ("L", problem.low, -1), ("H", problem.high, 1):
        plot.part("limits").vertical(value, 0.8, dashed=True)
        plot.part("limits").label((value, box[2]), name, (0.4 * side, 0.4), size=1.15)
    if middle == problem.unclipped:
        plot.part("maximum").dots((middle, top), 0.3)
        plot.part("maximum").label((middle, top), "maximum", (0, 0.6))
    return plot


def _verdict(problem: PairProblem, now: float, C: float) -> str:
    if abs(now - problem.clipped) > 1.5 * STEP * C:
        return ""
    if problem.clipped == problem.unclipped:
        return "This is the maximum of the parabola, and it is inside the box."
    return "The maximum is outside the box, so the step is clipped here."


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    points, start, j = smo.read_start(settings)
    problem, C, pair = start.pair_problem(0, j), start.C, [j, 0]
    value = np.clip(problem.start + C * settings[MOVE.key], problem.low, problem.high)
    alpha = start.moved(0, j, value).alpha
    on_line = alpha[pair]
    alpha[pair] = np.clip(on_line + C * read_numbers(settings, FREE_MOVE.key, 2, 1), 0, C)
    now = start._replace(alpha=alpha)

    plot = smo.add_points(scene, points)
    plot.part("pair").frames(points.X, pair)
    smo.draw_points(plot, points, alpha)
    box, says = _draw_box(scene, start, j, problem), f"α{SUBSCRIPTS[j]} = {brief(alpha[j])}"

    def along_line(to: Array) -> float:
        return round((np.clip(to[0], problem.low, problem.high) - problem.start) / C, 2)

    def anywhere(to: Array) -> Array:
        return np.round((np.clip(to, 0, C) - on_line) / C / (5 * STEP)) * 5 * STEP

    pen, name, step = box.part("pair"), "The pair of multipliers", STEP * C
    pen.dots(alpha[pair], 0.42)
    pen.handle(MOVE.key, alpha[pair], name, along_line, step=step, says=says)
    both = f"α₁ = {brief(alpha[0])}, {says}"
    pen.handle(FREE_MOVE.key, alpha[pair], f"{name}, freely", anywhere, step=5 * step, says=both)
    if scene.shows("parabola"):
        graph, at = _draw_parabola(scene, start, j, problem), (alpha[j], now.dual)
        graph.part("pair").dots(at, 0.42)
        graph.part("pair").handle(MOVE.key, at, "The dual", along_line, step=step, says=says)
        scene.arrange(row(plot, column(box, graph), shares=(2, 3)), column(box, graph, plot))
        scene.paper = (6.5, 3.4)
    else:
        scene.arrange(row(plot, box, shares=(2, 3)), column(box, plot, shares=(3, 2)))

    balance = round(float(alpha @ start.y), 6)
    scene.reading("balance", "Σαy", balance)
    scene.remark("balance", f"The constraint Σαy = 0 is {'violated' if balance else 'satisfied'}.")
    scene.reading("parabola", "The dual D(α)", now.dual, lambda value: f"{value:.3f}")
    scene.reading("errors", f"E₁ − E{SUBSCRIPTS[j]} at the start", start.y[j] * problem.slope)
    scene.reading("eta", "η", problem.eta)
    scene.remark("verdict", _verdict(problem, alpha[j], C))


def _measure(label: str, meaning: str, of: Callable[[Multipliers, int], float]) -> Readout:
    return Readout(label, meaning, number, lambda run: float(of(*smo.read_start(run.settings)[1:])))


FIGURE = Figure(
    "A pair of multipliers in their box, and the line on which the constraint holds",
    draw,
    {"pair": "purple", "box": "ink", "constraint": "green", "limits": "red", "parabola": "green",
     "maximum": "ink", "balance": "green", "errors": "ink", "eta": "ink", "verdict": "ink"},
    needs=smo.LINEAR,
    settings=(smo.START, smo.PARTNER, MOVE, FREE_MOVE),
    run_measures={
        "smo_line_slope": _measure(
            "Slope of the line",
            "The change in α₁ that keeps Σαy = 0 when αⱼ rises by 1.",
            lambda start, j: -start.y[0] * start.y[j],
        ),
        "smo_unclipped": _measure(
            "αⱼ before clipping",
            "Where the dual is highest on the whole line.",
            lambda start, j: start.pair_problem(0, j).unclipped,
        ),
        "smo_new_second": _measure(
            "αⱼ after the step", "After clipping.", lambda start, j: start.stepped(0, j).alpha[j]
        ),
        "smo_new_first": _measure(
            "α₁ after the step", "After clipping.", lambda start, j: start.stepped(0, j).alpha[0]
        ),
    },
)  # fmt: skip
