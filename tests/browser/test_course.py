"""The course, as a student takes it and a teacher shows it."""

import csv
import io
from xml.etree import ElementTree

from playwright.sync_api import expect

from kernellab.lab.data.packing import pack
from tests.browser.driver import swipe
from tests.lab.support import CHAPTER, CHAPTERS

FIRST = "scenario=widest-margin"
HANDLE = ".handle >> nth=1"
PRESS = """(one, keys) =>
  keys.forEach(key => one.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))"""
MEASURE = """() => {
  const area = one => one.clientWidth * one.clientHeight / innerWidth / innerHeight;
  const figures = document.querySelectorAll("#figure .drawing, #tab-view, .panel .picture");
  // An image's base64 can spell anything.
  const markup = document.querySelector("main").innerHTML.replace(/;base64,[^"]*/g, "");
  const words = document.querySelector(".step-text");
  // On the projector, the pages stand side by side, each as wide as the box.
  const { left, right } = words.querySelector(".guide").getBoundingClientRect();
  const stride = words.getBoundingClientRect().width || Infinity;
  const wide = [...words.querySelectorAll("math")].filter(one => {
    const box = one.getBoundingClientRect();
    return (box.left - left + 1) % stride + box.width > right - left + 2;
  });
  const small = [...words.querySelectorAll("h2, h3, p:not(.eyebrow), li, pre, .option, math")]
    .filter(one => parseFloat(getComputedStyle(one).fontSize) < 28);
  const wrapped = [...words.querySelectorAll(".listing span")]
    .filter(line => line.offsetHeight > 1.5 * parseFloat(getComputedStyle(line).lineHeight));
  return {
    wrapped: wrapped.map(line => line.textContent),
    small: small.map(one => one.textContent),
    isQuestionSplit: words.querySelector("form")?.getClientRects().length > 1,
    share: [...figures].reduce((sum, one) => sum + area(one), 0),
    hidden: words.scrollHeight - words.clientHeight,
    wrong: [...wide, ...document.querySelectorAll(".temml-error, main .problem:not(:empty)")]
      .map(one => one.textContent)
      .concat(markup.match(/NaN|undefined|Infinity/g) ?? []),
  };
}"""


def turn_pages(lab):
    while lab.button("More").count():
        lab.page.keyboard.press("PageDown")
        lab.until()


def screens(lab, chapter):
    """Goes through a chapter, stopping at each step and at each reveal."""
    for step in chapter.chapter:
        expect(lab(".guide")).to_have_text(step.title)
        if step.question:
            expect(lab("#verdict, .task, .step-text details")).to_have_count(0)
            yield step, step.scene
            turn_pages(lab)
            lab.predict()
        yield step, step.revealed
        turn_pages(lab)
        lab(".stepper .primary").click()
        lab.until()
    if chapter.end.has_page:
        expect(lab(".posed")).to_have_count(len(chapter.end.problems))
        expect(lab(".temml-error, main .problem")).to_have_count(0)
        assert lab.page.evaluate(MEASURE)["small"] == [], chapter.id
        turn_pages(lab)
        lab(".stepper .primary").click()
        lab.until()


def test_every_step_of_the_course_is_large_whole_and_accessible_on_a_projector(lab):
    lab.open()(".welcome a").click()
    lab.until().press("Projector").page.get_by_role("link", name="Start the course").click()
    checked = set()
    for chapter in CHAPTERS:
        for step, scene in screens(lab.until(), chapter):
            if lab.button("Derivation").count():
                expect(lab.press("Derivation")(".derivation h3")).to_be_in_viewport(ratio=1)
            seen = lab.page.evaluate(MEASURE)
            assert seen["share"] >= 0.4 and seen["hidden"] <= 1, (chapter.id, step.id, seen)
            assert seen["wrong"] == seen["small"] == seen["wrapped"] == [], (chapter.id, step.id)
            assert not seen["isQuestionSplit"], (chapter.id, step.id)
            if scene.figure not in checked and scene.controls:
                checked.add(scene.figure)
                assert lab.inaccessible() == [], (chapter.id, step.id)
    expect(lab(".contents .finished")).to_have_count(len(CHAPTERS))
    assert lab.inaccessible() == []


