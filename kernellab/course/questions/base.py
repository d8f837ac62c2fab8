"""What a kind of question must say: how it is read, what decides it, and how it is marked."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self, TypeVar

from kernellab.course.fields import Fields
from kernellab.course.results import Quantity, Results

BASE = "base"  # the case that every scenario has: its own settings
T = TypeVar("T")


def lettered(options: Iterable[T]) -> list[tuple[str, T]]:
    """Return each option with its letter. Wherever they are shown, A is the first in the file."""
    return [(chr(ord("A") + k), option) for k, option in enumerate(options)]


class Verdict(NamedTuple):
    correct: bool | None  # None when the scenario names no right answer
    given: str
    expected: str
    reply: str  # as the author wrote it, with its placeholders still to fill


class KeyLine(NamedTuple):
    """One answer in the teacher's key, with the reply to it."""

    text: str
    reply: str = ""
    correct: bool = False


@dataclass(frozen=True)
class Question(ABC):
    text: str

    answer_field = "answer"  # of an answer record
    is_written = False  # whether the answer is in the student's own words, for a teacher to read

    @classmethod
    @abstractmethod
    def read(cls, text: str, fields: Fields, cases: Collection[str]) -> Self:
        """Read the question from its table in a scenario file."""

    @abstractmethod
    def meaning(self) -> object:
        """All that decides the right answer, as plain data, with none of the wording."""

    @abstractmethod
    def expected(self, results: Results) -> str:
        """The right answer, in words."""

    @abstractmethod
    def judge(self, results: Results, answer: Any, sketch: Any) -> Verdict: ...

    @abstractmethod
    def key(self, results: Results, labels: Mapping[str, str]) -> list[KeyLine]:
        """The lines of the teacher's key. `labels` has the label of each case."""

    def claims(self, results: Results) -> dict[str, bool]:
        """What must be true for the question to be fair, and whether each is."""
        return {}

    @property
    def is_poll(self) -> bool:
        """Whether there is no right answer."""
        return False

    @property
    def caveat(self) -> str:
        """What `check` says of the question if its answer rests on the author's word."""
        return ""

    @property
    def model_reply(self) -> str:
        """What is shown whatever the answer was, and to a class that gave none."""
        return ""

    @property
    def quantities(self) -> Sequence[Quantity]:
        """The measured values that decide the answer."""
        return ()

    @property
    def cases(self) -> list[str]:
        """The cases that must be run to judge an answer."""
        return sorted({case for case, _ in self.quantities} | {BASE, self.sketched_case} - {""})

    @property
    def choices(self) -> dict[str, str]:
        """The answers to pick from, by id."""
        return {}

    @property
    def unit(self) -> str | None:
        """The unit of a typed answer, or None if the answer is not typed."""
        return None

    @property
    def sketched_case(self) -> str:
        """The case whose boundary the student draws, if any."""
        return ""

    @property
    def exercise(self) -> str:
        """The exercise whose page takes the place of the lab, if any."""
        return ""

    @property
    def answered_by(self) -> str:
        """The one case whose picture shows the answer, if there is one."""
        return self.sketched_case

    def heading(self, verdict: Verdict) -> str:
        """What the student reads first. In a reveal to a class, `verdict.given` is empty."""
        if not verdict.given:
            return f"The answer: {verdict.expected}" if verdict.expected else "Here is what happens"
        if verdict.correct is None:
            return f"You said: {verdict.given}"
        if verdict.correct:
            return f"✓ Right: {verdict.expected}"
        return f"✗ You said: {verdict.given}. The answer: {verdict.expected}"
