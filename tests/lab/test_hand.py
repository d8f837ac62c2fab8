"""By hand: what is printed is read back, and checked by routes that share no code with it."""

import math
import random
import re
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import linprog
from sklearn.svm import SVC

from kernellab.core import textbook
from kernellab.core.formula import Formula
from kernellab.course.measures import MEASURES
from kernellab.lab.by_hand.algebra import is_psd
from kernellab.lab.by_hand.dual import ExactDual
from kernellab.lab.by_hand.numerals import given, in_full, root, written
from kernellab.lab.by_hand.values import as_typed, exact_value
from kernellab.lab.jobs import finish
from kernellab.lab.tabs import TABS
from tests.lab.support import ask, drawn, trained
from tests.test_bridge import random_settings

QUADRATIC = {"kernel": "poly", "degree": 2, "coef0": 1, "C": "inf"}
XOR = [[-1, -1], [-1, 1], [1, -1], [1, 1]], [-1, 1, 1, -1]
LINE = [[1, 0], [2, 0], [4, 0], [5, 0], [6, 0]], [1, 1, -1, -1, 1]


def reply(**settings):
    return ask({"type": "tab.hand", "settings": settings})


def worked(X, y, **settings):
    return reply(**drawn(np.array(X, float), y), **settings)["result"]["exercise"]


def column(answer, name):
    return [re.split(" [=≈] ", row[name])[0] for row in answer["rows"]]


def line(written_sum):
    return " ".join(written_sum["terms"])


def fraction(text):
    return Fraction(text.replace("−", "-").removeprefix("≈"))


def value_of(equation):
    return fraction(re.split(" [=≈] ", equation)[1])


def calculated(text, x1=0.0, x2=0.0):
    """A printed formula, as a student's calculator would read it."""
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda power: f"**{power[0]}", text.replace("exp", "E"))
    text = text.translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹−[]", "0123456789-()", "≈ "))
    text = re.sub(r"√(\d+)", r"(\1**0.5)", re.sub("x₁?", "u", text.replace("x₂", "v")))
    text = re.sub(r"(?<=[\d)uv])(?=[(uvE])", "*", text)
    return eval(text, {"u": x1, "v": x2, "E": math.exp})


def test_five_points_on_a_line():
    exercise = worked(*LINE, **QUADRATIC | {"C": 100})
    answer = exercise["answer"]
    assert exercise["inputs"] == ["x"] and exercise["K"][1] == ["9", "25", "81", "121", "169"]
    assert column(answer, "alpha") == ["0", "5/2", "0", "22/3", "29/6"] and answer["b"] == "b = 9"
    assert line(answer["multiplied_out"]) == "(2/3)x² − (16/3)x + 9"
    assert line(answer["over_points"]).startswith("(5/2)(+1)(2x + 1)² + (22/3)(−1)(5x + 1)²")
    assert [one["coordinate"] for one in answer["w"]] == ["1", "√2 x", "x²"]
    assert answer["exact"] and answer["uniqueness"] == "unique" and not answer["b_range"]


def test_two_points_and_xor():
    assert column(worked([[0, 1], [-1, 0]], [1, -1], **QUADRATIC)["answer"], "alpha") == ["1/3"] * 2
    answer = worked(*XOR, **QUADRATIC)["answer"]
    assert column(answer, "alpha") == ["1/8"] * 4 and line(answer["multiplied_out"]) == "−x₁x₂"
    assert {"coordinate": "√2 x₁x₂", "value": "−1/√2 ≈ −0.7071"} in answer["w"]
    margin = answer["conventions"][1]
    assert (margin["ours"][1], margin["other"][1]) == ("2/‖w‖ = 2√2 ≈ 2.828", "1/‖w‖ = √2 ≈ 1.414")


def random_exercise(rng):
    """On so coarse a grid, ties, repeated points and singular K are common."""
    n, unit = rng.randint(2, 12), rng.choice([1, 1, 1, Fraction(1, 2), Fraction(1, 3)])
    height = rng.choice([0, 1, 2, 2])
    X = [[rng.randint(-2, 2) * unit, rng.randint(-height, height) * unit] for _ in range(n)]
    return X, [1, -1, *rng.choices([1, -1], k=n - 2)]


def spread_of_optima(K, y, alpha, C):
    """How far the optimal α differ along a slant, by linear programming."""
    A, slant = np.vstack([K * y, y, np.ones(len(y))]), np.sqrt(np.arange(len(y)) + 2.3)
    ends = [linprog(way * slant, A_eq=A, b_eq=A @ alpha, bounds=(0, C)).fun for way in (1, -1)]
    return -sum(ends)


