"""A whole run of SMO from α = 0: the classifier after each step, and the duality gap."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from kernellab.core.expansion import Expansion
from kernellab.core.smo import roles
from kernellab.core.support.arrays import Array
from kernellab.core.support.draws import Draws
from kernellab.course.figures import Figure, smo
from kernellab.course.figures.common import grid_values, near_points
from kernellab.course.figures.drawings import draw_support
from kernellab.course.figures.infinite import RBF_SVM, add_plot, nodes_for
from kernellab.course.figures.smo import Multipliers
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import number, percent
from kernellab.lab.jobs import Job
from kernellab.lab.kernels import make_kernel
from kernellab.lab.readouts import Readout, Value
from kernellab.lab.session import Session
from kernellab.lab.settings import run_key
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.layout import row
from kernellab.scene.pen import Pen

MAX_POINTS = 60
MAX_STEPS = 60  # that are drawn
MAX_TRIES = 10_000  # of pairs in one run
STOPPING_GAP = 0.01  # as a share of the primal objective
STEPS = Setting(
    "smo_steps", "Steps", "integer", 1, "figure", "How many steps have been taken.", 1, MAX_STEPS, 1
)
RULE = Setting(
    "smo_rule", "Pair", "choice", "worst", "figure", "How the pair for each step is chosen.",
    choices={"worst": "Maximal violating", "random": "Random"},
)  # fmt: skip


class State(NamedTuple):
    """Where a run stands after one step."""

    alpha: Array
    b: float
    primal: float
    dual: float
    pair: tuple[int, int]

    @property
    def gap(self) -> float:
        return (self.primal - self.dual) / self.primal


def _state(now: Multipliers, pair: tuple[int, int]) -> State:
    """b lies midway between the two points that disagree most. Any b gives an upper bound."""
    offsets, squared_norm = now.offsets, now.squared_norm
    b = float(offsets[[*now.worst_pair()]].mean())
    slack = float(np.maximum(now.y * (offsets - b), 0).sum())
    return State(now.alpha, b, squared_norm / 2 + now.C * slack, now.dual, pair)


def history(settings: Settings) -> Job[list[State]]:
    """Return the state after each step, until the duality gap is small or the tries run out."""
    now = smo.all_zero(near_points(settings, MAX_POINTS), settings | RBF_SVM)
    n, states = len(now.y), list[State]()
    first, further = Draws(settings["seed"], stream=20).uniform(2 * MAX_TRIES).reshape(2, -1)
    for k in range(MAX_TRIES):
        i = int(first[k] * n)
        pair = i, (i + 1 + int(further[k] * (n - 1))) % n
        pair = now.worst_pair() if settings[RULE.key] == "worst" else pair
        before, now = now, now.stepped(*pair)
        is_same = now is before and states
        states.append(states[-1]._replace(pair=pair) if is_same else _state(now, pair))
        if states[-1].gap <= STOPPING_GAP:
            break
        if k % 100 == 99:
            yield None
    return states


def _draw_objectives(scene: Scene, states: list[State], taken: int) -> Pen:
    """Draw both objectives up to the step `taken`, on axes that hold the whole run."""
    steps, state = np.arange(1, taken + 1), states[taken - 1]
    last, top = max(min(len(states), MAX_STEPS), 2), max(one.primal for one in states[:MAX_STEPS])
    # Before the primal is shown, the axis gives no hint of it.
    top = top if scene.shows("primal") else 2 * states[-1].primal
    graph = scene.panel((0, 1.04 * last, 0, 1.08 * top), ("Steps", "Objective"))
    graph.part("gap").line([(taken, state.dual), (taken, state.primal)], 2.5)
    for part, name, side in ("primal", "Primal P", 1), ("dual", "Dual D", -1):
        pen, values = graph.part(part), [getattr(one, part) for one in states[:taken]]
        pen.curve(steps, values, 1.6)
        pen.dots((taken, values[-1]))
        pen.label((taken, values[-1]), name, (0, 0.9 * side))
        scene.reading(part, name, values[-1])

    def step_at(to: Array) -> float:
        return min(round(to[0]), last)

    at, says = (taken, state.dual), f"step {taken}"
    graph.part("dual").handle(STEPS.key, at, "The latest step", step_at, step=1, says=says)
    return graph


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points, rule = near_points(settings, MAX_POINTS), settings[RULE.key]
    key = run_key(settings), settings["seed"]
    states = yield from session.remember(f"SMO, {rule}", key, lambda: history(settings))
    taken = min(settings[STEPS.key], len(states))
    state, X, C = states[taken - 1], points.X, settings["C"]
    f = Expansion(make_kernel(settings), X, state.alpha * points.y, state.b)
    values, box = yield from grid_values(f, points, nodes_for(points, settings["gamma"]))

    plot = add_plot(scene, points)
    plot.part("boundary").decision(values, box)
    draw_support(plot.part("support"), X, roles(state.alpha, C))
    plot.part("pair").line(X[[*state.pair]], 1.6)
    plot.part("pair").frames(X, [*state.pair])
    plot.points(X, points.y)
    if scene.shows("dual"):
        scene.arrange(row(plot, _draw_objectives(scene, states, taken), shares=(5, 4)))

    scene.reading("support", "Points with α > 0", int(np.count_nonzero(state.alpha)))
    scene.reading("gap", "Gap (P − D)/P", state.gap, percent)
    needed = len(states) if states[-1].gap <= STOPPING_GAP else f"over {MAX_TRIES:,}"
    scene.reading("needed", "Steps needed", needed)
    if state.gap <= STOPPING_GAP:
        text = f"SMO stops after step {taken}: the dual is within 1% of its maximum."
        scene.remark("boundary", text)


def _measure(label: str, meaning: str, of: Callable[[list[State]], float]) -> Readout:
    def measure(run: Any) -> Job[Value]:
        return of((yield from history(run.settings)))

    return Readout(label, meaning, number, measure)


def _rises(values: list[float]) -> int:
    return int(np.count_nonzero(np.diff(values) > 0))


FIGURE = Figure(
    "An SVM part of the way through training by SMO",
    draw,
    {"boundary": "ink", "support": "ink", "pair": "purple", "dual": "purple", "primal": "green",
     "gap": "red", "needed": "ink"},
    needs=RBF_SVM,
    settings=(STEPS, RULE),
    run_measures={
        "smo_steps_needed": _measure("Steps needed", "Until the duality gap is at most 1%.", len),
        "smo_primal_rises": _measure(
            "Steps that raise the primal",
            "How many steps of the run make the primal objective larger.",
            lambda states: _rises([one.primal for one in states]),
        ),
        "smo_primal_ratio": _measure(
            "Last primal over first",
            "The primal objective after the last step, divided by that after the first.",
            lambda states: states[-1].primal / states[0].primal,
        ),
    },
)  # fmt: skip
