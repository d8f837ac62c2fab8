"""φ(x)·φ(z) worked out term by term: with explicit features, and as (x·z)²."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from kernellab.core.support.arrays import Array
from kernellab.course.figures import Figure
from kernellab.course.figures.common import ORIGIN, read_numbers, replaced, square_box, unit
from kernellab.course.figures.trick import QUADRATIC
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import number
from kernellab.lab.readouts import Readout
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import NEARLY_SQUARE, Scene
from kernellab.scene.layout import column, row
from kernellab.scene.pen import Pen

PAIR = Setting("x_and_z", "Points x and z", "text", "1,2,3,1", "figure", high=100, control="")
REACH, STEP = 3, 0.5  # round steps keep the working easy to follow
# The working is ruled in units of its own lettering, with y downwards.
WIDTH, HEIGHT, COLUMNS, TOTAL = 25.2, 16.5, np.array([7.4, 12, 16.6]), 19.1


def read_pair(settings: Settings) -> Array:
    """Return x and z, to one decimal, so that every number in the working can be written whole."""
    return read_numbers(settings, "x_and_z", 4, REACH).round(1).reshape(2, 2)


def lifted_dot(settings: Settings) -> float:
    phi_x, phi_z = QUADRATIC.features(read_pair(settings))
    return round(float(phi_x @ phi_z), 4) + 0


def _exact(value: float) -> str:
    return f"{round(float(value), 4) + 0:.8g}".replace("-", "−")


def _factor(value: float) -> str:
    return f"({_exact(value)})" if round(value, 4) < 0 else _exact(value)


def _features(phi: Array) -> list[str]:
    roots = _exact(phi[1] / 2**0.5)
    middle = {"0": "0", "1": "√2", "−1": "−√2"}.get(roots, f"{roots}√2")
    return [_exact(phi[0]), middle, _exact(phi[2])]


def _write(pen: Pen, y: float, texts: Sequence[str], xs: Array = COLUMNS, size: float = 1) -> None:
    places = [(x, -y) for x in xs[: len(texts)]]
    pen.text(places, texts, fit=(WIDTH, size / 0.75), size=1.25)


def _write_left(pen: Pen, x: float, y: float, text: str, bold: bool = False) -> None:
    pen.text((x, -y), text, fit=(WIDTH, 1 / 0.75), align="start", size=1.25, bold=bold)


def _sum(pen: Pen, y: float, name: str, terms: Sequence[str], total: float | None = None) -> None:
    """Write one line of the working: its name, its terms and, if they are added, their total."""
    _write_left(pen, 0, y, name)
    _write(pen, y, terms)
    if total is not None:
        _write(pen, y, ["+"] * (len(terms) - 1), (COLUMNS[1:] + COLUMNS[:-1]) / 2)
        _write_left(pen, TOTAL, y, f"= {_exact(total)}", bold=True)


def _draw_working(scene: Scene, pair: Array, height: float) -> Pen:
    (x, z), (phi_x, phi_z) = pair, QUADRATIC.features(pair)
    a, b = x * z
    board = scene.panel((0, WIDTH, -height, 0), aspect=(WIDTH / height,) * 2, framed=False)
    pen = board.part("long")
    _write_left(pen, 0, 0.7, "With explicit features", bold=True)
    _write(pen.soft, 2.1, ["x₁²", "√2 x₁x₂", "x₂²"])
    _sum(pen.part("x"), 3.6, "φ(x)", _features(phi_x))
    _sum(pen.part("z"), 5.1, "φ(z)", _features(phi_z))
    pen.horizontal(-6)
    _sum(pen, 7, "φ(x)·φ(z)", [*map(_exact, phi_x * phi_z)], phi_x @ phi_z)
    pen = board.part("short")
    _write_left(pen, 0, 9.6, "With the kernel", bold=True)
    _sum(pen, 11.2, "x·z", [_exact(a), _factor(b)], x @ z)
    _sum(pen, 12.9, "(x·z)²", [f"{_factor(x @ z)}²"], (x @ z) ** 2)
    pen, expanded = board.part("terms"), [a * a, 2 * a * b, b * b]
    boxes = [(at - 1.95, at + 1.95, -y - 0.7, -y + 0.7) for y in (7, 15.6) for at in COLUMNS]
    pen.soft.rectangles(boxes, 0, 0.5)
    _write(pen.soft, 14.3, ["(x₁z₁)²", "2(x₁z₁)(x₂z₂)", "(x₂z₂)²"], size=0.7)
    _sum(pen, 15.6, "expanded", [*map(_exact, expanded)], sum(expanded))
    return board


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    x, z = pair = read_pair(settings)
    plot = scene.panel(square_box(REACH + 0.6), ("x₁", "x₂"), equal=True, aspect=NEARLY_SQUARE)
    rulings = np.array([[(k, -6), (k, 6)] for k in range(-5, 6)])
    plot.coloured("line").line([*rulings, *rulings[..., ::-1]], 0.5)
    plot.soft.line([rulings[5], rulings[5, :, ::-1]], 0.4)
    if x.any() and z.any() and abs(x @ z) < 1e-9:  # the mark of a right angle
        plot.line([ORIGIN] * 3, 0.7, by=[unit(x), unit(x) + unit(z), unit(z)])

    def moved(k: int, to: Array) -> Array:
        return replaced(pair, k, np.clip(STEP * np.round(to / STEP), -REACH, REACH))

    for k, name in enumerate("xz"):
        pen, (across, up) = plot.part(name), pair[k]
        pen.arrows(ORIGIN, pair[k], 1.8)
        pen.label(pair[k], f"{name} = ({number(across)}, {number(up)})", (0, 1 if up >= 0 else -1))
        pen.handle("x_and_z", pair[k], f"The point {name}", partial(moved, k), step=STEP)

    if scene.shows("short", "terms"):
        working = _draw_working(scene, pair, HEIGHT)
        scene.arrange(row(plot, working, shares=(2, 3)), narrow=column(plot, working))
    elif scene.shows("long"):
        scene.arrange(column(plot, _draw_working(scene, pair, HEIGHT / 2), shares=(2, 1)))
        scene.paper, scene.is_compact = (3.3, 3.3), True

    long, short = lifted_dot(settings), QUADRATIC.values(x[None], z[None]).item()
    if not long and np.any(x * z):
        scene.remark("sign", "The middle product cancels the other two.")
    elif np.prod(x * z) < 0:
        scene.remark("sign", "The middle product is negative, but the sum is not.")
    scene.remark("agree", f"The features give {_exact(long)}, and the kernel {_exact(short)}.")


FIGURE = Figure(
    "Two points, and the inner product of their features worked out in two ways",
    draw,
    {"x": "ink", "z": "ink", "long": "purple", "short": "green", "terms": "ink", "sign": "ink",
     "agree": "ink"},
    settings=(PAIR,),
    run_measures={
        "lifted_dot": Readout(
            "φ(x)·φ(z)",
            "For the points x and z, with the three features of degree 2.",
            number,
            lambda run: lifted_dot(run.settings),
        ),
    },
)  # fmt: skip
