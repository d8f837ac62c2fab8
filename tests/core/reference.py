"""Second routes to what the package computes, sharing none of its solver."""

import math

import numpy as np
from sklearn.svm import SVC

from kernellab import KernelSVM, make_dataset


def fitted(kernel, name="moons", C=1.0, **data):
    dataset = make_dataset(name, **{"n": 60} | data)
    return KernelSVM(kernel, C).fit(dataset.X, dataset.y)


def svc(kernel, X, y, C):
    return SVC(kernel=kernel, C=C, tol=1e-8).fit(X, y)


def duality_gap(model):
    """The textbook gap, from α and b alone. It bounds nothing unless α is feasible."""
    alpha, y, support = model.alpha_, model.y_, model.support_
    assert alpha.min() >= 0
    assert alpha.max() <= model.C
    assert abs(alpha @ y) <= 1e-9 * alpha.sum()
    scores = model.kernel(model.X_, model.X_[support]) @ (alpha * y)[support]
    half_norm = (alpha * y) @ scores / 2
    margins = y * (scores + model.intercept_)
    if model.C == math.inf:
        assert margins.min() > 0
        primal = half_norm / margins.min() ** 2
    else:
        primal = half_norm + model.C * np.maximum(0, 1 - margins).sum()
    return (primal - (alpha.sum() - half_norm)) / primal
