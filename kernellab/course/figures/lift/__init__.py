"""Points that no hyperplane separates, mapped to a feature space where one does."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from kernellab.core.support.arrays import Array
from kernellab.course.figures import turntable
from kernellab.course.figures.common import grid_nodes, near_points, square_box
from kernellab.course.figures.lines import linear_part
from kernellab.lab.data.points import Points
from kernellab.lab.declarations import Setting
from kernellab.lab.jobs import Job
from kernellab.lab.session import fit
from kernellab.lab.wire import Settings
from kernellab.scene.builder import NEARLY_SQUARE, Scene
from kernellab.scene.contours import contour_lines
from kernellab.scene.layout import column, row
from kernellab.scene.palette import Tone
from kernellab.scene.pen import Pen, point_radius

SQUARE_KERNEL = {"learner": "svm", "kernel": "poly", "degree": 2, "coef0": 0.0}
RISE = Setting(
    "rise", "Lift", "number", 1.0, "figure",
    "0 leaves each point where it began. 1 raises it to its full height.", 0, 1, 0.01,
)  # fmt: skip
SHARED_PARTS: dict[str, Tone] = {
    "sheet": "green",
    "plane": "purple",
    "curve": "ink",
    "wrong": "red",
}
MAX_POINTS = 200
GRID_FACTOR = 1.5  # a grid is this many times as wide as its panel's box, which is not quite square
NODES = 96  # a side; an even number keeps them off the axes, where 1/x₁ has no value
SEGMENTS = 48  # in each circle of the mesh


def points_on_line(settings: Settings) -> tuple[Points, Array, float]:
    """Return the points, their first input, and how far their line is drawn each way."""
    points = near_points(settings, 40)
    x = points.X[:, 0]
    return points, x, max(1.15 * float(np.abs(x).max()), 1.0)


def intervals(
    f: Callable[[float], float], cuts: Sequence[float], reach: float
) -> list[tuple[float, float, int]]:
    """Return the start, the end and the predicted label of each interval between the cuts."""
    ends = pairwise([-reach, *(cut for cut in cuts if abs(cut) < reach), reach])
    return [(a, b, 1 if f((a + b) / 2) > 0 else -1) for a, b in ends]


class Plane(NamedTuple):
    """f(x) = w·φ(x) + b, with φ and w written out."""

    phi: Callable[[Array], Array]
    w: Array
    b: float

    def __call__(self, X: Array) -> Array:
        return self.phi(X) @ self.w + self.b

    def wrong(self, points: Points) -> Array:
        return (self(points.X) > 0) != (points.y > 0)


def fit_plane(phi: Callable[[Array], Array], points: Points, settings: Settings) -> Job[Plane]:
    """Map the points to their features, and train a linear SVM there."""
    features = phi(points.X)
    found = yield from fit(settings | {"kernel": "linear"}, features, points.y)
    return Plane(phi, *linear_part(found, features))


def reach_of(X: Array) -> float:
    """Return the radius of a disc round the origin that holds all the points."""
    return max(1.08 * float(np.linalg.norm(X, axis=1).max()), 1.0)


def mesh_circles(reach: float) -> Array:
    """Return circles round the origin, as (circle, place on it, input). They keep off the axes."""
    turns = np.exp(2j * np.pi * (np.arange(SEGMENTS + 1) + 0.5) / SEGMENTS)
    places = reach * np.linspace(0.002, 1, 13)[:, None] * turns
    return np.stack([places.real, places.imag], axis=-1)


def _kept_runs(places: Array, kept: Array) -> list[Array]:
    """Return the unbroken stretches of a line's places that are kept."""
    edges = np.flatnonzero(np.diff(kept, prepend=False, append=False)).reshape(-1, 2)
    return [places[start:end] for start, end in edges.tolist() if end - start > 1]


