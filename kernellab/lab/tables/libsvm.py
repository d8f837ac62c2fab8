"""Read LIBSVM's sparse format: a label, then index:value for each feature that is not zero."""

import re
from array import array
from itertools import islice

from .cells import decimal_mark, is_number
from .splitting import lines
from .table import MAX_COLUMNS, Table, TableError, quote

_PAIR = re.compile(r"(?:0|[1-9][0-9]{0,17}|qid):[^ :]++")
_ROW = re.compile(rf"[^ :]++(?: {_PAIR.pattern})*+")
_INDEX = re.compile(r" ([0-9]++):")


def is_libsvm(text: str) -> bool:
    """Whether at least half of the first rows start as a label and pairs of numbers would."""
    starts = (line.partition("#")[0].split(None, 4)[:4] for line in islice(lines(text), 300))
    votes = [_starts_well(*words) for words in starts if len(words) > 1]
    return any(votes) and 2 * sum(votes) >= len(votes)


def _starts_well(label: str, *words: str) -> bool:
    # A time of day passes for a pair, so look at what stands on both sides of it too.
    pairs = all(_PAIR.fullmatch(word) for word in words)
    return pairs and is_number(words[0].partition(":")[2]) and not re.search("[,;|]", label)


def read_libsvm(text: str) -> Table:
    """Rows stay as text and are searched on demand, so a large index costs nothing."""
    rows: list[str] = []
    row_numbers = array("i")
    seen: set[str] = set()
    for number, line in enumerate(lines(text), 1):
        if not (words := line.partition("#")[0].split()):
            continue
        row = " ".join(words)
        if not _ROW.fullmatch(row) or (len(words) == 1 and not is_number(row)):
            word = next((word for word in words[1:] if not _PAIR.fullmatch(word)), words[0])
            raise TableError(
                f"Row {number}: {quote(word)} does not fit LIBSVM's format. "
                "Write a label and then index:value pairs, as in +1 1:0.5 3:-2."
            )
        indices = _INDEX.findall(row)
        if len(set(indices)) < len(indices):
            raise TableError(f"Row {number} gives the same feature twice. Remove one of them.")
        if len(seen) <= MAX_COLUMNS:
            seen.update(indices)
        rows.append(row)
        row_numbers.append(number)

    features = sorted(seen, key=int)[:MAX_COLUMNS]
    notes = ["The file is read in LIBSVM's format, where a feature left out is zero."]
    if len(seen) > MAX_COLUMNS:
        notes.append(f"Only {MAX_COLUMNS:,} features, from the first rows, are offered.")

    def fetch(index: int, count: int) -> list[str]:
        if index == 0:
            return [row.partition(" ")[0] for row in rows[:count]]
        key = f" {features[index - 1]}:"
        return [row.partition(key)[2].partition(" ")[0] or "0" for row in rows[:count]]

    decimal = decimal_mark(word.partition(":")[2] for row in rows[:50] for word in row.split())
    names = ["label", *(f"feature {index}" for index in features)]
    return Table(names, row_numbers, fetch, notes, decimal or ".")
