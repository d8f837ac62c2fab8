"""Whether a kernel builds feature coordinates on its way to a value, found by watching it work."""

import tracemalloc
from typing import Any

import numpy as np

from kernellab.core.kernels import Kernel
from kernellab.core.support.arrays import Array
from kernellab.core.syntax import MAX_NESTING
from kernellab.lab.runs import Trained

BATCH = 1024  # points: enough that Python's own objects do not count beside the arrays


def _largest_array(kernel: Kernel, X: Array) -> int:
    """Return the size of the largest array made for one kernel value. `np.asarray` escapes it."""
    sizes = [0]

    class Watched(np.ndarray[Any, Any]):
        """Notes the size of every array that is made from it."""

        def __array_finalize__(self, source: Any) -> None:
            sizes.append(self.size)

        def __array_function__(self, *call: Any) -> Any:
            result = super().__array_function__(*call)
            return result.view(Watched) if isinstance(result, np.ndarray) else result

    def features(self: Any, X: Any) -> Any:
        return type(kernel).features(self, X).view(Watched)

    watching: Any = object.__new__(type("Watching", (type(kernel),), {"features": features}))
    vars(watching).update(vars(kernel))
    watching.values(X[:1].view(Watched), X[-1:].view(Watched))
    return max(sizes)


def _numbers_held(kernel: Kernel, X: Array) -> int:
    """Return the kernel's peak memory, in numbers per point. It misses nothing, but is rough."""
    batch, was_tracing = np.resize(X, (BATCH, X.shape[1])), tracemalloc.is_tracing()
    tracemalloc.start()
    try:
        tracemalloc.reset_peak()
        before = tracemalloc.get_traced_memory()[0]
        kernel.values(batch, X[:1])
        return (tracemalloc.get_traced_memory()[1] - before) // (BATCH * X.itemsize)
    finally:
        if not was_tracing:
            tracemalloc.stop()


def features_computed(trained: Trained[Any]) -> int:
    """Learners ask only for kernel values, so coordinates can only be built inside the kernel.

    Between one point and another, a kernel that uses the trick makes no array with more numbers
    than a point has inputs. One that does has lifted the point, and must do so for all n.
    """
    kernel, X = trained.kernel, trained.points.X
    n, inputs = X.shape
    if (largest := _largest_array(kernel, X)) > inputs:
        return n * largest
    # A formula may hold two unfinished terms at each level of brackets, and lift nothing.
    held = _numbers_held(kernel, X)
    return n * held if held > 2 * MAX_NESTING * inputs else 0
