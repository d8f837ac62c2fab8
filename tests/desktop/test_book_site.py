"""`kernellab book`, and the book in a site, on a teacher's small chapter."""

import http.client
import re
import threading
from pathlib import Path

import pytest
from PIL import Image
from pptx import Presentation
from pypdf import PdfReader

from kernellab.core.safeguards.errors import InputError
from kernellab.desktop import downloads
from kernellab.desktop.book_site import BookSite
from kernellab.desktop.printing import chosen_chapters
from kernellab.desktop.scenario_files import SHIPPED, load_folder
from kernellab.desktop.server import open_server
from tests.documents.support import squeeze

MARKUP = '<img src=x> #read("/a") & *b'
CHAPTER = f"""
format = 3
id = "mine"
title = '{MARKUP}'
goal = "A goal."
problems = ["margin"]
notation = {{ w = "beta" }}

[settings]
dataset = "linear"
n = 16
kernel = "linear"
C = inf

[[steps]]
id = "words"
title = "Words alone"
stage = "none"
text = 'The normal is $w$. {MARKUP}'

[[steps]]
id = "photo"
title = "A photograph"
picture = {{ file = "photo.png", description = 'A "red" square' }}
text = "Here it is."
prompt = {{ kind = "open", question = "Prove it.", model_answer = "By induction." }}

[[steps]]
id = "line"
title = "A line"
figure = "street"
show = ["line", "w"]
text = "It is straight."
task = "Drag it."
notes = "For the teacher."
"""


@pytest.fixture
def own(tmp_path):
    (folder := tmp_path / "own").mkdir()
    (folder / "mine.toml").write_text(CHAPTER, encoding="utf-8")
    Image.new("RGB", (40, 30), "red").save(folder / "photo.png")
    return folder


def test_a_teachers_chapter_is_printed_with_its_own_material(command, own):
    assert command("book", own, "-o", "b.pdf", "--url", "https://lab.test/")[::2] == (0, "")
    pages = PdfReader("b.pdf").pages
    text = squeeze(" ".join(page.extract_text() for page in pages))
    assert squeeze(f"The normal is β. {MARKUP}") in text
    assert text.index("Proveit.") < text.index("Itisstraight.") < text.index("Byinduction.")
    assert "Figure1.2" in text and not re.search("Figure1.3|Dragit|Fortheteacher|‖w‖", text)
    assert sum(len(page.images) for page in pages) == 1
    actions = (one.get_object().get("/A", {}) for page in pages for one in page.annotations or ())
    links = {one["/URI"] for one in actions if "/URI" in one}
    assert links == {"https://lab.test/#v=1&scenario=mine&step=line"}


def test_chapters_of_the_course_keep_their_order_and_numbers():
    chosen = chosen_chapters(
        [str(SHIPPED / f"{one}.toml") for one in ("the-dual", "slack", "slack")]
    )
    assert {k: one.id for k, one in chosen.items()} == {3: "slack", 5: "the-dual"}


@pytest.mark.parametrize(
    ("words", "message"),
    [("slack -o b.docx", "end in .pdf"), ("xor-lift -o b.pdf", "kernellab worksheet")],
)
def test_a_wrong_request_is_explained(command, words, message):
    outcome = command("book", *words.split())
    assert outcome.status == 1 and message in outcome.err and not [*Path().iterdir()]


def test_a_site_has_a_whole_book_which_a_later_build_can_remove(command, own):
    assert command("build", "site", "--scenarios", own).status == 0
    book = Path("site/book")
    for page in book.glob("*.html"):
        html = page.read_text("utf-8")
        assert "<img src=x>" not in html
        for address in re.findall(r'(?:href|src)="(?!data:|#)([^"#]+)', html):
            assert (book / address).is_file(), address
    chapter = (book / "chapter-mine.html").read_text("utf-8")
    assert 'alt="A &quot;red&quot; square"' in chapter and "<mi>β</mi>" in chapter
    assert re.search("Prove it.*<details>.*By induction.*</details>", chapter, re.DOTALL)
    assert len(PdfReader(book / "downloads/kernellab-book.pdf").pages) > 1
    assert len(Presentation(str(book / "downloads/slides-mine.pptx")).slides) > 3

    (book / "errata.txt").write_text("mine")
    assert command("build", "site", "--scenarios", own, "--no-book").status == 0
    assert [path.name for path in book.rglob("*.*")] == ["errata.txt"]
    assert '"book":""' in Path("site/index.html").read_text("utf-8")


def test_a_download_that_cannot_be_made_does_not_stop_a_build(command, own, monkeypatch):
    def refuse(*_):
        raise InputError("It cannot be drawn.")

    monkeypatch.setattr(downloads, "deck_file", refuse)
    outcome = command("build", "site", "--scenarios", own)
    assert outcome.status == 0 and "slides-mine.pptx is left out. It cannot be" in outcome.err
    assert Path("site/book/chapter-mine.html").is_file()


def test_a_build_leaves_someone_elses_book_alone(command, own):
    Path("site/book").mkdir(parents=True)
    Path("site/book/index.html").write_text("mine")
    outcome = command("build", "site", "--scenarios", own)
    assert outcome.status and "not from kernellab" in outcome.err
    assert [path.read_text() for path in Path("site").rglob("*.*")] == ["mine"]


def test_a_server_makes_a_download_only_when_it_is_asked_for_and_once(own, monkeypatch):
    made = []
    monkeypatch.setattr(downloads, "deck_file", lambda *_: made.append(1) or b"deck")
    with open_server("127.0.0.1", 0, {}, BookSite(load_folder(own)).get) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()

        def get(path):
            (connection := http.client.HTTPConnection(*server.server_address)).request("GET", path)
            response = connection.getresponse()
            return response.status, response.read()

        paths = "/book", "/book/", "/book/files.json", "/book/names.json", "/book/chapter-x.html"
        assert [get(path)[0] for path in paths] == [302, 200, 200, 404, 404] and not made
        assert {get("/book/downloads/slides-mine.pptx") for _ in range(2)} == {(200, b"deck")}
        assert made == [1]
        server.shutdown()
