"""docs/reference.md keeps up with the code."""

import re
from pathlib import Path

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pytest

TEXT = (Path(__file__).parents[2] / "docs" / "reference.md").read_text(encoding="utf-8")


def test_the_python_examples_run():
    matplotlib.use("agg")
    names = {}
    for code in re.findall(r"```python\n(.*?)```", TEXT, re.DOTALL):
        exec(code, names)
    plt.close("all")
    model, X = names["model"], names["data"].X
    np.testing.assert_allclose(names["distances"], model.f_(X) * model.margin_ / 2, atol=1e-8)
    np.testing.assert_allclose(names["copy"].f_(X), names["svc"].decision_function(X), atol=1e-8)
    np.testing.assert_allclose(names["curve"], names["mean"])
    np.testing.assert_allclose(names["by_function"], names["by_matrix"])


@pytest.mark.parametrize("name", ["serve", "build", "figure", "worksheet", "quiz", "grade", "fit"])
def test_every_flag_is_documented(command, name):
    flags = set(re.findall(r"--[\w-]+", command(name, "--help").out)) - {"--help", "--output"}
    assert flags
    assert flags <= set(re.findall(r"--[\w-]+", TEXT))
