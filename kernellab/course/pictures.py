"""A teacher's own picture on a step: a PNG or JPEG file beside the chapter, or embedded in it."""

import binascii
import re
from typing import NamedTuple

from kernellab.course.fields import Fields

# Neither format can hold a script or refer to another file, as SVG can.
FORMATS = {b"\x89PNG\r\n\x1a\n": "image/png", b"\xff\xd8\xff": "image/jpeg"}
# Each part of the path starts with a letter or a digit, so none is "..", and none is hidden.
FILE_NAME = re.compile(
    r"(?:\w[^/\\:\x00-\x1f]*/)*\w[^/\\:\x00-\x1f]*\.(?:png|jpe?g)", re.IGNORECASE
)
MAX_EMBEDDED = 90_000  # characters of base64, since the whole chapter must be within 100 kB


def media_type(data: bytes) -> str:
    """Return "image/png" or "image/jpeg", or "" for anything else."""
    return next((name for start, name in FORMATS.items() if data.startswith(start)), "")


class OwnPicture(NamedTuple):
    name: str  # its file; or, if it is embedded in the chapter, its field
    description: str
    data: bytes = b""  # a file's is empty until `desktop.scenario_files` has read it

    @property
    def address(self) -> str:
        """The picture as a data: address, or "" if it has not been read."""
        encoded = binascii.b2a_base64(self.data, newline=False).decode()
        return encoded and f"data:{media_type(self.data)};base64,{encoded}"


def _embedded_data(fields: Fields) -> bytes:
    text = re.sub(r"^data:[^,]*,|\s", "", fields.text("data", limit=MAX_EMBEDDED))
    try:
        data = binascii.a2b_base64(text, strict_mode=True)
    except ValueError:
        raise fields.error("data", "it is not base64, or part of it is missing.") from None
    if not media_type(data):
        raise fields.error("data", "a picture must be a PNG or a JPEG.")
    return data


def read_picture(fields: Fields) -> OwnPicture:
    description = " ".join(fields.text("description", limit=1000).split())
    if "data" in fields.values and "file" in fields.values:
        raise fields.error("data", "a picture has a file or its own data, not both.")
    if "data" in fields.values:
        picture = OwnPicture(fields.name("data"), description, _embedded_data(fields))
    else:
        picture = OwnPicture(fields.text("file", limit=200).removeprefix("./"), description)
        if not FILE_NAME.fullmatch(picture.name):
            where = "in the chapter's own folder, such as “a.png” or “pictures/a.jpg”"
            raise fields.error("file", f"it must name a PNG or JPEG file {where}.")
    fields.finish()
    return picture
