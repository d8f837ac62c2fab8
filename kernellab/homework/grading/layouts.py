"""The three layouts of a grade sheet: Moodle's worksheet, Canvas's gradebook, and a class list.

Each knows its students' rows, which column takes the marks, and what those are out of.
"""

import re
from collections import Counter
from collections.abc import Collection
from functools import cached_property
from statistics import median_low

from kernellab.core.safeguards.errors import InputError
from kernellab.course.seeds import normal_form
from kernellab.homework.grading.decisions import Decisions, few
from kernellab.homework.grading.names import cell_keys, title_key
from kernellab.homework.grading.records import writable
from kernellab.homework.grading.sheet import CsvFile, Row

MAX_SHEET_BYTES = 10_000_000
# English headings are a hint. A sheet without them is read by its values.
IDENTIFYING = re.compile(
    r"(?:\b|_|net)id\b|(?-i:[a-z]ID\b)|\bident|login|\be?mail|name|user|student|number", re.I
)
ASSIGNMENT = re.compile(r"(.+) \(\d+\)")  # a column of Canvas's
PARTICIPANT = re.compile(r"(\D{2,})(\d+)")  # "Participant 12345", in any language
GRADE_HEADINGS = "grade", "mark", "marks", "score"


class ClassList:
    """Any table with a row for each student. The course systems' own sheets build on it."""

    system = ""
    can_gain_a_column = True

    def __init__(self, sheet: CsvFile, header: Row | None, body: list[Row]) -> None:
        self.sheet, self.header, self.body = sheet, header, body
        self.students = body
        self.width = max(len(row.raw) for row in [*body, header or body[0]])
        self.headings = [
            writable(header[column]) if header else f"Column {column + 1}"
            for column in range(self.width)
        ]

    def find(self, *headings: str) -> int | None:
        """Return the first column with one of these headings, which are in lower case."""
        found = (k for k, name in enumerate(self.headings) if normal_form(name) in headings)
        return next(found, None)

    def values(self, column: int) -> list[str]:
        return [row[column] for row in self.students]

    @cached_property
    def identifying_columns(self) -> list[int]:
        """The columns whose headings say that they identify a student."""
        return [
            column
            for column, name in enumerate(self.headings)
            if IDENTIFYING.search(name) and not ASSIGNMENT.fullmatch(name)
        ]

    @cached_property
    def key_column(self) -> int | None:
        """A column that tells all the rows apart, if any does."""
        for column in [*self.identifying_columns, *range(self.width)]:
            if len({*self.values(column)} - {""}) == len(self.students):
                return column
        return None

    @property
    def group_columns(self) -> list[int]:
        column = self.find("group", "team")
        return [] if column is None else [column]

    @property
    def mark_columns(self) -> list[int]:
        """The columns that could take the marks."""
        taken = *self.identifying_columns, self.maximum_column, 0
        return [k for k, name in enumerate(self.headings) if name and k not in taken]

    def usual_column(self) -> int | None:
        """Return the column for the marks where none is named after the homework."""
        found = [k for k in self.mark_columns if normal_form(self.headings[k]) in GRADE_HEADINGS]
        return found[0] if len(found) == 1 and not any(self.values(found[0])) else None

    def may_have_a_column_for(self, homework: str) -> bool:
        """Return whether some column could be meant, so that adding one would be a guess."""
        alike = "".join(title_key(homework))
        return any(
            name.endswith(" (Real)")  # Moodle's gradebook
            or normal_form(name) in GRADE_HEADINGS
            or (alike and alike in "".join(title_key(name)))
            for name in (self.headings[column] for column in self.mark_columns)
        )

    @cached_property
    def maximum_column(self) -> int | None:
        return self.find("maximum grade")

    def maximum(self, row: Row, column: int) -> str | None:
        """Return what a cell's grade is out of, as written, or None if the sheet is silent."""
        return None if self.maximum_column is None else row[self.maximum_column]

    def read_number(self, text: str) -> tuple[float, str] | None:
        """Return a number and its decimal mark, or None if the text is no number."""
        if not (match := re.fullmatch(r"-?\d+(?:([.,])\d+)?", text)):
            return None
        return float(text.replace(",", ".")), match[1] or "."

    def course_id(self, row: Row) -> str:
        """Return the number that the course system puts in this student's file names."""
        return ""

    def name_of(self, row: Row) -> str:
        """Return what to call a row's student in a message."""
        names = [row[k] for k in self.identifying_columns if "name" in self.headings[k].lower()]
        return writable(" ".join(filter(None, names[:2])) or next(filter(None, row.cells)))


