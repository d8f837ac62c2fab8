"""Find the rows of totals or means that close a spreadsheet, by their values."""

from dataclasses import replace

import numpy as np

from kernellab.lab.tables.cells import is_missing, is_number, is_text
from kernellab.lab.tables.numbers import find_number_format
from kernellab.lab.tables.table import Table, quote

_LAST_ROWS = 6  # that may be such rows
_COLUMNS = 12  # that are checked
_SURE_DIGITS = 4  # that must agree with a mean before chance is ruled out


def without_totals(table: Table) -> Table:
    """The table without its closing rows of totals, and with a note on any that are found.

    Such a row starts with a word that no other row starts with. Either it stands under numbers,
    or the row's numbers are the sums or the means of their columns.
    """
    first = table.cells(table.names[0])
    start = len(first)
    while start > max(2, len(first) - _LAST_ROWS) and _is_heading(first[start - 1], first):
        start -= 1
    if start == len(first):
        return table
    above = [cell for cell in first[: min(start, 200)] if not is_missing(cell)]
    is_under_numbers = bool(above) and all(map(is_number, above))
    for index in range(start, len(first)):
        row = f"Row {table.row_numbers[index]}, {quote(first[index])},"
        statistic, is_sure = _statistic(table, index)
        if is_sure or (is_under_numbers and not any(map(str.isdigit, first[index]))):
            cause = f"holds the {statistic}" if is_sure else "has a word under a column of numbers"
            rest = " and so are those below it" if index < len(first) - 1 else ""
            note = f"{row} {cause}. It is left out{rest}."
            return replace(table, row_numbers=table.row_numbers[:index], notes=[*table.notes, note])
        if statistic and index == len(first) - 1:
            note = f"{row} is used, but may hold the {statistic}. If so, remove it."
            return replace(table, notes=[*table.notes, note])
    return table


def _is_heading(cell: str, column: list[str]) -> bool:
    return is_text(cell) and column.count(cell) == 1


def _statistic(table: Table, index: int) -> tuple[str, bool]:
    """What most of a row's numbers are of the rows above, if anything, and whether it is sure."""
    matches: dict[str, list[int]] = {"sums of the columns": [], "means of the columns": []}
    checked = 0
    for name in table.names[1:_COLUMNS]:
        cells = table.cells(name, index + 1)
        if not is_number(cells[-1]):
            continue
        values = find_number_format(table, cells).read_all(cells)
        value, above = float(values[-1]), values[:-1][np.isfinite(values[:-1])]
        if len(above) < 2 or not np.isfinite(value) or above.min() == above.max():
            continue
        checked += 1
        written = np.format_float_positional(abs(value), trim="-")
        rounding = max(0.5001 * 10.0 ** -len(written.partition(".")[2]), 1e-9 * abs(value))
        digits = len(written.replace(".", "").lstrip("0"))
        total = sum(above.tolist())
        if abs(value - total) <= rounding and value > above.max():
            # No point lies as far out as a sum of several, so that is less often chance.
            matches["sums of the columns"].append(digits + min(len(above) - 2, 3))
        if abs(value - total / len(above)) <= rounding:
            matches["means of the columns"].append(digits)
    for statistic, agreeing in matches.items():
        if 2 * len(agreeing) > checked:
            return statistic, sum(agreeing) >= _SURE_DIGITS
    return "", False
