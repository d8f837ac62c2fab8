"""Any input gives points or a TableError, and what is written is read back exactly."""

import csv
import io
import json

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

from kernellab.lab.tables.choice import choose
from kernellab.lab.tables.importing import propose
from kernellab.lab.tables.numbers import NumberFormat
from kernellab.lab.tables.reading import read_table
from kernellab.lab.tables.selection import select
from kernellab.lab.tables.table import TableError

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)

CELLS = ["", " ", "0", "1", "2", "-1", "1.5", "2,5", "1,234", "1.234", "1e999", "inf", "NA", "a",
         "b", "label", "x", "id", "#", "# a", '"', "1:2", "2:", "5%", "²", "٣", "--", "Total",
         "\0", "1_0", "2021-03", "1/2/2021", "cD#a"]  # fmt: skip
SOUND = [
    "x,y,kind\n1.5,2,a\n3,4.5,b\n5,1,a\n2,2,b\n",
    "1 1:2 2:3\n-1 1:4\n1 2:5\n",
    "day,site,label\n2021-03,n,a\n2021-04,s,b\n2021-05,n,c\n2021-07,s,a\n2021-08,n,b\n",
]
cells = st.sampled_from(CELLS)
numbers = st.floats(allow_nan=False, allow_infinity=False)
points = st.lists(st.tuples(numbers, numbers), min_size=2, max_size=8)


def loads(data):
    """Whether the data give points, which must then be sound, and not a TableError."""
    try:
        table = read_table(data)
        assert all(table.names)
        assert len(set(table.names)) == len(table.names)
        json.dumps(propose(table, {}))
        choice = choose(table)
        chosen = select(table, choice)
    except TableError:
        return False
    assert all(chosen.X) if choice.is_text else np.isfinite(chosen.X).all()
    assert len(set(chosen.y)) == len(chosen.classes) > 1
    assert len(chosen.y) + chosen.dropped + chosen.other == len(table.row_numbers)
    return True


def share_that_loads(files):
    outcomes = []

    @seeded
    @given(files)
    def attempt(data):
        outcomes.append(loads(data))

    attempt()
    return np.mean(outcomes)


def test_arbitrary_input_after_a_sound_table():
    noise = st.binary() | st.text().map(str.encode)
    files = noise | noise.map(lambda tail: SOUND[0].encode() + tail)
    assert 0.1 < share_that_loads(files) < 0.9


def test_jumbled_cells():
    def text(rows, separator, is_labelled):
        rows = [[*row, "pq"[k % 2]] for k, row in enumerate(rows)] if is_labelled else rows
        return "\n".join(map(separator.join, rows)).encode()

    ragged = st.lists(st.lists(cells, min_size=1, max_size=4), max_size=8)
    even = st.lists(st.tuples(cells, st.sampled_from(CELLS[2:7])), min_size=4, max_size=8)
    files = st.builds(text, ragged | even, st.sampled_from(",;\t |"), st.booleans())
    assert 0.03 < share_that_loads(files) < 0.9


def test_damaged_files():
    def damaged(text, edits):
        for position, piece in edits:
            text = text[:position] + piece + text[position + 1 :]
        return text.encode()

    edits = st.lists(st.tuples(st.integers(0, 60), cells | st.sampled_from(",;\n\r")), max_size=3)
    assert all(loads(text.encode()) for text in SOUND)
    assert 0.25 < share_that_loads(st.builds(damaged, st.sampled_from(SOUND), edits)) < 0.9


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
    spelling = NumberFormat(*marks, unit="")
    np.testing.assert_array_equal(spelling.read_all(column), list(map(spelling.read, column)))
