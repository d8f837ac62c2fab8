"""Column names: making them unique, and what they say about a column."""

import re
import unicodedata
from collections import Counter

_LABELS = {"label", "labels", "class", "classes", "target", "species"}
_LABELS_IF_LAST = {"variety"}  # elsewhere in a table, such a column is as often an input


def unique_names(header: list[str]) -> list[str]:
    """The header, with "column 3" for an empty name and "a (2)" for a repeated one."""
    names: dict[str, None] = {}
    copies: Counter[str] = Counter()
    for position, cell in enumerate(header, 1):
        bare = re.sub(r"^'(.*)'$", r"\1", cell)  # some programs put names in single quotes
        name = base = unicodedata.normalize("NFC", bare) or f"column {position}"
        while name in names:
            copies[base] += 1
            name = f"{base} ({copies[base] + 1})"
        names[name] = None
    return list(names)


def fold(text: str) -> str:
    """The text without the differences that typing makes: case, width, accents' form, spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def label_rank(name: str, is_last: bool = False) -> int | None:
    """How likely a column of this name is to be the one to predict, or None if it says nothing.

    0 is a usual name, 1 is y or a longer name with a usual one in it, and 2 needs the last place.
    """
    words = words_of(name)
    if len(words) == 1 and words[0] in _LABELS:
        return 0
    if is_last and fold(name) in _LABELS_IF_LAST:
        return 2
    return 1 if words == ["y"] or _LABELS.intersection(words) else None


def names_coordinate(name: str) -> bool:
    """Whether the name is like x, y or x1."""
    return bool(re.fullmatch(r"[xy] ?\d?", " ".join(words_of(name))))


def words_of(name: str) -> list[str]:
    """The name's words in lower case: "PatientID" and "patient_id" have the same two."""
    return re.findall(r"[^\W_]+", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:200])))
