"""The pictures of the perceptron, ridge, the Gaussian process and PCA, against their models."""

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from pypdf import PdfReader

from kernellab import (
    RBF,
    GaussianProcess,
    KernelPCA,
    KernelPerceptron,
    KernelRidge,
    KernelSVM,
    KernelSVR,
    OneClassSVM,
    Polynomial,
    Sigmoid,
    Spectrum,
    lift,
    make_dataset,
)
from kernellab.desktop.drawing.input_space import draw_input_space
from kernellab.lab.jobs import finish
from kernellab.lab.session import train
from kernellab.lab.settings import complete
from kernellab.plot import plot_feature_space, plot_input_space, plot_kernel_matrix
from tests.lab.support import pack_table

MOONS, WAVE = make_dataset("moons", n=40), make_dataset("wave", n=12)


def flat():
    return Figure().add_subplot()


def drawn(ax, gid):
    return [artist for artist in ax.get_children() if artist.get_gid() == gid]


def vertices(contours):
    return np.vstack([path.vertices for path in contours.get_paths()])


def test_ridge_is_the_sum_of_its_bumps():
    model = KernelRidge(RBF(2.0), 0.1).fit(WAVE.X, WAVE.y)
    ax = plot_input_space(model, flat(), data=WAVE)
    x, f = drawn(ax, "curve")[0].get_data()
    np.testing.assert_allclose(f, model.predict(x[:, None]), atol=1e-9)
    bumps = drawn(ax, "bumps")
    total = np.nansum([bump.get_ydata() for bump in bumps], axis=0)
    np.testing.assert_allclose(total, model.predict(bumps[0].get_xdata()[:, None]), atol=0.03)
    np.testing.assert_array_equal(drawn(ax, "points")[0].get_offsets(), np.c_[WAVE.X, WAVE.y])
    assert len(bumps) == 12 and not drawn(plot_input_space(model, flat(), bumps=False), "bumps")


@pytest.mark.parametrize("size", [1, 0.001])
def test_the_band_is_two_deviations_and_fills_the_picture(size):
    model = GaussianProcess(size**2 * RBF(2.0), 0.1 * size**2).fit(WAVE.X, size * WAVE.y)
    ax = plot_input_space(model, flat(), samples=5)
    x, edge = vertices(*drawn(ax, "band")).T
    mean, deviation = model.predict(x[:, None], return_std=True)
    np.testing.assert_allclose(np.abs(edge - mean), 2 * deviation, rtol=1e-6)
    assert 0.6 < np.ptp(edge) / np.ptp(ax.get_ylim()) < 1
    assert len(drawn(ax, "samples")) == 5


def test_a_process_with_no_points_is_its_prior():
    ax = plot_input_space(GaussianProcess(), flat())
    assert np.abs(vertices(*drawn(ax, "band"))[:, 1]) == pytest.approx(2)


def test_co2_is_drawn_in_its_own_units():
    run = finish(train(complete({"dataset": "co2", "learner": "gp", "gamma": 0.001})))
    draw_input_space(ax := flat(), run)
    year, ppm = drawn(ax, "curve")[0].get_data()
    x, edge = vertices(*drawn(ax, "band")).T
    assert np.interp(1980, year, ppm) == pytest.approx(338, abs=1.5)
    assert np.abs(edge - np.interp(x, year, ppm))[x < 1990].max() < 2


def solid():
    return Figure().add_subplot(projection="3d")


def lifted_points(ax):
    return np.vstack([np.transpose(marks._offsets3d) for marks in drawn(ax, "points")])


def words(ax):
    return " ".join(ax.texts[-1].get_text().split())


@pytest.mark.parametrize("learner", [KernelRidge, KernelSVR, GaussianProcess])
def test_a_parabola_lies_in_its_plane(learner):
    model = learner(Polynomial(2)).fit(WAVE.X, WAVE.y)
    ax = plot_feature_space(model, solid())
    nodes = np.transpose(drawn(ax, "curve")[0].get_data_3d())
    u, v, y = nodes[np.isfinite(nodes).all(axis=1)].T
    np.testing.assert_allclose([v, y], [u**2 / 2, model.predict(u[:, None] / 2**0.5)], atol=1e-9)
    assert len(drawn(ax, "plane")) == 1
    np.testing.assert_array_equal(lifted_points(ax)[:, 2], WAVE.y)
    assert len(drawn(ax, "face")) == (2 if learner is KernelSVR else 0)


