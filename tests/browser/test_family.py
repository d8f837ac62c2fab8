"""The ROC tab, honest tuning and predicted against actual, as a student handles them."""

from playwright.sync_api import expect

from tests.browser.driver import swipe
from tests.lab.support import readouts, trained
from tests.lab.test_family import prices

ROC = "dataset=unbalanced&n=60&noise=0.5&tab=roc"
HANDLE = "[aria-label='Threshold on the ROC curve']"
PNG = b"\x89PNG"


def assert_one_confusion_matrix(lab):
    below, in_tab = (lab(f"{where} td") for where in (".results", "#tab-view"))
    expect(below).to_have_text(in_tab.all_inner_texts())


def test_the_threshold_moves_by_mouse_and_keyboard_and_stays_in_the_link(free):
    before = free.open(ROC).pixels()
    free(HANDLE).scroll_into_view_if_needed()
    free(".roc").scroll_into_view_if_needed()
    free.stroke(".threshold-chart >> nth=0", (0.2, 0.6), (0.4, 0.2), (0.6, 0.05))
    dragged = float(free.until().link()["threshold"])
    assert dragged < 0 and free.pixels() != before
    assert_one_confusion_matrix(free)
    free(HANDLE).press("ArrowLeft")
    threshold = float(free.until().link()["threshold"])
    run = trained(dataset="unbalanced", noise=0.5, threshold=threshold)
    assert threshold > dragged and free.number("test_accuracy") == readouts(run)["test_accuracy"]
    assert not free.inaccessible()
    assert free.press("Export").download("ROC curve (PNG)").startswith(PNG)
    free.page.keyboard.press("Escape")
    expect(free.tab("Notes")(".sidebar [name=threshold]")).to_be_visible()
    assert "threshold" not in free.back(3).link()  # the tab, the key, and the whole drag
    expect(free(".sidebar [name=threshold]")).to_have_count(0)


def test_a_saved_curve_calls_the_held_out_points_by_their_name(lab):
    lab.open(f"{ROC}&held_out=validation").press("Export")
    lab.page.evaluate(
        """() => {
          window.written = [];
          CanvasRenderingContext2D.prototype.fillText = (text) => written.push(text);
        }"""
    )
    lab.download("ROC curve (PNG)")
    assert "It is for the validation points" in lab.page.evaluate("written.join(' ')")


def test_a_finger_drags_the_threshold_by_its_handle(lab_on):
    lab = lab_on({"viewport": {"width": 390, "height": 844}, "has_touch": True}).open(ROC)
    lab(HANDLE).evaluate("handle => handle.scrollIntoView({block: 'center'})")
    swipe(lab, lab.within(HANDLE, 0.5, 0.5), 30, -90)
    assert float(lab.link()["threshold"]) < 0 and not lab.overflow()
    assert_one_confusion_matrix(lab)


def test_the_test_score_is_hidden_until_a_choice_is_made(free):
    free.open("n=24&seed=5&kernel=linear&tab=compare").press("Pin the live model")
    free.press("Fill in the map")(".cell:has-text('★')").click()
    assert free.until().readouts()["test_accuracy"] == ""
    expect(free("[aria-label='Both models’ readouts'] td:last-child")).to_have_text(["hidden"] * 2)
    expect(free.press("Test this choice")(".final-test")).to_contain_text("the score to report")
    run = trained(n=24, seed=5, kernel="linear", C=float(free.link().get("C", 1)))
    assert free.number("test_accuracy") == readouts(run)["test_accuracy"]
    free(".cell[aria-pressed=false]").first.click()
    assert free.until().readouts()["test_accuracy"] == ""
    expect(free.press("Test this choice")(".final-test")).to_contain_text("tested 2 choices")
    free.press("Unpin")


def test_a_number_over_many_inputs_shows_predicted_against_actual(free):
    free.open("&".join(f"{key}={value}" for key, value in prices(3).items()))
    expect(free.frame.get_by_role("img", name="Predicted against actual price")).to_be_visible()
    assert float(free.field("Tube ε slider").get_attribute("max")) > 1000
    assert free.press("Export").download("Predicted against actual (PNG)").startswith(PNG)
    free.open("&".join(f"{key}={value}" for key, value in (prices(3) | {"learner": "gp"}).items()))
    expect(free(".sidebar [name=penalty]").first).to_be_visible()
    expect(free(".sidebar :is([name=samples], [name=ridge_curve])")).to_have_count(0)


def test_a_matrix_of_ten_classes_opens_without_shrinking_the_pictures(free):
    before = free.open("dataset=ten-digits&n=50")("#input-space").bounding_box()["height"]
    free(".confusion summary").click()
    expect(free(".confusion tbody tr").last).to_be_in_viewport()
    assert free("#input-space").bounding_box()["height"] > 0.9 * before


def test_a_typed_link_to_the_ten_digits_starts_as_their_button_does(free):
    expect(free.open("dataset=ten-digits&n=50").field("Gamma γ")).to_have_value("0.25")
    expect(free.field("Penalty C")).to_have_value("10")
    link = free.type("Gamma γ", 1).link()
    free.open("dataset=moons&gamma=3").open("&".join(map("=".join, link.items())))
    expect(free.field("Gamma γ")).to_have_value("1")


def test_a_gaussian_process_calls_its_lambda_noise(free):
    assert free.open("learner=gp").type("Noise λ", 2).link()["penalty"] == "2"
    expect(free.open("learner=ridge").field("Penalty λ")).to_be_visible()
