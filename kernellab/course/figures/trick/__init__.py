"""The kernel trick: an inner product of features, computed without the features."""

from kernellab.core.kernels import Polynomial

POLYNOMIAL = {"learner": "svm", "kernel": "poly"}
QUADRATIC = Polynomial(degree=2, coef0=0)
