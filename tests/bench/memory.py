"""The worker's heap and the page's memory over 3,000 updates of every kind."""

from tests.browser.driver import Lab

UPDATES = """async ([first, count]) => {
  const kernels = ["rbf", "poly", "linear", "laplacian"];
  const [datasets, views] = [["moons", "xor", "circles"], ["auto", "projection", "height"]];
  for (let k = first; k < first + count; k++) {
    await new Promise(done => {
      const observer = new PerformanceObserver(() => done(observer.disconnect()));
      observer.observe({ type: "measure" });
      const rest = `view=${views[Math.floor(k / 12) % 3]}&seed=${k}`;
      location.replace(`#dataset=${datasets[k % 3]}&kernel=${kernels[k % 4]}&${rest}`);
    });
    await new Promise(requestAnimationFrame);
  }
}"""
WORKER = """[pyodide._module.HEAP8.length,
             pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())")]"""


def measure(lab):
    tools = lab.context.new_cdp_session(lab.page)
    tools.send("HeapProfiler.collectGarbage")
    heap, objects = lab.python().evaluate(WORKER)
    page = tools.send("Runtime.getHeapUsage")
    return {
        "worker MB": heap / 1e6,
        "Python objects": objects,
        "page MB": (page["usedSize"] + page["backingStorageSize"]) / 1e6,
        "DOM nodes": tools.send("Memory.getDOMCounters")["nodes"],
    }


def report(browser, site):
    lab = Lab(browser, site.url).open("dataset=moons")
    for first in range(1, 3000, 500):
        lab.page.evaluate(UPDATES, [first, 500])
        figures = ", ".join(f"{value:,.6g} {name}" for name, value in measure(lab.until()).items())
        print(f"After {first + 499:,} updates: {figures}")
    lab.context.close()
