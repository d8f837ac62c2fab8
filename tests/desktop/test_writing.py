"""A command writes everything or nothing, and replaces only its own output."""

import errno
import itertools
import os
import resource
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from matplotlib.figure import Figure

from kernellab import InputError
from kernellab.desktop.drawing.output import render
from kernellab.desktop.outputs import write_outputs
from kernellab.desktop.writing import write_all
from tests.desktop.folders import contents

ROOT = Path(__file__).parents[2]
RECORD = ROOT / "tests/fixtures/v1/answers.json"
OLD = {"a": b"old a", "c": b"old c", "obsolete": b"old"}
NEW = {"a": b"new a", "inner/b": b"new b", "c": b"new c"}


def anything(path, data):
    return True


def full_disk():
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.fixture(autouse=True)
def interruptible():
    """A run that a shell starts in the background inherits a SIGINT that is ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def ctrl_c():
    signal.raise_signal(signal.SIGINT)


@pytest.mark.parametrize(("mishap", "error"), [(full_disk, OSError), (ctrl_c, KeyboardInterrupt)])
@pytest.mark.parametrize(("owner", "call"), [(os, "fsync"), (Path, "replace"), (Path, "mkdir")])
def test_a_mishap_at_any_step_leaves_the_old_files_or_the_new(
    tmp_path, monkeypatch, mishap, error, owner, call
):
    usual = getattr(owner, call)
    for step in itertools.count():
        folder, calls = tmp_path / str(step), itertools.count()
        folder.mkdir()
        for name, data in OLD.items():
            (folder / name).write_bytes(data)

        def unlucky(*arguments, calls=calls, step=step, **options):
            if next(calls) == step:
                mishap()
            return usual(*arguments, **options)

        with monkeypatch.context() as patch:
            patch.setattr(owner, call, unlucky)
            try:
                files = {folder / name: data for name, data in NEW.items()}
                write_all(files, anything, [folder / "obsolete"], make_folders=True)
                break
            except error:
                pass
        too_late_to_stop = mishap is ctrl_c and call == "replace"
        assert contents(folder) == (NEW if too_late_to_stop else OLD)
        assert (folder / "inner").exists() == too_late_to_stop
    assert step and contents(folder) == NEW


@pytest.mark.parametrize(
    ("words", "change"),
    [
        ("build site --no-book", "--scenarios ."),
        ("figure rings.toml -o a.svg --dataset blank", "--dataset xor"),
        ("worksheet rings.toml -o a.pdf", "--paper letter"),
        ("grade a.json -o marks.csv", "--chart other.svg"),
    ],
)
def test_a_full_disk_spoils_nothing(command, scenario_file, tmp_path, words, change):
    scenario_file()
    Path("a.json").write_bytes(RECORD.read_bytes())
    assert command(*words.split()).status == 0
    if "grade" in words:  # so that the CSV, which does fit, would change
        words = words.replace("a.json", str(Path("a.json").rename("b.json")))
    before, limits = contents(tmp_path), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, limits[1]))
    try:
        status, _, err = command(*words.split(), *change.split())
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert status == 1 and "File too large" in err and ".tmp" not in err
    assert contents(tmp_path) == before


def test_a_link_is_followed_and_permissions_are_kept(tmp_path):
    private, link, fresh, plain = (tmp_path / name for name in "abcd")
    private.touch(0o600)
    plain.touch()
    link.symlink_to(private)
    write_outputs({link: b"marks", fresh: b"chart"})
    assert link.is_symlink() and private.read_bytes() == b"marks"
    assert (private.stat().st_mode & 0o777, fresh.stat().st_mode) == (0o600, plain.stat().st_mode)


def test_marks_can_go_to_standard_output(tmp_path):
    log = tmp_path / "log"
    log.write_bytes(b"earlier\n")
    words = [sys.executable, "-m", "kernellab", "grade", RECORD, "-o", "/dev/stdout"]
    with log.open("ab") as out:
        done = subprocess.run(words, cwd=ROOT, stdout=out, stderr=subprocess.PIPE, check=True)
    assert done.stderr.endswith(b"Wrote /dev/stdout.\n")
    assert log.read_text("utf-8").startswith('earlier\n\ufeff"student"')
    assert b"Graded" not in log.read_bytes()


def picture(size=(1, 1)):
    figure = Figure(figsize=size)
    figure.text(0.4, 0.9, "Input space", color="#1b2230")
    return figure


@pytest.mark.parametrize("name", ["a.png", "a.svg", "a.pdf"])
def test_our_picture_is_replaced_and_a_users_own_plot_is_not(tmp_path, name):
    path = tmp_path / name
    for side in 1, 2:
        write_outputs({path: render(picture((side, side)), path)})
    picture((10, 1)).savefig(path, dpi=300)
    with pytest.raises(InputError, match=f"{name} is not from kernellab"):
        write_outputs({path: render(picture(), path)})


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("marks.csv", b"student,homework,scenario,my comments\r\n"),
        ("marks-chart.png", b"\x89PNG\r\n\x1a\na photograph"),
    ],
)
def test_grade_writes_neither_file_if_one_is_somebody_elses(command, tmp_path, name, data):
    Path(name).write_bytes(data)
    status, _, err = command("grade", RECORD, "-o", "marks.csv")
    assert status == 1 and f"{name} is not from kernellab" in err
    assert contents(tmp_path) == {name: data}


def test_an_annotated_pdf_is_kept(tmp_path):
    path = tmp_path / "key.pdf"
    new = render(picture(), path)
    path.write_bytes(new + b"1 0 obj << /Type /Annot >> endobj\nstartxref\n9\n%%EOF\n")
    with pytest.raises(InputError):
        write_outputs({path: new})
