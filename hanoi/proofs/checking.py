"""Checking a proof by induction: its basis, each line of its step, and where the lines end."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from hanoi import limits
from hanoi.errors import HanoiError
from hanoi.language.messages import Message, Translate
from hanoi.proofs import remarks, slips, spelling, trees, typesetting
from hanoi.proofs.forms import form_of
from hanoi.proofs.formulas import LONGEST, Formula, Reader, shown
from hanoi.proofs.recurrences import (
    FOR_ALL,
    MOST_BASIS,
    Claim,
    equations,
    read_claim,
    without_range,
)
from hanoi.proofs.slips import Side
from hanoi.proofs.steps import Rule, Step

# The range of a strong hypothesis: "for all i < n", or "for 0 ≤ i ≤ k".
_ALL_EARLIER = re.compile(
    rf"[\s,]*(?:{FOR_ALL})?(?:(-?\d{{1,4}})\s*<=\s*)?\b([a-z])\s*(<=?)\s*([a-z])(\s*[-+]\s*\d)?$"
)


class Case(NamedTuple):
    """A case of the basis: the recurrence's value, if it gives one, and the formula's."""

    n: int
    value: Fraction | None
    claimed: Fraction

    @property
    def holds(self) -> bool:
        return self.value == self.claimed


class Line(NamedTuple):
    """A line of the step.

    Attributes:
        number: Its place in the text, from 1.
        sides: Its expressions, each equal to the one before. The first line begins with T(n).
        rules: The rule of each equals sign, as far as they hold.
        faults: Why the next does not.
        n: A value at which the two sides of that sign differ, if we found one.
    """

    number: int
    sides: tuple[Side, ...]
    rules: tuple[Rule, ...] = ()
    faults: tuple[Message, ...] = ()
    n: int | None = None


class Hypothesis(NamedTuple):
    """What a reader supposes: the claim for T(letter + j), for each j of `offsets`.

    `least` is where they say that the letter begins, if they do.
    """

    letter: str
    offsets: Collection[int]
    least: int | None = None


@dataclass(frozen=True)
class Proof:
    """A checked proof. `str(proof)` is its verdict in English.

    Attributes:
        basis: Each case of the basis.
        lines: The lines of the step, up to and including the first that is wrong.
        unreadable: The number of the line after those and what is the matter with it, if it could
            not be read. `check_proof` raises that as an error.
    """

    claim: Claim
    basis: list[Case]
    letter: str
    step: Step | None = None
    lines: list[Line] = field(default_factory=list)
    unreadable: tuple[int, Message] | None = None

    @property
    def first_wrong(self) -> int | None:
        """The first line that does not follow, counting from 1."""
        return self.lines[-1].number if self.lines and self.lines[-1].faults else None

    @property
    def goal(self) -> Formula:
        """The claim's formula for the case that the step is about."""
        return trees.shifted(self.claim.formula, self.step.case if self.step else 0)

    @property
    def step_holds(self) -> bool:
        """Whether every line follows, and the last is the claim."""
        if not (self.step and self.lines) or self.first_wrong or self.unreadable:
            return False
        last = self.lines[-1].sides[-1]
        return last.form == self.claim.form.shifted(self.step.case) and self._is_tidy(last)

    def _is_tidy(self, last: Side) -> bool:
        """Tell whether an expression that equals the claim has been simplified to it.

        Any way of writing the claim will do. What will not is the bare result of using the
        hypothesis, or a sum with terms left to collect, such as 2^n − 2 + 1.
        """
        if trees.size(last.formula) <= trees.size(self.goal):
            return True
        count, terms = len([*trees.summands(last.formula)]), len(last.form.terms)
        if self.lines[-1].rules[-1:] == ("algebra",):
            return count <= max(terms, len([*trees.summands(self.goal)]))
        return [len(form_of(part).terms) for part in trees.summands(last.formula)] == [1] * terms

    @property
    def proved(self) -> bool:
        """Whether the claim is proved for every n."""
        return self.step_holds and all(case.holds for case in self.basis)

    @property
    def remarks(self) -> list[Message]:
        """The verdict and its reasons."""
        if self.proved:
            return [Message("proof.proved", letter=self.letter, first=self.claim.first)]
        basis = [self._about(case) for case in self.basis if not case.holds][:1]
        if self.first_wrong:
            faults = self.lines[-1].faults
            return [*basis, Message("proof.line_wrong", line=self.first_wrong), *faults]
        return [*basis, Message("proof.sound_step") if self.step_holds else self.what_is_left]

    def _about(self, case: Case) -> Message:
        recurrence = self.claim.recurrence
        facts = {"value": recurrence.called(case.n), "order": recurrence.order}
        if case.value is None:
            return Message("proof.missing_basis", **facts)
        return Message(
            "proof.false_basis", left=shown(case.value), right=shown(case.claimed), **facts
        )

    @property
    def what_is_left(self) -> Message:
        """What a chain that holds so far has yet to do."""
        goal = typesetting.text(self.goal, self.letter)
        if not (self.step and self.lines):
            return Message("proof.no_lines")
        last = self.lines[-1].sides[-1].form
        if last.unknowns:
            return Message("proof.stops_early", goal=goal, sequence=self.claim.recurrence.name)
        if not (found := self.step.counterexample(last, form_of(self.goal))):
            return Message("proof.one_more", goal=goal)
        return Message("proof.ends_elsewhere", goal=goal, letter=self.letter, n=found[0])

    def __str__(self) -> str:
        return " ".join(map(Translate().say, self.remarks))


