"""The fields that format 3 adds to a chapter."""

import tomllib
from pathlib import Path

import pytest
import tomli_w

from kernellab.core.safeguards.errors import InputError
from kernellab.course.check import check_maths
from kernellab.course.html import as_html
from kernellab.course.scenario import read_scenario
from kernellab.course.step_rendering import render_step
from kernellab.lab.jobs import finish

SAMPLE = (Path(__file__).parents[1] / "fixtures/v3/scenario.toml").read_text(encoding="utf-8")
TERM = {"term": "margin", "definition": "A gap.", "step": "delete"}


def changed(first_step=(), **fields):
    document = tomllib.loads(SAMPLE) | fields
    document["steps"][0] |= first_step
    return read_scenario(tomli_w.dumps(document).encode())


def test_the_sample_has_every_part():
    chapter = changed()
    end, step = chapter.end, chapter.chapter[1]
    assert (chapter.part, end.problems) == ("The kernel trick", ("margin",))
    assert end.results[0].formula == r"2 / \lVert w \rVert"
    assert (end.terms[0].step, end.terms[0].sklearn) == ("delete", "`support_vectors_`")
    assert step.optional and step.caption and step.notes and end.reading and end.references


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"terms": [TERM | {"step": "nowhere"}]}, r"terms\[1\].step"),
        ({"terms": [TERM, TERM]}, "declared twice"),
        ({"terms": [TERM | {"forms": [3]}]}, r"terms\[1\].forms\[1\]"),
        ({"terms": [TERM | {"symbol": "x^1^2"}]}, r"terms\[1\].symbol"),
        ({"results": [{"title": "T", "text": "{base.margin}"}]}, r"results\[1\].text"),
        ({"results": [{"title": "T", "text": "$x^1^2$"}]}, r"results\[1\].text"),
        ({"reading": "See [the line](line)."}, "no figure is shown"),
        ({"first_step": {"caption": "{nothing.margin}"}}, r"steps\[1\].caption"),
    ],
)
def test_a_fault_names_its_field(fields, message):
    with pytest.raises(InputError, match=message):
        check_maths(changed(**fields))


def test_braces_in_code_stay_text():
    text = "`f'{model.C} {base.n}'` and {base.n}\n\n```\nprint(f'{grid.best_score_}')\n```"
    rendered = finish(render_step(changed({"text": text}), 0, "score", False, None, []))
    html = as_html(rendered["text"], lambda tex, is_displayed: tex)
    assert "{model.C} {base.n}" in html and "and 16" in html and "{grid.best_score_}" in html
