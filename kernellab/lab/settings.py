"""Every setting of the lab, in one table. Controls, links, scenarios and flags derive from it.

Kernels, learners and tabs come from their own tables, with the settings that they bring. The
course's figures have more, which `course/figure_index.py` gathers.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from operator import itemgetter
from typing import Any

from kernellab.core.datasets import GENERATORS
from kernellab.core.safeguards.errors import InputError
from kernellab.lab.data.points import MAX_POINTS, Form, Points
from kernellab.lab.data.stored_table import MAX_TABLE_LENGTH
from kernellab.lab.declarations import Condition, Setting
from kernellab.lab.kernels import KERNELS, KernelRow
from kernellab.lab.learners import LEARNERS
from kernellab.lab.learners.base import MANY_CLASS_SETTINGS, Learner
from kernellab.lab.tabs import TABS
from kernellab.lab.wire import Settings


def _choice_of(setting: Setting, rows: Mapping[str, KernelRow | Learner[Any]]) -> Iterator[Setting]:
    """A choice among rows, and then the rows' own settings, each for the rows that list it."""
    yield setting._replace(choices={name: row.label for name, row in rows.items()})
    # The row with the most settings decides their order.
    longest_first = sorted(rows.values(), key=lambda row: -len(row.settings))
    for own in {own.key: own for row in longest_first for own in row.settings}.values():
        users = tuple(name for name, row in rows.items() if own in row.settings)
        yield own._replace(when={setting.key: users, **own.when})


SHAPE, MEASURED = {"dataset": (*GENERATORS,)}, {"dataset": ("penguins", "iris", "wine", "table")}
WIDE = {"dataset": ("iris", "wine", "table")}  # the data that can have more inputs than are drawn
# Data that are shown in a gallery: the form of their points, and the settings that the page opens
# them with. What a table holds is known only once it is read.
GALLERIES: dict[str, tuple[Form, Settings]] = {
    "digits": ("images", {"n": 400, "gamma": 0.25, "C": 10.0}),
    "ten-digits": ("images", {"n": 400, "gamma": 0.25, "C": 10.0}),
    "towns": ("strings", {"n": 300, "kernel": "spectrum"}),
}
COUNTED = {"dataset": (*GENERATORS, *GALLERIES)}
DRAWN = {"dataset": COUNTED["dataset"] + MEASURED["dataset"]}
FOR_NUMBERS = {"learner": tuple(k for k, one in LEARNERS.items() if one.target == "numbers")}
FOR_CLASSES = {"learner": tuple(k for k in LEARNERS if k not in FOR_NUMBERS["learner"])}
WITH_CLASSES = {
    "linear": "Linear",
    "circles": "Circles",
    "xor": "XOR",
    "moons": "Moons",
    "interval": "Interval",
    "unbalanced": "Uneven",
    "penguins": "Penguins",
    "iris": "Iris",
    "wine": "Wine",
    "digits": "Digits",
    "ten-digits": "0 to 9",
    "towns": "Towns",
    "blank": "Draw",
    "blank-line": "On a line",
}
WITH_NUMBERS = {"wave": "Wave", "co2": "CO₂", "blank-graph": "Draw"}
# What goes with a learner or a dataset for numbers, when only one of the two is given.
FIRST_CURVE: Settings = {"learner": "ridge", "dataset": "wave", "n": 12}
VIEWS = {
    "named": "Named axes",
    "height": "Height",
    "projection": "True projection",
    "components": "Components",
}
MAX_INPUTS = 50_000
STAGES = {"input": "Input space", "feature": "Feature space", "both": "Both", "cases": "Cases"}
TAB_LABELS = {key: tab.label for key, tab in TABS.items()}
TABS_OFFERED = {
    key: {"learner": tuple(name for name, one in LEARNERS.items() if key in one.tabs)}
    for key, tab in TABS.items()
    if not tab.for_all
}

