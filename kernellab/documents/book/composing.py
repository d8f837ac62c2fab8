"""A chapter file as a chapter of the book: its text, figures, questions, results and problems."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count

from kernellab.core.safeguards.errors import InputError
from kernellab.course.chapter import ChapterStep, StepView
from kernellab.course.experiment import Experiment, run
from kernellab.course.prose import literal, parse
from kernellab.course.questions.base import Question
from kernellab.course.scenario import Scenario
from kernellab.documents.book.model import Aside, Block, Chapter, Exercise, Figure, Section
from kernellab.documents.model import Options, Picture, Text
from kernellab.documents.questions import (
    answer_to,
    diagram_of,
    lettered_options,
    marked_answers,
    problem_text,
    say,
)
from kernellab.homework.problems import (
    KINDS,
    first_fair_seed,
    make_problem,
    require_kind,
    seeds_from,
)
from kernellab.homework.problems.notation import in_notation
from kernellab.lab.jobs import finish
from kernellab.lab.wire import Settings

USUAL_PROBLEMS = 3  # for a chapter that names none, of the kinds that it teaches

DrawStage = Callable[[StepView, Settings, bool], Picture]  # as `Renderer.stage`

_experiments: dict[str, Experiment] = {}


def _experiment_of(chapter: Scenario) -> Experiment:
    """Return the chapter, run on its own seed. The PDF, the web and the search share the run."""
    if (key := repr(chapter)) not in _experiments:
        _experiments[key] = finish(run(chapter))
    return _experiments[key]


def section_id(step: str) -> str:
    """Return the id of a step's section. The prefix keeps it apart from the book's own ids."""
    return f"step-{step}"


def _warning(text: str) -> Aside:
    return Aside("warning", "Warning", literal(text))


def _problem(chapter: Scenario, kind: str, number: str) -> Exercise:
    title = chapter.notation.words(require_kind(kind).title)
    problem = make_problem(kind, first_fair_seed(kind, seeds_from("book", chapter.id, number)))
    problem = in_notation(problem, chapter.notation)
    body: list[Block] = [*problem_text(problem)]
    if diagram := diagram_of(problem):
        body.append(diagram)
    answer = [Text(parse(problem.solution)), say(answer_to(problem), "Answer:")]
    return Exercise("Problem", number, title, body, answer)


class _Composer:
    """Goes through one chapter in order, and numbers what it meets."""

    def __init__(self, chapter: Scenario, number: int, draw: DrawStage) -> None:
        self.chapter, self.number, self.draw = chapter, number, draw
        self.experiment = _experiment_of(chapter)
        self.read = self.experiment.read
        self.figures, self.questions = count(1), count(1)
        self.last_shown: object = None

    def sections(self) -> list[Section]:
        steps = [
            Section(
                section_id(one.id), f"{self.number}.{k}", one.title, self.step(one), one.optional
            )
            for k, one in enumerate(self.chapter.chapter, 1)
        ]
        closing = [
            Section("results", "", "Summary of results", self.results()),
            Section("problems", "", "Problems", self.problems()),
            Section("reading", "", "Further reading", self.reading()),
        ]
        failures = self.experiment.failures()
        untrue: list[Block] = [_warning(f"On these points it is false that {x}.") for x in failures]
        steps[0] = replace(steps[0], body=[*untrue, *steps[0].body])
        return steps + [section for section in closing if section.body]

    def step(self, step: ChapterStep) -> list[Block]:
        opening = [Text(self.read(step.text)), *self.figure(step, is_answered=False)]
        proof = self.read(step.derivation)
        derivation = [Aside("derivation", "Derivation", proof)] if step.derivation else []
        if not step.question:
            return [*opening, *derivation]
        question = self.question(step, step.question)
        sequel: list[Block] = [Text(self.read(step.reveal))] if step.reveal else []
        sequel = [*sequel, *self.figure(step, is_answered=True), *derivation]
        return [*opening, replace(question, sequel=sequel)]

    def question(self, step: ChapterStep, question: Question) -> Exercise:
        body: list[Block] = [Text(self.read(question.text))]
        body += lettered_options(map(self.read, question.choices.values()))
        if question.sketched_case:
            body.append(say("Sketch the boundary that you expect."))
        key = marked_answers(question, self.experiment).options
        if question.sketched_case and not question.choices:
            key = [replace(key[0], text=literal("Compare your sketch with the next figure."))]
        explained = [one for one in key if one.is_right or one.reply]
        answer: list[Block] = [Options(sorted(explained, key=lambda one: not one.is_right))]
        if question.is_written:
            answer = [Text(key[0].reply or [], "A model answer.")]
        elif question.is_poll:
            answer.insert(0, say("This question has no single right answer."))
        number = f"{self.number}.{next(self.questions)}"
        return Exercise("Question", number, step.title, body, answer)

    def figure(self, step: ChapterStep, is_answered: bool) -> list[Block]:
        """Return the step's figure, unless it has no caption and adds nothing to the text."""
        scene = step.revealed if is_answered else step.scene
        caption = step.revealed_caption if is_answered else step.caption
        if scene.is_empty:
            return []
        sketched = step.question.sketched_case if step.question else ""
        if sketched and is_answered and not caption:  # a sketch is judged on its own case
            scene = StepView(sketched, notation=scene.notation)
        settings = scene.settings(self.chapter.settings, self.chapter.cases)
        is_veiled = not is_answered and (step.veil or bool(sketched))
        shown = scene._replace(case="", changes={}, controls=()), settings, is_veiled
        steps = self.chapter.chapter
        # In a chapter whose other figures have captions, a last step with none is a summary.
        is_summary = step is steps[-1] and not step.question and any(one.caption for one in steps)
        if not caption and ((is_summary and not scene.picture) or shown == self.last_shown):
            return []
        self.last_shown = shown
        try:
            picture = self.draw(scene, settings, is_veiled)
        except InputError as error:
            return [_warning(f"The figure of “{step.title}” cannot be drawn. {error}")]
        words = self.read(caption) or literal(
            f"{picture.description.partition('. ')[0].rstrip('.')}."
        )
        number = f"{self.number}.{next(self.figures)}"
        live = f"v=1&scenario={self.chapter.id}&step={self.chapter.step_in_link(step)}"
        return [Figure(number, picture, words, "" if scene.picture else live)]

    def results(self) -> list[Block]:
        return [
            Aside("result", f"Result {self.number}.{k}", one.statement, one.title)
            for k, one in enumerate(self.chapter.end.results, 1)
        ]

    def problems(self) -> list[Block]:
        taught = [name for name, kind in KINDS.items() if kind.chapter == self.chapter.id]
        kinds = self.chapter.end.problems or taught[:USUAL_PROBLEMS]
        return [_problem(self.chapter, one, f"{self.number}.{k}") for k, one in enumerate(kinds, 1)]

    def reading(self) -> list[Block]:
        return [Text(parse(self.chapter.end.reading))] if self.chapter.end.reading else []


def compose_chapter(chapter: Scenario, number: int, draw: DrawStage) -> Chapter:
    """Return the chapter. What cannot be run or drawn is a warning in its place, and no error:
    a site must build while its author is halfway through.
    """
    try:
        sections = _Composer(chapter, number, draw).sections()
    except InputError as error:
        sections = [Section("warning", "", "This chapter cannot be run", [_warning(str(error))])]
    goal = literal(chapter.goal)
    return Chapter(chapter.id, str(number), chapter.title, chapter.part, goal, sections)
