"""Kinds of public file that once got a wrong default. Each must load rightly with no options."""

import re

import numpy as np
import pytest

from kernellab.lab.data.packing import pack, unpack
from kernellab.lab.data.stored_table import unpack_table
from kernellab.lab.tables.choice import choose
from kernellab.lab.tables.importing import propose
from kernellab.lab.tables.reading import read_table
from kernellab.lab.tables.selection import select
from kernellab.lab.tables.table import AmbiguousTargetError, TableError
from tests.lab.support import update


def table(text):
    return read_table(text.replace(" / ", "\n").replace("⇥", "\t").encode())


def load(text, **given):
    """The points, and all that the user is told about them."""
    read = table(text)
    choice = choose(read, **given)
    points = select(read, choice)
    return points, " ".join([*read.notes, *choice.notes, *points.notes])


def made(header, row, count=24):
    return " / ".join([header, *map(row, range(count))])


def test_every_class_is_used_and_short_codes_that_differ_in_case_are_pointed_out():
    labels = "NNYYnYnY"
    points, notes = load(made("a,b,ok", lambda k: f"{k}.5,{k * k}.5,{labels[k]}", 8))
    assert [points.classes[int(number)] for number in points.y] == [*labels]
    assert '"N", "n" differ only in case' in notes


GLYPHS = (
    "glyph,a,b,c / P,1.5,2.1,0 / P,1.1,2.4,1 / P,1.9,1.7,2 / P,1.2,2.2,3 / "
    "Q,3.2,0.4,0 / Q,3.6,0.9,1 / Q,3.1,0.2,2 / Q,3.3,0.6,3"
)
PASSENGERS = made(
    "survived,class,sex,age,port", lambda k: f"{k % 2},{k % 3},{'mf'[k < 9]},{k}.5,{'SCQ'[k // 8]}"
)


@pytest.mark.parametrize(
    ("text", "candidates"),
    [
        (GLYPHS, ["glyph", "c"]),
        (PASSENGERS, ["class", "sex", "port", "survived"]),
        (made("died,age,male", lambda k: f"{k % 2},{k}.5,{int(k < 9)}"), ["male", "died"]),
    ],
)
def test_a_doubtful_target_is_asked_about(text, candidates):
    with pytest.raises(AmbiguousTargetError) as error:
        load(text)
    assert error.value.labels == candidates
    offered = propose(table(text), {})["candidates"]
    assert [one["label"] for one in offered if one["target"] == "classes"] == candidates
    assert "table" in propose(table(text), offered[0])


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("a,b,out / 0,0,no / 0,1,yes / 1,0,yes / 1,1,no", "out"),
        ("1,1,1 / -1,-1,1 / 1,-1,-1 / -1,1,-1", "column 3"),
        (made("id,tumour,a,b", lambda k: f"{k},{'BM'[k % 2]},{k}.5,{k % 7}.1"), "tumour"),
        (made("sex,target,port", lambda k: f"{'mf'[k < 9]},{k % 2},{'SCQ'[k % 3]}"), "target"),
    ],
)
def test_a_plain_target_is_taken_and_stated(text, label):
    assert f'"{label}" is predicted, because' in load(text)[1]


def measured(header, first=None, last=None):
    """A table of 60 rows of measurements, whose first or last cell may be given for each row."""

    def row(k):
        cells = [f"{k * (j + 7) % 53}.5" for j in range(header.count(",") + 1)]
        cells[0], cells[-1] = first(k) if first else cells[0], last(k) if last else cells[-1]
        return ",".join(map(str, cells))

    return made(header, row, 60)


def region(k):
    return ["bay", "coast", "inland"][k % 3]


def score(k):
    return 3 + k * 7 % 5


@pytest.mark.parametrize("learner_target", ["classes", "numbers"])
@pytest.mark.parametrize(
    ("text", "number"),
    [
        (measured("region,a,b,c,age", first=region), "age"),
        (measured("a,b,c,value,region", last=region), "value"),
        (measured("a,b,c,d,quality", last=score), "quality"),
        (measured("a,quality,b,c,d"), "quality"),
        (measured("a,sales,trial_id", last=str), "sales"),
        (made("age,sex,a,b,cost", lambda k: f"{k}.5,{'mf'[k % 2]},{k}.1,{k}.2,{k}.3"), "cost"),
        (measured("a,b,c,d,e", last=score).partition(" / ")[2], "column 5"),
    ],
)
def test_a_table_that_may_be_for_regression_is_asked_about(text, number, learner_target):
    wanted = {"label": number, "target": "numbers"}
    assert wanted in propose(table(text), {}, learner_target)["candidates"]
    assert unpack_table(propose(table(text), wanted)["table"]).axes[-1] == number


