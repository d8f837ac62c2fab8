"""The static site: the page that was built with the package, plus a set of scenarios."""

import base64
import hashlib
import json
import math
from pathlib import Path
from typing import Any

import numpy as np

from kernellab.core.datasets import SHAPES, make_dataset
from kernellab.desktop.catalogue import SHIPPED, load_folder
from kernellab.lab.jobs import Data
from kernellab.lab.lessons.presentation import describe_scenario
from kernellab.lab.lessons.scenario import Scenario
from kernellab.lab.readouts import READOUTS
from kernellab.lab.settings import SETTINGS
from kernellab.lab.tables import MAX_BYTES

PAGE = Path(__file__).with_name("site")


def _plain(value: Any) -> Any:
    """As JSON can hold it. Arrays here only place dots, so seven digits are plenty."""
    if isinstance(value, np.ndarray):
        return [float(f"{number:.7g}") for number in value.tolist()]
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return "inf" if value == math.inf else value


def _thumbnail(dataset: str) -> list[list[int]]:
    """A few points as [x, y, label], on a square from 0 to 100."""
    data = make_dataset(dataset, n=44, noise=0.1)
    every = len(data.y) // 44
    X, y = data.X[::every], data.y[::every]
    return np.column_stack([100 * (X - X.min(axis=0)) / np.ptp(X, axis=0), y]).astype(int).tolist()


def _first_picture(scenario: Scenario) -> Data:
    described = describe_scenario(scenario)
    described["points"] |= {"test_xy": [], "test_labels": []}
    return described


def catalogue(scenarios: list[Scenario]) -> Data:
    """What the page knows before Python has started."""
    return _plain(
        {
            "settings": {key: setting._asdict() for key, setting in SETTINGS.items()},
            "readouts": {name: {"label": r.label, "help": r.help} for name, r in READOUTS.items()},
            "thumbnails": {name: _thumbnail(name) for name in (*SHAPES, "penguins")},
            "scenarios": [_first_picture(scenario) for scenario in scenarios],
            "most_table_bytes": MAX_BYTES,
        }
    )


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def site_files(scenarios: Path | None = None) -> dict[str, bytes]:
    """Every file of the site, by its path."""
    if not (PAGE / "index.html").is_file():
        raise ValueError("The page has not been built. Install the package: pip install -e .")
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
            raise ValueError(f"{target / name} is not from kernellab. Choose another folder.")
    (target / "assets").mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (target / name).write_bytes(data)
    for path in (target / "assets").iterdir():
        if f"assets/{path.name}" in earlier - files.keys():
            path.unlink()
