"""A build into a folder that already holds something."""

import base64
import hashlib
import json
import re

import pytest

from kernellab import InputError
from kernellab.desktop import site
from kernellab.desktop.deployment import deploy
from tests.desktop.folders import contents

PAGE = (
    b"<title>kernellab: a lab on the kernel trick</title>\n"
    b'<script defer src="%b"></script>\n<body><script>guard();\n</script>\n</body>\n'
)


def parts(edition):
    script = b"start(%d);\n" % edition
    name = f"assets/lab-{hashlib.sha256(script).hexdigest()[:12]}.js"
    notices = b"kernellab includes the following work by others.\n%d\n" % edition
    return {name: script, "licences.txt": notices}, PAGE % name.encode()


def as_now(edition=1):
    return deploy(*parts(edition), b"use(DEPLOYMENT.version);\n")


def as_version_1_0(line_end=b"\n"):
    files, page = parts(1)
    page = page.replace(b"\n", line_end).replace(b"guard();\r", b"guard();")
    digests = {
        name: "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
        for name, data in (files | {"./": page}).items()
    }
    worker = f"const DEPLOYMENT={json.dumps({'version': '0', 'files': digests})};\n"
    return files | {"index.html": page, "sw.js": worker.encode()}


def as_version_1_0_on_windows():
    return as_version_1_0(b"\r\n")


every_maker = pytest.mark.parametrize("make", [as_now, as_version_1_0, as_version_1_0_on_windows])


@pytest.fixture
def rebuild(tmp_path, monkeypatch):
    """Put these files in a folder, and build a second edition over them."""
    monkeypatch.setattr(site, "site_files", lambda _: as_now(2))

    def build(files):
        (tmp_path / "assets").mkdir()
        for name, data in files.items():
            (tmp_path / name).write_bytes(data)
        site.build_site(tmp_path)
        return contents(tmp_path)

    return build


@every_maker
@pytest.mark.parametrize("line_end", [None, b"\n", b"\r\n"])
def test_it_replaces_a_site_whatever_git_did_to_its_lines(rebuild, make, line_end):
    own = {"CNAME": b"a", "assets/logo.svg": b"b", "assets/lab-0123456789ab.js": b"c"}
    earlier = {k: re.sub(rb"\r?\n", line_end, v) if line_end else v for k, v in make().items()}
    assert rebuild(earlier | own) == as_now(2) | own


@every_maker
@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("sw.js", lambda data: b""),
        ("sw.js", lambda data: data[:9]),
        ("sw.js", lambda data: data[:90]),
        ("sw.js", lambda data: bytes(len(data))),
        ("sw.js", lambda data: b"<<<<<<< HEAD\n" + data),
        ("sw.js", lambda data: b"const DEPLOYMENT=[];"),
        ("index.html", lambda data: b""),
        ("index.html", lambda data: data[:110]),
    ],
)
def test_it_mends_a_damaged_site(rebuild, make, name, damage):
    earlier = make()
    assert rebuild(earlier | {name: damage(earlier[name])}) == as_now(2)


@pytest.mark.parametrize("make", [dict, as_now, as_version_1_0])
@pytest.mark.parametrize("name", ["index.html", "licences.txt", "sw.js"])
def test_it_keeps_somebody_elses_file_and_writes_nothing(rebuild, tmp_path, make, name):
    before = make() | {name: b"mine"}
    with pytest.raises(InputError, match=f"{name} is not from kernellab"):
        rebuild(before)
    assert contents(tmp_path) == before


@every_maker
@pytest.mark.parametrize("name", ["index.html", "licences.txt"])
def test_it_keeps_a_file_that_was_added_to(rebuild, make, name):
    earlier = make()
    with pytest.raises(InputError, match="changed since"):
        rebuild(earlier | {name: earlier[name] + b"Thanks to our sponsors."})


def test_a_file_that_is_already_right_is_not_touched(rebuild, tmp_path):
    rebuild({})
    before = {path: path.stat().st_ino for path in tmp_path.rglob("*")}
    site.build_site(tmp_path)
    assert {path: path.stat().st_ino for path in tmp_path.rglob("*")} == before
