"""The mathematics, in NumPy alone.

Read kernels, gram, textbook, expansion, smo, svm and lifts, in that order. The folders beneath hold
what a first reading can skip: fast paths, safeguards, the workings of the views, and plumbing.
"""
