"""Kernel PCA, against scikit-learn's and against plain PCA of the features."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn import decomposition

from kernellab import RBF, InputError, KernelPCA, Linear, Polynomial, Sigmoid, make_dataset
from kernellab.core.fast.lanczos import lanczos

DATA = make_dataset("moons", n=300)
X, PROBES = DATA.X, DATA.X_test[:10]


@pytest.mark.parametrize("n", [30, 300])
@pytest.mark.parametrize(
    "kernel", [RBF(2), RBF(60), Polynomial(3), Sigmoid(0.3), RBF() + Linear()], ids=repr
)
def test_matches_scikit_learn(kernel, n):
    ours = KernelPCA(kernel, 3)
    theirs = decomposition.KernelPCA(3, kernel="precomputed", eigen_solver="dense")
    assert_allclose(ours.fit_transform(X[:n]), theirs.fit_transform(kernel(X[:n])), atol=1e-7)
    assert_allclose(ours.eigenvalues_, theirs.eigenvalues_)
    assert_allclose(ours.transform(PROBES), theirs.transform(kernel(PROBES, X[:n])), atol=1e-7)
    assert ours.psd_ == kernel.always_psd


@pytest.mark.parametrize(
    ("kernel", "shift", "rank"), [(Polynomial(2), 0, 5), (Linear(), 0, 2), (Linear(), 1e8, 2)]
)
def test_is_plain_pca_of_the_features(kernel, shift, rank):
    plain = decomposition.PCA(rank).fit(kernel.features(X))
    expected = np.abs(plain.transform(kernel.features(PROBES)))
    for count, blank in (None, 0), (rank + 2, 2):
        model = KernelPCA(kernel, count).fit(X + shift)
        found = np.abs(model.transform(PROBES + shift))
        assert_allclose(found[:, :rank], expected, atol=1e-6)
        assert found.shape[1] == rank + blank
        assert not found[:, rank:].any() and not model.eigenvalues_[rank:].any()


def test_equal_eigenvalues_are_all_found():
    angles = 2 * np.pi * np.arange(300) / 300
    K = RBF(3)(np.column_stack([np.cos(angles), np.sin(angles)]))
    values, vectors = lanczos(K, 5, noise=1e-13)
    assert_allclose(values, np.linalg.eigvalsh(K)[::-1][:5])
    assert_allclose(K @ vectors, vectors * values, atol=1e-8)


@pytest.mark.parametrize("n", [1, 3, 150])
@pytest.mark.parametrize("kernel", [RBF(), Linear(), Polynomial(3, 0.1)], ids=repr)
def test_points_with_no_spread_give_zeros(kernel, n):
    model = KernelPCA(kernel).fit(np.full((n, 2), 0.3))
    assert model.eigenvalues_.tolist() == [0] * min(n, 2)
    assert not model.transform(PROBES).any()


def test_doubled_rows_give_the_same_coordinates():
    once, twice = (KernelPCA().fit(np.tile(X[:60], (k, 1))).transform(PROBES) for k in (1, 2))
    assert_allclose(twice, once, atol=1e-8)


def test_a_negative_variance_is_refused_with_the_cure():
    with pytest.raises(InputError, match=r"Not a kernel.*at most \d+ components"):
        KernelPCA(Sigmoid(), 10).fit(X[:10])


@pytest.mark.parametrize("count", [0, 1.5, "all"])
def test_a_bad_count_is_named(count):
    with pytest.raises(InputError, match="n_components"):
        KernelPCA(n_components=count).fit(X)
