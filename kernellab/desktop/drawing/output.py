"""Turning figures into files, the same way on every machine."""

import io
import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import matplotlib.style
from matplotlib.figure import Figure

from kernellab.core.safeguards.errors import InputError
from kernellab.desktop.outputs import CREATOR
from kernellab.desktop.terminal import warn

DPI = 300
MAX_PIXELS = 30_000  # a side; matplotlib refuses an image much larger
METADATA = {
    "png": {"Software": CREATOR},
    "svg": {"Creator": CREATOR, "Date": None},
    "pdf": {"Creator": CREATOR, "CreationDate": None},
}
LACKING = "No installed font has some of the characters, so they are drawn as boxes."


@contextmanager
def printing() -> Iterator[None]:
    """Draw without the user's matplotlibrc, and report missing characters in one line."""
    # A fallback font with no bold face is logged as a warning, though its regular face serves.
    logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)
    # Journals refuse the Type 3 fonts that are the default. The salt makes an SVG's ids repeatable.
    settings = {"pdf.fonttype": 42, "svg.hashsalt": "kernellab"}
    with (
        matplotlib.style.context(["default", settings]),
        warnings.catch_warnings(record=True) as seen,
    ):
        yield
    messages = (str(warning.message) for warning in seen)
    for message in dict.fromkeys(LACKING if "missing from" in text else text for text in messages):
        warn(message)


def file_format(path: Path) -> str:
    name = path.suffix.lower().removeprefix(".")
    if name not in METADATA:
        raise InputError(f"{path}: the name must end in .png, .svg or .pdf.")
    return name


def render(figure: Figure, path: Path) -> bytes:
    """The contents for a file of this name. They carry kernellab's name, and no date."""
    kind, content = file_format(path), io.BytesIO()
    dpi = DPI if kind == "pdf" else min(DPI, MAX_PIXELS / max(figure.get_size_inches()))
    figure.savefig(content, format=kind, dpi=dpi, metadata=METADATA[kind])
    return content.getvalue()
