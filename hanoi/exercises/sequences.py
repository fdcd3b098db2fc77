"""Numbers as a spec or a reader gives them: one whole number, or one for each n."""

import re
from collections.abc import Callable
from fractions import Fraction

from hanoi.errors import HanoiError, excerpt

_UNIT = re.compile(r"(moves?|steps?|disks?|coins?|번|회|개)?\.?$", re.IGNORECASE)


def whole_number(text: str) -> int:
    """Read `16,383`, `2^14 − 1`, `T(14) = 16383 moves` and the like."""
    if re.fullmatch("[0-9]{1,100}", text):
        return int(text)
    from hanoi.proofs import formulas  # slow to import, so it waits until it is needed

    if not text.strip():
        raise HanoiError("exercise.no_number")
    if len(text) > formulas.LONGEST:
        raise HanoiError("formula.too_long", most=formulas.LONGEST)
    last = _UNIT.sub("", text.rpartition("=")[2].strip())
    try:
        formula = formulas.parse(re.sub(r"(?<=[0-9])\s(?=[0-9]{3}\b)", ",", last))
        value = None if formula.mentions_n() else formula.at(0)
    except HanoiError:
        value = None
    if value is None or value.denominator != 1 or abs(value) > 10**1000:
        raise HanoiError("exercise.not_number", text=excerpt(text.strip()))
    return int(value)


def sequence(text: str) -> Callable[[int], Fraction]:
    """Return the value for each n of a formula, or of a recurrence, which has a semicolon."""
    from hanoi.proofs import formulas

    if ";" not in text:
        return formulas.parse(text).at
    from hanoi.proofs.recurrences import read_recurrence

    recurrence = read_recurrence(text)

    def at(n: int) -> Fraction:
        try:
            return recurrence.at(n)
        except LookupError:
            raise HanoiError("exercise.no_value", value=recurrence.called(n)) from None

    return at
