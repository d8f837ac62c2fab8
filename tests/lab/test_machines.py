"""What the page is told of each learner but the SVM, checked by second routes."""

import csv
import io
import json
import zipfile

import matplotlib.pyplot as plt
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.decomposition import KernelPCA
from sklearn.gaussian_process import GaussianProcessRegressor, kernels
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.svm import SVC

from kernellab import RBF, GaussianProcess, InputError, Laplacian, Linear, Periodic, make_dataset
from kernellab.core.fast.paths import sample_paths
from kernellab.core.support import extracts
from kernellab.core.support.splits import stratified_folds
from kernellab.data import extract
from kernellab.lab.kernels.parts import build
from kernellab.lab.settings import complete
from tests.lab.support import ask, readouts, trained, update

CO2 = {"dataset": "co2", "kernel": "built", "parts": "4*rbf(0.0001)+0.05*periodic(1,1)"}


def result(request, settings, **fields):
    return ask({"type": request, "settings": settings, **fields})["result"]


def layer(reply, kind):
    field = reply["model"]["field"]
    [found] = [one for one in field["layers"] if one["kind"] == kind]
    x = np.linspace(*field["box"][:2], found["size"])[:, None]
    return x, found["values"].reshape(-1, found["size"])


def test_a_learner_or_a_dataset_alone_brings_the_other():
    assert complete({"learner": "gp"})["dataset"] == "wave"
    assert complete({"dataset": "co2"})["learner"] == "ridge"
    for learner, dataset, cure in ("ridge", "moons", "Wave"), ("pca", "wave", "ridge"):
        assert cure in update(learner=learner, dataset=dataset)["problem"]["text"]


def test_each_step_of_the_player_is_one_more_mistake_on_the_point_that_was_marked():
    before = update(learner="perceptron", n=30, mistakes=0)["model"]
    total = before["particulars"]["mistakes_in_all"]
    assert total > 5 and not before["f"].any()
    y = trained(n=30).points.y
    for made in range(1, total + 1):
        now = update(learner="perceptron", n=30, mistakes=made)["model"]
        assert_array_equal(now["tallies"] - before["tallies"], before["roles"] == 2)
        assert (y * before["f"])[before["roles"] == 2] <= 0
        assert now["readouts"]["separated"]["value"] == (made == total)
        before = now


def test_a_perceptron_that_cannot_separate_stops_and_says_why():
    model = update(learner="perceptron", dataset="xor", kernel="linear")["model"]
    assert model["convergence"] == "near" and model["tallies"].sum() == 1000
    assert model["notices"][0]["text"].startswith("Stopped at the limit of 1,000 mistakes")


@pytest.mark.parametrize("view", ["named", "height", "projection"])
def test_the_perceptrons_lifted_plane_parts_the_points_as_it_does(view):
    settings = {"dataset": "circles", "kernel": "poly", "degree": 2, "coef0": 0, "mistakes": 7}
    reply, run = (ask(learner="perceptron", view=view, **settings) for ask in (update, trained))
    lift, w = reply["lift"], run.fit.weights @ run.kernel.features(run.points.X)
    distances = lift["points"].reshape(-1, 3) @ lift["normal"] + lift["offset"]
    assert_allclose(distances, run.fit.values / np.linalg.norm(w), atol=1e-8)


def test_ridges_bumps_add_up_to_scikit_learns_curve():
    settings = {"learner": "ridge", "n": 15, "gamma": 2, "edits": "3:0.5,4,1;4:;20:-1,0,1"}
    reply = update(**settings)
    X, y = reply["points"]["xy"].reshape(-1, 2).T
    assert (X[3], y[3], len(y)) == (0.5, 4, 15) and reply["points"]["box"][3] > 4
    theirs = KernelRidge(alpha=0.1, kernel="rbf", gamma=2).fit(X[:, None], y)
    x, bumps = layer(reply, "bumps")
    assert_allclose(bumps.sum(axis=0), theirs.predict(x), atol=1e-4)
    assert_allclose(reply["model"]["alpha"], theirs.dual_coef_)


@pytest.mark.parametrize("coef0", [0, 1, 2.5])
def test_with_degree_two_the_curve_lifts_into_its_plane(coef0):
    reply = update(learner="ridge", kernel="poly", degree=2, coef0=coef0)
    lift, x = reply["lift"], reply["points"]["xy"][::2]
    assert_allclose(lift["curve"].reshape(-1, 3) @ lift["normal"] + lift["offset"], 0, atol=1e-9)
    assert_allclose(lift["points"].reshape(-1, 3)[:, int(coef0 > 0)], x**2)
    assert "lift" not in update(learner="ridge", kernel="poly", degree=3, coef0=1)


