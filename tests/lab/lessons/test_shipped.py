"""The scenarios that come with the lab: true, complete, and short enough for a projector."""

import pytest

from kernellab.desktop.scenario_files import SHIPPED, find_scenario, load_folder
from kernellab.lab.jobs import finish
from kernellab.lab.lessons.check import check
from kernellab.lab.lessons.experiment import run
from kernellab.lab.lessons.texts import FIGURE
from kernellab.lab.lifting import choose_lift
from kernellab.lab.session import Session
from kernellab.lab.settings import SETTINGS, applies, complete
from kernellab.lab.snapshot import update

SCENARIOS = load_folder()
each_scenario = pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.id)
RIGHT_OPTIONS = {
    "fewest-support-vectors": "poly",
    "line-or-loop": "only-rbf",
    "xor-lift": "product",
    "raising-c": "overfits",
    "degree-and-cost": "features",
    "label-noise": "more",
    "gamma-islands": "islands",
    "delete-a-point": "support",
    "not-a-kernel": "not-sigmoid",
    "penguin-units": "better",
}


def replies(question):
    own = [reply for key, reply in vars(question).items() if key.startswith("reply_")]
    return own + [question.options[name].reply for name in question.choices]


def test_there_are_twelve_each_in_a_file_named_for_it():
    ids = [scenario.id for scenario in SCENARIOS]
    assert set(ids) == {*RIGHT_OPTIONS, "rbf-never-lifts", "hard-margin"}
    assert set(ids) == {path.stem for path in SHIPPED.glob("*.toml")}
    assert ids[0] == "fewest-support-vectors"


def test_the_lesson_takes_twenty_minutes():
    assert sum(scenario.minutes for scenario in SCENARIOS if scenario.in_lesson) == 20


@each_scenario
def test_every_claim_holds_on_its_own_seed_and_nearly_all_of_fifty_others(scenario):
    reports = finish(check(scenario))
    assert scenario.claims and len(reports) == len(scenario.claims) + 1
    assert [r for r in reports if not r.on_own_seed or r.on_others < 47] == []


@pytest.mark.parametrize(("name", "right"), RIGHT_OPTIONS.items())
def test_the_model_picks_the_option_taught_and_each_other_has_its_own_reply(name, right):
    experiment = finish(run(find_scenario(name)))
    [question] = experiment.scenario.questions
    assert question.right(experiment) == [right]
    assert all(option.when for option in question.options.values())
    wrong = [question.judge(experiment, other, []) for other in question.options if other != right]
    assert all(verdict.correct is False and verdict.reply for verdict in wrong)
    assert len({verdict.reply for verdict in wrong}) == len(wrong)


def test_the_right_option_moves_about():
    places = [
        [*scenario.questions[0].choices].index(RIGHT_OPTIONS[scenario.id])
        for scenario in SCENARIOS
        if scenario.id in RIGHT_OPTIONS
    ]
    assert max(map(places.count, places)) <= len(places) / 2


@each_scenario
def test_the_text_is_complete_and_fits(scenario):
    experiment, [question] = finish(run(scenario)), scenario.questions
    assert scenario.goal and scenario.notes and scenario.steps and FIGURE.search(scenario.reveal)
    assert all(reply for key, reply in vars(question).items() if key.startswith("reply_"))
    limits = [
        (130, [question.text, *replies(question)]),
        (45, question.choices.values()),
        (200, [scenario.reveal]),
        (170, [step.text for step in scenario.steps]),
        (16, [case.label for case in scenario.cases.values()]),
    ]
    for limit, texts in limits:
        for text in texts:
            assert all(experiment.write(*figure) != "none" for figure in FIGURE.findall(text))
            filled = experiment.fill(text)
            assert len(filled) <= limit and "{" not in filled, filled


@each_scenario
def test_every_step_can_be_drawn_and_points_at_a_control_that_is_there(scenario, ask):
    answer = next(iter(scenario.questions[0].choices), 0)
    seed = scenario.settings["seed"]
    message = {"source": scenario.source, "seed": seed, "answer": answer, "sketch": []}
    result = ask("reveal", **message)["result"]
    assert result["failed_claims"] == []
    for step, written in zip(result["steps"], scenario.steps, strict=True):
        settings, spotlight = complete(scenario.settings | step["set"]), step["spotlight"]
        refused = (scenario.id, written.case) == ("hard-margin", "inside")
        assert ("problem" if refused else "lift") in finish(update(Session(), settings))
        assert spotlight and spotlight not in scenario.hide + scenario.lock
        assert spotlight not in SETTINGS or applies(SETTINGS[spotlight], settings)


def test_xor_opens_on_the_axis_that_parts_the_clusters():
    runs = finish(run(find_scenario("xor-lift"))).runs
    view, y = choose_lift(runs["base"]), runs["base"].points.y
    assert view.axes[2] == "√2 x₁x₂"
    height = view.points[:, 2]
    assert height[y > 0].min() - height[y < 0].max() > 0.15 * (height.max() - height.min())
    assert [choose_lift(runs[case]).keys[2] for case in ("input", "radius", "product")] == [
        "x2",
        "sum",
        "x1x2",
    ]
