"""From a file's bytes to a table."""

import re

from .delimited import read_delimited
from .libsvm import is_libsvm, read_libsvm
from .table import Table, TableError

MAX_BYTES = 20 * 1024 * 1024

_SAVE = 'In a spreadsheet, choose Save As and then "CSV UTF-8".'


def read_table(data: bytes) -> Table:
    """Read CSV, TSV, whitespace-separated columns or LIBSVM's sparse format."""
    text = _decode(data)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # Fixed-width exports pad with NUL; joined files and web pages leave invisible characters.
    text = text.replace("\0", " ").replace("\ufeff", "").replace("\u200b", "")
    if "```" in text:
        text = re.sub(r"(?m)^```.*", "", text)
    if not text or text.isspace():
        raise TableError("The file is empty. It needs two columns of numbers and one of labels.")
    return read_libsvm(text) if is_libsvm(text) else read_delimited(text)


def _decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise TableError("The file is larger than 20 MB. Keep fewer rows or columns.")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise TableError(f"This is a workbook (.xlsx, .xls, .ods) or a zip file, not text. {_SAVE}")
    not_utf8 = TableError(f"The file is not UTF-8 text. {_SAVE}")
    # UTF-16 without a byte-order mark is valid UTF-8, with a NUL for every other byte.
    if b"\0" in data[:2]:
        raise not_utf8
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise not_utf8 from None
