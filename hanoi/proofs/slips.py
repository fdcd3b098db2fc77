"""Why a line does not follow. These name the likely mistake, and change no verdict."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from hanoi.errors import HanoiError
from hanoi.language.messages import Message
from hanoi.proofs import spelling, trees, typesetting
from hanoi.proofs.forms import Form, Unknown, form_of, value
from hanoi.proofs.formulas import Formula, Reader, shown
from hanoi.proofs.steps import Step

_GUESSES = 12  # at where a bracket was lost, for each way to lose one


class Side(NamedTuple):
    """One expression of a chain: as typed, as read, and in normal form."""

    text: str
    formula: Formula
    form: Form


def explain(
    step: Step, before: Side, after: Side, reader: Reader
) -> tuple[list[Message], int | None]:
    """Return why one side does not follow from another, and an n at which they differ, if any."""
    letter = reader.letter or "n"
    slip = _misused_rule(step, before, after, letter) or _slip_of_the_pen(
        step, before, after, reader
    )
    if not (found := step.counterexample(before.form, after.form)):
        return [slip or Message("proof.no_rule_fits")], None
    n, left, right = found
    differs = Message("proof.differs", letter=letter, n=n, left=shown(left), right=shown(right))
    return [slip, differs] if slip else [differs], n


def _misused_rule(step: Step, before: Side, after: Side, letter: str) -> Message | None:
    """Return the mistake, if the line would follow but for when or where it uses a rule."""
    claim, difference = step.claim, before.form - after.form
    recurrence = claim.recurrence

    def named(offset: int) -> str:
        return typesetting.text(trees.value(recurrence.name, trees.index(offset)), letter)

    def anywhere(offset: int) -> bool:
        return True

    if replace(step, supposed=None).rule(before.form, after.form):
        missing = next(j for j in difference.offsets if not step.may_suppose(j))
        return Message("proof.not_supposed", value=named(missing))
    next_case = recurrence.called(claim.first + step.basis)
    if not step.unfolded(difference, anywhere):
        return Message("proof.recurrence_too_low", value=next_case)
    by_both = difference
    for offset in range(max(difference.offsets, default=step.case), step.case - 1, -1):
        by_both = by_both.replaced(Unknown(offset), recurrence.rule.shifted(offset))
    needs_both = not step.supposing(by_both, lambda offset: offset < step.case)
    too_high = [offset for offset in difference.offsets if offset >= step.case]
    if too_high and not step.supposing(difference, anywhere):
        # With a true claim, T(n) = 2^n − 1 and T(n) = 2(2^(n−1) − 1) + 1 are one equation.
        is_worked = trees.size(after.formula) > trees.size(trees.shifted(claim.formula, step.case))
        if needs_both and is_worked and too_high == [step.case]:
            return Message("proof.two_rules")
        return Message("proof.assumes", value=named(too_high[0]))
    if not step.supposing(difference, anywhere):
        return Message("proof.hypothesis_too_low", value=next_case)
    return Message("proof.two_rules") if needs_both else None


def _slip_of_the_pen(step: Step, before: Side, after: Side, reader: Reader) -> Message | None:
    """Return the mistake in algebra, if the line would follow without it."""
    for text in islice(spelling.with_longer_exponents(after.text), _GUESSES):
        with suppress(HanoiError):
            if step.rule(before.form, form_of(reader.read(text))):
                return Message("proof.exponent_bracket")
    with suppress(HanoiError):
        dotted = after.text.replace(".", "*")
        if dotted != after.text and step.rule(before.form, form_of(reader.read(dotted))):
            return Message("proof.decimal_point")
    with suppress(HanoiError):  # putting a rule into the line may make it too large
        starts = {before.formula, by_hypothesis(step, before.formula)}
        starts.add(by_recurrence(step, before.formula))
        for start in starts:
            if any(form_of(f) == after.form for f in islice(_unbracketed(start), _GUESSES)):
                return Message("proof.lost_bracket")
    return _multiplied_bases(step, before, after, reader.letter or "n")


def by_hypothesis(step: Step, formula: Formula) -> Formula:
    """Return a formula with the hypothesis used wherever it may be, and nothing simplified."""

    def change(part: Formula) -> Formula | None:
        offset = trees.offset_of(part)
        if offset is None or not step.may_suppose(offset):
            return None
        return trees.shifted(step.claim.formula, offset)

    return trees.mapped(formula, change)


def by_recurrence(step: Step, formula: Formula) -> Formula:
    """Return a formula with the recurrence used on its highest value, and nothing simplified."""
    recurrence, highest = step.claim.recurrence, max(form_of(formula).offsets, default=None)
    left, right = recurrence.sides
    own = trees.offset_of(left)
    if own is None or form_of(right).offsets[-1:] >= [own] or form_of(left) != value(Unknown(own)):
        own, right = 0, trees.written(recurrence.rule, recurrence.name)

    def change(part: Formula) -> Formula | None:
        is_highest = highest is not None and trees.offset_of(part) == highest
        return trees.shifted(right, (highest or 0) - own) if is_highest else None

    return trees.mapped(formula, change)


def _unbracketed(formula: Formula) -> Iterator[Formula]:
    """Yield the formula with one bracket left out, as in 2a − 1 for 2(a − 1)."""
    sign, parts = formula
    if sign in "*-/" and len(parts) == 2:
        left, right = parts
        if right.operator in "+-" and len(right.operands) == 2:
            first, rest = right.operands
            yield Formula(right.operator, (Formula(sign, (left, first)), rest))
        if sign != "-" and left.operator in "+-" and len(left.operands) == 2:
            rest, last = left.operands
            yield Formula(left.operator, (rest, Formula(sign, (last, right))))
    for place, part in enumerate(parts):
        for changed in _unbracketed(part):
            yield Formula(sign, (*parts[:place], changed, *parts[place + 1 :]))


def _multiplied_bases(step: Step, before: Side, after: Side, letter: str) -> Message | None:
    """Name the mistake in 2·2ⁿ = 4ⁿ: one power has given way to another, whose base is larger."""
    old, new = (step.supposing(side.form, step.may_suppose) for side in (before, after))
    lost, gained = (
        {t.base for t in a.terms} - {t.base for t in b.terms} - {1}
        for a, b in [(old, new), (new, old)]
    )
    if len(lost) != 1 or len(gained) != 1:
        return None
    base, product = Fraction(*lost), Fraction(*gained)
    factor = product / base
    if factor.denominator != 1 or trees.constant(factor) not in before.formula.parts():
        return None
    facts = {"factor": shown(factor), "base": shown(base), "product": shown(product)}
    return Message(
        "proof.same_base" if factor == base else "proof.other_base", letter=letter, **facts
    )
