"""Read LIBSVM's sparse format: a label, then index:value for each feature that is not zero."""

import re
import sys
from array import array
from collections import defaultdict
from itertools import combinations, islice

from kernellab.lab.tables.cells import decimal_mark, is_number, to_number
from kernellab.lab.tables.splitting import lines
from kernellab.lab.tables.table import MAX_COLUMNS, Table, TableError, quote

_SAMPLE_ROWS = 50  # by which the decimal mark and a precomputed kernel are recognised
_PAIR = re.compile(r"(?:0|[1-9][0-9]{0,17}|qid):[^ :]++")
_ROW = re.compile(rf"[^ :]++(?: {_PAIR.pattern})*+")
_PADDING = re.compile(r"(?<=[0-9d])[ \t]*+:[ \t]*+")
_LABELS = re.compile(r"[0-9]+(?:,[0-9]+)+")


def _words(line: str) -> list[str]:
    """Fixed-width files pad their values, as in "2: .50"."""
    line = line.partition("#")[0]
    is_padded = ": " in line or " :" in line or ":\t" in line
    return (_PADDING.sub(":", line) if is_padded else line).split()


def is_libsvm(text: str) -> bool:
    """Whether at least half of the first rows start as a label and pairs of numbers would."""
    starts = (_words(line[:1000])[:4] for line in islice(lines(text), 300))
    votes = [_starts_well(*words) for words in starts if len(words) > 1]
    return any(votes) and 2 * sum(votes) >= len(votes)


def _starts_well(label: str, *words: str) -> bool:
    # A time of day passes for a pair, so look at what stands on both sides of it too.
    pairs = all(_PAIR.fullmatch(word) for word in words)
    is_label = bool(_LABELS.fullmatch(label)) or not re.search("[,;|]", label)
    return pairs and is_number(words[0].partition(":")[2]) and is_label


def _is_precomputed(head: list[dict[str, str]], row_count: int) -> bool:
    """Whether the first rows start with 0:their serial number, and form a symmetric matrix."""
    serials = [row.get("0", "") for row in head]
    if len(set(serials)) < max(2, len(head)) or not all(map(str.isdecimal, serials)):
        return False
    return (
        any(row["0"] in row for row in head if row["0"] != "0")
        and all(
            to_number(one.get(other["0"], "0"), ".") == to_number(other.get(one["0"], "0"), ".")
            for one, other in combinations(head, 2)
        )
        and row_count <= max(int(index) for row in head for index in row)
    )


def _features(number: int, words: list[str]) -> dict[str, str]:
    """The values on row `number` by their index. `words` are its label and its pairs."""
    if _LABELS.fullmatch(words[0]):
        raise TableError(
            f"Row {number} has several labels, {quote(words[0])}, and the lab learns one label "
            "for each point. Keep one, or make a file for each label against the rest."
        )
    if not _ROW.fullmatch(" ".join(words)) or (len(words) == 1 and not is_number(words[0])):
        word = next((word for word in words[1:] if not _PAIR.fullmatch(word)), words[0])
        raise TableError(
            f"Row {number}: {quote(word)} does not fit LIBSVM's format. "
            "Write a label and then index:value pairs, as in +1 1:0.5 3:-2."
        )
    pairs = [word.split(":") for word in words[1:] if not word.startswith("qid:")]
    if len(found := dict(pairs)) < len(pairs):
        raise TableError(f"Row {number} gives the same feature twice. Remove one of them.")
    return found


def read_libsvm(text: str) -> Table:
    """Only the values that are written are kept, so a large index costs nothing."""
    labels: list[str] = []
    head: list[dict[str, str]] = []
    row_numbers = array("i")
    # For each feature, the places of the rows that have it, and its values there.
    columns: dict[str, tuple[array[int], list[str]]] = defaultdict(lambda: (array("i"), []))
    for number, line in enumerate(lines(text), 1):
        if not (words := _words(line)):
            continue
        row = _features(number, words)
        if len(head) < _SAMPLE_ROWS:
            head.append(row)
        for index, value in row.items():
            if index in columns or len(columns) <= MAX_COLUMNS:
                columns[index][0].append(len(labels))
                columns[index][1].append(sys.intern(value))
        labels.append(words[0])
        row_numbers.append(number)

    if _is_precomputed(head[:10], len(labels)):
        raise TableError(
            "This is LIBSVM's precomputed kernel format: each row holds its own number and then "
            "kernel values, not features. Load the points that the kernel was computed from, or "
            'in Python give the matrix to KernelSVM(kernel="precomputed").'
        )
    features = sorted(columns, key=int)[:MAX_COLUMNS]
    notes = ["The file is read in LIBSVM's format, where a feature left out is zero."]
    if len(columns) > MAX_COLUMNS:
        notes.append(f"Only {MAX_COLUMNS:,} features, from the first rows, are offered.")

    def fetch(index: int, count: int) -> list[str]:
        if index == 0:
            return labels[:count]
        cells = ["0"] * count
        for place, value in zip(*columns[features[index - 1]], strict=True):
            if place >= count:
                break
            cells[place] = value
        return cells

    decimal = decimal_mark(value for row in head for value in row.values())
    names = ["label", *(f"feature {index}" for index in features)]
    return Table(names, row_numbers, fetch, notes, decimal or ".", label="label")
