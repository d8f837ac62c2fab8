"""The lab's points as source code, and the scaling that an estimator sees them through."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from kernellab.lab.runs import Trained

WIDTH = 100


class Scaled(NamedTuple):
    imports: list[str]
    definitions: str  # that must come first
    expression: str


def array_code(values: Iterable[object]) -> str:
    """An array literal that keeps every digit, with as many items to a line as fit."""
    lines: list[str] = []
    for item in (f" {value!r}," for value in values):
        if not lines or len(lines[-1]) + len(item) > WIDTH:
            lines.append("   ")
        lines[-1] += item
    return "\n".join(["np.array([", *lines, "])"])


def data_code(trained: Trained[Any]) -> str:
    data = trained.points.data
    lines = [f"columns = {list(data.axes)!r}"]
    if data.classes:
        lines.append(f"classes = {list(data.classes)!r}  # -1 and +1")
    if data.credit:
        lines.append(f"source = {data.credit!r}")
    for suffix, X, y in ("", data.X, data.y), ("_test", data.X_test, data.y_test):
        if len(y):
            lines.append(f"X{suffix} = {array_code(X.tolist())}")
            lines.append(
                f"y{suffix} = {array_code(y.astype(int if data.classes else float).tolist())}"
            )
    return "\n".join(lines)


def with_scaling(estimator: str, trained: Trained[Any]) -> Scaled:
    """An estimator that takes points in the user's units."""
    scaling = trained.points.scaling
    if not scaling:
        return Scaled([], "", estimator)
    scaler, made, before = "StandardScaler", "StandardScaler()", ""
    if trained.settings["edits"]:
        scaler, made = "FunctionTransformer", "FunctionTransformer(standardize)"
        before = (
            "def standardize(X):\n"
            "    # Measured on the training rows before any point was edited, as in the lab.\n"
            f"    mean = {scaling.mean.tolist()}\n"
            f"    deviation = {scaling.deviation.tolist()}\n"
            "    return (np.asarray(X) - mean) / deviation\n\n\n"
        )
    imports = [
        "from sklearn.pipeline import make_pipeline",
        f"from sklearn.preprocessing import {scaler}",
    ]
    return Scaled(imports, before, f"make_pipeline(\n    {made},\n    {estimator},\n)")


def import_of(instance: object) -> str:
    return f"from {type(instance).__module__} import {type(instance).__name__}"
