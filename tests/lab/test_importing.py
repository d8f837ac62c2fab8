"""From a file's bytes to the `table` setting, and back out to a spreadsheet."""

import csv
import io
import json

import numpy as np

from kernellab.lab.data.packing import unpack
from kernellab.lab.data.stored_table import unpack_table
from kernellab.lab.exports.spreadsheet import write_csv
from kernellab.lab.tables.importing import propose
from kernellab.lab.tables.reading import read_table
from tests.lab.support import assert_plain, update

SMALL = read_table(
    b"width,height,kind\n1.5,20,cat\n2.5,NA,cat\n1.1,24,cat\n3.5,41,dog\n4.5,38,dog\n9.5,7,eel\n"
)


def is_repeated(table, reply):
    """Whether its own choice gives the same reply, but for the notes on what was guessed."""
    return propose(table, reply["choice"]) | {"preview": None} == reply | {"preview": None}


def test_the_proposal_trains_under_the_files_own_names():
    reply = propose(SMALL, {"classes": ["cat", "dog"]})
    assert_plain(reply)
    assert reply["note"] == "4 usable rows; 1 dropped for missing values; 1 in other classes."
    shown = update(dataset="table", table=reply["table"], test_share=0)
    assert shown["points"]["axes"] == ("width", "height")
    assert shown["points"]["classes"] == ("cat", "dog")
    assert shown["points"]["xy"].tolist() == [1.5, 20, 1.1, 24, 3.5, 41, 4.5, 38]
    assert shown["model"]["readouts"]["train_accuracy"]["value"] == 1


def test_a_proposed_choice_can_be_sent_back_as_it_is():
    first = propose(SMALL, {"classes": ["dog"]})
    assert unpack_table(first["table"]).classes == ("not dog", "dog")
    assert is_repeated(SMALL, first)


def test_a_choice_that_fails_still_gets_a_preview():
    reply = propose(SMALL, {"inputs": ["depth"]})
    assert "depth" in reply["problem"]
    assert "table" not in reply
    assert [column["name"] for column in reply["preview"]["columns"]] == ["width", "height", "kind"]


def test_a_large_sorted_file_is_sampled_in_proportion_and_its_row_numbers_are_no_axis():
    X = np.random.default_rng(0).normal(size=(5000, 2))
    lines = [f"{k + 1},{a},{b},{int(k >= 4500)}" for k, (a, b) in enumerate(X)]
    reply = propose(read_table("\n".join(["row,a,b,label", *lines]).encode()), {})
    table = unpack_table(reply["table"])
    assert table.axes == ("a", "b")
    assert (len(table.y), np.count_nonzero(table.y > 0)) == (2000, 200)
    assert "sample of 2,000" in reply["note"]


def test_a_spreadsheet_runs_none_of_the_users_text():
    text = write_csv(["=1+1", " @x", 'a "b"\nc'], [["-2+3", -2.5, "\tx"], ["-1", "+1", "-1\n"]])
    assert list(csv.reader(io.StringIO(text.removeprefix("\ufeff")))) == [
        ["'=1+1", "' @x", 'a "b"\nc'],
        ["'-2+3", "-2.5", "'\tx"],
        ["-1", "+1", "'-1\n"],
    ]


def curve(rows):
    return read_table(
        ("t,level\n" + "".join(f"{k / 8},{300.5 + k * k}\n" for k in range(rows))).encode()
    )


def test_a_table_with_no_labels_is_a_curve_in_its_own_units():
    reply = propose(curve(40), {})
    assert reply["choice"] == {
        "inputs": ["t"],
        "label": "level",
        "every": True,
        "classes": [],
        "target": "numbers",
    }
    assert is_repeated(curve(40), reply)
    shown = update(dataset="table", table=reply["table"], learner="ridge", penalty=1e-5)
    assert (shown["points"]["axes"], len(shown["points"]["ids"])) == (("t", "level"), 30)
    np.testing.assert_allclose(shown["model"]["f"], shown["points"]["xy"][1::2], rtol=0.01)
    assert "ridge" in update(dataset="table", table=reply["table"])["problem"]["text"]


