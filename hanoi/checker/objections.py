"""Reasons to give no verdict even on the best reading.

A solution vouches for itself, since no misreading makes one by chance. But most misreadings break
a rule, so before we blame a list we look for signs that the fault is ours.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import chain, combinations, pairwise, takewhile

from hanoi.checker.given import Given
from hanoi.checker.naming import are_alike, key
from hanoi.checker.options import Option
from hanoi.checker.prompts import legend_in
from hanoi.checker.readings import read
from hanoi.checker.runs import marked_starts, parts_of
from hanoi.checker.shapes import sorts, speaks_of_the_whole
from hanoi.checker.statements import Script, line_in
from hanoi.checker.words import DISK, TOTAL, has_two_values
from hanoi.counting import count
from hanoi.solving import moves

_OPENING = [(move.source, move.target) for move in moves(5)]


def objection(
    best: Option, options: list[Option], script: Script, given: Given
) -> tuple[str, int] | None:
    """Return the code of a reason, and the line that is its cause."""
    if rivals_disagree(best, options) or outnumbered(best, options):
        return "ambiguous", best.listing.lines[0]
    if too_short_to_split(best):
        return "direction", best.listing.lines[0]
    for each in options:
        if might_be_right(each, best, given) and not only_the_larger_disks(each, best):
            return each.doubt or ("direction", each.listing.lines[0])
    if best.doubt:
        return best.doubt
    if may_be_sources(best):
        return "disk_or_peg", best.listing.lines[0]
    if told_apart_by_case(best):
        return "letter_case", best.listing.lines[0]
    if line := runs_into_a_number(best) or runs_together(best, script):
        return "unreadable", line
    suspects = lost_move, only_calls, too_little_to_blame, hidden_first_move, echoed, amid_numbers
    for suspect in (*suspects, takes_in_a_heading):
        if line := suspect(best, script):
            return "could_be_move", line
    for suspect in set_apart, holds_a_solution, under_a_like_heading:
        if line := suspect(best, script):
            return "another_list", line
    if given.disks != 1 and (line := list_under_a_title(best, script)):
        return "could_be_move", line
    if is_only_a_picture(best, script) or wanders_by_chance(best, given):
        return "no_reading", best.listing.lines[0]
    if not best.legal and not surely_the_fields(best, options[0], given):
        return "no_reading", best.listing.lines[0]
    if other_words_solve(best, script):
        return "direction", best.listing.lines[0]
    if goes_far_backwards(best, options):
        return "either_way", best.listing.lines[0]
    return None


def rivals_disagree(best: Option, options: list[Option]) -> bool:
    """Heuristic: two legal ways to read the same lines must agree, or neither counts."""
    alike = [each for each in options if each.trusted and each.length == best.length]
    return len({(each.height, each.rebuilds) for each in alike}) > 1


def may_be_sources(option: Option) -> bool:
    """Heuristic: in `move disk 3 -> 2`, a 3 is as likely a peg, unless disk 1 has its rhythm."""
    whole = option.listing
    if option.legal or whole.layout.source is not None or len(whole.rows) < 7:
        return False
    values = {str(each) for row in whole.uses for each in (row.disk, row.target)}
    smallest, second = (row.disk for row in whole.rows[:2])
    has_the_rhythm = (smallest, second) in ((1, 2), (0, 1))
    has_the_rhythm &= {row.disk for row in whole.rows[:7:2]} == {smallest}
    return (values <= {*"123"} or values <= {*"012"}) and not has_the_rhythm


def outnumbered(best: Option, options: list[Option]) -> bool:
    """Heuristic: columns of a trace can solve two disks by chance, beside a longer, plain list."""
    longest = max((x.length for x in options if x.reach and not x.layout.guessed), default=0)
    return best.layout.guessed and best.length <= 3 < longest


def amid_numbers(option: Option, script: Script) -> int:
    """Heuristic: bare numbers that fail, at an unusual length, may be rows of a picture."""
    if option.legal or option.listing.shape.strip("#:>") or _fills_a_tower(option.length, option):
        return 0
    like = ".*#>.*" if ">" in option.listing.shape else "[#:]+"
    others = (script.wordings[x].lines for x in option.listing.left_out if re.fullmatch(like, x))
    lines = sorted(line for each in others for line in each[:9])
    return lines[0] if len(lines) > 3 else 0


def too_short_to_split(option: Option) -> bool:
    """Heuristic: a slip can make runs for one disk and two, as `n - 2` does, or two and two."""
    lines, lengths = option.listing.lines, [len(run.listing.rows) for run in option.runs]
    if lengths not in ([1, 3], [3] * max(len(lengths), 2)):
        return False
    return len({b - a for a, b in pairwise(lines)}) == 1  # nothing stands between them


def might_be_right(option: Option, best: Option, given: Given) -> bool:
    """Heuristic: no blame while a doubtful reading rebuilds a tower or plays most lines."""
    if best.trusted:
        is_better = option.height >= max(best.height + best.rebuilds, 2)
        return option.rebuilds and is_better and option.length >= best.length
    plays_most = option.legal and 3 * option.reach > 2 * best.length
    rebuilds = option.is_a_solution or (option.rebuilds and given.disks == 1)
    is_no_fluke = not option.layout.far_fetched or option.height > 2
    if best.layout.cued and option.layout.far_fetched and option.length <= 3:
        is_no_fluke &= best.layout.disk not in option.layout[:2]  # disks 1, 2, 3 pass for pegs
    return rebuilds or (plays_most and is_no_fluke)


def only_the_larger_disks(option: Option, best: Option) -> bool:
    """Heuristic: the lines for disks 2, 3, 2 are no list of their own beside those for disk 1."""
    own, every = ({row.disk for row in each.listing.uses} for each in (option, best))
    return own == every - {1} != every and option.layout in best.listing.layouts.values()


def told_apart_by_case(option: Option) -> bool:
    """Heuristic: `a` and `A` are one peg, unless that leaves a list with just two."""
    names = option.listing.pegs
    return not option.legal and (len(names), len({*map(key, names)})) == (3, 2)


def runs_into_a_number(option: Option) -> int:
    """Heuristic: with no break between moves, peg `31` may be peg 3 and the next step's number."""
    listing = option.listing
    if option.legal or len(set(listing.lines[:9])) == len(listing.lines[:9]):
        return 0
    pegs = listing.pegs
    glued = {name for name in pegs if pegs.keys() & {name[:-1], name[:-2]}}
    return next(
        (at for row, at in zip(listing.rows, listing.lines, strict=True) if row.target in glued), 0
    )


