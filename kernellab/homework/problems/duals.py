"""Problems on the dual: w and b from α, the objective, the KKT conditions, SMO and the gap."""

from fractions import Fraction

from kernellab.homework.problems.algebra import Vector, dot, minus, scaled
from kernellab.homework.problems.base import Answer, Diagram, Dice, Dot, Problem, assume, lab_with
from kernellab.homework.problems.exact_svm import ExactSVM, exact_svm, soft_margin_svm
from kernellab.homework.problems.margins import DECISION_FUNCTION, LINEAR
from kernellab.homework.problems.writing import (
    factor,
    listed,
    plus,
    products,
    squares,
    tex,
    times,
    total,
    vector,
)

MULTIPLIERS = rf"Each Lagrange multiplier $\alpha_i \ge 0$ does not include its label. {LINEAR}"
CASES = {
    "zero": r"$\alpha = 0$",
    "free": r"$\alpha$ may be anywhere from $0$ to $C$",
    "bound": r"$\alpha = C$",
}


def _trained(svm: ExactSVM) -> str:
    points = listed(svm.dots, svm.alphas)
    return f"A hard-margin linear SVM has been trained on these points.{points}"


def _w_worked_out(svm: ExactSVM) -> str:
    pairs = ((y * alpha, at) for (at, y, _), alpha in zip(svm.dots, svm.alphas, strict=True))
    terms = " + ".join(rf"{tex(weight)}\,{vector(at)}" for weight, at in pairs if weight)
    return (
        r"$w = \sum \alpha_i y_i x_i$, to which the point with $\alpha = 0$ adds nothing."
        f"$$w = {terms.replace('+ -', '- ')} = {vector(svm.w)}$$"
    )


def _w_without_labels(svm: ExactSVM) -> Vector:
    """Return Σ αx, which a student gets who forgets y in w = Σ αyx."""
    return [dot(svm.alphas, [at[k] for at, _, _ in svm.dots]) for k in (0, 1)]


def weights(dice: Dice) -> Problem:
    svm = exact_svm(dice)
    k = dice.between(0, 1)
    support = [point for point, alpha in zip(svm.dots, svm.alphas, strict=True) if alpha]
    return Problem(
        f"{_trained(svm)}Find $w = (w_1, w_2)$. What is $w_{k + 1}$?",
        MULTIPLIERS,
        f"{_w_worked_out(svm)} So $w_{k + 1} = {tex(svm.w[k])}$.",
        svm.w[k],
        svm.lab,
        "By hand has each α, and w.",
        {
            "no-labels": _w_without_labels(svm)[k],
            "no-multipliers": sum(y * at[k] for at, y, _ in support),
        },
        diagram=Diagram(svm.dots),
    )


def intercept(dice: Dice) -> Problem:
    svm = exact_svm(dice)
    at, y, name = next(p for p, alpha in zip(svm.dots, svm.alphas, strict=True) if alpha)
    return Problem(
        f"{_trained(svm)}Find $w$, and then $b$. What is $b$?",
        rf"{MULTIPLIERS} Some books write $w \cdot x - b$.",
        rf"{_w_worked_out(svm)} Point {name} has $\alpha > 0$, so it lies on the edge of the "
        rf"margin, where $w \cdot x + b = y$. "
        rf"$$w \cdot x = {products(svm.w, at)} = {tex(dot(svm.w, at))}$$"
        f"$$b = {y} - {factor(dot(svm.w, at))} = {tex(svm.b)}$$",
        svm.b,
        svm.lab,
        "By hand has each α, w and b.",
        {"sign-of-b": -svm.b, "no-labels": y - dot(_w_without_labels(svm), at)},
        diagram=Diagram(svm.dots),
    )


def dual_objective(dice: Dice) -> Problem:
    svm = exact_svm(dice)
    square, alpha_sum = Fraction(dot(svm.w, svm.w)), sum(svm.alphas)
    value, unsigned = alpha_sum - square / 2, _w_without_labels(svm)
    return Problem(
        f"{_trained(svm)}What is the dual objective $D$ there?",
        r"The dual is maximised: $D = \sum \alpha_i - \tfrac{1}{2} \sum \alpha_i \alpha_j y_i y_j "
        r"\, x_i \cdot x_j$. Solvers often minimise its negative.",
        rf"The double sum is $\|w\|^2$. Here {_w_worked_out(svm)}"
        rf"$$\sum \alpha_i = {total(filter(None, svm.alphas))} = {tex(alpha_sum)}$$"
        rf"$$\|w\|^2 = {squares(svm.w)} = {tex(square)}$$"
        f"$$D = {tex(alpha_sum)} - {times(Fraction(1, 2), square)} = {tex(value)}$$"
        r"That equals the primal objective $\tfrac{1}{2}\|w\|^2$, by strong duality.",
        value,
        svm.lab,
        "By hand has each α, and the dual objective.",
        {
            "negative-dual": -value,
            "no-half": 0,
            "no-labels": alpha_sum - Fraction(dot(unsigned, unsigned), 2),
        },
        diagram=Diagram(svm.dots),
    )


