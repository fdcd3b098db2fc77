"""Playing a listing out: its pegs become our letters, and its disks our numbers."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, permutations, takewhile
from math import gcd
from typing import NamedTuple

from hanoi import limits
from hanoi.checker.given import Given
from hanoi.checker.listing import Listing, Row
from hanoi.checker.naming import Naming, key, peg_names, without_an_idle_peg
from hanoi.checker.words import FROM, LEFT, PLURAL, RIGHT, ROLES
from hanoi.judging import Replay, replay
from hanoi.rules import LETTERS, Attempt

_TURNS = dict.fromkeys(f"{LEFT} l ccw counterclockwise anticlockwise".upper().split(), -1)
_TURNS |= dict.fromkeys(f"{RIGHT} r cw clockwise".upper().split(), 1)


class Numbering(NamedTuple):
    """How the writer numbers the disks: the smallest one's number, and the step to the next."""

    smallest: int = 1
    step: int = 1

    def ours(self, number: int) -> int:
        """Return our number for one of the writer's disks."""
        return (number - self.smallest) // self.step + 1


@dataclass(frozen=True)
class Reading:
    """One way to understand a listing.

    Attributes:
        numbering: `None` if a number that may be the disk's is ignored.
        start: The first position. If the height is unknown, a tower that is tall enough.
        source: The letter of the peg on which the largest disk starts.
    """

    listing: Listing
    naming: Naming
    numbering: Numbering | None
    source: str
    start: str
    rules: str

    def starting_on(self, place: int) -> "Reading":
        """Return the same reading with its tower on the peg at this place."""
        return replace(self, source=LETTERS[place], start=LETTERS[place] * len(self.start))

    def attempts(self) -> Iterator[Attempt]:
        """Yield the moves in our own terms, as far as the first that names a stray peg."""
        if not all(row.source for row in self.listing.uses):
            return self._traced(self._letters)
        known = self._in_our_terms
        return map(known.__getitem__, takewhile(known.__contains__, self.listing.rows))

    @property
    def _letters(self) -> dict[str, str]:
        return {key(name): peg for name, peg in zip(self.naming.names, LETTERS, strict=False)}

    @cached_property
    def _in_our_terms(self) -> dict[Row, Attempt]:
        letters, known = self._letters, {}
        for row in self.listing.uses:
            source, target = letters.get(key(row.source)), letters.get(key(row.target))
            if source and target:
                known[row] = Attempt(source, target, self._disk(row))
        return known

    def _traced(self, letters: dict[str, str]) -> Iterator[Attempt]:
        """Yield moves whose source is not printed: it is wherever that disk was left."""
        places, turning = dict(enumerate(self.start, 1)), gives_directions(self.listing)
        for row in takewhile(
            lambda row: turning or {*map(key, row[:2])} <= {"", *letters}, self.listing.rows
        ):
            source = letters.get(key(row.source), "")
            disk = self._disk(row) or next((each for each in places if places[each] == source), 0)
            source = source or places.get(disk, self.source)
            turn = "ABC".find(source) + _TURNS.get(key(row.target), 0)
            places[disk] = "ABC"[turn % 3] if turning else letters[key(row.target)]
            yield Attempt(source, places[disk], disk)

    def _disk(self, row: Row) -> int | None:
        return None if row.disk is None or not self.numbering else self.numbering.ours(row.disk)

    @cached_property
    def played(self) -> Replay:
        """The moves, made until one is illegal."""
        return replay(self.start, self.attempts(), len(self.naming.names), self.rules)

    @property
    def reach(self) -> int:
        """The number of legal moves."""
        return len(self.played.moved)

    @property
    def legal(self) -> bool:
        """Whether every move is legal."""
        return self.reach == len(self.listing.rows)

    @cached_property
    def height(self) -> int:
        """The largest disk that moves."""
        return max(self.played.moved, default=0)

    @property
    def rebuilds(self) -> bool:
        """Whether the moves are legal, and leave all the disks that they move on one other peg."""
        end = set(self.played.position[: self.height])
        return self.legal and len(end) == 1 and end != {self.source}

    @property
    def is_a_solution(self) -> bool:
        """Whether it rebuilds two disks or more. Any one move rebuilds a single disk."""
        return self.rebuilds and self.height > 1

    @property
    def rebuilds_its_piles(self) -> bool:
        """Whether it is shown by piles, and rebuilds every disk that they hold."""
        return self.rebuilds and self.height == self.listing.disks


