"""The class report recovers what was planted, links to real steps, and names nobody."""

import csv
import io
import json
import re
from html.parser import HTMLParser
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import pytest

from kernellab.course.offers import MARKED
from kernellab.course.scenario import read_scenario
from kernellab.desktop.scenario_files import load_folder, sources_of
from kernellab.homework.exercises.checking import Program, judge
from kernellab.homework.exercises.tasks import exercise_called, module_of
from kernellab.homework.grading.code_mistakes import CODE_MISTAKES
from kernellab.homework.grading.gradebook import grade
from kernellab.homework.grading.report import teaching
from kernellab.homework.grading.report.anonymity import Anonymiser, bare_code
from kernellab.homework.grading.report.links import Site
from kernellab.homework.grading.report.misconceptions import Findings
from kernellab.homework.grading.report.page import write_report
from kernellab.homework.grading.report.tallies import tally_answers
from kernellab.homework.grading.totals import Policy, add_up
from kernellab.homework.problems import KINDS
from kernellab.homework.problems.slips import SLIPS
from kernellab.lab.data.packing import unpack
from kernellab.lab.jobs import finish
from tests.homework.grading.classes import record, zipped
from tests.homework.grading.planted import (
    OTHER,
    RIGHT,
    calculation_with,
    code_with,
    deal,
    planted_class,
)
from tests.lab.support import CHAPTER, SOURCE

FIXTURES = Path(__file__).parents[2] / "fixtures"
SHIPPED = {one.id: one for one in load_folder()}
SITE = Site("https://lab.example/", SHIPPED.get)
HOSTILE = '<img src=x onerror="alert(1)"></li><script>&amp;'


class Report(HTMLParser):
    """A class's report, read back as a browser would read it."""

    def __init__(self, files, names_students=False, roster=()):
        super().__init__()
        self.book = finish(grade(files.items(), sources_of([*SHIPPED.values()])))
        assert self.book.left_out == []
        scripts = add_up(self.book, Policy()).scripts
        anonymiser = None if names_students else Anonymiser(self.book, roster)
        self.findings = Findings(tally_answers(scripts))
        self.file = write_report(scripts, SITE, anonymiser)["file"]
        self.text, self.elements, self.links = "", [], {}
        self.feed(self.file.partition("</head>")[2])

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data.replace("\xa0", " ")
        if self.elements and self.elements[-1][0] == "a":
            address = urlsplit(self.elements[-1][1]["href"])
            self.links.setdefault(data, dict(parse_qsl(address.fragment)))

    @property
    def ranking(self):
        return [(one.name, one.students, one.out_of) for one in self.findings.misconceptions]

    def column(self, name):
        return [row[name] for row in csv.DictReader(io.StringIO(self.book.csv()[1:], newline=""))]


def in_class(student, *answers):
    """Work that is not homework, and so may be on any seed."""
    return record(student, [{"seed": 0} | one for one in answers], "")


def test_planted_slips_are_recovered_and_ranked():
    rates = {
        "margin": {"half-margin": 0.45, "norm-of-w": 0.06, OTHER: 0.045},
        "rbf-value": {"unsquared-distance": 0.2},
        "psd": {},
    }
    report = Report(planted_class(200, rates)[0])
    assert report.ranking == [
        ("Gave half the margin", 90, 200),
        ("Did not square the distance", 40, 200),
        ("Gave the norm of w", 12, 200),
    ]
    assert "Gave half the margin90 of 200 45%" in report.text
    assert "151 wrong, 9 of them with no known mistake" in report.text
    assert "9 of 200 in “The margin from w”" in report.text
    counts = {name: report.column("mistake").count(name) for name in {*report.column("mistake")}}
    assert counts == {name: count for name, count, _ in report.ranking} | {
        "No known mistake": 9,
        "": 449,
    }
    lesson = "widest-margin/scale,infinite-features/bump"
    assert report.links["Teach 2 steps again"] == {"v": "2", "lesson": lesson}
    [kinds] = (link["practice"].split(",") for link in report.links.values() if "practice" in link)
    assert {"margin", "rbf-value"} <= {*kinds} and "psd" not in kinds


