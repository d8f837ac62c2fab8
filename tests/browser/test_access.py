"""Screen readers, keyboards, phones, and machines with no WebGL."""

import re

import pytest
from playwright.sync_api import expect

from kernellab.lab.settings import SETTINGS
from tests.browser.driver import launch, swipe

PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True, "is_mobile": True}
DIALOGS = ["Share", "Export", "Teacher", "Your data"]
LAST_TO_ARRIVE = {
    "trick": "#explicit",
    "why": "#score",
    "matrix": "#psd",
    "cost": "#pays",
    "training": "#dual",
}


def every_screen(lab):
    lab.open("scenario=line-or-loop")
    yield "prompt"
    lab.predict()
    yield "reveal"
    lab.press("Show me why")
    yield "step"
    lab.open("homework=week-1")
    yield "homework"
    lab.open("dataset=penguins&kernel=poly&degree=2&lift=1&unknown=1")
    for tab, label in SETTINGS["tab"].choices.items():
        lab.tab(label)(LAST_TO_ARRIVE.get(tab, "#tab-view")).wait_for()
        if tab == "compare":
            lab.press("Pin the live model").press("Fill in the map")
            lab.button("Fill in the map").wait_for()
        yield tab
    for dialog in DIALOGS:
        lab.press(dialog)
        yield dialog
        lab.press("Close")
    lab.press("Teacher").press("Grade answers")
    yield "grade"
    lab.press("Close").press("Teacher").press("Write a scenario").field("Question").wait_for()
    yield "author"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(lab, scheme):
    lab.page.emulate_media(color_scheme=scheme)
    # No other rule reads a colour, and the schemes differ in nothing else.
    only = ["color-contrast", "link-in-text-block"] if scheme == "dark" else None
    assert {name: found for name in every_screen(lab) if (found := lab.inaccessible(only))} == {}


@pytest.mark.parametrize(
    "device",
    [
        PHONE,
        {"viewport": {"width": 683, "height": 384}},
        {"viewport": {"width": 768, "height": 1024}},
    ],
    ids=["phone", "laptop at 200%", "tablet"],
)
def test_nothing_scrolls_sideways(lab_on, device):
    lab = lab_on(device)
    assert [name for name in every_screen(lab) if lab.overflow()] == []


def tab_to(lab, selector):
    for _ in range(80):
        lab.page.keyboard.press("Tab")
        if lab.page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    raise AssertionError(f"Tab never reaches {selector}")


def keys(lab, *names):
    for name in names:
        lab.page.keyboard.press(name)
        lab.until()


def test_the_lesson_works_by_keyboard_alone(lab):
    lab.page.emulate_media(reduced_motion="reduce")
    lab.open()
    tab_to(lab, "[name=answer]")
    keys(lab, "ArrowDown", "Tab", "Enter")
    expect(lab("#verdict")).to_be_focused()
    expect(lab("#announcer")).to_contain_text("Right: Polynomial of degree 2")
    tab_to(lab, ".stepper .primary")
    keys(lab, "Enter", "Enter")
    assert lab("[name=lift]").input_value() == "1"  # at once, since motion is reduced
    expect(lab("#announcer")).to_contain_text("Lift the points")

    tab_to(lab, "#input-space .picture")
    description = lab("#input-space .picture").get_attribute("aria-label")
    assert re.search("60 blue circles.*closes round.* 7 support vectors", description)
    margin = lab.number("margin")
    keys(lab, "s", "Shift+ArrowRight", "r")
    assert lab.number("margin") != margin
    expect(lab("#announcer")).to_contain_text(re.compile(r"Point \d+.*support vectors"))
    keys(lab, "Delete", "a", "a")
    assert lab.number("kernel_cost") == 121**2

    tab_to(lab, "#feature-space .picture")
    home = lab.pixels("#feature-space")
    keys(lab, "ArrowLeft")
    assert lab.pixels("#feature-space") != home
    tab_to(lab, "[role=tab]")
    keys(lab, "End")
    expect(lab.field("Training points")).to_be_visible()

    tab_to(lab, "[aria-haspopup=dialog]")
    keys(lab, "Enter", "Escape")
    expect(lab.button("Share")).to_be_focused()

    lab.open("scenario=hard-margin")
    tab_to(lab, "#input-space .picture")
    keys(lab, "Enter", "Shift+ArrowRight", "Enter")
    tab_to(lab, "[type=submit]")
    keys(lab, "Enter")
    expect(lab("#verdict")).to_contain_text("a sketch")


