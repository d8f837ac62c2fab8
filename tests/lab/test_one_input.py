"""Points with one input: the graph of f, the lift to a curve, edits, tabs and exports."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.svm import SVC

from kernellab.core.safeguards.errors import InputError
from kernellab.course.figure_index import MEASURED_BY
from kernellab.course.measures import MEASURES, READOUTS, measure
from kernellab.course.strokes import overlap, separates_classes
from kernellab.lab.jobs import finish
from kernellab.lab.learners import LEARNERS
from kernellab.lab.settings import SETTINGS
from tests.lab.support import MESSAGES, ON_NUMBERS, ask, figure_message, trained, update

EDITS = "1:1,0,1;2:2,0,1;3:4,0,-1;4:5,0,-1;5:6,0,1"
FIVE = {"dataset": "blank-line", "edits": EDITS, "kernel": "poly", "degree": 2, "C": 100}
OF_THE_LAB = [
    name
    for name, (message, _) in MESSAGES.items()
    if "settings" in message and not name.startswith("figure.")
]


def test_the_five_points_lift_to_a_parabola_that_a_line_cuts():
    reply = update(**FIVE)
    field, lift = reply["model"]["field"], reply["lift"]
    x = np.linspace(*field["box"][:2], field["size"])
    assert_allclose(field["values"], 2 / 3 * x**2 - 16 / 3 * x + 9, atol=1e-2)
    assert reply["points"]["axes"] == ("x",) and reply["points"]["box"][:2] == field["box"][:2]

    assert [lift["axes"][axis] for axis in lift["flat"]] == ["√2 x", "x²"] and lift["exact"]
    curve = lift["curve"].reshape(-1, 3)
    x = np.linspace(*field["box"][:2], len(curve))
    assert_allclose(curve, np.column_stack([2**0.5 * x, x**2, 0 * x]), atol=1e-12)
    in_margins = (curve @ lift["normal"] + lift["offset"]) / lift["slab"]
    assert_allclose(in_margins, 2 / 3 * x**2 - 16 / 3 * x + 9, atol=1e-2)


@pytest.mark.parametrize("kernel", ON_NUMBERS)
@pytest.mark.parametrize("view", SETTINGS["view"].choices)
def test_every_point_lies_on_its_curve(kernel, view):
    reply = update(dataset="interval", n=20, kernel=kernel, view=view)
    curve, points = (reply["lift"][key].reshape(-1, 3) for key in ("curve", "points"))
    xs = np.linspace(*reply["points"]["box"][:2], len(curve))
    between = [np.interp(reply["points"]["xy"][::2], xs, column) for column in curve.T]
    assert_allclose(np.transpose(between), points, atol=0.01 * np.ptp(curve))


@pytest.mark.parametrize(
    ("settings", "view", "flat"),
    [
        ({"kernel": "poly", "degree": 2, "coef0": 0}, "named", [0]),
        ({"kernel": "poly", "degree": 3}, "named", []),
        ({"kernel": "poly", "degree": 4}, "height", [0, 2]),
        ({"kernel": "rbf"}, "height", [0, 2]),
    ],
)
def test_a_lift_is_drawn_in_as_few_dimensions_as_hold_it(settings, view, flat):
    lift = update(dataset="interval", **settings)["lift"]
    assert (lift["view"], lift["flat"], lift["exact"]) == (view, flat, True)


def test_the_graph_is_scikit_learns_however_closely_it_is_seen():
    settings = {"dataset": "interval", "n": 60, "gamma": 2}
    points = trained(**settings).points
    svc = SVC(gamma=2, tol=1e-8).fit(points.X, points.y)
    close = ask({"type": "close_up", "settings": settings, "centre": [1, 0], "scale": 8})
    for field in update(**settings)["model"]["field"], close["result"]["field"]:
        x = np.linspace(*field["box"][:2], field["size"])
        assert_allclose(field["values"], svc.decision_function(x[:, None]), atol=2e-3)


def test_edits_keep_to_the_line_which_grows_only_where_it_must():
    before = trained(dataset="interval").points
    after = trained(dataset="interval", edits="0:;1:0.5,0,-1;99:9,0,1").points
    assert after.X[[0, -1]].tolist() == [[0.5], [9]] and after.X.shape == (60, 1)
    assert after.box[1] > 9 and after.box[0] > before.box[0] - 0.3
    assert trained(dataset="interval", edits="1:0.5,0,-1").points.box == pytest.approx(before.box)
    with pytest.raises(InputError, match="one input"):
        trained(dataset="interval", edits="1:0.5,2,-1")


@pytest.mark.parametrize("name", OF_THE_LAB)
def test_every_request_is_answered(name):
    message, files = MESSAGES[name]
    settings = message["settings"] | {"dataset": "interval"}
    assert "result" in ask(message | {"settings": settings}, files)


@pytest.mark.parametrize("name", ["street", "soft", "forces", "raised", "pairs", "hunt", "reach"])
def test_a_figure_of_the_plane_refuses_a_line(name):
    reply = ask(figure_message(name, {"dataset": "interval", "n": 6}, []))
    assert reply["error"]["text"] == "This figure draws points with 2 inputs."


def test_a_scenario_can_measure_it_and_mark_a_sketch():
    run = trained(dataset="interval", noise=0, kernel="poly", degree=2, C=100)
    found = {name: finish(measure(name, run)) for name in MEASURES}
    of_others = READOUTS.keys() - LEARNERS["svm"].readouts.keys() | {"gap_to_ridge"}
    assert {name for name, value in found.items() if value is None} < {*MEASURED_BY} | of_others
    assert (found["regions"], found["axis_accuracy"]) == (3, 1)
    cuts = [np.array([[x, -3.0], [x, 3.0]]) for x in (-1, 1)]
    assert overlap(cuts, run) == 1 and separates_classes(cuts, run)
    assert overlap(cuts[:1], run) == 0.5 and not separates_classes(cuts[:1], run)
