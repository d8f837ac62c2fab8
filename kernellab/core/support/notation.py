"""Writing a kernel's formula as text that `Formula` can read back."""


def number(value: float) -> str:
    """To six significant digits."""
    return ("−" if value < 0 else "") + f"{abs(float(value)):g}"


def plus(value: float) -> str:
    """A constant term, to follow another."""
    return f" {'+' if value > 0 else '−'} {number(abs(value))}" if value else ""


def grouped(text: str, operators: str = "+−·/") -> str:
    """The text, in brackets if it has one of these operators outside all of its own."""
    depth = 0
    for character in text:
        depth += (character == "(") - (character == ")")
        if not depth and character in operators:
            return f"({text})"
    return text
