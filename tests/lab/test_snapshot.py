"""One update: the pictures come from the model, and the words fit the numbers."""

import math

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from kernellab.course.measures import READOUTS
from kernellab.lab.formats import number, percent
from kernellab.lab.jobs import finish
from kernellab.lab.session import Session
from kernellab.lab.settings import SETTINGS, complete
from tests.lab.support import ON_NUMBERS, drawn, trained, update

CORNERS = drawn([[1, 1], [-1, -1], [1, -1], [-1, 1]], [1, 1, -1, -1])


def nodes(box, size):
    x1, x2 = np.meshgrid(np.linspace(*box[:2], size), np.linspace(*box[2:], size))
    return np.column_stack([x1.ravel(), x2.ravel()])


def values(reply):
    return {name: readout["value"] for name, readout in reply["model"]["readouts"].items()}


def notices(reply):
    return " ".join(notice["text"] for notice in reply["model"]["notices"])


@pytest.mark.parametrize("dataset", ["moons", "penguins"])
@pytest.mark.parametrize("kernel", ON_NUMBERS)
def test_the_field_and_the_sheet_are_the_models_own_f(kernel, dataset):
    settings = {"kernel": kernel, "dataset": dataset, "view": "height"}
    reply, run = update(**settings), trained(**settings)
    points, model = run.points, run.model
    field, view = reply["model"]["field"], reply["lift"]

    def f(box, size):
        return model.decision_function(points.seen(nodes(box, size)[::7]))

    assert field["size"] >= 256
    assert_allclose(field["values"][::7], f(field["box"], field["size"]), rtol=1e-6, atol=1e-6)
    heights = view["sheet"]["nodes"].reshape(-1, 3)[::7, 2] / view["slab"]
    assert_allclose(heights, f(reply["points"]["box"], view["sheet"]["size"]), atol=1e-6)


def test_the_readouts():
    settings = {"kernel": "poly", "degree": 5, "noise": 0.35}
    reply, run = update(**settings), trained(**settings)
    points, model = run.points, run.model
    assert values(reply) == {
        "support_vectors": np.count_nonzero(model.alpha_),
        "at_bound": np.count_nonzero(model.alpha_ == 1),
        "margin": model.margin_,
        "train_accuracy": model.score(points.X, points.y),
        "test_accuracy": model.score(points.X_test, points.data.y_test),
        "feature_dimension": 21,
        "kernel_cost": 3600,
        "gap": model.gap_,
        "converged": 1,
    }
    assert_array_equal(reply["model"]["roles"], np.digitize(model.alpha_, [1e-300, 1]))
    assert notices(reply) == ""


@pytest.mark.parametrize(
    ("write", "value", "text"),
    [
        (percent, 1, "100%"),
        (percent, 0.9996, "99.9%"),
        (percent, 0.0004, "0.1%"),
        (percent, 0.5, "50%"),
        (number, 999.7, "1,000"),
        (number, -0.09093, "−0.0909"),
        (READOUTS["gap"].write, 1.4e-4, "1.4e−4"),
        (READOUTS["gap"].write, 3e-12, "3e−12"),
        (READOUTS["gap"].write, 1.0, "1"),
        (READOUTS["gap"].write, 0.0, "0"),
    ],
)
def test_how_numbers_are_written(write, value, text):
    assert write(value) == text


@pytest.mark.parametrize("kernel", ["linear", "poly", "rbf", "laplacian"])
def test_only_deleting_a_support_vector_moves_the_boundary(kernel):
    before = update(kernel=kernel)["model"]
    idle, free = (np.flatnonzero(before["roles"] == role) for role in (0, 1))
    for gone in idle[:1], idle:
        after = update(kernel=kernel, edits=";".join(f"{k}:" for k in gone))["model"]
        assert after["field"]["box"] == before["field"]["box"]
        assert_allclose(after["field"]["values"], before["field"]["values"], rtol=1e-6, atol=1e-6)
        assert_array_equal(after["roles"], np.delete(before["roles"], gone))
    moved = update(kernel=kernel, edits=f"{free[0]}:")["model"]
    assert np.abs(moved["field"]["values"] - before["field"]["values"]).max() > 1e-3


