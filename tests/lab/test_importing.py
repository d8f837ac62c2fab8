"""From a file's bytes to the `table` setting, and back out to a spreadsheet."""

import csv
import io

import numpy as np

from kernellab.lab.importing import propose
from kernellab.lab.sources import unpack_table
from kernellab.lab.spreadsheet import write_csv
from kernellab.lab.tables import read_table
from tests.lab.support import assert_plain, update

SMALL = read_table(
    b"width,height,kind\n1.5,20,cat\n2.5,NA,cat\n1.1,24,cat\n3.5,41,dog\n4.5,38,dog\n9.5,7,eel\n"
)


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
    assert propose(SMALL, first["choice"]) == first


def test_a_choice_that_fails_still_gets_a_preview():
    reply = propose(SMALL, {"x": "depth"})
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
    text = write_csv(["=1+1", " @x", 'a "b"\nc'], [["-2", -2.5, "\tx"]])
    assert list(csv.reader(io.StringIO(text.removeprefix("\ufeff")))) == [
        ["'=1+1", "' @x", 'a "b"\nc'],
        ["'-2", "-2.5", "'\tx"],
    ]