class Surface:
    """The input space lifted into three features, with the points and the plane among them.

    It is computed once, and can then be drawn from any side. Each row of `ranges` is a feature's
    minimum and maximum, which become the cube's faces.
    """

    def __init__(self, plane: Plane, points: Points, ranges: Array) -> None:
        self.plane, self.points, self.ranges = plane, points, ranges
        self.reach = reach_of(points.X)
        self.box = square_box(GRID_FACTOR * self.reach)
        self.values = plane(grid_nodes(self.box, NODES)).reshape(NODES, NODES)
        self.wrong = plane.wrong(points)
        self.lifted = self.lift(points.X)
        self.normal = plane.w * np.ptp(ranges, axis=1) / 2
        offset = float(plane.w @ ranges.mean(axis=1) + plane.b)
        self.sides = self.lifted @ self.normal + offset
        self.rim = turntable.section(self.normal, offset)

        circles = self.lift(mesh_circles(self.reach).reshape(-1, 2)).reshape(-1, SEGMENTS + 1, 3)
        mesh = [*circles[::2], *circles[:, 2::4].swapaxes(0, 1)]
        self.mesh = [run for line in mesh for run in _kept_runs(line, turntable.in_cube(line))]
        inner, outer = circles[:-2:2], circles[2::2]
        faces = np.stack([inner[:, :-1], outer[:, :-1], outer[:, 1:], inner[:, 1:]], axis=2)
        self.faces = faces[turntable.in_cube(faces).all(axis=2)]
        self.boundary: list[Array] = []
        for line in contour_lines(self.values, self.box):
            lifted = self.lift(line)
            is_inside = turntable.in_cube(lifted) & (np.hypot(*line.T) <= self.reach)
            self.boundary += _kept_runs(lifted, is_inside)

    def lift(self, X: Array) -> Array:
        """Return where points of the input space lie in the cube."""
        return 2 * (self.plane.phi(X) - self.ranges[:, 0]) / np.ptp(self.ranges, axis=1) - 1

    def draw(
        self,
        scene: Scene,
        settings: Settings,
        titles: tuple[str, str],
        names: tuple[str, str, str],
        risen: float = 1,
        has_plane: bool = True,
        opacity: float = 1,
    ) -> tuple[Pen, turntable.View]:
        """Draw the input space, and beside it the cube, with heights at the share `risen`."""
        X, y, box = self.points.X, self.points.y, square_box(self.reach)
        plot = scene.panel(box, self.points.axes, titles[0], equal=True, aspect=NEARLY_SQUARE)
        view = turntable.add_view(scene, settings, titles[1], names)
        scene.arrange(row(plot, view.pen, shares=(9, 11)), narrow=column(plot, view.pen))
        if has_plane:
            plot.part("curve").decision(self.values, self.box)
            plot.part("wrong").crosses(X, self.wrong)
            scene.reading("wrong", "Misclassified", self.wrong.sum())
        plot.points(X, y, opacity=opacity)

        def project(places: Array, height: float = risen) -> Array:
            return view.project(places * [1, 1, height] + [0, 0, height - 1])

        pen, boundary = view.pen, self.boundary if has_plane else []
        if names[:2] == ("x₁", "x₂"):  # the floor is the input space, so it has the boundary too
            pen.part("curve").lines([project(line, 0) for line in boundary], 0.8, dashed=True)
        faces = project(self.faces)
        (ax, ay), (bx, by) = (faces[:, 2] - faces[:, 0]).T, (faces[:, 3] - faces[:, 1]).T
        is_underside = ax * by < ay * bx
        pen.part("sheet").area(faces[~is_underside], 0.07)
        pen.part("sheet").area(faces[is_underside], 0.14)
        pen.part("sheet").lines([*map(project, self.mesh)], 0.4, opacity=0.4)
        lifted, size = project(self.lifted), 0.85 * point_radius(len(y))
        is_behind = self.sides * (np.sign(self.normal @ view.towards) or 1) < 0
        # Those in front are drawn again over the plane. Each point keeps its place in the first
        # batch, so that it can be seen to rise to a new height.
        pen.points(lifted, y, size)
        if has_plane and scene.shows("plane", "curve"):
            pen.part("plane").area(project(self.rim), 0.17, 0.7)
            pen.part("curve").lines([*map(project, boundary)], 1.3)
            pen.points(lifted[~is_behind], y[~is_behind], size)
        return plot, view
