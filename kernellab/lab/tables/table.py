"""What every format is read into, and how a user's mistakes are worded."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from kernellab.core.safeguards.errors import InputError

MAX_COLUMNS = 50_000
MAX_CELLS = 25_000_000  # a file within the size limit has more only if it is ragged or sparse
EXERCISE_ROWS = 20  # up to this many are an exercise, whose answer is for the rows as they stand

SAVE = 'In a spreadsheet, choose Save As and then "CSV UTF-8" or .xlsx.'
NO_WORKBOOK = f"This is a zip file, an .ods or a damaged workbook, and cannot be read. {SAVE}"

# Categories repeat, as regions do. Text mostly differs from row to row, as names do.
Kind = Literal["number", "date", "category", "text", "empty"]


class TableError(InputError):
    """A mistake in a table or in a choice from it. The message is written for the user."""


class WrongTargetError(TableError):
    """The table has classes where a number was wanted, or the other way round."""

    @classmethod
    def for_numbers(cls, name: str, count: int) -> "WrongTargetError":
        return cls(
            f"Column {quote(name)} holds {count:,} different numbers, not classes. "
            "Choose another label, or predict this number with ridge regression."
        )


class AmbiguousTargetError(TableError):
    """The table does not show what to predict: one of these `labels`, or one of these `numbers`."""

    def __init__(self, labels: list[str], numbers: list[str]) -> None:
        kinds = [f"the classes in {listing(labels, 12)}"] if labels else []
        kinds += [f"the numbers in {listing(numbers)}"] if numbers else []
        super().__init__(f"Which column is to be predicted? It could be {', or '.join(kinds)}.")
        self.labels, self.numbers = labels, numbers


class TooManyClassesError(TableError):
    """The column `label` has more classes than the limit."""

    def __init__(self, label: str, count: int, limit: int) -> None:
        super().__init__(
            f"Column {quote(label)} has {count:,} classes, and the limit is {limit}. "
            "Choose some of them, merge the rare ones, or choose another label."
        )
        self.label = label


@dataclass(frozen=True)
class Table:
    """Named columns of text, with what the file says about them."""

    names: list[str]
    row_numbers: Sequence[int]  # as a spreadsheet shows them
    fetch: Callable[[int, int], list[str]]  # (column index, count) → that many cells from the top
    notes: list[str]
    decimal: str = ""  # the decimal mark that the file as a whole shows, if any
    semicolons: bool = False
    has_header: bool | None = None  # where that is a guess, which the user may overrule
    label: str = ""  # the column that the file itself names as the one to predict
    set_aside: frozenset[str] = frozenset()  # those that it says are no inputs
    kinds: Mapping[str, Kind] = field(default_factory=dict)  # of those that it says are no numbers
    sheet: str = ""
    sheets: tuple[str, ...] = ()

    @cached_property
    def positions(self) -> dict[str, int]:
        return {name: index for index, name in enumerate(self.names)}

    @cached_property
    def descriptions(self) -> dict[str, Any]:
        """Where `columns.describe` keeps what it has worked out."""
        return {}

    def cells(self, name: str, limit: int | None = None) -> list[str]:
        """The column's cells without their padding, or the first `limit` of them."""
        rows = len(self.row_numbers)
        return self.fetch(self.positions[name], min(limit or rows, rows))

    def cell_error(self, name: str, index: int, problem: str) -> TableError:
        """An error that names a cell by its row, column and value, followed by `problem`."""
        value = self.cells(name, index + 1)[index]
        return TableError(
            f"Row {self.row_numbers[index]}, column {quote(name)}: {quote(value)} {problem}"
        )


def shorten(text: str) -> str:
    return text if len(text) <= 60 else text[:59] + "…"


def quote(text: str) -> str:
    """A user's text for a message: in quotes, on one line, and not too long."""
    return '"' + " ".join(shorten(text).split()) + '"'


def listing(names: Sequence[str], limit: int = 20) -> str:
    """The first `limit` names in quotes, and how many more there are."""
    shown = ", ".join(map(quote, names[:limit]))
    return shown if len(names) <= limit else f"{shown} and {len(names) - limit:,} more"
