"""The calculation that goes with a scenario or a chapter on paper."""

from kernellab.course.scenario import Scenario
from kernellab.homework.problems import KINDS, first_fair_seed, make_problem, seeds_from
from kernellab.homework.problems.base import Problem
from kernellab.homework.problems.notation import in_notation

# None shows a feature map or counts features, which would give a scenario's answer away.
BY_SETTING = {
    "perceptron": "perceptron-pass",
    "ridge": "ridge",
    "svr": "tube-loss",
    "gp": "gp-variance",
    "pca": "centred-kernel",
    "one-class": "nu-bounds",
    "linear": "margin",
    "rbf": "rbf-value",
}


def _usual_kind(scenario: Scenario) -> str:
    if taught := [name for name, kind in KINDS.items() if kind.chapter == scenario.id]:
        return taught[0]
    if scenario.end.problems:
        return scenario.end.problems[0]
    settings = scenario.settings
    if any("C" in case.changes for case in scenario.cases.values()):
        return "slack"
    return BY_SETTING.get(settings["learner"]) or BY_SETTING.get(settings["kernel"], "kernel-value")


def calculation_for(scenario: Scenario, kind: str | None = None) -> tuple[str, Problem]:
    """Return the title and the problem for a scenario's handout. Its key gets the same one."""
    kind = kind or _usual_kind(scenario)
    problem = make_problem(kind, first_fair_seed(kind, seeds_from("worksheet", scenario.id)))
    return scenario.notation.words(KINDS[kind].title), in_notation(problem, scenario.notation)
