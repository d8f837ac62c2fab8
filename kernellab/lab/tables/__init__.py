"""Read a user's table and pick two columns and two classes from it.

table = read_table(data)
choice = choose(table, label="species")
points = select(table, choice)
"""

from .choice import Choice, choose
from .previews import preview
from .reading import MAX_BYTES, read_table
from .selection import Selection, select
from .table import Table, TableError

__all__ = [
    "MAX_BYTES",
    "Choice",
    "Selection",
    "Table",
    "TableError",
    "choose",
    "preview",
    "read_table",
    "select",
]
