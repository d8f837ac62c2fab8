"""From a class's answer records to one table. Nothing in a record is trusted but the answers."""

import json
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kernellab.core.safeguards.errors import InputError
from kernellab.lab.jobs import Data, Job, staged
from kernellab.lab.lessons.experiment import run
from kernellab.lab.lessons.fields import Fields
from kernellab.lab.lessons.homework import normal_form, personal_experiment
from kernellab.lab.lessons.scenario import MOST_BYTES, Scenario, decode, read_scenario
from kernellab.lab.settings import check_value
from kernellab.lab.spreadsheet import write_csv

RECORD_VERSION = 1
MOST_RECORD_BYTES = 2_000_000
CONFIDENCES = ("low", "medium", "high")


class Mark(NamedTuple):
    """One student's answer to one scenario: a row of the CSV."""

    student: str
    homework: str
    scenario: str
    scenario_version: str  # a checksum of its text, which shows a changed copy
    seed: int
    answer: str
    right_answer: str
    correct: bool | None
    confidence: str
    reflection: str
    answered: str
    file: str


class Gradebook:
    """Add records one at a time. A bad one adds a line to `problems`, and nothing else."""

    def __init__(self, known: Mapping[str, str]) -> None:
        """`known` gives the teacher's own text of each scenario, by id."""
        self.marks: list[Mark] = []
        self.problems: list[str] = []
        self._known = known
        self._scenarios: dict[tuple[str, str], Scenario] = {}

    def add(self, name: str, data: bytes) -> Job[None]:
        name = _writable(name)
        try:
            marks = yield from self._mark_record(name, data)
        except ValueError as error:
            self.problems.append(_writable(f"{name}: left out. {error}"))
            return
        earlier = {_identity(mark): mark for mark in self.marks}
        repeats = {earlier[_identity(mark)].file for mark in marks if _identity(mark) in earlier}
        if repeats:
            self.problems.append(
                f"{name}: duplicates answers by {marks[0].student} "
                f"in {', '.join(sorted(repeats))}. The first of each was kept, "
                "with every reflection."
            )
        for mark in marks:
            first = earlier.get(_identity(mark), mark)
            reflection = _both(first.reflection, mark.reflection)
            earlier[_identity(mark)] = first._replace(reflection=reflection)
        self.marks = list(earlier.values())
        for mark in marks:
            ours = self._known.get(mark.scenario)
            if ours and mark.scenario_version != _checksum(ours):
                self.problems.append(
                    f"{name}: its copy of “{mark.scenario}” differs from this lab's, "
                    "and was graded as the student saw it."
                )

    def _mark_record(self, name: str, data: bytes) -> Job[list[Mark]]:
        try:
            record = Fields(json.loads(decode(data, MOST_RECORD_BYTES, "record")))
        except json.JSONDecodeError as error:
            place = f"line {error.lineno}, column {error.colno}"
            raise InputError(f"It is damaged, or is not a record: bad JSON at {place}.") from None
        except RecursionError:
            raise InputError("It is not an answer record: its lists nest too deeply.") from None
        if record.get("format", default="") != "kernellab-answers":
            raise InputError("It is not an answer record.")
        record.require_version("version", RECORD_VERSION, "record")
        student, homework = _clean(record, "student", 100), _clean(record, "homework", 100)
        if not student:
            raise record.error("student", "it is empty.")
        marks: dict[str, Mark] = {}
        for entry in record.tables("answers", 50):
            mark = yield from self._mark(entry, student, homework, name)
            if mark.scenario in marks:
                raise entry.error("source", f"“{mark.scenario}” is answered twice.")
            marks[mark.scenario] = mark
        if not marks:
            raise InputError("It holds no answers.")
        return list(marks.values())

    def _mark(self, entry: Fields, student: str, homework: str, file: str) -> Job[Mark]:
        source, seed = entry.text("source", limit=MOST_BYTES), entry.number("seed")
        with entry.blaming("source"):
            scenario = read_scenario(source.encode())
        with entry.blaming("seed"):
            seed = check_value("seed", seed)
        # Only homework fixes a student's seed. In class, a link may have named any.
        job = personal_experiment(scenario, homework, student) if homework else run(scenario, seed)
        experiment = yield from job
        if experiment.runs["base"].settings["seed"] != seed:
            raise entry.error("seed", f"this is not the data that {student} is given.")
        answer, sketch = entry.get("answer", default=None), entry.get("sketch", list, [])
        with entry.blaming("sketch" if scenario.prompt.kind == "sketch" else "answer"):
            verdict = experiment.judge(answer, sketch)
        version = _checksum(scenario.source)
        self._scenarios[scenario.id, version] = scenario
        return Mark(
            student, homework, scenario.id, version, seed,
            verdict.given, verdict.expected, verdict.correct,
            entry.choice("confidence", CONFIDENCES, ""), _clean(entry, "reflection", 4000),
            _clean(entry, "answered", 40), file,
        )  # fmt: skip

    def students(self) -> int:
        """How many there are, however each typed their identifier."""
        return len(self.roll())

    def roll(self) -> list[Data]:
        """For each student, how many scenarios they answered and how many rightly."""
        rows: dict[str, Data] = {}
        for mark in self.marks:
            blank = {"student": mark.student, "answered": 0, "right": 0}
            row = rows.setdefault(normal_form(mark.student), blank)
            row["answered"] += 1
            row["right"] += bool(mark.correct)
        return [rows[name] for name in sorted(rows)]

    def csv(self) -> str:
        words = {True: "yes", False: "no", None: ""}
        rows = ([*(m._asdict() | {"correct": words[m.correct]}).values()] for m in self.marks)
        return write_csv(Mark._fields, rows)

    def summary(self) -> list[Data]:
        """For each scenario, how many gave each answer and how many of those were right."""
        charts = []
        for key, scenario in self._scenarios.items():
            marks = [m for m in self.marks if (m.scenario, m.scenario_version) == key]
            labels = [_bar(mark, scenario) for mark in marks]
            given = Counter(labels)
            right = Counter(label for label, m in zip(labels, marks, strict=True) if m.correct)
            names = [o.text for o in scenario.prompt.options] or [n for n, _ in given.most_common()]
            bars = [{"label": name, "count": given[name], "right": right[name]} for name in names]
            if marks:
                charts.append({"title": scenario.title, "answers": len(marks), "bars": bars})
        return charts


def _bar(mark: Mark, scenario: Scenario) -> str:
    if scenario.prompt.kind == "sketch":
        return "Close to the boundary" if mark.correct else "Not close"
    return mark.answer


def _both(first: str, second: str) -> str:
    """A student may download a record, write more, and download it again."""
    if second in first:
        return first
    return second if first in second else f"{first}\n{second}"


def _writable(text: str) -> str:
    """JSON can carry half of an emoji, which no file can be written with."""
    return text.encode(errors="replace").decode()


def _clean(fields: Fields, key: str, limit: int) -> str:
    return _writable(fields.text(key, "", limit))


def _identity(mark: Mark) -> tuple[str, str, str]:
    return normal_form(mark.student), mark.homework, mark.scenario


def _checksum(source: str) -> str:
    return f"v{zlib.crc32(source.strip().encode()):08x}"


def grade(records: Iterable[tuple[str, bytes]], known: Mapping[str, str]) -> Job[Gradebook]:
    """Grade (file name, contents) pairs."""
    book, files = Gradebook(known), list(records)
    for done, (name, data) in enumerate(files):
        yield from staged(book.add(name, data), "Grading", done / len(files))
    return book
