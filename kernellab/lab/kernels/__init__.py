"""The kernels that the lab offers. A row here gives one its control, link value, flag and tabs."""

from collections.abc import Callable
from typing import Any, NamedTuple

from kernellab.core.formula import Formula
from kernellab.core.kernels import RBF, Kernel, Laplacian, Linear, Periodic, Polynomial, Sigmoid
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.core.syntax import MAX_CHARACTERS
from kernellab.lab.data.points import NUMERIC, Form, Points
from kernellab.lab.declarations import Setting
from kernellab.lab.kernels import worked_example
from kernellab.lab.kernels.formula_source import formula_source
from kernellab.lab.kernels.parts import EXAMPLE, build
from kernellab.lab.kernels.parts_source import parts_source
from kernellab.lab.kernels.string_kernel import Spelling, spelling_source
from kernellab.lab.kernels.worked_example import Working
from kernellab.lab.wire import Settings


class KernelRow(NamedTuple):
    label: str
    make: Callable[..., Kernel]
    settings: tuple[Setting, ...] = ()  # the arguments of `make`
    tex: str = ""  # k(x, z), for the sidebar
    working: Callable[[Any, Array, Array], Working] = worked_example.generic
    sklearn: str = ""  # its name there, for exported code
    source: Callable[[Any], str] | None = None  # or that code's own `kernel(A, B)`
    opens_named: Callable[[Any], bool] = lambda kernel: False  # whether φ is small enough to draw
    has_series: bool = False  # whether `views.approximations` closes in on it
    uses: Callable[[Any], tuple[str, ...]] | None = None  # where that is only some of `settings`
    forms: tuple[Form, ...] = NUMERIC  # of the points that it compares


# fmt: off
FORMULA = Setting("formula", "k(x, z) =", "text", "exp(-gamma * norm(x - z)^2)", "model",
                  "Use x, z, x1, x2, z1, z2, gamma, coef0 and degree; + - * / ^; and dot, norm, "
                  "exp, tanh, sqrt, abs, sin, cos, min and max.",
                  high=MAX_CHARACTERS, control="formula", argument="text")
GAMMA = Setting("gamma", "Gamma γ", "number", 1.0, "model",
                "How sharply similarity changes. RBF is also written with a width σ: γ = 1/(2σ²).",
                0.001, 1000, symbol="γ")
DEGREE = Setting("degree", "Degree d", "integer", 3, "model",
                 "The power to which x·z + c is raised.", 1, 10, 1)
COEF0 = Setting("coef0", "Coef0 c", "number", 1.0, "model",
                "The constant added to x·z. In a polynomial, 0 drops every lower power.",
                -10, 10, 0.1)
PERIOD = Setting("period", "Period p", "number", 1.0, "model",
                 "How far along an input the similarity takes to come round again.",
                 0.001, 10_000)
PARTS = Setting("parts", "Parts", "text", "rbf(0.1)+0.3*periodic(1,1)", "model",
                f"Sums and products of kernels are kernels. In a link: {EXAMPLE}.",
                high=300, control="parts")
OF_STRINGS = (
    Setting("length", "Length", "integer", 2, "model",
            "How many letters long the substrings are that it counts.", 1, 8, 1, symbol="k"),
    Setting("normalize", "Normalise", "switch", True, "model",
            "Divide by √(k(x, x) k(z, z)), so that a long string counts no more than a short one."),
    Setting("end_marks", "End marks", "switch", True, "model",
            "Read each string in lower case between < and >, so that its start and end count."),
)

KERNELS = {
    "linear": KernelRow("Linear", Linear, (), r"x \cdot z",
                        worked_example.linear, "linear", opens_named=lambda kernel: True),
    "poly": KernelRow("Polynomial", Polynomial, (DEGREE, COEF0), r"(x \cdot z + c)^d",
                      worked_example.polynomial, "poly",
                      opens_named=lambda kernel: kernel.degree <= 2 and kernel.always_psd),
    "rbf": KernelRow("RBF", RBF, (GAMMA,), r"\exp(-\gamma \lVert x - z \rVert^2)",
                     worked_example.rbf, "rbf", has_series=True),
    "laplacian": KernelRow("Laplacian", Laplacian, (GAMMA,), r"\exp(-\gamma \lVert x - z \rVert_1)",
                           worked_example.laplacian, "laplacian"),
    "sigmoid": KernelRow("Sigmoid", Sigmoid, (GAMMA, COEF0), r"\tanh(\gamma\, x \cdot z + c)",
                         worked_example.sigmoid, "sigmoid"),
    "periodic": KernelRow("Periodic", Periodic, (GAMMA, PERIOD),
                          r"\exp(-2\gamma \sum \sin^2 \frac{\pi (x_i - z_i)}{p})",
                          worked_example.periodic, source=parts_source),
    "built": KernelRow("Build from parts", build, (PARTS,), working=worked_example.by_parts,
                       source=parts_source),
    "formula": KernelRow("Write your own", Formula, (FORMULA, GAMMA, DEGREE, COEF0),
                         working=worked_example.formula, source=formula_source,
                         uses=lambda kernel: ("formula", *kernel.parameters)),
    "spectrum": KernelRow("Spectrum", Spelling, OF_STRINGS,
                          r"\text{matching substrings}",
                          source=spelling_source, forms=("strings",)),
}
# fmt: on


def make_kernel(settings: Settings) -> Kernel:
    row = KERNELS[settings["kernel"]]
    return row.make(**{one.argument or one.key: settings[one.key] for one in row.settings})


def require_suited(settings: Settings, points: Points) -> None:
    """Refuse a kernel on strings for numbers, or the reverse."""
    row = KERNELS[settings["kernel"]]
    if points.form in row.forms:
        return
    if points.form == "strings":
        cause, cure = "compares numbers, and these points are strings", "the Spectrum kernel"
    else:
        cause, cure = "compares strings, and these points are numbers", "RBF, or the Towns data"
    raise InputError(f"This kernel {cause}. Choose {cure}.", "kernel")


def row_of(kernel: Kernel) -> KernelRow:
    """A kernel of the user's own has a row of defaults."""
    named = getattr(kernel, "lab_name", None)
    rows = (row for name, row in KERNELS.items() if row.make is type(kernel) or name == named)
    return next(rows, KernelRow(type(kernel).__name__, type(kernel)))


def keys_used(kernel: Kernel) -> tuple[str, ...]:
    """The settings that make a difference to this kernel's values."""
    row = row_of(kernel)
    return row.uses(kernel) if row.uses else tuple(setting.key for setting in row.settings)