@pytest.mark.parametrize("seed", range(4))
def test_printed_fractions_meet_the_kkt_conditions_with_no_rounding(seed):
    rng, seen = random.Random(seed), Counter()
    for _ in range(40):
        (X, y), C = random_exercise(rng), rng.choice([Fraction(1, 10), 1, 10, None])
        degree, coef0 = rng.choice([(1, 0), (1, 0), (2, 0), (2, 1), (3, 2)])
        kernel = {"kernel": "poly", "degree": degree, "coef0": coef0}
        kernel = {"kernel": "linear"} if degree == 1 else kernel
        exercise = worked(X, y, C=float(C) if C else "inf", **kernel)
        exact_X, y = np.array(X, object), np.array(y)
        K = (exact_X @ exact_X.T + coef0) ** degree
        assert [[*map(fraction, row)] for row in exercise["K"]] == K.tolist()
        if not (answer := exercise.get("answer")):
            with pytest.raises(textbook.NotSeparableError):
                textbook.fit(K, y, C or math.inf)
            continue
        if "≈" in "".join(column(answer, "alpha") + column(answer, "margin")) + answer["b"][:3]:
            continue
        assert value_of(answer["conventions"][0]["other"][1]) == sum(
            map(fraction, column(answer, "slack"))
        )
        alpha, b = np.array([*map(fraction, column(answer, "alpha"))]), value_of(answer["b"])
        margins = y * (K @ (alpha * y) + b)
        assert alpha @ y == 0 and min(alpha) >= 0 and max(alpha) <= (C or math.inf)
        for a, margin, row in zip(alpha, margins, answer["rows"], strict=True):
            assert (margin >= 1 or a == C) and (margin <= 1 or a == 0)
            assert (fraction(row["margin"]), fraction(row["slack"])) == (margin, max(0, 1 - margin))
            assert row["bound"] == {0: "zero", C: "C"}.get(a, "free" if C else "positive")
            assert (row["side"] == "margin", row["side"] == "wrong") == (margin == 1, margin < 0)

        ends = [*map(fraction, answer["b_range"])] or [b, b]
        for end, way in zip(ends, (-1, 1), strict=True):
            moved = [margins + y * (end - b + way * step) for step in (0, Fraction(1, 10**9))]
            holds = [all(((m >= 1) | (alpha == C)) & ((m <= 1) | (alpha == 0))) for m in moved]
            assert holds == [True, False]
        spread = spread_of_optima(K.astype(float), y, alpha.astype(float), C and float(C))
        assert (answer["uniqueness"] == "several") == (spread > 1e-7)

        x = np.array([0.7, -1.3 * (len(exercise["inputs"]) - 1)])
        f = float((exact_X @ x + coef0) ** degree @ (alpha * y) + b)
        for form in answer["over_points"], answer["multiplied_out"]:
            assert not form["exact"] or calculated(line(form), *x) == pytest.approx(f, abs=1e-9)
        parts = [
            calculated(one["coordinate"], *x) * calculated(re.split(" [=≈] ", one["value"])[0])
            for one in answer["w"]
        ]
        assert sum(parts) + b == pytest.approx(f, abs=1e-3 * sum(map(abs, parts)) + 1e-9)
        seen.update([answer["uniqueness"], "b" * bool(answer["b_range"])])
    assert seen["unique"] > 5 and seen["several"] > 3 and seen["b"]


def test_the_solver_needs_no_guess_and_agrees_with_the_textbook():
    rng = random.Random(0)
    for _ in range(40):
        X, y = random_exercise(rng)
        K = (np.array(X, object) @ np.array(X, object).T + Fraction(1)) ** rng.choice([1, 2])
        dual = ExactDual(K.tolist(), y, Fraction(2))
        assert is_psd(K.tolist()) and not is_psd((K - K[0, 0] - 1).tolist())
        assert finish(dual.solve())
        alpha, _ = textbook.fit(K, y, 2)
        assert_allclose((K @ dual.beta).astype(float), (K @ (alpha * y)).astype(float), atol=1e-5)


