"""What a user can take away: the points as CSV, and code that rebuilds the model.

Users' text enters the code only through `repr`, as a string literal. It never enters a comment or
a Markdown cell, and a formula is written out from its tree.
"""

import json
import math
from collections.abc import Callable, Iterable

from kernellab.core.formula import Formula
from kernellab.core.support.arrays import Array
from kernellab.core.svm import KernelSVM
from kernellab.lab.numpy_source import kernel_source
from kernellab.lab.points import UNSCALED
from kernellab.lab.readouts import roles
from kernellab.lab.session import Trained
from kernellab.lab.spreadsheet import write_csv

ROLES = ("no", "free", "at C")
TITLE = "An SVM from kernellab, rebuilt with scikit-learn"
WIDTH = 100

# For each kernel: its function in sklearn.metrics.pairwise, and its parameters among the settings.
PAIRWISE = {
    "linear": ("linear_kernel", ()),
    "poly": ("polynomial_kernel", ("degree", "coef0")),
    "rbf": ("rbf_kernel", ("gamma",)),
    "laplacian": ("laplacian_kernel", ("gamma",)),
    "sigmoid": ("sigmoid_kernel", ("gamma", "coef0")),
}

PLOT = """\
import matplotlib.pyplot as plt

low, high = X.min(axis=0), X.max(axis=0)
pad = np.where(high > low, 0.1 * (high - low), 1.0)
x1, x2 = np.meshgrid(*np.linspace(low - pad, high + pad, 100).T)
f = model.decision_function(np.column_stack([x1.ravel(), x2.ravel()])).reshape(x1.shape)

fig, ax = plt.subplots()
if np.ptp(f) > 1e-3:  # a constant f has no boundary
    ax.contour(x1, x2, f, [-1, 0, 1], colors="#1b2230", linestyles=["--", "-", "--"])
for label, marker, colour in (-1, "o", "#2563c9"), (1, "^", "#e0730f"):
    ax.scatter(*X[y == label].T, marker=marker, color=colour, s=18, label=str(label))
for text, name in zip(ax.legend().get_texts(), classes):
    text.set(text=name, parse_math=False)
for axis, name in zip((ax.xaxis, ax.yaxis), columns):
    axis.set_label_text(" ".join(name.split()), parse_math=False)
plt.show()"""


def points_csv(trained: Trained) -> str:
    """Every point in the user's units. Test points have no id and no α."""
    model, points = trained.require_model(), trained.points
    data = points.data

    def columns(X: Array, y: Array, f: Array) -> list[list[object]]:
        return [
            [*x, data.classes[label > 0], int(label), value, data.classes[value > 0]]
            for x, label, value in zip(X.tolist(), y.tolist(), f.tolist(), strict=True)
        ]

    training = columns(data.X, data.y, model.training_values_)
    weights = zip(points.ids.tolist(), model.alpha_.tolist(), roles(trained), strict=True)
    rows = [
        ["train", point, *row, alpha, ROLES[int(role)]]
        for row, (point, alpha, role) in zip(training, weights, strict=True)
    ]
    if len(data.y_test):
        test = columns(data.X_test, data.y_test, model.decision_function(points.X_test))
        rows += [["test", "", *row, "", ""] for row in test]
    outcome = ["class", "label", "decision_value", "predicted", "alpha", "support_vector"]
    return write_csv(["set", "id", *data.axes, *outcome], rows)


def _array(values: Iterable[object]) -> str:
    """An array literal that keeps every digit, with as many items to a line as fit."""
    lines: list[str] = []
    for item in (f" {value!r}," for value in values):
        if not lines or len(lines[-1]) + len(item) > WIDTH:
            lines.append("   ")
        lines[-1] += item
    return "\n".join(["np.array([", *lines, "])"])


def _penalty(model: KernelSVM) -> tuple[float, str]:
    """SVC's C, and the comment that it needs."""
    if model.C < math.inf:
        return model.C, ""
    C = 10.0 ** math.ceil(math.log10(max(1e6, 10 * model.alpha_.max())))
    return C, "# The hard margin: any C above the largest alpha gives the same model.\n"


