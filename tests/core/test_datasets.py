import hashlib

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from kernellab import make_dataset
from kernellab.core.datasets import SHAPES

# Saved links depend on these. A change here is a change to every link ever shared.
GOLDEN = {
    "linear": ([1.9344302216, 0.6003293748], "8a3d73a703f03db4"),
    "circles": ([0.8304350119, -0.5018796689], "2740f8e38e6350c5"),
    "xor": ([1.5600402288, 1.7349950526], "8d82c68392bb27fc"),
    "moons": ([1.7489836458, 0.1171205886], "c2ded9f5568e59d6"),
    "interval": ([-0.2605308546], "b394253f69c5d43e"),
    "penguins": ([39.1, 3750.0], "ca1797037a4cf3c9"),
}


@pytest.mark.parametrize("name", GOLDEN)
def test_golden_points(name):
    data = make_dataset(name, n=50, noise=0.2, label_noise=0.1, seed=7, standardize=False)
    text = " ".join(f"{value:.8f}" for array in data[:4] for value in array.ravel())
    assert (data.X[0].tolist(), hashlib.sha256(text.encode()).hexdigest()[:16]) == GOLDEN[name]


@pytest.mark.parametrize("n", [2, 3, 201, 2000])
@pytest.mark.parametrize("name", SHAPES)
def test_size_and_balance(name, n):
    data = make_dataset(name, n)
    assert data.X.shape == (n, len(data.axes)) == (n, 1 if name == "interval" else 2)
    assert set(data.y) == set(data.y_test) == {-1, 1}
    assert data.y.sum() == n % 2


@pytest.mark.parametrize("name", SHAPES)
def test_other_seeds_and_the_test_set_are_other_points(name):
    a, b = make_dataset(name, 300, seed=0), make_dataset(name, 300, seed=1)
    assert len(np.unique(np.vstack([a.X, a.X_test, b.X, b.X_test]), axis=0)) == 1200


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("linear", lambda x1, x2: x2 + x1 / 2),
        ("circles", lambda x1, x2: 1.5 - np.hypot(x1, x2)),
        ("xor", lambda x1, x2: x1 * x2),
        ("interval", lambda x: 1 - abs(x)),
    ],
)
def test_clean_shapes(name, rule):
    data = make_dataset(name, noise=0)
    assert_array_equal(np.sign(rule(*data.X.T)), data.y)


def test_noise_is_the_deviation_of_the_jitter():
    jitter = make_dataset("moons", 2000, 0.3).X - make_dataset("moons", 2000, 0).X
    assert_allclose(jitter.std(axis=0), 0.3, rtol=0.05)


def test_label_noise_flips_that_share_of_training_labels_only():
    clean, some, more = (make_dataset("moons", label_noise=share) for share in (0, 0.1, 0.3))
    assert [(data.y != clean.y).sum() for data in (some, more)] == [20, 60]
    assert (more.y != clean.y)[some.y != clean.y].all()
    assert_array_equal(more.X, clean.X)
    assert_array_equal(more.y_test, clean.y_test)


def test_penguins_are_credited_and_standardised_on_the_training_rows():
    data = make_dataset("penguins")
    assert len(data.y) + len(data.y_test) == 219
    assert "Horst" in data.credit
    assert_allclose([data.X.mean(axis=0), data.X.std(axis=0)], [[0, 0], [1, 1]], atol=1e-12)


def test_changing_a_dataset_leaves_the_next_one_alone():
    make_dataset("penguins", standardize=False).X[:] = 0
    assert make_dataset("penguins", standardize=False).X.min() > 30


@pytest.mark.parametrize(
    ("name", "value"),
    [("n", 1), ("n", 2.5), ("noise", -1), ("label_noise", 2), ("seed", -1), ("test_share", 1.5)],
)
def test_a_bad_argument_is_named(name, value):
    with pytest.raises(ValueError, match=f"^{name} must"):
        make_dataset("moons", **{name: value})


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(ValueError, match=r"spiral.*moons, interval, .* or towns"):
        make_dataset("spiral")
