"""Each generated problem is solved again from its words, and again by the lab."""

import hashlib
import itertools
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from xml.etree import ElementTree

import numpy as np
import pytest
from scipy.optimize import minimize_scalar
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import Matern
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics.pairwise import polynomial_kernel, rbf_kernel
from sklearn.preprocessing import KernelCenterer, PolynomialFeatures
from sklearn.svm import SVC, SVR

from kernellab import InputError
from kernellab.course.prose import formulas, parse
from kernellab.homework.problems import KINDS, make_problem, original_seed
from kernellab.homework.problems.answers import expected, judge, readings, tolerance
from kernellab.homework.problems.diagrams import REACH, as_svg, level_line
from kernellab.lab.jobs import finish
from kernellab.lab.session import train
from kernellab.lab.settings import complete
from kernellab.scene.palette import LIGHT
from tests.homework.problems.practice_routes import FROM_THE_STATEMENT


@cache
def problems(kind):
    return [make_problem(kind, seed) for seed in range(30)]


def numbers(text):
    """All that a student reads in the statement, without subscripts and the points' names."""
    text = re.sub(r"\\tfrac\{(\d+)\}\{(\d+)\}", r"\1/\2", re.sub(r"_\d|Point \d", "", text))
    text = re.sub(r"\\cdot z\)", "+ 0)", text)
    text = re.sub(r"(?<=f\(x\) = )(-?)x", r"\g<1>1x", text)  # a slope of ±1 is not written
    text = re.sub(r"(?<=\d)x - ", "x + -", re.sub(r"(?<=\d)x\$", "x + 0$", text))
    return [float(Fraction(one)) for one in re.findall(r"-?\d+(?:/\d+)?", text)]


def table(values, width):
    rows = np.reshape(values, (-1, width))
    return rows[:, :2], *rows[:, 2:].T


def poly(X, Z, c, degree):
    return polynomial_kernel(np.atleast_2d(X), np.atleast_2d(Z), degree, 1, c)


def hard(values):
    X, y, alpha = table(values, 4)
    svc = SVC(kernel="linear", C=1e4, tol=1e-7).fit(X, y)
    assert svc.dual_coef_[0] == pytest.approx((alpha * y)[svc.support_], abs=1e-3)
    return svc


def primal_cost(C, w1, w2, b, *values):
    X, y = table(values, 3)
    svc = SVC(kernel="linear", C=C, tol=1e-7).fit(X, y)
    assert [*svc.coef_[0], *svc.intercept_] == pytest.approx([w1, w2, b], abs=1e-4)
    return (svc.coef_**2).sum() / 2 + C * np.maximum(0, 1 - y * svc.decision_function(X)).sum()


def kkt_case(C, w1, w2, b, x1, x2, y):
    return ["bound", "free", "zero"][1 + int(np.sign(round(y * (w1 * x1 + w2 * x2 + b) - 1, 9)))]


def smo_step(C, b, *values):
    X, y, _ = table(values, 4)
    options = {"bounds": (0, C), "options": {"xatol": 1e-8}}
    return minimize_scalar(lambda a: ((a * y @ X) ** 2).sum() / 2 - 2 * a, **options).x


def feature_distance(c, degree, _, *values):
    x, z = (np.append(one, c**0.5) for one in np.reshape(values, (2, 2)))
    return ((np.outer(x, x) - np.outer(z, z)) ** 2).sum()


def feature_dimension(p, c, degree):
    degrees = (0 if c else int(degree), int(degree))
    features = PolynomialFeatures(degrees, include_bias=bool(c)).fit(np.zeros((1, int(p))))
    return features.n_output_features_


def decision(c, degree, b, *values):
    X, y, _ = table(values[:8], 4)
    svc = SVC(kernel="poly", degree=2, gamma=1, coef0=c, C=1e4).fit(X, y)
    return svc.decision_function([values[8:]])[0]