def test_one_mistake_is_counted_once_across_predictions_calculations_and_code():
    size, scenario = 40, SHIPPED["gamma-islands"]
    options = scenario.questions[0].options
    sigma = next(name for name, one in options.items() if "width σ" in one.mistake)
    right = next(name for name, one in options.items() if not one.mistake)
    chose = deal(size, {sigma: 0.3}, 1)
    typed = deal(size, {"unsquared-distance": 0.25}, 2)
    coded = deal(size, {"sigma": 0.2, "root": 0.1, OTHER: 0.1}, 3)
    files = {}
    for k in range(size):
        slips = [] if coded[k] in (RIGHT, OTHER) else [coded[k]]
        choice = {"source": scenario.source, "answer": right if chose[k] == RIGHT else sigma}
        files[f"{k}.json"] = in_class(
            f"s{k}",
            choice | {"confidence": "high" if k % 2 else "low"},
            calculation_with("rbf-value", f"s{k}", typed[k]),
            code_with("rbf-kernel", "def kernel(): 0", {"Small": coded[k] == RIGHT}, slips),
        )
    report = Report(files)
    confused = sum(chose[k] == sigma or coded[k] == "sigma" for k in range(size))
    unsquared = sum(typed[k] != RIGHT or coded[k] == "root" for k in range(size))
    assert {*report.ranking} == {
        ("Confuses γ with the width σ", confused, size),
        ("Did not square the distance", unsquared, size),
    }
    certain = sum(chose[k] == sigma for k in range(1, size, 2))
    assert certain and f"{certain} wrong and certain" in report.text
    assert "Prediction and code." in report.text and "Calculation and code." in report.text
    assert [len(found.responses) for found in report.findings.unknown] == [4]
    assert report.links["Teach 2 steps again"]["lesson"].count(",") == 1


def test_every_link_leads_to_a_step_that_exists():
    def exists(step):
        return step.id in ["", *(one.id for one in SHIPPED[step.scenario].chapter)]

    assert all(exists(teaching.step_for_problem(kind, slip)) for kind in KINDS for slip in SLIPS)
    for name in MARKED:
        assert all(exists(teaching.step_for_exercise(name, one)) for one in module_of(name).SLIPS)
    assert teaching.PROBLEM_STEPS.keys() <= KINDS.keys()
    assert teaching.EXERCISE_STEPS.keys() <= {*MARKED}
    for name, slip in teaching.SLIP_STEPS:
        assert (name in KINDS and slip in SLIPS) or slip in module_of(name).SLIPS


def test_a_new_slip_or_kind_leads_to_its_problems_step_or_chapter(monkeypatch):
    assert teaching.step_for_problem("margin", "new") == ("widest-margin", "scale")
    monkeypatch.delitem(teaching.PROBLEM_STEPS, "margin")
    report = Report(planted_class(1, {"margin": {"half-margin": 1}})[0])
    assert report.links[SHIPPED["widest-margin"].title] == {"scenario": "widest-margin"}


@pytest.mark.parametrize("name", MARKED)
def test_the_checks_report_the_slip_that_the_report_names(name):
    task = module_of(name)
    assert CODE_MISTAKES[name].keys() == task.SLIPS.keys()
    slip = next(iter(task.SLIPS))
    program = Program(lambda *arguments: task.worked([slip], *arguments), "")
    assert judge(exercise_called(name), program)["finding"]["slips"] == [slip]


def test_slips_in_a_record_never_cost_a_mark():
    given = ["sign", "root"], ["a later one"], [HOSTILE, 3], "sign", None
    files = {
        f"{k}.json": in_class(f"s{k}", code_with("rbf-kernel", "(", {"Small": False}, slips))
        for k, slips in enumerate(given)
    }
    files["5.json"] = in_class("s5", code_with("rbf-kernel", "", {"Small": True}, ["sign"]))
    report = Report(files)
    assert report.column("mistake") == [
        "Left out the minus sign in the RBF kernel; Did not square the distance",
        "Made the slip “a later one” in “The RBF kernel”",
        *["No known mistake"] * 3,
        "",
    ]
    assert "but fails the check “Small”3 of 6" in report.text


