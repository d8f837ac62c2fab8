"""One update of the lab: everything that the two panels and the readouts draw."""

from typing import Any, Literal, NotRequired, TypedDict

import numpy as np

from kernellab.core.fast.field import has_fast_field
from kernellab.core.gram import lowest_eigenvalue
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.lab.data.points import PointsData, page_labels
from kernellab.lab.data.sources import load_points
from kernellab.lab.jobs import Job, as_job
from kernellab.lab.kernels import make_kernel, require_suited
from kernellab.lab.learners.base import Picture
from kernellab.lab.learners.svm import WEIGHTED
from kernellab.lab.picture.captions import describe_model, notices
from kernellab.lab.picture.lifting import LiftData, choose_lift, describe_lift, has_lift
from kernellab.lab.picture.rasters import FIELD, Field, describe_run, too_fine
from kernellab.lab.readouts import Value, confusion
from kernellab.lab.regions import Regions
from kernellab.lab.runs import ConvergenceStatus, Notice, Trained
from kernellab.lab.session import Session, insist, learner_of
from kernellab.lab.wire import ErrorData, Numbers, Settings, describe_error

DRAFT_FIELD, SLOW_DRAFT_FIELD = 128, 64  # during a drag, with and without a short cut
ROUNDING = 1e-12  # as a share of the largest of some numbers
REGIONS_DRAFT_FIELD = 96  # many classes need a field for every pair


class FitData(TypedDict):
    """Enough of a fit to draw it. It has no field where a boundary would mislead."""

    field: Field | None
    roles: Numbers
    has_margin: bool
    convergence: ConvergenceStatus
    learner: NotRequired[str]  # the SVM, if left out
    picture: NotRequired[Picture]  # a boundary, if left out
    tallies: NotRequired[Numbers | None]  # a count to write beside each point
    f: Numbers  # at the training points; a gallery is ordered by it
    gives_log_odds: NotRequired[bool]  # whether f is drawn as probabilities
    threshold: NotRequired[float]  # what has been taken from f, here and in the field
    test_f: NotRequired[Numbers]  # for a gallery
    predicted: NotRequired[Numbers]  # labels, for a gallery of many classes
    test_predicted: NotRequired[Numbers]


class Reading(TypedDict):
    value: Value
    text: str
    detail: str


class Scores(TypedDict):
    """What decides between many classes: for each point in turn, a number for each class."""

    labels: list[int]
    values: Numbers
    kind: Literal["votes", "probabilities", "values"]


class Predictions(TypedDict):
    """Each point's own number and the model's, where no curve can be drawn over the inputs."""

    actual: Numbers
    predicted: Numbers
    test_actual: Numbers
    test_predicted: Numbers


class ModelData(FitData):
    alpha: Numbers
    caption: str
    readouts: dict[str, Reading]
    notices: list[Notice]
    particulars: dict[str, float]
    confusion: list[int] | None  # where there are many classes, or one may be rare
    scores: Scores | None  # at the training points, where there are many classes
    predictions: Predictions | None


class Update(TypedDict):
    """The points always; the model and its lift, or else the problem that prevents them."""

    points: PointsData
    model: NotRequired[ModelData]
    lift: NotRequired[LiftData]
    fit: NotRequired[FitData]  # in place of both, in a brief update
    problem: NotRequired[ErrorData]
    draft: NotRequired[bool]  # whether the field is a coarse one


def _without_rounding(values: Array) -> Array:
    """What should cancel exactly is shown as 0, and not as 1e-16."""
    return np.where(np.abs(values) > ROUNDING * np.abs(values).max(initial=0), values, 0.0)


def alphas(trained: Trained[Any]) -> Numbers:
    """With classes a weight is αy. Otherwise it is α, of either sign."""
    has_sides = learner_of(trained.settings).target == "classes"
    return np.abs(trained.fit.weights) if has_sides else _without_rounding(trained.fit.weights)


def describe_predictions(trained: Trained[Any]) -> Predictions | None:
    points = trained.points
    if points.has_classes or points.in_sight:
        return None
    return {
        "actual": points.data.y.copy(),
        "predicted": trained.fit.values,
        "test_actual": points.data.y_test.copy(),
        "test_predicted": trained.test_values,
    }


