"""What scikit-learn asks of a learner that gives points new coordinates."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kernellab.core.support.arrays import Array
from kernellab.core.support.estimator import Estimator


class Transformer(Estimator):
    eigenvalues_: Array  # one for each coordinate

    def get_feature_names_out(self, input_features: object = None) -> NDArray[Any]:
        """The names of the coordinates, as in kernelpca0."""
        self._require_fitted()
        stem = type(self).__name__.lower()
        return np.array([f"{stem}{k}" for k in range(len(self.eigenvalues_))], dtype=object)

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import TransformerTags  # only scikit-learn calls this

        tags = super().__sklearn_tags__()
        tags.transformer_tags = TransformerTags()
        return tags
