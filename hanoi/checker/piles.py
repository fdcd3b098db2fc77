"""Moves that a program shows only by printing what lies on the pegs after each of them."""

import re
from bisect import bisect
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby, islice, pairwise, product
from operator import attrgetter
from typing import NamedTuple

from hanoi.checker.given import Given
from hanoi.checker.listing import Listing, Row
from hanoi.checker.pictures import (
    PATIENCE,
    Pile,
    between_marks,
    by_heights,
    digit_by_digit,
    in_rows,
    opening_of,
    under_labels,
    upright,
    without_a_counter,
)
from hanoi.checker.statements import lines_of, refusal
from hanoi.rules import LETTERS
from hanoi.solving import moves, position_at

Finder = Callable[[Iterable[str], int], Iterator[tuple[int, Pile]]]
Way = tuple[Finder, int, bool]  # with the number of pegs, and whether zeros are padding

_MOST_SHUFFLED = 2**12  # positions


class Shown(NamedTuple):
    """A position, the line on which it begins, and the number of the run that it belongs to."""

    piles: list[Pile]
    line: int
    run: int


def listings_of_piles(text: str, given: Given) -> list[Listing]:
    """Return, for each run, the moves between the positions that a text shows."""
    text = without_a_counter(text)
    best, opening = _best_way(text, given)
    starts_well = any(islice(_single_moves(opening), 1))
    found, lines = [], lines_of(text) if starts_well or len(opening) > 3 else ()
    for _, run in groupby(_positions(lines, given.disks, *best), key=attrgetter("run")):
        first = list(islice(run, _MOST_SHUFFLED))
        if is_a_search(first):
            return []
        if not all(_single_moves(first[:16])) and (shuffled := shuffled_solution(first, given)):
            found.append(shuffled)
        elif not starts_well:
            break
        elif len(first) > 1:
            found.append(_listing(chain(first, run), text, best))  # noqa: B031 (the rest of the run)
    return found or only_move(opening, given)


def is_a_search(shown: list[Shown]) -> bool:
    """Heuristic: a lone disk that keeps moving shows a search, or other numbers, and no tower."""
    return len(shown) > 3 and len(_contents(shown[0].piles)[1]) == 1


def _best_way(text: str, given: Given) -> tuple[Way, list[Shown]]:
    """Return the way to find piles that explains the most moves, and the first positions."""
    return _best_way_in(tuple(opening_of(lines_of(text))), given.pegs, given.disks)


@lru_cache(maxsize=8)
def _best_way_in(
    lines: tuple[str, ...], known: int | None, disks: int | None
) -> tuple[Way, list[Shown]]:
    finders = in_rows, upright, under_labels, digit_by_digit, between_marks, by_heights
    paddings = {False, any("0" in line for line in lines)}
    ways = product(finders, [known] if known else [3, 4], sorted(paddings))
    found = {way: list(islice(_positions(lines, disks, *way), 12)) for way in ways}
    fit = (
        ((find, pegs, padded), shown)
        for (find, pegs, padded), shown in found.items()
        if not (padded and moves_a_zero(found[find, pegs, False]))
    )
    return max(fit, key=lambda each: _merit(each[1]))


def _merit(shown: list[Shown]) -> tuple[int, ...]:
    """Rank some positions. The rows of a picture also change by single moves, but from no tower."""
    in_use = sum(bool(pile.disks) for position in shown[:1] for pile in position.piles)
    return (made := sum(_single_moves(shown))), len(shown), in_use < min(made, 3)


def moves_a_zero(shown: list[Shown]) -> bool:
    """Heuristic: a single 0 that lies now on one disk and now on another is a disk, not padding."""
    piles = (pile.disks for position in shown for pile in position.piles)
    return len({disks for disks in piles if 0 in disks}) > 2


def taller_tower(text: str, given: Given, height: int) -> int:
    """Heuristic: piles beside a list show its whole tower, or the part that it has left behind."""
    way, _ = _best_way(text, given)
    for piles, _, _ in _positions(opening_of(lines_of(text)), given.disks, *way):
        held, (_, sizes) = (
            sorted(sorted(pile.disks) for pile in piles if pile.disks),
            _contents(piles),
        )
        least = height if piles[0].label else max(height, 2)
        if len(sizes) > least and held in ([sizes], [sizes[:height], sizes[height:]]):
            return len(sizes)
    return 0


