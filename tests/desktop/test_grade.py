"""`kernellab grade`: files in, a CSV and a chart out."""

import csv
import json
from pathlib import Path

from pypdf import PdfReader

from kernellab.desktop.drawing.class_chart import MOST_BARS, draw_class_chart


def write_record(name, scenario, student, answer, reflection=""):
    entry = {"source": scenario.read_text(encoding="utf-8"), "seed": 0, "answer": answer}
    record = {"format": "kernellab-answers", "version": 1, "student": student}
    record["answers"] = [entry | {"reflection": reflection}]
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(json.dumps(record), encoding="utf-8")


def read_marks():
    with open("marks.csv", encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_bad_records_are_reported_and_the_rest_graded(command, scenario_file):
    scenario = scenario_file()
    write_record("class/a.json", scenario, "s1\x1b[2J", "loop", "=1+1\nsecond line")
    write_record("class/b.json", scenario, "s2", "line")
    write_record("class/c.json", scenario, "S1\x1b[2J", "line")
    Path("class/d.json").write_text('{"format": "kernel')
    status, out, err = command("grade", "absent.json", "class", "-o", "marks.csv")

    assert status == 0
    assert "Graded 2 answers from 2 records" in out
    absent, duplicate, damaged = err.splitlines()
    assert "absent.json: left out" in absent
    assert "c.json: duplicates answers by S1\\x1b[2J" in duplicate
    assert "d.json: left out. It is damaged" in damaged
    marks = read_marks()
    assert [(m["answer"], m["correct"]) for m in marks] == [("The loop", "yes"), ("The line", "no")]
    assert marks[0]["reflection"] == "'=1+1\nsecond line"
    assert Path("marks-chart.png").read_bytes().startswith(b"\x89PNG")


def test_a_changed_copy_of_the_teachers_scenario_is_noticed(command, scenario_file):
    scenario_file(name="own/rings.toml")
    changed = scenario_file(
        {'"Rings"': "'From $1 to $^2'", "The line": "$_$ line", "n = 30": "n = 32"}
    )
    write_record("a.json", changed, "s1", "line")
    words = ("grade", "a.json", "-o", "marks.csv", "--chart", "chart.pdf")
    assert command(*words).err == ""
    assert "differs from this lab's" in command(*words, "--scenarios", "own").err
    text = PdfReader("chart.pdf").pages[0].extract_text()
    assert all(part in text for part in ("From $1 to $^2", "$_$ line", "1 answer, 0 right"))


def test_with_nothing_to_grade_earlier_marks_survive(command):
    Path("marks.csv").write_text("earlier")
    status, _, err = command("grade", "absent.json", "-o", "marks.csv")
    assert status == 1
    assert "nothing was written" in err
    assert Path("marks.csv").read_text() == "earlier"


def test_rare_answers_share_a_bar_and_nobody_is_lost():
    bars = [{"label": str(k), "count": 2, "right": k % 2} for k in range(30)]
    (ax,) = draw_class_chart(
        [{"title": "Many", "answers": 60, "is_poll": False, "bars": bars}]
    ).axes
    counts, right = (container.datavalues for container in ax.containers)
    assert (len(counts), sum(counts), sum(right)) == (MOST_BARS, 60, 15)
