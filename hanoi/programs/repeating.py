"""Letting a program solve a second tower. The first should make no difference to it.

A counter or a list that is never set back shows only then, and so does a value that is worked out
for the first size alone.
"""

import re
from collections import Counter
from itertools import takewhile

from hanoi.checker.totals import OF_ALL_RUNS
from hanoi.counting import count
from hanoi.errors import excerpt
from hanoi.language.messages import Message
from hanoi.programs.answering import Visit
from hanoi.programs.explaining import in_disks, on_failure
from hanoi.programs.menus import requests, visit_that
from hanoi.programs.runs import SMALL, TALLER, Run
from hanoi.programs.showing import solution_in
from hanoi.programs.subject import Subject
from hanoi.programs.tasks import size_of

_NUMBER = re.compile(r"(?<![\d.])\d{1,9}(?!\.?\d)")
_OF_A_RECORD = re.compile(r"(?i)most|max|est\b|record|previous|last|first|최[고대]|기록|이전")
_OF_THE_FORMULA = re.compile(r"(?i)min|expect|optim|formula|theor|should|need|requir|\^|\*\*|최소")


def second_round(subject: Subject) -> Message | None:
    """Say so if a program offers to solve another tower, and has not forgotten the first."""
    return (_same_tower(subject) or _another_tower(subject)) if subject.outline.asks else None


def _same_tower(subject: Subject) -> Message | None:
    function = subject.plan.function
    if not (sizes := [*map(size_of, requests(subject.whole.run(SMALL), function))]):
        return None

    def goes_again(done: Run) -> bool:
        asked = [*map(size_of, requests(done, function))]
        return asked[: len(sizes) + 1] == [*sizes, sizes[0]]

    first = (subject.visit or Visit({}))._replace(rounds=2)
    if not (visit := visit_that(goes_again, first, subject.outline, subject.visited)):
        return None
    done = subject.visited(visit)
    calls = requests(done, function)
    if done.failure:
        is_inside = done.failure.kind == "error" and not calls[-1].finished
        return Message("trial.fails_again", error=on_failure(done.failure)) if is_inside else None
    lines, events = done.printed.splitlines(), done.watch.events
    starts = [events[x.begun - 1].printed if x.begun else 0 for x in calls[:: len(sizes)]]
    start, again, end = [*starts, len(lines)][:3]
    return _left_over(lines[start:again], lines[again:end], count(SMALL, subject.terms.pegs))


def _another_tower(subject: Subject) -> Message | None:
    """Solve a small tower after its like, and after a taller one of the other parity."""
    first, pegs = subject.visit or Visit({}), subject.terms.pegs
    if len(subject.visited(first).replies) != 1:
        return None

    def goes_again(done: Run) -> bool:
        return len(done.replies) > 1 and all(solution_in(x, pegs) for x in done.replies[:2])

    visit = visit_that(goes_again, first._replace(rounds=2), subject.outline, subject.visited)
    if not visit:
        return None
    same, other = (subject.visited(visit._replace(first_size=x)) for x in (None, TALLER))
    if other.failure or other.questions != same.questions:
        return None
    sizes = {"before": in_disks(TALLER), "disks": in_disks(SMALL)}
    usual, then = (solution_in(x.replies[1], pegs) for x in (same, other))
    if usual and then and usual.disks != then.disks:
        return Message("trial.keeps_size", solved=in_disks(then.disks), **sizes)
    if usual and then and usual.judgement.puzzle != then.judgement.puzzle:
        return Message("trial.other_pegs_again", **sizes)
    line = _stale_line(same.replies[1], other.replies[1], pegs)
    return Message("trial.stale_count", text=excerpt(line, 80), **sizes) if line else None


def _stale_line(usual: str, then: str, pegs: int) -> str:
    """Return the line with the taller tower's count in place of the true one, if none has that."""
    now, before = count(SMALL, pegs), count(TALLER, pegs)
    old, new = remarks_in(usual), remarks_in(then)
    if any(now in _numbers(line) for line in new.values()):
        return ""
    counting = (x for x in new if now in _numbers(old.get(x, "")) and before in _numbers(new[x]))
    return next((new[x] for x in counting if not _OF_A_RECORD.search(new[x])), "")


def remarks_in(text: str) -> dict[tuple[str, ...], str]:
    """Return by its words each line that has no other like it, as a move has."""
    times = Counter(map(_words, lines := text.splitlines()))
    return {_words(line): line.strip() for line in lines if times[_words(line)] == 1}


def _left_over(first: list[str], second: list[str], moves: int) -> Message | None:
    """Compare the lines of two rounds, each of which makes so many moves."""
    times, later = Counter(map(_words, first)), Counter(map(_words, second))
    if any(moves <= times[x] <= later[x] - moves for x in times):
        return None if any(map(OF_ALL_RUNS.search, second)) else Message("trial.longer_again")
    pairs = [*takewhile(lambda x: _words(x[0]) == _words(x[1]), zip(first, second, strict=False))]
    counts_each_round = any(
        moves in _numbers(old) and old == new and not _OF_THE_FORMULA.search(old)
        for old, new in pairs
        if times[_words(old)] == 1
    )
    for old, new in pairs:
        goes_on = any(b == a + moves for a, b in zip(_numbers(old), _numbers(new), strict=False))
        may_be_a_sum = counts_each_round and times[_words(old)] == 1
        has_grown = len(re.findall(r"\w+", new)) >= len(re.findall(r"\w+", old)) + SMALL
        if ((goes_on and not may_be_a_sum) or has_grown) and not OF_ALL_RUNS.search(new):
            texts = {"first": excerpt(old.strip(), 80), "second": excerpt(new.strip(), 80)}
            return Message("trial.differs_again", **texts)
    return None


def _words(line: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(re.findall(r"[^\W\d]{2,}", line)))


def _numbers(line: str) -> list[int]:
    return [*map(int, _NUMBER.findall(line))]
