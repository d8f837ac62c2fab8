"""Writes a formula as Office Math (OMML), which PowerPoint edits as one of its own equations."""

from collections.abc import Sequence
from xml.sax.saxutils import quoteattr

from kernellab.course.html import escape, xml_safe
from kernellab.course.reader.commands import ACCENTS, ALIGNMENTS, TABLE_BRACKETS
from kernellab.course.reader.tex import Node, read_tex

NAMESPACE = "http://schemas.openxmlformats.org/officeDocument/2006/math"
UPRIGHT, WORDS = '<m:sty m:val="p"/>', "<m:nor/>"
ALPHABETS = {"mathbb": "double-struck", "mathcal": "script", "mathscr": "script",
             "mathfrak": "fraktur", "mathsf": "sans-serif", "mathtt": "monospace"}  # fmt: skip
STYLES = {name: f'<m:scr m:val="{alphabet}"/>{UPRIGHT}' for name, alphabet in ALPHABETS.items()} | {
    "mathrm": UPRIGHT,
    "mathbf": '<m:sty m:val="b"/>',
    "boldsymbol": '<m:sty m:val="bi"/>',
    "bm": '<m:sty m:val="bi"/>',
}


def _tag(name: str, body: str = "", /, **properties: str) -> str:
    given = "".join(f"<m:{key} m:val={quoteattr(value)}/>" for key, value in properties.items())
    return f"<m:{name}>{given and f'<m:{name}Pr>{given}</m:{name}Pr>'}{body}</m:{name}>"


def _fenced(left: str, body: str, right: str) -> str:
    return _tag("d", _tag("e", body), begChr=left, endChr=right)


