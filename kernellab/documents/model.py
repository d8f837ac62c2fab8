"""What a document is made of. It says what each thing is, and a template says how it looks.

A `str` is plain text, and `Prose` is a chapter's parsed text. Lengths are in inches.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from kernellab.course.prose import Prose


@dataclass(frozen=True)
class Heading:
    """A heading within a section. It has a bookmark, and stays with what follows it."""

    text: str
    number: str = ""


@dataclass(frozen=True)
class Text:
    """Paragraphs, lists and formulas. `lead` starts the first line, in bold."""

    prose: Prose
    lead: str = ""
    role: Literal["body", "note", "answer"] = "body"


@dataclass(frozen=True)
class Picture:
    """An SVG drawing. It shrinks if it has less room than its `width`."""

    svg: str
    width: float
    description: str  # for a reader who cannot see it
    caption: Sequence[str] = ()
    title: str = ""
    feedback: Sequence[str] = ()  # what a live figure says of its state, such as "Push harder."

    @property
    def aspect(self) -> float:
        """The drawing's width over its height."""
        width, height = re.findall(r'viewBox="\S+ \S+ (\S+) ([^"]+)"', self.svg)[0]
        return float(width) / float(height)


@dataclass(frozen=True)
class Box:
    """Set apart from the text: a formal result, something to do, or a warning."""

    role: Literal["result", "task", "warning"]
    title: str
    body: Sequence["Element"]


@dataclass(frozen=True)
class Option:
    """One answer to a question. Only a key gives its `reply`, or marks it as right."""

    text: Prose
    letter: str = ""
    reply: Prose | None = None
    is_right: bool = False


@dataclass(frozen=True)
class Options:
    options: Sequence[Option]
    lead: str = ""  # with one, the options follow it on a single line


@dataclass(frozen=True)
class Blank:
    """A short line on which to write an answer."""

    label: str
    unit: str = ""


@dataclass(frozen=True)
class Lines:
    """Ruled lines on which to write."""

    count: int


@dataclass(frozen=True)
class Space:
    """Room for working. On a one-page section, it also takes whatever room is left."""

    height: float
    label: str = ""


@dataclass(frozen=True)
class Columns:
    """Side by side, in rows. Columns whose width is None share what the others leave."""

    cells: Sequence[Sequence["Element"]]
    widths: Sequence[float | None]


@dataclass(frozen=True)
class Together:
    """Kept on one page, unless it is too long for that."""

    body: Sequence["Element"]


@dataclass(frozen=True)
class Table:
    rows: Sequence[Sequence[str]]


Element = (
    Heading | Text | Picture | Box | Options | Blank | Lines | Space | Columns | Together | Table
)


@dataclass(frozen=True)
class Section:
    """A titled run of pages, such as one handout or one chapter."""

    title: str
    footer: str
    body: Sequence[Element]
    subtitle: str = ""
    asks_name: bool = False  # whether it starts with lines for a name and a date
    corner: Picture | None = None  # beside the title
    fits_page: bool = False  # whether it may be set a little smaller, to fit one page
    starts_sheet: bool = False  # whether it starts on an odd page, and so never on another's back
    is_held_back: bool = False  # whether the teacher hands it out later than what precedes it


@dataclass(frozen=True)
class Document:
    title: str
    sections: Sequence[Section]
    paper: str = "a4"  # or "letter"
