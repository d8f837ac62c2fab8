"""What every two-class learner has in common, once it can work out f(x)."""

from abc import ABC, abstractmethod
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kernellab.core.safeguards.labels import as_labels
from kernellab.core.support.arrays import Array, scoring_weights
from kernellab.core.support.estimator import Estimator


class Classifier(Estimator, ABC):
    """f(x) > 0 means `classes_[1]`, and anything else means `classes_[0]`."""

    _estimator_type = "classifier"
    classes_: NDArray[Any]

    @abstractmethod
    def decision_function(self, X: ArrayLike) -> Array:
        """f(x) for each point."""

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """The label of each point, as it was given to `fit`."""
        positive = self.decision_function(X) > 0
        return self.classes_[positive.astype(np.intp)]

    def score(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> float:
        """The share of points that get their own label."""
        predicted = self.predict(X)
        weights = scoring_weights(sample_weight, len(predicted))
        return float(np.average(predicted == as_labels(y, len(predicted)), weights=weights))

    def set_score_request(self, *, sample_weight: bool | str | None) -> Self:
        """For scikit-learn's metadata routing."""
        return self._request_weights("score", sample_weight)

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import ClassifierTags  # only scikit-learn calls this

        tags = super().__sklearn_tags__()
        tags.estimator_type, tags.target_tags.required = "classifier", True
        tags.classifier_tags = ClassifierTags(multi_class=False)
        return tags
