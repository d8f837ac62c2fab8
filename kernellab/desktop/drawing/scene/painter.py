"""A scene's axes, marks and table as matplotlib artists."""

from typing import Any, TypeVar

import numpy as np
from matplotlib import patches
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.colors import to_rgba, to_rgba_array
from matplotlib.path import Path
from matplotlib.transforms import Bbox

from kernellab.core.support.arrays import Array
from kernellab.desktop.drawing import style
from kernellab.desktop.drawing.scene import layout
from kernellab.desktop.drawing.scene.layout import AXIS_TEXT, Frame, Rectangle
from kernellab.scene.data import PathMark, RasterMark, ScenePanel, SceneTable, SymbolMark, TextMark
from kernellab.scene.palette import CLASS_COLOURS, CLASS_SHAPES, LIGHT
from kernellab.scene.pen import CIRCLE

A = TypeVar("A", bound=Artist)

SHAPES = [
    np.array([*corners, corners[0]] if corners else CIRCLE[::3])
    for corners in CLASS_SHAPES.values()
]
SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)])
OUTLINES = {"frame": [SQUARE], "cross": [SQUARE[[0, 2]], SQUARE[[1, 3]]]}
ALIGNMENTS = {"start": "left", "middle": "center", "end": "right"}
BACKING = {"facecolor": "white", "alpha": 0.7, "linewidth": 0, "pad": 0.5}
LABEL_SCALE = 0.88  # matplotlib's font is wider than the page's
MAX_OBSTACLES = 60  # in a larger crowd, a label cannot avoid every point


def _cropped(polygons: list[Array], box: Bbox) -> list[Array]:
    """Cut quadrilaterals to the box. A rasteriser would fill all of a half-plane first."""
    cropped = (
        np.asarray(Path(one).clip_to_bbox(box).vertices) if len(one) == 4 else one
        for one in polygons
    )
    return [one for one in cropped if len(one)]


def _shades(mark: RasterMark, values: Array) -> Array:
    """Return the colour and opacity of each node, as the page's Raster.jsx does."""
    size, keys = np.abs(values), ["soft", mark["colour"]]
    choice: Any = values > 0
    opacity: Any = np.minimum(size, 1) * (0.85 if mark["shading"] == "heat" else 1)
    if mark["shading"] == "classes":
        keys, choice, opacity = [*CLASS_COLOURS], np.maximum(values, 0), 0.2 * (values >= 0)
    elif mark["shading"] == "cells":
        keys, opacity = ["bad", mark["colour"]], 0.42 * size
    elif mark["shading"] in ("sides", "margin"):
        keys, step = [*CLASS_COLOURS], 0.1 * (size >= 1) * (mark["shading"] == "margin")
        opacity = 0.06 + 0.05 * np.minimum(size, 3) + step
    colours = to_rgba_array([LIGHT[key] for key in keys])[choice.astype(int)]
    colours[..., 3] = opacity
    return colours


