"""The page's pure functions, whose tests run under Node."""

import subprocess
from pathlib import Path

import pytest

FILES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_under_node(path):
    done = subprocess.run(["node", "--test-reporter=tap", path], capture_output=True, text=True)
    assert done.returncode == 0 and "\n# fail 0\n" in done.stdout, done.stdout + done.stderr
    assert "\n# pass 0\n" not in done.stdout
