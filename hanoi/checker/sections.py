"""A text that holds several lists, one below the other, each in a wording of its own.

A recursive solver and a loop seldom print alike. So what the best reading leaves out is also read
by itself, and a list that fails cannot pass for remarks beside one that succeeds.
"""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from hanoi.checker.choosing import best_runs, read_piles
from hanoi.checker.given import Given
from hanoi.checker.prompts import typed_pegs
from hanoi.checker.readings import Reading, read
from hanoi.checker.runs import is_a_table
from hanoi.checker.shapes import sorts, speaks_of_the_whole
from hanoi.checker.statements import Script, line_in, refusal
from hanoi.checker.words import CUE, DISK, has_two_values, is_unknown
from hanoi.errors import HanoiError

Section = tuple[int, int]  # its first line and its last

_MOST_SECTIONS = 6
_LONG = 1000  # lines, or statements
_OPENING = 300  # statements
_OF_AN_EXCERPT = re.compile(
    r"(?i)(first|last|final) (\d+|few|two|three|four|five|ten) moves|frequenc|revers|backward"
    r"|moves of (the )?(dis[ck] \d|smallest|largest)|(처음|마지막) \d|역순"
)
_MARGIN = 9  # lines on either side that may belong to a list, as a prompt with its first move does


def every_run(script: Script, given: Given) -> list[Reading]:
    """Return the reading of each run in a text, whether or not the runs share a wording."""
    if given.names or given.habits.layouts:
        return best_runs(script, given)
    runs = _written_runs(script, given)
    if not (solutions := [run for run in runs if run.is_a_solution]):
        return runs
    runs = [run for run in runs if not is_an_excerpt(run, solutions[0], script)]
    solutions = [run for run in runs if run.is_a_solution]
    shown = [run for run in piles_beside(runs, script, given) if not shows_again(run, runs)]
    unlike = [run for run in runs if may_be_another_exercise(run, solutions, script)]
    unlike += [run for run in shown if not run.rebuilds_its_piles]
    if doubtful := [run for run in unlike if may_be_a_report(run, solutions)]:
        raise refusal("another_list", doubtful[0].listing.lines[0], script.text)
    return sorted(runs + shown, key=lambda run: run.listing.lines[0])


def _written_runs(script: Script, given: Given) -> list[Reading]:
    if not (found := sections(script)):
        return best_runs(script, given)
    best, lists = _best_and_others(script, found, given)
    typed = {x.line for run in best[:1] for x in typed_pegs(run.listing, script).values()}
    others = [run for each in lists for run in each if run.listing.lines[-1] not in typed]
    others = [run for run in others if not repeats(run, best)]
    if others and given.disks:  # each of several runs has a height of its own
        best = [run if run.legal else read(run.listing, given.any_height) for run in best]
    runs = sorted(best + others, key=lambda run: run.listing.lines[0])
    solutions = [run for run in runs if run.is_a_solution]
    if best and not solutions:
        return best
    unsolved = (each for each in found if not _reaches_into(solutions, each))
    failures = [run for each in unsolved for run in runs if _reaches_into([run], each)]
    if doubtful := [run for run in failures if may_be_a_report(run, solutions)]:
        raise refusal("another_list", doubtful[0].listing.lines[0], script.text)
    return runs


def _best_and_others(
    script: Script, found: list[Section], given: Given
) -> tuple[list[Reading], list[list[Reading]]]:
    """Return the runs of the text as a whole, if it can be read so, and those of other lists."""
    are_long = sum(last - first > _LONG for first, last in found) > 1  # too slow to read both ways
    if are_long and (lists := _separate_lists(script, found, given)):
        return [], lists
    try:
        best = best_runs(script, given)
    except HanoiError:
        if are_long or not (lists := _separate_lists(script, found, given)):
            raise
        return [], lists
    return best, [*_read_apart(script, found, best, given)]


