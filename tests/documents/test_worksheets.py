"""What handouts and keys say. Their pictures are tested in tests/desktop/test_worksheet.py."""

import io
import json

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from kernellab.core.safeguards.errors import InputError
from kernellab.course.experiment import run
from kernellab.course.plain import plain_prose
from kernellab.desktop.scenario_files import find_scenario, load_folder
from kernellab.documents import typesetter
from kernellab.documents.model import Heading, Option
from kernellab.documents.questions import answer_to
from kernellab.documents.typesetter import typeset
from kernellab.homework.problems.choosing import calculation_for
from kernellab.lab.jobs import finish
from tests.desktop.conftest import SCENARIO
from tests.documents.support import SAMPLE, key, pages, scenario_with, sheet, squeeze, within

POINTS = 'text = "Here are the points."'
WAITING = {
    POINTS: f'{POINTS}\ntask = "See it widen."\nanswer = "Twofold."\nderivation = "Algebra."'
}


def test_a_prediction_ends_its_sheet_and_what_tells_of_it_waits():
    document = sheet(scenario_with(SAMPLE, WAITING))
    assert typeset(document).held_back == [3, 5]
    first, back, second, other_back, third = pages(document)
    assert "blank" in back and "blank" in other_back and "blank" not in first + second + third
    assert "Itnarrowsit" in first and "Howmanypoints" in second and "Whathappened" in third
    assert "costs$0" in first and "<b>This</b>" in first and "\\" not in first
    assert "Seeitwiden" in second and "Seeitwiden" not in first
    for secret in "✓", "Itwas", "Slackischeaper", "Algebra", "Thesehaverings", "Twofold":
        assert secret not in first + second + third


def test_a_chapters_key_answers_its_predictions_tasks_and_calculation():
    chapter = scenario_with(SAMPLE, WAITING)
    document = key(chapter)
    ticked = [plain_prose(one.text) for one in within(document, Option) if one.is_right]
    assert ticked == ["It widens 2/‖w‖", "12"]
    text, answer = "".join(pages(document)), answer_to(calculation_for(chapter)[1])
    assert text.count("✓") == 2 and squeeze(f"Answer: {answer}") in text
    assert "Seeitwiden.Twofold." in text and "Algebra" in text


def test_an_answer_needs_a_task():
    with pytest.raises(InputError, match=r"steps\[2\].answer: it answers the task"):
        scenario_with(SAMPLE, {POINTS: f'{POINTS}\nanswer = "Yes."'})


@pytest.mark.parametrize("scenario", load_folder(), ids=lambda scenario: scenario.id)
def test_each_shipped_prediction_ends_a_part_or_is_ticked_as_the_model_says(scenario):
    if scenario.chapter:
        *earlier, _ = sections = sheet(scenario).sections
        lasts = [[*within(section, Heading)][-1].text for section in earlier]
        assert lasts == [step.title for step in scenario.chapter if step.question]
        assert [step.id for step in scenario.chapter if "?" in step.task and not step.answer] == []
        assert all(section.starts_sheet for section in sections)
        return
    [question], experiment = scenario.questions, finish(run(scenario))
    [ticked] = (plain_prose(one.text) for one in within(key(scenario), Option) if one.is_right)
    if question.answer_field != "sketch":
        assert question.expected(experiment) == ticked.split(", give or take")[0]


@pytest.mark.parametrize("kind", ["primal-cost", "intercept", "psd"])
def test_the_longest_calculations_fit_one_page_and_are_solved_in_the_key(kind):
    scenario = find_scenario("raising-c")
    [asked], [answered] = (pages(make(scenario, "letter", kind)) for make in (sheet, key))
    assert "Convention" in asked and "Answer:" not in asked
    assert squeeze(f"Answer: {answer_to(calculation_for(scenario, kind)[1])}") in answered


LONG_CHAPTER = {
    "Here are the points.": "Long words and $x^2$. " * 170,
    "It narrows it": "W" * 190,
    "It was {base.margin}.": "$$" + "x + " * 90 + "1$$ and $" + "x + " * 90 + "1$",
}
OPTION = '[[prompt.options]]\nid = "o{}"\ntext = "' + "Wide words " * 18 + '"\n'
LONG_SCENARIO = {
    "Rings": "W" * 120,
    "Which fits better?": "A long question. " * 35,
    "Notes to keep from students.": "A long note. " * 300,
    "A loop": "A very long label " * 3,
    "[reveal]": "".join(map(OPTION.format, range(6))) + "[reveal]",
}


@pytest.mark.parametrize("make", [sheet, key])
@pytest.mark.parametrize(
    "long", [(SAMPLE, LONG_CHAPTER), (SCENARIO, LONG_SCENARIO)], ids=["chapter", "scenario"]
)
def test_the_longest_texts_stay_within_the_margins(make, long):
    document = make(scenario_with(*long), "letter")
    compiled = typesetter.compiler_for(document, "document.typ").compile(format="png", ppi=40)
    for page in compiled if isinstance(compiled, list) else [compiled]:
        rows, columns = np.nonzero(np.asarray(Image.open(io.BytesIO(page)).convert("L")) < 250)
        assert 0.7 * 40 < columns.min() < columns.max() < 7.8 * 40
        assert 0.6 * 40 < rows.min() < rows.max() < 10.7 * 40


HOSTILE = [
    '#read("SECRET")', '#include "SECRET"', '#import "@preview/example:0.1.0": *',
    '#image("SECRET")',
    '"); read("SECRET"); ("', "] #panic() [", "// a /* b", "= One @two <three>", "#eval(\"1 + 1\")",
    '<image href="SECRET"/>', "\\u{41} ~ -- \\input{SECRET}",
]  # fmt: skip


@pytest.mark.parametrize("make", [sheet, key])
def test_a_teachers_text_stays_text_and_reads_no_file(make, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "secret").write_text("swordfish")
    texts = [text.replace("SECRET", "secret") for text in HOSTILE]
    joined = " ".join(texts)
    marked_up = rf'{joined} `{joined}` $\text{{\#read("secret")}} \#read("secret")$ ![a](./secret)'
    changes = {
        '"How many': json.dumps(marked_up + " How many")[:-1],
        '"A sample chapter"': json.dumps(" ".join(texts[:3])),
    }
    text = "".join(pages(make(scenario_with(SAMPLE, changes))))
    assert text.count(squeeze(joined)) == 2 and "![a](./secret)" in text
    plain = scenario_with(SCENARIO, {'"Which fits better?"': json.dumps(joined + " $_$ **a**")})
    assert squeeze(joined + " $_$ **a**") in (other := "".join(pages(make(plain))))
    assert "swordfish" not in text + other


def test_no_template_evaluates_text_or_names_a_package():
    for template in typesetter.TEMPLATES.glob("*.typ"):
        source = template.read_text("utf-8")
        assert not [word for word in ("eval(", "read(", "include", '"@') if word in source]


def test_links_lists_and_code_are_printed_and_steps_are_bookmarked():
    text = "See [the guide](https://lab.test/a).\n\n3. *One*\n4. `C=1`\n\n```\nif a:\n    b\n```"
    document = sheet(scenario_with(SAMPLE, {'"Here are the points."': json.dumps(text)}))
    assert "theguide(https://lab.test/a).3.One4.C=1ifa:b" in pages(document)[0]
    reader = PdfReader(io.BytesIO(typeset(document).data))
    assert {one.get_object()["/A"]["/URI"] for one in reader.pages[0]["/Annots"]} == {
        "https://lab.test/a"
    }
    assert [squeeze(one.title)[0] for one in reader.outline[1]] == ["1", "2"]
