"""A student's sketch, with a key by which it joins the others that were drawn on the same data."""

import hashlib
from typing import Any, NamedTuple

from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.course.strokes import read_sketch
from kernellab.lab.runs import Trained
from kernellab.lab.session import Outcome


class StudentSketch(NamedTuple):
    data_key: bytes  # not the seed: a fixed dataset is the same on every seed
    strokes: list[Array]


def sketched_on(run: Outcome, sketch: Any) -> StudentSketch | None:
    """Return the sketch, if there is one that can be drawn."""
    try:
        strokes = read_sketch(sketch)
    except InputError:
        return None  # beside a choice a sketch is not marked, so a damaged one costs no mark
    if not (strokes and isinstance(run, Trained) and run.points.in_sight):
        return None
    data = run.points.data
    return StudentSketch(hashlib.sha256(data.X.tobytes() + data.y.tobytes()).digest(), strokes)
