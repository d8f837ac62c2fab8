"""The pages of the book on the web. They are whole without a script, which adds only search and
offline use. web/src/book has that script and the style sheet.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from kernellab.course.html import escape
from kernellab.course.plain import plain_prose
from kernellab.course.prose import literal
from kernellab.documents.book.back_matter import Numbered
from kernellab.documents.book.composing import section_id
from kernellab.documents.book.model import BackMatter, Block, Chapter, Exercise, Figure
from kernellab.documents.book.printing import SUBTITLE, TITLE
from kernellab.documents.book.web_blocks import LAB, BlockWriter, phrase, prose
from kernellab.documents.model import Options, Picture

POLICY = (
    "default-src 'none'; script-src 'self'; worker-src 'self'; connect-src 'self'; "
    "style-src 'self'; font-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'"
)
SIGNATURE = '<meta name="generator" content="kernellab">'
CONTENTS = "index.html"
BACK_PAGES = {"formulas": "Formula sheet", "glossary": "Glossary", "references": "References"}


class Assets(NamedTuple):
    """What the build of the page made for the book, as the book's pages refer to it."""

    styles: str
    script: str
    icon: str


class Link(NamedTuple):
    address: str
    text: str

    def html(self, attributes: str = "") -> str:
        return f'<a href="{escape(self.address)}"{attributes}>{escape(self.text)}</a>'


class Download(NamedTuple):
    name: str  # of its file in the folder of downloads
    label: str
    make: Callable[[], bytes]  # a server calls it only when the file is first asked for

    @property
    def address(self) -> str:
        return f"downloads/{self.name}"


class DownloadGroup(NamedTuple):
    title: str
    description: str
    files: Sequence[Download]


DOWNLOADS = Link("downloads.html", "Downloads")


def chapter_page(chapter: str) -> str:
    return f"chapter-{chapter}.html"


def picture_folder(chapter: str) -> str:
    return f"pictures/{chapter}"


def _numbered(number: str, title: str) -> str:
    return f'<span class="number">{number}</span> ' * bool(number) + escape(title)


