"""k-fold cross-validation, with standardisation inside each round."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from kernellab.homework.exercises.checking import Case, Exercise, Values
from kernellab.homework.exercises.comparing import Answers, Slips, cloud

TASK = r"""
Return the accuracy of each of the $k$ rounds of cross-validation. Point i is in fold `i % k`.

In each round, standardise all the points with the mean and the standard deviation of that round's
training points. Then call `classify` to predict the labels of the validation fold."""

STARTER = '''import numpy as np


def cross_validate(X, y, k, classify):
    """X is (n, p), and y has n labels. Return k accuracies, each from 0 to 1.

    classify(X_train, y_train, X_new) trains a model, and returns its labels for X_new.
    """
    accuracies = np.zeros(k)
    # In round j, fold j is the validation set.
    return accuracies
'''

HINTS = (
    "held = np.arange(len(y)) % k == j marks the validation points. ~held marks the others.",
    "X[~held].mean(axis=0) and X[~held].std(axis=0) give one number for each input.",
    "np.mean(predicted == y[held]) is the share of the predictions that are right.",
)

SLIPS = {
    "trains on all": "It looks as if the model is also trained on the validation fold.",
    "swapped": "It looks as if the model is trained on one fold, and validated on the others.",
    "training accuracy": "This is the accuracy on the training points. Use the validation fold.",
    "blocks": "It looks as if each fold is a block of rows. Here point i is in fold i % k.",
    "mean": "This is the mean of the accuracies. Return one accuracy for each round.",
    "counts": "These are the numbers of right predictions. Divide each by the size of its fold.",
    "errors": "These are the shares of wrong predictions. Return the shares of right ones.",
    "not scaled": "It looks as if the points are not standardised.",
    "leak": "It looks as if the mean and the standard deviation come from all the points. That is "
    "data leakage: use only this round's training points.",
    "own scale": "It looks as if the validation fold is standardised with its own mean and "
    "standard deviation. Use those of the training points.",
    "variance": "It looks as if the inputs are divided by the variance. Use its square root.",
}


@dataclass(frozen=True)
class NearestNeighbours:
    """The classifier that the checks hand over: the three nearest points vote."""

    def __call__(self, X_train: Any, y_train: Any, X_new: Any) -> Values:
        differences = np.asarray(X_new)[:, None] - np.asarray(X_train)
        nearest = (differences**2).sum(axis=2).argsort(axis=1)[:, :3]
        return np.sign(np.asarray(y_train)[nearest].sum(axis=1))

    def __repr__(self) -> str:
        return "a vote of the three nearest training points"


def _standardised(slips: Slips, X: Values, source: Values) -> Values:
    spread = source.var(axis=0) if "variance" in slips else source.std(axis=0)
    return X if "not scaled" in slips else (X - source.mean(axis=0)) / spread


def worked(slips: Slips, X: Values, y: Values, k: int, classify: Any) -> Values:
    rows, results = np.arange(len(y)), []
    folds = rows * k // len(y) if "blocks" in slips else rows % k
    for fold in range(k):
        held = (folds == fold) != ("swapped" in slips)
        source = X if "leak" in slips else X[~held]
        training = rows if "trains on all" in slips else ~held
        asked = ~held if "training accuracy" in slips else held
        X_new = _standardised(slips, X[asked], X[asked] if "own scale" in slips else source)
        predicted = classify(_standardised(slips, X[training], source), y[training], X_new)
        hits = (predicted == y[asked]) != ("errors" in slips)
        results.append(hits.sum() if "counts" in slips else hits.mean())
    return np.array(np.mean(results) if "mean" in slips else results, dtype=float)


def _case(seed: int, n: int, k: int, units: tuple[float, ...]) -> Case:
    """Return points whose inputs have different units, and whose classes overlap."""
    X = cloud(seed, n, len(units))
    y = np.where(X[:, 0] + cloud(seed + 100, n, 1)[:, 0] > 0, 1.0, -1.0)
    return {"X": (X * units).round(2), "y": y, "k": k, "classify": NearestNeighbours()}


CASES = {
    "Three folds": [_case(7, 12, 3, (1, 100))],
    "Folds of unequal size": [_case(2, 14, 4, (10, 1))],
    "Any number of points and inputs": [_case(3, 40, 5, (1, 10, 100)), _case(4, 9, 2, (1,))],
}
ANSWERS = Answers(worked, SLIPS, CASES, "one accuracy for each round, in the shape (k,)")
PRAISE = "Your function chose γ without any test set. GridSearchCV does the same for a whole grid."
EXERCISE = Exercise("cross_validate", TASK, STARTER, HINTS, ANSWERS.checks(), PRAISE)
