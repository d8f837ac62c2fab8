"""The RBF kernel's matrix."""

import numpy as np

from kernellab.homework.exercises.checking import Case, Exercise, Values
from kernellab.homework.exercises.comparing import Answers, Slips, by_slip, cloud, table

TASK = r"""
Return the matrix of $k(x, z)$ for every row $x$ of X and every row $z$ of Z.
$$k(x, z) = \exp(-\gamma\, \|x - z\|^2)$$"""

STARTER = '''import numpy as np


def kernel(X, Z, gamma):
    """X is (n, p) and Z is (m, p). Return an (n, m) array."""
    K = np.zeros((len(X), len(Z)))
    # Fill in K.
    return K
'''

HINTS = (
    "Start with one pair: K[i, j] needs only X[i] and Z[j]. A solution with two loops is fine.",
    "The squared distance of one pair is np.sum((X[i] - Z[j]) ** 2), with no square root.",
    "Without loops: X[:, None] - Z holds every difference, and has the shape (n, m, p). "
    "Square it, and sum along axis=2.",
)

SLIPS = {
    "root": "It looks as if the square is missing: this uses the distance, not its square.",
    "no gamma": "It looks as if γ is ignored: the answer is that for γ = 1, whatever gamma is.",
    "sign": "It looks as if the minus sign is missing, so distant points are the most similar.",
    "sigma": "This takes gamma for the width σ, as in exp(−d² / 2σ²). Here γ multiplies d².",
    "divided": "It looks as if the squared distance is divided by γ. Multiply it.",
    "halved": "There is a factor of ½ in the exponent. Our γ already includes it.",
    "gamma squared": "It looks as if γ is squared along with the distance.",
    "no exp": "It looks as if the exponential is missing.",
    "sum first": "This squares the sum of the differences. Square each, and then sum.",
    "no square": "It looks as if the square is missing: the differences are summed as they are.",
    "absolute": "This sums the differences' absolute values. The square is missing.",
    "twice": "It looks as if the squared distance is squared again.",
    "mean": "This takes the mean of the squared differences. It needs their sum.",
    "two inputs": "This uses only the first two inputs. A point may have any number.",
    "cross": "In ‖x‖² + ‖z‖² − 2 x·z, it looks as if the 2 is missing.",
}


def worked(slips: Slips, X: Values, Z: Values, gamma: float) -> Values:
    apart = (X[:, None] - Z)[:, :, : 2 if "two inputs" in slips else None]
    squared = (apart**2).sum(axis=2)
    distances = {
        "root": np.sqrt(squared),
        "sum first": apart.sum(axis=2) ** 2,
        "no square": apart.sum(axis=2),
        "absolute": np.abs(apart).sum(axis=2),
        "twice": squared**2,
        "mean": squared / X.shape[1],
        "cross": squared + X @ Z.T,
    }
    rates = {
        "no gamma": 1,
        "sigma": 1 / (2 * gamma**2),
        "divided": 1 / gamma,
        "halved": gamma / 2,
        "gamma squared": gamma**2,
    }
    distance, rate = by_slip(slips, distances, squared), by_slip(slips, rates, gamma)
    exponent = rate * distance * (1 if "sign" in slips else -1)
    return exponent if "no exp" in slips else np.exp(exponent)


SMALL = {"X": table([0, 0], [1, 0]), "Z": table([0, 0], [0, 2], [2, 1])}
CASES: dict[str, list[Case]] = {
    "A small case": [SMALL | {"gamma": 0.25}],
    "Other values of γ": [SMALL | {"gamma": gamma} for gamma in (1.0, 3.0, 0.01)],
    "Any number of points and inputs": [
        {"X": cloud(n, n, p), "Z": cloud(10 + m, m, p), "gamma": 0.3}
        for n, m, p in ((1, 2, 3), (3, 1, 2), (3, 3, 1), (20, 15, 5))
    ],
    "Points against themselves": [{"X": cloud(7, 12), "Z": cloud(7, 12), "gamma": 0.7}],
}
ANSWERS = Answers(worked, SLIPS, CASES, "a row for each point of X, and a column for each of Z")
PRAISE = "That is the RBF kernel, and the SVM in the picture was trained with it."
EXERCISE = Exercise("kernel", TASK, STARTER, HINTS, ANSWERS.checks(), PRAISE)
