"""A scenario's text, which may quote the values that its runs give."""

import re
from collections.abc import Callable, Collection

from kernellab.course.fields import MAX_TEXT, REQUIRED, Fields
from kernellab.course.figure_index import FIGURE_SETTINGS
from kernellab.course.measures import MEASURES
from kernellab.lab.settings import SETTINGS

# {case.readout} or {case.setting}, but not the {1.5} of a formula
PLACEHOLDER = re.compile(r"\{([\w-]+)\.(?!\d)(\w+)\}")
CODE = re.compile(r"(?<!\\)(`+|~~~+).+?\1", re.DOTALL)
Write = Callable[[str, str], str]  # the text for a placeholder, from its case and its readout


def placeholders(text: str) -> list[re.Match[str]]:
    """Return each {case.readout} outside code. Within code, as in an f-string, braces are text."""
    return [*PLACEHOLDER.finditer(CODE.sub(" ", text))]


def names_a_value(name: str) -> bool:
    """Whether a placeholder may quote a readout or a setting of this name."""
    return any(name in names for names in (SETTINGS, MEASURES, FIGURE_SETTINGS))


def with_values(text: str, write: Write, in_maths: bool = False) -> str:
    """Replace each {case.readout}. In maths the value becomes text, and loses any sign of TeX."""

    def value(match: re.Match[str]) -> str:
        written = write(match[1], match[2])
        if not in_maths:
            return written
        return r"\text{" + re.sub(r"[\\{}$&#_^~]", "", written).replace("%", r"\%") + "}"

    return PLACEHOLDER.sub(value, text)


def plain_text(
    fields: Fields,
    key: str,
    cases: Collection[str],
    default: str = REQUIRED,
    limit: int = MAX_TEXT,
) -> str:
    """Read a field that is shown before the model has run, and so may have no placeholder."""
    text = fields.text(key, default, limit)
    for match in placeholders(text):
        if match[1] in cases:
            raise fields.error(key, f"{match[0]} works only in replies, the reveal and steps.")
    return text


def quoting_text(fields: Fields, key: str, cases: Collection[str], required: bool = False) -> str:
    """Read a field whose placeholders must each name a case, and a readout or a setting."""
    text = fields.text(key) if required else fields.text(key, "")
    for match in placeholders(text):
        if match[1] not in cases:
            raise fields.error(key, f"{match[0]} names no case. Choose from {', '.join(cases)}.")
        if not names_a_value(match[2]):
            raise fields.error(key, f"{match[0]} names no readout and no setting.")
    return text
