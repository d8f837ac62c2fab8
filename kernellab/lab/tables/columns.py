"""What each column holds, judged by its values, and whether it can serve as an input."""

from collections import Counter
from dataclasses import dataclass
from itertools import islice

from kernellab.lab.tables.cells import is_missing, is_number, mostly_numbers
from kernellab.lab.tables.dates import date_readings, is_date
from kernellab.lab.tables.labels import group
from kernellab.lab.tables.table import Kind, Table, quote

MAX_CATEGORIES = 100  # in one column
_TYPO_SHARE = 0.02  # of a column of numbers, up to which words are taken for typing errors


@dataclass(frozen=True)
class Column:
    name: str
    kind: Kind
    filled: int  # the rows that have a value
    distinct: int  # the different values
    unusable: str = ""  # why it is no input unless it is asked for, as in "has only one value"


def describe(table: Table, name: str) -> Column:
    """The facts about a column. They are worked out once for each table."""
    if name not in table.descriptions:
        table.descriptions[name] = _describe(table, name)
    column: Column = table.descriptions[name]
    return column


def _describe(table: Table, name: str) -> Column:
    cells = table.cells(name)
    counts = Counter(cells)
    values = [cell for cell in counts if not is_missing(cell)]
    declared = table.kinds.get(name)
    is_measured = not declared and mostly_numbers(values)
    is_dated = not declared and 2 * sum(map(is_date, values[:20])) > len(values[:20])
    if is_dated and is_measured:  # 20210325 is a number too, unless every one is a date
        is_dated = all(map(is_date, values))
    if is_measured or is_dated or len(values) > 10 * MAX_CATEGORIES:
        filled, distinct = sum(counts[cell] for cell in values), len(values)
        if distinct <= 10:  # 5 and 5.0 are one value
            distinct = len(group(counts))
    else:
        classes = group(counts)
        filled, distinct = sum(one.count for one in classes), len(classes)

    kind: Kind
    if not filled:
        kind, unusable = "empty", "is empty"
    elif is_dated:
        kind, unusable = "date", date_problem(values)
    elif is_measured:
        kind, unusable = _numeric_kind(table, name, counts, filled)
    elif declared == "category" or (not declared and _repeats(distinct, filled)):
        kind, unusable = "category", ""
    else:
        kind, unusable = "text", "holds text that differs from row to row"
    if kind == "category" and distinct > MAX_CATEGORIES:
        unusable = f"has {distinct:,} categories, and the limit is {MAX_CATEGORIES}"
    elif distinct == 1:
        unusable = "has only one value"
    elif filled and 2 * filled < len(cells):
        unusable = f"is missing in {len(cells) - filled:,} of {len(cells):,} rows"
    return Column(name, kind, filled, distinct, unusable)


def _repeats(distinct: int, filled: int) -> bool:
    """Whether the values come back as categories do. A few rows leave little room for that."""
    return distinct <= max(filled / 2, min(3, filled - 1), 1)


def date_problem(values: list[str]) -> str:
    """Why these different cells cannot be read as dates, or "" if they can."""
    first, *others = date_readings(values)
    if not others:
        return ""
    cell = next(cell for cell in first if first[cell] != others[0].get(cell))
    return (
        f"has dates such as {quote(cell)}, whose day and month could be swapped "
        "(write them year first, as in 2021-03-25)"
    )


def _numeric_kind(table: Table, name: str, counts: Counter[str], filled: int) -> tuple[Kind, str]:
    """The kind of a column that holds mostly numbers, and why it is unusable if it is.

    A rare word among measurements is a typo, which is reported when the column is read. Leaving
    the column out would change the model for the sake of one cell.
    """
    # The first test is much the quicker, and settles nearly every cell.
    odd = (cell for cell in counts if not cell.replace(".", "", 1).lstrip("-").isdecimal())
    words = [cell for cell in odd if not is_number(cell) and not is_missing(cell)]
    if not words:
        return "number", ""
    numbers = [*islice(filter(is_number, counts), 200)]
    are_codes = all(cell.isdecimal() and len(cell) > 3 and counts[cell] == 1 for cell in numbers)
    word_count = sum(counts[cell] for cell in words)
    if word_count <= max(1, _TYPO_SHARE * filled) and not are_codes:
        return "number", ""
    if len(counts) <= 10 and _repeats(len(counts), filled):  # as in 0, 1, 2, 3+
        return "category", ""
    row = table.row_numbers[table.cells(name).index(words[0])]
    return "text", f"mixes numbers with text, such as {quote(words[0])} in row {row}"