@pytest.mark.parametrize(
    "text",
    [measured("a,b,quality", last=score), measured("a,b,target", last=lambda k: k * 7 % 20)],
)
def test_a_score_is_offered_as_classes_and_as_a_number(text):
    with pytest.raises(AmbiguousTargetError) as error:
        load(text)
    assert error.value.labels == error.value.numbers[:1] == table(text).names[-1:]


@pytest.mark.parametrize(
    ("text", "label", "classes"),
    [
        (measured("a,b,region", last=region), "region", 3),
        (measured("a,b,c,d,variety", last=region), "variety", 3),
        (measured("variety,a,b,y", first=region, last=lambda k: k % 2), "y", 2),
        (measured("variety,a,b,label", first=region, last=region), "label", 3),
        (measured("a,b,c,d,e", last=region).partition(" / ")[2], "column 5", 3),
        (measured("a,b,c,d,sick", last=lambda k: k % 2), "sick", 2),
        (measured("a,b,c,sales"), "sales", 0),
        (measured("a,b,c,d,class_id", last=lambda k: k % 3), "class_id", 3),
    ],
)
def test_the_last_column_is_taken_where_its_place_is_evidence_enough(text, label, classes):
    choice = propose(table(text), {})["choice"]
    assert (choice["label"], len(choice["classes"])) == (label, classes)


def test_a_regression_gives_way_only_to_classes_in_the_last_column():
    text = measured("private,a,b,c,d", first=lambda k: ["no", "yes"][k % 2])
    offered = propose(table(text), {}, "numbers")["candidates"]
    assert [one["label"] for one in offered] == ["private", *"dabc"]


def test_a_label_that_is_too_doubtful_to_predict_is_still_no_input_of_pca():
    choice = choose(table(measured("a,b,c,d,region", last=region)), target="none")
    assert (choice.inputs, choice.label) == ((*"abcd",), "region")


def test_the_classes_that_are_asked_for_show_the_label():
    assert choose(table(PASSENGERS), classes=["S", "Q"]).label == "port"


def test_a_label_is_no_input_of_pca():
    read = table("class,a,b / 1,1,2 / 1,2,1 / 2,4,5 / 2,5,3 / 3,3,1 / 3,1,4")
    reply = propose(read, {}, "none")
    settings = reply["settings"] | {"learner": "pca", "kernel": "linear", "standardize": True}
    shown = update(dataset="table", table=reply["table"], **settings)
    assert shown["model"]["readouts"]["variance_share"]["value"] == pytest.approx(0.625)


def test_oranges_one_line_header():
    points, notes = load(
        "C#a,cD#kind,C#b,mD#site / 1.5,p,2.1,n / 1.1,p,2.4,s / 3.2,q,0.4,s / 3.6,q,0.9,n"
    )
    assert (points.axes, points.classes) == (("a", "b"), ("p", "q"))
    assert '"site", which is set aside' in notes


def test_categories_become_indicators_that_are_named_and_stored():
    text = (
        "smokes,region,age,label / Yes,north,31,a / No,south,45,b / no,west,52,a / Yes,north,28,b"
    )
    reply = propose(table(text), {})
    data = unpack_table(reply["table"])
    assert data.axes == (
        "age",
        "smokes = Yes",
        *(f"region = {r}" for r in ("north", "south", "west")),
    )
    assert data.X[:3].tolist() == [[31, 1, 1, 0, 0], [45, 0, 0, 1, 0], [52, 0, 0, 0, 1]]
    assert (data.indicators, reply["settings"]["gamma"]) == ((1, 2, 3, 4), 0.2)


def test_a_count_with_an_open_end_is_a_category():
    points, _ = load(made("kids,label", lambda k: f"{['0', '1', '2', '3+'][k % 4]},{k % 2}"))
    assert points.axes == ("kids = 0", "kids = 1", "kids = 2", "kids = 3+")


