"""A kernel built from parts: a sum of terms, each a weight times a product of simple kernels.

The `parts` setting spells it as `2*rbf(0.5)+periodic(1,1)*linear()`. A weight alone is a constant.
The page's rules/parts.js writes it.
"""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from kernellab.core.kernels import RBF, Kernel, Laplacian, Linear, Periodic, Polynomial
from kernellab.core.safeguards.errors import InputError
from kernellab.lab.declarations import Setting

if TYPE_CHECKING:
    from kernellab.lab.kernels.composite import Built

MAX_PARTS = 6
EXAMPLE = "2*rbf(0.5)+periodic(1,1)*linear()"

WEIGHT = Setting("weight", "Weight", "number", 1.0, "model", low=0.0001, high=1000)
GAMMA = Setting("gamma", "γ", "number", 1.0, "model", low=0.00001, high=1000)
PERIOD = Setting("period", "Period", "number", 1.0, "model", low=0.001, high=10_000)
DEGREE = Setting("degree", "Degree", "integer", 2, "model", low=1, high=10, step=1)


class Part(NamedTuple):
    label: str
    settings: list[Setting]  # its arguments, in order


PARTS = {
    "rbf": Part("RBF", [GAMMA]),
    "periodic": Part("Periodic", [PERIOD, GAMMA]),
    "linear": Part("Linear", []),
    "poly": Part("Polynomial", [DEGREE]),
    "laplacian": Part("Laplacian", [GAMMA]),
}
MAKERS: dict[str, Callable[..., Kernel]] = {
    "rbf": RBF,
    "periodic": Periodic,
    "linear": Linear,
    "poly": Polynomial,
    "laplacian": Laplacian,
}

_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?"
_FACTOR = re.compile(rf"({_NUMBER})|([a-z]+)(?:\(((?:{_NUMBER}(?:,{_NUMBER})*)?)\))?", re.A)


class Term(NamedTuple):
    weight: float
    factors: list[Kernel]


def _checked(setting: Setting, value: float, where: str) -> float:
    try:
        return setting.check(value)
    except InputError as error:
        raise InputError(f"In “{where[:40]}”, {error}", "parts") from None


def _part(name: str, arguments: str, where: str) -> Kernel:
    settings, given = PARTS[name].settings, [float(one) for one in arguments.split(",") if one]
    if len(given) > len(settings):
        takes = ", ".join(setting.key for setting in settings)
        raise InputError(f"“{where[:40]}” has too many numbers. Write {name}({takes}).", "parts")
    values = given + [setting.default for setting in settings[len(given) :]]
    return MAKERS[name](*(_checked(*pair, where) for pair in zip(settings, values, strict=True)))


def read_parts(text: str) -> list[Term]:
    terms = []
    for written in "".join(text.lower().split()).split("+"):
        weight, factors = 1.0, []
        for factor in written.split("*"):
            match = _FACTOR.fullmatch(factor)
            if not match or (match[2] and match[2] not in PARTS):
                cure = f"Join numbers and {', '.join(PARTS)} with + and *, as in {EXAMPLE}."
                raise InputError(f"“{factor[:40]}” is not a part of a kernel. {cure}", "parts")
            if match[1]:
                weight *= float(match[1])
            else:
                factors.append(_part(match[2], match[3] or "", factor))
        terms.append(Term(_checked(WEIGHT, weight, written), factors))
    if sum(len(term.factors) or 1 for term in terms) > MAX_PARTS:
        raise InputError(f"A kernel can be built from at most {MAX_PARTS} parts.", "parts")
    return terms


def build(parts: str) -> "Built":
    """The kernel that the setting describes. The first picture need not load the algebra."""
    from kernellab.lab.kernels.composite import assemble

    return assemble(read_parts(parts))
