"""The scenario file format. docs/scenarios.md is its manual."""

import hashlib
import json
import re
import tomllib
import unicodedata
from collections.abc import Callable, Collection
from typing import NamedTuple

from kernellab.core.safeguards.errors import InputError
from kernellab.core.syntax import parse
from kernellab.lab.edits import parse_edits
from kernellab.lab.lessons.claims import Claim, read_claim
from kernellab.lab.lessons.fields import Fields
from kernellab.lab.lessons.measures import MEASURES, READOUTS
from kernellab.lab.lessons.questions import KINDS
from kernellab.lab.lessons.questions.base import BASE, Question
from kernellab.lab.lessons.texts import plain_text, quoting_text
from kernellab.lab.session import learner_of
from kernellab.lab.settings import DEFAULTS, SETTINGS, check_value, differences, fingerprint
from kernellab.lab.sources import unpack_table
from kernellab.lab.wire import Settings

FORMAT = 1
MOST_BYTES = 100_000

CONTROLS = (*(key for key, one in SETTINGS.items() if key != "table" and not one.is_fixed),)
SPOTLIGHTS = (*CONTROLS, "input-space", "feature-space", *(k for k in READOUTS if k != "gap"))
TEXT_READERS: dict[str, Callable[[str], object]] = {
    "edits": parse_edits,
    "table": unpack_table,
    "formula": parse,
}
REMOVALS = ("non-support", "support", "strongest")
# tomllib takes time and memory quadratic in the parts of a dotted key: gigabytes, within our limit.
LONG_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""")


class Case(NamedTuple):
    """One run of the model: the scenario's settings with some changes."""

    label: str
    changes: Settings
    remove: str = ""  # which points to delete, by their part in the model before


class GuidedStep(NamedTuple):
    text: str
    case: str
    changes: Settings
    spotlight: str


class Scenario(NamedTuple):
    id: str
    title: str
    goal: str
    notes: str
    minutes: float
    order: float
    in_lesson: bool
    hide: tuple[str, ...]
    lock: tuple[str, ...]
    settings: Settings
    cases: dict[str, Case]
    questions: tuple[Question, ...]  # format 1 holds one
    reveal: str
    opening_case: str  # what the lab shows with the reveal
    shown_cases: tuple[str, ...]
    shown_readouts: tuple[str, ...]
    claims: tuple[Claim, ...]
    steps: tuple[GuidedStep, ...]
    source: str

    def identity(self, question: Question) -> str:
        """The same for as long as the right answer must be, however the file is reworded."""
        names = sorted(
            {case for case, _ in question.figures} | {BASE, question.sketched_case} - {""}
        )
        runs = {name: _meaning(self.settings, self.cases[name]) for name in names}
        meaning = json.dumps([type(question).__name__, question.meaning(), runs], sort_keys=True)
        return hashlib.sha256(meaning.encode()).hexdigest()[:12]

    def in_words(self, claim: str) -> str:
        """A claim as the page words it, from its words in the file's own names."""
        labels = {name: case.label for name, case in self.cases.items()}
        return next((c.in_words(labels) for c in self.claims if str(c) == claim), claim)


def _meaning(base: Settings, case: Case) -> object:
    """Defaults are left out, so that a setting added later changes no identity."""
    settings = base | case.changes
    effective = dict(fingerprint(settings, "data", "model", "lift"), inputs=settings["inputs"])
    return differences(effective, DEFAULTS), case.remove


def decode(data: bytes, limit: int, what: str) -> str:
    """The text of a file, refused at once if it is past the limit."""
    if len(data) > limit:
        raise InputError(f"This {what} is larger than the limit of {limit // 1000:,} kB.")
    if not data.strip():
        raise InputError(f"This {what} is empty.")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"This {what} is not UTF-8 text. Save it again as UTF-8.") from None


def _odd_character(source: str, error: tomllib.TOMLDecodeError) -> str:
    """Word processors slip in curly quotes and no-break spaces, which look like the plain ones."""
    place = re.search(r"line (\d+), column (\d+)\)$", str(error))
    found = source.split("\n")[int(place[1]) - 1][int(place[2]) - 1 :][:1] if place else ""
    if found.isascii():
        return ""
    return f" Retype the {unicodedata.name(found, 'character').lower()} there as a plain one."


