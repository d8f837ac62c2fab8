"""The figures on real data, and the Lagrangian, against scikit-learn and plain algebra."""

import numpy as np
import pytest
from scipy.optimize import minimize
from sklearn.datasets import load_iris
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVC

from kernellab.core.datasets import make_dataset
from kernellab.core.support.extracts import LEVELS
from kernellab.lab.formats import number
from tests.course.figures.support import draw, reply, written
from tests.lab.support import drawn

DIGITS = {"dataset": "ten-digits", "n": 600, "seed": 0, "kernel": "rbf", "gamma": 0.25, "C": 10}
PETALS, SPECIES = load_iris().data[:, 2:], load_iris().target


def test_two_irises_give_the_hard_margin_in_centimetres():
    figure = draw("irises", {"kernel": "linear", "C": "inf", "new_flower": "3.5,0.5"})
    svc = SVC(kernel="linear", C=1e6, tol=1e-8).fit(PETALS[:100], SPECIES[:100])
    assert figure.places("support", "ring") == pytest.approx(svc.support_vectors_, abs=1e-5)
    assert figure.values["street"] == pytest.approx(2 / np.linalg.norm(svc.coef_), abs=1e-4)
    assert figure.values["flower"] == round(svc.decision_function([[3.5, 0.5]])[0], 2)


def test_the_chapters_line_of_scikit_learn_gives_the_curved_boundary():
    settings = {"iris_classes": "versicolor-rest", "kernel": "poly", "degree": 2, "C": 1}
    figure, mean = draw("irises", settings), PETALS.mean(axis=0)
    svc = SVC(kernel="poly", degree=2, gamma=1, coef0=1, C=1, tol=1e-8)
    svc.fit(PETALS - mean, SPECIES == 1)
    nodes, values = figure.raster("line")
    assert np.mean((values > 0) == svc.predict(nodes - mean)) > 0.999
    assert figure.values["wrong"] == (svc.predict(PETALS - mean) != (SPECIES == 1)).sum()


def test_a_digit_is_read_as_scikit_learn_reads_it():
    data = make_dataset("ten-digits", n=600, seed=0)
    svc = SVC(gamma=0.25, C=10).fit(data.X, data.y)
    x = data.X_test[7]
    figure = draw("digit", DIGITS | {"drawn_digit": "".join(LEVELS[int(16 * one)] for one in x)})
    assert figure.readings["prediction"] == data.classes[int(svc.predict([x])[0])]
    nearest = np.sort(rbf_kernel(data.X, [x], gamma=0.25).ravel())[:-4:-1]
    assert written(figure.texts("similar")) == pytest.approx(nearest, abs=0.0051)
    assert figure.values["accuracy"] == pytest.approx(
        svc.score(data.X_test, data.y_test), abs=0.003
    )
    assert figure.values["accuracy"] > 0.97  # the overview says "almost all"


def test_a_digit_is_refused_while_the_test_digits_are_hidden():
    assert "held out" in reply("digit", DIGITS | {"hide_test": True})["error"]["text"]


def test_a_blank_drawing_has_no_class_and_a_damaged_one_is_refused():
    assert draw("digit", DIGITS | {"n": 30, "drawn_digit": "0"}).readings["prediction"] == "?"
    assert "damaged" in reply("digit", DIGITS | {"n": 30, "drawn_digit": "z"})["error"]["text"]


def test_the_lagrangian_ignores_b_only_when_the_multipliers_balance():
    X, y = np.array([[-1.5, 0.5], [0.5, -1.5], [0.7, 0.3]]), np.array([-1, -1, 1])

    def lagrangian(w, alpha=(0.3, 0.3, 0.6)):
        return w @ w / 2 + alpha @ (1 - y * (X @ w))

    def at(line, pushes="0.3,0.3,0.6"):
        own = {"line": line, "pushes": pushes, "w_length": 0.72**0.5}
        return draw("lagrangian", drawn(X.tolist(), y.tolist()) | own)

    lowest = minimize(lagrangian, [0, 0]).fun
    for line in "-0.8,1.2,0.8,-1.2", "-0.8,0.9,0.8,-1.5":
        w = 0.72**0.5 * np.array([3, 2]) / 13**0.5
        assert at(line).values["value"] == pytest.approx(lagrangian(w), abs=1e-5)
        assert f"The minimum is {number(lowest)}," in at(line).said
    assert "turn the line" in at("-1,0,1,-0.5").said
    assert "without limit" in at("-1,0,1,-0.5", "0.3,0.3,1").said
