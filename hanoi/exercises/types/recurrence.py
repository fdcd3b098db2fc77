"""`recurrence`: the answer is a recurrence. Any that gives the same values is right."""

from collections.abc import Callable

from hanoi.exercises.exercise import Exercise
from hanoi.exercises.feedback import Feedback, wrong
from hanoi.exercises.sequences import sequence
from hanoi.exercises.spec import Spec
from hanoi.language.messages import Message
from hanoi.proofs.formulas import shown

_COMPARED = 60  # values


class Recurrence(Exercise):
    """The reader's may begin earlier than the spec's, or one index later."""

    TYPE, FIELDS = "recurrence", ("answer",)

    def __init__(self, name: str, spec: Spec, translated: Callable[[str], Spec]) -> None:
        super().__init__(name, spec, translated)
        self.model = spec.text("answer")

    def judge(self, answer: str) -> Feedback:
        from hanoi.proofs.recurrences import read_recurrence  # slow to import

        start = read_recurrence(self.model).start
        start += read_recurrence(answer).start > start
        given, right = sequence(answer + ";"), sequence(self.model + ";")

        def difference(text: str) -> int | None:
            other = sequence(text + ";")
            return next((n for n in range(start, start + _COMPARED) if given(n) != other(n)), None)

        if (n := difference(self.model)) is None:
            return Feedback(True)
        values = {"value": shown(given(n)), "wanted": shown(right(n))}
        differs = Message("exercise.gives", name=read_recurrence(answer).called(n), **values)
        return wrong(differs, *self.foreseen(lambda mistake: difference(mistake) is None))
