"""Sets a document with Typst, as PDF, SVG or PNG.

The document reaches the template as JSON, and the template evaluates none of it. So a teacher's
text is never Typst source, and cannot read a file or fetch a package.
"""

import atexit
import io
import json
import shutil
import tempfile
from dataclasses import is_dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import matplotlib
import typst
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from kernellab.core.safeguards.errors import InputError
from kernellab.course.reader.commands import ACCENTS
from kernellab.course.reader.tex import read_tex
from kernellab.documents.book.model import Book
from kernellab.documents.model import Document
from kernellab.scene.palette import LIGHT

TEMPLATES = Path(__file__).with_name("templates")
CREATOR = "kernellab"  # in every file, so that a later run knows that it may replace the file
SVG_START = f'<svg data-creator="{CREATOR}"'.encode()
DPI = 300


class Printed(NamedTuple):
    data: bytes
    pages: int
    held_back: list[int]  # the pages on which the sections that are handed out later start
    lacks_characters: bool  # whether some are in no font, and so print as boxes


@cache
def _fonts() -> typst.Fonts:
    """Typst's own fonts, and the DejaVu Sans of the figures. Installed ones add other scripts.

    Typst takes whole folders, and matplotlib's also has a font with a box for every character,
    which could be chosen ahead of an installed one. So DejaVu Sans is copied out of it.
    """
    folder = tempfile.mkdtemp(prefix="kernellab-fonts-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    for face in "", "-Bold", "-Oblique", "-BoldOblique":
        shutil.copy(Path(matplotlib.get_data_path(), f"fonts/ttf/DejaVuSans{face}.ttf"), folder)
    return typst.Fonts(font_paths=[folder])


def _as_data(value: Any) -> Any:
    """Return part of a document as JSON holds it, with each formula's tree beside its TeX."""
    if is_dataclass(value):
        return {"kind": type(value).__name__} | _as_data(vars(value))
    if isinstance(value, list | tuple):
        return [_as_data(item) for item in value]
    if not isinstance(value, dict):
        return value
    if value.get("kind") in ("maths", "formula"):
        return value | {"tree": read_tex(value["text"])}
    return {key: _as_data(item) for key, item in value.items()}


def _compiler(source: Path | bytes, **inputs: Any) -> typst.Compiler:
    texts = {name: json.dumps(value) for name, value in inputs.items()}
    return typst.Compiler(source, root=TEMPLATES, font_paths=_fonts(), sys_inputs=texts)  # type: ignore[type-var]


def compiler_for(data: object, template: str) -> typst.Compiler:
    """Return a compiler for one of the templates, which reads `data` as its input "document"."""
    return _compiler(TEMPLATES / template, document=_as_data(data), accents=ACCENTS, colours=LIGHT)


def lacks_characters(text: str) -> bool:
    """Return whether some character is in no font. Typst reports that only in an archival PDF."""
    unusual = "".join(
        sorted({sign for sign in set(text) if sign > "\u03ff" and sign.isprintable()})
    )
    source = b'#set text(font: "DejaVu Sans")\n#json(bytes(sys.inputs.text))'
    try:
        _compiler(source, text=unusual).compile(pdf_standards="a-2b", timestamp=0)
    except typst.TypstError:
        return True
    return False


def _signed_png(data: bytes) -> bytes:
    (about := PngInfo()).add_text("Software", CREATOR)
    with Image.open(io.BytesIO(data)) as image:
        image.save(signed := io.BytesIO(), "PNG", pnginfo=about, dpi=(DPI, DPI))
    return signed.getvalue()


def typeset(document: Document | Book, file_format: str = "pdf") -> Printed:
    """Return the document as "pdf", or as "svg" or "png" if it has only one page."""
    compiler = compiler_for(document, "book.typ" if isinstance(document, Book) else "document.typ")
    places = json.loads(compiler.query("<section>", field="value"))
    pages = places[-1]["page"]
    if pages > 1 and file_format != "pdf":
        raise InputError(f"Only a .pdf file can hold these {pages} pages.")
    output: Any = compiler.compile(format=file_format, ppi=DPI)  # type: ignore[arg-type]
    if file_format == "svg":
        output = output.replace(b"<svg", SVG_START, 1)
    elif file_format == "png":
        output = _signed_png(output)
    held_back = [place["page"] for place in places if place["is_held_back"]]
    return Printed(output, pages, held_back, lacks_characters(repr(document)))
