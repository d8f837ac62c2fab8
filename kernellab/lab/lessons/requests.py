"""What the page asks about scenarios."""

import tomllib

from kernellab.core.safeguards.errors import InputError
from kernellab.lab.jobs import Data, Job
from kernellab.lab.lessons.check import check
from kernellab.lab.lessons.claims import COMPARISONS, THRESHOLDS
from kernellab.lab.lessons.experiment import run
from kernellab.lab.lessons.grading import grade
from kernellab.lab.lessons.homework import personal_experiment
from kernellab.lab.lessons.measures import MEASURES
from kernellab.lab.lessons.presentation import describe_scenario, reveal
from kernellab.lab.lessons.scenario import MOST_BYTES, SPOTLIGHTS, Scenario, read_scenario
from kernellab.lab.packing import pack, unpack


def _write_draft(draft: Data) -> str:
    import tomli_w

    _refuse_nulls(draft, "")
    return tomli_w.dumps(draft, multiline_strings=True)


def _refuse_nulls(value: object, path: str) -> None:
    """TOML has no null, which is what JSON makes of a number box left empty."""
    if value is None:
        raise InputError(f"Field {path[1:]}: it is empty.")
    if isinstance(value, dict):
        for key, item in value.items():
            _refuse_nulls(item, f"{path}.{key}")
    elif isinstance(value, list):
        for k, item in enumerate(value, 1):
            _refuse_nulls(item, f"{path}[{k}]")


def _scenario(message: Data, files: list[bytes]) -> Scenario:
    """A scenario arrives as a file, packed in a link, as the author's draft, or as its text."""
    if files:
        return read_scenario(files[0])
    if "packed" in message:
        return read_scenario(unpack(message["packed"], MOST_BYTES, "scenario").encode())
    if "draft" in message:
        return read_scenario(_write_draft(message["draft"]).encode())
    return read_scenario(message["source"].encode())


def answer(action: str, message: Data, files: list[bytes]) -> Job[Data]:
    if action == "grade":
        book = yield from grade(zip(message["names"], files, strict=True), message["known"])
        result = {"csv": book.csv(), "charts": book.summary(), "students": book.students()}
        return result | {"roll": book.roll(), "problems": book.problems}
    if action == "vocabulary":
        readouts = {name: measure.label for name, measure in MEASURES.items()}
        words = {"readouts": readouts, "comparisons": COMPARISONS, "thresholds": THRESHOLDS}
        return words | {"spotlights": SPOTLIGHTS}
    scenario = _scenario(message, files)
    match action:
        case "open":
            return describe_scenario(scenario) | {"packed": pack(scenario.source)}
        case "draft":
            return tomllib.loads(scenario.source)
        case "seed":
            job = personal_experiment(scenario, message["homework"], message["student"])
            return {"seed": (yield from job).runs["base"].settings["seed"]}
        case "reveal":
            experiment = yield from run(scenario, message["seed"])
            return (yield from reveal(experiment, message.get("answer"), message["sketch"]))
        case "check":
            reports = yield from check(scenario)
            return {"claims": [report._asdict() | {"passes": report.passes} for report in reports]}
    raise KeyError(action)
