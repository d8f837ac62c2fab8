"""An SVM's decision function, from its support vectors."""

import numpy as np

from kernellab.homework.exercises.checking import Exercise, Values
from kernellab.homework.exercises.comparing import Answers, Given, Slips, by_slip, cloud, table

TASK = r"""
A trained SVM has the support vectors $s_i$. Return its decision function at each row $x$ of X.
$$f(x) = \sum_i \alpha_i\, y_i\, k(s_i, x) + b$$"""

STARTER = '''import numpy as np


def decision(X, S, y, alpha, b, kernel):
    """X is (n, p) and S is (m, p). y and alpha have m numbers. Return n.

    kernel(A, B) has a row for each point of A, and a column for each of B.
    """
    f = np.zeros(len(X))
    # Fill in f.
    return f
'''

HINTS = (
    "kernel(X, S) has the shape (n, m). Row r holds the kernel values for the point X[r].",
    "Each support vector has one weight, alpha[i] * y[i]. Use them in a weighted sum of a row.",
    "A matrix times a vector, K @ weights, does every such sum at once. Then add b.",
)

SLIPS = {
    "no y": "It looks as if y is missing, so every support vector counts towards class +1.",
    "no alpha": "It looks as if α is missing, so every support vector has the same weight.",
    "no b": "It looks as if b is never added.",
    "minus b": "It looks as if b is subtracted. Some books do that, but here it is added.",
    "b in sum": "It looks as if b is added once for each support vector. It belongs after the sum.",
    "sign": "This is the predicted class. Return the value f(x) itself, and not its sign.",
    "dot": "It looks as if the kernel is ignored, and the ordinary inner product is used.",
    "last": "Only the last support vector counts. Is there an = where there should be a +=?",
    "first": "Only the first support vector counts. Is the return inside the loop?",
    "mean": "This takes the mean over the support vectors. It needs their sum.",
}


def worked(
    slips: Slips, X: Values, S: Values, y: Values, alpha: Values, b: float, kernel: Given
) -> Values:
    K = X @ S.T if "dot" in slips else kernel(X, S)
    terms = K * (1 if "no alpha" in slips else alpha) * (1 if "no y" in slips else y)
    terms = terms[:, -1:] if "last" in slips else terms[:, :1] if "first" in slips else terms
    f = terms.sum(axis=1) / (len(S) if "mean" in slips else 1)
    f = f + b * by_slip(slips, {"no b": 0, "minus b": -1, "b in sum": len(S)}, 1)
    return np.sign(f) if "sign" in slips else f


# What scikit-learn's SVC(gamma=0.5, C=10) found on TRAINING. Its dual_coef_ holds each αᵢ yᵢ.
TRAINING = cloud(5, 14)
CLASSES = np.sign(TRAINING.prod(axis=1))
SUPPORT = [9, 12, 13, 0, 2, 3, 4, 6]
DUAL_COEF = table(-1.089700, -3.944788, -0.814002, 0.336272, 0.589887, 0.749400, 0.519553, 3.653379)
INTERCEPT = 0.148643

SMALL = {
    "X": table([1, 0], [0, 2], [1, 1]),
    "S": table([2, 1], [0, 1]),
    "y": table(1, -1),
    "alpha": table(0.5, 0.5),
    "b": -0.25,
}
CASES = {
    "A small case": [SMALL | {"kernel": Given()}],
    "Another kernel": [SMALL | {"kernel": Given(0.5)}],
    "Any number of points and inputs": [
        {
            "X": cloud(n, n, p),
            "S": cloud(10 + m, m, p),
            "y": (-1.0) ** np.arange(m),
            "alpha": np.abs(cloud(m, m, 1)[:, 0]),
            "b": 0.7,
            "kernel": Given(0.3),
        }
        for n, m, p in ((1, 3, 3), (4, 4, 1), (15, 8, 4))
    ],
    "scikit-learn’s αs": [
        {
            "X": cloud(6, 10),
            "S": TRAINING[SUPPORT],
            "y": np.sign(DUAL_COEF),
            "alpha": np.abs(DUAL_COEF),
            "b": INTERCEPT,
            "kernel": Given(0.5),
        }
    ],
}
ANSWERS = Answers(worked, SLIPS, CASES, "one number for each point of X, in the shape (n,)")
PRAISE = "This is how an SVM predicts. It needs only the support vectors, marked with rings."
EXERCISE = Exercise("decision", TASK, STARTER, HINTS, ANSWERS.checks(), PRAISE)
