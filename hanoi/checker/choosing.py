"""Choosing the reading of a text that can be trusted, or saying why there is none.

We say "illegal" only when no reasonable reading is legal, and "solved" only when no line that was
passed over could be a move.
"""

from bisect import bisect_left
from contextlib import suppress
from itertools import chain, product

from hanoi.checker.decoding import source_code
from hanoi.checker.fields import rises
from hanoi.checker.given import Given
from hanoi.checker.listing import Listing, Row
from hanoi.checker.naming import are_alike
from hanoi.checker.objections import is_only_a_picture, objection
from hanoi.checker.options import Option, options_in
from hanoi.checker.pictures import BARE
from hanoi.checker.piles import listings_of_piles
from hanoi.checker.readings import Reading, read
from hanoi.checker.runs import FEW_RUNS
from hanoi.checker.shapes import speaks_of_the_whole
from hanoi.checker.statements import Script, Values, Wording, line_in, refusal
from hanoi.errors import HanoiError


def best_runs(script: Script, given: Given) -> list[Reading]:
    """Return the reading of each run in a text. There are none if it has nothing like a move."""
    if given.habits.piles:
        return read_piles(script, given)
    options = options_in(script, given)
    if not any(each.reach > 6 for each in options) and (error := source_code(script.text)):
        raise error
    lists = (each for each in options if not is_only_a_picture(each, script))
    if not any(map(outranks_piles, lists)) and (piles := read_piles(script, given)):
        if piles[0].rebuilds and (line := belying_pairs(piles, script)):
            raise refusal("piles_disagree", line, script.text)
        return piles
    if not (likely := [each for each in options if not each.layout.far_fetched]):
        return []
    best = max(likely, key=_standing)
    if reason := objection(best, options, script, given):
        raise refusal(*reason, script.text)
    if not best.rebuilds and piles_show_a_solution(script, given):
        raise refusal("piles_disagree", best.listing.lines[0], script.text)
    return best.runs


def _standing(each: Option) -> tuple[int, ...]:
    """Rank the options. Two legal moves can be chance; then the first option stands."""
    reach = each.reach if each.reach > 2 else 0
    no_tasks = not any(map(speaks_of_the_whole, each.listing.layouts))
    return (
        each.trusted,
        not each.doubt,
        reach,
        each.layout.cued,
        no_tasks,
        each.length,
    )


def read_piles(
    script: Script, given: Given, start: int = 0, stop: int | None = None
) -> list[Reading]:
    """Return each run that a text, or some of its lines, shows by piles, if all can be trusted."""
    text = script.part(start, stop) if stop else script.text
    listings = [] if given.habits.piles is False else listings_of_piles(text, given)
    listings = [each.lowered(start) for each in listings]
    found = [read(each, given.any_height if len(listings) > 1 else given) for each in listings]
    are_sure = (shows_the_moves(x, script) and not is_too_bare(x, script) for x in found)
    return found if all(are_sure) else []


def outranks_piles(each: Option) -> bool:
    """Heuristic: moves that are worded as moves, or that play well, count before any piles."""
    plays_well = each.trusted or each.runs[0].numbering is None
    is_worded = each.has_words and each.length > 1 and not speaks_of_the_whole(each.listing.shape)
    return is_worded or (plays_well and each.height > 1)


def shows_the_moves(piles: Reading, script: Script) -> bool:
    """Heuristic: piles that fail at once are misread.

    If a line follows each position, they may be printed before each move, and lack the last.
    """
    lines, others = piles.listing.lines, script.wordings.values()
    worded = (each for each in others if each.shape.strip("#@:") or _names_pegs(each, piles))
    follow = (each for each in worded if each.lines[0] <= lines[-1] < each.lines[-1])
    if not piles.rebuilds and any(len(each.lines) == len(lines) + 1 for each in follow):
        return False
    return piles.reach > 0


