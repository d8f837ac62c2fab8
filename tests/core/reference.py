"""Second routes to what the package computes, sharing none of its solver."""

import math
from decimal import Decimal, localcontext
from fractions import Fraction

import numpy as np
from sklearn.svm import SVC

from kernellab import RBF, KernelSVM, Linear, Polynomial, make_dataset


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


def exact_values(kernel, X, Z):
    """K as fractions: exactly for a polynomial, and to 60 digits for RBF and the Laplacian."""
    X, Z = np.vectorize(Fraction)(X), np.vectorize(Fraction)(Z)
    if isinstance(kernel, Linear):
        return X @ Z.T
    if isinstance(kernel, Polynomial):
        return (X @ Z.T + Fraction(kernel.coef0)) ** kernel.degree
    distances = (abs(X[:, None] - Z) ** (2 if isinstance(kernel, RBF) else 1)).sum(axis=2)
    with localcontext(prec=60):
        exp = np.vectorize(lambda t: Fraction((Decimal(t.numerator) / t.denominator).exp()))
        return exp(-Fraction(kernel.gamma) * distances)


def exact_gap(model, kernel=None):
    """The gap of `alpha_` and `intercept_` with no rounding, for the model's kernel or its twin."""
    y, support = model.y_.astype(int).astype(object), model.support_
    alpha = np.vectorize(Fraction)(model.alpha_[support])
    K = exact_values(kernel or model.kernel, model.X_, model.X_[support])
    scores = K @ (alpha * y[support])
    half_norm = (alpha * y[support]) @ scores[support] / 2
    margins = y * (scores + Fraction(model.intercept_))
    if model.C < math.inf:
        primal = half_norm + Fraction(model.C) * sum(max(0, 1 - m) for m in margins)
    elif min(margins) > 0:
        primal = half_norm / min(1, *margins) ** 2
    else:
        return math.inf
    return (primal - (alpha.sum() - half_norm)) / primal
