"""Marking one student's record. Nothing in it is trusted but the answers."""

import json
import sys
import zlib
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from kernellab.core.safeguards.errors import InputError
from kernellab.course.experiment import Experiment
from kernellab.course.fields import Fields
from kernellab.course.moved_steps import name_today
from kernellab.course.plain import as_plain
from kernellab.course.questions import KINDS
from kernellab.course.questions.base import Verdict
from kernellab.course.questions.exercise import failed_checks
from kernellab.course.scenario import MAX_BYTES, Scenario, decode, read_scenario
from kernellab.course.seeds import CONFIDENCES, is_given
from kernellab.homework.grading.mistakes import UNKNOWN, Mistake, authors_names, in_question
from kernellab.homework.grading.sketches import StudentSketch, sketched_on
from kernellab.homework.problems import KINDS as PROBLEMS
from kernellab.homework.problems import PREFIX, is_personal_seed, make_problem
from kernellab.homework.problems.answers import find_slip, judge
from kernellab.homework.problems.slips import SLIPS
from kernellab.lab.jobs import Job
from kernellab.lab.settings import check_value

RECORD_VERSION = 2  # which may hold generated problems
MAX_RECORD_BYTES = 2_000_000
MAX_ANSWERS = 150
PREDICTIONS = KINDS["choice"], KINDS["number"], KINDS["sketch"], KINDS["open"]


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
    mistake: str = ""  # the name of what went wrong, if anything did


class Asked(NamedTuple):
    """A question, as the copy of its scenario in one record words it."""

    name: str
    version: str
    identity: str  # stays the same when the question is only reworded
    title: str
    choices: dict[str, str]
    is_poll: bool
    is_prediction: bool
    is_written: bool = False  # whether a teacher must read it
    text: str = ""
    mistakes: Mapping[str, str] = {}  # by id, the names that its author gave
    exercise: str = ""
    source: str = ""  # of its scenario; a calculation has none
    step: str = ""

    @property
    def calculation(self) -> str:
        """The kind of a calculation, or "" for any other question."""
        return "" if self.source else self.name.removeprefix(PREFIX)

    @property
    def is_code(self) -> bool:
        """Whether it is a coding exercise, the only kind of question that may be tried again."""
        return bool(self.exercise)

    def __reduce__(self) -> tuple[Any, ...]:
        return _with_shared_texts, tuple(self)


def _with_shared_texts(*fields: Any) -> Asked:
    """Unpickle a question from another process, without a copy of its chapter for each student."""
    return Asked._make(sys.intern(one) if isinstance(one, str) else one for one in fields)


class GradedAnswer(NamedTuple):
    """A marked answer, with the question that it answers."""

    mark: Mark
    asked: Asked
    mistakes: tuple[Mistake, ...] = ()  # the known ones, in a wrong answer
    option: str = ""  # the id of the one that was chosen
    failed_check: str = ""  # the first, in an exercise
    sketch: StudentSketch | None = None

    def with_mistakes(
        self, mistakes: Iterable[Mistake], renamed: Mapping[str, str] = {}
    ) -> "GradedAnswer":
        """Return a wrong answer with these mistakes. `renamed` has other names for some, by id."""
        mistakes = tuple(Mistake(renamed.get(slip, name), slip) for name, slip in mistakes)
        names = "; ".join(dict.fromkeys(one.name for one in mistakes)) or UNKNOWN
        return self._replace(mistakes=mistakes, mark=self.mark._replace(mistake=names))


class Record(NamedTuple):
    student: str
    homework: str
    answers: list[GradedAnswer]
    questions: tuple[str, ...]  # all that the homework set, if the record says


def writable(text: str) -> str:
    """Return the text with any lone surrogate replaced. JSON can carry one; UTF-8 cannot."""
    return text.encode(errors="replace").decode()


def _clean(fields: Fields, key: str, limit: int) -> str:
    return writable(fields.text(key, "", limit))


def _in_words(scenario: Scenario, text: str) -> str:
    """Return the text without markup. Only a chapter has any: in format 1, $ is a dollar sign."""
    return as_plain(text) if scenario.chapter else text


@lru_cache(maxsize=128)
def read_copy(source: str) -> tuple[Scenario, dict[str, Asked]]:
    """Return a scenario and its questions, by step. A whole class carries the same few copies."""
    scenario = read_scenario(writable(source).encode())
    version = f"v{zlib.crc32(scenario.source.strip().encode()):08x}"
    titles = {step.id: f": {step.title}" for step in scenario.chapter}
    return scenario, {
        step: Asked(
            name_today(f"{scenario.id}/{step}") if step else scenario.id,
            version,
            scenario.identity(question),
            scenario.title + titles.get(step, ""),
            {name: _in_words(scenario, text) for name, text in question.choices.items()},
            question.is_poll,
            isinstance(question, PREDICTIONS),
            question.is_written,
            _in_words(scenario, question.text),
            {key: _in_words(scenario, name) for key, name in authors_names(question).items()},
            question.exercise,
            source,
            step,
        )
        for step, question in scenario.asked.items()
    }


