"""How a class answered each question."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from kernellab.homework.grading.gradebook import Script
from kernellab.homework.grading.records import Asked, GradedAnswer


class Response(NamedTuple):
    script: Script
    answer: GradedAnswer

    @property
    def is_wrong(self) -> bool:
        return self.answer.mark.correct is False

    @property
    def is_confidently_wrong(self) -> bool:
        return self.is_wrong and self.answer.mark.confidence == "high"


class Bar(NamedTuple):
    label: str
    answers: int
    right: int
    certain: int = 0  # of the wrong answers, those that were given as "Certain"


class Tally(NamedTuple):
    asked: Asked
    responses: list[Response]
    bars: list[Bar]

    @property
    def right(self) -> int:
        return sum(bar.right for bar in self.bars)


def _label(answer: GradedAnswer) -> str:
    """Return the bar for an answer that is not an option. It never quotes what was typed."""
    if answer.mark.correct is None:
        return "Answered"
    if answer.mark.correct:
        return "Passed every check" if answer.asked.is_code else "Right"
    if answer.mistakes:
        return answer.mark.mistake
    if answer.failed_check:
        return f"No known mistake, but fails the check “{answer.failed_check}”"
    return "Not close to the boundary" if answer.sketch else "Wrong, with no known mistake"


def _tally(responses: list[Response]) -> Tally:
    version = Counter(one.answer.asked.version for one in responses).most_common(1)[0][0]
    wording = next(one.answer.asked for one in responses if one.answer.asked.version == version)
    groups: dict[str, list[Response]] = {option: [] for option in wording.choices}
    for one in responses:
        groups.setdefault(one.answer.option or _label(one.answer), []).append(one)
    bars = [
        Bar(
            wording.choices.get(key, key),
            len(group),
            sum(bool(one.answer.mark.correct) for one in group),
            sum(one.is_confidently_wrong for one in group),
        )
        for key, group in groups.items()
    ]
    if not wording.choices:
        bars.sort(key=lambda bar: (not bar.right, -bar.answers, bar.label))
    return Tally(wording, responses, bars)


def tally_answers(scripts: Iterable[Script]) -> list[Tally]:
    """Return a tally for each question. Reworded copies share one, in the commonest wording."""
    questions: dict[tuple[str, str], list[Response]] = defaultdict(list)
    for script in scripts:
        for answer in script.answers.values():
            questions[answer.asked.name, answer.asked.identity].append(Response(script, answer))
    return [_tally(responses) for responses in questions.values()]
