"""Short ways into the lab, and the check that a reply can cross to the page."""

import numpy as np

from kernellab.lab.jobs import finish
from kernellab.lab.session import Session, train
from kernellab.lab.settings import complete
from kernellab.lab.snapshot import snapshot


def trained(**settings):
    return finish(train(complete({"n": 60} | settings)))


def update(session=None, dragging=False, **settings):
    return finish(snapshot(session or Session(), complete({"n": 60} | settings), dragging))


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
    elif type(value) is list:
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
