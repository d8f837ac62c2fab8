"""A chapter as a handout, and the teacher's key to it.

What follows a prediction builds on its answer. So each prediction ends a part of the handout, and
the next part starts on a new page, for the teacher to hold back.
"""

from collections.abc import Sequence

from kernellab.core.safeguards.errors import InputError
from kernellab.desktop.drawing import style
from kernellab.desktop.drawing.answering import (
    LINE,
    answer_and_confidence,
    name_and_date,
    ruled_lines,
)
from kernellab.desktop.drawing.course.kit import Room
from kernellab.desktop.drawing.paper import LEADING, MARGIN, Document
from kernellab.desktop.drawing.stage import Stage, caption_lines, set_stage
from kernellab.desktop.drawing.typeset import Line, height_of, set_prose, write_lines
from kernellab.lab.jobs import finish
from kernellab.lab.lessons.chapter import ChapterStep
from kernellab.lab.lessons.experiment import Experiment, run
from kernellab.lab.lessons.prose import Prose, filled
from kernellab.lab.lessons.questions.base import Question
from kernellab.lab.lessons.scenario import Scenario

SIZE = 9.5
BESIDE, GUTTER = 3.15, 0.2  # the width of a picture that stands beside its text, and the gap
OPTION = 0.28  # the indent of an option, which holds its box
HEADING, STOP = 0.4, 0.4  # their heights
SKETCH = 3.9  # the height of a picture to draw in
LOOK = "Give your answer in the lab. What happened, and why?"
HOLD_BACK = (
    "Each prediction ends a part of the worksheet, and the next part gives its answer away. "
    "Hand out one part at a time."
)


def _led(lead: str, prose: Prose) -> Prose:
    """With a word in bold at its start."""
    first, *rest = prose if prose and prose[0]["kind"] == "paragraph" else [None, *prose]
    spans = first["spans"] if first else []
    head: Prose = [
        {"kind": "paragraph", "spans": [{"kind": "strong", "text": f"{lead} ", "part": ""}, *spans]}
    ]
    return head + [block for block in rest if block]


class Pages:
    """One chapter's steps, going down a document."""

    def __init__(self, document: Document, chapter: Scenario) -> None:
        self.document, self.chapter = document, chapter
        self.experiment: Experiment = finish(run(chapter))

    def prose(self, text: str, lead: str = "") -> Prose:
        prose = filled(text, self.experiment.write)
        return _led(lead, prose) if lead and prose else prose

    def lines(self, text: str, lead: str = "", indent: float = 0, size: float = SIZE) -> list[Line]:
        return set_prose(self.prose(text, lead), self.document.width - indent, size)

    def stage(self, step: ChapterStep, answered: bool = False) -> Stage:
        scene = step.revealed if answered else step.scene
        settings = scene.settings(self.chapter.settings, self.chapter.cases)
        try:
            return set_stage(scene, settings, step.veil and not answered)
        except InputError as error:
            where = f"In “{self.chapter.id}”, the step “{step.id}” cannot be drawn."
            raise InputError(f"{where} {error}") from None

    def heading(self, step: ChapterStep, above: float, suffix: str = "") -> None:
        """It turns the page unless `above` fits under it, or would fit on no page."""
        document = self.document
        is_new = document.y < MARGIN + 1.2
        fits = above + HEADING <= document.size[1] - 2 * MARGIN and not is_new
        document.need(above + HEADING if fits else 1)
        document.y += 0.14
        number = self.chapter.chapter.index(step) + 1
        document.write(f"{number}. {step.title}{suffix}", 11, weight="bold", after=0.04)

    def illustrated(self, prose: Prose, stage: Stage) -> "Illustrated":
        return Illustrated(self.document, prose, stage)


class Illustrated:
    """Prose with its picture: beside it if both are small enough, and otherwise under it."""

    def __init__(self, document: Document, prose: Prose, stage: Stage) -> None:
        self.document, self.stage = document, stage
        self.text = set_prose(prose, document.width - BESIDE - GUTTER, SIZE)
        self.is_beside = not stage.is_wide and height_of(self.text) < 2 * stage.height
        if not self.is_beside:
            self.text = set_prose(prose, document.width, SIZE)
        self.width = document.width if stage.is_wide else BESIDE
        self.caption = caption_lines(stage, self.width)
        self.picture = stage.height + 8 * LEADING * len(self.caption) + 0.1
        heights = height_of(self.text), self.picture
        self.height = max(heights) if self.is_beside else sum(heights)

    def write(self) -> None:
        document, stage = self.document, self.stage
        document.need(self.height * self.is_beside)
        top = document.y
        write_lines(document, self.text)
        if not self.is_beside:
            document.need(self.picture)
            top = document.y
        x = (document.width - self.width) / (1 if self.is_beside else 2)
        stage.draw(document.pages[-1], Room(MARGIN + x, top, self.width, stage.height))
        for k, line in enumerate(self.caption, 1):
            y = top + stage.height + 8 * LEADING * k
            document.put(x + self.width / 2, y, line, 8, style.MUTED, ha="center")
        document.y = max(document.y, top + self.picture)


