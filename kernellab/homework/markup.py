"""HTML and SVG in which every piece of text is escaped, unless `tag` itself made it."""

from collections.abc import Iterable

from kernellab.course.html import escape

VOID = "img", "input"  # the elements that have no end tag


class Html(str):
    """Markup that is already safe."""

    __slots__ = ()


Content = str | Iterable["Content"] | None


def joined(content: Content) -> Html:
    if isinstance(content, str):
        return content if isinstance(content, Html) else Html(escape(content))
    return Html("".join(map(joined, content or ())))


def tag(selector: str, *content: Content, **attributes: object) -> Html:
    """Return an element, such as `tag("p.soft", text)`. In an attribute's name, _ stands for -."""
    name, *classes = selector.split(".")
    opening = f'{name} class="{" ".join(classes)}"' if classes else name
    for key, value in attributes.items():
        opening += f' {key.replace("_", "-")}="{escape(str(value))}"'
    return Html(f"<{opening}>" if name in VOID else f"<{opening}>{joined(content)}</{name}>")
