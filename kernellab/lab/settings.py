"""Every setting of the lab, declared once. Controls, links, scenarios and flags derive from this.

A link leaves out the settings that are at their defaults here, so a default never changes.
"""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from kernellab.core.datasets import SHAPES
from kernellab.core.formula import Formula
from kernellab.core.kernels import RBF, Kernel, Laplacian, Linear, Polynomial, Sigmoid
from kernellab.core.safeguards.errors import InputError
from kernellab.core.svm import KernelSVM
from kernellab.core.syntax import MOST_CHARACTERS

Settings = dict[str, Any]

MOST_POINTS = 2000


class Setting(NamedTuple):
    key: str
    label: str
    kind: str  # choice, number, integer, switch or text
    default: Any
    stage: str  # what must be redone when it changes: data, model, lift or page
    help: str = ""
    low: float = 0
    high: float = 0  # for text, the most characters
    step: float = 0  # of the slider; 0 makes it logarithmic
    choices: Mapping[str, str] = {}
    kernels: tuple[str, ...] = ()  # the only kernels that it affects
    datasets: tuple[str, ...] = ()  # the only datasets that it affects
    infinite: bool = False  # whether it may be infinity


GENERATED, MEASURED = tuple(SHAPES), ("penguins", "table")

# fmt: off
SETTINGS = {setting.key: setting for setting in [
    Setting("dataset", "Dataset", "choice", "moons", "data",
            "Four generated shapes, real penguins, a blank page to draw on, or your own table.",
            choices={"linear": "Linear", "circles": "Circles", "xor": "XOR", "moons": "Moons",
                     "penguins": "Penguins", "blank": "Draw", "table": "Your data"}),
    Setting("n", "Points", "integer", 200, "data", "How many training points to generate.",
            2, MOST_POINTS, datasets=GENERATED),
    Setting("noise", "Noise", "number", 0.2, "data",
            "How far each point is jittered: the standard deviation along each axis.",
            0, 1, 0.01, datasets=GENERATED),
    Setting("label_noise", "Flipped", "number", 0.0, "data",
            "Label noise: the share of training labels that are flipped. Test labels never are.",
            0, 0.5, 0.01, datasets=GENERATED + MEASURED),
    Setting("test_share", "Test share", "number", 0.25, "data",
            "The share of each class that is held out for testing.", 0, 0.9, 0.05,
            datasets=MEASURED),
    Setting("seed", "Seed", "integer", 0, "data",
            "Picks the random draw. The same seed always gives the same points.", 0, 2**32 - 1,
            datasets=GENERATED + MEASURED),
    Setting("standardize", "Standardise", "switch", True, "data",
            "Rescale each column to mean 0 and deviation 1, measured on the training rows only.",
            datasets=MEASURED),
    Setting("table", "Table", "text", "", "data", high=200_000, datasets=("table",)),
    Setting("edits", "Edited points", "text", "", "data", high=200_000),

    Setting("kernel", "Kernel", "choice", "rbf", "model",
            "The similarity k(x, z) through which the model sees the points.",
            choices={"linear": "Linear", "poly": "Polynomial", "rbf": "RBF",
                     "laplacian": "Laplacian", "sigmoid": "Sigmoid", "formula": "Write your own"}),
    Setting("formula", "k(x, z) =", "text", "exp(-gamma * norm(x - z)^2)", "model",
            "Use x, z, x1, x2, z1, z2, gamma, coef0 and degree; + - * / ^; and dot, norm, exp, "
            "tanh, sqrt, abs, sin, cos, min and max.", high=MOST_CHARACTERS, kernels=("formula",)),
    Setting("gamma", "Gamma γ", "number", 1.0, "model",
            "How sharply similarity changes. With RBF, a large γ makes each point's reach short.",
            0.001, 1000, kernels=("rbf", "laplacian", "sigmoid", "formula")),
    Setting("degree", "Degree d", "integer", 3, "model",
            "The highest power among the features.", 1, 10, 1, kernels=("poly", "formula")),
    Setting("coef0", "Coef0 c", "number", 1.0, "model",
            "The constant added to x·z. In a polynomial, 0 drops every lower power.",
            -10, 10, 0.1, kernels=("poly", "sigmoid", "formula")),
    Setting("C", "Penalty C", "number", 1.0, "model",
            "The price of a point inside the margin. Infinity, the hard margin, allows none.",
            0.001, 100_000, infinite=True),
    Setting("solver", "Solver", "choice", "fast", "model",
            "Fast reaches the optimum. Simplified is the SMO that courses teach, and may not.",
            choices={"fast": "Fast", "simplified": "Simplified SMO"}),

    Setting("view", "View", "choice", "auto", "lift",
            "Which three directions of feature space to draw.",
            choices={"auto": "Automatic", "named": "Named axes", "height": "Height",
                     "projection": "True projection"}),
    Setting("axes", "Axes", "text", "", "lift", high=60),

    Setting("lift", "Lift", "number", 0.0, "page",
            "0 leaves the points in input space; 1 puts them at their lifted coordinates.",
            0, 1, 0.01),
    Setting("edge", "Edge-on", "switch", False, "page",
            "Look along the plane, so that it becomes a line."),
    Setting("test_points", "Test points", "switch", True, "page",
            "Show the points that training never saw."),
    Setting("inputs", "Inputs p", "integer", 2, "page",
            "How many numbers describe one point: 2 here, 784 for a small picture.", 2, 784),
    Setting("tab", "Tab", "choice", "notes", "page",
            choices={"notes": "Notes", "trick": "The trick", "why": "Why this prediction",
                     "matrix": "Kernel matrix", "cost": "Cost", "training": "Training",
                     "compare": "Compare", "points": "Points"}),
]}
# fmt: on

