"""Three-dimensional views of feature space, each with an account of what it leaves out."""

import math
from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

import numpy as np

from kernellab.core.expansion import Expansion
from kernellab.core.fast.field import Function
from kernellab.core.kernels import Linear, Polynomial
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.core.svm import KernelSVM
from kernellab.core.views.directions import Direction, named_directions
from kernellab.core.views.principal import principal_directions

VIEWS = ("named", "height", "projection")
NO_PLANE = "Here w = 0, so there is no plane."


class Lift(NamedTuple):
    """The training points in three coordinates, and the plane that is drawn among them.

    `points @ normal + offset` is the signed distance to that plane. With no plane, it is zero.
    """

    view: str
    points: Array
    axes: tuple[str, ...]
    normal: Array
    offset: float
    slab: float  # from the plane to either face of its margin
    coordinates: tuple[Function, ...]  # one function of the inputs for each axis
    exact: bool  # whether distances to the drawn plane are the true ones, f(x)/‖w‖
    note: str  # what the view shows and leaves out
    share: float = 1.0  # of ‖w‖², in the directions shown
    keys: tuple[str, ...] = ()  # of the named axes

    def transform(self, X: Array) -> Array:
        """Lift other points in the same way."""
        return np.column_stack([coordinate(X) for coordinate in self.coordinates])


def lift(
    model: KernelSVM,
    view: str = "named",
    axes: Sequence[str] | None = None,
    previous: Lift | None = None,
) -> Lift:
    """View a fitted model's feature space.

    "named"       three directions of the explicit map; `axes` picks them, as in ("x1", "x2", "sum")
    "height"      the inputs as a floor, and the true distance to the hyperplane as height
    "projection"  an orthogonal projection that contains w; `previous` keeps its axes from flipping
    """
    if view not in VIEWS:
        raise InputError(f"Unknown view {view!r}. Choose {', '.join(VIEWS)}.")
    if not hasattr(model, "X_"):
        raise InputError("A lift needs a model that was fitted to training points.")
    if view == "height":
        return _height(model)
    if not model.psd_:
        raise InputError("This function is not a kernel, so it has no feature space to view.")
    return _named(model, axes) if view == "named" else _projection(model, previous)


def _zero(X: Array) -> Array:
    return np.zeros(len(X))


def _upright(
    model: KernelSVM, view: str, floor: Sequence[Function], axes: Sequence[str], note: str
) -> Lift:
    """A view whose third axis is w, so that the plane is level."""
    has_plane = model.margin_ != math.inf
    slab = model.margin_ / 2 if model.psd_ else 1.0  # 1/‖w‖
    scale = slab if has_plane else 0.0
    points = np.column_stack([*(f(model.X_) for f in floor), model.training_values_ * scale])
    return Lift(
        view,
        points,
        axes=(*axes, "f(x)/‖w‖" if model.psd_ else "f(x)"),
        normal=np.array([0.0, 0.0, float(has_plane)]),
        offset=0.0,
        slab=slab,
        coordinates=(*floor, model.f_.scaled(scale)),
        exact=model.psd_,
        note=note if has_plane else NO_PLANE,
    )


def _height(model: KernelSVM) -> Lift:
    floor = [lambda X: X[:, 0], (lambda X: X[:, 1]) if model.n_features_in_ > 1 else _zero]
    note = "Height is the true distance to the plane. The floor is input space, not feature space."
    if not model.psd_:
        note = "This is not a kernel, so there is no feature space. Height is just the score f(x)."
    return _upright(model, "height", floor, ("x₁", "x₂"), note)


