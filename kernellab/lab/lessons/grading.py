"""From a class's answer records to one table. Nothing in a record is trusted but the answers."""

import json
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypedDict

from kernellab.core.safeguards.errors import InputError
from kernellab.lab.jobs import Job, staged
from kernellab.lab.lessons.experiment import run
from kernellab.lab.lessons.fields import Fields
from kernellab.lab.lessons.homework import normal_form, personal_experiment
from kernellab.lab.lessons.plain import as_plain
from kernellab.lab.lessons.questions.base import Question
from kernellab.lab.lessons.scenario import MOST_BYTES, Scenario, decode, read_scenario
from kernellab.lab.settings import check_value
from kernellab.lab.spreadsheet import write_csv

RECORD_VERSION = 1
MOST_RECORD_BYTES = 2_000_000
CONFIDENCES = ("low", "medium", "high")


class Mark(NamedTuple):
    """One student's answer to one question: a row of the CSV."""

    student: str
    homework: str
    scenario: str  # its id, and for a chapter the step's too: "slack/price"
    scenario_version: str  # a checksum of its text, which shows a changed copy
    seed: int
    answer: str
    right_answer: str
    correct: bool | None
    confidence: str
    reflection: str
    answered: str
    file: str


class Asked(NamedTuple):
    """One question of one copy of a scenario."""

    scenario: Scenario
    step: str

    @property
    def name(self) -> str:
        return f"{self.scenario.id}/{self.step}" if self.step else self.scenario.id

    @property
    def question(self) -> Question:
        return self.scenario.asked[self.step]

    @property
    def meaning(self) -> tuple[str, str]:
        is_there = self.step in self.scenario.asked
        return self.name, self.scenario.identity(self.question) if is_there else ""

    def in_words(self, text: str) -> str:
        """Only a chapter's text has markup. In format 1, a dollar sign is a dollar sign."""
        return as_plain(text) if self.scenario.chapter else text

    @property
    def choices(self) -> dict[str, str]:
        return {name: self.in_words(text) for name, text in self.question.choices.items()}

    @property
    def title(self) -> str:
        steps = (step.title for step in self.scenario.chapter if step.id == self.step)
        return ": ".join([self.scenario.title, *steps])


class Score(TypedDict):
    """One student in one homework. A poll is answered, but not marked."""

    student: str
    homework: str
    answered: int
    marked: int
    right: int


class Bar(TypedDict):
    label: str
    count: int
    right: int


class Tally(TypedDict):
    title: str
    answers: int
    is_poll: bool
    bars: list[Bar]


class Gradebook:
    """Add records one at a time. A bad one adds a line to `problems`, and nothing else."""

    def __init__(self, known: Mapping[str, str]) -> None:
        """`known` gives the teacher's own text of each scenario, by id."""
        self.marks: list[Mark] = []
        self.problems: list[str] = []
        self._known = known
        self._asked: dict[tuple[str, str], Asked] = {}

    def add(self, name: str, data: bytes) -> Job[None]:
        name = _writable(name)
        try:
            marks = yield from self._mark_record(name, data)
        except InputError as error:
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
            ours = self._known.get(mark.scenario.partition("/")[0])
            if ours and self._asks_otherwise(mark, ours):
                self.problems.append(
                    f"{name}: its copy of “{mark.scenario}” differs from this lab's, "
                    "and was graded as the student saw it."
                )

    def _asks_otherwise(self, mark: Mark, ours: str) -> bool:
        """Whether the student's copy asked another question. New wording is no such thing."""
        if mark.scenario_version == _checksum(ours):
            return False
        theirs = self._asked[mark.scenario, mark.scenario_version]
        return theirs.meaning != Asked(read_scenario(ours.encode()), theirs.step).meaning

    def _mark_record(self, name: str, data: bytes) -> Job[list[Mark]]:
        text = decode(data, MOST_RECORD_BYTES, "record")
        try:
            parsed = json.loads(text)
        except json.JSONDecodeError as error:
            place = f"line {error.lineno}, column {error.colno}"
            raise InputError(f"It is damaged, or is not a record: bad JSON at {place}.") from None
        except RecursionError:
            raise InputError("It is not an answer record: its lists nest too deeply.") from None
        except ValueError:  # all that is left is Python's limit on the digits of a number
            raise InputError("It is not an answer record: a number in it is too long.") from None
        record = Fields(parsed)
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
            scenario = read_scenario(_writable(source).encode())
        asked = Asked(scenario, entry.choice("step", scenario.asked) if scenario.chapter else "")
        with entry.blaming("seed"):
            seed = check_value("seed", seed)
        # Only homework fixes a student's seed. In class, a link may have named any.
        job = personal_experiment(scenario, homework, student) if homework else run(scenario, seed)
        experiment = yield from job
        if experiment.runs["base"].settings["seed"] != seed:
            raise entry.error("seed", f"this is not the data that {student} is given.")
        answer, sketch = entry.get("answer", default=None), entry.get("sketch", list, [])
        with entry.blaming(asked.question.answer_field):
            verdict = asked.question.judge(experiment, answer, sketch)
        version = _checksum(scenario.source)
        self._asked[asked.name, version] = asked
        return Mark(
            student, homework, asked.name, version, seed,
            asked.in_words(verdict.given), asked.in_words(verdict.expected), verdict.correct,
            entry.choice("confidence", CONFIDENCES, ""), _clean(entry, "reflection", 4000),
            _clean(entry, "answered", 40), file,
        )  # fmt: skip

    def students(self) -> int:
        """How many there are, however each typed their identifier."""
        return len({normal_form(mark.student) for mark in self.marks})

    def roll(self) -> list[Score]:
        rows: dict[tuple[str, str], Score] = {}
        for mark in self.marks:
            blank = Score(
                student=mark.student, homework=mark.homework, answered=0, marked=0, right=0
            )
            row = rows.setdefault((mark.homework, normal_form(mark.student)), blank)
            row["answered"] += 1
            row["marked"] += mark.correct is not None
            row["right"] += bool(mark.correct)
        return [rows[key] for key in sorted(rows)]

    def csv(self) -> str:
        words = {True: "yes", False: "no", None: ""}
        rows = ([*(m._asdict() | {"correct": words[m.correct]}).values()] for m in self.marks)
        return write_csv(Mark._fields, rows)

    def summary(self) -> list[Tally]:
        """For each question, how many gave each answer and how many of those were right.

        Copies that differ only in wording share a chart, in the words of the first.
        """
        firsts: dict[tuple[str, str], Asked] = {}
        given: dict[tuple[str, str], Counter[tuple[str, bool]]] = {}
        for mark in self.marks:
            copy = self._asked[mark.scenario, mark.scenario_version]
            ours = firsts.setdefault(copy.meaning, copy).choices
            reworded = {text: ours[name] for name, text in copy.choices.items()}
            label = copy.question.bar(reworded.get(mark.answer, mark.answer), mark.correct)
            given.setdefault(copy.meaning, Counter())[label, bool(mark.correct)] += 1
        return [_tally(asked, given[key]) for key, asked in firsts.items()]


def _tally(asked: Asked, given: Counter[tuple[str, bool]]) -> Tally:
    question, counts = asked.question, Counter(label for label, _ in given.elements())
    labels = [*asked.choices.values()] or [label for label, _ in counts.most_common()]
    return {
        "title": asked.title,
        "answers": counts.total(),
        "is_poll": question.is_poll,
        "bars": [{"label": one, "count": counts[one], "right": given[one, True]} for one in labels],
    }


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
        yield from staged(book.add(name, data), {"stage": "Grading", "share": done / len(files)})
    return book
