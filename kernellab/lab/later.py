"""The folders of the lab that few visits need. The page fetches each when it is first imported.

Each comes with the parts of the standard library that only it uses, so nothing outside it may
import it at the top of a module that the page starts with.
"""

LATER = ("problems", "marks", "lms", "workbooks")


def place_of(module: str | None) -> str:
    """Where the worker is to put the folder that is this module, or "" if it is none of them."""
    places = {f"kernellab.lab.{name}": f"/packages/kernellab/lab/{name}/" for name in LATER}
    return places.get(module or "", "")
