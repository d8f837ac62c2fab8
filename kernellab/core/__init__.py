"""The mathematics, in NumPy alone.

Read kernels, gram, textbook, expansion, smo, svm and lifts, in that order. Then perceptron, ridge,
gaussian_process and pca use the same kernels, and algebra makes new ones. The folders beneath hold
what a first reading can skip: fast paths, safeguards, the workings of the views, and plumbing.
"""
