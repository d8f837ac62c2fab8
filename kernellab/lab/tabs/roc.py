"""The ROC and precision-recall curves, as counts at each threshold that makes a difference."""

import math
from itertools import pairwise
from typing import TypedDict

import numpy as np

from kernellab.lab.jobs import Job
from kernellab.lab.learners.base import THRESHOLD
from kernellab.lab.ranking import ranking
from kernellab.lab.session import Session
from kernellab.lab.wire import Numbers, Settings


class RocCurve(TypedDict):
    """Entry k of each list is for when the k highest distinct values of f count as positive."""

    false_positives: Numbers
    true_positives: Numbers
    thresholds: Numbers  # a round number that gives these counts
    scores: Numbers  # those distinct values, highest first
    auc: float
    average_precision: float
    are_test_points: bool


def roundest_between(high: float, low: float) -> float:
    """The number with the fewest decimals that is at least `low` and below `high`."""
    middle = (low + high) / 2
    candidates = (round(middle, decimals) + 0.0 for decimals in range(16))
    return next((one for one in candidates if low < one < high), low)


def roc(session: Session, settings: Settings) -> Job[RocCurve]:
    ranked = ranking((yield from session.trained(settings)))
    false, true, lowest = ranked.counts()
    scores = lowest[1:]
    padding = float(np.ptp(scores)) / 20 or math.fabs(scores[0]) or 1.0
    ends = [scores.item(0) + padding, *scores.tolist(), scores.item(-1) - padding]
    thresholds = [roundest_between(high, low) for high, low in pairwise(ends)]
    return {
        "false_positives": false,
        "true_positives": true,
        "thresholds": np.clip(thresholds, THRESHOLD.low, THRESHOLD.high),
        "scores": scores,
        "auc": ranked.auc,
        "average_precision": ranked.average_precision,
        "are_test_points": ranked.are_test_points,
    }
