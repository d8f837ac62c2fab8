"""Reads a formula's TeX into a tree. What it admits, the page and print can both set.

Print and plain text are written from the tree. The page gives the same TeX to Temml, and
tests/documents/test_maths.py holds the two to one grammar.
"""

import re
import unicodedata
from typing import NamedTuple

from kernellab.core.safeguards.errors import InputError
from kernellab.course.reader import commands

MAX_NESTING = 12  # of braces
MAX_DEPTH = 30  # of the tree, which can nest without braces. Typst reads no deeper data.
TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.", re.DOTALL)
TERM = re.compile(r"\\term\{([\w-]+)\}(?=\{)")  # \term{part}{tex} lights that part of the figure
ROW_GAP = re.compile(r"\[-?(\d+\.?\d*|\.\d+)(pt|em|ex|mm|cm|in)\]")
ENDS = ("", "}", "&", r"\\", r"\right", r"\middle", r"\end")  # what a row of signs stops at
RAISED = dict(zip("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿⁱᵈᵀ", "0123456789+−nidT", strict=True))
LOWERED = dict(zip("₀₁₂₃₄₅₆₇₈₉₊₋ᵢⱼₖₘₙ", "0123456789+−ijkmn", strict=True))


class UnreadableMaths(InputError):
    """A formula whose commands are all allowed, but do not fit together."""


class Node(NamedTuple):
    """A part of a formula. By its `kind`, it has this `text` and these `children`:

    ordinary, binary, relation, large, opening, closing, punctuation: the sign.
    function: its name.  text: the words.  space: its width in ems.  break: a new line.
    row, group: any number of children. A group was in braces, and is spaced as one sign.
    scripts: base, subscript, superscript, and the count of primes as text. An empty row is none.
    limits: "limits", "nolimits" or "display", and the operator whose scripts it places.
    fraction, binomial: the command, top, bottom.  over, under: label, base.  root: index, body.
    accent, decoration, font, style: the command, and what it applies to.  term: the part, body.
    fenced: left bracket, body, right bracket.  middle: the sign.  sized: its height, the sign.
    table: the environment, with an array's columns after a space, and rows of cells.
    """

    kind: str
    text: str = ""
    children: tuple["Node", ...] = ()

    @property
    def nucleus(self) -> "Node":
        """The node without its scripts and limits, such as the ∑ of ∑ᵢ."""
        return self.children[0].nucleus if self.kind in ("scripts", "limits") else self


EMPTY = Node("row")
COMMAND_SIGNS = {
    f"\\{name}": Node(kind, sign)
    for kind, table in commands.SIGNS.items()
    for name, sign in table.items()
}
TYPED_SIGNS = {node.text: node for node in COMMAND_SIGNS.values() if not node.text.isascii()}
TYPED_SIGNS |= {
    sign: Node(kind, {"-": "−", "*": "∗", "·": "⋅"}.get(sign, sign))
    for kind, signs in {"binary": "+-−*·", "relation": "=<>:", "opening": "([", "closing": ")]",
                        "punctuation": ",;", "ordinary": "‖"}.items()
    for sign in signs
}  # fmt: skip
BRACKETS = {
    token: node.text
    for token, node in (COMMAND_SIGNS | TYPED_SIGNS).items()
    if node.kind in ("opening", "closing") or node.text in "|‖"
} | {"|": "|", "/": "/", "<": "⟨", ">": "⟩", ".": ""}
IN_TEXT = ("%", "$", "&", "#", "_", "{", "}", "dots", "ldots",
           *(name for name, sign in commands.ORDINARY.items() if "Α" <= sign <= "ϵ"))  # fmt: skip
# Signs that the page's typesetter does not take as an argument by themselves.
NEEDS_BRACES = {*RAISED, *LOWERED} | {
    f"\\{name}" for name in (*commands.LARGE, "colon", "iff", "implies", "impliedby")
}


def read_tex(tex: str) -> Node:
    """Return the formula's tree, or raise an `InputError` that says what to change."""
    tokens = TOKEN.findall(tex)
    _check_vocabulary(tex, tokens)
    try:
        return _Parser(tokens).formula()
    except UnreadableMaths as error:
        raise UnreadableMaths(f"in “{tex[:40]}”, {error}") from None


