"""scikit-learn's models in `lift` and `kernellab.plot`, checked against their own predictions."""

import pickle
import subprocess
import sys

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from scipy.sparse import csr_matrix
from sklearn import datasets, preprocessing
from sklearn.compose import make_column_transformer
from sklearn.decomposition import PCA
from sklearn.ensemble import IsolationForest
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.impute import SimpleImputer
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import FixedThresholdClassifier, GridSearchCV
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, SVR, LinearSVC, NuSVC, OneClassSVM
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

import kernellab
from kernellab import InputError, lift
from kernellab.core.fast.field import field
from kernellab.desktop.drawing.inspection import inspect
from kernellab.desktop.drawing.views import lift_of, lift_views, view_of
from kernellab.lab.picture.rasters import field_box, grid_over, predicted_classes
from kernellab.plot import (
    plot_feature_space,
    plot_input_space,
    plot_kernel_matrix,
    plot_predictions,
    plot_roc,
)

MOONS, SIDES = datasets.make_moons(80, noise=0.25, random_state=0)
PEOPLE = pd.DataFrame(MOONS * [10, 300] + [170, 2000], columns=["height (cm)", "mass (g)"])
PEOPLE.index = PEOPLE.index[::-1]  # as after a split, a row's label is not its place
WORDS = np.array(["no", "yes"])[SIDES]
IRIS, NUMBERS = datasets.load_iris(as_frame=True, return_X_y=True)
SPECIES = np.array(["setosa", "versicolor", "virginica"])[NUMBERS]
SEPALS = IRIS.iloc[:, :2]
MIXED = PEOPLE.assign(town=pd.Categorical(np.resize(["Ely", "Ayr", "Ayr"], 80)))
HEIGHTS = np.sin(2 * MOONS[:, 0]) + 0.3 * MOONS[:, 1]


def scaled(*steps):
    return make_pipeline(StandardScaler(), *steps)


def encoded(estimator):
    columns = (preprocessing.OneHotEncoder(), ["town"]), (StandardScaler(), list(PEOPLE))
    return make_pipeline(make_column_transformer(*columns), estimator)


MACHINES = {
    "scale": (SVC(), MOONS, SIDES),
    "auto": (SVC(gamma="auto", C=30), MOONS.astype(np.float32), SIDES == 1),
    "linear": (SVC(kernel="linear"), MOONS, WORDS),
    "poly": (SVC(kernel="poly"), MOONS, SIDES),
    "poly-2": (SVC(kernel="poly", degree=2, gamma=0.3, coef0=2), MOONS, SIDES),
    "sigmoid": (SVC(kernel="sigmoid", coef0=-1), MOONS, SIDES),
    "function": (SVC(kernel=lambda A, B: (A @ B.T + 1) ** 2), MOONS, SIDES),
    "weights": (SVC(class_weight={"no": 1, "yes": 7}), MOONS, WORDS),
    "sparse": (SVC(), csr_matrix(MOONS), SIDES),
    "nu": (NuSVC(nu=0.3), MOONS, SIDES),
    "liblinear": (scaled(LinearSVC(class_weight="balanced")), PEOPLE, WORDS),
    "hinge": (LinearSVC(loss="hinge", random_state=0, max_iter=10**5), MOONS, SIDES),
    "frame": (scaled(SVC()), PEOPLE, WORDS),
    "scalers": (
        make_pipeline(
            preprocessing.RobustScaler(), "passthrough", preprocessing.MinMaxScaler(), SVC()
        ),
        PEOPLE,
        WORDS,
    ),
    "features": (scaled(preprocessing.PolynomialFeatures(3), LinearSVC()), PEOPLE, WORDS),
    "search": (GridSearchCV(scaled(SVC()), {"svc__C": [0.01, 10]}, cv=2), PEOPLE, WORDS),
    "inner-search": (scaled(GridSearchCV(SVC(), {"C": [0.01, 10]}, cv=2)), PEOPLE, WORDS),
    "ours": (scaled(kernellab.KernelSVM()), PEOPLE, WORDS),
    "three": (SVC(), SEPALS, SPECIES),
    "ties": (SVC(kernel="poly", break_ties=True, C=0.001), SEPALS, np.arange(150) % 4),
    "wrapped": (scaled(OneVsRestClassifier(SVC(C=3))), SEPALS, SPECIES),
    "wrapped-two": (OneVsRestClassifier(SVC(kernel="linear")), MOONS, WORDS),
    "three-ovr": (scaled(LinearSVC(class_weight={"setosa": 3})), SEPALS, SPECIES),
    "wide": (scaled(SVC(decision_function_shape="ovo")), IRIS, SPECIES),
    "wide-poly": (scaled(PCA(2), SVC(kernel="poly", coef0=1)), IRIS, SPECIES),
    "categories": (encoded(SVC()), MIXED, WORDS),
    "svr": (scaled(SVR(C=3)), PEOPLE.iloc[:, :1], HEIGHTS),
    "wide-svr": (scaled(SVR(kernel="poly")), PEOPLE, HEIGHTS),
    "ridge": (KernelRidge(kernel="rbf"), MOONS[:, :1], HEIGHTS),
    "wide-ridge": (KernelRidge(kernel="poly"), MOONS, HEIGHTS),
    "one-class": (scaled(OneClassSVM(nu=0.2)), PEOPLE, None),
}
OTHERS = {
    "tree": (DecisionTreeClassifier(random_state=0), PEOPLE, WORDS),
    "three-tree": (DecisionTreeClassifier(max_depth=3, random_state=0), IRIS, SPECIES),
    "threshold": (FixedThresholdClassifier(LogisticRegression(), threshold=0.9), MOONS, SIDES),
    "encoded": (encoded(LogisticRegression()), MIXED, WORDS),
    "steps": (DecisionTreeRegressor(max_depth=2), MOONS[:, :1], HEIGHTS),
    "forest": (IsolationForest(n_estimators=3, random_state=0), MOONS, None),
}


