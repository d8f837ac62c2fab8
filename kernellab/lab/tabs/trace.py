"""Watching the solver: the very steps that training takes, recorded for replay."""

import math
from contextlib import suppress

import numpy as np

from kernellab.core.expansion import Expansion
from kernellab.core.safeguards.errors import InputError
from kernellab.core.smo import Dual, NotSeparableError, PairStep, Step
from kernellab.core.support.arrays import Array, Indices
from kernellab.lab.jobs import Data, Job
from kernellab.lab.session import Trained
from kernellab.lab.settings import make_model
from kernellab.lab.snapshot import describe_field

MOST_STEPS = 3000
FRAME_FIELD = 96


def _changes(step: Step) -> tuple[Indices, Array]:
    if isinstance(step, PairStep):
        return np.array([step.i, step.j]), np.array([step.beta_i, step.beta_j])
    return step.points, step.beta


class Trace:
    """Frame k is the state after k steps. Frame 0 has every α at zero."""

    def __init__(self, trained: Trained) -> None:
        if not (trained.points.y > 0).any() or not (trained.points.y < 0).any():
            raise InputError(trained.problem)
        self.points, self.model = trained.points, make_model(trained.settings)
        self.steps: list[Step] = []
        self.offsets: list[float] = []
        self.flat: list[bool] = []  # whether w = 0
        self.objectives: list[tuple[float, float]] = []
        self.complete = True

    def record(self) -> Job[None]:
        X, y = self.points.X, self.points.y
        dual = Dual(self.model.kernel, X, y, self.model.C)
        self._note(dual)
        with suppress(NotSeparableError):  # α running away is worth watching too
            for step in self.model.fit_steps(X, y):
                yield {"stage": "Recording", "steps": len(self.steps)}
                rows, beta = _changes(step)
                if np.array_equal(dual.beta[rows], beta):
                    continue
                if len(self.steps) == MOST_STEPS:
                    self.complete = False
                    return
                self.steps.append(step)
                dual.move(rows, beta)
                self._note(dual)

    def _note(self, dual: Dual) -> None:
        self.offsets.append(dual.offset())
        self.objectives.append(dual.objectives())
        self.flat.append(dual.is_flat())

    def describe(self) -> Data:
        primal, dual = np.array(self.objectives).T.copy()
        return {"primal": primal, "dual": dual, "complete": self.complete}

    def _beta(self, frame: int) -> Array:
        beta = np.zeros(len(self.points.ids))
        for step in self.steps[:frame]:
            rows, values = _changes(step)
            beta[rows] = values
        return beta

    def frame(self, frame: int) -> Job[Data]:
        """The α and the boundary at one frame, and the step that led there."""
        frame, C = min(max(frame, 0), len(self.steps)), self.model.C
        beta = self._beta(max(frame - 1, 0))
        result: Data = {"frame": frame, "kind": "start", "moved": []}
        if frame:
            step = self.steps[frame - 1]
            rows, values = _changes(step)
            moved = rows[beta[rows] != values]
            result["moved"] = self.points.ids[moved].tolist()
            result |= self._pair(step, beta) if isinstance(step, PairStep) else {"kind": step.kind}
            beta[rows] = values
        support, alpha = np.flatnonzero(beta), np.abs(beta)
        b = self.offsets[frame]
        if self.flat[frame]:  # or rounding error would be drawn as a boundary
            support, b = support[:0], round(b, 3)
        f = Expansion(self.model.kernel, self.points.X[support], beta[support], b)
        result["field"] = yield from describe_field(f, self.points, FRAME_FIELD)
        return result | {"alpha": alpha, "roles": (alpha > 0) * 1.0 + (alpha == C)}

    def _pair(self, step: PairStep, before: Array) -> Data:
        """The step as courses draw it: the dual as a function of αⱼ, which must stay in [L, H]."""
        y, C = self.points.y, self.model.C
        a_i, a_j = abs(before.item(step.i)), abs(before.item(step.j))
        if y[step.i] == y[step.j]:
            low, high = max(0, a_i + a_j - C), min(C, a_i + a_j)
        else:
            low, high = max(0, a_j - a_i), min(C, C + a_j - a_i)
        slope, curvature = float(-y[step.j] * step.slope), float(step.curvature)
        top = a_j + slope / curvature if curvature > 0 else math.copysign(math.inf, slope)
        # The curve is drawn over the move, the top, and as much of the box as is near them.
        after = abs(float(step.beta_j))
        box = high - low if high < math.inf else 0.0
        reach = 1.5 * min(abs(top - a_j), max(4 * abs(after - a_j), box))
        centre = top if abs(top - a_j) < reach else after
        span = np.linspace(centre - reach, centre + reach, 61)
        return {
            "kind": "pair",
            "moved": self.points.ids[[step.i, step.j]].tolist(),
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