DEFAULTS: Settings = {key: setting.default for key, setting in SETTINGS.items()}


def check_value(key: str, value: Any) -> Any:
    """The value in its setting's own type, or a `ValueError` that says what is allowed."""
    if key not in SETTINGS:
        raise InputError(f"There is no setting “{key}”. Choose from {', '.join(SETTINGS)}.")
    setting, found = SETTINGS[key], repr(value)[:40]
    if setting.kind == "choice":
        if not isinstance(value, str) or value not in setting.choices:
            raise InputError(f"{key} must be one of {', '.join(setting.choices)}, not {found}.")
    elif setting.kind == "switch":
        if not isinstance(value, bool):
            raise InputError(f"{key} must be true or false, not {found}.")
    elif setting.kind == "text":
        if not isinstance(value, str) or len(value) > setting.high:
            raise InputError(f"{key} must be text of at most {setting.high:,} characters.")
    elif setting.infinite and value in ("inf", math.inf):
        return math.inf
    else:
        whole = setting.kind == "integer"
        in_range = type(value) in (int, float) and setting.low <= value <= setting.high
        if not in_range or (whole and value % 1):
            kind = "a whole number" if whole else "a number"
            raise InputError(
                f"{key} must be {kind} from {setting.low:,} to {setting.high:,}"
                f"{', or inf' * setting.infinite}, not {found}."
            )
        return int(value) if whole else float(value)
    return value


def complete(values: Mapping[str, Any]) -> Settings:
    """Checked settings, with the defaults filled in."""
    return DEFAULTS | {key: check_value(key, value) for key, value in values.items()}


def applies(setting: Setting, settings: Settings) -> bool:
    """Whether the setting has any effect with this dataset and kernel."""
    return (not setting.kernels or settings["kernel"] in setting.kernels) and (
        not setting.datasets or settings["dataset"] in setting.datasets
    )


def fingerprint(settings: Settings, *stages: str) -> tuple[Any, ...]:
    """Equal for two sets of settings exactly when those stages give the same result."""
    return tuple(
        (key, settings[key])
        for key, setting in SETTINGS.items()
        if setting.stage in stages and applies(setting, settings)
    )


def make_kernel(settings: Settings) -> Kernel:
    gamma, degree, coef0 = settings["gamma"], settings["degree"], settings["coef0"]
    match settings["kernel"]:
        case "linear":
            return Linear()
        case "poly":
            return Polynomial(degree, coef0)
        case "rbf":
            return RBF(gamma)
        case "laplacian":
            return Laplacian(gamma)
        case "sigmoid":
            return Sigmoid(gamma, coef0)
    return Formula(settings["formula"], gamma, coef0, degree)


def make_model(settings: Settings) -> KernelSVM:
    return KernelSVM(make_kernel(settings), settings["C"], settings["solver"])
