"""A class's mistakes, ranked across its questions, and the steps that most need teaching again."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from kernellab.homework.grading.mistakes import Mistake
from kernellab.homework.grading.records import Asked
from kernellab.homework.grading.report.tallies import Response, Tally
from kernellab.homework.grading.report.teaching import Step, step_for, step_for_problem
from kernellab.homework.problems import KINDS

MAX_STEPS = 5  # in a lesson to teach again
MIN_SHARE = 0.1  # of the class, for any step but the first to be in that lesson


class Occurrence(NamedTuple):
    """One mistake in one question."""

    tally: Tally
    responses: list[Response]
    step: Step


class Misconception(NamedTuple):
    name: str
    students: int  # each counted once, however often they made it
    out_of: int  # the students who answered a question in which it was made
    certain: int
    occurrences: list[Occurrence]  # the commonest first


class WeakStep(NamedTuple):
    step: Step
    students: int  # who gave a wrong answer that it teaches
    questions: list[Asked]


def count_students(responses: Iterable[Response]) -> int:
    return len({one.script.person for one in responses})


def _occurrences(tally: Tally) -> Iterator[tuple[str, Occurrence]]:
    """Yield each mistake's name, with where it was made. The unknown ones have the name ""."""
    made: dict[str, list[Response]] = defaultdict(list)
    slips: dict[str, str] = {}
    for one in tally.responses:
        mistakes = one.answer.mistakes or [Mistake("")] * one.is_wrong
        for name, slip in dict(mistakes).items():
            made[name].append(one)
            slips.setdefault(name, slip)
    for name, responses in made.items():
        yield name, Occurrence(tally, responses, step_for(tally.asked, slips[name]))


def _misconception(name: str, occurrences: list[Occurrence]) -> Misconception:
    made = [one for found in occurrences for one in found.responses]
    return Misconception(
        name,
        count_students(made),
        count_students(one for found in occurrences for one in found.tally.responses),
        count_students(one for one in made if one.is_confidently_wrong),
        sorted(occurrences, key=lambda found: -len(found.responses)),
    )


class Findings:
    """What a class got wrong."""

    def __init__(self, tallies: Sequence[Tally]) -> None:
        named: dict[str, list[Occurrence]] = defaultdict(list)
        for tally in tallies:
            for name, occurrence in _occurrences(tally):
                named[name].append(occurrence)
        self.tallies = tallies
        self.students = count_students(one for tally in tallies for one in tally.responses)
        self.unknown = sorted(named.pop("", []), key=lambda found: -len(found.responses))
        self.misconceptions = sorted(
            (_misconception(name, found) for name, found in named.items()),
            key=lambda one: (-one.students, -one.certain, one.name),
        )
        self.weak_steps = self._weak_steps()

    def _weak_steps(self) -> list[WeakStep]:
        """Return the steps behind the most students' wrong answers, known mistakes or not."""
        by_step: dict[Step, list[Occurrence]] = defaultdict(list)
        for one in self.misconceptions:  # wherever it was made, it is taught again in one place
            by_step[one.occurrences[0].step] += one.occurrences
        for found in self.unknown:
            by_step[found.step].append(found)
        steps = [
            WeakStep(
                step,
                count_students(one for found in some for one in found.responses),
                [found.tally.asked for found in some],
            )
            for step, some in by_step.items()
        ]
        steps.sort(key=lambda one: (-one.students, one.step))
        common = [one for one in steps if one.students >= MIN_SHARE * self.students]
        return common[:MAX_STEPS] or steps[:1]

    def kinds_to_practise(self) -> list[str]:
        """Return the kinds of calculation that go with the weak steps, in the course's order.

        Those are the kinds that the steps teach, and any other that often went wrong. If there
        are none, they are the kinds of the same chapters.
        """
        steps = {one.step for one in self.weak_steps}
        missed = {asked.calculation for one in self.weak_steps for asked in one.questions}
        for tally in self.tallies:
            if len(tally.responses) - tally.right >= MIN_SHARE * self.students:
                missed.add(tally.asked.calculation)
        chapters = {step.scenario for step in steps}
        closest = [kind for kind in KINDS if kind in missed or step_for_problem(kind) in steps]
        return closest or [kind for kind in KINDS if KINDS[kind].chapter in chapters]