def fitted(name):
    model, X, y = (MACHINES | OTHERS)[name]
    return (model if hasattr(model, "n_features_in_") else model.fit(X, y)), X, y


def flat():
    return Figure().add_subplot()


def drawn(ax, gid):
    return [artist for artist in ax.get_children() if artist.get_gid() == gid]


def rows_on_grid(found, view, size):
    """The grid that the picture uses, and the user's own rows at its nodes."""
    points, box = view.run.points, field_box(view.run.points)
    axes = [np.linspace(*ends, size) for ends in np.reshape(box, (2, 2))[: points.inputs]]
    rows = np.tile(view.held, (size**points.inputs, 1))
    rows[:, view.columns] = np.column_stack([axis.ravel() for axis in np.meshgrid(*axes)])
    return grid_over(points, box, size), found.inputs.rebuilt(rows)


@pytest.mark.parametrize("name", MACHINES | OTHERS)
def test_a_picture_shows_what_the_model_itself_predicts(name):
    model, X, y = fitted(name)
    found = inspect(model, X, y)
    assert (found.run is not None, found.notes) == (name in MACHINES, ())
    features = [0] if found.target == "numbers" else [-1, 1] if X.shape[1] == 4 else [0, 1]
    view = view_of(found, features)
    grid, rows = rows_on_grid(found, view, 23)
    if found.target == "classes":
        shown = model.classes_[predicted_classes(view.run, grid).ravel()]
        np.testing.assert_array_equal(shown, model.predict(rows))
    if not view.run.fit.regions and (found.run or found.target != "classes"):
        f = getattr(model, "decision_function", model.predict)(rows)
        np.testing.assert_allclose(field(view.run.fit.f, grid).ravel(), f, atol=1e-6, rtol=1e-6)
    np.testing.assert_array_equal(view.run.points.data.X, found.inputs.values[:, features])


@pytest.mark.parametrize("name", ["scale", "poly-2", "frame", "features", "wide", "one-class"])
def test_every_lift_puts_each_point_at_its_true_distance_from_the_plane(name):
    model, X, y = fitted(name)
    found = inspect(model, X, y)
    view = view_of(found)
    f = model.decision_function(X)
    f = -f[:100, 0] if name == "wide" else f
    for kind in lift_views(found, view):
        lifted, run = lift_of(found, view, kind)
        if lifted.exact:
            distances = lifted.points @ lifted.normal + lifted.offset
            np.testing.assert_allclose(distances / distances[0] * f[0], f, atol=1e-7)
        if view.kind == "plane":  # the points lie on the sheet
            np.testing.assert_allclose(lifted.transform(run.points.X), lifted.points, atol=1e-7)