def describe_scores(regions: Regions, values: Array) -> Scores:
    """`values` are those of the regions' functions at some points."""
    return {
        "labels": [number or -1 for number in regions.classes],
        "values": regions.scores(values).ravel(),
        "kind": "votes"
        if regions.by_vote
        else "probabilities"
        if regions.are_log_odds
        else "values",
    }


def has_field(trained: Trained[Any]) -> bool:
    return trained.points.in_sight and trained.fit.convergence != "far"


def field_size(trained: Trained[Any], dragging: bool) -> int:
    if not dragging or trained.points.on_line:
        return FIELD
    if not has_fast_field(trained.fit.f):
        return SLOW_DRAFT_FIELD
    return REGIONS_DRAFT_FIELD if trained.fit.regions else DRAFT_FIELD


def describe_fit(trained: Trained[Any], size: int) -> Job[FitData]:
    fit = trained.fit
    raster = (yield from describe_run(trained, size)) if has_field(trained) else None
    described: FitData = {
        "f": fit.values if trained.points.has_classes else _without_rounding(fit.values),
        "threshold": fit.threshold,
        "field": raster,
        "roles": fit.roles.astype(np.int32),
        "has_margin": fit.has_margin,
        "convergence": fit.convergence,
        "learner": trained.settings["learner"],
        "picture": learner_of(trained.settings).picture,
        "gives_log_odds": learner_of(trained.settings).gives_log_odds,
        "tallies": np.abs(fit.weights) if fit.tallies else None,
    }
    if trained.points.is_gallery:
        described["test_f"] = trained.test_values
    if fit.regions and trained.points.is_gallery:
        described["predicted"] = page_labels(trained.predicted)
        described["test_predicted"] = page_labels(trained.test_predicted)
    return described


def readings(trained: Trained[Any]) -> Job[dict[str, Reading]]:
    found: dict[str, Reading] = {}
    for name, readout in learner_of(trained.settings).readouts.items():
        value: Value = yield from as_job(readout.measure(trained))
        text = readout.write(value, trained)
        found[name] = {"value": value, "text": text, "detail": readout.detail(trained)}
    return found


def particulars(trained: Trained[Any]) -> dict[str, float]:
    """The learner's numbers for programs. With many classes each is the largest of any pair's."""
    found = [learner_of(trained.settings).particulars(one.model) for one in trained.members]
    return {name: max(one[name] for one in found) for name in found[0]}


def _describe_model(trained: Trained[Any], size: int) -> Job[ModelData]:
    learner, settings = learner_of(trained.settings), trained.settings
    regions = trained.fit.regions
    is_confusable = learner.target == "classes" and (regions or settings["dataset"] in WEIGHTED)
    drawn = yield from describe_fit(trained, size)
    raster = drawn["field"]
    unseen = too_fine(raster["values"], raster["box"], trained) if raster and size == FIELD else []
    return {
        **drawn,
        "alpha": alphas(trained),
        "caption": describe_model(settings, trained.points),
        "readouts": (yield from readings(trained)),
        "notices": notices(trained) + unseen,
        "particulars": particulars(trained),
        "confusion": confusion(trained) if is_confusable else None,
        "scores": describe_scores(regions, trained.member_values) if regions else None,
        "predictions": describe_predictions(trained),
    }


def update(
    session: Session, settings: Settings, dragging: bool = False, brief: bool = False
) -> Job[Update]:
    """A brief update holds only what the input space draws."""
    outcome = yield from session.attempt(settings, dragging)
    result: Update = {"points": outcome.points.describe()}
    try:
        trained = insist(outcome)
        size = field_size(trained, dragging)
        result["draft"] = size != FIELD
        if brief:
            result["fit"] = yield from describe_fit(trained, size)
            return result
        result["model"] = yield from _describe_model(trained, size)
        if has_lift(trained):
            session.lift = choose_lift(trained, session.lift)
            result["lift"] = describe_lift(session.lift, trained.two_class)
    except InputError as error:  # a formula can be finite on the points and not between them
        return {"points": result["points"], "problem": describe_error(error)}
    return result


def try_kernel(settings: Settings) -> bool:
    """Refuses a formula that cannot be read, or is of no use on these points, before it is set."""
    points, kernel = load_points(settings), make_kernel(settings)
    require_suited(settings, points)
    if len(points.ids):
        lowest_eigenvalue(kernel, points.X, points.strata)
    return True