def psd(*entries):
    K = np.reshape(entries, (2, 2))
    lowest = np.linalg.eigvalsh(K)[0]
    assert abs(lowest) > 0.01
    return "yes" if lowest > 0 else "diagonal" if K.diagonal().min() < 0 else "determinant"


def perceptron_pass(c, degree, *values):
    X, y = table(values[:9], 3)
    features, w = [np.outer([*x, 1], [*x, 1]).ravel() for x in X], np.zeros(9)
    for phi, label in zip(features, y, strict=True):
        w += label * phi * (label * w @ phi <= 0)
    return w @ features[int(values[9]) - 1]


def ridge(c, penalty, y1, x1, y2, x2, x):
    model = KernelRidge(alpha=penalty, kernel="poly", degree=1, gamma=1, coef0=c)
    return model.fit([[x1], [x2]], [y1, y2]).predict([[x]])[0]


def tube_loss(w, b, epsilon, *values):
    x, y = np.reshape(values, (-1, 2)).T
    svr = SVR(kernel="linear", epsilon=epsilon, tol=1e-7).fit(x[:, None], y)
    assert [*svr.coef_[0], *svr.intercept_] == pytest.approx([w, b], abs=1e-4)
    return np.maximum(0, np.abs(y - svr.predict(x[:, None])) - epsilon).sum()


def tube_case(w, b, epsilon, x, y):
    cases = np.array(["below", "edge", "inside", "edge", "above"])
    return cases[2 + int(sum(np.sign(y - w * x - b + edge) for edge in (-epsilon, epsilon)))]


def posterior(scale, base, noise, *values):
    (y, x), at = np.reshape(values[:-1], (-1, 2)).T, values[-1]
    kernel = scale * Matern(1 / np.log(base), nu=0.5)
    model = GaussianProcessRegressor(kernel, alpha=noise, optimizer=None).fit(x[:, None], y)
    return [one.item() for one in model.predict([[at]], return_cov=True)]


def centred_kernel(*values):
    i, j = (int(one) - 1 for one in values[9:])
    return KernelCenterer().fit_transform(np.reshape(values[:9], (3, 3)))[i, j]


def nu_bounds(n, _, hundredths):
    """The most αs that can be 1, and the fewest that can be positive, found by filling them up."""
    alpha = np.diff(np.minimum(np.arange(n + 1), n * hundredths / 100))
    return np.sum(alpha == 1), np.count_nonzero(alpha)


def rbf_decision(gamma, b, *values):
    X, y, alpha = table(values[:8], 4)
    svc = SVC(gamma=gamma, C=alpha[0], tol=1e-7).fit(X, y)
    assert [*abs(svc.dual_coef_[0]), *svc.intercept_] == pytest.approx([*alpha, b], abs=1e-6)
    return svc.decision_function([values[8:]])[0]


def duality_gap(C, b, *values):
    """The gap as a sum with one term for each point, which needs neither objective."""
    X, y, alpha = table(values, 4)
    excess = y * (X @ X.T @ (alpha * y) + b) - 1
    return np.where(excess > 0, alpha * excess, (alpha - C) * excess).sum()


