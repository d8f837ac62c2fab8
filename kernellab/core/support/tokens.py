"""Cutting a formula into tokens, however it was typed, printed or copied from the page."""

import re
from collections.abc import Iterator
from string import ascii_lowercase
from typing import NamedTuple

# Text copied out of MathML has its own letters and invisible operators. Each stands for exactly
# one plain character, so positions still count the text as it was typed.
ALPHABETS = {0x1D41A: "𝛄", 0x1D44E: "𝛾", 0x1D482: "𝜸"}  # bold, italic, both: their a, and their γ
LOOK_ALIKES = {
    "h": "ℎ",
    " ": "\u2061\u2062\u2063\u200b\u2060\ufeff",
    "-": "−–",
    "*": "×∗",
    "·": "⋅∙ᵀ",
    "‖": "∥",
    "π": "𝛑𝜋𝝅",
    "γ": "".join(ALPHABETS.values()),
}
PLAIN = {a + k: letter for a in ALPHABETS for k, letter in enumerate(ascii_lowercase)}
PLAIN |= {ord(character): plain for plain, others in LOOK_ALIKES.items() for character in others}

HEADING = re.compile(r"\s*[kK]\s*(\(\s*x\s*,\s*z\s*\)\s*)?=")
TOKEN = re.compile(
    r"(?P<number>([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?)"
    r"|(?P<name>[xz][₀-₉]+|[xz][12](?=[xz][12₁₂])|[A-Za-z_][A-Za-z_0-9]*|[γπ])"
    r"|(?P<superscript>⁻?([⁰¹²³⁴-⁹]+|ᵈ))|\*\*|\|\||\S"
)
ON_THE_LINE = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹ᵈ₀₁₂₃₄₅₆₇₈₉", "-0123456789d0123456789")
SPELLINGS = {"**": "^", "||": "‖", "γ": "gamma", "pi": "π", "c": "coef0", "d": "degree"}


class Token(NamedTuple):
    symbol: str  # its one spelling; "" at the end of the text
    kind: str | None  # "number", "name" or "superscript"
    position: int
    typed: str = ""
    follows_space: bool = False


def tokens(text: str) -> Iterator[Token]:
    """The tokens after any "k(x, z) =", and then the end for ever."""
    plain = text.translate(PLAIN)
    heading = HEADING.match(plain)
    for match in TOKEN.finditer(plain, heading.end() if heading else 0):
        start, kind = match.start(), match.lastgroup
        symbol = match[0].translate(ON_THE_LINE) if kind else match[0]
        spaced = plain[:start][-1:].isspace()
        yield Token(SPELLINGS.get(symbol, symbol), kind, start, text[start : match.end()], spaced)
    while True:
        yield Token("", None, len(text))
