"""Column names: making them unique, and what they say about a column."""

import re
import unicodedata
from collections import Counter

_LABELS = {"label", "labels", "class", "classes", "target", "species"}
_LIKELY_LABELS = {"outcome", "diagnosis", "category", "group", "variety", "type", "result"}
_ROW_NUMBER = re.compile(
    r"(.* )?id|id .*|unnamed 0|index|idx|rownames|no|nr|number|"
    r"(row|sample|serial|case|record|subject|patient|obs|observation)( (number|no|nr|index))?"
)


def unique_names(header: list[str]) -> list[str]:
    names: dict[str, None] = {}
    copies: Counter[str] = Counter()
    for position, cell in enumerate(header, 1):
        name = base = unicodedata.normalize("NFC", cell) or f"column {position}"
        while name in names:
            copies[base] += 1
            name = f"{base} ({copies[base] + 1})"
        names[name] = None
    return list(names)


def fold(text: str) -> str:
    """The text without the differences that typing makes: case, width, accents' form, spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def label_rank(name: str) -> int | None:
    """0 if this is a usual name for the label, more if it may be one, else None."""
    words = _words(name)
    if len(words) == 1 and words[0] in _LABELS:
        return 0
    if words == ["y"] or _LABELS.intersection(words):
        return 1
    return 2 if len(words) == 1 and words[0] in _LIKELY_LABELS else None


def names_row_numbers(name: str) -> bool:
    return name == "#" or bool(_ROW_NUMBER.fullmatch(" ".join(_words(name))))


def names_coordinate(name: str) -> bool:
    return bool(re.fullmatch(r"[xy] ?\d?", " ".join(_words(name))))


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:200])))
