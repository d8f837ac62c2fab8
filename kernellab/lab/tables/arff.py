"""Read Weka's ARFF: a line for each attribute, and after @data a row for each point."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from kernellab.lab.tables.delimited import packed_columns
from kernellab.lab.tables.names import label_rank, unique_names
from kernellab.lab.tables.splitting import Row, lines
from kernellab.lab.tables.table import MAX_COLUMNS, Kind, Table, TableError, quote

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_VALUE = rf"{_QUOTED}|[^\s,{{}}%'\"][^\s,{{}}%]*+"
_TOKEN = re.compile(rf"{_VALUE}|%.*|\S")
_ATTRIBUTE = re.compile(rf"@attribute\s+({_VALUE})\s*(.+)", re.IGNORECASE)
_DECLARATION = re.compile(r"@(relation|attribute)\s", re.IGNORECASE)
_NOT_PLAIN = re.compile(r"[\s'\"%{}]")
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}
_KINDS: dict[str, Kind] = {"{": "category", "string": "text"}  # by the first token of a type

Lines = Iterator[tuple[int, str]]


class Attribute(NamedTuple):
    name: str
    kind: Kind | None  # None for numbers and dates, which the cells show
    zero: str  # what a sparse row means by leaving it out


def _statements(text: str) -> Lines:
    """The lines that are neither empty nor comments, with their numbers."""
    stripped = enumerate(map(str.strip, lines(text)), 1)
    return ((number, line) for number, line in stripped if line and line[0] != "%")


def is_arff(text: str) -> bool:
    return any(_DECLARATION.match(line) for _, line in islice(_statements(text), 3))


def _unquoted(token: str) -> str:
    if token[0] not in "'\"":
        return token
    return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), token[1:-1])


def _tokens(number: int, line: str) -> list[str]:
    tokens = [token for token in _TOKEN.findall(line) if token[0] != "%"]
    if "'" in tokens or '"' in tokens:
        raise TableError(f"Row {number} opens a quote that is never closed. Close or remove it.")
    return tokens


def _attributes(statements: Lines) -> list[Attribute]:
    """The declared attributes. It reads the statements up to and including @data."""
    found: list[Attribute] = []
    for number, line in statements:
        if line[:5].lower() == "@data" and found:
            return found
        if line[:9].lower() == "@relation":
            continue
        if not (match := _ATTRIBUTE.fullmatch(line)) or match[2].lower().startswith("relational"):
            raise TableError(
                f"Row {number}: {quote(line)} is no attribute that the lab can read. Write one "
                "like @attribute width numeric or @attribute class {no,yes}, and then @data."
            )
        if len(found) == MAX_COLUMNS:
            raise TableError(f"The file has over {MAX_COLUMNS:,} attributes. Keep fewer.")
        kind, *values = _tokens(number, match[2]) or [""]
        zero = _unquoted(values[0]) if kind == "{" and values else "0"
        declared = _KINDS.get(kind.lower())
        found.append(Attribute(_unquoted(match[1]), declared, "" if declared == "text" else zero))
    raise TableError("This ARFF file has no line @data. Add it, and then a row for each point.")


def _sparse(number: int, tokens: list[str], attributes: list[Attribute]) -> list[str]:
    """The cells of a row such as {0 1.5, 2 yes}."""
    cells, words = [one.zero for one in attributes], [word for word in tokens if word != ","]
    places, values = words[1:-1:2], words[2:-1:2]
    known = all(p.isdecimal() and len(p) < 9 and int(p) < len(cells) for p in places)
    if not (known and words[-1] == "}" and len(places) == len(values)):
        raise TableError(
            f"Row {number} is not a sparse row like {{0 1.5, 2 yes}}, with attributes "
            f"numbered from 0 to {len(cells) - 1}."
        )
    for place, value in zip(places, values, strict=True):
        cells[int(place)] = _unquoted(value)
    return cells


def _cells(number: int, line: str, attributes: list[Attribute]) -> list[str]:
    """The cells of the data row on line `number`, whether it is dense or sparse."""
    if not _NOT_PLAIN.search(line):
        return line.split(",")
    tokens = _tokens(number, line)
    if len(tokens) > 3 and (tokens[-3], tokens[-1]) == ("{", "}"):
        raise TableError(f"Row {number} ends in a weight, which the lab cannot use. Remove it.")
    if tokens[0] == "{":
        return _sparse(number, tokens, attributes)
    cells = []
    for before, token in zip([",", *tokens], tokens, strict=False):
        if token != "," or before == ",":  # two commas together have an empty cell between them
            cells.append("" if token == "," else _unquoted(token))
    return cells


def _rows(statements: Lines, attributes: list[Attribute]) -> Iterator[Row]:
    width = len(attributes)
    for number, line in statements:
        cells = _cells(number, line, attributes)
        if len(cells) < width or any(cells[width:]):
            raise TableError(
                f"Row {number} has {len(cells)} values, but there are {width} attributes. "
                "Write ? for a missing value, and quote any that holds a space or a comma."
            )
        yield number, cells[:width]


def read_arff(text: str) -> Table:
    """The table, with the kinds of column that the file declares."""
    statements = _statements(text)
    attributes = _attributes(statements)
    row_numbers, columns = packed_columns(_rows(statements, attributes), len(attributes))
    names = unique_names([one.name for one in attributes])
    kinds = {name: one.kind for name, one in zip(names, attributes, strict=True) if one.kind}
    # Weka predicts the last attribute, but some files put one named "class" first.
    label = next((name for name in reversed(names) if label_rank(name) == 0), names[-1])
    label = label if kinds.get(label) == "category" else ""
    return Table(names, row_numbers, columns.fetch, notes=[], decimal=".", label=label, kinds=kinds)
