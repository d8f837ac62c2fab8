"""What every format is read into, and how a user's mistakes are worded."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from kernellab.core.safeguards.errors import InputError

MAX_COLUMNS = 50_000
MAX_CELLS = (
    25_000_000  # more than a text within the size limit holds, unless it is ragged or sparse
)

SAVE = 'In a spreadsheet, choose Save As and then "CSV UTF-8" or .xlsx.'
NO_WORKBOOK = f"This is a zip file, an .ods or a damaged workbook, and cannot be read. {SAVE}"


class TableError(InputError):
    """A mistake in a table or in a choice from it. The message is written for the user."""


class NoInputError(TableError):
    """No column of numbers will do as an input by default."""


class WrongTargetError(TableError):
    """The table has classes where a number was wanted, or the other way round."""


@dataclass(frozen=True)
class Table:
    """Named columns of text. Only the columns that get chosen are ever turned into numbers."""

    names: list[str]
    row_numbers: Sequence[int]  # as a spreadsheet shows them
    fetch: Callable[[int, int], list[str]]  # (column index, count) → that many cells from the top
    notes: list[str]
    decimal: str = ""  # the decimal mark that the file as a whole shows, if any
    semicolons: bool = False
    has_header: bool | None = None  # where that is a guess, which the user may overrule
    label: str = ""  # the column that the file itself names as the one to predict
    aside: frozenset[str] = frozenset()  # and those that it says are no inputs
    sheet: str = ""
    sheets: tuple[str, ...] = ()

    @cached_property
    def places(self) -> dict[str, int]:
        return {name: index for index, name in enumerate(self.names)}

    def cells(self, name: str, limit: int | None = None) -> list[str]:
        """The column's cells without their padding, or the first `limit` of them."""
        return self.fetch(self.places[name], limit or len(self.row_numbers))

    def cell_error(self, name: str, index: int, problem: str) -> TableError:
        value = self.cells(name, index + 1)[index]
        return TableError(
            f"Row {self.row_numbers[index]}, column {quote(name)}: {quote(value)} {problem}"
        )


def shorten(text: str) -> str:
    return text if len(text) <= 60 else text[:59] + "…"


def quote(text: str) -> str:
    return '"' + " ".join(shorten(text).split()) + '"'


def listing(names: Sequence[str], most: int = 20) -> str:
    shown = ", ".join(map(quote, names[:most]))
    return shown if len(names) <= most else f"{shown} and {len(names) - most:,} more"