def test_a_finger_handles_both_panels_and_still_scrolls_the_page(new_lab):
    lab = new_lab(**PHONE).open("dataset=blank&edits=0:-1,-1,-1;1:1,1,1")
    point = lab.choose_by_key("n")
    assert swipe(lab, point, 0, -50) == 0
    assert lab.chosen() == pytest.approx([point[0], point[1] - 50], abs=2)
    empty = lab.within("#input-space .picture", 0.8, 0.7)
    lab.press("Add points: Class +1").page.touchscreen.tap(*empty)
    assert lab.until().number("kernel_cost") == 9
    assert swipe(lab, empty, 0, -120) > 50
    assert lab.number("kernel_cost") == 9

    lab.field("Penalty C slider").focus()
    expect(lab(".glance")).to_be_in_viewport(ratio=1)
    expect(lab(".glance")).to_contain_text(f"support vectors {lab.readouts()['support_vectors']}")
    expect(lab("#input-space .picture")).to_be_in_viewport(ratio=1)

    lab("#feature-space").scroll_into_view_if_needed()
    top, home = lab.page.evaluate("scrollY"), lab.pixels("#feature-space")
    assert swipe(lab, lab.within("#feature-space .picture", 0.2, 0.7), 120, 0) == top
    assert lab.pixels("#feature-space") != home
    assert swipe(lab, lab.within("#feature-space .picture", 0.2, 0.7), 0, -120) > top + 50


def test_on_a_phone_no_heading_wraps_and_nothing_covers_the_readouts(new_lab):
    lab = new_lab(**PHONE | {"viewport": {"width": 390, "height": 844}})
    lab.open("dataset=moons&kernel=poly&degree=2")
    for heading in lab(".panel h2").all():
        assert heading.bounding_box()["height"] < 20
    for top in range(0, 1200, 100):
        lab.page.evaluate("top => scrollTo(0, top)", top)
        picture, readouts = lab("#input-space").bounding_box(), lab(".readouts").bounding_box()
        assert picture["y"] + picture["height"] <= readouts["y"]


def test_a_finger_on_a_point_scrolls_unless_it_sets_off_sideways_or_waits(new_lab):
    lab = new_lab(**PHONE).open("dataset=blank&edits=0:-1,-1,-1;1:1,1,1")
    point, edits = lab.choose_by_key("n"), lab.link()["edits"]
    for dx, dy, wait in (0, -60, 0), (60, 0, 0), (0, -60, 350):
        lab("#input-space .picture").press("Escape")
        lab.page.evaluate("scrollTo(0, 0)")
        scrolled = swipe(lab, point, dx, dy, wait)
        if dx or wait:
            point = [point[0] + dx, point[1] + dy]
            assert (scrolled, lab.chosen()) == (0, pytest.approx(point, abs=2))
        else:
            assert scrolled > 20 and lab.link()["edits"] == edits and not lab.chosen()


def test_without_webgl_the_edge_on_view_takes_over(playwright, new_lab):
    with launch(playwright, "--disable-3d-apis") as browser:
        lab = new_lab(browser=browser).open("dataset=xor&kernel=poly&degree=2")
        expect(lab.field("Edge-on")).to_be_checked()
        flat = lab.pixels("#feature-space")
        lab("[name=lift]").fill("1")
        assert lab.until().pixels("#feature-space") != flat
