"""The rows of a public dataset in `kernellab/data`."""

import csv
import os
from functools import cache

FOLDER = os.path.join(os.path.dirname(os.path.dirname(os.path.dirname(__file__))), "data")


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
