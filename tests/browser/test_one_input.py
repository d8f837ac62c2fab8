"""Points on a line, as a student handles them."""

import pytest
from playwright.sync_api import expect

from kernellab.lab.tabs import TABS
from tests.browser.desktop import assert_readouts

PICTURE = "#input-space .picture"
LINE = "dataset=interval&n=20&kernel=poly&degree=2"


def test_the_line_is_cut_twice_and_lifts_to_a_parabola(free):
    free.open("n=20&kernel=poly&degree=2").press("More datasets").field("Interval").check()
    assert_readouts(free.until(), dataset="interval", n=20, kernel="poly", degree=2)
    said = free(PICTURE).get_attribute("aria-label")
    assert "Class −1, then Class +1 from −" in said and "x₂" not in said
    pictures = {free.open(f"{LINE}&lift={t}").pixels("#feature-space") for t in (0, 0.5, 1)}
    assert len(pictures) == 3
    assert "axes √2 x, x²." in free("#feature-space .picture").get_attribute("aria-label")
    expect(free("#feature-space :is([name=edge], .turning, .axes)")).to_have_count(0)
    assert free.inaccessible() == []
    assert b">f(x)<" in free.press("Export").download("Input space (SVG)")
    assert free.download("Feature space (PNG)").startswith(b"\x89PNG")


def test_points_are_added_moved_and_deleted_along_the_line(free):
    x, y = free.open(LINE).choose_by_key("s")
    free(PICTURE).press("ArrowUp")
    assert "edits" not in free.until().link()
    free.page.mouse.move(x, y)
    free.page.mouse.down()
    free.page.mouse.move(x + 20, y - 80, steps=3)
    free.page.mouse.up()
    assert free.until().chosen() == pytest.approx([x + 20, y], abs=2)
    free(PICTURE).press("Delete")
    free.press("Add points: Class +1").page.mouse.click(*free.within(PICTURE, 0.6, 0.2))
    deleted, added = free.until().link()["edits"].split(";")
    assert deleted.endswith(":") and added.endswith(",0,1")
    edits = f"{deleted};{added}"
    assert_readouts(free, dataset="interval", n=20, kernel="poly", degree=2, edits=edits)


def test_every_tab_speaks_of_one_input(free):
    for tab in TABS:
        view = free.open(f"dataset=interval&n=8&kernel=poly&tab={tab}")("#tab-view")
        expect(view.locator(".picture, .notes").first).to_be_visible()
        expect(view.locator(".problem:not(:empty)")).to_have_count(0)
        expect(view).not_to_contain_text("x₂")
    free.open(f"{LINE}&tab=why").type("Probe x", 0)
    expect(free(".total").first).to_contain_text("Class +1")
