"""The support vector machine, as the lab shows it."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from kernellab.core.gram import is_conditionally_psd
from kernellab.core.kernels import Kernel
from kernellab.core.lifts import VIEWS, Lift, lift
from kernellab.core.safeguards.errors import InputError
from kernellab.core.smo import Jump, Step, roles
from kernellab.core.support.arrays import Array
from kernellab.core.svm import KernelSVM
from kernellab.core.views.planes import plane_of_model
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import count, number, small, yes_or_no
from kernellab.lab.jobs import Job
from kernellab.lab.learners.base import MANY_CLASS_SETTINGS, THRESHOLD, Learner, Ring, Sweep
from kernellab.lab.readouts import (
    ACCURACIES,
    SIZES,
    Readout,
    Value,
    in_the_pair,
    marked,
    sample_matrix,
)
from kernellab.lab.runs import ConvergenceStatus, Fit, Notice, Trained
from kernellab.lab.wire import Settings

NEAR_GAP = 0.05  # past this, where the solver stopped says little of where the optimum lies
WEIGHTED = ("unbalanced", "table")  # the data that may have a rare class


def _margin(trained: Trained[KernelSVM]) -> Value:
    is_known = trained.fit.psd and trained.fit.convergence != "far"
    return trained.two_class.model.margin_ if is_known else None


# fmt: off
PENALTY = Setting(
    "C", "Penalty C", "number", 1.0, "model",
    "The penalty for one unit of loss, which for the SVM is slack. A larger C means weaker "
    "regularisation, and ∞ is the hard margin. In some books, C limits the total slack instead.",
    0.001, 100_000, infinite=True)
SWEEP = Sweep("C", [0.01, 0.1, 1.0, 10.0, 100.0, 1000.0])
SETTINGS = (
    PENALTY,
    Setting("class_weight", "Weight +1", "number", 1.0, "model",
            "The slack of an orange triangle costs this many times C.", 0.01, 100,
            when={"dataset": WEIGHTED}, control="two-classes"),
    *MANY_CLASS_SETTINGS,
    Setting("solver", "Solver", "choice", "fast", "model",
            "Fast finds the optimum. Simplified is a teaching version of Platt's SMO, and may not "
            "converge.", choices={"fast": "Fast", "simplified": "Simplified SMO"}),
    THRESHOLD,
)
READOUTS = {
    "support_vectors": Readout(
        "Support vectors", "The points whose multiplier α is above 0. Each has a ring.", count,
        marked(1, 2), short="support vectors", headline=True, detail=in_the_pair(marked(1, 2))),
    "at_bound": Readout(
        "At the bound C", "Support vectors with α = C. Each has a dashed ring.", count,
        marked(2), short="at C", detail=in_the_pair(marked(2))),
    "margin": Readout(
        "Margin",
        "2/‖w‖: the margin's full width in feature space. Many books quote half of it. Margins "
        "under different kernels cannot be compared.", number, _margin,
        short="margin", headline=True, absent=lambda t: "unknown" if t.fit.psd else "none",
        detail=lambda t: "this pair" if t.points.pair else ""),
    **ACCURACIES,
    "converged": Readout(
        "Converged",
        "Whether the duality gap, (primal − dual)/primal, is at most 0.0001.",
        yes_or_no, lambda t: int(all(one.model.converged_ for one in t.members))),
    "gap": Readout(
        "Duality gap", "(primal − dual)/primal, allowing for rounding. It is 0 at the optimum.",
        small, lambda t: max(one.model.gap_ for one in t.members) if t.fit.psd else None,
        beside="converged"),
    **SIZES,
}
# fmt: on


def class_weight(settings: Settings) -> float:
    return settings["class_weight"] if settings["dataset"] in WEIGHTED else 1.0


def finite_penalty(settings: Settings) -> float:
    """C, for a learner that has no hard margin."""
    if settings["C"] == math.inf:
        raise InputError("Only the SVM has a hard margin. Give C a finite value, such as 10.", "C")
    return float(settings["C"])


def reporting(steps: Iterator[Step]) -> Job[None]:
    """Run a solver, and pause now and then to say how far it has come."""
    for taken, step in enumerate(steps, 1):
        if taken % 16 == 0 or isinstance(step, Jump):
            yield {"stage": "Training", "steps": taken}


def lift_to_boundary(
    trained: Trained[Any], view: str, axes: Sequence[str] | None, last: Lift | None
) -> Lift:
    """A view of the model's plane, which a threshold moves along w."""
    fit = trained.fit
    if not fit.threshold:
        return lift(trained.model, view, axes, last)
    plane = plane_of_model(trained.model)._replace(f=fit.expansion, values=fit.values)
    return lift(plane, view, axes, last)


