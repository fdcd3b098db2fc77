"""Moves that are printed beside piles, in words too bare to be read alone: do the two agree?"""

from bisect import bisect_left
from itertools import chain, product

from hanoi.checker.fields import rises
from hanoi.checker.listing import Listing, Row
from hanoi.checker.naming import are_alike
from hanoi.checker.readings import Reading
from hanoi.checker.runs import FEW_RUNS
from hanoi.checker.statements import Script, Values, Wording


def names_pegs(wording: Wording, piles: Reading) -> bool:
    """Tell whether each line of a wording is just two of the piles' labels."""
    names = {*piles.listing.names}
    return wording.shape in ("##", "@@") and all(map(names.issuperset, wording.indexes))


def belying_pairs(piles: list[Reading], script: Script) -> int:
    """Heuristic: if a bare pair of pegs comes with each position, it must be the move to that."""
    length = sum(len(run.listing.rows) for run in piles)
    made = [row for run in piles for row in run.listing.rows[:64]][:64]
    for each in filter(None, map(script.wordings.get, ("##", "@@"))):
        if not len(each.lines) >= length > 2:
            continue
        pairs = script.first_rows(each)
        are_pegs = names_pegs(each, piles[0]) or pass_for_pegs(each, pairs, piles[0].listing)
        if are_pegs and (len(each.lines) > length or not _agree(pairs, made)):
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
    found = [pairs for pairs in found if pass_for_pegs(wording, pairs, shown)]
    agrees = any(_agree(pairs, made) for pairs in found)
    return wording.lines[starts[0]] if found and not agrees else 0


def _agree(pairs: list[Values], made: list[Row]) -> bool:
    """Tell whether pairs are these moves, with the source first or with the target first."""
    ways = [row[:2] for row in made], [row[1::-1] for row in made]
    return any(are_alike(pairs, way) for way in ways)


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