def test_the_polynomial_and_its_margin_agree_with_the_explicit_feature_map():
    model, X, _ = fitted("poly-2")
    kernel = inspect(model, X, SIDES).run.kernel
    np.testing.assert_allclose(kernel.features(X) @ kernel.features(X).T, (0.3 * X @ X.T + 2) ** 2)
    w = model.dual_coef_[0] @ kernel.features(model.support_vectors_)
    view = lift(model, "projection", X=X)
    assert view.slab == pytest.approx(1 / np.linalg.norm(w))
    np.testing.assert_allclose(view.points[:, 2], model.decision_function(X) * view.slab)


def test_lift_takes_pipelines_pairs_and_support_vectors_alone():
    search, X, _ = fitted("search")
    view = lift(search, "projection", X=X)
    np.testing.assert_allclose(view.transform(X), view.points, atol=1e-9)
    assert len(lift(search, "height").points) == len(search.best_estimator_[-1].support_)
    model, X, y = fitted("wide")
    view = lift(model, "projection", X=X, pair=("virginica", "versicolor"))
    np.testing.assert_allclose(view.points[:, 2] / view.slab, -model.decision_function(X)[50:, 2])
    with pytest.raises(InputError, match="3 planes"):
        lift(model, X=X, y=y)
    assert lift(fitted("svr")[0], "height").slab == 0


@pytest.mark.parametrize("name", ["scale", "weights", "sparse", "svr", "one-class", "nu"])
def test_the_rings_are_on_the_support_vectors_and_dashed_at_their_bound(name):
    model, X, y = fitted(name)
    estimator, fit = model[-1] if hasattr(model, "steps") else model, inspect(model, X, y).run.fit
    np.testing.assert_array_equal(np.flatnonzero(fit.roles), np.sort(estimator.support_))
    sizes = np.abs(fit.weights)
    bounds = np.where(SIDES, 7, 1) if name == "weights" else sizes.max()
    np.testing.assert_array_equal(fit.roles == 2, sizes == bounds)


def test_sample_weights_do_not_confuse_the_rings():
    weights = np.linspace(0.2, 3, 80)
    fit = inspect(SVC().fit(MOONS, SIDES, sample_weight=weights), MOONS, SIDES).run.fit
    np.testing.assert_array_equal(fit.roles == 2, np.abs(fit.weights) == weights)


@pytest.mark.parametrize("name", ["liblinear", "hinge"])
def test_the_support_vectors_of_a_linear_svc_add_up_to_its_w(name):
    model, X, y = fitted(name)
    run = inspect(model, X, y).run
    w = (model[-1] if name == "liblinear" else model).coef_[0]
    np.testing.assert_allclose(run.fit.weights @ run.points.X, w, atol=0.02)
    assert np.all(run.points.y[run.fit.roles > 0] * run.fit.values[run.fit.roles > 0] < 1.002)


@pytest.mark.parametrize("kernel", ["rbf", "linear"])
def test_terms_that_cancel_leave_no_boundary(kernel):
    X, y = np.repeat([[0.1, 0.7], [0.3, 0.2], [0.9, 0.6]], 2, axis=0), [0, 1] * 3
    assert drawn(plot_input_space(SVC(kernel=kernel).fit(X, y), flat(), X=X, y=y), "Boundary") == []


def test_a_subclass_with_its_own_decision_is_drawn_by_what_it_predicts():
    class Cautious(SVC):
        def decision_function(self, X):
            return super().decision_function(X) - 0.5

    assert inspect(Cautious().fit(MOONS, SIDES), MOONS, SIDES).run is None


def test_the_plots_have_the_users_names_and_units_and_change_nothing():
    search, X, y = fitted("search")
    before = pickle.dumps((search, X, y))
    ax = plot_input_space(search, flat(), X=X, y=y, X_test=X[:9], y_test=y[:9])
    assert (ax.get_xlabel(), ax.get_ylabel()) == tuple(X)
    np.testing.assert_array_equal(drawn(ax, "points")[1].get_offsets(), X[y == "yes"])
    assert sum(len(marks.get_offsets()) for marks in drawn(ax, "test points")) == 9
    boundary = drawn(ax, "Boundary")[0].get_paths()[0].vertices
    assert np.abs(search.decision_function(pd.DataFrame(boundary, columns=list(X)))).max() < 0.01
    solid = plot_feature_space(search, Figure().add_subplot(projection="3d"), X=X, y=y)
    assert solid.get_xlabel() == "height (cm)"
    ax = Figure().add_subplot(projection="3d")
    plot_feature_space(search, ax, X=X, y=y, view=lift(search, "projection", X=X))
    assert (len(drawn(solid, "sheet")), len(drawn(ax, "sheet"))) == (1, 0)
    assert plot_kernel_matrix(search, flat(), X=X, y=y).images[0].get_array().shape == (80, 80)
    assert pickle.dumps((search, X, y)) == before


