"""The site as a SCORM 1.2 package. web/src/state/scorm.js talks to the course that runs it."""

import hashlib
import json
from collections.abc import Mapping
from typing import Literal, TypedDict

from kernellab.core.safeguards.errors import InputError
from kernellab.homework.lms.files import MANIFEST, as_xml, as_zip, tag

PAGE = "index.html"
MAX_NAME = 100


class Assignment(TypedDict):
    lesson: list[str]
    homework: str
    predictions: Literal["made", "right"]
    calculations: Literal["made", "right"]


def _is_intact(name: str, data: bytes) -> bool:
    """Return whether a file is as it was built, apart from line endings, which Git may change."""
    if name == PAGE:
        return b"catalogue" in data and b"</body>" in data
    # An asset's name holds a digest of its contents.
    copies = data, data.replace(b"\r\n", b"\n")
    digests = (hashlib.sha256(copy).hexdigest()[:12] for copy in copies)
    return not name.startswith("assets/") or any(f"-{digest}." in name for digest in digests)


def _manifest(homework: str, names: list[str]) -> bytes:
    title = f"kernellab: {homework}"
    item = tag("item", tag("title", title), identifier="homework", identifierref="lab")
    about = {"identifier": "lab", "type": "webcontent", "adlcp:scormtype": "sco", "href": PAGE}
    organization = tag("organization", tag("title", title), item, identifier="course")
    head = {
        "identifier": f"kernellab-{hashlib.sha256(ascii(homework).encode()).hexdigest()[:16]}",
        "xmlns": "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
        "xmlns:adlcp": "http://www.adlnet.org/xsd/adlcp_rootv1p2",
    }
    parts = (
        tag("metadata", tag("schema", "ADL SCORM"), tag("schemaversion", "1.2")),
        tag("organizations", organization, default="course"),
        tag("resources", tag("resource", *(tag("file", href=name) for name in names), **about)),
    )
    return as_xml(tag("manifest", *parts, **head))


def write_scorm(site: Mapping[str, bytes], assignment: Assignment) -> bytes:
    """Return the zip. It has no service worker, which would outlast it on the course's origin."""
    homework = assignment["homework"].strip()
    if not 0 < len(homework) <= MAX_NAME:
        raise InputError(f"A homework's name has from 1 to {MAX_NAME} characters.", "homework")
    files = {name: data for name, data in sorted(site.items()) if name != "sw.js"}
    for name, data in files.items():
        if not _is_intact(name, data):
            raise InputError(
                f"The host did not send {name} as it was built. Reload, and try again."
            )
    # With no "<" in it, the name cannot end the element that holds it.
    text = json.dumps({"version": 1, **assignment, "homework": homework}).replace("<", "\\u003c")
    element = f'<script type="application/json" id="scorm">{text}</script></body>'
    files[PAGE] = files[PAGE].replace(b"</body>", element.encode(), 1)
    return as_zip({MANIFEST: _manifest(homework, [*files]), **files})
