"""The book's contents, on blank pictures. tests/desktop/test_book_site.py draws real ones."""

import io
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from kernellab.course.plain import plain_prose
from kernellab.desktop.scenario_files import load_folder
from kernellab.documents.book.back_matter import numbered
from kernellab.documents.book.model import Aside, Exercise, Figure
from kernellab.documents.book.printing import compose_book, warnings_in
from kernellab.documents.mathml import as_mathml
from kernellab.documents.model import Option, Text
from kernellab.documents.typesetter import typeset
from tests.documents.support import BlankRenderer, squeeze, within
from tests.documents.test_maths import ORDINARY, every_command

COURSE = numbered(load_folder())
ONLY_ON_SCREEN = r"\b(drag\w*|sliders?|click\w*|buttons?|tap|hover|Press|Type|your (own|hand\w+))\b"


@pytest.fixture(scope="module")
def book():
    return compose_book(COURSE, BlankRenderer())


@pytest.fixture(scope="module")
def excerpt(book):
    """Two chapters, and the whole book's formula sheet and references."""
    return replace(
        book, chapters=book.chapters[1:3], back=replace(book.back, glossary=book.back.glossary[:3])
    )


@pytest.fixture(scope="module")
def printed(excerpt):
    return PdfReader(io.BytesIO(typeset(excerpt).data))


@pytest.fixture(scope="module")
def page_texts(printed):
    return [squeeze(page.extract_text()) for page in printed.pages]


def test_the_shipped_book_has_no_warning_and_nothing_to_drag(book):
    assert not [*warnings_in(book)]
    texts = [one.prose for kind in (Text, Aside) for one in within(book, kind)]
    texts += [one.caption for one in within(book, Figure)] + [one.goal for one in book.chapters]
    texts += [text for one in within(book, Option) for text in (one.text, one.reply or [])]
    assert not [text for text in map(plain_prose, texts) if re.search(ONLY_ON_SCREEN, text)]


def test_every_question_and_problem_is_asked_unmarked_and_then_answered(book):
    exercises = [*within(book, Exercise)]
    wanted = sum(len(one.questions) + len(one.end.problems) for one in COURSE.values())
    assert len({(one.role, one.number) for one in exercises}) == len(exercises) >= wanted
    for one in exercises:
        assert one.answer
        assert not any(option.is_right or option.reply for option in within(one.body, Option))


def test_every_result_has_its_formula(book):
    for chapter, source in zip(book.chapters, COURSE.values(), strict=True):
        stated = [one for one in within(chapter, Aside) if one.role == "result"]
        for aside, result in zip(stated, source.end.results, strict=True):
            is_displayed = any(block["kind"] == "formula" for block in aside.prose)
            assert is_displayed or result.formula in result.text


def test_a_work_that_two_chapters_cite_is_listed_once(book):
    works = [plain_prose(one) for one in book.back.references]
    assert len([one for one in works if re.match(r"Boser.*1992", one)]) == 1


def test_a_prediction_ends_its_page_and_its_answer_is_at_the_back(excerpt, page_texts):
    back = max(k for k, text in enumerate(page_texts) if "Furtherreading" in text)
    for one in within(excerpt, Exercise):
        label = re.compile(rf"{one.role}{re.escape(one.number)}")
        asked, *_, answered = (k for k, text in enumerate(page_texts) if label.search(text))
        assert asked <= back < answered
        if one.sequel:
            assert f"Outcome{one.number}" in page_texts[asked + 1]
            assert f"Answer:p.{answered + 1}" in page_texts[asked]


def test_it_has_bookmarks_searchable_maths_and_a_formula_sheet_of_two_pages(printed, page_texts):
    marks = [one for one in printed.outline if not isinstance(one, list)]
    starts = {one.title: printed.get_destination_page_number(one) for one in marks}
    assert {f"{number} {COURSE[number].title}" for number in (2, 3)} < starts.keys()
    assert starts["Glossary"] - starts["Formula sheet"] == 2
    assert any("f(x)=w⋅x+b" in text for text in page_texts)


def test_every_formula_that_can_be_printed_is_well_formed_mathml():
    arities = {"msub": 2, "msup": 2, "munder": 2, "mover": 2, "mfrac": 2, "mroot": 2}
    arities |= {"msubsup": 3, "munderover": 3}
    for tex in (*every_command(), *ORDINARY, r"a < b \text{<b>\&}"):
        tree = ElementTree.fromstring(f"<p>{re.sub('<w?br>', '', as_mathml(tex, False))}</p>")
        for element in tree.iterfind(".//*"):
            assert element.tag.startswith("m"), tex
            assert len(element) == arities.get(element.tag, len(element)), tex
