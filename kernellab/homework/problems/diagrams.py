"""A problem's diagram as SVG, for the page, the question banks and print.

It is not a scene, because Python draws those with matplotlib, and a bank is made in the browser.
"""

from collections.abc import Iterator

from kernellab.homework.markup import Html, tag
from kernellab.homework.problems.base import Diagram
from kernellab.scene.palette import LIGHT

REACH = 3.8  # of the paper, from the origin
UNIT = 36  # pixels
Point = tuple[float, float]

# For each class, and 0 for none: its key in the palette, its outline in pixels, and its name.
SYMBOLS = {
    -1: ("negative", "m-7,0a7,7 0 1 0 14,0a7,7 0 1 0-14,0", "a blue circle"),
    0: ("ink", "m-5,-5h10v10h-10z", "a square"),
    1: ("positive", "m0,-9l8,14h-16z", "an orange triangle"),
}


def level_line(diagram: Diagram, f: int) -> list[Point]:
    """Return where the line w·x + b = f meets the edges of the paper, from left to right."""
    (a, b), level, edges = map(float, diagram.w), float(f - diagram.b), (-REACH, REACH)
    meetings = [(x, (level - a * x) / b) for x in edges if b]
    meetings += [((level - b * y) / a, y) for y in edges if a]
    return sorted(point for point in meetings if max(map(abs, point)) <= REACH + 1e-9)


def _pixels(x: float, y: float) -> Point:
    return round((x + REACH + 0.7) * UNIT, 1), round((REACH + 0.1 - y) * UNIT, 1)


def _line(start: Point, end: Point, colour: str, width: float = 1, **look: str) -> Html:
    path = "M{},{}L{},{}".format(*_pixels(*start), *_pixels(*end))
    return tag("path", d=path, stroke=colour, stroke_width=width, **look)


def _label(middle: Point, text: str, colour: str, size: int) -> Html:
    x, y = _pixels(*middle)
    return tag("text", text, x=x, y=y, dy=".35em", font_size=size, fill=colour)


def _elements(diagram: Diagram, colours: dict[str, str]) -> Iterator[Html]:
    for k in (-3, -2, -1, 1, 2, 3, 0):  # the axes go on top of the grid
        colour, edge = colours["line" if k else "soft"], -REACH - 0.32
        yield _line((k, -REACH), (k, REACH), colour)
        yield _line((-REACH, k), (REACH, k), colour)
        for middle in (k, edge), (edge, k):
            yield _label(middle, str(k).replace("-", "−"), colours["soft"], 12)
    for f, (key, _, _) in SYMBOLS.items():
        if diagram.w and (ends := level_line(diagram, f)):
            width, dashes = (1.5, "6 4") if f else (2, "none")
            yield _line(ends[0], ends[-1], colours[key], width, stroke_dasharray=dashes)
    for at, label, _ in diagram.dots:
        (key, outline, _), (x, y) = SYMBOLS[label], _pixels(*map(float, at))
        yield tag("path", d=f"M{x},{y}{outline}", fill=colours[key])
    for (across, up), _, name in diagram.dots:
        yield _label((across + 0.36, up + 0.36), name, colours["ink"], 16)


def as_svg(diagram: Diagram, colours: dict[str, str] = LIGHT) -> str:
    size = round((2 * REACH + 0.8) * UNIT)
    paper = tag("rect", width=size, height=size, fill=colours["paper"])
    box = {"width": size, "height": size, "viewBox": f"0 0 {size} {size}"}
    lettering = {"font_family": "sans-serif", "text_anchor": "middle"}
    elements = paper, _elements(diagram, colours)
    return str(tag("svg", elements, xmlns="http://www.w3.org/2000/svg", **box, **lettering))


def in_words(diagram: Diagram) -> str:
    """Return the diagram's alternative text."""
    dots = (f"point {name}, {SYMBOLS[y][2]} at ({x}, {z})" for (x, z), y, name in diagram.dots)
    lines = " A solid line is the decision boundary, and dashed lines are the margin’s edges."
    return f"On squared paper: {'; '.join(dots)}.{lines if diagram.w else ''}"
