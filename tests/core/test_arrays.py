import sys

import numpy as np
import pytest
from numpy.testing import assert_allclose

from kernellab.core.support.arrays import product


@pytest.mark.parametrize("inner", [0, 1, 6])
def test_the_browsers_product_matches_matmul(monkeypatch, inner):
    rng = np.random.default_rng(0)
    A, B = rng.normal(size=(4, inner)), rng.normal(size=(3, inner)).T
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "emscripten")
        found = product(A, B)
    assert_allclose(found, A @ B, atol=1e-14)
