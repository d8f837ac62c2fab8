"""The fast solver's promise, and each of the routes by which it keeps it."""

import math
from collections import Counter

import numpy as np
import pytest
from numpy.testing import assert_allclose

from kernellab import RBF, KernelSVM, Laplacian, Linear, Polynomial, Sigmoid, make_dataset
from kernellab.core.dual import Dual
from kernellab.core.fast.interior import interior_point, low_rank_factor
from kernellab.core.fast.solver import fast
from kernellab.core.support.splits import standardizer
from tests.core.reference import duality_gap, fitted, svc

pytestmark = pytest.mark.filterwarnings("ignore::kernellab.NearIdentityWarning")

KERNELS = [Linear(), *map(Polynomial, (2, 3, 4, 5)), Polynomial(5, 0), RBF(1), Laplacian(1)]


def standardised(name, n=200, noise=0.2, label_noise=0.0, seed=0):
    data = make_dataset(name, n, noise, label_noise, seed)
    return standardizer(data.X)(data.X), data.y


def assert_converges(kernel, C, X, y):
    model = KernelSVM(kernel, C).fit(X, y)
    assert model.converged_
    assert abs(duality_gap(model)) <= 1e-4
    assert model.gap_ == pytest.approx(duality_gap(model), abs=5e-6)


@pytest.mark.parametrize("kernel", KERNELS, ids=repr)
@pytest.mark.parametrize("name", ["linear", "circles", "xor", "moons", "penguins"])
def test_reaches_the_gap_on_standardised_data(name, kernel):
    for noise, label_noise in (0, 0), (0.2, 0), (0.3, 0.1):
        X, y = standardised(name, 200, noise, label_noise)
        for C in 0.01, 1, 100:
            assert_converges(kernel, C, X, y)


@pytest.mark.parametrize(
    ("data", "kernel", "C"),
    [
        (("moons", 2000, 0.2, 0.1), Polynomial(5), 100),
        (("moons", 2000, 0.2, 0.1), RBF(1), 100),
        (("xor", 2000, 0.3, 0.1), Linear(), 0.01),
        (("linear", 257, 0.3, 0.1), RBF(10), 1),
        # Nearly every point is free.
        (("circles", 2000, 0), Laplacian(1), 1),
        (("moons", 2000, 0), Laplacian(1), 100),
        (("circles", 2000, 0.2, 0.5), Laplacian(1), 100),
        (("circles", 600, 0), RBF(100), 100),
        # Both labels crowd along one curve, so countless α are almost equally good.
        (("moons", 1000, 0, 0.1, 43), RBF(30), 100),
        # ‖w‖² is so small that a slack of 1e-9 would outweigh it.
        (("circles", 300, 0, 0, 51), Polynomial(5), 100),
        # β starts a million times larger than it ends.
        (("xor", 2000, 0.02, 0, 97), Polynomial(5, 10), 100),
    ],
    ids=repr,
)
def test_reaches_the_gap_on_large_and_awkward_problems(data, kernel, C):
    assert_converges(kernel, C, *standardised(*data))


@pytest.mark.parametrize(
    ("name", "kernel", "C"),
    [
        ("moons", Polynomial(10, 10), 1e5),
        ("moons", RBF(0.001), 1e5),
        ("penguins", Linear(), 1e5),
        ("penguins", Polynomial(3), 1),
        ("penguins", Polynomial(10), 1e5),
    ],
    ids=repr,
)
def test_beyond_its_promise_it_ends_and_tells_the_truth(name, kernel, C):
    data = make_dataset(name, n=100, label_noise=0.1, standardize=False)
    model = KernelSVM(kernel, C)
    with np.errstate(all="ignore"):
        steps = sum(1 for _ in model.fit_steps(data.X, data.y))
    assert steps < 150_000
    assert model.converged_ == (abs(duality_gap(model)) <= 1e-4)
    assert 0 < model.margin_ < math.inf


@pytest.mark.parametrize("C", [0.001, 1, 100])
@pytest.mark.parametrize("kernel", [RBF(1000), Laplacian(1000)], ids=repr)
def test_k_as_the_identity_with_unequal_classes(kernel, C):
    for seed in 2, 24, 40, 48, 54, 69:
        data = make_dataset("penguins", seed=seed, standardize=False)
        assert_converges(kernel, C, data.X, data.y)


def test_ends_on_a_function_that_is_not_a_kernel():
    model = fitted(Sigmoid(2, -1), n=600, C=100)
    assert (model.psd_, model.converged_, model.gap_) == (False, False, math.inf)


def test_blocks_give_the_same_model_as_scikit_learn():
    X, y = standardised("moons", 700, 0.3)
    model = KernelSVM(RBF(1), 1).fit(X, y)
    assert_allclose(model.training_values_, svc(RBF(1), X, y, 1).decision_function(X), atol=1e-4)


def test_the_steps_replay_to_the_answer():
    dual = Dual(Polynomial(5), *standardised("moons", 600, 0.3, 0.1), 100.0)
    beta, kinds = np.zeros(600), Counter()
    with np.errstate(all="ignore"):
        for step in fast(dual):
            kind = getattr(step, "kind", "pair")
            kinds[kind] += 1
            if kind == "pair":
                beta[[step.i, step.j]] = step.beta_i, step.beta_j
            else:
                beta[step.points] = step.beta
    assert set(kinds) == {"pair", "newton", "sample", "interior", "pause"}
    assert_allclose(beta, dual.beta, atol=1e-9)


@pytest.mark.parametrize(("noise", "jumps"), [(0.3, False), (0.0, True)])
def test_a_smooth_rbf_jumps_only_when_many_points_are_free(noise, jumps):
    """In the browser the jump takes several times as long as the pair steps that it would save."""
    data = make_dataset("circles", 200, noise)
    model = KernelSVM(RBF(1), 1000)
    with np.errstate(all="ignore"):
        kinds = {getattr(step, "kind", "pair") for step in model.fit_steps(data.X, data.y)}
    assert ("interior" in kinds) == jumps
    assert model.converged_


@pytest.mark.parametrize(("noise", "before", "after"), [(0.3, 100, 300), (0.3, 300, 2), (0, 1, 2)])
def test_a_warm_start_with_most_points_free_reaches_the_same_model(noise, before, after):
    data = make_dataset("circles", 150, noise)
    start, cold = (KernelSVM(RBF(gamma)).fit(data.X, data.y) for gamma in (before, after))
    assert np.mean((start.alpha_ > 0) & (start.alpha_ < 1)) > 0.6
    warm = KernelSVM(RBF(after)).fit(data.X, data.y, alpha=start.alpha_)
    assert warm.converged_
    assert_allclose(warm.training_values_, cold.training_values_, atol=1e-4)


def test_the_low_rank_factor_gives_k():
    X, y = standardised("moons")
    G = low_rank_factor(Dual(Polynomial(3), X, y, 1), 128)
    assert len(G) == 10
    assert_allclose(G.T @ G, Polynomial(3)(X), atol=1e-9)
    assert low_rank_factor(Dual(RBF(100), X, y, 1), 128) is None


def test_the_interior_point_lands_beside_the_optimum():
    model = fitted(Polynomial(3), n=200, C=10, label_noise=0.1)
    dual = Dual(model.kernel, model.X_, model.y_, 10)
    *_, alpha = interior_point(low_rank_factor(dual, 128), dual)
    assert_allclose(alpha, model.alpha_, atol=1e-2)
