"""Slips of a first day: one click too many, a reload, a second table, a finger on a point."""

from playwright.sync_api import expect

from tests.browser.driver import swipe
from tests.browser.test_intent import PHONE


def test_a_click_too_many_is_undone_by_one_and_the_projector_outlasts_a_reload(free):
    free.open("scenario=widest-margin&lesson=widest-margin,slack&step=chapter-end").press(
        "Projector"
    )
    while free.button("More").count():
        free.press("More")
    last = free(".guide").inner_text()
    free.page.keyboard.press("PageDown")
    assert free.until().link()["scenario"] == "slack"
    free.reload().page.keyboard.press("PageUp")
    expect(free.until()(".guide")).to_have_text(last)


def test_a_problem_in_the_lab_keeps_its_way_back_and_is_not_taken_for_the_students_work(free):
    free.open("practice=slack&seed=4").press("Show the solution").press("Show this in the lab")
    free.reload().press("Back to the problem").field("Scenario").select_option("xor-lift")
    expect(free.until()(".message")).to_have_count(0)
    free.open("dataset=blank&stage=hand").press("Five on a line").press("Four-point XOR")
    expect(free(".message")).to_have_count(0)


def test_a_chapter_that_waits_for_an_identifier_does_not_look_busy(free):
    free.open("scenario=slack&homework=w")
    expect(free.field("Identifier")).to_be_visible()
    expect(free("#figure progress")).to_have_count(0)


def test_a_step_that_asks_for_a_drag_takes_a_finger_at_once(lab_on):
    phone = lab_on(PHONE)
    phone.open("scenario=many-machines&step=7").press("Next").predict()
    assert phone("#input-space").get_attribute("data-tool") == "move"
    phone("#input-space .picture").scroll_into_view_if_needed()
    x, y = phone.choose_by_key("n")
    phone("#input-space .picture").press("n")
    band = phone.number("band")
    swipe(phone, (x, y), 0, 40)
    assert "edits" in phone.until().link() and abs(phone.number("band") - band) < 0.01


def test_an_answered_step_can_be_read_again(free):
    free.open("scenario=many-machines&step=2").predict()
    free.page.get_by_text("Read the step again").click()
    expect(free.page.get_by_text("Now give it the linear kernel")).to_be_visible()


def test_a_refused_formula_gets_no_verdict_and_enter_adds_no_line(free):
    box = free.open("scenario=what-is-a-kernel&step=10").field("Kernel formula")
    expect(free("#figure .remarks")).to_be_visible()
    box.fill("x1*z2")
    box.press("Enter")
    expect(free.until()("#figure .remarks")).to_be_hidden()
    expect(box).to_have_value("x1*z2")


def test_a_second_table_starts_afresh_and_the_first_comes_back_with_its_model(free):
    rows = (f"{k % 7}.5,{k % 5}.1,{k % 11}.2,{'ab'[k % 2]},{k * 3 % 40}.5" for k in range(40))
    free.drop({"a.csv": "\n".join(["p,q,r,kind,cost", *rows]).encode()})
    free.press("kind")
    free("dialog summary").click()
    free.press("Every column").press("Use this data").type("Gamma γ", 0.005)
    before = free.readouts()
    free.press("Your data").press("Close").press("Your data")
    free.field("Predict").select_option(label="A number")
    expect(free.field("Number")).to_have_value("cost")
    assert free.press("Use this data").link()["gamma"] == "0.25"
    expect(free.press("Export")("dialog .message")).to_have_count(0)
    assert free.press("Close").press("Bring it back").readouts() == before
