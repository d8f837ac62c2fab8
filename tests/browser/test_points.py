"""Handling the points with the mouse."""

import pytest
from playwright.sync_api import expect

from tests.browser.desktop import assert_readouts

PICTURE = "#input-space .picture"


def test_the_boundary_follows_a_drag_which_is_one_step_to_undo(free):
    before = free.open("n=60&C=10").readouts()
    x, y = free.choose_by_key("s")
    free.page.mouse.move(x, y)
    free.page.mouse.down()
    pictures = {free.pixels()}
    for reach in (30, 60, 90):
        free.page.mouse.move(x + reach, y + reach / 2, steps=3)
        pictures.add(free.until().pixels())
    assert len(pictures) == 4
    free.page.wait_for_function("() => location.hash.includes('edits=')")
    free.page.wait_for_timeout(600)  # the link and the readouts catch up with a pointer at rest
    assert_readouts(free, n=60, C=10, edits=free.link()["edits"])
    free.page.mouse.up()
    assert free.until().chosen() == pytest.approx([x + 90, y + 45], abs=1.5)
    moved = free.readouts()
    assert moved != before
    assert_readouts(free, n=60, C=10, edits=free.link()["edits"])
    assert free.press("Undo").readouts() == before
    assert free.press("Redo").readouts() == moved


def test_points_are_added_relabelled_and_deleted_on_a_blank_page(free):
    left, right = free.within(PICTURE, 0.3, 0.5), free.within(PICTURE, 0.7, 0.5)
    free.page.mouse.click(*left)
    expect(free("#feature-space")).to_contain_text("only one point")
    free.press("Add points: Class +1").page.mouse.click(*right)
    assert free.until().number("support_vectors") == 2
    free.press("Relabel points").page.mouse.click(*right)
    expect(free("#feature-space")).to_contain_text("one class")
    free.page.keyboard.press("Control+z")
    assert free.until().number("train_accuracy") == 1
    free.press("Delete points").page.mouse.click(*left)
    assert free.until().link()["edits"].startswith("0:;1:")


def test_deleting_a_point_with_no_weight_changes_nothing(free):
    before = free.open("n=60&C=10&tab=points").readouts()
    rows = free("#tab-view tbody tr")
    idle = rows.filter(has=free.page.get_by_role("cell", name="no", exact=True))
    idle.first.get_by_role("button", name="Delete point").click()
    after = free.until().readouts()
    assert after["kernel_cost"] == str(59**2)
    assert after["support_vectors"] == before["support_vectors"]
    assert float(after["margin"]) == pytest.approx(float(before["margin"]), rel=1e-9)

    free.field("Support vectors only").check()
    rows.first.get_by_role("button", name="Delete point").click()
    assert free.until().number("margin") != pytest.approx(float(before["margin"]), rel=1e-6)


def test_new_data_offers_the_edited_points_back(free):
    edited = free.open("n=30&edits=3:0.5,0.5,1").readouts()
    assert "edits" not in free.press("New draw").link()
    assert free.press("Bring them back").readouts() == edited
    expect(free(".message")).to_have_count(0)


def test_a_chosen_point_lights_up_in_every_view(free):
    free.open("n=30&lift=1&tab=points")
    unlit = free.pixels("#feature-space")
    assert not free.chosen()
    free.press("Choose point 3").page.evaluate("scrollTo(0, 0)")
    assert free.pixels("#feature-space") != unlit
    free.page.mouse.move(*free.chosen())
    expect(free(".badge")).to_contain_text("Point 3:")
    expect(free("tr.highlighted th")).to_have_text("3")
