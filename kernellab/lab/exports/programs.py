"""The program that rebuilds each learner's model, in an exported script or notebook.

The SVM has its own, in `svc`. Each other learner has a `Recipe`, which trains from the kernel
matrix K in a few lines of NumPy or scikit-learn, and leaves the function f.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from kernellab.core.safeguards.errors import InputError
from kernellab.lab.exports.code import (
    Code,
    classify_code,
    data_code,
    header,
    import_of,
    kernel_code,
    with_scaling,
)
from kernellab.lab.exports.svc import svc_code
from kernellab.lab.runs import Trained
from kernellab.lab.session import learner_of

PERCEPTRON = """\
alpha, scores = np.zeros(len(y)), np.zeros(len(y))
i = 0
while alpha.sum() < {mistakes} and (y * scores <= 0).any():
    if y[i] * scores[i] <= 0:  # a mistake
        alpha[i] += 1
        scores += y[i] * K[i]
    i = (i + 1) % len(y)


def f(points):
    return k(points, X) @ (alpha * y)


decision_values = f(X)
print(f"Mistakes made: {{alpha.sum():.0f}}")
print(f"Training accuracy: {{np.mean((f(X) > 0) == (y > 0)):.1%}}")"""
MANY_PERCEPTRONS = """\
def train(sides):
    # sides is -1 or +1 for each point of the pair, and 0 for the others.
    alpha, scores = np.zeros(len(y)), np.zeros(len(y))
    i = 0
    while alpha.sum() < {mistakes} and ((sides != 0) & (sides * scores <= 0)).any():
        if sides[i] and sides[i] * scores[i] <= 0:  # a mistake
            alpha[i] += 1
            scores += sides[i] * K[i]
        i = (i + 1) % len(y)
    return alpha * sides


{classify}


def sides_of(first, second):
    return np.where(y == second, 1, np.where((y == first) | (first is None), -1, 0))


weights = np.array([train(sides_of(*pair)) for pair in pairs])


def f(points):
    return k(points, X) @ weights.T


def predict(points):
    return classify(f(points))


decision_values = f(X)
print(f"Mistakes made: {{np.abs(weights).sum():.0f}}")
print(f"Training accuracy: {{np.mean(predict(X) == y):.1%}}")"""
RIDGE = """\
penalty = {penalty!r}
y_unit, y_zero = {y_scale!r}  # the model sees (y - y_zero) / y_unit
A = K + penalty * np.eye(len(y))
alpha = np.linalg.solve(A, y - y_zero)


def f(points):
    return k(points, X) @ alpha + y_zero
{deviation}

decision_values = f(X)
print(f"Training error: {{np.sqrt(np.mean((f(X) - y) ** 2)):.3g}}")"""
DEVIATION = """

def deviation(points):
    seen = k(points, X)
    variance = np.diag(k(points, points)) - (seen * np.linalg.solve(A, seen.T).T).sum(axis=1)
    return y_unit * np.sqrt(np.maximum(variance, 0))
"""
PCA = """\
means = K.mean(axis=0)
values, vectors = np.linalg.eigh(K - means - means[:, None] + means.mean())
value, vector = values[-{component}], vectors[:, -{component}]  # component {component}
# An eigenvector's sign is arbitrary. In the lab, its entry for this row has this sign.
vector = vector * np.sign(vector[{row}]) * {sign}
alpha = (vector - vector.mean()) / np.sqrt(value)


def f(points):
    return (k(points, X) - means) @ alpha


decision_values = f(X)
print(f"Share of variance: {{value / values.sum():.1%}}")"""
SVR = """\
C, epsilon = {C!r}, {epsilon!r}  # epsilon is in the units of y
y_unit, y_zero = {y_scale!r}  # the model sees (y - y_zero) / y_unit
model = SVR(kernel="precomputed", C=C, epsilon=epsilon / y_unit, tol=1e-8, max_iter=10_000_000)
model.fit(K, (y - y_zero) / y_unit)


def f(points):
    return y_unit * model.predict(k(points, X)) + y_zero


decision_values = f(X)
print(f"Support vectors: {{len(model.support_)}}")
print(f"Training error: {{np.sqrt(np.mean((f(X) - y) ** 2)):.3g}}")"""
ONE_CLASS = """\
model = OneClassSVM(kernel="precomputed", nu={nu!r}, tol=1e-8, max_iter=10_000_000).fit(K)


def f(points):
    return model.decision_function(k(points, X))


def is_outside(points):
    # A point on the boundary has f = 0 but for rounding, and counts as inside.
    return f(points) < -1e-6 * abs(model.offset_[0])


decision_values = f(X)
print(f"Support vectors: {{len(model.support_)}}")
print(f"Outside: {{np.mean(is_outside(X)):.1%}}")"""
LOGISTIC = """\
# These features have the inner products K, so ordinary logistic regression on them is the model.
values, vectors = np.linalg.eigh(K)
kept = values > 1e-13 * values.max()
to_features = vectors[:, kept] / np.sqrt(values[kept])
model = LogisticRegression(C={C!r}, solver="newton-cg", tol=1e-9, max_iter=1000)
model.fit(K @ to_features, y)


def f(points):
    return model.decision_function(k(points, X) @ to_features)


def predict(points):
    return model.predict(k(points, X) @ to_features)


def predict_proba(points):
    return model.predict_proba(k(points, X) @ to_features)