def positions_in(lines: list[str], names: Sequence[str], given: Given) -> Iterator[Shown]:
    """Yield the positions beside a list of moves, whose names for the pegs may label the piles."""
    rows = in_rows(lines, len(names))
    named = [(at, pile) for at, pile in rows if pile.label.rpartition(" ")[2] in names]
    if len({pile.label for _, pile in named}) == len(names):
        return _positions(lines, given.disks, lambda *_: iter(named), len(names), padded=True)
    way, _ = _best_way("\n".join(lines), given)
    return _positions([] if way[0] is by_heights else lines, given.disks, *way)


def only_move(shown: list[Shown], given: Given) -> list[Listing]:
    """Heuristic: one disk, shown once, has come from the first peg, if piles follow each move."""
    if not (given.disks == 1 and given.habits.piles and len(shown) == 1):
        return []
    names, (piles, line, _) = _names(shown[0].piles), shown[0]
    rows = [Row(names[0], name) for name, pile in zip(names, piles, strict=True) if pile.disks]
    is_one = len(_contents(piles)[1]) == 1
    return [Listing(rows, [line], names=names, disks=1, note="from_piles")] if is_one else []


def _listing(positions: Iterator[Shown], text: str, way: Way) -> Listing:
    last, line, _ = first = next(positions)
    names, (_, sizes) = _names(last), _contents(last)
    held = sorted((p for p in last if p.disks), key=lambda pile: (len(pile.disks), pile.disks))
    if len(held) == 2 and len(held[0].disks) == 1:  # the tower itself was not printed
        last = [Pile(pile.label, tuple(sizes) if pile is held[1] else ()) for pile in last]
        positions = chain([first], positions)
    elif len(held) > 1:
        raise refusal("piles_start", line, text)
    rows, lines = [], []
    for position, line, _ in positions:
        if len(changes := _changes(last, position)) != 1:
            raise refusal("piles_jump", line, text)
        (source, target, size), last = changes[0], position
        rows.append(Row(names[source], names[target], bisect(sizes, size)))
        lines.append(line)
    if unread := piles_go_on(last, line, text, way):
        raise refusal("piles_jump", unread, text)
    return Listing(rows, lines, names=names, disks=len(sizes), note="from_piles")


def piles_go_on(last: list[Pile], line: int, text: str, way: Way) -> int:
    """Heuristic: below an unfinished position, other piles of its disks may be the rest of it."""
    (find, pegs, _), known = way, {frozenset(pile.disks) - {0} for pile in last}
    if sum(bool(pile.disks) for pile in last) == 1:
        return 0
    rest = find(islice(lines_of(text), line - 1, line + PATIENCE), pegs)
    below = [(at, pile) for at, pile in islice(rest, pegs, None) if at > 1]
    held = ((at, frozenset(pile.disks) - {0}) for at, pile in below if len(below) >= pegs)
    sizes = {*_contents(last)[1]}
    return next((line + at - 1 for at, x in held if x and x not in known and x <= sizes), 0)


def shuffled_solution(shown: list[Shown], given: Given) -> Listing | None:
    """Heuristic: a recursion prints the pegs in the order in which it was handed them.

    Then no peg can be told from another, but the piles can still be those of the shortest solution.
    """
    _, sizes = _contents(shown[0].piles)
    if not given.suits_any_pegs or not 2 < (disks := len(sizes)) <= len(shown).bit_length():
        return None
    solution = [position_at(disks, step) for step in range(2**disks)]
    for order in (sizes, sizes[::-1]):  # the smallest disk may have the largest number
        step, lines = 0, []
        for piles, line, _ in shown:
            pegs = [next(i for i, pile in enumerate(piles) if size in pile.disks) for size in order]
            if step + 1 < len(solution) and _alike(pegs, solution[step + 1]):
                step += 1
                lines.append(line)
            elif not _alike(pegs, solution[step]):
                break
        else:
            rows = [Row(move.source, move.target) for move in moves(disks)]
            listing = Listing(rows, lines, names=("A", "B", "C"), disks=disks, note="shuffled")
            return listing if len(lines) == len(rows) else None
    return None


