"""A scenario as the page shows it: what may be seen before the prediction, and the reveal."""

import re
from typing import Any, NotRequired, TypedDict

from kernellab.course.experiment import Experiment
from kernellab.course.glossary import TermData, describe_glossary
from kernellab.course.measures import MEASURES
from kernellab.course.questions import KINDS
from kernellab.course.questions.base import BASE, Question, lettered
from kernellab.course.scenario import Scenario
from kernellab.course.step_rendering import ChapterStepData, describe_steps, without_words
from kernellab.course.texts import PLACEHOLDER
from kernellab.lab.data.points import PointsData
from kernellab.lab.data.sources import load_points
from kernellab.lab.jobs import Job
from kernellab.lab.picture.lifting import has_lift, lifted_heights
from kernellab.lab.picture.rasters import FIELD
from kernellab.lab.picture.snapshot import FitData, describe_fit
from kernellab.lab.readouts import best_cut
from kernellab.lab.runs import Trained
from kernellab.lab.session import learner_of
from kernellab.lab.settings import DEFAULTS, differences
from kernellab.lab.wire import Numbers, Settings


class OptionData(TypedDict):
    id: str
    letter: str
    text: str


class QuestionData(TypedDict):
    step: str  # the id of the chapter's step that asks it
    kind: str
    identity: str
    text: str
    options: list[OptionData]
    unit: str
    sketch: bool
    exercise: str
    is_poll: bool
    is_authors: bool  # whether its answer rests on the author's word, and not on the model
    asks: list[str]  # the measures that decide it


class ScenarioData(TypedDict):
    """Enough to ask the questions, and nothing that a run of the model would give away."""

    id: str
    title: str
    goal: str
    notes: str
    minutes: float
    in_lesson: bool
    hide: list[str]
    lock: list[str]
    source: str
    settings: Settings
    points: PointsData | None  # a gallery's are too many to be written into the page
    questions: list[QuestionData]
    chapter: list[ChapterStepData]
    part: str
    notation: dict[str, str]  # its texts are already in this
    pictures: dict[str, str]  # a data: address for each name, or "" if the file is not at hand
    terms: list[TermData]  # a site's own chapters have theirs in its glossary instead
    problem: NotRequired[str]  # the page lets a kind of problem stand in for a scenario


class Quoted(TypedDict):
    label: str
    text: str


class Heights(TypedDict):
    """One lifted coordinate of each point, and its best threshold."""

    values: Numbers
    cut: float


class Evidence(TypedDict):
    id: str
    label: str
    set: Settings
    readouts: list[Quoted]
    points: PointsData
    model: NotRequired[FitData]
    heights: NotRequired[Heights]


class VerdictData(TypedDict):
    correct: bool | None
    heading: str
    reply: str


class StepData(TypedDict):
    text: str
    set: Settings
    spotlight: str
    readouts: list[str]  # those that its text mentions, which the stage must show


class RevealData(TypedDict):
    """Settings here are changes to the base case."""

    verdict: VerdictData
    text: str
    failed_claims: list[str]
    cases: list[Evidence]
    opening: Settings
    steps: list[StepData]


def _describe_question(scenario: Scenario, step: str, question: Question) -> QuestionData:
    return {
        "step": step,
        "kind": next(name for name, kind in KINDS.items() if kind is type(question)),
        "identity": scenario.identity(question),
        "text": question.text,
        "options": [
            {"id": name, "letter": letter, "text": text}
            for letter, (name, text) in lettered(question.choices.items())
        ],
        "unit": question.unit or "",
        "sketch": bool(question.sketched_case),
        "exercise": question.exercise,
        "is_poll": question.is_poll,
        "is_authors": bool(question.caveat),
        "asks": sorted({name for _, name in question.quantities}),
    }