def kkt_case(dice: Dice) -> Problem:
    svm = soft_margin_svm(dice)
    case, C = dice.pick(*CASES), svm.C
    cases = ["zero" if not alpha else "bound" if alpha == C else "free" for alpha in svm.alphas]
    point = svm.dots[cases.index(case)]
    reason = {
        "zero": "> 1$, so the point is beyond the margin, and its constraint is not active",
        "free": "$, so the point is exactly on the edge of the margin",
        "bound": "< 1$, so the point has slack, and its multiplier is at the upper bound",
    }
    return Problem(
        f"A soft-margin SVM with $C = {tex(C)}$ is at its optimum, with {svm.parameters}. "
        f"One training point is $x = {vector(point.at)}$, with $y = {point.y:+}$. "
        r"What do the KKT conditions say of its Lagrange multiplier $\alpha$?",
        rf"{DECISION_FUNCTION} $C$ is the penalty on slack, so $0 \le \alpha \le C$.",
        f"{svm.f_worked_out(point.at)} Then $y f(x) = {tex(point.y * svm.f(point.at))} "
        f"{reason[case]}: {CASES[case]}.",
        case,
        svm.lab,
        f"These points have the problem’s w and b. Read point {point.name}’s α under By hand.",
        {} if case == "free" else {"swapped-cases": "bound" if case == "zero" else "zero"},
        options=CASES,
    )


def smo_step(dice: Dice) -> Problem:
    x, z, C = dice.point(2), dice.point(2), Fraction(dice.pick(3, 4, 6, 8, 10, 15), 10)
    start, eta = Fraction(1, dice.pick(4, 5, 10)), dot(minus(x, z), minus(x, z))
    assume(eta and Fraction(2, eta) not in (start, C))
    dots, w = [Dot(x, -1, "1"), Dot(z, 1, "2")], scaled(start, minus(z, x))
    errors = [dot(w, at) - y for at, y, _ in dots]
    unclipped = start + Fraction(errors[0] - errors[1], eta)
    clipped = (
        f"That is past $C$, so it is clipped to ${tex(C)}$."
        if unclipped > C
        else "No clipping is needed."
    )
    without_two = start + Fraction(errors[0] - errors[1], eta + dot(x, z))
    slips: dict[str, Answer] = {
        "only-change": unclipped - start,
        "no-two": min(max(Fraction(0), without_two), C),
    }
    if unclipped > C:
        slips["not-clipped"] = unclipped
    return Problem(
        f"SMO is training a linear SVM with $C = {tex(C)}$ on two points, and has $b = 0$."
        rf"{listed(dots, [start, start])}What is $\alpha_2$ after one step on this pair?",
        r"With errors $E_i = f(x_i) - y_i$ and $\eta = K_{11} + K_{22} - 2K_{12}$, a step adds "
        r"$y_2 (E_1 - E_2)/\eta$ to $\alpha_2$, and clips it to keep both in $[0, C]$.",
        rf"So far $w = \sum \alpha_i y_i x_i = {vector(w)}$. Since $f(x) = w \cdot x$,"
        rf"$$E_1 = {tex(dot(w, x))} + 1 = {tex(errors[0])}$$"
        rf"$$E_2 = {tex(dot(w, z))} - 1 = {tex(errors[1])}$$"
        rf"$$\eta = {dot(x, x)} + {dot(z, z)} - {times(2, dot(x, z))} = {eta}$$"
        rf"$$\alpha_2 = {tex(start)} + ({total([errors[0], -errors[1]])})/{eta} "
        f"= {tex(unclipped)}$$"
        rf"{clipped} The constraint $\sum \alpha_i y_i = 0$ gives $\alpha_1$ the same value.",
        min(unclipped, C),
        lab_with(dots, kernel="linear", C=float(C), tab="hand"),
        "With only two points, that one step reaches the optimum. By hand has its α.",
        slips,
    )


def duality_gap(dice: Dice) -> Problem:
    x, z, C = dice.point(2), dice.point(2), dice.pick(2, 3, 4)
    alpha, b = Fraction(1, dice.pick(2, 4, 5, 10)), Fraction(dice.between(-2, 2), 2)
    dots, w = [Dot(x, -1, "1"), Dot(z, 1, "2")], scaled(alpha, minus(z, x))
    values, half_norm = [dot(w, at) + b for at, _, _ in dots], Fraction(dot(w, w), 2)
    slacks = [max(Fraction(0), 1 - y * f) for (_, y, _), f in zip(dots, values, strict=True)]
    primal, dual = half_norm + C * sum(slacks), 2 * alpha - half_norm
    assume(x != z and any(slacks) and dual > 0)
    return Problem(
        f"SMO is training a linear SVM with $C = {C}$. So far it has $b = {tex(b)}$ and these "
        f"multipliers.{listed(dots, [alpha, alpha])}What is the duality gap $P - D$?",
        r"$P = \tfrac12 \|w\|^2 + C \sum \xi_i$ and $D = \sum \alpha_i - \tfrac12 \|w\|^2$. "
        "Do not divide the gap by $P$.",
        rf"Here $w = \sum \alpha_i y_i x_i = {vector(w)}$."
        rf"$$\tfrac12 \|w\|^2 = ({squares(w)})/2 = {tex(half_norm)}$$"
        rf"The decision function $w \cdot x{plus(b)}$ is ${tex(values[0])}$ at point 1, and "
        rf"${tex(values[1])}$ at point 2. So the slacks $\max(0, 1 - y f(x))$ are "
        f"${tex(slacks[0])}$ and ${tex(slacks[1])}$."
        f"$$P = {tex(half_norm)} + {times(C, sum(slacks))} = {tex(primal)}$$"
        f"$$D = {total([alpha, alpha, -half_norm])} = {tex(dual)}$$"
        f"$$P - D = {total([primal, -dual])} = {tex(primal - dual)}$$",
        primal - dual,
        slips={
            "gave-primal": primal,
            "no-penalty": half_norm + sum(slacks) - dual,
            "cancelled-norms": C * sum(slacks) - 2 * alpha,
        },
    )
