"""The value of a number as a student writes it: 0,5 or 1/-2 or 2/√(5/4) or exp(-1).

The text is read by the small grammar below, and is never executed.

    sum     = product {("+" | "-") product}
    product = term {("*" | "/") term}
    term    = signed {power}        so 2√5 is a product, and 1/2√5 is 1/(2√5)
    signed  = ["+" | "-"] power
    power   = atom ["^" signed]
    atom    = number | "e" | "(" sum ")" | ("√" | "exp") atom
"""

import math
import re

_SPELLINGS = {"−": "-", "–": "-", "⁄": "/", "÷": "/", "**": "^", "×": "*", "·": "*", "²": "^2",
              "sqrt": "√", "{": "(", "}": ")", ",": "."}  # fmt: skip
_NUMBER = re.compile(r"[0-9]+(?: [0-9]{3}(?![0-9]| */))*(?:\.[0-9]*)?(?:e[+-]?[0-9]+)?|\.[0-9]+")
_TOKEN = re.compile(rf"{_NUMBER.pattern}|exp|\S")
_FUNCTIONS = {"√": math.sqrt, "exp": math.exp}


class _Reader:
    """Each method reads one rule of the grammar from the tokens that remain."""

    def __init__(self, text: str) -> None:
        self.tokens = [*_TOKEN.findall(text), ""]  # the empty token marks the end

    def take(self, *wanted: str) -> str:
        return self.tokens.pop(0) if self.tokens[0] in wanted else ""

    def sum(self) -> float:
        value = self.product()
        while sign := self.take("+", "-"):
            value += self.product() if sign == "+" else -self.product()
        return value

    def product(self) -> float:
        value = self.term()
        while operator := self.take("*", "/"):
            value = value * self.term() if operator == "*" else value / self.term()
        return value

    def term(self) -> float:
        value = self.signed()
        while self.tokens[0] in ("(", "e", *_FUNCTIONS):
            value *= self.power()
        return value

    def signed(self) -> float:
        return -self.power() if self.take("+", "-") == "-" else self.power()

    def power(self) -> float:
        base = self.atom()
        return math.pow(base, self.signed()) if self.take("^") else base

    def atom(self) -> float:
        if name := self.take(*_FUNCTIONS):
            return _FUNCTIONS[name](self.atom())
        if self.take("e"):
            return math.e
        if self.take("("):
            value = self.sum()
            if not self.take(")"):
                raise ValueError("A bracket is not closed.")
            return value
        if not _NUMBER.fullmatch(self.tokens[0]):
            raise ValueError("A number is missing.")
        return float(self.tokens.pop(0).replace(" ", ""))


def evaluate(typed: str) -> float | None:
    """Return the value of the text, or None if it is not arithmetic or has no finite real value."""
    text = " ".join(typed.lower().split())
    for spelling, usual in _SPELLINGS.items():
        text = text.replace(spelling, usual)
    reader = _Reader(text)
    try:
        value = reader.sum()
    except (ValueError, ArithmeticError):  # the grammar's refusals, and those of √-1 and 1/0
        return None
    return value if reader.tokens == [""] and math.isfinite(value) else None
