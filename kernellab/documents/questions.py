"""Predictions and calculations on paper: as a student is asked them, and as a key answers them."""

from collections.abc import Callable, Iterable

from kernellab.course.experiment import Experiment
from kernellab.course.prose import Prose, literal, parse
from kernellab.course.questions.base import Question, lettered
from kernellab.course.seeds import CONFIDENCES
from kernellab.documents.model import (
    Blank,
    Box,
    Columns,
    Element,
    Lines,
    Option,
    Options,
    Picture,
    Space,
    Text,
)
from kernellab.homework.problems import diagrams
from kernellab.homework.problems.answers import expected, tolerance
from kernellab.homework.problems.base import Problem

DIAGRAM_SIDE = 1.9
WRITING = 12  # ruled lines for the answer to an open question
WHY = "Why do you expect this?"


def say(text: str, lead: str = "") -> Text:
    """Return plain text as an element."""
    return Text(literal(text), lead)


def lettered_options(texts: Iterable[Prose]) -> list[Options]:
    """Return a list of one element with these options, or an empty list if there are none."""
    options = [Option(text, letter) for letter, text in lettered(texts)]
    return [Options(options)] if options else []


def room_to_predict(question: Question, read: Callable[[str], Prose]) -> list[Element]:
    """Return the options or the blank for an answer, and the boxes for confidence."""
    if question.is_written:
        return [Lines(WRITING)]
    elements: list[Element] = [*lettered_options(map(read, question.choices.values()))]
    if question.unit is not None:
        elements.append(Blank("My answer:", question.unit))
    return [*elements, Options([Option(literal(one)) for one in CONFIDENCES], "My confidence:")]


def marked_answers(question: Question, experiment: Experiment) -> Options:
    """Return each answer with its reply. The model decides which is right."""
    labels = {name: case.label for name, case in experiment.scenario.cases.items()}
    options = []
    for letter, line in lettered(question.key(experiment, labels)):
        # Only a choice is in the author's words. The rest may quote a label, which has no markup.
        text = experiment.read(line.text) if question.choices else literal(line.text)
        reply = experiment.read(line.reply)
        options.append(Option(text, letter if question.choices else "", reply, line.correct))
    return Options(options)


def false_claims(experiment: Experiment) -> list[Element]:
    claims = [say(f"On these points it is false that {one}.") for one in experiment.failures()]
    return [Box("warning", "Warning", claims)] if claims else []


def diagram_of(problem: Problem) -> Picture | None:
    if not problem.diagram:
        return None
    svg = diagrams.as_svg(problem.diagram).replace("sans-serif", "DejaVu Sans")
    return Picture(svg, DIAGRAM_SIDE, diagrams.in_words(problem.diagram))


def problem_text(problem: Problem) -> list[Text | Options]:
    """Return a calculation's statement, its options and its convention."""
    return [
        Text(parse(problem.statement)),
        *lettered_options(map(parse, problem.options.values())),
        Text(parse(f"Convention: {problem.convention}"), role="note"),
    ]


def posed(problem: Problem, working: float) -> list[Element]:
    """Return a calculation with at least `working` inches of room for it."""
    body: list[Element] = [*problem_text(problem), Space(working, "Working:")]
    if diagram := diagram_of(problem):
        body = [Columns([body, [diagram]], [None, DIAGRAM_SIDE]), Space(0)]
    return body if problem.options else [*body, Blank("Answer (exact, or to 2 decimals):")]


def answer_to(problem: Problem) -> str:
    """Return the right answer, with its option's letter or with the error that is allowed."""
    if isinstance(problem.answer, str):
        letters = {name: letter for letter, name in lettered(problem.options)}
        return f"{letters[problem.answer]}. {expected(problem)}"
    return expected(problem) + ", give or take 0.01" * (tolerance(problem.answer) > 0.001)


def solved(problem: Problem) -> Element:
    """Return a calculation and its answer, beside the worked solution."""
    question = [
        Text(parse(problem.statement), role="note"),
        Text(literal(f"Answer: {answer_to(problem)}"), role="answer"),
    ]
    return Columns([question, [Text(parse(problem.solution))]], [2.3, None])
