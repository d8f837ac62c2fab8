"""The lab notebook runs from top to bottom, and what its solutions say is so."""

import json

import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pytest
from sklearn.base import clone

from kernellab.desktop.downloads import downloads


def run(with_solutions):
    name = "svm-lab-solutions.ipynb" if with_solutions else "svm-lab.ipynb"
    offered = {one.name: one for group in downloads([], "") for one in group.files}
    text, names = offered[name].make().decode(), {}
    nbformat.validate(nbformat.reads(text, 4))
    for cell in json.loads(text)["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    plt.close("all")
    return text, names


def test_the_students_version_runs_but_passes_no_check_and_gives_nothing_away(capsys):
    text, _ = run(with_solutions=False)
    printed = capsys.readouterr().out
    assert (printed.count("Not yet."), printed.count("Correct.")) == (5, 0)
    assert "Test accuracy" not in printed
    assert "**Answer**" not in text


def test_the_solutions_pass_every_check_and_their_answers_are_true(capsys):
    text, names = run(with_solutions=True)
    assert capsys.readouterr().out.count("Correct.") == 5
    assert "# TODO" not in text
    X, y = names["X_train"][names["two"]], names["y_train"]
    smoothest = X.assign(**{"mean smoothness": X["mean smoothness"].max()})
    np.testing.assert_array_equal(*map(names["unscaled"].predict, (X, smoothest)))
    assert names["after"] > names["before"]
    sharp = clone(names["scaled"]).set_params(svc__gamma=100).fit(X, y)
    assert sharp.score(X, y) > names["scaled"].score(X, y)
    assert len(sharp[-1].support_) > len(X) / 2

    scores = names["results"].set_index(["param_svc__C", "param_svc__gamma"])["mean_test_score"]
    assert [scores[0.1, 0.0001], scores[10, 1], np.mean(y == "benign")] == pytest.approx(
        [0.63] * 3, abs=0.01
    )
    assert (len(names["y_test"]), names["search"].classes_[1]) == (171, "malignant")

    W, cultivar, folds = names["W"], names["cultivar"], names["folds"]
    svm, tree = (
        names["cross_val_score"](names[k], W, cultivar, cv=folds) for k in ("three", "tree")
    )
    assert names["tree"].score(W, cultivar) == 1
    assert svm.mean() > tree.mean()