@pytest.mark.parametrize(
    "dates",
    [
        "2021-01;2021-04;2021-07;2022-01",
        "20210101;20210401;20210701;20220101",
        "2021Q1;2021Q2;2021Q3;2022Q1",
        "Jan 1 2021;Apr 1 2021;July 1, 2021;Jan 1 2022",
        "1.1.2021;1.4.2021;1.7.2021;1.1.2022",
        "2021/01/01 00:00;2021/04/01 12:00 AM;2021-07-01T00:00:00Z;2022-01-01",
    ],
)
def test_dates_are_decimal_years(dates):
    rows = (
        f"{date}\t{sales}" for date, sales in zip(dates.split(";"), (10, 12, 15, 13), strict=True)
    )
    reply = propose(read_table("\n".join(["month\tsales", *rows]).encode()), {})
    shown = update(dataset="table", table=reply["table"], learner="ridge", **reply["settings"])
    years = [2021, 2021 + 90 / 365, 2021 + 181 / 365, 2022]
    np.testing.assert_allclose(shown["points"]["xy"][::2], years, rtol=1e-12)
    assert shown["points"]["dates"] == [0]


def test_one_day_past_the_twelfth_settles_the_order():
    for text in "01/02/2021,1 / 13/02/2021,5 / 01/03/2021,2", "2/1/21,1 / 2/13/21,5 / 3/1/21,2":
        days = (load(f"day,n / {text}", target="numbers")[0].X[:, 0] - 2021) * 365
        np.testing.assert_allclose(days, [31, 43, 59])


IDENTIFIED = (
    "90412,n,1.5,2.1 / 1733,n,1.1,2.4 / 55120,n,1.9,1.7 / "
    "8061,p,3.2,0.4 / 77345,p,3.6,0.9 / 20918,p,3.1,0.2"
)


@pytest.mark.parametrize("header", ["", ",kind,a,b / ", "student_no,kind,a,b / "])
def test_an_identifier_is_left_out(header):
    points, notes = load(header + IDENTIFIED)
    assert (points.X[0].tolist(), len(points.y)) == ([1.5, 2.1], 6)
    assert "Left out" in notes


def test_a_count_that_restarts_is_an_identifier_only_under_such_a_name():
    for name, inputs in ("Sample Number", ("a",)), ("month", ("a", "month")):
        text = made(f"a,{name},label", lambda k: f"{k}.5,{k % 12 + 1},{k // 12}", 36)
        assert load(text)[0].axes == inputs


def test_what_may_be_an_identifier_is_used_and_pointed_out():
    points, notes = load("Matrikel,kind,a,b / " + IDENTIFIED)
    assert "Matrikel" in points.axes and '"Matrikel" is used, but' in notes
    points, notes = load(made("a,mass,label", lambda k: f"{k % 7}.5,{40 + k},{int(k > 11)}"))
    assert points.axes == ("a", "mass") and '"mass" is used, but' in notes
    assert load(made("mass,label", lambda k: f"{40 + k},{int(k > 11)}"))[0].axes == ("mass",)
    series = made("time,load,level", lambda k: f"{k},{k % 7}.5,{k * k}.5", 60)
    assert load(series, target="numbers")[0].axes == ("time", "load", "level")


def test_names_in_arff_are_no_input_beside_its_categories():
    head = "@relation r / @attribute name string / @attribute base {1,2,3} / @attribute k {UP,DOWN}"
    rows = "UP-one,1,UP / DOWN-two,2,DOWN / UP-three,3,UP / DOWN-four,2,DOWN"
    assert load(f"{head} / @data / {rows}")[0].axes == ("base = 1", "base = 2", "base = 3")


def test_a_default_never_picks_codes_that_it_would_refuse():
    points, notes = load(
        "age,code,fare,label / 21,4471,7.5,0 / 35,KX 12,60.1,1 / 28,9032,8.2,0 / 44,1185,52.3,1"
    )
    assert points.axes == ("age", "fare") and '"KX 12" in row 3' in notes


def test_columns_that_would_cost_most_rows_are_left_out_and_named():
    def row(k):
        return f"{k}.5,{'1.5' * (k < 3)},{f'{k}.1' * (k < 16)},{f'{k}.2' * (k > 9)},{k % 2}"

    points, notes = load(made("a,deck,early,late,label", row))
    assert (points.axes, len(points.y)) == (("a", "early"), 16)
    assert '"deck"' in notes and '"late", which is missing in 10 rows' in notes


def test_a_period_is_in_the_files_units_except_in_an_older_table():
    text = made("t,v", lambda k: f"{k + 1},{[60, 50, 40, 50][k % 4]}")
    packed = propose(table(text), {})["table"]
    older = pack(unpack(packed, 9999, "", "").replace('"version":3', '"version":2'))
    model = {"learner": "gp", "kernel": "periodic", "period": 4, "test_share": 0}
    errors = [
        update(dataset="table", table=one, **model)["model"]["readouts"]["train_error"]["value"]
        for one in (packed, older)
    ]
    assert errors == pytest.approx([0.13, 6.97], abs=0.01)


