"""Training for the lab: settings in, a run out, with what is slow to make remembered."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, get_args

import numpy as np

from kernellab.core.lifts import Lift
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.lab.data.pairs import Pair
from kernellab.lab.data.points import Points
from kernellab.lab.data.sources import as_shown, load_points
from kernellab.lab.jobs import Job, T
from kernellab.lab.kernels import make_kernel, require_suited
from kernellab.lab.learners import LEARNERS
from kernellab.lab.learners.base import Learner
from kernellab.lab.regions import Regions
from kernellab.lab.runs import ConvergenceStatus, Fit, Refused, Trained
from kernellab.lab.settings import DEFAULTS, SETTINGS, applies, applies_to, fingerprint
from kernellab.lab.tabs import TABS
from kernellab.lab.wire import Settings

Outcome = Trained[Any] | Refused


def learner_of(settings: Settings) -> Learner[Any]:
    return LEARNERS[settings["learner"]]


def read_many_classes(model: Any, classes: list[int], settings: Settings) -> Fit[Any]:
    """The fit of a model of these class numbers. It is only as sound as its worst member."""
    learner = learner_of(settings)
    fits = learner.read_members(model, settings)
    pairs = [Pair(None if i is None else classes[i], classes[j]) for i, j in model.pairs_]
    # The model's own functions share kernel values. A perceptron's earlier ones are not among them.
    are_final = all(fit.f is one.f_ for fit, one in zip(fits, model.estimators_, strict=True))
    together = model.two_class_values if are_final else None
    functions = [one.f for one in fits]
    return replace(
        fits[0],
        model=model,
        psd=all(one.psd for one in fits),
        convergence=max((one.convergence for one in fits), key=get_args(ConvergenceStatus).index),
        regions=Regions(classes, functions, model.pairs_, together, learner.gives_log_odds, {}),
        members=dict(zip(pairs, fits, strict=True)),
    )


def effective(settings: Settings, points: Points) -> Settings:
    """With the default in place of each setting that is not for this many classes."""
    idle = (one for one in learner_of(settings).settings if not applies_to(one, points))
    return settings | {one.key: DEFAULTS[one.key] for one in idle}


def fit(
    settings: Settings,
    X: Array,
    y: Array,
    start: Fit[Any] | None = None,
    many: bool = False,
    y_unit: float = 1.0,
) -> Job[Fit[Any]]:
    """Train on X and y. With `many` classes y holds their numbers, even if only two are there.

    `y_unit` is what the user's y has been divided by. Settings in the same units follow it.
    """
    learner = learner_of(settings)
    rescaled = {key: settings[key] / y_unit for key in learner.in_units_of_y}
    model = learner.make(make_kernel(settings), settings | rescaled)
    yield from learner.train(model, X, y, start)
    if not (many and learner.target == "classes"):
        return learner.shown(learner.read(model), settings)
    found = read_many_classes(model, [int(number) for number in model.classes_], settings)
    if start and start.regions and found.regions:
        return replace(found, regions=found.regions.with_fields_of(start.regions))
    return found


def require_tab(settings: Settings, tab: str) -> None:
    if tab not in (learner := learner_of(settings)).tabs:
        raise InputError(f"{learner.label} has no such tab. Choose the SVM.", "learner")


def require_form(points: Points, tab: str) -> None:
    if points.form not in TABS[tab].forms:
        held = "strings" if points.form == "strings" else f"points with {points.inputs} inputs"
        raise InputError(
            f"The tab “{TABS[tab].label}” is not for {held}. Choose other data.", "dataset"
        )


def require_points(points: Points) -> None:
    """Having a model is not enough: with no points, a Gaussian process still has its prior."""
    if not len(points.ids):
        raise InputError("There are no points. Add at least one.", "edits")


def suits(settings: Settings, points: Points) -> bool:
    """Whether the points have what the learner predicts."""
    count, target = len(points.data.classes), learner_of(settings).target
    if target == "classes":
        return count == 2 or (count > 2 and applies(SETTINGS["pair"], settings))
    return (count == 0) == (target == "numbers")


def require_target(settings: Settings, points: Points) -> None:
    require_suited(settings, points)
    if suits(settings, points):
        return
    learner, is_table = learner_of(settings), settings["dataset"] == "table"
    if learner.target == "classes" and points.has_many_classes:
        raise InputError(f"{learner.label} takes only two classes. Choose the SVM.", "learner")
    if len(points.data.classes) == 1:
        cause = f"{learner.label} needs something to predict, and these points have no labels."
        raise InputError(f"{cause} Choose a column in “Your data”, or kernel PCA.", "learner")
    if points.has_classes:
        cause = f"{learner.label} predicts a number, and these points have classes."
        data = "a number to predict in “Your data”" if is_table else "the Wave or CO₂ data"
        raise InputError(f"{cause} Choose {data}, or the SVM.", "learner")
    cause = f"{learner.label} is for points with classes, and these have a number to predict."
    data = "a label in “Your data”" if is_table else "data such as Moons"
    raise InputError(f"{cause} Choose kernel ridge regression, or {data}.", "learner")


def at_threshold(trained: Trained[Any]) -> Trained[Any]:
    """The run with its boundary moved to the threshold, if its settings have one."""
    threshold = trained.settings["threshold"]
    if not (threshold and applies(SETTINGS["threshold"], trained.settings)):
        return trained
    return replace(trained, fit=trained.fit.thresholded(threshold))


def without_test_points(outcome: Outcome) -> Outcome:
    """The same run, from which nothing about the test points can be learnt."""
    data = outcome.points.data
    points = outcome.points._replace(data=data._replace(X_test=data.X[:0], y_test=data.y[:0]))
    if isinstance(outcome, Trained):
        return replace(outcome, points=points, is_test_hidden=len(data.y_test) > 0)
    return replace(outcome, points=points)


def train(
    settings: Settings, points: Points | None = None, start: Fit[Any] | None = None
) -> Job[Outcome]:
    """Train with these settings, on their own points unless others are given."""
    points = as_shown(points, settings) if points else load_points(settings)
    settings = effective(settings, points)
    try:
        require_target(settings, points)
        many = points.has_many_classes
        found = yield from fit(settings, points.X, points.y, start, many, points.y_unit)
        found = found.rescaled(*points.y_scale) if points.y_scale else found.showing(points)
        return at_threshold(Trained(settings, points, found))
    except InputError as error:
        return Refused(settings, points, error.with_traceback(None))


def insist(outcome: Outcome) -> Trained[Any]:
    """For work that means nothing without a model."""
    if isinstance(outcome, Refused):
        raise outcome.error.with_traceback(None)
    return outcome


class Session:
    """What the worker remembers. All of it can be rebuilt from the requests."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[object, Any]] = {}
        self.lift: Lift | None = None

    def remember(self, name: str, key: object, make: Callable[[], Job[T]]) -> Job[T]:
        """What `make` gives. The last one under each name is kept, until the key changes."""
        if name not in self._kept or self._kept[name][0] != key:
            self._kept[name] = key, (yield from make())
        return self._kept[name][1]

    def attempt(self, settings: Settings, dragging: bool = False) -> Job[Outcome]:
        """The run for these settings.

        Only during a drag does it start from the last fit. Where several α are equally good, a warm
        start would otherwise make the readouts depend on history and not just on the link.
        """

        def make() -> Job[Outcome]:
            points, (_, last) = load_points(settings), self._kept.get("run", (None, None))
            warm = dragging and isinstance(last, Trained)
            warm = warm and np.array_equal(last.points.ids, points.ids)
            return train(settings | {"threshold": 0.0}, points, last.fit if warm else None)

        # Every pair is trained at once, so choosing another needs no training.
        key = fingerprint(settings | {"pair": ""}, "data", "model"), dragging
        outcome = yield from self.remember("run", key, make)
        points = as_shown(outcome.points, settings)
        if isinstance(outcome, Trained) and points.pair != outcome.points.pair:
            outcome = replace(outcome, fit=outcome.fit.showing(points))
        outcome = replace(outcome, settings=effective(settings, points), points=points)
        if settings["hide_test"] and applies(SETTINGS["hide_test"], settings):
            outcome = without_test_points(outcome)
        return at_threshold(outcome) if isinstance(outcome, Trained) else outcome

    def trained(self, settings: Settings) -> Job[Trained[Any]]:
        return insist((yield from self.attempt(settings)))
