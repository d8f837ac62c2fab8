"""A paper quiz in numbered variants, and its key."""

from kernellab.documents.model import Document, Element, Heading, Section, Table, Together
from kernellab.documents.questions import answer_to, posed, solved
from kernellab.homework.problems import KINDS
from kernellab.homework.problems.base import Problem
from kernellab.homework.problems.variants import Bank

WORKING = 1.1  # inches of room under each problem


def _variants(bank: Bank) -> dict[int, list[tuple[Heading, Problem]]]:
    """Return each variant by its number. It has one problem of each kind, under a heading."""
    return {
        number: [
            (Heading(one.problem.notation.words(KINDS[one.kind].title), str(k)), one.problem)
            for k, one in enumerate(row, 1)
        ]
        for number, row in enumerate(zip(*bank.values(), strict=True), 1)
    }


def quiz(bank: Bank, paper: str) -> Document:
    """Return a section for each variant. None shows the seed, which would reveal the key."""
    sections = [
        Section(
            f"Quiz: variant {number}",
            f"kernellab quiz: variant {number}",
            [Together([heading, *posed(problem, WORKING)]) for heading, problem in problems],
            asks_name=True,
        )
        for number, problems in _variants(bank).items()
    ]
    return Document("Quiz", sections, paper)


def quiz_key(bank: Bank, seed: int, paper: str) -> Document:
    """Return every variant's answers, to mark from, and then the worked solutions."""
    answers: list[Element] = []
    solutions: list[Element] = []
    for number, problems in _variants(bank).items():
        rows = [(heading.number, heading.text, answer_to(one)) for heading, one in problems]
        answers.append(Together([Heading(f"Variant {number}"), Table(rows)]))
        for heading, problem in problems:
            title = Heading(heading.text, f"Variant {number}, problem {heading.number}")
            solutions.append(Together([title, solved(problem)]))
    footer = f"kernellab key, for the teacher: seed {seed}"
    sections = [
        Section("Key: the answers", footer, answers),
        Section("Key: the worked solutions", footer, solutions),
    ]
    return Document("Key to the quiz", sections, paper)
