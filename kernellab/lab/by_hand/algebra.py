"""Linear algebra in fractions, where a zero is a zero and no tolerance is needed."""

from collections.abc import Iterable
from fractions import Fraction

from kernellab.lab.jobs import Job

Vector = list[Fraction]
Matrix = list[Vector]
ZERO, ONE = Fraction(0), Fraction(1)


def dot(u: Iterable[Fraction], v: Iterable[Fraction]) -> Fraction:
    return sum((a * b for a, b in zip(u, v, strict=True)), ZERO)


def eliminate(rows: Matrix, columns: int) -> Job[tuple[Matrix, list[int]]]:
    """Gauss–Jordan on the first `columns` columns: the rows, and where each one's leading 1 is."""
    rows, pivots = [*rows], list[int]()
    for column in range(columns):
        top = len(pivots)
        found = next((k for k in range(top, len(rows)) if rows[k][column]), None)
        if found is None:
            continue
        lead = [value / rows[found][column] for value in rows[found]]
        rows[found] = rows[top]
        rows = [[a - row[column] * b for a, b in zip(row, lead, strict=True)] for row in rows]
        rows[top] = lead
        pivots.append(column)
        yield None
    return rows, pivots


def is_psd(K: Matrix) -> bool:
    """By completing the square in one variable after another."""
    while K:
        (corner, *edge), *rest = K
        if corner < 0 or (not corner and any(edge)):
            return False
        shares = [value / (corner or 1) for value in edge]
        K = [[a - row[0] * b for a, b in zip(row[1:], shares, strict=True)] for row in rest]
    return True
