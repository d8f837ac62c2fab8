"""A user's rows on their way into the lab and out again."""

import csv
import io

import numpy as np
import pytest

from kernellab.lab.exports import files
from kernellab.lab.jobs import finish
from kernellab.lab.session import Session
from kernellab.lab.settings import complete
from kernellab.lab.tables.choice import choose
from kernellab.lab.tables.importing import propose
from kernellab.lab.tables.reading import read_table
from tests.lab.support import pack_table

RNG = np.random.default_rng(0)
ROWS = [(1001 + k, *RNG.normal(size=3).round(3).tolist(), "abc"[k // 20]) for k in range(60)]
TEXT = "Bottle,p,q,r,kind\n" + "".join(",".join(map(str, row)) + "\n" for row in ROWS)
TABLE = read_table(TEXT.encode())


def exported(wanted, **settings):
    proposal = propose(TABLE, wanted)
    settings = {"dataset": "table", "table": proposal["table"]} | proposal["settings"] | settings
    text = finish(files.csv(Session(), complete(settings)))
    return [*csv.DictReader(io.StringIO(text.removeprefix("\ufeff")))]


def test_every_column_leaves_out_a_serial_number_but_not_the_year_of_a_series():
    assert choose(TABLE, columns="all").inputs == ("p", "q", "r")
    assert choose(TABLE, label="r", target="numbers").inputs == ("Bottle", "p", "q", "kind")


def test_each_exported_point_names_its_row_and_what_the_lab_changed():
    rows = exported(
        {"inputs": ["p", "q"], "classes": ["a", "c"]}, label_noise=0.2, edits="0:;1:5,5,1;30:6,6,1"
    )
    assert len(rows) == 40 and {row["set"] for row in rows} == {"train", "test"}
    for row in rows:
        if row["changed"] in ("edited", "added"):
            assert (row["p"], bool(row["source_row"])) in [("5.0", True), ("6.0", False)]
            continue
        _, p, q, _, kind = ROWS[int(row["source_row"]) - 1]
        assert (float(row["p"]), float(row["q"])) == (p, q)
        assert (row["class"] != kind) == (row["changed"] == "label flipped")
    assert {row["changed"] for row in rows} == {"", "edited", "added", "label flipped"}


def test_pca_keeps_every_row_and_exports_both_of_its_axes():
    assert choose(TABLE, columns="all", target="none").classes == (*"abc",)
    rows = exported({"target": "none", "label": ""}, learner="pca")
    assert [(row["set"], int(row["source_row"])) for row in rows] == [
        ("train", k + 1) for k in range(60)
    ]
    assert "class" not in rows[0]
    one, two = (np.array([float(row[f"component_{k}"]) for row in rows]) for k in (1, 2))
    assert one @ two == pytest.approx(0, abs=1e-9) and one @ one > two @ two > 1


def test_a_table_from_a_link_without_its_rows_exports_none():
    X = np.array([row[1:3] for row in ROWS])
    table = pack_table(X, np.sign(X[:, 0]), "pq", "ab")
    assert "source_row" not in exported({}, table=table)[0]
