"""Which rows of a grade sheet each total belongs to. Whatever is not certain is asked."""

import difflib
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from kernellab.homework.grading.decisions import Decisions, UndecidedError, few
from kernellab.homework.grading.layouts import ClassList
from kernellab.homework.grading.names import (
    cell_keys,
    group_key,
    identifier_key,
    run_together,
    run_together_keys,
    words_of,
)
from kernellab.homework.grading.records import writable
from kernellab.homework.grading.senders import Sender
from kernellab.homework.grading.totals import SentTotal, Total

NOBODY = "none"
AMBIGUOUS = re.compile(r"\d{1,3}|\w")  # as likely to be a mark, a section or a place in the list
MAX_SEARCHES = 30  # for near spellings, which is slow; more than this suggests the wrong sheet
Index = dict[str, set[int]]  # the students' rows, by number, under each key


class Match(NamedTuple):
    rows: set[int]  # with a doubt, these are only the likeliest
    doubt: str = ""


def _index(cells: Iterable[str], keys_of: Callable[[str], Iterable[str]]) -> Index:
    index: Index = defaultdict(set)
    for row, cell in enumerate(cells):
        for key in keys_of(cell):
            index[key].add(row)
    return dict(index)


def _look_up(indexes: Iterable[Index], key: str) -> set[int]:
    return {row for index in indexes for row in index.get(key, ())} if key else set()


def _is_text(values: Iterable[str]) -> bool:
    return not any(re.search(r"[\d@]", value) for value in values)


