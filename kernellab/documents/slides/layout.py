"""Places a slide's text and pictures, and continues on another slide what does not fit.

A PPTX file cannot measure its own text, so heights are estimated, a little generously.
"""

import math
import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kernellab.course.blocks import Span
from kernellab.course.plain import plain_prose
from kernellab.documents.slides.model import Frame, Paragraph, Slide

WIDTH, HEIGHT, MARGIN, GAP = 40 / 3, 7.5, 0.55, 0.3
TITLE = Frame(MARGIN, 0.25, 11.1, 0.95)
BODY = Frame(MARGIN, 1.3, WIDTH - 2 * MARGIN, 5.75)
COVER_TITLE, COVER_TEXT = Frame(0.9, 1.6, 8.3, 2.0), Frame(0.9, 3.9, 8.3, 2.6)
LINK, NUMBER = Frame(MARGIN, 7.05, 11.0, 0.3), Frame(11.8, 7.05, WIDTH - MARGIN - 11.8, 0.3)
CODE, COVER_CODE = Frame(WIDTH - MARGIN - 1.0, 0.2, 1.0, 1.0), Frame(9.7, 2.25, 3.0, 3.0)
FRAMES = {"title": TITLE, "cover_title": COVER_TITLE, "link": LINK, "number": NUMBER,
          "code": CODE, "cover_code": COVER_CODE}  # fmt: skip

SIZES, MIN_SIZE, CAPTION_SIZE, LABEL_SIZE = (28, 24, 22, 20), 12, 14, 17  # in points
TEXT_COLUMN, INDENT, LABEL_LINE = 5.5, 0.5, 0.29
PICTURE_HEIGHTS = 3.7, 2.9  # what a picture under the text should have room for, and must
WIDE = 1.75  # a picture of this shape, or wider, goes under the text
LETTER, LINE, SPACING = 0.5, 1.2, 0.5  # in ems: a letter's width, a line, and between paragraphs
TALL_MATHS = re.compile(r"\\(d?frac|sum|prod|int|max|min|binom|underbrace|overbrace)(?![a-z])")


def as_text(spans: Sequence[Span]) -> str:
    return plain_prose([{"kind": "paragraph", "spans": [*spans]}])


def _lines(paragraph: Paragraph, width: float, size: float) -> float:
    letters = max(int((width - INDENT * paragraph.level) * 72 / (size * LETTER)), 1)
    text = as_text(paragraph.spans)
    if paragraph.role != "formula":
        is_bold = paragraph.role in ("question", "answer", "code")
        return max(len(textwrap.wrap(text, max(int(letters * (0.92 if is_bold else 1)), 1))), 1)
    tex = str(paragraph.spans[0].get("text"))
    rows = max(tex.count(r"\\") + 1, math.ceil(len(text) / letters))
    return rows * (2.1 if TALL_MATHS.search(tex) else 1.2)


def text_height(text: Sequence[Paragraph], width: float, size: float) -> float:
    return sum(_lines(one, width, size) * LINE + SPACING for one in text) * size / 72


def _with_pictures(slide: Slide, area: Frame) -> Slide:
    """Make the pictures as large as the area allows, with the caption straight under them."""
    caption = [Paragraph(slide.caption)] if slide.caption else []
    below = text_height(caption, area.width, CAPTION_SIZE)
    above = LABEL_LINE * max(len(picture.title.splitlines()) for picture in slide.pictures)
    cell = area.width / len(slide.pictures)
    frames = []
    for k, picture in enumerate(slide.pictures):
        aspect = picture.aspect
        height = min(max(area.height - below - above, 1), (cell - 0.1) / aspect)
        left = area.left + k * cell + (cell - height * aspect) / 2
        frames.append(Frame(left, area.top + above, height * aspect, height))
    bottom = max(frame.top + frame.height for frame in frames) + 0.08
    under = Frame(area.left, bottom, area.width, below) if caption else None
    labels = [Frame(area.left + k * cell, area.top, cell, above) for k in range(len(frames))]
    return replace(
        slide, picture_frames=frames, label_frames=labels if above else (), caption_frame=under
    )


def _placed(slide: Slide, size: float, under: float) -> Slide | None:
    """Return the slide with its text at this size, or None if that does not fit.

    `under` is the least height for a picture under the text, or 0 for one beside it.
    """
    width = TEXT_COLUMN if slide.pictures and not under else BODY.width
    height = text_height(slide.text, width, size)
    slide = replace(slide, size=size, text_frame=replace(BODY, width=width))
    area = replace(BODY, left=BODY.left + width + GAP, width=BODY.width - width - GAP)
    if under:
        slide = replace(slide, text_frame=replace(BODY, height=height) if slide.text else None)
        area = replace(BODY, top=BODY.top + height, height=BODY.height - height)
        caption = text_height([Paragraph(slide.caption)], area.width, CAPTION_SIZE)
        height += under + caption * bool(slide.caption)
    if height > BODY.height and size > MIN_SIZE:
        return None
    return _with_pictures(slide, area) if slide.pictures else slide


def _is_wide(slide: Slide) -> bool:
    aspect = sum(picture.aspect for picture in slide.pictures)
    return aspect >= WIDE or bool(slide.pictures and not slide.text)


def _fitted(slide: Slide, sizes: Sequence[float], under: float = 0) -> Slide | None:
    usable = sizes[1 + bool(under) :] if slide.pictures else sizes
    return next(filter(None, (_placed(slide, size, under) for size in usable)), None)


def _passages(text: Sequence[Paragraph]) -> list[list[Paragraph]]:
    """Group the paragraphs, so that a formula or a list stays with the words that lead to it."""
    passages: list[list[Paragraph]] = []
    for one in text:
        follows_on = (
            one.role in ("formula", "code") or one.level or as_text(one.spans)[:1].islower()
        )
        if passages and (follows_on or passages[-1][-1].role == "answer"):
            passages[-1].append(one)
        else:
            passages.append([one])
    return passages


def arranged(slide: Slide) -> Iterator[Slide]:
    """Yield the slide with everything placed. Long text goes on over several, with one picture."""
    if slide.is_cover:
        yield replace(slide, text_frame=COVER_TEXT)
        return
    is_wide, pending = _is_wide(slide), _passages(slide.text) or [[]]
    while pending:
        for count in range(len(pending), 0, -1):
            part = replace(slide, text=[one for passage in pending[:count] for one in passage])
            if placed := _fitted(part, SIZES, PICTURE_HEIGHTS[0] * is_wide):
                break
        placed = (
            placed or _fitted(part, SIZES, PICTURE_HEIGHTS[1] * is_wide) or _fitted(part, SIZES)
        )
        if not placed and len(part.text) > 1 and part.text[0].role != "question":
            half = len(part.text) // 2
            pending[:1] = [pending[0][:half], pending[0][half:]]
            continue
        placed = placed or _fitted(part, range(SIZES[-1], MIN_SIZE - 1, -2))
        assert placed  # anything is accepted at the smallest size
        yield placed
        del pending[:count]
