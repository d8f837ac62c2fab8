"""The second route for the browser tests: the same settings, trained by the desktop's NumPy."""

import pytest

from kernellab.lab.jobs import finish
from kernellab.lab.session import train
from kernellab.lab.settings import complete
from tests.lab.support import readouts


def trained(**settings):
    return finish(train(complete(settings)))


def assert_readouts(lab, **settings):
    measured = readouts(trained(**settings)) | {"gap": None}  # the gap is rounding error alone
    expected = {name: value for name, value in measured.items() if value is not None}
    found = {name: float(text) for name, text in lab.readouts().items() if text and name != "gap"}
    assert found == pytest.approx(expected, rel=1e-6)