def runs_together(option: Option, script: Script) -> int:
    """Heuristic: an unbroken run such as `A1BA2CB1C` may have been cut in the wrong places."""
    line = option.listing.lines[0]
    is_unbroken = re.fullmatch(r"(?:[A-Z]{1,2}\d+){3,}[A-Z]*", line_in(script.text, line)[:60])
    return line if is_unbroken else 0


def lost_move(option: Option, script: Script) -> int:
    """Heuristic: a list of unusual length may have more moves in lines that come unevenly."""
    first, last, length = option.listing.lines[0], option.listing.lines[-1], option.length
    between = bisect_right(script.lines, last) - bisect_left(script.lines, first) - length
    if len(option.runs) > 1 or _fills_a_tower(length, option):
        return 0
    if between % length == 0 or between % (length - 1) == 0:  # with each move, or between each two
        return 0
    return next((line for line in _with_values(option, script) if first < line < last), 0)


def only_calls(option: Option, script: Script) -> int:
    """Heuristic: if lines with "via" or "disks" fail, the moves may be the lines between them."""
    lines, shape = option.listing.lines, option.listing.shape.replace(TOTAL, "")
    if option.legal or not speaks_of_the_whole(shape):
        return 0
    others = (script.wordings[each].lines for each in option.listing.left_out)
    return next((line for line in chain(*others) if lines[0] < line < lines[-1]), 0)


def takes_in_a_heading(option: Option, script: Script) -> int:
    """Heuristic: a legend of fixed pegs may head each run. So may "the disks", if a list fails."""
    for shape, layout in option.listing.layouts.items():
        is_all = shape == option.listing.shape and not any(_with_values(option, script))
        if is_all or len(lines := script.wordings[shape].lines) == 1:
            continue
        is_a_title = speaks_of_the_whole(shape) and not option.legal
        if is_a_title or legend_in(line_in(script.text, lines[0])[:200]):
            rows = script.wordings[shape].indexes
            if len({(row[layout.source or 0], row[layout.target]) for row in rows}) == 1:
                return lines[0]
    return 0


