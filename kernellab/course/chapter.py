"""The steps of a chapter, which is a scenario with many steps and several questions."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from kernellab.course.fields import REQUIRED, Fields
from kernellab.course.figure_index import FIGURE_SETTINGS, FIGURES
from kernellab.course.measures import READOUTS
from kernellab.course.notation import OUR_NOTATION, Notation
from kernellab.course.pictures import OwnPicture, read_picture
from kernellab.course.prose import parse, pointed_at
from kernellab.course.questions import read_question
from kernellab.course.questions.base import BASE, Question
from kernellab.course.setups import CONTROLS, Case, read_settings
from kernellab.course.texts import plain_text, quoting_text
from kernellab.lab.settings import SETTINGS
from kernellab.lab.wire import Settings

MAX_STEPS = 40
STAGES = [name for name in SETTINGS["stage"].choices if name not in ("auto", "lab", "cases")]
MOVABLE = [key for key in CONTROLS if key not in ("tab", "stage")]
NO_STAGE = "none"  # the step has its text alone, or a picture of the teacher's
PANELS = ("input-space", "feature-space")


class StepView(NamedTuple):
    """What is on the stage: a figure of the course or of the lab, or a teacher's picture."""

    case: str = BASE
    changes: Mapping[str, object] = {}
    figure: str = ""
    stage: str = "input"
    show: tuple[str, ...] = ()  # the figure's parts, or the lab's readouts
    controls: tuple[str, ...] = ()
    picture: OwnPicture | None = None
    notation: Notation = OUR_NOTATION  # the chapter's, in which the figure is lettered

    def settings(self, base: Settings, cases: Mapping[str, Case]) -> Settings:
        stage = "input" if self.stage == NO_STAGE else self.stage
        return {**base, **cases[self.case].changes, **self.changes, "stage": stage}

    @property
    def is_empty(self) -> bool:
        """Whether there is nothing to draw."""
        return self.stage == NO_STAGE and not self.picture

    @property
    def visible_parts(self) -> tuple[str, ...]:
        """The parts, controls and panels that a term in the text can point at."""
        return (
            *self.show,
            *self.controls,
            *(() if self.figure or self.stage == NO_STAGE else PANELS),
        )


class ChapterStep(NamedTuple):
    id: str
    title: str
    text: str
    task: str
    answer: str  # to the task, for the teacher's printed key
    derivation: str
    continues: bool  # whether it starts from what the student did in the step before
    scene: StepView
    question: Question | None
    veil: bool  # whether the lab's panels show only the points until the question is answered
    reveal: str
    revealed: StepView
    caption: str  # under the still figure, in the book and on slides
    revealed_caption: str
    notes: str  # for the teacher
    optional: bool  # whether a student may skip it


def _read_view(
    fields: Fields, base: Settings, cases: Mapping[str, Case], before: StepView
) -> StepView:
    """Read what a step or its reveal shows. A field that is left out keeps its value `before`."""
    picture = read_picture(fields.table("picture")) if "picture" in fields.values else None
    if picture and fields.values.keys() & {"stage", "figure"}:
        raise fields.error("picture", "it takes the place of a figure or a stage. Leave those out.")
    stage = fields.choice("stage", [*STAGES, NO_STAGE], NO_STAGE if picture else "")
    figure = fields.choice("figure", FIGURES, "" if stage else before.figure)
    if stage and figure:
        raise fields.error("stage", "a step shows a figure or a stage of the lab, not both.")
    parts, needs = (FIGURES[figure].parts, FIGURES[figure].needs) if figure else (READOUTS, {})
    same = before if figure == before.figure else StepView(show=(*parts,) if figure else ())
    movable = [key for key in (*MOVABLE, *FIGURE_SETTINGS) if key not in needs]
    if (stage or same.stage) == NO_STAGE:
        same = same._replace(show=(), controls=())
        if extra := fields.values.keys() & {"show", "controls"}:
            raise fields.error(min(extra), "this step has no figure for it to act on.")
    scene = StepView(
        fields.choice("case", cases, before.case),
        {**before.changes, **read_settings(fields.table("set", {}))},
        figure,
        stage or same.stage,
        fields.choices("show", parts, same.show),
        fields.choices("controls", movable, same.controls),
        picture if stage else same.picture,
    )
    if cases[scene.case].remove:
        raise fields.error("case", "a case that removes points can be quoted, but not shown.")
    settings = scene.settings(base, cases)
    for key, value in needs.items():
        if settings[key] != value:
            raise fields.error("figure", f"“{figure}” is true only with {key} = {value!r}.")
    return scene


