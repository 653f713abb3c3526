"""Reads a number however it is written, and judges it at the precision given."""

import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from numbers import Real
from typing import Literal, NamedTuple

from arnak_nb.text.catalogue import error
from arnak_nb.text.matching import quoted

# `rough` is on the way to the value, but has too few digits or is cut off instead of rounded.
Verdict = Literal["right", "rough", "wrong"]

LONGEST_ANSWER = 100
# An answer that is not exact needs this many significant digits: 0.67, 67% or 2.9.
LEAST_DIGITS = 2

_PERCENT = re.compile(r"%|\bper ?cent\b|\by[uü]zde\b")
_MIXED = re.compile(r"(?:(\d+) )?(\d+) ?(?:/|÷|out of|in|bölü) ?(\d+)")
# Turkish names the denominator first: "3'te 2".
_OUT_OF = re.compile(r"(\d+) ?['’]?[dt][ae] (\d+)")
_DECIMAL = re.compile(r"(\d*)(?:[.,](\d+))?(?:e([-+]?\d{1,2}))?")
_GROUPED = re.compile(r"([1-9]\d{0,2}([., ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")


class Reading(NamedTuple):
    """A number as it was written. `step` is the worth of its last digit; 0 for a fraction."""

    value: Fraction
    step: Fraction = Fraction(0)

    def verdict(self, exact: Fraction) -> Verdict:
        miss = abs(self.value - exact)
        if not miss:
            return "right"
        if 2 * miss <= self.step:
            return "right" if abs(self.value) >= 10 ** (LEAST_DIGITS - 1) * self.step else "rough"
        is_cut_off = miss < self.step < 1 and abs(self.value) < abs(exact)
        return "rough" if is_cut_off else "wrong"


def read_number(answer: object) -> tuple[Reading, ...]:
    """What an answer can mean: one reading, or two for `1,000` and `1.000`.

    >>> read_number("%66,7")[0].value
    Fraction(667, 1000)
    """
    text = str(answer) if isinstance(answer, str | Real) and _is_short(answer) else ""
    # The space keeps 1½ from becoming 11/2.
    text = re.sub("([¼-¾⅐-⅞])", r" \1", text)
    text = unicodedata.normalize("NFKC", text).lower().translate(str.maketrans("⁄−–", "/--"))
    text = re.sub(r"fraction\((-?\d+), ?(\d+)\)", r"\1/\2", text)
    # In "P = 2/3 ≈ 0.67" the first number is the answer.
    text = next((part for part in re.split("[=≈~]", text) if re.search(r"\d", part)), "")
    text, signs = _PERCENT.subn(" ", text)
    text = " ".join(text.split()).removesuffix(".")
    scale = Fraction(-1 if text.startswith("-") else 1, 100 if signs else 1)
    found = _readings(re.sub("^[-+] ?", "", text)) if text and signs < 2 else ()
    readings = tuple(Reading(value * scale, step * abs(scale)) for value, step in found)
    if not readings:
        raise error("exercises.unreadable", answer=quoted(answer))
    return readings


def judge(answer: object, exact: Fraction | int) -> Verdict:
    """A fraction must be equal; a decimal or a percentage must be `exact`, properly rounded.

    >>> [judge(answer, Fraction(2, 3)) for answer in ("4/6", "0,67", "66.7%", "0.7", "0.68")]
    ['right', 'right', 'right', 'rough', 'wrong']
    """
    verdicts = {reading.verdict(Fraction(exact)) for reading in read_number(answer)}
    return "right" if "right" in verdicts else "rough" if "rough" in verdicts else "wrong"


def _is_short(answer: str | Real) -> bool:
    if isinstance(answer, str):
        return len(answer) <= LONGEST_ANSWER
    parts = (getattr(answer, "numerator", 1), getattr(answer, "denominator", 1))
    return all(abs(part) < 10**LONGEST_ANSWER for part in parts)


def _readings(text: str) -> Iterator[Reading]:
    if (mixed := _MIXED.fullmatch(text)) and int(mixed[3]):
        yield Reading(int(mixed[1] or 0) + Fraction(int(mixed[2]), int(mixed[3])))
    if (out_of := _OUT_OF.fullmatch(text)) and int(out_of[1]):
        yield Reading(Fraction(int(out_of[2]), int(out_of[1])))
    if (decimal := _DECIMAL.fullmatch(text)) and (decimal[1] or decimal[2]):
        yield _decimal(decimal[1], decimal[2] or "", int(decimal[3] or 0))
    if grouped := _GROUPED.fullmatch(text):
        yield _decimal(grouped[1].replace(grouped[2], ""), grouped[3] or "", 0)


def _decimal(whole: str, decimals: str, exponent: int) -> Reading:
    step = Fraction(10) ** (exponent - len(decimals))
    return Reading(int(whole + decimals) * step, step)
