"""The scenarios that come with the lab: true, complete, and short enough for a projector."""

import re

import numpy as np
import pytest
from sklearn.svm import SVC

from kernellab.course.check import check
from kernellab.course.experiment import run
from kernellab.course.texts import PLACEHOLDER
from kernellab.desktop.scenario_files import SHIPPED, find_scenario
from kernellab.lab.jobs import finish
from kernellab.lab.picture.lifting import choose_lift
from kernellab.lab.picture.snapshot import update
from kernellab.lab.session import Session, train
from kernellab.lab.settings import SETTINGS, applies, complete
from tests.lab.support import CHAPTERS, SCENARIOS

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
# Answers are stored under these, in teaching order. A new one asks every student again.
IDENTITIES = {
    "fewest-support-vectors": "ac13104b62b3",
    "line-or-loop": "4809b08d9dd5",
    "xor-lift": "544459ec8203",
    "raising-c": "9f7a8a9276e5",
    "degree-and-cost": "5b3409c952a9",
    "label-noise": "3465f9a1c871",
    "rbf-never-lifts": "2940964d2576",
    "gamma-islands": "2b1b954d0e51",
    "delete-a-point": "d33be83edce3",
    "not-a-kernel": "7c0afd6902f0",
    "hard-margin": "e954660a9eb4",
    "penguin-units": "2716abc88e5d",
}
# Words that would give a scenario's answer away if they came before it.
GIVEAWAYS = {
    "line-or-loop": r"loop",
    "xor-lift": r"x₁x₂",
    "raising-c": r"overfit|test accuracy",
    "degree-and-cost": r"feature dimension|kernel matrix",
    "label-noise": r"flip|wrong side",
    "rbf-never-lifts": r"needs none|no coordinates|never (lifts|written)",
    "gamma-islands": r"island|pieces",
    "delete-a-point": r"α = 0|inside the margin|them alone|hold the line|drops only|sum of .* supp",
    "not-a-kernel": r"sigmoid|negative eigenvalue",
    "hard-margin": r"stray|hard margin",
    "penguin-units": r"standardis|rescal",
}


def replies(question):
    own = [reply for key, reply in vars(question).items() if key.startswith("reply_")]
    return own + [question.options[name].reply for name in question.choices]


def trained(name, **changes):
    return finish(train(find_scenario(name).settings | changes))


def test_there_are_twelve_each_in_a_file_named_for_it():
    ids = [scenario.id for scenario in SCENARIOS]
    assert set(ids) == {*RIGHT_OPTIONS, "rbf-never-lifts", "hard-margin"}
    assert {*ids, *(one.id for one in CHAPTERS)} == {path.stem for path in SHIPPED.glob("*.toml")}
    assert ids[0] == "fewest-support-vectors"


def test_each_still_asks_the_question_that_stored_answers_were_given_to():
    found = [(one.id, one.identity(one.questions[0])) for one in SCENARIOS]
    assert found == [*IDENTITIES.items()]


@pytest.mark.parametrize(("name", "giveaway"), GIVEAWAYS.items())
def test_no_scenario_gives_away_a_later_one(name, giveaway):
    """The lesson keeps the order of all twelve, so this covers it too."""
    for earlier in SCENARIOS[: [*IDENTITIES].index(name)]:
        [question] = earlier.questions
        texts = [earlier.title, earlier.goal, question.text, *question.choices.values()]
        texts += [*replies(question), earlier.reveal, *(step.text for step in earlier.steps)]
        texts += [case.label for case in earlier.cases.values()]
        assert [text for text in texts if re.search(giveaway, text, re.IGNORECASE)] == []


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("fewest-support-vectors", "C = {C:g}, and γ = {gamma:g}"),
        ("raising-c", "C is the penalty for a unit of slack"),
        ("gamma-islands", "exp(−γ‖x − z‖²)"),
        ("hard-margin", "hard margin"),
        ("penguin-units", "γ = {gamma:g}, C = {C:g}"),
    ],
)
def test_a_question_states_the_settings_and_conventions_that_its_answer_rests_on(name, words):
    scenario = find_scenario(name)
    assert words.format(**scenario.settings) in scenario.questions[0].text


def test_the_lesson_takes_twenty_minutes():
    assert sum(scenario.minutes for scenario in SCENARIOS if scenario.in_lesson) == 20


@each_scenario
@pytest.mark.slow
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
    assert (
        scenario.goal and scenario.notes and scenario.steps and PLACEHOLDER.search(scenario.reveal)
    )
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
            assert all(experiment.write(*figure) != "none" for figure in PLACEHOLDER.findall(text))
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


# What the text says of settings that no case runs, with scikit-learn as the second route.


@pytest.mark.slow
def test_rbf_rivals_degree_two_on_the_rings_only_with_both_gamma_and_c_tuned():
    def count(seed, **changes):
        return len(trained("fewest-support-vectors", seed=seed, **changes).model.support_)

    tuned = {"gamma": 0.1, "C": 100}
    points = trained("fewest-support-vectors").points
    assert count(0, **tuned) == len(SVC(**tuned, tol=1e-8).fit(points.X, points.y).support_)
    assert count(0, gamma=0.1) > count(0) > count(0, C=100) > 2 * count(0, **tuned)
    leads = {np.sign(count(seed, kernel="poly") - count(seed, **tuned)) for seed in range(30)}
    assert leads == {-1, 0, 1}


@pytest.mark.slow
def test_raw_penguins_gain_from_a_higher_c_and_catch_up_below_the_range_of_gamma():
    def scores(seed):
        points = trained("penguin-units", seed=seed).points
        scaled = trained("penguin-units", seed=seed, standardize=True)
        models = (SVC(gamma=g, C=C) for g, C in [(0.001, 1), (0.001, 100), (1e-5, 1000)])
        raw = [m.fit(points.X, points.y).score(points.X_test, points.data.y_test) for m in models]
        return [*raw, np.mean(np.sign(scaled.fit.f(scaled.points.X_test)) == points.data.y_test)]

    wide, firmer, tuned, scaled = np.array([scores(seed) for seed in range(20)]).T
    assert SETTINGS["gamma"].low == 0.001
    assert (wide < firmer).all() and (firmer < scaled).all()
    assert tuned.mean() == pytest.approx(scaled.mean(), abs=0.025)


def test_a_constant_taken_from_the_linear_kernel_leaves_no_kernel_but_the_same_line():
    shifted = trained("not-a-kernel", kernel="formula", formula="dot(x,z) - 1")
    X, y = shifted.points.X, shifted.points.y
    linear = SVC(kernel="linear", tol=1e-8).fit(X, y)
    assert not shifted.fit.psd
    assert shifted.fit.values == pytest.approx(linear.decision_function(X), abs=1e-5)
