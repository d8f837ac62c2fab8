"""The built-in datasets: seeded shapes, the Palmer penguins, the CO₂ record, digits and towns."""

import csv
import os
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array, require_number
from kernellab.core.support.draws import Draws
from kernellab.core.support.extracts import read_extract, read_pixels
from kernellab.core.support.splits import standardizer, stratified_split

TEST_SIZE = 300
GOLDEN = (5**0.5 - 1) / 2  # its multiples, modulo 1, spread evenly without forming a pattern

PENGUIN_CREDIT = "Palmer penguins: Horst, Hill and Gorman; Palmer Station LTER (CC0)."
CO2_CREDIT = "CO₂ at Mauna Loa: Keeling and Whorf (public domain). From 1992 it is held out."
DIGIT_CREDIT = "Handwritten digits: Alpaydin and Kaynak, UCI repository (CC BY 4.0)."
TOWN_CREDIT = "Places of over 15,000 people: GeoNames (CC BY 4.0)."
DIGIT_SIDE = 8  # pixels


class Dataset(NamedTuple):
    """Training and test points, with labels −1 and +1.

    X has a row of numbers for each point, or is a flat array of strings. `axes` names its inputs.
    Where y is a number there are no `classes`, and the last of the `axes` is its name.
    """

    X: Array
    y: Array
    X_test: Array
    y_test: Array
    axes: tuple[str, ...] = ("x₁", "x₂")
    classes: tuple[str, ...] = ("Class −1", "Class +1")
    credit: str = ""


# Each shape places the points of one class, with no noise. t runs evenly from 0 to 1.


def linear(t: Array, label: int) -> Array:
    """Two bands on either side of the line x₂ = −x₁/2."""
    along = 4 * t - 2
    across = label * (0.5 + np.arange(len(t)) * GOLDEN % 1)
    return np.column_stack([2 * along + across, 2 * across - along]) / 5**0.5


def circles(t: Array, label: int) -> Array:
    """A ring of radius 1 inside a ring of radius 2."""
    radius = 1 if label > 0 else 2
    return radius * np.column_stack([np.cos(2 * np.pi * t), np.sin(2 * np.pi * t)])