@pytest.mark.parametrize(
    ("settings", "count", "problem"),
    [
        (drawn([], []), 0, "no points"),
        (drawn([[0, 0]], [1]), 1, "only one point"),
        (drawn([[0, 0], [1, 1]], [1, 1]), 2, "second class"),
        (CORNERS | {"kernel": "linear", "C": "inf"}, 4, "cannot separate"),
        (drawn([[0, 0], [1e50, 0]], [1, -1]) | {"kernel": "poly", "degree": 9}, 2, "overflow"),
        ({"kernel": "formula", "formula": "x1"}, 60, "symmetric"),
        # Finite on the points, but not all over the picture.
        (
            drawn([[1, 0], [2, 0]], [1, -1]) | {"kernel": "formula", "formula": "sqrt(x1 * z1)"},
            2,
            "not finite",
        ),
    ],
)
def test_with_no_model_the_points_stay(settings, count, problem):
    reply = update(**settings)
    assert len(reply["points"]["ids"]) == count
    assert problem in reply["problem"]["text"]
    assert reply["problem"]["setting"] in SETTINGS
    assert "model" not in reply


def test_a_formula_error_brings_its_position():
    assert update(kernel="formula", formula="1 + oops")["problem"]["position"] == 4


def test_w_zero_is_said_in_words_and_draws_no_boundary():
    reply = update(**CORNERS, kernel="linear")
    assert reply["model"]["readouts"]["margin"] == {
        "value": math.inf,
        "text": "infinite",
        "detail": "",
    }
    assert not reply["model"]["field"]["values"].any()
    assert not reply["model"]["has_margin"]
    assert "w = 0" in notices(reply)


@pytest.mark.parametrize("view", SETTINGS["view"].choices)
def test_a_function_that_is_not_a_kernel_says_so_and_shows_no_margin(view):
    reply = update(**drawn([[1, 0], [2, 0]], [-1, 1]), kernel="sigmoid", coef0=0, view=view)
    assert "Not a kernel: K has the eigenvalue −0.0909" in notices(reply)
    assert values(reply)["margin"] is None
    assert (reply["lift"]["view"], reply["lift"]["exact"]) == ("height", False)


def test_stopping_short_is_said_and_not_passed_off_as_w_zero():
    settings = {"dataset": "penguins", "standardize": False, "label_noise": 0.1, "seed": 24}
    reply = update(**settings, kernel="poly", degree=7)
    assert "Not converged" in notices(reply)
    assert "w = 0" not in notices(reply)


def test_mixed_units_get_a_notice_whose_fix_works():
    notice = update(dataset="penguins", standardize=False)["model"]["notices"][0]
    assert "nearly the identity" in notice["text"]
    assert notices(update(dataset="penguins", **notice["fix"]["set"])) == ""


def test_a_huge_gamma_gets_the_notice_without_the_offer():
    (notice,) = update(gamma=1000)["model"]["notices"]
    assert "nearly the identity" in notice["text"]
    assert "fix" not in notice


@pytest.mark.parametrize(
    ("settings", "view", "note"),
    [
        ({"kernel": "linear"}, "named", "Nothing is left out"),
        ({"kernel": "poly", "degree": 2}, "named", "3 of 6"),
        ({"kernel": "rbf"}, "height", "true distance"),
        ({"kernel": "laplacian", "view": "named"}, "height", "no coordinates to name"),
        ({"view": "named", "axes": "x1,oops"}, "named", "The axes “x1,oops” do not fit"),
    ],
)
def test_the_view_shown_and_why(settings, view, note):
    found = update(**settings)["lift"]
    assert found["view"] == view
    assert note in found["note"]


def test_chosen_axes_are_used_and_clashes_are_listed():
    view = update(kernel="poly", degree=2, axes="x1x2,sum,difference")["lift"]
    assert view["keys"] == ["x1x2", "sum", "difference"]
    clashes = {option["key"]: option["clashes"] for option in view["options"]}
    assert clashes["sum"] == ["x1^2", "x2^2", "sum"]


@pytest.mark.parametrize("n", [2, 3, 60])
@pytest.mark.parametrize("kernel", ["linear", "poly", "rbf"])
def test_the_edge_on_axis_lies_in_the_plane(kernel, n):
    for seed in range(4):
        view = update(kernel=kernel, view="named", n=n, seed=seed)["lift"]
        assert np.linalg.norm(view["across"]) == pytest.approx(1)
        assert np.dot(view["across"], view["normal"]) == pytest.approx(0, abs=1e-12)


