"""`induction`: guess a closed form, and see the basis and the inductive step tested apart."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Annotated

from hanoi.errors import HanoiError
from hanoi.language.messages import Translate
from hanoi.proofs import formulas, trees, typesetting
from hanoi.proofs.formulas import Formula, shown
from hanoi.proofs.recurrences import (
    HANOI,
    LONGEST_RECURRENCE,
    Recurrence,
    blaming,
    read_claim,
    read_recurrence,
)
from hanoi.widgets.kit import controls, stepping
from hanoi.widgets.kit.markup import Child, Html, h, join
from hanoi.widgets.kit.options import LINK_VERSION, Action, Text, assign
from hanoi.widgets.kit.widget import Widget

REACH = 64  # how far past the first index we test
SAMPLES = {"-1": "−1", "(n^3+5n)/6": "(n³ + 5n)/6"}  # the right guess is the reader's to find
_DRAWN = 6  # the cases that are always drawn; the first failure joins them


@dataclass(frozen=True)
class State:
    guess: Annotated[str, Text(formulas.LONGEST)] = "2n+1"
    recurrence: Annotated[str, Text(LONGEST_RECURRENCE)] = HANOI

    def __post_init__(self) -> None:
        _tried(self.guess, self.recurrence)

    @property
    def trial(self) -> "Trial":
        return _tried(self.guess, self.recurrence)


@dataclass(frozen=True)
class Trial:
    """A guess beside a recurrence, with its value at each index that is tested."""

    known: Recurrence
    formula: Formula
    values: dict[int, Fraction]

    @property
    def basis(self) -> range:
        return range(self.known.start, self.known.start + len(self.known.given))

    @property
    def steps(self) -> range:
        return range(self.basis.stop, self.known.start + REACH + 1)

    @property
    def is_hanoi(self) -> bool:
        """Whether it is the recurrence that the lesson and the sample guesses are about."""
        usual = read_recurrence(HANOI)
        return (self.basis, self.known.given, self.known.rule) == (
            range(1),
            usual.given,
            usual.rule,
        )

    def required(self, n: int) -> Fraction:
        """Return a first value, or what the rule makes of the guess's own earlier values."""
        return (
            self.known.at(n) if n in self.basis else self.known.rule.at(n, self.values.__getitem__)
        )

    def holds(self, n: int) -> bool:
        return self.values[n] == self.required(n)

    def failure(self, cases: range) -> int | None:
        """Return the first of these cases whose test fails."""
        return next((n for n in cases if not self.holds(n)), None)

    @property
    def first_failure(self) -> int | None:
        return self.failure(range(self.basis.start, self.steps.stop))

    @property
    def drawn(self) -> range:
        return range(self.basis.start, self.basis.start + _DRAWN)

    @property
    def g(self) -> str:
        """What the guess is called."""
        return "f" if self.known.name == "g" else "g"

    def rule(self, n: int | None = None) -> str:
        """Return the rule's right side for the guess: in general, or at one index."""
        rule = trees.written(self.known.rule, self.g)
        if n is not None:
            rule = self._at(rule, n, lambda index: trees.value(self.g, trees.constant(index)))
        return typesetting.text(rule, self.known.letter)

    def working(self, n: int) -> str:
        """Return the rule's right side at one index, with the guess's values put in."""

        def number(index: int) -> Formula:
            text = shown(self.values[index])
            is_plain = self.values[index] >= 0 and self.values[index].denominator == 1
            return Formula(text if is_plain else f"({text})")

        rule = self._at(trees.written(self.known.rule, self.g), n, number)
        return typesetting.worked(rule)

    def _at(self, rule: Formula, n: int, value: Callable[[int], Formula]) -> Formula:
        def change(part: Formula) -> Formula | None:
            if (offset := trees.offset_of(part)) is not None:
                return value(n + offset)
            return trees.constant(n) if part == trees.N else None

        return trees.mapped(rule, change)


