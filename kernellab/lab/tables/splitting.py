"""Split text into lines and rows of cells, and find the separator that does it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from kernellab.lab.tables.cells import is_number
from kernellab.lab.tables.dates import is_date
from kernellab.lab.tables.table import MAX_COLUMNS, TableError

Row = tuple[int, list[str]]  # the row's number as a spreadsheet shows it, and its cells

_BLOCK = 1 << 16
_LONGEST_LINE = 1 << 20
# In order of preference. A space stands for any run of spaces and tabs.
_SEPARATORS = "\t;|, "
_TWO_NUMBERS = re.compile(r"\d++[\t;| ]++[-+]?\d++")
_OPEN_QUOTE = 'Row {} opens a quote (") that is never closed. Close or remove it.'


def lines(text: str) -> Iterator[str]:
    """The lines one by one, without holding a second copy of the text."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + _BLOCK) + 1 or len(text)
        if end - start > _BLOCK + _LONGEST_LINE:
            row = text.count("\n", 0, start + _BLOCK) + 1
            raise TableError(f"Row {row} is longer than 1 MB. Put each point on a line of its own.")
        yield from io.StringIO(text[start:end])
        start = end


def uses_quoting(text: str, separator: str) -> bool:
    """Whether a quote at the start of a cell encloses it, as in CSV, or is a plain character.

    Files with tabs are often written with no quoting, and a message may start with a quote. In
    other files, a quote that would swallow the following rows is an error.
    """
    if separator == " " or '"' not in text:
        return True
    mark = re.escape(separator)
    opening = rf'(?:^|(?<={mark})) *+"(?P<inside>(?:[^"]|"")*+)(?P<closed>" *+(?={mark}|$))?'
    for match in re.finditer(opening, text, re.MULTILINE):
        inside = match["inside"]
        if separator == "\t" and (not match["closed"] or ("\n" in inside and "\t" in inside)):
            return False
        if not match["closed"] and "\n" in inside:
            raise TableError(_OPEN_QUOTE.format(text.count("\n", 0, match.start()) + 1))
    return True


def rows(text: str, separator: str, has_quoting: bool) -> Iterator[Row]:
    """The rows that hold anything."""
    source = lines(text)
    if separator == " ":
        source = (" ".join(line.split()) + "\n" for line in source)
    # The csv module's strict mode would refuse padding after a quote. An open quote is
    # caught instead by the empty line added here, which it swallows.
    reader = csv.reader(
        chain(source, ["\n"]),
        delimiter=separator,
        skipinitialspace=True,
        quoting=csv.QUOTE_MINIMAL if has_quoting else csv.QUOTE_NONE,
    )
    number, cells = 0, list[str]()
    try:
        for number, cells in enumerate(reader, 1):
            if "".join(cells).strip():
                yield number, cells
    except csv.Error:
        raise TableError(
            f'Row {number + 1} has a very long cell. Look for a quote (") that is never closed.'
        ) from None
    if cells:
        raise TableError(_OPEN_QUOTE.format(number))


def first_rows(source: Iterator[Row]) -> list[Row]:
    """Enough rows from the top to tell the layout: fewer where they are wide."""
    sample: list[Row] = []
    size = 0
    for number, cells in islice(source, 300):
        if len(cells) > MAX_COLUMNS:
            raise TableError(f"Row {number} has over {MAX_COLUMNS:,} columns. Keep fewer.")
        sample.append((number, [cell.strip() for cell in cells]))
        size += len(cells)
        if size > 3 * MAX_COLUMNS:
            break
    return sample


def find_separator(text: str) -> str:
    """The separator that gives the most rows of equal width with two numbers in them.

    Where few rows have two, as with one input or with strings, equal width alone decides.
    csv.Sniffer counts characters, and so takes decimal commas for separators.
    """
    head = text[: 2 * _BLOCK].split("\n")[:300]
    fits = {separator: _even_rows(head, separator) for separator in _SEPARATORS}
    by_numbers = max(fits, key=lambda separator: fits[separator][0])
    by_width = max(_SEPARATORS[:-1], key=lambda separator: fits[separator][1])
    with_numbers, even = fits[by_numbers][0], fits[by_width][1]
    if with_numbers and (by_numbers == by_width or 4 * with_numbers > even):
        return by_numbers
    # Strings have spaces in them too, so a space must do far better than the others.
    return " " if fits[" "][1] > 2 * even else by_width


def _even_rows(head: list[str], separator: str) -> tuple[int, int]:
    """The most rows of one width with two numbers or dates, and the most with two cells."""
    with_numbers, split = Counter[int](), Counter[int]()
    for line in head:
        # Line by line, so that one stray quote cannot hide the rest.
        line = " ".join(line[:_BLOCK].split()) if separator == " " else line[:_BLOCK]
        row = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        cells = [cell.strip() for cell in row]
        others = [cell for cell in cells if not (is_number(cell) or is_date(cell))]
        split[len(cells)] += len(cells) > 1
        # Splitting "1,5;2,5" at its commas leaves "5;2".
        if len(cells) - len(others) >= 2 and not any(map(_TWO_NUMBERS.fullmatch, others)):
            with_numbers[len(cells)] += 1
    return max(with_numbers.values(), default=0), max(split.values(), default=0)
