"""Entering the totals in a course's own grade sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from kernellab.core.safeguards.errors import InputError
from kernellab.homework.grading.decisions import Decisions, UndecidedError, few
from kernellab.homework.grading.layouts import ASSIGNMENT, ClassList, read_layout
from kernellab.homework.grading.matching import Matcher
from kernellab.homework.grading.names import identifier_key, title_key
from kernellab.homework.grading.records import writable
from kernellab.homework.grading.sheet import SAVE_IT, Row
from kernellab.homework.grading.totals import Total, Totals, label_of
from kernellab.lab.exports.spreadsheet import inert

MARKED = "-marked"  # ends the name of a sheet that has been filled in


class Filled(NamedTuple):
    data: bytes
    column: str
    entered: int
    problems: list[str]
    rows: dict[str, str]  # each student's label, under the name that a decision knows them by
    layout: ClassList


def _columns_titled(layout: ClassList, title: str, among: Sequence[int]) -> list[int]:
    """Return the columns with this title, with or without the number that Canvas adds."""
    if exact := [column for column in among if layout.headings[column] == title]:
        return exact

    def is_titled(heading: str) -> bool:
        assignment = ASSIGNMENT.fullmatch(heading)
        return title_key(title) == title_key(assignment[1] if assignment else heading)

    return [column for column in among if title and is_titled(layout.headings[column])]


def choose_column(layout: ClassList, homework: str, decisions: Decisions) -> tuple[int, str]:
    """Return the column for the marks, and its heading. A new one is just past the sheet's width.

    Another assignment's column is never taken on a guess.
    """
    headings = layout.headings
    options = {headings[column]: headings[column] for column in layout.mark_columns}
    new = homework or "Marks"
    if layout.can_gain_a_column:
        options.setdefault(new, f"A new column, “{new}”")
    found = _columns_titled(layout, homework, layout.mark_columns)
    usual = layout.usual_column()
    if found:
        assumed = headings[found[0]] if len(found) == 1 else ""
    elif usual is not None:
        assumed = headings[usual]
    else:
        is_new = layout.can_gain_a_column and not layout.may_have_a_column_for(homework)
        assumed = new if is_new else ""

    question = "Which column of the sheet takes the marks?"
    if any(heading.endswith(" (Real)") for heading in headings):
        question += (
            " It is Moodle's gradebook, which gives no maximum, so they will not be scaled."
            " The assignment's grading worksheet gives one."
        )
    # The command line may give a column's title loosely, or the title of a new one.
    for wanted in [*decisions.choices.get("column", ())][-1:]:
        titled = _columns_titled(layout, wanted, range(layout.width))
        if len(titled) == 1 or (not titled and layout.can_gain_a_column):
            options.setdefault(wanted, headings[titled[0]] if titled else wanted)
        else:
            assumed = ""
    if not options:
        raise InputError("It has no assignment's column. Add one in Canvas, and export it again.")
    chosen = decisions.ask("column", question, options, assumed)
    if not chosen:
        raise UndecidedError(question)
    titled = _columns_titled(layout, chosen, range(layout.width))
    if len(titled) > 1:
        raise InputError(f"Several of its columns are headed “{chosen}”. Rename one.")
    return (titled[0], headings[titled[0]]) if titled else (layout.width, chosen)


def _grade(layout: ClassList, row: Row, column: int, total: Total) -> str:
    """Return the total as the sheet writes it, scaled to the sheet's maximum if it has one."""
    written = layout.maximum(row, column)
    if written is None:
        return str(total["marks"])
    maximum, decimal_mark = layout.read_number(written) or (0, ".")
    if maximum <= 0:
        raise InputError(
            f"The column is not marked in points: its maximum is “{writable(written)}”."
        )
    grade = maximum * (total["marks"] or 0) / (total["out_of"] or 1)
    return f"{grade:.2f}".replace(".", decimal_mark)


def _enter(
    layout: ClassList, column: int, grades: dict[Row, str], decisions: Decisions, usual: str
) -> tuple[int, list[str]]:
    """Write the grades. Return how many are entered, and a line on each cell that held another.

    `usual` is whether to "keep" or "replace" another number, unless the teacher says.
    """

    def value(text: str) -> float | None:
        number = layout.read_number(text)
        return number[0] if number else None

    occupied = [
        r for r, new in grades.items() if r[column].strip("-") and value(r[column]) != value(new)
    ]
    numbers = [row for row in occupied if value(row[column]) is not None]
    kept = {*occupied}  # a word such as "EX" always is
    if numbers:
        question = (
            f"The sheet already has another grade for {few([*map(layout.name_of, numbers)])}."
        )
        options = {"keep": "Keep the sheet's", "replace": "Replace it"}
        if decisions.ask("existing grades", question, options, usual) == "replace":
            kept -= {*numbers}
    problems = []
    for row in occupied:
        who, old, new = layout.name_of(row), writable(row[column]), grades[row]
        problems.append(
            f"{who} keeps the grade “{old}”, and not {new}."
            if row in kept
            else f"{who} had the grade {old}, which is now {new}."
        )
    for row in grades.keys() - kept:
        row[column] = grades[row]
    return len(grades) - len(kept), problems


def fill_in(data: bytes, totals: Totals, decisions: Decisions, file_name: str = "") -> Filled:
    """Return the sheet with every certain mark entered, and all its other bytes as they were.

    A sheet that kernellab has filled in, by its `file_name`, differs from the totals where the
    teacher has edited it, so its grades are kept.
    """
    names = (name for _, total in totals.rows for name in (total["student"], total["name"]))
    layout = read_layout(data, {*map(identifier_key, names)} - {""}, decisions)
    if totals.homework is None:
        raise UndecidedError("Which homework goes in the sheet?")
    column, heading = choose_column(layout, totals.homework, decisions)
    problems = []
    if not layout.sheet.is_utf8:
        problems.append(f"The sheet is not UTF-8, so names with accents do not match. {SAVE_IT}")
    if column == layout.width:
        for row in layout.body:
            row[column] = ""
        if layout.header:
            layout.header[column] = str(inert(heading))

    ours = [row for row in totals.rows if row[1]["homework"] == totals.homework]
    problems += [
        f"{label_of(total)}: the answers to “{total['homework']}” are not entered."
        for _, total in totals.rows
        if total["homework"] != totals.homework
    ]
    matcher = Matcher(layout, [one for one in ours if one[1]["out_of"]], column, decisions)
    assigned = {layout.students[k]: total for k, total in sorted(matcher.assign(problems).items())}
    grades = {row: _grade(layout, row, column, total) for row, total in assigned.items()}
    usual = "keep" if MARKED in file_name else "replace"
    entered, changes = _enter(layout, column, grades, decisions, usual)
    unmarked = {total["course_id"] for _, total in ours if not total["out_of"]} - {""}
    missing = [
        f"{layout.name_of(row)}: missing, or not matched yet. Their grade is left as it was."
        for row in layout.students
        if row not in assigned and layout.course_id(row) not in unmarked
    ]
    problems += changes + missing
    return Filled(bytes(layout.sheet), heading, entered, problems, matcher.rows, layout)
