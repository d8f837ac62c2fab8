"""A model in a line of words."""

import math

from kernellab.lab.points import Points
from kernellab.lab.readouts import number
from kernellab.lab.settings import SETTINGS, Settings, applies

SYMBOLS = {"gamma": "γ", "degree": "degree", "coef0": "coef0", "C": "C"}


def describe_model(settings: Settings) -> str:
    """As in "RBF kernel, γ = 1, C = 10"."""
    parts = [f"{SETTINGS['kernel'].choices[settings['kernel']]} kernel"]
    used = [key for key in SYMBOLS if applies(SETTINGS[key], settings)]
    if settings["kernel"] == "formula":
        parts = [f"k(x, z) = {settings['formula']}"]
        used = [key for key in used if key == "C" or key in parts[0].replace("γ", "gamma")]
    for key in used:
        value = settings[key]
        parts.append("hard margin" if value == math.inf else f"{SYMBOLS[key]} = {number(value)}")
    if applies(SETTINGS["standardize"], settings):
        parts.append(
            "standardised inputs" if settings["standardize"] else "inputs not standardised"
        )
    return ", ".join(parts)


def scale_warning(points: Points) -> str:
    return "" if points.equal_scale else "The axes are not to the scale that the kernel sees."
