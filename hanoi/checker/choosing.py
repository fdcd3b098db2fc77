"""Choosing the reading of a text that can be trusted, or saying why there is none.

We say "illegal" only when no reasonable reading is legal, and "solved" only when no line that was
passed over could be a move.
"""

import re
from bisect import bisect_left, bisect_right
from contextlib import suppress
from itertools import islice

from hanoi.checker.decoding import source_code
from hanoi.checker.doubts import doubt_about
from hanoi.checker.given import Given
from hanoi.checker.listing import Listing, listings
from hanoi.checker.piles import listing_of_piles
from hanoi.checker.readings import Reading, gives_directions, read
from hanoi.checker.runs import runs_in
from hanoi.checker.statements import Script, refusal
from hanoi.errors import HanoiError


class Option:
    """A listing played out, run by run, and the code and line of our doubt about it, if any."""

    def __init__(self, listing: Listing, script: Script, given: Given) -> None:
        self.listing, self.layout, self.length = listing, listing.layout, len(listing.rows)
        self.runs = runs_in(listing, script, given)
        self.doubt = doubt_about(self.runs, listing, script)
        self.reach = sum(run.reach for run in self.runs)
        self.height = max(run.height for run in self.runs)
        self.rebuilds = all(run.rebuilds for run in self.runs)
        self.legal = self.reach == self.length
        self.trusted = self.legal and not self.doubt and not self.layout.far_fetched


def best_runs(script: Script, given: Given) -> list[Reading]:
    """Return the reading of each run in a text. There are none if it has nothing like a move."""
    tried = islice(listings(script), 12 if len(script.order) > 2000 else 80)
    options = [each for ls in tried if stands_out(each := Option(ls, script, given), script)]
    options = options if given.disks == 1 else without_lone_lines(options)
    if not any(each.reach > 6 for each in options) and (error := source_code(script.text)):
        raise error
    if not any(map(_outranks_piles, options)) and (piles := _read_piles(script, given)):
        return [piles]
    if not (likely := [each for each in options if not each.layout.far_fetched]):
        return []
    best = max(likely, key=_standing)
    if doubt := _objection(best, options, script, given):
        raise refusal(*doubt, script.text)
    return best.runs


def _outranks_piles(each: Option) -> bool:
    return (each.layout.cued and each.length > 1) or (each.trusted and each.height > 1)


def _read_piles(script: Script, given: Given) -> Reading | None:
    """Return the reading of the piles, unless it fails at once or its one disk goes in circles."""
    listing = listing_of_piles(script.text, given.pegs)
    found = read(listing, given) if listing else None
    return (
        found if found and found.reach and (found.listing.disks != 1 or found.reach < 3) else None
    )


def _standing(each: Option) -> tuple[int, ...]:
    """Rank the readings. Two legal moves can be chance; then the first reading stands."""
    reach = each.reach if each.reach > 2 else 0
    return each.trusted, not each.doubt, reach, each.layout.cued, each.reach > 0, each.length


def _objection(
    best: Option, options: list[Option], script: Script, given: Given
) -> tuple[str, int] | None:
    """Return the code and line of a reason to give no verdict even on the best reading."""
    first = best.listing.lines[0]
    if rivals_disagree(best, options):
        return "ambiguous", first
    for each in options:
        if not best.trusted and might_be_right(each, best, given):
            return each.doubt or ("direction", each.listing.lines[0])
    if best.doubt:
        return best.doubt
    if line := lost_move(best, script) or (not best.legal and hidden_first_move(best, script)):
        return "could_be_move", line
    if not best.legal and piles_show_a_solution(script, given):
        return "piles_disagree", first
    return (
        None if best.legal or surely_the_fields(best, options[0], given) else ("no_reading", first)
    )


