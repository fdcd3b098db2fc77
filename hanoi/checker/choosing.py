"""Choosing the reading of a text that can be trusted, or saying why there is none.

We say "illegal" only when no reasonable reading is legal, and "solved" only when no line that was
passed over could be a move.
"""

from contextlib import suppress

from hanoi.checker.captions import belying_pairs, names_pegs
from hanoi.checker.decoding import source_code
from hanoi.checker.given import Given
from hanoi.checker.objections import is_only_a_picture, objection
from hanoi.checker.options import Option, options_in
from hanoi.checker.pictures import BARE
from hanoi.checker.piles import listings_of_piles
from hanoi.checker.readings import Reading, read
from hanoi.checker.shapes import speaks_of_the_whole
from hanoi.checker.statements import Script, line_in, refusal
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
    worded = (each for each in others if each.shape.strip("#@:") or names_pegs(each, piles))
    follow = (each for each in worded if each.lines[0] <= lines[-1] < each.lines[-1])
    if not piles.rebuilds and any(len(each.lines) == len(lines) + 1 for each in follow):
        return False
    return piles.reach > 0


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
