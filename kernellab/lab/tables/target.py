"""One of the reader's two guesses: which column is to be predicted.

The evidence, from the strongest: the file's own word, the column's name, and its place at one end
of the table. Place is weak evidence, because a table for regression may have its target anywhere
and a column of categories at either end. Where there is doubt, `AmbiguousTargetError` asks.
"""

from collections.abc import Sequence
from typing import NamedTuple

from kernellab.lab.tables.columns import describe
from kernellab.lab.tables.identifiers import identifier_evidence, is_named_id
from kernellab.lab.tables.labels import class_key, find_classes
from kernellab.lab.tables.names import fold, label_rank, words_of
from kernellab.lab.tables.table import (
    EXERCISE_ROWS,
    AmbiguousTargetError,
    Table,
    TableError,
    WrongTargetError,
    listing,
    quote,
)

_SEARCHED = 100  # columns at each end of a very wide table
_MAX_CODES = 10  # different whole numbers that may stand for classes, unless a name says so
_MAX_NAMED_CODES = 50
_NARROW = 4  # columns, up to which a table is taken to end in its target
_TINY_ROWS = 5  # in which the classes need not repeat


class Guess(NamedTuple):
    name: str
    reason: str  # completes "It is predicted because"

    @property
    def note(self) -> str:
        return f"{quote(self.name)} is predicted, because {self.reason}."


def _free_columns(table: Table, taken: Sequence[str]) -> list[str]:
    """The columns that could be predicted, in the table's order."""
    used = {*taken, *table.set_aside}
    names = [name for name in table.names if name not in used]
    names = list(dict.fromkeys(names[:_SEARCHED] + names[-_SEARCHED:]))
    rows = len(table.row_numbers)
    filled = [
        name for name in names if 2 * describe(table, name).filled >= rows or label_rank(name) == 0
    ]
    # The last column is spared: a number to predict may well rise in ones.
    return [name for name in filled if name == filled[-1] or not _is_identifier(table, name)]


def _is_identifier(table: Table, name: str) -> bool:
    evidence = identifier_evidence(table, name, others=2, is_series=False)
    return evidence is not None and evidence.is_decisive


def _named(table: Table, names: list[str]) -> list[str]:
    """Those that are named most like a target. Beside x, the name y is only the other axis."""
    has_x = "x" in map(fold, table.names)
    ranks = {
        name: rank
        for name in names
        if (rank := label_rank(name, is_last=name == table.names[-1])) is not None
        and not (has_x and fold(name) == "y")
    }
    return [name for name in ranks if ranks[name] == min(ranks.values())]


def _holds_classes(table: Table, name: str, max_codes: int = _MAX_CODES) -> bool:
    """Whether the column has words that repeat, or a few small whole numbers that do."""
    column = describe(table, name)
    if column.kind != "number":
        return column.kind == "category" and column.distinct > 1
    repeating = column.filled // 2 if column.filled > 6 else column.filled - 1
    if not 1 < column.distinct <= min(max_codes, repeating):
        return False
    keys = [one.key for one in find_classes(table, name)]
    return max_codes > _MAX_CODES or len(keys) == 2 or all(key in range(-10, 50) for key in keys)


def _is_exercise(table: Table, inputs: list[str]) -> bool:
    """A few points on a grid, such as XOR's, whose inputs look as much like classes as any."""
    return len(table.row_numbers) <= EXERCISE_ROWS and all(
        class_key(cell) in range(-20, 21) for name in inputs for cell in table.cells(name)
    )


def _ends_in_target(table: Table, free: list[str]) -> bool:
    """Whether the last column can be trusted to be the target: with few columns, or no header."""
    return len(free) <= _NARROW or table.has_header is False


def _ask(table: Table, labels: list[str], free: list[str]) -> AmbiguousTargetError:
    """The question that offers these `labels`, and the columns of numbers with the last first.

    A column of scores, such as 3 to 8, is offered both as classes and as a number.
    """
    columns = (describe(table, name) for name in [free[-1], *free[:-1]])
    numbers = [
        column.name
        for column in columns
        if column.kind == "number" and (column.distinct > 2 or column.name not in labels)
    ]
    return AmbiguousTargetError(labels, numbers)


