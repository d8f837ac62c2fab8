"""The mathematics, in NumPy alone. Read kernels, smo, svm and lifts, in that order."""
