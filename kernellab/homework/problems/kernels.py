"""Problems on kernels themselves: their values, their features and Mercer's condition."""

import math
from collections import Counter
from fractions import Fraction

from kernellab.homework.problems.algebra import Exact, Vector, dot, minus
from kernellab.homework.problems.base import Answer, Diagram, Dice, Dot, Problem, assume, lab_with
from kernellab.homework.problems.writing import (
    and_list,
    matrix,
    plus,
    polynomial,
    products,
    squared,
    squares,
    tex,
    times,
    total,
    vector,
)
from kernellab.lab.wire import Settings

UNSCALED = r"The inner product is not scaled: scikit-learn's $\gamma$ would be 1."
WHERE_IN_K = "Point 1 is x and point 2 is z. By hand has k(x, z) in row 1, column 2 of K."
VERDICTS = {
    "yes": "Yes",
    "diagonal": "No: an entry on its diagonal is negative",
    "determinant": "No, although its diagonal is positive",
}


def _pair(dice: Dice, reach: int = 3) -> tuple[Vector, Vector]:
    """Draw two different points, without zeros that would make the arithmetic trivial."""
    x, z = dice.point(reach), dice.point(reach)
    assume(x != z and all(x) and any(z))
    return x, z


def small_kernel_matrix(points: list[Vector], c: int) -> list[list[Exact]]:
    """Return K for k(x, z) = (x·z + c)². The points must differ, and give small entries."""
    K = [[(dot(x, z) + c) ** 2 for z in points] for x in points]
    assume(len({*points}) == len(points) and max(map(max, K)) <= 36)
    return K


def _showing_kernel_matrix(*points: Vector, **kernel: object) -> Settings:
    """Return the settings with which the lab prints the kernel matrix of these points."""
    dots = [Dot(at, (-1) ** k) for k, at in enumerate(points)]
    return lab_with(dots, **kernel, tab="hand")


def _showing_matrix(a: int, b: int, d: int) -> Settings:
    """Return the settings with which the lab prints [[a, b], [b, d]] as a kernel matrix."""
    formula = f"{a}*x1*z1{plus(b)}*(x1*z2 + x2*z1){plus(d)}*x2*z2"
    return _showing_kernel_matrix((1, 0), (0, 1), kernel="formula", formula=formula)


def _given(x: Vector, z: Vector) -> str:
    return f"$x = {vector(x)}$ and $z = {vector(z)}$"


def kernel_value(dice: Dice) -> Problem:
    c, degree = dice.between(0, 3), dice.pick(2, 2, 3)
    pair = _pair(dice)
    inner = int(dot(*pair))
    assume(1 < abs(inner + c) <= (12 if degree == 2 else 6))
    slips: dict[str, Answer] = {"no-power": inner + c}
    if c:
        slips |= {"constant-outside": inner**degree + c, "no-constant": inner**degree}
    return Problem(
        f"Let $k(x, z) = {polynomial(c, degree)}$. What is $k(x, z)$ for {_given(*pair)}?",
        UNSCALED,
        rf"$$x \cdot z = {products(*pair)} = {inner}$$"
        f"$$k(x, z) = ({inner}{plus(c)})^{degree} = {(inner + c) ** degree}$$",
        (inner + c) ** degree,
        _showing_kernel_matrix(*pair, kernel="poly", degree=degree, coef0=c),
        WHERE_IN_K,
        slips,
    )


def rbf_value(dice: Dice) -> Problem:
    gamma = Fraction(1, dice.pick(2, 4, 5, 10, 20))
    pair = _pair(dice)
    difference = minus(*pair)
    square = dot(difference, difference)
    assume(square != 1)
    value, l1_distance = math.exp(-gamma * square), sum(abs(float(one)) for one in difference)
    return Problem(
        rf"An RBF kernel has $\gamma = {tex(gamma)}$. What is $k(x, z)$ for {_given(*pair)}?",
        r"$k(x, z) = \exp(-\gamma \|x - z\|^2)$. With a width $\sigma$, $\gamma = 1/(2\sigma^2)$.",
        rf"$$\|x - z\|^2 = {squares(difference)} = {square}$$"
        rf"$$k(x, z) = \exp(-{times(gamma, square)}) \approx {tex(value)}$$",
        value,
        _showing_kernel_matrix(*pair, kernel="rbf", gamma=float(gamma)),
        WHERE_IN_K,
        {
            "unsquared-distance": math.exp(-gamma * math.sqrt(square)),
            "l1-distance": math.exp(-gamma * l1_distance),
            "squared-l1-distance": math.exp(-gamma * l1_distance**2),
        },
    )