class Painter:
    """Draws on axes that are measured in ems, each `em` points long. Later marks lie on top."""

    def __init__(self, ax: Axes, em: float) -> None:
        self.ax, self.em = ax, em
        self._clip: patches.Rectangle | None = None
        self._part, self._layer = "", 0

    def _keep(self, artist: A) -> A:
        self._layer += 1
        artist.set(zorder=self._layer, gid=self._part or None)
        if self._clip:
            artist.set_clip_path(self._clip)
        return artist

    def _stroke(self, weight: float, dashed: bool = False) -> dict[str, Any]:
        dashes = (0, (4.8 / weight, 2.8 / weight)) if dashed and weight else "solid"
        return {"linewidth": weight * self.em / 8, "linestyle": dashes}

    def _lines(
        self, lines: Any, edge: Any, weight: float, face: Any = "none", dashed: bool = False
    ) -> None:
        if len(lines):
            path = Path.make_compound_path(*(Path(line) for line in lines))
            look = {"edgecolor": edge, "facecolor": face, "joinstyle": "round"}
            patch = patches.PathPatch(path, **look | self._stroke(weight, dashed))
            self._keep(self.ax.add_artist(patch))

    def _write(
        self, at: Any, text: str, size: float, colour: str = "ink", room: float = 1e9, **look: Any
    ) -> None:
        """Write text, smaller than `size` if it would be wider than `room`."""
        if text:
            size *= min(1, room / self._width(text, size, look.get("weight", "normal")))
            look = {"ha": "center", "va": "center_baseline", "clip_on": False} | look
            look = style.literal(size * self.em, LIGHT[colour], **look)
            self._keep(self.ax.text(at[0], at[1], text, **look))

    def _width(self, text: str, size: float, weight: str) -> float:
        return 72 * style.text_width(text, size * self.em, weight) / self.em or 1e-9

    def _draw_axes(self, panel: ScenePanel, frame: Frame) -> None:
        left, top, width, height = frame.rectangle
        middle, bottom = left + width / 2, top + height
        if panel["framed"]:
            self._lines([(left, top) + (SQUARE + 1) / 2 * (width, height)], LIGHT["line"], 0.8)
        above = middle, top - 1 - panel["pad"][3]
        self._write(above, panel["title"], 1, room=width + 2, weight="bold")
        if not panel["axes"]:
            return
        ticks, rulings = [], []
        for value, text in layout.ticks_of(panel, "x", frame.box, max(2, round(width / 5.85))):
            x = frame.place((value, frame.box[2]))[0, 0]
            self._write((x, bottom + 0.9), text, 0.83, "soft")
            ticks.append([(x, bottom), (x, bottom + 0.3)])
            rulings.append([(x, bottom), (x, top)])
        for value, text in layout.ticks_of(panel, "y", frame.box, 5):
            y = frame.place((frame.box[0], value))[0, 1]
            self._write((left - 0.45, y), text, 0.83, "soft", ha="right")
            ticks.append([(left, y), (left - 0.3, y)])
            rulings.append([(left, y), (left + width, y)])
        self._lines(ticks, LIGHT["soft"], 0.55)
        self._lines(rulings if panel["grid"] else [], LIGHT["line"], 0.55)
        self._write((middle, bottom + 2.1), panel["axes"][0], AXIS_TEXT, room=width)
        beside = left - 1.2 - layout.tick_width(panel), top + height / 2
        self._write(beside, panel["axes"][1], AXIS_TEXT, room=height, rotation=90, va="center")

    def _draw_path(self, mark: PathMark, places: Array) -> None:
        colour, lines = LIGHT[mark["colour"]], np.split(places, np.cumsum(mark["lengths"])[:-1])
        heads = []
        for line in lines if mark.get("arrow") else []:
            if length := float(np.hypot(*(line[1] - line[0]))):
                back = (line[0] - line[1]) * min(0.85 / length, 1)
                aside = 0.42 * back[::-1] * (1, -1)
                heads.append(line[1] + np.array([0 * back, back + aside, back - aside]))
                line[1] += back
        edge, face = to_rgba(colour, mark.get("opacity", 1)), to_rgba(colour, mark.get("fill", 0))
        if self._clip and mark.get("fill") and not mark["weight"]:
            lines = _cropped(lines, self._clip.get_bbox().padded(1))
        self._lines(lines, edge, mark["weight"], face, mark.get("dashed", False))
        self._lines(heads, colour, 0, colour)

    def _draw_symbols(self, mark: SymbolMark, places: Array) -> None:
        symbol, scale = mark["symbol"], mark["size"] * np.array([1, -1])
        colour, opacity = LIGHT[mark["colour"]], mark.get("opacity", 1)
        if "classes" in mark:  # outlined, so that a photocopy keeps the paler classes
            for k in np.unique(mark["classes"]).tolist():
                shapes = places[mark["classes"] == k, None] + 0.9 * scale * SHAPES[k]
                face = to_rgba(LIGHT[CLASS_COLOURS[k]], opacity)
                self._lines(shapes, to_rgba(LIGHT["ink"], opacity), 0.6 * mark["size"], face)
        elif symbol == "dot":
            self._lines(places[:, None] + scale * SHAPES[0], colour, 0, to_rgba(colour, opacity))
        elif not mark.get("only_lit"):
            places = places[[mark["chosen"]]] if "chosen" in mark else places
            lines = [at + scale * line for at in places for line in OUTLINES.get(symbol, [CIRCLE])]
            self._lines(lines, colour, 0.95, dashed=symbol == "dashed ring")

    def _draw_raster(self, mark: RasterMark, corners: Array) -> None:
        values = mark["values"].reshape(-1, mark["columns"])
        left, bottom, right, top = corners.ravel()
        rows, columns = values.shape
        step = np.array([(right - left) / columns, (top - bottom) / rows])
        xs = left + (np.arange(columns) + 0.5) * step[0]
        ys = bottom + (np.arange(rows) + 0.5) * step[1]
        if mark["shading"] == "cells":
            cells = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 1, 2) + SQUARE * step / 2
            shades = _shades(mark, values).reshape(-1, 4)
            look: dict[str, Any] = {"facecolors": shades, "edgecolors": LIGHT["line"]}
            self._keep(self.ax.add_collection(PolyCollection([*cells], linewidths=0.5, **look)))
        elif mark["shading"] != "none":
            smoothing = "nearest" if mark["shading"] == "image" else "bilinear"
            place: Any = {"extent": (left, right, bottom, top), "origin": "lower", "aspect": "auto"}
            self._keep(self.ax.imshow(_shades(mark, values), interpolation=smoothing, **place))
        edges = [-1.0, 1.0] if mark["shading"] == "margin" else []
        for levels, colour, weight, dashed in (
            (edges, "soft", 0.67, True),
            (mark["levels"], mark["colour"], mark["weight"], mark.get("dashed", False)),
        ):
            if crossed := sorted(level for level in levels if values.min() < level < values.max()):
                look = {f"{key}s": [value] for key, value in self._stroke(weight, dashed).items()}
                self._keep(self.ax.contour(xs, ys, values, crossed, colors=LIGHT[colour], **look))

    def _draw_texts(
        self, mark: TextMark, frame: Frame, bounds: Rectangle, taken: list[Any]
    ) -> None:
        size = mark["size"] * (LABEL_SCALE if "movable" in mark else 1)
        weight = "bold" if mark["bold"] else "normal"
        offsets = np.reshape(mark.get("by", np.zeros(len(mark["xy"]))), (-1, 2))
        look: dict[str, Any] = {"weight": weight, "ha": ALIGNMENTS[mark.get("align", "middle")]}
        if "angle" in mark:
            look |= {"rotation": mark["angle"], "va": "center"}
        if "fit" in mark:
            wide, tall = mark["fit"] * frame.scale
            longest = max(self._width(text, 1, weight) for text in mark["texts"])
            size = min(size, 1, wide / (longest + 0.3), 0.7 * tall)
        for at, by, text in zip(frame.place(mark["xy"]), offsets, mark["texts"], strict=True):
            if "movable" in mark:
                half = np.array([self._width(text, size, weight) / 2 + 0.1, 0.55 * size])
                middle = layout.place_label(at, by, half, bounds, taken)
                taken.append([*middle, *half])
                self._write(middle, text, size, mark["colour"], bbox=BACKING, **look)
            else:
                self._write(at + by * (1, -1), text, size, mark["colour"], **look)

    def draw_panel(self, panel: ScenePanel, frame: Frame, room: Rectangle) -> None:
        self._clip, self._part = None, ""
        self._draw_axes(panel, frame)
        if panel["framed"]:
            left, top, width, height = frame.rectangle
            self._clip = patches.Rectangle((left, top), width, height, transform=self.ax.transData)
        taken = [
            [*at, mark["size"], mark["size"]]
            for mark in panel["marks"]
            if mark["kind"] == "symbols" and mark["symbol"] in ("class", "dot")
            if len(mark["xy"]) <= 2 * MAX_OBSTACLES
            for at in frame.place(mark["xy"])
        ]
        for mark in panel["marks"]:
            self._part = mark["parts"].rpartition(" ")[2]
            places = frame.place(mark["xy"], mark.get("by", (0, 0)))
            if mark["kind"] == "path":
                self._draw_path(mark, places)
            elif mark["kind"] == "symbols":
                self._draw_symbols(mark, places)
            elif mark["kind"] == "raster":
                self._draw_raster(mark, places)
            else:
                bounds = frame.rectangle if panel["framed"] or panel["axes"] else room
                self._draw_texts(mark, frame, bounds, taken)

    def draw_table(self, table: SceneTable, room: Rectangle) -> None:
        body = [[cell.replace("\n", ", ") for cell in row["cells"]] for row in table["rows"]]
        rows = [table["head"], *body]
        widths = 1 + np.max([[self._width(text, 1, "bold") for text in row] for row in rows], 0)
        size, step = min(1, room.width / widths.sum()), min(2, room.height / (len(rows) + 1))
        xs = room.left + (np.cumsum(widths) - widths / 2) * room.width / widths.sum()
        top = room.top + (room.height - step * len(rows)) / 2
        self._write((room.left + room.width / 2, top), table["title"], 1, weight="bold")
        for k, row in enumerate(rows):
            self._part, y = table["rows"][k - 1]["part"] if k else "", top + (k + 1) * step
            for x, text in zip(xs, row, strict=True):
                self._write((x, y), text, size, weight="normal" if k else "bold")
            rule = [(room.left, y + step / 2), (room.left + room.width, y + step / 2)]
            self._lines([rule], LIGHT["line" if k else "soft"], 0.55)
