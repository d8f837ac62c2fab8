"""Packs the Python that the browser runs. Pyodide runs this under Node, so the bytecode is its own.

Only the modules that the lab imports are kept, compiled and without docstrings. The zips are not
deflated: the browser inflates each one whole, far faster than Python would inflate its members.
"""

import importlib
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path

PACKAGES, OUT = Path("/packages"), Path("/out")
# Imported only when first used, by the standard library or by NumPy.
LATE = ["_strptime", "copy", "decimal", "difflib", "encodings.ascii", "encodings.latin_1",
        "encodings.utf_8_sig", "fractions", "numpy.typing", "tomli_w"]  # fmt: skip

Member = tuple[str, bytes]


def compiled(name: str, data: bytes) -> Member:
    if not name.endswith(".py"):
        return name, data
    code = compile(data, name, "exec", dont_inherit=True, optimize=2)
    return f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def write(name: str, members: Iterable[Member]) -> None:
    with zipfile.ZipFile(OUT / name, "w") as archive:
        for path, data in (compiled(*member) for member in sorted(members)):
            archive.writestr(zipfile.ZipInfo(path), data)


def on_disk(paths: Iterable[Path]) -> Iterator[Member]:
    return ((str(path.relative_to(PACKAGES)), path.read_bytes()) for path in paths)


def main() -> None:
    sys.path.append(str(PACKAGES))
    OUT.mkdir()
    lab = [path for path in (PACKAGES / "kernellab").rglob("*") if path.is_file()]
    names = [
        ".".join(p.relative_to(PACKAGES).with_suffix("").parts) for p in lab if p.suffix == ".py"
    ]
    for name in names + LATE:
        importlib.import_module(name.removesuffix(".__init__"))
    files = [getattr(module, "__file__", None) for module in [*sys.modules.values()]]
    used = {Path(file) for file in files if file}

    library = next(Path("/lib").glob("python*.zip"))
    with zipfile.ZipFile(library) as archive:
        kept = [name for name in archive.namelist() if library / name in used]
        write("stdlib.zip", ((name, archive.read(name)) for name in kept))
    write("packages.zip", on_disk({path for path in used if PACKAGES in path.parents} | {*lab}))


main()
