"""The rows of a public dataset in `kernellab/data`."""

import csv
import os
from functools import cache

import numpy as np

from kernellab.core.support.arrays import Array

FOLDER = os.path.join(os.path.dirname(os.path.dirname(os.path.dirname(__file__))), "data")
LEVELS = "0123456789abcdefg"  # a pixel's ink, in sixteenths


class NotFetchedError(FileNotFoundError):
    """In the page a file is there only once it has been asked for. `filename` is its place."""


@cache
def read_extract(name: str) -> list[list[str]]:
    """Without the header."""
    path = os.path.join(FOLDER, f"{name}.csv")
    if not os.path.exists(path):
        raise NotFetchedError(2, f"The data of {name} are missing", path)
    with open(path, encoding="utf-8", newline="") as file:
        return list(csv.reader(file))[1:]


def read_pixels(text: str) -> Array:
    """From 0 to 1, for a text of `LEVELS`."""
    levels = text.encode().translate(bytes.maketrans(LEVELS.encode(), bytes(range(len(LEVELS)))))
    return np.frombuffer(levels, dtype=np.uint8) / (len(LEVELS) - 1)