def _projection(model: KernelSVM, previous: Lift | None) -> Lift:
    X = model.X_
    directions, spread = principal_directions(model)
    # An eigenvector's sign is arbitrary. Follow the last view, or else a fixed slant of the inputs.
    sample = X[:: len(X) // 100 + 1]
    u = (sample - X.mean(axis=0)) / np.maximum(X.std(axis=0), 1e-300)
    slant = u[:, 0] + 0.6 * u[:, -1] + 0.3 * u[:, 0] * u[:, -1] + 0.2 * u[:, 0] ** 2
    floor: list[Expansion] = []
    for k, direction in enumerate(directions):
        before = slant
        if previous and previous.view == "projection":
            with suppress(ValueError):  # the last view may not be defined on these points
                last = previous.coordinates[k](sample)
                before = last if 0 < np.ptp(last) < math.inf else slant
        floor.append(
            direction.scaled(-1 if direction(sample) @ (before - before.mean()) < 0 else 1)
        )
    note = (
        "A true projection: distances to the plane are exact, and others can only shrink. "
        f"It shows {spread:.0%} of the points’ spread."
    )
    return _upright(model, "projection", floor, ("principal axis 1", "principal axis 2"), note)


def _named(model: KernelSVM, keys: Sequence[str] | None) -> Lift:
    X, f, p = model.X_, model.training_values_, model.n_features_in_
    options = {d.key: d for d in named_directions(model.kernel, p)}
    if not options:
        raise InputError("This kernel has no coordinates to name. Use height or projection.")
    along = {key: direction(X) for key, direction in options.items()}
    # w = Σ αᵢ yᵢ φ(xᵢ), so its part along any direction is the same sum of coordinates.
    beta = model.alpha_ * model.y_ * (model.margin_ != math.inf)
    w = {key: float(beta @ (values - values.mean())) for key, values in along.items()}
    chosen = _best_axes(options, along, w, f) if keys is None else _check_axes(options, keys)

    blank = 3 - len(chosen)
    points = np.column_stack([along[key] for key in chosen] + [_zero(X)] * blank)
    shown = np.array([w[key] for key in chosen] + [0.0] * blank)
    # Holding the hidden coordinates at their mean makes the drawn score average the same as f.
    scores = (points - points.mean(axis=0)) @ shown + f.mean()
    length = float(np.linalg.norm(shown))
    share = min(1.0, (length * model.margin_ / 2) ** 2) if length else 0.0
    dimension = model.kernel.feature_dimension(p)
    constant = isinstance(model.kernel, Polynomial) and model.kernel.coef0 != 0
    exact = dimension - (constant and "1" not in chosen) <= len(chosen)
    has_plane = share > 1e-12
    scale = 1 / length if has_plane else 0.0

    count = "infinitely many" if dimension == math.inf else f"{dimension:,}"
    agree = np.count_nonzero((scores > 0) == (f > 0))
    if exact:
        note = "Nothing is left out: these are all the coordinates that vary."
        if isinstance(model.kernel, Linear):
            note = "Nothing is left out: for a linear kernel, feature space is input space."
    else:
        note = f"{len(chosen)} of {count} coordinates"
        if has_plane:
            held = "over 99%" if share > 0.99 else f"{share:.0%}"
            note += (
                f", holding {held} of ‖w‖²; the rest are held at their mean. "
                f"This plane agrees with the model on {agree:,} of {len(X):,} points"
            )
        note += "."
    if not has_plane:
        note += " " + (NO_PLANE if model.margin_ == math.inf else "w has no part along them.")
    return Lift(
        "named",
        points,
        axes=tuple([options[key].label for key in chosen] + ["(none)"] * blank),
        normal=shown * scale,
        offset=float(f.mean() - points.mean(axis=0) @ shown) * scale,
        slab=scale if has_plane else math.inf,
        coordinates=(*(options[key] for key in chosen), *[_zero] * blank),
        exact=exact,
        note=note,
        share=share,
        keys=tuple(chosen),
    )


def _best_axes(
    options: dict[str, Direction], along: dict[str, Array], w: dict[str, float], f: Array
) -> list[str]:
    """The inputs as a floor, where φ has them, under the direction that explains most of f."""
    floor: list[str] = [key for key in ("x1", "x2") if key in options]

    def unexplained(key: str) -> float:
        return float(np.var(f - sum(w[k] * along[k] for k in [*floor, key])))

    others = [key for key in options if key not in floor and np.ptp(along[key]) > 0]
    top = sorted(others, key=unexplained)[:1]
    for key in others:
        if len(floor) < 2 and all(options[key].is_orthogonal_to(options[k]) for k in floor + top):
            floor.append(key)
    return floor + top or list(options)[:3]


def _check_axes(options: dict[str, Direction], keys: Sequence[str]) -> list[str]:
    for key in keys:
        if key not in options:
            raise InputError(f"This kernel has no axis {key!r}. Choose from {', '.join(options)}.")
    needed = min(3, len(options.keys() - {"1"}))  # the constant coordinate is never needed
    if not needed <= len(keys) <= 3:
        raise InputError(f"Choose {needed} axes, not {len(keys)}.")
    for a, b in combinations((options[key] for key in keys), 2):
        if not a.is_orthogonal_to(b):
            raise InputError(f"The axes {a.label} and {b.label} are not at right angles.")
    return list(keys)
