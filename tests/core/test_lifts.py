"""What each view claims about itself is true."""

import math

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.distance import cdist

from kernellab import (
    RBF,
    Formula,
    KernelSVM,
    Laplacian,
    Linear,
    Polynomial,
    Sigmoid,
    lift,
    make_dataset,
)
from kernellab.core.views.directions import named_directions
from kernellab.core.views.principal import top_eigenvectors
from tests.core.reference import fitted

KERNELS = [Linear(), Polynomial(2, 0), Polynomial(3), RBF(2), Laplacian(1), Formula("dot(x,z)^3")]
PROBES = make_dataset("xor", n=40, noise=0.5, seed=9).X


def heights(view, points=None):
    return (view.points if points is None else points) @ view.normal + view.offset


def assert_exact(model, view):
    """The drawn plane's signed distance is f(x)/‖w‖, on the training points and off them."""
    assert view.exact
    assert np.linalg.norm(view.normal) == pytest.approx(1)
    assert view.slab == pytest.approx(model.margin_ / 2)
    others = model.X_[::-1] * 0.7 + 0.1
    for X, points in (model.X_, view.points), (others, view.transform(others)):
        assert_allclose(heights(view, points), model.decision_function(X) * view.slab, atol=1e-7)


def feature_distances(kernel, X):
    K = kernel(X)
    return np.sqrt(np.maximum(K.diagonal() + K.diagonal()[:, None] - 2 * K, 0))


@pytest.mark.parametrize("view", ["height", "projection"])
@pytest.mark.parametrize("kernel", KERNELS, ids=repr)
def test_upright_views_are_exact(kernel, view):
    model = fitted(kernel)
    found = lift(model, view)
    assert_exact(model, found)
    free = (model.alpha_ > 0) & (model.alpha_ < model.C)
    assert_allclose(np.abs(heights(found)[free]), found.slab, atol=1e-7)


@pytest.mark.parametrize("name", ["moons", "circles", "xor"])
@pytest.mark.parametrize("kernel", [Linear(), Polynomial(1, 2), Polynomial(2, 0)], ids=repr)
def test_small_maps_are_shown_whole(kernel, name):
    model = fitted(kernel, name, noise=0.3)
    view = lift(model, "named")
    assert_exact(model, view)
    assert view.share == pytest.approx(1)
    distances = feature_distances(kernel, model.X_)
    assert_allclose(cdist(view.points, view.points), distances, atol=1e-6)


@pytest.mark.parametrize("p", [1, 3, 12])
@pytest.mark.parametrize("view", ["named", "height", "projection"])
def test_other_numbers_of_inputs(view, p):
    X = np.random.default_rng(p).normal(size=(40, p))
    model = KernelSVM(Linear()).fit(X, X.sum(axis=1) > 0.2)
    found = lift(model, view)
    assert (found.points.shape, len(found.axes)) == ((40, 3), 3)
    if view == "named" and p > 3:
        assert not found.exact
        assert "3 of 12 coordinates" in found.note
    else:
        assert_exact(model, found)


def test_a_line_is_exact_in_wild_units_too():
    model = fitted(Linear(), "penguins", C=1e5, standardize=False, label_noise=0.3, test_share=0.9)
    view = lift(model, "named")
    assert_allclose(heights(view), model.decision_function(model.X_) * model.margin_ / 2, atol=1e-4)


def test_hidden_coordinates_are_held_at_their_mean():
    model = fitted(Polynomial(2))
    view = lift(model, "named", axes=("x1", "x2", "x1x2"))
    phi, shown = model.kernel.features(model.X_), [1, 2, 4]
    w = (model.alpha_ * model.y_) @ phi
    held = np.tile(phi.mean(axis=0), (len(phi), 1))
    held[:, shown] = phi[:, shown]
    scores = held @ w + model.intercept_
    agree = np.count_nonzero((scores > 0) == (model.predict(model.X_) > 0))
    assert not view.exact
    assert_allclose(view.points, phi[:, shown])
    assert_allclose(heights(view), scores / np.linalg.norm(w[shown]), atol=1e-9)
    assert view.share == pytest.approx(w[shown] @ w[shown] / (w @ w))
    assert "3 of 6 coordinates" in view.note
    assert f"on {agree} of 60 points" in view.note


@pytest.mark.parametrize("coef0", [0, 1])
@pytest.mark.parametrize(("name", "label"), [("xor", "√2 x₁x₂"), ("circles", "(x₁² + x₂²)/√2")])
def test_degree_two_parts_the_classes_along_the_third_axis(name, label, coef0):
    model = fitted(Polynomial(2, coef0), name, n=200, noise=0.1)
    view = lift(model, "named")
    x1, x2 = model.X_.T
    assert view.axes[2] == label
    expected = 2**0.5 * x1 * x2 if name == "xor" else (x1**2 + x2**2) / 2**0.5
    assert_allclose(view.points[:, 2], expected)
    low, high = sorted((view.points[model.y_ == sign, 2] for sign in (-1, 1)), key=np.mean)
    assert low.max() < high.min()


