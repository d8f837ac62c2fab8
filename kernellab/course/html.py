"""A chapter's text as HTML, for course systems and other pages that have no script of ours."""

import re
from collections.abc import Callable
from typing import assert_never

from kernellab.course.blocks import Block, Span
from kernellab.course.prose import Prose

Maths = Callable[[str, bool], str]  # the HTML for some TeX, given whether it is displayed
# Python's html module would bring its table of named characters, 30 kB, into every first visit.
ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escape(text: str) -> str:
    return text.translate(ESCAPES)


def xml_safe(text: str) -> str:
    """Return the text with a space for each character that XML cannot hold."""
    return NOT_IN_XML.sub(" ", text)


def as_html(prose: Prose, maths: Maths) -> str:
    """Return the blocks as HTML in which all of the author's text is escaped."""
    return "".join(_node(block, maths) for block in prose)


def _node(node: Block | Span, maths: Maths) -> str:
    def inner(spans: list[Span]) -> str:
        return "".join(_node(span, maths) for span in spans)

    match node["kind"]:
        case "words":
            return escape(node["text"])
        case "code" | "unreadable":
            return f"<code>{escape(node['text'])}</code>"
        case "listing":
            return f"<pre><code>{escape(node['text'])}</code></pre>"
        case "maths" | "formula":
            return maths(node["text"], node["kind"] == "formula")
        case "paragraph" | "strong" | "emphasis":
            tag = {"paragraph": "p", "strong": "strong", "emphasis": "em"}[node["kind"]]
            return f"<{tag}>{inner(node['spans'])}</{tag}>"
        case "term":
            return inner(node["spans"])
        case "link":
            return f'<a href="{escape(node["target"])}" rel="noreferrer">{inner(node["spans"])}</a>'
        case "bullets" | "numbers":
            items = "".join(f"<li>{_item(item, maths)}</li>" for item in node["items"])
            if node["kind"] == "bullets":
                return f"<ul>{items}</ul>"
            return f'<ol start="{node["start"]}">{items}</ol>'
    assert_never(node)


def _item(item: Prose, maths: Maths) -> str:
    """Return a list item's HTML. A single paragraph gets no <p>, which would add space."""
    if len(item) == 1 and item[0]["kind"] == "paragraph":
        return "".join(_node(span, maths) for span in item[0]["spans"])
    return as_html(item, maths)
