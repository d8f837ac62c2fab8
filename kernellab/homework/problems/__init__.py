"""Problems for pencil and paper, each made from a seed. docs/homework.md lists them.

A record holds only a kind and a seed, so a kind must go on giving the same numbers. To change
them, add a kind. On some seeds a usual mistake happens to give the right answer. Those seeds still
open and are still graded, but they are not handed out: see `is_fair`.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import combinations, count

from kernellab.core.safeguards.errors import InputError
from kernellab.course.seeds import normal_form, seed_of
from kernellab.homework.problems import (
    counting,
    duals,
    kernels,
    machines,
    margins,
    practice,
    regression,
    unsupervised,
)
from kernellab.homework.problems.base import (
    MIN_ANSWER,
    Answer,
    Dice,
    Kind,
    Problem,
    UnsuitableNumbers,
)

KINDS = {
    "linear-decision": Kind("f(x) from w and b", "widest-margin", margins.linear_decision),
    "boundary-distance": Kind(
        "Distance from the boundary", "widest-margin", margins.boundary_distance
    ),
    "margin": Kind("The margin from w", "widest-margin", margins.margin),
    "slack": Kind("A point’s slack", "slack", margins.slack),
    "primal-cost": Kind("The soft-margin objective", "slack", margins.primal_cost),
    "feature-vector": Kind("Feature vectors", "the-lift", kernels.feature_vector),
    "product-count": Kind("Counting products of inputs", "the-lift", counting.product_count),
    "weights": Kind("w from α", "the-dual", duals.weights),
    "intercept": Kind("w and b from α", "the-dual", duals.intercept),
    "dual-objective": Kind("The dual objective", "the-dual", duals.dual_objective),
    "kkt-case": Kind("A point’s KKT case", "the-dual", duals.kkt_case),
    "kernel-value": Kind("A kernel value", "the-trick", kernels.kernel_value),
    "kernel-matrix": Kind("A small kernel matrix", "the-trick", kernels.kernel_matrix),
    "feature-dimension": Kind("Counting features", "the-trick", counting.feature_dimension),
    "feature-distance": Kind("A distance in feature space", "the-trick", kernels.feature_distance),
    "decision": Kind("f(x) and its class", "the-trick", machines.decision),
    "psd": Kind("Is it a kernel matrix?", "what-is-a-kernel", kernels.psd),
    "quadratic-form": Kind("A quadratic form", "what-is-a-kernel", kernels.quadratic_form),
    "rbf-value": Kind("An RBF value", "infinite-features", kernels.rbf_value),
    "rbf-decision": Kind("f(x) with an RBF kernel", "infinite-features", machines.rbf_decision),
    "standardise": Kind("Standardising a test value", "model-selection", practice.standardise),
    "cross-validation": Kind(
        "Choosing C by cross-validation", "model-selection", practice.cross_validation
    ),
    "grid-size": Kind("The cost of a grid search", "model-selection", practice.grid_size),
    "precision-recall": Kind("Precision and recall", "roc-curves", practice.precision_recall),
    "auc": Kind("AUC from a few values", "roc-curves", practice.auc),
    "votes": Kind("One-vs-one votes", "many-classes", practice.votes),
    "pair-count": Kind("Counting the SVMs for many classes", "many-classes", practice.pair_count),
    "smo-step": Kind("One step of SMO", "smo", duals.smo_step),
    "duality-gap": Kind("The duality gap", "smo", duals.duality_gap),
    "perceptron-pass": Kind(
        "One pass of the perceptron", "many-machines", machines.perceptron_pass
    ),
    "ridge": Kind("Kernel ridge regression on two points", "regression", regression.ridge),
    "tube-loss": Kind("The ε-insensitive loss", "regression", regression.tube_loss),
    "tube-case": Kind("A point’s coefficient in SVR", "regression", regression.tube_case),
    "gp-mean": Kind("A posterior mean", "gaussian-processes", regression.gp_mean),
    "gp-variance": Kind("A posterior variance", "gaussian-processes", regression.gp_variance),
    "centred-kernel": Kind("Centring a kernel matrix", "unsupervised", unsupervised.centred_kernel),
    "nu-bounds": Kind("The bounds from ν", "unsupervised", unsupervised.nu_bounds),
    "spectrum-value": Kind("The spectrum kernel", "beyond-the-plane", kernels.spectrum_value),
}
PREFIX = "problem-"  # before its kind, where a problem is part of a lesson
MIN_SEPARATION = 0.03  # between two answers, so that no rounding turns one into the other


def require_kind(name: str) -> Kind:
    """Return the kind with this name, or raise an `InputError` that lists the kinds."""
    if name not in KINDS:
        raise InputError(f"There is no problem “{name[:40]}”. Choose from {', '.join(KINDS)}.")
    return KINDS[name]


def make_problem(name: str, seed: int) -> Problem:
    """Return the problem of this kind that the seed gives, in this release and in every other."""
    kind, dice = require_kind(name), Dice(f"{name} {seed}")
    while True:
        with suppress(UnsuitableNumbers):
            problem = kind.make(dice)
            if problem.options or abs(float(problem.answer)) >= MIN_ANSWER:
                return problem


def are_distinct(first: Answer, second: Answer) -> bool:
    """Return whether two answers can be told apart, however a student rounds them."""
    if isinstance(first, str) or isinstance(second, str):
        return first != second
    return abs(float(first - second)) > MIN_SEPARATION


def is_fair(problem: Problem) -> bool:
    """Return whether no slip earns the mark, and each slip can be told from the others."""
    answers = problem.answer, *problem.slips.values()
    return all(are_distinct(*pair) for pair in combinations(answers, 2))


def first_fair_seed(name: str, seeds: Iterable[int]) -> int:
    """Return the first of an endless series of seeds that gives a fair problem of this kind."""
    return next(seed for seed in seeds if is_fair(make_problem(name, seed)))


def seeds_from(*key: object) -> Iterator[int]:
    """Return an endless series of seeds, which is the same for the same key."""
    yield seed_of(*key)
    yield from (seed_of(*key, retry) for retry in count(1))


def _personal_seeds(name: str, homework: str, student: str) -> Iterator[int]:
    return seeds_from(homework.strip(), normal_form(student), "problem", name)


def personal_seed(name: str, homework: str, student: str) -> int:
    """Return the seed of the problem that this student is set in this homework."""
    return first_fair_seed(name, _personal_seeds(name, homework, student))


def original_seed(name: str, homework: str, student: str) -> int:
    """Return the first of this student's seeds, fair or not, which is the one that 22570c0 set."""
    return next(_personal_seeds(name, homework, student))


def is_personal_seed(name: str, homework: str, student: str, seed: int) -> bool:
    """Return whether any release may have set this seed for this student.

    An earlier release knew fewer slips, and so may have stopped earlier in the student's series.
    """
    seeds = _personal_seeds(name, homework, student)
    return seed == next(one for one in seeds if one == seed or is_fair(make_problem(name, one)))
