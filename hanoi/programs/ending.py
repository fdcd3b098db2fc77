"""What a program shows after its right moves: the pegs, a tally, or a check of its own."""

import ast
import re
from collections import Counter
from collections.abc import Iterable

from hanoi.checker.pictures import PATIENCE, in_square_brackets
from hanoi.checker.statements import line_in
from hanoi.checker.verdicts import Verdict, is_one_of_several
from hanoi.errors import excerpt
from hanoi.language.messages import Message
from hanoi.programs.outline import Outline, called_name
from hanoi.programs.runs import Run

_Shown = list[tuple[str, list[int]]]  # piles, each after its line

_LAST_LINES = 6
_LIST = re.compile(r"\[([\d\s,]{0,200})\]")
_A_DISK = re.compile(r"(?i)(?:dis[ck]o?|ring|원[판반]) ?#?\d+|\d+번 원[판반]")
_TIMES = re.compile(
    r"(?i)(\d{1,9}) ?(?:(?:times?|time\(s\)|moves?|vez|veces|vezes|volte)\b|회|번(?! 원))"
)
_OF_THE_START = re.compile(
    r"(?i)[^\[{]{0,20}(start|begin|began|before|initial|시작|처음|最初|初[期始])"
)
_GOOD = "solved|correct|valid|legal|optimal|complete|finished|success|passed|성공|완료|해결|정답"
_FAILS = re.compile(
    rf"(?i)\b(?:{_GOOD})[\w ]{{0,12}}\W{{1,4}}(?:False|no)\W*$|\bnot (?:{_GOOD})|\bunsolved"
    r"|[❌✗✘]|\bsomething (?:went|is) wrong|^\W*(?:(?:test|check) )?(?:fail(?:ed|ure)?|실패)\W*$"
)
_HOLDS = re.compile(rf"(?i)\bTrue\b|\byes\b|[✅✓✔]|(?<!not )\b(?:{_GOOD})\W*$")


def wrong_ending(text: str, whole: Verdict | None) -> Message | None:
    """Say so if the pegs are shown below a solution, and the tower is not where it has gone."""
    if not (whole and whole.shortest and whole.disks > 1):
        return None
    first, last = whole.line_of(1) - 1, whole.line_of(whole.length)
    if _lists(_lines(text, first, last)):
        return None  # each picture may come before its move, so that the last is never shown
    below = _below(text, whole)
    target, spares = _shown(below, whole)
    if towers := [line for line, pile in target if _is_the_tower(pile, whole)]:
        return _ending_as_start(towers, whole)
    start = _lists(_lines(text, 0, first))
    if start == _lists(below) and len(start) == whole.pegs > start.count([]) > 1:
        return Message("trial.shows_no_change")
    for line, _ in [each for each in spares if _is_the_tower(each[1], whole)] + target:
        shown = excerpt(line.strip(), 100)
        return Message("trial.shows_ending", text=shown, target=whole.name(whole.target))
    return None


def _ending_as_start(towers: list[str], whole: Verdict) -> Message | None:
    """Say so if the last position is shown twice, and once as the first."""
    starts = [x for x in towers if _OF_THE_START.match(x) and len(_lists([x])) == whole.pegs]
    if len(starts) != 1 or len(towers) != 2 or any(map(_OF_THE_START.match, whole.names)):
        return None
    return Message("trial.shows_as_start", text=excerpt(starts[0].strip(), 100))


def shows_the_ending(text: str, whole: Verdict | None) -> bool:
    """Tell whether the tower is shown on its last peg below a solution, and nowhere else."""
    if not (whole and whole.shortest):
        return False
    target, spares = _shown(_below(text, whole), whole)
    is_home = {_is_the_tower(pile, whole) for _, pile in target} == {True}
    return is_home and not any(pile for _, pile in spares)


def _lines(text: str, start: int, stop: int | None = None) -> list[str]:
    """Return the first of some lines, with their lists in square brackets."""
    return [in_square_brackets(line[:300]) for line in text.split("\n")[start:stop][:PATIENCE]]


def _below(text: str, whole: Verdict) -> list[str]:
    return _lines(text, whole.line_of(whole.length))


def _lists(lines: Iterable[str]) -> list[list[int]]:
    return [_numbers(each) for line in lines for each in _LIST.findall(line)]


def _numbers(text: str) -> list[int]:
    return [*map(int, re.findall(r"\d{1,9}", text))]


