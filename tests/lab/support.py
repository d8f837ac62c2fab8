"""Short ways into the lab, and the check that a reply can cross to the page."""

import json

import numpy as np

from kernellab.bridge import Bridge
from kernellab.lab import snapshot
from kernellab.lab.jobs import finish
from kernellab.lab.session import Session, train
from kernellab.lab.settings import complete


def trained(**settings):
    return finish(train(complete({"n": 60} | settings)))


def update(session=None, dragging=False, **settings):
    return finish(snapshot.update(session or Session(), complete({"n": 60} | settings), dragging))


def readouts(run):
    return {name: reading["value"] for name, reading in finish(snapshot.readings(run)).items()}


def drawn(X, y):
    """The settings for these points on a blank page."""
    rows = enumerate(zip(X, y, strict=True))
    edits = ";".join(f"{k}:{x1},{x2},{label}" for k, ((x1, x2), label) in rows)
    return {"dataset": "blank", "edits": edits}


def assert_plain(value, path="reply"):
    """Anything else, even a NumPy scalar, would reach JavaScript as a proxy. NaN is never meant."""
    if type(value) is dict:
        for key, item in value.items():
            assert type(key) is str, path
            assert_plain(item, f"{path}.{key}")
    elif type(value) in (list, tuple):
        for item in value:
            assert_plain(item, f"{path}[]")
    elif type(value) is np.ndarray:
        assert value.ndim == 1, path
        assert value.flags.c_contiguous, path
        assert value.dtype in (np.float64, np.float32, np.int32), path
        assert not np.isnan(value).any(), path
    else:
        assert type(value) in (str, int, float, bool, type(None)), (path, type(value))
        assert value == value, path
        assert type(value) is not int or abs(value) < 2**53, path


def ask(message, files=(), bridge=None):
    """Send a message as the page does, and return the bridge's last reply."""
    bridge = bridge or Bridge()
    bridge.start("test", json.dumps(message), files)
    while "progress" in (reply := bridge.advance("test", 0.02)):
        assert_plain(reply)
    assert "fault" not in reply, (reply["fault"], message)
    assert_plain(reply)
    return reply
