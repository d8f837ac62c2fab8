"""Problems on using an SVM: model selection, precision and recall, and many classes.

Their numbers come from no model, so they have nothing to show in the lab.
"""

import math
from fractions import Fraction
from itertools import combinations

from kernellab.homework.problems.base import Answer, Dice, Problem, assume
from kernellab.homework.problems.writing import and_list, plus, squares, tex, total

# Each has the sum 0, and a whole number as its root mean square.
DIFFERENCES = ((-7, -1, 1, 7), (-3, -1, 0, 1, 3), (-1, -1, -1, -1, 4), (-3, -2, 0, 1, 1, 3))
CLASS_NAMES = "ABCD"


def standardise(dice: Dice) -> Problem:
    stretch, mean = dice.pick(-2, -1, 1, 2), dice.between(15, 40)
    differences = dice.shuffled([stretch * one for one in dice.pick(*DIFFERENCES)])
    values, n = [mean + one for one in differences], len(differences)
    variance = sum(one**2 for one in differences) // n
    deviation = math.isqrt(variance)
    x = mean + dice.between(-3 * deviation, 3 * deviation)
    assume(x not in values)
    joint_mean = (sum(values) + x) / (n + 1)
    joint_variance = sum((one - joint_mean) ** 2 for one in (*values, x)) / (n + 1)
    answer = Fraction(x - mean, deviation)
    return Problem(
        f"In the training set, an input has the values {and_list(values)}. "
        f"At a test point it has the value ${x}$. What is this test value after standardisation?",
        r"As in scikit-learn, the standard deviation $\sigma$ divides by $n$, not by $n - 1$.",
        "The mean and the standard deviation come from the training set alone."
        rf"$$\mu = \frac{{{total(values)}}}{{{n}}} = {mean}$$"
        rf"$$\sigma^2 = \frac{{{squares(differences)}}}{{{n}}} = {variance}$$"
        rf"So $\sigma = {deviation}$, and"
        rf"$$\frac{{x - \mu}}{{\sigma}} = \frac{{{x}{plus(-mean)}}}{{{deviation}}} = "
        f"{tex(answer)}$$",
        answer,
        slips={
            "divided-by-variance": Fraction(x - mean, variance),
            "sample-deviation": (x - mean) / math.sqrt(variance * n / (n - 1)),
            "scaled-with-test-point": (x - joint_mean) / math.sqrt(joint_variance),
        },
    )


def cross_validation(dice: Dice) -> Problem:
    folds = dice.between(4, 5)
    table = {C: [5 * dice.between(13, 20) for _ in range(folds)] for C in (0.1, 1, 10)}
    means = {C: Fraction(sum(row), folds) for C, row in table.items()}
    best, luckiest = max(means, key=means.__getitem__), max(table, key=lambda C: max(table[C]))
    highest = max(table[luckiest])
    assume(len({*means.values()}) == len(means) and max(table[best]) != highest)
    rows = "".join(f"- $C = {C}$: {and_list(row)}\n" for C, row in table.items())
    return Problem(
        "Cross-validation gives these accuracies on the validation folds, in per cent."
        f"\n\n{rows}\nWhat is the cross-validation accuracy of the best $C$, in per cent?",
        "The folds have equal sizes. Give the number without a per cent sign.",
        "Take the mean over the folds for each $C$."
        + "".join(
            rf"$$\frac{{{total(row)}}}{{{folds}}} = {float(means[C]):g}$$"
            for C, row in table.items()
        )
        + f"The highest mean is that of $C = {best}$. It is an optimistic estimate for new points.",
        means[best],
        slips={
            "best-single-fold": highest,
            "chose-by-one-fold": means[luckiest],
            "best-in-each-fold": Fraction(sum(map(max, *table.values())), folds),
        },
    )


def grid_size(dice: Dice) -> Problem:
    costs, gammas, folds = dice.between(3, 9), dice.between(3, 9), dice.pick(3, 5, 10)
    fits = costs * gammas * folds
    return Problem(
        rf"A grid search tries {costs} values of $C$ and {gammas} values of $\gamma$, with "
        f"{folds}-fold cross-validation. The chosen model is then trained on all the folds. "
        "How many SVMs are trained altogether?",
        "There are two classes, so each model is one SVM.",
        rf"The grid has ${costs} \times {gammas} = {costs * gammas}$ cells. Each needs one SVM "
        f"for each fold, and the final model is one more."
        rf"$${costs * gammas} \times {folds} + 1 = {fits + 1}$$",
        fits + 1,
        slips={
            "no-final-model": fits,
            "no-folds": costs * gammas + 1,
            "added-the-lists": (costs + gammas) * folds + 1,
        },
    )


