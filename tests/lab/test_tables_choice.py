"""Default and explicit choices, the points they select, and the preview."""

import json

import numpy as np
import pytest

from kernellab.lab.tables.choice import Choice, choose
from kernellab.lab.tables.previews import preview
from kernellab.lab.tables.reading import read_table
from kernellab.lab.tables.selection import select
from kernellab.lab.tables.table import TableError

BIRDS = read_table(b"""Species,site,Bill (mm),mass,sex,year
Wren,north,11.5,9.1,f,2007
Finch,north,14.2,21.5,m,2007
Tit,south,9.8,11.2,f,2008
Wren,south,NA,9.6,m,2008
Finch,south,13.9,23.0,f,2007
Tit,north,10.1,,m,2008
,north,12.0,15.0,f,2007
Tit,north,10.4,10.9,m,2007
""")
N = 24
WIDTH = [n * 7 % 11 + 0.5 for n in range(N)]
HEIGHT = [n * 5 % 13 + 0.25 for n in range(N)]
KIND = ["a"] * (N // 2) + ["b"] * (N // 2)


def table_of(columns):
    rows = [list(columns), *zip(*columns.values(), strict=True)]
    return read_table("\n".join(",".join(map(str, row)) for row in rows).encode())


MEASURED = "Bill (mm)", "mass"


def test_every_class_and_every_usable_column_by_default():
    inputs = (*MEASURED, "year", "site", "sex")
    assert choose(BIRDS) == Choice(inputs, "Species", ("Finch", "Tit", "Wren"))
    points = select(BIRDS, choose(BIRDS))
    assert points.axes == (*inputs[:3], "site = south", "sex = m")
    assert points.X[:3].tolist() == [
        [11.5, 9.1, 2007, 0, 0],
        [14.2, 21.5, 2007, 0, 1],
        [9.8, 11.2, 2008, 1, 0],
    ]
    assert points.y.tolist() == [2, 0, 1, 0, 1]
    assert points.X.dtype == points.y.dtype == np.float64
    assert (points.dropped, points.other) == (3, 0)


def test_two_of_the_classes():
    points = select(BIRDS, choose(BIRDS, *MEASURED, classes=["Finch", "Tit"]))
    assert points.X.tolist() == [[14.2, 21.5], [9.8, 11.2], [13.9, 23], [10.4, 10.9]]
    assert (points.y.tolist(), points.dropped, points.other) == ([-1, 1, -1, 1], 2, 2)


def test_one_against_the_rest():
    choice = choose(BIRDS, *MEASURED, classes=["wren"])
    assert choice.classes == (None, "Wren")
    assert choose(BIRDS, *choice.inputs, choice.label, choice.classes) == choice
    points = select(BIRDS, choice)
    assert points.classes == ("not Wren", "Wren")
    assert (points.y.tolist(), points.dropped, points.other) == ([1, -1, -1, -1, -1], 3, 0)


def test_columns_by_name_case_or_number():
    assert choose(BIRDS, "MASS", "3", 5, ["m", "F"]) == Choice(
        ("mass", "Bill (mm)"), "sex", ("m", "f")
    )
    assert choose(BIRDS, y="Bill (mm)").inputs == ("mass", "Bill (mm)")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"x": "wing"}, 'no column "wing". The columns are "Species", "site"'),
        ({"x": 0}, 'no column "0"'),
        ({"x": "mass", "label": "mass"}, "chosen twice"),
        ({"classes": ["Owl"]}, 'Its classes are "Finch", "Tit", "Wren"'),
        ({"classes": ["Tit", "tit"]}, "chosen twice"),
    ],
)
def test_wrong_choices(given, message):
    with pytest.raises(TableError) as error:
        choose(BIRDS, **given)
    assert message in str(error.value)


