"""How a class answered: the report's bars for each question, as one picture."""

from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from kernellab.desktop.drawing import style
from kernellab.desktop.drawing.marks import add_legend
from kernellab.homework.grading.report.tallies import Bar, Tally
from kernellab.lab.formats import plural

WIDTH, LABELS, ROW, HEAD, FOOT = 7.5, 2.9, 0.36, 0.75, 0.55  # inches
MAX_BARS = 10
OTHER = "#aab1be"


def _fewer(bars: list[Bar]) -> list[Bar]:
    """Code can be wrong in many ways. The rarest share a bar."""
    if len(bars) <= MAX_BARS:
        return bars
    rest = bars[MAX_BARS - 1 :]
    count, right = sum(bar.answers for bar in rest), sum(bar.right for bar in rest)
    return [
        *bars[: MAX_BARS - 1],
        Bar(label=f"{len(rest)} other answers", answers=count, right=right),
    ]


def _draw_bars(ax: Axes, bars: list[Bar]) -> None:
    rows, right = range(len(bars)), [bar.right for bar in bars]
    counts = [bar.answers for bar in bars]
    ax.barh(rows, counts, 0.62, color=OTHER)
    ax.barh(rows, right, 0.62, color=style.GREEN)
    for row, bar in enumerate(bars):
        mixed = f" ({bar.right:,} right)" * (0 < bar.right < bar.answers)
        text = f"  {bar.answers:,}{mixed}{' ✓' * (0 < bar.right == bar.answers)}"
        ax.text(bar.answers, row, text, **style.literal(va="center"))
    labels = []
    for bar in bars:
        lines = style.wrap(bar.label, LABELS - 0.45, 8.5)
        labels.append("\n".join(lines[:2]) + "…" * (len(lines) > 2))
    ax.set_yticks(rows, labels, **style.literal(8.5))
    ax.set(xticks=[], xlim=(0, 1.3 * max(counts)), ylim=(len(bars) - 0.5, -0.5))
    ax.tick_params(length=0)
    ax.spines[["top", "right", "bottom"]].set_visible(False)
    ax.spines["left"].set_color(style.RULE)


def draw_class_chart(charts: Sequence[Tally]) -> Figure:
    """Return a figure with a bar chart for each question, from `tally_answers`."""
    groups = [_fewer(chart.bars) for chart in charts]
    height = FOOT + sum(HEAD + ROW * len(bars) for bars in groups)
    figure, top = Figure(figsize=(WIDTH, height)), height
    for chart, bars in zip(charts, groups, strict=True):
        title = style.one_line(chart.asked.title, 64)
        right = "a poll" if chart.asked.is_poll else f"{chart.right:,} right"
        tally = f"{plural(len(chart.responses), 'answer')}, {right}"
        figure.text(0.04, (top - 0.42) / height, title, **style.literal(11, weight="bold"))
        figure.text(0.04, (top - 0.62) / height, tally, **style.literal(8.5, style.MUTED))
        top -= HEAD + ROW * len(bars)
        box = (LABELS / WIDTH, top / height, 0.97 - LABELS / WIDTH, ROW * len(bars) / height)
        _draw_bars(figure.add_axes(box), bars)
    keys = (style.GREEN, "Right on their own data"), (OTHER, "Wrong, or not marked")
    add_legend(figure, [(Patch(color=c), name) for c, name in keys], loc="lower center", ncols=2)
    return figure
