"""The kernel perceptron, as the lab shows it: after any number of its mistakes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

import kernellab
from kernellab.core.kernels import Kernel
from kernellab.core.lifts import VIEWS, Lift, lift
from kernellab.core.support.arrays import Array
from kernellab.core.views.planes import plane_of
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import count, yes_or_no
from kernellab.lab.jobs import Job
from kernellab.lab.learners.base import MANY_CLASS_SETTINGS, THRESHOLD, Learner, Ring
from kernellab.lab.readouts import ACCURACIES, SIZES, Readout, in_the_pair
from kernellab.lab.runs import Fit, Notice, Trained
from kernellab.lab.wire import Settings

if TYPE_CHECKING:
    from kernellab.core.perceptron import KernelPerceptron

LIMIT = 1000  # mistakes


def _made(trained: Trained["KernelPerceptron"]) -> int:
    return sum(int(np.abs(one.fit.weights).sum()) for one in trained.members)


def _still_to_come(trained: Trained["KernelPerceptron"]) -> str:
    if trained.points.pair:
        return in_the_pair(_made)(trained)
    total = len(trained.model.mistakes_)
    return f"of {total:,}" if _made(trained) < total else ""


def _points_used(trained: Trained["KernelPerceptron"]) -> int:
    return int(np.count_nonzero(trained.largest_weights))


def _is_separated(trained: Trained["KernelPerceptron"]) -> int:
    return int(all((one.fit.values * one.points.y > 0).all() for one in trained.members))


# fmt: off
SETTINGS = (
    Setting("mistakes", "Mistakes", "integer", LIMIT, "model",
            f"Show the perceptron as it stood after this many mistakes. It gives up at {LIMIT:,}.",
            0, LIMIT, 1, control="player"),
    *MANY_CLASS_SETTINGS,
    THRESHOLD,
)
READOUTS = {
    "mistakes_made": Readout(
        "Mistakes made", "How many times a point was on the wrong side when its turn came: Σα.",
        count, _made, short="mistakes", headline=True, detail=_still_to_come),
    "points_used": Readout(
        "Points with α > 0", "The support vectors, on which a mistake was made. Each has a ring.",
        count, _points_used, detail=in_the_pair(_points_used)),
    **ACCURACIES,
    "separated": Readout(
        "Separated", "Whether every training point is on its own side, so that it can stop.",
        yes_or_no, _is_separated),
    **SIZES,
}
# fmt: on


class Perceptron(Learner["KernelPerceptron"]):
    label, estimator_name, target = "Perceptron", "KernelPerceptron", "classes"
    settings, readouts, views = SETTINGS, READOUTS, VIEWS
    marked = "Mistaken point"
    marks = (
        Ring("support vector, with its α", "Support vector", "yes", "yes"),
        Ring("next mistake", "Next mistake", "next", "next"),
    )
    tabs = ("why", "compare", "roc")

    def make(self, kernel: Kernel, settings: Settings) -> "KernelPerceptron":
        return kernellab.KernelPerceptron(kernel, LIMIT, multi_class=settings["multi_class"])

    def train(
        self, model: "KernelPerceptron", X: Array, y: Array, start: Fit["KernelPerceptron"] | None
    ) -> Job[None]:
        for steps, _ in enumerate(model.fit_steps(X, y), 1):
            if steps % 64 == 0:
                yield {"stage": "Training", "steps": steps}

    def read(self, model: "KernelPerceptron") -> Fit["KernelPerceptron"]:
        return Fit(
            model,
            model.f_,
            model.training_values_,
            weights=model.alpha_ * model.y_,
            roles=(model.alpha_ > 0).astype(np.intp),
            psd=model.psd_,
            convergence="finished" if model.converged_ else "near",
            tallies=True,
        )

    def shown(self, fit: Fit["KernelPerceptron"], settings: Settings) -> Fit["KernelPerceptron"]:
        model, made = fit.model, settings["mistakes"]
        if made >= len(model.mistakes_):
            return fit
        alpha, f = model.after(made)
        roles = (alpha > 0).astype(np.intp)
        roles[model.mistakes_[made].point] = 2
        weights, values = alpha * model.y_, f(model.X_)
        return replace(
            fit, f=f, values=values, weights=weights, roles=roles, convergence="finished"
        )

    def particulars(self, model: "KernelPerceptron") -> dict[str, float]:
        return {"mistakes_in_all": len(model.mistakes_)}

    def describe(self, settings: Settings) -> list[str]:
        return [f"after at most {settings['mistakes']:,} mistakes"] * (settings["mistakes"] < LIMIT)

    def notices(self, trained: Trained["KernelPerceptron"]) -> list[Notice]:
        if not trained.fit.psd or trained.fit.convergence == "finished":
            return super().notices(trained)
        wrong = int(np.count_nonzero(trained.fit.values * trained.points.y <= 0))
        text = (
            f"Stopped at the limit of {len(trained.model.mistakes_):,} mistakes, with {wrong:,} "
            f"point{'s' * (wrong != 1)} still wrong. With this kernel, the classes are not "
            "separable, or their margin is very narrow."
        )
        if trained.kernel.is_linear:
            text += " The perceptron has no b, so its line must pass through the origin."
        return [{"text": text, "fix": {"label": "Allow slack: use the SVM", "set": _SVM}}]

    def lift(
        self,
        trained: Trained["KernelPerceptron"],
        view: str,
        axes: Sequence[str] | None,
        last: Lift | None,
    ) -> Lift:
        fit, points = trained.fit, trained.points
        plane = plane_of(fit.expansion, points.X, points.y, fit.weights, fit.values, fit.psd)
        return lift(plane, view, axes, last)


_SVM = {"learner": "svm"}
