"""Any function at all, tested for being a kernel. There is no single right answer."""

import numpy as np

from kernellab.homework.exercises.checking import Check, Exercise, Failed, Program, Values
from kernellab.homework.exercises.comparing import agree, cloud

TASK = r"""
Write any function of two points. The lab trains an SVM with it, and tests whether it could be a
kernel. Its matrix $K$ must be symmetric and positive semidefinite (PSD): for every $v$,
$$v^\top K\, v \ge 0$$"""

STARTER = '''import numpy as np


def kernel(X, Z):
    """X is (n, 2) and Z is (m, 2). Return an (n, m) array."""
    squared = ((X[:, None] - Z) ** 2).sum(axis=2)
    return 1 / (1 + 4 * squared)
'''

HINTS = (
    "Sums and products of kernels are kernels. Try adding X @ Z.T, or multiplying by it.",
    "Any features give a kernel: with A = np.sin(X) and B = np.sin(Z), return A @ B.T.",
    "Many similarities are not kernels. Try squared < 1, or np.tanh(X @ Z.T - 1).",
)

ROUNDING = 1e-8  # an eigenvalue that is a smaller share of the largest counts as 0


def matrix(program: Program, X: Values, Z: Values) -> Values:
    K = program(X=X, Z=Z)
    if K.shape != (len(X), len(Z)):
        found = "It looks transposed" if K.shape == (len(Z), len(X)) else "Its shape is wrong"
        wanted = "a row for each point of X, and a column for each of Z"
        raise Failed(f"{found}: {K.shape}. It must have {wanted}.", {"X": X, "Z": Z}, {"Yours": K})
    if not np.isfinite(K).all():
        i, j = np.argwhere(~np.isfinite(K))[0]
        text = "It must give a finite number for every pair, equal points included."
        raise Failed(text, {"x": X[i], "z": Z[j], "k(x, z)": K[i, j]})
    return K


def lowest(K: Values) -> float:
    """Return the lowest eigenvalue, or 0 if it is within rounding error of 0."""
    values = np.linalg.eigvalsh(K / 2 + K.T / 2)
    return 0.0 if abs(values[0]) <= ROUNDING * np.abs(values).max() else float(values[0])


def _samples(program: Program) -> list[Values]:
    seeded = [cloud(1, 30), np.round(cloud(2, 20) / 4, 2)]
    return seeded if program.points is None else [program.points, *seeded]


def has_its_shape(program: Program) -> None:
    for n, m in (2, 3), (3, 3), (1, 1):
        matrix(program, cloud(1, n), cloud(1, m))


def needs_only_the_pair(program: Program) -> None:
    X, Z = cloud(3, 3), cloud(4, 4)
    K = matrix(program, X, Z)
    alone = np.array([[matrix(program, x[None], z[None])[0, 0] for z in Z] for x in X])
    if not agree(K, alone):
        text = (
            "k(x, z) must depend on x and z alone. Yours changes with the other points, or from "
            "one call to the next."
        )
        raise Failed(text, {"X": X, "Z": Z}, {"All at once": K, "Pair by pair": alone})


def is_symmetric(program: Program) -> None:
    for X in _samples(program):
        K = matrix(program, X, X)
        if not agree(K, K.T):
            i, j = np.unravel_index(np.abs(K - K.T).argmax(), K.shape)
            pair = {"x": X[i], "z": X[j], "k(x, z)": K[i, j], "k(z, x)": K[j, i]}
            raise Failed("This is not a kernel, because it is not symmetric.", pair)


def is_psd(program: Program) -> None:
    for X in _samples(program):
        K = matrix(program, X, X)
        if lowest(K) >= 0:
            continue
        text = "This is not a kernel. On these points, the quadratic form vᵀKv is negative."
        if lowest(K - K.mean(axis=0) - K.mean(axis=1)[:, None] + K.mean()) >= 0:
            text += " An SVM may still work: this happens only when Σv ≠ 0, and Σαy is always 0."
        rows = _fewest_points(K)
        K = K[np.ix_(rows, rows)]
        v = np.linalg.eigh(K / 2 + K.T / 2)[1][:, 0]
        raise Failed(text, {"X": X[rows], "K": K}, {"v": v, "vᵀKv": v @ K @ v})


def _fewest_points(K: Values) -> list[int]:
    """Return a few rows on which K is still not PSD. The least involved are dropped first."""
    rows = np.abs(np.linalg.eigh(K / 2 + K.T / 2)[1][:, 0]).argsort().tolist()
    for row in rows[:]:
        rest = [other for other in rows if other != row]
        if rest and lowest(K[np.ix_(rest, rest)]) < 0:
            rows = rest
    return rows


CHECKS: dict[str, Check] = {
    "A number for each pair": has_its_shape,
    "Depends on the pair alone": needs_only_the_pair,
    "Symmetric": is_symmetric,
    "PSD": is_psd,
}
PRAISE = "It is PSD on all the points tried. That is evidence, but it is not a proof."
EXERCISE = Exercise("kernel", TASK, STARTER, HINTS, CHECKS, PRAISE)
