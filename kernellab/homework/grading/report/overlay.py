"""The sketches that students drew on the same data, laid over it and its true boundary."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from kernellab.core.fast.field import field
from kernellab.core.support.arrays import Array
from kernellab.course.experiment import Experiment
from kernellab.homework.grading.records import GradedAnswer, read_copy
from kernellab.homework.grading.report.tallies import Tally
from kernellab.homework.markup import Html, tag
from kernellab.lab.data.points import placed
from kernellab.lab.jobs import finish
from kernellab.lab.picture.rasters import grid_over, predicted_classes
from kernellab.lab.runs import Trained
from kernellab.scene.contours import contour_lines
from kernellab.scene.palette import CLASS_SHAPES

WIDTH, GRID, DOT = 1200, 160, 10
MAX_PICTURES = 3  # for one question
MAX_SKETCHES = 200  # in one picture


class _Picture:
    def __init__(self, run: Trained[Any]) -> None:
        self.run = run
        left, right, bottom, top = run.points.box
        shape = (top - bottom) / run.points.unit / (right - left)
        self.height = round(WIDTH * float(np.clip(shape, 0.3, 1.3)))
        self.origin = np.array([left, top])
        self.scale = np.array([WIDTH / (right - left), -self.height / (top - bottom)])

    def pixels(self, xy: Array) -> Array:
        return (np.clip(xy, -1e100, 1e100) - self.origin) * self.scale

    def path(self, lines: Iterable[Array]) -> str:
        rounded = (np.clip(self.pixels(line), -1e5, 1e5).round().astype(int) for line in lines)
        return "".join(f"M{' '.join(map(str, line.ravel().tolist()))}h0" for line in rounded)

    def boundary(self) -> Html:
        points, fit = self.run.points, self.run.fit
        grid = grid_over(points, points.box, GRID)
        if not points.has_classes and points.on_line:  # regression has a curve, and no boundary
            xs, ys = np.linspace(*points.box[:2], GRID), points.in_units(field(fit.f, grid))
            return tag("path.truth", d=self.path([np.column_stack([xs, ys.ravel()])]))
        if fit.regions:
            winners = predicted_classes(self.run, grid)
            fields = [(winners == number) - 0.5 for number in range(int(winners.max()))]
        else:
            fields = [field(fit.f, grid)]
        squares = (np.broadcast_to(one, (GRID, GRID)) for one in fields)  # a line has one row
        lines = (line for square in squares for line in contour_lines(square, points.box))
        return tag("path.truth", d=self.path(lines))

    def dots(self) -> Iterator[Html]:
        points = self.run.points
        at, numbers = self.pixels(placed(points.data.X)), np.zeros(len(points.ids), int)
        if points.has_classes:
            numbers = points.class_numbers
        elif points.on_line:
            at = self.pixels(np.column_stack([points.data.X, points.data.y]))
        for number, corners in enumerate(CLASS_SHAPES.values()):
            steps = np.diff(np.array([(0, 0), *corners]) * [DOT, -DOT], axis=0)
            shape = f"m{' '.join(f'{one:.1f}' for one in steps.ravel())}z"
            circle = f"m-{DOT} 0a{DOT} {DOT} 0 1 0 0-.1z"
            marks = (
                f"M{x:.0f} {y:.0f}{shape if corners else circle}" for x, y in at[numbers == number]
            )
            if outline := "".join(marks):
                yield tag(f"path.class{number}", d=outline)


def _trained(answer: GradedAnswer) -> Trained[Any]:
    scenario = read_copy(answer.asked.source)[0]
    case = scenario.asked[answer.asked.step].sketched_case
    results = Experiment(scenario, answer.mark.seed)
    finish(results.train([case]))
    run = results.runs[case]
    assert isinstance(run, Trained)  # or `sketched_on` would have kept no sketch
    return run


def _figure(answers: Sequence[GradedAnswer]) -> Html:
    picture = _Picture(_trained(answers[0]))
    shown = answers[:: -(-len(answers) // MAX_SKETCHES)]
    paths = sorted(picture.path(one.sketch.strokes) for one in shown if one.sketch)
    opacity = f"{max(0.1, min(0.7, 2 / len(shown) ** 0.5)):.2f}"
    sample = f"{len(shown):,} of the " * (len(shown) < len(answers))
    caption = f"{sample}{len(answers):,} sketches on the same data"
    image = tag(
        "svg",
        tag("g.sketches", (tag("path", d=path) for path in paths), stroke_opacity=opacity),
        picture.boundary(),
        picture.dots(),
        viewBox=f"0 0 {WIDTH} {picture.height}",
        role="img",
        aria_label=f"{caption}, over the training points and the model’s line",
    )
    key = ", as thin purple lines. The thick line is from the trained model."
    return tag("figure", image, tag("figcaption.soft", caption, key))


def overlays(tally: Tally) -> list[Html]:
    """Return a figure for each set of data that students shared, and say what is not drawn."""
    by_data: dict[bytes, list[GradedAnswer]] = defaultdict(list)
    for _, answer in tally.responses:
        if answer.sketch:
            by_data[answer.sketch.data_key].append(answer)
    groups = sorted(by_data.values(), key=len, reverse=True)
    shared = [group for group in groups[:MAX_PICTURES] if len(group) > 1]
    figures = [*map(_figure, shared)]
    if rest := sum(map(len, groups[len(shared) :])):
        reason = "they were made on different data" if len(groups) > 1 else "there is only one"
        figures.append(tag("p.soft", f"Sketches that are not overlaid: {rest:,}, since {reason}."))
    return figures