def _separate_lists(script: Script, found: list[Section], given: Given) -> list[list[Reading]]:
    """Return the runs of each section, if two or more are lists and none goes on from another."""
    lists = [*_read_apart(script, found, [], given)]
    are_stages = any(goes_on_from(a[-1], b[0]) for a, b in pairwise(lists))
    return [] if len(lists) < 2 or are_stages else lists


def sections(script: Script) -> list[Section]:
    """Heuristic: wordings that take turns make one list, and where none goes on, another begins."""
    wordings = (
        x for x in script.wordings.values() if has_two_values(x.shape) or CUE.search(x.shape)
    )
    repeated = [x.lines for x in wordings if len(x.lines) > 1 and not speaks_of_the_whole(x.shape)]
    found: list[Section] = []
    for first, last in sorted((lines[0], lines[-1]) for lines in repeated):
        if found and first <= found[-1][1]:
            first, last = found[-1][0], max(last, found.pop()[1])
        found.append((first, last))
    return found if 1 < len(found) <= _MOST_SECTIONS else []


def _read_apart(
    script: Script, found: list[Section], known: list[Reading], given: Given
) -> Iterator[list[Reading]]:
    """Yield the runs of each section that is a list by itself, and has none of the known runs."""
    for section in (each for each in found if not _reaches_into(known, each)):
        first, last = section
        start = max([first - 1 - _MARGIN, 0, *(end for _, end in found if end < first)])
        stop = min([last + _MARGIN, *(at - 1 for at, _ in found if at > last)])
        ends = (bisect_right(script.lines, at) for at in (start, stop))
        places = range(*ends)
        is_junk = len(places) > 5 * _LONG and not _opens_like_a_list(script, places, given)
        runs = [] if is_junk else _runs_between(script, start, stop, given)
        if _reaches_into(runs, section) and any(map(is_a_list, runs)):
            yield runs
        elif any(run.is_a_solution for run in known) and keeps_repeating(section, script):
            raise refusal("another_list", first, script.text)


def _opens_like_a_list(script: Script, places: range, given: Given) -> bool:
    """Tell from the opening of a very long section whether it is worth the time to read it all."""
    runs = _runs_between(script, script.lines[places[0]] - 1, script.lines[places[_OPENING]], given)
    return any(run.reach > 3 or is_a_list(run) for run in runs)


def _runs_between(script: Script, start: int, stop: int, given: Given) -> list[Reading]:
    try:
        runs = best_runs(Script(script.part(start, stop)), given.any_height)
    except HanoiError:
        return []
    return [replace(run, listing=run.listing.lowered(start)) for run in runs]


def piles_beside(runs: list[Reading], script: Script, given: Given) -> Iterator[Reading]:
    """Heuristic: piles that show two moves or more, above or below a list, are another run."""
    if any(run.listing.disks or not run.rebuilds for run in runs):
        return
    above = script.lines[: bisect_left(script.lines, runs[0].listing.lines[0])]
    below = script.lines[bisect_right(script.lines, runs[-1].listing.lines[-1]) :]
    for start, stop in [(lines[0] - 1, lines[-1]) for lines in (above, below) if len(lines) > 2]:
        try:
            found = read_piles(script, given.any_height, start, stop)
        except HanoiError as error:
            if error.code == "notation.piles_jump":
                raise refusal("another_list", start + 1, script.text) from None
            found = []
        yield from (run for run in found if len(run.listing.rows) > 1 < run.height)


def shows_again(piles: Reading, runs: list[Reading]) -> bool:
    """Heuristic: piles that make a list's own moves only illustrate it.

    Piles that are called A, B and C may have no labels, and then may stand in any order.
    """
    is_as_long = any(run.reach == piles.reach for run in runs)
    may_be_reordered = is_as_long and piles.listing.names == ("A", "B", "C")
    return piles.rebuilds_its_piles and (may_be_reordered or _pairs(piles) in map(_pairs, runs))


