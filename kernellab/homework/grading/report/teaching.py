"""The step of the course that teaches each question, and each slip, again."""

from typing import NamedTuple

from kernellab.course.offers import OFFERS
from kernellab.homework.grading.records import Asked
from kernellab.homework.problems import KINDS

# A kind or an exercise that has no row here leads to the start of its chapter.
PROBLEM_STEPS = {
    "linear-decision": "widest-margin/score",
    "boundary-distance": "widest-margin/distance",
    "margin": "widest-margin/scale",
    "slack": "slack/slack",
    "primal-cost": "slack/price",
    "feature-vector": "the-lift/map",
    "product-count": "the-lift/cost",
    "weights": "the-dual/w",
    "intercept": "the-dual/slackness",
    "dual-objective": "the-dual/hill",
    "kkt-case": "the-dual/kkt",
    "smo-step": "smo/formula",
    "kernel-value": "the-trick/degree",
    "kernel-matrix": "the-trick/matrix",
    "feature-dimension": "the-trick/counts",
    "feature-distance": "many-machines/distances",
    "decision": "the-trick/swap",
    "quadratic-form": "what-is-a-kernel/total",
    "psd": "what-is-a-kernel/eigenvalues",
    "rbf-value": "infinite-features/bump",
    "rbf-decision": "infinite-features/bump",
    "duality-gap": "smo/gap",
    "spectrum-value": "beyond-the-plane/strings",
    "standardise": "model-selection/standardise",
    "cross-validation": "model-selection/cross-validation",
    "grid-size": "model-selection/grid",
    "precision-recall": "roc-curves/precision-recall",
    "auc": "roc-curves/auc",
    "votes": "many-classes/votes",
    "pair-count": "many-classes/count",
    "perceptron-pass": "many-machines/perceptron",
    "ridge": "regression/ridge",
    "tube-loss": "regression/tube",
    "tube-case": "regression/support",
    "gp-mean": "gaussian-processes/twins",
    "gp-variance": "gaussian-processes/variance",
    "centred-kernel": "unsupervised/centring",
    "nu-bounds": "unsupervised/bounds",
}
EXERCISE_STEPS = {
    "smo-step": "smo/formula",
    "feature-map": "the-trick/degree",
    "decision-function": "the-trick/swap",
    "rbf-kernel": "infinite-features/bump",
    "cross-validation": "model-selection/cross-validation",
    "roc-curve": "roc-curves/roc",
    "perceptron": "many-machines/perceptron",
    "ridge": "regression/ridge",
    "gp-posterior": "gaussian-processes/variance",
    "kernel-pca": "unsupervised/kernel-pca",
}
# The slips that another step teaches, by the kind of problem or the exercise, and the slip's id.
SLIP_STEPS = {
    ("smo-step", "not-clipped"): "smo/clip",
    **{
        ("smo-step", slip): "smo/clip"
        for slip in ("no clip", "each clipped", "only i", "only j", "no ceiling", "no floor")
    },
    **{("smo-step", slip): "smo/alone" for slip in ("no y in move", "i alone", "j alone")},
    ("standardise", "scaled-with-test-point"): "model-selection/leakage",
    ("cross-validation", "leak"): "model-selection/leakage",
    ("cross-validation", "own scale"): "model-selection/leakage",
    ("pair-count", "one-for-each-class"): "many-classes/svc",
    ("primal-cost", "no-half"): "widest-margin/primal",
    ("feature-vector", "root-two"): "the-trick/long",
    ("kernel-matrix", "no-constant"): "the-trick/degree",
    ("kernel-matrix", "no-power"): "the-trick/degree",
}


class Step(NamedTuple):
    scenario: str
    id: str = ""  # empty for a scenario of one question, or for the start of a chapter


def step_for_problem(kind: str, slip: str = "") -> Step:
    usual = PROBLEM_STEPS.get(kind, KINDS[kind].chapter)
    return Step(*SLIP_STEPS.get((kind, slip), usual).split("/"))


def step_for_exercise(name: str, slip: str = "") -> Step:
    usual = EXERCISE_STEPS.get(name, OFFERS[name].chapter)
    return Step(*SLIP_STEPS.get((name, slip), usual).split("/"))


def step_for(asked: Asked, slip: str) -> Step:
    """Return the step to go back to. A prediction is taught by the step that asks it."""
    if asked.calculation:
        return step_for_problem(asked.calculation, slip)
    if asked.exercise:
        return step_for_exercise(asked.exercise, slip)
    return Step(*asked.name.split("/", 1))