def _parse(data: bytes) -> Fields:
    text = decode(data, MAX_RECORD_BYTES, "record")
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
    return record


class _Marker:
    """Marks one record, by working its right answers out. A chapter's questions share its runs."""

    def __init__(self, file: str, record: Fields) -> None:
        self.file, self.student = writable(file), _clean(record, "student", 100)
        self.homework, attempt = _clean(record, "homework", 100), _clean(record, "attempt", 100)
        # Each attempt at a SCORM package has its own numbers, as in web/src/state/package.js.
        self._seed_name = f"{self.homework}#{attempt}" if attempt else self.homework
        self._results: dict[tuple[str, int], Experiment] = {}

    def _wrong_seed(self, entry: Fields) -> InputError:
        return entry.error("seed", f"this is not the data that {self.student} is given.")

    def _mark(self, entry: Fields, seed: int, asked: Asked, verdict: Verdict) -> Mark:
        return Mark(
            self.student, self.homework, asked.name, asked.version, seed,
            verdict.given, verdict.expected, verdict.correct,
            entry.choice("confidence", CONFIDENCES, ""), _clean(entry, "reflection", 4000),
            _clean(entry, "answered", 40), self.file,
        )  # fmt: skip

    def _problem(self, entry: Fields, seed: int) -> GradedAnswer:
        kind = entry.choice("problem", PROBLEMS)
        if self.homework and not is_personal_seed(kind, self._seed_name, self.student, seed):
            raise self._wrong_seed(entry)
        typed, problem = entry.get("answer"), make_problem(kind, seed)
        with entry.blaming("answer"):
            verdict = judge(problem, typed)
        asked = Asked(PREFIX + kind, "", "", PROBLEMS[kind].title, {}, False, False)
        graded = GradedAnswer(self._mark(entry, seed, asked, verdict), asked)
        if verdict.correct:
            return graded
        slip = find_slip(problem, typed)
        return graded.with_mistakes([Mistake(SLIPS[slip].name, slip)] if slip else [])

    def _question(self, entry: Fields, seed: int) -> Job[GradedAnswer]:
        source = entry.text("source", limit=MAX_BYTES)
        with entry.blaming("source"):
            scenario, questions = read_copy(source)
        step = entry.choice("step", questions) if scenario.chapter else ""
        if (source, seed) not in self._results:
            # Only homework fixes a student's seed. In class, a link may have named any.
            if self.homework and not (
                yield from is_given(scenario, self._seed_name, self.student, seed)
            ):
                raise self._wrong_seed(entry)
            self._results[source, seed] = Experiment(scenario, seed)
        question, results = scenario.asked[step], self._results[source, seed]
        yield from results.prepare_question(question)
        answer, sketch = entry.get("answer", default=None), entry.get("sketch", list, [])
        with entry.blaming(question.answer_field):
            correct, *words, _ = question.judge(results, answer, sketch)
        given, expected = map(writable, words)
        if not question.is_written:  # a student's own words are not markup
            given, expected = _in_words(scenario, given), _in_words(scenario, expected)
        asked, verdict = questions[step], Verdict(correct, given, expected, "")
        case, failed = question.sketched_case, failed_checks(answer) if asked.is_code else []
        graded = GradedAnswer(
            self._mark(entry, seed, asked, verdict),
            asked,
            option=answer if asked.choices else "",
            failed_check=writable(failed[0]) if failed else "",
            sketch=sketched_on(results.runs[case], sketch) if case else None,
        )
        if correct is not False:
            return graded
        mistakes = in_question(question, asked.title, results, answer, verdict)
        return graded.with_mistakes(mistakes, asked.mistakes)

    def mark_answer(self, entry: Fields) -> Job[GradedAnswer]:
        seed = entry.number("seed")
        with entry.blaming("seed"):
            seed = check_value("seed", seed)
        if "problem" in entry.values:
            return self._problem(entry, seed)
        return (yield from self._question(entry, seed))


def mark_record(file: str, data: bytes) -> Job[Record]:
    """Mark every answer in a record, or raise an `InputError` that says why it is left out."""
    record = _parse(data)
    marker = _Marker(file, record)
    if not marker.student:
        raise record.error("student", "it is empty.")
    questions = record.get("questions", list, [])
    if len(questions) > MAX_ANSWERS or not all(isinstance(one, str) for one in questions):
        raise record.error("questions", f"it must list at most {MAX_ANSWERS} names.")
    answers: dict[str, GradedAnswer] = {}
    for entry in record.tables("answers", MAX_ANSWERS):
        graded = yield from marker.mark_answer(entry)
        if graded.asked.name in answers:
            raise entry.error("source", f"“{graded.asked.name}” is answered twice.")
        answers[graded.asked.name] = graded
        yield None
    if not answers:
        raise InputError("It holds no answers.")
    names = tuple(sorted({*map(name_today, questions)}))
    return Record(marker.student, marker.homework, [*answers.values()], names)
