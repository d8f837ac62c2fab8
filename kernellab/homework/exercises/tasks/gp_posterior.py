"""A Gaussian process's posterior: its mean and its variance."""

import numpy as np

from kernellab.homework.exercises.checking import Exercise, Values
from kernellab.homework.exercises.comparing import Answers, Given, Slips, regression_cases

TASK = r"""
The numbers y were measured at the points X, with the noise variance $\lambda$. Return the
posterior's mean and variance of $f$ at each row $z$ of Z. The vector $k_z$ holds each $k(x_i, z)$.
$$m(z) = k_z^\top (K + \lambda I)^{-1} y$$
$$v(z) = k(z, z) - k_z^\top (K + \lambda I)^{-1} k_z$$"""

STARTER = '''import numpy as np


def posterior(X, y, Z, kernel, noise):
    """X is (n, p), y has n numbers, and Z is (m, p). Return m means and m variances.

    kernel(A, B) has a row for each point of A, and a column for each of B.
    """
    mean = np.zeros(len(Z))
    variance = np.diag(kernel(Z, Z))
    # This is the prior. Use the measurements.
    return mean, variance
'''

HINTS = (
    "Let A be kernel(X, X) + noise * np.eye(len(X)). The columns of B = kernel(X, Z) are the "
    "vectors of kernel values, one for each z.",
    "np.linalg.solve(A, B) solves for every column of B at once. Call the result W.",
    "The mean is W.T @ y. To get one dot product for each column, use np.sum(B * W, axis=0).",
)

SLIPS = {
    "no noise": "It looks as if λ is ignored, so the measurements are treated as exact.",
    "everywhere": "It looks as if λ is added to every entry of K. It belongs on the diagonal.",
    "squared": "It looks as if λ is squared. It is already a variance.",
    "entrywise": "This takes 1 over each entry, which is not the inverse of the matrix.",
    "prior mean": "The mean is still that of the prior, which is 0.",
    "prior variance": "The variance is still that of the prior. Subtract the second term.",
    "only removed": "The variance is only the second term. Subtract it from k(z, z).",
    "plus": "The second term of the variance is added. Measurements reduce the variance.",
    "one": "It looks as if k(z, z) is taken to be 1. That is true for RBF, but not in general.",
    "deviation": "This returns the standard deviation. Return the variance, which is its square.",
    "noise added": "This adds λ, which gives the variance of a new measurement and not that of f.",
    "swapped": "This returns the variance first. Return the mean first.",
}


def worked(slips: Slips, X: Values, y: Values, Z: Values, kernel: Given, noise: float) -> Values:
    added = 0 if "no noise" in slips else noise**2 if "squared" in slips else noise
    A = kernel(X, X) + added * (1 if "everywhere" in slips else np.eye(len(X)))
    B = kernel(X, Z)
    W = (1 / A) @ B if "entrywise" in slips else np.linalg.solve(A, B)
    mean = np.zeros(len(Z)) if "prior mean" in slips else W.T @ y
    prior = np.ones(len(Z)) if "one" in slips else np.diag(kernel(Z, Z))
    removed = 0 if "prior variance" in slips else (B * W).sum(axis=0)
    variance = prior + removed if "plus" in slips else prior - removed
    variance = prior - variance if "only removed" in slips else variance
    variance = variance + noise if "noise added" in slips else variance
    variance = np.sqrt(variance) if "deviation" in slips else variance
    return np.array([variance, mean] if "swapped" in slips else [mean, variance])


CASES = regression_cases("noise", "Other kernels and noise")
ANSWERS = Answers(worked, SLIPS, CASES, "m means and then m variances, in the shape (2, m)")
PRAISE = "Your band is narrow at the points and wide between them, and it never used y."
EXERCISE = Exercise("posterior", TASK, STARTER, HINTS, ANSWERS.checks(), PRAISE)
