"""What a generated problem is, and the random numbers that it is made from."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from kernellab.course.notation import OUR_NOTATION, Notation
from kernellab.homework.problems.algebra import Exact, Vector
from kernellab.lab.wire import Settings

T = TypeVar("T")
Answer = Exact | float | str  # a number, or the id of an option

MIN_ANSWER = 0.1  # in size, so that two decimal places say something about it


class Dice:
    """Random whole numbers, the same for a given name on every machine and in every release."""

    def __init__(self, name: str) -> None:
        self._name, self._thrown = name, 0

    def between(self, low: int, high: int) -> int:
        self._thrown += 1
        digest = hashlib.sha256(f"{self._name} {self._thrown}".encode()).digest()
        return low + int.from_bytes(digest[:8], "big") % (high - low + 1)

    def pick(self, *choices: T) -> T:
        return choices[self.between(0, len(choices) - 1)]

    def point(self, reach: int = 3) -> Vector:
        return self.between(-reach, reach), self.between(-reach, reach)

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.between(0, 2**62))


class UnsuitableNumbers(Exception):
    """The numbers drawn would make a poor problem. `make_problem` then draws again."""


def assume(condition: object) -> None:
    """Reject the numbers that have been drawn, unless the condition is true."""
    if not condition:
        raise UnsuitableNumbers


class Dot(NamedTuple):
    """A point of a problem, with its class and the name that is printed beside it."""

    at: Vector
    y: int  # its class, or 0 if it has none
    name: str = ""


class Diagram(NamedTuple):
    """Points on squared paper. With w and b, also the decision boundary and the margin."""

    dots: Sequence[Dot]
    w: Vector = ()
    b: Exact = 0


class Problem(NamedTuple):
    """One problem with its numbers filled in. Its texts are written as a chapter's prose is."""

    statement: str
    convention: str
    solution: str
    answer: Answer
    lab: Settings = {}  # noqa: RUF012 (the same points and model, as settings of the lab)
    look: str = ""  # where to find the answer there, in plain text; empty if the lab cannot show it
    slips: Mapping[str, Answer] = {}  # by id, the answer of each slip that can be made here
    options: Mapping[str, str] = {}  # by id, if the problem is a choice
    diagram: Diagram | None = None
    view: Mapping[str, object] = {}  # changes to `lab` that bring the answer into sight
    notation: Notation = OUR_NOTATION  # its texts are in this, and so must a reply to a slip be


class Kind(NamedTuple):
    title: str
    chapter: str  # the id of the chapter that teaches it
    make: Callable[[Dice], Problem]


def lab_with(dots: Sequence[Dot], **settings: object) -> Settings:
    """Return the settings of a lab that holds only these points, numbered in order from 1."""
    edits = (f"{k}:{float(x):.15g},{float(z):.15g},{y}" for k, ((x, z), y, _) in enumerate(dots, 1))
    return {"dataset": "blank", "edits": ";".join(edits), **settings}
