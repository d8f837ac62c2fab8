"""The answers that count for each student. Nothing here depends on the order of the files."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from kernellab.core.safeguards.errors import InputError
from kernellab.course.seeds import normal_form
from kernellab.homework.grading.records import (
    Asked,
    GradedAnswer,
    Mark,
    Record,
    mark_record,
    read_copy,
    writable,
)
from kernellab.homework.grading.senders import Origin, Sender, origins_of
from kernellab.homework.grading.submissions import Submission, count_files, unpack
from kernellab.lab.exports.spreadsheet import write_csv
from kernellab.lab.jobs import Job, staged

NO_TIME = datetime.max.replace(tzinfo=UTC)


class Examined(NamedTuple):
    """A file with its marked record, or with the reason why it is left out."""

    file: str
    record: Record | None
    reason: str = ""


class Attempt(NamedTuple):
    """One answer, as one file gives it."""

    answer: GradedAnswer
    time: datetime
    is_late: bool
    position: int  # in its record


class Script(NamedTuple):
    """All that one student handed in for one homework under one identifier, like an exam script."""

    sender: Sender | None
    student: str
    homework: str
    links: frozenset[tuple[str, ...]]  # the questions of each link that they answered
    answers: dict[str, GradedAnswer]  # those that count, by the question's name
    is_late: bool  # whether any of those came in a late file
    files: int

    @property
    def person(self) -> Sender | str:
        """A key that is the same for one student, however they typed their identifier."""
        return self.sender or normal_form(self.student)

    @property
    def name(self) -> str:
        return self.sender.name if self.sender and self.sender.name else self.student


def _time_of(answer: GradedAnswer) -> datetime:
    try:
        time = datetime.fromisoformat(answer.mark.answered)
    except ValueError:
        return NO_TIME
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def _precedence(attempt: Attempt) -> tuple[object, ...]:
    """Sort first the attempt that counts: code that passed, and otherwise the earliest answer.

    Only an edited record gives two answers at one time, so then the wrong one counts.
    """
    mark = attempt.answer.mark
    is_passing_code = attempt.answer.asked.is_code and mark.correct
    tie_break = mark.answer, mark.confidence, mark.student, mark.scenario_version, mark.file
    return not is_passing_code, attempt.time, bool(mark.correct), attempt.is_late, tie_break


def _counted(attempts: list[Attempt]) -> Attempt:
    """Return the attempt that counts, with the reflections of them all."""
    first = min(attempts, key=_precedence)
    dated = sorted((one.time, one.answer.mark.reflection) for one in attempts)
    texts = dict.fromkeys(text for _, text in dated)
    # A student may download a record, write more, and download it again.
    whole = (text for text in texts if not any(text in other for other in texts if other != text))
    mark = first.answer.mark._replace(reflection="\n".join(whole))
    return first._replace(answer=first.answer._replace(mark=mark))


class Gradebook:
    """A class's submissions, sorted into one script for each student and homework."""

    def __init__(self, files: Iterable[Examined], known: Mapping[str, str]) -> None:
        """`known` gives the teacher's own text of each scenario, by id."""
        self.known = known
        self.files = sorted(files, key=lambda one: (one.file, one.reason))
        self.left_out: list[str] = []  # a line for each file that was not graded
        self.notes: list[str] = []  # on files that were
        self.senders: set[Sender] = set()  # of any file, graded or not
        groups: dict[tuple[str, str], list[tuple[Record, Origin]]] = defaultdict(list)
        origins = origins_of([(one.file, one.record) for one in self.files])
        for (file, record, reason), origin in zip(self.files, origins, strict=True):
            sender = origin.sender
            self.senders.update([sender] if sender else [])
            place = f"{sender.name}, in {file}" if sender and sender.name else file
            if record:
                self._note_other_questions(place, record)
                groups[record.homework, normal_form(record.student)].append((record, origin))
            else:
                self.left_out.append(f"{place}: left out. {reason}")
        self.scripts = [one for key in sorted(groups) for one in self._scripts(groups[key])]

    def _scripts(self, files: Sequence[tuple[Record, Origin]]) -> list[Script]:
        """Split one identifier's files by sender. A sole sender also gets those that have none."""
        senders = sorted({origin.sender for _, origin in files if origin.sender})
        if len(senders) == 1:
            return [self._script(senders[0], files)]
        return [
            self._script(sender, theirs)
            for sender in [*senders, None]
            if (theirs := [(record, origin) for record, origin in files if origin.sender == sender])
        ]

    def _script(self, sender: Sender | None, files: Sequence[tuple[Record, Origin]]) -> Script:
        attempts: dict[str, list[Attempt]] = defaultdict(list)
        for record, origin in files:
            for position, answer in enumerate(record.answers):
                attempt = Attempt(answer, _time_of(answer), origin.is_late, position)
                attempts[answer.asked.name].append(attempt)
        counted = sorted(
            map(_counted, attempts.values()),
            key=lambda one: (one.time, one.position, one.answer.asked.name),
        )
        student = min((one.time, one.answer.mark.student) for one in counted)[1]
        repeated = {one.answer.mark.file for some in attempts.values() if some[1:] for one in some}
        if repeated:
            self.notes.append(
                f"{sender.label if sender else student}: duplicates answers in "
                f"{', '.join(sorted(repeated))}. The earliest of each counts, or code that passed."
            )
        return Script(
            sender,
            student,
            counted[0].answer.mark.homework,
            frozenset(record.questions for record, _ in files if record.questions),
            {one.answer.asked.name: self._with_our_name(one.answer) for one in counted},
            any(one.is_late for one in counted),
            len(files),
        )

    def _note_other_questions(self, place: str, record: Record) -> None:
        """Note each question that differs from the teacher's copy by more than its wording."""
        for theirs in (answer.asked for answer in record.answers):
            ours, is_known = self._our_copy(theirs), theirs.name.partition("/")[0] in self.known
            if is_known and (not ours or ours.identity != theirs.identity):
                self.notes.append(
                    f"{place}: its copy of “{theirs.name}” differs from this lab's, "
                    "and was graded as the student saw it."
                )

    def _our_copy(self, theirs: Asked) -> Asked | None:
        scenario, _, step = theirs.name.partition("/")
        return read_copy(self.known[scenario])[1].get(step) if scenario in self.known else None

    def _with_our_name(self, answer: GradedAnswer) -> GradedAnswer:
        """Name a prediction's mistake as the teacher's copy does. An old copy names none."""
        option, theirs = answer.option, answer.asked
        ours = self._our_copy(theirs) if answer.mistakes else None
        if not ours:
            return answer
        is_same_option = bool(option) and ours.choices.get(option) == theirs.choices[option]
        if ours.identity == theirs.identity or is_same_option:
            return answer.with_mistakes(answer.mistakes, ours.mistakes)
        return answer

    @property
    def problems(self) -> list[str]:
        return self.left_out + self.notes

    @property
    def marks(self) -> list[Mark]:
        """Those of every answer that counts, by homework, then student, then time."""
        return [answer.mark for script in self.scripts for answer in script.answers.values()]

    def students(self) -> int:
        return len({script.person for script in self.scripts})

    def csv(self) -> str:
        words = {True: "yes", False: "no", None: ""}
        rows = ((mark._asdict() | {"correct": words[mark.correct]}).values() for mark in self.marks)
        return write_csv(Mark._fields, rows)


def examine(submission: Submission) -> Job[Examined]:
    """Mark one submission. This needs no other, so a class can be shared among processes."""
    file, contents = writable(submission.file), submission.contents
    if isinstance(contents, str):
        return Examined(file, None, contents)
    try:
        return Examined(file, (yield from mark_record(file, contents)))
    except InputError as error:
        return Examined(file, None, writable(str(error)))


def grade(files: Iterable[tuple[str, bytes]], known: Mapping[str, str]) -> Job[Gradebook]:
    """Grade (file name, contents) pairs, one after another."""
    files = [*files]
    expected = sum(count_files(data) for _, data in files)
    examined: list[Examined] = []
    for name, data in files:
        for submission in unpack(name, data):
            share = min(len(examined) / expected, 1)
            job = staged(examine(submission), {"stage": "Grading", "share": share})
            examined.append((yield from job))
    return Gradebook(examined, known)
