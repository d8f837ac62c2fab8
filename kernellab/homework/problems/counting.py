"""Problems on the number of polynomial features."""

import math

from kernellab.homework.problems.base import Dice, Problem, assume
from kernellab.homework.problems.writing import polynomial, times


def _binomial_worked_out(n: int, k: int) -> str:
    """Return the value of "n choose k" in TeX, first as a fraction of two products."""
    top, bottom = times(*range(n, n - k, -1)), times(*range(k, 0, -1))
    return rf"\frac{{{top}}}{{{bottom}}} = {math.comb(n, k)}"


def product_count(dice: Dice) -> Problem:
    inputs, degree = dice.between(3, 15), dice.between(2, 4)
    top = inputs + degree
    count = math.comb(top, degree)
    return Problem(
        f"Each point has {inputs} inputs. A feature map has every product of at most {degree} "
        "inputs. How many features does it have?",
        "An input may be repeated in a product, and $x_1 x_2$ is the same feature as $x_2 x_1$. "
        "The constant 1 counts as a feature.",
        r"With $p$ inputs and degree $d$, the number of features is $\binom{p + d}{d}$. "
        rf"$$\binom{{{top}}}{{{degree}}} = {_binomial_worked_out(top, degree)}$$",
        count,
        {"kernel": "poly", "degree": degree, "coef0": 1, "inputs": inputs, "tab": "cost"},
        f"The Cost tab counts the features of degree {degree} for {inputs} inputs.",
        {"highest-degree": math.comb(top - 1, degree), "no-constant-feature": count - 1},
    )


def feature_dimension(dice: Dice) -> Problem:
    p, degree, c = dice.between(2, 30), dice.between(2, 5), dice.between(0, 1)
    symbols = p + c
    top = symbols + degree - 1
    count = math.comb(top, degree)
    assume(count <= 5000)
    return Problem(
        f"Each point has {p} inputs, and $k(x, z) = {polynomial(c, degree)}$. "
        "What is the dimension of its feature space?",
        "Count each distinct monomial once, so $x_1 x_2$ and $x_2 x_1$ are one feature. "
        "A constant feature counts, if there is one.",
        f"A feature is a product of {degree} factors, with repeats allowed and in no order. Each "
        f"is one of the {p} inputs{', or the constant' * c}: {symbols} choices. So there are"
        rf"$$\binom{{{symbols} + {degree} - 1}}{{{degree}}} = "
        f"{_binomial_worked_out(top, degree)}$$",
        count,
        {"kernel": "poly", "degree": degree, "coef0": c, "inputs": p, "tab": "cost"},
        f"The Cost tab counts the features of degree {degree} for {p} inputs.",
        {"ordered-monomials": symbols**degree, "lower-degrees": math.comb(top + 1 - 2 * c, degree)},
    )
