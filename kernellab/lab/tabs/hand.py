"""By hand: a small exercise with every number written out, to check against pencil and paper."""

import math
from fractions import Fraction
from typing import Literal, NotRequired, TypedDict

from kernellab.core.safeguards.errors import InputError
from kernellab.core.svm import KernelSVM
from kernellab.lab.by_hand.algebra import ZERO
from kernellab.lab.by_hand.conventions import Convention, conventions, equation
from kernellab.lab.by_hand.function import (
    Weight,
    WrittenSum,
    input_names,
    multiplied_out,
    over_points,
    weights,
)
from kernellab.lab.by_hand.numerals import ABOUT, given, in_full, written
from kernellab.lab.by_hand.solving import NOT_A_KERNEL, Exercise, Uniqueness, optimum, pose
from kernellab.lab.data.sources import load_points
from kernellab.lab.jobs import Job
from kernellab.lab.kernels import make_kernel
from kernellab.lab.runs import Trained
from kernellab.lab.session import Session, insist, require_form, require_tab, require_target
from kernellab.lab.wire import Settings

MAX_BY_HAND = 12
NOT_CONVERGED = "The solver has not converged, so its α and b are not the answer."

Bound = Literal["zero", "positive", "free", "C"]  # a hard margin has no C to stay under
Side = Literal["beyond", "margin", "inside", "boundary", "wrong"]


class PointWorking(TypedDict):
    alpha: str
    margin: str  # y f(x)
    slack: str
    bound: Bound
    side: Side


class WorkedAnswer(TypedDict):
    exact: bool  # whether the points as shown meet the KKT conditions with no rounding at all
    rows: list[PointWorking]
    uniqueness: Uniqueness
    b: str  # this, `squared_norm` and `objective` are whole equations
    b_range: list[str]  # empty if b is unique
    w: list[Weight]
    squared_norm: str
    objective: str
    over_points: WrittenSum
    multiplied_out: WrittenSum | None
    conventions: list[Convention]


class WorkedExercise(TypedDict):
    ids: list[int]
    inputs: list[str]
    points: list[list[str]]
    labels: list[int]
    K: list[list[str]]
    answer: NotRequired[WorkedAnswer]
    problem: NotRequired[str]  # why there is no answer


class ByHand(TypedDict):
    count: int
    limit: int
    exercise: NotRequired[WorkedExercise]


def bound_of(alpha: Fraction | float, C: Fraction | float | None) -> Bound:
    if not alpha:
        return "zero"
    return "positive" if C is None else "C" if alpha == C else "free"


def side_of(margin: Fraction | float) -> Side:
    if margin >= 1:
        return "beyond" if margin > 1 else "margin"
    return "inside" if margin > 0 else "wrong" if margin else "boundary"


def _answer(exercise: Exercise, run: Trained[KernelSVM]) -> Job[WorkedAnswer]:
    if not run.fit.psd:
        raise InputError(NOT_A_KERNEL, "kernel")
    if run.model.class_weight and run.model.C < math.inf:
        cause = "The working assumes the same C for every point."
        raise InputError(f"{cause} Set the weight of class +1 to 1.", "class_weight")
    if run.fit.convergence != "finished":
        cure = "Use the fast solver." if run.model.solver != "fast" else "Try a lower C or degree."
        raise InputError(f"{NOT_CONVERGED} {cure}", "solver")
    best = yield from optimum(exercise, run.model.C, run.model.alpha_)
    is_exact, (low, high) = exercise.is_exact, best.b_range
    objective = sum(best.alpha, ZERO) - best.squared_norm / 2
    are_short = not any(ABOUT in given(value) for x in exercise.X for value in x)
    # Whatever K's rounding, a point's KKT case fixes one of its numbers.
    rows: list[PointWorking] = [
        {
            "alpha": in_full(alpha, is_exact or alpha in (0, best.C)),
            "margin": written(margin, is_exact or 0 != alpha != best.C),
            "slack": written(slack, is_exact or alpha != best.C),
            "bound": bound_of(alpha, best.C),
            "side": side_of(margin),
        }
        for alpha, margin, slack in zip(best.alpha, best.margins, best.slacks, strict=True)
    ]
    return {
        "exact": is_exact and are_short,
        "rows": rows,
        "uniqueness": best.uniqueness,
        "b": equation("b", in_full(best.b, is_exact)),
        "b_range": [written(end, is_exact) for end in (low, high) if low < high],
        "w": weights(exercise, best),
        "squared_norm": equation("‖w‖²", in_full(best.squared_norm, is_exact)),
        "objective": equation("Σα − ½‖w‖²", in_full(objective, is_exact)),
        "over_points": over_points(exercise, best),
        "multiplied_out": multiplied_out(exercise, best),
        "conventions": conventions(exercise, best),
    }


def hand(session: Session, settings: Settings) -> Job[ByHand]:
    require_tab(settings, "hand")
    points = load_points(settings)
    require_form(points, "hand")
    require_target(settings, points)
    points = points.two_class
    result: ByHand = {"count": len(points.ids), "limit": MAX_BY_HAND}
    if not 0 < len(points.ids) <= MAX_BY_HAND:
        return result
    exercise = pose(make_kernel(settings), points.X, points.y)
    inputs = input_names(exercise)
    result["exercise"] = {
        "ids": points.ids.tolist(),
        "inputs": inputs,
        "points": [[*map(given, x[: len(inputs)])] for x in exercise.X],
        "labels": exercise.y,
        "K": [[*map(given, *row)] for row in zip(exercise.K, exercise.known, strict=True)],
    }
    try:
        run = insist((yield from session.attempt(settings)))
        result["exercise"]["answer"] = yield from _answer(exercise, run.two_class)
    except InputError as error:
        result["exercise"]["problem"] = str(error)
    return result