def stands_out(option: Option, script: Script) -> bool:
    """Heuristic: pairs among as many other bare values are a picture, unless they play well."""
    shape = option.listing.shape
    if option.reach > 3 or (option.rebuilds and option.height > 1):
        return True
    if option.layout.source is None and not gives_directions(option.listing):
        return option.layout.cued or "T" in shape
    others = {each: len(script.wordings[each].lines) for each in option.listing.left_out}
    alike = sum(n for each, n in others.items() if each and {*each} <= {*shape, *"#@"})
    alike -= min(others.get("#", 0), 2)  # a size and a count
    buried = any(n > 6 * option.length for each, n in others.items() if each.count("#") > 1)
    return not buried and (option.layout.cued or option.length >= 2 * alike)


def without_lone_lines(options: list[Option]) -> list[Option]:
    """Heuristic: one line is not the whole list if others make one. Numbers must also play."""
    several = [each for each in options if each.length > 1]
    likely = (each for each in several if not each.layout.far_fetched)
    return (
        several if any(o.reach or o.listing.rows[0].target.isalpha() for o in likely) else options
    )


def rivals_disagree(best: Option, options: list[Option]) -> bool:
    """Heuristic: two legal ways to read the same lines must agree, or neither counts."""
    alike = [each for each in options if each.trusted and each.length == best.length]
    return len({(each.height, each.rebuilds) for each in alike}) > 1


def might_be_right(option: Option, illegal: Option, given: Given) -> bool:
    """Heuristic: no "illegal" while a doubtful reading rebuilds a tower or plays most lines."""
    plays_most = option.legal and 3 * option.reach > 2 * illegal.length
    rebuilds = option.rebuilds and (option.height > 1 or given.disks == 1)
    return rebuilds or (plays_most and not option.layout.far_fetched)


def piles_show_a_solution(script: Script, given: Given) -> bool:
    """Heuristic: if the piles that a program prints are right, we may have misread its moves."""
    with suppress(HanoiError):
        return bool((piles := _read_piles(script, given)) and piles.rebuilds)
    return False


def lost_move(option: Option, script: Script) -> int:
    """Heuristic: a list of unusual length may have more moves in the lines between its own,
    unless these come evenly. Even so they may, if only the smallest disk ever moves."""
    first, last, length = option.listing.lines[0], option.listing.lines[-1], option.length
    if len(option.runs) > 1 or _fills_a_tower(length):
        return 0
    between = bisect_right(script.lines, last) - bisect_left(script.lines, first) - length
    if not (option.legal and option.height == 1) and 0 in (
        between % length,
        between % (length - 1),
    ):
        return 0
    pairs = (shape for shape in option.listing.left_out if re.search("[#@].*[#@]", shape))
    return next((n for shape in pairs for n in script.wordings[shape].lines if first < n < last), 0)


def hidden_first_move(option: Option, script: Script) -> int:
    """Heuristic: a list that is one move short may have it in the statement just before it."""
    listing, place = option.listing, bisect_left(script.lines, option.listing.lines[0]) - 1
    wording, values = script.table[script.order[place]]
    pegs = {name for row in listing.uses for name in row[:2]}
    is_like = len(pegs.intersection(values)) > 1 or len({*wording.shape} & {*listing.shape}) > 3
    return (
        script.lines[place] if place >= 0 and is_like and _fills_a_tower(option.length + 1) else 0
    )


def _fills_a_tower(length: int) -> bool:
    return length + 1 == 1 << length.bit_length()


def surely_the_fields(best: Option, usual: Option, given: Given) -> bool:
    """Heuristic: to call a move illegal we need plain fields, or some that worked for a while."""
    shape = best.listing.shape
    is_plain = best.layout.cued or shape.count("@") == 2 or len(re.findall("[#@]", shape)) == 2
    is_plain &= len(best.runs[0].naming.names) <= (given.pegs or 3)
    is_plain &= shape != "##" or best.length > 3 or given.disks is not None  # could be any numbers
    return best.reach >= (0 if is_plain else 1 if best.layout == usual.layout else 3)
