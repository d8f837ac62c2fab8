"""`kernellab worksheet`, with its real pictures. tests/documents has what the pages say."""

from pathlib import Path
from urllib.parse import parse_qsl
from xml.etree import ElementTree

import numpy as np
import pytest
import zxingcpp
from PIL import Image
from pypdf import PdfReader

from kernellab import KernelSVM
from kernellab.desktop import document_pictures, printing
from kernellab.desktop.scenario_files import find_scenario, load_file, load_folder
from kernellab.documents.model import Picture
from kernellab.documents.worksheets import worksheet, worksheet_key
from kernellab.lab.data.sources import load_points
from kernellab.lab.settings import DEFAULTS, complete
from tests.documents.support import SAMPLE, scenario_with, squeeze, within

SITE = "https://lab.test/kernels/"
SCENARIOS = [scenario for scenario in load_folder() if not scenario.chapter]


def pages(path="out.pdf"):
    return [squeeze(page.extract_text()) for page in PdfReader(path).pages]


def scanned(command, name):
    assert command("worksheet", name, "--url", f"{SITE}#course", "-o", "out.png").status == 0
    with Image.open("out.png") as image:
        assert image.width == 2480  # A4 at 300 dpi
        [code] = zxingcpp.read_barcodes(np.asarray(image.convert("L").reduce(2)))
    return code.text


def test_the_code_opens_a_shipped_scenario(command):
    assert scanned(command, "xor-lift") == f"{SITE}#v=1&scenario=xor-lift"


def test_the_code_of_a_teachers_own_opens_its_points_on_any_site(command, scenario_file):
    path = scenario_file({"[settings]": '[settings]\nedits = "3:0.5,-1,1;4:"\nlabel_noise = 0.1'})
    site, _, fragment = scanned(command, path).partition("#v=1&")
    linked = complete({key: type(DEFAULTS[key])(text) for key, text in parse_qsl(fragment)})
    theirs, ours = load_points(linked), load_points(load_file(path).settings)
    assert site == SITE and np.array_equal(theirs.X, ours.X) and np.array_equal(theirs.y, ours.y)


def test_an_address_is_asked_for_and_checked(command):
    line = "worksheet", "xor-lift", "-o", "out.pdf"
    assert "Give --url" in command(*line).out
    assert command(*line, "--url", SITE) == (0, "Wrote out.pdf: 1 page.\n", "")
    assert not PdfReader("out.pdf").pages[0].images  # its pictures are vectors
    status, _, err = command(*line, "--url", "lab.test")
    assert status == 2 and "starts with https://" in err


@pytest.mark.parametrize("name", ["a.pdf", "a.svg", "a.png"])
def test_a_worksheet_replaces_an_earlier_one_and_nothing_else(command, scenario_file, name):
    line = "worksheet", scenario_file(), "-o", name
    assert command(*line).status == 0
    first = Path(name).read_bytes()
    assert command(*line).status == 0 and Path(name).read_bytes() == first
    Path(name).write_bytes(first.replace(b"kernellab", b"my editor"))
    assert "not from kernellab" in command(*line).err


def test_only_a_pdf_holds_several_pages(command):
    Path("chapter.toml").write_text(SAMPLE, encoding="utf-8")
    assert (
        "Later parts start on pages 3, 5."
        in command("worksheet", "chapter.toml", "-o", "a.pdf").out
    )
    status, _, err = command("worksheet", "xor-lift", "raising-c", "-o", "a.svg")
    assert status == 1 and "hold these 2 pages" in err and not Path("a.svg").exists()


def test_each_shipped_handout_is_one_page_made_with_no_model(command, monkeypatch):
    monkeypatch.setattr(KernelSVM, "fit_steps", lambda *_, **__: pytest.fail("a model was trained"))
    monkeypatch.setattr(printing, "warn_of_false_claims", lambda _: None)  # it writes no page
    names = [scenario.id for scenario in SCENARIOS]
    assert command("worksheet", *names, "-o", "out.pdf", "--paper", "letter")[::2] == (0, "")
    for scenario, text in zip(SCENARIOS, pages(), strict=True):
        [question] = scenario.questions
        assert all(squeeze(part) in text for part in (question.text, *question.choices.values()))
        assert squeeze(scenario.goal) not in text and "✓" not in text


def shows_a_boundary(document):
    drawings = (ElementTree.fromstring(one.svg) for one in within(document, Picture))
    return any(node.get("id") == "Boundary" for svg in drawings for node in svg.iter())


@pytest.mark.parametrize(
    "scenario", [scenario_with(SAMPLE, {}), find_scenario("xor-lift")], ids=["chapter", "lifted"]
)
def test_only_the_key_shows_the_boundary(scenario):
    assert not shows_a_boundary(worksheet([(scenario, SITE)], document_pictures, "a4", None))
    assert shows_a_boundary(worksheet_key([scenario], document_pictures, "a4", None))


def test_the_key_owns_up_to_a_false_claim(command, scenario_file):
    odd = {"The line": "From $1 to $^2", "A loop": "$_$", 'is = "above"': 'is = "below"'}
    assert command("worksheet", scenario_file(odd), "--key", "-o", "out.pdf").status == 0
    (text,) = pages()
    for part in "From $1 to $^2", "$_$", "false that “Training accuracy” is below", "Notes to keep":
        assert squeeze(part) in text


@pytest.mark.parametrize("name", ["worksheet", "slides"])
def test_a_character_that_no_font_has_gets_a_warning(command, scenario_file, name):
    status, _, err = command(name, scenario_file({"Rings": "\U00016fe0\U00018b00"}), "-o", "a.pdf")
    assert status == 0 and "drawn as boxes" in err