# fmt: off
_LEARNER, *_OF_LEARNERS = _choice_of(
    Setting("learner", "Learner", "choice", "svm", "model",
            "The method that learns from the kernel's values.", control="learner"), LEARNERS)
SETTINGS = {setting.key: setting for setting in [
    Setting("dataset", "Dataset", "choice", "moons", "data",
            "Generated shapes, real measurements, a blank page to draw on, or your own table.",
            choices=WITH_CLASSES | WITH_NUMBERS | {"table": "Your data"},
            offered=dict.fromkeys(WITH_CLASSES, FOR_CLASSES)
            | dict.fromkeys(WITH_NUMBERS, FOR_NUMBERS),
            control="thumbnails"),
    Setting("n", "Points", "integer", 200, "data", "How many training points to generate or pick.",
            2, MAX_POINTS, when=COUNTED),
    Setting("noise", "Noise", "number", 0.2, "data",
            "How far each point is jittered: the standard deviation along each axis.",
            0, 1, 0.01, when=SHAPE),
    Setting("label_noise", "Flipped", "number", 0.0, "data",
            "Label noise: the share of training labels that are flipped. Test labels never are.",
            0, 0.5, 0.01, when={**DRAWN, **FOR_CLASSES}),
    Setting("test_share", "Test share", "number", 0.25, "data",
            "The share of each class that is held out for testing.", 0, 0.9, 0.05, when=MEASURED),
    Setting("seed", "Seed", "integer", 0, "data",
            "Picks the random draw. The same seed always gives the same points.", 0, 2**32 - 1,
            when=DRAWN, control="draw"),
    Setting("standardize", "Standardise", "switch", True, "data",
            "Rescale each column to mean 0 and deviation 1, measured on the training rows only.",
            when=MEASURED),
    Setting("all_inputs", "All inputs", "switch", False, "data",
            "Give the model every measurement, and not only two. No picture can then show its "
            "regions.", when={"dataset": ("iris", "wine")}, control="all-inputs"),
    Setting("table", "Table", "text", "", "data", high=MAX_TABLE_LENGTH,
            when={"dataset": ("table",)}, control=""),
    Setting("edits", "Edited points", "text", "", "data", high=200_000, control=""),

    _LEARNER,
    *_choice_of(Setting("kernel", "Kernel", "choice", "rbf", "model",
                        "The similarity k(x, z) through which the model sees the points.",
                        control="kernel"), KERNELS),
    *_OF_LEARNERS,

    Setting("view", "View", "choice", "auto", "lift",
            "Which three directions of feature space to draw.",
            choices={"auto": "Automatic"} | VIEWS,
            offered={view: {"learner": tuple(k for k, one in LEARNERS.items() if view in one.views)}
                     for view in VIEWS}, control=""),
    Setting("across", "Across", "integer", 1, "lift",
            "Of a table's many inputs, the one that is drawn across, counting from 1.",
            1, MAX_INPUTS, when=WIDE, control="", follows=("table",)),
    Setting("up", "Up", "integer", 2, "lift", "And the one that is drawn up.",
            1, MAX_INPUTS, when=WIDE, control="", follows=("table",)),
    Setting("hide_test", "Hide the test points", "switch", False, "lift",
            "Keep the test points and their scores out of sight, while a model is being chosen.",
            when={"learner": tuple(key for key, one in LEARNERS.items() if one.sweep)},
            control="", follows=("dataset", "table")),
    Setting("axes", "Axes", "text", "", "lift", high=60, control="",
            follows=("kernel", "degree", "coef0")),

    Setting("lift", "Lift", "number", 0.0, "page",
            "0 leaves the points in input space; 1 puts them at their lifted coordinates.",
            0, 1, 0.01),
    Setting("edge", "Edge-on", "switch", False, "page",
            "Look along the plane, so that it becomes a line."),
    Setting("test_points", "Test points", "switch", True, "page",
            "Show the points that training never saw."),
    Setting("held_out", "Held-out points", "choice", "test", "page",
            "What the points that training never saw are called. If they are used to choose a "
            "setting, they are validation points.",
            choices={"test": "Test", "validation": "Validation"}, control=""),
    Setting("inputs", "Inputs p", "integer", 2, "page",
            "How many numbers describe one point: 2 here, 784 for a small picture.", 2, 784),
    Setting("drawing", "Drawing", "text", "", "page",
            "A digit to classify: its pixels row by row, each from 0 to 9 or a to g.", high=64),
    Setting("word", "String", "text", "", "page", "A string to classify.", high=1000),
    Setting("tab", "Tab", "choice", "notes", "page", choices=TAB_LABELS, offered=TABS_OFFERED),
    Setting("stage", "Stage", "choice", "auto", "page",
            "The one figure that fills the screen. Automatic leaves it to the projector.",
            choices={"auto": "Automatic", "lab": "Whole lab"} | STAGES | TAB_LABELS,
            offered=TABS_OFFERED),
]}
# fmt: on

