"""An update on fresh data, beside the peers' training and prediction on the same points."""

import json
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

import numpy as np

from kernellab.lab.kernels import make_kernel
from kernellab.lab.rasters import field_box
from kernellab.lab.settings import complete
from kernellab.lab.sources import load_points
from tests.browser.driver import Lab

RBF = {"dataset": "moons", "noise": 0.2, "kernel": "rbf", "gamma": 2, "C": 1}
CASES = {
    "RBF, 200 points": RBF | {"n": 200},
    "RBF, 2,000 points": RBF | {"n": 2000},
    "Degree 5, C 100, 10% flipped": RBF
    | {"n": 200, "kernel": "poly", "degree": 5, "C": 100, "label_noise": 0.1},
}
SEEDS, WARM_UP = range(1, 16), range(101, 106)
SLOW_MS = 5000  # a peer that takes longer is timed on three seeds only

ASK_PEER = """message => new Promise((done, failed) => {
  window.worker ??= new Worker("peers.js");
  Object.assign(worker, { onmessage: ({ data }) => done(data), onerror: failed });
  worker.postMessage(message);
})"""
UPDATE = """([seed, fragment]) => new Promise(done => {
  const observer = new PerformanceObserver(list => {
    observer.disconnect();
    done(list.getEntriesByName("kernellab:compute")[0].duration);
  });
  observer.observe({ type: "measure" });
  const field = Object.assign(document.querySelector("[name=seed]"), { value: seed });
  if (fragment) location.hash = fragment;
  else field.dispatchEvent(new Event("change", { bubbles: true }));
})"""


def gap(K, y, C, beta, b):
    """The relative duality gap of any solver's answer, from the textbook formulas."""
    scores = K @ beta
    primal = beta @ scores / 2 + C * np.maximum(0, 1 - y * (scores + b)).sum()
    return (primal - (beta @ y - beta @ scores / 2)) / primal


def time_peer(page, peer, case):
    runs = []
    for seed in [*WARM_UP, *SEEDS] if peer == "LIBSVM" else SEEDS:
        settings = complete(case | {"seed": seed})
        points = load_points(settings)
        data = {"X": points.X.tolist(), "y": points.y.tolist(), "box": field_box(points)}
        run = page.evaluate(ASK_PEER, {"peer": peer, "settings": settings, **data})
        if seed in SEEDS:
            K, beta = make_kernel(settings)(points.X), np.array(run["beta"])
            runs.append(run | {"gap": gap(K, points.y, settings["C"], beta, run["b"])})
        if len(runs) >= 3 and run["update"] > SLOW_MS:
            break
    return runs


def time_lab(lab, case, by_link=False):
    lab.open(urlencode(case))
    runs = []
    for seed in [*WARM_UP, *SEEDS]:
        update = lab.page.evaluate(UPDATE, [seed, by_link and urlencode(case | {"seed": seed})])
        lab.until().page.wait_for_timeout(150)  # drawing is over before the next is timed
        runs.append({"update": update, "gap": lab.number("gap")})
    lab.python().evaluate(
        "source => void pyodide.runPython(source)",
        Path(__file__).with_name("stages.py").read_text("utf-8"),
    )
    split = "text => JSON.parse(pyodide.globals.get('stages')(text))"
    return [
        run | lab.python().evaluate(split, json.dumps(case | {"seed": seed}))
        for seed, run in zip(SEEDS, runs[len(WARM_UP) :], strict=True)
    ]


def report(browser, site, others, peers=("LIBSVM", "svmjs")):
    lab, page = Lab(browser, site.url).open("dataset=moons"), browser.new_page()
    lab.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.goto(others.url)
    page.wait_for_timeout(3000)  # as long as it takes to read the prompt
    print("| Work | Solver | Update, ms | Training | Field | Gap | Seeds | Times ours |")
    for name, case in CASES.items():
        lab.page.bring_to_front()
        results = {"kernellab": time_lab(lab, case), "by link": time_lab(lab, case, by_link=True)}
        results |= {peer: time_peer(page, peer, case) for peer in peers}
        ours = median(run["update"] for run in results["kernellab"])
        for solver, runs in results.items():
            update, train, field, gaps = (
                median(run[key] for run in runs) for key in ("update", "train", "field", "gap")
            )
            times = f"{update:,.1f} | {train:,.1f} | {field:,.1f}"
            print(
                f"| {name} | {solver} | {times} | {gaps:.0e} | {len(runs)} | {update / ours:.1f} |"
            )
    lab.context.close()
    page.close()
