"""What follows the chapters: the formula sheet, the glossary and the references."""

import re
from collections.abc import Iterable, Mapping

from kernellab.course.glossary import glossary
from kernellab.course.plain import as_plain
from kernellab.course.prose import Prose, parse
from kernellab.course.scenario import Scenario
from kernellab.course.texts import placeholders
from kernellab.documents.book.composing import section_id
from kernellab.documents.book.model import BackMatter, Definition, Formula, FormulaGroup
from kernellab.documents.model import Text

Numbered = Mapping[int, Scenario]  # the chapters of a book, by their numbers in it


def numbered(scenarios: Iterable[Scenario]) -> Numbered:
    """Return the chapters among these scenarios, with the numbers that they have in a site."""
    return dict(enumerate((one for one in scenarios if one.chapter), 1))


def _formulas(chapter: Scenario) -> list[Formula]:
    """Return the formulas of its results. If it states no results, those of its steps serve."""
    if results := chapter.end.results:
        return [Formula(one.title, parse(f"$${one.formula}$$")) for one in results if one.formula]
    formulas = []
    for step in chapter.chapter:
        displayed: Prose = [
            block
            for block in parse(step.text)
            if block["kind"] == "formula" and not placeholders(block["text"])
        ]
        formulas += [Formula(step.title, displayed)] if displayed else []
    return formulas


def _glossary(chapters: Numbered) -> list[Definition]:
    numbers = {chapter.id: number for number, chapter in chapters.items()}
    definitions = []
    for term, chapter in glossary(chapters.values()):
        position = [step.id for step in chapter.chapter].index(term.step) + 1
        notes = {"Elsewhere:": term.elsewhere, "In scikit-learn:": term.sklearn}
        definitions.append(
            Definition(
                term.term,
                parse(term.symbol and f"${term.symbol}$"),
                parse(term.definition),
                [Text(parse(text), lead, "note") for lead, text in notes.items() if text],
                chapter.id,
                section_id(term.step),
                f"{numbers[chapter.id]}.{position}",
            )
        )
    return definitions


def _reference_key(reference: str) -> tuple[str, ...]:
    """Return a work's author, year and title, which do not depend on how it is abbreviated."""
    text = as_plain(reference).casefold()
    match = re.match(r"([^,(]*).*?\((\d{4})\w?\)([^.]*\.[^.]*)", text)
    return tuple(re.sub(r"\W", "", part)[:40] for part in match.groups()) if match else (text,)


def back_matter(chapters: Numbered) -> BackMatter:
    groups = (FormulaGroup(str(k), one.title, _formulas(one)) for k, one in chapters.items())
    cited = (text for chapter in chapters.values() for text in chapter.end.references)
    # The fullest form of each is kept.
    works = {_reference_key(text): text for text in sorted(cited, key=len)}
    return BackMatter(
        [group for group in groups if group.formulas],
        _glossary(chapters),
        [parse(works[work]) for work in sorted(works)],
    )
