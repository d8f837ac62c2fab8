"""What each release gave, kept as fixtures that never change."""

import json
from pathlib import Path

import numpy as np
import pytest

RELEASES = Path(__file__).parents[1] / "fixtures" / "releases"
every_release = pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda p: p.name)


def observe(probe, *arguments):
    """A probe's findings, as they would come back from a file."""
    return json.loads(json.dumps(dict(probe(*arguments)), default=lambda v: np.asarray(v).tolist()))


def pinned(release, probe):
    return json.loads((release / f"{probe.__name__}.json").read_text("utf-8"))


def assert_keeps(now, then, path=""):
    """A later release may add names. Everything else is as it was."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert key in now, f"{path}[{key!r}] has gone"
            assert_keeps(now[key], value, f"{path}[{key!r}]")
    elif isinstance(then, list):
        assert len(now) == len(then), (path, now, then)
        for k, pair in enumerate(zip(now, then, strict=True)):
            assert_keeps(*pair, f"{path}[{k}]")
    elif isinstance(then, float):
        assert now == pytest.approx(then, rel=1e-6, abs=1e-7, nan_ok=True), path
    else:
        assert now == then, path
