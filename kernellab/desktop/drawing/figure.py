"""Both panels side by side, with one legend and the readouts."""

from matplotlib.figure import Figure

from kernellab.core.support.arrays import Array
from kernellab.desktop.drawing import style
from kernellab.desktop.drawing.feature_space import NO_VIEW, draw_feature_space
from kernellab.desktop.drawing.input_space import draw_input_space, field_over, frame
from kernellab.desktop.drawing.marks import add_legend, legend_columns
from kernellab.lab.jobs import finish
from kernellab.lab.lifting import choose_lift, has_lift
from kernellab.lab.rasters import too_fine
from kernellab.lab.readouts import SIZES
from kernellab.lab.remarks import describe_model, notices, scale_warning
from kernellab.lab.runs import Refused, Trained
from kernellab.lab.session import Outcome, learner_of
from kernellab.lab.snapshot import readings

WIDTH, COLUMN = 10.0, 4.15  # inches
SHAPE = COLUMN / 3.6  # the input panel's width over its height
LEFT, RIGHT = 0.75, 5.55  # where each column starts


def _summary(run: Outcome, f: Array | None) -> list[str]:
    """Sentences on the model, for under the input panel."""
    sentences = [f"{describe_model(run.settings)}."]
    if isinstance(run, Trained):
        values = finish(readings(run))
        sentences += [
            f"{readout.label}: {values[name]['text']}."
            for name, readout in learner_of(run.settings).readouts.items()
            if readout.short and name not in SIZES and values[name]["value"] is not None
        ]
        unseen = [] if f is None else too_fine(f, frame(run.points, SHAPE), run)
        sentences += [notice["text"] for notice in notices(run) + unseen]
    return [*sentences, scale_warning(run), run.points.data.credit]


def _in_place_of_a_lift(run: Outcome) -> str:
    if isinstance(run, Refused):
        return str(run.error)
    if not learner_of(run.settings).views:
        return NO_VIEW
    return " ".join(notice["text"] for notice in notices(run))


def draw_figure(run: Outcome, test_points: bool = True) -> Figure:
    view = choose_lift(run) if isinstance(run, Trained) and has_lift(run) else None
    f = field_over(run, frame(run.points, SHAPE))
    captions = [_summary(run, f), view.note if view else ""]
    lines = [style.wrap(caption, COLUMN, 8) for caption in captions]
    foot = 0.2 + 0.16 * max(map(len, lines))
    height = foot + 5.0
    figure = Figure(figsize=(WIDTH, height))

    def box(x: float, y: float, width: float, tall: float) -> tuple[float, float, float, float]:
        return x / WIDTH, y / height, width / WIDTH, tall / height

    left = figure.add_axes(box(LEFT, foot + 0.95, COLUMN, 3.6))
    entries = draw_input_space(left, run, SHAPE, test_points, f=f)
    if view and isinstance(run, Trained):
        right = figure.add_axes(box(RIGHT - 0.25, foot + 0.5, 4.35, 4.35), projection="3d")
        entries += draw_feature_space(right, view, run)
    else:
        problem = "\n".join(style.wrap(_in_place_of_a_lift(run), COLUMN - 0.6, 10))
        look = style.literal(10, style.MUTED, ha="center", va="center", linespacing=1.5)
        figure.text((RIGHT + COLUMN / 2) / WIDTH, (foot + 2.75) / height, problem, **look)

    place = (0.5, (foot + 0.28 - 0.07 * left.get_xlabel().count("\n")) / height)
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
