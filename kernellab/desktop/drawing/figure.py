"""Both panels side by side, with one legend and the readouts."""

from matplotlib.figure import Figure

from kernellab.core.support.arrays import Array
from kernellab.desktop.drawing import style
from kernellab.desktop.drawing.captions import describe_model, scale_warning
from kernellab.desktop.drawing.feature_space import draw_feature_space
from kernellab.desktop.drawing.input_space import draw_input_space, field_over, frame
from kernellab.desktop.drawing.marks import add_legend, legend_columns
from kernellab.lab.readouts import READOUTS, notices, readouts
from kernellab.lab.session import Trained
from kernellab.lab.snapshot import choose_lift, too_fine

WIDTH, COLUMN = 10.0, 4.15  # inches
SHAPE = COLUMN / 3.6  # the input panel's width over its height
LEFT, RIGHT = 0.75, 5.55  # where each column starts
QUOTED = ("support_vectors", "at_bound", "margin", "train_accuracy", "test_accuracy")


def _summary(trained: Trained, f: Array | None) -> list[str]:
    """Sentences on the model, for under the input panel."""
    sentences = [f"{describe_model(trained.settings)}."]
    if f is not None:
        values = readouts(trained)
        sentences += [
            f"{READOUTS[name].label}: {READOUTS[name].write(values[name])}."
            for name in QUOTED
            if values[name] is not None
        ]
        unseen = too_fine(f, frame(trained.points, SHAPE), trained)
        sentences += [notice["text"] for notice in notices(trained) + unseen]
    return [*sentences, scale_warning(trained.points), trained.points.data.credit]


def draw_figure(trained: Trained, test_points: bool = True) -> Figure:
    model, points = trained.model, trained.points
    view = choose_lift(trained) if model else None
    f = field_over(points, model, frame(points, SHAPE)) if model else None
    captions = [_summary(trained, f), view.note if view else ""]
    lines = [style.wrap(caption, COLUMN, 8) for caption in captions]
    foot = 0.2 + 0.16 * max(map(len, lines))
    height = foot + 5.0
    figure = Figure(figsize=(WIDTH, height))

    def box(x: float, y: float, width: float, tall: float) -> tuple[float, float, float, float]:
        return x / WIDTH, y / height, width / WIDTH, tall / height

    left = figure.add_axes(box(LEFT, foot + 0.95, COLUMN, 3.6))
    entries = draw_input_space(left, points, model, SHAPE, test_points, f=f)
    if model and view:
        right = figure.add_axes(box(RIGHT - 0.25, foot + 0.5, 4.35, 4.35), projection="3d")
        entries += draw_feature_space(right, view, model, points)
    else:
        problem = "\n".join(style.wrap(trained.problem, COLUMN - 0.6, 10))
        look = style.literal(10, style.MUTED, ha="center", va="center", linespacing=1.5)
        figure.text((RIGHT + COLUMN / 2) / WIDTH, (foot + 2.75) / height, problem, **look)

    place = (0.5, (foot + 0.28) / height)
    add_legend(
        figure,
        entries,
        loc="center",
        bbox_to_anchor=place,
        ncols=legend_columns(entries, WIDTH - 0.3),
    )
    for x, title, caption in zip(
        (LEFT, RIGHT), ("Input space", "Feature space"), lines, strict=True
    ):
        figure.text(x / WIDTH, 1 - 0.32 / height, title, **style.literal(11, weight="bold"))
        for row, line in enumerate(caption, 1):
            figure.text(
                x / WIDTH,
                (foot - 0.16 * row + 0.04) / height,
                line,
                **style.literal(8, style.MUTED),
            )
    return figure
