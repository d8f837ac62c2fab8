"""`kernellab worksheet`: the handouts of some scenarios and chapters, or their keys."""

from collections.abc import Collection, Sequence
from urllib.parse import quote

from kernellab.course.experiment import run
from kernellab.course.scenario import Scenario
from kernellab.documents import scenario_sheets
from kernellab.documents.chapter_sheets import ChapterSheets
from kernellab.documents.model import Document, Section
from kernellab.documents.pictures import Renderer
from kernellab.homework.problems.choosing import calculation_for
from kernellab.lab.jobs import finish
from kernellab.lab.settings import DEFAULTS, differences

MAX_FRAGMENT = 250  # characters, past which a QR code's squares are too small for a phone


def link_to(scenario: Scenario, site: str, shipped: Collection[str]) -> str:
    """Return the address for a handout's QR code. `shipped` has the sources that every site has.

    A teacher's own scenario goes by its settings if they fit, since every site knows those.
    """
    changes = {"dataset": scenario.settings["dataset"]} | differences(scenario.settings, DEFAULTS)
    texts = {k: str(v).lower() if isinstance(v, bool) else str(v) for k, v in changes.items()}
    fragment = "&".join(f"{key}={quote(text, safe=',:;')}" for key, text in texts.items())
    if scenario.source in shipped or scenario.chapter or len(fragment) > MAX_FRAGMENT:
        fragment = f"scenario={scenario.id}"
    return f"{site}#v=1&{fragment}"


def worksheet(
    linked: Sequence[tuple[Scenario, str]], renderer: Renderer, paper: str, kind: str | None
) -> Document:
    """Return a handout for each scenario and its link. `kind` names the calculation to set."""
    sections: list[Section] = []
    for scenario, link in linked:
        calculation = calculation_for(scenario, kind)
        if scenario.chapter:
            sections += ChapterSheets(finish(run(scenario)), renderer).handout(calculation, link)
        else:
            sections.append(scenario_sheets.handout(scenario, calculation, link, renderer))
    return Document(sections[0].title if len(linked) == 1 else "Worksheets", sections, paper)


def worksheet_key(
    scenarios: Sequence[Scenario], renderer: Renderer, paper: str, kind: str | None
) -> Document:
    sections = []
    for scenario in scenarios:
        experiment, calculation = finish(run(scenario)), calculation_for(scenario, kind)
        if scenario.chapter:
            sections.append(ChapterSheets(experiment, renderer).key(calculation))
        else:
            sections.append(scenario_sheets.key(experiment, calculation, renderer))
    return Document(sections[0].title if len(sections) == 1 else "Keys", sections, paper)
