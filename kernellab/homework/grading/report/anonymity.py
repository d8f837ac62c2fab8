"""Taking students' names out of what they wrote, so that the report can be projected."""

import ast
import re
import unicodedata
import warnings
from collections.abc import Iterable
from functools import cache

from kernellab.homework.grading.gradebook import Gradebook
from kernellab.homework.grading.names import run_together

HIDDEN = "[name]"
WORD = re.compile(r"[^\W_]+")
EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
UNSPACED = re.compile("[\u3040-\u9fff\uac00-\ud7af]")  # scripts in which a name runs into its text
MIN_DIGITS = 4  # a shorter number is more likely a result than an identifier
MAX_CODE_LINES = 25


def _words(text: str) -> list[str]:
    return WORD.findall(unicodedata.normalize("NFC", text))


def _is_long_enough(word: str) -> bool:
    return len(word) >= (MIN_DIGITS if word.isdigit() else 2)


def _key(word: str) -> str:
    """Return one key for "José" and "jose", and for "00456" and "456"."""
    return word.lower().lstrip("0") if word.isascii() else run_together(word)


class Anonymiser:
    """Knows the class's names and identifiers, and finds them in a text."""

    def __init__(self, book: Gradebook, others: Iterable[str] = ()) -> None:
        """`others` are more names, such as those in a grade sheet."""
        names, self._name_ends = {*others}, set[str]()
        names.update(script.student for script in book.scripts)
        for sender in book.senders:
            names.add(sender.name)
            if sender.system == "Canvas":  # "Ann Lee" is "leeann"
                joined = sender.name
                cuts = range(2, min(len(joined), 40) - 1)
                self._name_ends.update(end for k in cuts for end in (joined[:k], joined[k:]))
        words = {word for name in names for word in _words(re.sub(r"@\S+", "", name))}
        self._names = {_key(word) for word in words if _is_long_enough(word)}
        self._ordinary = {*_words(" ".join(book.known.values()).lower())}  # the course's words
        self._is_name = cache(self._looks_like_a_name)

    def _looks_like_a_name(self, word: str) -> bool:
        if not _is_long_enough(word):
            return False
        if UNSPACED.search(word):
            pieces = (word[k : k + size] for size in (2, 3, 4) for k in range(len(word)))
            return any(_key(piece) in self._names for piece in [word, *pieces])
        is_ordinary = word.lower() in self._ordinary
        if _key(word) in self._names:  # a student called Will takes "Will", and leaves "will"
            return not (is_ordinary and word.isalpha() and word.islower())
        return _key(word) in self._name_ends and word.istitle() and not is_ordinary

    def text(self, text: str) -> str:
        """Return the text with each name, identifier and email address replaced."""
        text = unicodedata.normalize("NFC", text)
        if "@" in text:
            text = EMAIL.sub(HIDDEN, text)
        if not any(map(self._is_name, WORD.findall(text))):
            return text
        text = WORD.sub(lambda word: HIDDEN if self._is_name(word[0]) else word[0], text)
        return re.sub(rf"(?:{re.escape(HIDDEN)}[ '’._-]?)+{re.escape(HIDDEN)}", HIDDEN, text)


class _WithoutText(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.Constant:
        return ast.Constant("…") if isinstance(node.value, str | bytes) else node


def bare_code(code: str) -> str:
    """Return a program's functions without comments or strings, which is where people sign it.

    The code is parsed, and never run. The result is "" if it is not Python.
    """
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(code)
        tree.body = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
        lines = ast.unparse(_WithoutText().visit(tree)).splitlines()
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ""
    return "\n".join(lines[:MAX_CODE_LINES] + ["…"] * (len(lines) > MAX_CODE_LINES))
