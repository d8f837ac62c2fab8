"""Reading a parsed TOML or JSON document so that every error names its field."""

import math
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from kernellab.core.safeguards.errors import InputError

MAX_TEXT = 4000
REQUIRED: Any = object()
KINDS = {str: "text in quotes", bool: "true or false", list: "a list", dict: "a table"}


@contextmanager
def error_prefix(prefix: str) -> Iterator[None]:
    """Start the message of any `InputError` from the block with `prefix`, such as a file's name."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{prefix} {error}") from None


class Fields:
    """One table of a document. `path` is how a message names it, as in "prompt.options[2]"."""

    def __init__(self, values: Any, path: str = "") -> None:
        if not isinstance(values, dict):
            raise InputError(f"{path or 'The file'} must be a table of named fields.")
        self.values: dict[str, Any] = values
        self.path = path
        self._read: list[str] = []

    def name(self, key: str) -> str:
        return f"{self.path}.{key}" if self.path else key

    def error(self, key: str, problem: str) -> InputError:
        return InputError(f"Field {self.name(key)[:80]}: {problem}", self.name(key))

    @contextmanager
    def blaming(self, key: str) -> Iterator[None]:
        """Put this field's name on any `InputError` from the code that uses its value."""
        try:
            yield
        except InputError as error:
            raise self.error(key, str(error)) from None

    def get(self, key: str, kind: type | None = None, default: Any = REQUIRED) -> Any:
        self._read.append(key)
        if self.values.get(key) is None:
            if default is REQUIRED:
                raise self.error(key, "it is missing.")
            return default
        if kind and not isinstance(self.values[key], kind):
            raise self.error(key, f"it must be {KINDS[kind]}.")
        return self.values[key]

    def text(self, key: str, default: Any = REQUIRED, limit: int = MAX_TEXT) -> str:
        value = self.get(key, str, default)
        if len(value) > limit:
            raise self.error(key, f"it is longer than {limit:,} characters.")
        if default is REQUIRED and not value.strip():
            raise self.error(key, "it is empty.")
        return value.strip()

    def texts(self, key: str, limit: int, length: int = MAX_TEXT) -> tuple[str, ...]:
        """An optional list of at most `limit` texts, none of them empty."""
        values = self.get(key, list, [])
        if len(values) > limit:
            raise self.error(key, f"there may be at most {limit}.")
        items = Fields({f"{key}[{k}]": value for k, value in enumerate(values, 1)}, self.path)
        return tuple(items.text(name, limit=length) for name in items.values)

    def identifier(self, key: str, taken: Collection[str] = ()) -> str:
        value = self.text(key)
        if value in taken:
            raise self.error(key, f"“{value}” is taken.")
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,60}", value):
            raise self.error(key, "use up to 60 letters, digits, hyphens and underscores.")
        return value

    def number(self, key: str, default: Any = REQUIRED, low: float = -math.inf) -> Any:
        value = self.get(key, default=default)
        if value is not default and not (type(value) in (int, float) and value >= low):
            wanted = "a number" + f" from {low}" * (low > -math.inf)
            raise self.error(key, f"it must be {wanted}, not {value!r:.40}.")
        if value in (math.inf, -math.inf) or (isinstance(value, int) and abs(value) >= 2**63):
            raise self.error(key, "it is too large.")
        return value

    def choice(self, key: str, allowed: Collection[str], default: Any = REQUIRED) -> str:
        value = self.text(key, default)
        if value != default:
            self._require_among(key, value, allowed)
        return value

    def choices(self, key: str, allowed: Collection[str], default: Any = ()) -> tuple[str, ...]:
        values = tuple(self.get(key, list, default))
        for value in values:
            self._require_among(key, value, allowed)
            if values.count(value) > 1:
                raise self.error(key, f"“{value}” is listed twice.")
        return values

    def _require_among(self, key: str, value: Any, allowed: Collection[str]) -> None:
        if not isinstance(value, str) or value not in allowed:
            raise self.error(key, f"“{str(value)[:40]}” is not one of: {', '.join(allowed)}.")

    def table(self, key: str, default: Any = REQUIRED) -> "Fields":
        return Fields(self.get(key, dict, default), self.name(key))

    def tables(self, key: str, limit: int) -> list["Fields"]:
        values = self.get(key, list, [])
        if len(values) > limit:
            raise self.error(key, f"there may be at most {limit}.")
        return [Fields(value, f"{self.name(key)}[{k}]") for k, value in enumerate(values, 1)]

    def require_version(self, key: str, newest: int, what: str) -> None:
        version = self.number(key, low=1)
        if version % 1:
            raise self.error(key, "it must be a whole number.")
        if version > newest:
            raise InputError(
                f"This {what} is in format {version}, from a newer version of kernellab. "
                f"This version reads up to format {newest}."
            )

    def finish(self) -> None:
        """Refuse the fields that nothing asked for: they are usually misspellings."""
        for key in self.values:
            if key not in self._read:
                raise self.error(key, f"there is no such field. Known: {', '.join(self._read)}.")
