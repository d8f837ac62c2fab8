"""The first updates after loading, each from a link to fresh data, beside the peers'."""

import json
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

import numpy as np

from kernellab.lab.data.sources import load_points
from kernellab.lab.kernels import make_kernel
from kernellab.lab.picture.rasters import field_box
from kernellab.lab.settings import complete
from tests.bench.output import header, row, speed
from tests.browser.driver import Lab, launch

RBF = {"dataset": "moons", "noise": 0.2, "kernel": "rbf", "gamma": 2, "C": 1}
CASES = {
    "RBF, γ 2, C 1, 200 points": RBF | {"n": 200},
    "The same, 2,000 points": RBF | {"n": 2000},
    "Degree 5, C 100, 200 points, 10% flipped": RBF
    | {"n": 200, "kernel": "poly", "degree": 5, "C": 100, "label_noise": 0.1},
}
SEEDS, VISITS = range(1, 16), range(3)
PAUSE_MS = 300  # between links
BY_BUTTON = "kernellab, by a button"
PEERS = "LIBSVM and JavaScript", "LIBSVM alone"

ASK_PEER = """message => new Promise((done, failed) => {
  window.worker ??= new Worker("peers.js");
  Object.assign(worker, { onmessage: ({ data }) => done(data), onerror: failed });
  worker.postMessage(message);
})"""
UPDATE = """fragment => new Promise(done => {
  const observer = new PerformanceObserver(list => {
    observer.disconnect();
    done(list.getEntriesByName("kernellab:compute")[0].duration);
  });
  observer.observe({ type: "measure" });
  if (fragment) location.hash = fragment;
  else [...document.querySelectorAll("button")].find(b => b.textContent === "New draw").click();
})"""


def gap(K, y, C, beta, b):
    """The relative duality gap of any solver's answer, from the textbook formulas."""
    scores = K @ beta
    primal = beta @ scores / 2 + C * np.maximum(0, 1 - y * (scores + b)).sum()
    return (primal - (beta @ y - beta @ scores / 2)) / primal


def time_peer(page, peer, case):
    runs = []
    for seed in SEEDS:
        settings = complete(case | {"seed": seed})
        points = load_points(settings)
        data = {"X": points.X.tolist(), "y": points.y.tolist(), "box": field_box(points)}
        page.wait_for_timeout(PAUSE_MS)
        run = page.evaluate(ASK_PEER, {"peer": peer, "settings": settings, **data})
        if run["wrong"]:
            raise AssertionError(f"{peer} differs from LIBSVM's predict at {run['wrong']} nodes.")
        K, beta = make_kernel(settings)(points.X), np.array(run["beta"])
        runs.append(run | {"gap": gap(K, points.y, settings["C"], beta, run["b"])})
    return runs


def time_lab(lab, case, by_link=True):
    """Go through the seeds by links, or by the button that adds 1 to the seed."""
    lab.open(urlencode(case))
    runs = []
    for seed in SEEDS:
        lab.page.wait_for_timeout(PAUSE_MS)
        update = lab.page.evaluate(UPDATE, urlencode(case | {"seed": seed}) if by_link else "")
        runs.append({"update": update, "gap": lab.until().number("gap")})
    lab.python().evaluate(
        "source => void pyodide.runPython(source)",
        Path(__file__).with_name("stages.py").read_text("utf-8"),
    )
    split = "text => JSON.parse(pyodide.globals.get('stages')(text))"
    return [
        run | lab.python().evaluate(split, json.dumps(case | {"seed": seed}))
        for seed, run in zip(SEEDS, runs, strict=True)
    ]


def visit(playwright, site, others, case, peers):
    """In a new browser, so that nothing has been compiled or stored."""
    with launch(playwright) as browser:
        lab = Lab(browser, site.url)
        results = {"kernellab": time_lab(lab, case), BY_BUTTON: time_lab(lab, case, by_link=False)}
        lab.page.goto(others.url)
        return results | {peer: time_peer(lab.page, peer, case) for peer in peers}


def report(playwright, site, others):
    header("Work", "Solver", "Update", "Training", "Field", "Gap", "Our speed", words=2)
    for name, case in CASES.items():
        # LIBSVM alone is slow and steady, so one visit is enough for it.
        visits = [visit(playwright, site, others, case, PEERS[: 1 if k else 2]) for k in VISITS]
        results = {one: [run for v in visits for run in v.get(one, [])] for one in visits[0]}
        ours = median(run["update"] for run in results["kernellab"])
        for solver, runs in results.items():
            *times, gaps = (
                float(median(run[key] for run in runs))
                for key in ("update", "train", "field", "gap")
            )
            ratio = speed(ours, times[0]) if solver in PEERS else ""
            row(name if solver == "kernellab" else "", solver, *times, f"{gaps:.0e}", ratio)
