"""Which files in a folder an earlier build wrote, even one that has been damaged since."""

import hashlib
import re
from collections.abc import Collection
from pathlib import Path

from kernellab.desktop import deployment
from kernellab.desktop.deployment import BOOK, BOOK_RECORD

ASSET = re.compile(r"(?P<stem>assets/.+)-(?P<digest>[0-9a-f]{12})\.\w+")
IN_BOOK = re.compile(r"([\w-]+/)*[\w-]+\.\w+")  # no path that leaves the folder
PAGE_TITLE = b"<title>kernellab: a lab on the kernel trick</title>"
NOTICES_TITLE = b"kernellab includes the following work by others."


def _read(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""


def _stem(name: str) -> str | None:
    match = ASSET.fullmatch(name)
    return match["stem"] if match else None


class EarlierSite:
    """What a folder holds before a build. It may hold no site at all."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._digests = deployment.read_digests(_read(folder / "sw.js"))
        listed = deployment.read_digests(_read(folder / BOOK / BOOK_RECORD))
        self._book = {BOOK + name: one for name, one in listed.items() if IN_BOOK.fullmatch(name)}

    def wrote(self, path: Path, data: bytes) -> bool:
        """Whether a file that the next build will write is ours to replace."""
        match path.relative_to(self._folder).as_posix():
            case "index.html":
                return self._is_our_page(data)
            case "sw.js":
                return self._is_our_worker(data)
            case "licences.txt":
                return self._is_as_listed("licences.txt", data, data.startswith(NOTICES_TITLE))
            case name if name == BOOK + BOOK_RECORD:
                return data.startswith(b'{"kernellab":')
            case name if name.startswith(BOOK):
                return self._is_in_book(name, data) or bool(ASSET.fullmatch(f"assets/{name}"))
            case name:  # nobody else chooses a name with the digest of our contents in it
                return bool(_stem(name)) or self._is_as_listed(name, data, False)

    def obsolete(self, kept: Collection[str]) -> list[Path]:
        """Return the earlier build's assets and unchanged book files that are not in `kept`."""
        stems = set(map(_stem, kept))

        def is_ours(name: str) -> bool:
            if name in self._digests:
                return True
            # A damaged list loses no asset, since each is named for its role and its contents.
            match = ASSET.fullmatch(name)
            if not match or match["stem"] not in stems:
                return False
            data = _read(self._folder / name)
            forms = data, deployment.with_unix_lines(data)
            return any(hashlib.sha256(f).hexdigest().startswith(match["digest"]) for f in forms)

        names = (f"assets/{path.name}" for path in self._folder.glob("assets/*"))
        gone = [name for name in names if name not in kept and is_ours(name)]
        for name in self._book.keys() - kept:
            if self._is_in_book(name, _read(self._folder / name)):
                gone.append(name)
        if self._book and BOOK + BOOK_RECORD not in kept:
            gone.append(BOOK + BOOK_RECORD)
        return [self._folder / name for name in gone]

    def _is_in_book(self, name: str, data: bytes) -> bool:
        return self._book.get(name) == deployment.digest(data)

    def _is_as_listed(self, name: str, data: bytes, if_unlisted: bool) -> bool:
        if name not in self._digests:
            return if_unlisted
        return self._digests[name] == deployment.digest(data)

    def _is_our_page(self, data: bytes) -> bool:
        if stamp := deployment.STAMP.search(data):
            return deployment.digest(data.replace(stamp[0], b"")) == stamp[1].decode("latin-1")
        # The stamp is at the end, so a page that was cut short has lost it.
        return PAGE_TITLE in data and b'src="assets/lab-' in data and b"</body>" not in data

    def _is_our_worker(self, data: bytes) -> bool:
        """Whether sw.js is ours: it has our markers, is empty, or is corrupt beside our page."""
        if deployment.OPENING in data or b"DEPLOYMENT.version" in data or not data.strip():
            return True
        is_text = b"\0" not in data and "\ufffd" not in data.decode(errors="replace")
        return not is_text and self._is_our_page(_read(self._folder / "index.html"))
