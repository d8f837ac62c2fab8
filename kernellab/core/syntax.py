"""Reading a kernel formula into a tree. Only what is listed here is syntax; nothing is executed.

sum     = product { ("+" | "-") product }
product = signed { ("*" | "/" | "·") signed }
signed  = ("+" | "-") signed | atom [ ("^" | "**") signed | "²" | "³" ]
atom    = number | name | function "(" sum { "," sum } ")" | "(" sum ")" | "‖" sum "‖"
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from kernellab.core.safeguards.errors import InputError

MOST_CHARACTERS = 300
MOST_NESTING = 20

VECTORS = ("x", "z")
NUMBERS = ("x1", "x2", "z1", "z2", "gamma", "coef0", "degree")
# Each function, with the numbers of arguments that it takes.
FUNCTIONS = {
    **dict.fromkeys(("norm", "exp", "tanh", "sqrt", "abs", "sin", "cos"), range(1, 2)),
    "dot": range(2, 3),
    "min": range(1, 9),
    "max": range(1, 9),
}

TOKEN = re.compile(
    r"(?P<number>([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?)"
    r"|(?P<name>[A-Za-z_][A-Za-z_0-9]*)|\*\*|\|\||\S"
)
# The page prints its kernels with γ, c, d, · and ‖, so a student may copy them as they stand.
SPELLINGS = {"**": "^", "−": "-", "×": "*", "⋅": "·", "||": "‖"}
SPELLINGS |= {"γ": "gamma", "c": "coef0", "d": "degree"}
POWERS = {"²": "2", "³": "3"}
HINTS = {
    **dict.fromkeys(".@'<", " Write an inner product as dot(x, z)."),
    "|": " Write a length as norm(x - z), or use abs.",
    **dict.fromkeys(("", ",", ")", "‖"), ""),
}


class FormulaError(InputError):
    """A formula that cannot be used. `position` counts characters from 0, where it is known."""

    def __init__(self, message: str, position: int | None = None) -> None:
        text = message if position is None else f"Character {position + 1}: {message}"
        super().__init__(text, "formula")
        self.position = position


class Node(NamedTuple):
    """A number, a name, or an operation on its arguments. Its value is a vector or a number."""

    symbol: str
    arguments: tuple["Node", ...] = ()
    is_vector: bool = False


def parse(text: str) -> Node:
    """The formula's tree, or a `FormulaError` that points at the spot."""
    if not isinstance(text, str):
        raise FormulaError(f"A formula is text, not {text!r}.")
    if len(text) > MOST_CHARACTERS:
        raise FormulaError(f"a formula has at most {MOST_CHARACTERS} characters.", MOST_CHARACTERS)
    parser = _Parser(text)
    tree = parser.sum()
    if parser.next:
        raise FormulaError(f"did not expect “{parser.next}”.{parser.hint()}", parser.position)
    if tree.is_vector:
        raise FormulaError("this gives a vector, not a number. Use dot or norm.", 0)
    return tree


class _Parser:
    def __init__(self, text: str) -> None:
        self._tokens, self._end, self._depth = TOKEN.finditer(text), len(text), 0
        self.next = ""
        self._advance()

    def _advance(self) -> str:
        taken, token = self.next, next(self._tokens, None)
        self.next = SPELLINGS.get(token[0], token[0]) if token else ""
        self.position = token.start() if token else self._end
        self._kind = token.lastgroup if token else None
        return taken

    def hint(self) -> str:
        """What was probably meant, when a term is followed by something that cannot follow it."""
        return HINTS.get(self.next, " Join terms with + - * / or ^.")

    def _expect(self, symbol: str) -> None:
        if self.next != symbol:
            hint = "" if symbol == "(" else self.hint()
            raise FormulaError(f"expected “{symbol}” here.{hint}", self.position)
        self._advance()

    def _chain(self, operators: tuple[str, ...], operand: Callable[[], Node]) -> Node:
        node = operand()
        while self.next in operators:
            node = _operation(self._advance(), node, operand())
        return node

    def sum(self) -> Node:
        return self._chain(("+", "-"), lambda: self._chain(("*", "/", "·"), self._signed))

    def _signed(self) -> Node:
        self._depth += 1
        if self._depth > MOST_NESTING:
            raise FormulaError(f"a formula nests at most {MOST_NESTING} deep.", self.position)
        if self.next in ("+", "-"):
            node = _operation(self._advance(), Node("0"), self._signed())
        else:
            node = self._atom()
            if self.next == "^":
                node = _operation(self._advance(), node, self._signed())
            elif self.next in POWERS:
                node = _operation("^", node, Node(POWERS[self._advance()]))
        self._depth -= 1
        return node

    def _atom(self) -> Node:
        position, kind, symbol = self.position, self._kind, self._advance()
        if kind == "number" or symbol in NUMBERS + VECTORS:
            return Node(symbol, is_vector=symbol in VECTORS)
        if symbol in FUNCTIONS:
            return self._call(symbol, position)
        if symbol == "(":
            node = self.sum()
            self._expect(")")
            return node
        if symbol == "‖":
            node = self.sum()
            self._expect("‖")
            return Node("norm", (node,))
        if kind == "name":
            known = ", ".join([*VECTORS, *NUMBERS, *FUNCTIONS])
            raise FormulaError(f"unknown name “{symbol}”. Use {known}.", position)
        found = f"“{symbol}”" if symbol else "the end"
        hint = HINTS.get(symbol, "")
        raise FormulaError(f"expected a number, a name or “(”, but found {found}.{hint}", position)

    def _call(self, name: str, position: int) -> Node:
        self._expect("(")
        arguments = [self.sum()]
        while self.next == ",":
            self._advance()
            arguments.append(self.sum())
        self._expect(")")
        counts = FUNCTIONS[name]
        if len(arguments) not in counts:
            takes = f"at most {counts[-1]}" if len(counts) > 1 else counts[0]
            raise FormulaError(
                f"{name} was given {len(arguments)} arguments, but takes {takes}.", position
            )
        if name == "dot" and arguments[0].is_vector != arguments[1].is_vector:
            raise FormulaError("dot takes two vectors, as in dot(x, z).", position)
        if name in ("dot", "norm") or (name in ("min", "max") and len(arguments) == 1):
            return Node(name, tuple(arguments))
        return _operation(name, *arguments)


def _operation(symbol: str, *arguments: Node) -> Node:
    """An operation that works element by element, but for “·” between two vectors."""
    if symbol == "·":
        if all(argument.is_vector for argument in arguments):
            return Node("dot", arguments)
        symbol = "*"
    return Node(symbol, arguments, any(argument.is_vector for argument in arguments))