class _Writer:
    def __init__(self, run_properties: str, is_displayed: bool, style: str = "") -> None:
        self.run_properties, self.is_displayed, self.style = run_properties, is_displayed, style

    def run(self, text: str, style: str = "") -> str:
        style = style or self.style
        properties = style and f"<m:rPr>{style}</m:rPr>"
        return f"<m:r>{properties}{self.run_properties}<m:t>{escape(xml_safe(text))}</m:t></m:r>"

    def row(self, nodes: Sequence[Node]) -> str:
        """Write a row. In Office, a sum contains its terms, and a function its argument."""
        written, at = [], 0
        while at < len(nodes):
            node, kind = nodes[at], nodes[at].nucleus.kind
            end = _end_of_operand(nodes, at + 1) if kind in ("large", "function") else at + 1
            operand = _tag("e", self.row(nodes[at + 1 : end]) or self.run("\u200b"))
            if kind == "large":
                written.append(self.large(node, operand))
            elif kind == "function":
                written.append(_tag("func", _tag("fName", self.node(node)) + operand))
            else:
                written.append(self.node(node))
            at = end
        return "".join(written)

    def has_limits(self, base: Node) -> bool:
        """Return whether scripts go under and over this base, and not beside it."""
        if base.kind == "limits":
            return base.text == "limits" or (base.text == "display" and self.is_displayed)
        is_sum = base.kind == "large" and base.text not in "∫∬∮"
        return (is_sum and self.is_displayed) or base.text.endswith("brace")

    def large(self, node: Node, operand: str) -> str:
        base, *scripts = node.children if node.kind == "scripts" else (node,)
        below, above = map(self.node, scripts) if scripts else ("", "")
        return _tag(
            "nary",
            _tag("sub", below) + _tag("sup", above) + operand,
            chr=node.nucleus.text,
            limLoc="undOvr" if self.has_limits(base) else "subSup",
            subHide="off" if below else "on",
            supHide="off" if above else "on",
        )

    def scripts(self, node: Node) -> str:
        base, below, above = map(self.node, node.children)
        base = base or self.run("\u200b")  # Office draws a dotted box for an empty part
        above = self.run("′" * int(node.text)) + above if int(node.text) else above
        if self.has_limits(node.children[0]):
            for name, limit in ("limLow", below), ("limUpp", above):
                base = _tag(name, _tag("e", base) + _tag("lim", limit)) if limit else base
            return base
        name = "s" + "Sub" * bool(below) + "Sup" * bool(above)
        scripts = (below and _tag("sub", below)) + (above and _tag("sup", above))
        return _tag(name, _tag("e", base) + scripts) if scripts else base

    def table(self, node: Node) -> str:
        name, _, layout = node.text.partition(" ")
        rows = [[self.node(cell) for cell in row.children] for row in node.children]
        if name in ("aligned", "gathered", "substack"):
            return _tag("eqArr", "".join(_tag("e", self.run("&").join(row)) for row in rows))
        count = max(map(len, rows))
        sides = layout[:count] or ("l" if name == "cases" else "c") * count
        columns = "".join(_tag("mc", count="1", mcJc=ALIGNMENTS[side]) for side in sides)
        body = f'<m:mPr><m:plcHide m:val="on"/><m:mcs>{columns}</m:mcs></m:mPr>'
        for row in rows:
            body += _tag("mr", "".join(_tag("e", cell) for cell in row + [""] * (count - len(row))))
        if name in TABLE_BRACKETS:
            return _fenced(TABLE_BRACKETS[name][0], _tag("m", body), TABLE_BRACKETS[name][1])
        return _tag("m", body)

    def node(self, node: Node) -> str:
        kind, text, children = node
        match kind:
            case "row" | "group" | "term" | "style" | "sized":
                return self.row(children)
            case "scripts":
                return self.scripts(node)
            case "table":
                return self.table(node)
            case "font":
                writer = _Writer(self.run_properties, self.is_displayed, STYLES.get(text, ""))
                return writer.row(children)
            case "text":
                return self.run(text, WORDS)
            case "function":
                return self.run(text, UPRIGHT)
            case "space":
                ems, rest = divmod(max(float(text), 0), 1)
                return self.run("\u2003" * int(ems) + "\u2009" * round(rest * 6))
            case "break":
                return self.run("\u2003")
        parts = [self.node(child) for child in children]
        body = _tag("e", parts[-1]) if parts else ""
        match kind:
            case "limits":
                return parts[0]
            case "fenced":
                return _fenced(children[0].text, parts[1], children[2].text)
            case "fraction":
                return _tag("f", _tag("num", parts[0]) + _tag("den", parts[1]))
            case "binomial":
                stack = _tag("f", _tag("num", parts[0]) + _tag("den", parts[1]), type="noBar")
                return _fenced("(", stack, ")")
            case "over" | "under":
                return _tag("limUpp" if kind == "over" else "limLow", body + _tag("lim", parts[0]))
            case "root":
                return _tag(
                    "rad", _tag("deg", parts[0]) + body, degHide="off" if parts[0] else "on"
                )
            case "accent":
                return _tag("acc", body, chr=ACCENTS[text])
            case "decoration" if text == "boxed":
                return _tag("borderBox", body)
            case "decoration" if text.endswith("line"):
                return _tag("bar", body, pos="top" if text == "overline" else "bot")
            case "decoration" if text == "overbrace":
                return _tag("groupChr", body, chr="⏞", pos="top", vertJc="bot")
            case "decoration":
                return _tag("groupChr", body, chr="⏟", pos="bot", vertJc="top")
        return self.run(text, UPRIGHT if text == "mod" else "")


def _end_of_operand(nodes: Sequence[Node], start: int) -> int:
    """Return where the product that starts here ends: at a sign that joins it to something else."""
    depth = 0
    for at in range(start, len(nodes)):
        sign = nodes[at].nucleus
        sign = sign.children[0] if sign.kind == "sized" else sign
        depth += (sign.kind == "opening") - (sign.kind == "closing")
        joins = sign.kind in ("relation", "punctuation", "break") or sign.text in ("+", "−")
        if depth < 0 or (joins and not depth) or at - start > 60:
            return at
    return len(nodes)


def office_math(tex: str, is_displayed: bool, run_properties: str = "") -> str:
    """Return the formula's XML. `run_properties` is DrawingML that every run in it is given."""
    body = _Writer(run_properties, is_displayed).node(read_tex(tex))
    if is_displayed:
        return f'<m:oMathPara xmlns:m="{NAMESPACE}"><m:oMath>{body}</m:oMath></m:oMathPara>'
    return f'<m:oMath xmlns:m="{NAMESPACE}">{body}</m:oMath>'
