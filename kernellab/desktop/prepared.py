"""Replies worked out when the site is built, so that a first visit can begin before Python arrives.

They come through the worker's own bridge. web/src/worker/prepared.js reads them.
"""

import base64
import gzip
import json
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from kernellab.bridge.worker import Bridge
from kernellab.course.figure_index import FIGURES
from kernellab.course.scenario import Scenario, read_scenario
from kernellab.lab.settings import DEFAULTS, differences
from kernellab.lab.wire import Numbers, Settings, as_json

# A field only tints pixels and places contours, and its last bits do not compress.
FIELD_BITS, FIELD_NODES = 11, 2000
MAX_POINTS = 400  # a teacher's own opening scenario must not make the build slow

Request = dict[str, Any]


def _request(kind: str, settings: Settings) -> Request:
    changed = differences({key: settings[key] for key in DEFAULTS}, DEFAULTS)
    for_json = {key: "inf" if value == math.inf else value for key, value in changed.items()}
    return {"type": kind, "settings": for_json} | ({"dragging": False} if kind == "update" else {})


def _scenario_requests(scenario: Scenario) -> Iterator[Request]:
    """Yield a request for the reveal of each option, and for the lab at every step."""
    own = {"source": scenario.source, "seed": scenario.settings["seed"], "sketch": []}
    for option in scenario.questions[0].choices:
        yield {"type": "scenario.reveal", **own, "answer": option}
    shown = [(scenario.opening_case, {}), *((step.case, step.changes) for step in scenario.steps)]
    for name, changes in shown:
        if not (case := scenario.cases[name]).remove:
            yield _request("update", scenario.settings | case.changes | changes)


def _chapter_requests(chapter: Scenario) -> Iterator[Request]:
    """Yield a request for each step's text, its reply to each option, and its figures."""
    own = {"source": chapter.source, "seed": chapter.settings["seed"], "sketch": []}
    for step in chapter.chapter:
        request = {"type": "chapter.step", **own, "step": step.id}
        yield request | {"answered": False}
        for option in step.question.choices if step.question else ():
            yield request | {"answered": True, "answer": option}
        for scene in step.scene, step.revealed:
            if scene.figure:
                settings = scene.settings(chapter.settings, chapter.cases)
                defaults = FIGURES[scene.figure].defaults
                yield _request("figure.draw", settings) | {
                    "name": scene.figure,
                    "own": {key: settings.get(key, value) for key, value in defaults.items()},
                    "show": scene.show,
                    "controls": scene.controls,
                    "moves": [],
                    "notation": chapter.notation.table,
                }


def _rounded(values: Numbers) -> Numbers:
    fraction, power = np.frexp(values)
    return np.ldexp(np.round(fraction * 2**FIELD_BITS), power - FIELD_BITS).astype(values.dtype)


def _as_json(value: Any, arrays: dict[tuple[str, str], int]) -> Any:
    """Return the value in a form that JSON can hold. Each array goes into `arrays`, once."""

    def write(array: Numbers) -> dict[str, Any]:
        if array.dtype.kind == "f" and array.size > FIELD_NODES:
            array = _rounded(array)
        # All the first bytes, then all the second: neighbours then look alike to gzip.
        planes = array.reshape(-1, 1).view(np.uint8).T.tobytes()
        stored = array.dtype.name, base64.b64encode(planes).decode()
        return {"$array": arrays.setdefault(stored, len(arrays))}

    return as_json(value, write)


def _compressed(contents: dict[str, Any]) -> bytes:
    return gzip.compress(json.dumps(contents, separators=(",", ":")).encode(), mtime=0)


def packed(value: object) -> bytes:
    """Return a file from which the page reads this value, as if the worker had sent it."""
    arrays: dict[tuple[str, str], int] = {}
    return _compressed({"value": _as_json(value, arrays), "arrays": [*arrays]})


@lru_cache(maxsize=4)
def _prepare(*sources: str) -> bytes:
    bridge, replies = Bridge(), dict[str, Any]()
    arrays: dict[tuple[str, str], int] = {}
    for scenario in (read_scenario(source.encode()) for source in sources):
        for request in (_chapter_requests if scenario.chapter else _scenario_requests)(scenario):
            bridge.start("", message := json.dumps(request))
            if "result" in (reply := bridge.advance("", math.inf)):
                replies[message] = _as_json(reply["result"], arrays)
    return _compressed({"replies": [*replies.items()], "arrays": [*arrays]})


def prepare(scenarios: Sequence[Scenario]) -> bytes:
    """Return the file of replies for the opening scenario and for the first chapter."""
    firsts = [
        [one for one in scenarios if bool(one.chapter) == is_chapter][:1]
        for is_chapter in (False, True)
    ]
    small = [one for first in firsts for one in first if one.settings["n"] <= MAX_POINTS]
    return _prepare(*(one.source for one in small))
