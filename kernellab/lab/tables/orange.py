"""Orange's headers: three rows, of names, types and roles; or one, with names like cD#kind."""

import re
from dataclasses import replace
from typing import NamedTuple

from kernellab.lab.tables.splitting import Row
from kernellab.lab.tables.table import Kind, Table

_TYPE = re.compile(r"c|d|s|t|continuous|discrete|string|text|time", re.IGNORECASE)
_ROLE = re.compile(r"c|m|i|w|class|meta|ignore|weight|\S+=\S*", re.IGNORECASE)
_FLAGGED = re.compile(r"([cmiw][CDST]?|[CDST][cmiw]?)#(.+)")
_KINDS: dict[str, Kind] = {"d": "category", "s": "text"}


class Roles(NamedTuple):
    """What the header says of each column: the initial of its type, and those of its roles."""

    last_row: int  # of the header, where it has several
    types: list[str]
    roles: list[set[str]]

    def applied_to(self, table: Table, names: dict[int, str]) -> Table:
        """The table with its label and kinds set. `names` are its columns by position from 0."""
        roles = {names[j]: role for j, role in enumerate(self.roles) if j in names}
        types = {names[j]: kind for j, kind in enumerate(self.types) if j in names}
        return replace(
            table,
            label=next((name for name, role in roles.items() if "c" in role), ""),
            set_aside=frozenset(name for name, role in roles.items() if role - {"c"}),
            kinds={name: _KINDS[kind] for name, kind in types.items() if kind in _KINDS},
        )


def find_flags(header: list[str]) -> tuple[list[str], Roles] | None:
    """The bare names and the roles, if this is a one-line header."""
    matches = [_FLAGGED.fullmatch(cell) for cell in header]
    if not any(matches):
        return None
    names = [match[2] if match else cell for match, cell in zip(matches, header, strict=True)]
    flags = [match[1] if match else "" for match in matches]
    types = ["".join(filter(str.isupper, letters)).lower() for letters in flags]
    return names, Roles(0, types, [set(filter(str.islower, letters)) for letters in flags])


def find_roles(sample: list[Row]) -> Roles | None:
    """The roles, if the rows start with a three-line header.

    A discrete type may be a list of its values, and the row of roles may be empty.
    """
    if len(sample) < 3 or sample[1][0] != sample[0][0] + 1:
        return None
    (_, names), (number, types), (below, cells) = sample[:3]
    roles = [cell.lower().split() for cell in cells]
    has_roles = below == number + 1 and all(_ROLE.fullmatch(w) for role in roles for w in role)
    keywords = sum(bool(_TYPE.fullmatch(cell)) for cell in types)
    lists = sum(" " in cell or not cell for cell in types)
    if keywords + lists < len(types) or len(types) > len(names):
        return None
    kinds = ["d" if " " in cell else cell[:1].lower() for cell in types]
    if not has_roles:
        is_typed = keywords > max(1, lists) and below > number + 1
        return Roles(number, kinds, []) if is_typed else None
    return Roles(below, kinds, [{word[0] for word in role if "=" not in word} for role in roles])