def _check_vocabulary(tex: str, tokens: list[str]) -> None:
    """Refuse what is forbidden or unpaired anywhere in a formula."""
    for token in tokens:
        if token[0] == "\\" and token != "\\" and token[1:] not in commands.COMMANDS:
            raise InputError(f"{token[:30]} is not among the maths commands of a chapter.")
    opened, closed = (re.findall(rf"\\{end}\b\s*\{{?(\w*)", tex) for end in ("begin", "end"))
    if sorted(opened) != sorted(closed) or not set(opened) <= set(commands.ENVIRONMENTS):
        known = ", ".join(commands.ENVIRONMENTS)
        raise InputError(f"each \\begin needs its \\end, and one of: {known}.")
    if tokens.count(r"\left") != tokens.count(r"\right"):
        raise InputError("each \\left needs its \\right.")
    if tokens.count(r"\term") != len(TERM.findall(tex)):
        raise InputError("write a term as \\term{part}{maths}.")
    if "%" in tokens or "#" in tokens:
        raise InputError("maths can hold neither # nor a bare %. Write \\% for per cent.")
    depth = 0
    for token in tokens:
        depth += (token == "{") - (token == "}")
        if not 0 <= depth <= MAX_NESTING:
            break
    if depth:
        raise InputError(f"the braces in “{tex[:40]}” do not pair up, or nest too deeply.")


def _character(token: str) -> str:
    """Return a typed character, unless it is invisible, combines with another or is a command."""
    if token == "\\" or unicodedata.category(token)[0] in "CM":
        name = unicodedata.name(token, "a control character").lower()
        raise UnreadableMaths(f"{name} cannot be set. Retype it.")
    return token


def _is_large(token: str) -> bool:
    """Return whether a typed character is an operator like ∑ or ∫."""
    return len(token) == 1 and bool(
        re.search("N-ARY|INTEGRA|TWO LOGICAL", unicodedata.name(token, ""))
    )


def _depth(node: Node) -> int:
    return 1 + max(map(_depth, node.children), default=0)


def _has_no_base(node: Node) -> bool:
    """Return whether it starts with a script that has nothing before it."""
    if node.kind == "scripts":
        return node.children[0] == Node("group")
    return bool(node.children) and _has_no_base(node.children[0])


