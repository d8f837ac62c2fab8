"""Numbered variants of each kind of problem, for a question bank or a printed quiz."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from kernellab.core.safeguards.errors import InputError
from kernellab.course.notation import Notation
from kernellab.homework.problems import KINDS, first_fair_seed, is_fair, make_problem, require_kind
from kernellab.homework.problems.base import Dice, Problem
from kernellab.homework.problems.notation import in_notation
from kernellab.lab.jobs import Job
from kernellab.lab.settings import check_value

MAX_VARIANTS = 500
MAX_TRIES = 20  # to find a variant that is new. A small kind runs out, and then repeats.


class Variant(NamedTuple):
    kind: str
    number: int  # from 1
    seed: int  # a practice link with this seed opens the same problem
    problem: Problem

    @property
    def name(self) -> str:
        return f"{self.problem.notation.words(KINDS[self.kind].title)}, variant {self.number:03}"


Bank = dict[str, list[Variant]]  # by kind


def _draw_unseen(kind: str, seeds: Iterator[int], seen: set[str]) -> tuple[int, Problem]:
    """Return the next seed whose statement is not in `seen`, if one comes soon, and its problem."""
    for _ in range(MAX_TRIES):
        problem = make_problem(kind, seed := next(seeds))
        if problem.statement not in seen:
            break
    return seed, problem


def _seeds(name: str) -> Iterator[int]:
    dice = Dice(name)
    return (dice.between(0, 999_999) for _ in count())


def _variants(kind: str, size: int, bank_seed: int) -> Iterator[Variant]:
    """Yield the variants. A second series replaces the unfair ones, so the others do not change."""
    usual, spare = (_seeds(f"{name} of {kind} {bank_seed}") for name in ("variants", "spares"))
    fair_spares = (first_fair_seed(kind, spare) for _ in count())
    drawn: set[str] = set()
    used: set[str] = set()
    for number in range(1, size + 1):
        seed, problem = _draw_unseen(kind, usual, drawn)
        is_spare_already = problem.statement in used and problem.statement not in drawn
        drawn.add(problem.statement)
        if is_spare_already or not is_fair(problem):
            seed, problem = _draw_unseen(kind, fair_spares, used)
        used.add(problem.statement)
        yield Variant(kind, number, seed, problem)


def make_bank(
    kinds: Sequence[str], size: int, seed: int = 0, notations: Mapping[str, Notation] = {}
) -> Job[Bank]:
    """Return `size` variants of each of these kinds, or of every kind if none is named.

    A variant does not depend on what else is in the bank.
    """
    if not 1 <= size <= MAX_VARIANTS:
        raise InputError(f"The number of variants must be from 1 to {MAX_VARIANTS}.", "variants")
    seed = check_value("seed", seed)
    bank: Bank = {kind: [] for kind in kinds or KINDS if require_kind(kind)}
    for done, kind in enumerate(bank):
        for variant in _variants(kind, size, seed):
            problem = in_notation(variant.problem, notations.get(kind, Notation()))
            bank[kind].append(variant._replace(problem=problem))
            yield {"stage": "Making problems", "share": done / len(bank)}
    return bank
