"""The book as a PDF."""

from collections.abc import Iterator

from kernellab.course.prose import parse
from kernellab.documents.book.back_matter import Numbered, back_matter
from kernellab.documents.book.composing import compose_chapter
from kernellab.documents.book.model import Aside, Book, Chapter, Exercise
from kernellab.documents.pictures import Renderer

TITLE, SUBTITLE = "The Kernel Trick", "The book of the kernellab course"
PREFACE = """
This book has the same chapters as the lab. Its graphs were computed from the data and the models
that they show. In the lab the same figures are live, and you can change them.

A **question** asks you to predict what will happen. It always ends its page, because the text
then goes on with the answer. Decide before you read on, and cover the facing page if you need to.
The answers at the back also explain what is wrong with the other options.

A **derivation** gives the steps behind a formula. You can leave it for a second reading, as you
can a section that is marked *optional*. Each **problem** has a worked solution at the back.
"""


def compose_book(chapters: Numbered, renderer: Renderer, paper: str = "a4", site: str = "") -> Book:
    """Return the book of these chapters. With the lab's address, each figure links to its step."""
    composed = [compose_chapter(one, number, renderer.stage) for number, one in chapters.items()]
    title = composed[0].title if len(composed) == 1 else TITLE
    return Book(title, SUBTITLE, parse(PREFACE), composed, back_matter(chapters), paper, site)


def warnings_in(book: Book) -> Iterator[tuple[Chapter, Aside]]:
    """Yield each warning that the book prints, with its chapter."""
    for chapter in book.chapters:
        blocks = [block for section in chapter.sections for block in section.body]
        blocks += [one for block in blocks if isinstance(block, Exercise) for one in block.sequel]
        for block in blocks:
            if isinstance(block, Aside) and block.role == "warning":
                yield chapter, block
