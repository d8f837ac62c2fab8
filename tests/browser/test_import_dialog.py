"""Changing one's mind in the dialog "Your data" loses nothing."""

from playwright.sync_api import expect

from tests.browser.driver import ROOT


def rows(classes, count=40):
    lines = (f"{k % 7}.5,{k % 5}.1,{k % 11}.2,{classes[k % 2]}" for k in range(count))
    return "\n".join(["a,b,c,kind", *lines])


def paste(lab, text):
    """Through the real clipboard, with the cursor at the end of the box."""
    lab.page.evaluate(
        """text => document.addEventListener("copy", (event) => {
            event.clipboardData.setData("text/plain", text);
            event.preventDefault();
        }, { once: true })""",
        text,
    )
    for keys in "Control+End", "Control+c", "Control+v":
        lab("dialog textarea").press(keys)


def test_a_paste_replaces_the_table_and_is_undone_step_by_step(free):
    paste(free.press("Your data"), rows("pq"))
    free.field("Up").select_option("c")
    free.press("Use this data").press("Your data")
    for classes in "rs", "tu":
        paste(free, rows(classes))
        expect(free.field("Blue circles")).to_have_value(classes[0])
    free("dialog textarea").press("Control+z")
    expect(free("dialog textarea")).to_have_value(rows("rs"))
    free.reload().press("Your data").field("Your earlier tables").select_option(index=2)
    expect(free("dialog textarea")).to_have_value(rows("pq"))
    expect(free("dialog").get_by_label("Up", exact=True)).to_have_value("c")
    free("dialog textarea").fill(rows("vw"))
    expect(free.field("Blue circles")).to_have_value("v")


def test_choosing_again_keeps_the_test_share_and_the_axes(free):
    paste(free.press("Your data"), rows("pq"))
    free.field("Up").select_option("c")
    free("dialog summary").click()
    free.press("Only the two that are drawn")
    free.press("Use this data").type("Test share", 0.4).press("Your data")
    free("dialog summary").click()
    assert free.press("Every column").press("Use this data").link()["test_share"] == "0.4"
    expect(free.field("Up").locator(":checked")).to_have_text("c")
    free.press("Your data").field("Predict").select_option(label="A number")
    expect(free.field("Number")).to_have_value("c")
    expect(free("dialog .problem")).to_have_count(0)


def test_a_doubtful_target_is_asked_about_and_every_class_is_used(free):
    lines = (f"{k % 2},{'mf'[k < 9]},{k}.5,{'SCQ'[k % 3]}" for k in range(40))
    free.drop({"ship.csv": "\n".join(["survived,sex,age,port", *lines])})
    expect(free("dialog")).to_contain_text("Which column is to be predicted?")
    assert free.inaccessible() == []
    expect(free.press("port")("dialog")).to_contain_text("Classes (3 of 3)")
    expect(free.press("Use this data")("#input-space .legend")).to_contain_text("Q")
    expect(free.field("Across")).to_contain_text("sex = m")


def test_the_preview_fits_eight_columns_and_scrolls_to_more(free):
    free.drop({"penguins.csv": (ROOT / "kernellab/core/penguins.csv").read_text("utf-8")})
    last = free.frame.get_by_role("columnheader", name="year")
    expect(last).to_be_in_viewport(ratio=0.99)
    header = ",".join(f"measurement_{k}" for k in range(12))
    free.drop({"wide.csv": "\n".join([header, *(",".join([f"{k}"] * 12) for k in range(9))])})
    last = free.frame.get_by_role("columnheader", name="measurement_11")
    expect(last).to_be_attached()
    expect(last).not_to_be_in_viewport()
    free.until().field("The first rows").hover()
    free.page.mouse.wheel(2000, 0)
    expect(last).to_be_in_viewport(ratio=0.99)
    assert not free.overflow()


def test_the_tube_suits_a_table_whenever_its_learner_is_chosen(free):
    lines = (f"{k}.5,{1000 + 40 * k + k * k % 17}" for k in range(60))
    free.drop({"sales.csv": "\n".join(["budget,sales", *lines])})
    free.press("Use this data")
    assert free.link()["learner"] == "ridge"
    for learner in "svr", "svm", "svr":
        free.field("Learner").select_option(learner)
        free.until()
    assert float(free.link()["epsilon"]) == 69  # a tenth of the deviation of sales
    free("[name=dataset][value=wave]").evaluate("choice => choice.click()")
    assert free.until().link()["dataset"] == "wave" and "epsilon" not in free.link()


def test_the_pair_that_was_shown_of_other_data_does_not_carry_over(free):
    assert free.open("dataset=iris&pair=2,1").link()["pair"] == "2,1"
    free.drop({"kinds.csv": rows("pq") + "\n1.5,2.5,3.5,r" * 5})
    link = free.press("Use this data").link()
    assert link["dataset"] == "table" and "pair" not in link
