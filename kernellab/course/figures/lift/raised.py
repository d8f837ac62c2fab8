"""Points raised to a height that the student types, and the plane that best separates them there.

The height is parsed as a kernel's formula is, and never run.
"""

import math
import re
from itertools import takewhile

import numpy as np

from kernellab.core.formula import OPERATIONS
from kernellab.core.safeguards.errors import FormulaError, NotSeparableError
from kernellab.core.support.arrays import Array
from kernellab.core.support.tokens import tokens
from kernellab.core.syntax import FUNCTIONS, Node, parse
from kernellab.course.figures import Figure, lift
from kernellab.course.figures.common import near_points
from kernellab.course.figures.turntable import CAMERA
from kernellab.lab.data.points import Points
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import count, number
from kernellab.lab.jobs import Job
from kernellab.lab.readouts import Readout, Value
from kernellab.lab.runs import Run
from kernellab.lab.session import Session
from kernellab.lab.settings import run_key
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene

THIRD = Setting("third", "Height", "text", "x1^2", "figure", high=100, control="")
SUGGESTIONS = ("x1 * x2", "cos(2 * x2)", "x1^2 + x2^2", "abs(x1) + abs(x2)")
MAX_NAME_LENGTH = 24  # of a formula that is written along its axis
NAMES = ("x1", "x2", "x", "e", *FUNCTIONS)
MAX_HEIGHT = 1e12
ROUNDING = 1e-9  # heights that differ by less than this share of their size are level
# The parser's advice is about two points, x and z. A height has only one.
ADVICE = {
    "this gives a vector, not a number. Use dot or norm": "x has two coordinates. Use x1 and x2",
    "dot(x, z)": "dot(x, x)",
    "norm(x - z)": "norm(x)",
    "x·z": "x·x",
}


def read_height(text: str) -> Node:
    """Return the formula's tree, or raise a `FormulaError` that points at the mistake."""
    if not text.strip():
        raise FormulaError("Type a height, such as x1^2.")
    for token in takewhile(lambda token: token.symbol, tokens(text)):
        is_name = token.kind == "name" or (token.kind == "superscript" and "d" in token.symbol)
        if is_name and token.symbol not in NAMES:
            cure = "Use x1 and x2, with + - * / ^, sqrt, abs, exp, sin or cos."
            raise FormulaError(f"“{token.typed[:12]}” is not known. {cure}", token.position)
    try:
        return parse(text)
    except FormulaError as error:
        message = str(error).partition(": ")[2]
        for theirs, ours in ADVICE.items():
            message = message.replace(theirs, ours)
        raise FormulaError(message, error.position) from None


def heights(tree: Node, X: Array) -> Array:
    """Return the formula's value at each point."""
    names = {"x": X.T, "x1": X.T[:1], "x2": X.T[1:]}

    def value(node: Node) -> Array:
        if node.arguments:
            return OPERATIONS[node.symbol](*map(value, node.arguments))
        return names[node.symbol] if node.symbol in names else np.full((1, 1), float(node.symbol))

    with np.errstate(all="ignore"):
        values = value(tree)[0] + np.zeros(len(X))
    if not (fits := np.abs(values) <= MAX_HEIGHT).all():
        row = int(fits.argmin())
        x1, x2 = (number(round(one, 2)) for one in X[row].tolist())
        fault = "has no value" if np.isnan(values[row]) else "is too large to draw"
        raise FormulaError(f"This height {fault} at x1 = {x1}, x2 = {x2}.")
    return values


def spread(values: Array) -> float:
    """Return the range of the heights, or 0 if they differ only by rounding."""
    whole = float(np.ptp(values))
    return whole if whole > ROUNDING * max(np.abs(values).max(), 1) else 0.0


def bend(values: Array, X: Array) -> float:
    """Return how far the raised points are from one plane, as a share of their spread."""
    flat = np.column_stack([X, np.ones(len(X))])
    left = values - flat @ np.linalg.lstsq(flat, values, rcond=None)[0]
    return round(float(np.abs(left).max()) / (spread(values) or math.inf), 6)


