"""The short cuts for many inputs give what the plain routes give."""

import tracemalloc
from fractions import Fraction

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.svm import SVC

from kernellab import RBF, Formula, KernelSVM, Polynomial, make_dataset
from kernellab.core.fast import matrix, pivoting
from kernellab.core.fast.matrix import KeptMatrix

RNG = np.random.default_rng(0)
DIGITS = make_dataset("digits", 300)
CLOUD = RNG.normal(size=(40, 64))
AWKWARD = {
    "plain": CLOUD,
    "far off": CLOUD + 1e8,
    "one stray": np.vstack([CLOUD, CLOUD[:1] * 1e12]),
    "two far clusters": CLOUD + 1e7 * RNG.integers(2, size=(40, 1)),
    "nearly equal": np.vstack([CLOUD[:20], CLOUD[:20] + 1e-7 * CLOUD[20:]]),
    "too large to square": np.vstack([CLOUD[:9] * 1e160] * 2),
}


@pytest.mark.parametrize("gamma", [1e-2, 1, 1e12])
@pytest.mark.parametrize("name", AWKWARD)
def test_rbf_through_a_product_is_rbf_from_differences(name, gamma):
    X, kernel = AWKWARD[name], RBF(gamma)
    with np.errstate(over="ignore"):
        plain = np.exp(-kernel.gamma * ((X[:, None] - X) ** 2).sum(axis=2))
    K = kernel(X)
    assert_allclose(K, plain, rtol=0, atol=2e-14)
    assert_allclose(kernel(X[:7], X), plain[:7], rtol=0, atol=2e-14)
    assert_array_equal(K, K.T)
    assert (K.diagonal() == 1).all()


def test_points_moved_far_away_keep_their_matrix():
    X = DIGITS.X[:50]
    assert Fraction(X[0, 3] + 1e8) - Fraction(10**8) == Fraction(X[0, 3])
    assert_allclose(RBF(0.25)(X + 1e8), RBF(0.25)(X), rtol=0, atol=1e-15)


def test_a_subclass_keeps_its_own_distance_on_many_inputs():
    class Quartic(RBF):
        def distance(self, difference):
            return difference**4

    expected = np.exp(-0.01 * ((CLOUD[:, None] - CLOUD) ** 4).sum(axis=2))
    assert_allclose(Quartic(0.01)(CLOUD), expected)


@pytest.mark.parametrize("rows", [7, 25, 40])
@pytest.mark.parametrize("slow_inputs", [64, 65], ids=["mirrored", "worked out"])
def test_kept_rows_are_the_true_ones_however_few_fit(monkeypatch, rows, slow_inputs):
    monkeypatch.setattr(matrix, "CACHE_BYTES", 8 * 40 * rows)
    monkeypatch.setattr(matrix, "SLOW_INPUTS", slow_inputs)
    rng, kernel = np.random.default_rng(1), RBF(0.01)
    kept, K = KeptMatrix(kernel, CLOUD), kernel(CLOUD)
    assert kept.rows.nbytes <= matrix.CACHE_BYTES
    for count in rng.integers(0, 20, size=60):
        points, weights = rng.permutation(40)[:count], rng.normal(size=count)
        assert_allclose(kept.among(points), K[np.ix_(points, points)], atol=1e-14)
        assert_allclose(kept.combine(points, weights), weights @ K[points], atol=1e-13)
        assert_allclose(kept.row(count), K[count], atol=1e-14)


DOUBLED = np.vstack([DIGITS.X[:150]] * 2), np.concatenate([DIGITS.y[:170], DIGITS.y[20:150]])


@pytest.mark.parametrize("limit", [None, ("FACTORED_EXACT", 10), ("MAX_ROUNDS", 1)], ids=str)
@pytest.mark.parametrize(
    ("kernel", "C", "data"),
    [
        (RBF(0.25), 10, DIGITS[:2]),
        (RBF(0.05), 0.1, DIGITS[:2]),
        (RBF(0.25), 1, DOUBLED),
        (Polynomial(3), 1, DIGITS[:2]),
    ],
    ids=["mostly free", "mostly at C", "doubled rows", "degree 3"],
)
def test_the_answer_is_scikit_learns_whether_pivoting_finishes_or_not(
    kernel, C, data, limit, monkeypatch
):
    if limit:
        monkeypatch.setattr(pivoting, *limit)
    (X, y), model = data, KernelSVM(kernel, C).fit(*data)
    theirs = SVC(kernel="precomputed", C=C, tol=1e-9).fit(kernel(X), y)
    assert model.gap_ < 1e-6
    assert_allclose(model.decision_function(X), theirs.decision_function(kernel(X)), atol=1e-4)


def test_pivoting_leaves_the_pair_steps_nothing_to_do_on_the_digits():
    steps = KernelSVM(RBF(0.25), 10).fit_steps(*DIGITS[:2])
    assert {getattr(step, "kind", "pair") for step in steps} == {"pause", "pivot"}


def test_a_cubic_on_raw_pixels_converges():
    X = np.repeat(255 * DIGITS.X, 4, axis=1)
    assert KernelSVM(Polynomial(3)).fit(X, DIGITS.y).gap_ < 1e-6


def test_a_formula_never_holds_every_difference_at_once():
    X = RNG.normal(size=(30, 10_000))
    tracemalloc.start()
    K = Formula("exp(-gamma * norm(x - z)^2)", 1e-4)(X)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 12e6 < 8 * len(X) * X.size
    assert_allclose(K, RBF(1e-4)(X))