def feature_vector(dice: Dice) -> Problem:
    (a, b), (c, d) = pair = _pair(dice)
    assume(c and d and not -2 < dot(*pair) < 2)
    terms = [(a * c) ** 2, 2 * a * b * c * d, (b * d) ** 2]

    def lifted(name: str, x: Vector) -> str:
        middle = {1: "", -1: "-"}.get(int(x[0] * x[1]), tex(x[0] * x[1]))
        return rf"$$\varphi({name}) = ({x[0] ** 2}, {middle}\sqrt{{2}}, {x[1] ** 2})$$"

    return Problem(
        r"Let $\varphi(x) = (x_1^2, \sqrt{2}\,x_1 x_2, x_2^2)$. Write out both feature vectors "
        rf"for {_given(*pair)}. What is $\varphi(x) \cdot \varphi(z)$?",
        "$x_1$ and $x_2$ are the two coordinates of $x$.",
        rf"{lifted('x', pair[0])}{lifted('z', pair[1])}"
        rf"$$\varphi(x) \cdot \varphi(z) = {total(terms)} = {sum(terms)}$$"
        rf"The kernel gives it without the features: $(x \cdot z)^2 = {squared(dot(*pair))}$.",
        sum(terms),
        _showing_kernel_matrix(*pair, kernel="poly", degree=2, coef0=0)
        | {"lift": 1, "stage": "lab"},
        f"φ(x)·φ(z) is k(x, z). {WHERE_IN_K}",
        {"root-two": sum(terms) - a * b * c * d},
        view={"stage": "hand"},
    )


def kernel_matrix(dice: Dice) -> Problem:
    points, c = [dice.point(2) for _ in range(3)], dice.between(0, 1)
    assume(all(map(any, points)))
    K = small_kernel_matrix(points, c)
    inner = [[dot(x, z) for z in points] for x in points]
    rows = [sum(row) for row in K]
    slips: dict[str, Answer] = {
        "one-triangle": sum(rows) - K[0][1] - K[0][2] - K[1][2],
        "no-power": sum(one + c for row in inner for one in row),
    }
    if c:
        slips["no-constant"] = sum(one**2 for row in inner for one in row)
    return Problem(
        f"Let $k(x, z) = {polynomial(c, 2)}$. Write out the kernel (Gram) matrix $K$ of the "
        f"points {and_list(map(vector, points))}. What is the sum of its nine entries?",
        f"$K_{{ij}} = k(x_i, x_j)$, the diagonal included. {UNSCALED}",
        f"The inner products of each pair are $${matrix(inner)}$$"
        f"{'Add 1 to each, and square it' if c else 'Square each'}."
        f"$$K = {matrix(K)}$$ Row by row, the sum is ${total(rows)} = {sum(rows)}$.",
        sum(rows),
        _showing_kernel_matrix(*points, kernel="poly", degree=2, coef0=c),
        "By hand has the whole of K. The answer is the sum of its entries.",
        slips,
        diagram=Diagram([Dot(at, 0, str(k)) for k, at in enumerate(points, 1)]),
    )


def feature_distance(dice: Dice) -> Problem:
    (x, z), c = _pair(dice, 2), dice.between(1, 2)
    inner = dot(x, x), dot(z, z), dot(x, z)
    own, other, both = ((one + c) ** 2 for one in inner)
    square = own + other - 2 * both
    names = "x, x", "z, z", "x, z"
    return Problem(
        rf"The kernel $k(x, z) = {polynomial(c, 2)}$ has a feature map $\varphi$. What is "
        rf"$\|\varphi(x) - \varphi(z)\|^2$ for {_given(x, z)}?",
        r"$k(x, z) = \varphi(x) \cdot \varphi(z)$. Give the square of the distance.",
        "Multiplied out, it is $k(x, x) + k(z, z) - 2k(x, z)$, so no feature is needed."
        + "".join(
            f"$$k({name}) = ({one} + {c})^2 = {(one + c) ** 2}$$"
            for name, one in zip(names, inner, strict=True)
        )
        + f"So it is ${own} + {other} - {times(2, both)} = {square}$.",
        square,
        _showing_kernel_matrix(x, z, kernel="poly", degree=2, coef0=c),
        "By hand has K. The answer is its two diagonal entries, less its other two entries.",
        {"input-distance": dot(minus(x, z), minus(x, z)), "no-two": square + both},
    )


