"""Ridge and the Gaussian process."""

import warnings

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.stats import multivariate_normal
from sklearn import gaussian_process, kernel_ridge

from kernellab import (
    RBF,
    Formula,
    GaussianProcess,
    InputError,
    KernelRidge,
    Laplacian,
    Linear,
    NearIdentityWarning,
    Periodic,
    Polynomial,
    Sigmoid,
    SingularWarning,
)
from kernellab.core.fast.cholesky import Cholesky

RNG = np.random.default_rng(0)
X, PROBES = RNG.uniform(-3, 3, (210, 2)), RNG.uniform(-4, 4, (12, 2))
y = np.sin(X[:, 0]) + X[:, 1] / 3 + 0.1 * RNG.normal(size=len(X))
KERNELS = [RBF(0.5), Linear(), Polynomial(3), 2 * Laplacian(0.3) + Periodic(2) * Linear()]
both = pytest.mark.parametrize("learner", [KernelRidge, GaussianProcess])


@pytest.mark.parametrize("kernel", [*KERNELS, Sigmoid(0.01)], ids=repr)
def test_ridge_matches_scikit_learn(kernel):
    ours = KernelRidge(kernel, 0.3).fit(X, y)
    theirs = kernel_ridge.KernelRidge(0.3, kernel="precomputed").fit(kernel(X), y)
    assert_allclose(ours.dual_coef_, theirs.dual_coef_, atol=1e-8)
    assert_allclose(ours.predict(PROBES), theirs.predict(kernel(PROBES, X)), atol=1e-7)
    assert ours.score(X, y, y**2) == pytest.approx(theirs.score(kernel(X), y, y**2))
    assert ours.psd_ == kernel.always_psd


@pytest.mark.parametrize(("noise", "digits"), [(0.1, 1e-9), (1e-10, 1e-2)])
def test_the_process_matches_scikit_learn(noise, digits):
    ours = GaussianProcess(RBF(0.5), noise).fit(X, y)
    kernel = gaussian_process.kernels.RBF(1)
    theirs = gaussian_process.GaussianProcessRegressor(kernel, alpha=noise, optimizer=None)
    expected = theirs.fit(X, y).predict(PROBES, return_std=True)
    assert_allclose(ours.predict(PROBES, return_std=True), expected, rtol=digits)
    evidence = theirs.log_marginal_likelihood_value_
    assert ours.log_marginal_likelihood_ == pytest.approx(evidence, rel=digits)


@pytest.mark.parametrize("kernel", KERNELS, ids=repr)
def test_the_mean_is_ridge_and_the_band_ignores_y(kernel):
    model = GaussianProcess(kernel, 0.2).fit(X, y)
    mean, deviation = model.predict(PROBES, return_std=True)
    assert_allclose(mean, KernelRidge(kernel, 0.2).fit(X, y).predict(PROBES))
    density = multivariate_normal(cov=kernel(X) + 0.2 * np.eye(len(X))).logpdf(y)
    assert model.log_marginal_likelihood_ == pytest.approx(density)
    assert_array_equal(model.fit(X, y**2).predict(PROBES, return_std=True)[1], deviation)


@pytest.mark.parametrize("seen", [0, 8])
@pytest.mark.parametrize("kernel", [RBF(0.1), Linear()], ids=repr)
def test_samples_have_the_mean_and_covariance_of_the_formula(kernel, seen):
    model, points = GaussianProcess(kernel), np.vstack([PROBES[:4], PROBES[:1], [[0, 0]]])
    covariance = kernel(points)
    if seen:
        model.fit(X[:seen], y[:seen])
        across = kernel(X[:seen], points)
        covariance -= across.T @ np.linalg.solve(kernel(X[:seen]) + 0.1 * np.eye(seen), across)
    mean, deviation = model.predict(points, return_std=True)
    samples = model.sample(points, n=40_000, seed=1)
    assert_allclose(deviation**2, covariance.diagonal(), atol=1e-12)
    assert_allclose(samples.mean(axis=1), mean, atol=0.03 * deviation.max())
    assert_allclose(np.cov(samples), covariance, atol=0.03 * covariance.max())
    assert_allclose(model.sample(points, 3, seed=1), samples[:, :3], atol=1e-12)
    assert not np.allclose(model.sample(points, 3, seed=2), samples[:, :3])


def test_with_no_noise_samples_pass_through_the_points_and_move_with_them():
    grid = np.linspace(-3, 3, 201)[:, None]
    samples, moved = (
        GaussianProcess(RBF(), 0).fit(grid[::50] + shift, y[:5]).sample(grid) for shift in (0, 1e-3)
    )
    assert_allclose(samples[::50].T, [y[:5]] * 3, atol=1e-4)
    assert np.abs(moved - samples).max() < 0.02


def test_a_precomputed_process_needs_the_prior_for_its_band():
    kernel = RBF(0.5)
    plain, model = GaussianProcess(kernel).fit(X, y), GaussianProcess("precomputed")
    across, prior = kernel(PROBES, X), kernel(PROBES)
    model.fit(kernel(X), y)
    assert_allclose(model.predict(across, True, prior=prior), plain.predict(PROBES, True))
    assert_allclose(model.sample(across, prior=prior), plain.sample(PROBES))
    for wrong in None, prior[:3, :3]:
        with pytest.raises(InputError, match=r"prior=kernel\(X_new, X_new\), which is 12 × 12"):
            model.sample(across, prior=wrong)


