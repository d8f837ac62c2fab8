"""Writes a deck as a PPTX file, whose titles and text are placeholders that a teacher can edit."""

import copy
import io
import re
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import astuple, replace
from datetime import datetime
from typing import Any

import pptx
import segno
from PIL import Image
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Inches

from kernellab.course.blocks import Span
from kernellab.course.html import xml_safe
from kernellab.course.prose import walk
from kernellab.documents.slides import layout
from kernellab.documents.slides.model import Deck, Frame, Paragraph, Slide, text_span
from kernellab.documents.slides.office_text import DRAWING_2010, TextWriter
from kernellab.documents.slides.pdf import as_png
from kernellab.documents.typesetter import CREATOR
from kernellab.homework.lms.files import as_zip
from kernellab.scene.palette import LIGHT

COMPATIBILITY = "http://schemas.openxmlformats.org/markup-compatibility/2006"
PIXELS_PER_INCH = 144  # what a full-HD projector has
THEME = {"dk2": "soft", "lt2": "desk", "accent1": "accent", "accent2": "negative",
         "accent3": "positive", "accent4": "good", "accent5": "bad", "accent6": "soft",
         "hlink": "accent", "folHlink": "accent"}  # fmt: skip
SLIDE_NUMBER = 12  # the index of its placeholder


def _inches(frame: Frame) -> list[Inches]:
    return [Inches(length) for length in astuple(frame)]


def _move(shape: Any, frame: Frame) -> None:
    shape.left, shape.top, shape.width, shape.height = _inches(frame)


def _set(element: Any, path: str, **attributes: str) -> None:
    for found in element.xpath(path):
        found.attrib.update(attributes)


def _blank_presentation() -> Any:
    """Return python-pptx's own template, made wide and given our type, with two of its layouts."""
    presentation: Any = pptx.Presentation()
    presentation.slide_width, presentation.slide_height = map(Inches, (layout.WIDTH, layout.HEIGHT))
    presentation.element.sldSz.attrib.pop("type", None)
    master, (cover, _, *unused) = presentation.slide_master, presentation.slide_layouts
    for one in unused:
        presentation.slide_layouts.remove(one)
    date, footer = replace(layout.LINK, width=2), replace(layout.LINK, left=3, width=8)
    frames = layout.TITLE, layout.BODY, date, footer, layout.NUMBER
    for shape, frame in zip(master.placeholders, frames, strict=True):
        _move(shape, frame)
    _move(cover.placeholders[0], layout.COVER_TITLE)
    _move(cover.placeholders[1], layout.COVER_TEXT)
    _set(master.element, ".//a:bodyPr", lIns="0", rIns="0", tIns="0", bIns="0")
    _set(master.element, ".//p:titleStyle/a:lvl1pPr", algn="l")
    _set(master.element, ".//p:titleStyle//a:defRPr", sz="3000", b="1")
    _set(master.element, ".//p:titleStyle//a:schemeClr", val="accent1")
    _set(master.element, ".//p:bodyStyle/a:lvl1pPr/a:defRPr", sz="2400")
    _set(master.element, ".//p:bodyStyle//a:spcBef/a:spcPct", val="40000")
    _set(cover.element, ".//a:lvl1pPr", algn="l")
    title = cover.placeholders[0].element
    _set(title, ".//a:bodyPr", anchor="b")
    size = f'<a:lvl1pPr {nsdecls("a")}><a:defRPr sz="4400"/></a:lvl1pPr>'
    title.xpath(".//a:lstStyle")[0].append(parse_xml(size))
    for tint in cover.element.xpath(".//a:tint") + master.element.xpath(".//a:tint"):
        tint.getparent().remove(tint)
    theme = master.part.part_related_by(RELATIONSHIP_TYPE.THEME)
    xml = theme.blob.decode().replace('<a:latin typeface="Calibri"', '<a:latin typeface="Arial"')
    for slot, colour in THEME.items():
        value = f'<a:srgbClr val="{LIGHT[colour][1:]}"'
        xml = re.sub(rf'(?<=<a:{slot}>)\s*<a:srgbClr val="\w+"', value, xml)
    theme.blob = xml.encode()
    return presentation


def _write(
    shape: Any, text: Sequence[Paragraph], size: float, slide: Slide, is_centred: bool = False
) -> None:
    """Fill a shape. One with maths is written twice, as PowerPoint itself does.

    The second copy has the maths as text, for programs that cannot show an equation in a line.
    """

    def relate(address: str) -> str:
        return shape.part.relate_to(
            xml_safe(address), RELATIONSHIP_TYPE.HYPERLINK, is_external=True
        )

    def fill(element: Any, has_equations: bool) -> None:
        writer = TextWriter(size, slide.colours, relate, has_equations)
        written = "".join(writer.paragraphs(text, is_centred))
        element.txBody.clear_content()
        element.txBody.extend(parse_xml(f"<a:body {nsdecls('a', 'r')}>{written}</a:body>"))

    fill(shape.element, False)
    if any(node["kind"] == "maths" for one in text for node in walk([*one.spans])):
        # Under the usual prefix, a14, LibreOffice takes the first copy and drops its equations.
        both = parse_xml(
            f'<mc:AlternateContent xmlns:mc="{COMPATIBILITY}"><mc:Choice xmlns:eq="{DRAWING_2010}" '
            'Requires="eq"/><mc:Fallback/></mc:AlternateContent>'
        )
        fill(native := copy.deepcopy(shape.element), True)
        shape.element.addnext(both)
        both[0].append(native)
        both[1].append(shape.element)


