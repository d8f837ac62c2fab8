"""The scene that a figure fills in: its panels, readings, remarks and widgets."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

import numpy as np

from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.scene.data import (
    DrawnScene,
    Limits,
    ScenePad,
    ScenePanel,
    SceneReading,
    SceneRow,
    SceneTable,
    SceneTextBox,
)
from kernellab.scene.layout import Group, column, describe_layout, row
from kernellab.scene.numbers import number
from kernellab.scene.palette import Tone
from kernellab.scene.pen import Pen, SceneState, cell_box
from kernellab.scene.wording import Notation, describe_panels, reworded

Ticks = Mapping[float, str]

SQUARE = (1, 1)  # as a panel's `aspect`
NEARLY_SQUARE = (1, 1.4)
NARROW_PAPER, WIDE_PAPER = (3.3, 2.6), (6.5, 2.5)  # in inches
KEY_WIDTH = 24  # in ems: that of a phone


def _powers_of_ten(low: float, high: float) -> Ticks:
    first, last = math.ceil(math.log10(low) - 1e-9), math.floor(math.log10(high) + 1e-9)
    return {10.0**k: number(10.0**k) for k in range(first, last + 1, (last - first) // 7 + 1)}


class Scene:
    """A picture in the making, for a step that shows some of the parts and offers some controls."""

    def __init__(
        self, tones: Mapping[str, Tone], show: Sequence[str], controls: Collection[str] = ()
    ) -> None:
        self._state = SceneState(tones, show, controls, {})
        self._pens: list[Pen] = []
        self._heights: dict[int, float] = {}
        self._blank: set[int] = set()  # the panels of hidden parts
        self._layouts: list[Pen | Group] = []
        self._readings: dict[str, SceneReading] = {}
        self._remarks: dict[str, str] = {}
        self._widgets: dict[str, Any] = {}
        self.is_compact = False  # True if several panels need no more height on a phone than one
        self.paper: tuple[float, float] | None = None  # inches, if the usual size does not suit

    def shows(self, *parts: str) -> bool:
        """Return whether the step shows any of these parts."""
        if unknown := {*parts} - self._state.tones.keys():
            raise KeyError(f"The figure declares no part {unknown}.")
        return any(part in self._state.show for part in parts)

    def offers(self, setting: str) -> bool:
        """Return whether the student may change this setting."""
        return setting in self._state.controls

    def panel(
        self,
        box: Sequence[float],
        axes: Sequence[str] = (),
        title: str = "",
        *,
        equal: bool = False,
        aspect: tuple[float, float] | None = None,
        log: str = "",
        x_ticks: Ticks | None = None,
        y_ticks: Ticks | None = None,
        grid: bool = False,
        framed: bool = True,
        pad: Limits = (0, 0, 0, 0),
        part: str = "",
    ) -> Pen:
        """Add a panel that shows `box` (left, right, bottom, top), and return a pen for it.

        `axes` names the two axes; without it there are no ticks. `equal` keeps lengths and angles
        true, by showing more than the box. `aspect` is the range of its width, for a height
        of 1. `log` names the logarithmic axes, such as "x". A panel that is not `framed` has no
        outline and cuts nothing off, and `pad` leaves ems round it for text. The panel of a `part`
        is left blank while the step hides that part, and takes no room on a narrow screen.
        """
        limits, ticks = [float(side) for side in box], {}
        for k, (axis, given) in enumerate((("x", x_ticks), ("y", y_ticks))):
            scale: Callable[[float], float] = math.log10 if axis in log else float
            ends = limits[2 * k : 2 * k + 2]
            if given is None and axis in log:
                given = _powers_of_ten(*ends)
            if given is not None:
                ticks[axis] = [(scale(value), text) for value, text in given.items()]
            limits[2 * k : 2 * k + 2] = map(scale, ends)
        left, right, bottom, top = limits
        if not (0 < right - left < math.inf and 0 < top - bottom < math.inf):
            raise InputError("These numbers are too large or too small to draw.")
        is_shown = not part or self.shows(part)
        panel: ScenePanel = {
            "box": (left, right, bottom, top),
            "title": title if is_shown else "",
            "axes": [*axes] if is_shown else [],
            "ticks": ticks,
            "grid": grid,
            "equal": equal,
            "framed": framed and is_shown,
            "pad": pad,
            "marks": [],
            "handles": [],
        }
        if aspect:
            panel["aspect"] = aspect
        if not is_shown:
            self._blank.add(len(self._pens))
        self._pens.append(pen := Pen(self._state, panel, len(self._pens), log))
        return pen.part(part) if part else pen

    def strip(self, box: Sequence[float], height: float, pad: Limits = (0, 0, 0, 0)) -> Pen:
        """Add a panel with no frame, `height` ems tall. It goes under the others."""
        pen = self.panel(box, framed=False, pad=pad)
        self._heights[pen.index] = height
        return pen

    def key(self, *entries: tuple[str, str, str | int]) -> None:
        """Add a legend. Each entry is a part, its name, and "line", "dashed" or a class."""
        rows: list[list[tuple[str, str, str | int, float]]] = [[]]
        for part, name, sample in entries:
            # A name of one letter needs extra space, or it seems to belong to the next sample.
            width = 0.62 * max(len(name), 3) + (3.2 if isinstance(sample, str) else 2)
            if rows[-1] and sum(entry[3] for entry in rows[-1]) + width > KEY_WIDTH:
                rows.append([])
            rows[-1].append((part, name, sample, width))
        strip = self.strip((-1, 1, 0.5 - len(rows), 0.5), 1.6 * len(rows))
        for k, entries_in_row in enumerate(rows):
            # Everything hangs from the middle of the row, by offsets in ems.
            middle, x = (0, -k), 0.5 - sum(entry[3] for entry in entries_in_row) / 2
            for part, name, sample, width in entries_in_row:
                pen, reach = strip.part(part), 1.6 if isinstance(sample, str) else 0.5
                if isinstance(sample, str):
                    ends = [(x, 0), (x + reach, 0)]
                    pen.line([middle, middle], 1.8, dashed=sample == "dashed", by=ends)
                else:
                    pen.points(middle, sample, by=(x, 0))
                pen.text(middle, name, (x + reach + 0.5, 0), align="start", bold=True)
                x += width

    def matrix(self, values: Array, title: str, part: str, square: bool = False) -> Pen:
        """Add a panel for the cells of `values`, with its rows and columns numbered from 1."""
        rows, columns = values.shape
        box, pad = cell_box(rows, columns), (1.3, 0.2, 0.2, 1.2)
        aspect = (columns / rows, columns / rows) if square else None
        pen = self.panel(box, title=title, aspect=aspect, framed=False, pad=pad, part=part)
        names = [str(k + 1) for k in range(max(rows, columns))]
        pen.soft.text([(j, 0.5) for j in range(columns)], names[:columns], (0, 0.7), bold=True)
        pen.soft.text([(-0.5, -i) for i in range(rows)], names[:rows], (-0.7, 0), bold=True)
        return pen

    def arrange(self, layout: Pen | Group, narrow: Pen | Group | None = None) -> None:
        """Place the panels with `row` and `column`. Without this call they make one row."""
        self._layouts = [layout] if narrow is None else [layout, narrow]

    def reading(
        self,
        part: str,
        label: str,
        value: float | str | None,
        style: Callable[[float], str] = number,
    ) -> None:
        """Show a number, or some text, under the picture. None reads as "none"."""
        if not self.shows(part):
            return
        if isinstance(value, str) or value is None:
            text, value = value or "none", None
        else:
            text, value = "infinite" if value == math.inf else style(value), float(value)
        self._readings[part] = {"part": part, "label": label, "text": text, "value": value}

    def remark(self, part: str, text: str) -> None:
        """Show a sentence that answers what the student has done."""
        if self.shows(part) and text:
            self._remarks[part] = text

    def table(self, title: str, head: Sequence[str], rows: Sequence[SceneRow]) -> None:
        """Set a table of text beside the picture. Each row takes the colour of its part."""
        self._widgets["table"] = SceneTable(title=title, head=[*head], rows=[*rows])

    def text_box(
        self, setting: str, text: str, suggestions: Sequence[str], error: InputError | None
    ) -> None:
        """Let the student type a setting. If the step does not offer it, raise any `error`."""
        if self.offers(setting):
            self._widgets["text_box"] = SceneTextBox(
                setting=setting,
                text=text,
                suggestions=[*suggestions],
                error=str(error or ""),
                position=getattr(error, "position", None),
            )
        elif error:
            raise InputError(str(error), setting)

    def drawing_pad(self, setting: str, example: Array) -> None:
        """Let the student draw a setting, if the step offers it, on pixels like `example`'s."""
        if self.offers(setting):
            self._widgets["drawing_pad"] = ScenePad(setting=setting, example=example.tolist())

    def moved(self, handle: str, place: Sequence[float]) -> dict[str, Any]:
        """Return the setting that a handle changes, and its value with the handle at `place`."""
        if handle not in self._state.rules:
            return {}
        setting, rule = self._state.rules[handle]
        return {setting: rule(np.array(place, dtype=float))}

    def finish(self, description: str, notation: Notation | None = None) -> DrawnScene:
        """Return the scene as plain data. All its text goes through `notation`."""
        pictures = [pen for pen in self._pens if pen.index not in self._heights]
        strips = [pen for pen in self._pens if pen.index in self._heights]
        shown = [pen for pen in pictures if pen.index not in self._blank] or pictures
        layouts = self._layouts or [row(*pictures)]
        if len(shown) < len(pictures):
            layouts = [layouts[0], row(*shown)]
        layout, *narrow = (describe_layout(column(one, *strips), self._heights) for one in layouts)
        panels, show = [pen.panel for pen in self._pens], self._state.show
        is_wide = len(pictures) > 1 or "table" in self._widgets
        width, height = WIDE_PAPER if is_wide else NARROW_PAPER
        drawn: DrawnScene = {
            "description": description,
            "details": describe_panels(panels),
            "panels": panels,
            "layout": layout,
            "is_split": len(shown) > 1 and not self.is_compact,
            "paper": self.paper or (width, height + sum(self._heights.values()) / 12),
            "readings": [self._readings[part] for part in show if part in self._readings],
            "remarks": [self._remarks[part] for part in show if part in self._remarks],
        }
        drawn.update(self._widgets | ({"narrow": narrow[0]} if narrow else {}))  # type: ignore[typeddict-item]
        return reworded(drawn, notation) if notation else drawn
