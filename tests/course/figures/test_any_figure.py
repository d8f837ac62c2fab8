"""The one list of checks that every figure must pass. A new figure gets them by being there."""

import io
import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from kernellab.core.safeguards.errors import InputError
from kernellab.course.figure_index import EVERY_SETTING, FIGURE_SETTINGS, FIGURES, MEASURED_BY
from kernellab.course.figures import figure_modules
from kernellab.course.measures import OF_A_FIT, OF_ANY_RUN, READOUTS
from kernellab.desktop.printed_figures import print_figure
from kernellab.lab.jobs import finish
from kernellab.lab.session import Session
from kernellab.lab.settings import SETTINGS
from tests.course.figures.support import Drawn, draw, reply
from tests.lab.support import CHAPTERS, SCENARIOS, drawn

ODD_TEXTS = ("", "x", "nan,nan", "0,0,0,0", "1e308,1e308", "9,9,9,9,9", "1/0", "1e-320,0,0,0")
ODD_POINTS = [
    *({"dataset": name, "edits": ""} for name in SETTINGS["dataset"].choices),
    {"dataset": "circles", "edits": "", "n": 2},
    drawn([[1, 1], [1, 1]], [1, -1]),
    drawn([[0, 0], [0, 0]], [1, 1]),
    drawn([[0, 0], [1e-150, 0]], [1, -1]),
    drawn([[0, 0], [1, 1], [2, 0]], [1, 1, 1]),
    drawn([[0, 0], [1, 1], [2, 0]], [-1, 1, 2]),
    drawn([[1, 1], [-1, -1], [1, -1], [-1, 1]], [1, 1, -1, -1]),
    drawn([[1e90, 0], [0, 1e-90], [1, 1]], [1, -1, 1]),
]
METAPHORS = re.compile(r"\b(streets?|strays?|parts them|scores?|fines?|forces?|layers?)\b", re.I)

every_figure = pytest.mark.parametrize("name", FIGURES)


def steps(name):
    """The settings, parts and controls of each step of the course that shows the figure."""
    return [
        (scene.settings(chapter.settings, chapter.cases), scene.show, scene.controls)
        for chapter in CHAPTERS
        for step in chapter.chapter
        for scene in (step.scene, step.revealed)[: 1 + bool(step.question)]
        if scene.figure == name
    ]


def extremes(setting):
    if setting.kind == "text":
        return ODD_TEXTS
    if setting.kind in ("choice", "switch"):
        return setting.choices or (False, True)
    return setting.low, setting.high, *["inf"] * setting.infinite


@every_figure
@pytest.mark.slow
def test_it_draws_or_says_why_not(name):
    """`reply` fails on a fault, a NaN, or a scene that is not of its declared type."""
    settings, figure = steps(name)[-1][0], FIGURES[name]
    movable = [*figure.settings, SETTINGS["C"], SETTINGS["gamma"]]
    changes = [{one.key: value} for one in movable for value in extremes(one)]
    for change in [{}, *changes, *ODD_POINTS]:
        answer = reply(name, settings | change, controls=["edits", *figure.defaults])
        assert "result" in answer or (change and answer["error"]["text"]), change


@every_figure
@pytest.mark.slow
def test_it_does_not_depend_on_what_was_drawn_before(name):
    """A figure that keeps a slow result must notice every setting that the result depends on."""
    (settings, show, _), used = steps(name)[-1], Session()

    def outcome(session):
        try:
            return finish(FIGURES[name].scene(settings, show, session=session)).finish("")
        except InputError as error:
            return str(error)

    for change in {}, {"threshold": 0.5}, {"hide_test": True}, {"C": 0.37}:
        settings = settings | change
        np.testing.assert_equal(outcome(used), outcome(Session()), str(change))


@every_figure
def test_a_hidden_part_leaves_no_trace(name):
    for settings, show, controls in steps(name):
        figure = draw(name, settings, show, controls)
        items = [one for panel in figure.panels for one in panel["marks"] + panel["handles"]]
        assert {part for one in items for part in one["parts"].split()} | {*figure.values} <= {
            *show
        }


@every_figure
@pytest.mark.slow
def test_every_part_that_the_course_shows_makes_a_difference(name):
    """Some remarks answer only what a student does, and a few marks likewise."""
    figure, idle = FIGURES[name], {part for _, show, _ in steps(name) for part in show}
    for settings, show, _ in steps(name):
        whole = repr(finish(figure.scene(settings, show)).finish(""))
        for part in idle & {*show}:
            rest = tuple(one for one in show if one != part)
            if repr(finish(figure.scene(settings, rest)).finish("")) != whole:
                idle.remove(part)
    source = Path(sys.modules[figure_modules()[name]].__file__).read_text(encoding="utf-8")
    assert [part for part in idle if not re.search(rf'(remark|part)\(\s*"{part}"', source)] == []


