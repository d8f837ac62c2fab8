"""A chapter as a handout, and its key.

What follows a prediction builds on its answer. So each prediction ends a part of the handout, and
the next part starts on a sheet of its own, for the teacher to hold back.
"""

from collections.abc import Sequence
from dataclasses import replace

from kernellab.course.chapter import ChapterStep, StepView
from kernellab.course.experiment import Experiment
from kernellab.course.questions.base import Question
from kernellab.documents.model import (
    Box,
    Columns,
    Element,
    Heading,
    Lines,
    Picture,
    Section,
    Text,
    Together,
)
from kernellab.documents.pictures import Renderer, qr_code, step_picture
from kernellab.documents.questions import (
    WHY,
    false_claims,
    marked_answers,
    posed,
    room_to_predict,
    say,
    solved,
)
from kernellab.documents.scenario_sheets import KEY_FOOTER, teaching_notes
from kernellab.homework.problems.base import Problem

MAX_WIDTH_BESIDE = 3.8  # inches: a wider picture goes under its text
BESIDE = 3.1  # the width of the column for a picture beside its text
SKETCH_SIZE = 5.0, 3.7
WORKING = 1.4
STOP = "Stop here. Make your prediction before you take the next part."
LOOK = "Give your prediction in the lab. What happened, and why?"
HOLD_BACK = (
    "Each prediction ends a part of the worksheet, and the next part builds on its answer. "
    "Every part starts on a sheet of its own, so hand out one at a time."
)


def _illustrated(
    words: list[Element], picture: Picture | None, after: list[Element]
) -> list[Element]:
    """Put a narrow picture beside the words and what comes after them, or a wide one between."""
    if not picture:
        return [*words, *after]
    if picture.width > MAX_WIDTH_BESIDE:
        return [*words, picture, *after]
    return [Columns([[*words, *after], [picture]], [None, BESIDE])]


def _parts(steps: Sequence[ChapterStep]) -> list[list[ChapterStep]]:
    """Split the steps after each prediction. If one ends the chapter, the last part is empty."""
    parts: list[list[ChapterStep]] = [[]]
    for step in steps:
        parts[-1].append(step)
        if step.question and not step.question.is_written:
            parts.append([])
    return parts


def _wants_writing(step: ChapterStep) -> bool:
    """Return whether the step's task wants something written down, and not only done."""
    return bool(step.answer) or "?" in step.task


class ChapterSheets:
    """Makes the handout and the key of a chapter that has been run."""

    def __init__(self, experiment: Experiment, renderer: Renderer) -> None:
        self.experiment, self.chapter, self.renderer = experiment, experiment.scenario, renderer
        self.read = experiment.read

    def heading(self, step: ChapterStep, suffix: str = "") -> Heading:
        return Heading(step.title + suffix, str(self.chapter.chapter.index(step) + 1))

    def handout(self, calculation: tuple[str, Problem], link: str) -> list[Section]:
        title, parts = self.chapter.title, _parts(self.chapter.chapter)
        sections = []
        for k, steps in enumerate(parts):
            body = [self._follow_up(parts[k - 1][-1])] if k else []
            body += [self._handout_step(step) for step in steps]
            if k == len(parts) - 1:
                heading = Heading(f"Calculate: {calculation[0]}")
                body.append(Together([heading, *posed(calculation[1], WORKING)]))
            part = f"Part {k + 1} of {len(parts)}" if len(parts) > 1 else ""
            footer = f"kernellab worksheet: {title}" + f". {part}" * bool(part)
            corner = None if k else qr_code(link)
            section = Section(title, footer, body, part, asks_name=True, corner=corner)
            sections.append(replace(section, starts_sheet=True, is_held_back=k > 0))
        return sections

    def _task(self, step: ChapterStep) -> list[Element]:
        if not step.task:
            return []
        lines = [Lines(2)] if _wants_writing(step) else []
        return [Box("task", "In the lab", [Text(self.read(step.task))]), *lines]

    def _question(self, question: Question) -> Text:
        return Text(self.read(question.text), "Question." if question.caveat else "Predict.")

    def _handout_step(self, step: ChapterStep) -> Element:
        words: list[Element] = [Text(self.read(step.text))]
        picture = step_picture(self.chapter, step, False, self.renderer, SKETCH_SIZE)
        if not (question := step.question):
            body = _illustrated(words, picture, self._task(step))
            return Together([self.heading(step), *body])
        asked: list[Element] = [self._question(question)]
        if question.is_written:
            body = _illustrated(words, picture, asked)
            room = room_to_predict(question, self.read)
            return Together([self.heading(step), *body, *room, *self._task(step)])
        if question.sketched_case:
            asked.append(say("Draw the boundary that you expect, in the picture."))
        asked += [*room_to_predict(question, self.read), say(WHY), Lines(2)]
        stop = Box("warning", STOP, [])
        return Together([self.heading(step), *_illustrated(words, picture, asked), stop])

    def _follow_up(self, step: ChapterStep) -> Element:
        """Return what follows a prediction in the next part, which includes the step's task."""
        heading = self.heading(step, " (continued)")
        return Together([heading, say(LOOK, "Look."), Lines(2), *self._task(step)])

    def key(self, calculation: tuple[str, Problem]) -> Section:
        body = [*false_claims(self.experiment), *teaching_notes(self.chapter)]
        if self.chapter.questions:
            body.append(say(HOLD_BACK, "Handing it out."))
        for step in self.chapter.chapter:
            parts = self._key_step(step, step.question) if step.question else []
            if _wants_writing(step):
                answer = [Text(self.read(step.answer), role="answer")] if step.answer else []
                parts.append(Box("task", "In the lab", [Text(self.read(step.task)), *answer]))
            if step.derivation:
                parts.append(Box("result", "Derivation", [Text(self.read(step.derivation))]))
            if parts:
                body.append(Together([self.heading(step), *parts]))
        body.append(Together([Heading(f"Calculate: {calculation[0]}"), solved(calculation[1])]))
        return Section(f"Key: {self.chapter.title}", KEY_FOOTER, body)

    def _key_step(self, step: ChapterStep, question: Question) -> list[Element]:
        picture: Picture | None
        if case := question.sketched_case:  # it is judged on this, whatever the reveal shows
            view = StepView(notation=self.chapter.notation)
            picture = self.renderer.stage(view, self.experiment.runs[case].settings, False)
        else:
            picture = step_picture(self.chapter, step, True, self.renderer)
            if picture and not step.revealed.picture:
                picture = replace(picture, caption=["Just after the answer.", *picture.caption])
        words: list[Element] = [self._question(question), marked_answers(question, self.experiment)]
        lead = "Why." if question.caveat else "What happens."
        after: list[Element] = [Text(self.read(step.reveal), lead)] if step.reveal else []
        return _illustrated(words, picture, after)
