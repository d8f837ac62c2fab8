"""Finding the answer records in what was handed in. No file is passed over without a reason.

A file is known by its contents, whatever its extension. A zip is only ever read in memory.
"""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from html.parser import HTMLParser
from typing import NamedTuple

from kernellab.core.safeguards.errors import InputError
from kernellab.homework.grading.records import MAX_RECORD_BYTES

MAX_ZIP_BYTES = 200_000_000
MAX_ENTRIES = 20_000
MAX_UNPACKED_BYTES = 1_000_000_000
MAX_ZIP_DEPTH = 4
ZIP_START, ZIP_ENTRY = b"PK\x03\x04", b"PK\x01\x02"
ZIP_DAMAGE = (
    zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError
)  # fmt: skip
OFFICE_PARTS = {"[Content_Types].xml", "mimetype"}  # Word's and LibreOffice's files are zips too
SYSTEM_FILE = re.compile(r"(?:^|/)(?:__MACOSX/.*|\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)$")
RECORD_START = re.compile(r'\{\s*"format"\s*:\s*"kernellab-answers"')
NOT_A_RECORD = "It is not an answer record."


class Submission(NamedTuple):
    """One record's bytes, or the reason why a file has none to give."""

    file: str  # its path, through any zips
    contents: bytes | str


@dataclass
class _Budget:
    """What is left of the limits, which a zip shares with the zips inside it."""

    entries: int
    unpacked_bytes: int


def size_limit(start: bytes) -> int:
    """Return how much is worth reading of a file, given its first four bytes."""
    return MAX_ZIP_BYTES if start == ZIP_START else MAX_RECORD_BYTES


def count_files(data: bytes) -> int:
    """Return roughly how many files `unpack` will find, for a progress bar."""
    return max(data.count(ZIP_ENTRY), 1)


def unpack(file: str, data: bytes) -> Iterator[Submission]:
    """Yield at least one submission for this file, and for each file in it if it is a zip.

    Only what an operating system adds, such as .DS_Store, gives none.
    """
    if SYSTEM_FILE.search(file):
        return iter(())
    return _unpack(file, data, _Budget(MAX_ENTRIES, MAX_UNPACKED_BYTES), depth=1)


def _unpack(file: str, data: bytes, left: _Budget, depth: int) -> Iterator[Submission]:
    if not (
        data.startswith(b"PK") or (file.lower().endswith(".zip") and not _mentions_format(data))
    ):
        yield from (Submission(file, contents) for contents in _records_in(file, data))
        return
    try:
        archive, entries = _open_zip(data, left, depth)
    except InputError as error:
        yield Submission(file, str(error))
        return
    for entry in entries:
        path, contents = f"{file}/{entry.filename}", _read_entry(archive, entry)
        if isinstance(contents, bytes):
            yield from _unpack(path, contents, left, depth + 1)
        else:
            yield Submission(path, contents)


def _open_zip(
    data: bytes, left: _Budget, depth: int
) -> tuple[zipfile.ZipFile, list[zipfile.ZipInfo]]:
    """Return a zip and its files, and take their number and size from `left`."""
    advice = "Unpack it and grade the folder, or grade it in parts."
    if depth > MAX_ZIP_DEPTH:
        raise InputError(f"This zip is inside {MAX_ZIP_DEPTH} others. {advice}")
    if len(data) > MAX_ZIP_BYTES:
        raise InputError(f"This zip is past the limit of {MAX_ZIP_BYTES // 10**6} MB. {advice}")
    if data.count(ZIP_ENTRY) > left.entries:  # counted before they are read, which is far slower
        raise InputError(f"This zip is past the limit of {MAX_ENTRIES:,} entries. {advice}")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except ZIP_DAMAGE:
        raise InputError("It is not a zip, or is cut short. Download it again.") from None
    if OFFICE_PARTS.intersection(archive.namelist()):
        raise InputError(NOT_A_RECORD)
    entries = [
        entry
        for entry in archive.infolist()
        if not (entry.filename.endswith("/") or SYSTEM_FILE.search(entry.filename))
    ]
    if not entries:
        raise InputError("This zip holds no files.")
    size = sum(entry.file_size for entry in entries)
    if size > left.unpacked_bytes:
        limit = f"{MAX_UNPACKED_BYTES // 10**6:,} MB"
        raise InputError(f"Unpacked, this zip is past the limit of {limit}. Grade it in parts.")
    left.entries -= len(entries)
    left.unpacked_bytes -= size
    return archive, entries


def _read_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes | str:
    """Return its bytes, up to one past its limit, or the reason why they cannot be read."""
    # The other methods unpack without regard to how much was asked for.
    if entry.flag_bits & 1 or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "It has a password, or unusual compression. Unpack the zip first."
    try:
        with archive.open(entry) as file:
            start = file.read(len(ZIP_START))
            return start + file.read(size_limit(start) + 1 - len(start))
    except ZIP_DAMAGE:
        return "It is damaged within the zip. Download that again."


def _mentions_format(data: bytes) -> bool:
    """Return whether it seems meant as a record, even one saved as UTF-16."""
    return b"kernellab-answers" in data[:MAX_RECORD_BYTES].replace(b"\0", b"")


class _PageText(HTMLParser):
    """The text of a web page, in which an editor has written spaces as no-break spaces."""

    def __init__(self, page: str) -> None:
        super().__init__()
        self._pieces: list[str] = []
        self.feed(page)
        self.close()
        self.text = "".join(self._pieces).replace("\xa0", " ")

    def handle_data(self, data: str) -> None:
        self._pieces.append(data)


def _records_in(file: str, data: bytes) -> list[bytes | str]:
    """Return the records in a file. Pasted text may hold several, with words around them.

    What only seems to be a record is returned as it is, for `records` to say what is wrong.
    """
    if data.rstrip().endswith(b"<body></body></html>"):  # Moodle adds one where nothing was typed
        return ["It is empty."]
    if not (_mentions_format(data) or file.lower().endswith(".json")):
        return [NOT_A_RECORD]
    if len(data) > MAX_RECORD_BYTES:
        return [data]
    text = data.decode("utf-8-sig", errors="surrogateescape")
    if text.lstrip().startswith("<"):
        try:
            text = _PageText(text).text
        except AssertionError:  # which is how html.parser refuses a malformed declaration
            return ["It is a web page that cannot be read."]
    starts = [match.start() for match in RECORD_START.finditer(text)] or [0]
    pieces = (text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True))
    return [_without_trailer(piece).encode(errors="surrogateescape") for piece in pieces]


def _without_trailer(text: str) -> str:
    """Return the JSON that the text starts with, or all of the text if that is damaged."""
    try:
        return text[: json.JSONDecoder().raw_decode(text)[1]]
    except (ValueError, RecursionError):
        return text
