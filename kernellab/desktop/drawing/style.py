"""The page's colours and marks, and text that is never read as mathematics."""

from collections.abc import Sequence
from functools import cache
from itertools import zip_longest
from typing import Any

from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.font_manager import FontProperties, fontManager
from matplotlib.textpath import text_to_path

from kernellab.scene.palette import LIGHT

BLUE, ORANGE = LIGHT["negative"], LIGHT["positive"]
INK, MUTED, RULE = LIGHT["ink"], LIGHT["soft"], LIGHT["line"]
GREEN, PURPLE, RED = LIGHT["good"], LIGHT["accent"], LIGHT["bad"]  # green is also a right answer
SMALLEST = 6  # points of type

BOUNDARY: dict[str, Any] = {"color": INK, "linewidth": 1.5, "linestyle": "solid"}
UNFINISHED = BOUNDARY | {"color": MUTED, "linestyle": (0, (1, 1.8))}
MARGIN: dict[str, Any] = {"color": MUTED, "linewidth": 0.8, "linestyle": (0, (4.5, 3))}
BAND: dict[str, Any] = {"color": BLUE, "alpha": 0.16, "linewidth": 0}  # round a fitted curve

# matplotlib's own font has no Chinese, Japanese or Korean. These fill in, where installed.
FALLBACK_FONTS = ("Noto Sans CJK JP", "Droid Sans Fallback", "Arial Unicode MS", "PingFang SC",
                  "Microsoft YaHei", "Malgun Gothic")  # fmt: skip


@cache
def _families() -> list[str]:
    installed = {font.name for font in fontManager.ttflist}
    return ["DejaVu Sans", *(name for name in FALLBACK_FONTS if name in installed)]


def literal(size: float = 9, colour: str = INK, **more: Any) -> dict[str, Any]:
    """Text properties under which a dollar sign is a dollar sign."""
    plain = {"parse_math": False, "usetex": False, "fontfamily": _families()}
    return plain | {"fontsize": size, "color": colour} | more


def one_line(text: str, limit: int | None = None) -> str:
    """The text without line breaks and control characters, cut short at the limit."""
    line = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    return line if limit is None or len(line) <= limit else line[: limit - 1] + "…"


def told_apart(names: Sequence[str], limit: int) -> list[str]:
    """Each name cut to the limit. Where two would then read the same, what they share goes."""
    lines = [one_line(name) for name in names]

    def shortened(line: str) -> str:
        alike = {other for other in lines if one_line(other, limit) == one_line(line, limit)}
        if len(alike) == 1:
            return one_line(line, limit)
        letters, head = enumerate(zip_longest(*alike)), limit // 3
        parting = next(place for place, column in letters if len({*column}) > 1)
        word = max(line.rfind(" ", 0, parting) + 1, parting - head)
        return one_line(f"{line[:head]}…{line[word:]}", limit)

    return [*map(shortened, lines)]


def text_width(line: str, size: float, weight: Any = "normal") -> float:
    """The width of a line of text, in inches."""
    font = FontProperties(family=_families(), size=size, weight=weight)
    return text_to_path.get_text_width_height_descent(line, font, ismath=False)[0] / 72


def wrap(
    text: str | Sequence[str], inches: float, size: float, weight: str = "normal"
) -> list[str]:
    """Lines that fit the width. Given phrases, it breaks between them where it can.

    matplotlib's own wrapping would read dollar signs as mathematics.
    """

    def fits(line: str) -> bool:
        return text_width(line, size, weight) <= inches

    def pieces(phrase: str) -> list[str]:
        if fits(phrase):
            return [phrase] if phrase else []
        if " " in phrase:
            return [piece for word in phrase.split() for piece in pieces(word)]
        parts = [""]
        for letter in phrase:
            if fits(parts[-1] + letter):
                parts[-1] += letter
            else:
                parts.append(letter)
        return parts

    lines: list[str] = []
    phrases = [text] if isinstance(text, str) else text
    for piece in (piece for phrase in phrases for piece in pieces(one_line(phrase))):
        if lines and fits(f"{lines[-1]} {piece}"):
            lines[-1] += f" {piece}"
        else:
            lines.append(piece)
    return lines


def name_axis(axis: Axis, name: str, inches: float, size: float = 9) -> None:
    """Label an axis, in two lines of smaller type if need be. A longer name loses its middle."""
    for size_used, max_lines in (size, 1), ((size + SMALLEST) / 2, 2), (SMALLEST, 2):
        lines = wrap(name, inches, size_used)
        if len(lines) <= max_lines:
            break
    else:
        lines = [f"{lines[0]}…", lines[-1]]  # units come last
    axis.set_label_text("\n".join(lines), **literal(size_used))


def name_axes(ax: Axes, names: Sequence[str], size: float = 9) -> None:
    ax.apply_aspect()
    for axis, name, pixels in zip((ax.xaxis, ax.yaxis), names, ax.bbox.size, strict=True):
        name_axis(axis, name, max(1, pixels / ax.figure.dpi), size)


def quieten(ax: Axes, size: float = 8) -> None:
    """A thin grey frame and small ticks, so that colour is left to the data."""
    for spine in ax.spines.values():
        spine.set(color=RULE, linewidth=0.8)
    ax.tick_params(color=RULE, labelcolor=MUTED, labelsize=size, length=3)


def finish_axes(ax: Axes, names: Sequence[str], ticks: int | None = 6) -> None:
    """Name both axes, and give them the usual frame and at most `ticks` round steps."""
    if ticks:
        ax.locator_params(nbins=ticks, steps=[1, 2, 5, 10])
    name_axes(ax, names)
    quieten(ax)


def new_axes(ax: Axes | None, size: tuple[float, float], **options: Any) -> Any:
    """`ax`, or else the axes of a new pyplot figure, which a notebook shows by itself."""
    if ax is not None:
        return ax
    import matplotlib.pyplot as plt

    return plt.figure(figsize=size, layout="constrained").add_subplot(**options)
