"""What a deck is made of, whichever kind of file it becomes. Lengths are in inches."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from kernellab.course.blocks import Span
from kernellab.course.prose import Prose
from kernellab.documents.model import Picture

Role = Literal["body", "question", "answer", "formula", "code"]


@dataclass(frozen=True)
class Paragraph:
    """One paragraph, displayed formula or item of a list, as a slide program thinks of text."""

    spans: Sequence[Span]
    role: Role = "body"
    marker: str = ""  # what stands before an item: "•", a number or an option's letter
    level: int = 0  # the count of lists that it is in


@dataclass(frozen=True)
class Frame:
    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class Slide:
    title: str
    text: Sequence[Paragraph] = ()
    pictures: Sequence[Picture] = ()  # side by side; only a comparison has more than one
    caption: Sequence[Span] = ()
    notes: Sequence[str] = ()  # the speaker's, as plain paragraphs
    link: str = ""  # to the same step in the lab
    colours: Mapping[str, str] = field(default_factory=dict)  # of the parts that terms point at
    is_cover: bool = False
    # `layout.arranged` fills in the rest.
    size: float = 24  # of the text, in points
    text_frame: Frame | None = None
    picture_frames: Sequence[Frame] = ()
    label_frames: Sequence[Frame] = ()  # for the pictures' titles, in a comparison
    caption_frame: Frame | None = None


@dataclass(frozen=True)
class Deck:
    title: str
    slides: Sequence[Slide]
    has_codes: bool  # whether phones can reach the links, so that they are worth a QR code


def text_span(text: str) -> Span:
    return {"kind": "words", "text": text}


def paragraphs(prose: Prose, role: Role = "body", level: int = 0) -> Iterator[Paragraph]:
    """Yield the blocks as a flat run of paragraphs."""
    for block in prose:
        match block["kind"]:
            case "paragraph":
                yield Paragraph(block["spans"], role, level=level)
            case "formula":
                yield Paragraph([{"kind": "maths", "text": block["text"]}], "formula", level=level)
            case "listing":
                for line in block["text"].split("\n"):
                    yield Paragraph([{"kind": "code", "text": line or " "}], "code", level=level)
            case "bullets" | "numbers":
                for number, item in enumerate(block["items"], block["start"]):
                    marker = "•" if block["kind"] == "bullets" else str(number)
                    yield from list_item(marker, item, role, level)


def list_item(marker: str, item: Prose, role: Role = "body", level: int = 0) -> Iterator[Paragraph]:
    """Yield one item of a list, whose first paragraph has the marker."""
    for k, paragraph in enumerate(paragraphs(item, role, level + 1)):
        yield paragraph if k else replace(paragraph, marker=marker)


def in_line(prose: Prose) -> list[Span]:
    """Return all the blocks as the spans of one paragraph."""
    return [span for one in paragraphs(prose) for span in (text_span(" "), *one.spans)][1:]
