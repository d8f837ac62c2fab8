"""Marking one answer: a choice, a number or a sketch."""

import math
import random

import numpy as np
import pytest

from kernellab.course.experiment import run
from kernellab.course.measures import MEASURES
from kernellab.course.requests import scenario_reveal
from kernellab.course.scenario import read_scenario
from kernellab.course.strokes import MAX_VERTICES, boundary, overlap, read_sketch
from kernellab.desktop.scenario_files import find_scenario
from kernellab.lab.formats import as_written
from kernellab.lab.jobs import finish


def arc(radius, turns=1.0):
    angles = np.linspace(0, 2 * np.pi * turns, 40)
    return (radius * np.column_stack([np.cos(angles), np.sin(angles)])).tolist()


def judge(experiment, answer, sketch=()):
    return experiment.scenario.questions[0].judge(experiment, answer, sketch)


@pytest.fixture
def rings(variant):
    """Its boundary is close to a circle of radius 1.5."""
    prompt = {"kind": "sketch", "question": "Where?", "reply_miss": "Between the rings."}
    return finish(run(variant(prompt=prompt)))


def test_figures_come_from_the_seed_that_was_run(variant):
    texts = set()
    for seed in range(5):
        experiment = finish(run(variant(), seed))
        count = len(experiment.runs["base"].model.support_)
        text = experiment.fill("{base.support_vectors} of {base.n}, seed {base.seed}, {as is}")
        assert text == f"{count} of 40, seed {seed}, {{as is}}"
        texts.add(count)
    assert len(texts) > 1


def test_a_choice_with_no_claims_is_a_poll(variant):
    options = [{"id": "a", "text": "Yes"}, {"id": "b", "text": "No"}]
    experiment = finish(run(variant(prompt={"question": "Like it?", "options": options})))
    assert judge(experiment, "a") == (None, "Yes", "", "")


@pytest.mark.parametrize(
    ("answer", "correct", "reply"),
    [(38, True, ""), (42.0, True, ""), (37.9, False, "More: 40."), (43, False, "Fewer.")],
)
def test_a_number_is_right_within_its_tolerance(variant, answer, correct, reply):
    prompt = {"kind": "number", "question": "How many?", "readout": "points", "tolerance": 2}
    prompt |= {"reply_low": "More: {base.points}.", "reply_high": "Fewer."}
    experiment = finish(run(variant(prompt=prompt)))
    verdict = judge(experiment, answer)
    assert (verdict.correct, verdict.expected) == (correct, "40")
    assert experiment.fill(verdict.reply) == reply


@pytest.mark.parametrize("answer", ["Forty, I think.", None])
def test_a_model_answer_has_its_values_filled_in(variant, answer):
    prompt = {"kind": "open", "question": "How many?", "model_answer": "There are {base.points}."}
    revealed = finish(scenario_reveal(variant(prompt=prompt).source, 0, [], answer))
    assert revealed["verdict"]["reply"].endswith("There are 40.")


def test_a_share_is_answered_as_a_percentage(variant):
    prompt = {"kind": "number", "question": "How many right?", "readout": "train_accuracy"}
    experiment = finish(run(variant(prompt=prompt)))
    assert judge(experiment, 100) == (True, "100%", "100%", "")
    assert judge(experiment, 1).correct is False


def with_truth(experiment, monkeypatch, truth):
    monkeypatch.setattr(experiment, "value", lambda *_: truth)
    return experiment


@pytest.mark.parametrize(("answer", "correct"), [(89.3, True), (89.333, True), (89.4, False)])
def test_the_figure_as_shown_is_right_with_no_tolerance(variant, monkeypatch, answer, correct):
    prompt = {"kind": "number", "question": "How many right?", "readout": "test_accuracy"}
    experiment = with_truth(finish(run(variant(prompt=prompt))), monkeypatch, 134 / 150)
    assert judge(experiment, answer)[::2] == (correct, "89.3%")


@pytest.mark.parametrize(
    ("readout", "draw"),
    [
        ("train_accuracy", lambda rng: rng.randrange(2001) / 2000),
        ("support_vectors", lambda rng: rng.randrange(10 ** rng.randrange(1, 9))),
        ("lowest_eigenvalue", lambda rng: rng.gauss(0, 1) * 10 ** rng.uniform(-9, 12)),
        ("gap", lambda rng: 10 ** rng.uniform(-15, 0)),
    ],
)
def test_no_answer_is_wrong_while_it_reads_as_the_right_one(variant, monkeypatch, readout, draw):
    prompt = {"kind": "number", "question": "?", "readout": readout}
    rng, experiment = random.Random(0), finish(run(variant(prompt=prompt)))
    for truth in (draw(rng) for _ in range(300)):
        with_truth(experiment, monkeypatch, truth)
        shown = as_written(MEASURES[readout].write(truth))
        assert judge(experiment, shown).correct is True
        for answer in (shown * (1 + rng.gauss(0, 10.0**-digits)) for digits in range(1, 13)):
            verdict = judge(experiment, answer)
            assert verdict.correct or verdict.given != verdict.expected


