"""One press of Run: what is printed, what stops it, and the picture that the code draws."""

import json

import numpy as np
import pytest
from sklearn.svm import SVC

from kernellab.course.offers import OFFERS
from kernellab.homework.exercises import pictures
from kernellab.homework.exercises.briefs import Brief, brief
from kernellab.homework.exercises.running import MAX_SHOWN, RunReport, run, run_for_page
from kernellab.homework.exercises.tasks import exercise_called
from tests.homework.exercises.programs import HEAD, changed, right, wrong
from tests.lab.support import assert_typed


@pytest.fixture(autouse=True)
def _coarse(monkeypatch):
    monkeypatch.setattr(pictures, "FINEST", pictures.COARSEST)


def ran(code, name="rbf-kernel", **options):
    messages = []
    run(name, code, options, messages.append)
    for message in messages:
        assert_typed(message, RunReport)
    assert "is_spent" in messages[-1]
    printed = [message["printed"] for message in messages if "printed" in message]
    result = {key: value for message in messages for key, value in message.items()}
    return result | {"printed": "".join(printed), "batches": len(printed)} | result["report"]


def grid(name, **options):
    data = pictures.DRAWINGS[name].dataset(options)
    left, right, bottom, top = pictures.scenery(data)["box"]
    xs, ys = (np.linspace(*ends, pictures.COARSEST) for ends in ((left, right), (bottom, top)))
    return data, np.array([[x, y] for y in ys for x in xs])


@pytest.mark.parametrize("name", OFFERS)
def test_the_brief_and_the_starter_give_a_page(name):
    assert_typed(brief(name), Brief)
    assert ran(exercise_called(name).starter, name)["picture"]["values"]


@pytest.mark.parametrize(
    ("name", "peer"),
    [
        ("rbf-kernel", {"gamma": 3, "C": 10}),
        ("feature-map", {"kernel": "poly", "degree": 2, "gamma": 1, "coef0": 1, "C": 0.1}),
        ("decision-function", {"gamma": 1, "C": 3}),
        ("smo-step", {"kernel": "linear", "C": 0.5}),
    ],
)
def test_a_right_answer_draws_what_scikit_learn_finds(name, peer):
    picture, (data, nodes) = ran(right(name), name)["picture"], grid(name)
    svc = SVC(**peer, tol=1e-7).fit(data.X, data.y)
    np.testing.assert_allclose(picture["values"], svc.decision_function(nodes), atol=5e-3)
    assert (picture["ringed"], picture["right"]) == (sorted(svc.support_), [])
    mistakes = (svc.predict(data.X) != data.y).sum()
    assert picture["readings"]["On the wrong side"] == f"{mistakes} of {len(data.y)}"


def test_a_wrong_kernel_draws_its_own_boundary_beside_the_right_one():
    picture, (data, nodes) = ran(wrong("rbf-kernel", "no gamma"))["picture"], grid("rbf-kernel")
    for key, gamma in ("values", 1), ("right", 3):
        svc = SVC(gamma=gamma, C=10, tol=1e-7).fit(data.X, data.y)
        np.testing.assert_allclose(picture[key], svc.decision_function(nodes), atol=5e-3)


@pytest.mark.parametrize(
    ("name", "slip"),
    [
        ("feature-map", "no roots"),
        ("decision-function", "no y"),
        ("perceptron", "one pass"),
        ("smo-step", "no clip"),
        ("ridge", "no penalty"),
        ("gp-posterior", "no noise"),
        ("kernel-pca", "second"),
    ],
)
def test_a_slip_shows_in_the_picture(name, slip):
    ours, theirs = (ran(code, name)["picture"] for code in (right(name), wrong(name, slip)))
    np.testing.assert_allclose(theirs["right"], ours["values"], atol=2e-3)
    assert np.abs(np.subtract(theirs["values"], ours["values"])).max() > 0.1


def test_a_wrong_variance_shows_in_the_band():
    name = "gp-posterior"
    ours, theirs = (ran(code, name)["picture"] for code in (right(name), wrong(name, "deviation")))
    assert ours["right_reach"] == []
    np.testing.assert_allclose(theirs["right_reach"], ours["reach"], atol=1e-5)
    np.testing.assert_allclose(np.square(theirs["reach"]) / 2, ours["reach"], atol=1e-4)


def test_the_first_component_separates_the_moons_with_either_sign():
    for sign in "+-":
        picture = ran(changed("kernel-pca", {"return ": f"return {sign}"}), "kernel-pca")["picture"]
        assert picture["readings"]["On the wrong side"] == "0 of 80"