def test_a_lifted_tube_reaches_epsilon_above_and_below_the_plane():
    model = KernelSVR(Polynomial(2), epsilon=0.3).fit(WAVE.X, WAVE.y)
    ax = plot_feature_space(model, solid())
    w = model.weights_ @ np.column_stack([2**0.5 * WAVE.X, WAVE.X**2])
    for face, shift in zip(drawn(ax, "face"), (0.3, -0.3), strict=True):
        u, v, y = face.get_data_3d()
        np.testing.assert_allclose(y, w @ [u, v] + model.intercept_ + shift, atol=1e-6)


@pytest.mark.parametrize("view", ["auto", "height", "given"])
@pytest.mark.parametrize("X", [WAVE.X, MOONS.X[:12]], ids=["one input", "two"])
@pytest.mark.parametrize("learner", [KernelRidge, KernelSVR, GaussianProcess])
def test_a_regression_is_lifted_to_its_predictions_and_says_so(learner, X, view):
    model = learner(RBF()).fit(X, WAVE.y)
    expected = lift(model, "projection" if view == "auto" else "height")
    ax = plot_feature_space(model, solid(), view=expected if view == "given" else view)
    norm = np.sqrt(model.f_.weights @ RBF()(model.f_.centres) @ model.f_.weights)
    np.testing.assert_allclose(np.sort(lifted_points(ax)[:, 2]), np.sort(model.predict(X)) / norm)
    assert words(ax).startswith(expected.note) and words(ax).endswith("y is not shown.")
    assert (ax.get_xlabel(), ax.get_ylabel(), ax.get_zlabel()) == expected.axes
    assert not drawn(ax, "errors") + drawn(ax, "face")


def test_a_one_class_sheet_meets_its_plane_at_the_boundary():
    model = OneClassSVM(RBF(), 0.3).fit(MOONS.X)
    ax = plot_feature_space(model, solid(), data=MOONS)
    line = np.transpose(drawn(ax, "Boundary")[0].get_data_3d())
    line = line[np.isfinite(line).all(axis=1)]
    assert len(line) > 50 and line[:, 2] == pytest.approx(0, abs=1e-6)
    assert model.decision_function(line[:, :2]) == pytest.approx(0, abs=0.01)
    assert len(lifted_points(ax)) == 40 and not drawn(ax, "Margin") + drawn(ax, "face")
    assert "the inside is" in words(ax)


def test_axes_with_no_lift_say_why():
    model = KernelSVM(Sigmoid()).fit(np.column_stack([MOONS.X, MOONS.X.sum(axis=1)]), MOONS.y)
    assert words(plot_feature_space(model, solid())).startswith("Not a kernel")


def test_the_perceptron_has_its_counts_and_no_margin():
    model = KernelPerceptron(RBF(2.0)).fit(MOONS.X, MOONS.y)
    ax = plot_input_space(model, flat())
    assert model.decision_function(vertices(*drawn(ax, "Boundary"))) == pytest.approx(0, abs=2e-3)
    counts = {tuple(text.xy): int(text.get_text()) for text in drawn(ax, "tally")}
    assert counts == {tuple(MOONS.X[i]): model.alpha_[i] for i in model.support_}
    assert not drawn(ax, "Margin")


@pytest.mark.parametrize("data", [None, MOONS])
def test_components_have_the_models_own_signs(data):
    model = KernelPCA(RBF(), 4).fit(MOONS.X)
    zero = vertices(*drawn(plot_input_space(model, flat(), data=data, component=3), "zero"))
    assert model.transform(zero)[:, 2] == pytest.approx(0, abs=1e-3)
    for pair in (1, 2), (4, 3):
        ax = plot_feature_space(model, flat(), data=data, components=pair)
        shown = np.vstack([marks.get_offsets() for marks in drawn(ax, "points")])
        order = np.argsort(MOONS.y, kind="stable") if data else slice(None)
        expected = model.transform(MOONS.X)[order][:, np.subtract(pair, 1)]
        np.testing.assert_allclose(shown, expected, atol=1e-8)
        assert ("classes" in ax.texts[0].get_text()) == bool(data)


