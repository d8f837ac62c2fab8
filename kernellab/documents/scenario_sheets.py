"""A scenario with one question, as a one-page handout and a key with the same numbered parts."""

from dataclasses import replace

from kernellab.course.experiment import Experiment
from kernellab.course.measures import MEASURES
from kernellab.course.prose import literal
from kernellab.course.scenario import Scenario
from kernellab.documents.model import Columns, Element, Heading, Lines, Section, Text
from kernellab.documents.pictures import QR_SIDE, Renderer, qr_code
from kernellab.documents.questions import (
    WHY,
    false_claims,
    marked_answers,
    posed,
    room_to_predict,
    say,
    solved,
)
from kernellab.homework.problems.base import Problem
from kernellab.lab.data.sources import load_points
from kernellab.lab.picture.captions import notices, scale_warning
from kernellab.lab.runs import Refused, Trained
from kernellab.lab.session import learner_of

SKETCH_WIDTH, SKETCH_HEIGHT = 3.9, 3.6
TEXT_WIDTH = 6.6
WORKING = 0.7
KEY_FOOTER = "kernellab key, for the teacher"


def _sketch_task(scenario: Scenario) -> str:
    if not load_points(scenario.settings).in_sight:
        return "No boundary can be drawn among these. Mark the ones that you expect to be hardest."
    shapes = {"curve": "curve", "component": "component’s line of 0"}
    task = (
        f"Draw the {shapes.get(learner_of(scenario.settings).picture, 'boundary')} that you expect."
    )
    if not scenario.questions[0].answered_by and len(scenario.shown_cases) > 1:
        task += " If you expect it to change, draw and label each version."
    return task


def handout(
    scenario: Scenario, calculation: tuple[str, Problem], link: str, renderer: Renderer
) -> Section:
    """Return the handout. No model is trained for it, so it cannot give the answer away."""
    [question], (title, problem) = scenario.questions, calculation
    picture = renderer.points(scenario.settings, SKETCH_WIDTH, SKETCH_HEIGHT, scenario.notation)
    sketch: list[Element] = [Heading("Sketch", "2"), say(_sketch_task(scenario)), picture]
    look = say("Open these points in the lab. What happened, and why?")
    aside: list[Element] = [
        *(Heading("Explain", "3"), say(WHY), Lines(4)),
        *(Heading("Look", "4"), Columns([[look], [qr_code(link)]], [None, QR_SIDE]), Lines(4)),
    ]
    body = [
        *(Heading("Predict", "1"), say(question.text), *room_to_predict(question, literal)),
        Columns([sketch, aside], [SKETCH_WIDTH, None]),
        *(Heading(f"Calculate: {title}", "5"), *posed(problem, WORKING)),
    ]
    return Section(scenario.title, "kernellab worksheet", body, asks_name=True, fits_page=True)


def _caption(experiment: Experiment, case: str) -> list[str]:
    run, shown = experiment.runs[case], experiment.scenario.shown_readouts
    words = experiment.scenario.notation.words
    texts = [f"{words(MEASURES[name].label)}: {experiment.write(case, name)}." for name in shown]
    if isinstance(run, Refused):
        texts.append(str(run.error))
    elif isinstance(run, Trained) and run.fit.convergence != "finished":
        texts += [notice["text"] for notice in notices(run)]
    return [*texts, scale_warning(run)]


def _evidence(experiment: Experiment, renderer: Renderer) -> list[Element]:
    """Return the cases of the reveal side by side. One, at least, shows what was to be sketched."""
    scenario = experiment.scenario
    is_lifted = "axis_accuracy" in scenario.shown_readouts
    asked = scenario.questions[0].answered_by
    names = dict.fromkeys(name for name in (*scenario.shown_cases, asked) if name)
    shown = [(name, is_lifted) for name in names]
    if is_lifted or not shown:
        shown.insert(0, (scenario.opening_case, False))
    across = len(shown) if len(shown) <= 4 else 3
    runs = [(experiment.runs[name], lifted) for name, lifted in shown]
    pictures = renderer.cases(
        runs, min(TEXT_WIDTH / across - 0.15, 2.6), experiment.scenario.notation
    )
    cells = []
    for (name, lifted), picture in zip(shown, pictures, strict=False):
        if lifted == is_lifted:
            caption = [*filter(None, _caption(experiment, name)), *picture.caption]
            cells.append([replace(picture, title=scenario.cases[name].label, caption=caption)])
        else:
            cells.append([replace(picture, title="The boundary")])
    credit = Text(literal(runs[0][0].points.data.credit), role="note")
    return [Columns(cells, [None] * across), *pictures[len(shown) :], credit]


def teaching_notes(scenario: Scenario) -> list[Element]:
    parts = ("Learning goal.", scenario.goal), ("Notes.", scenario.notes)
    return [say(text, lead) for lead, text in parts if text]


def key(experiment: Experiment, calculation: tuple[str, Problem], renderer: Renderer) -> Section:
    """Return the key, whose answers and pictures all come from running the scenario."""
    scenario, (title, problem) = experiment.scenario, calculation
    [question], notes = scenario.questions, teaching_notes(scenario)
    body = [
        *false_claims(experiment),
        *(Heading("Predict", "1"), say(question.text), marked_answers(question, experiment)),
        *(Heading("Sketch", "2"), *_evidence(experiment, renderer)),
        *(Heading("What happens, and why", "3, 4"), Text(experiment.read(scenario.reveal))),
        *(Heading(f"Calculate: {title}", "5"), solved(problem)),
        *([Heading("For the teacher"), *notes] if notes else []),
    ]
    return Section(f"Key: {scenario.title}", KEY_FOOTER, body, fits_page=True)