def test_the_band_is_scikit_learns_and_the_mean_is_ridges():
    settings = {"learner": "gp", "n": 9, "gamma": 2, "penalty": 0.03, "ridge_curve": True}
    reply, points = update(**settings), trained(**settings).points
    theirs = GaussianProcessRegressor(kernels.RBF(0.5), alpha=0.03, optimizer=None)
    x, band = layer(reply, "band")
    mean, deviation = theirs.fit(points.X, points.y).predict(x, return_std=True)
    assert_allclose(band, [mean - 2 * deviation, mean + 2 * deviation], atol=1e-5)
    x, [twin] = layer(reply, "twin")
    assert_allclose(twin, theirs.predict(x), atol=1e-5)
    evidence = reply["model"]["readouts"]["evidence"]["value"]
    assert evidence == pytest.approx(theirs.log_marginal_likelihood_value_)


@pytest.mark.parametrize("kernel", [RBF(2), Laplacian(1), Linear() * Periodic(2) + 1], ids=repr)
@pytest.mark.parametrize("n", [0, 6])
@pytest.mark.slow
def test_samples_have_the_mean_and_the_spread_of_the_process(kernel, n):
    data, model, x = (
        make_dataset("wave", 6),
        GaussianProcess(kernel),
        np.linspace(-3, 3, 17)[:, None],
    )
    if n:
        model.fit(data.X, data.y)
    paths = sample_paths(model, (-3, 3), np.arange(n), 2000, seed=1)(x)
    mean, deviation = model.predict(x, return_std=True)
    assert np.abs((paths.mean(axis=0) - mean) / deviation).max() < 0.1
    assert_allclose(paths.std(axis=0), deviation, rtol=0.07)


def test_a_new_point_bends_the_samples_near_it_and_a_zoom_keeps_them():
    blank = {"learner": "gp", "dataset": "blank-graph", "penalty": 1e-6}
    (x, prior), (_, bent) = (layer(update(**blank, edits=e), "samples") for e in ("", "0:-2,1,1"))
    assert_allclose(bent[:, x[:, 0] > 2], prior[:, x[:, 0] > 2], atol=1e-4)
    assert_allclose(bent[:, np.abs(x + 2).argmin()], 1, atol=0.03)
    near, seen = layer({"model": result("close_up", blank, centre=[1, 0], scale=4)}, "samples")
    assert_allclose(seen[0], np.interp(near[:, 0], x[:, 0], prior[0]), atol=1e-3)


def test_on_the_co2_record_a_trend_and_a_season_forecast_where_no_one_rbf_does():
    built = readouts(trained(learner="ridge", penalty=0.001, **CO2))
    assert built["train_error"] < 0.5 and built["test_error"] < 2.5
    for gamma in 0.001, 0.01, 0.1, 1, 10:
        one = readouts(trained(dataset="co2", gamma=gamma, penalty=0.001))
        assert one["test_error"] > built["test_error"]
        assert one["train_error"] > 2 or one["test_error"] > 25  # no seasons, or no trend
    data = make_dataset("co2")
    assert (len(data.y), len(data.y_test)) == (401, 120) and abs(data.y.mean()) < 1e-9
    assert data.X.max() < 1992 < data.X_test.min()


def test_the_extract_is_each_months_mean_and_is_asked_for_when_it_is_missing(tmp_path, monkeypatch):
    weeks = "date,co2\n19580329,316.1\n19580405,317\n19580412,318\n19580419,\n19580607,\n"
    with zipfile.ZipFile(tmp_path / "statsmodels-1.whl", "w") as wheel:
        wheel.writestr("statsmodels/datasets/co2/co2.csv", weeks)
        rows = list(extract.co2(zipfile.Path(wheel, "statsmodels/")))
    assert rows[1:] == [(1958, 3, "316.10"), (1958, 4, "317.50")]
    monkeypatch.setattr(extracts, "FOLDER", str(tmp_path))
    with pytest.raises(extracts.NotFetchedError):
        extracts.read_extract("absent")


def test_components_are_scikit_learns_and_keep_their_sign_while_a_point_moves():
    settings = {"learner": "pca", "dataset": "circles", "component": 4, "against": 1}
    reply = update(**settings)
    X, ours = reply["points"]["xy"].reshape(-1, 2), reply["lift"]["points"].reshape(-1, 3)[:, :2]
    pca = KernelPCA(kernel="rbf", gamma=1)
    theirs = pca.fit_transform(X)[:, [3, 0]]
    assert_allclose(ours, theirs * np.sign((ours * theirs).sum(axis=0)), atol=1e-7)
    shares = [one["share"] for one in reply["lift"]["components"]]
    assert_allclose(shares, pca.eigenvalues_[:6] / pca.eigenvalues_.sum())
    run, small = trained(**settings), reply["lift"]["components"][3]["field"]
    assert small["values"][0] == pytest.approx(run.fit.f(np.array([small["box"][::2]]))[0])
    for x in np.linspace(-2, 2, 9):
        assert update(**settings, edits=f"0:{x},0,1")["model"]["f"] @ ours[:, 0] > 0


def test_a_component_that_does_not_exist_is_zero_and_says_so():
    model = update(learner="pca", kernel="linear", component=3)["model"]
    assert not model["f"].any() and "along 2 directions only" in model["notices"][0]["text"]


