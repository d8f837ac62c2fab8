"""The figures on model selection, ROC curves and many classes, against scikit-learn."""

import re

import numpy as np
import pytest
from sklearn import metrics
from sklearn.model_selection import GridSearchCV, PredefinedSplit, cross_val_score
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from kernellab.course.figures.selection import C_VALUES, GAMMAS, make_folds
from kernellab.lab.data.sources import load_points
from kernellab.lab.jobs import finish
from kernellab.lab.settings import complete
from tests.course.figures.support import case, drag, draw, written
from tests.lab.support import CHAPTERS


def svc(settings, **options):
    settings = complete(settings)
    parameters = {name: settings[name] for name in ("kernel", "C", "gamma")}
    return SVC(**parameters, tol=1e-6, **options)


def test_the_folds_and_the_grid_are_those_of_a_pipeline_that_scales_in_each_round():
    settings = case("model-selection", "base")
    points, numbers, _ = make_folds(complete(settings))
    data, split = points.data, PredefinedSplit(numbers)
    model = make_pipeline(StandardScaler(), svc(settings))
    mean = cross_val_score(model, data.X, data.y, cv=split).mean()
    assert draw("folds", settings).values["mean"] == pytest.approx(mean)

    grid = {"svc__C": C_VALUES, "svc__gamma": GAMMAS}
    search = GridSearchCV(model, grid, cv=split).fit(data.X, data.y)
    figure = draw("grid_search", settings | {"open_test_set": True})
    shown = written(figure.texts("accuracies"))
    assert shown == pytest.approx(100 * search.cv_results_["mean_test_score"], abs=0.051)
    assert figure.values["test"] == pytest.approx(search.score(data.X_test, data.y_test))


def test_a_round_gives_the_same_model_wherever_the_sliders_were_before():
    settings = complete(case("model-selection", "base"))
    used = make_folds(settings)
    for C, gamma in [(1, 1000), (0.01, 0.001), (100, 30), (1, 0.1), (1e4, 1), (1, 100)]:
        warm, cold = (finish(folds.fit(2, C, gamma)) for folds in (used, make_folds(settings)))
        X = cold.scaling(used.points.data.X)
        assert warm.svm.f_(X) == pytest.approx(cold.svm.f_(X), abs=1e-5)


def test_the_rectangle_shows_the_scaling_of_the_training_folds():
    settings = case("model-selection", "base")
    points, numbers, _ = make_folds(complete(settings))
    scaler = StandardScaler().fit(points.data.X[numbers != 1])
    figure = draw("folds", settings | {"fold_round": 2})
    [corners] = figure.paths("scaling", 0)
    assert figure.places("scaling", "dot")[0] == pytest.approx(scaler.mean_)
    assert corners.min(axis=0) == pytest.approx(scaler.mean_ - scaler.scale_)
    assert corners.max(axis=0) == pytest.approx(scaler.mean_ + scaler.scale_)


def test_the_code_in_the_chapter_runs_and_searches_the_same_grid():
    [step] = [step for one in CHAPTERS for step in one.chapter if step.id == "scikit-learn"]
    data = make_folds(complete(case("model-selection", "base"))).points.data
    names = {"X": data.X, "y": data.y}
    for code in re.findall(r"```\n(.*?)```", step.derivation + step.text, re.DOTALL):
        exec(code, names)
    assert names["search"].param_grid == {"svc__C": [*C_VALUES], "svc__gamma": [*GAMMAS]}


def test_the_test_set_judges_only_the_best_cell_and_only_when_it_is_opened():
    settings = case("model-selection", "base", grid_cell="4,5")
    assert draw("grid_search", settings).readings["test"] == "not yet known"
    browsing = draw("grid_search", settings | {"open_test_set": True}, ["accuracies", "test"])
    assert browsing.readings["test"] == "not yet known"


@pytest.mark.parametrize("threshold", [0, -1])
def test_the_confusion_matrix_and_the_auc(threshold):
    settings = case("roc-curves", "base")
    points = load_points(complete(settings))
    y = points.data.y_test
    values = svc(settings).fit(points.X, points.y).decision_function(points.X_test)
    predicted = np.where(values > threshold, 1, -1)
    figure = draw("confusion", settings | {"threshold": threshold})
    counts = [int(text) for text in figure.texts("matrix") if text.isdigit()]
    assert counts == metrics.confusion_matrix(y, predicted, labels=[1, -1]).ravel().tolist()
    assert figure.values["precision"] == pytest.approx(metrics.precision_score(y, predicted))
    assert figure.values["recall"] == pytest.approx(metrics.recall_score(y, predicted))
    scaled, auc = draw("platt", settings).values, metrics.roc_auc_score(y, values)
    assert [scaled["before"], scaled["after"]] == pytest.approx([auc, auc], abs=1e-3)


def test_the_pairs_in_the_right_order_give_the_auc_even_with_a_tie():
    values = [1.6, 0.5, 0.1, -0.8, 0.5, -0.3, -1.1, -1.4, -1.8]
    figure = draw("ranking", {"ranked_values": ",".join(map(str, values))})
    assert figure.readings["pairs"] == "16.5 of 20"
    auc = metrics.roc_auc_score([1] * 4 + [-1] * 5, values)
    assert figure.values["curve"] == pytest.approx(auc) == 16.5 / 20


@pytest.mark.parametrize("rule", ["first", "values", "rest"])
def test_the_regions_of_three_classes(rule):
    settings = case("many-classes", "base", multi_class="ovr" if rule == "rest" else "ovo")
    points, model = load_points(complete(settings)), svc(settings, break_ties=rule == "values")
    if rule == "rest":
        figure = draw("one_vs_rest", settings, ["highest"])
        nodes, classes = figure.raster("highest", shading="classes")
        model = OneVsRestClassifier(model)
    else:
        nodes, classes = draw("one_vs_one", settings | {"tie_rule": rule}).raster("regions")
    predicted = model.fit(points.X, points.class_numbers).predict(nodes)
    assert np.mean(predicted == classes) > 0.997


def test_a_dragged_point_keeps_the_first_of_three_classes():
    settings = case("many-classes", "pairs")
    figure = drag("one_vs_one", settings, "edits", "Point 1, a circle", (0.1, 0))
    assert figure.changes["edits"].startswith("0:-0.4,0.9,-1;")


@pytest.mark.parametrize("name", ["digits", "digits-rest"])
def test_the_digits_that_the_answers_name_are_confused(name):
    settings = case("many-classes", name)
    points = load_points(complete(settings))
    model = svc(settings) if name == "digits" else OneVsRestClassifier(svc(settings))
    predicted = model.fit(points.X, points.data.y).predict(points.X_test)
    counts = metrics.confusion_matrix(points.data.y_test, predicted)
    shown = [int(text or 0) for text in draw("digit_errors", settings).texts("matrix")]
    assert shown == counts.ravel().tolist()
    errors = counts - np.diag(counts.diagonal())
    assert errors[8, [1, 9]].min() >= np.sort(errors, axis=None)[-4]
    if name == "digits":
        assert (np.flatnonzero((predicted != points.data.y_test)[:60]) + 1).tolist() == [14, 60]