FROM_THE_WORDS = {
    "quadratic-form": lambda v1, v2, *K: np.dot([v1, v2], np.reshape(K, (2, 2))) @ [v1, v2],
    "rbf-decision": rbf_decision,
    "duality-gap": duality_gap,
    "spectrum-value": lambda k: CountVectorizer(analyzer="char", ngram_range=(int(k),) * 2),
    "tube-loss": tube_loss,
    "tube-case": tube_case,
    "gp-mean": lambda *values: posterior(*values)[0],
    "gp-variance": lambda *values: posterior(*values)[1],
    "centred-kernel": centred_kernel,
    "nu-bounds": nu_bounds,
    "linear-decision": lambda w1, w2, b, *x: np.dot([w1, w2], x) + b,
    "boundary-distance": lambda w1, w2, b, *x: np.linalg.norm(
        np.linalg.lstsq([[w1, w2]], [np.dot([w1, w2], x) + b])[0]
    ),
    "product-count": lambda p, degree: feature_dimension(p, 1, degree),
    "margin": lambda w1, w2, b: 2 / np.hypot(w1, w2),
    "slack": lambda w1, w2, b, x1, x2, y: max(0, 1 - y * (w1 * x1 + w2 * x2 + b)),
    "primal-cost": primal_cost,
    "weights": lambda *values: hard(values).coef_[0],
    "intercept": lambda *values: hard(values).intercept_[0],
    "dual-objective": lambda *values: (hard(values).coef_ ** 2).sum() / 2,
    "kkt-case": kkt_case,
    "smo-step": smo_step,
    "feature-vector": lambda *values: poly(values[-4:-2], values[-2:], 0, 2).sum(),
    "kernel-value": lambda c, degree, *values: poly(values[:2], values[2:], c, degree).sum(),
    "kernel-matrix": lambda c, d, *values: poly(*[np.reshape(values, (3, 2))] * 2, c, d).sum(),
    "feature-dimension": feature_dimension,
    "feature-distance": feature_distance,
    "decision": decision,
    "psd": psd,
    "rbf-value": lambda gamma, *values: rbf_kernel([values[:2]], [values[2:]], gamma).sum(),
    "perceptron-pass": perceptron_pass,
    "ridge": ridge,
}


@pytest.mark.parametrize("kind", KINDS)
def test_the_answer_follows_from_the_statement_by_another_route(kind):
    for problem in problems(kind):
        if kind in FROM_THE_STATEMENT:
            answer = FROM_THE_STATEMENT[kind](problem.statement)
        else:
            answer = FROM_THE_WORDS[kind](*numbers(problem.statement))
        if kind == "weights":
            answer = answer[int(problem.statement[-3]) - 1]
        if kind == "nu-bounds":
            answer = answer["At least" in problem.statement]
        if kind == "spectrum-value":
            answer = np.dot(*answer.fit_transform(problem.statement.split("`")[1::2]).toarray())
        ours = problem.answer
        assert answer == (ours if problem.options else pytest.approx(float(ours), abs=1e-3))


def arithmetic(tex):
    """The value of TeX that has only numbers in it, or else None."""
    for pattern, python in [
        (r"\\sqrt\{((?:[^{}]|\{\d+\})*)\}", r"((\1)**0.5)"),
        (r"\\t?frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))"),
        (r"\\t?frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))"),
        (r"\\times", "*"),
        (r"(\d)\(", r"\1*("),
        (r"\^", "**"),
        (r"\\(max|exp)", r"\1"),
    ]:
        tex = re.sub(pattern, python, tex)
    is_plain = re.fullmatch(r"([-+*/(),. \d]|max|exp)+", tex) and not tex.strip().startswith(",")
    return eval(tex, {"exp": np.exp}) if is_plain else None


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "weights"])
def test_every_sum_in_a_solution_is_right(kind):
    checked = 0
    for problem in problems(kind):
        for tex in formulas(parse(problem.solution)):
            sides = re.split(r"=|\\approx", tex)
            values = [value for value in map(arithmetic, sides) if value is not None]
            for value in values[1:]:
                assert value == pytest.approx(values[0], abs=1e-3), tex
                checked += 1
    assert checked >= 15


def bound_from_alphas(problem, alpha):
    """The lab's αs obey the bound, and have the total that it comes from."""
    assert np.sum(alpha == 1) <= problem.answer <= np.count_nonzero(alpha)
    return (np.ceil if "At least" in problem.statement else np.floor)(alpha.sum())


def centred_entry(problem, coordinates):
    i, j = (int(one) - 1 for one in numbers(problem.statement)[9:])
    return coordinates[i] @ coordinates[j]


