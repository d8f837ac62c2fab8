"""KernelSVM inside scikit-learn's tools, without depending on them."""

import pickle
import subprocess
import sys
from pathlib import Path

import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.base import clone, is_classifier
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

import kernellab
from kernellab import RBF, Formula, KernelSVM, Linear, Polynomial, Sigmoid, lift, make_dataset
from tests.core.reference import fitted

DATA = make_dataset("penguins", standardize=False)
SPECIES = [DATA.classes[int(sign > 0)] for sign in DATA.y]
KERNELS = [Linear(), Polynomial(2), RBF(2), Formula("dot(x, z)^2")]


@pytest.mark.parametrize("kernel", KERNELS, ids=repr)
def test_clone_keeps_the_parameters_and_drops_the_fit(kernel):
    model = fitted(kernel, C=3)
    twin = clone(model)
    assert is_classifier(twin)
    assert twin.get_params() == model.get_params()
    assert not hasattr(twin, "alpha_")


@pytest.mark.parametrize("kernel", KERNELS, ids=repr)
def test_pickling(kernel):
    model = fitted(kernel)
    twin = pickle.loads(pickle.dumps(model))
    assert_array_equal(twin.decision_function(model.X_), model.decision_function(model.X_))


def test_errors_survive_the_trip_back_from_another_process():
    errors = kernellab.NotSeparableError(), kernellab.FormulaError("oops.", 3)
    for error in errors:
        twin = pickle.loads(pickle.dumps(error))
        assert (type(twin), str(twin), vars(twin)) == (type(error), str(error), vars(error))


@pytest.mark.parametrize("scoring", ["accuracy", "roc_auc"])
def test_a_grid_search_over_a_pipeline_matches_svc(scoring):
    def search(model, grid):
        pipeline = make_pipeline(StandardScaler(), model)
        found = GridSearchCV(pipeline, grid, scoring=scoring, cv=3, error_score="raise")
        return found.fit(DATA.X, SPECIES)

    ours = search(KernelSVM(), {"kernelsvm__C": [0.1, 10], "kernelsvm__kernel__gamma": [0.1, 3]})
    theirs = search(SVC(tol=1e-8), {"svc__C": [0.1, 10], "svc__gamma": [0.1, 3]})
    assert_allclose(ours.cv_results_["mean_test_score"], theirs.cv_results_["mean_test_score"])
    assert_array_equal(ours.predict(DATA.X_test), theirs.predict(DATA.X_test))


def test_set_params():
    model = KernelSVM().set_params(kernel__degree=2, kernel=Polynomial(), C=5)
    assert (model.kernel, model.C) == (Polynomial(2), 5)
    with pytest.raises(ValueError, match="No parameter 'kernel__gamma'"):
        model.set_params(kernel__gamma=1)


@pytest.mark.parametrize(
    ("kernel", "options"),
    [
        (Linear(), {"kernel": "linear"}),
        (Polynomial(3, 1), {"kernel": "poly", "gamma": 1, "coef0": 1}),
        (RBF(2), {"gamma": 2}),
        (Sigmoid(0.5, -1), {"kernel": "sigmoid", "gamma": 0.5, "coef0": -1}),
    ],
)
def test_from_support_vectors(kernel, options):
    X = StandardScaler().fit_transform(DATA.X)
    svc = SVC(**options).fit(X, SPECIES)
    model = KernelSVM.from_support_vectors(
        kernel, svc.support_vectors_, svc.dual_coef_, svc.intercept_, svc.classes_
    )
    assert_allclose(model.decision_function(X), svc.decision_function(X), atol=1e-9)
    assert_array_equal(model.predict(X), svc.predict(X))
    with pytest.raises(ValueError, match="fitted to training points"):
        lift(model)


def test_mismatched_support_vectors_are_refused():
    with pytest.raises(ValueError, match="a coefficient for each vector"):
        KernelSVM.from_support_vectors(RBF(), [[0, 0], [1, 1]], [1.0], 0.0)


def test_using_the_package_imports_nothing_but_numpy():
    script = (
        "import sys, kernellab; kernellab.KernelSVM().fit([[0], [1]], [0, 1]).get_params();"
        "print(*{name.split('.')[0] for name in sys.modules})"
    )
    root = Path(kernellab.__file__).parents[1]
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).split()
    assert "numpy" in loaded
    assert not {"sklearn", "scipy", "matplotlib"} & set(loaded)
