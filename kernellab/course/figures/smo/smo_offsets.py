"""The values of b that each point's KKT condition allows, and the pair that disagrees most."""

import numpy as np

from kernellab.course.figures import Figure, smo
from kernellab.course.figures.lines import Hyperplane, draw_classifier
from kernellab.course.figures.smo import SUBSCRIPTS, Multipliers
from kernellab.lab.data.points import Points
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import count, number
from kernellab.lab.readouts import Readout
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.layout import column, row

REACH = 1.0  # of the axis for b
TOLERANCE = 0.01  # within which a KKT condition counts as met
OFFSET = Setting("smo_offset", "b", "number", 0.0, "figure", "", -REACH, REACH, 0.01, control="")
MORE_STEPS = Setting(
    "smo_more_steps", "Further steps", "integer", 0, "figure",
    "How many more steps are taken, each on the maximal violating pair.", 0, 12, 1,
)  # fmt: skip


def _after_steps(settings: Settings) -> tuple[Points, Multipliers, list[int]]:
    """Step on point 1 and point j, and then take any further steps. Also return the last pair."""
    points, start, j = smo.read_start(settings)
    now, pair = start.stepped(0, j), (0, j)
    for _ in range(settings[MORE_STEPS.key]):
        if _violation(now) > TOLERANCE:
            now = now.stepped(*(pair := now.worst_pair()))
    return points, now, [*pair]


def _violation(now: Multipliers) -> float:
    least, greatest = now.bounds
    return max(float(least.max() - greatest.min()), 0)


def _verdict(now: Multipliers) -> str:
    if _violation(now) <= TOLERANCE:
        return f"One b meets every KKT condition, to within {TOLERANCE}. SMO stops."
    i, j = now.worst_pair()
    high, low = (number(round(value, 2)) for value in now.offsets[[i, j]].tolist())
    return f"Point {i + 1} needs b ≥ {high}, but point {j + 1} needs b ≤ {low}. This pair is next."


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    points, now, pair = _after_steps(settings)
    offsets, (least, greatest), n = now.offsets, now.bounds, len(now.y)
    worst, violation = [*now.worst_pair()], _violation(now)
    # Unless the student sets it, b lies midway between the two points that disagree most.
    b = settings[OFFSET.key] if scene.shows("offset") else float(offsets[worst].mean())

    plot = smo.add_points(scene, points)
    draw_classifier(plot, Hyperplane((now.alpha * now.y) @ points.X, b))
    plot.part("pair").frames(points.X, pair)
    plot.part("worst").frames(points.X, worst if violation > TOLERANCE else [])
    smo.draw_points(plot, points, now.alpha)
    if not scene.shows("offsets"):
        return

    reach, rows = max(REACH, 1.1 * np.abs(offsets).max()), -np.arange(n)
    names = {float(-k): f"Point {k + 1}" for k in range(n)}
    chart = scene.panel((-reach, reach, 0.4 - n, 1.1), ("b", ""), y_ticks=names)
    # On a phone the chart comes last, so that it is next to the slider that changes it.
    scene.arrange(row(plot, chart), narrow=column(plot, chart))
    places = np.column_stack([offsets, rows])
    left, right = (np.column_stack([np.full(n, end), rows]) for end in (-reach, reach))
    chart.coloured("line").segments(left, right, 0.5)
    if violation > TOLERANCE:
        chart.part("worst").rectangles((greatest.min(), least.max(), 0.4 - n, 1.1), 0.1)
        chart.part("worst").frames(places, worst)
    else:
        chart.part("allowed").vertical(float(offsets[worst].mean()), 1.4)
    for side, is_open in (-1, np.isinf(least)), (1, np.isinf(greatest)):
        ends = np.column_stack([np.full(n, 0.97 * side * reach), rows])
        chart.part("allowed").arrows(places[is_open], ends[is_open], 2)
    chart.part("pair").frames(places, pair)
    chart.part("offsets").points(places, now.y)
    chart.part("offsets").label(places, [f"b{SUBSCRIPTS[k]}" for k in range(n)], (1.1, 0.6))

    pen = chart.part("offset")
    pen.vertical(b, 1.4)
    pen.handle(OFFSET.key, (b, 0.7), "The intercept b", lambda to: to[0], step=0.01, says=number(b))

    on_edge = np.flatnonzero(np.abs(offsets - b) <= TOLERANCE) + 1
    scene.reading("offset", "b", b)
    scene.reading("on_edge", "Points on their edge", ", ".join(map(str, on_edge)))
    scene.reading("worst", "Largest violation", round(violation, 3))
    scene.remark("worst", _verdict(now))


def _on_edge(settings: Settings) -> int:
    _, now, pair = _after_steps(settings)
    return int(np.count_nonzero(np.abs(now.offsets - now.offsets[pair[1]]) <= TOLERANCE))


FIGURE = Figure(
    "A few points after a step of SMO, and the value of b that each of them needs",
    draw,
    {"line": "ink", "street": "purple", "pair": "purple", "offsets": "ink", "offset": "purple",
     "allowed": "green", "worst": "red", "on_edge": "ink"},
    needs=smo.LINEAR,
    settings=(smo.START, smo.PARTNER, OFFSET, MORE_STEPS),
    run_measures={
        "smo_on_edge": Readout(
            "Points on their edge",
            "How many are on their edge of the margin, when b puts the last step's point j there.",
            count,
            lambda run: _on_edge(run.settings),
        ),
        "smo_violation": Readout(
            "Largest violation",
            "The highest lower limit on b, minus the lowest upper limit. It is 0 at the optimum.",
            number,
            lambda run: _violation(_after_steps(run.settings)[1]),
        ),
    },
)  # fmt: skip