@every_figure
@pytest.mark.slow
def test_every_control_has_a_handle_that_follows_the_arrow_keys(name):
    for settings, show, controls in steps(name):
        before = draw(name, settings, show, controls)
        handled = {one["setting"] for one in before.handles.values()}
        handled |= {before.scene.get(one, {}).get("setting") for one in ("text_box", "drawing_pad")}
        unseen = {key for key in controls if not EVERY_SETTING[key].control}
        assert unseen <= handled
        for handle in [*before.handles.values()][:3]:
            panel = next(one for one in before.panels if any(h is handle for h in one["handles"]))
            step = handle["step"] or np.diff(panel["box"])[::2] / 100
            gains = []
            for arrow in np.array([(1, 0), (-1, 0), (0, 1), (0, -1)]):
                move = {"handle": handle["id"], "at": (handle["at"] + arrow * step).tolist()}
                after = Drawn(reply(name, settings, show, controls, [move])["result"])
                assert after.changes.keys() == {handle["setting"]}
                moved = next(one for one in after.handles.values() if one["id"] == handle["id"])
                gains.append(moved["says"] != handle["says"] or moved["at"] != handle["at"])
            assert any(gains), handle["label"]


@every_figure
def test_it_prints_every_mark_in_standard_words_that_a_notation_can_change(name):
    settings, show, _ = max(steps(name), key=lambda step: len(step[1]))
    printed = print_figure(name, settings, show, notation=lambda text: text and f"{text}~")
    printed.figure.savefig(io.BytesIO(), format="png", dpi=30)
    [ax], figure = printed.figure.axes, draw(name, settings, show)
    marks = [mark for panel in figure.panels for mark in panel["marks"] if not mark.get("only_lit")]
    assert {m["parts"].split(" ")[-1] or None for m in marks} <= {
        a.get_gid() for a in ax.get_children()
    }
    words = [text.get_text() for text in ax.texts]
    assert [text for text in words if not text.endswith("~") and re.search(r"[^\d−.e]", text)] == []
    assert not METAPHORS.search(
        " ".join([*words, *printed.readings, *printed.remarks, printed.description])
    )


@pytest.mark.parametrize(
    ("name", "data", "change"),
    [
        ("digit", {}, {"C": 0.01}),
        ("tradeoff", {"dataset": "unbalanced", "n": 40, "edits": ""}, {"class_weight": 9.0}),
        ("raised", {"dataset": "unbalanced", "n": 40, "edits": ""}, {"class_weight": 9.0}),
    ],
)
def test_what_a_figure_remembers_follows_the_model(name, data, change):
    def scene(settings, session):
        return repr(finish(figure.scene(settings, (*figure.parts,), (), session)).finish(""))

    figure, settings, session = FIGURES[name], steps(name)[-1][0] | data, Session()
    before = scene(settings, session)
    assert before != scene(settings | change, session) == scene(settings | change, Session())


def test_no_name_has_two_meanings():
    folder = sys.modules["kernellab.course.figures"].__path__[0]
    files = [path.stem for path in Path(folder).glob("*/[a-z]*.py")]
    assert sorted(files) == sorted(FIGURES)
    declared = [setting for figure in FIGURES.values() for setting in figure.settings]
    assert all(FIGURE_SETTINGS[one.key] is one and one.stage == "figure" for one in declared)
    measures = [name for figure in FIGURES.values() for name in figure.measures]
    assert len(measures) == len(MEASURED_BY)
    names = [*SETTINGS, *FIGURE_SETTINGS, *measures, *(READOUTS | OF_A_FIT | OF_ANY_RUN)]
    assert len(names) == len({*names})


def test_the_lab_and_its_scenarios_run_without_the_figures():
    reveals = [
        {
            "type": "scenario.reveal",
            "source": one.source,
            "seed": one.settings["seed"],
            "sketch": [],
        }
        for one in SCENARIOS[:3]
    ]
    script = """if True:
        import json, sys
        from kernellab.bridge.worker import Bridge
        for message in json.load(sys.stdin):
            (bridge := Bridge()).start("", json.dumps(message))
            assert "result" in bridge.advance("", 600)
        print([name for name in sys.modules if "course.figures" in name])
    """
    messages = json.dumps([{"type": "update", "settings": {"n": 6}}, *reveals])
    done = subprocess.run(
        [sys.executable, "-c", script], input=messages, capture_output=True, text=True
    )
    assert (done.stdout, done.stderr) == ("[]\n", "")
