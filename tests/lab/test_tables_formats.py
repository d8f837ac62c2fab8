"""Workbooks, ARFF, Orange and LIBSVM are read as CSV is. So are narrow tables and strings."""

import datetime
import io
import re
import zipfile

import numpy as np
import openpyxl
import pytest

from kernellab.lab.tables.choice import choose
from kernellab.lab.tables.reading import read_table
from kernellab.lab.tables.selection import select
from kernellab.lab.tables.table import TableError

NAMES = ["width", "height", "kind"]
ROWS = [[1.5, 20.25, "no"], [0, 40, "yes"], [1.234, 0.1 + 0.2, "no"], [0.5, 30.75, "yes"]]
BODY = "".join(f"{a},{b},{kind}\n" for a, b, kind in ROWS)
ARFF = """@relation r
@attribute width numeric
@attribute height real
@attribute kind {no,yes}
@data
"""


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def rezipped(data, change):
    with zipfile.ZipFile(io.BytesIO(data)) as old:
        parts = {name: old.read(name) for name in old.namelist()}
    parts["xl/worksheets/sheet1.xml"] = change(parts["xl/worksheets/sheet1.xml"])
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new:
        for name, part in parts.items():
            new.writestr(name, part)
    return file.getvalue()


def load(data, header=None, sheet=None, **choices):
    table = read_table(data if isinstance(data, bytes) else data.encode(), header, sheet)
    return select(table, choose(table, **choices))


PLAIN = saved(workbook(data=[NAMES, *ROWS]))
SAME = {
    "xlsx": PLAIN,
    "xlsx, from C4 under a title": saved(
        workbook(data=[["Sizes"], [], [], *([None, None, *row] for row in [NAMES, *ROWS])])
    ),
    "xlsx, after a cover": saved(workbook(about=[["Year", 2024]], data=[NAMES, *ROWS])),
    "xlsx, numbers as text": saved(workbook(data=[NAMES, *([*map(str, row)] for row in ROWS)])),
    "xlsx, lines in one column": saved(
        workbook(data=[[line] for line in f"width,height,kind\n{BODY}".split()])
    ),
    "xlsx, wrong dimensions": rezipped(PLAIN, lambda xml: xml.replace(b"A1:C5", b"A1")),
    "ARFF": ARFF + BODY,
    "ARFF, in capitals with comments": "% about\n\n"
    + re.sub(r"@\w+|real", lambda word: word[0].upper(), ARFF).replace(" ", "\t")
    + BODY.replace("\n", " % it's a row\r\n"),
    "ARFF, quoted and padded": ARFF.replace("width", "'width'").replace(" {no,", "{ 'no', ")
    + BODY.replace(",", " , ").replace("no", "'no'").replace("yes", '"yes"'),
    "ARFF, sparse": ARFF
    + "".join(f"{{{f'0 {a}, ' * bool(a)}1 {b}{', 2 yes' * (c == 'yes')}}}\n" for a, b, c in ROWS),
    "Orange": f"width,height,kind\nc,c,d\n,,class\n{BODY}".replace(",", "\t"),
    "Orange, in words": f"width,height,kind\ncontinuous,continuous,no yes\n,,class\n{BODY}",
    "Orange, with no roles": f"width,height,kind\nc,c,d\n,,\n{BODY}".replace(",", "\t"),
}


@pytest.mark.parametrize("form", SAME)
def test_a_format_gives_what_the_csv_gives(form):
    points = load(SAME[form])
    np.testing.assert_allclose(points.X, [row[:2] for row in ROWS], rtol=1e-15)
    assert (points.y.tolist(), points.dropped) == ([-1, 1, -1, 1], 0)
    assert (points.axes, points.classes) == (("width", "height"), ("no", "yes"))


def test_cells_are_read_as_they_are_shown():
    day = datetime.date(2024, 3, 1)
    book = workbook(
        data=[["day", "share", "mass", "ok"], *([day, k / 8, k * k, k < 2] for k in range(4))]
    )
    for (cell,) in book["data"]["B2:B5"]:
        cell.number_format = "0.0%"
    points = load(saved(book))
    assert (points.X[1].tolist(), points.classes) == ([12.5, 1], ("FALSE", "TRUE"))
    assert read_table(saved(book)).cells("day", 1) == ["2024-03-01"]


def test_a_sheet_is_chosen_by_name_or_number():
    data = saved(workbook(first=[NAMES, *ROWS], Second=[["a", "b", "c"], *ROWS]))
    assert [load(data, sheet=one).axes[0] for one in (None, "second", "2")] == ["width", "a", "a"]
    with pytest.raises(TableError, match='The sheets are "first", "Second"'):
        load(data, sheet="third")


def test_oranges_roles_choose_the_label_and_set_columns_aside():
    rows = "".join(
        f"{c}\t{7 * k % 5}.5\t{a}\t{b}\t{'pq'[k // 2]}\n" for k, (a, b, c) in enumerate(ROWS)
    )
    points = load("sick\tcode\ta\tb\tclass\nd\tc\tc\tc\td\nclass\tmeta\n" + rows, columns="all")
    assert (points.axes, points.classes) == (("a", "b", "class = q"), ("no", "yes"))