def guess_label(
    table: Table, taken: Sequence[str], classes: Sequence[str] = (), is_predicted: bool = True
) -> Guess:
    """The column of classes, among those not `taken` as inputs. It should have these `classes`.

    A label that only colours the points, and is not predicted, needs less evidence.
    """
    if table.label and table.label not in taken:
        return Guess(table.label, "the file's format says so")
    free = _free_columns(table, taken)
    is_tiny = len(table.row_numbers) <= _TINY_ROWS
    named = _named(table, [one for one in free if is_tiny or describe(table, one).kind != "text"])
    candidates = [
        name
        for name in free
        if _holds_classes(table, name, _MAX_NAMED_CODES if name in named else _MAX_CODES)
    ]
    if classes:
        wanted = {class_key(name.strip()) for name in classes}
        few = [name for name in candidates if describe(table, name).distinct <= _MAX_NAMED_CODES]
        having = [name for name in few if wanted <= {one.key for one in find_classes(table, name)}]
        if len(having) == 1:
            return Guess(having[0], "it has the classes that were asked for")
        candidates = having or candidates
    if len(named) == 1 and _is_name_decisive(table, named[0], candidates, free):
        column = describe(table, named[0])
        if column.kind == "number" and column.distinct > 2:
            if column.name not in candidates:
                raise WrongTargetError.for_numbers(column.name, column.distinct)
            if is_predicted and not _holds_classes(table, column.name):
                raise AmbiguousTargetError(named, named)
        return Guess(column.name, "of its name")
    if not candidates:
        return _last_resort(table, free)

    words = [name for name in candidates if describe(table, name).kind == "category"]
    guess = _label_by_place(table, candidates, words, free)
    if guess and not (is_predicted and _may_be_regression(table, guess.name, free)):
        return guess
    likeliest_first = dict.fromkeys([*named, *words, free[-1], *candidates])
    raise _ask(table, [name for name in likeliest_first if name in candidates], free)


def _label_by_place(
    table: Table, candidates: list[str], words: list[str], free: list[str]
) -> Guess | None:
    """The last column or the only candidate, if no other is as likely. `words` are not numbers."""
    last = free[-1]
    if last in candidates:
        limit = 2 if last in words else describe(table, last).distinct
        has_rival = any(
            name in words or describe(table, name).distinct <= limit for name in candidates[:-1]
        )
        is_bare = table.has_header is False and words in ([], [last])
        if not has_rival or is_bare or _is_exercise(table, free[:-1]):
            return Guess(last, "it is the last column, and holds classes")
    elif len(candidates) == 1 and (words or (table.has_header is False and free[0] in candidates)):
        return Guess(candidates[0], "no other column holds classes")
    return None


def _may_be_regression(table: Table, label: str, free: list[str]) -> bool:
    """Whether the table may as well be for predicting a number, with `label` as an input or score.

    Two classes are trusted before or after all the numbers, and more only in the last column.
    Whole numbers may be a score, unless they start at 0 or 1 as the codes of classes do.
    """
    numbers = [name for name in free if describe(table, name).kind == "number"]
    if not numbers:
        return False
    if describe(table, label).distinct == 2:
        inputs = [one for one in numbers if not identifier_evidence(table, one, 2, is_series=False)]
        places = [table.positions[name] for name in inputs or [label]]
        return min(places) < table.positions[label] < max(places)
    lowest = find_classes(table, label)[0].key
    is_score = isinstance(lowest, float) and lowest > 1
    return is_score or label != free[-1] or not _ends_in_target(table, free)


def _is_name_decisive(table: Table, name: str, candidates: list[str], free: list[str]) -> bool:
    """Whether a name settles it. "Class" may be an input, as on a ticket; so may a longer name."""
    if name == free[-1] or candidates == [name]:
        return True
    if len(words_of(name)) == 1 and fold(name) != "class":
        return True
    ends_in_yes_or_no = free[-1] in candidates and describe(table, free[-1]).distinct == 2
    return name == free[0] and name in candidates and not ends_in_yes_or_no


def _last_resort(table: Table, free: list[str]) -> Guess:
    """The last column of a tiny table, where no column has classes that repeat."""
    if free and len(table.row_numbers) <= _TINY_ROWS:
        last = describe(table, free[-1])
        if last.kind == "text" or last.distinct == 2:
            return Guess(last.name, "it is the last column")
    raise WrongTargetError(
        "No column looks like a label, with two or more classes that repeat. "
        f"Add one, choose it from {listing(table.names)}, "
        "or predict a number with ridge regression."
    )


def guess_number(table: Table, taken: Sequence[str]) -> Guess:
    """The column of numbers to predict, among those not `taken` as inputs."""
    if table.label and table.label not in taken:
        return Guess(table.label, "the file's format says so")
    free = _free_columns(table, taken)
    numbers = [name for name in free if describe(table, name).kind == "number"]
    named = _named(table, free)
    if len(named) == 1 and named[0] in numbers:
        return Guess(named[0], "of its name")
    if not numbers:
        cause = f"No column of numbers is left to predict. The columns are {listing(table.names)}."
        raise WrongTargetError(cause) if free else TableError(cause)
    if len(numbers) == 1:
        return Guess(numbers[0], "no other column holds numbers")
    last = free[-1]
    is_measured = last in numbers and (len(free) == 2 or not _holds_classes(table, last))
    if is_measured and not (named or is_named_id(last)) and _ends_in_target(table, free):
        return Guess(last, "it is the last column")
    raise _ask(table, [], free)