decision_values = f(X)
print(f"Training accuracy: {{np.mean(predict(X) == y):.1%}}")"""
NO_KERNEL = "# This function is not a kernel, so this may find another optimum than the lab did.\n"
TEST_ERROR = "Test error: {np.sqrt(np.mean((f(X_test) - y_test) ** 2)):.3g}"
TEST_ACCURACY = "Test accuracy: {np.mean(predict(X_test) == y_test):.1%}"
TEST_SIGNS = "Test accuracy: {np.mean((f(X_test) > 0) == (y_test > 0)):.1%}"
TEST_OUTSIDE = "Test points outside: {np.mean(is_outside(X_test)):.1%}"


class Recipe(NamedTuple):
    title: str
    training: str  # a template, filled in with the settings, `y_scale` and the `fields`
    test: str = ""  # what is printed if there are test points
    estimator: str = ""  # the line that imports it from scikit-learn, if one is used
    fields: Callable[[Trained[Any]], dict[str, object]] = lambda trained: {}


def _component_sign(trained: Trained[Any]) -> dict[str, object]:
    """The row at which the lab's principal component is largest, and its sign there."""
    values = trained.fit.values
    if not values.any():
        raise InputError("This component is 0 everywhere. Choose an earlier one.", "component")
    row = int(abs(values).argmax())
    return {"row": row, "sign": 1 if values[row] > 0 else -1}


RECIPES = {
    "perceptron": Recipe("A kernel perceptron", PERCEPTRON, TEST_SIGNS),
    "logistic": Recipe(
        "Kernel logistic regression",
        LOGISTIC,
        TEST_ACCURACY,
        "from sklearn.linear_model import LogisticRegression",
    ),
    "svr": Recipe("Support vector regression", SVR, TEST_ERROR, "from sklearn.svm import SVR"),
    "ridge": Recipe("Kernel ridge regression", RIDGE.replace("{deviation}", ""), TEST_ERROR),
    "gp": Recipe("A Gaussian process", RIDGE.replace("{deviation}", DEVIATION), TEST_ERROR),
    "one-class": Recipe(
        "A one-class SVM", ONE_CLASS, TEST_OUTSIDE, "from sklearn.svm import OneClassSVM"
    ),
    "pca": Recipe("Kernel PCA", PCA, fields=_component_sign),
}
MANY_CLASS_PERCEPTRON = Recipe(
    "Kernel perceptrons",
    MANY_PERCEPTRONS,
    TEST_ACCURACY,
    fields=lambda trained: {"classify": classify_code(trained)},
)


def _kernel_section(trained: Trained[Any], estimator: str) -> str:
    """The imports, and the function `k`: the kernel on points in the user's units."""
    kernel, scaling = kernel_code(trained.kernel), trained.points.scaling
    seen = "def k(A, B):\n    return kernel(np.asarray(A, float), np.asarray(B, float))"
    if trained.points.form == "strings":
        seen = "k = kernel"
    elif scaling:
        seen = (
            "def k(A, B):\n"
            "    # The kernel sees rescaled inputs, as in the lab.\n"
            f"    zero = np.array({scaling.mean.tolist()})\n"
            f"    unit = np.array({scaling.deviation.tolist()})\n"
            "    return kernel((A - zero) / unit, (B - zero) / unit)"
        )
    return f"{header(*kernel.imports, estimator)}{kernel.definition}\n\n\n{seen}"


def _from_recipe(recipe: Recipe, trained: Trained[Any]) -> Code:
    points = trained.points
    if not len(points.ids):
        raise InputError("There is nothing to train on yet. Add a point.", "edits")
    fields = trained.settings | {"y_scale": points.y_scale or (1.0, 0.0)} | recipe.fields(trained)
    training = recipe.training.format_map(fields)
    if recipe.estimator and not trained.fit.psd:
        training = NO_KERNEL + training
    if recipe.test and len(points.data.y_test):
        training += f'\nprint(f"{recipe.test}")'
    sections = {
        "The kernel": _kernel_section(trained, recipe.estimator),
        "The points": data_code(trained),
        "Training": f"K = k(X, X)\n{training}",
    }
    library = "scikit-learn" if recipe.estimator else "NumPy"
    return Code(f"{recipe.title} from kernellab, rebuilt with {library}", sections, "f", "predict")


def _from_own_estimator(trained: Trained[Any]) -> Code:
    """A program that rebuilds the lab's own estimator from its `repr`, and so needs kernellab."""
    scaled = with_scaling(repr(trained.model), trained)
    imports = header(import_of(trained.model), import_of(trained.kernel), *scaled.imports)
    sections = {
        "The model": f"{imports}{scaled.definitions}model = {scaled.expression}",
        "The points": data_code(trained),
        "Training": "model.fit(X, y)\ndecision_values = model.decision_function(X)\nprint(model)",
    }
    return Code(f"{learner_of(trained.settings).label}, from kernellab", sections)


def program_for(trained: Trained[Any]) -> Code:
    """The program for any learner. One that has no recipe is rebuilt with kernellab."""
    learner = trained.settings["learner"]
    if learner == "svm":
        return svc_code(trained)
    if learner == "perceptron" and trained.fit.regions:
        return _from_recipe(MANY_CLASS_PERCEPTRON, trained)
    if learner in RECIPES:
        return _from_recipe(RECIPES[learner], trained)
    return _from_own_estimator(trained)
