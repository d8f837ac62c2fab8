"""The numbers of a problem, as TeX."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from kernellab.homework.problems.algebra import Exact, Vector
from kernellab.homework.problems.base import Dot


def tex(value: Exact | float) -> str:
    """Return TeX for a number: a fraction exactly, and a float to three decimal places."""
    if isinstance(value, float):
        return f"{value:.3f}"
    top, bottom = Fraction(value).as_integer_ratio()
    return str(top) if bottom == 1 else "-" * (top < 0) + rf"\tfrac{{{abs(top)}}}{{{bottom}}}"


def factor(value: Exact) -> str:
    """Return the value, in brackets if it is negative."""
    return f"({tex(value)})" if value < 0 else tex(value)


def squared(value: Exact) -> str:
    is_plain = value >= 0 and value == int(value)
    return f"{tex(value)}^2" if is_plain else f"({tex(value)})^2"


def times(*values: Exact) -> str:
    return r" \times ".join(map(factor, values))


def total(values: Iterable[Exact]) -> str:
    return " + ".join(map(tex, values)).replace("+ -", "- ")


def vector(values: Vector) -> str:
    return f"({', '.join(map(tex, values))})"


def products(u: Vector, v: Vector) -> str:
    """Return u·v as a sum of products."""
    return " + ".join(times(a, b) for a, b in zip(u, v, strict=True))


def squares(values: Vector) -> str:
    return " + ".join(map(squared, values))


def plus(value: Exact) -> str:
    """Return the value with its sign, to follow another term. Zero is left out."""
    return f" {'-' if value < 0 else '+'} {tex(max(value, -value))}" * bool(value)


def matrix(rows: Iterable[Iterable[Exact]]) -> str:
    cells = r" \\ ".join(" & ".join(map(tex, row)) for row in rows)
    return rf"\begin{{pmatrix}} {cells} \end{{pmatrix}}"


def polynomial(c: int, degree: int) -> str:
    return rf"(x \cdot z{plus(c)})^{degree}"


def and_list(formulas: Iterable[object]) -> str:
    """Return the formulas as part of a sentence: "$a$, $b$ and $c$"."""
    *others, last = (f"${formula}$" for formula in formulas)
    return f"{', '.join(others)} and {last}"


def listed(dots: Sequence[Dot], alphas: Sequence[Exact] = ()) -> str:
    """Return a line for each point, as a paragraph of its own."""
    weights = [rf" and $\alpha = {tex(alpha)}$" for alpha in alphas] or [""] * len(dots)
    lines = (
        f"- Point {name}: ${vector(at)}$, with $y = {y:+}${weight}"
        for (at, y, name), weight in zip(dots, weights, strict=True)
    )
    return "\n\n" + "\n".join(lines) + "\n\n"
