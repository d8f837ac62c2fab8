"""Parses a teacher's TOML, and explains how to correct the usual mistakes."""

import re
import tomllib
import unicodedata

from kernellab.core.safeguards.errors import InputError
from kernellab.course.fields import Fields

# tomllib takes time and memory quadratic in the parts of a dotted key: gigabytes, within our limit.
LONG_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""")
# A comment or a string, in the order in which TOML would find them. A string may lack its end.
TOKEN = re.compile(
    r"""\#[^\n]*|'''.*?(?:'{3,5}|\Z)|\"\"\"(?:\\.|[^\\])*?(?:"{3,5}|\Z)"""
    r"""|'[^'\n]*'?|"(?:\\[^\n]|[^"\\\n])*"?""",
    re.DOTALL,
)
FIELD_LINE = re.compile(r"""^(?:\w+ *= *['"]|\[\[\w+(?:\.\w+)*\]\] *$)""", re.MULTILINE)
# Between double quotes TOML reads \beta as a backspace and "eta", and does not complain.
SWALLOWED_COMMAND = re.compile(
    r"(?<!\\)(?:\\\\)*(\\(?:beta|bar|big|begin|binom|boldsymbol|frac|forall|nu|neq|nabla|rho|right"
    r"|rVert|rangle|tau|theta|times|top|text|tfrac|tilde|term|tanh))(?![a-z])"
)
TRIPLE = "Put the text between three single quotes, as in '''it's $\\alpha$'''."


def _line_of(source: str, position: int) -> int:
    return source.count("\n", 0, position) + 1


def _advice_on_quotes(source: str, error: str, position: int) -> str:
    """Return advice if the error is in a string, or straight after one, and otherwise ""."""
    strings = [one for one in TOKEN.finditer(source) if one[0][0] != "#" and one.start() < position]
    if not strings:
        return ""
    text, (start, end) = strings[-1][0], strings[-1].span()
    quote, line = text[:3] if text[:3] == text[0] * 3 else text[0], _line_of(source, start)
    is_closed = len(text) >= 2 * len(quote) and text.endswith(quote)
    if is_closed and source[end:position].strip():
        return ""
    if quote[0] == '"' and re.search("escape|hex value|Unicode scalar", error):
        return f"Between double quotes, a backslash is special. {TRIPLE}"
    if len(quote) == 3 and (not is_closed or FIELD_LINE.search(text)):
        return f"The text that starts on line {line} has no {quote} to end it. Add one."
    if not is_closed:
        return f"The text on line {line} has no closing quote. It may have several lines: {TRIPLE}"
    if len(quote) == 1 and source[end:].partition("\n")[0].count(quote):
        mark = "An apostrophe" if quote == "'" else "A double quote"
        return f"{mark} on line {line} ends the text too early. {TRIPLE}"
    return ""


def _advice(source: str, error: str) -> str:
    position, line = len(source), source.count("\n") + 1
    if place := re.search(r"line (\d+), column (\d+)\)$", error):
        line = int(place[1])
        position = sum(len(one) + 1 for one in source.split("\n")[: line - 1]) + int(place[2]) - 1
    if advice := _advice_on_quotes(source, error, position):
        return advice
    # Word processors insert curly quotes and no-break spaces, which look like the plain ones.
    if not (found := source[position : position + 1]).isascii():
        if found.isalpha():
            return f'Put it in double quotes, as in "{found}".'
        return f"Retype the {unicodedata.name(found, 'character').lower()} there as a plain one."
    if source.startswith("```", position):
        return "Delete the lines that start with ```, which are no part of the file."
    if error.startswith(("Cannot overwrite", "Cannot declare")):
        return (
            f"Line {line} repeats a field. Delete it, or add the [[steps]] that is missing above."
        )
    if error.startswith("Invalid value"):
        return 'Put text in quotes, as in "text", and write true and false in small letters.'
    if error.startswith("Unclosed"):
        return "Put a comma between items, and close each bracket."
    return ""


def parse_toml(source: str, what: str) -> Fields:
    """Return the file's fields. `what` names the kind of file in a message."""
    if key := LONG_KEY.search(source):
        line = _line_of(source, key.start())
        raise InputError(f"This is not a {what}: the name at line {line} has too many dots.")
    try:
        return Fields(tomllib.loads(source))
    except tomllib.TOMLDecodeError as error:
        advice = _advice(source, str(error))
        raise InputError(f"This is not valid TOML: {error}. {advice}".strip()) from None
    except ValueError:  # all that is left is Python's limit on the digits of a number
        raise InputError(f"This is not a {what}: a number in it is too long.") from None
    except RecursionError:
        raise InputError(f"This is not a {what}: its lists nest too deeply.") from None


def require_whole_commands(source: str) -> None:
    """Raise an `InputError` for TeX between double quotes that TOML has silently changed."""
    for token in TOKEN.finditer(source):
        if token[0][0] == '"' and (command := SWALLOWED_COMMAND.search(token[0])):
            line = _line_of(source, token.start() + command.start(1))
            raise InputError(f"On line {line}, double quotes spoil {command[1]}. {TRIPLE}")
