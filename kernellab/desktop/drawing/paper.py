"""Text and pictures that flow down printed pages. Lengths are in inches, from the top left."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from kernellab.desktop.drawing import style

PAPERS = {"a4": (210 / 25.4, 297 / 25.4), "letter": (8.5, 11.0)}
MARGIN = 0.75
LEADING = 1.42 / 72  # inches of line for each point of type


class Document:
    """`y` is how far down the last page the content reaches. x is measured from `left`."""

    def __init__(self, paper: str) -> None:
        self.size = PAPERS[paper]
        self.left, self.width = MARGIN, self.size[0] - 2 * MARGIN
        self.pages: list[Figure] = []
        self.y = MARGIN
        self._footer = ""

    @property
    def room(self) -> float:
        return self.size[1] - MARGIN - self.y

    def new_page(self, footer: str | None = None) -> None:
        self.pages.append(Figure(figsize=self.size))
        self.y, self._footer = MARGIN, footer or self._footer
        foot = self.size[1] - MARGIN + 0.3
        self.put(0, foot, self._footer, 7.5, style.MUTED)
        self.put(self.width, foot, str(len(self.pages)), 7.5, style.MUTED, ha="right")

    def need(self, height: float) -> None:
        """Turn the page unless this much fits."""
        if height > self.room + 1e-9:
            self.new_page()

    @contextmanager
    def column(self, x: float, width: float) -> Iterator[None]:
        """Write down a part of the page, and come back to its top. It must fit on this page."""
        whole = self.left, self.width, self.y
        self.left, self.width = self.left + x, width
        yield
        self.left, self.width, self.y = whole

    def place(self, x: float, y: float) -> tuple[float, float]:
        """In matplotlib's figure coordinates."""
        return (self.left + x) / self.size[0], 1 - y / self.size[1]

    def put(
        self, x: float, y: float, text: str, size: float, colour: str = style.INK, **look: Any
    ) -> None:
        """One line with its baseline at y."""
        self.pages[-1].text(*self.place(x, y), text, **style.literal(size, colour, **look))

    def fill(self, x: float, y: float, outline: Path, colour: str, label: str) -> None:
        """An outline, drawn in inches upwards from an origin that goes at (x, y)."""
        page = self.pages[-1]
        to_page = Affine2D().translate(self.left + x, self.size[1] - y) + page.dpi_scale_trans
        look: dict[str, Any] = {"facecolor": colour, "linewidth": 0, "snap": False}
        page.add_artist(PathPatch(outline, transform=to_page, label=label, **look))

    def write(
        self,
        text: str,
        size: float = 10,
        colour: str = style.INK,
        weight: str = "normal",
        indent: float = 0,
        bullet: str = "",
        after: float = 0.08,
    ) -> None:
        """Paragraphs, parted by blank lines. The bullet hangs in the indent."""
        for paragraph in text.split("\n\n"):
            lines = style.wrap(paragraph, self.width - indent, size, weight)
            for line in lines:
                self.need(size * LEADING)
                self.y += size * LEADING
                baseline = self.y - size * LEADING / 4
                self.put(indent, baseline, line, size, colour, weight=weight)
                if bullet:
                    self.put(0, baseline, bullet, size * 1.2, colour)
                    bullet = ""
            self.y += after * bool(lines)

    def heading(self, text: str, above: float = 0.5) -> None:
        """A heading stays on the same page as the first `above` inches of what it heads."""
        self.need(0.36 + above)
        self.y += 0.1
        self.write(text, 10.5, weight="bold", after=0.05)

    def rule(self, start: float = 0, end: float | None = None, colour: str = style.RULE) -> None:
        (left, y), (right, _) = self.place(start, self.y), self.place(end or self.width, self.y)
        self.pages[-1].add_artist(Line2D([left, right], [y, y], color=colour, linewidth=0.6))

    def axes(self, x: float, y: float, width: float, height: float) -> Axes:
        corner = self.place(x, y + height)
        return self.pages[-1].add_axes((*corner, width / self.size[0], height / self.size[1]))