def test_nor_is_an_option_that_reads_as_the_right_one(source):
    twins = read_scenario(source.replace('text = "Linear"', 'text = "RBF"').encode())
    assert judge(finish(run(twins)), "line").correct is True


def test_infinitely_many_is_an_answer(variant):
    verdict = judge(finish(run(find_scenario("rbf-never-lifts"))), "inf")
    assert verdict[:3] == (False, "infinity", "0") and "even in part" in verdict.reply
    prompt = {"kind": "number", "question": "How many?", "readout": "feature_dimension"}
    experiment = finish(run(variant(prompt=prompt)))
    assert [judge(experiment, answer).correct for answer in ("inf", 1e200)] == [True, False]


@pytest.mark.parametrize("answer", ["0", None, True, math.nan, math.inf, [0]])
def test_a_number_must_be_a_number(answer):
    with pytest.raises(ValueError, match="must be a number"):
        judge(finish(run(find_scenario("rbf-never-lifts"))), answer)


@pytest.mark.parametrize(
    "sketch",
    [[arc(1.5)], [arc(1.6)[::-1]], [arc(1.5)[:20], arc(1.5)[20:]], [arc(1.5)[::3]]],
    ids=["circle", "a little wide", "two strokes", "few vertices"],
)
def test_a_sketch_near_the_boundary_is_right(rings, sketch):
    assert judge(rings, None, sketch)[::3] == (True, "")


@pytest.mark.parametrize(
    "sketch",
    [
        [],
        [[[1.5, 0]]],
        [arc(0.7)],
        [arc(1.5, turns=0.5)],
        [[[50, 50], [1e308, -1e308]]],
        [[[-3, y], [3, y]] for y in np.linspace(-3, 3, 40).tolist()],
    ],
    ids=["nothing", "a dot", "too small", "half", "off the page", "scribbled all over"],
)
def test_other_sketches_miss(rings, sketch):
    assert judge(rings, None, sketch)[::3] == (False, "Between the rings.")


def test_half_a_loop_scores_about_half(rings):
    assert 0.5 <= overlap(read_sketch([arc(1.5, turns=0.5)]), rings.runs["base"]) <= 0.62


def test_a_sketch_is_in_the_units_of_the_picture(variant):
    settings = {"dataset": "penguins", "kernel": "linear"}
    prompt = {"kind": "sketch", "question": "Where?"}
    experiment = finish(run(variant(settings=settings, prompt=prompt)))
    assert judge(experiment, None, [[[41, 2600], [48, 4900]]]).correct is True
    assert judge(experiment, None, [[[30, 3700], [60, 3700]]]).correct is False


@pytest.mark.parametrize("seed", range(10))
def test_the_stray_point_tells_the_right_idea_from_the_obvious_one(seed):
    experiment = finish(run(find_scenario("hard-margin"), seed))
    down_the_middle, past_the_stray = [[-4, 2], [4, -2]], [[-4, 1.55], [4, -2.45]]
    assert judge(experiment, None, [down_the_middle]).correct is False
    assert judge(experiment, None, [past_the_stray]).correct is True


def test_a_sketch_near_a_hard_margin_must_still_part_the_classes():
    short_of_the_stray = [[-4, 1.73], [4, -2.27]]
    verdict = judge(finish(run(find_scenario("hard-margin"))), None, [short_of_the_stray])
    assert verdict.correct is False and verdict.given.endswith("a point on the wrong side")


@pytest.mark.parametrize("seed", range(3))
def test_a_short_sketch_is_judged_by_where_it_is_heading(seed):
    experiment = finish(run(find_scenario("hard-margin"), seed))
    base = experiment.runs["base"]
    left, right, bottom, top = base.points.box
    real = boundary(base) * [right - left, top - bottom] + [left, bottom]
    ends = real[[real[:, 0].argmin(), real[:, 0].argmax()]]

    def along(*shares):
        return ends[0] + np.array(shares)[:, None] * (ends[1] - ends[0])

    for stroke in along(0, 0.68), along(0.16, 0.84), along(0.32, 1):
        assert judge(experiment, None, [stroke.tolist()]).correct is True
    veering = along(0.28, 0.46, 1)
    veering[0, 1] -= 0.2
    verdict = judge(experiment, None, [veering.tolist()])
    assert verdict.correct is False and verdict.given.endswith("on the wrong side")


@pytest.mark.parametrize(
    "sketch",
    [7, ["ab"], [[1, 2]], [[[1, 2, 3]]], [[[1, None]]], [[[0, 0]] * (MAX_VERTICES + 1)]],
    ids=["number", "text", "flat", "3-D", "null", "too long"],
)
def test_a_malformed_sketch_is_refused(sketch):
    with pytest.raises(ValueError, match="list of strokes"):
        read_sketch(sketch)