def test_the_open_page_trains_on_the_chosen_points_and_tests_them_too():
    picture = ran(right("own-kernel"), "own-kernel", Points="xor", C="10")["picture"]
    data, nodes = grid("own-kernel", Points="xor")
    svc = SVC(kernel="poly", gamma=1, coef0=1, C=10, tol=1e-7).fit(data.X, data.y)
    np.testing.assert_allclose(picture["values"], svc.decision_function(nodes), atol=5e-3)
    # Only the rings reach beyond 2.
    code = "def kernel(X, Z):\n    return 1 - 2 * (X[:, 1:] > 2) * (Z[:, 1] > 2)"
    assert ran(code, "own-kernel", Points="xor")["checks"]["PSD"]
    result = ran(code, "own-kernel", Points="circles")
    assert not result["checks"]["PSD"]
    assert result["picture"]["readings"]["Lowest eigenvalue"].startswith("−")


def test_what_cannot_be_drawn_says_why():
    assert "symmetric" in ran(wrong("rbf-kernel", "no square"))["undrawn"]
    assert "(2,), where (30,) is needed" in ran(wrong("smo-step", "pair"), "smo-step")["undrawn"]


def test_a_slow_function_is_drawn_coarsely_and_the_picture_says_so(monkeypatch):
    monkeypatch.setattr(pictures, "FINEST", 160)
    monkeypatch.setattr(pictures, "FIELD_SECONDS", 0)
    picture = ran(right("rbf-kernel"))["picture"]
    assert len(picture["values"]) == 24 * 24
    assert "24 × 24" in picture["note"]


def test_a_traceback_has_only_the_students_lines():
    code = """import numpy as np
def helper(X):
    return np.linalg.inv(0 * X)
def kernel(X, Z, gamma):
    return helper(X)"""
    finding = ran(code)["finding"]
    lines = [line for line in finding["traceback"].splitlines() if not line.startswith(" ")]
    assert lines[:2] == ["Line 5, in kernel", "Line 3, in helper"]
    assert lines[2].endswith("LinAlgError: Singular matrix")
    assert (len(lines), finding["line"]) == (3, 3)
    assert ".py" not in finding["traceback"]


@pytest.mark.parametrize(
    ("code", "words", "line"),
    [
        ("", "must define a function called kernel", 0),
        ("kernel = 3", "must define a function called kernel", 0),
        ("x = 1\ndef kernel(X, Z, gamma)\n    pass", "cannot read", 2),
        ("x = “a”", "cannot read", 1),
        ("x = 1\0", "cannot read", 0),
        ("import no_such_module", "Only NumPy", 1),
        ("x = 1\ninput()", "stopped with an error", 2),
        ("raise SystemExit", "called exit", 1),
        ("def kernel(*a):\n    raise KeyboardInterrupt", "too long", 2),
        ("def kernel(*a):\n    return kernel(*a)", "stopped with an error", 2),
        (f"{HEAD}def kernel(*a):\n    np.ones((2**28, 2**28))", "out of memory", 4),
    ],
)
def test_code_that_cannot_finish_fails_every_check_with_its_line(code, words, line):
    result = ran(code)
    assert words in result["finding"]["text"]
    assert result["finding"]["line"] == line
    assert [*result["checks"].values()] == [False] * 4
    assert result["is_spent"] == ("memory" in words)
    assert len(result["finding"]["traceback"]) < 1000


def test_printing_ends_with_the_case_that_failed():
    code = changed("rbf-kernel", {"    return": "    print(gamma)\n    return", "-gamma": "-0.25"})
    assert ran(f"{code}\nprint('start')")["printed"].split() == ["start", "0.25", "1.0"]


def test_a_right_program_may_print_a_lot_but_not_for_ever():
    result = ran(f"{right('rbf-kernel')}\nfor k in range(9000): print(k)")
    assert not result["finding"]
    assert result["printed"][MAX_SHOWN:] == "\n… The rest is left out."
    assert result["batches"] < 100
    flood = ran("while True:\n    try: print('x' * 99)\n    except Exception: pass")
    assert "printed too much" in flood["finding"]["text"]


def test_one_run_leaves_nothing_for_the_next():
    exp = np.exp
    ran(f"{HEAD}np.exp = np.sin\nleft = 1\nnp.set_printoptions(precision=1)")
    assert np.exp is exp
    assert np.get_printoptions()["precision"] == 8
    assert "NameError" in ran("left")["finding"]["traceback"]


def test_the_page_is_sent_only_strict_json():
    sent = []
    code = changed("ridge", {"return ": "return 1e300 * "})
    run_for_page(json.dumps({"name": "ridge", "code": code, "options": {}}), sent.append)
    keys = [key for text in sent for key in json.loads(text, parse_constant=pytest.fail)]
    assert keys == ["report", "picture", "is_spent"]