@lru_cache(maxsize=8)
def _tried(guess: str, recurrence: str) -> Trial:
    known = read_recurrence(recurrence)
    indexes = range(known.start, known.start + REACH + 1)
    with blaming("recurrence"):
        if not known.is_complete:
            missing = known.called(known.start + len(known.given))
            raise HanoiError("proof.missing_basis", order=known.order, value=missing)
        known.at(indexes[-1])  # refuses values that are too large
    try:
        formula = formulas.parse(guess, known.letter)
        return Trial(known, formula, {n: formula.at(n) for n in indexes})
    except HanoiError as error:
        raise HanoiError("induction.refused", name="guess", reason=error.message) from None


def update(state: State, action: Action) -> State:
    if action.name == "sample":
        return replace(state, guess=action.value)
    if action.name == "recurrence":
        with suppress(HanoiError):
            return assign(state, action)
        # The guess may be in the old recurrence's letter, which n can always stand for.
        return assign(state, action, guess=typesetting.typed(state.trial.formula))
    return assign(state, action)


def _index(n: int) -> str:
    return str(n).replace("-", "−")


def _basis(trial: Trial, t: Translate) -> tuple[str, str]:
    """Return the verdict on the basis, and the reason."""
    failure = trial.failure(trial.basis)
    outcome = "holds" if failure is None else "fails"
    reasons = [
        t(
            f"induction.basis_{outcome}_why",
            guessed=f"{trial.g}({_index(n)}) = {shown(trial.values[n])}",
            truth=f"{trial.known.called(n)} = {shown(trial.known.at(n))}",
        )
        for n in (trial.basis if failure is None else [failure])
    ]
    verdict = t(f"induction.basis_{outcome}", letter=trial.known.letter, n=_index(failure or 0))
    return verdict, " ".join(reasons)


def _span(trial: Trial, first: int, last: int) -> dict[str, str]:
    return {"letter": trial.known.letter, "first": _index(first), "last": _index(last)}


def _step(trial: Trial, t: Translate) -> tuple[str, str]:
    """Return the verdict on the inductive step, and the reason."""
    letter = trial.known.letter
    if (n := trial.failure(trial.steps)) is None:
        verdict = t("induction.step_holds", **_span(trial, trial.steps[0], trial.steps[-1]))
        return verdict, t("induction.step_holds_why", rule=f"{trial.g}({letter}) = {trial.rule()}")
    working = dict.fromkeys([trial.rule(n), trial.working(n), shown(trial.required(n))])
    reason = t(
        "induction.step_fails_why",
        working=" = ".join(working),
        guessed=f"{trial.g}({_index(n)}) = {shown(trial.values[n])}",
    )
    return t("induction.step_fails", letter=letter, n=_index(n)), reason


def _conclusion(trial: Trial, t: Translate) -> str:
    first, n = trial.basis.start, trial.first_failure
    if n is None:
        return t("induction.both", **_span(trial, first, trial.steps[-1]))
    if n in trial.basis:
        return t(
            "induction.step_only" if trial.failure(trial.steps) is None else "induction.neither"
        )
    return t(
        "induction.basis_only",
        count=n - first,
        value=shown(trial.values[n]),
        truth=f"{trial.known.called(n)} = {shown(trial.known.at(n))}",
        **_span(trial, first, n - 1),
    )


def clicker(state: State, by: int) -> Action | None:
    """Go through the sample guesses."""
    guess = stepping.neighbour([*SAMPLES], state.guess, by)
    return Action("sample", guess) if guess and state.trial.is_hanoi else None


def announce(state: State, t: Translate) -> str:
    trial = state.trial
    return " ".join([*_basis(trial, t), *_step(trial, t), _conclusion(trial, t)])


def _test(name: str, holds: bool, verdict: str, reason: str) -> Html:
    mark = h("span", "✓ " if holds else "✗ ", aria_hidden="true")
    heading = h("p", h("strong", mark, verdict))
    return controls.note(heading, h("p", reason), tone="good" if holds else "bad", data_test=name)


