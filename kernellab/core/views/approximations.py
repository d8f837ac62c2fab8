"""Two finite stand-ins for RBF's infinite φ. Each gives terms whose sum closes in on k(x, z)."""

import math

import numpy as np

from kernellab.core.kernels import RBF
from kernellab.core.support.arrays import Array
from kernellab.core.support.draws import Draws


def taylor_terms(kernel: RBF, x: Array, z: Array, degree: int) -> Array:
    """What the coordinates of each degree k ≤ `degree` add to φ(x)·φ(z).

    Together they give exp(−γ‖x‖²) · (2γ x·z)ᵏ / k! · exp(−γ‖z‖²). Logarithms keep the huge middle
    factor and the tiny outer ones in range.
    """
    k = np.arange(degree + 1)
    inner, outer = 2 * kernel.gamma * float(x @ z), -kernel.gamma * float(x @ x + z @ z)
    if inner == 0:
        return np.where(k == 0, math.exp(outer), 0.0)
    log_factorials = np.array([math.lgamma(j + 1) for j in range(degree + 1)])
    return np.sign(inner) ** k * np.exp(outer + k * math.log(abs(inner)) - log_factorials)


def fourier_waves(kernel: RBF, p: int, count: int, seed: int = 0) -> tuple[Array, Array]:
    """Each random wave's ω, as a row of p numbers, and its b."""
    omega = Draws(seed, stream=30).normal(count, p) * math.sqrt(2 * kernel.gamma)
    return omega, 2 * np.pi * Draws(seed, stream=31).uniform(count)


def fourier_features(kernel: RBF, X: Array, count: int, seed: int = 0) -> Array:
    """√(2/D) cos(ω·x + b) for D random waves (Rahimi and Recht, 2007).

    With ω normal of variance 2γ and b uniform, the inner product has k(x, z) as its mean.
    """
    omega, phase = fourier_waves(kernel, X.shape[1], count, seed)
    return math.sqrt(2 / count) * np.cos(X @ omega.T + phase)
