"""How numbers are written. The page's format.js is held to the same tests/vectors.json."""

import math

import numpy as np

from kernellab.scene.numbers import number as number
from kernellab.scene.numbers import tidy


def count(value: float) -> str:
    return f"{value:,}" if value < 2**53 else number(value)


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def percent(value: float) -> str:
    """Rounding never hides a last mistake: only all is 100%, and only none is 0%."""
    shown = min(max(value, 0.001), 0.999) if 0 < value < 1 else value
    return f"{shown:.1%}".replace(".0%", "%")


def date(year: float) -> str:
    """A decimal year as the nearest day, such as 2021-07-02 for 2021.499."""
    if not 100 <= year < 9999:
        return number(year)
    start, end = (np.datetime64(f"{math.floor(year) + more:04}", "D") for more in (0, 1))
    return str(start + round(year % 1 * (end - start).astype(int)))


def small(value: float) -> str:
    """For a number whose order of magnitude is what matters."""
    return tidy(f"{value:.2g}" if value >= 0.01 or not value else f"{value:.1e}")


def yes_or_no(value: float) -> str:
    return "yes" if value else "no"


def as_written(text: str) -> float:
    """The number that a reader sees in the output of `percent`, `number` or `small`."""
    return float(text.replace(",", "").replace("−", "-").removesuffix("%"))
