"""The first visit, in a new browser each time, and the size of the site."""

import gzip
from statistics import median

from tests.bench.others import STOCK, WHEEL
from tests.browser.driver import launch

VISITS = 7
# The prompt counts as shown at the first frame after its points are on their canvas.
WATCH = """
window.live = new Promise(done => {
  const times = {};
  new MutationObserver(() => {
    if (!("prompt" in times) && document.querySelector("#input-space canvas[width]")) {
      times.prompt = 0;
      requestAnimationFrame(() => setTimeout(() => (times.prompt = performance.now())));
    }
    if (document.documentElement.dataset.state === "ready")
      done(Object.assign(times, { live: performance.now() }));
  }).observe(document, { subtree: true, childList: true, attributes: true });
})"""
START_STOCK = """wheel => new Promise(done => {
  new Worker(`stock.js?${wheel}`, { type: "module" }).onmessage = () => done(performance.now());
})"""


def visit(playwright, url, script, argument=None):
    with launch(playwright) as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.wait_for_timeout(1000)  # the browser's own start is not the site's
        page.add_init_script(WATCH)
        page.goto(url, wait_until="commit")
        return page.evaluate(script, argument)


def compressed(contents):
    return sum(min(len(data), len(gzip.compress(data))) for data in contents) / 1e6


def report(playwright, site, others):
    ours, stock = [], []
    for _ in range(VISITS):
        ours.append(visit(playwright, site.url, "live"))
        stock.append(visit(playwright, others.url, START_STOCK, WHEEL.name))
    print(f"Stock Pyodide importing NumPy: {median(stock):,.0f} ms")
    for moment in ("prompt", "live"):
        time = median(times[moment] for times in ours)
        print(f"First visit until {moment}: {time:,.0f} ms, {time / median(stock):.2f} of stock")
    first = (data for name, data in site.files.items() if "/later-" not in name)
    whole, runtime = compressed(first), compressed(p.read_bytes() for p in STOCK)
    print(f"A first visit, gzipped: {whole:.2f} MB. The stock runtime alone: {runtime:.2f} MB")
