"""A chapter as the page shows it: each step's text and stage, and the reply to an answer."""

from typing import Any, NotRequired, TypedDict

from kernellab.core.safeguards.errors import InputError
from kernellab.course.chapter import ChapterStep, StepView
from kernellab.course.endmatter import CLOSING_STEP
from kernellab.course.experiment import Experiment
from kernellab.course.prose import Prose, filled, parse
from kernellab.course.scenario import Scenario
from kernellab.course.texts import Write, placeholders
from kernellab.lab.jobs import Job
from kernellab.lab.settings import differences
from kernellab.lab.wire import Settings


class PictureData(TypedDict):
    name: str
    description: str


class StepViewData(TypedDict):
    set: Settings  # changes to the chapter's settings
    figure: str
    show: list[str]
    controls: list[str]
    picture: NotRequired[PictureData]
    is_empty: NotRequired[bool]  # whether the step has its text alone


class StepTexts(TypedDict):
    text: Prose
    task: Prose
    derivation: Prose


class ResultData(TypedDict):
    title: str
    text: Prose


class ClosingData(TypedDict):
    results: list[ResultData]
    problems: list[str]
    reading: Prose
    references: list[Prose]


class ChapterStepData(StepTexts):
    """Its texts have "…" for each value that only a run of the model can give."""

    id: str
    title: str
    quotes: bool  # whether there are any such
    continues: bool
    optional: bool
    veil: bool
    scene: StepViewData
    revealed: StepViewData
    question: Prose
    options: dict[str, Prose]
    closing: NotRequired[ClosingData]  # the closing page shows this, and has no figure


class StepFeedback(TypedDict):
    correct: bool | None
    heading: Prose
    reply: Prose
    text: Prose


class RenderedStep(StepTexts):
    answered: StepFeedback | None


def _texts(step: ChapterStep, write: Write) -> StepTexts:
    text, task, derivation = (filled(one, write) for one in (step.text, step.task, step.derivation))
    return {"text": text, "task": task, "derivation": derivation}


def _describe_view(chapter: Scenario, scene: StepView) -> StepViewData:
    described: StepViewData = {
        "set": differences(scene.settings(chapter.settings, chapter.cases), chapter.settings),
        "figure": scene.figure,
        "show": [*scene.show],
        "controls": [*scene.controls],
    }
    if picture := scene.picture:
        described["picture"] = {"name": picture.name, "description": picture.description}
    elif scene.is_empty:
        described["is_empty"] = True
    return described


def _describe_step(chapter: Scenario, step: ChapterStep) -> ChapterStepData:
    choices = step.question.choices if step.question else {}
    texts = _texts(step, lambda case, name: "…")
    return {
        "text": texts["text"],
        "task": texts["task"],
        "derivation": texts["derivation"],
        "id": step.id,
        "title": step.title,
        "quotes": any(map(placeholders, (step.text, step.task, step.derivation))),
        "continues": step.continues,
        "optional": step.optional,
        "veil": step.veil,
        "scene": _describe_view(chapter, step.scene),
        "revealed": _describe_view(chapter, step.revealed),
        "question": parse(step.question.text if step.question else ""),
        "options": {name: parse(text) for name, text in choices.items()},
    }


def describe_steps(chapter: Scenario) -> list[ChapterStepData]:
    """Return the chapter's steps, and its closing page as one more, if it has one."""
    steps, end = [_describe_step(chapter, step) for step in chapter.chapter], chapter.end
    if not end.has_page:
        return steps
    # "Try it in the lab" takes its settings from here.
    scene: StepViewData = {
        "set": steps[-1]["scene"]["set"],
        "figure": "",
        "show": [],
        "controls": [],
    }
    closing: ChapterStepData = {
        **without_words(steps[-1]),
        "id": CLOSING_STEP,
        "title": "Summary",
        "continues": False,
        "optional": False,
        "veil": False,
        "quotes": False,
        "scene": scene,
        "revealed": scene,
        "closing": {
            "results": [{"title": one.title, "text": one.statement} for one in end.results],
            "problems": [*end.problems],
            "reading": parse(end.reading),
            "references": [parse(one) for one in end.references],
        },
    }
    return [*steps, closing]


def without_words(step: ChapterStepData) -> ChapterStepData:
    """Return the step with only what is needed to list it and to link to it."""
    bare = step | {"text": [], "task": [], "derivation": [], "question": [], "options": {}}
    if "closing" in step:
        bare["closing"] = {"results": [], "problems": [], "reading": [], "references": []}
    return bare


def render_step(
    chapter: Scenario, seed: int, name: str, is_answered: bool, answer: Any, sketch: Any
) -> Job[RenderedStep]:
    """Return one step with its placeholders filled. Only the cases that it needs are run."""
    step = next((step for step in chapter.chapter if step.id == name), None)
    if not step:
        raise InputError(f"This chapter has no step “{name[:60]}”.")
    experiment = Experiment(chapter, seed)
    yield from experiment.prepare_texts(step.text, step.task, step.derivation)
    rendered: RenderedStep = {**_texts(step, experiment.write), "answered": None}
    if step.question and is_answered:
        yield from experiment.prepare_question(step.question)
        verdict = experiment.verdict(step.question, answer, sketch)
        yield from experiment.prepare_texts(verdict.reply, step.reveal)
        rendered["answered"] = {
            "correct": verdict.correct,
            "heading": parse(step.question.heading(verdict)),
            "reply": experiment.read(verdict.reply),
            "text": experiment.read(step.reveal),
        }
    return rendered
