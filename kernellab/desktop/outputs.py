"""Writes figures, documents and banks, replacing only files that kernellab itself wrote."""

import io
import re
from collections.abc import Mapping
from pathlib import Path

from PIL import Image

from kernellab.desktop.writing import write_all
from kernellab.homework.grading.report.page import START as REPORT_START
from kernellab.homework.lms.files import is_signed

CREATOR = "kernellab"  # in the metadata of every picture
# As matplotlib writes it, and as Typst does.
PDF_INFO = re.compile(
    rb"/Creator\s+\(kernellab\)\s+/Producer\s+\(Matplotlib"
    rb"|/Keywords\s*\(kernellab\)\s*/Creator\s*\(Typst"
)
# An editor keeps an SVG's metadata, but does not keep our way of opening the file.
SVG_START = re.compile(rb"<\?xml [^>]+>\s+<!DOCTYPE svg [^>]+>\s+<svg xmlns:xlink=")
TYPESET_SVG_START = b'<svg data-creator="kernellab"'


def write_outputs(files: Mapping[Path, bytes]) -> None:
    """Write all of these or none, over nothing but earlier output."""
    write_all(files, lambda _, old: is_earlier_output(old))


def is_earlier_output(old: bytes) -> bool:
    return is_signed(old) or old.startswith(REPORT_START.encode()) or _is_our_picture(old)


def _is_our_picture(data: bytes) -> bool:
    if data.startswith(b"%PDF"):
        # A reader saves annotations by adding a second table of contents to the end.
        return bool(PDF_INFO.search(data)) and data.count(b"startxref") == 1
    if data.startswith(TYPESET_SVG_START):
        return True
    if SVG_START.match(data):
        return f"<dc:title>{CREATOR}</dc:title>".encode() in data
    try:
        with Image.open(io.BytesIO(data), formats=["PNG"]) as image:
            return image.info.get("Software") == CREATOR
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):  # all are Pillow's
        return False