def too_little_to_blame(option: Option, script: Script) -> int:
    """Heuristic: if a few moves fail, or one disk wanders, other lines may be the moves."""
    if option.length == 1:
        is_a_title = speaks_of_the_whole(option.listing.shape)
        is_slight = is_a_title or not option.legal or len(option.runs[0].start) > 1
    elif option.legal:
        is_slight = option.height == 1
    else:
        is_slight = option.length <= 3 and not option.reach and not option.layout.cued
    return next(_with_values(option, script), 0) if is_slight else 0


def list_under_a_title(option: Option, script: Script) -> int:
    """Heuristic: a lone `A to C` beside three lines that are alike may only be their title."""
    if option.length > 1 or option.layout.disk is not None:
        return 0
    usual, others = option.listing.shape, script.wordings.values()
    alike = (x.lines for x in others if sorts(x.shape) or x.shape[:2] == usual[:2])
    return next((lines[0] for lines in alike if len(lines) > 2), 0)


def hidden_first_move(option: Option, script: Script) -> int:
    """Heuristic: a list that is one move short may have it in a statement just before it.

    On three pegs, a list that lacks its first move fails at once.
    """
    listing, start = option.listing, bisect_left(script.lines, option.listing.lines[0])
    first = option.runs[0]
    starts_well = first.legal or (first.reach > 2 and len(first.naming.names) == 3)
    if starts_well or not _fills_a_tower(len(first.listing.rows) + 1, option):
        return 0
    # Piles may follow it, or the list's first move.
    for place in range(max(start - 4, 0), start + 1):
        shape, values = script.table[script.order[place]]
        is_like = len(listing.pegs.keys() & values) > 1 or len({*shape} & {*listing.shape}) > 3
        if is_like and shape in listing.left_out:
            return script.lines[place]
    return 0


def set_apart(option: Option, script: Script) -> int:
    """Heuristic: one move that stands apart below a solution may be a run for a single disk."""
    lines, rows = option.listing.lines, option.listing.rows
    if option.rebuilds or not 2 < option.length - 1 <= option.reach:
        return 0
    is_apart = lines[-1] - lines[-2] > lines[-2] - lines[-3]
    starts_anew = rows[-1].source == rows[0].source and _fills_a_tower(option.length - 1, option)
    return lines[-1] if is_apart and starts_anew else 0


def under_a_like_heading(option: Option, script: Script) -> int:
    """Heuristic: if the list's heading comes again, a lone first or last move may be a run."""
    moves = option.listing.lines
    if not option.rebuilds or len(option.runs) > 1 or option.length < 4:
        return 0
    worded = (script.wordings[x].lines for x in option.listing.left_out if x.strip("#@:<>"))
    for first, again in (lines for lines in worded if len(lines) == 2):
        if first < moves[0] and (cut := bisect_left(moves, again)) in (1, option.length - 1):
            gaps = [b - a for a, b in pairwise(moves)]
            if gaps.pop(cut - 1) > max(gaps):  # a full pile also comes twice, but widens no gap
                return moves[0] if cut == 1 else moves[-1]
    return 0


def holds_a_solution(option: Option, script: Script) -> int:
    """Heuristic: if gaps part a list that fails into a solution and the rest, that is no list.

    A trace makes many gaps, and a stage of the plan makes one. Then the rest must name other pegs.
    """
    listing = option.listing
    for starts in [] if option.rebuilds or len(option.runs) > 1 else marked_starts(listing, script):
        parts = [*parts_of(listing, starts[:9])]
        are_full = (x for x in parts if x.is_full)
        solved = {x.lines[0]: x.pegs for x in are_full if read(x, Given()).is_a_solution}
        for rest in (x for x in parts if solved and x.lines[0] not in solved):
            has_other_pegs = rest.pegs.keys() - chain(*solved.values())
            if has_other_pegs or (len(parts) == 2 and len(rest.rows) > 1 and not option.legal):
                return rest.lines[0]
    return 0


