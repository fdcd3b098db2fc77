"""Reasons why moves that look wrong may come from a right program."""

import re
from dataclasses import replace
from itertools import takewhile
from operator import attrgetter

from hanoi.checker.statements import line_in
from hanoi.checker.verdicts import has_note
from hanoi.errors import HanoiError
from hanoi.judging import Judgement, judge
from hanoi.language.messages import Message
from hanoi.programs.calling import untested
from hanoi.programs.clauses import names_on
from hanoi.programs.explaining import MOST_SEARCHED, in_disks, on_moves
from hanoi.programs.failing import cut_short
from hanoi.programs.results import Result
from hanoi.programs.roles import role
from hanoi.programs.runs import SMALL, Run
from hanoi.programs.sighting import Way, check_moves
from hanoi.programs.sizing import used_as_list
from hanoi.programs.subject import Seen, Subject, seen
from hanoi.programs.tasks import Recursion, outermost, size_of

_NAMES_A_DISK = re.compile(r"dis[ckq]|ring|plate|scheibe|schijf|cakram|đĩa|диск|원판|원반", re.I)
_A_LOOK_UP = re.compile(r"\[-1\]|\w\.\w+\(\)")  # of a peg's top disk, which other lines decide
_A_MEASURE = re.compile(r"radius|diameter|width|weight", re.I)
_ONE_DISK = re.compile(
    r"dis[ck]|(dis[ck]_?)?(index|idx|id)|(largest|biggest|bottom)(_?dis[ck])?", re.I
)


def doubted(subject: Subject, failed: Seen) -> Result | None:
    """Return the verdict on a failed run, if its recursion may not be what is at fault."""
    if failed.run.answers > 1 and not (subject.plan.is_literal or subject.plan.guessed):
        subject.may_be_miscalled = True
        return subject.unclear(Message("trial.many_questions"))
    if _tied_to_one_size(subject, failed):
        subject.may_be_miscalled = True
        return subject.unclear(Message("trial.fixed_size"))
    if _runs_out_of_disks(subject, failed):
        return cut_short(subject, failed.run)
    if _logs_its_calls(subject, failed.way):
        return subject.unclear(Message("trial.logs_calls"))
    if _prints_them_rightly(subject, failed):
        return subject.unclear(Message("trial.rearranges"))
    if _there_and_back(failed):
        return subject.unclear(Message("trial.several_runs"))
    if _renames_its_pegs(subject, failed):
        return subject.unclear(Message("trial.renames"))
    if _suits_its_call_to_the_size(subject, failed):
        return subject.unclear(Message("trial.call_by_size"))
    if _stops_at_a_limit(subject, failed):
        return subject.unclear(Message("trial.stops_early", count=failed.judged.length))
    if _falls_silent(failed):
        return subject.unclear(Message("trial.stops_showing", disks=in_disks(failed.run.disks)))
    if height := _solves_another_size(subject, failed):
        sizes = {"asked": in_disks(failed.run.disks), "solved": in_disks(height)}
        return subject.unclear(Message("trial.other_size", **sizes))
    if name := _numbers_from_zero(subject, failed.way):
        return subject.unclear(Message("trial.from_zero", name=name))
    if _only_disks_misnamed(failed):
        said = [
            Message("trial.disk_numbers"),
            *on_moves(failed.judged, failed.way.names, failed.sight.verdict),
        ]
        line = _misnaming_line(subject, failed)
        if line and (calling := _call_for_the_largest(failed)):
            line, said[1:] = calling, [Message("trial.largest_as_one", line=str(calling))]
        words = failed.run.printed or subject.outline.code
        if _NAMES_A_DISK.search(words) and not _may_mean_something_else(subject, failed):
            return subject.wrong(failed.run.disks, *said, line=line)
        return subject.unclear(*said, Message("trial.other_numbers"))
    return None


def in_pairs(subject: Subject, way: Way) -> bool:
    """Tell whether every move is made twice, as with two disks of each size."""
    try:
        made = [move[:2] for move in way.see(subject.run(SMALL)).moves]
    except HanoiError:
        return False
    return made[::2] == made[1::2] and len(set(made)) > 2


def on_three_pegs(subject: Subject, way: Way) -> bool:
    """Tell whether a solver that is tried on more pegs takes three, and solves the puzzle."""
    function = subject.plan.function
    if subject.terms.pegs == 3 or not function or function.pegs > 3:
        return False
    try:
        judged = seen(subject.run(SMALL), way).judged
    except HanoiError:
        return False
    return judged.solved and len({peg for move in judged.attempts for peg in move[:2]}) == 3


