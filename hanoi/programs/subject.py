"""A program under trial with one way of calling it: its runs, and the verdicts on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from types import CodeType
from typing import NamedTuple

from hanoi.errors import HanoiError, excerpt
from hanoi.judging import Judgement, judge
from hanoi.language.messages import Message
from hanoi.programs.answering import Visit
from hanoi.programs.calling import WHOLE_PROGRAM, Plan, given
from hanoi.programs.explaining import MOST_SEARCHED, in_disks
from hanoi.programs.menus import is_at_fault, requests, visit_that
from hanoi.programs.outline import Outline
from hanoi.programs.results import Comparison, Result
from hanoi.programs.rewriting import rewritten
from hanoi.programs.runs import SMALL, Run, run
from hanoi.programs.sighting import Sight, Way, ways
from hanoi.programs.tasks import Ends, size_of
from hanoi.programs.watching import Watch
from hanoi.puzzle import Puzzle
from hanoi.rules import LETTERS

_STEPS_WHEN_SMALL, _STEPS = 100_000, 1_000_000


@dataclass(frozen=True)
class Terms:
    """What a trial asks for. `try_program` describes each field; `ends` are our letters."""

    sizes: Sequence[int]
    pegs: int
    rules: str
    stdin: str
    names: Sequence[str]
    ends: Ends | None
    ways: Sequence[str]
    progress: Callable[[int, str], object] | None
    so_far: Callable[[Sequence[int]], object] | None

    @property
    def unreported(self) -> "Terms":
        """The same terms, for runs of which the caller is not told."""
        return replace(self, progress=None, so_far=None)


class Seen(NamedTuple):
    """A run, the moves that it gave in one way, and what the judge made of them."""

    run: Run
    way: Way
    sight: Sight
    judged: Judgement

    @property
    def ends(self) -> Ends:
        """The pegs between which the tower was taken to be going."""
        return self.judged.puzzle.start[0], self.judged.puzzle.goal[0]

    @property
    def is_right(self) -> bool:
        """Whether the run finished, and carried the tower in the fewest moves."""
        return not self.run.failure and self.judged.shortest


class Examined(NamedTuple):
    """The verdict on one plan, and what helps to choose between it and another's.

    Attributes:
        worked: Whether its moves were right, in one way at least. No other plan can do better.
        saw_moves: Whether it made moves that could be read.
        unreadable: Whether it gave only text that could not.
        may_be_miscalled: As for `Subject`.
        bad_own_call: The reason, if the program's own call fails whatever its size.
        inner_call: How its function calls the recursion, if it is a mere wrapper round that.
        solves_each: Whether it prints several solutions in a row, and all are right.
    """

    result: Result
    worked: bool
    saw_moves: bool
    unreadable: bool
    may_be_miscalled: bool
    bad_own_call: str | Message | None
    inner_call: str | None
    solves_each: bool


def seen(done: Run, way: Way, ends: Ends | None = None) -> Seen:
    """Judge a run, or raise a `HanoiError` if its moves cannot be read.

    Without `ends`, the tower starts where the first move does, and is bound for the last one's peg.
    """
    sight = way.see(done)
    source, target = ends or (
        (sight.moves[0].source, sight.moves[-1].target) if sight.moves else ("A", "A")
    )
    if source == target:
        target = LETTERS[: len(way.names)].replace(source, "")[-1]
    puzzle = Puzzle(source * done.disks, target * done.disks, len(way.names), way.rules)
    return Seen(done, way, sight, judge(puzzle, sight.moves, MOST_SEARCHED))


def solves(done: Run, way: Way) -> bool:
    """Tell whether a run's moves can be read in this way, and are right."""
    try:
        return seen(done, way).is_right
    except HanoiError:
        return False


def solving_ways(terms: Terms, done: Run) -> list[Way]:
    """Return each way in which a run gives the right moves."""
    found = ways(done, terms.pegs, terms.rules, terms.names)
    return [way for way in found if isinstance(way, Way) and solves(done, way)]


