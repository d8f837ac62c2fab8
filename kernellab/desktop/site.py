"""The static site: the page that was built with the package, plus a set of scenarios."""

import json
from collections.abc import Callable
from pathlib import Path

from kernellab.bridge.catalogue import catalogue
from kernellab.core.safeguards.errors import InputError
from kernellab.desktop.course_files import asset_name, course_files
from kernellab.desktop.deployment import BOOK, deploy
from kernellab.desktop.earlier_site import EarlierSite
from kernellab.desktop.prepared import prepare
from kernellab.desktop.scenario_files import (
    load_folder,
    read_limited,
    shipped_sources,
    site_options,
)
from kernellab.desktop.writing import write_all

PAGE = Path(__file__).with_name("page")


def built_files(folder: str = "") -> dict[str, bytes]:
    """Return what web/build wrote for the lab or, given `BOOK`, for the book."""
    if not (PAGE / "index.html").is_file():
        raise InputError("The page has not been built. Install the package: pip install -e .")
    root = PAGE / folder
    paths = {path.relative_to(root).as_posix(): path for path in sorted(root.rglob("*.*"))}
    return {name: path.read_bytes() for name, path in paths.items() if not name.startswith(BOOK)}


def site_files(scenarios: Path | None = None, has_book: bool = True) -> dict[str, bytes]:
    """Return every file of the site by its path, apart from the book, to which it may link."""
    files = built_files()
    loaded = load_folder(scenarios)
    shipped, notation = shipped_sources(loaded), site_options(scenarios).notation
    of_course, index = course_files(loaded)
    files |= of_course
    index["book"] = BOOK if has_book else ""
    known = json.dumps(catalogue(loaded, shipped, index, notation), separators=(",", ":"))
    replies = prepare(loaded)
    files[name := asset_name("prepared", replies)] = replies
    # With no "<" in it, no scenario's text can end the script element that holds it.
    page = files.pop("index.html").replace(b"%prepared%", name.encode())
    page = page.replace(b'"%catalogue%"', known.replace("<", "\\u003c").encode())
    worker = files.pop("sw.js")
    return deploy(files, page, worker)


def build_site(
    target: Path, scenarios: Path | None = None, book: Callable[[], dict[str, bytes]] | None = None
) -> None:
    """Write the site. It replaces an earlier build, and leaves everything else there alone.

    `book` makes the files of the folder book/.
    """
    files, earlier = site_files(scenarios, has_book=bool(book)), EarlierSite(target)
    if book:  # first, so that no page links to a book that is not there yet
        files = {BOOK + name: data for name, data in book().items()} | files
    # A file that is already right keeps its date, so that it is not uploaded or downloaded again.
    changed = {
        target / name: data for name, data in files.items() if not _holds(target / name, data)
    }
    write_all(changed, earlier.wrote, earlier.obsolete(files), make_folders=True)


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and read_limited(path, len(data)) == data