def _names_pegs(wording: Wording, piles: Reading) -> bool:
    """Tell whether each line of a wording is just two of the piles' labels."""
    names = {*piles.listing.names}
    return wording.shape in ("##", "@@") and all(map(names.issuperset, wording.indexes))


def belying_pairs(piles: list[Reading], script: Script) -> int:
    """Heuristic: if a bare pair of pegs comes with each position, it must be the move to that."""
    length = sum(len(run.listing.rows) for run in piles)
    made = [row for run in piles for row in run.listing.rows[:64]][:64]
    ways = [row[:2] for row in made], [row[1::-1] for row in made]
    for each in filter(None, map(script.wordings.get, ("##", "@@"))):
        if not len(each.lines) >= length > 2:
            continue
        pairs = script.first_rows(each)
        are_pegs = _names_pegs(each, piles[0]) or pass_for_pegs(each, pairs, piles[0].listing)
        if are_pegs and (len(each.lines) > length or not any(are_alike(pairs, x) for x in ways)):
            return each.lines[0]
    runs = (run.listing for run in piles[:FEW_RUNS] if len(run.listing.rows) > 2)
    beside = product(runs, (x for x in script.wordings.values() if 0 <= len(x.lines) - length < 3))
    return next(filter(None, (_belying_line(*each, script) for each in beside)), 0)


def _belying_line(shown: Listing, wording: Wording, script: Script) -> int:
    """Return where a wording that comes with each position begins, if it names other moves."""
    made, length = [*shown.rows[:64]], len(shown.rows)
    after, end = (bisect_left(wording.lines, shown.lines[at]) for at in (0, -1))
    if end - after != length - 1:
        return 0
    # Each move stands above its position, or else below it.
    starts = [at for at in (after - 1, after) if 0 <= at <= len(wording.lines) - length]
    found = [pegs_among(script.first_rows(wording, at)[:length], made) for at in starts]
    found = [pairs for pairs in found if pairs and pass_for_pegs(wording, pairs, shown)]
    ways = [row[:2] for row in made], [row[1::-1] for row in made]
    agrees = any(are_alike(*each) for each in product(found, ways))
    return wording.lines[starts[0]] if found and not agrees else 0


def pegs_among(rows: list[Values], made: list[Row]) -> list[Values]:
    """Heuristic: in any words, two values beside the step's number and the disk's are the pegs."""
    disks = tuple(str(row.disk) for row in made[: len(rows)])
    columns = [x for x in zip(*rows, strict=True) if x != disks and not rises(x)]
    columns = columns if len(columns) == 2 else [x for x in columns if len({*x}) > 1]
    pairs: list[Values] = [*zip(*columns, strict=True)] if len(columns) == 2 else []
    return pairs if 2 * sum(a == b for a, b in pairs) < len(pairs) else []


def pass_for_pegs(wording: Wording, pairs: list[Values], shown: Listing) -> bool:
    """Heuristic: pairs of three values are pegs, unless they are the piles, or name each disk."""
    disks = tuple(str(row.disk) for row in shown.rows[: len(pairs)])
    are_piles = not {*shown.lines[:64]}.isdisjoint(wording.lines[:200])
    columns = (column[: len(disks)] for column in zip(*pairs, strict=True))
    return len({*chain(*pairs)}) == 3 and not are_piles and disks not in columns


def is_too_bare(piles: Reading, script: Script) -> bool:
    """Heuristic: two disks that fail, with no brackets or labels, may have been parted wrongly."""
    line = line_in(script.text, piles.listing.lines[0])[:200]
    is_bare = BARE.fullmatch(line.strip())
    return bool(is_bare) and piles.listing.disks == 2 and not piles.rebuilds


def piles_show_a_solution(script: Script, given: Given) -> bool:
    """Heuristic: if the piles that a program prints are right, we may have misread its moves."""
    with suppress(HanoiError):
        runs = read_piles(script, given)
        return any(each.rebuilds_its_piles for each in runs)
    return False
