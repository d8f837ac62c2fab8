import math

import numpy as np
import pytest
from numpy.testing import assert_allclose

from kernellab import RBF
from kernellab.core.views.approximations import fourier_features, taylor_terms
from kernellab.core.views.directions import coordinates

PAIRS = np.array([[[1, 0.5], [0.7, 0.9]], [[1, 0.5], [-0.7, 0.2]], [[1, 0], [0, 1]]])


@pytest.mark.parametrize("pair", PAIRS)
def test_the_taylor_terms_sum_to_the_kernel(pair):
    assert taylor_terms(RBF(2), *pair, 40).sum() == pytest.approx(RBF(2)(pair)[0, 1], rel=1e-10)


@pytest.mark.parametrize("pair", PAIRS)
def test_the_first_terms_are_the_named_coordinates(pair):
    named = sum(math.prod(direction(pair)) for direction in coordinates(RBF(2), 2))
    assert taylor_terms(RBF(2), *pair, 3).sum() == pytest.approx(named)


def test_taylor_terms_do_not_overflow():
    assert np.isfinite(taylor_terms(RBF(1000), *PAIRS[0] * 1e4, 60)).all()


def test_fourier_features_close_in_on_the_kernel():
    X = PAIRS.reshape(-1, 2)
    phi = fourier_features(RBF(2), X, 40_000)
    assert_allclose(phi @ phi.T, RBF(2)(X), atol=0.02)
