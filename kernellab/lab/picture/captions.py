"""A run in words: a caption for it, and notices of what would puzzle a viewer."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from kernellab.core.gram import has_neighbours, is_nearly_identity
from kernellab.core.safeguards.errors import InputError
from kernellab.lab.data.points import Points
from kernellab.lab.data.sources import keeps_units
from kernellab.lab.formats import number
from kernellab.lab.kernels import KERNELS, keys_used, make_kernel
from kernellab.lab.runs import Notice, Run, Trained
from kernellab.lab.session import learner_of
from kernellab.lab.settings import DEFAULTS, SETTINGS, applies
from kernellab.lab.wire import Settings

SWAMPING = 10  # the ratio of two columns' spreads at which one hides the other


def _values(settings: Settings, keys: Iterable[str]) -> list[str]:
    return [
        f"{one.symbol or one.key} = {number(settings[one.key])}"
        for one in map(SETTINGS.__getitem__, keys)
        if one.kind in ("number", "integer") and one.stage == "model"
    ]


def describe_model(settings: Settings, points: Points | None = None) -> str:
    """As in "RBF kernel, γ = 1, C = 10". Given the points, it names the pair that is shown."""
    keys: tuple[str, ...] = ()
    with suppress(InputError):  # a formula that cannot be read uses nothing
        keys = keys_used(make_kernel(settings))
    row = KERNELS[settings["kernel"]]
    typed = [settings[one.key] for one in row.settings if one.kind == "text"]
    learner = learner_of(settings)
    parts = [learner.label] * (settings["learner"] != DEFAULTS["learner"])
    parts += [f"k(x, z) = {text}" for text in typed] or [f"{row.label} kernel"]
    parts += _values(settings, keys)
    own = learner.describe(settings)
    parts += _values(settings, (one.key for one in learner.settings)) if own is None else own
    if settings["threshold"] and applies(SETTINGS["threshold"], settings):
        parts += [f"threshold {number(settings['threshold'])}"] * (not (points and points.pair))
    if settings["dataset"] == "co2":
        parts.append("years counted from 1975, CO₂ standardised")
    if settings["kernel"] == "spectrum":
        parts += ["not normalised"] * (not settings["normalize"])
        parts += ["no end marks"] * (not settings["end_marks"])
    elif points and points.scaling and points.data.own_units and keeps_units(points.data, settings):
        parts.append("inputs centred, in their own units")
    elif applies(SETTINGS["standardize"], settings):
        parts.append(
            "standardised inputs" if settings["standardize"] else "inputs not standardised"
        )
    if points and points.pair:
        if applies(SETTINGS["multi_class"], settings):
            parts.append(SETTINGS["multi_class"].choices[settings["multi_class"]].lower())
        parts.append(f"showing {points.pair.title(points.data.classes)}")
    return ", ".join(parts)


def scale_warning(run: Run) -> str:
    return (
        ""
        if run.points.equal_scale or not run.points.in_sight
        else "The axes are not to the scale that the kernel sees."
    )


def _learner_notices(trained: Trained[Any]) -> list[Notice]:
    """With many classes, those of the pair that is shown, or else of the first that has any."""
    learner, shown = learner_of(trained.settings), trained.points.pair
    if shown is None:
        return learner.notices(trained)
    members = dict(zip(trained.fit.members, trained.members, strict=True))
    for pair in (shown, *members):
        if found := learner.notices(members[pair]):
            title = pair.title(trained.points.data.classes)
            return [notice | {"text": f"{title}. {notice['text']}"} for notice in found]
    return []


def _unseen_categories(points: Points) -> list[Notice]:
    data = points.data
    unseen = [k for k in data.indicators if data.X_test[:, k].any() and not data.X[:, k].any()]
    if not unseen:
        return []
    more = f" (and {len(unseen) - 1} more)" if unseen[1:] else ""
    cause = f"Only test rows have “{data.axes[unseen[0]]}”{more}"
    cure = "Draw another split, or lower the test share."
    return [{"text": f"{cause}, so the model has learnt nothing about it. {cure}"}]


def notices(trained: Trained[Any]) -> list[Notice]:
    return _unseen_categories(trained.points) + _model_notices(trained)


def _model_notices(trained: Trained[Any]) -> list[Notice]:
    found = _learner_notices(trained)
    X, settings = trained.points.X, trained.settings
    isolated = is_nearly_identity(trained.kernel, X)
    if isolated and learner_of(settings).target != "classes":  # a long series has a narrow band
        isolated = not has_neighbours(trained.kernel, X)
    if isolated:
        found.append({"text": "K is nearly the identity: each point is similar only to itself."})
    if X.ndim == 2 and applies(SETTINGS["standardize"], settings) and not settings["standardize"]:
        spread = X.std(axis=0)
        if not isolated and spread.max() > SWAMPING * spread.min() > 0:
            found.append({"text": "The column with the larger numbers dominates the distance."})
        elif not isolated and trained.fit.convergence == "finished":
            return found
        found[-1].setdefault("fix", {"label": "Standardise", "set": {"standardize": True}})
    return found
