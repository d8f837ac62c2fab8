"""The manuals of the scenario format stay true to the code."""

import re
from pathlib import Path

import pytest

from kernellab.lab.figures import FIGURES
from kernellab.lab.jobs import finish
from kernellab.lab.lessons.check import check
from kernellab.lab.lessons.claims import COMPARISONS, THRESHOLDS
from kernellab.lab.lessons.measures import MEASURES
from kernellab.lab.lessons.scenario import read_scenario
from kernellab.lab.lessons.setups import SPOTLIGHTS
from kernellab.lab.settings import SETTINGS

DOCS = Path(__file__).parents[3] / "docs"
MANUAL, CHAPTERS, FIGURE_LIST, LEARNERS, WIDE = (
    (DOCS / f"{name}.md").read_text(encoding="utf-8")
    for name in ("scenarios", "chapters", "figures", "learners", "wide")
)


@pytest.mark.parametrize("manual", [MANUAL, CHAPTERS], ids=["scenario", "chapter"])
def test_its_example_passes_the_check(manual):
    [example] = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert [report.passes for report in finish(check(read_scenario(example.encode())))] == [
        True,
        True,
    ]


def test_it_names_every_word_of_the_format():
    words = [*MEASURES, *SETTINGS, *SPOTLIGHTS, *COMPARISONS, *THRESHOLDS]
    words += [word for name, figure in FIGURES.items() for word in (name, *figure.parts)]
    manuals = MANUAL + FIGURE_LIST + LEARNERS + WIDE
    assert [word for word in words if f"`{word}`" not in manuals] == []
