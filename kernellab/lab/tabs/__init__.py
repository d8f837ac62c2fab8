"""The tabs under the panels. Each is computed only while it is shown.

The row "why" is drawn by web/src/lab/tabs/Why.jsx. Its requests are the functions of why.py, beside
this file, which the page calls as "tab.why" and so on.
"""

from typing import NamedTuple, get_args

from kernellab.lab.data.points import NUMERIC, Form


class Tab(NamedTuple):
    label: str
    requests: tuple[str, ...] = ()
    for_all: bool = True  # or only for the learners that list it
    reveals: tuple[str, ...] = ()  # measures that its text explains; it waits for questions on them
    forms: tuple[Form, ...] = get_args(Form)  # of the points for which it means anything


# A worked exercise shows which points hold the boundary, what C does to them, and all of φ.
WORKED_OUT = (
    "support_vectors",
    "at_bound",
    "margin",
    "shift",
    "axis_accuracy",
    "feature_dimension",
)

TABS = {
    "notes": Tab("Notes"),
    "trick": Tab("The trick", ("trick",), reveals=("features_computed",)),
    "why": Tab("Why this prediction", ("why", "vote"), for_all=False, reveals=("shift",)),
    "matrix": Tab("Kernel matrix", ("matrix",)),
    "cost": Tab(
        "Cost", ("cost", "race"), reveals=("feature_dimension", "kernel_cost"), forms=NUMERIC
    ),
    "training": Tab("Training", ("trace", "frame"), for_all=False),
    "compare": Tab("Compare", ("search", "searched_key"), for_all=False),
    "roc": Tab("ROC", ("roc",), for_all=False),
    "hand": Tab("By hand", ("hand",), for_all=False, reveals=WORKED_OUT, forms=("plane",)),
    "points": Tab("Points"),
}