def _add_text(
    page: Any, name: str, frame: Frame, lines: Sequence[Sequence[Span]], size: float, slide: Slide
) -> None:
    box = page.shapes.add_textbox(*_inches(frame))
    box.name, box.text_frame.word_wrap = name, True
    _set(box.element, ".//a:bodyPr", lIns="0", rIns="0", tIns="0", bIns="0")
    _write(box, [Paragraph(line) for line in lines], size, slide, is_centred=name != "Link")


def _add_picture(page: Any, name: str, image: bytes, frame: Frame, description: str) -> None:
    picture = page.shapes.add_picture(io.BytesIO(image), *_inches(frame))
    _set(picture.element, ".//p:cNvPr", name=name, descr=xml_safe(description))


def _image(svg: str, width: float) -> bytes:
    """Return a drawing as a PNG, or a photograph as a JPEG."""
    png = as_png(svg, width, PIXELS_PER_INCH)
    if "data:image/jpeg" not in svg:
        return png
    with Image.open(io.BytesIO(png)) as image:
        image.convert("RGB").save(file := io.BytesIO(), "JPEG", quality=92)
    return file.getvalue()


def _images(deck: Deck) -> dict[str, bytes]:
    """Return each drawing's image. It is made and stored once, for the slide where it is widest."""
    widths: dict[str, float] = {}
    for slide in deck.slides:
        for picture, frame in zip(slide.pictures, slide.picture_frames, strict=True):
            widths[picture.svg] = max(widths.get(picture.svg, 0), frame.width)
    return {svg: _image(svg, width) for svg, width in widths.items()}


def _add_link(page: Any, slide: Slide, has_code: bool) -> None:
    link: Span = {
        "kind": "link",
        "target": slide.link,
        "spans": [text_span("Open this in the lab")],
    }
    _add_text(page, "Link", layout.LINK, [[link]], layout.CAPTION_SIZE, slide)
    if has_code:
        segno.make_qr(slide.link, error="l").save(file := io.BytesIO(), "png", scale=12, border=0)
        frame = layout.COVER_CODE if slide.is_cover else layout.CODE
        _add_picture(page, "QR code", file.getvalue(), frame, f"A QR code that opens {slide.link}")


def _add_slide(
    presentation: Any, slide: Slide, images: Mapping[str, bytes], has_code: bool
) -> None:
    page = presentation.slides.add_slide(presentation.slide_layouts[0 if slide.is_cover else 1])
    title, body = page.placeholders
    title.text = xml_safe(slide.title)
    if slide.text and slide.text_frame:
        _move(body, slide.text_frame)
        _write(body, slide.text, slide.size, slide)
    else:
        body.element.getparent().remove(body.element)
    for picture, frame in zip(slide.pictures, slide.picture_frames, strict=True):
        _add_picture(page, "Figure", images[picture.svg], frame, picture.description)
    for picture, frame in zip(slide.pictures, slide.label_frames, strict=False):
        lines = [[text_span(line)] for line in picture.title.splitlines()]
        _add_text(page, "Case", frame, lines, layout.LABEL_SIZE, slide)
    if slide.caption_frame:
        _add_text(page, "Caption", slide.caption_frame, [slide.caption], layout.CAPTION_SIZE, slide)
    if slide.link:
        _add_link(page, slide, has_code)
    if not slide.is_cover:
        shapes = page.slide_layout.placeholders
        [number] = (one for one in shapes if one.placeholder_format.idx == SLIDE_NUMBER)
        number = copy.deepcopy(number.element)
        _set(number, ".//p:cNvPr", id="1000")
        page.shapes.element.insert_element_before(number, "p:extLst")
    if slide.notes:
        page.notes_slide.notes_text_frame.text = xml_safe("\n".join(slide.notes))


def as_pptx(deck: Deck) -> bytes:
    presentation = _blank_presentation()
    about = presentation.core_properties
    about.title, about.author, about.last_modified_by = xml_safe(deck.title), CREATOR, CREATOR
    about.comments, about.created = "", datetime(2000, 1, 1)
    about.modified = about.created
    images = _images(deck)
    for slide in deck.slides:
        _add_slide(presentation, slide, images, deck.has_codes)
    presentation.save(file := io.BytesIO())
    # Packed again, it has no dates, and is signed as ours until a teacher saves changes to it.
    with zipfile.ZipFile(file) as archive:
        return as_zip({name: archive.read(name) for name in archive.namelist()})
