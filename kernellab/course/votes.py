"""A vote in class: what the reveal says of each option, and the teacher's counts as a CSV."""

from collections.abc import Iterator
from typing import TypedDict

from kernellab.core.safeguards.errors import InputError
from kernellab.course.experiment import Experiment
from kernellab.course.presentation import OptionData
from kernellab.course.prose import Prose
from kernellab.course.scenario import Scenario
from kernellab.lab.exports.spreadsheet import write_csv
from kernellab.lab.jobs import Job

COLUMNS = ("time", "lesson", "question", "letter", "option", "right", "first_vote", "second_vote")


class JudgedOption(TypedDict):
    id: str
    correct: bool  # false for every option of a poll
    reply: Prose


class CountedVote(TypedDict):
    time: str
    title: str
    question: str
    options: list[OptionData]
    right: list[str]  # empty for a poll, and until the answer has been shown
    rounds: list[dict[str, int]]  # the first vote and the second, by option


def judge_options(scenario: Scenario, seed: int, step: str) -> Job[list[JudgedOption]]:
    """Return whether each option is right, and its reply. `step` is empty outside a chapter."""
    question = scenario.asked.get(step)
    if not question or not question.choices:
        raise InputError("A class can vote only on a question that has options.")
    experiment = Experiment(scenario, seed)
    yield from experiment.prepare_question(question)
    lines = question.key(experiment, {})
    yield from experiment.prepare_texts(*(line.reply for line in lines))
    return [
        {"id": name, "correct": line.correct, "reply": experiment.read(line.reply)}
        for name, line in zip(question.choices, lines, strict=True)
    ]


def _rows(vote: CountedVote) -> Iterator[list[object]]:
    for option in vote["options"]:
        name = option["id"]
        right = ("yes" if name in vote["right"] else "no") if vote["right"] else ""
        counts = [counts.get(name, 0) if counts else "" for counts in vote["rounds"]]
        asked = vote["time"], vote["title"], vote["question"]
        yield [*asked, option["letter"], option["text"], right, *counts]


def votes_csv(votes: list[CountedVote]) -> str:
    """Return one row for each option of each vote. A round that was not taken is left blank."""
    return write_csv(COLUMNS, (row for vote in votes for row in _rows(vote)))