def best_plane(text: str, points: Points, settings: Settings) -> Job[lift.Plane]:
    """Return the hard margin's plane if there is one, and otherwise the soft margin's at C = 1.

    The SVM sees the heights spread over four units, so that their own scale makes no difference.
    """
    tree = read_height(text)
    own = heights(tree, points.X)
    middle, scale = float(own.mean()), 4 / (spread(own) or math.inf)

    def phi(X: Array) -> Array:
        return np.column_stack([X, heights(tree, X)])

    def rescaled(X: Array) -> Array:
        return (phi(X) - [0, 0, middle]) * [1, 1, scale]

    svm = settings | {"learner": "svm", "solver": "fast"}
    try:
        plane = yield from lift.fit_plane(rescaled, points, svm | {"C": math.inf})
    except NotSeparableError:
        plane = yield from lift.fit_plane(rescaled, points, svm | {"C": 1.0})
    w = plane.w * [1, 1, scale]
    return lift.Plane(phi, w, float(plane.b - w[2] * middle))


def surface_for(text: str, points: Points, settings: Settings) -> Job[lift.Surface]:
    plane, reach = (yield from best_plane(text, points, settings)), lift.reach_of(points.X)
    own, sheet = (plane.phi(X)[:, 2] for X in (points.X, lift.mesh_circles(reach).reshape(-1, 2)))
    # The surface is shown whole, unless it would dwarf the points.
    spare = 0.4 * spread(own)
    low = max(min(sheet.min(), own.min()), own.min() - spare)
    high = min(max(sheet.max(), own.max()), own.max() + spare) if spare else low + 1 + abs(low)
    return lift.Surface(plane, points, np.array([(-reach, reach), (-reach, reach), (low, high)]))


def _axis_name(typed: str) -> str:
    """Return the height as it would be printed, if that is short."""
    printed = re.sub(r"\^2(?![\d.^e])", "²", typed.replace("**", "^")).replace("*", "×")
    printed = printed.replace("x1", "x₁").replace("x2", "x₂")
    return "Height" if len(printed) > MAX_NAME_LENGTH or printed == "0" else f"Height {printed}"


def _verdict(surface: lift.Surface) -> str:
    if not surface.wrong.any():
        return "Well done. One flat plane separates the classes."
    if bend(surface.plane.phi(surface.points.X)[:, 2], surface.points.X):
        return "The surface bends, but no plane separates the classes on it."
    return "This surface is flat, so it is no better than the input space."


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points, text, rise = near_points(settings, lift.MAX_POINTS), settings["third"], settings["rise"]

    def make() -> Job[tuple[lift.Surface, FormulaError | None, str]]:
        try:
            surface = yield from surface_for(text, points, settings)
        except FormulaError as error:  # the points stay on the floor
            return (yield from surface_for("0", points, settings)), error.with_traceback(None), ""
        return surface, None, _verdict(surface)

    key = run_key(settings), text
    surface, error, verdict = yield from session.remember("raised", key, make)
    names = "x₁", "x₂", _axis_name(text) if rise == 1 and not error else "Height"
    surface.draw(scene, settings, ("Input space", "Lifted"), names, rise, has_plane=not error)
    scene.text_box("third", text, SUGGESTIONS, error)
    scene.remark("verdict", verdict)


def _errors(run: Run) -> Job[Value]:
    points = near_points(run.settings, lift.MAX_POINTS)
    plane = yield from best_plane(run.settings["third"], points, run.settings)
    return int(plane.wrong(points).sum())


def _bend(run: Run) -> Value:
    X = near_points(run.settings, lift.MAX_POINTS).X
    return bend(heights(read_height(run.settings["third"]), X), X)


FIGURE = Figure(
    "Points raised to a height of your own, and the same points from above",
    draw,
    {**lift.SHARED_PARTS, "verdict": "ink"},
    settings=(THIRD, lift.RISE, CAMERA),
    run_measures={
        "raised_wrong": Readout(
            "Errors when raised",
            "The points on the wrong side of the SVM's plane, once each is raised to its height.",
            count,
            _errors,
        ),
        "raised_bend": Readout(
            "Bend of the surface",
            "How far the raised points are from one plane, as a share of their heights' spread.",
            number,
            _bend,
        ),
    },
)
