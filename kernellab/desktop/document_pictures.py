"""Draws the pictures of documents with matplotlib. It is the `Renderer` that they ask for."""

import io
import re
import threading
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text

from kernellab.core.safeguards.errors import InputError
from kernellab.course.chapter import StepView
from kernellab.course.html import xml_safe
from kernellab.course.notation import Notation
from kernellab.desktop.drawing import marks, style
from kernellab.desktop.drawing.feature_space import draw_feature_space
from kernellab.desktop.drawing.input_space import draw_input_space, what_is_unseen
from kernellab.desktop.drawing.output import printing
from kernellab.desktop.printed_figures import PrintedFigure, print_figure, print_scene
from kernellab.documents.model import Picture
from kernellab.documents.pictures import own_picture
from kernellab.documents.tab_scenes import TAB_SCENES, tab_scene
from kernellab.lab.data.sources import load_points
from kernellab.lab.jobs import finish
from kernellab.lab.picture.captions import describe_model, notices
from kernellab.lab.picture.lifting import choose_lift, flat_axes, has_lift, top_axis
from kernellab.lab.picture.snapshot import readings
from kernellab.lab.readouts import name_held_out
from kernellab.lab.runs import Refused, Run, Trained
from kernellab.lab.session import learner_of, train
from kernellab.lab.tabs import TABS
from kernellab.lab.wire import Settings
from kernellab.scene.wording import reworded

NARROW, WIDE = 3.2, 6.5  # the widths, in inches, of a picture beside its text and of one under it
PANEL, GRAPH = 2.7, 2.0  # the heights of one of the lab's panels, and of a graph
LEFT, BELOW = 0.55, 0.42  # room for an axis's numbers and name
LONG_SERIES = 100  # points, past which a graph takes the width of the page
# Dots per inch of what is not drawn with lines: a surface in 3-D, and a scene's smooth shading.
SURFACE_DPI, SHADING_DPI = 160, 72

_lock = threading.Lock()  # matplotlib's settings belong to the whole process
_stages: dict[str, Picture] = {}


