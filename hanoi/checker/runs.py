"""Splitting a list into runs, for a program that solves several towers one after another."""

import re
from bisect import bisect, bisect_left
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, islice, pairwise, takewhile
from operator import attrgetter

from hanoi.checker.given import Given
from hanoi.checker.listing import Listing
from hanoi.checker.naming import key
from hanoi.checker.prompts import typed_pegs
from hanoi.checker.readings import Reading, read
from hanoi.checker.shapes import sorts
from hanoi.checker.statements import Script

MOST_RUNS = 200
FEW_RUNS = 12  # if so many are all amiss, the rest are not read


def runs_in(listing: Listing, script: Script, given: Given) -> list[Reading]:
    """Return a reading for each run in a list."""
    if (whole := _read(listing, script, given)).rebuilds:
        return [whole]
    splits = _splits(whole, script, given)
    first = next(splits, [whole])
    if len(first) < 3 or all(run.rebuilds for run in first):
        return first
    coarser = (runs for runs in splits if len(runs) < len(first))  # a pile may have cut a run
    return next((runs for runs in coarser if all(run.rebuilds for run in runs)), first)


def _splits(whole: Reading, script: Script, given: Given) -> Iterator[list[Reading]]:
    """Yield each likely way to cut a list into runs, the finest first."""
    listing = whole.listing
    marked = renamed_starts(listing) + marked_starts(listing, script)
    for starts in [*marked, *unmarked_starts(whole)]:
        parts = (_read(part, script, given.any_height) for part in parts_of(listing, starts))
        found = list(islice(runs := takewhile(attrgetter("reach"), parts), FEW_RUNS))
        is_promising = any(run.is_a_solution for run in found) or _are_whole(found)
        found += runs if is_promising else ()
        if len(found) <= len(starts) or any(map(is_a_table, found)):
            continue
        if whole.legal and not all(run.legal for run in found):
            continue
        if len(listing.rows) == 4 and starts not in marked and (given.disks or 0) > 2:
            continue  # runs for one disk and two are not what was asked for
        if are_separate_runs(found, starts in marked) or share_a_heading(found, script):
            yield found


def parts_of(listing: Listing, starts: list[int]) -> Iterator[Listing]:
    """Yield the parts of a list that is cut before each of these moves."""
    for a, b in pairwise([0, *starts, len(listing.rows)]):
        yield replace(listing, rows=listing.rows[a:b], lines=listing.lines[a:b], whole=listing)


def _read(listing: Listing, script: Script, given: Given) -> Reading:
    found = read(listing, given)
    place = _shown_start(found, script) if given.leaves_the_start_open else None
    return found if place is None else found.starting_on(place)


def _shown_start(run: Reading, script: Script) -> int | None:
    """Return the place of the peg on which a run starts, if the rest of the text shows it."""
    listing = run.listing
    if not (source := listing.rows[0].source):
        typed = None if run.legal else typed_pegs(listing, script).get("source")
        return run.naming.find(typed.peg) if typed else None
    place = run.naming.find(source)
    is_sure = place and (starts_like_the_rest(listing) or names_its_start(listing, script))
    return place if is_sure else None


def starts_like_the_rest(run: Listing) -> bool:
    """Heuristic: one move proves no start, so it may have any that other moves leave too."""
    if len(run.rows) > 1 or not run.whole:
        return False
    return sum(row.source == run.rows[0].source for row in run.whole.uses) > 1


def names_its_start(listing: Listing, script: Script) -> bool:
    """Heuristic: below "3 disks from B", a tower starts on B, unless that is a trace of calls."""
    if typed := typed_pegs(listing, script).get("source"):
        return key(typed.peg) == key(listing.rows[0].source)
    first, last = listing.lines[0], listing.lines[-1]
    place = bisect(script.lines, first - 1)
    for shape, values in map(script.table.__getitem__, script.order[max(place - 2, 0) : place]):
        if match := re.search("P.*F[^#@]*[#@]", shape):
            source = values[len(sorts(shape[: match.end()])) - 1]
            lines = script.wordings[shape].lines
            return source == listing.rows[0].source and bisect(lines, first) == bisect(lines, last)
    return False