def test_many_columns_are_projected_or_sliced_and_the_picture_says_which():
    model, X, y = fitted("wide")
    ax = plot_input_space(model, flat(), X=X, y=y, pair=("versicolor", "virginica"))
    heights = np.concatenate([marks.get_offsets()[:, 1] for marks in drawn(ax, "points")])
    assert np.corrcoef(heights, model.decision_function(X)[50:, 2])[0, 1] == pytest.approx(-1)
    assert "projection" in drawn(ax, "note")[0].get_text()
    ax = plot_input_space(model, flat(), X=X, y=y, features=("petal length (cm)", 3))
    note = " ".join(drawn(ax, "note")[0].get_text().split())
    assert "sepal length (cm) = 5.8, sepal width (cm) = 3" in note
    model, X, y = fitted("categories")
    assert "town = Ayr" in view_of(inspect(model, X, y), [0, 1]).notes[0]


def test_text_and_missing_values_and_logarithms_still_give_a_true_picture():
    texts, labels = ["good film", "bad film", "good fun", "bad plot", "fun"], [1, 0, 1, 0, 1]
    model = make_pipeline(TfidfVectorizer(), SVC(kernel="linear")).fit(texts, labels)
    run = view_of(inspect(model, texts, labels)).run
    np.testing.assert_allclose(run.fit.f(run.points.X), model.decision_function(texts))
    holed = PEOPLE.mask(np.arange(160).reshape(80, 2) == 7)
    model = make_pipeline(SimpleImputer(), scaled(SVC())).fit(holed, WORDS)
    assert "in 1 of the rows" in view_of(inspect(model, holed, WORDS)).notes[0]
    positive = np.exp(MOONS)
    model = make_pipeline(preprocessing.FunctionTransformer(np.log), SVC()).fit(positive, SIDES)
    view = view_of(inspect(model, positive, SIDES))
    assert (view.kind, "cannot predict" in view.notes[1]) == ("projection", True)


@pytest.mark.parametrize("name", ["frame", "liblinear", "ours"])
def test_other_rows_are_never_ringed_and_count_as_test_points(name):
    model, X, y = fitted(name)
    found = inspect(model, X[40:], y[40:])
    assert len(found.notes) == 1
    assert len(found.data.y_test) == 40 if name == "ours" else not found.run.fit.roles.any()
    auc = kernellab.roc_auc(SIDES[40:], model.decision_function(X[40:]))
    (text,) = plot_roc(model, flat(), X=X[40:], y=y[40:]).texts
    kind = "given" if name == "liblinear" else "test"
    assert text.get_text() == f"AUC {auc:.3g}, on the {kind} points"


@pytest.mark.parametrize("name", ["three", "wrapped"])
def test_many_classes_are_predicted_rightly_on_rows_that_hold_no_support_vector(name):
    model, X, y = fitted(name)
    run = inspect(model, X[::7] + 0.05, y[::7]).run
    np.testing.assert_array_equal(model.classes_[run.predicted], model.predict(X[::7] + 0.05))


@pytest.mark.parametrize("name", ["svr", "wide-svr", "ridge", "one-class"])
def test_a_model_without_classes_is_drawn_at_the_heights_of_its_own_f(name):
    model, X, y = fitted(name)
    ax = plot_feature_space(model, Figure().add_subplot(projection="3d"), X=X, y=y)
    heights = np.concatenate([marks._offsets3d[2] for marks in drawn(ax, "points")])
    f = np.sort(getattr(model, "decision_function", model.predict)(X))
    np.testing.assert_allclose(np.sort(heights) * f[-1] / heights.max(), f, atol=1e-7)


def test_a_one_class_svm_without_its_rows_is_drawn_with_its_support_vectors():
    model = OneClassSVM(nu=0.2).fit(MOONS)
    ax = plot_input_space(model, flat())
    np.testing.assert_array_equal(drawn(ax, "points")[0].get_offsets(), model.support_vectors_)
    assert "Only the support vectors" in drawn(ax, "note")[0].get_text()
    assert "Only the support vectors" in kernellab.show(model)._frame["notes"][0]


