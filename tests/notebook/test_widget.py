"""The widget without a browser: its requests and replies, its limits and its still picture."""

import base64
import json
import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn import datasets
from sklearn.base import clone
from sklearn.kernel_ridge import KernelRidge
from sklearn.model_selection import GridSearchCV
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, SVR, LinearSVC, NuSVC, OneClassSVM
from sklearn.tree import DecisionTreeClassifier

import kernellab
from kernellab import InputError, show
from kernellab.notebook import explorer, parameters
from kernellab.notebook import widget as module

MOONS, SIDES = datasets.make_moons(60, noise=0.25, random_state=0)
PEOPLE = pd.DataFrame(
    MOONS * [10, 300] + [170, 2000], columns=["height", "mass"], index=range(7, 67)
)
WORDS = pd.Series(np.array(["no", "yes"])[SIDES], index=PEOPLE.index)
IRIS, SPECIES = datasets.load_iris(as_frame=True, return_X_y=True)
HEIGHTS = np.sin(2 * MOONS[:, 0])


def scaled(estimator):
    return make_pipeline(StandardScaler(), estimator)


def change(widget, is_draft=True, is_brief=False, **changes):
    request = {"id": "a-1", "changes": changes, "is_draft": is_draft, "is_brief": is_brief}
    widget._receive(widget, request, [])
    assert widget._frame["reply_to"] == "a-1"
    return widget._frame


def votes_at(widget, **probe):
    replies = []
    widget.send = replies.append
    widget._receive(widget, {"id": "a-2", **probe}, [])
    assert replies[0]["problem"] == ""
    return replies[0]["votes"]


def array(sent):
    return np.frombuffer(sent["bytes"], sent["$array"])


def readouts(frame):
    return {one["label"]: one["text"] for one in frame["readouts"]}


def test_sliders_and_drags_refit_a_clone_and_reset_brings_back_the_model():
    search = GridSearchCV(scaled(SVC()), {"svc__C": [0.01, 10]}, cv=2).fit(PEOPLE, WORDS)
    before = pickle.dumps((search, PEOPLE, WORDS))
    widget, other = show(search, PEOPLE, WORDS), show(search, PEOPLE, WORDS)
    first = widget._frame
    assert {one["label"]: one["value"] for one in first["sliders"]} == pytest.approx(
        {"C": 10, "γ": 0.5}
    )
    assert (first["notes"], first["points"]["axes"]) == ([], ["height", "mass"])
    assert widget.model is not search.best_estimator_

    change(widget, parameters={"C": 0.3})
    frame = change(widget, moves={"4": [160, 1900]})
    moved = PEOPLE.copy()
    moved.iloc[4] = 160, 1900
    expected = scaled(SVC(C=0.3)).fit(moved, WORDS)
    pd.testing.assert_frame_equal(widget.X, moved)
    assert widget.model[-1].get_params() == expected[-1].get_params()
    np.testing.assert_allclose(array(frame["model"]["f"]), expected.decision_function(moved))
    assert readouts(frame)["Support vectors"] == str(len(expected[-1].support_))
    assert frame["points"]["box"] == first["points"]["box"]

    assert other._frame == first
    assert readouts(change(widget, reset=True)) == readouts(first)
    assert (widget.model[-1].C, widget.X.equals(PEOPLE)) == (10, True)
    assert pickle.dumps((search, PEOPLE, WORDS)) == before


def test_the_votes_at_a_place_add_up_to_the_models_own_decision():
    model = scaled(SVC(C=5)).fit(PEOPLE, WORDS)
    votes = votes_at(show(model, PEOPLE, WORDS), place=[172, 2100])
    place = pd.DataFrame([[172, 2100]], columns=PEOPLE.columns)
    assert sorted(votes["ids"]) == sorted(model[-1].support_)
    total = sum(votes["contributions"]) + model[-1].intercept_[0]
    assert total == pytest.approx(model.decision_function(place)[0])
    assert votes["text"].startswith(f"Predicted: {model.predict(place)[0]}.")


