"""Read CSV, TSV and whitespace-separated columns."""

from array import array
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, dropwhile, islice

from kernellab.lab.tables.cells import decimal_mark, is_number
from kernellab.lab.tables.layout import Layout, find_layout, is_comment
from kernellab.lab.tables.names import unique_names
from kernellab.lab.tables.orange import find_flags, find_roles
from kernellab.lab.tables.splitting import Row, find_separator, first_rows, rows, uses_quoting
from kernellab.lab.tables.table import MAX_CELLS, Table, TableError
from kernellab.lab.tables.totals import without_totals

_BATCH = 500


class PackedColumns(list[str]):
    """Each column as one string with NUL between its cells.

    A string object for every cell would take ten to twenty times the size of the file.
    """

    def fetch(self, index: int, count: int) -> list[str]:
        return list(map(str.strip, self[index].split("\0", count)[:count]))


def read_delimited(text: str, header: bool | None = None, from_cells: bool = False) -> Table:
    """Read rows of separated cells. The separator and the layout are found from the first rows.

    `header` overrules the guess of whether there is one. Text `from_cells` was written from a
    workbook, with tabs and decimal points.
    """
    separator, decimal = ("\t", ".") if from_cells else (find_separator(text), "")
    has_quoting = from_cells or uses_quoting(text, separator)
    sample = first_rows(rows(text, separator, has_quoting))
    roles = find_roles(sample) if header is not False else None
    if roles:
        sample = [sample[0], *(row for row in sample if row[0] > roles.last_row)]
    layout = find_layout(sample, separator == " ", True if roles else header)
    notes = ["The rows of types and roles are read as Orange's."] if roles else []
    notes += layout.notes
    start = max(layout.start, roles.last_row + 1 if roles else 0)
    body = dropwhile(lambda row: row[0] < start, rows(text, separator, has_quoting))
    body_rows = _rectangular(_without_footer(body, layout, notes), layout, notes)
    row_numbers, columns = packed_columns(body_rows, len(layout.header))

    # A separator at the start or end of each row makes a column with nothing in it.
    kept = [j for j, name in enumerate(layout.header) if name or columns[j].strip("\0 \t")]
    decimal = decimal or decimal_mark(cell for n, cells in sample if n >= start for cell in cells)
    if decimal == ",":
        notes.append("Commas in numbers are read as decimal commas.")

    header_cells = layout.header
    if not roles and (flagged := find_flags(header_cells)):
        header_cells, roles = flagged
        notes.append("The letters before # in the header are read as Orange's types and roles.")
    names = dict(zip(kept, unique_names([header_cells[j] for j in kept]), strict=True))
    fetch = PackedColumns(columns[j] for j in kept).fetch
    table = Table([*names.values()], row_numbers, fetch, notes, decimal, separator == ";")
    if roles:
        return roles.applied_to(table, names)
    return without_totals(replace(table, has_header=any(layout.header)))


def _without_footer(body: Iterator[Row], layout: Layout, notes: list[str]) -> Iterator[Row]:
    """The rows, without any footer among the last twenty."""
    tail: list[Row] = []
    while batch := list(islice(body, 20)):
        yield from tail[:-20]
        tail = tail[-20:] + batch
    end = len(tail)
    while end and _is_footer(tail[end - 1][1], layout):
        end -= 1
    if end < len(tail):
        notes.append(f"The text from row {tail[end][0]} on is skipped as a footer.")
    yield from tail[:end]


def _is_footer(cells: list[str], layout: Layout) -> bool:
    """Whether a closing row is a remark, or a total too short to be a row of the table."""
    filled = [cell.strip() for cell in cells if cell.strip()]
    if any(map(is_number, filled)):
        return len(cells) < layout.shortest and filled[0].rstrip(":").isalpha()
    return len(cells) < layout.shortest or (len(filled) == 1 and " " in filled[0])


def _rectangular(body: Iterator[Row], layout: Layout, notes: list[str]) -> Iterator[Row]:
    """The rows at the header's width. One whose cells may have shifted is refused."""
    header, width = layout.header, len(layout.header)
    first_name = header[0] if any(header) else None
    skipped = 0
    for number, cells in body:
        first = cells[0]
        if (first.startswith("#") and (is_comment(cells) or len(cells) == 1)) or (
            first == first_name and [cell.strip() for cell in cells] == header
        ):
            skipped += 1
            continue
        if len(cells) != width:
            overhang = len(cells) > layout.longest and layout.shortest < width
            if len(cells) < layout.shortest or overhang or "".join(cells[width:]).strip():
                cure = (
                    "Write NA for a missing value, or remove the row."
                    if len(cells) < width
                    else "Quote any cell that contains the separator."
                )
                raise TableError(
                    f"Row {number} has {len(cells)} cell{'s' * (len(cells) > 1)}, "
                    f"but the table has {width} columns. {cure}"
                )
            cells = cells[:width] + [""] * (width - len(cells))
        yield number, cells
    if skipped:
        notes.append(f"Comments and repeated headers among the rows are skipped: {skipped:,}.")


def packed_columns(body: Iterator[Row], width: int) -> tuple["array[int]", PackedColumns]:
    """The row numbers, and the columns."""
    row_numbers = array("i")
    pieces: list[list[str]] = [[] for _ in range(width)]
    while batch := list(islice(body, max(10, min(_BATCH, 100_000 // width)))):
        row_numbers.extend(number for number, _ in batch)
        if len(row_numbers) * width > MAX_CELLS:
            raise TableError(
                f"The table has over {MAX_CELLS:,} cells, counting empty ones. Keep fewer."
            )
        flat = list(chain.from_iterable(cells for _, cells in batch))
        for j, piece in enumerate(pieces):
            piece.append("\0".join(flat[j::width]))
    if not row_numbers:
        raise TableError("The table has a header but no rows. Add a row for each point.")
    return row_numbers, PackedColumns("\0".join(piece) for piece in pieces)
