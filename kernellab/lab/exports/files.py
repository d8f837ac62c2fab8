"""The three files that the page exports, for any learner."""

import json
from typing import Any

import numpy as np

from kernellab.core.support.arrays import Array
from kernellab.lab.jobs import Job
from kernellab.lab.runs import Trained
from kernellab.lab.session import Session, learner_of
from kernellab.lab.spreadsheet import write_csv
from kernellab.lab.wire import Settings

PLOT = """\
import matplotlib.pyplot as plt

low, high = X.min(axis=0), X.max(axis=0)
pad = np.where(high > low, 0.1 * (high - low), 1.0)
{model}
for label, marker, colour in (-1, "o", "#2563c9"), (1, "^", "#e0730f"):
    ax.scatter(*spots[y == label].T, marker=marker, color=colour, s=18, label=str(label))
for text, name in zip(ax.legend().get_texts(), classes):
    text.set(text=name, parse_math=False)
for axis, name in zip((ax.xaxis, ax.yaxis), [*columns, "f(x)"]):
    axis.set_label_text(" ".join(name.split()), parse_math=False)
plt.show()"""
CONTOURS = """\
x1, x2 = np.meshgrid(*np.linspace(low - pad, high + pad, 100).T)
f = model.decision_function(np.column_stack([x1.ravel(), x2.ravel()])).reshape(x1.shape)

fig, ax = plt.subplots()
if np.ptp(f) > 1e-3:  # a constant f has no boundary
    ax.contour(x1, x2, f, {levels}, colors="#1b2230", linestyles={lines})
spots = X"""
GRAPH = """\
x = np.linspace(low - pad, high + pad, 400)

fig, ax = plt.subplots()
ax.plot(x, model.decision_function(x), color="#1b2230")
ax.hlines({levels}, x.min(), x.max(), colors="#5b6474", linestyles={lines}, linewidths=1)
spots = np.column_stack([X, np.zeros(len(X))])"""


def csv(session: Session, settings: Settings) -> Job[str]:
    """Every point in the user's units. Test points have no id and no α."""
    trained, learner = (yield from session.trained(settings)), learner_of(settings)
    fit, points, data = trained.fit, trained.points, trained.points.data

    def columns(X: Array, y: Array, f: Array) -> list[list[object]]:
        return [
            [*x, data.classes[label > 0], int(label), value, data.classes[value > 0]]
            for x, label, value in zip(X.tolist(), y.tolist(), f.tolist(), strict=True)
        ]

    marks = ["no", *(mark.exported for mark in learner.marks)]
    weights = zip(points.ids.tolist(), np.abs(fit.weights).tolist(), fit.roles, strict=True)
    rows = [
        ["train", point, *row, alpha, marks[role]]
        for row, (point, alpha, role) in zip(
            columns(data.X, data.y, fit.values), weights, strict=True
        )
    ]
    test = columns(data.X_test, data.y_test, fit.f(points.X_test))
    rows += [["test", "", *row, "", ""] for row in test]
    marked = learner.marked.lower().replace(" ", "_")
    outcome = ["class", "label", "decision_value", "predicted", "alpha", marked]
    header = ["set", "id", *data.axes, *outcome][: None if learner.marks else -1]
    return write_csv(header, (row[: len(header)] for row in rows))


def script(session: Session, settings: Settings) -> Job[str]:
    code = learner_of(settings).code((yield from session.trained(settings)))
    model, *rest = code.sections.items()
    parts = [f'"""{code.title}."""', model[1], *(f"# {heading}.\n{text}" for heading, text in rest)]
    return "\n\n".join(parts) + "\n"


def _picture(trained: Trained[Any]) -> dict[str, str]:
    """The last section of a notebook. As in the lab, an unfinished boundary is dotted."""
    heading, levels, lines = "The boundary", [0], '"-"'
    if trained.fit.has_margin:
        heading, levels, lines = "The boundary and the margin", [-1, 0, 1], '["--", "-", "--"]'
    elif trained.fit.standing != "finished":
        heading, lines = "Where training stopped, short of the optimum", '":"'
    model = (GRAPH if trained.points.on_line else CONTOURS).format(levels=levels, lines=lines)
    return {heading: PLOT.format(model=model)}


def notebook(session: Session, settings: Settings) -> Job[str]:
    """The script's sections as cells in nbformat 4.5, and then a picture."""
    trained = yield from session.trained(settings)
    title, sections = learner_of(settings).code(trained)
    cells: list[dict[str, object]] = []

    def add(kind: str, source: str, **fields: object) -> None:
        cell = {"id": f"cell-{len(cells)}", "cell_type": kind, "metadata": {}}
        cells.append(cell | fields | {"source": source.splitlines(keepends=True)})

    ours = "kernellab, " * ("\nfrom kernellab" in next(iter(sections.values())))
    add("markdown", f"# {title}\n\nThis notebook needs {ours}scikit-learn and matplotlib.")
    for heading, code in (sections | _picture(trained)).items():
        add("markdown", f"## {heading}")
        add("code", code.strip(), execution_count=None, outputs=[])
    metadata = {
        "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
        "language_info": {"name": "python"},
    }
    document = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(document, indent=1) + "\n"