class Matcher:
    """Finds students in a sheet by the course's id, their group, their name or what they typed."""

    def __init__(
        self, layout: ClassList, totals: Sequence[SentTotal], marks: int, decisions: Decisions
    ) -> None:
        """`marks` is the column for the marks, which identifies nobody."""
        self.layout, self.totals, self.decisions = layout, totals, decisions
        self._searches = 0
        # A course's own numbers, such as its id or a mark, are not what a student would type.
        skipped = {marks, *([layout.key_column, *layout.mark_columns] if layout.system else [])}
        columns = {k: layout.values(k) for k in range(layout.width) if k not in skipped}
        self._columns = {column: _index(values, cell_keys) for column, values in columns.items()}
        self._trusted = [self._columns[column] for column in self._identifier_columns()]
        texts = {column: values for column, values in columns.items() if _is_text(values)}
        pairs = [  # a given name and a family name side by side
            [f"{a} {b}" if a and b else "" for a, b in zip(values, texts[column + 1], strict=True)]
            for column, values in texts.items()
            if column + 1 in texts
        ]
        names = [*columns.values(), *pairs]
        self._anywhere = [_index(values, cell_keys) for values in names]
        self._run_together = [_index(values, run_together_keys) for values in names]
        self._ids = _index(map(layout.course_id, layout.students), lambda one: [one])
        self._groups = [
            _index(layout.values(column), lambda cell: [group_key(cell)])
            for column in layout.group_columns
        ]
        self._has_names = any(sender and self._rows_named(sender) for sender, _ in totals)
        self.rows = self._name_rows()

    def _identifier_columns(self) -> list[int]:
        """Return the columns headed as identifiers, and that which most of the class matches."""
        typed = {identifier_key(total["student"]) for _, total in self.totals}
        found = {
            column: [key for key in typed if len(index.get(key, ())) == 1]
            for column, index in self._columns.items()
        }
        headed = [column for column in self.layout.identifying_columns if column in found]
        most = max(map(len, found.values()), default=0)
        best = [column for column, keys in found.items() if len(keys) == most]
        if not most or {*best} & {*headed}:
            return headed
        is_distinctive = not any(map(AMBIGUOUS.fullmatch, found[best[0]]))
        if len(best) == 1 and 2 * most >= len(typed) and is_distinctive:
            return headed + best
        options = {self.layout.headings[column]: column for column in found if found[column]}
        question = "Which column holds the identifiers that the students typed?"
        labels = {name: name for name in options} | {NOBODY: "None of these"}
        chosen = self.decisions.ask("identifiers", question, labels)
        if not chosen and not any(sender for sender, _ in self.totals):
            raise UndecidedError(question)
        return headed + ([options[chosen]] if chosen in options else [])

    def _name_rows(self) -> dict[str, str]:
        """Return a label for each row, under a name that holds in a fresh export too."""
        layout, column = self.layout, self.layout.key_column
        keys = [writable(row[column]) if column is not None else "" for row in layout.students]
        counts, rows = Counter(keys), {}
        for number, (key, row) in enumerate(zip(keys, layout.students, strict=True), 1):
            name = layout.name_of(row)
            others = (row[k] for k in [*layout.identifying_columns, 0, 1] if row[k] not in name)
            detail = writable(next(others, ""))
            is_usable = key not in ("", NOBODY) and counts[key] == 1
            label = f"{name} ({detail})" if detail else name
            rows[key if is_usable else f"student {number}"] = label
        return rows

    def _rows_named(self, sender: Sender) -> set[int]:
        if sender.system == "Canvas":
            return _look_up(self._run_together, run_together(sender.name))
        return _look_up(self._anywhere, identifier_key(sender.name))

    def _rows_typed(self, student: str) -> set[int]:
        """Return the rows with this identifier. A full name or an email may be in any column."""
        key = identifier_key(student)
        rows, is_unmistakable = _look_up(self._trusted, key), " " in key or "@" in key
        return _look_up(self._anywhere, key) if is_unmistakable and not rows else rows

    def _has_name(self, row: int, sender: Sender) -> bool:
        """Return whether a row has the sender's name. A file's name may add a middle name."""
        cells = self.layout.students[row]
        if row in self._rows_named(sender):
            return True
        if run_together(sender.name) == run_together(re.sub(r"\d", "", cells[0])):
            return True  # "Participant", when Moodle hides who they are
        theirs = {*words_of(self.layout.name_of(cells))}
        return len(theirs) > 1 and theirs <= {*words_of(sender.name)}

    def _match(self, sender: Sender | None, student: str) -> Match:
        typed = self._rows_typed(student)
        if not (sender and sender.name):
            return _unique_match(typed)
        if sender.system == "Moodle" and (group := _look_up(self._groups, group_key(sender.name))):
            return Match(group)
        named = self._rows_named(sender)
        if sender.system == self.layout.system:
            numbered = _look_up([self._ids], sender.id)
            if len(numbered) == 1 and self._has_name(min(numbered), sender):
                return Match(numbered)
            if not numbered:
                return Match(named | typed, "has an id that is not in the grade sheet")
            doubt = f"has the id of {self._names(numbered)} but another name, as a group has"
            # A group's id is one of its members' in Canvas, but not in Moodle.
            return Match(named | typed | (numbered if sender.system == "Canvas" else set()), doubt)
        if typed and not named & typed and (named or self._has_names):
            doubt = f"typed the identifier of {self._names(typed)}"
            return Match(named | typed, doubt if named else f"{doubt}, who has another name")
        return _unique_match(named & typed or named or typed)

    def _names(self, rows: Iterable[int]) -> str:
        return few([self.layout.name_of(self.layout.students[row]) for row in sorted(rows)])

    def _near(self, student: str) -> set[int]:
        """Return the rows with a spelling like this one, to offer first."""
        self._searches += 1
        if self._searches > MAX_SEARCHES:
            return set()
        keys = sorted({key for index in self._anywhere for key in index if len(index[key]) == 1})
        near = difflib.get_close_matches(identifier_key(student.partition("@")[0]), keys, 3, 0.7)
        return {row for key in near for row in _look_up(self._anywhere, key)}

    def _ask(self, sender: Sender | None, total: Total, match: Match) -> set[int]:
        """Return the rows that the teacher chose."""
        keys = [*self.rows]
        who = f"{sender.label}, as {total['student']}," if sender else total["student"]
        question = f"{who} {match.doubt}. Who gets their {total['marks']} of {total['out_of']}?"
        likeliest = sorted(match.rows or self._near(total["student"]))[:10]
        options = {keys[row]: self.rows[keys[row]] for row in likeliest} | {NOBODY: "Nobody"}
        chosen = self.decisions.ask_for_rows(_key_of(sender, total), question, options, self.rows)
        return {keys.index(key) for key in chosen if key != NOBODY}

    def assign(self, problems: list[str]) -> Mapping[int, Total]:
        """Return the total for each row that certainly has one."""
        claims: list[set[int]] = []
        for sender, total in self.totals:
            match = self._match(sender, total["student"])
            if not match.doubt and self.decisions.choices.get(_key_of(sender, total)):
                match = Match(match.rows, f"matches {self._names(match.rows)}")
            claims.append(self._ask(sender, total, match) if match.doubt else match.rows)
        counts = Counter(row for rows in claims for row in rows)
        assigned: dict[int, Total] = {}
        for (sender, total), rows in zip(self.totals, claims, strict=True):
            if shared := {row for row in rows if counts[row] > 1}:
                names = self._names(shared)
                doubt = f"and another submission both match {names}, so neither counts"
                self._ask(sender, total, Match(rows, doubt))
                self.decisions.asked[_key_of(sender, total)]["state"] = "open"
            assigned |= dict.fromkeys(rows - shared, total)
            typed = self._rows_typed(total["student"])
            if sender and rows and len(typed) == 1 and not typed & rows:
                whose = f"{total['student']}, the identifier of {self._names(typed)}"
                problems.append(f"{sender.label} handed in answers as {whose}.")
        return assigned


def _key_of(sender: Sender | None, total: Total) -> str:
    return f"row of {sender.label if sender else total['student']}"


def _unique_match(rows: set[int]) -> Match:
    if len(rows) == 1:
        return Match(rows)
    return Match(rows, f"matches {len(rows)} rows" if rows else "is not in the grade sheet")