def _parts(steps: Sequence[ChapterStep]) -> list[list[ChapterStep]]:
    """The last is empty if the chapter ends on a question, and then only looks back at that."""
    parts: list[list[ChapterStep]] = [[]]
    for step in steps:
        parts[-1].append(step)
        parts += [[]] * bool(step.question)
    return parts


def write_handout(document: Document, chapter: Scenario) -> None:
    pages, parts = Pages(document, chapter), _parts(chapter.chapter)
    for k, steps in enumerate(parts):
        name = f"{chapter.title}, part {k + 1} of {len(parts)}" if parts[1:] else chapter.title
        document.new_page(f"kernellab worksheet: {style.one_line(name, 100)}")
        document.pages[-1].set_label("held back" * (k > 0))
        name_and_date(document)
        document.write(name, 15 if k else 17, weight="bold", after=0)
        if k:
            _look_back(pages, parts[k - 1][-1])
        for step in steps:
            if step.question:
                _predict(pages, step, step.question)
            else:
                _explore(pages, step)


def _explore(pages: Pages, step: ChapterStep) -> None:
    body = pages.illustrated(pages.prose(step.text), pages.stage(step))
    task = pages.lines(step.task, "In the lab.")
    pages.heading(step, body.height + (height_of(task) + 2 * LINE) * bool(task))
    body.write()
    _task(pages.document, task)


def _task(document: Document, task: Sequence[Line]) -> None:
    if task:
        write_lines(document, task)
        document.y -= 0.1
        ruled_lines(document)


def _predict(pages: Pages, step: ChapterStep, question: Question) -> None:
    document, stage = pages.document, pages.stage(step)
    asked = pages.lines(question.text, "Predict.", size=10)
    if question.sketched_case:
        stage = stage._replace(is_wide=True, height=SKETCH)
        asked += pages.lines("Draw the boundary that you expect, in the picture.")
    body = pages.illustrated(pages.prose(step.text), stage)
    options = [pages.lines(text, indent=OPTION) for text in question.choices.values()]
    answering = 0.6 + 2 * LINE + 0.42 * (question.unit is not None) + STOP
    pages.heading(step, body.height + sum(map(height_of, [asked, *options])) + answering)
    body.write()
    write_lines(document, asked)
    for option in options:
        write_lines(document, option, OPTION, bullet="☐")
        document.y -= 0.03
    document.y -= 0.05
    answer_and_confidence(document, question)
    document.y += 0.06
    document.write("Why do you expect this?", SIZE, after=0)
    ruled_lines(document)
    document.y += 0.16
    document.write("Stop here until you have made your prediction.", 9, weight="bold", after=0)


def _look_back(pages: Pages, step: ChapterStep) -> None:
    pages.heading(step, 1.5, " (continued)")
    write_lines(pages.document, pages.lines(LOOK, "Look."))
    pages.document.y -= 0.1
    ruled_lines(pages.document)
    pages.document.y += 0.14 * bool(step.task)
    _task(pages.document, pages.lines(step.task, "In the lab."))


def write_key(document: Document, chapter: Scenario) -> None:
    """The steps that have a question or a derivation, under their numbers in the handout."""
    pages = Pages(document, chapter)
    document.new_page("kernellab key, for the teacher")
    document.write(f"Key: {chapter.title}", 17, weight="bold", after=0.06)
    for claim in pages.experiment.failures():
        document.write(f"Warning: on these points it is false that {claim}.", weight="bold")
    about = ("Learning goal", chapter.goal), ("Notes", chapter.notes)
    for heading, text in (*about, ("Handing it out", HOLD_BACK * bool(chapter.questions))):
        if text:
            document.heading(heading, above=0.2)
            document.write(text, 9, after=0.06)
    for step in chapter.chapter:
        derivation = pages.lines(step.derivation, "Derivation.", size=9)
        if step.question:
            _answer(pages, step, step.question)
        elif derivation:
            pages.heading(step, height_of(derivation))
        write_lines(document, derivation)


def _answer(pages: Pages, step: ChapterStep, question: Question) -> None:
    document, asked = pages.document, pages.lines(question.text, size=10)
    labels = {name: case.label for name, case in pages.chapter.cases.items()}
    rows = []
    for text, said, correct in question.key(pages.experiment, labels):
        # Only a choice's words are the author's prose. The rest may quote a label, which is not.
        prose = pages.prose(text if question.choices else text.replace("$", r"\$"))
        option = set_prose(prose, document.width - OPTION, SIZE, "bold" if correct else "normal")
        rows.append((option, pages.lines(said, indent=OPTION, size=8.5), correct))
    body = pages.illustrated(pages.prose(step.reveal, "What happens."), pages.stage(step, True))
    height = sum(height_of([*option, *reply]) for option, reply, _ in rows)
    pages.heading(step, height_of(asked) + height + body.height)
    write_lines(document, asked)
    for option, reply, correct in rows:
        look = (style.GREEN, "☑") if correct else (style.INK, "☐")
        write_lines(document, option, OPTION, *look)
        document.y -= 0.06 * bool(reply)
        write_lines(document, reply, OPTION, style.MUTED)
    document.y += 0.04
    body.write()
