"""Digits and towns, as a student handles them."""

from playwright.sync_api import expect

from tests.lab.support import trained


def value(lab, name):
    return float(lab(f"#{name}").get_attribute("value"))


def test_a_drawn_digit_is_scored_kept_in_the_link_and_brought_back(free):
    free.open("dataset=moons").press("More datasets")
    free.field("Digits").check()
    assert free.until().number("kernel_cost") == 160_000
    expect(free.frame.get_by_role("tab", name="By hand")).to_have_count(0)
    expect(free.field("Lift")).to_have_count(0)
    free.press("Draw a digit")
    expect(free("#pad")).to_be_focused()
    free.stroke("#pad", (0.3, 0.08), (0.8, 0.08), (0.6, 0.5), (0.42, 0.95))
    drawing = free.until().link()["drawing"]
    x = [int(ink, 17) / 16 for ink in drawing.ljust(64, "0")]
    model = trained(dataset="digits", n=400, gamma=0.25, C=10).model
    assert abs(value(free, "score") - model.decision_function([x]).item()) < 1e-6
    expect(free(".ballot .total")).to_contain_text("Odd")
    assert free.inaccessible() == []

    assert "drawing" not in free.press("Clear").link()
    assert free.press("Bring it back").link()["drawing"] == drawing
    for key in "Delete", " ", "ArrowRight", "Enter":
        free("#pad").press(key)
    assert free.until().link()["drawing"] == "000gg"
    assert b"<image" in free.press("Export").download("Input space (SVG)")


def test_a_typed_name_is_text_and_both_routes_agree(free):
    free.open("dataset=towns&n=300").press("Type a name")
    free.page.keyboard.type("<b>Neuhausen")
    expect(free.until()(".ballot .votes .total")).to_contain_text("German")
    expect(free(".votes mark").first).to_be_visible()
    assert abs(value(free, "direct") - value(free, "explicit")) < 1e-12 < value(free, "direct")
    assert free("[name=kernel] option").all_inner_texts() == ["Spectrum"]
    expect(free.frame.get_by_role("tab", name="Cost")).to_have_count(0)
    free("#input-space .picture").press("m")
    expect(free("#announcer")).to_contain_text("Point")
    free.field("Moons").check()
    assert free.until().link()["kernel"] == "rbf" and "n" not in free.link()
    assert free.back().link()["word"] == "<b>Neuhausen"
