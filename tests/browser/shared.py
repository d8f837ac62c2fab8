"""One real Python for many tests, which would otherwise spend most of their time starting it.

Each test gets a new page and empty storage. Its messages to the lab's worker are relayed to one
that another page keeps running, and which holds only caches.
"""

from contextlib import contextmanager

from tests.browser.driver import VIEWPORT, Lab

KEEP = """url => new Promise((done, failed) => {
  const [worker, line] = [new Worker(url, { type: "module" }), new BroadcastChannel("python")];
  const channels = new Set();
  worker.onmessage = ({ data }) => {
    if (data.ready) done();
    else if (data.failed) failed(data.failed);
    else if (data.channel) line.postMessage(data);
  };
  line.onmessage = ({ data }) => {
    if (data.channel) channels.add(data.channel);
    if (data.channel || data.cancel) worker.postMessage(data);
  };
  window.dropWork = () => {
    for (const cancel of channels) worker.postMessage({ cancel });
    channels.clear();
  };
  worker.postMessage({ boot: { fresh: false, touchPoints: 0 } });
})"""
RELAY = """
class Relay {
  line = new BroadcastChannel("python");
  page = `${Math.random()} `;
  constructor(url) {
    if (!`${url}`.includes("/worker-")) throw new Error("This test needs the fixture `host`.");
    this.line.onmessage = ({ data }) => {
      if (data.id && !data.message && data.channel.startsWith(this.page))
        this.onmessage({ data: { ...data, channel: data.channel.slice(this.page.length) } });
    };
  }
  postMessage(data) {
    const key = data.cancel ? "cancel" : "channel";
    if (data.boot) setTimeout(() => this.onmessage({ data: { ready: true } }));
    else this.line.postMessage({ ...data, [key]: this.page + data[key] });
  }
  terminate() { this.line.close(); }
}
if (location.pathname.endsWith("/"))
  window.Worker = Relay;"""


class SharedPython:
    def __init__(self, browser, host):
        self.url, self.context = host.url, browser.new_context(viewport=VIEWPORT)
        self.context.add_init_script(RELAY)
        self.keeper = self.context.new_page()
        self.keeper.goto(f"{host.url}licences.txt")
        self.keeper.evaluate(KEEP, next(name for name in host.files if "/worker-" in name))

    @contextmanager
    def lab(self):
        lab = Lab(None, self.url, self.context)
        lab.python = lambda: self.keeper.workers[0]
        yield lab
        self.context.remove_listener("request", lab.watch)
        for page in self.context.pages[1:]:
            page.close()
        self.keeper.evaluate("dropWork(); localStorage.clear()")
