"""Who handed a file in, by the name that Moodle or Canvas gave it.

Moodle: NAME_ID_assignsubmission_PLUGIN, as a folder or as the start of a file's name. In a group
assignment NAME and ID are the group's, and the default group has no ID.

Canvas: name_[LATE_]ID_FILEID_FILENAME or name_[LATE_]ID_text.html, with the name in lower case. In
a group assignment the name is the group's and ID is one member's. With anonymous grading,
[LATE_]anon_CODE takes the place of both.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kernellab.course.seeds import normal_form
from kernellab.homework.grading.records import Record

MOODLE = re.compile(r"(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_")
CANVAS_NAME = r"(?:[-a-z0-9_]|[^\x00-\x7f])+?"
CANVAS_FILE = r"_(?:\d+_|(?:text|link)(?=[-. ]))"
CANVAS = re.compile(rf"(?P<name>{CANVAS_NAME})(?P<late>_LATE|[_-]late)?_(?P<id>\d+){CANVAS_FILE}")
CANVAS_ANONYMOUS = re.compile(rf"(?P<name>)(?P<late>LATE_)?(?P<id>anon_[^\W_]+){CANVAS_FILE}")


class Sender(NamedTuple):
    """A student or a group as the course system knows them, whatever identifier they typed."""

    system: str
    id: str
    name: str

    @property
    def label(self) -> str:
        return f"{self.name} ({self.id})" if self.name and self.id else self.name or self.id


class Origin(NamedTuple):
    sender: Sender | None = None
    is_late: bool = False  # only Canvas says


def _candidates(path: str, record: Record | None) -> Iterator[tuple[Origin, str]]:
    """Yield each origin that the path may name, outermost first, with its Canvas prefix if any."""
    parts = path.replace("\\", "/").split("/")
    for depth, part in enumerate(parts, 1):
        if match := MOODLE.match(part):
            yield Origin(Sender("Moodle", match["id"] or "", match["name"].strip())), ""
        is_file = depth == len(parts) or part.lower().endswith(".zip")
        match = CANVAS_ANONYMOUS.match(part) or CANVAS.match(part)
        # The page's own name for a download, such as "week_5_1_a-s7.json", can look like Canvas's.
        is_ours = record and record.homework and part.startswith(f"{record.homework}-")
        if match and is_file and not is_ours:
            sender = Sender("Canvas", match["id"], match["name"])
            yield Origin(sender, bool(match["late"])), match[0]


def origins_of(files: Sequence[tuple[str, Record | None]]) -> list[Origin]:
    """Return the origin of each file, given its path and the record in it.

    A name such as "hw_5_2026_s1.json" looks like Canvas's. But Canvas numbers every file anew, so
    a prefix that several students' records share is not one of its own.
    """
    candidates = [[*_candidates(path, record)] for path, record in files]
    students: dict[str, set[str]] = defaultdict(set)
    for (_, record), found in zip(files, candidates, strict=True):
        for _, prefix in found:
            if prefix and record:
                students[prefix].add(normal_form(record.student))
    return [
        next((origin for origin, prefix in found if len(students[prefix]) < 2), Origin())
        for found in candidates
    ]
