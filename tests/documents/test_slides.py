"""Decks, read back from their files."""

import io
import zipfile

import pptx
import pytest
from pypdf import PdfReader

from kernellab.desktop.cli import main
from kernellab.desktop.scenario_files import find_scenario, load_folder
from kernellab.documents.pictures import own_picture
from kernellab.documents.slides import layout
from kernellab.documents.slides.decks import make_deck
from kernellab.documents.slides.pdf import as_pdf
from kernellab.documents.slides.powerpoint import as_pptx
from tests.documents.support import SAMPLE, BlankRenderer, blank, scenario_with, squeeze
from tests.own_material import CHAPTER, write_folder

LINK = "https://lab.test/#scenario=mine"
MARKUP = '<b>&amp; #read("site.toml") #include "site.toml" ![a](site.toml)'


class Renderer(BlankRenderer):
    def stage(self, scene, settings, is_veiled):
        if scene.picture:
            return own_picture(scene.picture)
        return blank(3, 2)


def deck_of(scenario):
    return make_deck([(scenario, LINK)], Renderer(), has_codes=True)


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    chapter = CHAPTER.replace('"Now it is your turn."', f"'{MARKUP}'")
    chapter = chapter.replace('title = "A road"', 'title = "A road"\nnotes = "Pause here."')
    return deck_of(*load_folder(write_folder(tmp_path_factory.mktemp("own"), chapter=chapter)))


def test_a_pptx_asks_before_it_answers_and_has_notes_links_and_equations(deck):
    data = as_pptx(deck)
    slides = [*pptx.Presentation(io.BytesIO(data)).slides]
    texts = [" ".join(slide.element.xpath(".//a:t/text()")) for slide in slides]
    notes = [one.notes_slide.notes_text_frame.text if one.has_notes_slide else "" for one in slides]
    assert [slide.shapes.title.text for slide in slides[:4]] == [
        "My own chapter",
        "A road",
        "Only words",
        "Only words (the answer)",
    ]
    assert "Pause here." in notes[1] and "B. Always (right)" in notes[2]
    assert "Answer B" in texts[3] and "symmetric" not in texts[2]
    assert '<b>&amp; #read("site.toml")' in texts[4] and "squared length" not in texts[4]
    assert "squared length" in texts[5]
    assert slides[1].element.xpath(".//p:pic//@descr") == [
        "A road between two fields",
        f"A QR code that opens {LINK}&step=photo",
    ]
    targets = {rel.target_ref for rel in slides[1].part.rels.values() if rel.is_external}
    assert targets == {"https://example.org/road", f"{LINK}&step=photo"}
    assert b"<m:oMath" in zipfile.ZipFile(io.BytesIO(data)).read("ppt/slides/slide3.xml")


def test_a_pdf_has_the_notation_and_keeps_a_teachers_text_as_text(deck):
    texts = [squeeze(page.extract_text()) for page in PdfReader(io.BytesIO(as_pdf(deck))).pages]
    assert len(texts) == len(deck.slides)
    assert "h(x)" in texts[2] and "A.Onlyforalinearkernel" in texts[2] and "B.Always" in texts[2]
    assert squeeze('<b>&amp; #read("site.toml") #include "site.toml"') in texts[4]
    assert not any("[notation]" in text or "Pausehere" in text for text in texts)


def test_a_shipped_chapter_can_be_read_from_the_back_of_the_room():
    slides = deck_of(chapter := find_scenario("widest-margin")).slides
    results = [slide for slide in slides if slide.title.startswith("Result")]
    for result, slide in zip(chapter.end.results, results, strict=True):
        assert result.formula in [span.get("text") for one in slide.text for span in one.spans]
    for slide in slides:
        assert slide.size >= 18, slide.title
        for frame in slide.picture_frames:
            assert frame.top + frame.height <= layout.LINK.top and frame.height > 2.8, slide.title


def test_the_command_never_overwrites_an_edited_deck(tmp_path, capsys):
    path = tmp_path / "a.pptx"
    words = ["slides", "hard-margin", "-o", str(path)]
    assert main(words) == 0
    edited = pptx.Presentation(path)
    edited.slides[0].shapes.title.text = "Mine"
    edited.save(path)
    before = path.read_bytes()
    assert main(words) == 1 and "has been changed since" in capsys.readouterr().err
    assert path.read_bytes() == before


def test_a_step_whose_id_is_digits_is_linked_by_its_position():
    deck = deck_of(scenario_with(SAMPLE, {'id = "drag"': 'id = "3"'}))
    steps = [slide.link.partition("&step=")[2] for slide in deck.slides if not slide.is_cover]
    assert [*dict.fromkeys(steps)] == ["1", "ask", "count"]