def convergence_status(model: Any) -> ConvergenceStatus:
    if model.converged_ or not model.psd_:  # with no kernel there is no optimum to fall short of
        return "finished"
    return "near" if model.gap_ <= NEAR_GAP else "far"


def _not_a_kernel(trained: Trained[KernelSVM]) -> str:
    lowest = trained.model.lowest_eigenvalue_
    proof = f"K has the eigenvalue {number(lowest)}" if lowest < 0 else "‖w‖² came out negative"
    if lowest < 0 and is_conditionally_psd(sample_matrix(trained)):
        return (
            f"Not a kernel: {proof}. Yet it is conditionally positive definite here: Σαy = 0 "
            "cancels its negative part, so the dual is still concave and the SVM still works."
        )
    return f"Not a kernel: {proof}. There is no feature space and no margin."


def _stopped_short(trained: Trained[KernelSVM]) -> Notice:
    near, points = trained.fit.convergence == "near", trained.points
    text = "Not converged: the solver stopped " + (
        "short of the optimum, at the dotted line." if near else "far from the optimum."
    )
    if trained.model.solver != "fast":
        fix = {"solver": "fast"}
        return {"text": text, "fix": {"label": "Use the fast solver", "set": fix}}
    if np.abs(points.X).max() > 10:
        return {"text": f"{text} Inputs this large leave K too few digits: rescale them."}
    return {"text": f"{text} This K needs more digits than there are: try a lower C or degree."}


class SVM(Learner[KernelSVM]):
    label, estimator_name, target = "SVM", "KernelSVM", "classes"
    settings, readouts, views = SETTINGS, READOUTS, VIEWS
    marked = "Support vector"
    marks = (
        Ring("support vector", "Free support vector", "yes", "free"),
        Ring("at C", "Support vector at C", "yes, at C", "at C"),
    )
    tabs, sweep = ("why", "training", "compare", "roc", "hand"), SWEEP

    def make(self, kernel: Kernel, settings: Settings) -> KernelSVM:
        weight = class_weight(settings)
        weights = None if weight == 1 else {-1: 1.0, 1: weight}
        C, solver, scheme = settings["C"], settings["solver"], settings["multi_class"]
        return KernelSVM(kernel, C, solver, class_weight=weights, multi_class=scheme)

    def describe(self, settings: Settings) -> list[str]:
        C, weight = settings["C"], class_weight(settings)
        weighted = [f"class +1 weighted by {number(weight)}"] * (weight != 1 and C < math.inf)
        return [f"C = {number(C)}" if C < math.inf else "hard margin", *weighted]

    def train(
        self, model: KernelSVM, X: Array, y: Array, start: Fit[KernelSVM] | None
    ) -> Job[None]:
        alpha, earlier = (start.model.alpha_, start.model) if start else (None, None)
        yield from reporting(model.fit_steps(X, y, alpha=alpha, earlier=earlier))

    def read(self, model: KernelSVM) -> Fit[KernelSVM]:
        convergence = convergence_status(model)
        return Fit(
            model,
            model.f_,
            model.training_values_,
            weights=model.alpha_ * model.y_,
            roles=roles(model.alpha_, getattr(model, "bounds_", model.C)),
            has_margin=math.isfinite(model.margin_) and convergence == "finished",
            psd=model.psd_,
            convergence=convergence,
        )

    def particulars(self, model: KernelSVM) -> dict[str, float]:
        return {"dual_objective": model.dual_objective_}

    def notices(self, trained: Trained[KernelSVM]) -> list[Notice]:
        if not trained.fit.psd:
            return [{"text": _not_a_kernel(trained)}]
        if trained.fit.convergence != "finished":
            return [_stopped_short(trained)]
        if trained.model.margin_ == math.inf:
            return [{"text": "w = 0: the best fit is no boundary at all. The margin is infinite."}]
        return []

    def lift(
        self, trained: Trained[KernelSVM], view: str, axes: Sequence[str] | None, last: Lift | None
    ) -> Lift:
        return lift_to_boundary(trained, view, axes, last)
