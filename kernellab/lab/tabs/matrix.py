"""The kernel matrix, ordered by class, with its spectrum."""

import numpy as np

from kernellab.core.gram import PSD_SAMPLE, eigenvalues
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.splits import stratified_sample
from kernellab.lab.jobs import Data
from kernellab.lab.session import Trained
from kernellab.lab.settings import make_kernel


def matrix(trained: Trained) -> Data:
    """K on the same sample on which training tests it."""
    points, kernel = trained.points, make_kernel(trained.settings)
    if len(points.ids) < 2:
        raise InputError(trained.problem)
    rows = stratified_sample(points.y, PSD_SAMPLE)
    # Within a class, go round its centre, so that neighbours in the picture are neighbours here.
    X, y = points.X[rows], points.y[rows]
    offsets = X.copy()
    for label in set(y.tolist()):
        offsets[y == label] -= X[y == label].mean(axis=0)
    order = np.lexsort((np.arctan2(offsets[:, 0], offsets[:, 1]), y))
    K = kernel(X[order])
    spectrum = eigenvalues(K)
    return {
        "ids": points.ids[rows[order]].astype(np.int32),
        "negatives": int(np.count_nonzero(y < 0)),
        "total": len(points.ids),
        "values": K.ravel(),
        "eigenvalues": spectrum,
        "rank": int(np.count_nonzero(spectrum)),
        "psd": bool(spectrum[-1] >= 0),
        "proven": kernel.always_psd,
    }