def test_a_field_beyond_single_precision_stays_finite():
    settings = drawn([[0, 0], [1e-6, 0]], [-1, 1])
    reply = update(**settings, kernel="formula", formula="(1e6 * x1)^9 * (1e6 * z1)^9")
    assert np.abs(reply["model"]["field"]["values"]).max() == pytest.approx(1e38)


def test_a_drag_is_a_draft_and_its_end_depends_only_on_the_settings():
    session, end = Session(), {"kernel": "formula", "edits": "0:0.3,0.1,1"}
    update(session, kernel="formula")
    draft = update(session, dragging=True, **end)["model"]
    after, fresh = update(session, **end)["model"], update(**end)["model"]
    assert draft["field"]["size"] < after["field"]["size"]
    assert_allclose(draft["f"], fresh["f"], atol=1e-6)
    assert_array_equal(after["alpha"], fresh["alpha"])


@pytest.mark.parametrize(
    "settings", [{}, {"learner": "perceptron"}, {"learner": "pca"}, {"learner": "gp"}]
)
def test_a_brief_update_draws_the_same_input_space_and_nothing_else(settings):
    whole, brief = (update(dragging=True, brief=brief, **settings) for brief in (False, True))
    assert brief.keys() == {"points", "fit", "draft"}
    np.testing.assert_equal(brief["points"], whole["points"])
    np.testing.assert_equal(brief["fit"], {name: whole["model"][name] for name in brief["fit"]})


def test_changing_only_the_view_does_not_retrain():
    session = Session()
    first = finish(session.trained(complete({})))
    second = finish(session.trained(complete({"view": "projection", "degree": 5})))
    assert second.model is first.model
    assert second.settings["view"] == "projection"


def test_regions_thinner_than_the_grid_are_owned_up_to():
    assert "too fine to draw" in notices(update(dataset="penguins", standardize=False))
    assert "too fine" not in notices(update(dataset="penguins", gamma=30))


def test_a_valid_formula_has_an_unknown_dimension_and_a_rank():
    def dimension(formula):
        return update(kernel="formula", formula=formula)["model"]["readouts"]["feature_dimension"]

    assert dimension("(dot(x, z) + 1)^2") == {
        "value": None,
        "text": "unknown",
        "detail": "rank 6 here",
    }
    assert dimension("norm(x - z)") == {"value": None, "text": "none", "detail": ""}


@pytest.mark.parametrize(
    ("formula", "parameters"),
    [("(dot(x, z) + c)^d", {"coef0 = 0.5", "degree = 2"}), ("dot(x, z)", set())],
)
def test_a_caption_gives_the_parameters_that_a_formula_uses(formula, parameters):
    caption = update(kernel="formula", formula=formula, coef0=0.5, degree=2)["model"]["caption"]
    assert caption.startswith(f"k(x, z) = {formula}, ")
    assert {*caption.partition(f"{formula}, ")[2].split(", ")} == parameters | {"C = 1"}


@pytest.mark.parametrize(("formula", "harmless"), [("dot(x,z) - 1", True), ("norm(x-z)", False)])
def test_a_conditionally_positive_definite_function_is_told_from_a_hopeless_one(formula, harmless):
    text = notices(update(kernel="formula", formula=formula))
    assert text.startswith("Not a kernel")
    assert ("conditionally positive definite" in text) == harmless


def test_a_fit_that_stops_near_its_optimum_is_drawn_with_no_margin(monkeypatch):
    monkeypatch.setattr("kernellab.core.safeguards.solution.CONVERGED_GAP", 0)
    reply = update()
    assert (reply["model"]["convergence"], reply["model"]["has_margin"]) == ("near", False)
    assert reply["model"]["field"] and "dotted line" in notices(reply)


def test_a_fit_far_from_its_optimum_gives_cause_and_cure_in_place_of_a_boundary():
    settings = {"dataset": "penguins", "standardize": False, "kernel": "poly", "degree": 3}
    reply = update(**settings)
    model = reply["model"]
    assert (model["convergence"], model["field"], model["has_margin"]) == ("far", None, False)
    assert "lift" not in reply and model["readouts"]["margin"]["text"] == "unknown"
    assert "far from the optimum. Inputs this large leave K too few digits" in notices(reply)
    cured = update(**settings | model["notices"][-1]["fix"]["set"])
    assert cured["model"]["convergence"] == "finished" and "lift" in cured
