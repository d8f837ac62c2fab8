"""A small picture for each chapter in the contents: one panel of one of its own figures."""

from contextlib import suppress

from kernellab.core.safeguards.errors import InputError
from kernellab.course.chapter import NO_STAGE, ChapterStep
from kernellab.course.figure_index import FIGURES
from kernellab.course.figures.common import grid_values
from kernellab.course.scenario import Scenario
from kernellab.desktop.prepared import MAX_POINTS
from kernellab.lab.data.sources import load_points
from kernellab.lab.jobs import finish
from kernellab.lab.runs import Trained
from kernellab.lab.session import train
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.data import ScenePanel

FIELD_NODES = 33
IMAGE_ROWS, IMAGE_COLUMNS = 2, 3


def _lab_scene(settings: Settings) -> Scene | None:
    """Draw what the lab's input panel would, for images, two classes in a plane, or a graph."""
    scene, points = Scene({}, ()), load_points(settings)
    if points.form == "images":
        pen, side = scene.panel((0, IMAGE_COLUMNS, 0, IMAGE_ROWS)), points.items(points.X)["side"]
        for k, pixels in enumerate(points.X[: IMAGE_ROWS * IMAGE_COLUMNS]):
            row, column = divmod(k, IMAGE_COLUMNS)
            pen.image(
                pixels.reshape(side, side), (column + 0.1, column + 0.9, row + 0.1, row + 0.9)
            )
    elif points.has_classes and points.inputs == 2 and not points.has_many_classes:
        pen = scene.panel(points.box, equal=True)
        if isinstance(run := finish(train(settings)), Trained):
            pen.decision(*finish(grid_values(run.fit.f, points, FIELD_NODES)))
        pen.points(points.positions(points.data.X, points.data.y), points.y)
    elif not points.has_classes and points.inputs == 1:
        scene.panel(points.box).dots(points.positions(points.data.X, points.data.y))
    else:
        return None
    return scene


def _panels(chapter: Scenario, step: ChapterStep) -> list[ScenePanel]:
    """Return the panels that a step shows before any answer."""
    shown = step.scene
    settings = shown.settings(chapter.settings, chapter.cases)
    if settings["n"] > MAX_POINTS or shown.stage == NO_STAGE:
        return []
    if shown.figure:
        scene: Scene | None = finish(FIGURES[shown.figure].scene(settings, shown.show))
    else:
        scene = _lab_scene(settings)
    return [_bare(panel) for panel in scene.finish("")["panels"]] if scene else []


def _bare(panel: ScenePanel) -> ScenePanel:
    """Return the panel without words, axes or handles, and free to fill its frame."""
    return {
        "box": panel["box"],
        "equal": panel["equal"],
        "marks": [mark for mark in panel["marks"] if mark["kind"] != "text"],
        "title": "",
        "axes": [],
        "ticks": {},
        "grid": False,
        "framed": True,
        "pad": (0, 0, 0, 0),
        "handles": [],
    }


def _shows_data(panel: ScenePanel) -> bool:
    """Whether it has points or shading. Bars and lines alone mean little without their labels."""
    return any(mark["kind"] != "path" for mark in panel["marks"])


def chapter_picture(chapter: Scenario) -> ScenePanel | None:
    """Return the fullest panel of the step that `thumbnail` names, or None if none can be drawn.

    By default it is the last step that asks no question and shows data. One with a figure of the
    course comes before one with the lab's.
    """

    def preference(step: ChapterStep) -> tuple[bool, bool]:
        return step.id != chapter.thumbnail, not step.scene.figure

    steps_from_last = chapter.chapter[::-1]
    for step in sorted(steps_from_last, key=preference):
        is_named = step.id == chapter.thumbnail
        if step.question and not is_named:
            continue
        with suppress(InputError):  # `kernellab check` reports a figure that cannot be drawn
            panels = _panels(chapter, step)
            if best := [*filter(_shows_data, panels)] or (panels if is_named else []):
                return max(best, key=lambda one: sum(mark["xy"].size for mark in one["marks"]))
    return None
