"""Problems on the primal: a linear decision function, the margin, slack and the objective."""

import math
from fractions import Fraction

from kernellab.homework.problems.algebra import dot, scaled
from kernellab.homework.problems.base import Answer, Diagram, Dice, Dot, Problem, assume, lab_with
from kernellab.homework.problems.exact_svm import ExactSVM, soft_margin_svm, two_point_svm
from kernellab.homework.problems.writing import listed, squares, tex, times, vector

LINEAR = r"The decision function is $f(x) = w \cdot x + b$."
DECISION_FUNCTION = (
    r"The decision function is $f(x) = w \cdot x + b$, and the edges of the margin are at "
    r"$f(x) = \pm 1$."
)


def _with_a_new_point(dice: Dice) -> ExactSVM:
    """Return an SVM in whole numbers, whose last point is outside its margin."""
    w, b, x = dice.point(4), dice.between(-4, 4), dice.point()
    f = int(dot(w, x)) + b
    assume(all(w) and b and all(x) and abs(f) > 1)
    svm = two_point_svm(w, b)
    return svm._replace(dots=[*svm.dots, Dot(x, 1 if f > 0 else -1)], alphas=[*svm.alphas, 0])


def linear_decision(dice: Dice) -> Problem:
    svm = _with_a_new_point(dice)
    x, y, _ = svm.dots[-1]
    sign = "positive" if y > 0 else "negative"
    return Problem(
        f"A linear classifier has {svm.parameters}. What is $f(x)$ at the point $x = {vector(x)}$?",
        LINEAR,
        f"{svm.f_worked_out(x)}This is {sign}, so the predicted label is ${y:+}$.",
        svm.f(x),
        svm.lab,
        "These points have the problem’s w and b. Read f at point 3 under By hand.",
        {"subtracted-b": svm.f(x) - 2 * svm.b, "no-intercept": svm.f(x) - svm.b},
    )


def boundary_distance(dice: Dice) -> Problem:
    svm = _with_a_new_point(dice)
    x, y, _ = svm.dots[-1]
    square, size = dot(svm.w, svm.w), y * svm.f(x)
    distance = size / math.sqrt(square)
    return Problem(
        f"A linear classifier has {svm.parameters}. "
        f"How far is the point $x = {vector(x)}$ from the decision boundary?",
        f"{LINEAR} A distance is never negative.",
        rf"The distance is $|f(x)| / \|w\|$. {svm.f_worked_out(x)}"
        rf"$$\|w\|^2 = {squares(svm.w)} = {square}$$"
        rf"$$\text{{distance}} = \frac{{{size}}}{{\sqrt{{{square}}}}} \approx {distance:.3f}$$",
        distance,
        svm.lab,
        "Read f at point 3 under By hand. The distance is its size times half the margin.",
        {"value-as-distance": size, "squared-norm": Fraction(size, square)},
    )


def margin(dice: Dice) -> Problem:
    scale, b = dice.pick(1, 1, 2), dice.between(-4, 4)
    w = scaled(Fraction(1, scale), dice.point(4))
    assume(all(w))
    square = Fraction(dot(w, w))
    root = Fraction(*map(math.isqrt, square.as_integer_ratio()))
    norm: Fraction | float = root if root**2 == square else math.sqrt(square)
    sign = "=" if root**2 == square else r"\approx"
    svm = two_point_svm(w, b)
    return Problem(
        f"A linear SVM has {svm.parameters}. How wide is its margin?",
        f"{DECISION_FUNCTION} The margin is the full width between them. "
        "Some books quote half of that.",
        rf"$f$ changes by $\|w\|$ for each unit of distance, and by 2 from edge to edge. "
        rf"So the margin is $2/\|w\|$, whatever $b$ is. $$\|w\|^2 = {squares(w)} = {tex(square)}$$"
        rf"$$\frac{{2}}{{\|w\|}} = \frac{{2}}{{\sqrt{{{tex(square)}}}}} {sign} {tex(2 / norm)}$$",
        2 / norm,
        lab_with(svm.dots, kernel="linear", C=math.inf),
        "These two points have the problem’s w and b. Read the margin under the picture.",
        {"half-margin": 1 / norm, "squared-norm": 2 / square, "norm-of-w": norm},
    )


def slack(dice: Dice) -> Problem:
    svm = soft_margin_svm(dice)
    point = svm.dots[svm.alphas.index(svm.C)]
    f = svm.f(point.at)
    xi = 1 - point.y * f
    where = "misclassified" if xi > 1 else "inside the margin, but classified correctly"
    slips: dict[str, Answer] = {
        "no-labels": max(0, 1 - f),
        "slack-as-distance": xi / math.hypot(*svm.w),
    }
    if point.y > 0:
        slips["other-label"] = max(0, 1 + f)
    return Problem(
        f"A soft-margin SVM has {svm.parameters}. What is the slack $\\xi$ of the point "
        f"$x = {vector(point.at)}$, whose label is $y = {point.y:+}$?",
        f"{DECISION_FUNCTION} Slack is in the units of $f$: it is not a distance.",
        r"Slack is the amount by which the constraint $y f(x) \ge 1$ is violated. "
        f"{svm.f_worked_out(point.at)}"
        rf"$$\xi = \max(0, 1 - {times(point.y, f)}) = {tex(xi)}$$"
        f"The point is {'on the decision boundary' if xi == 1 else where}.",
        xi,
        svm.lab,
        f"These points have the problem’s w and b. Read point {point.name}’s slack under By hand.",
        slips,
        diagram=Diagram([point._replace(name="x")], svm.w, svm.b),
    )


def primal_cost(dice: Dice) -> Problem:
    svm = soft_margin_svm(dice)
    C, square = svm.C, Fraction(dot(svm.w, svm.w))
    signed_values = [y * svm.f(at) for at, y, _ in svm.dots]
    slacks = [max(0, 1 - value) for value in signed_values]
    cost = square / 2 + C * sum(slacks)
    return Problem(
        f"A soft-margin SVM with $C = {tex(C)}$ has {svm.parameters}, on these points."
        f"{listed(svm.dots)}What is its primal objective, which training minimises?",
        rf"{DECISION_FUNCTION} The objective is $\tfrac{{1}}{{2}}\|w\|^2 + C \sum \xi_i$, so $C$ "
        "is the penalty for a unit of slack. In some books it is a budget instead.",
        rf"In order, the points have $$y f(x) = {vector(signed_values)}$$ Each slack is "
        rf"$\max(0, 1 - y f(x))$. $$\xi = {vector(slacks)}$$"
        rf"$$\|w\|^2 = {squares(svm.w)} = {tex(square)}$$"
        rf"$$\text{{objective}} = {times(Fraction(1, 2), square)} + {times(C, sum(slacks))} "
        f"= {tex(cost)}$$",
        cost,
        svm.lab,
        "By hand has each slack, and the dual objective. At the optimum it equals the primal one.",
        {
            "no-half": cost + square / 2,
            "no-penalty": square / 2 + sum(slacks),
            "no-slack": square / 2,
        },
        diagram=Diagram(svm.dots, svm.w, svm.b),
    )