def in_the_lab(kind, problem):
    run = finish(train(complete(problem.lab | problem.view)))
    model, X, y, f = run.model, run.points.X, run.points.y, run.fit.values
    K, alpha = run.kernel(X), np.abs(run.fit.weights)
    named = re.search(r"point (\d)", problem.look)
    row = named and int(named[1]) - 1
    return {
        "linear-decision": lambda: f[row],
        "boundary-distance": lambda: abs(f[row]) * model.margin_ / 2,
        "product-count": lambda: run.kernel.feature_dimension(run.settings["inputs"]),
        "margin": lambda: model.margin_,
        "slack": lambda: 1 - y[row] * f[row],
        "primal-cost": lambda: model.dual_objective_,
        "weights": lambda: model.coef_[0, int(problem.statement[-3]) - 1],
        "intercept": lambda: run.fit.f(np.zeros((1, 2)))[0],
        "dual-objective": lambda: model.dual_objective_,
        "kkt-case": lambda: ["zero", "free", "bound"][run.fit.roles[row]],
        "smo-step": lambda: alpha[1],
        "kernel-matrix": K.sum,
        "feature-dimension": lambda: run.kernel.feature_dimension(run.settings["inputs"]),
        "feature-distance": lambda: K[0, 0] + K[1, 1] - 2 * K[0, 1],
        "decision": lambda: f[2],
        "quadratic-form": lambda: np.outer(*[numbers(problem.statement)[:2]] * 2).ravel() @ K.flat,
        "rbf-decision": lambda: numbers(problem.statement)[5] * (K[2, 0] - K[2, 1]),
        "psd": lambda: psd(*K.ravel()),
        "perceptron-pass": lambda: f[row],
        "tube-loss": lambda: np.maximum(0, np.abs(y - f) - model.epsilon).sum(),
        "tube-case": lambda: {0: "inside", 1: "above", -1: "below"}.get(
            run.fit.weights[row], "edge"
        ),
        "gp-mean": lambda: f[2],
        "gp-variance": lambda: model.predict([numbers(problem.statement)[-1:]], True)[1][0] ** 2,
        "centred-kernel": lambda: centred_entry(problem, model.transform(X)[:, :2]),
        "nu-bounds": lambda: bound_from_alphas(problem, alpha),
        "ridge": lambda: f[X[:, 0].tolist().index(numbers(problem.statement)[-1])],
    }.get(kind, lambda: K[0, 1])()


@pytest.mark.parametrize("kind", [kind for kind in KINDS if make_problem(kind, 0).look])
def test_the_lab_shows_the_same_answer(kind):
    for problem in problems(kind)[:8]:
        ours = problem.answer
        near = ours if problem.options else pytest.approx(float(ours), rel=2e-3, abs=2e-3)
        assert in_the_lab(kind, problem) == near


@pytest.mark.parametrize("kind", KINDS)
def test_answers_differ_and_no_rounding_confuses_them(kind):
    answers = Counter(problem.answer for problem in problems(kind))
    assert len(answers) >= (3 if problems(kind)[0].options else 8)
    assert max(answers.values()) <= 15
    for problem in problems(kind):
        texts = problem.statement, problem.convention, problem.solution
        assert all(map(parse, (*texts, *problem.options.values())))
        if problem.options:
            assert [judge(problem, one).correct for one in problem.options].count(True) == 1
            continue
        value = float(problem.answer)
        cut = f"{value:.6f}"[:-4]
        for typed in f"{value:.2f}", cut, cut.replace(".", ","), expected(problem).split()[0]:
            assert judge(problem, typed).correct, typed
        assert not judge(problem, f"{value + 2.5 * tolerance(problem.answer):.4f}").correct


