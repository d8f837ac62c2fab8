"""The kernel perceptron's loop."""

import numpy as np

from kernellab.homework.exercises.checking import Case, Exercise, Values
from kernellab.homework.exercises.comparing import Answers, Slips, by_slip, cloud, table

TASK = r"""
Start with every $\alpha$ at 0. In each pass, visit the points in order. Point $i$ is a mistake if
$$y_i \sum_j \alpha_j\, y_j\, K_{ji} \le 0$$
In that case, add 1 to $\alpha_i$ before you visit the next point."""

STARTER = '''import numpy as np


def train(K, y, passes):
    """K is (n, n), and y has n labels, -1 or +1. Return the n alphas."""
    alpha = np.zeros(len(y))
    # Go through the points, `passes` times.
    return alpha
'''

HINTS = (
    "You need two loops: one for the passes, and within it one for the points.",
    "f at point i is np.sum(alpha * y * K[:, i]), using the current values of alpha.",
    "At the start, f is 0 everywhere. That must count as a mistake, or α never changes.",
)

SLIPS = {
    "strict": "No α ever changes. Check that f = 0 counts as a mistake (use ≤, not <), because f "
    "is 0 everywhere at the start.",
    "no y in score": "It looks as if y is missing from the sum, so every mistake raises f.",
    "no y in test": "It looks as if f is tested without multiplying by the point's own y.",
    "signed": "These are α times y. Each α counts mistakes, so it only ever goes up by 1.",
    "adds y": "It looks as if y is added to α, and then used again in f. Add 1.",
    "one pass": "This makes only one pass. Is the return inside the loop, or is passes ignored?",
    "a pass short": "This makes one pass too few.",
    "a pass over": "This makes one pass too many.",
    "endless": "This goes on past the number of passes that it was given.",
    "set": "It looks as if α is set to 1. It should go up by 1.",
    "batch": "The values of f are computed only once in each pass. Each mistake must change f for "
    "the points after it.",
    "restart": "It looks as if each pass ends at its first mistake. Go on to the next point.",
    "reversed": "It looks as if α increases when the point is classified correctly.",
    "zero is plus": "It looks as if f = 0 is treated as class +1. Here it is a mistake.",
}


def worked(slips: Slips, K: Values, y: Values, passes: int) -> Values:
    counts = {"one pass": 1, "a pass short": passes - 1, "a pass over": passes + 1, "endless": 30}
    alpha = np.zeros(len(y))
    for _ in range(by_slip(slips, counts, passes)):
        before = alpha.copy()
        for i in range(len(y)):
            known = before if "batch" in slips else alpha
            score = (known if "no y in score" in slips else known * y) @ K[:, i]
            margin = score if "no y in test" in slips else y[i] * score
            if margin:
                is_wrong = (margin < 0) != ("reversed" in slips)
            else:
                is_wrong = "strict" not in slips and not ("zero is plus" in slips and y[i] > 0)
            if is_wrong:
                alpha[i] = 1 if "set" in slips else alpha[i] + (y[i] if "adds y" in slips else 1)
                if "restart" in slips:
                    break
        if (alpha == before).all():
            break
    return alpha * y if "signed" in slips else alpha


def _case(seed: int, n: int, passes: int) -> Case:
    """K holds whole numbers, so that no order of adding can turn a score of 0 into another."""
    X = np.round(2 * cloud(seed, n))
    return {
        "K": (X @ X.T + 1) ** 2,
        "y": np.where(X[:, 0] * X[:, 1] > 1, 1.0, -1),
        "passes": passes,
    }


SMALL = {"K": table([1, 1, 1], [1, 2, 3], [1, 3, 5]), "y": table(1, 1, -1)}
CASES = {
    "One pass": [SMALL | {"passes": 1}],
    "Several passes": [SMALL | {"passes": passes} for passes in (2, 3, 10)],
    "More points": [_case(1, 5, 2), _case(2, 12, 3), _case(3, 20, 8)],
}
ANSWERS = Answers(worked, SLIPS, CASES, "one α for each point, in the shape (n,)")
PRAISE = "Your loop found this boundary. Each point with a ring was misclassified at least once."
EXERCISE = Exercise("train", TASK, STARTER, HINTS, ANSWERS.checks(), PRAISE)
