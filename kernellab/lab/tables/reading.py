"""From a file's bytes to a table."""

import re
from dataclasses import replace

from kernellab.lab.jobs import Job, finish
from kernellab.lab.tables.arff import is_arff, read_arff
from kernellab.lab.tables.delimited import read_delimited
from kernellab.lab.tables.libsvm import is_libsvm, read_libsvm
from kernellab.lab.tables.table import NO_WORKBOOK, SAVE, Table, TableError, quote

MAX_BYTES = 20 * 1024 * 1024
MAX_ROWS = 2_000_000

_EXPORT = "Export it as CSV."
# By the first bytes of the file: what it is, and the cure.
_OTHER_FORMATS = {
    rb"MATLAB \d\.\d MAT-file": ("a MATLAB .mat file", "Save it as CSV with writematrix."),
    rb"\x93NUMPY": ("a NumPy .npy file", "Save it as text with numpy.savetxt."),
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ": (
        "a compressed file, or R's .rds or .RData",
        "Unpack it, or save it from R with write.csv.",
    ),
    rb"\x89HDF": ("an HDF5 file", _EXPORT),
    rb"PAR1\x15": ("a Parquet file", _EXPORT),
    rb"\$FL[23]@": ("an SPSS .sav file", _EXPORT),
    rb"<stata_dta>": ("a Stata .dta file", _EXPORT),
}


def read_table(data: bytes, header: bool | None = None, sheet: str | None = None) -> Table:
    """Read CSV, TSV, whitespace-separated columns, .xlsx, ARFF or LIBSVM's sparse format.

    `header` overrules the guess of whether the first row holds names. `sheet` is a workbook's.
    """
    return finish(read_steps(data, header, sheet))


def read_steps(data: bytes, header: bool | None = None, sheet: str | None = None) -> Job[Table]:
    """`read_table`, as a job: a workbook takes seconds."""
    if len(data) > MAX_BYTES:
        raise TableError("The file is larger than 20 MB. Keep fewer rows or columns.")
    if not data.startswith(b"PK\x03\x04"):
        if sheet:
            raise TableError("Only an .xlsx workbook has sheets. Leave the sheet out.")
        return _read_text(_decode(data), header)
    if b"workbook" not in data:  # a zip lists its members' names in plain text
        raise TableError(NO_WORKBOOK)
    from kernellab.lab.tables.workbooks.sheets import read_sheet

    text, name, names, is_one_column = yield from read_sheet(data, sheet)
    try:
        table = _read_text(text, header, from_cells=not is_one_column)
    except TableError as error:
        raise SheetError(f"Sheet {quote(name)}: {error}", name, names) from None
    notes = [f"Of {len(names)} sheets, {quote(name)} is read."] if len(names) > 1 else []
    return replace(table, notes=notes + table.notes, sheet=name, sheets=tuple(names))


class SheetError(TableError):
    """A sheet that holds no table. Another of `sheets` may."""

    def __init__(self, text: str, sheet: str, sheets: list[str]) -> None:
        super().__init__(text)
        self.sheet, self.sheets = sheet, sheets


def _read_text(text: str, header: bool | None, from_cells: bool = False) -> Table:
    """The table in a text of any format. Text `from_cells` was written from a workbook."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # Fixed-width exports pad with NUL; joined files and web pages leave invisible characters.
    text = text.replace("\0", " ").replace("\ufeff", "").replace("\u200b", "")
    if "```" in text:
        text = re.sub(r"(?m)^```.*", "", text)
    if not text or text.isspace():
        raise TableError("The table is empty. It needs a row for each point.")
    if text.count("\n") > MAX_ROWS:
        raise TableError(f"The file has over {MAX_ROWS:,} rows. Keep fewer.")
    if from_cells:
        return read_delimited(text, header, from_cells=True)
    if is_arff(text):
        return read_arff(text)
    return read_libsvm(text) if is_libsvm(text) else read_delimited(text, header)


def _decode(data: bytes) -> str:
    """The file as UTF-8 text. A binary format that the lab cannot read is refused by its name."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise TableError(f"This workbook is an old .xls, or has a password. {SAVE}")
    for signature, (kind, cure) in _OTHER_FORMATS.items():
        if re.match(signature, data):
            raise TableError(f"This is {kind}, which the lab cannot read. {cure}")
    not_utf8 = TableError(f"The file is not UTF-8 text. {SAVE}")
    # UTF-16 without a byte-order mark is valid UTF-8, with a NUL for every other byte.
    if b"\0" in data[:2]:
        raise not_utf8
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise not_utf8 from None