def test_an_estimate_is_too_low_or_too_high():
    source = SHIPPED["rbf-never-lifts"].source
    guesses = -1, -2, "inf"
    files = {
        f"{k}.json": in_class(f"s{k}", {"source": source, "answer": guess})
        for k, guess in enumerate(guesses)
    }
    assert Report(files).ranking == [
        ("Underestimates “Coordinates computed”", 2, 3),
        ("Thinks that a kernel SVM computes feature vectors", 1, 3),
    ]


def test_open_answers_are_listed_without_names_and_are_never_wrong():
    prompt = '[prompt]\nkind = "open"\nquestion = "Why?"\nmodel_answer = "So."\n'
    source = f'format = 1\nid = "why"\ntitle = "Why"\n{prompt}[reveal]\ntext = "So."'
    answers = {"s1": "K is *PSD*, says s2.", "s2": "No idea"}
    report = Report({s: in_class(s, {"source": source, "answer": a}) for s, a in answers.items()})
    assert "K is *PSD*, says [name].No idea" in report.text
    assert "No answer shows a known mistake" in report.text and not report.links


def test_a_teachers_own_question_travels_in_its_links():
    files = {f"{k}.json": in_class(f"s{k}", {"source": SOURCE, "answer": "line"}) for k in (1, 2)}
    report = Report(files)
    assert report.ranking == [("Chose “Linear” in “Rings — a sample”", 2, 2)]
    packed = report.links["Rings — a sample"]["custom"]
    assert unpack(packed, 10**5, "", "") == SOURCE.strip()
    lesson = {"v": "2", "lesson": "sample", "own": f"sample.{packed}"}
    assert report.links["Teach 1 step again"] == lesson


def test_only_sketches_on_the_same_data_are_overlaid():
    source, files = SHIPPED["hard-margin"].source, {}
    for k, seed in enumerate((0, 0, 0, 1)):
        answer = {"source": source, "seed": seed, "sketch": [[[-1, k], [1e308, -k]]]}
        files[f"{k}.json"] = in_class(f"s{k}", answer)
    report = Report(files)
    assert "3 sketches on the same data" in report.text and "not overlaid: 1" in report.text
    drawn = re.search(r'<g class="sketches".*?</g>', report.file)[0]
    assert drawn.count("<path") == 3 and re.search(r'class="truth" d="M\d', report.file)


@pytest.mark.parametrize(
    ("settings", "pictures"),
    [
        ('dataset = "wave", learner = "ridge"', 1),
        ('dataset = "interval"', 1),
        ('dataset = "iris", inputs = 2', 1),
        ('dataset = "moons", learner = "one-class"', 1),
        ('dataset = "digits"', 0),
        ('dataset = "towns"', 0),
        ('dataset = "blank"', 0),
    ],
)
def test_a_sketch_beside_a_poll_is_overlaid_wherever_there_is_a_picture(settings, pictures):
    options = '[{ id = "a", text = "A" }, { id = "b", text = "B" }]'
    source = f"""format = 1\nid = "poll"\ntitle = "Poll"\nsettings = {{ {settings} }}
        prompt = {{ question = "Which?", sketch = "base", options = {options} }}
        reveal.text = "So."\n"""
    answer = {"source": source, "answer": "a", "sketch": [[[0, 0], [1, 1]]]}
    report = Report({name: in_class(name, answer) for name in ("s1", "s2")})
    assert len(re.findall(r'class="truth" d="M\d', report.file)) == pictures


def test_only_the_questions_that_count_are_reported():
    files = {}
    for k in range(4):
        kinds = ["margin", "slack"] if k == 0 else ["margin"]
        answers = [calculation_with(kind, f"s{k}", OTHER) for kind in kinds]
        files[f"{k}.json"] = record(f"s{k}", answers, questions=[f"problem-{one}" for one in kinds])
    files["again.json"] = files["1.json"]
    assert "4 students, 4 answers, 4 wrong" in Report(files).text


