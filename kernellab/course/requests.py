"""What the page asks about scenarios."""

import tomllib
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypedDict

from kernellab.core.safeguards.errors import InputError
from kernellab.course.check import check
from kernellab.course.claims import COMPARISONS, THRESHOLDS
from kernellab.course.experiment import run
from kernellab.course.measures import MEASURES
from kernellab.course.presentation import RevealData, ScenarioData, describe_scenario, reveal
from kernellab.course.scenario import MAX_BYTES, Scenario, read_scenario
from kernellab.course.seeds import personal_experiment
from kernellab.course.setups import CONTROLS, SPOTLIGHTS
from kernellab.course.step_rendering import RenderedStep, render_step
from kernellab.course.votes import JudgedOption, judge_options
from kernellab.lab.data.packing import pack, unpack
from kernellab.lab.jobs import Job


class Opened(ScenarioData):
    packed: str


class Tested(TypedDict):
    claim: str
    on_own_seed: bool
    on_others: int
    passes: bool


class Vocabulary(TypedDict):
    readouts: dict[str, str]
    units: dict[str, str]
    comparisons: dict[str, str]
    thresholds: dict[str, str]
    controls: list[str]
    spotlights: list[str]


def _write_draft(draft: dict[str, Any]) -> str:
    import tomli_w

    _refuse_nulls(draft, "")
    return tomli_w.dumps(draft, multiline_strings=True)


def _refuse_nulls(value: object, path: str) -> None:
    """TOML has no null, which is what JSON makes of a number box left empty."""
    if value is None:
        raise InputError(f"Field {path[1:]}: it is empty.", path[1:])
    if isinstance(value, dict):
        for key, item in value.items():
            _refuse_nulls(item, f"{path}.{key}")
    elif isinstance(value, list):
        for k, item in enumerate(value, 1):
            _refuse_nulls(item, f"{path}[{k}]")


@lru_cache(maxsize=2)
def _read(source: str) -> Scenario:
    return read_scenario(source.encode(errors="replace"))


def scenario_open(
    files: list[bytes], packed: str = "", draft: dict[str, Any] | None = None
) -> Opened:
    """Read and describe a scenario from a file, from the author's draft, or from a link."""
    if files:
        scenario = read_scenario(files[0])
    elif draft is not None:
        scenario = _read(_write_draft(draft))
    else:
        scenario = _read(unpack(packed, MAX_BYTES, "scenario", "custom"))
    return {**describe_scenario(scenario), "packed": pack(scenario.source)}


def scenario_draft(source: str) -> dict[str, Any]:
    return tomllib.loads(_read(source).source)


def scenario_identify(sources: list[str]) -> dict[str, str]:
    """The identity of the question in each text, for answers that were stored without one."""
    found = dict.fromkeys(sources, "")
    for source in sources:
        with suppress(InputError):
            scenario = _read(source)
            found[source] = "" if scenario.chapter else scenario.identity(scenario.questions[0])
    return found


def scenario_seed(source: str, homework: str, student: str) -> Job[int]:
    experiment = yield from personal_experiment(_read(source), homework, student)
    return experiment.runs["base"].settings["seed"]


def scenario_reveal(
    source: str, seed: int, sketch: list[list[list[float]]], answer: Any = None
) -> Job[RevealData]:
    experiment = yield from run(_read(source), seed)
    return (yield from reveal(experiment, experiment.scenario.questions[0], answer, sketch))


def chapter_step(
    source: str,
    seed: int,
    step: str,
    answered: bool,
    sketch: list[list[list[float]]],
    answer: Any = None,
) -> Job[RenderedStep]:
    return render_step(_read(source), seed, step, answered, answer, sketch)


def vote_options(source: str, seed: int, step: str) -> Job[list[JudgedOption]]:
    return judge_options(_read(source), seed, step)


def scenario_failing(source: str) -> Job[list[str]]:
    """The claims that are false on the scenario's own points."""
    return (yield from run(_read(source))).failures()


def scenario_check(source: str) -> Job[list[Tested]]:
    scenario = _read(source)
    reports = yield from check(scenario)
    return [
        {
            "claim": scenario.in_words(report.claim),
            "on_own_seed": report.on_own_seed,
            "on_others": report.on_others,
            "passes": report.passes,
        }
        for report in reports
    ]


def scenario_vocabulary() -> Vocabulary:
    return {
        "readouts": {name: measure.label for name, measure in MEASURES.items()},
        "units": {name: measure.unit for name, measure in MEASURES.items()},
        "comparisons": COMPARISONS,
        "thresholds": THRESHOLDS,
        "controls": [*CONTROLS],
        "spotlights": [*SPOTLIGHTS],
    }