def describe_scenario(scenario: Scenario) -> ScenarioData:
    points = load_points(scenario.settings).describe()
    points |= {"test_xy": points["test_xy"][:0], "test_labels": points["test_labels"][:0]}
    return {
        "id": scenario.id,
        "title": scenario.title,
        "goal": scenario.goal,
        "notes": scenario.notes,
        "minutes": scenario.minutes,
        "in_lesson": scenario.in_lesson,
        "hide": [*scenario.hide],
        "lock": [*scenario.lock],
        "source": scenario.source,
        "settings": differences(scenario.settings, DEFAULTS),
        "points": None if "items" in points else points,
        "questions": [_describe_question(scenario, *asked) for asked in scenario.asked.items()],
        "chapter": describe_steps(scenario),
        "part": scenario.part,
        "notation": scenario.notation.table,
        "pictures": {one.name: one.address for one in scenario.pictures},
        "terms": describe_glossary([scenario]),
    }


def outline(chapter: ScenarioData) -> ScenarioData:
    """Return what the page knows of a chapter before it has fetched the rest. It has no source."""
    return chapter | {
        "source": "",
        "notes": "",
        "points": None,
        "terms": [],
        "pictures": {},
        "questions": [one | {"text": "", "options": []} for one in chapter["questions"]],
        "chapter": [without_words(step) for step in chapter["chapter"]],
    }


def _evidence(experiment: Experiment, case: str) -> Job[Evidence]:
    """Return a case's readouts, with its boundary or else its lifted coordinate."""
    run, shown = experiment.runs[case], experiment.scenario.shown_readouts
    yield from experiment.measure((case, name) for name in shown)
    evidence: Evidence = {
        "id": case,
        "label": experiment.scenario.cases[case].label,
        "set": differences(run.settings, experiment.runs[BASE].settings),
        "readouts": [
            {"label": MEASURES[name].label, "text": experiment.write(case, name)} for name in shown
        ],
        "points": run.points.describe(),
    }
    if isinstance(run, Trained) and "axis_accuracy" in shown and has_lift(run):
        heights, points = lifted_heights(run), run.points.two_class
        evidence["points"] = points.describe()
        evidence["heights"] = {"values": heights, "cut": best_cut(heights, points.y)[1]}
    elif isinstance(run, Trained):
        evidence["model"] = yield from describe_fit(run, FIELD)
    return evidence


def mentioned_readouts(text: str, settings: Settings) -> list[str]:
    """The learner's readouts that a text quotes, as in {case.margin}, or calls by their label."""
    quoted = {match[2] for match in PLACEHOLDER.finditer(text)}
    return [
        name
        for name, readout in learner_of(settings).readouts.items()
        if name in quoted or re.search(rf"(?<!\w){re.escape(readout.label)}(?!\w)", text, re.I)
    ]


def reveal(experiment: Experiment, question: Question, answer: Any, sketch: Any) -> Job[RevealData]:
    scenario, runs = experiment.scenario, experiment.runs
    base = runs[BASE].settings
    verdict = experiment.verdict(question, answer, sketch)
    step_texts = (step.text for step in scenario.steps)
    yield from experiment.prepare_texts(verdict.reply, scenario.reveal, *step_texts)
    cases = []
    for name in scenario.shown_cases:
        cases.append((yield from _evidence(experiment, name)))
    heading, reply = question.heading(verdict), experiment.fill(verdict.reply)
    return {
        "verdict": {"correct": verdict.correct, "heading": heading, "reply": reply},
        "text": experiment.fill(scenario.reveal),
        "failed_claims": experiment.failures(),
        "cases": cases,
        "opening": differences(runs[scenario.opening_case].settings, base),
        "steps": [
            {
                "text": experiment.fill(step.text),
                "set": differences(runs[step.case].settings | step.changes, base),
                "spotlight": step.spotlight,
                "readouts": mentioned_readouts(step.text, runs[step.case].settings | step.changes),
            }
            for step in scenario.steps
        ],
    }
