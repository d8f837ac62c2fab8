"""The lab does what was asked, with what is current, and nothing more."""

import pytest
from playwright.sync_api import expect

from kernellab.lab.data.packing import pack
from tests.browser.driver import ROOT, swipe

SAMPLE = (ROOT / "tests/fixtures/v1/scenario.toml").read_text("utf-8")
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
ENTRIES = "navigation.currentEntry.index"


def hold(lab, key, repeats=8):
    for _ in range(repeats):
        lab.page.keyboard.down(key)
    lab.page.keyboard.up(key)
    lab.page.wait_for_timeout(500)  # the link is written at intervals during a gesture
    return lab.until()


@pytest.mark.parametrize("tool", ["Delete points", "Add points: Class +1"])
@pytest.mark.parametrize("tab", ["trick", "why"])
def test_a_click_that_a_tab_asks_for_edits_nothing(free, tool, tab):
    free.open(f"n=500&tab={tab}").press(tool)
    for across in 0.4, 0.5, 0.6:
        free("#tab-view .picture").first.scroll_into_view_if_needed()
        free.page.mouse.click(*free.within("#tab-view .picture >> nth=0", across, 0.45))
    assert "edits" not in free.until().link()
    expect(free.tab("Points").button("Choose and move points")).to_have_attribute(
        "aria-pressed", "true"
    )


def test_a_finger_scrolls_across_a_slider_and_slides_or_taps_along_it(new_lab):
    lab, slider = new_lab(**PHONE).open("n=20&edits=0:"), "[aria-label='Noise slider']"
    lab(slider).scroll_into_view_if_needed()
    before, top = lab.link(), lab.page.evaluate("scrollY")
    assert swipe(lab, lab.within(slider, 0.8, 0.5), 2, -90) > top
    assert (lab.link(), lab(slider).input_value()) == (before, "0.2")
    lab(slider).evaluate("slider => slider.scrollIntoView({block: 'end'})")
    swipe(lab, lab.within(slider, 0.2, 0.5), 60, 0)
    assert 0.3 < float(lab.link()["noise"]) < 0.8
    lab.page.touchscreen.tap(*lab.within(slider, 0.97, 0.5))
    assert float(lab.until().link()["noise"]) > 0.9


@pytest.mark.parametrize(
    ("label", "text"),
    [("Penalty C", "10^3"), ("Penalty C", "1,000"), ("Penalty C", "1/2"), ("Points", "40x")],
)
def test_a_rejected_number_changes_nothing(free, label, text):
    before = free.open("C=5&n=30&edits=0:").readouts()
    free.page.get_by_role("textbox", name=label, exact=True).select_text()
    free.page.keyboard.type(text, delay=30)
    free.page.keyboard.press("Enter")
    expect(free(".message")).to_contain_text(text)
    assert (free.until().readouts(), free.link()["C"], free.link()["edits"]) == (before, "5", "0:")
    expect(free.type("Gamma γ", 2)(".message")).to_have_count(0)


def test_a_rejected_formula_changes_nothing_and_is_not_lost(lab):
    before = lab.open("n=30&kernel=formula&formula=dot(x,z)").readouts()
    lab.field("Kernel formula").select_text()
    lab.page.keyboard.type("1/norm(x-z)", delay=40)
    expect(lab("#formula-error")).to_contain_text("not finite")
    lab.page.wait_for_url("**formula=dot*")  # while a person types, the link waits for a pause
    assert (lab.until().readouts(), lab.reload().link()["formula"]) == (before, "dot(x,z)")
    expect(lab.field("Kernel formula")).to_have_value("1/norm(x-z)")
    expect(lab.press("Go back to that")("#formula-error")).to_be_empty()


def test_one_press_deletes_one_row_and_keeps_the_focus(free):
    free.open("n=6&tab=points").button("Delete point 1").dblclick(delay=80)
    assert free.until().link()["edits"] == "1:"
    for point, following in (2, 3), (5, 4):
        free.button(f"Delete point {point}").press("Enter")
        expect(free.button(f"Delete point {following}")).to_be_focused()


