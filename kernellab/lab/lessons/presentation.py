"""A scenario as the page shows it: what may be seen before the prediction, and the reveal."""

from typing import Any

from kernellab.lab.jobs import Data, Job
from kernellab.lab.lessons.experiment import Experiment, Verdict
from kernellab.lab.lessons.measures import MEASURES, best_cut
from kernellab.lab.lessons.scenario import Scenario
from kernellab.lab.lessons.sketch import read_sketch
from kernellab.lab.points import load_points
from kernellab.lab.readouts import percent, roles
from kernellab.lab.session import Trained
from kernellab.lab.settings import DEFAULTS, Settings
from kernellab.lab.snapshot import choose_lift, describe_field

THUMBNAIL_FIELD = 128


def describe_scenario(scenario: Scenario) -> Data:
    """Enough to ask the question, and nothing that a run of the model would tell."""
    prompt = scenario.prompt
    is_share = prompt.kind == "number" and MEASURES[prompt.readout].style is percent
    names = ("id", "title", "goal", "notes", "minutes", "in_lesson", "hide", "lock", "source")
    return {name: getattr(scenario, name) for name in names} | {
        "settings": _differences(scenario.settings, DEFAULTS),
        "points": load_points(scenario.settings).describe(),
        "prompt": {
            "kind": prompt.kind,
            "question": prompt.question,
            "options": [{"id": option.id, "text": option.text} for option in prompt.options],
            "unit": "%" * is_share,
            "sketch": bool(prompt.sketched_case),
        },
    }


def _differences(settings: Settings, base: Settings) -> Settings:
    return {key: value for key, value in settings.items() if value != base[key]}


def _picture(trained: Trained, by_height: bool) -> Job[Data]:
    """A small input space; or, where the evidence is one lifted coordinate, that against x₁."""
    picture: Data = {"points": trained.points.describe()}
    if trained.model and by_height:
        picture["heights"] = choose_lift(trained).points[:, 2].copy()
        picture["cut"] = best_cut(picture["heights"], trained.points.y)[1]
    elif trained.model:
        field = yield from describe_field(trained.model.f_, trained.points, THUMBNAIL_FIELD)
        picture["model"] = {"field": field, "roles": roles(trained), "psd": trained.model.psd_}
    return picture


def reveal(experiment: Experiment, answer: Any, sketch: Any) -> Job[Data]:
    """The verdict, the evidence and the guided steps. Settings are changes to the base case."""
    scenario, runs = experiment.scenario, experiment.runs
    base = runs["base"].settings
    read_sketch(sketch)
    cases = []
    for name in scenario.shown_cases:
        picture = yield from _picture(runs[name], "axis_accuracy" in scenario.shown_readouts)
        readouts = [
            {"label": MEASURES[readout].label, "text": experiment.write(name, readout)}
            for readout in scenario.shown_readouts
        ]
        changes = _differences(runs[name].settings, base)
        label = scenario.cases[name].label
        cases.append(picture | {"id": name, "label": label, "set": changes, "readouts": readouts})
    verdict = Verdict(
        None, "", "" if scenario.prompt.kind == "sketch" else experiment.expected(), ""
    )
    if answer is not None or sketch:  # a teacher may reveal to a class without answering
        verdict = experiment.judge(answer, sketch)
    return {
        "verdict": verdict._asdict(),
        "text": experiment.fill(scenario.reveal),
        "failed_claims": [claim for claim, holds in experiment.claims().items() if not holds],
        "cases": cases,
        "opening": _differences(runs[scenario.opening_case].settings, base),
        "steps": [
            {
                "text": experiment.fill(step.text),
                "set": _differences(runs[step.case].settings | step.changes, base),
                "spotlight": step.spotlight,
            }
            for step in scenario.steps
        ],
    }
