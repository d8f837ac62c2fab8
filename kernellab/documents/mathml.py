"""Writes a formula as MathML Core, from the tree that print is set from.

It has no style attribute, which a content security policy would refuse. The classes that it uses
are in web/src/book/styles/maths.css.
"""

import unicodedata
from collections.abc import Sequence
from itertools import groupby

from kernellab.course.html import escape
from kernellab.course.reader.commands import ALIGNMENTS, TABLE_BRACKETS
from kernellab.course.reader.tex import EMPTY, Node, read_tex

OPERATORS = ("binary", "relation", "punctuation", "large")
# The words by which Unicode names the letters of each font.
ALPHABETS = {"mathbf": "BOLD", "boldsymbol": "BOLD ITALIC", "bm": "BOLD ITALIC",
             "mathbb": "DOUBLE-STRUCK", "mathcal": "SCRIPT", "mathscr": "SCRIPT",
             "mathfrak": "FRAKTUR", "mathsf": "SANS-SERIF", "mathtt": "MONOSPACE"}  # fmt: skip
ACCENTS = {"hat": "ˆ", "widehat": "ˆ", "bar": "‾", "tilde": "˜", "widetilde": "˜", "vec": "→",
           "dot": "˙", "ddot": "¨", "check": "ˇ"}  # fmt: skip
THIN_SPACE = '<mspace width="0.167em"></mspace>'
SHORT = 12  # signs in a row, past which a formula in a line may break after a relation


def _tag(name: str, *inner: str, attributes: str = "") -> str:
    return f"<{name}{' ' * bool(attributes)}{attributes}>{''.join(inner)}</{name}>"


def _in_alphabet(sign: str, font: str) -> str:
    """Return a letter in one of Unicode's mathematical alphabets, where it has that letter."""
    words = unicodedata.name(sign, "").replace("LETTER ", "").split()
    name = " ".join(word for word in words if word not in ("LATIN", "GREEK"))
    for prefix in ("MATHEMATICAL ", "") if font in ALPHABETS else ():
        try:
            return unicodedata.lookup(f"{prefix}{ALPHABETS[font]} {name}")
        except KeyError:
            continue
    return sign


def _ordinary(sign: str, font: str) -> str:
    if not sign.isalnum():  # as an operator it would be spaced, and as a name it might be italic
        return _tag("mi", escape(sign), attributes='mathvariant="normal"')
    if sign.isdigit():
        return _tag("mn", _in_alphabet(sign, font))
    is_upright = font == "mathrm" or (not font and "Α" <= sign <= "Ω")
    return _tag("mi", _in_alphabet(sign, font), attributes='mathvariant="normal"' * is_upright)


def _bracket(sign: str, attributes: str = 'stretchy="true"') -> str:
    return sign and _tag("mo", escape(sign), attributes=f'lspace="0" rspace="0" {attributes}')


def _is_digit(node: Node) -> bool:
    return node.kind == "ordinary" and node.text in "0123456789."


def _row(nodes: Sequence[Node], font: str) -> str:
    """Return the nodes' elements, with the spaces that TeX would put between them."""
    written, before = [], "opening"
    for is_number, run in groupby(nodes, lambda node: _is_digit(node) and not font):
        if is_number:
            written += [THIN_SPACE] if before == "function" else []
            written.append(_tag("mn", *(node.text for node in run)))
            before = "ordinary"
            continue
        for node in run:
            kind = node.nucleus.kind
            is_spaced = {before, kind} & {*OPERATORS, "space"} or before == "opening"
            if (
                "function" in (before, kind)
                and not is_spaced
                and kind not in ("opening", "closing")
            ):
                written.append(THIN_SPACE)
            if node.kind == "binary":  # a browser would take one at the end of a row for a postfix
                form = "prefix" if before in (*OPERATORS, "opening") else "infix"
                written.append(_tag("mo", escape(node.text), attributes=f'form="{form}"'))
            else:
                written.append(_element(node, font))
            before = kind
    return "".join(written)


def _scripts(node: Node, font: str) -> str:
    base, below, above = node.children
    raised = _tag("mo", "′" * int(node.text), attributes='lspace="0" rspace="0"')
    raised = raised * (node.text != "0") + _row(above.children, font)
    scripts = [_tag("mrow", one) for one in (_row(below.children, font), raised) if one]
    is_stacked = (
        (base.kind == "large" and base.text not in "∫∬∮")
        or (base.kind == "limits" and base.text != "nolimits")
        or (base.kind == "decoration" and base.text.endswith("brace"))
    )
    names = ("munder", "mover", "munderover") if is_stacked else ("msub", "msup", "msubsup")
    name = names[2 if len(scripts) == 2 else bool(raised)]
    return _tag(name, _element(base, font), *scripts) if scripts else _element(base, font)


