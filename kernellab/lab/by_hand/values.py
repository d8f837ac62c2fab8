"""The lab's numbers, and its kernels' values, as fractions."""

import operator
from collections.abc import Callable
from fractions import Fraction

from kernellab.core.formula import Formula
from kernellab.core.kernels import DistanceKernel, Kernel, Linear, Polynomial
from kernellab.core.syntax import PARAMETERS, PI, Node
from kernellab.lab.by_hand.algebra import ONE, Vector, dot

MAX_BITS = 400  # in a value of K. Longer ones are slow to work with, and no use on paper.
MAX_DENOMINATOR = 10**6


def as_typed(value: float) -> Fraction:
    """The number that was typed, given the float it was stored as: 1/10 for 0.1, 1/3 for 0.33…3."""
    decimal = Fraction(repr(float(value)))
    simple = decimal.limit_denominator(MAX_DENOMINATOR)
    return simple if float(simple) == value else decimal


def as_power(kernel: Kernel) -> tuple[Fraction, int] | None:
    """c and d, if the kernel is (x·z + c)^d."""
    if type(kernel) is Polynomial:
        return as_typed(kernel.coef0), kernel.degree
    return (Fraction(0), 1) if type(kernel) is Linear else None


def exact_value(kernel: Kernel, x: Vector, z: Vector) -> Fraction | None:
    """k(x, z), if it can be had from the four operations alone."""
    try:
        if power := as_power(kernel):
            value = _power(dot(x, z) + power[0], Fraction(power[1]))
        elif isinstance(kernel, Formula):
            names = {name: [as_typed(getattr(kernel, name))] for name in PARAMETERS}
            names |= {"x": x, "x1": x[:1], "x2": x[1:2], "z": z, "z1": z[:1], "z2": z[1:2]}
            [value] = _interpret(kernel.tree, names)
        else:
            return ONE if isinstance(kernel, DistanceKernel) and x == z else None
    except ArithmeticError:
        return None
    return value if _bits(value) <= MAX_BITS else None


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator > 1 or (_bits(base) - 1) * abs(exponent) > MAX_BITS:
        raise ArithmeticError
    return base**exponent.numerator


BY_COLUMN: dict[str, Callable[..., Fraction]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": _power,
    "abs": abs,
    "min": min,
    "max": max,
}


def _interpret(node: Node, names: dict[str, Vector]) -> Vector:
    """As `Formula` does, with a number as a vector of one. ArithmeticError if it is no fraction."""
    symbol, arguments = node.symbol, node.arguments
    if symbol == PI:
        raise ArithmeticError
    if not arguments:
        return names[symbol] if symbol in names else [as_typed(float(symbol))]
    if symbol == "^" and arguments[0].symbol == "norm":  # an even power undoes the root
        v, exponents = (_interpret(one, names) for one in (*arguments[0].arguments, arguments[1]))
        return [_power(dot(v, v), exponent / 2) for exponent in exponents]
    values = [_interpret(argument, names) for argument in arguments]
    width = max(map(len, values))
    values = [value * (width // len(value)) for value in values]
    if symbol == "dot":
        return [dot(*values)]
    if symbol not in BY_COLUMN:
        raise ArithmeticError
    if symbol in ("min", "max") and len(values) == 1:
        return [BY_COLUMN[symbol](values[0])]
    return [*map(BY_COLUMN[symbol], *values)]
