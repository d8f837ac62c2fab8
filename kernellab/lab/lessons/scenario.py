"""The scenario file format. docs/scenarios.md is its manual."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Collection
from typing import NamedTuple

from kernellab.core.safeguards.errors import InputError
from kernellab.core.syntax import parse
from kernellab.lab.lessons.claims import Claim, read_claim
from kernellab.lab.lessons.fields import MOST_TEXT, REQUIRED, Fields
from kernellab.lab.lessons.measures import MEASURES
from kernellab.lab.lessons.sketch import NEAR
from kernellab.lab.points import parse_edits, unpack_table
from kernellab.lab.settings import DEFAULTS, SETTINGS, Settings, check_value

FORMAT = 1
MOST_BYTES = 100_000
BASE = "base"  # the case that every scenario has: its own settings

CONTROLS = (*(key for key in SETTINGS if key != "table"),)
SPOTLIGHTS = (*CONTROLS, "input-space", "feature-space", "support_vectors", "at_bound", "margin",
              "train_accuracy", "test_accuracy", "feature_dimension", "kernel_cost")  # fmt: skip
TEXT_READERS: dict[str, Callable[[str], object]] = {
    "edits": parse_edits,
    "table": unpack_table,
    "formula": parse,
}
REMOVALS = ("non-support", "support", "strongest")
FIGURE = re.compile(r"\{([\w-]+)\.(\w+)\}")  # {case.readout} or {case.setting}
# tomllib takes time and memory quadratic in the parts of a dotted key: gigabytes, within our limit.
LONG_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""")


class Case(NamedTuple):
    """One run of the model: the scenario's settings with some changes."""

    label: str
    changes: Settings
    remove: str = ""  # which points to delete, by their part in the model before


class Option(NamedTuple):
    id: str
    text: str
    reply: str
    when: tuple[Claim, ...]  # it is right if there are claims here, and all of them hold


class Prompt(NamedTuple):
    kind: str  # choice, number or sketch
    question: str
    options: tuple[Option, ...]
    case: str  # for a number or a sketch: the run that gives the answer
    readout: str
    tolerance: float
    replies: dict[str, str]  # to a wrong number ("low", "high") or a wrong sketch ("miss")

    @property
    def sketched_case(self) -> str:
        """The case whose boundary the student draws, if any."""
        return "" if self.kind == "number" else self.case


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
    prompt: Prompt
    reveal: str
    opening_case: str  # what the lab shows with the reveal
    shown_cases: tuple[str, ...]
    shown_readouts: tuple[str, ...]
    claims: tuple[Claim, ...]
    steps: tuple[GuidedStep, ...]
    source: str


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
    except RecursionError:
        raise InputError("This is not a scenario: its lists nest too deeply.") from None


def read_scenario(data: bytes) -> Scenario:
    """A scenario, or a `ValueError` that names the line or the field at fault."""
    source = decode(data, MOST_BYTES, "scenario").replace("\r\n", "\n")
    top = _parse(source)
    top.require_version("format", FORMAT, "scenario")
    cases = _cases(top)
    reveal, prompt = top.table("reveal"), _prompt(top.table("prompt"), cases)
    scenario = Scenario(
        id=top.identifier("id"),
        title=_plain(top, "title", cases, limit=120),
        goal=_plain(top, "goal", cases, ""),
        notes=_plain(top, "notes", cases, ""),
        minutes=top.number("minutes", 3, low=0),
        order=top.number("order", 100),
        in_lesson=top.get("lesson", bool, False),
        hide=top.choices("hide", CONTROLS),
        lock=top.choices("lock", CONTROLS),
        settings=DEFAULTS | _settings(top.table("settings", {})),
        cases=cases,
        prompt=prompt,
        reveal=_text(reveal, "text", cases, required=True),
        opening_case=reveal.choice("case", cases, prompt.sketched_case or BASE),
        shown_cases=reveal.choices("cases", cases, list(cases)[1 if len(cases) > 2 else 0 :]),
        shown_readouts=reveal.choices("readouts", MEASURES, ["support_vectors"]),
        claims=tuple(read_claim(claim, cases) for claim in top.tables("claims", 30)),
        steps=tuple(_step(step, cases) for step in top.tables("steps", 12)),
        source=source,
    )
    for case in cases.values():
        settings = scenario.settings | case.changes
        if settings["dataset"] == "table" and not settings["table"]:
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


def _plain(
    fields: Fields,
    key: str,
    cases: Collection[str],
    default: str = REQUIRED,
    limit: int = MOST_TEXT,
) -> str:
    """Text that shows before the model has run, where a figure would be left as its braces."""
    text = fields.text(key, default, limit)
    for match in FIGURE.finditer(text):
        if match[1] in cases:
            raise fields.error(key, f"{match[0]} works only in replies, the reveal and steps.")
    return text


def _text(fields: Fields, key: str, cases: Collection[str], required: bool = False) -> str:
    """Text that may quote figures, which must name a real case and a real readout or setting."""
    text = fields.text(key) if required else fields.text(key, "")
    for match in FIGURE.finditer(text):
        if match[1] not in cases:
            raise fields.error(key, f"{match[0]} names no case. Choose from {', '.join(cases)}.")
        if match[2] not in MEASURES and match[2] not in SETTINGS:
            raise fields.error(key, f"{match[0]} names no readout and no setting.")
    return text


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


def _prompt(fields: Fields, cases: Collection[str]) -> Prompt:
    kind = fields.choice("kind", ("choice", "number", "sketch"), "choice")
    prompt = Prompt(kind, _plain(fields, "question", cases, limit=600), (), "", "", 0, {})
    if kind == "choice":
        options: dict[str, Option] = {}
        for option in fields.tables("options", 8):
            name = option.identifier("id")
            if name in options:
                raise option.error("id", f"“{name}” is taken.")
            when = tuple(read_claim(claim, cases) for claim in option.tables("when", 6))
            text, reply = _plain(option, "text", cases, limit=200), _text(option, "reply", cases)
            options[name] = Option(name, text, reply, when)
            option.finish()
        if len(options) < 2:
            raise fields.error("options", "a choice needs at least two.")
        # A choice can invite a sketch too, which is laid over that case but not marked.
        prompt = prompt._replace(
            options=(*options.values(),), case=fields.choice("sketch", cases, "")
        )
    else:
        wrong = ("low", "high") if kind == "number" else ("miss",)
        replies = {name: _text(fields, f"reply_{name}", cases) for name in wrong}
        prompt = prompt._replace(case=fields.choice("case", cases, BASE), replies=replies)
    if kind == "number":
        readout, tolerance = fields.choice("readout", MEASURES), fields.number("tolerance", 0, 0)
        prompt = prompt._replace(readout=readout, tolerance=tolerance)
    if kind == "sketch":
        prompt = prompt._replace(tolerance=fields.number("tolerance", NEAR, low=0.02))
    fields.finish()
    return prompt


def _step(fields: Fields, cases: Collection[str]) -> GuidedStep:
    step = GuidedStep(
        _text(fields, "text", cases, required=True),
        fields.choice("case", cases, BASE),
        _settings(fields.table("set", {})),
        fields.choice("spotlight", SPOTLIGHTS, ""),
    )
    fields.finish()
    return step
