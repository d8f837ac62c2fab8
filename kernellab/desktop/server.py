"""A small web server that holds the site in memory, and so can serve nothing else."""

import contextlib
import errno
import gzip
import hashlib
import re
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from socketserver import TCPServer
from typing import Any, NamedTuple

from kernellab.core.safeguards.errors import InputError
from kernellab.desktop.deployment import BOOK
from kernellab.desktop.site import site_files
from kernellab.desktop.terminal import report_fault

USUAL_PORT = 8765  # a browser keeps saved answers by port, so the same one is tried first
LOCAL = f"http://127.0.0.1:{USUAL_PORT}/"
# Not `mimetypes`: on Windows it reads the registry, which can call a script plain text.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".json": "application/json",
    ".pdf": "application/pdf",
}
ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0\.?0*\s*(,|$))", re.IGNORECASE)
VALIDATING = ("ETag", "Cache-Control", "Vary")  # the headers that a 304 repeats

BookFiles = Callable[[str], bytes | None]  # gives a file of the book, by its name within book/


class Body(NamedTuple):
    """One form in which a file is sent."""

    data: bytes
    headers: dict[str, str]


def _body(name: str, data: bytes, compressed: bool) -> Body:
    kind = TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
    lasting = name.startswith("assets/")
    headers = {
        "Content-Type": kind,
        "Cache-Control": "max-age=31536000, immutable" if lasting else "no-cache",
        "X-Content-Type-Options": "nosniff",
    }
    if kind.startswith("text/") or name.endswith((".svg", ".json")):  # the rest are compressed
        headers["Vary"] = "Accept-Encoding"
        if compressed:
            data, headers["Content-Encoding"] = gzip.compress(data, 6, mtime=0), "gzip"
    headers["ETag"] = f'"{hashlib.sha256(data).hexdigest()[:16]}"'
    return Body(data, headers | {"Content-Length": str(len(data))})


class Handler(BaseHTTPRequestHandler):
    server: "SiteServer"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 60

    def do_HEAD(self) -> bytes:
        name = self.path.partition("?")[0].removeprefix("/")
        if f"{name}/" == BOOK:  # its pages' links are relative to the folder
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", BOOK)
            self.send_header("Content-Length", "0")
            self.end_headers()
            return b""
        name += "index.html" if name in ("", BOOK) else ""
        compressed = bool(ACCEPTS_GZIP.search(self.headers.get("Accept-Encoding", "")))
        try:
            body = self.server.body_of(name, compressed)
        except Exception as error:
            report_fault(error)
            self.send_error(HTTPStatus.INTERNAL_SERVER_ERROR, "See kernellab's terminal")
            return b""
        if not body:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        data, headers = body
        unchanged = headers["ETag"] in self.headers.get("If-None-Match", "")
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        for key in VALIDATING if unchanged else headers:
            if key in headers:
                self.send_header(key, headers[key])
        self.end_headers()
        return b"" if unchanged else data

    def do_GET(self) -> None:
        self.wfile.write(self.do_HEAD())

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing: a class's requests would scroll the address off the teacher's screen."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 512  # a whole class arrives at once, several connections each
    allow_reuse_address = sys.platform != "win32"  # there it would share a busy port

    def __init__(
        self, host: str, port: int, files: dict[str, bytes], book: BookFiles | None
    ) -> None:
        self.files, self.book = files, book
        self.bodies = {
            (name, compressed): _body(name, data, compressed)
            for name, data in files.items()
            for compressed in (False, True)
        }
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), Handler)

    def body_of(self, name: str, compressed: bool) -> Body | None:
        """Return a file as it is sent. One of the book is made when it is first asked for."""
        is_new = name.startswith(BOOK) and (name, compressed) not in self.bodies
        if is_new and self.book and (data := self.book(name.removeprefix(BOOK))) is not None:
            self.bodies[name, compressed] = _body(name, data, compressed)
        return self.bodies.get((name, compressed))

    def server_bind(self) -> None:
        """Bind without `HTTPServer`'s look-up of the host name, which can take half a minute."""
        try:
            TCPServer.server_bind(self)
        except TypeError:  # how `bind` refuses a name that it cannot encode
            raise OSError(errno.EINVAL, "that is not a host name") from None
        self.server_port = self.server_address[1]

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab that closed is no error
            super().handle_error(request, client_address)


def open_server(
    host: str, port: int, files: dict[str, bytes], book: BookFiles | None = None
) -> SiteServer:
    """A server on this port or, if it is busy, on the next free one."""
    for candidate in range(port, min(port + 50, 65536)):
        try:
            return SiteServer(host, candidate, files, book)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise InputError(f"Cannot serve on {host}:{port}: {error.strerror}.") from None
    raise InputError(f"Port {port} and those after it are busy. Choose another with --port.")


def serve(
    host: str, port: int | None, open_browser: bool, scenarios: Path | None, book: BookFiles
) -> None:
    """Serve the lab until interrupted."""
    wanted = USUAL_PORT if port is None else port
    with open_server(host, wanted, site_files(scenarios), book) as server:
        if wanted not in (0, server.server_port):
            print(f"Port {wanted} is busy, so the lab is on {server.server_port}.")
        everywhere = host in ("0.0.0.0", "::")
        name = "localhost" if everywhere else f"[{host}]" if ":" in host else host
        url = f"http://{name}:{server.server_port}/"
        print(f"kernellab is at {url}  (Ctrl+C stops it)", flush=True)
        if everywhere:
            print(f"Others reach it at this computer's address, on port {server.server_port}.")
        if open_browser:
            # A text browser would hold this thread until it quit.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