def _chain(trial: Trial, t: Translate) -> Html:
    """Return the cases in a row: the basis leads to the first, and a step to each of the rest."""
    parts, is_reached = [], True
    for n in trial.drawn:
        holds = trial.holds(n)
        is_reached = is_reached and holds
        parts += [
            h("span.link" if holds else "span.link.broken", "→" if holds else "✗"),
            h("span.case.reached" if is_reached else "span.case", _index(n)),
        ]
    return h("div.chain", parts, h("span.link", "…"), role="img", aria_label=t("induction.chain"))


def _compared(value: Fraction, other: Fraction) -> Html:
    if value == other:
        return h("span.agrees", "= ", shown(other))
    return h("span.differs", "≠ ", shown(other))


def _table(trial: Trial, t: Translate) -> Html:
    known, failure = trial.known, trial.failure(trial.steps)
    rows = [
        [
            _index(n),
            shown(trial.values[n]),
            _compared(trial.values[n], known.at(n)),
            "–" if n in trial.basis else _compared(trial.values[n], trial.required(n)),
        ]
        for n in sorted({*trial.drawn, known.start if failure is None else failure})
    ]
    value = f"{known.name}({known.letter})"
    head = [
        known.letter,
        t("induction.column_guess", value=f"{trial.g}({known.letter})"),
        t("induction.column_truth", value=value),
        trial.rule(),
    ]
    return controls.table(t("induction.table", value=value), head, rows)


def _in_link(text: str) -> str:
    """Escape an option for an address. Importing `urllib` would cost the page a download."""
    return "".join(
        sign if sign.isascii() and sign.isalnum() else "".join(f"%{b:02X}" for b in sign.encode())
        for sign in text
    )


def _way_on(state: State, t: Translate) -> Child:
    """Return the way from a guess that passes to its proof."""
    trial = state.trial
    if trial.first_failure is not None:
        return None
    claim = typesetting.typed(trial.formula, trial.known.letter)
    try:
        read_claim(state.recurrence, claim)
    except HanoiError as error:
        return h("p", t.say(error.message))
    query = f"v={LINK_VERSION}&recurrence={_in_link(state.recurrence)}&claim={_in_link(claim)}"
    words = t("induction.prove", letter=trial.known.letter)
    return h("a.button.primary", words, href=f"#try-proof?{query}", data_leads_to=f"proof?{query}")


def view(state: State, t: Translate) -> Html:
    trial = state.trial
    known, letter = trial.known, trial.known.letter
    samples = [
        controls.button("sample", label, value=text, data_sets="guess")
        for text, label in SAMPLES.items()
    ]
    label = t("induction.guess_for", value=f"{known.name}({letter})")
    reading = f"{trial.g}({letter}) = {str(trial.formula).replace('n', letter)}"
    given = [f"{known.called(n)} = {shown(known.at(n))}" for n in trial.basis]
    rule = " = ".join(typesetting.text(side, letter) for side in known.sides)
    lesson = h("a", t("induction.to_proof"), data_lesson="proof", href="#proof")
    return join(
        h("p.hint", t("induction.given", equations="; ".join([*given, rule]))),
        controls.row(
            controls.field("guess", label, state.guess, 24),
            h("div.buttons", samples, role="group", aria_label=t("induction.samples"))
            if trial.is_hanoi
            else None,
        ),
        h("p.reading", t("induction.read_as", equation=reading)),
        h(
            "div.columns",
            _test("basis", trial.failure(trial.basis) is None, *_basis(trial, t)),
            _test("step", trial.failure(trial.steps) is None, *_step(trial, t)),
        ),
        _chain(trial, t),
        h("p.caption", _conclusion(trial, t)),
        h("div.way-on", _way_on(state, t)),
        _table(trial, t),
        h(
            "p",
            t("induction.no_proof", letter=letter, last=_index(trial.steps[-1])),
            (" ", lesson) if trial.is_hanoi else None,
        ),
        h(
            "details.details.setup.screen",
            h("summary", t("induction.another")),
            controls.row(
                controls.field("recurrence", t("induction.recurrence"), state.recurrence, 36)
            ),
        ),
    )


WIDGET = Widget(State, update, view, announce, clicker=clicker)
