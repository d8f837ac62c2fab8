"""Whether a kernel builds feature coordinates on its way to a value, found by watching it work."""

from typing import Any

import numpy as np

from kernellab.lab.runs import Trained


def features_computed(trained: Trained[Any]) -> int:
    """Learners ask only for kernel values, so coordinates can only be built inside the kernel.

    Between one point and another, a kernel that uses the trick never holds more numbers at once
    than a point has inputs. One that does has lifted the point, and must do so for all n.
    """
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

    kernel, X = trained.kernel, trained.points.X
    watching: Any = object.__new__(type("Watching", (type(kernel),), {"features": features}))
    vars(watching).update(vars(kernel))
    watching.values(X[:1].view(Watched), X[-1:].view(Watched))
    return max(sizes) * len(X) if max(sizes) > X.shape[1] else 0
