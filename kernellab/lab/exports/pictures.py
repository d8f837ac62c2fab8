"""The last section of a notebook: code that draws what the lab's input panel does."""

from typing import Any

from kernellab.lab.runs import Trained
from kernellab.lab.session import learner_of

PLOT = """\
import matplotlib.pyplot as plt

low, high = {framed}.min(axis=0), {framed}.max(axis=0)
pad = np.where(high > low, 0.1 * (high - low), 1.0)
{model}
{points}
for axis, name in zip((ax.xaxis, ax.yaxis), [*columns, "f(x)"]):
    axis.set_label_text(" ".join(name.split()), parse_math=False)
plt.show()"""
CLASSES = """\
for label, marker, colour in (-1, "o", "#2563c9"), (1, "^", "#e0730f"):
    ax.scatter(*spots[y == label].T, marker=marker, color=colour, s=18, label=str(label))
for text, name in zip(ax.legend().get_texts(), classes):
    text.set(text=name, parse_math=False)"""
NUMBERS = 'ax.scatter(X[:, 0], y, color="#1b2230", s=12)'
CONTOURS = """\
x1, x2 = np.meshgrid(*np.linspace(low - pad, high + pad, 100).T)
field = {f}(np.column_stack([x1.ravel(), x2.ravel()])).reshape(x1.shape)

fig, ax = plt.subplots()
if np.ptp(field) > 1e-3:  # a constant f has no boundary
    ax.contour(x1, x2, field, {levels}, colors="#1b2230", linestyles={lines})
spots = X"""
GRAPH = """\
x = np.linspace(low - pad, high + pad, 400)

fig, ax = plt.subplots()
ax.plot(x, {f}(x), color="#1b2230")
ax.hlines({levels}, x.min(), x.max(), colors="#5b6474", linestyles={lines}, linewidths=1)
spots = np.column_stack([X, np.zeros(len(X))])"""
CURVE = """\
x = np.linspace(low - pad, high + pad, 1000)

fig, ax = plt.subplots()
ax.plot(x, f(x), color="#2563c9")"""
BAND = "\nax.fill_between(x[:, 0], f(x) - 2 * deviation(x), f(x) + 2 * deviation(x), alpha=0.2)"
SCORES = """\
import matplotlib.pyplot as plt

# No picture can hold all the inputs, so this one shows f alone.
fig, ax = plt.subplots()
scores = [decision_values[y == label] for label in (-1, 1)]
ax.hist(scores, bins=40, stacked=True, color=["#2563c9", "#e0730f"], label=["-1", "1"])
for text, name in zip(ax.legend().get_texts(), classes):
    text.set(text=name, parse_math=False)
ax.set(xlabel="f(x)", ylabel="training points")
plt.show()"""
UNLABELLED_SCORES = """\
import matplotlib.pyplot as plt

fig, ax = plt.subplots()
ax.hist(decision_values, bins=40, color="#2563c9")
ax.set(xlabel="f(x)", ylabel="points")
plt.show()"""
AGAINST_Y = """\
import matplotlib.pyplot as plt

fig, ax = plt.subplots()
ax.scatter(y, decision_values, color="#1b2230", s=12)
ax.axline((y[0], y[0]), slope=1, color="#2563c9")
ax.set(xlabel="y", ylabel="f(x)")
plt.show()"""


def picture_code(trained: Trained[Any], f: str) -> dict[str, str]:
    """`f` is the function's name in the code. As in the lab, an unfinished boundary is dotted."""
    points, target = trained.points, learner_of(trained.settings).target
    if not points.in_sight:
        by_classes = {0: AGAINST_Y, 1: UNLABELLED_SCORES, 2: SCORES}
        return {"The values of f": by_classes[len(points.data.classes)]}
    if target == "numbers":
        model = CURVE + BAND * (trained.settings["learner"] == "gp")
        framed = "np.vstack([X, X_test])" if len(points.data.y_test) else "X"
        return {"The curve": PLOT.format(framed=framed, model=model, points=NUMBERS)}
    heading, levels, lines = "The boundary", [0], '"-"'
    if target == "none":
        heading = "Where the component is 0"
    elif trained.fit.has_margin:
        heading, levels, lines = "The boundary and the margin", [-1, 0, 1], '["--", "-", "--"]'
    elif trained.fit.standing != "finished":
        heading, lines = "Where training stopped, short of the optimum", '":"'
    model = (GRAPH if points.on_line else CONTOURS).format(f=f, levels=levels, lines=lines)
    return {heading: PLOT.format(framed="X", model=model, points=CLASSES)}
