"""Sharing a side's Size among its armies, in exact fractions, so that rounding never makes or costs a soldier."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

MOST_DIGITS = 4000
"""Python turns no longer number into text. Only hundreds of corrections to one side come near it."""

_WRITTEN = re.compile(rf"[0-9]{{1,{MOST_DIGITS}}}(/[1-9][0-9]{{0,{MOST_DIGITS - 1}}})?")
_TOO_FINE: int = 10**MOST_DIGITS


def _read(value: object) -> Fraction:
    if isinstance(value, Fraction):
        return value
    if not (isinstance(value, str) and _WRITTEN.fullmatch(value)):
        raise ValueError("must be a fraction, such as 12/5")
    return Fraction(value)


Share = Annotated[Fraction, PlainValidator(_read, json_schema_input_type=str), PlainSerializer(str, return_type=str)]
Shares = tuple[Fraction, ...]


def can_be_stored(share: Fraction) -> bool:
    return max(share.numerator, share.denominator) < _TOO_FINE


def divided(amount: Fraction | int, weights: Sequence[Fraction | int]) -> Shares:
    total = sum(weights)
    return tuple(Fraction(amount) * weight / total for weight in weights)


def moved_to(size: Fraction | int, shares: Shares, firsts: Shares) -> Shares:
    """A loss falls in proportion to what each holds, and a recovery goes in proportion to what each has lost."""
    gain = size - sum(shares)
    if gain == 0:
        return shares
    if gain < 0:
        return divided(size, shares)
    gains = divided(gain, [first - share for first, share in zip(firsts, shares, strict=True)])
    return tuple(share + gained for share, gained in zip(shares, gains, strict=True))
