"""What is on each slide of a chapter or a short scenario. A question comes before its reveal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kernellab.course.chapter import ChapterStep, StepView
from kernellab.course.experiment import Experiment, run
from kernellab.course.figure_index import FIGURES
from kernellab.course.measures import MEASURES
from kernellab.course.plain import plain_prose
from kernellab.course.prose import literal, parse
from kernellab.course.questions.base import Question, lettered
from kernellab.course.scenario import Scenario
from kernellab.documents.model import Picture
from kernellab.documents.pictures import Renderer, step_picture
from kernellab.documents.questions import marked_answers
from kernellab.documents.slides.layout import arranged
from kernellab.documents.slides.model import (
    Deck,
    Paragraph,
    Slide,
    in_line,
    list_item,
    paragraphs,
    text_span,
)
from kernellab.lab.jobs import finish
from kernellab.scene.palette import LIGHT, TONES

CASES_ON_A_SLIDE, CASE_WIDTH = 3, 2.0


def _question_text(question: Question, experiment: Experiment) -> list[Paragraph]:
    """Return the question and its lettered options."""
    text = [*paragraphs(experiment.read(question.text), "question")]
    for letter, option in lettered(question.choices.values()):
        text += list_item(letter, experiment.read(option))
    return text


def _answer_text(question: Question, experiment: Experiment) -> tuple[list[Paragraph], list[str]]:
    """Return the right answer for the reveal, and every answer with its reply for the notes."""
    text: list[Paragraph] = []
    notes = []
    for one in marked_answers(question, experiment).options:
        letter = f"{one.letter}. " if one.letter else ""
        if question.is_written:
            text += [*paragraphs(one.text, "answer"), *paragraphs(one.reply or [])]
        elif one.is_right:
            lead = f"Answer {one.letter}: " if one.letter else "Answer: "
            text.append(Paragraph([text_span(lead), *in_line(one.text)], "answer"))
        reply = plain_prose(one.reply or [])
        mark = " (right)" if one.is_right and one.letter else ""
        notes.append(f"{letter}{plain_prose(one.text)}{mark}: {reply}")
    return text, [note.removesuffix(": ") for note in notes]


def _cover(experiment: Experiment, link: str) -> Slide:
    scenario = experiment.scenario
    notes = [f"Warning: here it is false that {claim}." for claim in experiment.failures()]
    notes += [plain_prose([block]) for block in literal(scenario.notes)]
    # The goal of a short scenario is for the teacher, and often states its answer.
    goal = [*paragraphs(literal(scenario.goal))] if scenario.chapter else []
    notes += [f"Learning goal: {scenario.goal}"] if scenario.goal and not goal else []
    return Slide(scenario.title, goal, notes=notes, link=link, is_cover=True)


class _ChapterSlides:
    def __init__(self, experiment: Experiment, renderer: Renderer, link: str) -> None:
        self.experiment, self.chapter = experiment, experiment.scenario
        self.renderer, self.link, self.read = renderer, link, experiment.read

    def note(self, lead: str, text: str) -> list[str]:
        return [lead + plain_prose(self.read(text))] if text else []

    def picture_slide(self, step: ChapterStep, is_answered: bool) -> Slide:
        """Return a slide with the step's picture before or after the answer, and no text yet."""
        link = self.link and f"{self.link}&step={self.chapter.step_in_link(step)}"
        slide = Slide(step.title, link=link)
        if not (picture := step_picture(self.chapter, step, is_answered, self.renderer)):
            return slide
        figure = (step.revealed if is_answered else step.scene).figure
        caption = step.revealed_caption if is_answered else step.caption
        tones = FIGURES[figure].parts if figure else {}
        return replace(
            slide,
            pictures=[picture],
            caption=in_line([*self.read(caption), *literal(" ".join(picture.caption))]),
            colours={part: LIGHT[TONES[tone]] for part, tone in tones.items()},
        )

    def step(self, step: ChapterStep) -> Iterator[Slide]:
        slide = self.picture_slide(step, is_answered=False)
        text = [*paragraphs(self.read(step.text))]
        notes = ["This step is optional."] * step.optional + self.note("", step.notes)
        task = self.note("In the lab: ", step.task) + self.note("What happens: ", step.answer)
        if not step.question:
            yield replace(slide, text=text, notes=notes + task)
        else:
            answer, key = _answer_text(step.question, self.experiment)
            yield replace(
                slide, text=text + _question_text(step.question, self.experiment), notes=notes + key
            )
            slide = self.picture_slide(step, is_answered=True)
            text = [*answer, *paragraphs(self.read(step.reveal))]
            if step.revealed.is_empty:  # there is room, and no figure recalls the question
                text = [*paragraphs(self.read(step.question.text)), *text]
            yield replace(slide, title=f"{step.title} (the answer)", text=text, notes=key + task)
        if step.derivation:
            text = [*paragraphs(self.read(step.derivation))]
            yield Slide(f"{step.title} (derivation)", text, link=slide.link)

    def slides(self) -> Iterator[Slide]:
        for step in self.chapter.chapter:
            yield from self.step(step)
        for result in self.chapter.end.results:
            yield Slide(f"Result: {result.title}", [*paragraphs(result.statement)])
        if reading := self.chapter.end.reading:
            notes = [plain_prose(parse(one)) for one in self.chapter.end.references]
            yield Slide("Further reading", [*paragraphs(parse(reading))], notes=notes)


