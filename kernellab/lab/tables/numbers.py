"""Turn a column into numbers, under one decimal mark and one unit."""

import contextlib
import math
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from kernellab.lab.tables.cells import (
    decimal_mark,
    is_infinity,
    is_missing,
    is_number,
    to_number,
    unit,
)
from kernellab.lab.tables.table import Table, quote

_OTHER_MARK = {".": ",", ",": "."}
_BATCH = 500
_LOOSE_COMMA = re.compile(r",(?!\d)")
_COMMON_MISSING = dict.fromkeys(["", "NA", "N/A", "#N/A", "?", "-"], "nan")
_MARK_NAME = {".": "point", ",": "comma"}


@dataclass(frozen=True)
class NumberFormat:
    """How one column writes its numbers."""

    decimal: str
    doubtful: str  # the marks that could be either decimal or thousands here
    unit: str

    def read(self, cell: str) -> float:
        """The cell's value: NaN if it is missing, infinity if it is bad."""
        if is_missing(cell):
            return math.nan
        if unit(cell) != self.unit or self._is_ambiguous(cell):
            return math.inf
        value = to_number(cell, self.decimal)
        return math.inf if value is None else value

    def read_all(self, cells: list[str]) -> NDArray[np.float64]:
        """The same as `read` on each cell, and far quicker where they are plain numbers."""
        values = np.full(len(cells), np.nan)
        if not self.unit and self.decimal not in self.doubtful:
            for start in range(0, len(cells), _BATCH):
                batch = cells[start : start + _BATCH]
                text = "\0".join(map(_COMMON_MISSING.get, batch, batch))
                # float() is too lenient: it would take 1_0, the other mark, or a comma at the end.
                if not (
                    "_" in text or _OTHER_MARK[self.decimal] in text or _LOOSE_COMMA.search(text)
                ):
                    with contextlib.suppress(ValueError):
                        plain = text.replace(",", ".").split("\0")
                        values[start : start + _BATCH] = list(map(float, plain))
        for index in np.flatnonzero(~np.isfinite(values)).tolist():
            values[index] = self.read(cells[index])
        return values

    def problem(self, cell: str) -> str:
        """Why `read` found this cell bad, and the cure."""
        if not is_number(cell):
            return "is not a number. Correct it, or empty the cell to drop the row."
        if is_infinity(cell) or to_number(cell, self.decimal) in (math.inf, -math.inf):
            return "is infinite. Correct it, or empty the cell to drop the row."
        if unit(cell) != self.unit:
            return "differs in its unit from the rest of the column. Write plain numbers."
        if self._is_ambiguous(cell):
            return (
                "is ambiguous: the mark could be a decimal mark or a thousands separator. "
                "Remove thousands separators, or write a fourth decimal, as in 1.2340."
            )
        mark = _MARK_NAME[self.decimal]
        return f"does not fit a column with decimal {mark}s. Write it like the rest."

    def _is_ambiguous(self, cell: str) -> bool:
        if not any(mark in cell for mark in self.doubtful):
            return False
        readings = {to_number(cell, "."), to_number(cell, ",")}
        return len(readings - {None}) == 2


def find_number_format(table: Table, cells: list[str]) -> NumberFormat:
    """How a column writes numbers: as its own cells prove, or else as the rest of the file does."""
    units = Counter(map(unit, islice(filter(is_number, cells), 200)))
    usual_unit = units.most_common(1)[0][0] if units else ""
    if own := decimal_mark(_containing(".,", cells)):
        # Beside 1.5, a cell 1,234 may be a slip. Beside 1,234.5 it is a thousand and more.
        other = _OTHER_MARK[own]
        groups = any(decimal_mark([cell]) == own for cell in _containing(other, cells))
        return NumberFormat(own, "" if groups else other, usual_unit)
    if table.decimal:
        return NumberFormat(table.decimal, "", usual_unit)
    # Semicolons come from the countries where 1.234 is a thousand and more. So does 980, 1.100.
    has_hundreds = any(len(cell) == 3 and cell.isdecimal() for cell in cells)
    return NumberFormat(".", ".," if table.semicolons or has_hundreds else ",", usual_unit)


def number_format_notes(table: Table, name: str) -> list[str]:
    """What was assumed in reading this column, each shown on one of its cells."""
    cells = table.cells(name)
    number_format = find_number_format(table, cells)
    thousands = _OTHER_MARK[number_format.decimal]
    # With no proof anywhere, even the usual reading of 1.234 is an assumption.
    marks = thousands if table.decimal else ".,"
    suspects = cells if number_format.unit else _containing(marks, cells)
    for cell in islice(suspects, 200):
        if math.isfinite(value := number_format.read(cell)):
            return [f"In column {quote(name)}, {quote(cell)} is read as {value:.12g}."]
    return []


def _containing(marks: str, cells: list[str]) -> Iterable[str]:
    """The cells with any of these marks. Most columns have none, which one search shows."""
    text = "".join(cells)
    if not any(mark in text for mark in marks):
        return []
    return (cell for cell in cells if any(mark in cell for mark in marks))