@pytest.fixture(scope="module")
def signed():
    """A class that puts its names wherever it can."""
    code = (
        '"""By Ann Lee"""\nAUTHOR = "Annie"\ndef kernel(X):  # Annie wrote this\n'
        '    "Annie"\n    alee7_total = f"Annie {X}"\n    return alee7_total'
    )
    people = {
        "Ann Lee_101_assignsubmission_file/a.json": ("alee7", f"I, ann LEE (alee7), ask {HOSTILE}"),
        "José Will_102_assignsubmission_file/a.json": (
            "00456123",
            "Jose will mail me@x.org, 456123",
        ),
        "okaforchidi_103_7_a.json": ("co9", "Chidi Okafor and Dee got 2, not 12."),
        "王小明_104_assignsubmission_file/a.json": ("0002", "我是王小明。"),
    }
    files = {}
    for file, (student, reflection) in people.items():
        answers = [
            calculation_with("margin", student, "half-margin") | {"reflection": reflection},
            code_with("rbf-kernel", code, {HOSTILE: False}, ["sign"] * (student == "alee7")),
        ]
        files[file] = in_class(student, *answers)
    return {"class.zip": zipped(files)}


def test_the_report_names_no_student(signed):
    report = Report(signed, roster=["Dee Roy (droy@example.edu)"])
    names = r"\b(ann|annie|lee|alee7|jos[eé]|456123|chidi|okafor|co9|dee|0002)\b|me@|王小明"
    assert not re.search(names, report.file, re.IGNORECASE)
    assert "[name] will mail [name], [name]" in report.text
    assert "[name] and [name] got 2, not 12." in report.text
    assert "return [name]_total" in report.text


def test_names_are_given_on_request(signed):
    text = Report(signed, names_students=True).text
    assert "Do not project it" in text and "José Will: Jose will mail" in text
    assert "StudentsAnn Lee, José Will, okaforchidi, 王小明" in text


def test_text_stays_text_and_the_file_loads_nothing(signed):
    report = Report(signed)
    assert report.text.count(HOSTILE) == 2
    assert not {tag for tag, _ in report.elements} & {"img", "script", "link", "iframe"}
    assert not re.search(r"url\(|@import|<link|<script", report.file)
    addresses = [one["href"] for _, one in report.elements if "href" in one]
    assert addresses and all(one.startswith(f"{SITE.address}#") for one in addresses)


@pytest.mark.parametrize("code", ["(" * 5000, "x = " + "1+" * 9000 + "1", "\0", "def f(:", ""])
def test_code_that_cannot_be_read_is_not_shown(code):
    assert bare_code(code) == ""


def test_records_of_the_last_release_get_todays_names_and_steps():
    report = Report({"records.zip": (FIXTURES / "22570c0/records.zip").read_bytes()})
    chosen = dict(zip(report.column("answer"), report.column("mistake"), strict=True))
    options = SHIPPED["regression"].asked["price"].options.values()
    name = next(one.mistake for one in options if "straight line" in one.text)
    assert chosen["It becomes the best straight line"] == name
    assert not any(name.startswith("Chose") for name, *_ in report.ranking)
    assert {"scenario": "regression", "step": "price"} in report.links.values()
    assert not any("custom" in link for link in report.links.values())
    assert "The band is narrow near the data." in report.text and "Zoë" not in report.file


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_the_oldest_records_give_what_they_hold(version):
    data = (FIXTURES / version / "answers.json").read_bytes()
    report, given = Report({"answers.json": data}), json.loads(data)
    assert f"1 student, {len(given['answers'])} answer" in report.text
    assert all(one.get("reflection", "") in report.text for one in given["answers"])
    assert given["student"] not in report.file
    assert [bool(name) for name in report.column("mistake")] == [
        correct == "no" for correct in report.column("correct")
    ]


def test_a_step_whose_id_is_digits_is_linked_by_its_position():
    chapter = read_scenario(CHAPTER.replace('id = "drag"', 'id = "3"').encode())
    site = Site("", {chapter.id: chapter}.get)
    asked = SimpleNamespace(calculation="a kind")
    assert site.link(site.locate(teaching.Step(chapter.id, "3"), asked)).endswith("&step=1")
