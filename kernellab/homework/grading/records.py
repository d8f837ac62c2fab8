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
from kernellab.homework.grading.mistakes import (
    UNKNOWN,
    Mistake,
    authors_names,
    in_calculation,
    in_question,
)
from kernellab.homework.grading.sketches import Sketched, sketched_on
from kernellab.homework.problems import KINDS as PROBLEMS
from kernellab.homework.problems import PREFIX, is_personal_seed, make_problem
from kernellab.homework.problems.answers import judge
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
    identity: str  # which outlasts a rewording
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
    def is_code(self) -> bool:
        """Whether it is a coding exercise, the only kind of question that may be tried again."""
        return bool(self.exercise)

    def __reduce__(self) -> tuple[Any, ...]:
        return _with_shared_texts, tuple(self)


def _with_shared_texts(*fields: Any) -> Asked:
    """Unpickle a question from another process, without a copy of its chapter for each student."""
    return Asked._make(sys.intern(one) if isinstance(one, str) else one for one in fields)


class Judged(NamedTuple):
    """A marked answer, with the question that it answers."""

    mark: Mark
    asked: Asked
    mistakes: tuple[Mistake, ...] = ()  # the known ones, in a wrong answer
    option: str = ""  # the id of the one that was chosen
    failed_check: str = ""  # the first, in an exercise
    sketch: Sketched | None = None

    def with_mistakes(
        self, mistakes: Iterable[Mistake], renamed: Mapping[str, str] = {}
    ) -> "Judged":
        """Return a wrong answer with these mistakes. `renamed` has other names for some, by id."""
        mistakes = tuple(Mistake(renamed.get(slip, name), slip) for name, slip in mistakes)
        names = "; ".join(dict.fromkeys(one.name for one in mistakes)) or UNKNOWN
        return self._replace(mistakes=mistakes, mark=self.mark._replace(mistake=names))


class Record(NamedTuple):
    answers: list[Judged]
    questions: tuple[str, ...]  # all that the homework set, if the record says


def writable(text: str) -> str:
    """The text with any lone surrogate replaced. JSON can carry one, but UTF-8 cannot."""
    return text.encode(errors="replace").decode()


def _clean(fields: Fields, key: str, limit: int) -> str:
    return writable(fields.text(key, "", limit))


def _in_words(scenario: Scenario, text: str) -> str:
    """The text without markup. Only a chapter has any: in format 1, $ is only a dollar sign."""
    return as_plain(text) if scenario.chapter else text


@lru_cache(maxsize=128)
def read_copy(source: str) -> tuple[Scenario, dict[str, Asked]]:
    """A scenario and its questions, by step. A whole class carries the same few copies."""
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


class _Student:
    """Works one student's right answers out again. A chapter's questions share its runs."""

    def __init__(self, name: str, homework: str, attempt: str) -> None:
        self.name, self.homework = name, homework
        # Each attempt at a SCORM package has its own numbers, as in web/src/state/package.js.
        self._seed_name = f"{homework}#{attempt}" if attempt else homework
        self._results: dict[tuple[str, int], Experiment] = {}

    def _not_theirs(self, entry: Fields) -> InputError:
        return entry.error("seed", f"this is not the data that {self.name} is given.")

    def _mark(self, entry: Fields, file: str, seed: int, asked: Asked, verdict: Verdict) -> Mark:
        return Mark(
            self.name, self.homework, asked.name, asked.version, seed,
            verdict.given, verdict.expected, verdict.correct,
            entry.choice("confidence", CONFIDENCES, ""), _clean(entry, "reflection", 4000),
            _clean(entry, "answered", 40), file,
        )  # fmt: skip

    def _problem(self, entry: Fields, file: str, seed: int) -> Judged:
        kind = entry.choice("problem", PROBLEMS)
        if self.homework and not is_personal_seed(kind, self._seed_name, self.name, seed):
            raise self._not_theirs(entry)
        typed, problem = entry.get("answer"), make_problem(kind, seed)
        with entry.blaming("answer"):
            verdict = judge(problem, typed)
        asked = Asked(PREFIX + kind, "", "", PROBLEMS[kind].title, {}, False, False)
        judged = Judged(self._mark(entry, file, seed, asked, verdict), asked)
        return judged if verdict.correct else judged.with_mistakes(in_calculation(problem, typed))

    def _question(self, entry: Fields, file: str, seed: int) -> Job[Judged]:
        source = entry.text("source", limit=MAX_BYTES)
        with entry.blaming("source"):
            scenario, questions = read_copy(source)
        step = entry.choice("step", questions) if scenario.chapter else ""
        if (source, seed) not in self._results:
            # Only homework fixes a student's seed. In class, a link may have named any.
            if self.homework and not (
                yield from is_given(scenario, self._seed_name, self.name, seed)
            ):
                raise self._not_theirs(entry)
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
        case = question.sketched_case
        judged = Judged(
            self._mark(entry, file, seed, asked, verdict),
            asked,
            option=answer if asked.choices else "",
            failed_check=writable(failed_checks(answer)[0])
            if asked.is_code and not correct
            else "",
            sketch=sketched_on(results.runs[case], sketch) if case else None,
        )
        if correct is not False:
            return judged
        mistakes = in_question(question, asked.title, results, answer, verdict)
        return judged.with_mistakes(mistakes, asked.mistakes)

    def judge(self, entry: Fields, file: str) -> Job[Judged]:
        seed = entry.number("seed")
        with entry.blaming("seed"):
            seed = check_value("seed", seed)
        if "problem" in entry.values:
            return self._problem(entry, file, seed)
        return (yield from self._question(entry, file, seed))


def mark_record(file: str, data: bytes) -> Job[Record]:
    """Mark every answer in a record, or raise an `InputError` that says why it is left out."""
    record = _parse(data)
    student = _Student(
        _clean(record, "student", 100),
        _clean(record, "homework", 100),
        _clean(record, "attempt", 100),
    )
    if not student.name:
        raise record.error("student", "it is empty.")
    questions = record.get("questions", list, [])
    if len(questions) > MAX_ANSWERS or not all(isinstance(one, str) for one in questions):
        raise record.error("questions", f"it must list at most {MAX_ANSWERS} names.")
    answers: dict[str, Judged] = {}
    for entry in record.tables("answers", MAX_ANSWERS):
        judged = yield from student.judge(entry, writable(file))
        if judged.asked.name in answers:
            raise entry.error("source", f"“{judged.asked.name}” is answered twice.")
        answers[judged.asked.name] = judged
        yield None
    if not answers:
        raise InputError("It holds no answers.")
    return Record([*answers.values()], tuple(sorted({*map(name_today, questions)})))
