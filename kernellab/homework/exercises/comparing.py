"""Checks a function against the right answer, and names the slips behind a wrong one."""

import io
import random
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import Any

import numpy as np

from kernellab.homework.exercises.checking import Case, Check, Failed, Program, Values

Slips = Collection[str]


def cloud(seed: int, rows: int, columns: int = 2) -> Values:
    """Return points with two decimals, which are the same on every machine."""
    draw = random.Random(seed).random
    return np.array([[round(4 * draw() - 2, 2) for _ in range(columns)] for _ in range(rows)])


def table(*rows: Any) -> Values:
    return np.array(rows, dtype=float)


def by_slip(slips: Slips, variants: Mapping[str, Any], usual: Any) -> Any:
    """Return the variant of the first of the slips that has one, or else `usual`."""
    return next((variants[name] for name in slips if name in variants), usual)


def agree(ours: Values, theirs: Values) -> bool:
    """Return whether they are equal up to rounding, even that of single precision."""
    if ours.shape != theirs.shape:
        return False
    size = np.abs(ours[np.isfinite(ours)]).max(initial=1e-3)
    return bool(np.allclose(theirs, ours, rtol=1e-5, atol=1e-6 * size, equal_nan=True))


@dataclass(frozen=True)
class Given:
    """A kernel that a student's function is handed: RBF, or with no γ the dot product.

    It takes two tables of points and gives their matrix. A single point may stand for either.
    """

    gamma: float = 0

    def __call__(self, X: Any, Z: Any) -> Any:
        A, B = np.atleast_2d(X), np.atleast_2d(Z)
        K = np.exp(-self.gamma * ((A[:, None] - B) ** 2).sum(axis=2)) if self.gamma else A @ B.T
        return K.reshape(np.shape(X)[:-1] + np.shape(Z)[:-1])[()]

    def __repr__(self) -> str:
        return f"RBF with γ = {self.gamma}" if self.gamma else "the dot product"


@dataclass(frozen=True)
class Answers:
    """`worked(slips, **case)` is what a function with those slips returns. With none it is right.

    Answers go through `normalise` before they are compared, for a task with many right ones.
    """

    worked: Callable[..., Values]
    slips: dict[str, str]  # what to say of each
    cases: dict[str, list[Case]]  # under the name of their check, the smallest first
    shape: str  # of a right answer, in words
    normalise: Callable[[Values], Values] = np.asarray
    labels: tuple[str, str] = ("Right", "Yours")

    def checks(self) -> dict[str, Check]:
        return {name: partial(self._check, cases) for name, cases in self.cases.items()}

    def _expected(self, slips: Slips, case: Case) -> Values:
        return self.normalise(self.worked(slips, **case))

    def _check(self, cases: list[Case], program: Program) -> None:
        for case in cases:
            returned = program(**case)
            right, theirs = self._expected((), case), self.normalise(returned)
            if not agree(right, theirs):
                slips = self._known_slips(program)
                text = " Also: ".join(self.slips[name] for name in slips)
                seen = dict(zip(self.labels, (right, theirs), strict=True))
                failure = Failed(text or self._describe_difference(right, returned), case, seen)
                failure.finding["slips"] = [*slips]
                raise failure

    def _results(self, program: Program) -> Iterator[tuple[Case, Values]]:
        for case in (case for cases in self.cases.values() for case in cases):
            with suppress(Failed):
                yield case, self.normalise(program(**case))

    def _known_slips(self, program: Program) -> Slips:
        """Return one slip, or else two, that would give the program's results in every case."""
        with redirect_stdout(io.StringIO()):
            results = list(self._results(program))
        for slips in (*combinations(self.slips, 1), *combinations(self.slips, 2)):
            with suppress(np.linalg.LinAlgError):
                if all(agree(self._expected(slips, case), theirs) for case, theirs in results):
                    return slips
        return ()

    def _describe_difference(self, right: Values, returned: Values) -> str:
        theirs, transposed = self.normalise(returned), self.normalise(returned.T)
        if theirs.shape != right.shape == transposed.shape or agree(right, transposed):
            return f"It looks transposed: its shape is {returned.shape}. It must have {self.shape}."
        if theirs.shape != right.shape:
            found = f"the shape {returned.shape}" if returned.shape else "a single number"
            return f"Your function returned {found}. The answer must have {self.shape}."
        if not np.isfinite(theirs).all():
            return "It holds NaN or infinity. Look for a division by 0, or a root of a negative."
        if not theirs.any():
            return "Every number in your answer is 0."
        factor = (theirs * right).sum() / (right * right).sum()
        if np.count_nonzero(right) > 2 and agree(factor * right, theirs):
            return f"In this case, every number is {factor:.4g} times what it should be."
        at = np.unravel_index(np.abs(theirs - right).argmax(), right.shape)
        worst = f"{[*map(int, at)]}, which should be {right[at]:.7g} and is {theirs[at]:.7g}"
        return f"The shape is right, but not the numbers. The largest error is at {worst}."


def regression_cases(parameter: str, second_title: str) -> dict[str, list[Case]]:
    """Return the cases for a function of X, y, Z, a kernel and λ, which it calls `parameter`."""
    small = {"X": table([1, 0], [1, 1]), "y": table(2, 3), "Z": table([1, 0], [0, 1], [2, 2])}
    return {
        "A small case": [small | {"kernel": Given(), parameter: 2.0}],
        second_title: [small | {"kernel": Given(0.5), parameter: value} for value in (1.0, 0.1)],
        "Any number of points and inputs": [
            {
                "X": cloud(n, n, p),
                "y": cloud(20 + n, n, 1)[:, 0],
                "Z": cloud(40 + m, m, p),
                "kernel": Given(0.8),
                parameter: 0.3,
            }
            for n, m, p in ((3, 1, 1), (4, 4, 2), (15, 9, 3))
        ],
    }
