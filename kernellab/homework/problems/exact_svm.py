"""A few points whose optimal linear SVM is known exactly, in small fractions.

w and b are chosen first. Points are put on the edges of the margin, and their Lagrange multipliers
α are solved for. If those are feasible, the KKT conditions hold, and so w and b are optimal.
"""

import math
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from kernellab.homework.problems.algebra import Exact, Vector, dot, minus, scaled, solve
from kernellab.homework.problems.base import Dice, Dot, UnsuitableNumbers, assume, lab_with
from kernellab.homework.problems.writing import plus, products, tex, vector
from kernellab.lab.wire import Settings

GRID = list(product(range(-3, 4), range(-3, 4)))
MAX_DENOMINATOR = 12  # of an α that a student is given
MAX_TRIES = 6  # sets of points for one w and b, so that the easiest are not the only ones


class ExactSVM(NamedTuple):
    """Training points, with the optimal multipliers, w and b for them."""

    dots: list[Dot]
    alphas: list[Exact]
    w: Vector
    b: Exact
    C: Exact = 0  # 0 stands for the hard margin

    def f(self, x: Vector) -> Exact:
        return dot(self.w, x) + self.b

    def f_worked_out(self, x: Vector) -> str:
        """Return the decision function at x, as a displayed calculation."""
        return f"$$f(x) = {products(self.w, x)}{plus(self.b)} = {tex(self.f(x))}$$"

    @property
    def parameters(self) -> str:
        return f"$w = {vector(self.w)}$ and $b = {tex(self.b)}$"

    @property
    def lab(self) -> Settings:
        return lab_with(self.dots, kernel="linear", C=float(self.C or math.inf), tab="hand")


def two_point_svm(w: Vector, b: Exact) -> ExactSVM:
    """Return the hard-margin SVM with this w and b that has one point on each edge."""
    square = dot(w, w)
    dots = [Dot(scaled(Fraction(y - b, square), w), y) for y in (1, -1)]
    return ExactSVM(dots, [Fraction(2, square)] * 2, w, b)


def _free_multipliers(svm: ExactSVM) -> list[Exact] | None:
    """Return the α of the three points on the margin, or None if infeasible or hard to read.

    Σ αy = 0 turns w = Σ αyx into two equations in the first two of them.
    """
    (p, side, _), (q, _, _), (r, _, _), _, (violator, y, _) = svm.dots
    rest = minus(svm.w, scaled(y * svm.C, minus(violator, r)))
    a, b = solve([*zip(minus(p, r), minus(q, r), strict=True)], scaled(side, rest))
    free = [a, b, a + b + side * y * svm.C]
    is_readable = svm.C or all(one.denominator <= MAX_DENOMINATOR for one in free)
    return free if is_readable and all(0 < one < (svm.C or math.inf) for one in free) else None


def exact_svm(dice: Dice, C: Exact = 0) -> ExactSVM:
    """Draw an SVM with three points on the margin and one beyond. With a C, a fifth has slack."""
    a, b, offset = dice.between(-3, 3), dice.between(-3, 3), dice.between(-4, 4)
    scale = dice.between(1, 5)
    side, y = dice.pick(-1, 1), dice.pick(-1, 1)
    scaled_f = {(x, z): a * x + b * z + offset for x, z in GRID}  # f(x) × scale
    own_edge, other_edge = (
        [x for x in GRID if scaled_f[x] == edge * scale] for edge in (side, -side)
    )
    beyond = [x for x in GRID if abs(scaled_f[x]) > scale]
    violating = [x for x in GRID if -2 * scale <= y * scaled_f[x] < scale]
    assume(len(own_edge) >= 2 and other_edge and beyond and violating)
    w = Fraction(a, scale), Fraction(b, scale)
    for _ in range(MAX_TRIES):
        places = [
            dice.pick(*among) for among in (own_edge, own_edge, other_edge, beyond, violating)
        ]
        if len(set(places)) < len(places):
            continue
        labels = side, side, -side, 1 if scaled_f[places[3]] > 0 else -1, y
        dots = [*map(Dot, places, labels)]
        svm = ExactSVM(dots, [], w, Fraction(offset, scale), C)
        if free := _free_multipliers(svm):
            order, alphas = dice.shuffled(range(5 if C else 4)), [*free, 0, C]
            named = [dots[k]._replace(name=str(place)) for place, k in enumerate(order, 1)]
            return svm._replace(dots=named, alphas=[alphas[k] for k in order])
    raise UnsuitableNumbers


def soft_margin_svm(dice: Dice) -> ExactSVM:
    return exact_svm(dice, Fraction(dice.pick(1, 2, 4, 6, 8), 2))
