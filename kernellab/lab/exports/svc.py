"""Code that trains the lab's SVM again with scikit-learn's `SVC`."""

import math
from collections.abc import Iterable

from kernellab.core.svm import KernelSVM
from kernellab.lab.exports.kernel_source import kernel_code
from kernellab.lab.learners.base import Code
from kernellab.lab.runs import Trained

WIDTH = 100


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


def _model_code(trained: Trained[KernelSVM]) -> str:
    model, settings, scaling = trained.model, trained.settings, trained.points.scaling
    kernel = kernel_code(model.kernel)
    imports = ["from sklearn.base import ClassifierMixin", "from sklearn.svm import SVC"]
    imports += kernel.imports
    C, comment = _penalty(model)
    svc = f"SVC({kernel.arguments}, C={C!r}, tol=1e-8, max_iter=10_000_000)"
    definition = f"{comment}svc = {svc}"
    if scaling:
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
    return f"{header}\n\n\n{kernel.definition}\n\n\n{definition}"


def _data_code(trained: Trained[KernelSVM]) -> str:
    data = trained.points.data
    lines = [f"columns = {list(data.axes)!r}", f"classes = {list(data.classes)!r}  # -1 and +1"]
    if data.credit:
        lines.append(f"source = {data.credit!r}")
    for suffix, X, y in ("", data.X, data.y), ("_test", data.X_test, data.y_test):
        if len(y):
            lines.append(f"X{suffix} = {_array(X.tolist())}")
            lines.append(f"y{suffix} = {_array(y.astype(int).tolist())}")
    return "\n".join(lines)


def _solution_code(trained: Trained[KernelSVM]) -> str:
    model = trained.model
    inputs = "np.asarray(points), X[support]"
    if trained.points.scaling:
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


def _training_code(trained: Trained[KernelSVM]) -> str:
    """SVC cannot be started from given alphas, so where it ends up elsewhere the lab's are used."""
    model = trained.model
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


def svc_code(trained: Trained[KernelSVM]) -> Code:
    sections = {
        "The model": _model_code(trained),
        "The points": _data_code(trained),
        "The lab's own solution, to check against": _solution_code(trained),
        "Training": _training_code(trained),
    }
    return Code("An SVM from kernellab, rebuilt with scikit-learn", sections)