def check_proof(recurrence: str, claim: str, steps: str) -> Proof:
    r"""Check a proof by induction, exactly and for every n.

    Each line must follow from the one before by algebra and at most one of the recurrence and the
    inductive hypothesis. The basis is worked out for you: one case for each first value.

    Args:
        recurrence: First values and a linear rule with constant coefficients, of order up to
            three, plus any sum of terms c·n^k·b^n.
        claim: A closed form, which is such a sum.
        steps: A chain of equations from `T(n)`, or `T(k+1)`, to the claim. It may have 40 lines
            of 200 characters.

    Raises:
        HanoiError: A text is unreadable or too long, or has something that cannot be checked
            exactly, such as a factorial or a root. The error names it, and its line.

    Examples:
        >>> hanoi = "T(0) = 0; T(n) = 2T(n-1) + 1"
        >>> steps = "T(n) = 2T(n-1) + 1 \n = 2(2^(n-1) - 1) + 1 \n = 2^n - 1"
        >>> check_proof(hanoi, "2^n - 1", steps).proved
        True
        >>> check_proof(hanoi, "2^n - 1", "T(n) = 2^n - 1").first_wrong
        1
    """
    for name, text in {"recurrence": recurrence, "claim": claim, "steps": steps}.items():
        if not isinstance(text, str):
            raise HanoiError("proof.not_text", name=name, kind=type(text).__name__)
    proof = follow(read_claim(recurrence, claim), steps)
    if proof.unreadable:
        raise HanoiError("proof.in_line", line=proof.unreadable[0], reason=proof.unreadable[1])
    return proof


def follow(
    claim: Claim, steps: str, cases: int | None = None, hypothesis: Hypothesis | None = None
) -> Proof:
    """Check as much of a proof as can be read. The reader may have chosen a basis of `cases`."""
    recurrence, cases = claim.recurrence, cases or claim.cases
    known = range(recurrence.start, recurrence.start + len(recurrence.given))
    basis = [
        Case(n, recurrence.at(n) if n in known or recurrence.is_complete else None, claim.at(n))
        for n in range(claim.first, claim.first + cases)
    ]
    reader = Reader(recurrence.name, hypothesis.letter if hypothesis else "")
    read, unreadable = _read(steps, reader)
    letter = reader.letter or recurrence.letter
    case = max(hypothesis.offsets) + 1 if hypothesis else None
    begun = trees.offset_of(read[0].sides[0].formula) if read else None
    step = Step(
        claim, cases, (begun or 0) if case is None else case, hypothesis and hypothesis.offsets
    )
    lines: list[Line] = []
    for line in read:
        if not lines and begun != step.case:
            wanted = typesetting.text(trees.value(recurrence.name, trees.index(step.case)), letter)
            code = "proof.begins_supposed" if begun in (step.supposed or ()) else "proof.begins"
            lines.append(line._replace(faults=(Message(code, value=wanted),)))
        else:
            lines.append(_judged(line, lines, step, reader))
        if lines[-1].faults:
            break
    return Proof(claim, basis, letter, step, lines, unreadable)


