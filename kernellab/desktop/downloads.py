"""The documents that a site offers for download, so that a teacher needs no terminal."""

from collections.abc import Sequence
from functools import partial

from kernellab.course.scenario import Scenario
from kernellab.desktop import document_pictures
from kernellab.desktop.printing import deck_of
from kernellab.documents.book.back_matter import numbered
from kernellab.documents.book.printing import compose_book
from kernellab.documents.book.web_pages import Download, DownloadGroup
from kernellab.documents.lab_notebook import lab_notebook
from kernellab.documents.slides.powerpoint import as_pptx
from kernellab.documents.typesetter import typeset

ABOUT_BOOK = "A PDF for A4 paper, with the answers and the worked solutions at the back."
ABOUT_SLIDES = (
    "One deck for each chapter, to edit in PowerPoint or LibreOffice. "
    "The speaker notes have the answers and the teaching notes."
)
ABOUT_NOTEBOOK = (
    "A Jupyter notebook for one hour with scikit-learn: scaling, cross-validation, one test, "
    "the ROC curve and three classes. It needs pandas, and kernellab with its notebook extra."
)


def deck_file(chapter: Scenario, site: str) -> bytes:
    return as_pptx(deck_of([chapter], site))


def downloads(scenarios: Sequence[Scenario], site: str) -> list[DownloadGroup]:
    """Return what a site offers, with the book first. `site` is its address, or "" if unknown."""
    chapters = numbered(scenarios)

    def book_file() -> bytes:
        return typeset(compose_book(chapters, document_pictures, site=site)).data

    book = Download("kernellab-book.pdf", "The whole book", book_file)
    decks = [
        Download(f"slides-{one.id}.pptx", f"{number}. {one.title}", partial(deck_file, one, site))
        for number, one in chapters.items()
    ]
    notebooks = [
        Download("svm-lab.ipynb", "For students", lambda: lab_notebook(False).encode()),
        Download("svm-lab-solutions.ipynb", "With solutions", lambda: lab_notebook(True).encode()),
    ]
    return [
        DownloadGroup("The book", ABOUT_BOOK, [book]),
        DownloadGroup("Slides", ABOUT_SLIDES, decks),
        DownloadGroup("Lab notebook", ABOUT_NOTEBOOK, notebooks),
    ]
