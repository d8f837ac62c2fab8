"""The worker's door into Python, and what the browser's Python lacks."""

import ast
import json
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import kernellab
from kernellab.bridge.requests import REQUESTS
from kernellab.bridge.worker import Bridge
from kernellab.lab.settings import FOR_CLASSES, SETTINGS
from tests.lab.support import CSV, MESSAGES, ask, assert_keeps_the_contract, pack_table

PACKAGE = Path(kernellab.__file__).parent
BROWSER_FOLDERS = "bridge", "core", "course", "homework", "lab", "scene"
BROWSER_PATTERNS = ["__init__.py", *(f"{folder}/**/*.py" for folder in BROWSER_FOLDERS)]
BROWSER_FILES = [path for pattern in BROWSER_PATTERNS for path in PACKAGE.glob(pattern)]


def test_a_new_message_replaces_its_channels_work_and_no_other():
    bridge = Bridge()
    for channel, n in ("a", 30), ("b", 40), ("a", 50):
        bridge.start(channel, json.dumps({"type": "update", "settings": {"n": n}}))
        assert bridge.advance(channel, 0) == {"progress": None}
    for channel, n in ("a", 50), ("b", 40):
        reply = bridge.advance(channel, 600)
        assert_keeps_the_contract(reply, "update")
        assert len(reply["result"]["points"]["ids"]) == n


@pytest.mark.parametrize("name", REQUESTS)
def test_every_request_is_answered_in_its_declared_type(name):
    """The slices are short, so that progress is checked too."""
    assert ask(*MESSAGES[name], seconds=1e-4).keys() == {"result"}


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"n": 10**6}, "n must be"),
        ({"kernel": "cubic"}, "cubic"),
        ({"edits": "oops"}, "oops"),
        ({"dataset": "table", "table": "oops"}, "damaged"),
    ],
)
def test_a_users_mistake_is_a_message_and_the_bridge_carries_on(settings, named):
    bridge = Bridge()
    assert named in ask({"type": "update", "settings": settings}, bridge=bridge)["error"]["text"]
    assert "model" in ask({"type": "update"}, bridge=bridge)["result"]


def test_a_programmers_mistake_is_a_fault():
    bridge = Bridge()
    bridge.start("test", '{"type": "nonsense"}')
    assert "KeyError" in bridge.advance("test", 600)["fault"]


def test_a_new_file_or_new_settings_are_not_answered_from_memory():
    bridge, message = Bridge(), {"type": "table", "choice": {}}
    files = CSV, CSV + b"5.5,5,y\n"
    assert [ask(message, [file], bridge)["result"]["preview"]["row_count"] for file in files] == [
        4,
        5,
    ]
    for n in 10, 20:
        message = {"type": "tab.frame", "frame": 1, "settings": {"n": n}}
        assert len(ask(message, bridge=bridge)["result"]["alpha"]) == n


FORMULAS = [
    "exp(-gamma * norm(x - z)^2)",
    "(dot(x, z) + coef0)^degree",
    "exp(gamma * dot(x, z))",
    "norm(x - z)",
    "min(x1, z1)",
    "1 / (x1 * z1)",
    "sqrt(x1 * z1)",
    "0",
    "-1",
    "1e300 * dot(x, z)",
    "1e-300 * dot(x, z)",
    "x1",
    "1 +",
]
COORDINATES = [0, 0, 1, -1, 0.5, 2, 1e-9, 1e8, -1e40]


def random_settings(rng):
    settings = {}
    for key, setting in SETTINGS.items():
        if setting.kind == "choice":
            settings[key] = rng.choice(list(setting.choices))
        elif setting.kind == "switch":
            settings[key] = rng.random() < 0.5
        elif setting.kind != "text":
            between = rng.uniform(setting.low, setting.high)
            between = round(between) if setting.kind == "integer" else between
            usual = [setting.default] * 2
            settings[key] = rng.choice([setting.low, setting.high, between, *usual])
    if rng.random() < 0.9:  # a learner that suits the data, most often the SVM
        suited = SETTINGS["dataset"].offered.get(settings["dataset"], FOR_CLASSES)["learner"]
        settings["learner"] = rng.choice([suited[0], *suited])
    if settings["dataset"] == "co2" and rng.random() < 0.8:  # it is slow
        settings["dataset"] = "wave"
    if settings["dataset"] in ("digits", "towns") and rng.random() < 0.6:  # and so are these
        settings["dataset"] = "moons"
    if rng.random() < 0.9 and (settings["dataset"] == "towns") != (
        settings["kernel"] == "spectrum"
    ):
        settings["kernel"] = "spectrum" if settings["dataset"] == "towns" else "rbf"
    scales = rng.choices([0, 1e-200, 1, 1, 1, 1000, 1e30], k=2)
    X = np.array([[rng.gauss(1, 1) * scale for scale in scales] for _ in range(8)])
    heights = [0] if settings["dataset"] in ("interval", "blank-line") else COORDINATES
    edits = [
        f"{rng.randrange(8)}:"
        + f"{rng.choice(COORDINATES)},{rng.choice(heights)},{rng.choice([-1, 1])}"
        * (rng.random() < 0.8)
        for _ in range(rng.choice([0, 0, 0, 1, 6]) + 4 * settings["dataset"].startswith("blank"))
    ]
    return settings | {
        "n": rng.choice([2, 3, 8, 25]),
        "test_share": 0.9 if settings["dataset"] == "penguins" else settings["test_share"],
        "solver": "simplified" if rng.random() < 0.1 else "fast",
        "C": "inf" if rng.random() < 0.15 else settings["C"],
        "formula": rng.choice(FORMULAS),
        "parts": rng.choice(["linear()", "1000*poly(10)*poly(10)+0.0001", "periodic(0.01,1000)"]),
        "axes": rng.choice(["", "", "x1,x2,sum", "1,x1,x2", "x1,x1,x1", ","]),
        "table": pack_table(X, np.array([-1, 1] * 4), "ab", "xy"),
        "edits": ";".join(edits),
    }