def test_many_columns_and_classes_keep_their_changes_from_one_picture_to_the_next():
    widget = show(scaled(SVC()).fit(IRIS, SPECIES), IRIS, SPECIES)
    assert (widget._frame["title"], widget._frame["can_drag"]) == ("Projection onto w", False)
    change(widget, parameters={"gamma": 2})
    frame = change(widget, pair=2)
    assert array(frame["points"]["ids"]).tolist() == list(range(50, 150))
    assert min(votes_at(widget, place=[0, 0], row=70)["ids"]) >= 50
    assert "sepal width (cm) = 3" in change(widget, features=[3, 2])["notes"][0]
    frame = change(widget, moves={"0": [2.0, 6.0]})
    assert (widget.X.iloc[0].tolist(), frame["pair"]) == ([5.1, 3.5, 6.0, 2.0], 2)
    assert widget.model[-1].gamma == 2
    assert change(widget, features=None)["title"] == "Projection onto w"


@pytest.mark.parametrize(
    ("model", "X", "y", "labels"),
    [
        (SVC(kernel="poly", degree=2), MOONS, SIDES, ["C", "γ", "degree", "coef0"]),
        (SVC(kernel="sigmoid"), IRIS, SPECIES, ["C", "γ", "coef0"]),
        (NuSVC(), MOONS[:, :1], SIDES, ["ν", "γ"]),
        (OneVsRestClassifier(SVC()), IRIS, SPECIES, ["C", "γ"]),
        (scaled(LinearSVC()), IRIS, SPECIES, ["C"]),
        (SVR(), MOONS[:, :1], HEIGHTS, ["C", "ε", "γ"]),
        (KernelRidge(), MOONS, HEIGHTS, ["α"]),
        (OneClassSVM(), MOONS, None, ["ν", "γ"]),
        (DecisionTreeClassifier(random_state=0), IRIS, SPECIES, ["depth"]),
        (kernellab.KernelSVM(multi_class="ovr"), IRIS, SPECIES, ["C", "γ"]),
        (kernellab.KernelSVM(kernellab.Spectrum(2)), ["abab", "abc", "cdcd", "dcd"], [0, 0, 1, 1],
         ["C", "length"]),
        (kernellab.KernelPerceptron(), IRIS[:100], SPECIES[:100], ["γ"]),
        (scaled(kernellab.KernelLogisticRegression()), IRIS, SPECIES, ["C", "γ"]),
        (kernellab.KernelSVR(kernellab.RBF() + kernellab.RBF(3)), MOONS, HEIGHTS,
         ["C", "ε", "γ of k1", "γ of k2"]),
        (scaled(kernellab.GaussianProcess()), MOONS[:, :1], HEIGHTS, ["noise variance", "γ"]),
        (kernellab.KernelPCA(), IRIS, None, ["γ"]),
    ],
    ids=lambda value: type(value).__name__ if hasattr(value, "fit") else "",
)  # fmt: skip
def test_every_kind_of_model_answers_each_of_its_controls(model, X, y, labels):
    widget = show(model.fit(X, y), X, y)
    sliders = widget._frame["sliders"]
    assert [one["label"] for one in sliders] == labels
    values = {one["name"]: one["value"] + (one["step"] or one["value"]) for one in sliders}
    place = array(widget._frame["points"]["xy"])[2:4].tolist()
    frame = change(widget, parameters=values, moves={"0": place})
    assert (frame["problem"], frame["is_changed"]) == ("", True)
    assert {one["name"]: one["value"] for one in frame["sliders"]} == pytest.approx(values)
    assert votes_at(widget, place=place, row=1)["text"]
    again = clone(widget.model).fit(widget.X, widget.y)
    method = "predict" if hasattr(again, "predict") else "transform"
    np.testing.assert_allclose(getattr(again, method)(X), getattr(widget.model, method)(X))
    json.dumps(frame, allow_nan=False, default=len)


