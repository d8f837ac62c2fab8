"""Checks a scenario: its formulas, its figures, and each of its claims on many seeds."""

import tomllib
from collections.abc import Iterable
from typing import NamedTuple

from kernellab.course.experiment import run
from kernellab.course.fields import Fields, error_prefix
from kernellab.course.figure_index import FIGURES
from kernellab.course.notation import PROSE_FIELDS, TEX_FIELDS, symbol_finder
from kernellab.course.prose import parse, require_readable
from kernellab.course.scenario import Scenario
from kernellab.course.toml_reading import require_whole_commands
from kernellab.lab.jobs import Job, staged

OTHER_SEEDS = 50
ENOUGH_SEEDS = 45
# The fields that may hold maths. A name in scikit-learn is code.
MARKDOWN_FIELDS = {*PROSE_FIELDS, "reading", "elsewhere"} - {"sklearn"}


class ClaimReport(NamedTuple):
    claim: str
    on_own_seed: bool
    on_others: int

    @property
    def passes(self) -> bool:
        return self.on_own_seed and self.on_others >= ENOUGH_SEEDS


def other_seeds(scenario: Scenario) -> Iterable[int]:
    return [s for s in range(OTHER_SEEDS + 1) if s != scenario.settings["seed"]][:OTHER_SEEDS]


def check_maths(scenario: Scenario) -> None:
    """Raise an error that names the first field of a chapter with a formula that cannot be set."""

    def check_table(table: Fields) -> None:
        for key, value in table.values.items():
            if key == "notes" and not table.path:  # the chapter's own notes are plain text
                continue
            if key in MARKDOWN_FIELDS and isinstance(value, str):
                with table.blaming(key):
                    require_readable(parse(value))
            elif key in TEX_FIELDS and value.strip():
                with table.blaming(key):
                    require_readable(parse(f"${value.strip().strip('$')}$"))
            elif key in ("prompt", "reveal"):
                check_table(table.table(key))
            elif key in ("steps", "options", "results", "terms"):
                for one in table.tables(key, len(value)):
                    check_table(one)

    if scenario.chapter:
        require_whole_commands(scenario.source)
        check_table(Fields(tomllib.loads(scenario.source)))


def draw_figures(scenario: Scenario) -> Job[None]:
    """Raise an error that names the first step whose figure cannot be drawn.

    A figure may have symbols that the text lacks, so the notation is tried on them too.
    """
    finder, symbols = symbol_finder()
    finder.file(tomllib.loads(scenario.source), scenario.notation.in_words)
    for k, step in enumerate(scenario.chapter, 1):
        for scene in (step.scene, step.revealed)[: 1 + bool(step.question)]:
            if scene.figure:
                settings = scene.settings(scenario.settings, scenario.cases)
                where = f"In “{scenario.id}”, the step “{step.id}” cannot be drawn."
                with error_prefix(f"{where} Field steps[{k}].figure:"):
                    drawn = yield from FIGURES[scene.figure].scene(settings, scene.show)
                if scenario.notation.pairs:
                    drawn.finish("", finder.words)
                    scenario.notation.require_distinct(symbols, f"the step “{step.id}”")


def check(scenario: Scenario) -> Job[list[ClaimReport]]:
    """Test every claim on the scenario's own seed, and count the other seeds where it holds."""
    check_maths(scenario)
    yield from draw_figures(scenario)
    own = (yield from run(scenario)).claims()
    counts = dict.fromkeys(own, 0)
    for done, seed in enumerate(other_seeds(scenario)):
        job = run(scenario, seed)
        experiment = yield from staged(job, {"stage": "Checking", "share": done / OTHER_SEEDS})
        for claim, holds in experiment.claims().items():
            counts[claim] += holds
    return [ClaimReport(claim, own[claim], counts[claim]) for claim in own]