def test_labels_choose_a_classifier_unless_a_number_is_asked_for():
    assert propose(SMALL, {}, "numbers")["choice"]["target"] == "classes"
    assert "holds labels" in propose(SMALL, {"target": "numbers", "label": "kind"})["problem"]
    table = propose(SMALL, {})["table"]
    assert "Your data" in update(dataset="table", table=table, learner="gp")["problem"]["text"]


def test_pca_takes_points_with_no_labels():
    table = propose(curve(40), {}, "none")["table"]
    shown = update(dataset="table", table=table, learner="pca", edits="90:1,400,1")
    assert set(shown["points"]["labels"]) == {-1} and "classes" not in shown["lift"]["note"]
    assert "no labels" in update(dataset="table", table=table)["problem"]["text"]


def test_an_exercise_is_taken_whole_and_unscaled():
    reply = propose(read_table(b"x,class\n1,+\n2,+\n4,-\n5,-\n6,+\n"), {})
    assert reply["settings"] == {"test_share": 0, "standardize": False}
    model = {"kernel": "poly", "degree": 2, "C": 100}
    shown = update(dataset="table", table=reply["table"], **reply["settings"], **model)
    np.testing.assert_allclose(shown["model"]["alpha"], [0, 2.5, 0, 22 / 3, 29 / 6], atol=1e-2)
    assert propose(curve(40), {})["settings"] == {"epsilon": 47.0}  # a tenth of the deviation of y


def test_only_the_newest_version_is_written():
    versions = [propose(table, {})["table"] for table in (SMALL, curve(9))]
    assert [json.loads(unpack(one, 999, "", ""))["version"] for one in versions] == [3, 3]


def test_classes_that_an_edit_took_away_give_way_to_those_that_are_there():
    reply = propose(SMALL, {"label": "kind", "classes": ["cow", "dog"]})
    assert reply["choice"]["classes"] == ["cat", "dog", "eel"]


def wide(rows, columns):
    X = np.random.default_rng(0).normal(size=(rows, columns))
    lines = [",".join(map(str, [k, *x, "ab"[int(x[-1] > 0)]])) for k, x in enumerate(X.tolist())]
    header = ",".join(["id", *(f"c{j}" for j in range(columns)), "kind"])
    return X, read_table("\n".join([header, *lines]).encode())


def test_every_column_trains_with_no_boundary():
    X, table = wide(80, 5)
    reply = propose(table, {"every": True})
    np.testing.assert_array_equal(unpack_table(reply["table"]).X, X)
    assert reply["settings"] == {"gamma": 0.2} and is_repeated(table, reply)
    model = update(dataset="table", table=reply["table"], kernel="linear")["model"]
    assert model["field"] is None and model["readouts"]["test_accuracy"]["value"] > 0.85


def test_long_rows_are_sampled_to_fit_a_link(monkeypatch):
    monkeypatch.setattr("kernellab.lab.tables.importing.MAX_TABLE_LENGTH", 70_000)
    reply = propose(wide(100, 110)[1], {"every": True})
    assert 60_000 < len(reply["table"]) <= 70_000
    assert f"sample of {len(unpack_table(reply['table']).y)}: a link holds" in reply["note"]


def test_strings_bring_their_kernel():
    words = ["ringing", "banana", "singing", "bandana", "bringing", "cabana"]
    text = "".join(f"{word},{'ing' in word}\n" for word in words)
    reply = propose(read_table(text.encode()), {})
    shown = update(dataset="table", table=reply["table"], **reply["settings"])
    assert shown["points"]["items"]["texts"] == words
    assert shown["model"]["readouts"]["train_accuracy"]["value"] == 1
