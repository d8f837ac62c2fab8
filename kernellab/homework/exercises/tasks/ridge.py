"""Kernel ridge regression, from the points to the predictions."""

import numpy as np

from kernellab.homework.exercises.checking import Exercise, Values
from kernellab.homework.exercises.comparing import Answers, Given, Slips, by_slip, regression_cases

TASK = r"""
Fit kernel ridge regression to the points X and the targets y. The regularisation parameter
$\lambda$ is called `penalty`. Return $f$ at each row of Z.
$$(K + \lambda I)\, \alpha = y \qquad f(z) = \sum_i \alpha_i\, k(x_i, z)$$"""

STARTER = '''import numpy as np


def ridge(X, y, Z, kernel, penalty):
    """X is (n, p), y has n numbers, and Z is (m, p). Return m numbers.

    kernel(A, B) has a row for each point of A, and a column for each of B.
    """
    # Find alpha, and then predict.
    return np.zeros(len(Z))
'''

HINTS = (
    "K is kernel(X, X). The identity matrix I is np.eye(len(X)).",
    "np.linalg.solve(A, y) gives the alpha for which A @ alpha equals y.",
    "kernel(Z, X) has the shape (m, n). A prediction is the inner product of a row with alpha.",
)

SLIPS = {
    "no penalty": "It looks as if λ is ignored, so the curve is forced through every point.",
    "everywhere": "It looks as if λ is added to every entry of K. It belongs on the diagonal.",
    "minus": "It looks as if λ is subtracted from the diagonal. Add it.",
    "one": "It looks as if λ is ignored: the answer is that for λ = 1, whatever penalty is.",
    "times n": "This uses nλ, as in books that average the squared residuals. Here it is just λ.",
    "squared": "It looks as if λ is squared.",
    "no inverse": "This multiplies y by K + λI. It needs to solve for α instead.",
    "entrywise": "This takes the reciprocal of each entry, which is not the inverse matrix.",
    "alpha": "This returns α. Go on to predict at Z.",
    "training": "This predicts at the training points X. Predict at Z.",
    "dot": "It looks as if the kernel is ignored, and the ordinary inner product is used.",
    "extra y": "It looks as if α is multiplied by y, as in an SVM. Here α has its own sign.",
}


def worked(slips: Slips, X: Values, y: Values, Z: Values, kernel: Given, penalty: float) -> Values:
    kernel, n = Given() if "dot" in slips else kernel, len(X)
    added = {"no penalty": 0, "minus": -penalty, "one": 1, "times n": n * penalty}
    penalty = by_slip(slips, added | {"squared": penalty**2}, penalty)
    A = kernel(X, X) + penalty * (1 if "everywhere" in slips else np.eye(n))
    if "no inverse" in slips or "entrywise" in slips:
        alpha = (A if "no inverse" in slips else 1 / A) @ y
    else:
        alpha = np.linalg.solve(A, y)
    alpha = alpha * y if "extra y" in slips else alpha
    return alpha if "alpha" in slips else kernel(X if "training" in slips else Z, X) @ alpha


CASES = regression_cases("penalty", "Other kernels and penalties")
ANSWERS = Answers(worked, SLIPS, CASES, "one number for each point of Z, in the shape (m,)")
PRAISE = "One linear system gave that curve. It is also the mean of a Gaussian process."
EXERCISE = Exercise("ridge", TASK, STARTER, HINTS, ANSWERS.checks(), PRAISE)
