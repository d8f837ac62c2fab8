"""The multiplications in one φ(x)·φ(z), with explicit features and with the kernel, by degree."""

import math

from kernellab.core.kernels import Polynomial
from kernellab.course.figures import Figure
from kernellab.course.figures.common import roughly
from kernellab.course.figures.trick import POLYNOMIAL
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import number
from kernellab.lab.kernels import DEGREE
from kernellab.lab.readouts import Readout
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene

INPUTS = Setting(
    "input_count", "Inputs", "integer", 2, "figure", "How many numbers describe one point.", 2, 784
)
DEGREES = range(1, int(DEGREE.high) + 1)


def long_count(settings: Settings) -> int:
    """Return one for each feature. Computing the features in the first place is not counted."""
    kernel = Polynomial(settings["degree"], settings["coef0"])
    return kernel.feature_dimension(settings["input_count"])


def short_count(settings: Settings) -> int:
    """Return one for each input in x·z, and those that raise it to the degree."""
    return int(settings["input_count"] + settings["degree"] - 1)


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    degree, long, short = settings["degree"], long_count(settings), short_count(settings)
    compares = scene.shows("short")
    highest = math.log10(long_count(settings | {"degree": DEGREES[-1]}))
    stride = 1 if highest <= 7 else 3
    powers = [10.0**k for k in range(0, math.ceil(highest / stride) * stride + 1, stride)]
    plot = scene.panel(
        (0.8, DEGREES[-1] + 0.2, 1, powers[-1]),
        (f"Degree, with {settings['input_count']} inputs", "Count (logarithmic scale)"),
        "Multiplications in one inner product" if compares else "The number of features",
        log="y",
        x_ticks={d: str(d) for d in DEGREES},
        y_ticks={power: roughly(power).removeprefix("1 × ") for power in powers},
        grid=True,
        framed=False,
    )
    plot.line([(degree, 1), (degree, long)], 0.6, dashed=True)
    is_label_above = degree > 6 or long < 30 * short
    for part, name, counted, by in (
        ("long", "Features", long_count, (-0.5, 0.5) if is_label_above else (0.5, -0.3)),
        ("short", "Kernel", short_count, (0.45, -0.45)),
    ):
        pen, value = plot.part(part), counted(settings)
        places = [(d, float(counted(settings | {"degree": d}))) for d in DEGREES]
        pen.line(places, 1.4)
        pen.dots(places, 0.2)
        pen.dots((degree, value), 0.45)
        pen.label((degree, value), f"{name}: {roughly(value)}", by, size=1.1)
    scene.reading("long", "With features" if compares else "Features", long, roughly)
    scene.reading("short", "With the kernel", short, roughly)
    times = roughly(long / short) if long >= 10 * short else number(round(long / short, 1))
    ratio = "about as many" if times == "1" else f"{times} times as many"
    scene.remark("saving", f"Explicit features take {ratio} multiplications.")


FIGURE = Figure(
    "The multiplications in one inner product, with explicit features and with the kernel",
    draw,
    {"long": "purple", "short": "green", "saving": "ink"},
    needs=POLYNOMIAL,
    settings=(INPUTS,),
    run_measures={
        "long_multiplications": Readout(
            "Multiplications with features",
            "In one inner product of a polynomial's features, which is one for each feature.",
            roughly,
            lambda run: long_count(run.settings),
        ),
        "short_multiplications": Readout(
            "Multiplications with the kernel",
            "In one value of the polynomial kernel.",
            roughly,
            lambda run: short_count(run.settings),
        ),
    },
)