def _alike(pegs: list[int], position: str) -> bool:
    """Tell whether the same disks share a peg, whatever the pegs are called."""
    return list(map(pegs.index, pegs)) == list(map(position.index, position))


def _names(piles: list[Pile]) -> tuple[str, ...]:
    """Return the word of each label that tells it from the others, or else our letters."""
    labels = [pile.label.split() or [""] for pile in piles]
    choices = [[each[-1] for each in labels], [each[0] for each in labels], LETTERS[: len(piles)]]
    return tuple(next(each for each in choices if len(set(each)) == len(piles)))


def _positions(
    lines: Iterable[str], height: int | None, find: Finder, pegs: int, padded: bool
) -> Iterator[Shown]:
    """Yield each position that differs from the one before. A 0 is padding, or else a disk."""
    piles = find(lines, pegs)
    if padded:
        piles = ((line, Pile(label, (*filter(None, disks),))) for line, (label, disks) in piles)
    opening = list(islice(piles, PATIENCE))
    used = {pile.label for _, pile in opening if pile.disks}  # `Towers:` never holds a disk
    window: deque[tuple[int, Pile]] = deque(maxlen=pegs)
    known: list[Pile] = []
    held = None  # the contents of `known`, kept to save time
    has_variety = height != 1 and len({pile.disks for _, pile in opening}) > 2
    run, may_start = 0, True
    for line, pile in chain(opening, piles):
        if pile.label in used or len(used) < pegs:
            window.append((line, pile))
        if len(window) < pegs or not is_laid_out_evenly(window):
            continue
        found = [pile for _, pile in window]
        goes_on = (contents := _contents(found)) == held
        if not (goes_on or (may_start and is_a_position(found, has_variety))):
            continue
        if goes_on:
            order = [pile.label for pile in known]  # a recursion may shuffle the pegs
            found.sort(key=lambda pile: order.index(pile.label))
        if found != known:
            starts = not goes_on or (may_start and len(_changes(known, found)) != 1)
            run += starts
            may_start = not starts and [pile.disks for pile in found].count(()) == pegs - 1
            yield Shown(found, window[0][0], run)
        known, held = found, contents
        window.clear()


def is_laid_out_evenly(window: Sequence[tuple[int, Pile]]) -> bool:
    """Heuristic: a position's piles share one line, or have a line each."""
    return window[0][0] == window[-1][0] or len(dict(window)) == len(window)


def _contents(piles: list[Pile]) -> tuple[set[str], list[int]]:
    labels, disks = zip(*piles, strict=True)
    return set(labels), sorted(sum(disks, ()))


def is_a_position(piles: list[Pile], has_variety: bool) -> bool:
    """Heuristic: piles have like labels and evenly spaced sizes, so that `Step: 4` is none."""
    labels, disks = _contents(piles)
    if len(disks) == 1 and has_variety:
        return False  # a lone disk among other numbers is a chance match
    steps = {larger - smaller for smaller, larger in pairwise(disks)}
    if not (disks and len(steps) <= 1 and disks[0] < 2 * max(steps, default=1)):
        return False
    alike = {re.sub(r"\w$|^\w+$", "", label) for label in labels}  # Peg A, Peg B; or left, right
    return len(alike) in (1, len(piles)) and (all(labels) or not any(labels))


def _single_moves(shown: list[Shown]) -> Iterator[bool]:
    """Tell of each position after the first of its run whether one move leads to it."""
    return (len(_changes(a.piles, b.piles)) == 1 for a, b in pairwise(shown) if a.run == b.run)


def _changes(before: list[Pile], after: list[Pile]) -> list[tuple[int, int, int]]:
    """Return the source, the target and the size of each disk that has changed its peg."""
    pegs = [peg for peg, pile in enumerate(before) if pile != after[peg]]
    was = {disk: peg for peg in pegs for disk in before[peg].disks}
    return [(was[disk], peg, disk) for peg in pegs for disk in after[peg].disks if was[disk] != peg]