@pytest.mark.parametrize("ending", ['win "cash now', 'win cash now"', "win cash now"])
def test_a_quote_in_a_file_with_tabs_is_a_plain_character(ending):
    text = f'ok⇥see you at noon / bad⇥"free prize today / ok⇥bring the notes / bad⇥{ending}'
    strings = ["see you at noon", '"free prize today', "bring the notes", ending]
    assert load(text)[0].X.tolist() == strings


def test_a_class_may_be_called_sum():
    points, _ = load("op,a,b / max,1.5,2 / max,2.5,1 / max,1.2,3 / sum,4.5,7 / sum,5.5,6")
    assert (points.classes, len(points.y)) == (("max", "sum"), 5)


@pytest.mark.parametrize(
    "text",
    [
        "t,v / 1,10.5 / 2,12.5 / 4,19 / Mean,14",
        "t,v / 1,10.5 / 2,12.5 / 4,19 / Median,12.5 / SD,4.4",
        "town,a,v / Ulm,1.5,10 / Pisa,2.5,12 / Bath,4.5,19 / Summe,8.5,41",
        "town,a,v / Ulm,1.5,10 / Pisa,2.5,12 / Bath,4.5,19 / Moyenne,2.83,13.67 / Max,4.5,19",
    ],
)
def test_closing_totals_are_known_by_their_values(text):
    points, notes = load(text, target="numbers")
    assert len(points.y) == 3 and "It is left out" in notes


def test_a_town_called_total_is_kept():
    text = "town,a,v / Ulm,1.5,10 / Pisa,2.5,12 / Bath,4.5,19 / Total,3.5,11"
    assert len(load(text, target="numbers")[0].y) == 4


def test_a_class_of_one_row_is_kept_and_pointed_out():
    points, notes = load(made("a,label", lambda k: f"{k}.5,{'odd' if k == 7 else 'pq'[k % 2]}"))
    assert len(points.y) == 24 and 'Only one row has the class "odd"' in notes


PRECOMPUTED = (
    "+1 0:1 1:4 2:2 3:-2 4:-4 / +1 0:2 1:2 2:1 3:-1 4:-2 / "
    "-1 0:3 1:-2 2:-1 3:1 4:2 / -1 0:4 1:-4 2:-2 3:2 4:4"
)
REFUSED = {
    "LIBSVM's precomputed kernel": PRECOMPUTED,
    'Row 5, column "preis": "1.100" is ambiguous': (
        "preis⇥klasse / 900⇥a / 950⇥a / 980⇥a / 1.100⇥b / 1.200⇥b / 1.300⇥b"
    ),
    "day and month could be swapped": "day,label / 1/2/2021,a / 1/3/2021,b / 1/4/2021,a",
    'Row 3, column "day": "2021-02-30" is not a date': (
        "day,label / 2021-02-01,a / 2021-02-30,b / 2021-03-04,a"
    ),
    "Row 2 opens a quote": 'ok,see you / bad,"free prize / ok,the notes / bad,win "cash now',
    'Column "label" has no values': "a,site,label / 1.5,n, / 2.5,s, / 3.5,n, / 4.5,s,",
    "MATLAB .mat": "MATLAB 5.0 MAT-file, Platform: GLNXA64",
    "300 classes, and the limit is 50": made("a,kind", lambda k: f"{k}.5,k{k % 300}", 900),
    "150 categories, and the limit is 100": made("a,label", lambda k: f"c{k % 150},{k % 2}", 900),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(TableError, match=re.escape(cause)):
        load(REFUSED[cause])


def test_features_counted_from_zero_are_not_a_precomputed_kernel():
    assert load(PRECOMPUTED.replace("2:2 3:-2", "2:7 3:-2"))[0].X.shape[0] == 4


def test_past_ten_classes_the_page_offers_them_to_choose_from():
    read = table(made("a,kind", lambda k: f"{k}.5,k{k % 12:02}", 48))
    reply = propose(read, {"inputs": ["a"]}, "numbers")
    assert "limit is 10" in reply["problem"] and len(reply["preview"]["classes"]) == 12
    chosen = propose(read, reply["choice"] | {"classes": ["k01", "k04", "k07"]})
    assert unpack_table(chosen["table"]).classes == ("k01", "k04", "k07")
