"""Numbers as they go on the board. One that is not exact always begins with ≈."""

import math
from fractions import Fraction

ABOUT = "≈"
MAX_WRITTEN = 10**6  # numerator or denominator that anyone would write
MAX_WRITTEN_WHOLE = 10**12


def rounded(value: Fraction) -> str:
    """Four significant digits, even of a number that is too large or too small for a float."""
    if not value:
        return f"{ABOUT}0"
    power = math.floor(math.log10(abs(value.numerator)) - math.log10(value.denominator))
    if -4 <= power < 4:
        text = f"{float(f'{float(value):.4g}'):g}"
    else:
        digits, carry = f"{float(value / Fraction(10) ** power):.3e}".split("e")
        text = f"{float(digits):g}e{power + int(carry)}"
    return ABOUT + text.replace("-", "−")


def _decimal(value: Fraction) -> str | None:
    """All of its digits, if they are few."""
    if abs(value) >= MAX_WRITTEN or (value * 10**8).denominator > 1:
        return None
    return f"{float(value):.8f}".rstrip("0").replace("-", "−")


def written(value: Fraction, is_exact: bool = True) -> str:
    """As a fraction if that is short, or else as a decimal."""
    top, bottom = abs(value.numerator), value.denominator
    if not is_exact:
        return rounded(value)
    if max(top, bottom) < (MAX_WRITTEN if bottom > 1 else MAX_WRITTEN_WHOLE):
        return str(value).replace("-", "−")
    return _decimal(value) or rounded(value)


def given(value: Fraction, is_exact: bool = True) -> str:
    """For what an exercise states, where 0.3 reads better than 3/10."""
    in_tenths = is_exact and value.denominator % 5 == 0
    return (in_tenths and _decimal(value)) or written(value, is_exact)


def _split(whole: int) -> tuple[int, int]:
    """a and b, where √whole = a√b and b is as small as can be."""
    outside = next(k for k in range(math.isqrt(whole), 0, -1) if whole % (k * k) == 0)
    return outside, whole // outside**2


def approximate_root(square: Fraction) -> Fraction:
    top, bottom = square.as_integer_ratio()
    return Fraction(math.isqrt(top * bottom << 128), bottom << 64)


def root(square: Fraction, is_exact: bool = True, times: Fraction = Fraction(1)) -> str:
    """times · √square, as in −3√2/4 or 1/√2."""
    near = times * approximate_root(square)
    if near**2 == times**2 * square:
        return written(near, is_exact)
    if is_exact and max(square.as_integer_ratio()) < MAX_WRITTEN:
        (a, b), (c, d) = map(_split, square.as_integer_ratio())
        top, bottom = abs(times * Fraction(a, c * d)).as_integer_ratio()
        if max(top, bottom, b * d) < MAX_WRITTEN:
            surd = f"{top if top > 1 else ''}√{b * d}" + f"/{bottom}" * (bottom > 1)
            return "−" * (times < 0) + (f"{top}/√{bottom}" if bottom == b * d else surd)
    return rounded(near)


def with_decimal(text: str, value: Fraction) -> str:
    """A fraction or a root with its decimal beside it, for those who used a calculator."""
    if "/" not in text and "√" not in text:
        return text
    decimal = "√" not in text and _decimal(value)
    return f"{text} = {decimal}" if decimal else f"{text} {ABOUT} {rounded(value)[1:]}"


def in_full(value: Fraction, is_exact: bool = True) -> str:
    return with_decimal(written(value, is_exact), value)


def root_in_full(square: Fraction, is_exact: bool = True, times: Fraction = Fraction(1)) -> str:
    return with_decimal(root(square, is_exact, times), times * approximate_root(square))
