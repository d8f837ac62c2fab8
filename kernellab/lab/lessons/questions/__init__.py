"""The kinds of question. Each is one file beside this, and one row here.

The row "number" is asked and written by web/src/lesson/questions/number.jsx.
"""

from collections.abc import Collection

from kernellab.lab.lessons.fields import Fields
from kernellab.lab.lessons.questions.base import Question
from kernellab.lab.lessons.questions.choice import Choice
from kernellab.lab.lessons.questions.exercise import Exercise
from kernellab.lab.lessons.questions.number import Number
from kernellab.lab.lessons.questions.sketch import Sketch
from kernellab.lab.lessons.texts import plain_text

KINDS: dict[str, type[Question]] = {
    "choice": Choice,
    "number": Number,
    "sketch": Sketch,
    "exercise": Exercise,
}


def read_question(fields: Fields, cases: Collection[str]) -> Question:
    kind = KINDS[fields.choice("kind", KINDS, "choice")]
    question = kind.read(plain_text(fields, "question", cases, limit=600), fields, cases)
    fields.finish()
    return question
