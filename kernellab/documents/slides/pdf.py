"""Sets a deck as a PDF with Typst, which also turns drawings into pixels for the PPTX."""

from typing import Any

from kernellab.documents.pictures import qr_code
from kernellab.documents.slides import layout
from kernellab.documents.slides.model import Deck
from kernellab.documents.typesetter import compiler_for


def as_pdf(deck: Deck) -> bytes:
    links = {slide.link for slide in deck.slides if slide.link and deck.has_codes}
    codes = {link: qr_code(link) for link in sorted(links)}
    data = {"deck": deck, "frames": layout.FRAMES, "codes": codes}
    output: Any = compiler_for(data, "slides.typ").compile(format="pdf")
    return output


def as_png(svg: str, width: float, pixels_per_inch: float) -> bytes:
    """Return the drawing, `width` inches wide."""
    data = {"svg": svg, "width": width}
    output: Any = compiler_for(data, "picture.typ").compile(format="png", ppi=pixels_per_inch)
    return output