DEFAULTS: Settings = {key: setting.default for key, setting in SETTINGS.items()}


def check_value(key: str, value: Any, known: Mapping[str, Setting] = SETTINGS) -> Any:
    if key not in known:
        raise InputError(f"There is no setting “{key}”. Choose from {', '.join(known)}.", key)
    return known[key].check(value)


def paired(given: Settings) -> Settings:
    """With data for a learner that cannot use the default, or a learner for such data. And so
    for the kernel on strings."""
    if given.get("learner") in FOR_NUMBERS["learner"] and "dataset" not in given:
        return FIRST_CURVE | given
    if given.get("dataset") in WITH_NUMBERS and "learner" not in given:
        return {"learner": FIRST_CURVE["learner"]} | given
    if given.get("dataset") == "towns":
        return {"kernel": "spectrum"} | given
    if given.get("kernel") == "spectrum":
        return {"dataset": "towns"} | given
    return given


def complete(values: Mapping[str, Any]) -> Settings:
    """Checked settings, with the defaults filled in."""
    return DEFAULTS | paired({key: check_value(key, value) for key, value in values.items()})


def unmet(condition: Condition, settings: Settings) -> str | None:
    """The setting that keeps a condition from holding, if any does."""
    for key, values in condition.items():
        if settings[key] not in values:
            return key
    return None


def applies(setting: Setting, settings: Settings) -> bool:
    """Whether the setting has any effect beside the others."""
    return unmet(setting.when, settings) is None


def applies_to(setting: Setting, points: Points) -> bool:
    """Whether the setting has any effect with as many classes as these points have."""
    if setting.key in ("class_weight", "threshold"):
        return not points.has_many_classes
    return points.has_many_classes or setting not in MANY_CLASS_SETTINGS


def differences(settings: Settings, base: Settings) -> Settings:
    return {key: value for key, value in settings.items() if value != base.get(key)}


_CONDITIONS = sorted({key for setting in SETTINGS.values() for key in setting.when})
_conditions_of = itemgetter(*_CONDITIONS)


@lru_cache(maxsize=64)
def _applicable(stages: tuple[str, ...], conditions: tuple[str, ...]) -> list[str]:
    """The keys of these stages that have an effect. It is kept, since a drag asks at each move."""
    given = dict(zip(_CONDITIONS, conditions, strict=True))
    return [key for key, one in SETTINGS.items() if one.stage in stages and applies(one, given)]


def fingerprint(settings: Settings, *stages: str) -> tuple[Any, ...]:
    """Equal for two sets of settings exactly when those stages give the same result."""
    keys = _applicable(stages, _conditions_of(settings))
    return (*zip(keys, map(settings.__getitem__, keys), strict=True),)


def run_key(settings: Settings) -> tuple[Any, ...]:
    """The key under which to keep anything that is worked out from a trained run.

    Two settings change a run without training it again, and so belong to neither stage.
    """
    return fingerprint(settings, "data", "model"), settings["threshold"], settings["hide_test"]
