"""Choose one of several options. The model or the author says which is right, or it is a poll."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from kernellab.core.safeguards.errors import InputError
from kernellab.course.claims import Claim, read_claim
from kernellab.course.fields import Fields
from kernellab.course.questions.base import KeyLine, Question, Verdict
from kernellab.course.results import Quantity, Results
from kernellab.course.texts import plain_text, quoting_text

ONE_ANSWER = "exactly one option is right"


class Option(NamedTuple):
    text: str
    reply: str
    when: tuple[Claim, ...]  # it is right if there are claims here, and all of them hold
    mistake: str = ""  # the name of the misconception that leads to a wrong option
    is_marked: bool = False  # as right, by the author


@dataclass(frozen=True)
class Choice(Question):
    options: dict[str, Option]
    sketch: str  # a choice can invite a sketch too, which is laid over that case but not marked

    @classmethod
    def read(cls, text: str, fields: Fields, cases: Collection[str]) -> Self:
        options: dict[str, Option] = {}
        for option in fields.tables("options", 8):
            name = option.identifier("id", taken=options)
            when = tuple(read_claim(claim, cases) for claim in option.tables("when", 6))
            words = plain_text(option, "text", cases, limit=200)
            reply = quoting_text(option, "reply", cases)
            mistake = plain_text(option, "mistake", cases, "", 200)
            options[name] = Option(words, reply, when, mistake, option.get("right", bool, False))
            option.finish()
        if len(options) < 2:
            raise fields.error("options", "a choice needs at least two.")
        marked = sum(option.is_marked for option in options.values())
        if marked > 1:
            raise fields.error("options", "only one may have right = true.")
        if marked and any(option.when for option in options.values()):
            raise fields.error("options", "use right = true or the conditions in when, not both.")
        return cls(text, options, fields.choice("sketch", cases, ""))

    @property
    def marked(self) -> list[str]:
        return [name for name, option in self.options.items() if option.is_marked]

    @property
    def is_poll(self) -> bool:
        return not (self.quantities or self.marked)

    @property
    def caveat(self) -> str:
        return "is marked by its author. The model does not vouch for it." if self.marked else ""

    @property
    def quantities(self) -> list[Quantity]:
        claims = (claim for option in self.options.values() for claim in option.when)
        return [one for claim in claims for one in claim.quantities]

    @property
    def choices(self) -> dict[str, str]:
        return {name: option.text for name, option in self.options.items()}

    @property
    def sketched_case(self) -> str:
        return self.sketch

    def meaning(self) -> object:
        if self.is_poll:  # it has no meaning but its words
            return self.text, self.choices
        if self.marked:
            return {name: option.is_marked for name, option in self.options.items()}
        return {name: sorted(map(str, option.when)) for name, option in self.options.items()}

    def right(self, results: Results) -> list[str]:
        judged = ((name, option.when) for name, option in self.options.items() if option.when)
        holding = (name for name, when in judged if all(c.holds(results.value) for c in when))
        return self.marked or [*holding]

    def claims(self, results: Results) -> dict[str, bool]:
        return {ONE_ANSWER: len(self.right(results)) == 1} if self.quantities else {}

    def expected(self, results: Results) -> str:
        return "; ".join(self.options[name].text for name in self.right(results))

    def judge(self, results: Results, answer: Any, sketch: Any) -> Verdict:
        if not isinstance(answer, str) or answer not in self.options:
            text = f"“{str(answer)[:40]}” is not one of this scenario's options."
            raise InputError(text, "answer")
        option, right = self.options[answer], self.right(results)
        # By its words: a student cannot tell apart two options that read the same.
        correct = option.text in (self.choices[name] for name in right) if right else None
        return Verdict(correct, option.text, self.expected(results), option.reply)

    def key(self, results: Results, labels: Mapping[str, str]) -> list[KeyLine]:
        right = self.right(results)
        return [KeyLine(o.text, o.reply, name in right) for name, o in self.options.items()]