def echoed(option: Option, script: Script) -> int:
    """Heuristic: if each move comes again, in its own line or spelt otherwise, that is an echo."""
    rows, lines = option.listing.rows, option.listing.lines
    if rows[::2] != rows[1::2]:
        return 0
    first, second = (re.sub(r"\d", "", line_in(script.text, line)) for line in lines[-2:])
    return lines[1] if first != second or lines[-2] == lines[-1] != lines[0] else 0


def is_only_a_picture(option: Option, script: Script) -> bool:
    """Heuristic: bare lines that keep the same digits, and shift them about, show the piles."""
    if option.has_words or option.is_a_solution:
        return False
    lines = {line_in(script.text, line)[:200] for line in option.listing.lines[:16]}
    digits = {"".join(sorted(re.findall(r"[^\W_0]", line))) for line in lines}
    are_pairs = all(re.fullmatch(r"\W*\d\W+\d\W*", x) for x in lines)
    are_pairs &= len({re.sub(r"\d", "", line) for line in lines}) == 1
    return len(lines) > 1 == len(digits) and digits.pop().isdecimal() and not are_pairs


def wanders_by_chance(option: Option, given: Given) -> bool:
    """Heuristic: among several numbers, some two will take one disk for a short walk."""
    is_open = option.layout.disk is None or option.layout.guessed
    has_a_choice = option.listing.shape.count("#") > 2 and is_open
    is_a_walk = option.legal and option.height == 1 < option.length and given.disks != 1
    return has_a_choice and is_a_walk and not option.has_words


def surely_the_fields(best: Option, usual: Option, given: Given) -> bool:
    """Heuristic: to call a move illegal we need plain fields, or some that worked for a while."""
    shape = best.listing.shape
    is_plain = best.layout.cued or shape.count("@") == 2 or len(sorts(shape)) == 2
    is_plain |= DISK in shape
    if best.length == 1:
        is_plain &= best.layout.source is not None and (best.layout.cued or len(shape) < 4)
    is_plain &= len(best.runs[0].naming.names) <= (given.pegs or 3)
    is_long = best.length > 3 and (best.reach > 0 or _fills_a_tower(best.length, best))
    is_plain &= shape != "##" or is_long or given.disks is not None  # could be any numbers
    is_plain &= shape != "##" or len(set(best.listing.lines)) in (1, best.length)  # or a picture
    is_usual = best.layout == usual.layout and (best.has_words or len(best.listing.pegs) < 5)
    return best.reach >= (0 if is_plain else 1 if is_usual else 3)


def other_words_solve(option: Option, script: Script) -> bool:
    """Heuristic: if two other words in its lines go as a solution does, we have misread a list.

    This looks at the bare text, in case we cut it into the wrong words or statements.
    """
    lines = [*dict.fromkeys(option.listing.lines[:200])][: len(_OPENING)]
    ours = [row[:2] for row in option.listing.rows[: len(lines)]]
    if option.rebuilds or len(lines) < 6 or are_alike(ours, _OPENING):
        return False
    rows = [re.findall(r"[A-Za-z]+\d?|\d+|\w", line_in(script.text, x)[:200]) for x in lines]
    columns = [column for column in zip(*rows, strict=False) if len({*column}) == 3]
    found = ([*zip(a, b, strict=True)] for a, b in combinations(columns, 2))
    others = (pairs for pairs in found if [*map(set, pairs)] != [*map(set, ours)])
    return any(are_alike(pairs, _OPENING) for pairs in others)


def goes_far_backwards(best: Option, options: list[Option]) -> bool:
    """Heuristic: unknown words may put the target first, if a list then fails much later."""
    turned = [(row.target, row.source) for row in best.listing.rows[:5]]
    others = (each.listing.rows[:5] for each in options if each.reach > 4 > 2 * best.reach)
    return any([row[:2] for row in rows] == turned for rows in others)


def _with_values(option: Option, script: Script) -> Iterator[int]:
    """Yield the lines that are passed over though they have room for a move."""
    for shape in option.listing.left_out:
        if has_two_values(shape) and not speaks_of_the_whole(shape):
            yield from script.wordings[shape].lines


def _fills_a_tower(length: int, option: Option) -> bool:
    pegs = len(option.runs[0].naming.names)
    return length in takewhile(length.__ge__, (count(disks, pegs) for disks in range(1, 500)))
