"""Read a column of dates as decimal years, so that the middle of 2021 is 2021.5."""

import calendar
import re
from collections.abc import Iterable
from datetime import datetime, timedelta

_TIME = r"(?:[T ]+(?P<time>\d\d?:\d\d(?::\d\d)?)(?:[.,]\d+)? ?(?P<half>[AP]M)?(?:Z|[-+][\d:]+)?)?"
_YEAR, _MONTH, _DAY = r"(?P<year>\d{4})", r"(?P<month>\d\d?)", r"(?P<day>\d\d?)"
_SHORT_YEAR, _NAME = r"(?P<year>\d\d|\d{4})", r"(?P<month>[a-z]{3,9})\.?"
_FORMS = [
    re.compile(form + _TIME, re.ASCII | re.IGNORECASE)
    for form in (
        rf"{_YEAR}[-/.]{_MONTH}[-/.]{_DAY}",
        r"(?P<year>(?:18|19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)",
        rf"{_YEAR}[-/M](?P<month>\d\d)",
        rf"{_YEAR}[- ]?Q(?P<quarter>[1-4])",
        rf"{_DAY}[-/.]{_MONTH}[-/.]{_SHORT_YEAR}",
        rf"{_MONTH}[-/]{_DAY}[-/]{_SHORT_YEAR}",
        rf"{_MONTH}/{_YEAR}",
        rf"{_DAY}[- ]{_NAME}[- ]{_SHORT_YEAR}",
        rf"{_NAME} {_DAY},? {_YEAR}",
        rf"{_NAME}[- ]{_YEAR}",
    )
]
# The calendar module's names follow the computer's language, and a file must read alike anywhere.
_MONTHS = ("january", "february", "march", "april", "may", "june", "july", "august", "september",
           "october", "november", "december")  # fmt: skip


def _read(cell: str, form: re.Pattern[str]) -> float | None:
    """The decimal year that the cell spells in this form, or None."""
    if not (match := form.fullmatch(cell)):
        return None
    parts = match.groupdict()
    year = int(parts["year"])
    if len(parts["year"]) == 2:  # as POSIX reads two digits
        year += 2000 if year < 69 else 1900
    month = parts.get("month") or str(3 * int(parts["quarter"]) - 2)
    if month.isalpha():
        named = (k for k, name in enumerate(_MONTHS, 1) if name.startswith(month.lower()))
        month = str(next(named, 0))
    hour, minute, second = map(int, f"{parts['time'] or '0:0'}:0".split(":")[:3])
    if parts["half"]:
        hour = hour % 12 + 12 * (parts["half"].upper() == "PM")
    try:
        moment = datetime(year, int(month), int(parts.get("day", 1)), hour, minute, second)
    except ValueError:
        return None
    elapsed = moment - datetime(year, 1, 1)
    return year + elapsed / timedelta(days=365 + calendar.isleap(year))


def is_date(cell: str) -> bool:
    return any(_read(cell, form) is not None for form in _FORMS)


def date_readings(cells: Iterable[str]) -> list[dict[str, float]]:
    """The best ways to read a column's different cells, each as a decimal year for every cell.

    One form must serve the whole column, so a reading lacks the cells that do not fit its form.
    There are two readings where day and month could be swapped.
    """
    cells = list(cells)
    readings: list[dict[str, float]] = []
    for form in _FORMS:
        if any(map(form.fullmatch, cells)):
            years = {cell: year for cell in cells if (year := _read(cell, form)) is not None}
            if years not in readings:
                readings.append(years)
    longest = max(map(len, readings), default=0)
    return [years for years in readings if len(years) == longest]
