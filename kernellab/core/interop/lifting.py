"""What `lift` needs of a model that is not simply one of kernellab's with its own points."""

from collections.abc import Callable
from typing import Any

import numpy as np

from kernellab.core.interop.adapter import adapt, pair_position, require_machine
from kernellab.core.support.arrays import Array
from kernellab.core.views.planes import Plane, plane_of_model

AFTER_STEPS = "The inputs are those after the pipeline's steps."


def for_lift(
    model: Any, X: Any, y: Any, pair: object
) -> tuple[Plane, bool, Callable[[Any], Array], str]:
    """The plane, whether it has a margin, the steps to its inputs, and what to add to the note."""
    adapted = adapt(model, X, y)
    machine, Z, classes = require_machine(adapted, "feature space"), adapted.Z, adapted.y
    assert Z is not None
    if len(getattr(machine, "pairs_", ())) > 1:
        position = pair_position(machine, pair)
        first, second = machine.pairs_[position]
        rows = slice(None) if first is None else (classes == first) | (classes == second)
        machine, Z, classes = machine.estimators_[position], Z[rows], classes[rows]
    strata = classes if hasattr(machine, "classes_") else np.ones(len(Z))
    plane = plane_of_model(machine)
    plane = plane._replace(X=Z, classes=strata, values=plane.f(Z))
    note = " The points are the support vectors alone." * (adapted.rows == "support")
    note += f" {AFTER_STEPS}" * bool(adapted.parts.steps)
    return plane, hasattr(machine, "margin_"), adapted.parts.transform, note
