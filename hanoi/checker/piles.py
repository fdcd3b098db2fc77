"""Moves that a program shows only by printing what lies on the pegs after each of them."""

import re
from bisect import bisect
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import chain, groupby, islice, pairwise, product, takewhile

from hanoi.checker.listing import Listing, Row
from hanoi.checker.statements import lines_of, refusal
from hanoi.rules import LETTERS

Pile = tuple[str, tuple[int, ...]]  # what a peg is called, and what it holds
Piles = Iterator[tuple[int, Pile]]  # each with its line
Reader = Callable[[Iterable[str], int], Piles]

_PATIENCE = 300  # lines in which the first piles must come
_WORDS = re.compile(r"[^\W\d_xXoO]")
_LIST = re.compile(r"()\[([\d\s,]*+)\]")
_LABEL = r"([^\W\d]\w*(?: \w+)?|\d(?=\s*:))['\"]?\s*(?:[:=|]|-+>|(?=\[))\|?"
_LABELLED = re.compile(_LABEL + r"((?:[\d\s,\[\](){}]|-(?!-*>))*)")


def listing_of_piles(text: str, pegs: int | None) -> Listing | None:
    """Return the moves between the positions that a text shows, if it shows any."""
    opening = [line[:2000] for line in islice(lines_of(text), _PATIENCE)]

    def smooth_start(way: tuple[Reader, int, bool]) -> int:
        shown = [position for _, position in islice(_positions(opening, *way), 12)]
        return sum(takewhile(bool, (len(_changes(a, b)) == 1 for a, b in pairwise(shown))))

    ways = product((_in_rows, _upright), [pegs] if pegs else [3, 4], (False, True))
    if not smooth_start(best := max(ways, key=smooth_start)):
        return None
    positions = _positions(lines_of(text), *best)
    line, last = first = next(positions)
    labels, sizes = [label.split() or [""] for label, _ in last], _contents(last)[1]
    namings = [[each[-1] for each in labels], [each[0] for each in labels], LETTERS[: len(last)]]
    names = tuple(next(each for each in namings if len(set(each)) == len(last)))
    held = sorted((pile for pile in last if pile[1]), key=lambda pile: (len(pile[1]), pile[1]))
    if len(held) > 2 or (len(held) == 2 and len(held[0][1]) > 1):
        raise refusal("piles_start", line, text)
    if len(held) == 2:  # the tower itself was not printed
        last = [(pile[0], tuple(sizes) if pile is held[1] else ()) for pile in last]
        positions = chain([first], positions)
    rows, lines = [], []
    for line, position in positions:
        if len(changes := _changes(last, position)) != 1:
            raise refusal("piles_jump", line, text)
        (source, target, size), last = changes[0], position
        rows.append(Row(names[source], names[target], bisect(sizes, size)))
        lines.append(line)
    return Listing(rows, lines, names=names, disks=len(sizes))


def _in_rows(lines: Iterable[str], pegs: int) -> Piles:
    for number, line in enumerate(lines, 1):
        for label, disks in _cells(line.strip()[:2000], pegs)[-pegs:]:
            yield number, (label, _disks(disks))


@lru_cache(maxsize=4096)
def _disks(text: str) -> tuple[int, ...]:
    return tuple(int(number[:9]) for number in re.findall(r"\d+", text))


@lru_cache(maxsize=4096)
def _cells(line: str, pegs: int) -> list[tuple[str, str]]:
    """Return the piles of one line: labelled, in brackets, between bars, or padded with zeros."""
    for pattern in (_LABELLED, _LIST):
        cells = pattern.findall(line)
        if len(cells) >= pegs or pattern.fullmatch(line):
            return cells
    if not re.fullmatch(r"[\d\s,|]+", line):
        return []
    numbers, parts = re.findall(r"\d+", line), line.split("|")
    height = len(numbers) // pegs
    if numbers.count("0") >= height * (pegs - 1) > 0:
        parts = [" ".join(numbers[at : at + height]) for at in range(0, len(numbers), height)]
    return [("", part) for part in parts] if len(parts) == pegs else [("", line)]


