"""Packs the Python that the browser runs. Pyodide runs this under Node, so the bytecode is its own.

Only the modules that the lab imports are kept, compiled and without docstrings. The zips are not
deflated: each is compressed whole, which is smaller, and far faster to undo.
"""

import importlib
import io
import marshal
import sys
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path

PACKAGES, OUT = Path("/packages"), Path("/out")
# Imported only when first used: by the worker, the lab, the standard library or NumPy.
LATE = ["_ast_unparse", "_pylong", "_strptime", "compression.zstd", "copy", "decimal", "difflib",
        "encodings.ascii", "encodings.latin_1", "encodings.utf_8_sig", "fractions", "numpy.ma",
        "numpy.rec", "numpy.typing", "tomli_w"]  # fmt: skip

Member = tuple[str, bytes]


def compiled(name: str, data: bytes) -> Member:
    if not name.endswith(".py"):
        return name, data
    code = compile(data, name, "exec", dont_inherit=True, optimize=2)
    return f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def on_disk(paths: Iterable[Path]) -> Iterator[Member]:
    return ((str(path.relative_to(PACKAGES)), path.read_bytes()) for path in paths)


def imported(lab: list[Path]) -> set[Path]:
    """The files that the lab needs. A frozen module is in the interpreter, and needs none."""
    names = [
        ".".join(p.relative_to(PACKAGES).with_suffix("").parts) for p in lab if p.suffix == ".py"
    ]
    for name in names + LATE:
        importlib.import_module(name.removesuffix(".__init__"))
    specs = [getattr(module, "__spec__", None) for module in [*sys.modules.values()]]
    return {Path(spec.origin) for spec in specs if spec and spec.has_location}


def write(used: set[Path]) -> None:
    import zipfile  # only now, or it would count as used

    def zipped(members: Iterable[Member]) -> bytes:
        with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
            for path, data in (compiled(*member) for member in sorted(members)):
                archive.writestr(zipfile.ZipInfo(path), data)
        return file.getvalue()

    library = next(Path("/lib").glob("python*.zip"))
    with zipfile.ZipFile(library) as archive:
        kept = [name for name in archive.namelist() if library / name in used]
        (OUT / "stdlib").write_bytes(zipped((name, archive.read(name)) for name in kept))
    packages = zipped(on_disk(path for path in used if PACKAGES in path.parents))
    zstd = importlib.import_module("compression.zstd")  # newer than the Python that checks types
    option = zstd.CompressionParameter
    options = {option.compression_level: 18, option.checksum_flag: 1}
    (OUT / "packages").write_bytes(zstd.compress(packages, options=options))


def main() -> None:
    sys.path.append(str(PACKAGES))
    lab = [path for path in (PACKAGES / "kernellab").rglob("*") if path.is_file()]
    write(imported(lab) | {*lab})


main()
