"""Any input gives points or a TableError, and what is written is read back exactly."""

import contextlib
import csv
import io
import json

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

from kernellab.lab.tables import TableError, choose, preview, read_table, select
from kernellab.lab.tables.numbers import Spelling

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)

CELLS = [
    "",
    " ",
    "0",
    "1",
    "2",
    "-1",
    "1.5",
    "2,5",
    "1,234",
    "1.234",
    "1e999",
    "inf",
    "NA",
    "a",
    "b",
]
CELLS += [
    "label",
    "x",
    "id",
    "#",
    "# a",
    '"',
    "1:2",
    "2:",
    "5%",
    "²",
    "٣",
    "--",
    "Total",
    "\0",
    "1_0",
]
cells = st.sampled_from(CELLS)
numbers = st.floats(allow_nan=False, allow_infinity=False)
points = st.lists(st.tuples(numbers, numbers), min_size=2, max_size=8)


def check(data):
    with contextlib.suppress(TableError):
        table = read_table(data)
        assert all(table.names)
        assert len(set(table.names)) == len(table.names)
        json.dumps(preview(table, None))
        choice = choose(table)
        json.dumps(preview(table, choice))
        chosen = select(table, choice)
        assert all(chosen.X) if choice.is_text else np.isfinite(chosen.X).all()
        assert set(chosen.y) == {-1, 1}
        assert len(chosen.y) + chosen.dropped + chosen.other == len(table.row_numbers)


@seeded
@given(st.binary() | st.text().map(str.encode))
def test_arbitrary_input(data):
    check(data)


@seeded
@given(st.lists(st.lists(cells, min_size=1, max_size=4), max_size=8), st.sampled_from(",;\t |"))
def test_jumbled_cells(rows, separator):
    check("\n".join(map(separator.join, rows)).encode())


@seeded
@given(
    st.sampled_from(["x,y,kind\n1.5,2,a\n3,4.5,b\n5,1,a\n2,2,b\n", "1 1:2 2:3\n-1 1:4\n1 2:5\n"]),
    st.lists(st.tuples(st.integers(0, 40), cells | st.sampled_from(",;\n\r")), max_size=3),
)
def test_damaged_files(text, edits):
    for position, piece in edits:
        text = text[:position] + piece + text[position + 1 :]
    check(text.encode())


@seeded
@given(
    points,
    st.sampled_from(",;\t| "),
    st.sampled_from(".,"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from([[], [["w", "h", "kind"]], [["Title"], [], ['w, "max"', "h; mm", "kind"]]]),
)
def test_delimited_round_trip(X, separator, decimal, quoting, line_end, top):
    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator, quoting=quoting, lineterminator=line_end)
    writer.writerows(top)
    for n, point in enumerate(X):
        writer.writerow([*(f"{value:.17e}".replace(".", decimal) for value in point), n % 2])
    table = read_table(file.getvalue().encode())
    assert table.names == (top[-1] if top else ["column 1", "column 2", "column 3"])
    chosen = select(table, choose(table, 1, 2, 3))
    assert chosen.X.tolist() == [list(point) for point in X]
    assert chosen.y.tolist() == [n % 2 * 2 - 1 for n in range(len(X))]


@seeded
@given(points)
def test_libsvm_round_trip(X):
    X = [(1.0, 2.0), *X]
    rows = [
        f"{n % 2} " + " ".join(f"{j}:{value}" for j, value in enumerate(point, 1) if value)
        for n, point in enumerate(X)
    ]
    table = read_table("\n".join(rows).encode())
    assert select(table, choose(table, 2, 3)).X.tolist() == [list(point) for point in X]


@seeded
@given(
    st.lists(cells.map(str.strip) | st.text("0123.,-+e", max_size=6)),
    st.sampled_from([(".", ""), (".", ","), (".", ".,"), (",", ""), (",", ".")]),
)
@example(["0,"], (",", ""))
def test_quick_reading_agrees_with_plain_reading(column, marks):
    spelling = Spelling(*marks, unit="")
    np.testing.assert_array_equal(spelling.read_all(column), list(map(spelling.read, column)))
