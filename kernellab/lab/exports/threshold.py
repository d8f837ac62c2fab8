"""Code for what the ROC tab shows: the two curves' areas, and the counts at the threshold."""

from typing import Any

from kernellab.core.safeguards.errors import InputError
from kernellab.lab.exports.code import Code
from kernellab.lab.ranking import ranking
from kernellab.lab.runs import Trained
from kernellab.lab.session import learner_of

COUNTS = """\
from sklearn.metrics import average_precision_score, confusion_matrix, roc_auc_score

threshold = {threshold!r}
actual, scores = y{which}, {f}(X{which})
predicted = np.where(scores > threshold, 1, -1)
print(f"{points} accuracy at the threshold {{threshold}}: {{np.mean(predicted == actual):.1%}}")
print(confusion_matrix(actual, predicted, labels=[-1, 1]))"""
AREAS = """
print(f"Area under the ROC curve: {roc_auc_score(actual, scores):.3f}")
print(f"Average precision: {average_precision_score(actual, scores):.3f}")"""
CURVES = """\
from sklearn.metrics import PrecisionRecallDisplay, RocCurveDisplay

fig, (left, right) = plt.subplots(1, 2, figsize=(9, 4), layout="constrained")
RocCurveDisplay.from_predictions(actual, scores, ax=left)
PrecisionRecallDisplay.from_predictions(actual, scores, ax=right)
found = np.mean(predicted[actual == 1] == 1)
left.plot(np.mean(predicted[actual == -1] == 1), found, "o", color=ink)
if found:
    right.plot(found, np.mean(actual[predicted == 1] == 1), "o", color=ink)
plt.show()"""


def _has_curves(trained: Trained[Any]) -> bool:
    try:
        ranking(trained)
    except InputError:
        return False
    return True


def threshold_code(trained: Trained[Any], code: Code) -> tuple[dict[str, str], dict[str, str]]:
    """A section that counts, and one that draws. Neither, unless a threshold is in use."""
    is_asked = trained.settings["threshold"] or trained.settings["tab"] == "roc"
    if not is_asked or "roc" not in learner_of(trained.settings).tabs or trained.fit.regions:
        return {}, {}
    which, points = ("_test", "Test") if len(trained.points.data.y_test) else ("", "Training")
    threshold, has_curves = trained.settings["threshold"], _has_curves(trained)
    counts = COUNTS.format(threshold=threshold, which=which, points=points, f=code.f)
    pictures = {"The ROC and precision-recall curves": CURVES} if has_curves else {}
    return {"The threshold": counts + AREAS * has_curves}, pictures
