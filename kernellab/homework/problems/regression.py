"""Problems on kernel ridge regression, SVR and Gaussian processes, with one input."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from kernellab.homework.problems.algebra import Exact, Vector, dot, solve
from kernellab.homework.problems.base import Answer, Dice, Dot, Problem, assume, lab_with
from kernellab.homework.problems.writing import matrix, plus, products, tex, times, total, vector
from kernellab.lab.wire import Settings

TUBE_CASES = {
    "inside": r"$\alpha = 0$, so it is not a support vector",
    "edge": r"$\alpha$ may be strictly between 0 and $\pm C$",
    "above": r"$\alpha$ must be $C$",
    "below": r"$\alpha$ must be $-C$",
}
POSTERIOR = (
    r"The prior has mean 0. The vector $k_x$ holds the values $k(x_i, x)$, and the noise adds "
    r"$\lambda$ to the diagonal of $K$."
)


def _on_a_graph(points: Sequence[Vector], **settings: object) -> Settings:
    """Return the settings of a lab that holds only these points (x, y)."""
    return lab_with([Dot(at, 1) for at in points], dataset="blank-graph", **settings)


def ridge(dice: Dice) -> Problem:
    inputs, y, x = dice.point(3), dice.point(4), dice.between(-3, 3)
    penalty = dice.between(1, 3)
    (a, b), (_, d) = shifted = [
        [u * v + 1 + penalty * (i == j) for j, v in enumerate(inputs)] for i, u in enumerate(inputs)
    ]
    assume(len({*inputs, x}) == 3 and all(y))
    alpha, determinant = solve(shifted, y), a * d - b * b
    assume(all(one.denominator <= 12 for one in alpha))
    row, points = [u * x + 1 for u in inputs], [*zip(inputs, y, strict=True)]
    # With λ = 0 the fit is the straight line through both points.
    interpolated = y[0] + Fraction(y[1] - y[0], inputs[1] - inputs[0]) * (x - inputs[0])
    # A point on the fitted line has no residual, so it joins the lab's without changing the fit.
    with_prediction = _on_a_graph([*points, (x, dot(alpha, row))])
    return Problem(
        rf"Kernel ridge regression has $k(x, z) = xz + 1$ and $\lambda = {penalty}$. It is trained "
        f"on $y = {y[0]}$ at $x = {inputs[0]}$, and $y = {y[1]}$ at $x = {inputs[1]}$. "
        f"What does it predict at $x = {x}$?",
        r"$\alpha = (K + \lambda I)^{-1} y$ and $f(x) = \sum \alpha_i k(x_i, x)$. There is no $b$, "
        r"and $\lambda$ is not multiplied by the number of points.",
        rf"$$K + \lambda I = {matrix(shifted)}$$ Its determinant is {determinant}, so"
        rf"$$\alpha = \frac{{1}}{{{determinant}}} {matrix([[d, -b], [-b, a]])} "
        f"{matrix([[y[0]], [y[1]]])} = {matrix([[alpha[0]], [alpha[1]]])}$$"
        f"The kernel values at $x = {x}$ are ${row[0]}$ and ${row[1]}$."
        f"$$f({x}) = {products(alpha, row)} = {tex(dot(alpha, row))}$$",
        dot(alpha, row),
        _on_a_graph(points, learner="ridge", kernel="poly", degree=1, coef0=1, penalty=penalty),
        f"The line is f. Point 3 is the prediction at x = {x}, and does not change the fit.",
        {"no-regularisation": interpolated},
        view={"edits": with_prediction["edits"], "tab": "points"},
    )


class Tube(NamedTuple):
    """Points (x, y) on which f(x) = w x + b is the optimum of a linear SVR with C = 1."""

    w: int
    b: int
    epsilon: int
    points: Sequence[Vector]

    @property
    def model(self) -> str:
        slope = {1: "", -1: "-"}.get(self.w, str(self.w))
        return rf"$f(x) = {slope}x{plus(self.b)}$, with $\varepsilon = {self.epsilon}$"

    @property
    def lab(self) -> Settings:
        return _on_a_graph(
            self.points, learner="svr", kernel="linear", C=1, epsilon=self.epsilon, tab="points"
        )

    def residual(self, point: Vector) -> Fraction:
        return Fraction(point[1] - (self.w * point[0] + self.b))

    def worked_residual(self, point: Vector) -> str:
        x, y = point
        return f"{tex(y)} - ({times(self.w, x)}{plus(self.b)}) = {tex(self.residual(point))}"

    def case(self, point: Vector) -> str:
        """Return the key of `TUBE_CASES` that holds for the point."""
        residual = self.residual(point)
        if abs(residual) <= self.epsilon:
            return "inside" if abs(residual) < self.epsilon else "edge"
        return "above" if residual > 0 else "below"


def _tube(dice: Dice) -> Tube:
    """Place a point above the tube, one below, one inside, and one on each edge."""
    w, b, epsilon = dice.pick(-2, -1, 1, 2), dice.between(-2, 2), dice.between(1, 2)
    above, below, _, upper, lower = inputs = dice.shuffled(range(-3, 4))[:5]
    # The first two have α = ±1. Σα = 0 and Σαx = w then fix the α of those on the edges.
    assume(0 < Fraction(w - above + below, upper - lower) < 1)
    over, under = (epsilon + Fraction(dice.between(1, 6), 2) for _ in range(2))
    inside = Fraction(dice.between(-1, 1) * epsilon, 2)
    residuals: Vector = over, -under, inside, epsilon, -epsilon
    points = [(x, w * x + b + r) for x, r in zip(inputs, residuals, strict=True)]
    return Tube(w, b, epsilon, sorted(points))


def tube_loss(dice: Dice) -> Problem:
    tube = _tube(dice)
    epsilon, residuals = tube.epsilon, [*map(tube.residual, tube.points)]
    losses = [max(Fraction(0), abs(r) - epsilon) for r in residuals]
    lines = (
        f"- At $x = {point[0]}$, $r = {tube.worked_residual(point)}$, so the loss is ${tex(loss)}$."
        for point, loss in zip(tube.points, losses, strict=True)
    )
    return Problem(
        f"Support vector regression has found {tube.model}. Its training points $(x, y)$ are "
        f"{', '.join(f'${vector(point)}$' for point in tube.points)}. "
        "What is their total ε-insensitive loss?",
        r"A point with the residual $r = y - f(x)$ has the loss $\max(0, |r| - \varepsilon)$.",
        "\n".join(lines) + f"\n\nThe total is ${total(losses)} = {tex(sum(losses))}$.",
        sum(losses),
        tube.lab,
        "The table has each residual. Two points are outside the tube: add how far outside.",
        {
            "no-tube": sum(abs(r) for r in residuals),
            "whole-residual": sum(abs(r) for r in residuals if abs(r) > epsilon),
            "one-side-of-tube": sum(max(Fraction(0), r - epsilon) for r in residuals),
        },
    )


def tube_case(dice: Dice) -> Problem:
    tube = _tube(dice)
    case = dice.pick(*TUBE_CASES)
    point = dice.pick(*(one for one in tube.points if tube.case(one) == case))
    place = {"inside": "strictly inside", "edge": "on an edge of"}.get(case, case)
    slips: dict[str, Answer] = {}
    if case == "inside":
        slips["support-inside-tube"] = "below" if tube.residual(point) < 0 else "above"
    elif case != "edge":
        slips["support-inside-tube"] = "inside"
        slips["sign-of-residual"] = "below" if case == "above" else "above"
    return Problem(
        f"Support vector regression has found {tube.model}. One training point has "
        rf"$x = {point[0]}$ and $y = {tex(point[1])}$. What is true of its coefficient $\alpha$?",
        r"$f(x) = \sum \alpha_i k(x_i, x) + b$, with $|\alpha_i| \le C$. The tube reaches "
        r"$\varepsilon$ above and below $f$.",
        f"The residual is $$y - f(x) = {tube.worked_residual(point)}$$"
        f"The point is {place} the tube. Therefore {TUBE_CASES[case]}.",
        case,
        tube.lab,
        f"Read the coefficient of point {tube.points.index(point) + 1} in the table. C is 1.",
        slips,
        TUBE_CASES,
    )


class GaussianProcess(NamedTuple):
    """A Gaussian process with k(x, z) = scale × 2^−|x − z|, its points, and a new input x."""

    scale: int
    noise: int
    points: Sequence[Vector]
    x: int

    def k(self, u: Exact, v: Exact) -> Fraction:
        return Fraction(self.scale, 2 ** abs(int(u - v)))

    @property
    def k_x(self) -> Vector:
        return tuple(self.k(u, self.x) for u, _ in self.points)

    def shifted(self, noise: int) -> list[list[Fraction]]:
        """Return K + λI, with `noise` as λ."""
        inputs = [u for u, _ in self.points]
        return [[self.k(u, v) + noise * (u == v) for v in inputs] for u in inputs]

    def weights(self, noise: int) -> Vector:
        """Return (K + λI)⁻¹ kₓ, whose dot product with y is the mean."""
        if len(self.points) == 1:
            return (Fraction(self.k_x[0], self.scale + noise),)
        return solve(self.shifted(noise), self.k_x)

    @property
    def statement(self) -> str:
        measured = ", and ".join(f"$y = {y}$ at $x = {u}$" for u, y in self.points)
        return (
            rf"A Gaussian process has $k(x, z) = {self.scale} \times 2^{{-|x - z|}}$ and the noise "
            rf"variance $\lambda = {self.noise}$. We measure {measured}."
        )

    @property
    def worked_weights(self) -> str:
        def column(values: Vector) -> str:
            return matrix([one] for one in values) if len(values) > 1 else tex(values[0])

        A = self.shifted(self.noise)
        return (
            rf"$$K + \lambda I = {matrix(A) if len(A) > 1 else tex(A[0][0])} \qquad "
            rf"k_x = {column(self.k_x)}$$Solving the equations gives"
            rf"$$(K + \lambda I)^{{-1}} k_x = {column(self.weights(self.noise))}$$"
        )

    def lab(self, *more: Vector) -> Settings:
        parts = f"{self.scale}*laplacian({math.log(2):.6f})"
        settings = {"kernel": "built", "parts": parts, "penalty": self.noise, "samples": 0}
        return _on_a_graph([*self.points, *more], learner="gp", **settings)


def _process(dice: Dice, count: int) -> GaussianProcess:
    x, *inputs = dice.shuffled(range(-2, 3))[: count + 1]
    points = [(u, dice.pick(-4, -3, -2, 2, 3, 4)) for u in sorted(inputs)]
    process = GaussianProcess(dice.pick(2, 4, 8), dice.between(1, 4), points, x)
    values = *process.k_x, *process.shifted(0)[0]
    assume(all(one.denominator == 1 for one in values))
    assume(all(one.denominator <= 16 for one in process.weights(process.noise)))
    return process


def gp_mean(dice: Dice) -> Problem:
    process = _process(dice, 2)
    y, x = [point[1] for point in process.points], process.x
    weights = process.weights(process.noise)
    mean = dot(weights, y)
    return Problem(
        f"{process.statement} What is the mean of the posterior at $x = {x}$?",
        rf"The mean is $k_x^\top (K + \lambda I)^{{-1}} y$. {POSTERIOR}",
        f"{process.worked_weights}The mean is the dot product of this vector with $y$."
        f"$${products(weights, y)} = {tex(mean)}$$",
        mean,
        process.lab(),
        f"Point 3 is the mean at x = {x}. A measurement there does not change the mean.",
        {
            "no-regularisation": dot(process.weights(0), y),
            "no-inverse": dot(process.k_x, y),
            "independent-points": Fraction(dot(process.k_x, y), process.scale + process.noise),
        },
        view={"edits": process.lab((x, mean))["edits"], "tab": "points"},
    )


def gp_variance(dice: Dice) -> Problem:
    process = _process(dice, dice.pick(1, 2, 2))
    weights, prior, x = process.weights(process.noise), process.scale, process.x
    removed = dot(weights, process.k_x)
    variance = prior - removed
    return Problem(
        f"{process.statement} What is the variance of $f(x)$ in the posterior at $x = {x}$?",
        rf"The variance is $k(x, x) - k_x^\top (K + \lambda I)^{{-1}} k_x$. {POSTERIOR}",
        f"{process.worked_weights}Multiply by $k_x$ again, and subtract from $k(x, x) = {prior}$."
        f"$${prior} - ({products(weights, process.k_x)}) = {tex(variance)}$$"
        "The measured values $y$ were not needed.",
        variance,
        process.lab(),
        f"At x = {x}, the band reaches {2 * math.sqrt(variance):.2f} to each side of the mean. "
        "That is two standard deviations: halve it, and then square it.",
        {
            "no-regularisation": prior - dot(process.weights(0), process.k_x),
            "only-removed-variance": removed,
            "noise-added": variance + process.noise,
            "deviation-for-variance": math.sqrt(variance),
        },
    )