def _upright(lines: Iterable[str], pegs: int) -> Piles:
    """Yield the piles of pictures, in which a disk is a number, or a bar of its width."""
    opening = list(islice(lines := iter(lines), _PATIENCE))
    picture = [line for line in opening if not _WORDS.search(line)]
    width, numbered = (
        max(map(len, picture), default=0),
        any(map(re.compile("[1-9]").search, picture)),
    )
    draw = partial(_drawn, width=width, disk=r"\d{1,9}" if numbered else r"[^\s|]\S*[^\s|]|[^\s|.]")
    places = sorted({place for line in picture for place, size in draw(line) if size})
    borders = [(a + b) / 2 for a, b in pairwise(places) if b - a > 1]
    lines = chain(opening, lines) if len(borders) == pegs - 1 else []
    levels = enumerate(map(draw, lines), 1)
    for _, group in groupby(levels, key=lambda level: bool(level[1])):
        disks = [(number, bisect(borders, at), size) for number, row in group for at, size in row]
        for peg in range(pegs if disks else 0):
            yield disks[0][0], ("", tuple(size for _, at, size in disks if at == peg))


@lru_cache(maxsize=4096)
def _drawn(line: str, width: int, disk: str) -> list[tuple[float, int]]:
    """Return the middle and the size of each disk in a line of a picture. Its floor is too wide."""
    found = [] if _WORDS.search(line) else re.finditer(disk, line[:2000].expandtabs())
    sizes = ((m, int(m[0]) if m[0].isdecimal() else len(m[0])) for m in found)
    return [(sum(m.span()) / 2, size) for m, size in sizes if 2 * len(m[0]) < width]


def _positions(
    lines: Iterable[str], read: Reader, pegs: int, padded: bool
) -> Iterator[tuple[int, list[Pile]]]:
    """Yield each position that differs from the one before. A 0 is padding, or else a disk."""
    piles = (
        (n, (label, (*filter(None, d),) if padded else d)) for n, (label, d) in read(lines, pegs)
    )
    opening = list(islice(piles, _PATIENCE))
    used = {label for _, (label, disks) in opening if disks}  # `Towers:` never holds a disk
    window: list[tuple[int, Pile]] = []
    known: list[Pile] = []
    for item in chain(opening, piles):
        if item[1][0] in used or len(used) < pegs:
            window = [*window[1 - pegs :], item]
        found = [pile for _, pile in window]
        if len(found) < pegs or not is_a_position(found, known, opening):
            continue
        if known:  # a recursive program may print the pegs in any order
            found.sort(key=lambda pile: [label for label, _ in known].index(pile[0]))
        if found != known:
            yield window[0][0], found
        known, window = found, []


def _contents(piles: list[Pile]) -> tuple[set[str], list[int]]:
    labels, disks = zip(*piles, strict=True)
    return set(labels), sorted(chain(*disks))


def is_a_position(piles: list[Pile], last: list[Pile], opening: list[tuple[int, Pile]]) -> bool:
    """Heuristic: piles have like labels and evenly spaced sizes, so that `Step: 4` is none."""
    labels, disks = _contents(piles)
    if last:
        return (labels, disks) == _contents(last)
    if len(disks) == 1 and len({pile[1] for _, pile in opening}) > 2:
        return False  # a lone disk among other numbers is a chance match
    steps = {larger - smaller for smaller, larger in pairwise(disks)}
    evenly = bool(disks) and len(steps) <= 1 and disks[0] < 2 * max(steps, default=1)
    alike = {re.sub(r"\w$|^\w+$", "", label) for label in labels}  # Peg A, Peg B; or left, right
    return evenly and len(alike) in (1, len(piles))


def _changes(before: list[Pile], after: list[Pile]) -> list[tuple[int, int, int]]:
    """Return the source, the target and the size of each disk that has changed its peg."""
    pegs = [peg for peg, pile in enumerate(before) if pile != after[peg]]
    was = {disk: peg for peg in pegs for disk in before[peg][1]}
    return [(was[disk], peg, disk) for peg in pegs for disk in after[peg][1] if was[disk] != peg]