@contextmanager
def _drawing() -> Iterator[None]:
    """Draw from one thread at a time, with the settings for print."""
    with _lock, printing(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*missing from")  # the typesetter reports those letters
        yield


def _picture(
    figure: Figure, description: str, caption: Iterable[str] = (), dpi: int = SURFACE_DPI
) -> Picture:
    """Return the figure as SVG, cropped to its ink. Its labels stay text, and can be searched."""
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        options: dict[str, Any] = {"bbox_inches": "tight", "pad_inches": 0.03, "dpi": dpi}
        figure.savefig(file := io.StringIO(), format="svg", metadata={"Date": None}, **options)
    svg = xml_safe(file.getvalue())  # a user's names for things may have control characters
    width = float(re.findall(r'width="([\d.]+)pt"', svg)[0]) / 72
    return Picture(svg, width, description, [text for text in caption if text])


def _scene_picture(printed: PrintedFigure) -> Picture:
    for image in (image for ax in printed.figure.axes for image in ax.images):
        if image.get_interpolation() == "nearest":
            image.set_interpolation("none")  # its own pixels, which stay sharp at any size
    picture = _picture(printed.figure, printed.description, printed.readings, SHADING_DPI)
    return replace(picture, feedback=printed.remarks)


def _axes(figure: Figure, column: int = 0, columns: int = 1, is_3d: bool = False) -> Any:
    """Add axes that fill one of the figure's equal columns, but for the room that labels need."""
    width, height = figure.get_size_inches()
    left, below = (0, 0.1 / height) if is_3d else (LEFT / width, BELOW / height)
    bounds = column / columns + left, below, 1 / columns - left - 0.1 / width, 1 - below
    return figure.add_axes(bounds, projection="3d" if is_3d else None)


def _shape(ax: Axes) -> float:
    return ax.bbox.width / ax.bbox.height


def _add_legend(figure: Figure, entries: marks.Entries) -> None:
    """Hang a legend under the figure, with each name once."""
    entries = [(mark, name) for name, mark in {name: mark for mark, name in entries}.items()]
    if entries:
        columns = marks.legend_columns(entries, figure.get_figwidth())
        place: dict[str, Any] = {"loc": "upper center", "bbox_to_anchor": (0.5, 0)}
        marks.add_legend(figure, entries, ncols=columns, borderaxespad=0, **place)


def _reletter(figure: Figure, notation: Notation) -> None:
    """Write one of the lab's panels in a teacher's notation. Its labels may have $maths$."""
    if notation.pairs:
        for label in set(figure.findobj(Text)):
            label.set_text(notation.markdown(label.get_text()))


@_drawing()
def points(settings: Settings, width: float, height: float, notation: Notation) -> Picture:
    run, figure = Run(settings, load_points(settings)), Figure(figsize=(width, height))
    ax = _axes(figure)
    _add_legend(figure, draw_input_space(ax, run, _shape(ax), test_points=False, scale=1.2))
    _reletter(figure, notation)
    return _picture(figure, "The training points", [run.points.data.credit])


def stage(scene: StepView, settings: Settings, is_veiled: bool) -> Picture:
    """Return what a step shows. Each picture is drawn once, however many documents have it."""
    if scene.picture:
        return own_picture(scene.picture)
    # A picture has no controls, and the settings already hold the case and its changes.
    key = repr(
        (scene._replace(case="", changes={}, controls=()), sorted(settings.items()), is_veiled)
    )
    if key not in _stages:
        with _drawing():
            if key not in _stages:  # another thread may have drawn it meanwhile
                _stages[key] = _draw_stage(scene, settings, is_veiled)
    return _stages[key]


def _draw_stage(scene: StepView, settings: Settings, is_veiled: bool) -> Picture:
    words = scene.notation.words
    if scene.figure:
        return _scene_picture(print_figure(scene.figure, settings, scene.show, notation=words))
    if scene.stage in TAB_SCENES:
        with suppress(InputError):  # with no model there is no tab, and the caption says why
            picture = _scene_picture(print_scene(reworded(tab_scene(scene.stage, settings), words)))
            return replace(picture, caption=_remarks(scene, finish(train(settings))))
    # The other tabs are text. The boundary is no part of one, so they get the points alone.
    is_bare = is_veiled or scene.stage in TABS
    run: Any = Run(settings, load_points(settings)) if is_bare else finish(train(settings))
    lifts = scene.stage in ("feature", "both") and isinstance(run, Trained) and has_lift(run)
    view = choose_lift(run) if lifts else None
    columns = 2 if view and scene.stage == "both" else 1
    is_series = not run.points.has_classes and len(run.points.ids) > LONG_SERIES
    is_wide = columns == 2 or ((is_series or run.points.is_gallery) and not view)
    is_low = not view and (is_wide or not run.points.has_classes)
    figure = Figure(figsize=(WIDE if is_wide else NARROW, GRAPH if is_low else PANEL))
    entries: marks.Entries = []
    if columns == 2 or not view:
        # A forecast is judged by the points that were held out. Those of classes would only crowd.
        has_tests = not is_bare and settings["dataset"] == "co2" and settings["test_points"]
        ax = _axes(figure, 0, columns)
        entries += draw_input_space(ax, run, _shape(ax), test_points=has_tests)
    if view:
        ax = _axes(figure, columns - 1, columns, is_3d=not flat_axes(view, run.points))
        entries += draw_feature_space(ax, view, run)
    _add_legend(figure, entries)
    panels = ["input space"] * (columns == 2 or not view) + ["feature space"] * bool(view)
    description = f"{len(run.points.ids):,} training points in {' and in '.join(panels)}."
    if not is_bare:
        description += f" The model: {describe_model(settings)}."
    if names := dict.fromkeys(name for _, name in entries):
        description += f" Shown: {'; '.join(names)}."
    _reletter(figure, scene.notation)
    note = words(view.note) if view else ""
    return _picture(figure, words(description), [*_remarks(scene, run), note])


def _remarks(scene: StepView, run: Run) -> list[str]:
    """Return the sentences under one of the lab's panels: its readouts and its warnings."""
    sentences = [str(run.error)] if isinstance(run, Refused) else []
    if isinstance(run, Trained):
        values, readouts = finish(readings(run)), learner_of(run.settings).readouts
        if run.settings["learner"] != "svm":  # paper has no control to say which it is
            sentences.append(f"{describe_model(run.settings)}.")
        sentences += [
            f"{name_held_out(readouts[name].label, run.settings)}: {values[name]['text']}."
            for name in scene.show
            if name in values
        ]
        sentences += [notice["text"] for notice in notices(run)]
    if scene.stage not in TAB_SCENES:
        if scene.stage in TABS:
            label = TABS[scene.stage].label
            sentences.append(f"In the lab, this step shows “{label}” for these points.")
        sentences.append(what_is_unseen(run.points))
    return [
        text for text in (*map(scene.notation.words, sentences), run.points.data.credit) if text
    ]


@_drawing()
def cases(runs: Sequence[tuple[Run, bool]], width: float, notation: Notation) -> list[Picture]:
    pictures: list[Picture] = []
    entries: marks.Entries = []
    for run, is_lifted in runs:
        figure = Figure(figsize=(width + 0.2, min(width, 2.2 if len(runs) <= 4 else 1.8)))
        entries += _draw_case(_axes(figure), run, is_lifted)
        _reletter(figure, notation)
        description = notation.words(describe_model(run.settings))
        pictures.append(_picture(figure, description, [what_is_unseen(run.points)]))
    _add_legend(legend := Figure(figsize=(WIDE, 0.1)), entries)
    _reletter(legend, notation)
    return [*pictures, _picture(legend, "The legend")] if entries else pictures


def _draw_case(ax: Axes, run: Run, is_lifted: bool) -> marks.Entries:
    """Draw a small input space, or else the lifted coordinate against x₁."""
    points, data = run.points, run.points.data
    if points.is_gallery:
        return draw_input_space(ax, run)
    if is_lifted and isinstance(run, Trained) and has_lift(run):
        view, X = choose_lift(run), points.positions(data.X, data.y).copy()
        top = top_axis(view, points)
        X[:, 1] = view.points[:, top]
        entries = marks.draw_points(ax, X, data.y, data.classes, marks.mark_area(len(X), 0.5))
        names: tuple[str, ...] = points.axes[0], view.axes[top]
    else:
        entries = draw_input_space(ax, run, _shape(ax), run.settings["dataset"] == "co2", scale=0.5)
        names = (*points.axes, ax.get_ylabel())[:2]
    style.name_axes(ax, names, 7.5)
    ax.xaxis.labelpad = ax.yaxis.labelpad = 1
    ax.locator_params(nbins=4)
    style.quieten(ax, 6.5)
    return entries