def renamed_starts(listing: Listing) -> list[list[int]]:
    """Heuristic: a run begins where all the pegs take new names."""
    if not 5 < len(listing.pegs) < 10:
        return []
    seen, starts = set[str](), []
    for row in listing.uses:  # in the order in which they first come
        if seen and seen.isdisjoint(row[:2]):
            at = listing.rows.index(row)
            starts += [at] if all(seen.isdisjoint(x[:2]) for x in listing.rows[at:]) else []
        seen.update(row[:2])
    return [starts] if starts else []


def marked_starts(listing: Listing, script: Script) -> list[list[int]]:
    """Heuristic: a wording, or a gap, that stands between few of the moves may begin a run."""
    lines, most = listing.lines, min(len(listing.lines) / 2, MOST_RUNS)
    gaps = [b - a for a, b in pairwise(lines)]
    places = [script.wordings[shape].lines for shape in listing.left_out]
    marks = [{bisect(lines, line) for line in each} for each in places if len(each) <= 2 * most]
    marks += prompted_starts(listing, script)
    usual = min(gaps, default=0)
    marks.append({move for move, gap in enumerate(gaps, 1) if gap > usual})
    found = {tuple(sorted(each - {0, len(lines)})) for each in marks}
    return sorted((list(each) for each in found if 0 < len(each) < most), key=len, reverse=True)[:4]


def prompted_starts(listing: Listing, script: Script) -> list[set[int]]:
    """Heuristic: a prompt that shares its line with the first move does so in every run."""
    shapes = listing.layouts
    longer = (x for x in shapes if x[0] not in "#@" and any(map(x[1:].endswith, shapes)))
    places = (script.wordings[shape].lines[:MOST_RUNS] for shape in longer)
    marks = ({bisect_left(listing.lines, line) for line in each} for each in places)
    return [each for each in marks if 0 in each]


def unmarked_starts(whole: Reading) -> Iterator[list[int]]:
    """Heuristic: with nothing between them, runs differ by a disk at most, or there are two."""
    for first in range(1, min(whole.height, 24) + 1):
        for sizes in [[first] * 12, range(first, first + 12), range(first, 0, -1)]:
            ends = list(accumulate(2**size - 1 for size in sizes))
            if len(whole.listing.rows) in ends[1:]:
                yield ends[: ends.index(len(whole.listing.rows))]
        # A second run begins as if with the next disk, and breaks a rule at once or just after.
        if first > 1 and 0 <= whole.reach - (2**first - 1) < 3 and not whole.legal:
            yield [2**first - 1]
    half = len(rows := whole.listing.rows) // 2
    if half > 2 and rows[:half] == rows[half:]:  # the same list twice, shortest or not
        yield [half]


def is_a_table(run: Reading) -> bool:
    """Heuristic: four pairs, or four names, that fail and never come again are a table."""
    pairs, names = {row[:2] for row in run.listing.uses}, run.listing.pegs
    return not run.legal and len(pairs) == len(run.listing.rows) and max(len(pairs), len(names)) > 3


def are_separate_runs(found: list[Reading], marked: bool) -> bool:
    """Heuristic: pieces of one list are seldom whole solutions, or seldom longer than one move."""
    ends = {run.listing.rows[-1].target if run.rebuilds else None for run in found}
    start_alike = len({run.listing.rows[0].source for run in found}) == 1 and found[0].height > 1
    plausible = marked or len(ends) == 1 or (start_alike and None not in ends)
    lengths = [len(run.listing.rows) for run in found]
    goes_on = found[0].rebuilds and lengths[-1] > 2 and lengths[1:] == sorted({*lengths[1:]})
    return (marked and min(lengths) > 1 and _are_whole(found)) or (
        plausible
        and (min(lengths[1:]) > 1 or lengths[-3:] == [7, 3, 1])
        and (goes_on or any(run.is_a_solution for run in found))
    )


def _are_whole(found: list[Reading]) -> bool:
    """Tell whether each run is as long as a solution on three pegs."""
    return all(run.listing.is_full for run in found)


def share_a_heading(found: list[Reading], script: Script) -> bool:
    """Heuristic: beside a tower, even one move is a run if it has the same heading."""
    firsts = [0, *(run.listing.lines[0] for run in found)]
    others = (script.wordings[x].lines for x in found[0].listing.left_out if x != "#")
    is_headed = any(all(bisect(x, at) == i for i, at in enumerate(firsts)) for x in others)
    moves = max(found, key=attrgetter("height")).listing.lines
    step = found[1].listing.lines[0] - found[0].listing.lines[-1]
    return is_headed and len(moves) > 2 and step > moves[-1] - moves[-2]