class Subject:
    """A program with one plan. Each size is run once, when it is first asked for.

    Attributes:
        passed: The sizes that are right so far. Each verdict carries them.
        may_be_miscalled: Whether a verdict was `unclear` for a reason that another call may mend.
    """

    def __init__(
        self, outline: Outline, plan: Plan, terms: Terms, parts: list[CodeType] | None = None
    ) -> None:
        self.outline, self.plan, self.terms = outline, plan, terms
        self.passed: list[int] = []
        self.may_be_miscalled = False
        self._parts = parts or rewritten(outline, plan)
        self._runs: dict[int, Run] = {}
        self._visits: dict[object, Run] = {}

    def run(self, disks: int) -> Run:
        """Return what the program does with so many disks."""
        if disks not in self._runs:
            terms = self.terms
            if terms.progress:
                terms.progress(disks, self.plan.call)
            if terms.so_far:
                terms.so_far(self.passed)
            self._runs[disks] = run(
                self.outline, self.plan, self._parts, self.watch_for(disks), terms.pegs, terms.stdin
            )
        return self._runs[disks]

    def watch_for(self, disks: int) -> Watch:
        """Return what follows a run, and ends one that takes too long."""
        steps = _STEPS_WHEN_SMALL if disks <= SMALL else _STEPS
        smaller = (self._runs.get(size) for size in self.terms.sizes if size < disks <= SMALL)
        if any(x and x.failure and x.failure.kind == "endless" and x.answers < 2 for x in smaller):
            steps //= 20  # it has failed already, and this run only helps to say why
        return Watch(self.outline.functions, disks, steps, follows_locals=self.plan.follows_locals)

    def with_plan(self, plan: Plan) -> "Subject":
        """Return the same program with another plan, whose runs are not reported."""
        return type(self)(self.outline, plan, self.terms.unreported)

    @cached_property
    def _unguided(self) -> "Subject":
        whole = given(self.outline, WHOLE_PROGRAM)
        plan, sizes = self.plan, whole.sizes + self.plan.sizes
        return self.with_plan(replace(whole, sizes=sizes, tables=plan.tables, tower=plan.tower))

    def as_a_whole(self, visit: Visit | None = None) -> "Subject":
        """Return the same program, to be run afresh from its first line to its last."""
        whole = self._unguided
        plan = replace(whole.plan, visit=visit or self.visit)
        return type(self)(self.outline, plan, whole.terms, whole._parts)

    def visited(self, visit: Visit) -> Run:
        """Return what the whole program does with a small tower, on a visit."""
        key = visit.rounds, visit.first_size, *visit.choices.items()
        if key not in self._visits:
            self._visits[key] = self.as_a_whole(visit).run(SMALL)
        return self._visits[key]

    @cached_property
    def visit(self) -> Visit | None:
        """A way through its menu, if our usual answers miss the function or go round again."""
        function = self.plan.function
        if self.plan.visit or not function or not self.outline.asks:
            return self.plan.visit

        def arrives(done: Run) -> bool:
            sized = ((size_of(x), x.finished) for x in requests(done, function))
            return any(size == SMALL or (size is None and finished) for size, finished in sized)

        usual = self.visited(Visit({}))
        if is_at_fault(usual) or (requests(usual, function) and not usual.asks_again):
            return None
        return visit_that(arrives, Visit({}), self.outline, self.visited)

    @cached_property
    def whole(self) -> "Subject":
        """The same program as a whole, whose runs are shared by all who ask."""
        return self.as_a_whole()

    @cached_property
    def as_written(self) -> "Subject":
        """The same program, whole and with its own sizes. Only what it reads is ours."""
        return self.with_plan(Plan(WHOLE_PROGRAM, as_written=True, visit=self.visit))

    @property
    def own_sizes(self) -> set[int]:
        """The sizes that the program was written for, if they are small enough to try."""
        values = [each.value for each in self.plan.sizes]
        return {x for x in values if isinstance(x, int) and x <= max(self.terms.sizes)}

    def right(self, said: Message) -> Result:
        """Return the verdict `right`."""
        left_out = [Message("trial.not_drawn")] if self.outline.draws else []
        left_out += [
            Message("trial.lengthened", name=excerpt(x.name), disks=in_disks(x.fits))
            for x in self.plan.tables
        ]
        return Result("right", [said, *left_out], self.plan.call, passed=tuple(self.passed))

    def wrong_after_all(self, disks: int, said: Message, line: int | None = None) -> Result:
        """Return the verdict `wrong`, and take back the passes from this size up."""
        self.passed = [size for size in self.passed if size < disks]
        return self.wrong(disks, said, line=line)

    def wrong(
        self, disks: int, *said: Message, line: int | None = None, shown: Comparison | None = None
    ) -> Result:
        """Return the verdict `wrong`, unless a guess of ours or the lack of a window may be why."""
        plan = self.plan
        is_a_long_shot = plan.guessed and plan.function and plan.function.has_odd_parameter
        if is_a_long_shot or (plan.tentative and not line):
            return self.unclear(*said, Message("trial.correct_call"))
        if self.outline.draws and not line:
            return self.unclear(*said, Message("trial.not_drawn"))
        if shown and [move[:2] for move in shown.made] == [move[:2] for move in shown.expected]:
            shown = None  # two equal boards would explain nothing
        messages = [Message("trial.wrong", disks=in_disks(disks)), *said]
        return Result("wrong", messages, plan.call, disks, line, tuple(self.passed), shown)

    def unclear(self, *said: Message) -> Result:
        """Return the verdict `unclear`."""
        messages = [Message("trial.unclear"), *said]
        return Result("unclear", messages, self.plan.call, passed=tuple(self.passed))
