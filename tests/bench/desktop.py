"""20,000 points on the desktop, beside scikit-learn. Each runs in a process of its own."""

import multiprocessing
import resource
import sys
import time
from statistics import median

from kernellab import RBF, KernelSVM, make_dataset
from tests.bench.output import header, row


def fit(name):
    if name == "kernellab":
        model = KernelSVM(RBF(gamma=2), C=1)
    else:
        from sklearn.svm import SVC

        model = SVC(gamma=2, C=1)
    times = []
    for seed in range(5):
        data = make_dataset("moons", n=20_000, noise=0.2, seed=seed)
        start = time.perf_counter()
        model.fit(data.X, data.y)
        times.append(time.perf_counter() - start)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak *= 1 if sys.platform == "darwin" else 1024
    gap = f"{model.gap_:.0e}" if name == "kernellab" else ""
    return name, 1000 * median(times), peak / 1e6, gap


def report():
    header("Solver", "Time", "Peak of the process, MB", "Gap")
    for name in ("kernellab", "scikit-learn"):
        # A spawned process would start with this one's peak as its own.
        with multiprocessing.get_context("forkserver").Pool(1) as pool:
            row(*pool.apply(fit, [name]))
