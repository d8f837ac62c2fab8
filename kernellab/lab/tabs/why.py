"""Why this prediction: f(x) at one spot, as the support vectors' contributions plus b."""

import math

import numpy as np

from kernellab.core.views.directions import coordinates
from kernellab.lab.jobs import Data
from kernellab.lab.session import Trained

SHOWN = 3  # support vectors whose part in w is written out


def why(trained: Trained, spot: list[float]) -> Data:
    """`spot` is in the user's units. Contributions come largest first."""
    model, points = trained.require_model(), trained.points
    x = points.scaling(np.array([spot], dtype=np.float64))
    beta, k = model.dual_coef_[0], model.kernel(model.support_vectors_, x)[:, 0]
    order = np.argsort(-np.abs(beta * k), kind="stable")
    beta, k = beta[order], k[order]
    result: Data = {
        "spot": spot,
        "ids": points.ids[model.support_[order]].astype(np.int32),
        "weights": beta,
        "similarities": k,
        "contributions": beta * k,
        "sum": float(beta @ k),
        "b": model.intercept_,
        "f": model.decision_function(x).item(),
    }
    if model.kernel.always_psd and model.kernel.feature_dimension(2) < math.inf:
        parts = beta[:, None] * model.kernel.features(model.support_vectors_[order])
        w, phi = parts.sum(axis=0), model.kernel.features(x)[0]
        w[np.abs(w) < 1e-12 * np.abs(parts).sum(axis=0)] = 0  # what cancels is zero, not 1e-16
        if model.margin_ == math.inf:
            w[:] = 0
        result["explicit"] = {
            "labels": [direction.label for direction in coordinates(model.kernel, 2)],
            "parts": parts[:SHOWN].tolist(),
            "rest": parts[SHOWN:].sum(axis=0).tolist(),
            "w": w.tolist(),
            "phi": phi.tolist(),
            "score": float(w @ phi),
        }
    return result
