"""Second routes to what the package computes, sharing none of its solver."""

import math
from decimal import Decimal, localcontext
from fractions import Fraction

import numpy as np
from sklearn.svm import SVC

from kernellab import (
    RBF,
    Constant,
    KernelSVM,
    Linear,
    Normalized,
    Periodic,
    Polynomial,
    Product,
    Scaled,
    Sum,
    make_dataset,
)


def fitted(kernel, name="moons", C=1.0, **data):
    dataset = make_dataset(name, **{"n": 60} | data)
    return KernelSVM(kernel, C).fit(dataset.X, dataset.y)


def svc(kernel, X, y, C):
    return SVC(kernel=kernel, C=C, tol=1e-8).fit(X, y)


def duality_gap(model):
    """The textbook gap, from α and b alone. It bounds nothing unless α is feasible."""
    alpha, y, support = model.alpha_, model.y_, model.support_
    assert alpha.min() >= 0
    assert (alpha <= model.bounds_).all()
    assert abs(alpha @ y) <= 1e-9 * alpha.sum()
    scores = model.kernel_(model.X_, model.X_[support]) @ (alpha * y)[support]
    half_norm = (alpha * y) @ scores / 2
    margins = y * (scores + model.intercept_)
    if model.C == math.inf:
        assert margins.min() > 0
        primal = half_norm / margins.min() ** 2
    else:
        primal = half_norm + model.bounds_ @ np.maximum(0, 1 - margins)
    return (primal - (alpha.sum() - half_norm)) / primal


PI = Decimal("3.14159265358979323846264338327950288419716939937510582097494459")


def to_60_digits(function, values):
    with localcontext(prec=60):
        one = np.vectorize(lambda t: Fraction(function(Decimal(t.numerator) / t.denominator)))
        return one(values)


def sin_pi(t):
    return sum((-1) ** k * (PI * t) ** (2 * k + 1) / math.factorial(2 * k + 1) for k in range(30))


def exact_values(kernel, X, Z):
    """K as fractions: exactly for a polynomial, and to 60 digits for the rest."""
    if isinstance(kernel, Sum | Product):
        combine = np.add if isinstance(kernel, Sum) else np.multiply
        return combine(exact_values(kernel.k1, X, Z), exact_values(kernel.k2, X, Z))
    if isinstance(kernel, Scaled):
        return Fraction(kernel.factor) * exact_values(kernel.kernel, X, Z)
    if isinstance(kernel, Normalized):
        squares = np.outer(*(exact_values(kernel.kernel, A, A).diagonal() for A in (X, Z)))
        return exact_values(kernel.kernel, X, Z) / to_60_digits(Decimal.sqrt, squares)
    if isinstance(kernel, Constant):
        return np.full((len(X), len(Z)), Fraction(kernel.value))
    X, Z = np.vectorize(Fraction)(X), np.vectorize(Fraction)(Z)
    if isinstance(kernel, Linear):
        return X @ Z.T
    if isinstance(kernel, Polynomial):
        return (X @ Z.T + Fraction(kernel.coef0)) ** kernel.degree
    if isinstance(kernel, Periodic):
        terms = 2 * to_60_digits(sin_pi, (X[:, None] - Z) / Fraction(kernel.period) % 1) ** 2
    else:
        terms = abs(X[:, None] - Z) ** (2 if isinstance(kernel, RBF) else 1)
    return to_60_digits(Decimal.exp, -Fraction(kernel.gamma) * terms.sum(axis=2))


def exact_gap(model, kernel=None):
    """The gap of `alpha_` and `intercept_` with no rounding, for the model's kernel or its twin."""
    y, support = model.y_.astype(int).astype(object), model.support_
    alpha = np.vectorize(Fraction)(model.alpha_[support])
    K = exact_values(kernel or model.kernel, model.X_, model.X_[support])
    scores = K @ (alpha * y[support])
    half_norm = (alpha * y[support]) @ scores[support] / 2
    margins = y * (scores + Fraction(model.intercept_))
    if model.C < math.inf:
        primal = half_norm + np.vectorize(Fraction)(model.bounds_) @ np.maximum(0, 1 - margins)
    elif min(margins) > 0:
        primal = half_norm / min(1, *margins) ** 2
    else:
        return math.inf
    return (primal - (alpha.sum() - half_norm)) / primal