def test_a_regression_is_drawn_against_its_own_predictions():
    model, X, y = fitted("wide-svr")
    (marks,) = drawn(plot_predictions(model, flat(), X=X, y=y), "points")
    np.testing.assert_allclose(marks.get_offsets(), np.column_stack([y, model.predict(X)]))
    (marks,) = drawn(plot_input_space(model, flat(), X=X, y=y), "points")
    np.testing.assert_allclose(marks.get_offsets(), np.column_stack([model.predict(X), y]))


@pytest.mark.parametrize(
    ("make", "given", "cause"),
    [
        (SVC, {}, "not fitted"),
        (lambda: scaled(SVC()), {}, "not fitted"),
        (lambda: GridSearchCV(SVC(), {}), {}, "not fitted"),
        (lambda: GridSearchCV(SVC(), {}, refit=False, cv=2).fit(PEOPLE, WORDS), {}, "refit=True"),
        (lambda: SVC(kernel="precomputed").fit(MOONS @ MOONS.T, SIDES), {}, "precomputed"),
        (lambda: PCA().fit(PEOPLE), {}, "no prediction"),
        (lambda: fitted("frame")[0], {"X": IRIS}, "X does not match the model"),
        (lambda: fitted("frame")[0], {"X": PEOPLE.iloc[:, ::-1]}, "same order"),
        (lambda: fitted("frame")[0], {"X": PEOPLE.mask(PEOPLE > 2200)}, "X does not match"),
        (lambda: fitted("frame")[0], {"y": SIDES}, "the label 1"),
        (lambda: fitted("frame")[0], {"y": WORDS[:5]}, "each of the 80 rows"),
        (lambda: fitted("frame")[0], {"y": None}, "needs y"),
        (lambda: fitted("frame")[0], {"features": ("age", 0)}, "no column 'age'"),
        (lambda: fitted("frame")[0], {"features": (0, 0)}, "different"),
        (lambda: fitted("categories")[0], {"X": MIXED, "features": (0, 2)}, "hold numbers"),
        (lambda: fitted("tree")[0], {"X": None, "y": None}, "X=X, y=y"),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_its_cause(make, given, cause):
    with pytest.raises(InputError, match=cause):
        plot_input_space(make(), flat(), **{"X": PEOPLE, "y": WORDS} | given)


def test_a_model_of_ours_shows_a_table_in_a_notebook():
    model = kernellab.KernelSVM().fit(MOONS, np.array(["<b>", "$a$"])[SIDES])
    html = model._repr_html_()
    assert f">{len(model.support_)}<" in html
    assert "&lt;b&gt;" in html
    assert "Not fitted" in kernellab.KernelSVM()._repr_html_()
    for name in kernellab.__dir__():
        if hasattr(learner := getattr(kernellab, name), "_repr_html_"):
            assert "80 of 2 inputs" in learner().fit(MOONS, SIDES)._repr_html_()


def test_a_picture_of_one_pair_of_classes_names_it():
    X, numbers = datasets.load_iris(return_X_y=True)
    y = np.array(["a", "b", "c"])[numbers]
    model = SVC().fit(X, y)
    ax = plot_roc(model, Figure().add_subplot(), X=X, y=y, pair=("b", "c"))
    assert ax.get_title() == "c (positive) against b"
    ax = plot_feature_space(model, Figure().add_subplot(projection="3d"), X=X, y=y)
    assert any(text.get_text().startswith("a against b. ") for text in ax.texts)


def test_a_slip_in_the_arguments_is_named_and_opens_no_figure():
    X, y = datasets.load_iris(return_X_y=True)
    model, figures = SVC().fit(X, y), plt.get_fignums()
    with pytest.raises(InputError, match="first argument, not data"):
        kernellab.show(pd.DataFrame(X), y, model)
    with pytest.raises(InputError, match="y_test is missing"):
        plot_input_space(model, X=X, y=y, X_test=X[:5])
    with pytest.raises(InputError, match="does not predict a number"):
        plot_predictions(model, X=X, y=y)
    with pytest.raises(InputError, match="needs a classifier"):
        plot_roc(SVR().fit(X, y), X=X, y=y)
    assert plt.get_fignums() == figures


def test_plot_is_there_after_importing_the_package_alone():
    program = "import kernellab; kernellab.plot.plot_roc"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