def _tied_to_one_size(subject: Subject, failed: Seen) -> bool:
    """Tell whether a run may have failed only because part of the program kept its own size."""
    done, way, _, judged = failed
    another = subject.run(done.disks % 2 + 1)
    if done.watch.drawn_from() & another.watch.drawn_from():
        return True  # a tower of the same height at two sizes
    outgrew = subject.own_sizes and max(subject.own_sizes) < max(subject.passed, default=0)
    if subject.plan.takes_size or outgrew:
        return False
    try:
        small = {tuple(way.see(subject.run(disks)).moves) for disks in (1, 2, 3)}
        own = [seen(subject.run(disks), way).judged.shortest for disks in subject.own_sizes]
    except HanoiError:
        return True
    on_another_peg = judged.legal and len(set(judged.position)) == 1 and judged.length > 0
    return len(small) < 3 or (any(own) and not on_another_peg)


def _runs_out_of_disks(subject: Subject, failed: Seen) -> bool:
    """Tell whether a run between the right pegs stops, with one disk more than was set up."""
    done, largest = failed.run, max(subject.own_sizes, default=0)
    if not (done.failure and done.failure.kind == "error" and done.disks == largest + 1 > SMALL):
        return False
    return _by_pegs_alone(failed).legal


def _by_pegs_alone(failed: Seen, search_limit: int = 0) -> Judgement:
    """Judge a run's moves as if they gave no disk."""
    moves = [move._replace(disk=None) for move in failed.sight.moves]
    return judge(failed.judged.puzzle, moves, search_limit)


def _prints_them_rightly(subject: Subject, failed: Seen) -> bool:
    """Tell whether the only solver's list becomes a right solution before it is printed."""
    function, terms = subject.plan.function, subject.terms
    if failed.way.kind in ("printed", "piles") or terms.ends or subject.plan.guessed:
        return False
    if not function or untested(subject.outline, subject.plan):
        return False
    sizes = sorted({failed.run.disks, SMALL, SMALL + 1})
    runs = map(subject.whole.run, sizes)  # one by one, since a wrong list may grow very fast
    read = (check_moves(x.printed, x.disks, terms.pegs, rules=terms.rules) for x in runs)
    try:
        shown = [*takewhile(attrgetter("shortest"), read)]
    except HanoiError:
        return False
    targets = {each.name(each.target) for each in shown if each.disks >= SMALL}
    return len(shown) == len(sizes) and len(targets) == 1


def _there_and_back(failed: Seen) -> bool:
    """Tell whether a demonstration asked twice for the whole tower, and so brought it home."""
    done, _, _, judged = failed
    asked = [x for x in done.watch.calls() if size_of(x) == done.disks and x.depth == 2]
    is_home = judged.legal and judged.length > 0 and judged.position == judged.puzzle.start
    return is_home and len(asked) > 1


def _renames_its_pegs(subject: Subject, failed: Seen) -> bool:
    """Tell whether the tower ends on another list, which is returned in the target's place."""

    def place_of_tower(done: Run) -> list[int]:
        calls, lists = done.watch.top.children, done.watch.lists
        given = calls[-1].returned if calls and type(calls[-1].returned) in (list, tuple) else ()
        pegs = [each for each in given if any(each is x for x in lists)]
        return [at for at, peg in enumerate(pegs) if peg] if len(pegs) > 2 else []

    is_shortest = failed.way.kind == "piles" and seen(failed.run, failed.way).is_right
    if not (is_shortest and subject.passed):
        return False
    return place_of_tower(failed.run) == place_of_tower(subject.run(subject.passed[0])) != []


def _suits_its_call_to_the_size(subject: Subject, failed: Seen) -> bool:
    """Tell whether a loop ends on another peg, in a program that calls it in more than one way."""
    function = subject.plan.function
    if not function or function.cores or subject.terms.ends:
        return False
    return (
        len(subject.outline.other_arguments(function)) > 1 and seen(failed.run, failed.way).is_right
    )


def _stops_at_a_limit(subject: Subject, failed: Seen) -> bool:
    """Tell whether a program gives the right moves, but never more than so many."""
    done, way, sight, judged = failed
    if done.disks <= SMALL or done.failure or not judged.legal or judged.first_wasted:
        return False
    try:
        return len(way.see(subject.run(done.disks + 1)).moves) == len(sight.moves) > 0
    except HanoiError:
        return False


def _falls_silent(failed: Seen) -> bool:
    """Tell whether a tall tower gets all its calls, or a remark, and none of its moves is shown."""
    done = failed.run
    if done.disks <= SMALL or done.failure or failed.sight.moves:
        return False
    return bool(done.printed.strip()) or len([*done.watch.calls()]) >= 2**done.disks - 1


