"""One total for each student, under the teacher's marking policy."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, TypedDict

from kernellab.core.safeguards.errors import InputError
from kernellab.course.moved_steps import ASKED, released_questions
from kernellab.course.seeds import normal_form
from kernellab.homework.grading.decisions import Decisions, few
from kernellab.homework.grading.gradebook import Gradebook, Script
from kernellab.homework.grading.records import GradedAnswer, read_copy
from kernellab.homework.grading.senders import Sender
from kernellab.homework.problems import KINDS, PREFIX
from kernellab.lab.exports.spreadsheet import write_csv

Earning = Literal["made", "right"]
SEPARATE = "separate-students"
IN_CLASS = "(in class)"  # stands for the empty name of work that was not homework


class Policy(NamedTuple):
    """How an answer earns its one mark. Code counts as a calculation."""

    predictions: Earning = "made"
    calculations: Earning = "right"

    def earned(self, answer: GradedAnswer) -> bool:
        """Return whether it earns the mark. Where nothing is right, as in a poll, any does."""
        rule = self.predictions if answer.asked.is_prediction else self.calculations
        return rule == "made" or answer.mark.correct is not False


class Total(TypedDict):
    """A row of the CSV. Whoever cannot be marked yet has no marks, which is not the same as 0."""

    name: str  # this and `course_id` are the course system's
    course_id: str
    student: str
    homework: str
    answered: int
    right: int
    marks: int | None
    out_of: int | None
    percent: float | None
    note: str


SentTotal = tuple[Sender | None, Total]


class Totals(NamedTuple):
    rows: list[SentTotal]
    homework: str | None  # the one for the grade sheet, or None until the teacher says which
    problems: list[str]
    scripts: list[Script]  # those that were marked, with the answers that were counted

    def csv(self) -> str:
        cells = (["" if one is None else one for one in row.values()] for _, row in self.rows)
        return write_csv(Total.__annotations__, cells)


def questions_in(lesson: Iterable[str], known: Mapping[str, str]) -> list[str]:
    """Return the names of the questions in these scenarios, chapters and problems."""
    names: list[str] = []
    for name in dict.fromkeys(lesson):
        if name in known:
            names += [asked.name for asked in read_copy(known[name])[1].values()]
        elif name.startswith(PREFIX) and name.removeprefix(PREFIX) in KINDS:
            names.append(name)
        else:
            choices = ", ".join([*known, *(PREFIX + kind for kind in KINDS)])
            raise InputError(f"A lesson cannot hold “{name[:60]}”. Choose from {choices}.")
    return names


def _questions_of_lesson(
    lesson: Sequence[str], known: Mapping[str, str], scripts: Sequence[Script]
) -> set[str]:
    """Return the questions of a lesson that the teacher has named.

    A link from release 22570c0 sets a chapter's questions as they were then, so the class's
    records decide between that meaning and today's.
    """
    today = {*questions_in(lesson, known)}
    released = {*questions_in((name for name in lesson if name not in ASKED), known)}
    released.update(*(released_questions(name) for name in lesson if name in ASKED))
    given = [set[str]().union(*script.links) for script in scripts if script.links]
    return min(today, released, key=lambda names: sum(len(names ^ theirs) for theirs in given))


def _main_homework(classes: Mapping[str, Sequence[Script]], decisions: Decisions) -> str | None:
    """Return the homework that is being marked. The commonest is assumed only by a clear lead."""
    names = sorted(classes, key=lambda name: (-len(classes[name]), name))
    if len(names) < 2:
        return names[0] if names else ""
    options = {
        name or IN_CLASS: f"{name or IN_CLASS}, from {len(classes[name]):,}" for name in names
    }
    has_clear_lead = len(classes[names[0]]) > 2 * len(classes[names[1]])
    question = "These files hold several homeworks. Which one are you marking?"
    assumed = next(iter(options)) if has_clear_lead else ""
    chosen = decisions.ask("homework", question, options, assumed)
    return {name or IN_CLASS: name for name in names}.get(chosen)


def _questions_set(scripts: Sequence[Script], decisions: Decisions) -> set[str]:
    """Return the questions that a homework set, in one link or in several.

    They are those of the commonest link, and any that half of the students were given. So one
    student's own link cannot change the total. The teacher is asked about the rest.
    """
    linked = [script.links for script in scripts if script.links]
    if not linked:  # the first release's records do not say what was set
        return {name for script in scripts for name in script.answers}
    links = Counter(link for theirs in linked for link in theirs)
    given = Counter(name for theirs in linked for name in set[str]().union(*theirs))
    questions = {name for name, count in given.items() if 2 * count >= len(linked)}
    most = max(links.values())
    questions.update(*(link for link, count in links.items() if count == most))
    for extra in sorted({tuple(one for one in link if one not in questions) for link in links}):
        if not extra:
            continue
        homework, count = scripts[0].homework or IN_CLASS, min(given[name] for name in extra)
        question = (
            f"Only {count:,} of {len(linked):,} students had a link to {few(extra)}. "
            f"Did you set that in “{homework}”?"
        )
        options = {"no": "No: leave it out", "yes": "Yes: count it for everyone"}
        if decisions.ask(f"{homework} sets {','.join(extra)}", question, options, "no") == "yes":
            questions.update(extra)
    return questions


def _unmarked(sender: Sender | None, homework: str, note: str) -> Total:
    return Total(
        name=sender.name if sender else "", course_id=sender.id if sender else "", student="",
        homework=homework, answered=0, right=0, marks=None, out_of=None, percent=None, note=note,
    )  # fmt: skip


def _total(script: Script, questions: set[str], policy: Policy, notes: Sequence[str]) -> Total:
    answers = [answer for name, answer in script.answers.items() if name in questions]
    marks = sum(map(policy.earned, answers))
    late = ["Late."] if script.is_late else []
    files = [f"{script.files} files."] if script.files > 1 else []
    return _unmarked(script.sender, script.homework, " ".join([*late, *files, *notes])) | {
        "student": script.student,
        "answered": len(answers),
        "right": sum(bool(answer.mark.correct) for answer in answers),
        "marks": marks,
        "out_of": len(questions),
        "percent": round(100 * marks / len(questions), 2),
    }


def _own_scripts(
    scripts: Sequence[Script], decisions: Decisions
) -> Iterator[tuple[Sender | None, Script | None, list[str]]]:
    """Yield each student's sender, their script or None while that is undecided, and notes.

    A sender may hand in several identifiers: on a shared computer, one student can pick up
    another's file beside their own.
    """
    by_sender: dict[Sender, list[Script]] = defaultdict(list)
    users: dict[str, list[str]] = defaultdict(list)
    for script in scripts:
        name = (script.sender.name or script.sender.id) if script.sender else script.student
        users[normal_form(script.student)].append(name)
        if script.sender:
            by_sender[script.sender].append(script)

    def sharing(script: Script) -> list[str]:
        names = users[normal_form(script.student)]
        return [f"The identifier {script.student} is shared by {few(names)}."] if names[1:] else []

    yield from ((None, script, sharing(script)) for script in scripts if not script.sender)
    for sender, theirs in by_sender.items():
        own = [script for script in theirs if not sharing(script)] or theirs
        chosen = own[0].student
        if len(own) > 1:
            options = {script.student: script.student for script in theirs}
            question = f"{sender.label} handed in answers as {few([*options])}. Which is theirs?"
            options[SEPARATE] = "They are separate students"
            key = f"identifier of {sender.label} in {theirs[0].homework or IN_CLASS}"
            chosen = decisions.ask(key, question, options)
        if chosen == SEPARATE:
            yield from ((None, script._replace(sender=None), []) for script in theirs)
        elif not chosen:
            yield sender, None, ["No mark until you say which of their identifiers counts."]
        else:
            script = next(one for one in theirs if one.student == chosen)
            others = few([one.student for one in theirs if one is not script])
            notes = [f"Also handed in answers as {others}. Only {chosen} is counted."]
            yield sender, script, (notes if others else []) + sharing(script)


def _notes_on_questions(script: Script, questions: set[str]) -> Iterator[str]:
    if extra := sorted({*script.answers} - questions):
        yield f"Not set, and so not counted: {few(extra)}."
    if script.links and (unseen := sorted(questions.difference(*script.links))):
        yield f"Counted, though their link did not set it: {few(unseen)}."


def add_up(
    book: Gradebook,
    policy: Policy,
    decisions: Decisions | None = None,
    lesson: Sequence[str] = (),
    homework: str | None = None,
) -> Totals:
    """Return a row for each student and homework, and ask `decisions` whatever is unclear.

    `homework` names the one that is being marked, and `lesson` what it set.
    """
    decisions = decisions or Decisions()
    classes: dict[str, list[Script]] = defaultdict(list)
    for script in book.scripts:
        classes[script.homework].append(script)
    is_chosen = homework is not None
    if homework is None:
        homework = _main_homework(classes, decisions)
        asked = decisions.asked.get("homework")
        is_chosen = asked is not None and asked["state"] == "settled"
    elif homework not in classes:
        raise InputError(
            f"No record is of the homework “{homework}”. There are: {few([*classes])}."
        )
    totals = Totals([], homework, [], [])

    def add(sender: Sender | None, row: Total, notes: Iterable[str]) -> None:
        totals.rows.append((sender, row))
        totals.problems.extend(f"{label_of(row)}: {note}" for note in notes)

    handed_in = {script.sender for script in book.scripts if script.homework == homework}
    for name, scripts in classes.items():
        named = _questions_of_lesson(lesson, book.known, scripts) if name == homework else None
        questions = named or _questions_set(scripts, decisions)
        for sender, own, notes in _own_scripts(scripts, decisions):
            if not own:
                add(sender, _unmarked(sender, name, " ".join(notes)), [])
                continue
            notes += _notes_on_questions(own, questions)
            if sender and homework is not None and sender not in handed_in:
                notes.append(f"Handed in “{name}”, and nothing for “{homework}”.")
            add(sender, _total(own, questions, policy, notes), notes)
            if name == homework or not is_chosen:
                counted = {key: one for key, one in own.answers.items() if key in questions}
                totals.scripts.append(own._replace(sender=sender, answers=counted))
    for sender in sorted(book.senders - {script.sender for script in book.scripts}):
        note = "Nothing that they handed in could be graded."
        add(sender, _unmarked(sender, homework or "", note), [note])
    totals.rows.sort(key=lambda row: (row[1]["homework"], normal_form(label_of(row[1]))))
    return totals


def label_of(total: Total) -> str:
    """Return what to call a total's student in a message."""
    return total["name"] or total["student"] or total["course_id"]