class Pages:
    """Writes each page by itself, so that a server need make only those that are asked for."""

    def __init__(self, chapters: Numbered, back: BackMatter, assets: Assets) -> None:
        self.chapters, self.back, self.assets = chapters, back, assets
        self.back_pages = [
            Link(f"{name}.html", title) for name, title in BACK_PAGES.items() if getattr(back, name)
        ]
        self.order = [
            Link(CONTENTS, "Contents"),
            *(Link(chapter_page(one.id), f"{k}. {one.title}") for k, one in chapters.items()),
            *self.back_pages,
            DOWNLOADS,
        ]

    def _page(self, name: str, body: str) -> bytes:
        k = [link.address for link in self.order].index(name)
        title = f"{self.order[k].text} – {TITLE}" if k else TITLE
        onward = "".join(
            self.order[j].html(f' rel="{relation}"')
            for j, relation in ((k - 1, "prev"), (k + 1, "next"))
            if 0 <= j < len(self.order)
        )
        return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
{SIGNATURE}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="referrer" content="no-referrer">
<title>{escape(title)}</title>
<link rel="icon" href="{self.assets.icon}">
<link rel="stylesheet" href="{self.assets.styles}">
<script type="module" src="{self.assets.script}"></script>
</head>
<body>
<header>
<nav aria-label="The book"><a href="{CONTENTS}">Contents</a>
<a href="{LAB}#course">The live course</a></nav>
<div role="search" hidden><input type="search" aria-label="Search the book" \
placeholder="Search" autocomplete="off"><div id="found" hidden>\
<p role="status"></p><ol></ol></div></div>
</header>
<main>
{body}
</main>
<footer><nav aria-label="Previous and next">{onward}</nav></footer>
</body>
</html>
""".encode()

    def contents(self, pdf: Download) -> bytes:
        offers = Link(pdf.address, "The book as a PDF").html(" download")
        offers += " " + Link(DOWNLOADS.address, "Slides and other downloads").html()
        body = [f'<h1>{TITLE}</h1><p class="goal">{SUBTITLE}</p><p class="offers">{offers}</p>']
        for part, members in groupby(self.chapters.items(), lambda one: one[1].part):
            body.append(f'<h2>{escape(part or "Chapters")}</h2><ul class="contents">')
            for number, chapter in members:
                page, title = chapter_page(chapter.id), _numbered(str(number), chapter.title)
                sections = "".join(
                    f'<li><a href="{page}#{section_id(step.id)}">'
                    f"{_numbered(f'{number}.{k}', step.title)}</a></li>"
                    for k, step in enumerate(chapter.chapter, 1)
                )
                body.append(
                    f'<li><h3><a href="{page}">{title}</a></h3>{prose(literal(chapter.goal))}'
                    f"<details><summary>Sections</summary><ul>{sections}</ul></details></li>"
                )
            body.append("</ul>")
        if self.back_pages:
            links = "".join(f"<li><h3>{link.html()}</h3></li>" for link in self.back_pages)
            body.append(f'<h2>For revision</h2><ul class="contents">{links}</ul>')
        return self._page(CONTENTS, "\n".join(body))

    def downloads(self, groups: Iterable[DownloadGroup]) -> bytes:
        body = [f"<h1>{DOWNLOADS.text}</h1>"]
        for title, description, files in groups:
            links = (Link(one.address, one.label) for one in files)
            items = "".join(
                f"<li>{one.html(' download')} <small>{one.address.rpartition('.')[2]}</small></li>"
                for one in links
            )
            body.append(f"<h2>{escape(title)}</h2><p>{escape(description)}</p>")
            body.append(f'<ul class="downloads">{items}</ul>')
        return self._page(DOWNLOADS.address, "\n".join(body))

    def chapter(self, chapter: Chapter) -> dict[str, bytes]:
        """Return the files of the chapter's pictures, and last its page."""
        writer = BlockWriter(picture_folder(chapter.id))
        where = " · ".join(filter(None, (f"Chapter {chapter.number}", escape(chapter.part))))
        links = "".join(
            f'<li><a href="#{one.id}">{_numbered(one.number, one.title)}</a></li>'
            for one in chapter.sections
        )
        body = [
            f'<p class="tag">{where}</p><h1>{escape(chapter.title)}</h1>',
            f'<div class="goal">{prose(chapter.goal)}</div>',
            f'<nav aria-label="This chapter" class="sections"><ul>{links}</ul></nav>',
        ]
        for one in chapter.sections:
            heading = (
                _numbered(one.number, one.title) + " <small>optional</small>" * one.is_optional
            )
            body.append(
                f'<section id="{one.id}"><h2>{heading}</h2>\n{writer.blocks(one.body)}</section>'
            )
        name = chapter_page(chapter.id)
        return writer.files | {name: self._page(name, "\n".join(body))}

    def back_page(self, link: Link) -> bytes:
        write = {
            "formulas": self._formulas,
            "glossary": self._glossary,
            "references": self._references,
        }
        body = "\n".join(write[link.address.removesuffix(".html")]())
        return self._page(link.address, f"<h1>{link.text}</h1>\n{body}")

    def _formulas(self) -> Iterator[str]:
        for group in self.back.formulas:
            yield f'<h2>{_numbered(group.number, group.title)}</h2><dl class="formulas">'
            for one in group.formulas:
                yield f"<div><dt>{escape(one.title)}</dt><dd>{prose(one.prose)}</dd></div>"
            yield "</dl>"

    def _glossary(self) -> Iterator[str]:
        yield '<dl class="glossary">'
        for k, one in enumerate(self.back.glossary, 1):
            name = ", ".join(filter(None, (escape(one.term), phrase(one.symbol))))
            taught = Link(
                f"{chapter_page(one.chapter)}#{one.section}", f"Section {one.section_number}"
            )
            notes = BlockWriter("").blocks(one.notes)
            yield (
                f'<div id="term-{k}"><dt>{name}</dt>'
                f'<dd>{prose(one.prose)}{notes}<p class="note">{taught.html()}</p></dd></div>'
            )
        yield "</dl>"

    def _references(self) -> Iterator[str]:
        yield '<ul class="references" translate="no">'
        yield from (f"<li>{prose(one)}</li>" for one in self.back.references)
        yield "</ul>"


def _words(block: Block) -> str:
    """Return what can be searched for. An answer is left out, but not the text that follows it."""
    if isinstance(block, Exercise):
        return " ".join(map(_words, (*block.body, *block.sequel)))
    if isinstance(block, Options | Picture):
        return ""
    if isinstance(block, Figure):
        return plain_prose(block.caption)
    return f"{getattr(block, 'title', '')} {plain_prose(block.prose)}".strip()


def search_entries(chapters: Sequence[Chapter], back: BackMatter) -> list[dict[str, str]]:
    """Return each section and each term, for web/src/book/search.js to index."""
    sections = [
        {
            "id": f"{chapter_page(chapter.id)}#{section.id}",
            "title": section.title,
            "place": f"{section.number or chapter.number} · {chapter.title}",
            "text": " ".join(map(_words, section.body)),
        }
        for chapter in chapters
        for section in chapter.sections
    ]
    terms = [
        {
            "id": f"glossary.html#term-{k}",
            "title": one.term,
            "place": "Glossary",
            "text": " ".join(
                [plain_prose(one.prose), *(f"{x.lead} {plain_prose(x.prose)}." for x in one.notes)]
            ),
        }
        for k, one in enumerate(back.glossary, 1)
    ]
    return sections + terms
