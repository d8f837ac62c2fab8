"""A periodic kernel, or one built from parts, written out as a NumPy function."""

from typing import Any

FORMS = {
    "Linear": "(A @ B.T)",
    "Polynomial": "(A @ B.T + {0.coef0!r}) ** {0.degree!r}",
    "RBF": "np.exp(-{0.gamma!r} * (d**2).sum(axis=2))",
    "Laplacian": "np.exp(-{0.gamma!r} * np.abs(d).sum(axis=2))",
    "Periodic": "np.exp(-2 * {0.gamma!r} * (np.sin(np.pi * d / {0.period!r}) ** 2).sum(axis=2))",
    "Constant": "np.full(d.shape[:2], {0.value!r})",
}


def _write(kernel: Any) -> str:
    """Sums are outermost, so they need no brackets."""
    match type(kernel).__name__:
        case "Built":
            return _write(kernel.kernel)
        case "Sum":
            return f"{_write(kernel.k1)}\n        + {_write(kernel.k2)}"
        case "Product":
            return f"{_write(kernel.k1)}\n        * {_write(kernel.k2)}"
        case "Scaled":
            return f"{kernel.factor!r} * {_write(kernel.kernel)}"
        case name:
            return FORMS[name].format(kernel)


def parts_source(kernel: Any) -> str:
    return f"""\
def kernel(A, B):
    d = A[:, None] - B  # (row of A, row of B, input)
    return (
        {_write(kernel)}
    )"""
