"""Write an answer in words, such as a proof. A teacher reads it: the lab cannot judge it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, Self

from kernellab.core.safeguards.errors import InputError
from kernellab.course.fields import Fields
from kernellab.course.questions.base import KeyLine, Question, Verdict
from kernellab.course.results import Results
from kernellab.course.texts import quoting_text

MAX_ANSWER = 4000  # characters, as in web/src/course/lesson/questions/open.jsx


@dataclass(frozen=True)
class Open(Question):
    model_answer: str

    is_written = is_poll = True
    caveat = "is open. The model does not vouch for its model answer."

    @classmethod
    def read(cls, text: str, fields: Fields, cases: Collection[str]) -> Self:
        return cls(text, quoting_text(fields, "model_answer", cases, required=True))

    @property
    def model_reply(self) -> str:
        return f"A model answer:\n\n{self.model_answer}"

    def meaning(self) -> object:
        return None  # nothing decides a right answer, and rewording must lose no student's proof

    def expected(self, results: Results) -> str:
        return ""

    def judge(self, results: Results, answer: Any, sketch: Any) -> Verdict:
        if not (isinstance(answer, str) and answer.strip() and len(answer) <= MAX_ANSWER):
            text = f"The answer to an open question is text, of at most {MAX_ANSWER:,} characters."
            raise InputError(text, "answer")
        return Verdict(None, answer.strip(), "", self.model_reply)

    def key(self, results: Results, labels: Mapping[str, str]) -> list[KeyLine]:
        return [KeyLine("A model answer", self.model_answer, correct=True)]

    def heading(self, verdict: Verdict) -> str:
        return "Your answer is saved" if verdict.given else "For discussion"
