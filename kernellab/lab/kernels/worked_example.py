"""One kernel value, worked out as on paper."""

from typing import Any, NamedTuple

import numpy as np

from kernellab.core.formula import Formula
from kernellab.core.kernels import RBF, Kernel, Laplacian, Linear, Periodic, Polynomial, Sigmoid
from kernellab.core.support.arrays import Array
from kernellab.core.views.directions import SUPERSCRIPTS

MAX_TERMS = 3  # of a sum over many inputs


class Working(NamedTuple):
    lines: list[str]
    work: str  # the operations that they took


def _show(value: float | Array) -> str:
    """A number as it would stand in a product: in brackets when negative."""
    return f"(−{-value:.4g})" if value < 0 else f"{value:.4g}"


def _sum(terms: list[str], values: Array) -> str:
    """Of a long sum, only the first few terms that are not 0."""
    if len(terms) <= MAX_TERMS + 1:
        return " + ".join(terms)
    first = sorted(np.argsort(values == 0, kind="stable")[:MAX_TERMS].tolist())
    return " + ".join([*(terms[k] for k in first), f"{len(terms) - MAX_TERMS:,} more terms"])


def _dot(x: Array, z: Array) -> str:
    terms = [f"{_show(a)} × {_show(b)}" for a, b in zip(x, z, strict=True)]
    return f"x·z = {_sum(terms, x * z)} = {_show(x @ z)}"


def linear(kernel: Linear, x: Array, z: Array) -> Working:
    return Working([_dot(x, z)], f"{len(x)} multiplications")


def polynomial(kernel: Polynomial, x: Array, z: Array) -> Working:
    power = f"({_show(x @ z)} + {_show(kernel.coef0)}){str(kernel.degree).translate(SUPERSCRIPTS)}"
    return Working([_dot(x, z), f"k = {power}"], f"{len(x) + kernel.degree - 1} multiplications")


def _decay(name: str, terms: list[str], parts: Array, gamma: float) -> list[str]:
    total = _show(parts.sum())
    return [f"{name} = {_sum(terms, parts)} = {total}", f"k = exp(−{gamma:g} × {total})"]


def rbf(kernel: RBF, x: Array, z: Array) -> Working:
    d = np.abs(x - z)
    lines = _decay("‖x − z‖²", [f"{_show(part)}²" for part in d], d * d, kernel.gamma)
    return Working(lines, f"{len(x) + 1} multiplications and 1 exponential")


def laplacian(kernel: Laplacian, x: Array, z: Array) -> Working:
    d = np.abs(x - z)
    lines = _decay("‖x − z‖₁", [*map(_show, d)], d, kernel.gamma)
    return Working(lines, "1 multiplication and 1 exponential")


def sigmoid(kernel: Sigmoid, x: Array, z: Array) -> Working:
    last = f"k = tanh({kernel.gamma:g} × {_show(x @ z)} + {_show(kernel.coef0)})"
    return Working([_dot(x, z), last], f"{len(x) + 1} multiplications and 1 tanh")


def periodic(kernel: Periodic, x: Array, z: Array) -> Working:
    d = np.abs(x - z)
    terms = [f"sin²(π × {_show(part)}/{kernel.period:g})" for part in d]
    parts = np.sin(np.pi * d / kernel.period) ** 2
    work = f"{len(x)} sine{'s' * (len(x) > 1)} and 1 exponential"
    return Working(_decay("s", terms, parts, 2 * kernel.gamma), work)


def by_parts(built: Any, x: Array, z: Array) -> Working:
    """Each simple kernel's value, and then the sums and products of those."""
    lines: list[str] = []

    def combined(kernel: Any) -> str:
        if sign := {"Sum": "+", "Product": "×"}.get(type(kernel).__name__):
            return f"{combined(kernel.k1)} {sign} {combined(kernel.k2)}"
        if hasattr(kernel, "factor"):
            return f"{kernel.factor:g} × {combined(kernel.kernel)}"
        value = _show(kernel(x[None], z[None]).item())
        if not hasattr(kernel, "value"):
            lines.append(f"{kernel.formula_text()} = {value}")
        return value

    last = f"k = {combined(built.kernel)}"
    return Working([*lines, last], "one value of each part")


def formula(kernel: Formula, x: Array, z: Array) -> Working:
    return Working([f"k = {kernel.text}"], "one pass through the formula")


def generic(kernel: Kernel, x: Array, z: Array) -> Working:
    return Working([f"k = {kernel!r}"], "one pass through the formula")
