"""Writes paragraphs as DrawingML, the text of a PowerPoint shape."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from kernellab.course.blocks import Span
from kernellab.course.html import escape, xml_safe
from kernellab.course.plain import SUBSCRIPTS, SUPERSCRIPTS, plain_maths
from kernellab.documents.slides.equations import office_math
from kernellab.documents.slides.layout import INDENT
from kernellab.documents.slides.model import Paragraph
from kernellab.scene.palette import LIGHT

DRAWING_2010 = "http://schemas.microsoft.com/office/drawing/2010/main"
INCH = 914_400
SHORT_FORMULA = 20  # characters, up to which it is kept on one line
# A script as `plain_maths` writes it: after _ or ^, or in Unicode's small letters.
SCRIPT = re.compile(
    rf"([_^])(?:\(((?:[^()]|\([^()]*\))*)\)|([\d.]+|\S))"
    rf"|([{''.join(SUBSCRIPTS.values()).replace(',', '')}]+|[ᵈⁱʲᵏᵐⁿᵀ]+)"
)
FULL_SIZE = {small: sign for sign, small in (*SUBSCRIPTS.items(), *SUPERSCRIPTS.items())}
VARIABLE = re.compile(r"([a-zA-Z]{3,}|[^a-zA-Zα-ω]+)")  # what splits off the italic letters


class RunStyle(NamedTuple):
    is_bold: bool = False
    is_italic: bool = False
    colour: str = ""
    font: str = ""
    link: str = ""  # the id of the slide's relationship to an address
    baseline: int = 0  # in thousandths of a per cent


class TextWriter(NamedTuple):
    """With `has_equations` false, maths is ordinary text, for programs that have no equations."""

    size: float
    colours: Mapping[str, str]
    relate: Callable[[str], str]  # gives the id for an address
    has_equations: bool

    def properties(self, style: RunStyle) -> str:
        flags = ' b="1"' * style.is_bold + ' i="1"' * style.is_italic
        flags += f' baseline="{style.baseline}"' if style.baseline else ""
        fill = style.colour and f'<a:solidFill><a:srgbClr val="{style.colour[1:]}"/></a:solidFill>'
        font = style.font and f'<a:latin typeface="{style.font}"/>'
        link = style.link and f'<a:hlinkClick r:id="{style.link}"/>'
        return f'<a:rPr lang="en-GB" sz="{self.size * 100:.0f}"{flags}>{fill}{font}{link}</a:rPr>'

    def run(self, text: str, style: RunStyle) -> str:
        return text and f"<a:r>{self.properties(style)}<a:t>{escape(xml_safe(text))}</a:t></a:r>"

    def maths_as_text(self, text: str, style: RunStyle) -> Iterator[str]:
        def letters(part: str, baseline: int = 0) -> Iterator[str]:
            for k, piece in enumerate(VARIABLE.split(part)):
                yield self.run(piece, style._replace(is_italic=k % 2 == 0, baseline=baseline))

        start = 0
        for match in SCRIPT.finditer(text):
            yield from letters(text[start : match.start()])
            mark, grouped, single, small = match.groups("")
            script = grouped + single + "".join(FULL_SIZE[sign] for sign in small)
            is_low = mark == "_" or small[:1] in SUBSCRIPTS.values()
            yield from letters(script, -25_000 if is_low else 30_000)
            start = match.end()
        yield from letters(text[start:])

    def maths(self, tex: str, style: RunStyle, is_displayed: bool) -> str:
        if not self.has_equations:
            text = plain_maths(tex)
            if not is_displayed and len(text) < SHORT_FORMULA:
                text = text.replace(" ", "\u00a0")
            has_lines = is_displayed and r"\\" in tex and "matrix" not in tex
            lines = text.split("; ") if has_lines else [text]
            return "<a:br/>".join("".join(self.maths_as_text(line, style)) for line in lines)
        properties = self.properties(RunStyle(colour=style.colour, font="Cambria Math"))
        equation = office_math(tex, is_displayed, properties)
        return f'<a14:m xmlns:a14="{DRAWING_2010}">{equation}</a14:m>'

    def spans(
        self, spans: Sequence[Span], style: RunStyle, is_displayed: bool = False
    ) -> Iterator[str]:
        for span in spans:
            match span["kind"]:
                case "words":
                    yield self.run(span["text"], style)
                case "code" | "unreadable":
                    yield self.run(span["text"], style._replace(font="Courier New"))
                case "maths":
                    yield self.maths(span["text"], style, is_displayed)
                case "strong":
                    yield from self.spans(span["spans"], style._replace(is_bold=True))
                case "emphasis":
                    yield from self.spans(span["spans"], style._replace(is_italic=True))
                case "term":
                    colour = self.colours.get(span["target"], style.colour)
                    yield from self.spans(span["spans"], style._replace(colour=colour))
                case "link":
                    link = self.relate(span["target"])
                    yield from self.spans(span["spans"], style._replace(link=link))

    def paragraphs(self, text: Sequence[Paragraph], is_centred: bool = False) -> Iterator[str]:
        starts: dict[int, str] = {}  # Office counts by itself, from the first number of each list
        for one in text:
            starts = {level: first for level, first in starts.items() if level <= one.level}
            bullet = '<a:buChar char="•"/>' if one.marker == "•" else "<a:buNone/>"
            if one.marker.isalpha():
                bullet = '<a:buAutoNum type="alphaUcPeriod"/>'
            elif one.marker.isdigit():
                first = starts.setdefault(one.level, str(min(max(int(one.marker), 1), 32_767)))
                bullet = f'<a:buAutoNum type="arabicPeriod" startAt="{first}"/>'
            indent = round(INDENT * INCH)
            place = f'marL="{indent * one.level}" indent="{-indent * bool(one.marker)}"'
            place += ' algn="ctr"' if is_centred or one.role == "formula" else ""
            gap = '<a:spcBef><a:spcPts val="0"/></a:spcBef>' if one.role == "code" else ""
            colour = LIGHT["good"] if one.role == "answer" else ""
            style = RunStyle(is_bold=one.role in ("question", "answer"), colour=colour)
            runs = "".join(self.spans(one.spans, style, one.role == "formula"))
            yield f"<a:p><a:pPr {place}>{gap}{bullet}</a:pPr>{runs}</a:p>"
