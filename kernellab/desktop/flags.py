"""Command-line flags for the lab's settings, derived from their one table."""

import argparse
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from kernellab.core.safeguards.errors import InputError
from kernellab.desktop.terminal import warn
from kernellab.lab.declarations import Setting
from kernellab.lab.settings import SETTINGS, unmet
from kernellab.lab.wire import Settings


def flag(key: str) -> str:
    return "--" + key.replace("_", "-")


def _read(setting: Setting, text: str) -> Any:
    value: Any = text
    if setting.kind in ("number", "integer"):
        with suppress(ValueError):  # what is still text gets the message about the range
            value = float(text)
            value = int(text)
    try:
        return setting.check(value)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _help(setting: Setting, defaults: Settings) -> str:
    text = setting.help or f"{setting.label}, written as in a link."
    if setting.kind == "choice":
        text += f" One of {', '.join(setting.choices)}."
    elif setting.kind in ("number", "integer"):
        text += f" From {setting.low:,} to {setting.high:,}{', or inf' * setting.infinite}."
    if setting.key in defaults:
        default = defaults[setting.key]
        text += f" Default: {('off', 'on')[default] if setting.kind == 'switch' else default}."
    return text.replace("%", "%%")


def add_setting_flags(
    parser: argparse.ArgumentParser,
    title: str,
    keys: Iterable[str],
    defaults: Settings | None = None,
) -> None:
    """Add a flag for each setting. `defaults` only show in the help: an absent flag is None."""
    group = parser.add_argument_group(title)
    for key in keys:
        setting, text = SETTINGS[key], _help(SETTINGS[key], defaults or {})
        if setting.is_fixed:
            continue
        if setting.kind == "switch":
            group.add_argument(flag(key), action=argparse.BooleanOptionalAction, help=text)
        else:
            group.add_argument(flag(key), type=partial(_read, setting), help=text)


def given_settings(arguments: argparse.Namespace) -> Settings:
    """The settings that were given as flags. A formula alone also selects its kernel."""
    given = {k: v for k, v in vars(arguments).items() if k in SETTINGS and v is not None}
    return ({"kernel": "formula"} if "formula" in given else {}) | given


def warn_of_unused_flags(given: Settings, settings: Settings) -> None:
    for key in given:
        if cause := unmet(SETTINGS[key].when, settings):
            warn(f"{flag(key)} has no effect with the {settings[cause]} {cause}.")


def attach_values(words: Sequence[str]) -> list[str]:
    """Join `--classes -1,1` into `--classes=-1,1`, or argparse would take the value for a flag."""
    signed = [flag(key) for key, one in SETTINGS.items() if one.low < 0]
    joined: list[str] = []
    for word in words:
        takes_value = joined and joined[-1] in ("--classes", "--formula", *signed)
        if takes_value and not word.startswith("--"):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined
