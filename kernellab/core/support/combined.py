"""What the kernels that are made of other kernels have in common."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from numpy.typing import ArrayLike

from kernellab.core.support.arrays import Array
from kernellab.core.support.contract import Kernel
from kernellab.core.support.given import as_kernel

PARTS = ("kernel", "k1", "k2")


class Combined(Kernel):
    """Its parts may be given as functions. Its inputs must suit every one of them."""

    def __post_init__(self) -> None:
        for name in vars(self).keys() & PARTS:
            object.__setattr__(self, name, as_kernel(getattr(self, name)))

    @property
    def parts(self) -> list[Kernel]:
        return [getattr(self, name) for name in PARTS if hasattr(self, name)]

    def inputs(self, X: ArrayLike, name: str = "X") -> Array:
        first, *others = self.parts
        points = first.inputs(X, name)
        for part in others:
            part.inputs(points, name)
        return points


@dataclass(frozen=True, repr=False)
class Pair(Combined):
    k1: Kernel
    k2: Kernel

    def dimension_from(self, rule: Callable[[list[float]], float], p: int) -> int | float:
        """An exact dimension can be too large for a float, so infinity is kept out of the rule."""
        dimensions = [part.feature_dimension(p) for part in self.parts]
        return math.inf if math.inf in dimensions else rule(dimensions)


def in_brackets(kernel: Kernel, *kinds: type[Kernel]) -> str:
    """The kernel's repr, in brackets if it is of one of these kinds."""
    return f"({kernel!r})" if isinstance(kernel, kinds) else repr(kernel)
