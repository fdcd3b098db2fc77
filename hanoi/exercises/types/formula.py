"""`formula`: the answer is a closed form in n, written in any way."""

from collections.abc import Callable
from fractions import Fraction

from hanoi.counting import count
from hanoi.errors import HanoiError
from hanoi.exercises.exercise import Exercise
from hanoi.exercises.feedback import Feedback, wrong
from hanoi.exercises.sequences import sequence
from hanoi.exercises.spec import Spec, field, refusal
from hanoi.language.messages import Message
from hanoi.proofs.formulas import shown

_SIZES = range(1, 41)  # at which two formulas are compared
_KNOWN = {"classic": "2^n - 1", "adjacent": "3^n - 1"}


class Formula(Exercise):
    """The right values are those of `recurrence`, or of `rules`, or else of `answer`."""

    TYPE, FIELDS = "formula", ("answer", "recurrence", "rules")

    def __init__(self, name: str, spec: Spec, translated: Callable[[str], Spec]) -> None:
        super().__init__(name, spec, translated)
        if "rules" in spec and spec.rules not in _KNOWN:
            raise refusal("rules", "no_closed_form")
        known = _KNOWN[spec.rules] if "rules" in spec else "" if "recurrence" in spec else None
        self.model = spec.text("answer", known)

    def _right(self, n: int) -> Fraction:
        if "recurrence" in self.spec:
            with field("recurrence"):
                return sequence(self.spec.text("recurrence") + ";")(n)
        if "rules" in self.spec:
            return Fraction(count(n, rules=self.spec.rules))
        return sequence(self.model)(n)

    def test(self) -> None:
        with field("answer"):
            for n in _SIZES:
                self._right(n)
        super().test()

    def judge(self, answer: str) -> Feedback:
        from hanoi.proofs import formulas, spelling  # slow to import

        given = formulas.parse(answer)

        def is_right(text: str) -> bool:
            try:
                other = formulas.parse(text)
                return all(other.at(n) == self._right(n) for n in _SIZES)
            except HanoiError:  # the brackets fell where they make no sense
                return False

        def is_like(mistake: str) -> bool:
            at = sequence(mistake)
            return all(given.at(n) == at(n) for n in _SIZES)

        if not (n := next((n for n in _SIZES if given.at(n) != self._right(n)), 0)):
            return Feedback(True)
        values = {"value": shown(given.at(n)), "fewest": shown(self._right(n))}
        differs = Message("exercise.differs", n=n, **values)
        if any(map(is_right, spelling.with_longer_exponents(spelling.plain(answer)))):
            return wrong(differs, Message("exercise.brackets", formula=str(given)))
        read_as = Message("exercise.read_as", formula=str(given))
        return wrong(differs, *self.foreseen(is_like) or [read_as])
