"""What the tests of the commands share."""

from typing import NamedTuple

import pytest

from kernellab.desktop.cli import main

SCENARIO = """
format = 1
id = "rings"
title = "Rings"
goal = "A goal to keep from students."
notes = "Notes to keep from students."

[settings]
dataset = "circles"
n = 30
noise = 0.05
degree = 2

[[cases]]
id = "line"
label = "A line"
set = { kernel = "linear" }

[[cases]]
id = "loop"
label = "A loop"
set = { kernel = "poly" }

[prompt]
question = "Which fits better?"

[[prompt.options]]
id = "line"
text = "The line"
reply = "It gets only {line.train_accuracy}."
when = [{ readout = "train_accuracy", is = "most", cases = ["line", "loop"] }]

[[prompt.options]]
id = "loop"
text = "The loop"
when = [{ readout = "train_accuracy", is = "most", cases = ["loop", "line"] }]

[reveal]
text = "The loop needs {loop.support_vectors} support vectors."

[[claims]]
readout = "train_accuracy"
is = "above"
value = 0.9
cases = ["loop"]
"""


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    """Run `kernellab` in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        return Outcome(main([str(word) for word in words]), *capsys.readouterr())

    return run


@pytest.fixture
def scenario_file(tmp_path):
    """Write a small scenario, with some of its text replaced."""

    def write(changes=None, name="rings.toml"):
        text = SCENARIO
        for old, new in (changes or {}).items():
            assert old in text
            text = text.replace(old, new)
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write
