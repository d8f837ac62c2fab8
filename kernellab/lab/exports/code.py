"""The pieces of every exported program: its imports, kernel, points and scaling, as source code."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from kernellab.core.kernels import Kernel
from kernellab.lab.data.sources import keeps_units
from kernellab.lab.kernels import row_of
from kernellab.lab.runs import Trained

KNOWN_TO_SVC = ("linear", "poly", "rbf", "sigmoid")
WIDTH = 100
VOTE = """\
def classify(values):
    # One-vs-one: each pair has a column of values, and a vote. A tie goes to the first class.
    votes = np.zeros((len(values), len(classes)))
    for (first, second), column in zip(pairs, values.T):
        votes[:, first] += column <= 0
        votes[:, second] += column > 0
    return votes.argmax(axis=1)"""
HIGHEST = """\
def classify(values):
    # One-vs-rest: None stands for all the other classes, and the highest value wins.
    return np.array([second for _, second in pairs])[values.argmax(axis=1)]"""


class Code(NamedTuple):
    """A program that rebuilds a model, and leaves it as `model`."""

    title: str
    sections: dict[str, str]  # under their headings
    f: str = "model.decision_function"  # the function that it leaves, if there is no `model`
    predict: str = "model.predict"  # likewise, for many classes


class KernelCode(NamedTuple):
    imports: list[str]
    definition: str  # of `kernel(A, B)`
    arguments: str = "kernel=kernel"  # that give an estimator this kernel


class Scaled(NamedTuple):
    imports: list[str]
    definitions: str  # that must come first
    expression: str


def header(*imports: str) -> str:
    """NumPy's import and these lines, of which empty ones are skipped, and then two blank lines."""
    return "\n".join(["import numpy as np", *sorted(filter(None, imports))]) + "\n\n\n"


def import_of(instance: object) -> str:
    return f"from {type(instance).__module__} import {type(instance).__name__}"


def kernel_code(kernel: Kernel) -> KernelCode:
    """The kernel written out, or by scikit-learn's name for it, or else imported."""
    row = row_of(kernel)
    if row.source:
        return KernelCode([], row.source(kernel))
    if not row.sklearn:
        return KernelCode([import_of(kernel)], f"kernel = {kernel!r}")
    function, values = f"{row.sklearn}_kernel", kernel.get_params()
    if row.sklearn == "poly":  # scikit-learn's is (gamma x·z + coef0)^degree
        function, values = "polynomial_kernel", values | {"gamma": 1.0}
    arguments = "".join(f", {key}={value!r}" for key, value in values.items())
    return KernelCode(
        [f"from sklearn.metrics.pairwise import {function}"],
        f"def kernel(A, B):\n    return {function}(A, B{arguments})",
        f'kernel="{row.sklearn}"{arguments}' if row.sklearn in KNOWN_TO_SVC else "kernel=kernel",
    )


def list_code(values: Iterable[object]) -> str:
    """A list literal that keeps every digit, with as many items to a line as fit."""
    lines: list[str] = []
    for item in (f" {value!r}," for value in values):
        if not lines or len(lines[-1]) + len(item) > WIDTH:
            lines.append("   ")
        lines[-1] += item
    return "\n".join(["[", *lines, "]"])


def array_code(values: Iterable[object]) -> str:
    return f"np.array({list_code(values)})"


def data_code(trained: Trained[Any]) -> str:
    data = trained.points.data
    lines = [f"columns = {list(data.axes)!r}"]
    if data.classes:
        labels = "0, 1, 2 and so on" if trained.points.has_many_classes else "-1 and +1"
        lines.append(f"classes = {list(data.classes)!r}  # {labels}")
    if data.credit:
        lines.append(f"source = {data.credit!r}")
    for suffix, X, y in ("", data.X, data.y), ("_test", data.X_test, data.y_test):
        if len(y):
            lines.append(f"X{suffix} = {array_code(X.tolist())}")
            lines.append(
                f"y{suffix} = {array_code(y.astype(int if data.classes else float).tolist())}"
            )
    return "\n".join(lines)


def classify_code(trained: Trained[Any]) -> str:
    """For many classes: the list `pairs`, and `classify`, which turns their f into a class."""
    rule = VOTE if trained.fit.regions and trained.fit.regions.by_vote else HIGHEST
    comment = "# There is a model for each pair of classes. Its f > 0 means the second."
    return f"{comment}\npairs = {list_code(map(tuple, trained.fit.members))}\n\n\n{rule}"


def with_scaling(estimator: str, trained: Trained[Any]) -> Scaled:
    """An estimator that takes points in the user's units."""
    scaling = trained.points.scaling
    if not scaling:
        return Scaled([], "", estimator)
    scaler, made, before = "StandardScaler", "StandardScaler()", ""
    data, settings = trained.points.data, trained.settings
    if settings["edits"] or data.indicators or keeps_units(data, settings):
        scaler, made = "FunctionTransformer", "FunctionTransformer(standardize)"
        before = (
            "def standardize(X):\n"
            "    # As in the lab: measured on the training rows, before any point was edited.\n"
            f"    mean = {scaling.mean.tolist()}\n"
            f"    deviation = {scaling.deviation.tolist()}\n"
            "    return (np.asarray(X) - mean) / deviation\n\n\n"
        )
    imports = [
        "from sklearn.pipeline import make_pipeline",
        f"from sklearn.preprocessing import {scaler}",
    ]
    return Scaled(imports, before, f"make_pipeline(\n    {made},\n    {estimator},\n)")
