"""A chapter's figures, worked out with no page to ask for them."""

from typing import Any

from kernellab.core.safeguards.errors import InputError
from kernellab.lab.jobs import as_job, finish
from kernellab.lab.lessons.scenario import Scenario
from kernellab.lab.requests import handler
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings


def figure_data(name: str, settings: Settings) -> Any:
    """The reply that the page would get."""
    return finish(as_job(handler(f"figure.{name}")(Session(), settings)))


def undrawable(chapter: Scenario) -> list[str]:
    """A sentence for each step whose figure refuses the settings that the step gives it."""
    problems = []
    for step in chapter.chapter:
        try:
            for scene in [step.scene, *[step.revealed] * bool(step.question)]:
                if scene.figure:
                    figure_data(scene.figure, scene.settings(chapter.settings, chapter.cases))
        except InputError as error:
            problems.append(f"The step “{step.id}” cannot be drawn. {error}")
    return problems
