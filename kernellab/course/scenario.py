"""The scenario file format. docs/scenarios.md is its manual."""

import hashlib
import io
import json
from collections.abc import Callable, Collection
from typing import NamedTuple

from kernellab.core.safeguards.errors import InputError
from kernellab.course.chapter import ChapterStep, StepView, read_steps
from kernellab.course.claims import Claim, read_claim
from kernellab.course.endmatter import EndMatter, read_end_matter
from kernellab.course.fields import Fields
from kernellab.course.figure_index import FIGURE_SETTINGS
from kernellab.course.measures import MEASURES
from kernellab.course.notation import OUR_NOTATION, Notation, read_notation, symbol_finder
from kernellab.course.pictures import OwnPicture
from kernellab.course.questions import read_question
from kernellab.course.questions.base import BASE, Question
from kernellab.course.setups import CONTROLS, SPOTLIGHTS, Case, read_cases, read_settings
from kernellab.course.texts import plain_text, quoting_text
from kernellab.course.toml_reading import parse_toml
from kernellab.lab.session import learner_of
from kernellab.lab.settings import DEFAULTS, differences, fingerprint, paired
from kernellab.lab.wire import Settings

FORMAT = 3  # a chapter, as is format 2, which has fewer fields; format 1 is one question
MAX_BYTES = 100_000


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
    settings: Settings
    cases: dict[str, Case]
    claims: tuple[Claim, ...]
    source: str
    notation: Notation = OUR_NOTATION  # the texts here are already in it
    as_written: tuple[Question, ...] = ()  # the questions before the notation changed them
    questions: tuple[Question, ...] = ()
    chapter: tuple[ChapterStep, ...] = ()  # the steps of a chapter
    part: str = ""  # the part of the course to which a chapter belongs
    thumbnail: str = ""  # the id of the step whose figure stands for a chapter in the contents
    end: EndMatter = EndMatter()
    # A chapter has none of what follows.
    in_lesson: bool = False
    hide: tuple[str, ...] = ()
    lock: tuple[str, ...] = ()
    reveal: str = ""
    opening_case: str = BASE  # what the lab shows with the reveal
    shown_cases: tuple[str, ...] = ()
    shown_readouts: tuple[str, ...] = ()
    steps: tuple[GuidedStep, ...] = ()

    @property
    def asked(self) -> dict[str, Question]:
        """The questions, by the id of the step that asks each. In format 1 the id is ""."""
        if not self.chapter:
            return {"": self.questions[0]}
        return {step.id: step.question for step in self.chapter if step.question}

    @property
    def pictures(self) -> list[OwnPicture]:
        scenes = (scene for step in self.chapter for scene in (step.scene, step.revealed))
        return [scene.picture for scene in scenes if scene.picture]

    def identity(self, question: Question) -> str:
        """Return a hash of what decides the right answer. Rewording the file does not change it."""
        pairs = zip(self.questions, self.as_written, strict=False)
        question = next((written for one, written in pairs if one is question), question)
        runs = {name: _meaning(self.settings, self.cases[name]) for name in question.cases}
        meaning = json.dumps([type(question).__name__, question.meaning(), runs], sort_keys=True)
        return hashlib.sha256(meaning.encode()).hexdigest()[:12]

    def step_in_link(self, step: ChapterStep) -> str:
        """Return the step's id or, since a link reads digits as a position, its position."""
        return str(self.chapter.index(step) + 1) if step.id.isdecimal() else step.id

    def with_scenes(self, change: Callable[[StepView], StepView]) -> "Scenario":
        """Return the scenario with this change made to what each of its steps shows."""
        steps = (
            one._replace(scene=change(one.scene), revealed=change(one.revealed))
            for one in self.chapter
        )
        return self._replace(chapter=tuple(steps))

    def in_words(self, claim: str) -> str:
        """Return the page's wording of a claim, given its wording with the file's own ids."""
        labels = {name: case.label for name, case in self.cases.items()}
        return next((c.in_words(labels) for c in self.claims if str(c) == claim), claim)


def _meaning(base: Settings, case: Case) -> object:
    """Return what decides a case. Defaults are left out, so a new setting changes no identity."""
    settings = base | case.changes
    effective = dict(fingerprint(settings, "data", "model", "lift"))
    effective["inputs"] = settings["inputs"]
    of_figures = {
        key: value
        for key, value in settings.items()
        if key not in DEFAULTS and value != FIGURE_SETTINGS[key].default
    }
    return differences(effective, DEFAULTS) | of_figures, case.remove


