"""The kinds of question. Each is one file beside this, and one row here.

The row "number" is asked and written by web/src/lesson/questions/number.jsx.
"""

from kernellab.lab.lessons.questions.base import Question
from kernellab.lab.lessons.questions.choice import Choice
from kernellab.lab.lessons.questions.number import Number
from kernellab.lab.lessons.questions.sketch import Sketch

KINDS: dict[str, type[Question]] = {
    "choice": Choice,
    "number": Number,
    "sketch": Sketch,
}