def read(listing: Listing, given: Given) -> Reading:
    """Return the reading that reaches the goal, or else the first that stays legal longest."""
    # An unknown height does no harm: no more disks can move than there are moves.
    height = min(len(listing.rows), limits.MOVE_DISKS + 1) if given.disks is None else given.disks
    numbering, found = Numbering() if given.strict else numbering_of(listing, given), []
    for naming in _namings(listing, given):
        sources = unprinted_starts(listing, naming, given)
        sources = sources or given.sources(naming, listing.rows[0].source)
        for source in sources:
            start = given.start or source * height
            reading = Reading(listing, naming, numbering, source, start, given.rules)
            if source == sources[0] or "A" not in sources or proves_itself(reading, given):
                found.append(reading)
    best = max(found, key=lambda each: (each.reach, each.played.position == given.goal))
    has_disks = any(row.disk is not None for row in listing.uses)
    if best.legal or given.strict or listing.layout.source is None or not has_disks:
        return best
    ignoring = replace(best, numbering=None)
    if states_sizes(ignoring):
        return ignoring
    if any(row.disk is not None and not row.called_disk for row in listing.uses):
        return best if ignoring.reach == best.reach or mostly_disks(ignoring, best) else ignoring
    return best


def unprinted_starts(listing: Listing, naming: Naming, given: Given) -> list[str]:
    """Heuristic: with no source printed, a tower may start on any peg but the first target."""
    source, target, *_ = listing.rows[0]
    is_open = given.leaves_the_start_open and ROLES.get(naming.names[0].lower()) != FROM
    if source or not is_open or not naming.ordered:
        return []
    return [LETTERS[at] for at in range(len(naming.names[:4])) if at != naming.find(target)]


def _namings(listing: Listing, given: Given) -> list[Naming]:
    written, first, last = listing.pegs, listing.rows[0].source, listing.rows[-1].target
    if given.names:  # `Tower 1` is printed as a word and a value, and only the value is in a row
        found = [(name, Naming(tuple(written)).find(name)) for name in given.names]
        return [Naming(tuple(name if at is None else [*written][at] for name, at in found))]
    if listing.names or gives_directions(listing):
        return [Naming(listing.names or ("A", "B", "C"))]
    naming = peg_names(written, first, last, given.pegs, given.target or "")
    if given.pegs in (None, 3) and not (given.source or given.target or given.start or given.goal):
        in_any_run = (listing.whole or listing).pegs
        three = without_an_idle_peg(peg_names(written, first, last, None, ""), in_any_run)
        naming = three if len(three.names) == 3 else naming
    order_matters = given.rules != "classic" or given.start or given.goal or not first
    if naming.ordered or not order_matters or len(naming.names) > 4:  # more have too many orders
        return [naming]
    return [Naming(names, ordered=False) for names in permutations(naming.names)]


def numbering_of(listing: Listing, given: Given) -> Numbering:
    """Heuristic: disks may be numbered from 0, from the largest, or by widths such as 1, 3, 5."""
    uses = Counter[int]()
    for row, times in listing.uses.items():
        if row.disk is not None:
            uses[row.disk] += times
    first = next(iter(uses), 1)  # from a tower, the smallest disk moves first, and most often
    if len(uses) > 1 and len(set(given.start or "")) < 2 and PLURAL not in listing.shape:
        if first == max(uses) and uses[first] > uses[first - 1] and first - 1 in uses:
            return Numbering(first, -1)
        step = gcd(*(number - first for number in uses))
        is_a_width = step > 1 and listing.rows[1].disk == first + step
        is_a_width &= len(uses) > 2 or len(listing.rows) < 7 or not listing.is_full  # not 1 5 1 5
        if 0 < first == min(uses) and is_a_width:
            return Numbering(first, step)
    if [*uses] == [given.habits.smallest]:
        return Numbering(first)
    return Numbering(0 if first == 0 or (given.start and 0 in uses) else 1)


def proves_itself(reading: Reading, given: Given) -> bool:
    """Heuristic: an unusual start suits any first move, so it must go further."""
    enough = reading.height > 1 or (bool(given.names) and reading.height == given.disks)
    is_plain = reading.legal and reading.listing.layout.cued
    return reading.reach >= (4 if is_plain else 7) or (reading.rebuilds and enough)


def mostly_disks(ignoring: Reading, heeding: Reading) -> bool:
    """Heuristic: an unnamed number that is the disk's on most lines is meant as one on all."""
    moved = ignoring.played.moved[:200]
    stated = [attempt.disk for attempt in islice(heeding.attempts(), len(moved))]
    agreeing = sum(number in (disk, None) for disk, number in zip(moved, stated, strict=True))
    return 3 * agreeing > 2 * len(moved) and max(moved) <= max(filter(None, stated), default=0)


def states_sizes(ignoring: Reading) -> bool:
    """Heuristic: large numbers such as 1, 22, 333, each true to one disk, are its size."""
    opening = replace(ignoring, listing=replace(ignoring.listing, rows=ignoring.listing.rows[:200]))
    stated = zip(opening.played.moved, opening.listing.rows, strict=False)
    sizes = [size for _, size in sorted({(disk, row.disk or 0) for disk, row in stated})]
    are_true = len(sizes) == opening.height and sizes == sorted(sizes)
    return are_true and len({*sizes}) > 1 and sizes[-1] > 3 * len(sizes)


def gives_directions(listing: Listing) -> bool:
    """Heuristic: "left" and "right" with no source and no third peg are ways round the pegs."""
    return all(not row.source and key(row.target) in _TURNS for row in listing.uses)
