"""docs/scenarios.md stays true to the code."""

import re
from pathlib import Path

from kernellab.lab.jobs import finish
from kernellab.lab.lessons.check import check
from kernellab.lab.lessons.claims import COMPARISONS, THRESHOLDS
from kernellab.lab.lessons.measures import MEASURES
from kernellab.lab.lessons.scenario import read_scenario
from kernellab.lab.lessons.setups import SPOTLIGHTS
from kernellab.lab.settings import SETTINGS

MANUAL = (Path(__file__).parents[3] / "docs" / "scenarios.md").read_text(encoding="utf-8")


def test_its_example_passes_the_check():
    [example] = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
    assert [report.passes for report in finish(check(read_scenario(example.encode())))] == [
        True,
        True,
    ]


def test_it_names_every_word_of_the_format():
    words = [*MEASURES, *SETTINGS, *SPOTLIGHTS, *COMPARISONS, *THRESHOLDS]
    assert [word for word in words if f"`{word}`" not in MANUAL] == []