def _compared(experiment: Experiment, renderer: Renderer) -> Iterator[list[Picture]]:
    """Yield the cases that a scenario's reveal compares, a slide's worth at a time."""
    scenario, names = experiment.scenario, experiment.scenario.shown_cases
    is_lifted = "axis_accuracy" in scenario.shown_readouts
    drawn = renderer.cases(
        [(experiment.runs[name], is_lifted) for name in names], CASE_WIDTH, scenario.notation
    )
    pictures = []
    for name, picture in zip(names, drawn, strict=False):
        readings = (
            f"{scenario.notation.words(MEASURES[one].label)}: {experiment.write(name, one)}"
            for one in scenario.shown_readouts
        )
        title = "\n".join([scenario.cases[name].label, *readings])
        pictures.append(
            replace(picture, title=title, description=f"{title}. {picture.description}")
        )
    across = 4 if len(pictures) == 4 else CASES_ON_A_SLIDE
    for start in range(0, len(pictures), across):
        yield pictures[start : start + across]


def _short_scenario(experiment: Experiment, renderer: Renderer, link: str) -> Iterator[Slide]:
    scenario = experiment.scenario
    [question] = scenario.questions

    def picture_slide(title: str, text: list[Paragraph], case: str, is_veiled: bool) -> Slide:
        picture = renderer.stage(
            StepView(notation=scenario.notation), experiment.runs[case].settings, is_veiled
        )
        caption = in_line(literal(" ".join(picture.caption)))
        return Slide(title, text, [picture], caption, notes, link)

    answer, notes = _answer_text(question, experiment)
    yield picture_slide("Predict", _question_text(question, experiment), "base", True)
    notes = notes + [f"In the lab: {experiment.fill(step.text)}" for step in scenario.steps]
    if len(scenario.shown_cases) > 1:
        for pictures in _compared(experiment, renderer):
            credit = in_line(literal(experiment.runs["base"].points.data.credit))
            yield Slide("The answer", answer, pictures, credit, notes, link)
        answer = []
    text = [*answer, *paragraphs(experiment.read(scenario.reveal))]
    yield picture_slide(
        "The answer" if answer else "What happens", text, scenario.opening_case, False
    )


def make_deck(linked: Sequence[tuple[Scenario, str]], renderer: Renderer, has_codes: bool) -> Deck:
    """Return one deck for these scenarios, each of which comes with its link, or with ""."""
    slides: list[Slide] = []
    for scenario, link in linked:
        experiment = finish(run(scenario))
        slides.append(_cover(experiment, link))
        if scenario.chapter:
            slides += _ChapterSlides(experiment, renderer, link).slides()
        else:
            slides += _short_scenario(experiment, renderer, link)
    title = slides[0].title if len(linked) == 1 else "Slides"
    return Deck(title, [part for slide in slides for part in arranged(slide)], has_codes)