def test_a_refused_change_says_why_and_leaves_the_model_as_it_was():
    labels = np.arange(60) < 10
    widget = show(NuSVC(nu=0.2).fit(MOONS, labels), MOONS, labels)
    assert "infeasible" in change(widget, parameters={"nu": 0.9})["problem"]
    assert change(widget, parameters={"gamma": 2})["problem"] == ""
    assert (widget.model.nu, widget.model.gamma) == (0.2, 2)


def test_a_brief_frame_has_the_new_model_but_no_readouts_or_feature_space():
    widget = show(SVC().fit(MOONS, SIDES), MOONS, SIDES)
    brief, expected = change(widget, is_brief=True, parameters={"C": 9}), SVC(C=9).fit(MOONS, SIDES)
    assert (brief["is_brief"], brief["readouts"], "feature" in brief) == (True, [], False)
    np.testing.assert_allclose(array(brief["model"]["f"]), expected.decision_function(MOONS))
    full = change(widget, is_draft=False)
    assert (full["is_brief"], "feature" in full) == (False, True)
    assert readouts(full)["Support vectors"] == str(len(expected.support_))
    assert full["model"]["field"]["size"] > brief["model"]["field"]["size"]


def test_a_drag_that_ends_in_a_refusal_gets_the_full_picture_of_the_last_model():
    labels = np.arange(60) < 10
    widget = show(NuSVC(nu=0.1).fit(MOONS, labels), MOONS, labels)
    change(widget, is_brief=True, parameters={"nu": 0.3})
    refused = change(widget, is_brief=True, parameters={"nu": 0.9})
    assert "infeasible" in refused["problem"] and widget.model.nu == 0.3
    assert refused | {"problem": ""} == change(widget, is_draft=False)


def test_a_fit_that_would_never_end_is_stopped_and_says_so(monkeypatch):
    monkeypatch.setattr(parameters, "MAX_ITERATIONS", 2000)
    widget = show(SVC(kernel="linear").fit(MOONS, SIDES), MOONS, SIDES)
    assert "Not converged" in change(widget, parameters={"C": 1e5})["notes"][0]


def test_a_model_that_cannot_be_refitted_truly_says_so(monkeypatch):
    model = SVC().fit(MOONS, SIDES)
    weighted = SVC().fit(MOONS, SIDES, sample_weight=1 + 9 * SIDES)
    assert show(weighted, MOONS, SIDES)._frame["notes"] == [explorer.DIFFERS]
    for given, cause in ((MOONS[::-1], SIDES[::-1]), "not the rows"), ((), "Only the support"):
        frame = show(model, *given)._frame
        assert cause in frame["notes"][0]
        assert (frame["sliders"], frame["can_drag"]) == ([], False)
        assert "Training accuracy" not in readouts(frame)
    monkeypatch.setattr(explorer, "MAX_POINTS", 50)
    assert "60 rows are too many to refit" in show(model, MOONS, SIDES)._frame["notes"][0]
    monkeypatch.setattr(module, "MAX_DRAWN_ROWS", 50)
    assert base64.b64decode(show(model, MOONS, SIDES)._frame["still"]).startswith(b"\x89PNG")
    with pytest.raises(InputError, match="not fitted"):
        show(SVC(), MOONS, SIDES)


def test_the_mime_bundle_holds_a_still_picture_and_the_readouts():
    model = kernellab.KernelSVM().fit(MOONS, SIDES)
    data, _ = show(model, X_test=MOONS[:9], y_test=SIDES[:9])._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in data
    assert base64.b64decode(data["image/png"]).startswith(b"\x89PNG")
    assert f"Support vectors: {len(model.support_)};" in data["text/plain"]
    assert "Test accuracy" in data["text/plain"]


def test_without_anywidget_show_says_what_to_install():
    script = "import sys, kernellab; sys.modules['anywidget'] = None; kernellab.show(None)"
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "pip install anywidget" in ran.stderr.splitlines()[-1]