@pytest.mark.parametrize("kernel", ["rbf", "laplacian", "poly"])
def test_rounded_answers_are_marked_and_agree_with_scikit_learn(kernel):
    for seed in range(8):
        settings = {"kernel": kernel, "degree": 5, "n": 12, "seed": seed, "noise": 0.5}
        settings |= {"gamma": [0.001, 0.5, 3, 1000][seed % 4], "C": [1, 10][seed // 4]}
        answer, run = reply(**settings)["result"]["exercise"]["answer"], trained(**settings)
        K, y = run.kernel(run.points.X), run.points.y
        other = SVC(kernel="precomputed", C=settings["C"], tol=1e-9).fit(K, y)
        margins = [float(fraction(text)) for text in column(answer, "margin")]
        assert_allclose(margins, y * other.decision_function(K), rtol=2e-3, atol=2e-3)
        assert not answer["exact"] and not answer["over_points"]["exact"] and "≈" in answer["b"]
        for row in answer["rows"]:
            assert row["alpha"].startswith("≈") == (row["bound"] == "free")
        if (kernel, settings["gamma"]) == ("rbf", 0.5):
            f = calculated(line(answer["over_points"]), 0.2, 0.4)
            assert f == pytest.approx(run.fit.f(np.array([[0.2, 0.4]]))[0], abs=0.01)


def test_closeness_to_a_fraction_is_not_enough():
    answer = worked([[1 + 1e-12, 0], [-1, 0]], [1, -1], kernel="linear")["answer"]
    assert column(answer, "alpha") == ["≈0.5"] * 2 and not answer["multiplied_out"]["exact"]
    exercise = worked(*XOR, kernel="rbf", gamma=50, C=10)
    assert exercise["K"][0][:2] == ["1", "≈1.384e−87"]
    assert column(exercise["answer"], "alpha") == ["≈1"] * 4
    assert "σ = 1/√(2γ) = 1/10 = 0.1" in exercise["answer"]["conventions"][2]["other"]


def test_where_alpha_is_not_unique_the_table_keeps_the_pictures_support_vectors():
    X, y = XOR[0], [-1, -1, 1, 1]
    answer = worked(X, y, kernel="linear", C=10)["answer"]
    assert answer["uniqueness"] == "several"
    alpha = [float(fraction(text)) for text in column(answer, "alpha")]
    assert_allclose(alpha, trained(**drawn(X, y), kernel="linear", C=10).model.alpha_, atol=1e-6)
    twins = worked([[0, 1], [0, 1], [1, 0]], [1, 1, -1], kernel="rbf", C=10)
    assert twins["answer"]["uniqueness"] == "several"


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ({"kernel": "sigmoid"}, "not a kernel"),
        ({"kernel": "poly", "coef0": -1}, "not a kernel"),
        ({"kernel": "formula", "formula": "dot(x, z) - 1e-20"}, "not a kernel"),
        ({"kernel": "linear", "C": "inf"}, "separa"),
        ({"kernel": "poly", "degree": 3, "C": 100, "solver": "simplified"}, "not converged"),
    ],
)
def test_what_is_no_solution_shows_only_k_and_the_reason(settings, says):
    exercise = worked(*LINE, **settings)
    assert "answer" not in exercise and says in exercise["problem"] and len(exercise["K"]) == 5


def test_a_k_whose_small_values_are_lost_beside_its_large_ones_gives_no_answer():
    exercise = worked(
        [[-1, 0], [2, -1], [-1e40, 1e-9], [-1, 1]], [-1, 1, 1, 1], **QUADRATIC | {"C": 1000}
    )
    assert "no answer can be confirmed" in exercise["problem"]


def test_only_a_dozen_points_are_worked():
    assert reply(n=13)["result"] == {"count": 13, "limit": 12}
    assert reply(dataset="blank")["result"] == {"count": 0, "limit": 12}
    assert set(TABS["hand"].reveals) <= MEASURES.keys()


def test_a_formula_is_exact_only_where_it_needs_nothing_but_fractions():
    x, z = [Fraction(1, 3), Fraction(2)], [Fraction(-1), Fraction(1, 2)]
    exact = ["(dot(x, z) + coef0)^degree", "1 / (1 + norm(x - z)^2)", "min(x1, z1) + 0.1"]
    for text in [*exact, "max(abs(x - z))", "dot(2 * x, z * 2)"]:
        expected = Formula(text)(np.array([x], float), np.array([z], float)).item()
        assert float(exact_value(Formula(text), x, z)) == pytest.approx(expected)
    for text in "exp(dot(x, z))", "norm(x - z)", "2^dot(x, z)", "pi * dot(x, z)":
        assert exact_value(Formula(text), x, z) is None


def test_numerals():
    assert [as_typed(value) for value in (0.1, -22 / 7)] == [Fraction(1, 10), Fraction(-22, 7)]
    assert as_typed(0.333333) == Fraction(333333, 10**6)
    assert [given(Fraction(3, 10)), written(Fraction(3, 10))] == ["0.3", "3/10"]
    assert [in_full(Fraction(5, 2)), in_full(Fraction(-22, 3))] == ["5/2 = 2.5", "−22/3 ≈ −7.333"]
    assert written(Fraction(99999, 10**405)) == "≈1e−400"
    assert [root(Fraction(9, 8)), root(Fraction(9, 4))] == ["3√2/4", "3/2"]


def test_random_settings_never_end_in_a_fault():
    rng = random.Random(0)
    replies = [reply(**random_settings(rng)) for _ in range(250)]
    assert sum("answer" in one.get("result", {}).get("exercise", {}) for one in replies) > 15