def decode(data: bytes, limit: int, what: str) -> str:
    """Return the text of a file, with \\n for each line end. One past the limit is refused."""
    if len(data) > limit:
        raise InputError(f"This {what} is larger than the limit of {limit // 1000:,} kB.")
    if not data.strip():
        raise InputError(f"This {what} is empty.")
    try:
        return io.TextIOWrapper(io.BytesIO(data), "utf-8-sig").read()
    except UnicodeDecodeError:
        raise InputError(f"This {what} is not UTF-8 text. Save it again as UTF-8.") from None


def read_scenario(data: bytes) -> Scenario:
    """Parse a scenario file, or raise an `InputError` that names the line or field at fault."""
    source = decode(data, MAX_BYTES, "scenario")
    top = parse_toml(source, "scenario")
    notation = read_notation(top.table("notation", {}))
    written = _read(top, source)
    if not notation.pairs:
        return written
    finder, symbols = symbol_finder()
    finder.file(top.values, notation.in_words)
    notation.require_distinct(symbols, f"“{written.id}”")
    values = notation.rewriter.file(top.values, notation.in_words)
    del values["notation"]
    scenario = _read(Fields(values), source)._replace(
        notation=notation, as_written=written.questions
    )
    return scenario.with_scenes(lambda scene: scene._replace(notation=notation))


def _read(top: Fields, source: str) -> Scenario:
    top.require_version("format", FORMAT, "scenario")
    is_chapter = top.values["format"] > 1
    cases = read_cases(top, 40 if is_chapter else 6)
    claims = top.tables("claims", 100 if is_chapter else 30)
    scenario = Scenario(
        id=top.identifier("id"),
        title=plain_text(top, "title", cases, limit=120),
        goal=plain_text(top, "goal", cases, ""),
        notes=plain_text(top, "notes", cases, ""),
        minutes=top.number("minutes", 10 if is_chapter else 3, low=0),
        order=top.number("order", 100),
        settings=DEFAULTS | paired(read_settings(top.table("settings", {}))),
        cases=cases,
        claims=tuple(read_claim(claim, cases) for claim in claims),
        source=source,
    )
    scenario = (_with_chapter if is_chapter else _with_one_question)(scenario, top)
    for case in cases.values():
        changed = scenario.settings | case.changes
        if changed["dataset"] == "table" and not changed["table"]:
            raise top.error("settings.table", "it is missing, but the dataset is “table”.")
    top.finish()
    return scenario


def _with_chapter(scenario: Scenario, top: Fields) -> Scenario:
    steps = read_steps(top, scenario.settings, scenario.cases)
    questions = tuple(step.question for step in steps if step.question)
    ids = [step.id for step in steps]
    return scenario._replace(
        chapter=steps,
        questions=questions,
        part=plain_text(top, "part", scenario.cases, "", limit=60),
        thumbnail=top.choice("thumbnail", ids, ""),
        end=read_end_matter(top, scenario.cases, ids),
    )


def _with_one_question(scenario: Scenario, top: Fields) -> Scenario:
    cases, readouts = scenario.cases, learner_of(scenario.settings).readouts
    reveal, question = top.table("reveal"), read_question(top.table("prompt"), cases)
    headlines = [name for name, one in readouts.items() if one.headline]
    scenario = scenario._replace(
        in_lesson=top.get("lesson", bool, False),
        hide=top.choices("hide", CONTROLS),
        lock=top.choices("lock", CONTROLS),
        questions=(question,),
        reveal=quoting_text(reveal, "text", cases, required=True),
        opening_case=reveal.choice("case", cases, question.sketched_case or BASE),
        shown_cases=reveal.choices("cases", cases, list(cases)[1 if len(cases) > 2 else 0 :]),
        shown_readouts=reveal.choices("readouts", MEASURES, headlines[:1]),
        steps=tuple(_step(step, cases) for step in top.tables("steps", 12)),
    )
    reveal.finish()
    return scenario


def _step(fields: Fields, cases: Collection[str]) -> GuidedStep:
    step = GuidedStep(
        quoting_text(fields, "text", cases, required=True),
        fields.choice("case", cases, BASE),
        read_settings(fields.table("set", {})),
        fields.choice("spotlight", SPOTLIGHTS, ""),
    )
    fields.finish()
    return step
