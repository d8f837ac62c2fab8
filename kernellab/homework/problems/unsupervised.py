"""Problems on learning without labels: centring for kernel PCA, and the one-class SVM's ν."""

import math
from fractions import Fraction

from kernellab.homework.problems.base import Dice, Dot, Problem, assume, lab_with
from kernellab.homework.problems.kernels import small_kernel_matrix
from kernellab.homework.problems.writing import factor, matrix, tex, total


def centred_kernel(dice: Dice) -> Problem:
    dots = [Dot(dice.point(2), -1) for _ in range(3)]
    i, j = sorted(dice.between(0, 2) for _ in range(2))
    K = small_kernel_matrix([one.at for one in dots], 1)
    assume(sum(K[i]) % 3 == sum(K[j]) % 3 == 0)
    sums = [sum(row) for row in K]
    means, mean = [Fraction(one, 3) for one in sums], Fraction(sum(sums), 9)
    entry, name = K[i][j] - means[i] - means[j] + mean, rf"\tilde K_{{{i + 1}{j + 1}}}"
    rows = (rf"$$m_{k + 1} = ({total(K[k])}) / 3 = {tex(means[k])}$$" for k in sorted({i, j}))
    return Problem(
        f"Three points have the kernel matrix $$K = {matrix(K)}$$ For kernel PCA it must be "
        f"centred. What is the entry in row {i + 1} and column {j + 1} of the centred matrix?",
        r"$\tilde K_{ij} = K_{ij} - m_i - m_j + m$, where $m_i$ is the mean of row $i$ of $K$, and "
        "$m$ is the mean of all its entries.",
        f"{''.join(rows)}$$m = ({total(sums)}) / 9 = {tex(mean)}$$"
        f"$${name} = {K[i][j]} - {factor(means[i])} - {factor(means[j])} + {factor(mean)} "
        f"= {tex(entry)}$$",
        entry,
        lab_with(dots, learner="pca", kernel="poly", degree=2, coef0=1, tab="matrix"),
        "The tab shows K. The centred entry is the dot product of the two points’ coordinates "
        "along the two components.",
        {
            "no-overall-mean": entry - mean,
            "overall-mean-subtracted": entry - 2 * mean,
            "only-overall-mean": K[i][j] - mean,
        },
    )


def nu_bounds(dice: Dice) -> Problem:
    n, hundredths = 5 * dice.between(6, 30), dice.pick(5, 8, 12, 15, 18, 25, 35)
    alphas, nu = Fraction(n * hundredths, 100), f"0.{hundredths:02}"
    assume(alphas.denominator > 1)
    if dice.pick(True, False):
        asked = "At most how many of them can be strictly outside its region?"
        answer, other = math.floor(alphas), math.ceil(alphas)
        reason = r"Each point outside has $\alpha_i = 1$, so their number is at most this total."
    else:
        asked = "At least how many of them must be support vectors?"
        answer, other = math.ceil(alphas), math.floor(alphas)
        reason = r"No $\alpha_i$ is above 1, so the number of positive ones is at least this total."
    return Problem(
        rf"A one-class SVM is trained on {n} points with $\nu = {nu}$. {asked}",
        r"Its coefficients satisfy $0 \le \alpha_i \le 1$ and $\sum \alpha_i = \nu n$.",
        rf"$$\sum \alpha_i = {nu} \times {n} = {float(alphas):g}$$"
        f"{reason} A number of points is a whole number, so the bound is {answer}.",
        answer,
        {"dataset": "moons", "n": n, "learner": "one-class", "gamma": 1, "nu": hundredths / 100},
        "Compare ν with the shares of points outside and of support vectors. The bounds hold for "
        "any data, so these points need not reach them.",
        {"other-bound": other, "not-whole": alphas, "complement-of-nu": n - other},
    )
