"""The kernel perceptron, against the plain one on explicit features."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.linear_model import Perceptron

from kernellab import (
    RBF,
    ConvergenceWarning,
    InputError,
    KernelPerceptron,
    Linear,
    Polynomial,
    Sigmoid,
    make_dataset,
)

X, y = make_dataset("circles", n=40, noise=0.1)[:2]
CORNERS = [[1, 1], [-1, -1], [1, -1], [-1, 1]], ["on", "on", "off", "off"]


def test_matches_scikit_learns_perceptron_on_the_features():
    kernel = Polynomial(2)
    model, phi = KernelPerceptron(kernel).fit(X, y), kernel.features(X)
    theirs = Perceptron(fit_intercept=False, shuffle=False, tol=None, max_iter=200).fit(phi, y)
    assert_allclose((model.alpha_ * y) @ phi, theirs.coef_[0])
    assert model.converged_ and model.score(X, y) == 1


def test_the_mistakes_replay_the_loop_on_the_board():
    model = KernelPerceptron(RBF(0.2))
    steps, K = list(model.fit_steps(X, y)), RBF(0.2)(X)
    alpha, made = np.zeros(len(y)), 0
    for sweep in range(steps[-1].sweep + 2):
        for i in range(len(y)):
            if y[i] * (value := (alpha * y) @ K[i]) <= 0:
                assert steps[made] == pytest.approx((i, sweep, value))
                counts, f = model.after(made)
                assert_array_equal(counts, alpha)
                assert_allclose(f(X), (alpha * y) @ K, atol=1e-12)
                alpha[i], made = alpha[i] + 1, made + 1
    assert steps == model.mistakes_ and made == len(steps) > 10
    assert_array_equal(model.alpha_, alpha)


def test_xor_by_hand():
    model = KernelPerceptron(Polynomial(2)).fit(*CORNERS)
    assert model.alpha_.tolist() == [1, 1, 1, 1]
    assert model.predict(CORNERS[0]).tolist() == CORNERS[1]
    assert model.reason_ == "Every point is on its own side, after 4 mistakes."
    assert KernelPerceptron(Polynomial(2), max_mistakes=4).fit(*CORNERS).converged_


@pytest.mark.parametrize(
    ("kernel", "data", "cause"),
    [
        (Linear(), CORNERS, "cannot separate"),
        (RBF(), ([[0], [0]], [0, 1]), "cannot separate"),
        (Linear(), ([[1], [2]], [0, 1]), "Add 1 to the kernel"),
        (Sigmoid(), (X, y), "not a kernel"),
    ],
)
def test_it_stops_at_its_limit_and_says_why(kernel, data, cause):
    with pytest.warns(ConvergenceWarning, match=f"limit of 50 mistakes.*{cause}") as caught:
        model = KernelPerceptron(kernel, max_mistakes=50).fit(*data)
    assert [(w.filename, str(w.message)) for w in caught] == [(__file__, model.reason_)]
    assert not model.converged_ and model.alpha_.sum() == 50


def test_adding_one_to_the_kernel_is_an_intercept():
    assert KernelPerceptron(Linear() + 1).fit([[1], [2]], [0, 1]).converged_


def test_bad_arguments():
    with pytest.raises(InputError, match="max_mistakes must be at least 1"):
        KernelPerceptron(max_mistakes=0).fit(X, y)
    with pytest.raises(InputError, match="count must be from 0 to 4"):
        KernelPerceptron(Polynomial(2)).fit(*CORNERS).after(5)
