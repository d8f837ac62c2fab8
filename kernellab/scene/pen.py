"""The marks that a figure can draw, and its handles. docs/writing-figures.md lists them."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypedDict, Unpack, cast

import numpy as np
from numpy.typing import ArrayLike

from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array, Indices
from kernellab.scene.data import Align, HandleLook, Limits, SceneMark, ScenePanel, Shading, Symbol
from kernellab.scene.numbers import largest, number, table_texts
from kernellab.scene.palette import CLASS_COLOURS, TONES, Tone

# From a handle's new place to its setting's new value: text, a number, or a list of numbers.
Rule = Callable[[Array], Any]

CIRCLE = np.column_stack([f(np.linspace(0, 2 * np.pi, 73)) for f in (np.cos, np.sin)])
CORNERS = [0, 2, 1, 2, 1, 3, 0, 3, 0, 2]  # a closed outline, from left, right, bottom and top


class Stroke(TypedDict, total=False):
    dashed: bool
    opacity: float
    by: ArrayLike


class TextStyle(TypedDict, total=False):
    size: float
    bold: bool


class SceneState(NamedTuple):
    """What all the pens of one scene share."""

    tones: Mapping[str, Tone]
    show: Collection[str]
    controls: Collection[str]
    rules: dict[str, tuple[str, Rule]]  # each handle's setting and rule


def point_radius(count: int) -> float:
    """Return the radius of each of `count` points, in ems. Points shrink in a crowd."""
    return min(0.48, 3.4 / math.sqrt(max(count, 1)))


@dataclass(frozen=True, slots=True)
class Pen:
    """Draws on one panel, in one colour. A place is (x, y), and most methods take many at once."""

    state: SceneState
    panel: ScenePanel
    index: int  # of the panel in its scene
    log: str = ""  # the axes that are logarithmic
    parts: tuple[str, ...] = ()
    colour: str = "ink"
    is_shown: bool = True

    def part(self, name: str) -> "Pen":
        """Return a pen in the part's colour, which draws only if the step shows that part."""
        colour = TONES[self.state.tones[name]]
        is_shown = self.is_shown and name in self.state.show
        parts = (*self.parts, name)
        return Pen(self.state, self.panel, self.index, self.log, parts, colour, is_shown)

    def coloured(self, colour: str) -> "Pen":
        """Return a pen for the same part in another tone, or in "soft", "line" or "paper"."""
        colour = TONES.get(cast(Tone, colour), colour)
        return Pen(self.state, self.panel, self.index, self.log, self.parts, colour, self.is_shown)

    def of_class(self, label: float) -> "Pen":
        """Return a pen in the colour of a class, which is −1 or +1, or else from 0 to 9."""
        return self.coloured(CLASS_COLOURS[max(int(label), 0)])

    @property
    def soft(self) -> "Pen":
        return self.coloured("soft")

    @property
    def box(self) -> Limits:
        """What the panel must show. With equal scales it may show more."""
        left, right, bottom, top = self.panel["box"]
        x = (10**left, 10**right) if "x" in self.log else (left, right)
        y = (10**bottom, 10**top) if "y" in self.log else (bottom, top)
        return *x, *y

    def _placed(self, places: ArrayLike) -> Array:
        """Return the places as rows, with the logarithm taken along any logarithmic axis."""
        rows = np.array(places, dtype=float, order="C").reshape(-1, 2)
        for axis in map("xy".index, self.log):
            rows[:, axis] = np.log10(np.maximum(rows[:, axis], 1e-300))
        return rows

    def _add(self, kind: str, places: ArrayLike, by: ArrayLike | None = None, **rest: Any) -> None:
        if not self.is_shown or not (xy := self._placed(places).ravel()).size:
            return
        if not math.isfinite(xy.sum()):
            raise InputError("These numbers are too large to draw.")
        mark = {"kind": kind, "parts": " ".join(self.parts), "colour": self.colour, "xy": xy}
        if by is not None:
            mark["by"] = np.add(np.zeros(np.shape(places)), by).ravel()
        self.panel["marks"].append(cast(SceneMark, mark | rest))

    def _path(self, places: ArrayLike, weight: float, **look: Any) -> None:
        if self.is_shown and (places := np.asarray(places)).size:
            length = places.shape[-2]
            lengths = np.full(places.size // (2 * length), length, dtype=np.int32)
            self._add("path", places, lengths=lengths, weight=float(weight), **look)

    def line(self, places: ArrayLike, weight: float = 1, **look: Unpack[Stroke]) -> None:
        """Join the places. An array of shape (lines, places, 2) draws several lines."""
        self._path(places, weight, **look)

    def lines(self, lines: Sequence[Array], weight: float = 1, **look: Unpack[Stroke]) -> None:
        """Draw several lines that have different numbers of places."""
        if lines:
            lengths = np.array([len(line) for line in lines], dtype=np.int32)
            self._add("path", np.concatenate(lines), lengths=lengths, weight=weight, **look)

    def segments(
        self, starts: ArrayLike, ends: ArrayLike, weight: float = 1, **look: Unpack[Stroke]
    ) -> None:
        """Join each start to its end. Either may be a single place."""
        self._path(np.stack(np.broadcast_arrays(starts, ends), axis=-2), weight, **look)

    def curve(
        self, xs: ArrayLike, ys: ArrayLike, weight: float = 1, **look: Unpack[Stroke]
    ) -> None:
        """Draw the graph of `ys` against `xs`, or one graph for each row of `ys`."""
        self._path(np.stack(np.broadcast_arrays(xs, ys), axis=-1), weight, **look)

    def horizontal(self, y: float, weight: float = 0.5, **look: Unpack[Stroke]) -> None:
        self.line([(x, y) for x in self.box[:2]], weight, **look)

    def vertical(self, x: float, weight: float = 0.5, **look: Unpack[Stroke]) -> None:
        self.line([(x, y) for y in self.box[2:]], weight, **look)

    def arrows(
        self, starts: ArrayLike, ends: ArrayLike, weight: float = 1.4, **look: Unpack[Stroke]
    ) -> None:
        places = np.stack(np.broadcast_arrays(starts, ends), axis=-2)
        self._path(places, weight, arrow=True, **look)

    def area(
        self, corners: ArrayLike, fill: float, weight: float = 0, **look: Unpack[Stroke]
    ) -> None:
        """Fill a polygon, or several, at the opacity `fill`."""
        self._path(corners, weight, fill=float(fill), **look)

    def band(self, xs: ArrayLike, low: ArrayLike, high: ArrayLike, fill: float = 0.13) -> None:
        """Fill the space between two curves."""
        xs, low, high = np.broadcast_arrays(xs, low, high)
        self.area(np.column_stack([np.append(xs, xs[::-1]), np.append(low, high[::-1])]), fill)

    def rectangles(
        self, boxes: ArrayLike, fill: float, weight: float = 0, **look: Unpack[Stroke]
    ) -> None:
        """Draw each box, given as left, right, bottom and top."""
        self.area(np.reshape(boxes, (-1, 4))[:, CORNERS].reshape(-1, 5, 2), fill, weight, **look)

    def squares(self, centres: ArrayLike, side: float, fill: float, weight: float = 0) -> None:
        """Draw squares whose side is in data units, such as the cells of a table."""
        boxes = np.repeat(centres, 2, axis=-1) + side * np.array([-0.5, 0.5, -0.5, 0.5])
        self.rectangles(boxes, fill, weight)

    def circles(
        self,
        centres: ArrayLike,
        radii: ArrayLike,
        fill: float = 0,
        weight: float = 1,
        **look: Unpack[Stroke],
    ) -> None:
        """Draw circles whose radii are in data units."""
        outlines = np.reshape(centres, (-1, 1, 2)) + np.reshape(radii, (-1, 1, 1)) * CIRCLE
        self.area(outlines, fill, weight, **look)

    def bars(self, xs: ArrayLike, heights: ArrayLike, width: float = 0.5, base: float = 0) -> None:
        """Draw a bar at each x, up or down from `base`."""
        xs, bases, heights = np.broadcast_arrays(xs, base, heights)
        sides = xs - width / 2, xs + width / 2, bases, bases + heights
        self.rectangles(np.stack(sides, axis=-1), 0.75)

    def stacked_bar(self, start: tuple[float, float], terms: ArrayLike) -> None:
        """Draw a sum as its terms laid end to end, to the right of `start`."""
        ends = start[0] + np.cumsum(np.append(0, terms))
        outline = [(ends[k], start[1]) for k in (0, -1, -1, 0)]
        self.area(outline, 1, by=[(0, -0.5), (0, -0.5), (0, 0.5), (0, 0.5)])
        joints = [[(end, start[1])] * 2 for end in ends.tolist()]
        self.coloured("paper").line(joints, 0.8, by=[(0, -0.5), (0, 0.5)])

    def _symbols(self, symbol: Symbol, places: ArrayLike, size: float, **rest: Any) -> None:
        self._add("symbols", places, symbol=symbol, size=float(size), **rest)

    def points(
        self,
        X: ArrayLike,
        labels: ArrayLike,
        size: float = 0,
        opacity: float = 1,
        by: ArrayLike | None = None,
    ) -> None:
        """Draw each point in the shape and colour of its class: −1 or +1, or else from 0 to 9."""
        classes = np.maximum(np.ravel(labels), 0).astype(np.int32)
        size = size or point_radius(len(classes))
        self._symbols("class", X, size, classes=classes, opacity=opacity, by=by)

    def dots(self, places: ArrayLike, size: float = 0.33, opacity: float = 1) -> None:
        """Mark places that have no class."""
        self._symbols("dot", places, size, opacity=opacity)

    def rings(self, X: Array, rows: Any, dashed: bool = False) -> None:
        """Mark `X[rows]` as support vectors. A ring never means anything else."""
        self._symbols("dashed ring" if dashed else "ring", X[rows], 1.9 * point_radius(len(X)))

    def crosses(self, X: Array, rows: Any, size: float = 0) -> None:
        """Mark `X[rows]` as mistakes, or as points that violate a constraint."""
        self._symbols("cross", X[rows], size or 1.55 * point_radius(len(X)))

    def frames(self, X: Array, rows: Any, only_lit: bool = False) -> None:
        """Mark `X[rows]` as chosen; with `only_lit`, only while a term points at the part."""
        self._symbols("frame", X[rows], 1.8 * point_radius(len(X)), only_lit=only_lit)

    def twins(self, X: Array, row: int) -> None:
        """Frame the point under the pointer, or else `row`, in every panel that has twins."""
        self._symbols("frame", X, 1.8 * point_radius(len(X)), chosen=row)

    def _text(self, places: ArrayLike, texts: str | Sequence[str], **look: Any) -> None:
        texts = [texts] if isinstance(texts, str) else [*texts]
        defaults: dict[str, Any] = {"size": 1, "bold": False}
        self._add("text", places, texts=texts, **defaults | look)

    def label(
        self,
        places: ArrayLike,
        texts: str | Sequence[str],
        by: ArrayLike = (0, 0.7),
        **look: Unpack[TextStyle],
    ) -> None:
        """Name places. Each name stands `by` ems away, or on another side if that one is taken."""
        self._text(places, texts, by=by, movable=True, **{"bold": True, **look})

    def text(
        self,
        places: ArrayLike,
        texts: str | Sequence[str],
        by: ArrayLike | None = None,
        fit: tuple[float, float] | None = None,
        align: Align = "middle",
        angle: float = 0,
        **look: Unpack[TextStyle],
    ) -> None:
        """Write text that never moves. It shrinks to `fit`, a width and height in data units."""
        extras = ({"fit": fit} if fit else {}) | ({"angle": float(angle)} if angle else {})
        self._text(places, texts, by=by, align=align, **extras, **look)

    def _raster(self, values: ArrayLike, box: Sequence[float], **look: Any) -> None:
        if self.is_shown:
            flat = np.clip(values, -1e38, 1e38).astype(np.float32).ravel()
            look = {"shading": "none", "levels": [], "weight": 1} | look
            corners = [(box[0], box[2]), (box[1], box[3])]
            self._add("raster", corners, None, values=flat, columns=np.shape(values)[1], **look)

    def raster(
        self, values: ArrayLike, box: Sequence[float], shading: Shading, **look: Any
    ) -> None:
        """Shade a grid whose first row is the lowest, and whose outer nodes lie on `box`.

        "classes" tints each node by its class, from 0 to 9, and leaves a negative one blank.
        "heat" runs from grey at −1, through blank, to the pen's colour at +1.
        """
        rows, columns = np.shape(values)
        dx, dy = (box[1] - box[0]) / (columns - 1) / 2, (box[3] - box[2]) / (rows - 1) / 2
        self._raster(values, np.add(box, [-dx, dx, -dy, dy]).tolist(), shading=shading, **look)

    def contour(
        self,
        values: Array,
        box: Sequence[float],
        levels: Sequence[float] = (0,),
        weight: float = 1,
        dashed: bool = False,
    ) -> None:
        """Draw the lines along which a square grid of values equals each level."""
        self.raster(values, box, "none", levels=[*levels], weight=weight, dashed=dashed)

    def decision(self, values: Array, box: Sequence[float], margin: bool = False) -> None:
        """Draw a decision function on a square grid: its two sides, boundary and maybe margin."""
        shading: Shading = "margin" if margin else "sides"
        self.coloured("ink").raster(values, box, shading, levels=[0], weight=1.4)

    def image(self, pixels: Array, box: Sequence[float]) -> None:
        """Draw a small picture, top row first, whose pixels run from 0 (blank) to 1."""
        self._raster(pixels[::-1], box, shading="image")

    def cells(
        self,
        values: Array,
        texts: Sequence[str] | None = None,
        shades: tuple[float, float] | None = None,
    ) -> None:
        """Draw a heat map whose cell in row i and column j, from 0, is centred on (j, −i).

        `shades` holds the values that are blank and deepest; below the first, cells are red.
        `texts` takes the place of the numbers, row by row.
        """
        if not self.is_shown:
            return
        (rows, columns), (blank, deepest) = values.shape, shades or (0, largest(values))
        depths = np.clip((values[::-1] - blank) / (deepest - blank), -1, 1)
        self.coloured("purple")._raster(depths, cell_box(rows, columns), shading="cells")
        if texts := table_texts(values, deepest) if texts is None else texts:
            self.coloured("ink").text(cell_centres(rows, columns), texts, fit=(1, 1), size=1.1)

    def handle(
        self,
        setting: str,
        at: ArrayLike,
        label: str,
        rule: Rule = lambda place: place,
        *,
        step: float = 0,
        says: str = "",
        look: HandleLook = "knob",
        by: ArrayLike = (0, 0),
    ) -> None:
        """Add something to drag or to move by the arrow keys, if the step offers `setting`.

        `rule` turns a place into the setting's value. It is that of the scene in which the drag
        began. `step` is how far one key press goes, and `says` the value for a screen reader.
        """
        if not self.is_shown or setting not in self.state.controls:
            return
        name, is_log = f"{self.index} {label}", np.array([axis in self.log for axis in "xy"])
        self.state.rules[name] = (
            setting,
            lambda to: rule(np.where(is_log, 10 ** (to * is_log), to)),
        )
        (x, y), (dx, dy) = self._placed(at)[0].tolist(), np.asarray(by, dtype=float).tolist()
        self.panel["handles"].append(
            {
                "id": name,
                "look": look,
                "setting": setting,
                "label": label,
                "says": says or f"at {', '.join(map(number, np.ravel(at).tolist()))}",
                "parts": " ".join(self.parts),
                "colour": self.colour,
                "at": (x, y),
                "by": (dx, dy),
                "step": float(step),
            }
        )

    def cell_handle(
        self,
        setting: str,
        values: Array | Indices,
        cell: tuple[int, int],
        label: str,
        says: str = "",
        first: int = 1,
    ) -> None:
        """Outline one of the `cells`, and let another be chosen. `setting` counts from `first`."""

        def chosen(to: Array) -> Array:
            return first + np.clip(np.round([-to[1], to[0]]), 0, np.subtract(values.shape, 1))

        i, j = cell
        says = says or f"row {i + 1}, column {j + 1}: {number(values[i, j])}"
        self.squares((j, -i), 1, 0, 1.8)
        self.handle(setting, (j, -i), label, chosen, step=1, says=says, look="cells")


def cell_box(rows: int, columns: int) -> Limits:
    """Return the box that a heat map's cells fill."""
    return -0.5, columns - 0.5, 0.5 - rows, 0.5


def cell_centres(rows: int, columns: int) -> Array:
    """Return the middle of each of a heat map's cells, row by row."""
    i, j = np.divmod(np.arange(rows * columns, dtype=float), columns)
    return np.column_stack([j, -i])
