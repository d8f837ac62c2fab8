"""No picture, number or sentence says more than is true."""

from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

LONG = "Mean length of the left wing, measured at the first capture in spring"


def svg_texts(lab):
    return [*ElementTree.fromstring(lab.press("Export").download("Input space (SVG)")).itertext()]


@pytest.mark.parametrize("kernel", ["linear", "poly", "rbf", "laplacian", "sigmoid"])
def test_a_formula_that_the_page_prints_is_that_kernel_when_copied(free, kernel):
    margin = free.open(f"n=30&kernel={kernel}&gamma=0.7&coef0=0.5&degree=2").readouts()
    free(".sidebar .formula").select_text()
    copied = free.page.evaluate("getSelection().toString()")
    free("[name=kernel]").select_option("formula")
    free.field("Kernel formula").fill(copied)
    expect(free.until()("#formula-error")).to_be_empty()
    assert free.link()["formula"] == copied
    for name in "support_vectors", "train_accuracy", "test_accuracy":
        assert free.readouts()[name] == margin[name]


def test_a_fit_far_from_its_optimum_has_no_boundary_but_a_cause_and_a_cure(free):
    free.open("dataset=penguins&kernel=poly&standardize=false")
    expect(free("#input-space .badge")).to_contain_text("No boundary")
    expect(free(".legend")).not_to_contain_text("boundary")
    expect(free("#feature-space")).to_contain_text("Not converged")
    expect(free("#feature-space canvas")).to_have_count(0)
    free(".notice button").click()
    expect(free(".legend")).to_contain_text("boundary")


def test_a_fit_that_stops_just_short_is_dotted_and_has_no_margin(free):
    free.open(
        "dataset=xor&n=200&noise=1&label_noise=0.2&seed=374&kernel=poly&degree=9&coef0=0&C=13300"
    )
    assert free.number("converged") == 0 and free.number("gap") > 1e-4
    expect(free(".legend")).to_contain_text("not converged")
    assert not {"boundary", "margin"} & {*svg_texts(free)}


def test_a_view_claims_exactness_only_where_it_has_it(free):
    note = free.open("dataset=xor&noise=0&kernel=poly&degree=2&lift=1")("#feature-space .note")
    expect(note).to_contain_text("Exact. 3 of 6 coordinates, but w lies wholly along them")
    expect(free.open("lift=0")("#feature-space .note")).to_contain_text(
        "At Lift 1 this view is exact"
    )


def test_the_tabs_and_readouts_word_their_edge_cases_truly(free):
    free.open("n=30&kernel=formula&formula=(dot(x,z)+1)^2&tab=compare").press("Fill in the map")
    expect(free(".readout:has([name=feature_dimension])")).to_contain_text("unknownrank 6 here")
    expect(free(".map")).to_contain_text("★ is the best")
    expect(free(".cell")).to_have_count(6)
    expect(free.open("dataset=blank&edits=0:0,0,1&tab=cost")("#pays")).to_contain_text(
        "and 1 point the"
    )
    free.open("kernel=poly&coef0=-1&tab=trick")
    expect(free("#tab-view")).to_contain_text("With these settings the function is not a kernel")


def test_an_exported_legend_tells_long_names_apart_and_lists_what_is_drawn(free):
    rows = (f"{k}.5,{k * k % 7}.5,{LONG} {'AB'[k % 2]}" for k in range(12))
    free.drop({"t.csv": "\n".join([f'"{LONG}",b,kind', *rows]).replace("wing, m", "wing m")})
    free.press("Use this data").tab("Compare").press("Pin the live model")
    free("[name=kernel]").select_option("sigmoid")
    texts, name = svg_texts(free.until()), LONG.replace(",", "")
    assert {name, f"{name} A", f"{name} B", "pinned", "boundary"} <= {*texts}
    assert "margin" not in texts