def xor(t: Array, label: int) -> Array:
    """Four discs around (±1, ±1), labelled by the sign of x₁x₂."""
    k = np.arange(len(t))
    radius, angle = 0.4 * np.sqrt((k // 2 * 2 + 1) / len(t)), 2 * np.pi * GOLDEN * (k // 2)
    disc = np.column_stack([1 + radius * np.cos(angle), label * (1 + radius * np.sin(angle))])
    return disc * np.where(k % 2, -1, 1)[:, None]


def moons(t: Array, label: int) -> Array:
    """Two interlocking half circles."""
    return -label * np.column_stack([np.cos(np.pi * t) - 0.5, np.sin(np.pi * t) - 0.25])


def interval(t: Array, label: int) -> Array:
    """One input: a stretch round 0, between two stretches of the other class."""
    side = np.where(t < 0.5, -1, 1)
    return (1.4 * t - 0.7 if label > 0 else 2 * t - 1 + 1.3 * side)[:, None]


SHAPES: dict[str, Callable[[Array, int], Array]] = {
    "linear": linear,
    "circles": circles,
    "xor": xor,
    "moons": moons,
    "interval": interval,
}


def _scatter(name: str, n: int, noise: float, draws: Draws) -> tuple[Array, Array]:
    counts = {-1: n // 2, 1: n - n // 2}
    X = np.vstack([SHAPES[name]((np.arange(m) + 0.5) / m, label) for label, m in counts.items()])
    y = np.repeat([-1.0, 1.0], list(counts.values()))
    # Rounding removes the last-bit differences between machines' sines and logarithms.
    X = np.round(X + noise * draws.normal(*X.shape), 10)
    order = draws.permutation(n)
    return X[order], y[order]


def unbalanced(n: int, noise: float, draws: Draws) -> tuple[Array, Array]:
    """Two overlapping clouds, of which one has a tenth of the points."""
    y = np.where(np.arange(n) % 10 == 1, 1.0, -1.0)
    spread = np.hypot(np.where(y > 0, 0.5, 0.8), noise)[:, None]
    return np.round(np.outer(y, [0.6, 0.4]) + spread * draws.normal(n, 2), 10), y


def wave(n: int, noise: float, draws: Draws) -> tuple[Array, Array]:
    """A number that rises and falls along one input. A larger n keeps the points, and adds more."""
    x = 6 * ((draws.uniform(1) + GOLDEN * np.arange(n)) % 1) - 3
    y = np.sin(2 * x) + (x**2 - 3) / 6 + noise * draws.normal(n, 1)[:, 0]
    return np.round(x, 10)[:, None], np.round(y, 10)


GENERATORS: dict[str, Callable[[int, float, Draws], tuple[Array, Array]]] = {
    **{name: partial(_scatter, name) for name in SHAPES},
    "unbalanced": unbalanced,
    "wave": wave,
}


def co2(centred: bool) -> Dataset:
    """Each month's mean against the year, to be forecast from 1992."""
    year, month, ppm = np.array(read_extract("co2"), dtype=np.float64).T
    X, past = (year + (month - 0.5) / 12)[:, None], year < 1992
    y = ppm - centred * ppm[past].mean()
    axes = ("Year", "CO₂ (ppm above its training mean)" if centred else "CO₂ (ppm)")
    return Dataset(X[past], y[past], X[~past], y[~past], axes, (), CO2_CREDIT)


def _drawn(data: Dataset, n: int, seed: int) -> Dataset:
    """n points for training, from each class in turn while it lasts, and the rest for testing."""
    order = Draws(seed, stream=3).permutation(len(data.y))
    is_positive = data.y[order] > 0
    turn = np.where(is_positive, np.cumsum(is_positive), np.cumsum(~is_positive))
    order = order[np.argsort(turn, kind="stable")]
    X, y = data.X[order], data.y[order]
    return data._replace(X=X[:n], y=y[:n], X_test=X[n:], y_test=y[n:])


def digits(n: int, seed: int) -> Dataset:
    """Even against odd. Each is a picture of 8 × 8 pixels, row by row from the top."""
    values, pixels = zip(*read_extract("digits"), strict=True)
    X = read_pixels("".join(pixels)).reshape(len(values), -1)
    y = 2 * (np.array(values, dtype=np.float64) % 2) - 1
    axes = tuple(f"pixel {k + 1}" for k in range(X.shape[1]))
    return _drawn(Dataset(X, y, X, y, axes, ("Even", "Odd"), DIGIT_CREDIT), n, seed)


def towns(n: int, seed: int, marked: bool) -> Dataset:
    """German against Italian names."""
    countries, names = np.array(read_extract("towns"), dtype=object).T
    X, y = with_ends(names) if marked else names, np.where(countries == "IT", 1.0, -1.0)
    return _drawn(Dataset(X, y, X, y, ("Name",), ("German", "Italian"), TOWN_CREDIT), n, seed)


def with_ends(texts: Iterable[object]) -> Array:
    """In lower case, between < and >, so that a substring can say how a word starts or ends."""
    return np.array([f"<{text}>".lower() for text in texts], dtype=object)


def flip_labels(y: Array, share: float, seed: int) -> Array:
    """Flip that share of the labels. A larger share flips the same ones, and more."""
    flipped = y.copy()
    if count := round(share * len(y)):
        flipped[Draws(seed, stream=2).permutation(len(y))[:count]] *= -1
    return flipped


@cache
def _penguins() -> tuple[Array, Array]:
    labels = {"Adelie": -1.0, "Chinstrap": 1.0}
    with open(os.path.join(os.path.dirname(__file__), "penguins.csv"), encoding="utf-8") as file:
        rows = [r for r in csv.DictReader(file) if r["species"] in labels]
    rows = [r for r in rows if "NA" not in (r["bill_length_mm"], r["body_mass_g"])]
    X = np.array([[float(r["bill_length_mm"]), float(r["body_mass_g"])] for r in rows])
    return X, np.array([labels[r["species"]] for r in rows])


def make_dataset(
    name: str,
    n: int = 200,
    noise: float = 0.2,
    label_noise: float = 0.0,
    seed: int = 0,
    *,
    test_share: float = 0.25,
    standardize: bool = True,
) -> Dataset:
    """Make "linear", "circles", "xor", "moons", "unbalanced", "interval" (one input) or "wave"
    (one input and a number), or load "penguins", "co2", "digits" or "towns".

    A shape has n training points and 300 test points, with Gaussian noise of deviation `noise`.
    The penguins are 219 real birds, so n and noise do not apply to them: `test_share` of them are
    held out, and they are standardised on the rest. `label_noise` flips training labels only.
    For "co2" only `standardize` applies: it takes the training mean from y, and leaves the years.
    Of the digits and the towns n are for training, and the rest for testing. `standardize` leaves
    the pixels from 0 to 1, and gives the names in lower case with end marks, as "<ulm>".
    """
    require_number("n", n, 2, whole=True)
    require_number("noise", noise, 0)
    require_number("label_noise", label_noise, 0, 1)
    require_number("seed", seed, 0, whole=True)
    require_number("test_share", test_share, 0, 1)
    if name == "penguins":
        X, y = _penguins()
        train, test = stratified_split(y, test_share, seed)
        axes = ("Bill length (mm)", "Body mass (g)")
        if standardize:
            X = standardizer(X[train])(X)
            axes = ("Bill length (standardised)", "Body mass (standardised)")
        y_train, species = flip_labels(y[train], label_noise, seed), ("Adélie", "Chinstrap")
        return Dataset(X[train], y_train, X[test], y[test], axes, species, PENGUIN_CREDIT)
    if name == "co2":
        return co2(standardize)
    if name in ("digits", "towns"):
        data = digits(int(n), seed) if name == "digits" else towns(int(n), seed, standardize)
        return data._replace(y=flip_labels(data.y, label_noise, seed))
    if name not in GENERATORS:
        choices = f"{', '.join(GENERATORS)}, penguins, co2, digits or towns"
        raise InputError(f"Unknown dataset {name!r}. Choose {choices}.", "dataset")
    X, y = GENERATORS[name](int(n), noise, Draws(seed, stream=0))
    X_test, y_test = GENERATORS[name](TEST_SIZE, noise, Draws(seed, stream=1))
    if name == "wave":
        return Dataset(X, y, X_test, y_test, ("x", "y"), ())
    data = Dataset(X, flip_labels(y, label_noise, seed), X_test, y_test)
    return data if X.shape[1] > 1 else data._replace(axes=("x",))
