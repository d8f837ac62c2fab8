"""The plain types of which every request and reply is made.

A reply is a `TypedDict` of these, of text, numbers and lists, and of other replies. The build turns
them into the page's types, so mypy checks one side of the contract and `tsc` the other.
"""

import json
import math
from collections.abc import Callable
from typing import Any, TypedDict

import numpy as np

from kernellab.core.safeguards.errors import InputError

Numbers = np.ndarray[Any, Any]  # flat and contiguous; it arrives as a typed array
Settings = dict[str, Any]
Box = tuple[float, float, float, float]  # left, right, bottom, top, in the user's units


class Progress(TypedDict, total=False):
    stage: str
    share: float
    steps: int
    partial: Any  # the reply so far, from work whose first part is worth showing


class ErrorData(TypedDict):
    """What a user can mend."""

    text: str
    setting: str | None  # None where a whole file is at fault, or memory ran out
    position: int | None  # in a setting's text


def describe_error(error: InputError) -> ErrorData:
    # X and y are the core's names for the points.
    setting = "edits" if error.setting in ("X", "y") else error.setting
    return {"text": str(error), "setting": setting, "position": getattr(error, "position", None)}


def as_json(value: Any, write_array: Callable[[Numbers], dict[str, Any]]) -> Any:
    """A reply in a form that JSON can hold. web/src/rules/decoding.js undoes this."""
    if isinstance(value, np.ndarray):
        return write_array(value)
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, dict):
        return {str(key): as_json(item, write_array) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_json(item, write_array) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return {"$number": json.dumps(value)}
    return value
