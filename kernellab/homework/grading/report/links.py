"""The report's links into the lab, in the format of docs/links.md."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from kernellab.course.notation import OUR_NOTATION, Notation
from kernellab.course.scenario import Scenario
from kernellab.homework.grading.records import Asked, read_copy
from kernellab.homework.grading.report.teaching import Step
from kernellab.lab.data.packing import pack


class Destination(NamedTuple):
    """Where a step is to be found."""

    title: str
    part: str  # its id in a lesson
    step: str = ""
    place: tuple[float, int] = (0, 0)  # in the order of the course
    packed: str = ""  # the whole scenario, if the site does not have it
    step_in_link: str = ""


def _within(scenario: Scenario, step: str, packed: str = "") -> Destination:
    ids = [one.id for one in scenario.chapter]
    if step not in ids:
        return Destination(scenario.title, scenario.id, "", (scenario.order, 0), packed)
    index = ids.index(step)
    title = f"{scenario.title}: {scenario.chapter[index].title}"
    in_link = scenario.step_in_link(scenario.chapter[index])
    return Destination(title, scenario.id, step, (scenario.order, index), packed, in_link)


class Site(NamedTuple):
    """The lab that the links open."""

    address: str
    find: Callable[[str], Scenario | None]  # its scenario or chapter with an id
    note: str = ""  # for the teacher, if students cannot reach the address
    notations: Mapping[str, Notation] = {}  # in which it sets each kind of calculation

    def notation_for(self, kind: str) -> Notation:
        return self.notations.get(kind, OUR_NOTATION)

    def locate(self, step: Step, asked: Asked) -> Destination:
        """Return the site's own copy of the step, or else the question as the class saw it."""
        ours = self.find(step.scenario)
        if ours and (asked.calculation or asked.exercise or _asks(ours, step.id, asked)):
            return _within(ours, step.id)
        if asked.calculation:
            return Destination(asked.title, asked.name)
        if asked.exercise:
            return Destination(asked.title, f"exercise-{asked.exercise}")
        return _within(read_copy(asked.source)[0], asked.step, pack(asked.source))

    def link(self, to: Destination) -> str:
        scenario = f"custom={to.packed}" if to.packed else f"scenario={to.part}"
        return f"{self.address}#{scenario}{f'&step={to.step_in_link}' * bool(to.step)}"

    def lesson(self, destinations: Sequence[Destination]) -> str:
        """Return a link to a lesson of just these steps, from `fit_in_one_lesson`."""
        parts = ",".join(f"{one.part}/{one.step}".removesuffix("/") for one in destinations)
        own = next((f"&own={one.part}.{one.packed}" for one in destinations if one.packed), "")
        return f"{self.address}#v=2&lesson={parts}{own}"

    def practice(self, kinds: Sequence[str]) -> str:
        return f"{self.address}#practice={','.join(kinds)}"


def _asks(scenario: Scenario, step: str, asked: Asked) -> bool:
    question = scenario.asked.get(step)
    return question is not None and scenario.identity(question) == asked.identity


def fit_in_one_lesson(destinations: Sequence[Destination]) -> list[Destination]:
    """Return those that one link can hold. It has room for one scenario that is not the site's."""
    own = next((one for one in destinations if one.packed), None)
    return [
        one
        for one in destinations
        if one.packed == (own.packed if own and one.part == own.part else "")
    ]