def _table(node: Node, font: str) -> str:
    name, _, columns = node.text.partition(" ")
    sides = columns or {"aligned": "rl", "cases": "l"}.get(name, "c")

    def cell(k: int, content: Node) -> str:
        side = sides[k % len(sides)]
        nodes = content.children
        if name == "aligned" and side == "l":  # an operator that starts it is spaced as infix
            nodes = Node("group"), *nodes
        return _tag("mtd", _row(nodes, font), attributes=f'columnalign="{ALIGNMENTS[side]}"')

    rows = (_tag("mtr", *(cell(*one) for one in enumerate(row.children))) for row in node.children)
    attributes = f'class="{name}"' + ' displaystyle="true"' * (name in ("aligned", "gathered"))
    left, right = TABLE_BRACKETS.get(name, ("", ""))
    table = _tag("mtable", *rows, attributes=attributes)
    return _tag("mrow", _bracket(left), table, _bracket(right))


def _element(node: Node, font: str = "") -> str:
    """Return exactly one element."""
    kind, text, children = node
    match kind:
        case "ordinary":
            return _ordinary(text, font)
        case "relation" | "binary":
            return _tag("mo", escape(text), attributes='stretchy="false"')
        case "punctuation" | "large":
            return _tag("mo", escape(text))
        case "opening" | "closing":
            return _bracket(text, 'stretchy="false"')
        case "function":
            return _tag("mi", escape(text), attributes='mathvariant="normal"' * (len(text) == 1))
        case "text":
            return _tag("mtext", escape(text).replace(" ", "\u00a0"))
        case "space" | "break":
            return _tag("mspace", attributes=f'width="{max(float(text or 1), 0):.3g}em"')
        case "row" | "group":
            return _tag("mrow", _row(children, font))
        case "scripts":
            return _scripts(node, font)
        case "table":
            return _table(node, font)
        case "font":
            return _tag("mrow", _row(children[0].children, text), attributes=f'class="{text}"')
        case "limits" if children[0].kind == "function" or text == "limits":
            attributes = f'movablelimits="{str(text != "limits").lower()}"'
            attributes += ' lspace="0" rspace="0"' if children[0].kind == "function" else ""
            return _tag("mo", escape(children[0].text), attributes=attributes)
        case "fenced":
            left, body, right = children
            return _tag(
                "mrow", _bracket(left.text), _row(body.children, font), _bracket(right.text)
            )
        case "middle":
            return _bracket(text) or _tag("mrow")
        case "sized":
            size = f'stretchy="true" symmetric="true" minsize="{text}em" maxsize="{text}em"'
            return _bracket(children[0].text, size) or _tag("mrow")
    return _compound(node, [_element(child, font) for child in children])


def _compound(node: Node, parts: list[str]) -> str:
    """Return the element of a node whose children are already written."""
    kind, text = node.kind, node.text
    style = {"t": 'displaystyle="false"', "d": 'displaystyle="true"'}.get(text[:1], "")
    match kind:
        case "fraction":
            return _tag("mfrac", *parts, attributes=style)
        case "binomial":
            stack = _tag("mfrac", *parts, attributes='linethickness="0"')
            return _tag("mrow", _bracket("("), stack, _bracket(")"), attributes=style)
        case "style":
            return _tag("mrow", *parts, attributes=style)
        case "over" | "under":
            return _tag(f"m{kind}", *parts[::-1])
        case "root":
            is_square = node.children[0] == EMPTY
            return _tag("msqrt", parts[1]) if is_square else _tag("mroot", *parts[::-1])
        case "accent":
            mark = _tag("mo", ACCENTS[text], attributes='stretchy="false"')
            return _tag("mover", *parts, mark, attributes='accent="true"')
        case "decoration" if text.endswith("brace"):
            name, brace = ("mover", "⏞") if text == "overbrace" else ("munder", "⏟")
            return _tag(name, *parts, _bracket(brace))
        case "decoration":
            return _tag("mrow", *parts, attributes=f'class="{text}"')
    return parts[0]  # a term, or an operator with its limits


def _pieces(nodes: Sequence[Node], is_displayed: bool) -> list[list[Node]]:
    """Split a formula where a narrow screen may break it: at wide spaces, and after relations."""
    pieces: list[list[Node]] = [[]]
    depth = 0
    for node in nodes:
        depth += {"opening": 1, "closing": -1}.get(node.nucleus.kind, 0)
        pieces[-1].append(node)
        is_gap = node.kind == "break" or (node.kind == "space" and float(node.text) >= 1)
        is_joint = node.kind == "relation" and not depth and len(nodes) > SHORT
        if is_gap or (is_joint and (not is_displayed or len(pieces[-1]) > SHORT // 2)):
            pieces.append([])
    return [piece for piece in pieces if piece]


def as_mathml(tex: str, is_displayed: bool) -> str:
    """Return the formula as HTML, which a browser's translation leaves alone."""
    written = []
    for piece in _pieces(read_tex(tex).children, is_displayed):
        is_last_of_line = piece[-1].kind == "break"
        inner = _row(piece[: len(piece) - is_last_of_line], "")
        attributes = 'translate="no"' + ' displaystyle="true"' * is_displayed
        written.append(_tag("math", inner, attributes=attributes) + "<br>" * is_last_of_line)
    # One that is too wide scrolls, so the keyboard must be able to reach it.
    joined = "<wbr>".join(written)
    is_long = len(tex) > 40
    return (
        f'<div class="formula"{" tabindex=0" * is_long}>{joined}</div>' if is_displayed else joined
    )