def test_every_figure_fits_a_dark_phone_and_a_finger_drags_a_handle(new_lab):
    phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
    lab, checked = new_lab(**phone, color_scheme="dark"), set()
    for chapter in CHAPTERS:
        for step in chapter.chapter:
            if step.scene.figure not in checked:
                checked.add(step.scene.figure)
                lab.open(f"scenario={chapter.id}&step={step.id}")
                found = lab.overflow(), lab.page.evaluate(MEASURE)["wrong"], lab.inaccessible()
                assert found == (0, [], []), (chapter.id, step.id)
    # No room is kept for the panel that the answer will add, or the page would seem to end there.
    lab.open("scenario=model-selection&step=peeking")
    sheet, cells = (lab(f"#figure {one}").bounding_box() for one in (".sheet", "[data-name=test]"))
    assert cells["height"] > 0.7 * sheet["height"]
    lab.open(FIRST)(HANDLE).scroll_into_view_if_needed()
    scrolled = lab.page.evaluate("scrollY")
    assert swipe(lab, lab.within(HANDLE, 0.5, 0.5), 0, 80) == scrolled and "line" in lab.link()


def test_work_and_progress_outlast_back_reload_reset_and_a_change_of_mind(lab):
    assert lab.open(FIRST).number("wrong") > 0
    lab(".handle").first.press("Shift+ArrowUp")
    lab.until().stroke(HANDLE, (0.5, 0.5), (0.5, 3), (0.5, 6))
    mine = lab.until().link()["line"]
    assert lab.back().link()["line"] != mine  # the whole drag is one step
    lab.page.go_forward()
    assert lab.until().press("Next").link()["line"] == mine
    lab.page.get_by_role("slider", name="The point x").press("ArrowRight")
    left = lab.until().link()
    assert lab.press("Reset the figure").link().keys() == {"v", "scenario", "step"}
    assert lab.press("Bring it back").link() == left

    lab.page.get_by_role("link", name="Course", exact=True).click()
    expect(lab.reload()(".chapters > li").nth(1)).to_contain_text("min · 2 of")
    lab(".contents .onward").click()
    assert lab.until().link() == left and lab.press("Back").link()["line"] == mine
    lab(".trail button").nth(5).click()  # past an open question
    expect(lab.until()(".trail button").nth(5)).to_have_attribute("aria-current", "step")
    lab.press("Back")
    expect(lab.button("Next")).to_be_disabled()
    assert lab.readouts() == {}
    expect(lab.predict(1)(".step-text")).to_contain_text("misclassified only if it crosses")
    expect(lab("#verdict")).to_be_focused()
    assert lab.type("Shake", 0.9).number("widest_crossed") > 0
    assert "shake" not in lab.press("Ask again").link()
    assert lab.press("Bring it back").number("widest_crossed") > 0

    lab.open("course").press("Clear my progress")
    expect(lab(".contents .onward")).to_have_text("Start the course")
    expect(lab.press("Bring it back")(".contents .onward")).to_contain_text("Continue with")
    lab.open(f"{FIRST}&step=8")(".handle").first.press("ArrowLeft")
    edits = lab.until().link()["edits"]
    expect(lab.press("Next")(".messages:not(:empty)")).to_have_count(0)
    lab.press("Back").page.get_by_role("link", name="Lab", exact=True).click()
    played = lab.until().link()
    assert (played["edits"], played["C"], played.get("stage")) == (edits, "inf", None)