@pytest.mark.parametrize(
    "pair", ["0 1", "1 2", "-1 +1", "2 10", "FALSE TRUE", "no yes", "- +", "None mild", "cat dog"]
)
def test_negative_comes_first(pair):
    negative, positive = pair.split()
    table = table_of({"width": WIDTH, "height": HEIGHT, "kind": [positive, negative] * (N // 2)})
    points = select(table, choose(table))
    assert points.classes == (negative, positive)
    assert points.y.tolist() == [1, -1] * (N // 2)


@pytest.mark.parametrize("cells", ["0 1 1.0 +1", "cat dog Dog dog.", "a café cafe\u0301 ｃafé"])
def test_spellings_of_a_class(cells):
    table = table_of({"width": WIDTH, "height": HEIGHT, "kind": cells.split() * (N // 4)})
    assert select(table, choose(table)).y.tolist() == [-1, 1, 1, 1] * (N // 4)
    assert "are read as one class" in select(table, choose(table)).notes[0]


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("", range(N)),
        ("bird", range(1, N + 1)),
        ("bird", range(N, 0, -1)),
        ("bird", [*range(1, 13), *range(1, 13)]),
        ("bird", [n * n for n in range(N)]),
        ("bird", [n * 7 % N for n in range(N)]),
        ("PatientID", [n * 7919 % 1000 for n in range(N)]),
        ("dose", [5, 5.0] * (N // 2)),
    ],
)
def test_row_numbers_and_constants_are_never_default_axes(name, values):
    choice = choose(table_of({name: values, "width": WIDTH, "height": HEIGHT, "kind": KIND}))
    assert (*choice.inputs, choice.label) == ("width", "height", "kind")
    table = table_of({name: values, "width": WIDTH, "kind": KIND})
    assert choose(table).inputs == ("width",)
    assert choose(table, x=1).inputs[1] == "width"
    assert "Left out" in choose(table).notes[1]


def test_y_is_an_axis_beside_x_and_otherwise_the_label():
    xor = {"x": [0, 0, 1, 1], "y": [0, 1, 0, 1], "colour": [0, 1, 1, 0]}
    assert choose(table_of(xor)).label == "colour"
    assert choose(table_of({"y": KIND, "x1": WIDTH, "x2": HEIGHT, "site": KIND})).label == "y"


def test_a_stray_cell_is_reported_and_does_not_move_the_default():
    table = table_of({"w": ["l.5", *WIDTH[1:]], "h": HEIGHT, "depth": WIDTH, "kind": KIND})
    with pytest.raises(TableError, match='Row 2, column "w"'):
        select(table, choose(table))


def test_a_class_is_missing():
    with pytest.raises(TableError, match="only one class"):
        choose(table_of({"width": WIDTH, "height": HEIGHT, "label": [1] * N}))
    table = table_of({"width": WIDTH[:12] + ["NA"] * 12, "height": HEIGHT, "kind": KIND})
    with pytest.raises(TableError, match='No row of class "b"'):
        select(table, choose(table))


def test_preview():
    shown = preview(BIRDS, label="Species")
    assert json.loads(json.dumps(shown)) == shown
    assert [one["kind"] for one in shown["columns"][1:3]] == ["category", "number"]
    assert shown["rows"][3] == ["Wren", "south", "NA", "9.6", "m", "2008"]
    assert (len(shown["rows"]), shown["row_count"], shown["notes"]) == (6, 8, [])
    assert shown["classes"][1] == {"name": "Tit", "count": 3}
    assert preview(BIRDS)["classes"] == []


def test_preview_is_bounded_and_includes_the_choice():
    columns = {f"gene {j}": WIDTH * 5 for j in range(300)}
    table = table_of({**columns, "kind": [f"k{n % 60:02}" for n in range(5 * N)]})
    shown = preview(table, label="kind", chosen=["k59"])
    assert (len(shown["columns"]), len(shown["rows"][0]), len(shown["classes"])) == (101, 101, 50)
    assert (shown["columns"][-1]["name"], shown["classes"][-1]["name"]) == ("kind", "k59")
