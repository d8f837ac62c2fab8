"""An exercise as a Jupyter notebook that holds its own checks, and needs only NumPy."""

import html
import inspect
import re
from textwrap import indent
from types import ModuleType

from kernellab.course.offers import OFFERS
from kernellab.homework.exercises import checking, comparing
from kernellab.homework.exercises.tasks import exercise_called, module_of
from kernellab.lab.exports.notebooks import Notebook

CHECK = '''

def check(function):
    """Says which checks pass, and what is wrong with the first that does not."""
    filename = getattr(getattr(function, "__code__", None), "co_filename", "")
    report = judge(EXERCISE, Program(function, filename))
    for name, passed in report["checks"].items():
        print("pass " if passed else "FAIL ", name)
    if finding := report["finding"]:
        rows = [f"{name}:\\n{value}" for name, value in finding["case"] + finding["seen"]]
        print("", *filter(None, [finding["text"], finding["traceback"], *rows]), sep="\\n")
    return not finding


return check'''

WITH_SCIKIT_LEARN = """from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVC

points = np.random.default_rng(0).normal(size=(60, 2))
svc = SVC(gamma=0.5, C=10).fit(points, points.prod(axis=1) > 0)


def rbf(A, B):
    K = rbf_kernel(np.atleast_2d(A), np.atleast_2d(B), gamma=0.5)
    return K.reshape(np.shape(A)[:-1] + np.shape(B)[:-1])


signed = svc.dual_coef_[0]  # each alpha times its y
yours = decision(points, svc.support_vectors_, np.sign(signed), abs(signed), svc.intercept_[0], rbf)
print("Agrees with scikit-learn:", np.allclose(yours, svc.decision_function(points)))"""


def _source(module: ModuleType) -> str:
    return re.sub(
        r"(?m)^from kernellab\.\S+ import (\([^)]*\)|.*)\n", "", inspect.getsource(module)
    )


def notebook(name: str) -> str:
    """Return the notebook as JSON. The page puts the student's code in the cell called "yours"."""
    exercise, book = exercise_called(name), Notebook()
    checks = "\n\n".join(map(_source, (checking, comparing, module_of(name)))) + CHECK
    book.text(f"# {OFFERS[name].title}\n{exercise.task}")
    book.text("Run the next cell once, and leave it folded: it holds the checks, and the answer.")
    # Within a function, so that none of its names can meet one of the student's.
    folded = f"# @title The checks\ndef _checks():\n{indent(checks, '    ')}\n\n\ncheck = _checks()"
    book.code(folded, metadata={"jupyter": {"source_hidden": True}, "cellView": "form"})
    book.code(exercise.starter, id="yours")
    book.code(f"passed = check({exercise.function})")
    for k, hint in enumerate(exercise.hints, 1):
        book.text(f"<details><summary>Hint {k}</summary><pre>{html.escape(hint)}</pre></details>")
    if name == "decision-function":
        book.text("With scikit-learn installed, try it on an SVM that you train there.")
        book.code(WITH_SCIKIT_LEARN)
    return book.written()