def _solves_another_size(subject: Subject, failed: Seen) -> int:
    """Return the height that is solved in place of ours, if the program may mean to choose it.

    It may put a size of its own for one that is out of range, or work one out from a level.
    """

    def height_in(done: Run) -> int:
        roots = [*outermost(done.watch.top)]
        return (size_of(roots[0]) or 0) if len(roots) == 1 and not done.failure else 0

    height, plan = height_in(failed.run), subject.plan
    if height in (0, failed.run.disks) or subject.terms.ends:
        return 0
    is_a_level = plan.function and "size" not in map(role, plan.names - {"level"})
    if not (is_a_level or any(height_in(subject.run(x)) == x for x in (SMALL, SMALL + 2))):
        return 0
    try:
        return height if seen(replace(failed.run, disks=height), failed.way).is_right else 0
    except HanoiError:
        return 0


def _numbers_from_zero(subject: Subject, way: Way) -> str | None:
    """Return the parameter that seems to be the largest disk's number, counted from 0.

    The moves are those of a base case that is one too low, so only its name tells them apart, or
    its use as an index.
    """
    name, code = subject.plan.function and subject.plan.function.size, subject.outline.code
    asked = subject.terms.ends or subject.outline.asks
    if asked or not name or not (_ONE_DISK.fullmatch(name) or re.search(rf"\w\[{name}\]", code)):
        return None
    one_more = (replace(subject.run(disks), disks=disks + 1) for disks in range(1, SMALL + 1))
    try:
        return name if all(seen(done, way).judged.shortest for done in one_more) else None
    except HanoiError:
        return None


def _may_mean_something_else(subject: Subject, failed: Seen) -> bool:
    """Tell whether the numbers may be widths, as 1, 2, 4 may, or steps, as in "disk move 3:"."""
    if _A_MEASURE.search(failed.run.printed):
        return True
    try:
        larger = seen(subject.run(SMALL + 1), failed.way)
    except HanoiError:
        return False
    stated = [move.disk or 0 for move in larger.sight.moves]
    if stated == [*range(1, len(stated) + 1)]:
        return bool(re.search(r"\b\d\d[:.)] ", larger.run.printed))
    widths = [x for _, x in sorted({*zip(_by_pegs_alone(larger).moved, stated, strict=False)})]
    return len(widths) == SMALL + 1 < widths[-1] - 1 and widths == sorted({*widths})


def _call_for_the_largest(failed: Seen) -> int | None:
    """Return the line that moves the largest disk by a call for one, if all are called disk 1."""
    recursion = Recursion(failed.run, failed.way, failed.sight)
    parts = recursion.parts[recursion.root] if recursion.root else []
    is_by_a_call = len(parts) == 3 and parts[1].inner and size_of(parts[1].inner) == 1
    return parts[1].line if is_by_a_call and {x.disk for x in failed.sight.moves} == {1} else None


def _misnaming_line(subject: Subject, failed: Seen) -> int | None:
    """Return the line that gives each wrong disk number, if no other line works that out."""
    try:  # with few disks, a call for the wrong number can still use the right pegs
        if not _only_disks_misnamed(seen(subject.run(SMALL + 1), failed.way)):
            return None
    except HanoiError:
        return None
    moves, makers, verdict = failed.sight
    if has_note(verdict, "from_zero"):
        # A lone "disk 0" is likelier to be the slip than every other number.
        moves = [move._replace(disk=move.disk and move.disk - 1) for move in moves]
    true = _by_pegs_alone(failed).moved
    places = {
        (maker.call.function, maker.line)
        for move, maker, disk in zip(moves, makers, true, strict=False)
        if move.disk not in (None, disk)
    }
    function, line = places.pop() if len(places) == 1 else (None, None)
    if not (function and function.recursive) or used_as_list(function, function.size):
        return None
    heights = (name for name, x in failed.run.watch.shared.items() if x is failed.run.disks)
    known = {*function.parameters, *heights, "print", "str"}
    looks_it_up = _A_LOOK_UP.search(line_in(subject.outline.code, line or 1))
    return line if known.issuperset(names_on(function, line)) and not looks_it_up else None


def _logs_its_calls(subject: Subject, way: Way) -> bool:
    """Tell whether what we read as a move comes before both calls, and other text between them."""
    done = subject.run(SMALL)
    try:
        recursion = Recursion(done, way, way.see(done))
    except HanoiError:
        return False
    parts = recursion.parts[recursion.root] if recursion.root else []
    if way.kind != "printed" or [bool(part.inner) for part in parts] != [False, True, True]:
        return False
    last = done.watch.events[parts[2].order[0] - 1]  # just before the second call
    return last.call is recursion.root or (
        last.call.parent is recursion.root and last.call is not parts[1].inner
    )


def _only_disks_misnamed(failed: Seen) -> bool:
    """Tell whether written moves would be right if they gave their pegs alone."""
    if failed.way.kind == "piles" or failed.run.failure:
        return False
    return _by_pegs_alone(failed, MOST_SEARCHED).shortest
