"""The commands that write documents: `kernellab worksheet`, `slides` and `book`."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from kernellab.core.safeguards.errors import InputError
from kernellab.course.plain import plain_prose
from kernellab.course.scenario import Scenario
from kernellab.desktop import document_pictures
from kernellab.desktop.checking import warn_of_false_claims
from kernellab.desktop.drawing.output import LACKING, file_format
from kernellab.desktop.outputs import write_outputs
from kernellab.desktop.scenario_files import (
    SHIPPED,
    find_scenario,
    load_folder,
    scenarios_in,
    shipped_sources,
)
from kernellab.desktop.server import LOCAL
from kernellab.desktop.terminal import report_written, warn
from kernellab.documents import worksheets
from kernellab.documents.book.back_matter import Numbered, numbered
from kernellab.documents.book.model import Book
from kernellab.documents.book.printing import compose_book, warnings_in
from kernellab.documents.model import Document
from kernellab.documents.slides.decks import make_deck
from kernellab.documents.slides.model import Deck
from kernellab.documents.slides.pdf import as_pdf
from kernellab.documents.typesetter import Printed, lacks_characters, typeset
from kernellab.lab.formats import plural


def write_document(document: Document | Book, path: Path) -> Printed:
    """Set the document in the format that the file's name asks for, and write it there."""
    printed = typeset(document, file_format(path))
    write_outputs({path: printed.data})
    if printed.lacks_characters:
        warn(LACKING)
    return printed


def _named(arguments: Namespace) -> list[Scenario]:
    """Return the scenarios that the command names by their ids, their files or their folders."""
    scenarios: list[Scenario] = []
    for name in arguments.names:
        if Path(name).is_dir():
            scenarios += scenarios_in(Path(name))
        else:
            scenarios.append(find_scenario(name, arguments.scenarios))
    return scenarios


def worksheet(arguments: Namespace) -> int:
    scenarios = _named(arguments)
    output, paper, kind = arguments.output, arguments.paper, arguments.problem
    file_format(output)  # a wrong name is refused before the slow work
    if arguments.key:
        document = worksheets.worksheet_key(scenarios, document_pictures, paper, kind)
    else:
        site, shipped = arguments.url or LOCAL, shipped_sources(scenarios)
        linked = [(one, worksheets.link_to(one, site, shipped)) for one in scenarios]
        document = worksheets.worksheet(linked, document_pictures, paper, kind)
    printed = write_document(document, output)
    report_written(f"Wrote {output}: {plural(printed.pages, 'page')}.", [output])
    if not (arguments.url or arguments.key):
        advice = f"The QR code opens {LOCAL}, which phones cannot reach. Give --url for a class."
        report_written(advice, [output])
    if later := [str(page) for page in printed.held_back]:
        advice = "Hand out one part at a time, as each builds on the prediction before it."
        starts = "Later parts start on pages" if later[1:] else "Part 2 starts on page"
        report_written(f"{advice} {starts} {', '.join(later)}.", [output])
    warn_of_false_claims(scenarios)
    return 0


def deck_of(scenarios: Sequence[Scenario], site: str) -> Deck:
    """Return the scenarios' slides. They link to the lab at `site`, unless that is ""."""
    linked = [(one, site and f"{site}#v=1&scenario={one.id}") for one in scenarios]
    return make_deck(linked, document_pictures, has_codes=site != LOCAL)


def slides(arguments: Namespace) -> int:
    from kernellab.documents.slides.powerpoint import as_pptx  # python-pptx is slow to import

    scenarios, output = _named(arguments), arguments.output
    if not (write := {".pptx": as_pptx, ".pdf": as_pdf}.get(output.suffix.lower())):
        raise InputError(f"{output}: the name must end in .pptx or .pdf.")
    deck = deck_of(scenarios, arguments.url or LOCAL)
    write_outputs({output: write(deck)})
    # PowerPoint sets the text of a .pptx with its own fonts. Speaker notes are never printed.
    drawn = [replace(one, notes=()) if write is as_pdf else one.pictures for one in deck.slides]
    if lacks_characters(repr(drawn)):
        warn(LACKING)
    report_written(f"Wrote {output}: {plural(len(deck.slides), 'slide')}.", [output])
    if not arguments.url:
        advice = f"Its links open {LOCAL}. Give --url for your site's links, and for QR codes."
        report_written(advice, [output])
    warn_of_false_claims(scenarios)
    return 0


def _chapters_in(name: str, site: Path | None) -> list[Scenario]:
    found = load_folder(Path(name)) if Path(name).is_dir() else [find_scenario(name, site)]
    if chapters := [one for one in found if one.chapter]:
        return chapters
    raise InputError(f"“{name}” has no chapter. Print a short scenario with kernellab worksheet.")


def chosen_chapters(names: Sequence[str], site: Path | None = None) -> Numbered:
    """Return the chapters that these ids, files and folders name, or else the site's whole course.

    Chapters that are all from the course keep its order and its numbers, as on the web.
    """
    chosen: dict[str, Scenario] = {}
    for name in names or [str(site or SHIPPED)]:
        for chapter in _chapters_in(name, site):
            if chosen.setdefault(chapter.id, chapter).source != chapter.source:
                raise InputError(f"Two of these chapters have the id “{chapter.id}”.")
    sources = {one.source for one in chosen.values()}
    course = numbered(load_folder(site))
    in_course = {number: chosen[one.id] for number, one in course.items() if one.source in sources}
    return in_course if len(in_course) == len(chosen) else numbered(chosen.values())


def book(arguments: Namespace) -> int:
    chapters, output = chosen_chapters(arguments.names, arguments.scenarios), arguments.output
    if output.suffix.lower() != ".pdf":
        raise InputError(
            f"{output}: the name must end in .pdf. kernellab build writes the web pages."
        )
    composed = compose_book(chapters, document_pictures, arguments.paper, arguments.url or "")
    printed = write_document(composed, output)
    for chapter, aside in warnings_in(composed):
        warn(f"In “{chapter.id}”: {plain_prose(aside.prose)}")
    size = f"{plural(len(chapters), 'chapter')}, {plural(printed.pages, 'page')}"
    report_written(f"Wrote {output}: {size}.", [output])
    return 0