@pytest.mark.parametrize(
    "kernel", [Linear(), Polynomial(1), Polynomial(2, 0), Polynomial(4), RBF()], ids=repr
)
def test_the_default_axes_can_be_asked_for_by_name(kernel):
    model = fitted(kernel)
    view = lift(model, "named")
    assert_array_equal(lift(model, "named", view.keys).points, view.points)
    assert (cdist(view.points, view.points) <= feature_distances(kernel, model.X_) + 1e-7).all()


def test_direction_labels():
    labels = {d.key: d.label for d in named_directions(Polynomial(3), 2)}
    assert [labels[key] for key in ("1", "x1", "x1x2", "x1^2x2", "x2^3")] == [
        "1",
        "√3 x₁",
        "√6 x₁x₂",
        "√3 x₁²x₂",
        "x₂³",
    ]


@pytest.mark.parametrize("n", [2, 3, 60, 450])
@pytest.mark.parametrize("kernel", KERNELS, ids=repr)
def test_the_projection_never_lengthens_a_distance(kernel, n):
    model = fitted(kernel, n=n)
    view = lift(model, "projection")
    X = np.vstack([model.X_[:100], PROBES])
    points = view.transform(X)
    assert_allclose(view.transform(model.X_), view.points, atol=1e-8)
    assert (cdist(points, points) <= feature_distances(kernel, X) + 1e-6).all()


@pytest.mark.parametrize("kernel", [Linear(), Polynomial(2, 0)], ids=repr)
def test_the_projection_of_a_small_map_keeps_every_distance(kernel):
    model = fitted(kernel)
    view = lift(model, "projection")
    assert_allclose(cdist(view.points, view.points), feature_distances(kernel, model.X_), atol=1e-6)
    assert "100%" in view.note


def test_subspace_iteration_matches_eigh():
    K = RBF(1)(make_dataset("moons", n=80).X)
    values, vectors = top_eigenvectors(K, 2)
    assert_allclose(values, np.linalg.eigvalsh(K)[:-3:-1], rtol=1e-6)
    assert_allclose(vectors.T @ K @ vectors, np.diag(values), atol=1e-10)


@pytest.mark.parametrize("follow", [False, True])
def test_axis_signs_stay_steady_as_gamma_slides(follow):
    last = lift(fitted(RBF(0.5)), "projection")
    for gamma in np.linspace(0.55, 1.5, 12):
        view = lift(fitted(RBF(gamma)), "projection", previous=last if follow else None)
        for k in range(3):
            assert np.corrcoef(view.points[:, k], last.points[:, k])[0, 1] > 0.8
        last = view


def test_axis_signs_follow_the_previous_view():
    model = fitted(RBF())
    first = lift(model, "projection")
    flipped = first._replace(coordinates=[f.scaled(-1) for f in first.coordinates])
    assert_allclose(lift(model, "projection", previous=flipped).points, first.points * [-1, -1, 1])


def test_a_previous_view_of_other_inputs_is_ignored():
    X = np.random.default_rng(0).normal(size=(20, 3))
    other = lift(KernelSVM().fit(X, X[:, 0] > 0), "projection")
    model = fitted(RBF())
    assert_array_equal(
        lift(model, "projection", previous=other).points, lift(model, "projection").points
    )


@pytest.mark.parametrize("view", ["named", "height", "projection"])
def test_with_w_zero_there_is_no_plane(view):
    found = lift(fitted(Linear(), "circles", noise=0), view)
    assert np.isfinite(found.points).all()
    assert (found.normal.tolist(), found.offset, found.slab) == ([0, 0, 0], 0, math.inf)
    assert "w = 0" in found.note


def test_a_function_that_is_not_a_kernel_shows_only_its_score():
    model = fitted(Sigmoid())
    view = lift(model, "height")
    assert (view.exact, view.axes[2]) == (False, "f(x)")
    assert_allclose(heights(view), model.decision_function(model.X_), atol=1e-9)


@pytest.mark.parametrize(
    ("kernel", "view", "axes", "cause"),
    [
        (RBF(), "side", None, "Unknown view"),
        (Sigmoid(), "projection", None, "not a kernel"),
        (Laplacian(), "named", None, "no coordinates to name"),
        (Polynomial(2), "named", ("x1", "x2", "x1^3"), "no axis"),
        (Polynomial(2), "named", ("x1", "x2"), "Choose 3 axes"),
        (Polynomial(2), "named", ("x1", "x1^2", "sum"), "right angles"),
        (Polynomial(2), "named", ("x1", "x1", "x2"), "right angles"),
    ],
)
def test_a_view_that_does_not_exist_is_refused(kernel, view, axes, cause):
    with pytest.raises(ValueError, match=cause):
        lift(fitted(kernel), view, axes)


def test_a_view_that_holds_all_of_w_is_exact_and_one_that_nearly_does_is_not():
    X, y = np.array([[1, 1], [-1, -1], [1, -1], [-1, 1], [2, 3.0]]), [1, 1, -1, -1, 1]
    model = KernelSVM(Polynomial(2), C=10).fit(X, y)
    view = lift(model, axes=("x1", "x2", "x1x2"))
    assert view.exact and "w lies wholly along them" in view.note
    distances = model.decision_function(X) * model.margin_ / 2
    np.testing.assert_allclose(view.points @ view.normal + view.offset, distances)
    X[0, 0] = 1.05
    assert not lift(model.fit(X, y), axes=("x1", "x2", "x1x2")).exact