def test_libsvm_may_be_padded():
    points = load("1  1:0.3  2: .50\n-1  1:-0.13  2:  2\n1  1: 4  2:\t1\n")
    assert (points.X.tolist(), points.classes) == ([[0.3, 0.5], [-0.13, 2], [4, 1]], ("-1", "1"))


def test_every_feature_of_a_sparse_file():
    X = np.random.default_rng(0).integers(0, 3, (30, 60))
    rows = (" ".join(f"{j}:{v}" for j, v in enumerate(x, 1) if v) for x in X)
    text = "".join(f"{k % 2} {row}\n" for k, row in enumerate(rows))
    np.testing.assert_array_equal(load(text, columns="all").X, X)


@pytest.mark.parametrize("header", ["0,1,kind", "0,1,2", ",0,1,kind"])
def test_pandas_numbers_its_columns(header):
    rows = BODY.split() if header[0] == "0" else (f"{k},{r}" for k, r in enumerate(BODY.split()))
    points = load("\n".join([header, *rows]))
    assert (points.axes, len(points.y), points.other) == (("0", "1"), 4, 0)


def test_the_guess_of_a_header_can_be_overruled():
    assert load("0,1,kind\n" + BODY, header=False).classes == ("no", "kind", "yes")
    assert len(load("0,1,no\n" + BODY).y) == 5
    assert load("0,1,no\n" + BODY, header=True).axes == ("0", "1")


def test_labels_lose_a_programs_padding():
    np.savetxt(file := io.StringIO(), [[a, b, 1 if c == "yes" else -1] for a, b, c in ROWS])
    assert load(file.getvalue()).classes == ("-1", "1")


@pytest.mark.parametrize("header", [[], [["dose", "kind"]], [["Trial 2 of 3"], ["dose", "kind"]]])
@pytest.mark.parametrize(("separator", "mark"), [",.", ";,", "\t,", " ."])
def test_one_input(header, separator, mark):
    rows = [[f"{k}{mark}5", "ab"[k % 2]] for k in range(9)]
    points = load("\n".join(map(separator.join, header + rows)))
    assert (points.X[:, 0].tolist(), points.classes) == ([k + 0.5 for k in range(9)], ("a", "b"))


TOWNS = ["Bad Ems", "Nan", "Köln", "San Remo", "Ulm", "Pisa", "Halle 2 4", "Forlì"]


@pytest.mark.parametrize("classes", [("de", "it"), ("0", "1")])
@pytest.mark.parametrize("header", ["", "town,land\n"])
@pytest.mark.parametrize("separator", ",;\t")
def test_strings(separator, header, classes):
    text = header + "".join(f"{town},{classes[k % 2]}\n" for k, town in enumerate(TOWNS))
    for spelling in text, text.replace("ö", "o\u0308"):
        points = load(spelling.replace(",", separator))
        assert (points.X.tolist(), points.classes) == (TOWNS, classes)


def test_strings_beside_numbers_are_taken_when_asked_for():
    text = "town,people,land\n" + "".join(f"{t},{k}.5,{'ab'[k % 2]}\n" for k, t in enumerate(TOWNS))
    assert load(text).axes == ("people",)
    assert load(text, x="town").X.tolist() == load(text, strings=True).X.tolist() == TOWNS


REFUSED = {
    "several labels": "1,2 1:1\n2 1:3 2:1\n",
    "Row 7 has 2 values": ARFF + "1,2,no\n1,yes\n",
    "Row 6 opens a quote": ARFF + "1,2,'no\n",
    "Row 6 ends in a weight": ARFF + "1,2,no,{3}\n",
    "Row 6 is not a sparse row": ARFF + "{3 1}\n",
    "no line @data": ARFF.replace("@data", ""),
    'Row 7, column "width": "x"': ARFF + "1,2,no\nx,3,yes\n2,2,no\n4,1,yes\n",
    "No column can serve as an input": "size,kind\n"
    + "".join(f"{k} mm,{'ab'[k % 2]}\n" for k in range(6)),
    "damaged workbook": PLAIN[:-30],
    "cannot be read": rezipped(PLAIN, lambda xml: xml[:-40]),
    "old .xls": b"\xd0\xcf\x11\xe0",
    'Sheet "blank": The table is empty': saved(workbook(blank=[])),
    'Row 3, column "height": "#DIV/0!"': saved(
        workbook(data=[NAMES, ROWS[0], [1, "#DIV/0!", "yes"], *ROWS])
    ),
    "over 2,000,000 rows": "1,2\n" * 2_000_001,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(TableError, match=re.escape(cause)):
        load(REFUSED[cause])


def test_a_workbook_that_unpacks_too_far_is_refused():
    with pytest.raises(TableError, match="unpacks to 51 MB"):
        read_table(rezipped(PLAIN, lambda xml: xml + b" " * 51_000_000))
