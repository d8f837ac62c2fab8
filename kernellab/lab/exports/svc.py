"""Code that trains the lab's SVM again with scikit-learn's `SVC`."""

import math

import numpy as np

from kernellab.core.svm import KernelSVM
from kernellab.lab.exports.code import (
    Code,
    array_code,
    classify_code,
    data_code,
    header,
    kernel_code,
    with_scaling,
)
from kernellab.lab.runs import Trained


def _penalty(model: KernelSVM) -> tuple[float, str]:
    """SVC's C, and the comment that it needs."""
    if model.C < math.inf:
        return model.C, ""
    C = 10.0 ** math.ceil(math.log10(max(1e6, 10 * model.alpha_.max())))
    return C, "# The hard margin: any C above the largest alpha gives the same model.\n"


def _model_code(trained: Trained[KernelSVM]) -> str:
    kernel, (C, comment) = kernel_code(trained.kernel), _penalty(trained.model)
    weights = trained.model.class_weight if trained.model.C < math.inf else None
    arguments = f"{kernel.arguments}, C={C!r}" + f", class_weight={weights!r}" * bool(weights)
    imports = ["from sklearn.base import ClassifierMixin", "from sklearn.svm import SVC"]
    arguments += ", tol=1e-8, max_iter=10_000_000"
    estimator, regions = f"SVC({arguments})", trained.fit.regions
    if regions and regions.by_vote:
        estimator = f'SVC({arguments}, decision_function_shape="ovo")'
    elif regions:
        estimator = f"OneVsRestClassifier({estimator})"
        imports.append("from sklearn.multiclass import OneVsRestClassifier")
    svc = with_scaling(estimator, trained)
    definition = f"{svc.definitions}{comment}svc = {svc.expression}"
    return f"{header(*imports, *kernel.imports, *svc.imports)}{kernel.definition}\n\n\n{definition}"


def _many_class_solution(trained: Trained[KernelSVM], inputs: str) -> str:
    points, fit = trained.points, trained.fit
    support = np.flatnonzero(trained.largest_weights)
    weights = np.array([fit.showing(points._replace(pair=pair)).weights for pair in fit.members])
    sign, comment = "", ""
    if fit.regions and fit.regions.by_vote and len(fit.members) > 1:
        sign, comment = "-", "  # as SVC has it: above 0 means the first class of a pair"
    return f"""\
{classify_code(trained)}


support = {array_code(support.tolist())}
# alpha * y, with a row for each pair and a column for each support vector.
weights = {array_code(weights[:, support].ravel().tolist())}.reshape(len(pairs), -1)
b = {array_code(float(member.expansion.bias) for member in fit.members.values())}


class LabSVM(ClassifierMixin):
    def pair_values(self, points):
        return kernel({inputs}) @ weights.T + b

    def decision_function(self, points):
        return {sign}self.pair_values(points){"[:, 0]" * (len(fit.members) == 1)}{comment}

    def predict(self, points):
        return classify(self.pair_values(points))
"""


def _solution_code(trained: Trained[KernelSVM]) -> str:
    model = trained.model
    inputs = "np.asarray(points), X[support]"
    if trained.points.scaling:
        inputs = "svc[0].transform(points), svc[0].transform(X[support])"
    if trained.fit.regions:
        return _many_class_solution(trained, inputs)
    return f"""\
support = {array_code(model.support_.tolist())}
alpha = {array_code(model.alpha_[model.support_].tolist())}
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
        "The points": data_code(trained),
        "The lab's own solution, to check against": _solution_code(trained),
        "Training": _training_code(trained),
    }
    return Code("An SVM from kernellab, rebuilt with scikit-learn", sections)
