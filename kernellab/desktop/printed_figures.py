"""A figure of the course on paper, as a matplotlib figure with its text."""

from typing import NamedTuple

from matplotlib.figure import Figure

from kernellab.course.figure_index import FIGURES
from kernellab.desktop.drawing.scene import draw_scene
from kernellab.lab.jobs import finish
from kernellab.lab.wire import Settings
from kernellab.scene.data import DrawnScene
from kernellab.scene.wording import Notation

LETTERING = 7.5  # points


class PrintedFigure(NamedTuple):
    figure: Figure
    readings: list[str]  # those that the step shows, as sentences
    remarks: list[str]
    description: str  # for a reader who cannot see the picture


def print_figure(
    name: str, settings: Settings, show: tuple[str, ...], notation: Notation | None = None
) -> PrintedFigure:
    """Draw the parts `show` of the figure `name`. All the text goes through `notation`."""
    figure = FIGURES[name]
    scene = finish(figure.scene(settings, show)).finish(figure.description, notation)
    return print_scene(scene)


def print_scene(scene: DrawnScene) -> PrintedFigure:
    readings = [f"{one['label']}: {one['text']}." for one in scene["readings"]]
    description = f"{scene['description']}. {scene['details']}".strip()
    drawn = draw_scene(scene, scene["paper"], LETTERING)
    return PrintedFigure(drawn, readings, scene["remarks"], description)