def test_a_term_lights_its_part_and_the_figure_exports_alone(free):
    lab = free.open(f"{FIRST}&step=3")
    lab("math [data-part=w]").hover()
    expect(lab(".part.highlighted")).to_have_attribute("data-name", "w")
    expect(lab(".part[data-name=distance]")).to_have_css("opacity", "0.2")
    lab("span[data-part=w_length]").focus()
    expect(lab("[data-place=w_length].spotlight")).to_be_visible()
    svg = ElementTree.fromstring(lab.press("Export").download("Figure (SVG)"))
    words = " ".join(svg.itertext())
    assert f"Distance: {lab.number('distance')}" in words and "f(x) = +" in words
    assert not [one for one in svg.iter() if one.get("role") == "slider"]
    assert lab.download("Figure (PNG)")[:4] == b"\x89PNG"
    lab.press("Close").open(f"{FIRST}&line=1,2")
    expect(lab("#figure .problem")).to_contain_text("line must be 4 numbers")
    assert lab.press("Reset the figure").number("wrong") > 0


def test_a_teachers_markdown_is_set_and_stays_text(free):
    text = (
        r"**The $x \succeq 0$ axis** is *here*: [read on](https://example.org/a?b=1&c=2), "
        "`a < b` or [not](javascript:alert(1))."
        "\n\n1. One $x^1^2$\n2. Two\n\n```\nif a:\n    <b>\n```"
    )
    source = CHAPTER.replace('"There is nothing to derive."', f"'''{text}'''")
    expect(free.open(f"custom={pack(source)}")("details strong math")).to_have_count(1)
    expect(free("details em")).to_have_text("here")
    expect(free("details a")).to_have_attribute("href", "https://example.org/a?b=1&c=2")
    expect(free("details code")).to_have_text(["a < b", "x^1^2"])
    expect(free("details ol li")).to_have_count(2)
    assert free("details pre").text_content() == "if a:\n    <b>"
    expect(free(".step-text ul li").last).to_have_text("<b>This</b> is not HTML.")


def test_a_teachers_own_chapter_is_set_as_homework_and_graded(lab):
    lab.open().drop({"mine.toml": CHAPTER})
    expect(lab(".trail")).to_contain_text("A sample chapter")
    lab.open(f"custom={lab.until().link()['custom']}&homework=week-1").type("Identifier", "s1")
    assert lab.press("Next").readouts() == {}
    margin = lab.predict(1).number("margin")
    expect(lab(".step-text")).to_contain_text(f"grows to {margin:.3g}")
    lab.reload().press("Next").type("Your number", "12")
    expect(lab(".homework")).to_contain_text("2 of 2 answered")
    record = lab.download("Download my answers")
    lab.open().press("Teacher").press("Grade answers").drop({"s1.json": record.decode()})
    rows = csv.DictReader(io.StringIO(lab.download("Download the CSV").decode("utf-8-sig")))
    assert [(row["scenario"], row["correct"]) for row in rows] == [
        ("sample-chapter/ask", "no"),
        ("sample-chapter/count", "yes"),
    ]


def test_cells_and_the_turntable_take_quick_keys_and_the_pointer(free):
    lab = free.open("scenario=the-trick&step=matrix")
    lab(".cells").click(position={"x": 9, "y": 9})
    assert lab.until().link()["chosen_cell"] == "1,1"
    lab(".cells").evaluate(PRESS, ["ArrowDown", "ArrowDown", "ArrowRight"])  # before any reply
    assert lab.until().link()["chosen_cell"] == "3,2"
    lab.open("scenario=the-lift&step=floor")(".turntable").evaluate(PRESS, ["ArrowRight"] * 2)
    turn, tilt = map(float, lab.until().link()["camera"].split(","))
    lab.stroke(".turntable", (0.5, 0.5), (0.7, 0.5))
    further, same = map(float, lab.until().link()["camera"].split(","))
    assert further > turn + 20 and same == tilt
    assert lab.back().link()["camera"] == f"{turn:g},{tilt:g}"


def test_a_transition_ends_even_if_two_frames_have_the_same_time(lab):
    """Chromium can repeat a frame's time after a slow frame."""
    lab.open("scenario=the-trick&step=learnt").page.emulate_media(reduced_motion="no-preference")
    lab.page.evaluate("""() => {
      const request = requestAnimationFrame;
      window.requestAnimationFrame = draw => request(() => draw(1));
    }""")
    lab.open("scenario=model-selection&step=cross-validation")
    expect(lab("#figure .drawing").get_by_text("4500", exact=True)).to_be_visible()