@pytest.mark.parametrize("weight", [1, 9])
def test_a_class_weight_and_its_confusion_table_are_scikit_learns(weight):
    settings = {"dataset": "unbalanced", "n": 200, "class_weight": weight}
    data = make_dataset("unbalanced")
    assert np.mean(data.y > 0) == 0.1
    theirs = SVC(gamma=1, class_weight={-1: 1, 1: weight}, tol=1e-8).fit(data.X, data.y)
    expected = confusion_matrix(data.y_test, theirs.predict(data.X_test)).ravel()
    assert update(**settings)["model"]["confusion"] == expected.tolist()
    assert readouts(trained(class_weight=weight)) == readouts(trained())


def test_with_a_class_weight_each_step_of_training_stays_in_its_own_box():
    settings = {"dataset": "unbalanced", "n": 30, "class_weight": 5, "solver": "simplified"}
    settings |= {"C": 0.1, "label_noise": 0.3}
    pairs = [result("tab.frame", settings, frame=k)["pair"] for k in range(20, 45)]
    assert any(pair["high"] > 0.1 for pair in pairs)
    for pair in pairs:
        assert pair["after"][1] == pytest.approx(np.clip(pair["top"], pair["low"], pair["high"]))


def test_a_kernel_is_built_from_its_parts():
    X = make_dataset("moons", 9).X
    kernel = 2 * RBF(0.5) + Periodic(3, 1) * Linear() + 0.25
    assert_allclose(build(" 2*RBF(.5) + periodic(3)*linear + 0.25")(X), kernel(X))
    working = result("tab.trick", {"kernel": "built"}, ids=[0, 1], series="taylor", terms=1)
    sum_of_parts = working["direct"]["lines"][-1].removeprefix("k = ").replace("×", "*")
    assert eval(sum_of_parts) == pytest.approx(working["direct"]["value"], rel=1e-3)


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ("", "is not a part"),
        ("rbf(1)-linear", "is not a part"),
        ("import(os)", "is not a part"),
        ("rbf(1,2)", r"Write rbf\(gamma\)"),
        ("rbf(0)", "gamma must be"),
        ("poly(2.5)", "a whole number"),
        ("1e999*rbf", "weight must be"),
        ("+".join(["rbf"] * 7), "at most 6"),
    ],
)
def test_bad_parts_are_refused_by_name(parts, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        build(parts)
    assert refusal.value.setting == "parts"


def test_the_map_of_errors_is_scikit_learns():
    found, points = result("tab.search", {"learner": "gp"}), trained(learner="gp", n=12).points
    folds = PredefinedSplit(stratified_folds(points.strata, 5))
    theirs = KernelRidge(alpha=found["rows"][2], kernel="rbf", gamma=found["columns"][4])
    scoring = "neg_root_mean_squared_error"
    errors = -cross_val_score(theirs, points.X, points.y, cv=folds, scoring=scoring)
    assert found["scores"][2 * 9 + 4] == pytest.approx(errors.mean())


@pytest.mark.parametrize(
    "settings",
    [
        {"learner": "perceptron", "dataset": "penguins", "mistakes": 40},
        {"learner": "perceptron", "dataset": "interval", "n": 20, "kernel": "poly"},
        {"learner": "ridge", "kernel": "periodic", "period": 3, "edits": "0:1,2,1"},
        {"learner": "gp", "penalty": 0.001, **CO2},
        {"learner": "gp", "kernel": "built", "parts": "poly(2)*laplacian(2)+2*linear()+3"},
        {"learner": "pca", "dataset": "circles", "n": 40, "component": 3},
        {"learner": "svm", "dataset": "unbalanced", "n": 40, "class_weight": 6, "kernel": "built"},
    ],
    ids=lambda settings: "-".join(map(str, [*settings.values()][:3])),
)
def test_the_exports_run_and_agree_with_the_page(settings, monkeypatch, capsys):
    monkeypatch.setattr(plt, "show", lambda: plt.close("all"))
    model, names = result("update", settings)["model"], {}
    exec(result("export.script", settings), names)
    assert_allclose(names["decision_values"], model["f"], rtol=1e-6, atol=1e-5)
    printed = capsys.readouterr().out
    assert "another model" not in printed
    if "test_error" in model["readouts"]:
        assert f"Test error: {model['readouts']['test_error']['text']}" in printed
    cells = json.loads(result("export.notebook", settings))["cells"]
    exec("\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"), {})
    rows = [*csv.DictReader(io.StringIO(result("export.csv", settings).lstrip("\ufeff")))]
    rows = [row for row in rows if row["set"] == "train"]
    column = next(key for key in ("decision_value", "component_3", "predicted") if key in rows[0])
    assert_allclose([float(row[column]) for row in rows], model["f"])
    assert_allclose([float(row["alpha"]) for row in rows], model["alpha"])
    if settings["learner"] == "gp":
        deviations = [float(row["deviation"]) for row in rows]
        assert_allclose(deviations, names["deviation"](names["X"]), rtol=1e-4)
