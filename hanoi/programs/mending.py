"""Finding the line in a wrong program that follows no plan we know, such as a loop or a formula.

We try every small change. If those that make the program right are all on one line, that line
is marked. The reverse of an everyday slip is among them, so a mark is seldom on another line.
"""

import ast
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from hanoi.counting import count
from hanoi.language.messages import Message
from hanoi.programs.calling import given
from hanoi.programs.examining import by_its_call
from hanoi.programs.outline import Outline, parsed
from hanoi.programs.piles import largest_goes_first, too_tall
from hanoi.programs.results import Result
from hanoi.programs.rewriting import compiled, instrumented
from hanoi.programs.runs import SMALL, Run
from hanoi.programs.sighting import Way, count_in, ways
from hanoi.programs.subject import Subject, Terms, solves
from hanoi.programs.varying import Varier
from hanoi.programs.watching import Call, Halt, Watch

_MOST_CHANGES = 2_500
_MOST_LINES = 3
_LONGEST_RUN = 1  # seconds
# The first two name their cause, and after the last there is no room to search.
_NOT_SEARCHED = {"trial.either", "trial.one_list", "trial.memory"}
_MAY_BE_AN_EFFECT = "trial.number_in_text"  # of a size that was passed for a peg
_RIGHT_MOVES = {"trial.right", "trial.right_known"}
_HARMLESS = {"collections", "copy", "dataclasses", "enum", "functools", "itertools", "math"}
_HARMLESS |= {"string", "sys", "time", "typing"}
_REACHES_OUT = {"open", "eval", "exec", "__import__"}


class _Thrifty(Watch):
    """Stops a changed program early, since a loop that doubles a list soon fills the memory.

    Only the clock shows that lists within lists are doubling.
    """

    def __init__(self, outline: Outline, disks: int, moves: int) -> None:
        super().__init__(outline.functions, disks, 200 + 100 * moves)
        self._largest = 2_000 + 100 * moves
        self._deadline = time.monotonic() + _LONGEST_RUN
        self.refill()

    def refill(self) -> None:
        self._steps = self._budget

    def step(self, call: Call, line: int) -> None:
        if time.monotonic() > self._deadline:
            raise Halt("endless")
        frame = sys._getframe(1)
        for value in (*frame.f_locals.values(), *frame.f_globals.values(), *self.lists):
            kind = type(value)
            size = abs(value) if kind is int else len(value) if kind in (list, str, tuple) else 0
            if size > self._largest:
                raise Halt("memory")
        super().step(call, line)


class _Changed(Subject):
    """A subject whose runs are kept short. Its code or its call may have one change."""

    def watch_for(self, disks: int) -> Watch:
        moves = count(disks, self.terms.pegs, rules=self.terms.rules)
        return _Thrifty(self.outline, disks, moves)


def _lacks_a_sure_line(result: Result) -> bool:
    """Tell whether a verdict is `wrong`, and a search may find its line, or a better one."""
    is_open = not result.line or _MAY_BE_AN_EFFECT in result.codes
    return result.status == "wrong" and is_open and not result.codes & _NOT_SEARCHED


def with_mending_line(outline: Outline, terms: Terms, result: Result, deadline: float) -> Result:
    """Add the lines on which one change makes a program right, if all can be tried in time."""
    if not (_lacks_a_sure_line(result) and _is_self_contained(outline)):
        return result
    subject = _Changed(outline, given(outline, result.call), terms.unreported)
    lines = _mending_lines(subject, result, deadline)
    if not lines or result.line in lines:
        return result
    said = [each for each in result.messages if each.code != _MAY_BE_AN_EFFECT]
    listed = ", ".join(map(str, sorted(lines)))
    if len(lines) > 1:
        return replace(
            result, line=None, messages=[*said, Message("trial.mend_one_of", lines=listed)]
        )
    return replace(result, line=lines.pop(), messages=[*said, Message("trial.mend", line=listed)])


def _mending_lines(subject: Subject, wrong: Result, deadline: float) -> set[int]:
    done = subject.run(SMALL)
    lacks_a_line = done.failure and done.failure.text.startswith(("NameError", "Unbound"))
    if lacks_a_line or done.setup_failure:
        return set()
    lines, failed = set[int](), set[str]()
    mended = {"trial.right_count"} if "trial.wrong_count" in wrong.codes else _RIGHT_MOVES
    for number, (line, changed) in enumerate(_changes(subject, finishes=not done.failure)):
        is_likely = line not in lines and _may_be_right(changed, failed)
        if is_likely and by_its_call(changed).codes & mended:
            lines.add(line)
        if number > _MOST_CHANGES or len(lines) > _MOST_LINES or time.monotonic() > deadline:
            return set()
    return lines


def _is_self_contained(outline: Outline) -> bool:
    """Tell whether a program touches no files. Run with a change, it might touch the wrong ones."""
    for node in ast.walk(outline.tree):
        match node:
            case ast.Import(names) if not _HARMLESS.issuperset(each.name for each in names):
                return False
            case ast.ImportFrom(module) if module not in _HARMLESS:
                return False
            case ast.Name(name) if name in _REACHES_OUT:
                return False
    return True


def _changes(subject: Subject, *, finishes: bool) -> Iterator[tuple[int, Subject]]:
    outline, plan, terms = subject.outline, subject.plan, subject.terms
    tree = parsed(outline.code)
    own = set(ast.walk(tree))
    whole = ast.Module([x for block in instrumented(tree, outline, plan) for x in block], [])
    part = lru_cache(len(whole.body) + 100)(lambda statement: compiled([statement]))
    # A crash goes away with its line, though the slip may be that another line is missing.
    varier = Varier(whole, own, may_drop=finishes)
    for line, changed in varier.changes(names := varier.variables(whole)):
        with suppress(SyntaxError, ValueError):  # such as a `break` that has left its loop
            yield line, _Changed(outline, plan, terms, [*map(part, changed.body)])
    if (calls := outline.own_calls_of(plan.function)) and not plan.guessed:
        call, parts = ast.parse(plan.call, mode="eval"), [*map(part, whole.body)]
        for _, other in Varier(call, set(ast.walk(call))).changes(names):
            text = ast.unparse(other)
            if text.count(" ") <= ast.unparse(call).count(" "):  # `n + 1` would only hide a slip
                yield calls[0].lineno, _Changed(outline, replace(plan, call=text), terms, parts)


def _may_be_right(changed: Subject, failed: set[str]) -> bool:
    """Tell quickly whether a program is right for a few disks. `failed` keeps what was not."""
    if changed.run(1).failure or (done := changed.run(SMALL)).failure or too_tall(done.watch):
        return False
    if done.printed and largest_goes_first(done.watch, done.transfers):
        return False  # the change only suits a tower that is upside down
    lengths = [(i, x[0]) for event in done.watch.events for i, x in event.lists.items()]
    trace = repr((done.printed, done.items, done.records, lengths))
    if done.number is not None or (trace not in failed and _has_an_answer(changed.terms, done)):
        return True
    failed.add(trace)
    return False


def _has_an_answer(terms: Terms, done: Run) -> bool:
    found = ways(done, terms.pegs, terms.rules, terms.names)
    is_solved = any(isinstance(way, Way) and solves(done, way) for way in found)
    return is_solved or count_in(done, terms.pegs, terms.rules) is not None