@both
@pytest.mark.parametrize("penalty", [0, 1e-300, 1e-16, 1e-13, 1e-10, 1e-8])
@pytest.mark.parametrize("kernel", [RBF(), Polynomial(2), lambda A, B: RBF()(A, B)])
def test_rows_with_the_same_x_get_their_mean(learner, kernel, penalty):
    points = [[0], [1], [1], [2]]
    with warnings.catch_warnings(record=True, action="always") as caught:
        model = learner(kernel, penalty).fit(points, [5, 1, 3, 0])
    assert_allclose(model.predict(points), [5, 2, 2, 0], atol=1e-4)
    assert [w.category for w in caught] == [SingularWarning] * model.singular_
    assert model.singular_ or penalty >= 1e-10
    if learner is GaussianProcess:
        assert_allclose(model.predict(points, return_std=True)[1], 0, atol=1e-3)
        assert_allclose(model.sample(points).T, [[5, 2, 2, 0]] * 3, atol=1e-3)
        assert -np.inf < model.log_marginal_likelihood_ < -1e7


@both
def test_a_singular_k_gives_least_squares_and_names_the_cure(learner):
    with pytest.warns(SingularWarning, match="Raise (penalty|noise_variance) to 2e-08") as caught:
        model = learner(Linear(), 0).fit(X, y)
    assert caught[0].filename == __file__
    assert_allclose(model.predict(PROBES), PROBES @ np.linalg.lstsq(X, y)[0])
    assert not learner(Linear(), 2e-8).fit(X, y).singular_
    assert not learner(Linear(), 0).fit(X, X[:, 0]).singular_
    with pytest.warns(SingularWarning):
        assert learner(Linear(), 0).fit([[0], [0]], [1, 2]).predict([[1]]) == 0


def test_one_far_point_does_not_swamp_the_penalty():
    points = np.vstack([X[:20], [[1000, 0]]])
    phi = np.vstack([Polynomial(2).features(points), np.eye(6)])
    w = np.linalg.lstsq(phi, np.concatenate([y[:21], np.zeros(6)]))[0]
    model = KernelRidge(Polynomial(2), 1).fit(points, y[:21])
    assert_allclose(model.predict(PROBES), Polynomial(2).features(PROBES) @ w, atol=1e-7)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_no_input_gives_nan_or_a_linear_algebra_error():
    rng, fitted = np.random.default_rng(1), 0
    kernels = [*KERNELS, RBF(1e-4), Polynomial(9, 0), Sigmoid(0.1), Formula("norm(x - z)")]
    for trial in range(160):
        points = rng.normal(size=(rng.integers(1, 80), 1)).round(1) * 10.0 ** rng.integers(-6, 7)
        model = GaussianProcess(kernels[trial % 8], rng.choice([0, 1e-14, 1e-9, 1]))
        try:
            model.fit(points, rng.normal(size=len(points)))
            answers = *model.predict(1.1 * points, return_std=True), model.sample(1.1 * points)
        except InputError as error:
            assert not model.kernel.always_psd and "Not a kernel" in str(error)
            continue
        assert all(np.isfinite(values).all() for values in answers)
        assert not np.isnan(model.log_marginal_likelihood_)
        fitted += 1
    assert fitted >= 120


@both
def test_a_function_that_is_not_a_kernel_is_refused_with_the_cure(learner):
    with pytest.raises(InputError, match=r"Not a kernel: K has the eigenvalue -.*such as RBF"):
        learner(Sigmoid(), 0.1).fit(X, y)


def test_a_function_that_fails_only_on_new_points_gives_no_negative_variance():
    model = GaussianProcess(Sigmoid(), 0.01).fit([[1]], [1])
    for attempt in model.sample, lambda points: model.predict(points, return_std=True):
        with pytest.raises(InputError, match="Not a kernel: it gives the variance -"):
            attempt([[3]])


@both
def test_a_matrix_in_single_precision_will_do(learner):
    K = RBF(0.1)(X)
    single, double = (learner("precomputed").fit(A, y) for A in (K.astype(np.float32), K))
    assert_allclose(single.predict(K), double.predict(K), atol=1e-4)


@both
@pytest.mark.parametrize(
    ("labels", "cause"),
    [
        (["cat", "dog"], "labels such as 'cat'.*KernelSVM"),
        (pd.Series(["1", "2"], dtype="category"), "labels such as '1'"),
        ([1, np.nan], "missing.*row 1"),
        ([1, np.inf], "infinity at row 1"),
        ([1e308, -1e308], "overflow"),
    ],
)
def test_a_regression_needs_numbers(learner, labels, cause):
    with pytest.raises(InputError, match=cause):
        learner(RBF(), 0.1).fit([[0], [0.1]], labels)


@both
@pytest.mark.filterwarnings("error")
def test_lone_points_get_a_warning_and_a_long_series_does_not(learner):
    series = np.arange(len(y))[:, None] / 2
    learner(RBF(1)).fit(series, y)
    with pytest.warns(NearIdentityWarning, match="lower gamma"):
        learner(RBF(100)).fit(series, y)


@both
def test_a_negative_penalty_is_refused(learner):
    with pytest.raises(InputError, match="must be at least 0"):
        learner(RBF(), -1).fit(X, y)


def test_the_blocked_factor_is_as_exact_as_a_plain_one():
    A = RBF(0.5)(np.sort(X[:, :1], axis=0)) + 1e-10 * np.eye(len(X))
    factor = Cholesky(A.copy())
    assert_allclose(factor.L @ factor.L.T, A, rtol=0, atol=1e-14)
    alpha = factor.backward(factor.forward(y[:, None]))[:, 0]
    assert np.abs(A @ alpha - y).max() < 1e-14 * np.abs(alpha).sum()
