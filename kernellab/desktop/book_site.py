"""The folder book/ of a site: the book's pages, their pictures, and the downloads.

Each file is made when it is first asked for. A build asks for them all.
"""

import json
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from kernellab.core.safeguards.errors import InputError
from kernellab.course.scenario import Scenario
from kernellab.desktop import document_pictures
from kernellab.desktop.deployment import BOOK, BOOK_RECORD, digest
from kernellab.desktop.downloads import downloads
from kernellab.desktop.site import built_files
from kernellab.desktop.terminal import warn
from kernellab.documents.book import web_pages
from kernellab.documents.book.back_matter import back_matter, numbered
from kernellab.documents.book.composing import compose_chapter
from kernellab.documents.book.web_pages import Assets, Download, Pages, chapter_page
from kernellab.documents.model import Picture

Files = dict[str, bytes]
THREADS = 4  # Typst sets one document while Python draws the pictures of the next


class _Once:
    """Some files that are made together. A thread that asks meanwhile waits for them."""

    def __init__(self, make: Callable[[], Files]) -> None:
        self._make, self._lock = make, threading.Lock()
        self._files: Files | None = None

    def files(self) -> Files:
        with self._lock:
            if self._files is None:
                self._files = self._make()
            return self._files


def _as_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _download_file(download: Download) -> Files:
    """Make the file, or only warn: a site must build while its author is halfway through."""
    try:
        return {download.address: download.make()}
    except InputError as error:
        warn(f"The download {download.name} is left out. {error}")
        return {}


class BookSite:
    """Its names are paths within book/. A site with no chapter has no book.

    With `site`, the address at which it will be published, the downloads link to the live steps.
    """

    def __init__(self, scenarios: Sequence[Scenario], site: str = "") -> None:
        self._chapters = numbered(scenarios)
        self._back = back_matter(self._chapters)
        fixed = built_files(BOOK)
        self._pages = Pages(
            self._chapters, self._back, Assets(**json.loads(fixed.pop("names.json")))
        )
        groups = downloads(scenarios, site)
        offered = [download for group in groups for download in group.files]
        # Each part is under the name of its file. A chapter's also has the pictures.
        self._parts = {name: _Once(partial(dict, {name: data})) for name, data in fixed.items()}
        for number, chapter in self._chapters.items():
            self._parts[chapter_page(chapter.id)] = _Once(partial(self._chapter, number))
        for link in self._pages.back_pages:
            self._add(link.address, partial(self._pages.back_page, link))
        self._add("search.json", self._search_entries)
        for download in offered:
            self._parts[download.address] = _Once(partial(_download_file, download))
        self._add(web_pages.DOWNLOADS.address, partial(self._pages.downloads, groups))
        self._add(web_pages.CONTENTS, partial(self._pages.contents, offered[0]))

    def _add(self, name: str, make: Callable[[], bytes]) -> None:
        self._parts[name] = _Once(lambda: {name: make()})

    def _chapter(self, number: int) -> Files:
        chapter = compose_chapter(self._chapters[number], number, document_pictures.stage)
        return self._pages.chapter(chapter)

    def _search_entries(self) -> bytes:
        blank = Picture("", 0, "")  # the search needs only the words
        chapters = [compose_chapter(one, k, lambda *_: blank) for k, one in self._chapters.items()]
        return _as_json(web_pages.search_entries(chapters, self._back))

    def files(self, has_downloads: bool = True) -> Files:
        """Return the files, and last the record of their digests, which web/src/book/offline.js
        and a later build both read.
        """
        if not self._chapters:
            return {}
        parts = (part for name, part in self._parts.items() if has_downloads or "/" not in name)
        with ThreadPoolExecutor(THREADS if has_downloads else 1) as pool:
            made = [*pool.map(_Once.files, parts)]
        files = {name: data for part in made for name, data in part.items()}
        digests = {name: digest(data) for name, data in files.items()}
        return files | {BOOK_RECORD: _as_json({"kernellab": 1, "files": digests})}

    def get(self, name: str) -> bytes | None:
        """Return one file, or None if the book has none of that name."""
        if not self._chapters:
            return None
        if name == BOOK_RECORD:
            return self.files(has_downloads=False)[name]
        folder = name.rpartition("/")[0]
        owners = {web_pages.picture_folder(one.id): one.id for one in self._chapters.values()}
        part = self._parts.get(chapter_page(owners[folder]) if folder in owners else name)
        return part.files().get(name) if part else None