def test_the_matrix_of_a_regression_runs_along_its_input():
    model = KernelRidge().fit(WAVE.X[::-1], WAVE.y[::-1])
    shown = plot_kernel_matrix(model, flat()).images[0].get_array()
    np.testing.assert_allclose(shown, RBF()(np.sort(WAVE.X, axis=0)))


@pytest.mark.parametrize(
    ("plot", "model", "options", "cause"),
    [
        (plot_feature_space, GaussianProcess(), {}, "fitted to training points"),
        (plot_input_space, KernelRidge().fit(*WAVE[:2]), {"data": MOONS}, "have classes"),
        (plot_input_space, KernelPCA().fit(MOONS.X), {"component": 3}, "component"),
        (plot_input_space, KernelPCA().fit(MOONS.X[:9]), {"data": MOONS}, "40 labels"),
        (plot_input_space, KernelRidge(), {}, "Call fit first"),
        (plot_kernel_matrix, RBF(), {}, "needs a fitted model"),
    ],
)
def test_what_means_nothing_is_refused(plot, model, options, cause):
    with pytest.raises(ValueError, match=cause):
        plot(model, flat(), **options)


def test_a_figure_brings_data_for_its_learner_and_leaves_out_a_panel_it_lacks(command):
    status, _, err = command("figure", "raising-c", "--learner", "gp", "-o", "gp.pdf")
    text = PdfReader("gp.pdf").pages[0].extract_text()
    assert (status, "--dataset wave" in err) == (0, True)
    assert "Training error" in text and "Feature space" not in text
    words = "figure raising-c --dataset wave --panel feature -o ridge.pdf"
    status, _, err = command(*words.split())
    assert status == 1 and "polynomial of degree 2" in err


def test_strings_are_listed_in_order_of_f():
    data = make_dataset("towns", n=30)
    words, y = [f"{k} {word[:6]}".strip() for k, word in enumerate(data.X)], data.y.copy()
    words[0], y[0] = words[1], -y[1]  # one of these two must be a mistake
    model = KernelSVM(Spectrum(2)).fit(words, y)
    ax = plot_input_space(model, flat())
    f = model.decision_function([text.get_text() for text in drawn(ax, "name")])
    assert len(f) == 30 and (np.diff(f) > -1e-9).all()
    assert len(drawn(ax, "mistakes")[0].get_offsets()) == np.sum(model.predict(words) != y) > 0
    (x, rows), steps = drawn(ax, "Boundary")[0].get_xydata()[[3, 1]], ax.get_ylim()[0]
    assert x[0] * steps + rows[1] == np.sum(f <= 0)
    assert plot_feature_space(model, Figure().add_subplot(projection="3d")).has_data()


def test_pictures_are_shown_in_order_of_f():
    data = make_dataset("digits", n=20)
    model = KernelSVM(RBF(0.25), C=0.1).fit(data.X, data.y)
    ink = drawn(plot_input_space(model, flat(), images=True), "pictures")[0].get_array()[..., 3]
    down = [ink[10 * k + 1 : 10 * k + 9, 1:9].ravel() for k in range(12)]
    np.testing.assert_array_equal(
        down, data.X[np.argsort(model.training_values_, kind="stable")[:12]]
    )
    assert drawn(plot_input_space(model, flat()), "pictures") == []


def test_two_of_many_columns_have_rings_and_no_boundary():
    X = np.column_stack([MOONS.X, MOONS.X.sum(axis=1)])
    table = pack_table(X, MOONS.y, "abc", "pq")
    run = finish(train(complete({"dataset": "table", "table": table, "across": 3, "up": 1})))
    draw_input_space(ax := flat(), run)
    assert (ax.get_xlabel(), ax.get_ylabel()) == ("c", "a")
    assert drawn(ax, "Support vector at C") and not drawn(ax, "Boundary") + drawn(ax, "raster")


def test_a_frames_columns_name_the_axes():
    frame = pd.DataFrame(MOONS.X, columns=["length", "mass"])
    ax = plot_input_space(KernelSVM().fit(frame, MOONS.y), flat())
    assert (ax.get_xlabel(), ax.get_ylabel()) == ("length", "mass")