def test_a_held_key_is_one_step(lab):
    start = lab.open("n=20").page.evaluate(ENTRIES)
    lab.field("Penalty C slider").focus()
    assert float(hold(lab, "ArrowRight").link()["C"]) > 2
    lab.choose_by_key("n")
    assert hold(lab, "ArrowUp").page.evaluate(ENTRIES) == start + 2
    assert "edits" not in lab.press("Undo").link()

    lab.open("scenario=xor-lift").press("Projector")
    assert hold(lab, "PageDown").page.evaluate("scrollY") == 0
    expect(lab("#verdict")).to_be_visible()
    lab.page.evaluate("scrollTo(0, 400)")
    expect(hold(lab, "PageUp")("#question")).to_be_in_viewport()


def test_two_students_share_a_browser_and_nothing_else(lab):
    link = "homework=w&lesson=xor-lift,line-or-loop"
    lab.open(link).type("Identifier", "first").predict()
    lab.open(f"{link}&scenario=line-or-loop").predict().press("Show me why")
    first, lab.page = lab.page, lab.context.new_page()
    lab.frame = lab.page
    lab.open(first.url.partition("#")[2]).press("Not you?").type("Identifier", "second")
    expect(lab(".eyebrow")).to_contain_text("Part 1 of 2")
    lab.field("Scenario").select_option("line-or-loop")
    expect(lab.until().predict()("#verdict")).to_be_visible()
    lab.press("Show me why").press("Next step").press("Next step").press("Next question")
    expect(lab(".eyebrow")).to_contain_text("Part 1 of 2")
    first.reload()
    expect(first.locator(".homework")).to_contain_text("first: 2 of 2")


def test_the_table_that_is_used_is_the_text_that_is_there(free):
    rows = "a,b,c,kind\n1.5,2,9.1,x\n2.5,1,8.2,x\n3.5,7,1.3,y\n4.1,6,2.4,y\n"
    free.open("C=inf&gamma=3").press("Your data")("dialog textarea").fill(rows)
    free.field("Up").select_option("c")
    free("dialog summary").click()
    free.press("Only the two that are drawn")
    free("dialog textarea").fill(rows + "5.5,5,3.5,y\n6.5,5,4.6,y\n")
    assert "C" not in free.press("Use this data").link()
    assert (free.type("Test share", 0).number("kernel_cost"), free.link()["gamma"]) == (36, "3")
    expect(free.press("Your data").field("Up")).to_have_value("c")


def test_links_follow_the_draft_and_wait_while_it_is_unfit(lab):
    def shared():
        link = lab.press("Share").field("Link").input_value()
        lab.press("Close")
        return link

    lab.open(f"custom={pack(SAMPLE)}").press("Teacher").press("Edit this one")
    old = lab.press("Preview as a student") and shared()
    lab.field("Question").fill("Edited?")
    expect(lab("#question")).to_have_text("Edited?")
    assert old != shared() == lab.field("Link with the whole scenario").input_value()
    assert lab.link()["custom"] in lab.press("Teacher").field("Lesson link").input_value()

    lab.press("Close").open(f"custom={pack(SAMPLE.replace('by = 1.2', 'by = 9'))}")
    for dialog in "Share", "Teacher":
        expect(lab.press(dialog)("dialog .problem")).to_contain_text("“Training accuracy” rises")
        expect(lab("dialog .copyable")).to_have_count(0)
        lab.press("Close")


def test_nothing_is_exported_or_called_best_before_it_is_finished(free):
    free.page.evaluate("location.hash = 'n=2000&noise=0.6&C=1000&solver=simplified'")
    free.until("training").button("Export").click()
    expect(free("dialog [role=status]")).to_contain_text("Waiting for the model")
    expect(free.button("Input space (PNG)")).to_be_disabled()
    free.button("Close").click()
    free.open("n=2000&noise=0.7&tab=compare").press("Fill in the map")
    expect(free(".cell").first).to_be_visible()
    expect(free.press("Cancel")(".map")).to_contain_text("not finished")
    assert "★" not in free(".map").inner_text()
