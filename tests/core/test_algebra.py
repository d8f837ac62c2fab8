"""Kernels made of kernels. `test_kernels` also puts them through the checks for every kernel."""

import math

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.base import clone
from sklearn.model_selection import GridSearchCV

import kernellab
from kernellab import (
    RBF,
    Formula,
    InputError,
    KernelRidge,
    KernelSVM,
    Laplacian,
    Linear,
    Normalized,
    Periodic,
    Polynomial,
    Sigmoid,
    check_psd,
    make_dataset,
)
from tests.core.reference import duality_gap, exact_values, fitted

X = np.random.default_rng(0).normal(size=(20, 3))
MIXED = 2.0 * RBF(0.5) + Periodic(period=1.0, gamma=1.0) * Linear()


@pytest.mark.parametrize(
    ("kernel", "dimension"),
    [
        (Linear() + Polynomial(2), 13),
        (Linear() * Polynomial(2), 30),
        (np.float64(3) * Linear(), 3),
        (Linear() * 3 + 1, 4),
        (sum([Linear(), Linear()]), 6),
        (Normalized(Linear() * (Linear() + 2)), 12),
    ],
    ids=repr,
)
def test_a_map_is_built_from_the_maps_of_the_parts(kernel, dimension):
    phi = kernel.features(X)
    assert kernel.has_features(3) and kernel.feature_dimension(3) == phi.shape[1] == dimension
    assert_allclose(phi @ phi.T, kernel(X), atol=1e-10)


@pytest.mark.parametrize("kernel", [MIXED, Normalized(RBF()), Polynomial(900) * RBF()], ids=repr)
def test_one_infinite_part_leaves_no_map(kernel):
    assert kernel.feature_dimension(784) == math.inf
    with pytest.raises(InputError, match=r"no finite feature map|too many"):
        kernel.features(X)


def test_a_product_too_large_to_write_out_is_refused():
    with pytest.raises(InputError, match="too many"):
        (Polynomial(2) * Polynomial(2)).features(np.zeros((10, 200)))


@pytest.mark.parametrize(
    "text",
    [
        "2.0 * RBF(gamma=0.5) + Periodic(period=1.0, gamma=1.0) * Linear()",
        "(Linear() + Constant(value=1.0)) * (2.0 * Linear())",
        "3.0 * (Linear() * Linear()) + (Linear() + Normalized(kernel=Linear() + Linear()))",
    ],
)
def test_the_repr_is_what_one_would_type(text):
    assert repr(eval(text, {name: getattr(kernellab, name) for name in dir(kernellab)})) == text


def test_the_formula_as_text():
    assert MIXED.formula_text() == "2 × exp(−0.5‖x − z‖²) + exp(−2‖sin(π(x − z)/1)‖²) × (x·z)"
    own = Formula("(1 - (x1 - z1)^2 / (2 pi))ᵈ - c^2 / -2^-γ", gamma=1e-7, coef0=-0.5, degree=2)
    for kernel in own, Normalized(Formula("1 + x1 z1") * Laplacian(1e-7)):
        assert_allclose(Formula(kernel.formula_text())(X), kernel(X), rtol=1e-10)


def test_nested_parameters():
    model = KernelSVM(MIXED)
    assert model.get_params()["kernel__k1__kernel__gamma"] == 0.5
    model.set_params(kernel__k2__k1__period=3, kernel__k1__factor=4, kernel__k2__k2=RBF())
    assert clone(model).kernel == 4 * RBF(0.5) + Periodic(3) * RBF()
    assert MIXED.with_params(k1__gamma=2, k1=RBF()).k1 == RBF(2)
    assert MIXED.k1.factor == 2
    with pytest.raises(InputError, match=r"No parameter 'kernel__k1__gamma'.*k1__kernel__gamma"):
        model.set_params(kernel__k1__gamma=1)


def test_a_grid_search_finds_the_period():
    x = np.linspace(0, 9, 60)[:, None]
    y = x[:, 0] / 3 + np.sin(2 * np.pi * x[:, 0] / 1.5)
    grid = {"kernel__k2__period": [1, 1.5, 2]}
    search = GridSearchCV(KernelRidge(Linear() + Periodic(), 0.01), grid, cv=3).fit(x, y)
    assert search.best_estimator_.kernel.k2.period == 1.5 and search.best_score_ > 0.99


@pytest.mark.parametrize(
    "kernel", [MIXED, Linear() + 2 * Polynomial(4), Normalized(Polynomial(3))], ids=repr
)
def test_a_large_svm_reaches_the_optimum(kernel):
    model = fitted(kernel, C=30, n=600, label_noise=0.1)
    assert model.converged_ and abs(duality_gap(model)) < 1e-6


def test_scaling_the_kernel_is_scaling_c():
    probes = make_dataset("moons").X_test
    scaled, plain = fitted(4 * RBF(), C=1), fitted(RBF(), C=4)
    assert_allclose(scaled.decision_function(probes), plain.decision_function(probes), atol=1e-7)


def test_a_function_can_be_a_part():
    kernel = RBF() * (lambda A, B: A @ B.T)
    assert not kernel.always_psd
    assert_allclose(kernel(X), RBF()(X) * (X @ X.T))


def test_periodic_is_a_kernel_on_many_inputs_and_keeps_its_phase_far_off():
    kernel, far = Periodic(0.7, 3), X[:5] + 1e12
    assert check_psd(kernel(X))
    assert_allclose(kernel(X + np.array([0.7, -1.4, 0]), X), kernel(X), atol=1e-12)
    assert np.abs(kernel(far) - exact_values(kernel, far, far)).max() <= kernel.rounding(3)


def test_a_point_with_no_length_is_like_nothing():
    kernel, points = Normalized(Linear()), [[0, 0], [3, 4]]
    assert_allclose(kernel(points), [[0, 0], [0, 1]])
    assert_allclose(kernel.features(points), [[0, 0], [0.6, 0.8]])
    assert kernel.diagonal(np.array(points, dtype=float)).tolist() == [0, 1]


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: -2 * RBF(), "factor must be above 0"),
        (lambda: RBF() * 0, "factor must be above 0"),
        (lambda: math.nan * RBF(), "finite number"),
        (lambda: RBF() + -1, "value must be above 0"),
        (lambda: RBF() + Linear, "with the brackets"),
        (lambda: Normalized("precomputed"), "Only a learner's fit"),
        (lambda: Normalized(Sigmoid(1, -1))([[0]]), r"k\(x, x\) is -0.762"),
        (lambda: Normalized(Linear())([[1e200]], [[1]]), "overflow"),
    ],
)
def test_what_is_no_kernel_is_refused(attempt, cause):
    with pytest.raises(InputError, match=cause):
        attempt()
