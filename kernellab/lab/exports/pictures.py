"""The last section of a notebook: code that draws what the lab's input panel does."""

from typing import Any

from kernellab.lab.exports.code import Code
from kernellab.lab.picture.rasters import PROBABILITY_LEVELS
from kernellab.lab.runs import Trained
from kernellab.lab.session import learner_of
from kernellab.scene.palette import CLASS_COLOURS, LIGHT

MARKERS = "o^sDvP*<d>"  # matplotlib's nearest to the classes' shapes

FIGURE = """\
import matplotlib.pyplot as plt

{style}
fig, ax = plt.subplots()

{drawing}
plt.show()"""
PLOT = """\
low, high = {framed}.min(axis=0), {framed}.max(axis=0)
pad = np.where(high > low, 0.1 * (high - low), 1.0)
{model}
{points}
for axis, name in zip((ax.xaxis, ax.yaxis), [*columns, "f(x)"]):
    axis.set_label_text(" ".join(name.split()), parse_math=False)"""
CLASSES = """\
for label, marker, colour in zip(labels, markers, colours):
    ax.scatter(*positions[y == label].T, marker=marker, color=colour, s=18, label=str(label))
for text, name in zip(ax.legend().get_texts(), classes):
    text.set(text=name, parse_math=False)"""
NUMBERS = "ax.scatter(X[:, 0], y, color=ink, s=12)"
CONTOURS = """\
x1, x2 = np.meshgrid(*np.linspace(low - pad, high + pad, 100).T)
field = {f}(np.column_stack([x1.ravel(), x2.ravel()])).reshape(x1.shape)
if np.ptp(field) > 1e-3:  # a constant f has no boundary
    ax.contour(x1, x2, field, {levels}, colors=ink, linestyles={lines})
positions = X"""
GRAPH = """\
x = np.linspace(low - pad, high + pad, 400)
ax.plot(x, {f}(x), color=ink)
ax.hlines({levels}, x.min(), x.max(), colors=soft, linestyles={lines}, linewidths=1)
positions = np.column_stack([X, np.zeros(len(X))])"""
REGIONS = """\
x1, x2 = np.meshgrid(*np.linspace(low - pad, high + pad, 300).T)
predicted = {predict}(np.column_stack([x1.ravel(), x2.ravel()])).reshape(x1.shape)
for label, colour in zip(labels, colours):
    ax.contourf(x1, x2, predicted == label, [0.5, 1.5], colors=[colour], alpha=0.2)
positions = X"""
STRETCHES = """\
x = np.linspace(low - pad, high + pad, 400)
ax.scatter(x, np.zeros(len(x)), c=np.array(colours)[{predict}(x)], marker="|", s=900, alpha=0.2)
positions = np.column_stack([X, np.zeros(len(X))])"""
CONFUSION = """\
from sklearn.metrics import ConfusionMatrixDisplay

# No picture can hold all the inputs, so this one counts what each class is predicted as.
ConfusionMatrixDisplay.from_predictions(y{which}, {predict}(X{which}), labels=labels, ax=ax)
for axis in ax.xaxis, ax.yaxis:
    axis.set_ticklabels([" ".join(name.split()) for name in classes], parse_math=False)"""
CURVE = """\
x = np.linspace(low - pad, high + pad, 1000)
ax.plot(x, f(x), color=colours[0])"""
BAND = "\nax.fill_between(x[:, 0], f(x) - 2 * deviation(x), f(x) + 2 * deviation(x), alpha=0.2)"
TUBE = "\nax.fill_between(x[:, 0], f(x) - epsilon, f(x) + epsilon, alpha=0.2)"
UNDER_THE_CURVE = {"gp": BAND, "svr": TUBE}
SCORES = """\
# No picture can hold all the inputs, so this one shows f alone.
scores = [decision_values[y == label] for label in labels]
ax.hist(scores, bins=40, stacked=True, color=colours, label=[str(label) for label in labels])
for text, name in zip(ax.legend().get_texts(), classes):
    text.set(text=name, parse_math=False)
ax.set(xlabel="f(x)", ylabel="training points")"""
UNLABELLED_SCORES = """\
ax.hist(decision_values, bins=40, color=colours[0])
ax.set(xlabel="f(x)", ylabel="points")"""
AGAINST_Y = """\
ax.scatter(y, decision_values, color=ink, s=12)
ax.axline((y[0], y[0]), slope=1, color=colours[0])
if "X_test" in globals():
    ax.scatter(y_test, f(X_test), color=colours[1], s=12, label="test points")
    ax.legend()
ax.set(xlabel="actual", ylabel="predicted")"""


def _style(class_count: int) -> str:
    """The code that gives the pictures the lab's colours, and each class its label and marker."""
    count = max(class_count, 2)
    colours = [LIGHT[key] for key in CLASS_COLOURS[:count]]
    labels = [-1, 1] if count == 2 else list(range(count))
    lines = [f"ink, soft = {LIGHT['ink']!r}, {LIGHT['soft']!r}", f"colours = {colours!r}"]
    if class_count:
        lines.append(f"labels, markers = {labels!r}, {MARKERS[:count]!r}")
    return "\n".join(lines)


def _picture(trained: Trained[Any], code: Code) -> tuple[str, str]:
    """A heading, and the code under it. As in the lab, an unfinished boundary is dotted."""
    points, picture = trained.points, learner_of(trained.settings).picture
    has_tests = len(points.data.y_test) > 0
    if trained.fit.regions and not points.in_sight:
        which = "_test" if has_tests else ""
        return "The confusion matrix", CONFUSION.format(predict=code.predict, which=which)
    if trained.fit.regions:
        model = (STRETCHES if points.on_line else REGIONS).format(predict=code.predict)
        return "The regions", PLOT.format(framed="X", model=model, points=CLASSES)
    if not points.in_sight:
        by_classes = {0: AGAINST_Y, 1: UNLABELLED_SCORES}
        return "The values of f", by_classes.get(len(points.data.classes), SCORES)
    if picture == "curve":
        model = CURVE + UNDER_THE_CURVE.get(trained.settings["learner"], "")
        framed = "np.vstack([X, X_test])" if has_tests else "X"
        return "The curve", PLOT.format(framed=framed, model=model, points=NUMBERS)
    heading, levels, lines = "The boundary", [trained.fit.threshold or 0], '"-"'
    if picture == "component":
        heading = "Where the component is 0"
    elif trained.fit.has_margin:
        heading, levels, lines = "The boundary and the margin", [-1, 0, 1], '["--", "-", "--"]'
    elif trained.fit.convergence != "finished":
        heading, lines = "Where training stopped, short of the optimum", '":"'
    elif learner_of(trained.settings).gives_log_odds:
        heading = "The boundary, and where the probability is 10, 30, 70 and 90%"
        dashed = {round(level, 4): ":" for level in PROBABILITY_LEVELS} | {levels[0]: "-"}
        levels = sorted(dashed)
        lines = repr([dashed[level] for level in levels])
    model = (GRAPH if points.on_line else CONTOURS).format(f=code.f, levels=levels, lines=lines)
    return heading, PLOT.format(framed="X", model=model, points=CLASSES)


def picture_code(trained: Trained[Any], code: Code) -> dict[str, str]:
    """The section that draws the model which `code` leaves, under its heading."""
    heading, drawing = _picture(trained, code)
    return {heading: FIGURE.format(style=_style(len(trained.points.data.classes)), drawing=drawing)}
