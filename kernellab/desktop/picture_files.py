"""Reads the pictures of a teacher's chapter, from its own folder and from nowhere else."""

import io
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageOps

from kernellab.core.safeguards.errors import InputError
from kernellab.course.fields import error_prefix
from kernellab.course.pictures import OwnPicture

MAX_BYTES, MAX_PIXELS = 10_000_000, 50_000_000
MAX_SIDE = 1600  # pixels, to which a larger picture is reduced
MAX_PNG_BYTES = 500_000  # A larger one is a photograph, and a JPEG of it loads far sooner.


@lru_cache(maxsize=64)
def _cleaned(data: bytes) -> bytes:
    """Return the pixels alone, upright and on white. A photo's metadata can be private."""
    try:
        with Image.open(io.BytesIO(data), formats=["PNG", "JPEG"]) as opened:
            if opened.width * opened.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            kind = "PNG" if opened.format == "PNG" else "JPEG"
            upright = ImageOps.exif_transpose(opened)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise InputError(f"has more than {MAX_PIXELS // 10**6} million pixels.") from None
    except (OSError, SyntaxError, ValueError):  # all are Pillow's
        raise InputError("is damaged, or is not a PNG or a JPEG.") from None
    if upright.mode.startswith("I"):  # 16 bits of grey, which a conversion would clip
        upright = upright.point(lambda level: level / 257)
    image = upright.convert("RGBA")
    image.thumbnail((MAX_SIDE, MAX_SIDE))
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image)
    flat.save(file := io.BytesIO(), kind, quality=88)
    if file.tell() > MAX_PNG_BYTES and kind == "PNG":
        flat.save(file := io.BytesIO(), "JPEG", quality=88)
    return file.getvalue()


def _read(folder: Path, name: str) -> bytes:
    try:
        path = (folder / name).resolve()
    except RuntimeError:  # links in a loop
        raise InputError("is not a file in the chapter's folder.") from None
    if not path.is_relative_to(folder.resolve()):
        raise InputError("is a link that leads out of the chapter's folder.")
    if not path.is_file():
        raise InputError("is not a file in the chapter's folder.")
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"is larger than the limit of {MAX_BYTES // 10**6} MB.")
    return path.read_bytes()


def load_picture(picture: OwnPicture, folder: Path) -> OwnPicture:
    """Return the picture with its data, or raise an `InputError` that names it."""
    with error_prefix(f"The picture “{picture.name}”"):
        return picture._replace(data=_cleaned(picture.data or _read(folder, picture.name)))
