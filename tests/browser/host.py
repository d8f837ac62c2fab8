"""A static host on loopback that can be as awkward as real ones are."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

from kernellab.desktop.server import TYPES


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host, path = self.server, self.path.partition("?")[0]
        name = path.removeprefix(host.prefix) or host.index
        data = host.files.get(name) if path.startswith(host.prefix) else None
        fault = next((fault for part, fault in host.faults.items() if part in name), None)
        if fault == "held":
            host.release.wait(60)
        if fault == "unplugged":
            self.close_connection = True
            return
        if (target := host.redirects.get(path.removeprefix(host.prefix))) is not None:
            self.send_response(302)
            self.send_header("Location", host.prefix + target)
            self.send_header("Content-Length", "0")
            return self.end_headers()
        if data is None or fault == "refused":
            return self.send_error(503 if fault else 404)
        half = data[: len(data) // 2]
        self.send_response(200)
        self.send_header("Content-Type", host.types.get(PurePosixPath(name).suffix, "text/plain"))
        self.send_header("Content-Length", str(len(half if fault == "short" else data)))
        usual = {"Cache-Control": "max-age=600" if "assets/" in name else "no-cache"}
        for header in (usual | host.headers).items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(half if fault in ("short", "cut", "stalled") else data)
        if fault == "stalled":
            host.release.wait(60)
        self.close_connection = fault in ("cut", "stalled")

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """`faults` maps part of a file's name to what goes wrong with it: it is "held" until
    `release` is set, "refused", "unplugged", "cut" off or "stalled" in transit, or "short" on the
    disk. `headers` go with every file, `redirects` maps names to names, and `index` is the file
    that stands for the folder.
    """

    request_queue_size = 64

    def __init__(self, files, prefix="/course/week 5/lab/", types=TYPES):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files, self.prefix, self.types = files, prefix.replace(" ", "%20"), types
        self.faults, self.release = {}, threading.Event()
        self.headers, self.redirects, self.index = {}, {}, "index.html"
        self.url = f"http://127.0.0.1:{self.server_port}{self.prefix}"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def handle_error(self, *_):
        """A page that closes in mid-download breaks the pipe."""

    def __exit__(self, *_):
        self.release.set()
        self.shutdown()
        self.server_close()


def framing(url, sandbox=None):
    """The files of a course's page that shows `url` in a frame."""
    limits = f'sandbox="{sandbox}"' if sandbox else ""
    frame = f'<iframe src="{url}" {limits} width="1200" height="740"></iframe>'
    return {"index.html": f'<link rel="icon" href="data:,">{frame}'.encode()}
