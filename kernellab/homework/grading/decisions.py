"""Questions that only the teacher can answer. The page and the command line ask the same ones."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, TypedDict

from kernellab.core.safeguards.errors import InputError


class DecisionOption(TypedDict):
    value: str
    label: str


class GradingDecision(TypedDict):
    """One question, with its current answer."""

    key: str  # its name in `--decide KEY CHOICE`
    question: str
    options: list[DecisionOption]
    takes_rows: bool  # whether any rows of the grade sheet may be chosen, besides `options`
    chosen: list[str]
    # Marks that depend on an open decision are held back. An assumed one has a safe default.
    state: Literal["open", "assumed", "settled"]


class UndecidedError(InputError):
    """Nothing can go in the grade sheet until an open decision is settled."""


class Decisions:
    """Holds the teacher's choices, and collects every question that grading asks."""

    def __init__(self, choices: Mapping[str, Sequence[str]] | None = None) -> None:
        self.choices = choices or {}
        self.asked: dict[str, GradingDecision] = {}

    def ask(self, key: str, question: str, options: Mapping[str, str], assumed: str = "") -> str:
        """Return the option that the teacher chose, or else `assumed`.

        `options` maps each value to its label. A choice that is not among them is ignored.
        """
        chosen = [one for one in self.choices.get(key, ()) if one in options][-1:]
        decision = self._add(key, question, options, chosen)
        if assumed and not chosen:
            decision.update({"chosen": [assumed], "state": "assumed"})
        return chosen[0] if chosen else assumed

    def ask_for_rows(
        self, key: str, question: str, options: Mapping[str, str], rows: Collection[str]
    ) -> list[str]:
        """Return all that the teacher chose among `options` and the sheet's `rows`."""
        chosen = [one for one in self.choices.get(key, ()) if one in options or one in rows]
        self._add(key, question, options, chosen)["takes_rows"] = True
        return chosen

    def _add(
        self, key: str, question: str, options: Mapping[str, str], chosen: list[str]
    ) -> GradingDecision:
        self.asked[key] = GradingDecision(
            key=key,
            question=question,
            options=[DecisionOption(value=value, label=label) for value, label in options.items()],
            takes_rows=False,
            chosen=chosen,
            state="settled" if chosen else "open",
        )
        return self.asked[key]

    def unused(self) -> list[tuple[str, str]]:
        """Return each (key, choice) that answered no question, such as a misspelt one."""
        return [
            (key, choice)
            for key, choices in self.choices.items()
            for choice in choices
            if key not in self.asked or choice not in self.asked[key]["chosen"]
        ]


def few(names: Sequence[str]) -> str:
    """Return the first five names, and how many more there are."""
    more = f" and {len(names) - 5:,} more" if len(names) > 5 else ""
    return ", ".join(names[:5]) + more
