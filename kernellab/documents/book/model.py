"""What the book is made of. Print and the web both set this, so they have the same numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from kernellab.course.prose import Prose
from kernellab.documents.model import Options, Picture, Text


@dataclass(frozen=True)
class Figure:
    """A step's stage as a picture. The picture's own caption has the readings and any credit."""

    number: str
    picture: Picture
    caption: Prose
    live: str  # the fragment of the lab's link to the step, or "" for a teacher's own picture


@dataclass(frozen=True)
class Aside:
    """Set apart from the running text, under a label such as "Result 2.1"."""

    role: Literal["derivation", "result", "warning"]
    label: str
    prose: Prose
    title: str = ""


@dataclass(frozen=True)
class Exercise:
    """A prediction or a problem. Its `answer` is folded on the web, and at the back in print.

    `sequel` is the part of the chapter that explains what happens. It is folded with the answer on
    the web, and starts the next page in print.
    """

    role: Literal["Question", "Problem"]
    number: str
    title: str
    body: Sequence["Block"]
    answer: Sequence["Block"]
    sequel: Sequence["Block"] = ()


Block = Text | Options | Picture | Figure | Aside | Exercise


@dataclass(frozen=True)
class Section:
    id: str  # unique in its chapter
    number: str  # those that close a chapter have none
    title: str
    body: Sequence[Block]
    is_optional: bool = False


@dataclass(frozen=True)
class Chapter:
    id: str
    number: str
    title: str
    part: str
    goal: Prose
    sections: Sequence[Section]


@dataclass(frozen=True)
class Definition:
    """An entry of the glossary, and the section that teaches it."""

    term: str
    symbol: Prose
    prose: Prose
    notes: Sequence[Text]
    chapter: str  # its id
    section: str  # its id
    section_number: str


@dataclass(frozen=True)
class Formula:
    title: str
    prose: Prose


@dataclass(frozen=True)
class FormulaGroup:
    """One chapter's part of the formula sheet."""

    number: str
    title: str
    formulas: Sequence[Formula]


@dataclass(frozen=True)
class BackMatter:
    formulas: Sequence[FormulaGroup]
    glossary: Sequence[Definition]
    references: Sequence[Prose]


@dataclass(frozen=True)
class Book:
    title: str
    subtitle: str
    preface: Prose
    chapters: Sequence[Chapter]
    back: BackMatter
    paper: str = "a4"  # or "letter"
    site: str = ""  # the published lab's address, if figures are to link to it
