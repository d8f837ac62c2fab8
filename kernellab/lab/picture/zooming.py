"""The model redrawn for the part of the input space that a zoomed picture shows."""

import math
from typing import TypedDict

from kernellab.core.safeguards.errors import InputError
from kernellab.lab.jobs import Job
from kernellab.lab.picture.rasters import Field, describe_run, field_box
from kernellab.lab.picture.snapshot import field_size, has_field
from kernellab.lab.session import Session, insist, train
from kernellab.lab.settings import run_key
from kernellab.lab.wire import Box, Settings


class CloseUp(TypedDict):
    field: Field | None


def magnified(box: Box, centre: tuple[float, float], scale: float) -> Box:
    (left, right, bottom, top), (x, y) = box, centre
    if not (0 < scale < math.inf and math.isfinite(x + y)):
        raise InputError("A zoom needs a finite centre and a positive scale.")
    dx, dy = (right - left) / scale / 2, (top - bottom) / scale / 2
    return x - dx, x + dx, y - dy, y + dy


def close_up(
    session: Session,
    settings: Settings,
    centre: tuple[float, float],
    scale: float,
    dragging: bool = False,
    pinned: bool = False,
) -> Job[CloseUp]:
    """A pinned model is remembered apart, or each pan would train both models again."""
    if pinned:
        key = run_key(settings)
        trained = insist((yield from session.remember("pinned", key, lambda: train(settings))))
    else:
        trained = insist((yield from session.attempt(settings, dragging)))
    if not has_field(trained):
        return {"field": None}
    box, size = magnified(field_box(trained.points), centre, scale), field_size(trained, dragging)
    return {"field": (yield from describe_run(trained, size, box))}
