"""A user's X as a matrix of numbers, and the way back to the form that their model takes."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from numbers import Integral
from typing import Any, Self

import numpy as np

from kernellab.core.safeguards.columns import are_strings, column_names
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.core.views.directions import SUBSCRIPTS

MAX_DENSE_VALUES = 50_000_000  # 400 MB


def numbered_names(letter: str, count: int) -> list[str]:
    """Names for columns that have none, as in x₁, x₂."""
    return [f"{letter}{k + 1}".translate(SUBSCRIPTS) for k in range(count)]


def dense(X: Any) -> Array:
    """An array, a frame or a sparse matrix of numbers, as an array of doubles."""
    if not hasattr(X, "toarray"):
        return np.asarray(X, dtype=np.float64)
    if X.shape[0] * X.shape[1] > MAX_DENSE_VALUES:
        size = f"{X.shape[0]:,} rows of {X.shape[1]:,} columns"
        raise InputError(f"{size} are too many to look inside. Use fewer of either.", "X")
    return np.asarray(X.toarray(), dtype=np.float64)


def _is_numeric(column: Any) -> bool:
    if str(column.dtype).lower().startswith("categor"):
        return False
    values = np.asarray(column)
    if values.dtype == object:  # a column of a mixed array
        return all(isinstance(value, int | float | np.number) for value in values)
    return values.dtype.kind in "biuf"


def _first_rows(column: Any) -> Array:
    """For each row, the first row that has the same category."""
    first: dict[str, int] = {}
    rows = [first.setdefault(str(value), row) for row, value in enumerate(column)]
    return np.array(rows, dtype=np.float64)


def _take(column: Any, rows: Array) -> Any:
    """These rows of a column, in its own type. pandas would go by its index, and not by place."""
    return getattr(column, "array", column)[rows.astype(np.intp)]


@dataclass(frozen=True)
class Inputs:
    """`values` has a column for each of X's. A category is coded as a row that holds it."""

    given: Any  # a copy of X
    values: Array  # (n, p); a list of strings has no columns
    names: tuple[str, ...]
    numeric: tuple[int, ...]  # the columns that are not categories

    @classmethod
    def read(cls, X: Any, fitted_names: Sequence[str] = ()) -> Self:
        """Copy and code X. `fitted_names` are used if it has no column names of its own."""
        given = deepcopy(X) if hasattr(X, "shape") else np.array(X)
        if isinstance(given, np.ndarray) and given.dtype.kind in "US":
            given = np.array(X, dtype=object)  # or numbers beside words would become words too
        if len(given.shape) == 1 and all(isinstance(text, str) for text in given):
            return cls(given, np.zeros((len(given), 0)), (), ())
        if len(given.shape) != 2 or not all(given.shape):
            cure = "Give a row for each point and a column for each input, as in fit."
            raise InputError(f"X has the shape {given.shape}. {cure}", "X")

        count, own_names = given.shape[1], column_names(given)
        names = own_names if are_strings(own_names) else list(fitted_names)
        if len(names) != count:
            names = numbered_names("x", count)
        if hasattr(given, "toarray"):
            return cls(given, dense(given), tuple(names), tuple(range(count)))
        columns = [given[name] for name in own_names] or list(np.asarray(given).T)
        numeric = tuple(k for k, column in enumerate(columns) if _is_numeric(column))
        coded = [dense(c) if k in numeric else _first_rows(c) for k, c in enumerate(columns)]
        return cls(given, np.column_stack(coded), tuple(names), numeric)

    def rebuilt(self, values: Array) -> Any:
        """Coded rows in the form of the user's X."""
        given, names = self.given, column_names(self.given)
        if hasattr(given, "toarray"):
            return type(given)(values)
        if not names and len(self.numeric) == len(self.names):
            return values
        originals = [given[name] for name in names] or list(given.T)
        columns = [
            values[:, k] if k in self.numeric else _take(original, values[:, k])
            for k, original in enumerate(originals)
        ]
        if not names:
            return np.column_stack(columns)
        return type(given)(dict(zip(names, columns, strict=True)))

    def with_values(self, values: Array) -> Self:
        """The same table after some of its numbers have changed."""
        given = self.rebuilt(values)
        if hasattr(given, "index"):
            given.index = self.given.index
        return replace(self, given=given, values=values)

    def typical_row(self) -> Array:
        """Each column's median, as a value that occurs in it, or its most common category."""
        row = np.zeros(len(self.names))
        for k, column in enumerate(self.values.T):
            known = np.sort(column[np.isfinite(column)])
            if k not in self.numeric:
                row[k] = np.bincount(column.astype(np.intp)).argmax()
            elif len(known):
                row[k] = known[(len(known) - 1) // 2]
        return row

    def category(self, column: int, code: float) -> str:
        names = column_names(self.given)
        original = self.given[names[column]] if names else self.given[:, column]
        return str(np.asarray(original)[int(code)])

    def positions(self, features: Any) -> tuple[int, ...]:
        """The places of some numeric columns, each given by its name or its place."""
        wanted = [features] if isinstance(features, str | Integral) else list(features)
        found, count = [], len(self.names)
        for feature in wanted:
            if isinstance(feature, str) and feature in self.names:
                found.append(self.names.index(feature))
            elif isinstance(feature, Integral) and -count <= int(feature) < count:
                found.append(int(feature) % count)
            else:
                listed = ", ".join(self.names[:12]) + ", …" * (count > 12)
                cure = f"Give a name ({listed}) or a position from 0 to {count - 1}."
                raise InputError(f"X has no column {feature!r}. {cure}", "features")
            if found[-1] not in self.numeric:
                cause = f"The column {self.names[found[-1]]!r} does not hold numbers"
                raise InputError(f"{cause}, so it cannot be an axis.", "features")
        if len(set(found)) < len(found):
            raise InputError("The features must be different columns.", "features")
        return tuple(found)
