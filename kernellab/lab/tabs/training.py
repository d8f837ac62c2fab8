"""Watching the solver: the very steps that training takes, recorded for replay."""

import math
from contextlib import suppress
from typing import NotRequired, TypedDict

import numpy as np

from kernellab.core.dual import Dual
from kernellab.core.expansion import Expansion
from kernellab.core.safeguards.errors import NotSeparableError
from kernellab.core.smo import PairStep, Step, roles
from kernellab.core.support.arrays import Array, Indices
from kernellab.core.svm import KernelSVM
from kernellab.lab.data.points import Points
from kernellab.lab.jobs import Job
from kernellab.lab.kernels import make_kernel
from kernellab.lab.learners.svm import SVM
from kernellab.lab.picture.rasters import describe_field
from kernellab.lab.picture.snapshot import FitData
from kernellab.lab.runs import Refused
from kernellab.lab.session import Session, insist, require_tab
from kernellab.lab.settings import fingerprint
from kernellab.lab.wire import Numbers, Settings

MAX_STEPS = 3000
FRAME_FIELD = 96


class Objectives(TypedDict):
    primal: Numbers
    dual: Numbers
    complete: bool
    psd: bool


class Pair(TypedDict):
    """A step as courses draw it: the dual as a function of αⱼ, which must stay in [low, high]."""

    before: list[float]
    after: list[float]
    low: float
    high: float
    top: float
    clipped: bool
    gain: float
    span: Numbers
    gains: Numbers


class Moment(FitData):
    """The α and the boundary at one frame, and the step that led there."""

    frame: int
    kind: str
    moved: list[int]
    alpha: Numbers
    pair: NotRequired[Pair]


def _changes(step: Step) -> tuple[Indices, Array]:
    if isinstance(step, PairStep):
        return np.array([step.i, step.j]), np.array([step.beta_i, step.beta_j])
    return step.points, step.beta


class Trace:
    """Frame k is the state after k steps. Frame 0 has every α at zero."""

    def __init__(self, model: KernelSVM, points: Points, psd: bool) -> None:
        self.model, self.points, self.psd = model, points, psd
        weights = model.class_weight
        factor = np.where(points.y > 0, weights[1], 1) if isinstance(weights, dict) else 1
        self.C = model.C * factor
        self.steps: list[Step] = []
        self.offsets: list[float] = []
        self.flat: list[bool] = []  # whether w = 0
        self.objectives: list[tuple[float, float]] = []
        self.complete = True

    def record(self) -> Job[None]:
        X, y = self.points.X, self.points.y
        dual = Dual(self.model.kernel, X, y, self.C)
        self._record_state(dual)
        with suppress(NotSeparableError):  # α running away is worth watching too
            for step in self.model.fit_steps(X, y):
                yield {"stage": "Recording", "steps": len(self.steps)}
                rows, beta = _changes(step)
                if np.array_equal(dual.beta[rows], beta):
                    continue
                if len(self.steps) == MAX_STEPS:
                    self.complete = False
                    return
                self.steps.append(step)
                dual.move(rows, beta)
                self._record_state(dual)

    def _record_state(self, dual: Dual) -> None:
        self.offsets.append(dual.offset())
        self.objectives.append(dual.objectives())
        self.flat.append(dual.is_flat())

    def describe(self) -> Objectives:
        primal, dual = np.array(self.objectives).T.copy()
        primal[np.isnan(primal)] = math.inf  # α ran away and overflowed, so nothing bounds the dual
        return {"primal": primal, "dual": dual, "complete": self.complete, "psd": self.psd}

    def _beta(self, frame: int) -> Array:
        beta = np.zeros(len(self.points.ids))
        for step in self.steps[:frame]:
            rows, values = _changes(step)
            beta[rows] = values
        return beta

    def frame(self, frame: int) -> Job[Moment]:
        frame, points = min(max(frame, 0), len(self.steps)), self.points
        before, beta = self._beta(max(frame - 1, 0)), self._beta(frame)
        support, b = np.flatnonzero(beta), self.offsets[frame]
        if self.flat[frame]:  # or rounding error would be drawn as a boundary
            support, b = support[:0], round(b, 3)
        f = Expansion(self.model.kernel, points.X[support], beta[support], b)
        field = (yield from describe_field(f, points, FRAME_FIELD)) if points.in_sight else None
        result: Moment = {
            "frame": frame,
            "kind": "start",
            "moved": points.ids[before != beta].tolist(),
            "alpha": np.abs(beta),
            "f": f.kernel.require_finite(f(points.X)),
            "roles": roles(np.abs(beta), self.C).astype(np.int32),
            "field": field,
            "has_margin": self.psd and not self.flat[frame],
            "convergence": "finished",  # it is drawn in full, under the heading "so far"
        }
        step = self.steps[frame - 1] if frame else None
        if isinstance(step, PairStep):
            moved = points.ids[[step.i, step.j]].tolist()
            return result | {"kind": "pair", "moved": moved, "pair": self._pair(step, before)}
        return result | {"kind": step.kind} if step else result

    def _pair(self, step: PairStep, before: Array) -> Pair:
        y = self.points.y
        C_i, C_j = np.broadcast_to(self.C, y.shape)[[step.i, step.j]].tolist()
        a_i, a_j = abs(before.item(step.i)), abs(before.item(step.j))
        if y[step.i] == y[step.j]:
            low, high = max(0, a_i + a_j - C_i), min(C_j, a_i + a_j)
        else:
            low, high = max(0, a_j - a_i), min(C_j, C_i + a_j - a_i)
        slope, curvature = float(-y[step.j] * step.slope), float(step.curvature)
        top = a_j + slope / curvature if curvature > 0 else math.copysign(math.inf, slope)
        # The curve is drawn over the move, the top, and as much of the box as is near them.
        after = abs(float(step.beta_j))
        box = high - low if high < math.inf else 0.0
        reach = 1.5 * min(abs(top - a_j), max(4 * abs(after - a_j), box))
        centre = top if abs(top - a_j) < reach else after
        span = np.linspace(centre - reach, centre + reach, 61)
        return {
            "before": [a_i, a_j],
            "after": [abs(float(step.beta_i)), after],
            "low": low,
            "high": high,
            "top": top,
            "clipped": bool(not curvature > 0 or step.t < step.slope / step.curvature),
            "gain": float(step.t * (step.slope - curvature * step.t / 2)),
            "span": span,
            "gains": (span - a_j) * (slope - curvature * (span - a_j) / 2),
        }


def _recorded(session: Session, settings: Settings) -> Job[Trace]:
    def record() -> Job[Trace]:
        require_tab(settings, "training")
        run = yield from session.attempt(settings)
        if isinstance(run, Refused) and not isinstance(run.error, NotSeparableError):
            raise run.error
        if run.points.has_many_classes and not run.points.pair:
            insist(run)  # there are not two classes to train on
        model = SVM().make(make_kernel(settings), run.settings)
        recording = Trace(model, run.points.two_class, isinstance(run, Refused) or run.fit.psd)
        yield from recording.record()
        return recording

    return session.remember("trace", fingerprint(settings, "data", "model"), record)


def trace(session: Session, settings: Settings) -> Job[Objectives]:
    return (yield from _recorded(session, settings)).describe()


def frame(session: Session, settings: Settings, frame: int) -> Job[Moment]:
    return (yield from (yield from _recorded(session, settings)).frame(frame))
