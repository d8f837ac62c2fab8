"""Problems on f(x) = Σ αᵢ yᵢ k(xᵢ, x): in the SVM and in the perceptron."""

import math
from fractions import Fraction

from kernellab.homework.problems.algebra import Exact, Vector, dot, minus
from kernellab.homework.problems.base import Answer, Diagram, Dice, Dot, Problem, assume, lab_with
from kernellab.homework.problems.kernels import small_kernel_matrix
from kernellab.homework.problems.writing import (
    listed,
    matrix,
    plus,
    polynomial,
    products,
    squares,
    tex,
    times,
    total,
    vector,
)


def decision(dice: Dice) -> Problem:
    p, q, x, c = dice.point(2), dice.point(2), dice.point(3), dice.between(0, 1)

    def k(u: Vector, v: Vector) -> Exact:
        return (dot(u, v) + c) ** 2

    eta = k(p, p) + k(q, q) - 2 * k(p, q)
    assume(eta in (2, 4, 6, 8, 10, 12, 16, 20, 24, 32, 40) and x not in (p, q))
    alpha = Fraction(2, eta)  # the hard margin's optimum for two points
    b = 1 - alpha * (k(p, p) - k(q, p))
    f = alpha * (k(p, x) - k(q, x)) + b
    # Beyond the margin, x can join the lab's points without moving the boundary.
    assume(1 < abs(f) <= 10)
    dots, side = [Dot(p, 1, "1"), Dot(q, -1, "2")], 1 if f > 0 else -1
    return Problem(
        f"An SVM with $k(x, z) = {polynomial(c, 2)}$ has $b = {tex(b)}$ and two support vectors."
        f"{listed(dots, [alpha, alpha])}Find $f(x)$ at $x = {vector(x)}$, and so its class. "
        "What is $f(x)$?",
        r"The decision function is $f(x) = \sum \alpha_i y_i k(x_i, x) + b$, and the class is its "
        "sign.",
        "".join(
            f"$$k(x_{name}, x) = ({products(at, x)}{plus(c)})^2 = {k(at, x)}$$"
            for at, _, name in dots
        )
        + f"$$f(x) = {times(alpha, k(p, x))} - {times(alpha, k(q, x))}{plus(b)} = {tex(f)}$$"
        f"So $x$ is given the class ${side:+}$.",
        f,
        lab_with([*dots, Dot(x, side)], kernel="poly", degree=2, coef0=c, C=math.inf, tab="hand"),
        "Point 3 is x, with the class y that f gives it. By hand has y f(x): times y, it is f(x).",
        {
            "no-intercept": f - b,
            "no-labels": f + 2 * alpha * k(q, x),
            "no-multipliers": k(p, x) - k(q, x) + b,
        },
        diagram=Diagram([*dots, Dot(x, 0, "x")]),
    )


def rbf_decision(dice: Dice) -> Problem:
    gamma, alpha = Fraction(1, dice.pick(2, 4, 5, 10)), Fraction(dice.pick(2, 3), 4)
    p, q, x = dice.point(2), dice.point(2), dice.point(2)
    assume(len({p, q, x}) == 3)
    # With C = α < 1, both multipliers are at C, and b = 0 by symmetry.
    dots, differences = [Dot(p, 1, "1"), Dot(q, -1, "2")], [minus(p, x), minus(q, x)]
    distances = [dot(one, one) for one in differences]
    near, far = (math.exp(-gamma * one) for one in distances)
    unsquared = [math.exp(-gamma * math.sqrt(one)) for one in distances]
    f = float(alpha) * (near - far)
    return Problem(
        rf"An SVM has an RBF kernel with $\gamma = {tex(gamma)}$, $b = 0$ and two support vectors."
        f"{listed(dots, [alpha, alpha])}What is $f(x)$ at $x = {vector(x)}$?",
        r"$f(x) = \sum \alpha_i y_i k(x_i, x) + b$, and $k(x, z) = \exp(-\gamma \|x - z\|^2)$.",
        "".join(
            rf"$$\|x_{k + 1} - x\|^2 = {squares(differences[k])} = {distances[k]}$$"
            rf"$$k(x_{k + 1}, x) = \exp(-{times(gamma, distances[k])}) \approx {tex(value)}$$"
            for k, value in enumerate((near, far))
        )
        + rf"$$f(x) \approx {tex(alpha)} \times ({tex(near)} - {tex(far)}) \approx {tex(f)}$$"
        f"So $x$ is given the class ${1 if f > 0 else -1:+}$, that of the nearer support vector.",
        f,
        lab_with([*dots, Dot(x, 1)], kernel="rbf", gamma=float(gamma), tab="hand"),
        "Point 3 is x. By hand has its two kernel values in row 3 of K. Multiply their difference "
        "by the problem’s α.",
        {
            "no-labels": float(alpha) * (near + far),
            "no-multipliers": near - far,
            "unsquared-distance": float(alpha) * (unsquared[0] - unsquared[1]),
        },
    )


def perceptron_pass(dice: Dice) -> Problem:
    labels = dice.shuffled([1, -1, dice.pick(-1, 1)])
    dots = [Dot(dice.point(2), y, str(i)) for i, y in enumerate(labels, 1)]
    K = small_kernel_matrix([one.at for one in dots], 1)
    weights, turns = [0, 0, 0], []  # each αy

    def f(i: int) -> tuple[Exact, str]:
        terms = [weight * K[j][i] for j, weight in enumerate(weights) if weight]
        return sum(terms), f"f(x_{i + 1}) = {f'{total(terms)} = ' * (len(terms) > 1)}{sum(terms)}"

    for i, y in enumerate(labels):
        value, worked = f(i)
        assume(i == 0 or value != 0)  # only the first point may be a tie
        weights[i] = y * (y * value <= 0)
        outcome = rf"a mistake, so $\alpha_{i + 1} = 1$" if weights[i] else "right, so no change"
        turns.append(f"- Point {i + 1} has ${worked}$ and $y = {y:+}$: {outcome}.\n")
    asked, made = dice.between(0, 2), sum(map(abs, weights))
    assume(made >= 2)
    slips: dict[str, Answer] = {"no-labels": dot([*map(abs, weights)], K[asked])}
    if made < len(dots):
        slips["every-point-updated"] = dot(labels, K[asked])
    return Problem(
        f"A kernel perceptron with $k(x, z) = {polynomial(1, 2)}$ goes once through these points, "
        f"in order.{listed(dots)}Afterwards, what is $f$ at point {asked + 1}?",
        r"$f(x) = \sum \alpha_i y_i k(x_i, x)$, with no $b$. Each $\alpha$ starts at 0, and a "
        r"mistake adds 1 to it. A point is a mistake if $y f(x) \le 0$.",
        f"$$K = {matrix(K)}$$\n{''.join(turns)}\nAfterwards, ${f(asked)[1]}$.",
        f(asked)[0],
        lab_with(
            dots, learner="perceptron", kernel="poly", degree=2, coef0=1, mistakes=made, tab="why"
        ),
        f"The perceptron is stopped after its {made} mistakes. "
        f"Read f(x) of point {asked + 1} in the table.",
        slips,
        diagram=Diagram(dots),
        view={"tab": "points"},
    )
