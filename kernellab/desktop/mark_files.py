"""Writing the results of grading over those of an earlier run, without losing a hand edit.

Beside each table is a hidden baseline: the table as grading last gave it. Where that does not
show which cells were edited, the earlier table is kept under another name.
"""

from itertools import count
from pathlib import Path

from kernellab.core.safeguards.errors import InputError
from kernellab.desktop.outputs import is_earlier_output
from kernellab.desktop.scenario_files import read_limited
from kernellab.desktop.terminal import warn
from kernellab.desktop.writing import MAX_BYTES, is_stream, real, write_all
from kernellab.homework.grading.decisions import few
from kernellab.homework.grading.gradebook import Gradebook
from kernellab.homework.grading.hand_edits import Shape, drops_cells, merge
from kernellab.homework.grading.records import Mark
from kernellab.homework.grading.roster import Filled
from kernellab.homework.grading.sheet import CsvFile
from kernellab.homework.grading.totals import Total, Totals

BASELINE = ".kernellab-baseline"


def is_baseline(path: Path) -> bool:
    return path.name.endswith(BASELINE)


def _has_headings_of(old: bytes, new: bytes, shape: Shape) -> bool:
    """Return whether `old` has most of the headings of `new`, and so is a version of it."""
    try:
        theirs, ours = (CsvFile(data).rows[shape.header_row or 0].cells for data in (old, new))
    except (InputError, IndexError):
        return False
    return len({*theirs} & {*ours}) >= 2 / 3 * len({*ours})


class MarkFiles:
    """Collects the files of one run, and then writes all of them or none."""

    def __init__(self) -> None:
        self.results: dict[Path, bytes] = {}
        self._companions: dict[Path, bytes] = {}  # baselines, and copies of earlier tables
        self._replaceable: set[Path] = set()
        self._displays: set[Path] = set()
        self._notes: list[str] = []

    def add_answers(self, path: Path, book: Gradebook) -> None:
        shape = Shape([Mark._fields.index(name) for name in ("student", "homework", "scenario")])
        self._add_table(path, book.csv().encode(errors="replace"), shape)

    def add_totals(self, path: Path, totals: Totals) -> None:
        headings = [*Total.__annotations__]
        shape = Shape([headings.index(name) for name in ("course_id", "student", "homework")])
        self._add_table(path, totals.csv().encode(errors="replace"), shape)

    def add_sheet(self, path: Path, filled: Filled, unfilled: bytes) -> None:
        layout = filled.layout
        header_row = layout.sheet.rows.index(layout.header) if layout.header else None
        self._add_table(path, filled.data, Shape([layout.key_column or 0], header_row), unfilled)

    def add_display(self, path: Path, data: bytes) -> None:
        """Add the report or the chart, in which nobody edits a mark."""
        self.results[path] = data
        self._displays.add(path)

    def _add_table(self, path: Path, fresh: bytes, shape: Shape, unfilled: bytes = b"") -> None:
        """Add a table, merged with any hand edits. `unfilled` is the sheet it was made from."""
        self.results[path] = fresh
        if is_stream(path):
            return
        baseline = real(path).with_name(f".{real(path).name}{BASELINE}")
        self._companions[baseline] = fresh
        old = read_limited(path, MAX_BYTES) if path.exists() else b""
        is_ours = baseline.exists() or old == unfilled or _has_headings_of(old, fresh, shape)
        if not (old and is_ours and len(old) <= MAX_BYTES):
            return  # `write_all` refuses to replace a file that is somebody else's
        self._replaceable.add(path)
        if not baseline.exists():
            if old not in (fresh, unfilled):
                self._keep_copy(path, old, "There is no telling which of its cells you edited.")
            return
        try:
            merged = merge(baseline.read_bytes(), old, fresh, shape)
            if unfilled and drops_cells(old, merged.data, shape):
                self._keep_copy(path, old, "It held cells that the new sheet does not.")
        except InputError as error:
            self._keep_copy(path, old, f"Your edits could not be carried over. {error}")
            return
        self.results[path], self._companions[baseline] = merged.data, merged.baseline
        if merged.kept:
            self._notes.append(f"{path}: kept your edits to {few(merged.kept)}.")

    def _keep_copy(self, path: Path, old: bytes, reason: str) -> None:
        names = (path.with_stem(f"{path.stem}-earlier-{number}") for number in count(1))
        copy = next(name for name in names if not name.exists())
        self._companions[copy] = old
        self._notes.append(f"The earlier {path} is kept as {copy}. {reason}")

    def write(self) -> None:
        def is_ours(path: Path, old: bytes) -> bool:
            if path in self._displays:
                return is_earlier_output(old)
            return path in self._replaceable or is_baseline(path)

        write_all(self.results | self._companions, is_ours)
        for note in self._notes:
            warn(note)
