"""Orange's three header rows: the columns' names, then their types, then their roles."""

import re
from typing import NamedTuple

from .splitting import Row

_TYPE = re.compile(r"c|d|s|t|continuous|discrete|string|text|time", re.IGNORECASE)
_ROLE = re.compile(r"c|m|i|w|class|meta|ignore|weight|\S+=\S*", re.IGNORECASE)


class Roles(NamedTuple):
    last_row: int
    label: int | None  # the column of the class
    aside: list[int]  # those that are no inputs


def find_roles(sample: list[Row]) -> Roles | None:
    """A discrete type may be a list of its values, and the row of roles may be empty."""
    if len(sample) < 3 or sample[1][0] != sample[0][0] + 1:
        return None
    (_, names), (number, types), (below, cells) = sample[:3]
    roles = [cell.lower().split() for cell in cells]
    has_roles = below == number + 1 and all(_ROLE.fullmatch(w) for role in roles for w in role)
    keywords = sum(bool(_TYPE.fullmatch(cell)) for cell in types)
    lists = sum(" " in cell or not cell for cell in types)
    if keywords + lists < len(types) or len(types) > len(names):
        return None
    if not has_roles:
        return Roles(number, None, []) if keywords > max(1, lists) and below > number + 1 else None
    initials = [{word[0] for word in role if "=" not in word} for role in roles]
    label = next((j for j, role in enumerate(initials) if "c" in role), None)
    return Roles(below, label, [j for j, role in enumerate(initials) if role - {"c"}])
