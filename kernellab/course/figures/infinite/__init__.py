"""The RBF kernel: its bump, its infinitely many features, and two finite approximations."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from kernellab.core.fast.field import Grid
from kernellab.core.kernels import RBF
from kernellab.core.support.arrays import Array, product
from kernellab.core.views.approximations import fourier_features, fourier_waves
from kernellab.course.figures.common import few_points, grid_values
from kernellab.course.figures.lines import Hyperplane, linear_part
from kernellab.lab.data.points import Points
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import percent
from kernellab.lab.jobs import Job
from kernellab.lab.picture.rasters import FIELD, WIDEST, field_box, grid_over
from kernellab.lab.readouts import Readout, Value
from kernellab.lab.runs import Trained
from kernellab.lab.session import Session, fit
from kernellab.lab.settings import run_key
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.palette import Tone
from kernellab.scene.pen import Pen

RBF_SVM = {"learner": "svm", "kernel": "rbf"}
TAYLOR_DEGREE = Setting(
    "taylor_degree", "Highest degree", "integer", 0, "figure",
    "The terms of the series are kept up to this power.", 0, 20, 1,
)  # fmt: skip
WAVE_COUNT = Setting(
    "wave_count", "Features D", "integer", 4, "figure",
    "How many features each point has.", 1, 500,
)  # fmt: skip
APPROXIMATION_PARTS: dict[str, Tone] = {
    "exact": "purple", "model": "ink", "features": "ink", "agreement": "green",
}  # fmt: skip
MAX_POINTS = 200
SPREAD = 4  # widths from its centre, where a bump has fallen below 0.001
MIN_NODES, NODES_PER_WIDTH = 64, 6  # of a grid: along one side, and across one σ


def width_of(kernel: RBF) -> float:
    """Return σ, from γ = 1/(2σ²)."""
    return 1 / math.sqrt(2 * kernel.gamma)


def curve_inputs(kernel: RBF, reach: float, centres: Array) -> Array:
    """Return places on a line from −reach to reach, with more of them round each centre."""
    near = centres[:, None] + width_of(kernel) * np.linspace(-SPREAD, SPREAD, 41)
    places = np.concatenate([np.linspace(-reach, reach, 121), near.ravel()])
    return np.sort(places[np.abs(places) <= reach])


def bump_on(kernel: RBF, axis: Array) -> Array:
    """Return k(x, 0) on the square grid that has these coordinates along each side."""
    heights = kernel.envelope(axis[:, None])
    return np.outer(heights, heights)


def nodes_for(points: Points, gamma: float) -> int:
    """Return the nodes along a side of the points' grid. Narrow bumps need a finer one."""
    left, right, bottom, top = field_box(points)
    widths = max(right - left, top - bottom) * math.sqrt(2 * gamma)
    return int(min(max(NODES_PER_WIDTH * widths, MIN_NODES), FIELD))


def add_plot(scene: Scene, points: Points) -> Pen:
    """Add a panel for the points, at a shape that their field covers."""
    return scene.panel(points.box, equal=True, aspect=(1, WIDEST))


class TaylorMap(NamedTuple):
    """A feature for each x₁ᵃ x₂ᵇ with a + b ≤ `degree`: the product of one for each input."""

    kernel: RBF
    degree: int

    def of_one_input(self, t: Array) -> Array:
        """Column m holds exp(−γt²) √((2γ)ᵐ / m!) tᵐ. A running product cannot overflow."""
        gamma = self.kernel.gamma
        ratios = t[:, None] * np.sqrt(2 * gamma / np.arange(1, self.degree + 1))
        return np.cumprod(np.column_stack([np.exp(-gamma * t * t), ratios]), axis=1)

    @property
    def powers(self) -> tuple[Any, ...]:
        """Each feature's a, and its b."""
        m = np.arange(self.degree + 1)
        return np.nonzero(m[:, None] + m <= self.degree)

    def features(self, X: Array) -> Array:
        a, b = self.powers
        return self.of_one_input(X[:, 0])[:, a] * self.of_one_input(X[:, 1])[:, b]

    def field(self, w: Array, grid: Grid) -> Array:
        """w·φ(x) on a grid, as a small matrix between one table for each axis."""
        (a, b), table = self.powers, np.zeros((self.degree + 1, self.degree + 1))
        table[b, a] = w
        return product(product(self.of_one_input(grid.ys), table), self.of_one_input(grid.xs).T)