def precision_recall(dice: Dice) -> Problem:
    tp, fn, fp = dice.between(4, 30), dice.between(2, 20), dice.between(2, 30)
    tn = dice.pick(100, 200, 500) - tp - fn - fp
    asked, other, errors, other_errors, symbol = dice.pick(
        ("precision", "recall", fp, fn, "FP"), ("recall", "precision", fn, fp, "FN")
    )
    answer = Fraction(tp, tp + errors)
    group = "predicted to be positive" if asked == "precision" else "really positive"
    return Problem(
        "A classifier gives these results.\n\n"
        f"- Of the positive points, it classifies {tp} as positive and {fn} as negative.\n"
        f"- Of the negative points, it classifies {fp} as positive and {tn} as negative.\n\n"
        f"What is its {asked}?",
        "Give a number from 0 to 1.",
        rf"Here $\mathrm{{TP}} = {tp}$, $\mathrm{{FN}} = {fn}$ and $\mathrm{{FP}} = {fp}$. "
        f"The {asked} is the share of true positives among the points that are {group}."
        rf"$$\frac{{\mathrm{{TP}}}}{{\mathrm{{TP}} + \mathrm{{{symbol}}}}} = "
        rf"\frac{{{tp}}}{{{tp} + {errors}}} = {tex(answer)}$$",
        answer,
        slips={
            f"gave-{other}": Fraction(tp, tp + other_errors),
            "gave-accuracy": Fraction(tp + tn, tp + tn + fp + fn),
        },
    )


def auc(dice: Dice) -> Problem:
    count = dice.between(2, 4)
    values = [one / 10 for one in dice.shuffled(range(-20, 21))[: count + dice.between(4, 5)]]
    positives, negatives = values[:count], values[count:]
    wins, pairs = [sum(p > n for n in negatives) for p in positives], count * len(negatives)
    assume(0 not in values and pairs / 2 < sum(wins) < pairs)
    right = sum(p > 0 for p in positives) + sum(n < 0 for n in negatives)
    answer = Fraction(sum(wins), pairs)
    return Problem(
        "A decision function has these values on a validation set.\n\n"
        f"- Positive points: {and_list(positives)}\n- Negative points: {and_list(negatives)}\n\n"
        "What is the area under its ROC curve?",
        "A higher value means that a point is more likely to be positive.",
        "The AUC is the share of the pairs of one positive and one negative point in which the "
        f"positive point has the higher value. The positive points are above {and_list(wins)} "
        "of the negative points, in turn."
        rf"$$\mathrm{{AUC}} = \frac{{{total(wins)}}}{{{count} \times {len(negatives)}}} = "
        f"{tex(answer)}$$",
        answer,
        slips={"wrong-pairs": 1 - answer, "gave-accuracy": Fraction(right, len(values))},
    )


def votes(dice: Dice) -> Problem:
    pairs = list(combinations(CLASS_NAMES, 2))
    values = [dice.pick(-1, 1) * one / 10 for one in dice.shuffled(range(1, 26))[: len(pairs)]]
    chosen = [pair[value > 0] for pair, value in zip(pairs, values, strict=True)]
    counts = {name: chosen.count(name) for name in CLASS_NAMES}
    # With four classes, a class wins alone only with all three of its votes.
    assume(sorted(counts.values()) == [0, 1, 2, 3])
    loser, *_, winner = sorted(counts, key=counts.__getitem__)
    slips: dict[str, Answer] = {
        "reversed-votes": loser,
        "largest-value": chosen[values.index(max(values, key=abs))],
    }
    rows = (f"- {a} against {b}: ${f}$\n" for (a, b), f in zip(pairs, values, strict=True))
    return Problem(
        "A one-vs-one classifier has four classes. At a point $x$, the decision functions of its "
        f"SVMs have these values.\n\n{''.join(rows)}\nWhich class does it predict?",
        "In each pair, the first class has the label $-1$ and the second has the label $+1$.",
        f"Each SVM has one vote, whatever the size of its value. In order, they vote for "
        f"{', '.join(chosen)}. So the votes are "
        + ", ".join(f"{count} for {name}" for name, count in counts.items())
        + f". They add up to ${total(counts.values())} = {len(pairs)}$, and {winner} has the most.",
        winner,
        slips=slips,
        options={name: f"Class {name}" for name in CLASS_NAMES},
    )


def pair_count(dice: Dice) -> Problem:
    classes, size = dice.between(5, 30), 50 * dice.between(1, 8)
    models = math.comb(classes, 2)
    return Problem(
        f"A training set has {classes} classes, with {size} points in each. It is given to "
        "scikit-learn's `SVC`. How many two-class SVMs are trained?",
        "There is no cross-validation.",
        "`SVC` uses one-vs-one, so it trains one SVM for each pair of classes."
        rf"$$\frac{{{classes} \times {classes - 1}}}{{2}} = {models}$$"
        rf"Each is trained on only $2 \times {size} = {2 * size}$ points.",
        models,
        slips={"one-for-each-class": classes, "ordered-pairs": 2 * models},
    )