@pytest.mark.parametrize("kind", ["slack", "primal-cost", "decision"])
def test_a_diagram_is_true_and_fits_its_paper(kind):
    for problem in problems(kind):
        dots, w, b = problem.diagram
        assert all(abs(one) < REACH for dot in dots for one in dot.at)
        svg = ElementTree.fromstring(as_svg(problem.diagram))
        assert svg.tag.endswith("svg")
        thick = [one.get("stroke") for one in svg if float(one.get("stroke-width", 0)) > 1]
        assert thick == [LIGHT[key] for key in ("negative", "ink", "positive")] * bool(w)
        for f in (-1, 0, 1) if w else ():
            scores = np.array(level_line(problem.diagram, f)) @ np.array(w, float) + float(b)
            assert len(scores) >= 2 and scores == pytest.approx(f)


def test_a_seed_keeps_its_problem_since_records_hold_nothing_else():
    kept = {
        kind: hashlib.sha256(
            repr([(numbers(one.statement), expected(one)) for one in problems(kind)]).encode()
        ).hexdigest()[:6]
        for kind in KINDS
    }
    assert kept == {
        "standardise": "0a4c6f",
        "cross-validation": "225942",
        "grid-size": "0a1cec",
        "precision-recall": "a705ff",
        "auc": "8acab3",
        "votes": "1cb5da",
        "pair-count": "ae1d86",
        "linear-decision": "f35cac",
        "boundary-distance": "b36299",
        "margin": "4d8727",
        "slack": "aaf794",
        "primal-cost": "9b3b47",
        "feature-vector": "0209ea",
        "product-count": "b55f9a",
        "weights": "e51377",
        "intercept": "826f36",
        "dual-objective": "b2f78e",
        "kkt-case": "f5b2d9",
        "smo-step": "4c6a37",
        "kernel-value": "15fcb5",
        "kernel-matrix": "fa87af",
        "feature-dimension": "39abe7",
        "feature-distance": "f91128",
        "decision": "97dc6f",
        "psd": "2c3860",
        "rbf-value": "0933eb",
        "perceptron-pass": "ac09f2",
        "ridge": "f8343b",
        "tube-loss": "ca1fa6",
        "tube-case": "2b892a",
        "gp-mean": "446854",
        "gp-variance": "e52f75",
        "centred-kernel": "e20384",
        "nu-bounds": "9ef867",
        "quadratic-form": "8f7ead",
        "rbf-decision": "e48beb",
        "duality-gap": "218002",
        "spectrum-value": "4285fd",
    }
    assert original_seed("slack", "week 5 ", " S1024") == 1535622921


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *itertools.product(["0.5", "0,5", "1/2", " +.5 ", "1 / 2", "1⁄2", "0,25/0.5"], [0.5]),
        *itertools.product(["-3/2", "−1,5", "– 1.50"], [-1.5]),
        *itertools.product(["2/√5", "2/sqrt(5)", "2√5/5", "2*SQRT5/5"], [2 / 5**0.5]),
        *itertools.product(["1,820", "1 820", "1.820", "1820."], [1820]),
        *itertools.product(["exp(-1)", "e^-1", "e^{−1}", "1/e", "exp(-1/4*2²)"], [np.exp(-1)]),
        *itertools.product(["2/√(5/4)", "4/(√5)", "2/sqrt(1+1/4)", "8/2√5"], [4 / 5**0.5]),
        *itertools.product(["1/-2", "-(1/2)", "1/(−2)", "-2^-1", "-5e-1"], [-0.5]),
    ],
)
def test_a_number_is_read_as_people_type_it(typed, value):
    assert pytest.approx(value) in readings(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "",
        " ",
        "lots",
        "1/0",
        "√-1",
        "(1",
        "9^9^9",
        "(" * 60,
        "1 1/2",
        "1½",
        "--1",
        "1e999",
        "nan",
        "√",
        "9" * 400,
    ],
)
def test_anything_else_is_refused(typed):
    with pytest.raises(InputError, match="a number such as"):
        readings(typed)
