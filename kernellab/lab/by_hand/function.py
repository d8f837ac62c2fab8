"""The decision function written out: as a sum over the points, multiplied out, and as w."""

import math
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple, TypedDict

from kernellab.core.kernels import RBF
from kernellab.core.views.directions import SUBSCRIPTS, SUPERSCRIPTS
from kernellab.core.views.monomials import Monomial, monomials, orderings
from kernellab.lab.by_hand.algebra import ZERO, Vector
from kernellab.lab.by_hand.numerals import ABOUT, given, root, root_in_full, written
from kernellab.lab.by_hand.solving import NEGLIGIBLE, Exercise, Optimum
from kernellab.lab.by_hand.values import as_power, as_typed


class WrittenSum(TypedDict):
    terms: list[str]  # each but the first begins with its sign
    exact: bool


class Weight(TypedDict):
    coordinate: str
    value: str


class Feature(NamedTuple):
    """φ has the coordinate √scale · monomial(x), and w has √scale · total there."""

    monomial: Monomial
    scale: Fraction
    total: Fraction


def input_names(exercise: Exercise) -> list[str]:
    """Points that all lie on the line x₂ = 0 stand for an exercise with one input."""
    if not any(any(x[1:]) for x in exercise.X):
        return ["x"]
    return [f"x{k + 1}".translate(SUBSCRIPTS) for k in range(len(exercise.X[0]))]


def _raised(base: str, power: int) -> str:
    return base + str(power).translate(SUPERSCRIPTS) * (power > 1)


def _name(monomial: Monomial, names: list[str]) -> str:
    return "".join(_raised(names[k], monomial.count(k)) for k in sorted(set(monomial)))


def _times(number: str, name: str) -> str:
    """As in x, −2x and −(2/3)x. A bare 2/3x could be read as 2/(3x)."""
    sign, size = "−" * number.lstrip(ABOUT).startswith("−"), number.lstrip(f"{ABOUT}−")
    if name and ("/" in size or "e" in size):
        size = f"({size})"
    size = "" if name and size == "1" else size + " " * ("√" in size and bool(name))
    return ABOUT * (ABOUT in number) + sign + size + name


def _sum(terms: Iterable[str]) -> WrittenSum:
    """One ≈ before the whole sum stands for those of its numbers."""
    marked = [*terms] or ["0"]
    first, *rest = (term.replace(ABOUT, "") for term in marked)
    signed = [f"− {term[1:]}" if term.startswith("−") else f"+ {term}" for term in rest]
    return {"terms": [first, *signed], "exact": ABOUT not in "".join(marked)}


def _bracketed(parts: Iterable[tuple[Fraction, str]]) -> str:
    inner = _sum(_times(given(value), name) for value, name in parts if value)
    return ABOUT * (not inner["exact"]) + f"({' '.join(inner['terms'])})"


def _kernel_at(exercise: Exercise, point: Vector) -> str:
    """k(xᵢ, x), with the numbers of xᵢ in."""
    kernel, names = exercise.kernel, input_names(exercise)
    named = [*zip(point, names, strict=False)]
    if power := as_power(kernel):
        return _raised(_bracketed([*named, (power[0], "")]), power[1])
    if type(kernel) is RBF:
        gaps = [_bracketed([(Fraction(1), name), (-at, "")]) if at else name for at, name in named]
        squares = " + ".join(f"{gap}²" for gap in gaps)
        distance = f"[{squares}]" if len(gaps) > 1 else squares
        return f"exp({_times(given(-as_typed(kernel.gamma)), distance)})"
    place = ", ".join(given(value) for value, _ in named)
    return f"k(({place}), x)" if len(named) > 1 else f"k({place}, x)"


def over_points(exercise: Exercise, best: Optimum) -> WrittenSum:
    """Σ αᵢ yᵢ k(xᵢ, x) + b, over the support vectors."""
    terms = [
        f"({written(alpha, exercise.is_exact)})({'+' if label > 0 else '−'}1)"
        + " " * (not as_power(exercise.kernel))
        + _kernel_at(exercise, point)
        for alpha, label, point in zip(best.alpha, exercise.y, exercise.X, strict=True)
        if alpha
    ]
    return _sum([*terms, written(best.b, exercise.is_exact)])


def _features(exercise: Exercise, best: Optimum) -> Iterator[Feature]:
    if not (power := as_power(exercise.kernel)):
        return
    coef0, degree = power
    for monomial in monomials(range(degree + 1), len(input_names(exercise))):
        order = len(monomial)
        scale = math.comb(degree, order) * orderings(monomial) * coef0 ** (degree - order)
        parts = [
            alpha * label * math.prod(x[k] for k in monomial)
            for alpha, label, x in zip(best.alpha, exercise.y, exercise.X, strict=True)
        ]
        total = sum(parts, ZERO)
        cancels = not exercise.is_exact and abs(total) < NEGLIGIBLE**2 * sum(map(abs, parts))
        if scale:
            yield Feature(monomial, scale, ZERO if cancels else total)


def multiplied_out(exercise: Exercise, best: Optimum) -> WrittenSum | None:
    """Highest powers first. None unless the kernel is linear or polynomial."""
    if not as_power(exercise.kernel):
        return None
    features = sorted(_features(exercise, best), key=lambda one: -len(one.monomial))
    names = input_names(exercise)
    # The constant coordinate adds nothing to b, since Σαy = 0.
    parts = [(scale * total, _name(monomial, names)) for monomial, scale, total in features]
    parts.append((best.b, ""))
    return _sum(_times(written(value, exercise.is_exact), name) for value, name in parts if value)


def weights(exercise: Exercise, best: Optimum) -> list[Weight]:
    """w = Σ αᵢ yᵢ φ(xᵢ), in the order of the lab's φ. Empty unless that is finite, and real."""
    names = input_names(exercise)
    return [
        {
            "coordinate": _times(root(scale), _name(monomial, names)),
            "value": root_in_full(scale, exercise.is_exact, total),
        }
        for monomial, scale, total in _features(exercise, best)
        if exercise.kernel.always_psd
    ]
