"""Downloads the wheels that wheels.txt pins. The hook runs it, as does a build that lacks one."""

import shutil
import subprocess
import sys
from pathlib import Path

PINS = Path(__file__).with_suffix(".txt")
WHEELS = Path(__file__).parents[1] / ".cache" / "wheels"

shutil.rmtree(WHEELS, ignore_errors=True)
download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps"]
target = ["--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"]
pinned = ["--only-binary=:all:", "--require-hashes", f"--requirement={PINS}"]
subprocess.run([*download, *target, *pinned, f"--dest={WHEELS}"], check=True)
(WHEELS / "complete").touch()
