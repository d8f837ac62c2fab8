"""The one way that a command writes: all of its files or none, and never over another's file."""

import errno
import os
import secrets
import shutil
import signal
import stat
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from kernellab.core.safeguards.errors import InputError
from kernellab.desktop.scenario_files import read_limited

MAX_BYTES = 100_000_000  # of an existing file, read to learn whose it is
STOP_SIGNALS = [stop for stop in signal.Signals if stop.name in ("SIGINT", "SIGTERM", "SIGHUP")]

# Whether kernellab wrote a file, given its path and what it now holds.
Recogniser = Callable[[Path, bytes], bool]


class Swap(NamedTuple):
    """A file's next contents and a copy of its present ones, both waiting beside it."""

    target: Path
    new: Path
    old: Path | None


def real(path: Path) -> Path:
    """Where a path leads. Unlike `Path.resolve`, it leaves a loop of links for `open` to report."""
    return Path(os.path.realpath(path))


def is_standard_output(path: Path) -> bool:
    try:
        return os.path.samestat(path.stat(), os.fstat(1))
    except OSError:
        return False


def is_stream(path: Path) -> bool:
    """Whether it can be written to but not replaced, as a pipe or /dev/stdout can."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return False
    return not stat.S_ISREG(mode) or is_standard_output(path) or not real(path).exists()


def write_all(
    files: Mapping[Path, bytes],
    is_ours: Recogniser,
    obsolete: Iterable[Path] = (),
    make_folders: bool = False,
) -> None:
    """Write `files` in order and delete `obsolete`, or raise and leave everything as it was."""
    streams = [path for path in files if is_stream(path)]
    regular = {path: data for path, data in files.items() if path not in streams}
    for path, data in regular.items():
        _require_replaceable(path, data, is_ours)
    # A pipe can block for ever, so it is written while Ctrl+C still acts at once.
    for path in streams:
        with _naming_in_errors(path):
            _write_stream(path, files[path])

    with _deferring_signals() as signals, ExitStack() as undo, ExitStack() as cleanup:
        swaps = {}
        for path, data in regular.items():
            if make_folders:
                _make_folder(path.parent, undo)
            with _naming_in_errors(path):
                swaps[path] = _prepare(real(path), data, cleanup)
            if signals:
                raise KeyboardInterrupt
        _swap_all(swaps)
        undo.pop_all()
        for path in obsolete:
            _discard(path)


def _require_replaceable(path: Path, data: bytes, is_ours: Recogniser) -> None:
    if not path.exists():
        return
    old = read_limited(path, MAX_BYTES)
    # Nothing is lost with an empty placeholder, or with the first part of what is being written.
    if not (data.startswith(old) or is_ours(path, old)):
        raise InputError(
            f"{path} is not from kernellab, or has been changed since, so nothing was written. "
            "Move or delete it, or write somewhere else."
        )
    if not os.access(path, os.W_OK):  # a rename would not ask
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))


def _write_stream(path: Path, data: bytes) -> None:
    # Opened afresh, a redirected standard output would start again from its first byte.
    shared = is_standard_output(path)
    sys.stdout.flush()
    with open(1 if shared else path, "wb", closefd=not shared) as stream:
        stream.write(data)


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent, undo)
        folder.mkdir(exist_ok=True)
        undo.callback(_discard, folder, Path.rmdir)


def _prepare(target: Path, data: bytes, cleanup: ExitStack) -> Swap:
    """Do everything that needs room on the disk, without touching the target."""

    def beside(contents: bytes) -> Path:
        spare = target.with_name(f".kernellab-{secrets.token_hex(8)}.tmp")
        with spare.open("xb") as file:
            cleanup.callback(_discard, spare)
            _copy_permissions(target, spare)
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())  # a network disk may only now say that it is full
        return spare

    return Swap(target, beside(data), beside(target.read_bytes()) if target.exists() else None)


def _copy_permissions(source: Path, copy: Path) -> None:
    """Copy the owner and the mode if possible. The source, or support for them, may be absent."""
    with suppress(OSError):
        if sys.platform != "win32":
            owners = source.stat()
            os.chown(copy, -1, owners.st_gid)
            os.chown(copy, owners.st_uid, -1)
    with suppress(OSError):
        shutil.copystat(source, copy)


def _swap_all(swaps: Mapping[Path, Swap]) -> None:
    """Rename each new file into place, or undo all. Windows refuses if a target is open."""
    with ExitStack() as undo:
        for path, (target, new, old) in swaps.items():
            with _naming_in_errors(path):
                new.replace(target)
            if old:
                undo.callback(old.replace, target)
            else:
                undo.callback(target.unlink)
        undo.pop_all()


def _discard(path: Path, remove: Callable[[Path], None] = Path.unlink) -> None:
    """Delete a path and ignore a failure, which must not hide the outcome of the writing."""
    with suppress(OSError):
        remove(path)


@contextmanager
def _naming_in_errors(path: Path) -> Iterator[None]:
    """Name the file that the user asked for, and not a temporary one."""
    try:
        yield
    except OSError as error:
        error.filename = str(path)
        raise


@contextmanager
def _deferring_signals() -> Iterator[list[int]]:
    """Note Ctrl+C and its like in a list, and let them act only once the block has ended."""
    held: list[int] = []
    try:
        with ExitStack() as handlers:
            if threading.current_thread() is threading.main_thread():  # no other is interrupted
                for stop in STOP_SIGNALS:
                    if signal.getsignal(stop) not in (signal.SIG_IGN, None):
                        usual = signal.signal(stop, lambda number, _: held.append(number))
                        handlers.callback(signal.signal, stop, usual)
            yield held
    finally:
        if held:
            signal.raise_signal(held[0])