def random_requests(rng):
    ids, series = rng.sample(range(12), rng.randrange(4)), rng.choice(["taylor", "fourier"])
    return [
        {"type": "update", "dragging": rng.random() < 0.3},
        {"type": "tab.trick", "ids": ids, "series": series, "terms": rng.choice([-1, 5, 10**5])},
        {"type": "tab.why", "position": rng.choices(COORDINATES, k=2)},
        {"type": "tab.vote", "text": rng.choice(["", "0g8", "İ\0😀"]), "ids": ids},
        {"type": "tab.matrix"},
        {"type": "tab.cost"},
        *[{"type": "tab.trace"}, {"type": "tab.frame", "frame": rng.choice([0, 1, 3, 10**4])}]
        * (rng.random() < 0.3),
    ]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.slow
def test_random_use_never_ends_in_a_fault(seed):
    rng, bridge, outcomes = random.Random(seed), Bridge(), Counter()
    for _ in range(30):
        settings = random_settings(rng)
        for request in random_requests(rng):
            reply = ask(request | {"settings": settings}, bridge=bridge)
            result = reply.get("result", {})
            if mistake := reply.get("error") or result.get("problem"):
                text = mistake["text"]
                assert text[0].isupper() and text.endswith("."), (text, request, settings)
                assert mistake["setting"] in SETTINGS, (mistake, request, settings)
            if "lift" in result:
                assert np.isfinite([*result["lift"]["points"], *result["lift"]["normal"]]).all()
                sheet, curve = result["lift"]["sheet"], result["lift"]["curve"]
                small = [c["field"]["values"] for c in result["lift"]["components"] if c["field"]]
                if result["points"]["form"] == "plane":
                    assert np.isfinite(small or (sheet["nodes"] if sheet else curve)).all()
            outcomes.update(result.keys() & {"model", "problem"})
    assert outcomes["model"] > outcomes["problem"] > 0


@pytest.mark.parametrize("kernel", ["rbf", "poly", "formula"])
@pytest.mark.parametrize("learner", SETTINGS["learner"].choices)
def test_no_request_fails_on_a_page_with_hardly_any_points(learner, kernel):
    """A Gaussian process has a model with no points, and several learners need only one."""
    on_settings = [message for message, _ in MESSAGES.values() if "settings" in message]
    messages = [one for one in on_settings if one["type"] not in ("figure.draw", "tab.race")]
    bridge, models = Bridge(), 0
    for dataset in "blank", "blank-line", "blank-graph":
        for edits in "", "0:1,0,1", "0:1,0,1;1:1,0,-1", "0:1,0,1;1:2,0,-1":
            settings = {"dataset": dataset, "edits": edits, "learner": learner, "kernel": kernel}
            for message in messages:
                reply = ask(message | {"settings": settings}, bridge=bridge)
                models += message["type"] == "update" and "model" in reply.get("result", {})
    assert models > 0


# The browser's NumPy is trimmed. Besides `unique` itself, these call it or import `numpy.ma`.
TRIMMED = {"random", "ma", "unique", "isin", "union1d", "intersect1d", "setdiff1d", "setxor1d"}
TRIMMED |= {"median", "percentile", "quantile", "nanmedian", "nanpercentile", "nanquantile"}


def names_used(path):
    """The dotted names that a file imports, and the attributes of NumPy that it touches."""
    package = ("kernellab", *path.relative_to(PACKAGE).parts[:-1])
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            parents = package[: len(package) + 1 - node.level] if node.level else ()
            module = ".".join([*parents, *filter(None, [node.module])])
            yield from (f"{module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in ("np", "numpy"):
            yield f"numpy.{node.attr}"


def test_browser_code_uses_only_what_the_browser_has():
    assert PACKAGE / "bridge/worker.py" in BROWSER_FILES
    for path in BROWSER_FILES:
        banned = ["kernellab.desktop", "kernellab.plot", "kernellab.bridge.worker", "matplotlib"]
        banned += [f"numpy.{name}" for name in TRIMMED]
        for name in names_used(path):
            assert not any(f"{name}.".startswith(f"{ban}.") for ban in banned), (path, name)


WITHOUT_TRIMMED_PARTS = """
import json, sys
import numpy
sys.modules.update(dict.fromkeys(["numpy.random", "numpy.ma", "kernellab.desktop"]))
from kernellab.bridge.worker import Bridge
bridge = Bridge()
for message in json.load(sys.stdin):
    files = [text.encode() for text in message.pop("texts", [])]
    bridge.start("test", json.dumps(message), files)
    reply = bridge.advance("test", 600)
    print("result" if "result" in reply else reply)
"""


def test_every_kind_of_work_runs_without_the_trimmed_parts_of_numpy():
    messages = [
        *(
            {"type": "update", "settings": {"dataset": "penguins", "kernel": kernel, "view": view}}
            for kernel in ("poly", "rbf", "formula")
            for view in ("named", "projection")
        ),
        {"type": "update", "settings": {"n": 600, "kernel": "poly", "label_noise": 0.1}},
        {"type": "tab.trick", "ids": [], "series": "fourier", "terms": 5},
        *(
            message | {"texts": [file.decode() for file in files]}
            for message, files in MESSAGES.values()
        ),
    ]
    command = [sys.executable, "-c", WITHOUT_TRIMMED_PARTS]
    output = subprocess.check_output(
        command, input=json.dumps(messages), cwd=PACKAGE.parent, text=True
    )
    assert output.splitlines() == ["result"] * len(messages)
