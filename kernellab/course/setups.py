"""The settings and cases of a scenario file."""

from collections.abc import Callable
from typing import NamedTuple

from kernellab.core.syntax import parse
from kernellab.course.fields import Fields
from kernellab.course.figure_index import EVERY_SETTING
from kernellab.course.measures import READOUTS
from kernellab.course.questions.base import BASE
from kernellab.lab.data.edits import parse_edits
from kernellab.lab.data.stored_table import unpack_table
from kernellab.lab.kernels.parts import read_parts
from kernellab.lab.settings import SETTINGS, check_value
from kernellab.lab.wire import Settings

CONTROLS = tuple(key for key, one in SETTINGS.items() if key != "table" and not one.is_fixed)
SPOTLIGHTS = (*CONTROLS, "input-space", "feature-space", *(k for k in READOUTS if k != "gap"))
TEXT_READERS: dict[str, Callable[[str], object]] = {
    "edits": parse_edits,
    "table": unpack_table,
    "formula": parse,
    "parts": read_parts,
}
REMOVALS = ("non-support", "support", "strongest")


class Case(NamedTuple):
    """One run of the model: the scenario's settings with some changes."""

    label: str
    changes: Settings
    remove: str = ""  # which points to delete, by their part in the model before


def read_settings(fields: Fields) -> Settings:
    settings = {}
    for key, value in fields.values.items():
        with fields.blaming(key):
            settings[key] = check_value(key, value, EVERY_SETTING)
            if key in TEXT_READERS and value:
                TEXT_READERS[key](value)
    return settings


def read_cases(top: Fields, limit: int) -> dict[str, Case]:
    cases = {BASE: Case("As set up", {})}
    for fields in top.tables("cases", limit):
        name = fields.identifier("id", taken=cases)
        label, changes = fields.text("label", name, 60), read_settings(fields.table("set", {}))
        cases[name] = Case(label, changes, fields.choice("remove", REMOVALS, ""))
        fields.finish()
    return cases