class _Parser:
    """Recursive descent. Each method reads one construct and leaves `tokens` just after it."""

    def __init__(self, tokens: list[str]) -> None:
        self.tokens = tokens[::-1]  # the next one is last
        self.depth = 0

    def peek(self) -> str:
        """Return the next token that is not a space, or "" at the end."""
        while self.tokens and self.tokens[-1].isspace():
            self.tokens.pop()
        return self.tokens[-1] if self.tokens else ""

    def take(self) -> str:
        return self.tokens.pop() if self.peek() else ""

    def accept(self, token: str) -> bool:
        return self.peek() == token and bool(self.take())

    def expect(self, token: str) -> None:
        found = self.take()
        if found == token:
            return
        if found in ("&", r"\\"):
            raise UnreadableMaths(f"{found} belongs in an environment, such as aligned.")
        if not token:
            raise UnreadableMaths(f"{found} is out of place.")
        raise UnreadableMaths(f"{token} is missing before {found or 'the end'}.")

    def formula(self) -> Node:
        nodes = [*self.row().children]
        while self.accept(r"\\"):
            self.skip_row_gap()
            nodes += [Node("break"), *self.row().children]
        self.expect("")
        formula = Node("row", children=tuple(nodes))
        if _depth(formula) > MAX_DEPTH:
            raise UnreadableMaths("the parts nest too deeply.")
        return formula

    def row(self, end: str = "") -> Node:
        nodes: list[Node] = []
        while (token := self.peek()) not in (*ENDS, end):
            if token[1:] in commands.STYLES:
                self.take()
                self.descend()
                nodes.append(Node("style", token[1:], (self.row(end),)))
                self.depth -= 1
            else:
                nodes.append(self.scripted())
        return Node("row", children=tuple(nodes))

    def descend(self) -> None:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise UnreadableMaths("the parts nest too deeply.")

    def scripted(self) -> Node:
        """Read a sign or a command, with its primes, subscript and superscript."""
        marks = ("^", "_", "'", *RAISED, *LOWERED)
        base = Node("group") if self.peek() in marks else self.atom()
        if self.peek() in (r"\limits", r"\nolimits"):
            operator = base.children[0] if base.kind == "limits" else base
            if base.kind not in ("limits", "large"):
                raise UnreadableMaths(f"{self.peek()} must follow an operator, such as \\sum.")
            base = Node("limits", self.take()[1:], (operator,))
        scripts: dict[str, Node] = {}
        primes = 0
        while (mark := self.peek()) in marks:
            name = "subscript" if mark == "_" or mark in LOWERED else "superscript"
            if name in scripts:
                raise UnreadableMaths(f"one sign has a second {name}. Group them with braces.")
            if mark == "'":
                while self.tokens[-1:] == ["'"]:
                    primes += bool(self.take())
                has_power = self.tokens[-1:] == ["^"]
                scripts[name] = self.argument(self.take()) if has_power else EMPTY
            elif mark in ("^", "_"):
                scripts[name] = self.argument(self.take())
            else:
                scripts[name] = self.typed_script(RAISED if mark in RAISED else LOWERED)
        if not scripts:
            return base
        below, above = (scripts.get(name, EMPTY) for name in ("subscript", "superscript"))
        return Node("scripts", str(primes), (base, below, above))

    def typed_script(self, small: dict[str, str]) -> Node:
        """Read a run of characters that are already raised or lowered, as in x²."""
        signs = []
        while self.tokens and self.tokens[-1] in small:
            sign = small[self.take()]
            signs.append(TYPED_SIGNS.get(sign, Node("ordinary", sign)))
        return Node("row", children=tuple(signs))

    def argument(self, command: str) -> Node:
        """Read a group, or one sign. A script may also be a fraction, a font or a text."""
        token = self.peek()
        if self.accept("{"):
            return self.braced()
        is_sign = token in COMMAND_SIGNS or (len(token) == 1 and token not in "}&^_'~")
        whole = (*commands.FRACTIONS, *commands.FONTS, *commands.TEXTS)
        is_whole = command in ("^", "_") and token[1:] in whole
        if token in NEEDS_BRACES or _is_large(token) or not (is_sign or is_whole):
            raise UnreadableMaths(f"{command} needs its argument, in braces.")
        return Node("row", children=(self.atom(),))

    def braced(self) -> Node:
        """Read up to the brace that closes the one just taken."""
        row = self.row()
        self.expect("}")
        return row

    def name(self) -> str:
        """Read a word in braces, such as an environment's name."""
        self.expect("{")
        letters = []
        while self.tokens[-1] != "}":
            letters.append(self.tokens.pop())
        self.take()
        return "".join(letters)

    def bracket(self, command: str) -> str:
        if (token := self.take()) not in BRACKETS:
            raise UnreadableMaths(f"{command} must be followed by a bracket, a bar or a full stop.")
        return BRACKETS[token]

    def atom(self) -> Node:
        token = self.take()
        if sign := COMMAND_SIGNS.get(token) or TYPED_SIGNS.get(token):
            return sign
        if token == "~":
            return Node("space", str(commands.SPACES[" "]))
        if token == "$":
            raise UnreadableMaths("a $ is out of place. Write \\$ for a dollar sign.")
        if len(token) == 1 and token != "{":
            return Node("ordinary", _character(token))
        self.descend()
        node = self.braced()._replace(kind="group") if token == "{" else self.command(token)
        self.depth -= 1
        return node

    def command(self, token: str) -> Node:
        name = token[1:]
        if name in commands.SPACES:
            return Node("space", str(commands.SPACES[name]))
        if name in commands.FUNCTIONS:
            return Node("function", name)
        if name in commands.LIMIT_FUNCTIONS:
            words = re.sub("^(arg|lim)(?=.)", "\\1\u2009", name)
            return Node("limits", "display", (Node("function", words),))
        for kind, names in (
            ("accent", commands.ACCENTS),
            ("decoration", commands.DECORATIONS),
            ("font", commands.FONTS),
        ):
            if name in names:
                body = self.argument(token)
                if kind == "accent" and _has_no_base(body):
                    raise UnreadableMaths(f"{token} needs a sign to stand over.")
                return Node(kind, name, (body,))
        if name in commands.FRACTIONS or name in commands.BINOMIALS:
            kind = "fraction" if name in commands.FRACTIONS else "binomial"
            return Node(kind, name, (self.argument(token), self.argument(token)))
        if name in commands.STACKS:
            return Node(commands.STACKS[name], "", (self.argument(token), self.argument(token)))
        if name in commands.SIZES:
            sign = self.bracket(token)
            kind = {"l": "opening", "r": "closing", "m": "relation"}.get(name[-1], "ordinary")
            return Node("sized", str(commands.SIZES[name]), (Node(kind, sign),))
        if name in commands.TEXTS:
            self.expect("{")
            return Node("font", name, (self.text(),))
        return self.special(token)

    def special(self, token: str) -> Node:
        match token[1:]:
            case "sqrt":
                index = self.root_index() if self.accept("[") else EMPTY
                return Node("root", "", (index, self.argument(token)))
            case "term":
                return Node("term", self.name(), (self.argument(token),))
            case "operatorname":
                has_limits = self.accept("*")
                function = Node("function", self.operator_name())
                return Node("limits", "display", (function,)) if has_limits else function
            case "bmod":
                return Node("binary", "mod")
            case "not":
                sign = COMMAND_SIGNS.get(self.peek()) or TYPED_SIGNS.get(self.peek(), EMPTY)
                struck = unicodedata.normalize("NFC", sign.text + "\u0338")
                if sign.kind != "relation" or self.take() in NEEDS_BRACES:
                    raise UnreadableMaths("\\not must be followed by a relation, such as \\in.")
                return Node("relation", struck)
            case "left":
                return self.fenced()
            case "substack":
                self.expect("{")
                return self.table("substack", "}", columns=1)
            case "begin":
                return self.environment()
        raise UnreadableMaths(f"{token} is out of place.")

    def root_index(self) -> Node:
        """As in TeX, the index ends at the first ] that is not within braces."""
        tokens: list[str] = []
        braces = 0
        while self.tokens and braces >= 0 and (braces or self.tokens[-1] != "]"):
            tokens.append(self.tokens.pop())
            braces += (tokens[-1] == "{") - (tokens[-1] == "}")
        if braces or not self.accept("]"):
            raise UnreadableMaths("the [ after \\sqrt needs its ].")
        inner = _Parser(tokens)
        inner.depth = self.depth
        index = inner.row()
        inner.expect("")
        return index

    def operator_name(self) -> str:
        words = re.sub(r"\\[,;: ]", "\u2009", re.sub(r"(?<!\\) ", "", self.name()))
        if not re.fullmatch(r"[\w\u2009.-]+", words) or "_" in words:
            raise UnreadableMaths("\\operatorname takes a name, in letters.")
        return words

    def fenced(self) -> Node:
        left, nodes = self.bracket(r"\left"), [*self.row().children]
        while self.accept(r"\middle"):
            nodes += [Node("middle", self.bracket(r"\middle")), *self.row().children]
        self.expect(r"\right")
        body, right = Node("row", children=tuple(nodes)), self.bracket(r"\right")
        return Node("fenced", "", (Node("opening", left), body, Node("closing", right)))

    def environment(self) -> Node:
        name = self.name()
        layout = self.name().replace(" ", "") if name == "array" else ""
        if name not in commands.ENVIRONMENTS:
            raise UnreadableMaths(f"there is no environment “{name[:20]}”.")
        if name == "array" and not re.fullmatch("[lcr]+", layout):
            raise UnreadableMaths("an array needs its columns, in the letters l, c and r.")
        columns = len(layout) or {"cases": 2, "gathered": 1}.get(name)
        table = self.table(f"{name} {layout}".strip(), r"\end", columns)
        if self.name() != name:
            raise UnreadableMaths(f"\\end{{{name}}} is missing.")
        return table

    def table(self, name: str, end: str, columns: int | None) -> Node:
        """Read rows of at most `columns` cells, and the token that ends them."""
        rows = []
        while True:
            cells = [self.row()]
            while self.accept("&"):
                cells.append(self.row())
            if columns and len(cells) > columns:
                raise UnreadableMaths(f"a row of {name.split()[0]} has too many & signs.")
            rows.append(Node("row", children=tuple(cells)))
            if not self.accept(r"\\"):
                break
            self.skip_row_gap()
        self.expect(end)
        if len(rows) > 1 and rows[-1].children == (EMPTY,):  # the last row ended with \\
            rows.pop()
        return Node("table", name, tuple(rows))

    def skip_row_gap(self) -> None:
        """Pass over the [2pt] of \\\\[2pt]. Print chooses its own gaps."""
        if self.tokens[-1:] == ["["]:
            gap = ROW_GAP.match("".join(self.tokens[:-20:-1]))
            if not gap:
                raise UnreadableMaths("put a space between \\\\ and [, or give a gap like [2pt].")
            del self.tokens[-gap.end() :]

    def text(self) -> Node:
        """Read words up to the closing brace. They may hold maths, between dollar signs."""
        nodes: list[Node] = []
        while (token := self.tokens.pop()) != "}":
            name = token[1:]
            if token == "$":
                node = self.row("$")
                self.expect("$")
            elif token == "{":
                node = self.text()
            elif name in commands.TEXTS or name in commands.SPACES or name == "term":
                node = self.command(token) if name != "term" else self.term_in_text()
            elif name in IN_TEXT:
                node = Node("text", COMMAND_SIGNS[token].text)
            elif name or token in "^_&" or _is_large(token):
                raise UnreadableMaths(f"{token} cannot be used within \\text. Put it outside.")
            else:
                node = Node("text", " " if token.isspace() or token == "~" else _character(token))
            if node.kind == "text" and nodes and nodes[-1].kind == "text":
                node = Node("text", nodes.pop().text + node.text)
            nodes.append(node)
        return Node("row", children=tuple(nodes))

    def term_in_text(self) -> Node:
        part = self.name()
        self.expect("{")
        return Node("term", part, (self.text(),))
