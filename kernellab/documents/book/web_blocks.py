"""The book's blocks as HTML, and its pictures as small files. An author's text is escaped."""

import hashlib
import re
from collections.abc import Iterable
from typing import assert_never

from kernellab.course.html import as_html, escape
from kernellab.course.prose import Prose
from kernellab.documents.book.model import Aside, Block, Exercise, Figure
from kernellab.documents.mathml import as_mathml
from kernellab.documents.model import Option, Options, Picture, Text

LAB = "../index.html"  # some hosts have no index for a folder
PIXELS = 118  # to an inch of a picture, at which its lettering is about 12 px
MAX_PHONE_WIDTH = 4.5  # inches: a wider picture scrolls sideways there, to stay readable


def prose(text: Prose, lead: str = "") -> str:
    """Return prose as HTML. `lead` is HTML that starts its first line."""
    html = as_html(text, as_mathml).replace("<code>", '<code translate="no">')
    html = html.replace("<pre>", '<pre tabindex="0">')
    if not lead:
        return html
    return f"<p>{lead} {html[3:]}" if html.startswith("<p>") else f"<p>{lead}</p>{html}"


def phrase(text: Prose) -> str:
    """Return one paragraph of prose, to go within a line."""
    return prose(text[:1]).removeprefix("<p>").removesuffix("</p>")


def _for_the_web(svg: str) -> bytes:
    """Return the drawing with shorter coordinates, and with fonts that a reader's device has."""

    def shortened(path: re.Match[str]) -> str:
        return " ".join(re.sub(r"(\.\d\d)\d+", r"\1", path[0]).split())

    svg = re.sub(r"<metadata>.*?</metadata>", "", svg[svg.index("<svg") :], count=1, flags=re.S)
    svg = re.sub(r'(?<=<path )(?:id="\w+" )?d="[^"]*"', shortened, svg)
    svg = re.sub(r"font-family: [^;\"]*", r"\g<0>, Verdana, sans-serif", svg)
    svg = svg.replace('font-family="DejaVu Sans"', 'font-family="sans-serif"')
    return re.sub(r">\n\s*<", "><", svg).encode()


class BlockWriter:
    """Writes the blocks of one page, and gathers the files of their pictures in `files`."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.files: dict[str, bytes] = {}

    def blocks(self, blocks: Iterable[Block]) -> str:
        return "\n".join(map(self.block, blocks))

    def block(self, block: Block) -> str:
        match block:
            case Text():
                html = prose(block.prose, block.lead and f"<b>{escape(block.lead)}</b>")
                return f'<div class="note">{html}</div>' if block.role == "note" else html
            case Options():
                is_judged = any(one.is_right for one in block.options)
                items = "".join(self.option(one, is_judged) for one in block.options)
                return items and f'<ul class="options">{items}</ul>'
            case Picture():
                return f'<p class="diagram">{self.image(block)}</p>'
            case Figure():
                return self.figure(block)
            case Aside():
                title = block.title and f" <b>{escape(block.title.rstrip('.'))}.</b>"
                lead = f'<b class="tag">{block.label}</b>{title}'
                return f'<div class="{block.role}">{prose(block.prose, lead)}</div>'
            case Exercise():
                return self.exercise(block)
        assert_never(block)

    def option(self, option: Option, is_judged: bool) -> str:
        """Options are judged only in an answer, and not in that to a poll."""
        verdict = ("Right:" if option.is_right else "Wrong:") if is_judged else ""
        text = prose(option.text, verdict and f'<b class="verdict">{verdict}</b>')
        letter = f'<b translate="no">{option.letter}</b>'
        classes = ' class="right"' if option.is_right else ""
        return f"<li{classes}>{letter}<div>{text}{prose(option.reply or [])}</div></li>"

    def image(self, picture: Picture) -> str:
        data = _for_the_web(picture.svg)
        name = f"{self.folder}/picture-{hashlib.sha256(data).hexdigest()[:12]}.svg"
        self.files[name] = data
        width = PIXELS * picture.width
        size = f'width="{width:.0f}" height="{width / picture.aspect:.0f}"'
        return f'<img src="{name}" {size} loading="lazy" alt="{escape(picture.description)}">'

    def figure(self, figure: Figure) -> str:
        picture, name = figure.picture, f"Figure {figure.number}"
        is_wide = picture.width > MAX_PHONE_WIDTH
        frame = 'class="picture wide" tabindex="0"' if is_wide else 'class="picture"'
        live = f'<a href="{LAB}#{escape(figure.live)}">Open figure {figure.number} live</a>'
        live = live if figure.live else ""
        caption = prose(figure.caption, f'<b class="tag">{name}</b>')
        notes = f'<p class="note">{escape(" ".join(picture.caption))} {live}</p>'
        return (
            f'<figure id="figure-{figure.number}"><div {frame}>{self.image(picture)}'
            f"</div><figcaption>{caption}{notes}</figcaption></figure>"
        )

    def exercise(self, exercise: Exercise) -> str:
        role, name = exercise.role.lower(), f"{exercise.role} {exercise.number}"
        title = f" <b>{escape(exercise.title)}</b>" if role == "problem" else ""
        fold = "Worked solution" if role == "problem" else "The answer, and what happens"
        return (
            f'<div class="{role}" id="{role}-{exercise.number}"><div class="asked">'
            f'<p><b class="tag">{name}</b>{title}</p>{self.blocks(exercise.body)}</div>'
            f"<details><summary>{fold}</summary>"
            f'<div class="answer">{self.blocks(exercise.answer)}</div>'
            f"{self.blocks(exercise.sequel)}</details></div>"
        )
