"""A course that runs one SCORM package for one student, and keeps attempts as Moodle 4.4 does."""

import io
import json
import threading
import zipfile
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from tests.browser.host import Handler, Host

PLAYER = """<!doctype html><html lang="en"><title>Course</title><link rel="icon" href="data:,">
<script>LAUNCH = {launch}</script><script src="api.js"></script>
<iframe title="Lab" src="package/index.html" width="1300" height="740"></iframe>"""


class Tracker(Handler):
    def do_POST(self):
        course, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        fault = course.faults.get("track")
        if fault == "unplugged":
            self.close_connection = True
            return
        if not fault:
            query = dict(parse_qsl(urlsplit(self.path).query))
            with course.changed:
                course.attempts[int(query["attempt"])].update(json.loads(body))
                course.received.add(int(query["number"]))
                course.changed.notify_all()
        self.send_response(503 if fault else 200)
        self.send_header("Content-Length", "0")
        self.end_headers()


class Moodle(Host):
    """`attempts` holds what has reached the server. The fault of "track" is that of each commit."""

    def __init__(self, package, student="u-17"):
        with zipfile.ZipFile(io.BytesIO(package)) as archive:
            files = {f"package/{name}": archive.read(name) for name in archive.namelist()}
        super().__init__(files | {"api.js": Path(__file__).with_name("moodle_api.js").read_bytes()})
        self.RequestHandlerClass = Tracker
        self.student, self.attempts, self.changed = student, [], threading.Condition()
        self.received = set()  # the numbers of this visit's requests

    def __getitem__(self, key):
        """A value of the latest attempt, such as `course["core.score.raw"]`."""
        return self.attempts[-1].get(f"cmi.{key}")

    def enter(self, lab, preview=False, new_attempt=False):
        """Only a completed attempt can be followed by a new one. Otherwise it opens for review."""
        is_completed = self.attempts and self["core.lesson_status"] == "completed"
        if not self.attempts or (new_attempt and is_completed):
            self.attempts.append({})
            is_completed = False
        mode = "browse" if preview else "review" if is_completed else "normal"
        self.attempts[-1].pop("cmi.core.session_time", None)
        given = {"cmi.core.student_id": self.student, "cmi.core.lesson_mode": mode}
        launch = {"attempt": len(self.attempts) - 1, "values": self.attempts[-1] | given}
        self.files["index.html"] = PLAYER.format(launch=json.dumps(launch)).encode()
        lab.page.goto(self.url)
        self.received.clear()
        lab.frame = lab.page.frames[1]
        return lab.until()

    def faults_in(self, lab):
        """The lab's errors, less the course's own requests and the failures that a test planted."""
        noise = f"POST {self.url}track", "Failed to load resource: "
        return [error for error in lab.errors if not error.startswith(noise)]

    def leave(self, lab):
        """Closes the package, and waits for its last beacons, which arrive in any order."""
        first = lab.page.evaluate("frames[0].location = 'about:blank', requestsSent")
        with self.changed:
            assert self.changed.wait_for(lambda: self["core.session_time"], 30)
        last = set(range(first, lab.page.evaluate("requestsSent")))
        with self.changed:
            assert self.changed.wait_for(lambda: last <= self.received, 30)
