"""The By hand tab, as a student with an exercise uses it."""

from playwright.sync_api import expect

BOX = "Or type points, one on each line"


def column(lab, number):
    return lab(f".cases tbody tr > :nth-child({number})")


def test_the_presets_give_the_classic_answers_on_any_screen(free):
    lab = free.open("tab=hand")
    expect(lab("#tab-view")).to_contain_text("Too many points")
    expect(column(lab.press("Two points"), 5)).to_have_text(["1/3 ≈ 0.3333"] * 2)
    expect(column(lab.press("Four-point XOR"), 5)).to_have_text(["1/8 = 0.125"] * 4)
    lab.button("Five on a line").press("Enter")
    expect(column(lab, 4)).to_have_text(["0", "5/2 = 2.5", "0", "22/3 ≈ 7.333", "29/6 ≈ 4.833"])
    expect(lab("#multiplied-out")).to_have_text("f(x) = (2/3)x² − (16/3)x + 9")
    assert lab.link()["dataset"] == "blank-line" and lab.inaccessible() == []
    assert len({tab.bounding_box()["y"] for tab in lab("[role=tab]").all()}) == 1

    # Typed points have the same numbers in every tab. Others are given both.
    expect(lab.tab("Points")(".points tbody th")).to_have_text([*"12345"])
    lab.open("tab=hand&n=12").page.set_viewport_size({"width": 390, "height": 800})
    expect(column(lab, 9)).to_have_text([f"point {k}" for k in range(12)])
    assert not lab.overflow()
    assert len({tab.bounding_box()["y"] for tab in lab("[role=tab]").all()}) == 2
    lab.page.set_viewport_size({"width": 1366, "height": 768})


def test_neither_a_mistake_nor_an_exercise_costs_any_work(free):
    drawing = "0:0,1,1;1:1,0,-1"
    lab = free.open(f"dataset=blank&kernel=linear&tab=hand&edits={drawing}")
    lab.field(BOX).fill("(1/3, 0): +1\n<b>1</b> 1 -1")
    expect(lab.press("Use these points")("#exercise-problem")).to_contain_text("Line 2: “<b>1</b>”")
    assert lab.link()["edits"] == drawing

    text = "(1/3, 0): +1\n-1, 0, -1"
    lab.field(BOX).fill(text)
    expect(lab.press("Use these points")("#multiplied-out")).to_have_text("f(x) = (4/3)x + 4/9")
    expect(lab("#tab-view")).to_contain_text("any b from 1/3 to 5/9")
    assert lab.press("Bring them back").link()["edits"] == drawing
    expect(lab.press("Two points").reload().field(BOX)).to_have_value(text)


def test_it_waits_in_a_lesson_and_an_exercise_leaves_the_scenario(free):
    lab = free.open("lesson=line-or-loop,raising-c").predict().tab("By hand")
    expect(lab("#tab-view")).to_contain_text("still to come")
    lab.open("scenario=line-or-loop").tab("By hand").press("Two points")
    expect(lab("#worked-b")).to_have_text("b = 0")
    assert "scenario" not in lab.link()
