"""What users stored opens whole. A format's fixtures, and the figures here, never change."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driver import ROOT

V1 = ROOT / "tests/fixtures/v1"
LINKS = json.loads((V1 / "links.json").read_text("utf-8"))
STATE = (V1 / "state.json").read_text("utf-8")


def assert_model(lab, support_vectors, margin):
    expect(lab("[name=support_vectors]")).to_have_text(str(support_vectors))
    assert lab.until().number("margin") == pytest.approx(margin, abs=1e-6)
    expect(lab(".message")).to_have_count(0)


@pytest.mark.parametrize(
    ("name", "support_vectors", "margin"),
    [
        ("defaults", 51, 0.394042),
        ("free play", 17, 0.767619),
        ("formula", 6, 1.427411),
        ("table", 12, 0.734601),
    ],
)
def test_a_link_gives_the_model_it_always_gave(free, name, support_vectors, margin):
    assert_model(free.open(LINKS[name]), support_vectors, margin)


def test_a_lesson_link_keeps_its_place(free):
    expect(free.open(LINKS["lesson"])(".eyebrow")).to_contain_text("Part 2 of 2")


def test_a_saved_state_opens_and_a_spoilt_one_is_named(free):
    free.drop({"state.json": "\ufeff" + STATE})
    assert_model(free, 13, 0.728813)
    expect(free(".legend")).to_contain_text("Wren")
    for text, words in [(STATE[:200], "damaged"), (STATE.replace(":1,", ":2,", 1), "newer")]:
        free.drop({"state.json": text})
        expect(free(".message")).to_contain_text(words)
        assert free.number("support_vectors") == 13
    free.press("Dismiss")


def test_an_answer_record_is_graded(free):
    free.drop({"answers.json": (V1 / "answers.json").read_text("utf-8")})
    expect(free("dialog [role=status]")).to_have_text("1 student in 1 file.")


def test_progress_in_the_browsers_storage_is_taken_up(lab):
    stored = (V1 / "storage.json").read_text("utf-8")
    lab.page.add_init_script(f"Object.assign(localStorage, {stored})")
    assert_model(lab.open(LINKS["homework"]), 15, 0.454732)
    expect(lab("#verdict")).to_have_attribute("data-correct", "true")
    expect(lab.field("What did you learn?")).to_have_value("A loop, not a line.")
    expect(lab(".legend")).to_contain_text("your sketch")
    lab.field("Scenario").select_option(label="Free play")
    lab.press("Teacher").press("Write a scenario")
    expect(lab.field("Question")).to_have_value("Will it separate?")
    assert lab.link()["C"] == "inf"
