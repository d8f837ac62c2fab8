"""The static site: the page that was built with the package, plus a set of scenarios."""

import base64
import hashlib
import json
from pathlib import Path

from kernellab.core.safeguards.errors import InputError
from kernellab.desktop.scenario_files import SHIPPED, load_folder
from kernellab.lab.catalogue import catalogue

PAGE = Path(__file__).with_name("page")


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def site_files(scenarios: Path | None = None) -> dict[str, bytes]:
    """Every file of the site, by its path."""
    if not (PAGE / "index.html").is_file():
        raise InputError("The page has not been built. Install the package: pip install -e .")
    paths = sorted(path for path in PAGE.rglob("*") if path.is_file())
    files = {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in paths}
    known = json.dumps(catalogue(load_folder(scenarios or SHIPPED)), separators=(",", ":"))
    # With no "<" in it, no scenario's text can end the script element that holds it.
    page = files.pop("index.html").replace(b'"%catalogue%"', known.replace("<", "\\u003c").encode())
    worker = files.pop("sw.js")
    hashes = {name: _integrity(data) for name, data in (files | {"./": page}).items()}
    version = hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:12]
    deployment = json.dumps({"version": version, "files": hashes})
    # The page comes after its assets, so that a folder being served is never half ready.
    return files | {
        "index.html": page,
        "sw.js": f"const DEPLOYMENT={deployment};".encode() + worker,
    }


def _earlier_files(target: Path) -> set[str]:
    """What an earlier build wrote here, from the list at the top of its service worker."""
    try:
        script = (target / "sw.js").read_text("utf-8").removeprefix("const DEPLOYMENT=")
        return set(json.JSONDecoder().raw_decode(script)[0]["files"])
    except (OSError, ValueError):
        return set()


def build_site(target: Path, scenarios: Path | None = None) -> None:
    """Write the site. It replaces an earlier build, and leaves everything else there alone."""
    files, earlier = site_files(scenarios), _earlier_files(target)
    for name in ("index.html", "sw.js"):
        if not earlier and (target / name).exists():
            raise InputError(f"{target / name} is not from kernellab. Choose another folder.")
    (target / "assets").mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (target / name).write_bytes(data)
    for path in (target / "assets").iterdir():
        if f"assets/{path.name}" in earlier - files.keys():
            path.unlink()