def is_an_excerpt(run: Reading, solution: Reading, script: Script) -> bool:
    """Heuristic: under "Last 3 moves" or "In reverse", a solution's own moves are no new run."""
    if run.listing.lines[0] <= solution.listing.lines[-1]:
        return False
    above = script.lines[bisect_left(script.lines, run.listing.lines[0]) - 1]
    if not _OF_AN_EXCERPT.search(line_in(script.text, above)[:200]):
        return False
    moves, own = ([row[:2] for row in each.listing.rows] for each in (solution, run))
    rest = iter(moves)
    return own == moves[::-1] or all(move in rest for move in own)


def may_be_another_exercise(run: Reading, solutions: list[Reading], script: Script) -> bool:
    """Heuristic: bare pairs that fail under a title of their own may be a graph's edges."""

    def title(each: Reading) -> str:
        place = bisect_left(script.lines, each.listing.lines[0])
        return script.table[script.order[place - 1]][0] if place else ""

    if run.is_a_solution or len(run.listing.rows) == 1 or run.listing.shape.strip("#@<>"):
        return False
    are_alike = (title(x) == title(run) or x.reach == len(run.listing.rows) for x in solutions)
    is_foreign = any(map(is_unknown, title(run))) and not re.search("[DPW]", title(run))
    return is_foreign and not any(are_alike)


def _reaches_into(runs: list[Reading], section: Section) -> bool:
    spans = (run.listing.lines for run in runs)
    return any(lines[0] <= section[1] and section[0] <= lines[-1] for lines in spans)


def keeps_repeating(section: Section, script: Script) -> bool:
    """Heuristic: many lines with a pair of values that recur are a list, even if unread."""
    wordings = (x for x in script.wordings.values() if section[0] <= x.lines[0] <= section[1])
    most = max(wordings, key=lambda each: len(each.lines))
    values = sorts(most.shape)
    return len({*values}) < len(values) < 4 and len(most.lines) >= max(len(most.indexes) + 1, 6)


def goes_on_from(before: Reading, run: Reading) -> bool:
    """Heuristic: a list that starts where the last one ended may be the next stage of one plan."""
    return before.listing.rows[-1].target == run.listing.rows[0].source


def is_a_list(run: Reading) -> bool:
    """Heuristic: a list that fails still has plain fields, and goes among three pegs."""
    listing = run.listing
    if run.rebuilds or listing.layout.guessed:
        return run.is_a_solution
    stays = sum(times for row, times in listing.uses.items() if row.source == row.target)
    known = sum(run.naming.find(name) in (0, 1, 2) for name in listing.pegs)  # of 0, 5 and 9, one
    are_pegs = len(listing.pegs) == 3 and known > 1
    return are_pegs and not is_a_table(run) and 3 * stays < len(listing.rows)


def repeats(run: Reading, best: list[Reading]) -> bool:
    """Heuristic: a solution shown again is no second run. Nor are its calls, such as `3 A C`."""
    if [each.rebuilds for each in best] != [True]:
        return False
    if run.rebuilds:
        return (run.height, run.reach) == (best[0].height, best[0].reach)
    counts_down = (run.listing.rows[0].disk or 0) > 1 and DISK not in run.listing.shape
    return counts_down and _pairs(run) == _pairs(best[0])


def may_be_a_report(run: Reading, solutions: list[Reading]) -> bool:
    """Heuristic: a list that fails in another wording may quote a solution, or sort its moves."""
    length = len(run.listing.rows)
    is_as_long = length > 5 and 2 ** length.bit_length() - length <= 1 + run.legal
    strays_late = run.reach > 6 and not run.legal  # an excerpt is legal, or soon fails
    return not (is_as_long or strays_late) or _pairs(run) in map(_pairs, solutions)


def _pairs(run: Reading) -> Counter[tuple[str, str]]:
    return Counter(move[:2] for move in run.attempts())
