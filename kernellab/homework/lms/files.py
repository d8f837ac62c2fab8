"""XML and zips, the same to the byte for the same contents, and signed as kernellab's."""

import io
import zipfile
from collections.abc import Mapping
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

SIGNATURE = b"Written by kernellab, in format 1"
XML_START = b'<?xml version="1.0" encoding="UTF-8"?>\n<!-- %b -->\n' % SIGNATURE
MANIFEST = "imsmanifest.xml"


def _legal(text: str) -> str:
    """Replace control characters by spaces, since XML has no way to write most of them."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def tag(name: str, /, *contents: Element | str, **attributes: str) -> Element:
    """Return an element that holds either one text or any number of elements."""
    element = Element(name, {key: _legal(value) for key, value in attributes.items()})
    for content in contents:
        if isinstance(content, str):
            element.text = _legal(content)
        else:
            element.append(content)
    return element


def as_xml(root: Element) -> bytes:
    ElementTree.indent(root)
    return XML_START + ElementTree.tostring(root, encoding="unicode").encode() + b"\n"


def as_zip(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(whole := io.BytesIO(), "w") as archive:
        archive.comment = SIGNATURE
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            is_packed = name.endswith((".bin", ".woff2"))
            archive.writestr(entry, data, zipfile.ZIP_STORED if is_packed else zipfile.ZIP_DEFLATED)
    return whole.getvalue()


def is_signed(data: bytes) -> bool:
    return data.startswith(XML_START) or (data.startswith(b"PK") and data.endswith(SIGNATURE))
