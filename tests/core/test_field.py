"""Each short cut for a grid against the plain sum."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from kernellab import RBF, Laplacian, Linear, Polynomial, Sigmoid
from kernellab.core.expansion import Expansion
from kernellab.core.fast.field import Grid, field, plain_field

KERNELS = [
    Linear(),
    Polynomial(1),
    Polynomial(4, 0),
    Polynomial(3, -1),
    Polynomial(10, 2),
    *map(RBF, (0.001, 0.5, 2, 1000)),
    Laplacian(2),
    Sigmoid(),
]


def expansion(kernel, count, shift=0):
    rng = np.random.default_rng(count)
    return Expansion(kernel, rng.normal(size=(count, 2)) + shift, rng.normal(size=count), 0.3)


@pytest.mark.parametrize("count", [0, 3, 90])
@pytest.mark.parametrize("kernel", KERNELS, ids=repr)
def test_the_field_matches_the_plain_one(kernel, count):
    f, grid = expansion(kernel, count), Grid(np.linspace(-3, 2, 131), np.linspace(-1, 2, 120))
    plain = plain_field(f, grid)
    assert_allclose(field(f, grid), plain, atol=1e-8 + 1e-13 * np.abs(plain).max(), rtol=0)


@pytest.mark.parametrize("kernel", [RBF(0.5), Laplacian(0.5)], ids=repr)
def test_far_from_the_origin(kernel):
    f, axis = expansion(kernel, 90, shift=1e8), 1e8 + np.linspace(-2, 2, 100)
    assert_allclose(field(f, Grid(axis, axis)), plain_field(f, Grid(axis, axis)), atol=1e-6)


def test_a_field_is_indexed_by_x2_then_x1():
    grid = Grid(np.array([1.0, 2, 3]), np.array([10.0, 20]))
    assert field(lambda X: X.sum(axis=1), grid).tolist() == [[11, 12, 13], [21, 22, 23]]


def test_an_expansion_in_blocks_matches_one_product():
    f, X = expansion(RBF(), 90), np.random.default_rng(0).normal(size=(1000, 2))
    assert_allclose(f(X), f.kernel(X, f.centres) @ f.weights + 0.3, atol=1e-12)
    assert_allclose(f.scaled(-2)(X), -2 * f(X), atol=1e-12)
