"""Kernel PCA: the coordinate of new points along the first principal component."""

import numpy as np

from kernellab.homework.exercises.checking import Case, Exercise, Values
from kernellab.homework.exercises.comparing import Answers, Given, Slips, by_slip, cloud, table

TASK = r"""
Centre the kernel matrix of X. Take its largest eigenvalue $\lambda$, with the unit eigenvector $v$.
Return the coordinate of each row $z$ of Z. Either sign of $v$ is right.
$$t(z) = \frac{1}{\sqrt\lambda} \sum_i v_i\, \tilde k(x_i, z)$$
$$\tilde k(x_i, z) = k(x_i, z) - m(x_i) - m(z) + m$$
Here $m(z)$ is the mean of $k(x_i, z)$ over the rows of X, and $m$ is the mean of all of $K$."""

STARTER = '''import numpy as np


def component(X, Z, kernel):
    """X is (n, p), and Z has any number of rows. Return one number for each row of Z.

    kernel(A, B) has a row for each point of A, and a column for each of B.
    """
    K = kernel(X, X)
    # Centre K, find its first eigenvector, and then project Z.
    return np.zeros(len(Z))
'''

HINTS = (
    "With means = K.mean(axis=0), the centred matrix is K - means[:, None] - means + K.mean().",
    "np.linalg.eigh gives the eigenvalues from the smallest to the largest. The eigenvectors are "
    "the columns of its second result, so you need [:, -1].",
    "Centre B = kernel(X, Z) with the means of the training points: "
    "B - means[:, None] - B.mean(axis=0) + K.mean().",
)

SLIPS = {
    "uncentred": "It looks as if nothing is centred. Centre K before you find its eigenvectors.",
    "new uncentred": "K is centred, but the kernel values of Z are not. Centre them too.",
    "own mean": "It looks as if Z is centred with its own mean. Use the mean of the points X.",
    "second": "This is the second component. The largest eigenvalue is the last that eigh gives.",
    "row": "It looks as if v is a row of the matrix that eigh gives. It must be a column.",
    "unscaled": "The division by √λ is missing, so the direction does not have length 1.",
    "no root": "This divides by λ. Divide by its square root.",
    "times root": "This multiplies by √λ. That is right for v itself, but here you must divide.",
    "variance": "This uses the variance λ / n. Use the eigenvalue λ itself.",
    "training": "These are the coordinates of the training points X. Return those of Z.",
    "eigenvector": "This returns the eigenvector v. Go on to find the coordinates of Z.",
    "dot": "It looks as if the kernel is ignored, so this is linear PCA.",
}


def worked(slips: Slips, X: Values, Z: Values, kernel: Given) -> Values:
    kernel = Given() if "dot" in slips else kernel
    K, B = kernel(X, X), kernel(X, X if "training" in slips else Z)
    means = K.mean(axis=0)
    if "own mean" in slips:
        B = B - B.mean(axis=1)[:, None] - B.mean(axis=0) + B.mean()
    elif not {"uncentred", "new uncentred"} & {*slips}:
        B = B - means[:, None] - B.mean(axis=0) + K.mean()
    centred = K if "uncentred" in slips else K - means[:, None] - means + K.mean()
    values, vectors = np.linalg.eigh(centred)
    k = -2 if "second" in slips else -1
    v = vectors[k] if "row" in slips else vectors[:, k]
    value = values[k] / len(X) if "variance" in slips else values[k]
    power = by_slip(slips, {"unscaled": 0, "no root": -1, "times root": 0.5}, -0.5)
    return v if "eigenvector" in slips else v @ B * value**power


def with_one_sign(values: Values) -> Values:
    """Return the values or their negatives, whichever has its largest entry positive."""
    return -values if values.size and values.flat[np.abs(values).argmax()] < 0 else values


SMALL = {"X": table([0, 1], [3, 0], [4, 3]), "Z": table([0, 1], [3, 2])}
CASES: dict[str, list[Case]] = {
    "A small case": [SMALL | {"kernel": Given()}],
    "Other kernels": [SMALL | {"kernel": Given(gamma)} for gamma in (0.1, 0.03)],
    "Any number of points and inputs": [
        {"X": cloud(n, n, p), "Z": cloud(40 + m, m, p), "kernel": Given(0.4)}
        for n, m, p in ((4, 1, 1), (5, 5, 2), (15, 9, 3))
    ],
}
ANSWERS = Answers(
    worked,
    SLIPS,
    CASES,
    "one number for each point of Z, in a flat array",
    with_one_sign,
    ("Right, up to its sign", "Yours, up to its sign"),
)
PRAISE = "Your function found that component from the kernel alone, without any labels."
EXERCISE = Exercise("component", TASK, STARTER, HINTS, ANSWERS.checks(), PRAISE)