def _parse(source: str) -> Fields:
    if key := LONG_KEY.search(source):
        line = source.count("\n", 0, key.start()) + 1
        raise InputError(f"This is not a scenario: the name at line {line} has too many dots.")
    try:
        return Fields(tomllib.loads(source))
    except tomllib.TOMLDecodeError as error:
        raise InputError(
            f"This is not valid TOML: {error}.{_odd_character(source, error)}"
        ) from None
    except ValueError:  # all that is left is Python's limit on the digits of a number
        raise InputError("This is not a scenario: a number in it is too long.") from None
    except RecursionError:
        raise InputError("This is not a scenario: its lists nest too deeply.") from None


def read_scenario(data: bytes) -> Scenario:
    """A scenario, or an `InputError` that names the line or the field at fault."""
    source = decode(data, MOST_BYTES, "scenario").replace("\r\n", "\n")
    top = _parse(source)
    top.require_version("format", FORMAT, "scenario")
    cases = _cases(top)
    reveal, question = top.table("reveal"), _question(top.table("prompt"), cases)
    settings = DEFAULTS | _settings(top.table("settings", {}))
    headlines = [name for name, one in learner_of(settings).readouts.items() if one.headline]
    scenario = Scenario(
        id=top.identifier("id"),
        title=plain_text(top, "title", cases, limit=120),
        goal=plain_text(top, "goal", cases, ""),
        notes=plain_text(top, "notes", cases, ""),
        minutes=top.number("minutes", 3, low=0),
        order=top.number("order", 100),
        in_lesson=top.get("lesson", bool, False),
        hide=top.choices("hide", CONTROLS),
        lock=top.choices("lock", CONTROLS),
        settings=settings,
        cases=cases,
        questions=(question,),
        reveal=quoting_text(reveal, "text", cases, required=True),
        opening_case=reveal.choice("case", cases, question.sketched_case or BASE),
        shown_cases=reveal.choices("cases", cases, list(cases)[1 if len(cases) > 2 else 0 :]),
        shown_readouts=reveal.choices("readouts", MEASURES, headlines[:1]),
        claims=tuple(read_claim(claim, cases) for claim in top.tables("claims", 30)),
        steps=tuple(_step(step, cases) for step in top.tables("steps", 12)),
        source=source,
    )
    for case in cases.values():
        changed = settings | case.changes
        if changed["dataset"] == "table" and not changed["table"]:
            raise top.error("settings.table", "it is missing, but the dataset is “table”.")
    reveal.finish()
    top.finish()
    return scenario


def _settings(fields: Fields) -> Settings:
    settings = {}
    for key, value in fields.values.items():
        with fields.blaming(key):
            settings[key] = check_value(key, value)
            if key in TEXT_READERS and value:
                TEXT_READERS[key](value)
    return settings


def _cases(top: Fields) -> dict[str, Case]:
    cases = {BASE: Case("As set up", {})}
    for fields in top.tables("cases", 6):
        name = fields.identifier("id")
        if name in cases:
            raise fields.error("id", f"“{name}” is taken.")
        label, changes = fields.text("label", name, 60), _settings(fields.table("set", {}))
        cases[name] = Case(label, changes, fields.choice("remove", REMOVALS, ""))
        fields.finish()
    return cases


def _question(fields: Fields, cases: Collection[str]) -> Question:
    kind = KINDS[fields.choice("kind", KINDS, "choice")]
    question = kind.read(plain_text(fields, "question", cases, limit=600), fields, cases)
    fields.finish()
    return question


def _step(fields: Fields, cases: Collection[str]) -> GuidedStep:
    step = GuidedStep(
        quoting_text(fields, "text", cases, required=True),
        fields.choice("case", cases, BASE),
        _settings(fields.table("set", {})),
        fields.choice("spotlight", SPOTLIGHTS, ""),
    )
    fields.finish()
    return step
