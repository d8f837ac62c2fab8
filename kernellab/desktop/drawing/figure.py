"""The panels side by side, or one alone, with one legend and the readouts."""

from matplotlib.figure import Figure

from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.desktop.drawing import style
from kernellab.desktop.drawing.evaluation import draw_predictions, draw_roc
from kernellab.desktop.drawing.feature_space import draw_feature_space
from kernellab.desktop.drawing.input_space import (
    draw_input_space,
    field_over,
    frame,
    what_is_unseen,
)
from kernellab.desktop.drawing.marks import Entries, add_legend, legend_columns
from kernellab.lab.jobs import finish
from kernellab.lab.picture.captions import describe_model, notices, scale_warning
from kernellab.lab.picture.lifting import choose_lift, flat_axes, has_lift
from kernellab.lab.picture.rasters import too_fine
from kernellab.lab.picture.snapshot import readings
from kernellab.lab.readouts import SIZES, name_held_out
from kernellab.lab.runs import Refused, Trained
from kernellab.lab.session import Outcome, insist, learner_of

COLUMN = 4.15  # inches
GRAPH_COLUMN = 6.6  # of a fitted curve or a gallery that stands alone
TALL = 3.6
SHAPE = COLUMN / TALL  # the input panel's width over its height
LEFT, STRIDE = 0.75, 4.8  # where the first column starts, and how much further the next
TITLES = {
    "input": "Input space",
    "feature": "Feature space",
    "predictions": "Predicted against actual",
    "roc": "ROC curve",
    "precision": "Precision against recall",
}


def _of_the_pair(run: Outcome, detail: str) -> str:
    """With many classes, a readout's detail tells the shown pair from the whole model."""
    return f" ({detail})" if run.points.pair and detail else ""


def _summary(run: Outcome, f: Array | None) -> list[str]:
    """Sentences on the model, for under the input panel."""
    sentences = [f"{describe_model(run.settings, run.points)}."]
    if isinstance(run, Trained):
        values = finish(readings(run))
        sentences += [
            f"{name_held_out(readout.label, run.settings)}: "
            f"{values[name]['text']}{_of_the_pair(run, values[name]['detail'])}."
            for name, readout in learner_of(run.settings).readouts.items()
            if readout.short and name not in SIZES and values[name]["value"] is not None
        ]
        unseen = [] if f is None else too_fine(f, frame(run.points, SHAPE), run)
        sentences += [notice["text"] for notice in notices(run) + unseen]
    return [*sentences, what_is_unseen(run.points), scale_warning(run), run.points.data.credit]


def _in_place_of_a_lift(run: Outcome) -> str:
    if isinstance(run, Refused):
        return str(run.error)
    return " ".join(notice["text"] for notice in notices(run))


def _why_no_view(run: Outcome) -> str:
    """Why the page has no feature panel for this run, or "" if it has one."""
    learner = learner_of(run.settings)
    if not learner.views:
        return f"{learner.label} has no view of feature space. Draw its input space."
    if learner.picture == "curve" and not run.points.in_sight:
        return "A number over many inputs has no view of feature space. Draw its input space."
    if isinstance(run, Trained) and not learner.can_lift(run.two_class):
        return (
            "A fitted curve can be lifted only where φ of one input has at most two coordinates "
            "that vary. Use a linear kernel, or a polynomial of degree 2."
        )
    return ""


def _panels(run: Outcome, asked: str | None) -> list[str]:
    """The names of the panels to draw: the one that is asked for, or else those of the page."""
    no_view = _why_no_view(run)
    if no_view and asked == "feature":
        raise InputError(no_view, "panel")
    if asked:
        return ["roc", "precision"] if asked == "roc" else [asked]
    if isinstance(run, Trained) and not (run.points.has_classes or run.points.in_sight):
        return ["input", "predictions"]
    return ["input"] if no_view else ["input", "feature"]


def draw_figure(run: Outcome, test_points: bool = True, panel: str | None = None) -> Figure:
    """Return the figure of a run, with the page's panels or with `panel` alone."""
    panels = _panels(run, panel)
    panel = panels[0] if len(panels) == 1 else None
    is_broad = run.points.is_gallery or not run.points.has_classes
    column = GRAPH_COLUMN if panel == "input" and is_broad else COLUMN
    starts = {name: LEFT + k * STRIDE for k, name in enumerate(panels)}
    is_pca = learner_of(run.settings).picture == "component"
    lifts = "feature" in starts
    view = choose_lift(run) if lifts and isinstance(run, Trained) and has_lift(run) else None
    f = field_over(run, frame(run.points, SHAPE)) if "input" in starts else None
    note = [view.note] if view else []
    captions = [_summary(run, f) + note] if panel else [_summary(run, f), note]
    lines = [style.wrap(caption, column, 8) for caption in captions]
    rows = max(map(len, lines))
    foot = (0.35 if panel else 0.2) + 0.16 * rows
    width, height = 0.4 + STRIDE * len(starts) + column - COLUMN, foot + 5.0
    figure = Figure(figsize=(width, height))

    def box(x: float, y: float, wide: float, tall: float) -> tuple[float, float, float, float]:
        return x / width, y / height, wide / width, tall / height

    entries: Entries = []
    drop = 0.1 if panel else 0.0  # a narrower legend has more rows
    if x := starts.get("input"):
        flat = figure.add_axes(box(x, foot + 0.95, column, TALL))
        entries += draw_input_space(flat, run, SHAPE, test_points, f=f)
        drop += 0.07 * flat.get_xlabel().count("\n")
    for name in (name for name in starts if name not in ("input", "feature")):
        left = starts[name] + 0.4 * (name == "predictions")  # for its longer ticks
        square, trained = figure.add_axes(box(left, foot + 0.95, TALL, TALL)), insist(run)
        if name == "predictions":
            entries += draw_predictions(square, trained, test_points)
        else:
            entries += draw_roc(square, trained, trained.fit.threshold, name == "precision")
    if (x := starts.get("feature")) and view and isinstance(run, Trained):
        if flat_axes(view, run.points):
            inset = 0.15 * is_pca  # for its longer ticks
            lifted = figure.add_axes(box(x + inset, foot + 0.95, COLUMN - inset, TALL))
        else:
            lifted = figure.add_axes(box(x - 0.25, foot + 0.5, 4.35, 4.35), projection="3d")
        entries += draw_feature_space(lifted, view, run)
    elif x:
        problem = "\n".join(style.wrap(_in_place_of_a_lift(run), COLUMN - 0.6, 10))
        look = style.literal(10, style.MUTED, ha="center", va="center", linespacing=1.5)
        figure.text((x + COLUMN / 2) / width, (foot + 2.75) / height, problem, **look)

    names = [name for _, name in entries]
    if entries := [entries[names.index(name)] for name in dict.fromkeys(names)]:
        add_legend(
            figure,
            entries,
            loc="center",
            bbox_to_anchor=(0.5, (foot + 0.28 - drop) / height),
            ncols=legend_columns(entries, width - 0.3),
        )
    for (name, x), caption in zip(starts.items(), lines, strict=True):
        title = "Component space" if name == "feature" and is_pca else TITLES[name]
        figure.text(x / width, 1 - 0.32 / height, title, **style.literal(11, weight="bold"))
        for row, line in enumerate(caption, 1):
            y = 0.24 + 0.16 * (rows - row)
            figure.text(x / width, y / height, line, **style.literal(8, style.MUTED))
    return figure