def _judged(line: Line, above: list[Line], step: Step, reader: Reader) -> Line:
    """Return a line with the rule of each of its equals signs, up to the first that has none."""
    sides = line.sides
    if above and len(sides) > 1 and sides[0].formula == above[0].sides[0].formula:
        sides = sides[1:]  # the left side is written again on each line
    before, *rest = (above[-1].sides[-1], *sides) if above else sides
    rules: list[Rule] = []
    for after in rest:
        if (index := step.undefined(after.form)) is not None:
            recurrence = step.claim.recurrence
            needed, case = map(recurrence.called, (index, step.least + step.case))
            fault = Message("proof.undefined", needed=needed, value=case)
            return Line(line.number, sides, tuple(rules), (fault,))
        if not (rule := step.rule(before.form, after.form)):
            faults, n = slips.explain(step, before, after, reader)
            return Line(line.number, sides, tuple(rules), tuple(faults), n)
        rules.append(rule)
        before = after
    return Line(line.number, sides, tuple(rules))


def _read(steps: str, reader: Reader) -> tuple[list[Line], tuple[int, Message] | None]:
    """Return the lines before the first that cannot be read, and what is wrong with that one."""
    lines: list[Line] = []
    most = limits.PROOF_LINES
    typed = steps.rstrip().replace("\r\n", "\n").split("\n", 4 * most)
    for number, text in enumerate(typed, 1):
        try:
            if text.strip() and (len(lines) == most or number > 4 * most):
                raise HanoiError("proof.too_many_lines", most=most)
            if len(text.strip()) > LONGEST:
                raise HanoiError("formula.too_long", most=LONGEST)
            text = spelling.plain(remarks.stripped(text))
            if number < len(typed):  # some people end a line with the next line's equals sign
                text = text.removesuffix("=")
            if text:
                texts = text.removeprefix("=").split("=")
                lines.append(Line(number, tuple(_side(each, reader) for each in texts)))
        except HanoiError as error:
            return lines, (number, error.message)
    return lines, None


_cached_form = lru_cache(maxsize=256)(form_of)  # a proof is checked anew after each key


def _side(text: str, reader: Reader) -> Side:
    formula = reader.read(text)
    return Side(text, formula, _cached_form(formula))


def read_hypothesis(claim: Claim, text: str) -> Hypothesis:
    """Return what a text such as `T(n-1) = 2^(n-1) - 1` supposes, or say what is wrong."""
    if len(text) > LONGEST:
        raise HanoiError("formula.too_long", most=LONGEST)
    name = claim.recurrence.name
    reader, offsets = Reader(name), set()
    text, least = without_range(spelling.plain(remarks.without_opening(text)))
    text = re.sub(r"\s(?:is true|holds)\b|,? for some (?:integer )?[a-z]$", "", text).strip(" ;")
    if strong := _ALL_EARLIER.search(text):
        text = text[: strong.start()]
    for sides in equations(text) or [[]]:
        formulas = [reader.read(side) for side in sides]
        offset = trees.offset_of(formulas[0]) if len(formulas) == 2 else None
        if offset is None:
            raise HanoiError(
                "proof.hypothesis_shape", sequence=name, letter=claim.recurrence.letter
            )
        if form_of(formulas[1]) != claim.form.shifted(offset):
            index = typesetting.text(trees.index(offset), reader.letter)
            raise HanoiError(
                "proof.hypothesis_differs", index=index, letter=claim.recurrence.letter
            )
        offsets.add(offset)
    if not strong:
        return Hypothesis(reader.letter, frozenset(offsets), least)
    lowest, own, sign, letter, shift = strong.groups("")
    if offsets != {0} or own != reader.letter or letter in (own, name) or least is not None:
        raise HanoiError("proof.hypothesis_shape", sequence=name, letter=claim.recurrence.letter)
    if lowest and int(lowest) != claim.first:
        raise HanoiError("proof.hypothesis_range", letter=own, least=str(claim.first))
    case = int("".join(shift.split()) or 0) + (sign == "<=")
    return Hypothesis(letter, frozenset(range(case - MOST_BASIS, case)))
