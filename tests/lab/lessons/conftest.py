import json
import tomllib
from pathlib import Path

import pytest
import tomli_w

from kernellab.bridge import Bridge
from kernellab.lab.lessons.scenario import read_scenario

SAMPLE = Path(__file__).parents[2] / "fixtures" / "v1" / "scenario.toml"


@pytest.fixture
def source():
    return SAMPLE.read_text(encoding="utf-8")


@pytest.fixture
def variant(source):
    """The sample scenario with some of its top-level fields replaced."""
    return lambda **fields: read_scenario(tomli_w.dumps(tomllib.loads(source) | fields).encode())


@pytest.fixture
def ask():
    """Send a scenario message as the page does, and return the bridge's last reply."""

    def send(action, files=(), **message):
        bridge = Bridge()
        bridge.start("lesson", json.dumps({"type": f"scenario.{action}", **message}), files)
        while "progress" in (reply := bridge.advance("lesson", 1)):
            pass
        return reply

    return send