def _model_code(trained: Trained) -> str:
    model, settings, scaling = trained.require_model(), trained.settings, trained.points.scaling
    name, choice = settings["kernel"], "kernel=kernel"
    imports = ["from sklearn.base import ClassifierMixin", "from sklearn.svm import SVC"]
    if isinstance(model.kernel, Formula):
        kernel = kernel_source(model.kernel)
    else:
        function, keys = PAIRWISE[name]
        # scikit-learn's polynomial is (gamma x·z + coef0)^degree.
        values = {key: settings[key] for key in keys} | ({"gamma": 1.0} if name == "poly" else {})
        arguments = "".join(f", {key}={value!r}" for key, value in values.items())
        imports.append(f"from sklearn.metrics.pairwise import {function}")
        kernel = f"def kernel(A, B):\n    return {function}(A, B{arguments})"
        if name != "laplacian":  # the only one that SVC does not know by name
            choice = f'kernel="{name}"{arguments}'

    C, comment = _penalty(model)
    svc = f"SVC({choice}, C={C!r}, tol=1e-8, max_iter=10_000_000)"
    definition = f"{comment}svc = {svc}"
    if scaling is not UNSCALED:
        scaler, made, before = "StandardScaler", "StandardScaler()", ""
        if settings["edits"]:
            scaler, made = "FunctionTransformer", "FunctionTransformer(standardize)"
            before = (
                "def standardize(X):\n"
                "    # Measured on the training rows before any point was edited, as in the lab.\n"
                f"    mean = {scaling.mean.tolist()}\n"
                f"    deviation = {scaling.deviation.tolist()}\n"
                "    return (np.asarray(X) - mean) / deviation\n\n\n"
            )
        imports.append("from sklearn.pipeline import make_pipeline")
        imports.append(f"from sklearn.preprocessing import {scaler}")
        definition = f"{before}{comment}svc = make_pipeline(\n    {made},\n    {svc},\n)"
    header = "\n".join(["import numpy as np", *sorted(imports)])
    return f"{header}\n\n\n{kernel}\n\n\n{definition}"


def _data_code(trained: Trained) -> str:
    data = trained.points.data
    lines = [f"columns = {list(data.axes)!r}", f"classes = {list(data.classes)!r}  # -1 and +1"]
    if data.credit:
        lines.append(f"source = {data.credit!r}")
    for suffix, X, y in ("", data.X, data.y), ("_test", data.X_test, data.y_test):
        if len(y):
            lines.append(f"X{suffix} = {_array(X.tolist())}")
            lines.append(f"y{suffix} = {_array(y.astype(int).tolist())}")
    return "\n".join(lines)


def _solution_code(trained: Trained) -> str:
    model = trained.require_model()
    inputs = "np.asarray(points), X[support]"
    if trained.points.scaling is not UNSCALED:
        inputs = "svc[0].transform(points), svc[0].transform(X[support])"
    return f"""\
support = {_array(model.support_.tolist())}
alpha = {_array(model.alpha_[model.support_].tolist())}
b = {float(model.intercept_)!r}


class LabSVM(ClassifierMixin):
    def decision_function(self, points):
        K = kernel({inputs})
        return K @ (alpha * y[support]) + b

    def predict(self, points):
        return np.where(self.decision_function(points) > 0, 1, -1)
"""


def _training_code(trained: Trained) -> str:
    """SVC cannot be started from given alphas, so where it ends up elsewhere the lab's are used."""
    model = trained.require_model()
    cause = "It keeps kernel values in single precision, and this problem needs more."
    if not model.psd_:
        cause = "This function is not a kernel, so there can be several local optima."
    elif not model.converged_:
        cause = "The lab's solver stopped short of the optimum."
    code = f"""\
model = svc.fit(X, y)
difference = np.abs(svc.decision_function(X) - LabSVM().decision_function(X)).max()
print(f"Largest difference between SVC's decision values and the lab's: {{difference:.2g}}")
if difference > 1e-3:
    print("SVC found another model, so the lab's own alphas are used from here on.")
    print("{cause}")
    model = LabSVM()

decision_values = model.decision_function(X)
print(f"Training accuracy: {{model.score(X, y):.1%}}")"""
    if len(trained.points.data.y_test):
        code += '\nprint(f"Test accuracy: {model.score(X_test, y_test):.1%}")'
    return code


def _sections(trained: Trained) -> dict[str, str]:
    """The code, under its headings."""
    return {
        "The model": _model_code(trained),
        "The points": _data_code(trained),
        "The lab's own solution, to check against": _solution_code(trained),
        "Training": _training_code(trained),
    }


def script(trained: Trained) -> str:
    model, *rest = _sections(trained).items()
    parts = [f'"""{TITLE}."""', model[1], *(f"# {heading}.\n{code}" for heading, code in rest)]
    return "\n\n".join(parts) + "\n"


def notebook(trained: Trained) -> str:
    """The script's sections as cells in nbformat 4.5, and then a picture."""
    cells: list[dict[str, object]] = []

    def add(kind: str, source: str, **fields: object) -> None:
        cell = {"id": f"cell-{len(cells)}", "cell_type": kind, "metadata": {}}
        cells.append(cell | fields | {"source": source.splitlines(keepends=True)})

    add("markdown", f"# {TITLE}\n\nThis notebook needs scikit-learn and matplotlib.")
    for heading, code in (_sections(trained) | {"The boundary and the margin": PLOT}).items():
        add("markdown", f"## {heading}")
        add("code", code.strip(), execution_count=None, outputs=[])
    metadata = {
        "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
        "language_info": {"name": "python"},
    }
    document = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(document, indent=1) + "\n"


EXPORTS: dict[str, Callable[[Trained], str]] = {
    "csv": points_csv,
    "script": script,
    "notebook": notebook,
}