class FourierMap(NamedTuple):
    """A feature for each random wave. More waves keep the earlier ones."""

    kernel: RBF
    waves: int
    seed: int

    def features(self, X: Array) -> Array:
        return fourier_features(self.kernel, X, self.waves, self.seed)

    def field(self, w: Array, grid: Grid) -> Array:
        """w·φ(x) on a grid. cos(a + b) = cos a cos b − sin a sin b needs only a table per axis."""
        omega, phase = fourier_waves(self.kernel, 2, self.waves, self.seed)
        a, b = np.outer(omega[:, 0], grid.xs) + phase[:, None], np.outer(grid.ys, omega[:, 1])
        sums = product(np.cos(b) * w, np.cos(a)) - product(np.sin(b) * w, np.sin(a))
        return math.sqrt(2 / self.waves) * sums


def taylor_map(settings: Settings) -> TaylorMap:
    return TaylorMap(RBF(settings["gamma"]), settings["taylor_degree"])


def fourier_map(settings: Settings) -> FourierMap:
    return FourierMap(RBF(settings["gamma"]), settings["wave_count"], settings["seed"])


def approximate(
    exact: Trained[Any], phi: TaylorMap | FourierMap
) -> Job[tuple[Hyperplane, float | None]]:
    """Train a linear SVM on the features, with the same points and the same C.

    Return it, and the share of validation points that it classifies as the RBF model does.
    """
    points, features = exact.points, phi.features(exact.points.X)
    found = yield from fit(exact.settings | {"kernel": "linear"}, features, points.y)
    line = linear_part(found, features)
    same = (line(phi.features(points.X_test)) > 0) == (exact.fit.f(points.X_test) > 0)
    return line, float(same.mean()) if len(same) else None


def draw_approximation(
    scene: Scene, settings: Settings, session: Session, phi: TaylorMap | FourierMap
) -> Job[None]:
    """Draw the boundary of a linear SVM on the features, with the RBF model's over it."""
    points = few_points(settings, MAX_POINTS)
    trained = yield from session.trained(settings)
    size, key = nodes_for(points, settings["gamma"]), run_key(settings)
    exact, box = yield from session.remember(
        "RBF boundary", key, lambda: grid_values(trained.fit.f, points, size)
    )
    (w, b), agreement = yield from approximate(trained, phi)

    plot = add_plot(scene, points)
    plot.part("model").decision(phi.field(w, grid_over(points, box, size)) + b, box)
    plot.part("exact").contour(exact, box, weight=2.1, dashed=True)
    plot.points(points.X, points.y)
    scene.key(("exact", "SVM with RBF", "dashed"), ("model", "SVM on features", "line"))
    scene.reading("features", "Features", len(w))
    scene.reading("agreement", "Agree on validation points", agreement, percent)
    if agreement and agreement >= 0.99:
        every = "every" if agreement == 1 else "almost every"
        scene.remark("agreement", f"The two SVMs agree on {every} validation point.")


def agreement_measure(name: str, make: Callable[[Settings], TaylorMap | FourierMap]) -> Readout:
    def measure(trained: Trained[Any]) -> Job[Value]:
        if not (trained.points.inputs == 2 and RBF_SVM.items() <= trained.settings.items()):
            return None
        return (yield from approximate(trained, make(trained.settings)))[1]

    meaning = "The share of held-out points that a linear SVM on them classifies as RBF does."
    return Readout(f"Agreement of {name}", meaning, percent, measure)
