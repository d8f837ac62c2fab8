import numpy as np
import pytest

from kernellab import Formula, KernelSVM, Linear, Polynomial, Sigmoid, check_psd, make_dataset
from kernellab.core.gram import eigenvalues, is_conditionally_psd


@pytest.mark.parametrize("scale", [1e-200, 1e-12, 1, 1e12, 1e200])
def test_the_verdict_does_not_depend_on_scale(scale):
    K = Polynomial(2)(make_dataset("moons").X)
    assert check_psd(scale * K) is True
    assert check_psd(scale * (K - 1e-4 * np.eye(len(K)))) is False


@pytest.mark.parametrize(
    ("K", "verdict"),
    [
        ([[0]], True),
        ([[-1]], False),
        ([[1, 1], [1, 1]], True),
        ([[1, 2], [2, 1]], False),
        ([[1, 0.5], [0, 1]], False),
        ([[1, 1e308], [-1e308, 1]], False),
    ],
)
def test_small_matrices(K, verdict):
    assert check_psd(K) is verdict


@pytest.mark.parametrize(
    ("K", "cause"),
    [([[1, 2]], "square"), ([[np.nan]], "NaN"), (np.full((3, 3), 1e308), "overflow")],
)
def test_bad_matrices(K, cause):
    with pytest.raises(ValueError, match=cause):
        check_psd(K)


def test_the_rank_is_the_feature_dimension():
    spectrum = eigenvalues(Polynomial(3)(make_dataset("moons").X))
    assert np.count_nonzero(spectrum) == 10
    assert (np.diff(spectrum) <= 0).all()


def test_an_asymmetric_matrix_has_no_spectrum():
    with pytest.raises(ValueError, match="symmetric"):
        eigenvalues(np.array([[1.0, 0.5], [0.0, 1.0]]))


def test_a_function_can_fail_mercers_test_and_still_suit_an_svm():
    X, y = make_dataset("moons", n=40)[:2]
    shifted = Formula("dot(x, z) - 1")
    assert not check_psd(shifted(X))
    assert is_conditionally_psd(shifted(X)) and is_conditionally_psd(Formula("-norm(x - z)")(X))
    assert not is_conditionally_psd(Sigmoid(1, 1)(X))
    values = [KernelSVM(k).fit(X, y).decision_function(X) for k in (shifted, Linear())]
    np.testing.assert_allclose(*values, atol=1e-6)