class MoodleWorksheet(ClassList):
    """In any language: Identifier, [Full name, …], [Group], [Marker], Grade, Maximum Grade, …"""

    system = "Moodle"
    can_gain_a_column = False
    key_column = 0

    def _constant_columns(self, pattern: str) -> list[int]:
        columns = ((column, {*self.values(column)}) for column in range(2, self.width))
        return [k for k, cells in columns if len(cells) == 1 and re.fullmatch(pattern, min(cells))]

    @cached_property
    def scale_column(self) -> int | None:
        """Moodle lists a scale's steps in one cell, a line for each."""
        return self.find("scale") or max(self._constant_columns(r".+(\r?\n.+)+"), default=None)

    @cached_property
    def maximum_column(self) -> int | None:
        amounts = [] if self.find("scale") else self._constant_columns(r"\d+[.,]\d+")
        return self.find("maximum grade") or max(amounts, default=None)

    def is_recognised(self) -> bool:
        has_participants = all(map(PARTICIPANT.fullmatch, self.values(0)))
        signs = self.maximum_column, self.scale_column, self.find("last modified (grade)")
        return has_participants and any(signs)

    def require_points(self) -> None:
        if self.maximum_column:
            return
        advice = "Set the assignment's grade type to Point, and export the worksheet again."
        if not self.scale_column:
            raise InputError(f"The assignment has no maximum grade. {advice}")
        steps = few(writable(self.students[0][self.scale_column]).splitlines())
        raise InputError(f"The assignment is graded on a scale ({steps}), not in points. {advice}")

    @property
    def group_columns(self) -> list[int]:
        if self.find("maximum grade"):
            return super().group_columns
        grade = self.usual_column()
        return [column for column in (grade - 1, grade - 2) if column > 1]

    @property
    def mark_columns(self) -> list[int]:
        return [self.usual_column()]

    def usual_column(self) -> int:
        return self.find("grade") or (self.maximum_column or 1) - 1

    def course_id(self, row: Row) -> str:
        return re.sub(r"\D", "", row[0])

    def name_of(self, row: Row) -> str:
        return writable(row[0] if self.find("status", "grade") == 1 else row[1])


class CanvasGradebook(ClassList):
    """Student (or LastName, FirstName), ID, …, with a row of Points Possible under the header."""

    system = "Canvas"
    can_gain_a_column = False

    def __init__(self, sheet: CsvFile, header: Row, body: list[Row]) -> None:
        super().__init__(sheet, header, body)
        above = (row for row in body[:3] if "points possible" in map(normal_form, row.cells))
        self.points = next(above, None)
        self.key_column = self.find("id")
        self.students = [row for row in body if self.course_id(row)]

    def is_recognised(self) -> bool:
        return bool(self.key_column and (self.points or self.find("sis login id")))

    @property
    def mark_columns(self) -> list[int]:
        return [k for k, name in enumerate(self.headings) if ASSIGNMENT.fullmatch(name)]

    def usual_column(self) -> None:
        return None

    def maximum(self, row: Row, column: int) -> str:
        return self.points[column] if self.points else ""

    def read_number(self, text: str) -> tuple[float, str] | None:
        """Canvas writes at most two decimals, so a sign before three digits separates thousands."""
        match = re.fullmatch(r"(-?\d{1,3}(?:([.,'’\s])\d{3})+|-?\d+)(?:([.,])(\d\d?))?", text)
        if not match or (match[2] and match[2] == match[3]):
            return None
        whole = re.sub(r"[^-\d]", "", match[1])
        return float(f"{whole}.{match[4] or 0}"), match[3] or ("," if match[2] == "." else ".")

    def course_id(self, row: Row) -> str:
        return row[self.key_column].removesuffix(".0") if self.key_column else ""

    def name_of(self, row: Row) -> str:
        return writable(f"{row[0]}, {row[1]}" if self.find("firstname") == 1 else row[0])


def _looks_like_data(cell: str) -> bool:
    return bool(re.search(r"[\d@]", cell))


def _shape(cell: str) -> str:
    return re.sub(r"\d+", "9", re.sub(r"[^\W\d]+", "a", cell))


def _split_header(
    rows: list[Row], students: Collection[str], decisions: Decisions
) -> tuple[Row | None, list[Row]]:
    """Return the header, if there is one, and the rows below it. Titles may stand above it."""
    filled = [sum(map(bool, row.cells)) for row in rows[:50]]
    usual = median_low(filled[1:] or filled)
    wide = [k for k, count in enumerate(filled[:10]) if count >= min(usual, 2)] or [0]

    def names_a_student(row: Row) -> bool:
        return any(key in students for cell in row.cells for key in cell_keys(cell))

    for start in wide:
        if names_a_student(rows[start]):
            break
        if any(IDENTIFYING.search(one) and not _looks_like_data(one) for one in rows[start].cells):
            return rows[start], rows[start + 1 :]
    start = next((k for k in wide if filled[k] >= usual or names_a_student(rows[k])), wide[0])
    first, below = rows[start], rows[start + 1 :]
    if names_a_student(first):
        return None, rows[start:]
    columns = [(cell, [row[k] for row in below if row[k]]) for k, cell in enumerate(first.cells)]
    columns = [(cell, values) for cell, values in columns if cell and values]
    if any(not _looks_like_data(cell) and all(map(_looks_like_data, v)) for cell, v in columns):
        return first, below
    for cell, values in columns:
        commonest = Counter(map(_shape, values)).most_common(1)[0][0]
        if "@" in cell or (_looks_like_data(cell) and _shape(cell) == commonest):
            return None, rows[start:]
    question = f"Is the sheet's first row, “{writable(few(first.cells))}”, a header?"
    answer = decisions.ask("header", question, {"yes": "Yes", "no": "No: a student"}, "yes")
    return (first, below) if answer == "yes" else (None, rows[start:])


def read_layout(data: bytes, students: Collection[str], decisions: Decisions) -> ClassList:
    """Read a grade sheet. `students` are the keys of those who handed in, from `names`."""
    if len(data) > MAX_SHEET_BYTES:
        raise InputError(f"It is past the limit of {MAX_SHEET_BYTES // 10**6} MB.")
    sheet = CsvFile(data)
    rows = [row for row in sheet.rows if any(row.cells)]
    header, body = _split_header(rows, students, decisions) if rows else (None, [])
    if not body:
        raise InputError("It needs a row for each student.")
    if header and (canvas := CanvasGradebook(sheet, header, body)).is_recognised():
        return canvas
    if header and (moodle := MoodleWorksheet(sheet, header, body)).is_recognised():
        moodle.require_points()
        return moodle
    return ClassList(sheet, header, body)
