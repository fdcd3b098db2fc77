"""Moves that a program shows only by printing what lies on the pegs after each of them."""

import re
from bisect import bisect
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, pairwise, product, takewhile

from hanoi.checker.listing import Listing, Row
from hanoi.checker.pictures import PATIENCE, Pile, in_rows, upright
from hanoi.checker.statements import lines_of, refusal
from hanoi.rules import LETTERS

Finder = Callable[[Iterable[str], int], Iterator[tuple[int, Pile]]]


def listing_of_piles(text: str, pegs: int | None) -> Listing | None:
    """Return the moves between the positions that a text shows, if it shows any."""
    opening = [line[:2000] for line in islice(lines_of(text), PATIENCE)]

    def smooth_start(way: tuple[Finder, int, bool]) -> int:
        shown = [position for _, position in islice(_positions(opening, *way), 12)]
        return sum(takewhile(bool, (len(_changes(a, b)) == 1 for a, b in pairwise(shown))))

    ways = product((in_rows, upright), [pegs] if pegs else [3, 4], (False, True))
    best = max(ways, key=smooth_start)
    return _listing(_positions(lines_of(text), *best), text) if smooth_start(best) else None


def _listing(positions: Iterator[tuple[int, list[Pile]]], text: str) -> Listing:
    line, last = first = next(positions)
    names, (_, sizes) = _names(last), _contents(last)
    held = sorted((p for p in last if p.disks), key=lambda pile: (len(pile.disks), pile.disks))
    if len(held) == 2 and len(held[0].disks) == 1:  # the tower itself was not printed
        last = [Pile(pile.label, tuple(sizes) if pile is held[1] else ()) for pile in last]
        positions = chain([first], positions)
    elif len(held) > 1:
        raise refusal("piles_start", line, text)
    rows, lines = [], []
    for line, position in positions:
        if len(changes := _changes(last, position)) != 1:
            raise refusal("piles_jump", line, text)
        (source, target, size), last = changes[0], position
        rows.append(Row(names[source], names[target], bisect(sizes, size)))
        lines.append(line)
    return Listing(rows, lines, names=names, disks=len(sizes))


def _names(piles: list[Pile]) -> tuple[str, ...]:
    """Return the word of each label that tells it from the others, or else our letters."""
    labels = [pile.label.split() or [""] for pile in piles]
    choices = [[each[-1] for each in labels], [each[0] for each in labels], LETTERS[: len(piles)]]
    return tuple(next(each for each in choices if len(set(each)) == len(piles)))


def _positions(
    lines: Iterable[str], find: Finder, pegs: int, padded: bool
) -> Iterator[tuple[int, list[Pile]]]:
    """Yield each position that differs from the one before. A 0 is padding, or else a disk."""
    piles = find(lines, pegs)
    if padded:
        piles = ((line, Pile(label, (*filter(None, disks),))) for line, (label, disks) in piles)
    opening = list(islice(piles, PATIENCE))
    used = {pile.label for _, pile in opening if pile.disks}  # `Towers:` never holds a disk
    window: list[tuple[int, Pile]] = []
    known: list[Pile] = []
    for line, pile in chain(opening, piles):
        if pile.label in used or len(used) < pegs:
            window = [*window[1 - pegs :], (line, pile)]
        found = [pile for _, pile in window]
        if len(found) < pegs:
            continue
        if _contents(found) == _contents(known) if known else is_a_position(found, opening):
            order = [pile.label for pile in known or found]  # a recursion may shuffle the pegs
            found.sort(key=lambda pile: order.index(pile.label))
            if found != known:
                yield window[0][0], found
            known, window = found, []


def _contents(piles: list[Pile]) -> tuple[set[str], list[int]]:
    labels, disks = zip(*piles, strict=True)
    return set(labels), sorted(chain(*disks))


def is_a_position(piles: list[Pile], opening: list[tuple[int, Pile]]) -> bool:
    """Heuristic: piles have like labels and evenly spaced sizes, so that `Step: 4` is none."""
    labels, disks = _contents(piles)
    if len(disks) == 1 and len({pile.disks for _, pile in opening}) > 2:
        return False  # a lone disk among other numbers is a chance match
    steps = {larger - smaller for smaller, larger in pairwise(disks)}
    evenly = bool(disks) and len(steps) <= 1 and disks[0] < 2 * max(steps, default=1)
    alike = {re.sub(r"\w$|^\w+$", "", label) for label in labels}  # Peg A, Peg B; or left, right
    return evenly and len(alike) in (1, len(piles))


def _changes(before: list[Pile], after: list[Pile]) -> list[tuple[int, int, int]]:
    """Return the source, the target and the size of each disk that has changed its peg."""
    pegs = [peg for peg, pile in enumerate(before) if pile != after[peg]]
    was = {disk: peg for peg in pegs for disk in before[peg].disks}
    return [(was[disk], peg, disk) for peg in pegs for disk in after[peg].disks if was[disk] != peg]
