"""Exported code is run, and must give the lab's decision values."""

import csv
import io
import json
import math
import subprocess
import sys

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pytest

from kernellab import Formula, make_dataset
from kernellab.core.syntax import FUNCTIONS
from kernellab.lab.exports import files
from kernellab.lab.jobs import finish
from kernellab.lab.kernels.formula_source import formula_source
from kernellab.lab.session import Session
from tests.lab.support import ON_NUMBERS, ask, pack_table
from tests.lab.support import trained as lab

AXES = ('mass "g"\nraise SystemExit(3) #\\', "'''\"\"\"\r$\\frac{$ {x}\u2028é")
CLASSES = ("=1+1", "_'a'\n\"b\" $^$")


def export(name, trained):
    return finish(getattr(files, name)(Session(), trained.settings))


def awkward_table(**settings):
    data = make_dataset("moons", n=60)
    table = pack_table(data.X * [3, 500] + [40, 4000], data.y, AXES, CLASSES, 'a "note"\nexit()')
    return lab(dataset="table", table=table, **settings)


def run_script(trained):
    names = {}
    exec(export("script", trained), names)
    return names


def run_notebook(trained):
    names = {}
    for cell in json.loads(export("notebook", trained))["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    return names


def assert_rebuilt(names, trained):
    model, points = trained.model, trained.points
    assert names["model"] is names["svc"]
    np.testing.assert_allclose(names["decision_values"], model.training_values_, atol=1e-3)
    if len(points.X_test):
        rebuilt = names["model"].decision_function(names["X_test"])
        np.testing.assert_allclose(rebuilt, model.decision_function(points.X_test), atol=1e-3)


@pytest.fixture(autouse=True)
def _draw_without_a_window(monkeypatch):
    matplotlib.use("agg")
    monkeypatch.setattr(plt, "show", lambda: plt.gcf().canvas.draw())
    yield
    plt.close("all")


@pytest.mark.parametrize("run", [run_script, run_notebook])
@pytest.mark.parametrize("make", [lab, awkward_table])
@pytest.mark.parametrize("kernel", ON_NUMBERS)
def test_every_kernel_is_rebuilt(kernel, make, run):
    trained = make(kernel=kernel, gamma=0.3, coef0=0.5, degree=2, C=2)
    names = run(trained)
    assert_rebuilt(names, trained)
    data = trained.points.data
    assert (names["columns"], names["classes"]) == (list(data.axes), list(data.classes))


@pytest.mark.parametrize(
    "settings",
    [
        {"dataset": "linear", "noise": 0.1, "kernel": "linear", "C": math.inf},
        {"dataset": "circles", "noise": 0.1, "kernel": "laplacian", "C": math.inf},
        {"dataset": "penguins"},
        {"dataset": "penguins", "standardize": False, "test_share": 0, "gamma": 0.001},
        {"dataset": "penguins", "edits": "0:;1:70,6000,-1;900:30,2000,1"},
        {"edits": "0:;1:3,3,1", "label_noise": 0.1},
        {"dataset": "blank", "kernel": "linear", "edits": "0:0,0,-1;1:2,0,1", "C": 0.1},
    ],
    ids=str,
)
def test_hard_margins_scalings_and_edits_are_rebuilt(settings):
    trained = lab(**settings)
    assert_rebuilt(run_script(trained), trained)


@pytest.mark.parametrize("run", [run_script, run_notebook])
@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"kernel": "sigmoid", "n": 200}, "not a kernel"),
        ({"C": math.inf, "n": 200}, "single precision"),
        ({"dataset": "penguins", "kernel": "poly", "degree": 8, "C": 1000}, "single precision"),
    ],
)
def test_where_svc_finds_another_model_the_labs_own_is_used(settings, cause, run, capsys):
    trained = lab(**settings)
    names = run(trained)
    assert cause in capsys.readouterr().out
    expected = trained.model.decision_function(trained.points.X_test)
    rebuilt = names["model"].decision_function(names["X_test"])
    np.testing.assert_allclose(rebuilt, expected, rtol=1e-6, atol=1e-6)


def test_the_script_runs_alone_in_a_fresh_interpreter(tmp_path):
    trained = awkward_table(kernel="formula", formula="(dot(x,\n z) +\tcoef0) ** 2 × γ")
    (tmp_path / "model.py").write_text(export("script", trained), encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-I", "model.py"], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert f"Training accuracy: {trained.model.score(trained.points.X, trained.points.y):.1%}" in (
        done.stdout
    )
    assert "another model" not in done.stdout


