"""The pictures in documents: what a renderer must supply, and the QR code."""

import io
from collections.abc import Sequence
from typing import Protocol

import segno
from PIL import Image

from kernellab.course.chapter import ChapterStep, StepView
from kernellab.course.fields import error_prefix
from kernellab.course.notation import Notation
from kernellab.course.pictures import OwnPicture
from kernellab.course.scenario import Scenario
from kernellab.documents.model import Picture
from kernellab.lab.runs import Run
from kernellab.lab.wire import Settings

QR_SIDE = 0.9  # inches, without the white border that a phone needs
OWN_WIDTHS, OWN_HEIGHT = (3.2, 5.5), 3.4  # of a teacher's picture: beside the text, or under it


class Renderer(Protocol):
    """Draws the lab's pictures as SVG. `desktop.document_pictures` is one."""

    def stage(self, scene: StepView, settings: Settings, is_veiled: bool) -> Picture:
        """Return what a chapter's step shows. A veiled one has only its points."""

    def points(
        self, settings: Settings, width: float, height: float, notation: Notation
    ) -> Picture:
        """Return the training points alone, to sketch on. No model is trained."""

    def cases(
        self, runs: Sequence[tuple[Run, bool]], width: float, notation: Notation
    ) -> list[Picture]:
        """Return a small picture of each run, and last their legend, if they have one.

        A run that is paired with True shows its lifted coordinate in place of its boundary.
        """


def step_picture(
    chapter: Scenario,
    step: ChapterStep,
    is_answered: bool,
    renderer: Renderer,
    sketch_size: tuple[float, float] | None = None,
) -> Picture | None:
    """Return the step's stage as it opens or just after the answer, if it has one.

    With `sketch_size`, a question that asks for a sketch gets bare points of that size to draw on.
    """
    view = step.revealed if is_answered else step.scene
    if view.is_empty:
        return None
    settings = view.settings(chapter.settings, chapter.cases)
    with error_prefix(f"In “{chapter.id}”, the step “{step.id}” cannot be drawn."):
        if sketch_size and step.question and step.question.sketched_case:
            return renderer.points(settings, *sketch_size, view.notation)
        return renderer.stage(view, settings, step.veil and not is_answered)


def own_picture(picture: OwnPicture) -> Picture:
    """Return a teacher's picture inside an SVG, which is what every document takes."""
    with Image.open(io.BytesIO(picture.data), formats=["PNG", "JPEG"]) as image:
        width, height = image.size
    size = f'width="{width}" height="{height}"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}">'
    svg += f'<image {size} href="{picture.address}"/></svg>'
    inches = min(OWN_WIDTHS[width > 1.5 * height], OWN_HEIGHT * width / height)
    return Picture(svg, inches, picture.description)


def qr_code(link: str) -> Picture:
    code = segno.make_qr(link, error="m").svg_inline(border=0, omitsize=True)
    svg = code.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    return Picture(svg, QR_SIDE, f"A QR code that opens {link}")