def psd(dice: Dice) -> Problem:
    verdict = dice.pick(*VERDICTS)
    # Each verdict is as likely as the others, however rare its matrices are.
    while True:
        a, b, d = dice.between(-3, 9), dice.between(-6, 6), dice.between(1, 9)
        a, d = dice.shuffled([a, d])
        determinant = a * d - b * b
        found = "diagonal" if min(a, d) < 0 else "yes" if determinant > 0 else "determinant"
        if a and b and d and determinant and found == verdict:
            break
    worked = f"{times(a, d)} - {squared(b)} = {determinant}"
    shown = f"Its diagonal is positive, and its determinant is ${worked}$."
    witness = (int(a < 0), int(d < 0)) if verdict == "diagonal" else (-b, a)
    form = dot(witness, (dot((a, b), witness), dot((b, d), witness)))
    counterexample = (
        rf"With $v = {vector(witness)}$, $v^\top K v = {form}$, so no kernel gives this $K$."
    )
    return Problem(
        f"Is this matrix positive semi-definite, as a kernel matrix must be?"
        f"$$K = {matrix([[a, b], [b, d]])}$$",
        r"A symmetric $K$ is positive semi-definite if $v^\top K v \ge 0$ for every $v$.",
        {
            "yes": f"{shown} The two eigenvalues have a positive sum and a positive product, so "
            "both are positive.",
            "diagonal": rf"A kernel has $k(x, x) = \|\varphi(x)\|^2 \ge 0$. {counterexample}",
            "determinant": f"{shown} So one eigenvalue is negative. {counterexample}",
        }[verdict],
        verdict,
        _showing_matrix(a, b, d) | {"tab": "matrix"},
        "This formula gives the problem’s K on these two points. By hand prints it.",
        {"only-diagonal": "yes"} if verdict == "determinant" else {},
        options=VERDICTS,
        view={"tab": "hand"},
    )


def quadratic_form(dice: Dice) -> Problem:
    a, b, d, v = dice.between(1, 6), dice.between(-5, 5), dice.between(1, 6), dice.point(3)
    assume(b and all(v))
    diagonal, cross = a * v[0] ** 2 + d * v[1] ** 2, b * v[0] * v[1]
    form = diagonal + 2 * cross
    if form < 0:
        verdict = "It is negative, so no kernel gives this $K$."
    else:
        verdict = "One positive value does not prove that $K$ is positive semidefinite."
    return Problem(
        rf"What is the quadratic form $v^\top K v$ for $v = {vector(v)}$ and this matrix?"
        f"$$K = {matrix([[a, b], [b, d]])}$$",
        r"$v^\top K v = \sum_{i,j} v_i v_j K_{ij}$.",
        "There is one term for each entry of $K$. The two terms off the diagonal are equal."
        f"$${times(v[0], v[0], a)} + {times(2, *v, b)} + {times(v[1], v[1], d)} = {form}$$"
        + verdict,
        form,
        _showing_matrix(a, b, d),
        "By hand has this K. Multiply each entry by the weights of its row and its column.",
        {"one-triangle": diagonal + cross, "no-cross-terms": diagonal},
    )


def spectrum_value(dice: Dice) -> Problem:
    x, z = ("".join(dice.pick(*"AACGTT") for _ in range(dice.between(8, 12))) for _ in range(2))
    in_x, in_z = (Counter(text[k : k + 2] for k in range(len(text) - 1)) for text in (x, z))
    counts = {part: (in_x[part], in_z[part]) for part in sorted(in_x.keys() & in_z.keys())}
    value = sum(a * b for a, b in counts.values())
    assume(2 <= len(counts) < value)
    rows = "".join(f"- `{part}`: {a} in $x$ and {b} in $z$\n" for part, (a, b) in counts.items())
    return Problem(
        f"The string $x$ is `{x}`, and the string $z$ is `{z}`. What is the spectrum kernel "
        "$k(x, z)$, for substrings of length 2?",
        "Substrings may overlap. Do not add end marks, and do not normalise.",
        f"Count the substrings that occur in both strings.\n\n{rows}\n"
        "The kernel is the inner product of these counts."
        f"$${' + '.join(times(*pair) for pair in counts.values())} = {value}$$",
        value,
        slips={"no-repeats": len(counts), "added-counts": sum(map(sum, counts.values()))},
    )