def _check_prose(fields: Fields, key: str, visible_parts: Collection[str]) -> None:
    with fields.blaming(key):
        parts = pointed_at(parse(fields.values.get(key, "")))
    for part in parts:
        if part not in visible_parts:
            shown = ", ".join(visible_parts) or "nothing"
            raise fields.error(key, f"a term points at “{part}”, but this step shows: {shown}.")


def _check_prompt(prompt: Fields, scene: StepView, revealed: StepView) -> None:
    for fields in (prompt, *prompt.tables("options", 8)):
        for key in fields.values:
            if key in ("question", "text"):
                _check_prose(fields, key, scene.visible_parts)
            elif key.startswith("reply") or key == "model_answer":
                _check_prose(fields, key, revealed.visible_parts)


def _read_step(
    fields: Fields, base: Settings, cases: Mapping[str, Case], taken: Collection[str]
) -> ChapterStep:
    scene = revealed = _read_view(fields, base, cases, StepView())
    question, reveal_text, veil, revealed_caption = None, "", False, ""
    if "prompt" in fields.values:
        prompt = fields.table("prompt")
        question = read_question(prompt, cases)
        reveal = fields.table("reveal", {} if question.is_written else REQUIRED)
        if question.sketched_case and (scene.figure or scene.stage != "input"):
            raise fields.error("prompt", "a sketch is drawn on the stage “input”.")
        veil = fields.get("veil", bool, not scene.figure and scene.stage == "input")
        if veil and (scene.figure or scene.stage != "input"):
            raise fields.error("veil", "only the stage “input” can be veiled.")
        reveal_text = quoting_text(reveal, "text", cases, required=not question.is_written)
        revealed = _read_view(reveal, base, cases, scene)
        _check_prompt(prompt, scene, revealed)
        revealed_caption = quoting_text(reveal, "caption", cases)
        for key in ("text", "caption"):
            _check_prose(reveal, key, revealed.visible_parts)
        reveal.finish()
    step = ChapterStep(
        fields.identifier("id", taken),
        plain_text(fields, "title", cases, limit=80),
        quoting_text(fields, "text", cases, required=True),
        quoting_text(fields, "task", cases),
        quoting_text(fields, "answer", cases),
        quoting_text(fields, "derivation", cases),
        fields.get("continues", bool, False),
        scene,
        question,
        veil,
        reveal_text,
        revealed,
        quoting_text(fields, "caption", cases),
        revealed_caption,
        quoting_text(fields, "notes", cases),
        fields.get("optional", bool, False),
    )
    if step.answer and not step.task:
        raise fields.error("answer", "it answers the task, and this step has none.")
    for key in ("text", "caption"):
        _check_prose(fields, key, scene.visible_parts)
    _check_prose(fields, "notes", (*scene.visible_parts, *revealed.visible_parts))
    for key in ("task", "answer", "derivation"):  # these wait for the prediction
        _check_prose(fields, key, revealed.visible_parts)
    fields.finish()
    return step


def read_steps(top: Fields, base: Settings, cases: Mapping[str, Case]) -> tuple[ChapterStep, ...]:
    steps: dict[str, ChapterStep] = {}
    for fields in top.tables("steps", MAX_STEPS):
        step = _read_step(fields, base, cases, taken=steps)
        steps[step.id] = step
    if not steps:
        raise top.error("steps", "a chapter needs at least one.")
    return tuple(steps.values())
