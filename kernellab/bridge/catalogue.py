"""What the page knows before Python has started. The site's builder writes it into the page."""

import math
from collections.abc import Collection
from typing import Any, TypedDict

import numpy as np

from kernellab.core.datasets import GENERATORS, MEASURED, make_dataset
from kernellab.course.figure_index import EVERY_SETTING, FIGURES
from kernellab.course.moved_steps import StepHistory, step_history
from kernellab.course.notation import OUR_NOTATION, Notation
from kernellab.course.offers import MARKED, MAX_CODE, OFFERS, Offer, as_scenario
from kernellab.course.presentation import ScenarioData, describe_scenario, outline
from kernellab.course.scenario import Scenario, read_scenario
from kernellab.course.strokes import MAX_VERTICES
from kernellab.homework.grading.submissions import MAX_ZIP_BYTES
from kernellab.homework.problems import KINDS
from kernellab.homework.problems.notation import notations_by_kind
from kernellab.lab.data.points import MAX_EDITED, Form, page_labels
from kernellab.lab.declarations import Setting
from kernellab.lab.kernels import KERNELS
from kernellab.lab.kernels.parts import MAX_PARTS, PARTS, WEIGHT, Part
from kernellab.lab.learners import LEARNERS
from kernellab.lab.learners.base import Learner, Picture, Ring, Wording
from kernellab.lab.settings import FIRST_CURVE, GALLERIES
from kernellab.lab.tables.reading import MAX_BYTES
from kernellab.lab.tabs import TABS, Tab
from kernellab.lab.wire import Settings
from kernellab.scene.palette import Tone


class ReadoutData(TypedDict):
    label: str
    help: str
    short: str
    headline: bool
    beside: str


class LearnerData(TypedDict):
    label: str
    target: str
    picture: Picture
    curve_name: str
    sweep: str
    wording: dict[str, Wording]
    readouts: dict[str, ReadoutData]
    marked: str
    marks: list[Ring]
    has_views: bool


class CourseFigure(TypedDict):
    description: str
    parts: dict[str, Tone]
    settings: list[str]  # the keys of its own


class ProblemKind(TypedDict):
    title: str
    chapter: str
    notation: dict[str, str]


class Limits(TypedDict):
    table_bytes: int
    zip_bytes: int
    points: int
    sketch_vertices: int
    parts: int
    code: int


class CourseFiles(TypedDict):
    """The paths of the files that the page fetches when it needs them."""

    chapters: dict[str, str]  # by the chapter's id
    glossary: str
    pictures: str
    book: str  # its folder, or "" in a site that has none


NO_FILES: CourseFiles = {"chapters": {}, "glossary": "", "pictures": "", "book": ""}


class Catalogue(TypedDict):
    settings: dict[str, Setting]
    learners: dict[str, LearnerData]
    tabs: dict[str, Tab]
    figures: dict[str, CourseFigure]
    thumbnails: dict[str, list[list[int]]]
    scenarios: list[ScenarioData]  # of a chapter that has a file, only the outline
    course_files: CourseFiles
    step_history: StepHistory
    exercises: dict[str, Offer]
    set_exercises: list[ScenarioData]  # as they stand in a lesson or a homework
    problems: dict[str, ProblemKind]
    limits: Limits
    first_curve: Settings
    galleries: dict[str, tuple[Form, Settings]]
    kernel_forms: dict[str, tuple[Form, ...]]
    parts: dict[str, Part]
    part_weight: Setting


def _thumbnail(dataset: str) -> list[list[int]]:
    """A few points as [x, y, label], on a square from 0 to 100."""
    data = make_dataset(dataset, n=44, noise=0.1)
    every = len(data.y) // 44
    X, y = data.X[::every], page_labels(data.y[::every])
    positions = np.full((len(y), 2), 50.0)
    if not data.classes:
        X, y = np.column_stack([X, data.y[::every]]), 0 * y
    positions[:, : X.shape[1]] = 100 * (X - X.min(axis=0)) / np.ptp(X, axis=0)
    return np.column_stack([positions, y]).astype(int).tolist()


def _describe_learner(learner: Learner[Any]) -> LearnerData:
    return {
        "label": learner.label,
        "target": learner.target,
        "picture": learner.picture,
        "curve_name": learner.curve_name,
        "sweep": learner.sweep.key if learner.sweep else "",
        "wording": {**learner.wording},
        "readouts": {
            name: ReadoutData(
                label=r.label, help=r.help, short=r.short, headline=r.headline, beside=r.beside
            )
            for name, r in learner.readouts.items()
        },
        "marked": learner.marked,
        "marks": [*learner.marks],
        "has_views": bool(learner.views),
    }


def declarations(
    scenarios: list[Scenario],
    shipped: Collection[str] = (),
    files: CourseFiles = NO_FILES,
    notation: Notation = OUR_NOTATION,
) -> Catalogue:
    described = map(describe_scenario, scenarios)
    return {
        "settings": {**EVERY_SETTING},
        "learners": {name: _describe_learner(learner) for name, learner in LEARNERS.items()},
        "tabs": TABS,
        "figures": {
            name: CourseFigure(
                description=figure.description, parts={**figure.parts}, settings=[*figure.defaults]
            )
            for name, figure in FIGURES.items()
        },
        "thumbnails": {name: _thumbnail(name) for name in (*GENERATORS, *MEASURED, "co2")},
        "scenarios": [outline(one) if one["id"] in files["chapters"] else one for one in described],
        "course_files": files,
        "step_history": step_history(scenarios, shipped),
        "exercises": OFFERS,
        "set_exercises": [describe_scenario(read_scenario(as_scenario(name))) for name in MARKED],
        "problems": {
            name: ProblemKind(
                title=own.words(KINDS[name].title), chapter=KINDS[name].chapter, notation=own.table
            )
            for name, own in notations_by_kind(scenarios, notation).items()
        },
        "limits": {
            "table_bytes": MAX_BYTES,
            "zip_bytes": MAX_ZIP_BYTES,
            "points": MAX_EDITED,
            "sketch_vertices": MAX_VERTICES,
            "parts": MAX_PARTS,
            "code": MAX_CODE,
        },
        "first_curve": FIRST_CURVE,
        "galleries": GALLERIES,
        "kernel_forms": {name: row.forms for name, row in KERNELS.items()},
        "parts": PARTS,
        "part_weight": WEIGHT,
    }


def _plain(value: Any) -> Any:
    """As JSON can hold it. Arrays here only place dots, so seven digits are plenty."""
    if isinstance(value, np.ndarray):
        return [float(f"{number:.7g}") for number in value.tolist()]
    if hasattr(value, "_asdict"):
        return _plain(value._asdict())
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return "inf" if value == math.inf else value


def catalogue(
    scenarios: list[Scenario],
    shipped: Collection[str] = (),
    files: CourseFiles = NO_FILES,
    notation: Notation = OUR_NOTATION,
) -> object:
    """The declarations as JSON values. `shipped` has the texts of kernellab's own scenarios."""
    return _plain(declarations(scenarios, shipped, files, notation))
