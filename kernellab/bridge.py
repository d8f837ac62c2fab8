"""The worker's one door into Python: a plain message in, a plain reply out.

A message is `{"type": ..., ...}`. `start` queues it on a channel, in place of whatever that channel
was doing. `advance` works on it for a moment and returns one of `{"progress": ...}`,
`{"result": ...}`, `{"error": a message for the user}` or `{"fault": a traceback}`.

Most handlers import what they need, so that the first picture does not wait for all of it.
"""

import json
import time
import traceback
from collections.abc import Sequence
from typing import Any

import numpy as np

from kernellab.lab.jobs import Data, Job, finish
from kernellab.lab.points import load_points
from kernellab.lab.session import Session
from kernellab.lab.settings import Settings, complete, fingerprint
from kernellab.lab.snapshot import snapshot


class Bridge:
    def __init__(self) -> None:
        self._session = Session()
        self._jobs: dict[str, Job[Data]] = {}
        # What is slow to make and asked about many times, each with the key that it was made for.
        self._trace: tuple[Any, Any] = (None, None)
        self._table: tuple[Any, Any] = (None, None)

    def start(self, channel: str, message: str, files: Sequence[Any] = ()) -> None:
        """`files` are buffers with the contents of the files that the message names."""
        self._jobs[channel] = self._answer(json.loads(message), [bytes(file) for file in files])

    def cancel(self, channel: str) -> None:
        self._jobs.pop(channel, None)

    def advance(self, channel: str, seconds: float) -> Data:
        job, deadline, progress = self._jobs.pop(channel), time.perf_counter() + seconds, None
        try:
            with np.errstate(all="ignore"):
                while time.perf_counter() < deadline:
                    progress = next(job) or progress
        except StopIteration as stop:
            return {"result": stop.value}
        except ValueError as error:
            return {"error": str(error)}
        except MemoryError:
            return {"error": "There is not enough memory for this. Try something smaller."}
        except Exception:
            return {"fault": traceback.format_exc()}
        self._jobs[channel] = job
        return {"progress": progress}

    def rehearse(self, seed: int) -> None:
        """One small update whose result is thrown away."""
        kernel = "rbf" if seed % 4 < 3 else "poly"
        finish(snapshot(Session(), complete({"kernel": kernel, "seed": 10**9 + seed})))

    def _answer(self, message: Data, files: list[bytes]) -> Job[Data]:
        group, _, action = message["type"].partition(".")
        settings = complete(message.get("settings", {}))
        match group:
            case "update":
                dragging = message.get("dragging", False)
                return (yield from snapshot(self._session, settings, dragging))
            case "tab":
                return (yield from self._tab(action, settings, message))
            case "scenario":
                from kernellab.lab.lessons.requests import answer

                return (yield from answer(action, message, files))
            case "table":
                from kernellab.lab.importing import propose
                from kernellab.lab.tables import read_table

                if self._table[0] != files[0]:
                    self._table = files[0], read_table(files[0])
                return propose(self._table[1], message["choice"])
            case "export":
                from kernellab.lab.exports import EXPORTS

                return {"text": EXPORTS[action]((yield from self._session.train(settings)))}
        raise KeyError(message["type"])

    def _tab(self, name: str, settings: Settings, message: Data) -> Job[Data]:
        from kernellab.lab.tabs import cost, matrix, search, trace, trick, why

        if name == "search":
            return (yield from search.search(settings, load_points(settings)))
        if name in ("cost", "race"):
            n, inputs = max(1, len(load_points(settings).ids)), settings["inputs"]
            if name == "cost":
                return cost.cost(n, inputs, settings["coef0"])
            return (yield from cost.race(n, inputs, settings["degree"], settings["coef0"]))
        trained = yield from self._session.train(settings)
        match name:
            case "trick":
                return trick.trick(trained, message["ids"], message["series"], message["terms"])
            case "why":
                return why.why(trained, message["spot"])
            case "matrix":
                return matrix.matrix(trained)
            case "trace" | "frame":
                key = fingerprint(settings, "data", "model")
                if self._trace[0] != key:
                    recording = trace.Trace(trained)
                    yield from recording.record()
                    self._trace = key, recording
                if name == "trace":
                    return self._trace[1].describe()
                return (yield from self._trace[1].frame(message["frame"]))
        raise KeyError(name)
