"""A formula's tree, written out as a NumPy function. None of the user's own characters survive."""

import math
from functools import reduce
from typing import NamedTuple

from kernellab.core.formula import Formula
from kernellab.core.syntax import NUMBERS, VECTORS, Node

# How tightly each form binds in Python.
SUM, PRODUCT, SIGNED, POWER, ATOM = range(5)
OPERATORS = {"+": SUM, "-": SUM, "*": PRODUCT, "/": PRODUCT, "^": POWER}
COMPONENTS = {"x1": "x[0]", "x2": "x[1]", "z1": "z[0]", "z2": "z[1]"}


class Source(NamedTuple):
    text: str
    binding: int = ATOM
    is_float: bool = False  # a Python float, which raises where NumPy gives infinity or NaN

    def within(self, binding: int) -> str:
        return self.text if self.binding >= binding else f"({self.text})"


def formula_source(formula: Formula) -> str:
    """The definition of `kernel(A, B)`, which gives the same matrix as `formula(A, B)`."""
    parameters = [float(formula.gamma), float(formula.coef0), float(formula.degree)]
    return f"""\
def kernel(A, B):
    gamma, coef0, degree = np.array({parameters})
    x, z = A.T[:, :, None], B.T[:, None, :]  # (input, row of A, row of B)
    with np.errstate(all="ignore"):
        K = {_write(formula.tree).text}
    return K + np.zeros((len(A), len(B)))"""


def _write(node: Node) -> Source:
    if not node.arguments:
        if node.symbol in NUMBERS + VECTORS:
            return Source(COMPONENTS.get(node.symbol, node.symbol))
        value = float(node.symbol)
        return Source(repr(value) if math.isfinite(value) else "np.inf", is_float=True)
    arguments = [_write(argument) for argument in node.arguments]
    if node.symbol == "-" and node.arguments[0] == Node("0"):  # how the parser spells a minus sign
        return Source(f"-{arguments[1].within(SIGNED)}", SIGNED, arguments[1].is_float)
    if node.symbol in OPERATORS:
        return _operator(node.symbol, *arguments)
    return _call(node.symbol, arguments, node.arguments[0].is_vector)


def _operator(symbol: str, left: Source, right: Source) -> Source:
    binding = OPERATORS[symbol]
    if symbol in "/^" and left.is_float and right.is_float:
        left = Source(f"np.float64({left.text})")
    if symbol == "^":
        return Source(f"{left.within(ATOM)} ** {right.within(SIGNED)}", POWER)
    text = f"{left.within(binding)} {symbol} {right.within(binding + 1)}"
    return Source(text, binding, left.is_float and right.is_float)


def _call(name: str, arguments: list[Source], on_vector: bool) -> Source:
    first = arguments[0]
    match name:
        case "dot":
            terms = _operator("*", *arguments)
            return Source(f"np.sum({terms.text}, axis=0)") if on_vector else terms
        case "norm" if on_vector:
            return Source(f"np.linalg.norm({first.text}, axis=0)")
        case "norm":
            return Source(f"np.abs({first.text})")
        case "min" | "max" if len(arguments) > 1:
            return reduce(lambda a, b: Source(f"np.{name}imum({a.text}, {b.text})"), arguments)
        case "min" | "max":
            return Source(f"np.{name}({first.text}, axis=0)") if on_vector else first
    return Source(f"np.{name}({first.text})")