def _shown(lines: list[str], whole: Verdict) -> tuple[_Shown, _Shown]:
    """Return the piles that follow the target's name and those that follow a spare peg's.

    Numbers and small letters are left out, since they need not be pegs. So is a lone list that is
    neither empty nor the tower: it may be the disks that visited the peg.
    """
    names = [x for x in whole.names if re.fullmatch(r"[A-Z]|[^\W\d]{2,}", x)]
    peg = rf"(?<![A-Za-z])(?:{'|'.join(names) or '(?!)'})(?![A-Za-z])"
    pattern = re.compile(rf"({peg})(?:(?!{peg})[^\[\d,]){{0,25}}{_LIST.pattern}")
    lines = [line for line in lines if re.match(rf"[^\[]*{peg}", line)]  # or the names come after
    found = [(line, name, _numbers(pile)) for line in lines for name, pile in pattern.findall(line)]
    source, target = whole.name(whole.source), whole.name(whole.target)
    alone = (x for x in lines if re.findall(peg, x) == [target])  # it may be before, and after
    found += [(line, target, pile) for line in alone for pile in _lists([line])[1:]]
    found = [each for each in found if max(each[2], default=0) <= whole.disks]
    if len({name for _, name, _ in found}) == 1:
        found = [each for each in found if not each[2] or _is_the_tower(each[2], whole)]
    return (
        [(line, pile) for line, name, pile in found if name == target],
        [(line, pile) for line, name, pile in found if name not in (source, target)],
    )


def _is_the_tower(pile: list[int], whole: Verdict) -> bool:
    """Tell whether a pile has every disk once, either way up, counted from 1 or from 0."""
    return sorted(pile) in ([*range(1, whole.disks + 1)], [*range(whole.disks)])


def wrong_tally(text: str, whole: Verdict | None) -> Message | None:
    """Say so if each disk has a line below a solution, and its number of moves there is false."""
    for line, given, made in _tallies(text, whole):
        if given != made:
            return Message("trial.tally", text=excerpt(line.strip(), 100), count=made)
    return None


def tallies_truly(text: str, whole: Verdict | None) -> bool:
    """Tell whether each disk has such a line, and all are true."""
    return {given == made for _, given, made in _tallies(text, whole)} == {True}


def _tallies(text: str, whole: Verdict | None) -> list[tuple[str, int, int]]:
    """Return each line that says how many times a disk moved, that number, and the true one.

    The disk must be named as in the moves, so that both count the disks in the same way.
    """
    if not (whole and whole.shortest and whole.length < PATIENCE):
        return []
    lines = [x for x in _below(text, whole) if _A_DISK.search(x) and len(_numbers(x)) == 2]
    found = [(x, _A_DISK.findall(x)[0], times) for x in lines if (times := _TIMES.search(x))]
    if not found or is_one_of_several(whole):
        return []
    moves = [line_in(text, whole.line_of(step))[:200] for step in range(1, whole.length + 1)]
    named = Counter(disk.lower() for line in moves for disk in _A_DISK.findall(line))
    found = [each for each in found if each[1].lower() in named or each[2][1] != "0"]
    if not (len(found) == whole.disks == len(named) and named.total() == whole.length):
        return []
    wordings = {re.sub(r"\d", "", x.lower()) for x in (*named, *(x[1] for x in found))}
    tallies = [(line, int(times[1]), named[disk.lower()]) for line, disk, times in found]
    are_totals = {given for _, given, _ in tallies} == {2**k - 1 for k in range(1, len(named) + 1)}
    return tallies if len(wordings) == 1 and not are_totals else []


def denied(outline: Outline, as_written: Run) -> Message | None:
    """Say so if a program ends by saying that it has failed, and nowhere that it has not."""
    if as_written.failure or as_written.answers > 1:
        return None
    lines = [line.strip()[:200] for line in as_written.printed.splitlines() if line.strip()]
    failures = [x for x in lines[-_LAST_LINES:] if _FAILS.search(x) or _is_unequal(outline, x)]
    # A program may also try its check on a bad list, or before the first move.
    if not failures or any(map(_HOLDS.search, lines[:PATIENCE] + lines[-_LAST_LINES:])):
        return None
    return Message("trial.denies", text=excerpt(failures[0], 100))


def _is_unequal(outline: Outline, line: str) -> bool:
    """Tell whether a line, in any language, is that of a `print` with a failed `==` at its end."""
    for node in ast.walk(outline.tree) if line.endswith("False") else ():
        match node:
            case ast.Call(_, [ast.Constant(str(words)), ast.Compare(_, [ast.Eq()])]):
                if called_name(node) == "print" and line == f"{words} False".strip():
                    return True
    return False