@pytest.mark.parametrize("kernel", ON_NUMBERS)
def test_one_input_is_rebuilt_and_drawn_as_a_graph(kernel):
    edits = "0:;1:0.1,0,1;70:3,0,-1;71:3.1,0,-1"
    trained = lab(dataset="interval", kernel=kernel, gamma=0.1, coef0=0.5, edits=edits)
    names = run_notebook(trained)
    assert_rebuilt(names, trained)
    x, f = names["ax"].lines[0].get_data()
    np.testing.assert_allclose(f, trained.fit.f(x[:, None]), atol=5e-3)
    assert export("csv", trained).lstrip("\ufeff").startswith('"set","id","x","class",')


def test_a_notebook_draws_a_margin_only_where_the_lab_does():
    for kernel, levels in ("rbf", [-1, 0, 1]), ("sigmoid", [0]):
        [contours, *_] = run_notebook(lab(kernel=kernel))["ax"].collections
        assert contours.levels.tolist() == levels


def test_users_text_stays_out_of_the_notebooks_markdown():
    def markdown(trained):
        cells = json.loads(export("notebook", trained))["cells"]
        return [cell["source"] for cell in cells if cell["cell_type"] == "markdown"]

    assert markdown(awkward_table()) == markdown(lab())


FORMULAS = [
    "exp(-gamma * norm(x - z)^2)",
    "(dot(x, z) + coef0)^degree - tanh(x1 * z1) / (2 + cos(x2 - z2))",
    "sqrt(abs(sin(x1) * sin(z1))) - (x2 * z2 - 1) - -2^2 + (-2)^2 + 2^-1 + 2^3^0.5 + (2^3)^0.5",
    "max(abs(x - z)) + min(x * z) + min(x1, z1, 0.5) + max(x2 + z2) + norm(max(x, z, x1 * z1))",
    "dot(x1 + 1, z1 + 1) / dot(2, 3) + norm(x1 - z1) + 8 / (4 / 2) + (+007) + 1 / (2 * 3)",
    "dot(x / (1 + norm(x)), z / (1 + norm(z))) * -(1 + gamma)",
    "exp(-1 / 0) + 1 / 1e999 + 1 / 10^400 + exp(-1 / norm(x - z)) + tanh(1 / (gamma - gamma))",
    "1",
    "+".join(["1"] * 150),
]


@pytest.mark.parametrize("text", FORMULAS, ids=range(len(FORMULAS)))
def test_a_written_out_formula_gives_the_same_matrix(text):
    formula, X = Formula(text, gamma=0.7, coef0=-0.4, degree=3), make_dataset("moons", n=9).X
    names = {"np": np}
    exec(formula_source(formula), names)
    np.testing.assert_allclose(names["kernel"](X[:4], X), formula(X[:4], X), rtol=1e-12)


def test_those_formulas_use_every_function():
    assert all(f"{name}(" in " ".join(FORMULAS) for name in FUNCTIONS)


def test_the_csv_holds_every_point_and_is_inert():
    trained = awkward_table(edits="0:")
    model, points = trained.model, trained.points
    text = export("csv", trained).removeprefix("\ufeff")
    rows = list(csv.DictReader(io.StringIO(text, newline="")))
    training, test = ([row for row in rows if row["set"] == name] for name in ("train", "test"))

    def column(rows, name):
        return [float(row[name]) for row in rows]

    assert column(training, "id") == points.ids.tolist()
    assert column(training, AXES[1]) == points.data.X[:, 1].tolist()
    assert column(training, "alpha") == model.alpha_.tolist()
    assert column(training, "decision_value") == pytest.approx(model.decision_function(points.X))
    assert column(test, "decision_value") == pytest.approx(model.decision_function(points.X_test))
    assert sum(row["support_vector"] == "at C" for row in rows) == np.sum(model.alpha_ == model.C)
    assert {row["class"] for row in rows if row["label"] == "-1"} == {"'=1+1"}
    assert all((r["predicted"] == CLASSES[1]) == (float(r["decision_value"]) > 0) for r in rows)


@pytest.mark.parametrize("name", ["csv", "script", "notebook"])
def test_the_bridge_exports_a_model_or_says_why_there_is_none(name):
    message = {"type": f"export.{name}"}
    assert ask(message | {"settings": {"n": 60}}) == {"result": export(name, lab())}
    assert "no points" in ask(message | {"settings": {"dataset": "blank"}})["error"]["text"]
